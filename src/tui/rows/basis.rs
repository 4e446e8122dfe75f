//! What a view rests on: where each value came from, and what had to be assumed.

use std::path::PathBuf;

use super::facts::{add_facts, fact_lines};
use super::titled;
use crate::model::{LimitKind, Sourced};
use crate::present::Tone;
use crate::present::facts::Fact;
use crate::present::wording::{Count, Message, Say, msg};
use crate::tui::scene::Scene;
use crate::tui::tree::Tree;

/// The reader's text is at most so many columns narrower than the list.
const READER_SHORTFALL: usize = 9;

pub fn add_basis(tree: &mut Tree, scene: &Scene, columns: usize) {
    let caveats = scene.inspection.caveats();
    let note = if caveats.is_empty() {
        scene.styled(Tone::Dim, msg!("basis-nothing-assumed"))
    } else {
        let caveats = Count(caveats.len());
        scene.styled(Tone::Accent, msg!("basis-assumptions", caveats))
    };
    let title = titled(scene.styled(Tone::Dim, msg!("basis-title")), note);
    let head = tree.label(None, "basis", title);
    let mut paragraphs: Vec<String> = caveats
        .into_iter()
        .map(|caveat| format!("• {}\n", scene.say(caveat)))
        .collect();
    if tree.hides_text {
        let lines = fact_lines(facts(scene), columns.saturating_sub(READER_SHORTFALL));
        paragraphs.extend(lines.iter().map(|line| line.plain().trim_end().to_owned()));
    }
    tree.prose(head, Tone::Plain, paragraphs.join("\n"));
    if !tree.hides_text {
        add_facts(tree, head, facts(scene), columns);
    }
}

fn facts(scene: &Scene) -> Vec<Fact> {
    let inspection = &scene.inspection;
    let (setup, model, limits) = (inspection.setup(), inspection.model(), &inspection.limits);
    let (release, settings, runtime) = (&setup.release, &setup.settings, &model.runtime);
    let path = |path: Option<&PathBuf>| match path {
        Some(path) => said(setup.places.abbreviate(path), ""),
        None => said(msg!("section-note-none"), ""),
    };
    let package = release.install.as_ref().map(|install| &install.package);
    let wording = if inspection.prompt().is_recorded {
        said(msg!("basis-recorded"), msg!("basis-from-install"))
    } else if inspection.rules.assembler.has_own_wording {
        said(msg!("basis-not-recorded"), msg!("basis-sizes-only"))
    } else {
        said(msg!("basis-built-in"), msg!("basis-our-own"))
    };
    let tokens = |count: &Sourced<usize>| said(Count(count.value), &count.source);
    let facts = [
        (msg!("basis-release"), said(&release.name, release.evidence)),
        (msg!("basis-package"), path(package)),
        (msg!("basis-config"), path(setup.places.config.as_ref())),
        (msg!("basis-wording"), wording),
        (LimitKind::File.message(), set(&limits.file)),
        (LimitKind::Total.message(), set(&limits.total)),
        (msg!("basis-skills-budget"), set(&inspection.skills.budget)),
        (msg!("basis-agent-name"), set(&settings.agent_name)),
        (msg!("basis-model"), set(&model.shown)),
        (msg!("basis-runtime"), said(&runtime.id, &runtime.evidence)),
        (msg!("basis-max-tokens"), tokens(&model.max_tokens)),
        (msg!("basis-context-window"), tokens(&model.context_window)),
        (msg!("basis-time-zone"), set(&settings.time_zone)),
    ];
    let fact = |(name, (value, note))| Fact::new(name, value, note, scene.language);
    facts.map(fact).into()
}

/// A value, and the note beside it.
fn said(value: impl Say, note: impl Say) -> (Message, Message) {
    (value.message(), note.message())
}

fn set(setting: &Sourced<impl ToString>) -> (Message, Message) {
    said(setting.value.to_string(), &setting.source)
}
