//! What a view rests on: where each value came from, and what had to be assumed.

use std::path::PathBuf;

use super::facts::{add_facts, fact_lines};
use super::titled;
use crate::model::{LimitKind, Setup};
use crate::present::Tone;
use crate::present::facts::Fact;
use crate::present::wording::{Count, Message, msg};
use crate::text::Chars;
use crate::tui::scene::Scene;
use crate::tui::tree::Tree;

/// The reader's text is at most so many columns narrower than the list.
const READER_SHORTFALL: usize = 9;

pub fn add_basis(tree: &mut Tree, scene: &Scene, columns: usize) {
    let caveats = scene.inspection.caveats();
    let note = if caveats.is_empty() {
        scene.styled(Tone::Dim, msg!("basis-nothing-assumed"))
    } else {
        scene.styled(
            Tone::Accent,
            msg!("basis-assumptions", caveats = Count(caveats.len())),
        )
    };
    let head = tree.label(
        None,
        "basis",
        titled(scene.styled(Tone::Dim, msg!("basis-title")), note),
    );
    let mut paragraphs: Vec<String> = caveats
        .into_iter()
        .map(|caveat| format!("• {}\n", scene.say(caveat)))
        .collect();
    if tree.hides_text {
        let lines = fact_lines(facts(scene), columns.saturating_sub(READER_SHORTFALL));
        paragraphs.extend(lines.iter().map(|line| line.plain().trim_end().to_owned()));
    }
    tree.prose(Some(head), Tone::Plain, &paragraphs.join("\n"));
    if !tree.hides_text {
        add_facts(tree, head, facts(scene), columns);
    }
}

fn facts(scene: &Scene) -> Vec<Fact> {
    let Scene {
        inspection,
        language,
        ..
    } = scene;
    let Setup {
        release,
        places,
        settings,
        ..
    } = inspection.setup();
    let model = inspection.model();
    let path = |name: Message, path: Option<&PathBuf>| {
        let value = match path {
            Some(path) => places.abbreviate(path),
            None => scene.say(msg!("section-note-none")),
        };
        Fact::new(scene.say(name), &value, String::new())
    };
    vec![
        Fact::new(
            scene.say(msg!("basis-release")),
            &release.name.to_string(),
            scene.say(release.evidence),
        ),
        path(
            msg!("basis-package"),
            release.install.as_ref().map(|install| &install.package),
        ),
        path(msg!("basis-config"), places.config.as_ref()),
        wording(scene),
        Fact::setting(LimitKind::File, &inspection.limits.file, *language),
        Fact::setting(LimitKind::Total, &inspection.limits.total, *language),
        Fact::setting(
            msg!("basis-skills-budget"),
            &inspection.skills.budget,
            *language,
        ),
        Fact::setting(msg!("basis-agent-name"), &settings.agent_name, *language),
        Fact::setting(msg!("basis-model"), &model.shown, *language),
        Fact::new(
            scene.say(msg!("basis-runtime")),
            &model.runtime.id,
            scene.say(model.runtime.evidence.clone()),
        ),
        Fact::setting(
            msg!("basis-max-tokens"),
            &model.max_tokens.clone().map(Chars),
            *language,
        ),
        Fact::setting(
            msg!("basis-context-window"),
            &model.context_window.clone().map(Chars),
            *language,
        ),
        Fact::setting(msg!("basis-time-zone"), &settings.time_zone, *language),
    ]
}

fn wording(scene: &Scene) -> Fact {
    let fact = |value: Message, note: Message| {
        Fact::new(
            scene.say(msg!("basis-wording")),
            &scene.say(value),
            scene.say(note),
        )
    };
    if scene.inspection.prompt().is_recorded {
        fact(msg!("basis-recorded"), msg!("basis-from-install"))
    } else if scene.inspection.rules.assembler.has_own_wording {
        fact(msg!("basis-not-recorded"), msg!("basis-sizes-only"))
    } else {
        fact(msg!("basis-built-in"), msg!("basis-our-own"))
    }
}
