//! The prompt view: a pane for each section, and what the view rests on.

use super::{file, section_key, skills};
use crate::engine::access::Sandbox;
use crate::engine::bootstrap::InjectedFile;
use crate::engine::prompt::{Section, SectionId, TextSource};
use crate::load::Sourced;
use crate::model::view::Mode;
use crate::present::access::Fact;
use crate::present::{Styled, Tone};
use crate::text::{Chars, count, width};
use crate::tui::app::App;
use crate::tui::tree::Tree;

pub fn tree(app: &App, columns: usize) -> Tree {
    let (inspection, mut tree) = (&app.inspection, Tree::default());
    let (prompt, files) = (inspection.assembled(), &inspection.injection.files);
    let longest = files
        .iter()
        .map(|file| width(&file.relative) + 2)
        .chain(prompt.sections.iter().map(|section| width(&section.title)))
        .max();
    let name_width = (longest.unwrap_or(0).max(15) + 2).min(columns.saturating_sub(47).max(12));
    for (index, section) in prompt.sections.iter().enumerate() {
        if prompt.cache_boundary == Some(index) {
            tree.head(
                None,
                "boundary",
                Styled::new(
                    Tone::Dim,
                    format!("╌╌ cache boundary: all above is cached {}", "╌".repeat(columns.saturating_sub(44))),
                ),
                Styled::default(),
            );
        }
        let is_first_of_kind =
            prompt.sections.iter().position(|other| other.id == section.id && other.source == section.source)
                == Some(index);
        let holds_files = section.source == TextSource::Workspace
            && is_first_of_kind
            && matches!(section.id, SectionId::Docs | SectionId::InjectedFiles);
        let is_unprinted_here = |file: &InjectedFile| {
            holds_files && !file.is_printed() && file.is_extra == (section.id == SectionId::InjectedFiles)
        };
        let pieces = || prompt.pieces.iter().filter(|piece| piece.section == index);
        let own_files: Vec<usize> = pieces()
            .filter_map(|piece| piece.file)
            .chain((0..files.len()).filter(|file| is_unprinted_here(&files[*file])))
            .collect();

        let title = Styled::new(if section.chars == Chars::ZERO { Tone::Dim } else { Tone::Strong }, &section.title);
        let summary = summary(app, section, &own_files.iter().map(|file| &files[*file]).collect::<Vec<_>>());
        let title = if summary.width() == 0 { title } else { title.clipped(name_width - 1).padded(name_width) };
        let size = size(inspection.size_of(section), app.tokens.as_ref().and_then(|tokens| tokens.sections.get(index)));
        // The other views link to the first section of an id, whatever OpenClaw calls it.
        let is_linked = is_first_of_kind && (section.id != SectionId::Docs || holds_files);
        let key = if is_linked { section_key(section.id.title()) } else { format!("recorded {}", section.title) };
        let head = tree.head(None, key, title.then(summary), size);
        tree.nodes[head].starts_open = !own_files.is_empty();
        tree.about(head).section = Some(index);

        let words: String = pieces().filter(|piece| piece.file.is_none()).map(|piece| piece.text.as_str()).collect();
        let words = app.shown(words.trim_start_matches('\n'));
        if section.id == SectionId::Skills && section.source == TextSource::Workspace {
            skills::add(&mut tree, head, app, &words, name_width - 2);
        } else if own_files.is_empty() {
            tree.prose(
                Some(head),
                if words.is_empty() { Tone::Dim } else { Tone::Plain },
                if words.is_empty() { why_empty(app, section.id) } else { &words },
            );
        } else if prompt.is_recorded && !words.is_empty() {
            let lead = tree.head(
                Some(head),
                format!("lead {index}"),
                Styled::new(Tone::Dim, "OpenClaw's lines above the files"),
                Styled::default(),
            );
            tree.prose(Some(lead), Tone::Plain, &words);
        }
        own_files.iter().for_each(|file| file::add(&mut tree, head, app, *file, name_width - 2));
    }
    if inspection.mode == Mode::None {
        tree.line(None, Styled::new(Tone::Dim, "Mode none has no other section."));
    }
    tool_schemas(&mut tree, app, name_width);
    basis(&mut tree, app, name_width, columns);
    tree
}

fn size(chars: String, tokens: Option<&usize>) -> Styled {
    let tokens = tokens.map_or(String::new(), |tokens| format!("≈{} tok", Chars(*tokens)));
    Styled::new(Tone::Dim, tokens).and(Tone::Plain, format!("{chars:>8}"))
}

fn why_empty(app: &App, id: SectionId) -> &'static str {
    match id {
        SectionId::InjectedFiles if app.inspection.snapshot.extra_patterns.is_some() => {
            "The patterns for extra files match nothing."
        }
        SectionId::InjectedFiles => {
            "No extra files are named, by extra_files in clawscope.toml or by the bootstrap-extra-files hook."
        }
        _ => "This session gets no files.",
    }
}

fn summary(app: &App, section: &Section, files: &[&InjectedFile]) -> Styled {
    let (inspection, snapshot) = (&app.inspection, &app.inspection.snapshot);
    let dim = |text: String| Styled::new(Tone::Dim, text);
    let flagged =
        |line: Styled, (tone, label): (Tone, &str)| match files.iter().filter(|file| file.label() == label).count() {
            0 => line,
            number => line.and(tone, format!("  {number} {}", label.to_lowercase())),
        };
    match section.id {
        _ if section.source == TextSource::Recorded => Styled::default(),
        SectionId::Docs | SectionId::InjectedFiles if files.is_empty() => dim("none".into()),
        SectionId::Docs | SectionId::InjectedFiles => {
            let given = dim(count(files.iter().filter(|file| file.reaches_model() || file.is_over()).count(), "file"));
            [(Tone::Bad, "CUT"), (Tone::Bad, "STARVED"), (Tone::Warn, "near")].into_iter().fold(given, flagged)
        }
        SectionId::Skills => skills::summary(inspection),
        SectionId::Identity => dim(app.shown(&snapshot.agent_name.value).into()),
        SectionId::Tooling => dim(count(inspection.tools.offered().count(), "tool")
            + if snapshot.access_is_assumed() { ", by default" } else { "" }),
        SectionId::Safety => dim("advisory".into()),
        SectionId::Workspace => {
            dim(if inspection.mode == Mode::Full { "path and file tree" } else { "path only" }.into())
        }
        SectionId::Sandbox => dim(match Sandbox::of(snapshot, inspection.session) {
            sandbox if sandbox.is_off() => "off".into(),
            sandbox if sandbox.is_active => format!("{}, network {}", sandbox.backend.value, sandbox.network.value),
            sandbox => format!("{} for other sessions", sandbox.backend.value),
        }),
        SectionId::DateTime => dim(snapshot.time_zone.value.to_string()),
        SectionId::Runtime => dim(snapshot.model_for(inspection.session).shown.value.clone()),
        SectionId::Other => Styled::default(),
    }
}

fn tool_schemas(tree: &mut Tree, app: &App, name_width: usize) {
    let Some(schemas) =
        app.inspection.recording().map(|recording| &recording.tools).filter(|schemas| !schemas.is_empty())
    else {
        return;
    };
    let title = Styled::new(Tone::Strong, "Tool schemas")
        .padded(name_width)
        .and(Tone::Dim, format!("{}, outside the file budget", schemas.len()));
    let total: Chars = schemas.iter().map(|schema| Chars::of(&schema.json)).sum();
    let head = tree.head(
        None,
        "schemas",
        title,
        size(total.to_string(), app.tokens.as_ref().map(|tokens| &tokens.tool_schemas)),
    );
    for schema in schemas {
        let size = size(Chars::of(&schema.json).to_string(), None);
        let node =
            tree.head(Some(head), format!("schema {}", schema.name), Styled::new(Tone::Plain, &schema.name), size);
        tree.prose(Some(node), Tone::Plain, &app.shown(&schema.json));
    }
}

/// Where each value came from, and what had to be assumed.
fn basis(tree: &mut Tree, app: &App, name_width: usize, columns: usize) {
    let (inspection, snapshot, assumptions) = (&app.inspection, &app.inspection.snapshot, app.inspection.assumptions());
    let note = if assumptions.is_empty() {
        Styled::new(Tone::Dim, "where each value is from")
    } else {
        Styled::new(Tone::Accent, count(assumptions.len(), "assumption"))
    };
    let head = tree.head(
        None,
        "basis",
        Styled::new(Tone::Dim, "About this view").padded(name_width.max(16)).then(note),
        Styled::default(),
    );
    assumptions.iter().for_each(|sentence| tree.prose(Some(head), Tone::Plain, &format!("• {sentence}")));
    let (model, places) = (snapshot.model_for(inspection.session), &snapshot.setup.places);
    let tokens = |setting: &Sourced<usize>| Sourced::new(Chars(setting.value), setting.source.clone());
    let path = |name, path: Option<&std::path::PathBuf>| {
        Fact::new(name, path.map_or("none".into(), |path| places.abbreviate(path)), "")
    };
    let wording = match () {
        _ if inspection.assembled().is_recorded => {
            Fact::new("wording", "recorded", "OpenClaw's own, from your install")
        }
        _ if snapshot.rules.is_standalone() => Fact::new("wording", "built in", "clawscope's own"),
        _ => Fact::new("wording", "built in", "≈ marks a stand-in; `clawscope record` gets OpenClaw's own"),
    };
    let facts = vec![
        Fact::new("release", snapshot.release.name.to_string(), snapshot.release.evidence.sentence()),
        path("package", snapshot.install.as_ref().map(|install| &install.package)),
        path("config", places.config.as_ref()),
        wording,
        Fact::setting("per-file limit", &inspection.limits.file),
        Fact::setting("total limit", &inspection.limits.total),
        Fact::setting("skills budget", &inspection.skills.budget),
        Fact::setting("agent's name", &snapshot.agent_name),
        Fact::setting("model", &model.shown),
        Fact::setting("maxTokens", &tokens(&model.max_tokens)),
        Fact::setting("context window", &tokens(&model.context_window)),
        Fact::setting("time zone", &snapshot.time_zone),
    ];
    tree.facts(head, facts, columns);
}
