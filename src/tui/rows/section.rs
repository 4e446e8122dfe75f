//! One section of the prompt.

use super::file::add_file;
use super::measure::Measure;
use super::skills::{add_skills, skills_measure, skills_note};
use super::tools::add_tools;
use super::{section_key, titled};
use crate::engine::Inspection;
use crate::engine::access::is_access_assumed;
use crate::engine::bootstrap::{FileState, Status};
use crate::engine::prompt::{Section, Size, TextSource};
use crate::model::{Mode, SectionId};
use crate::present::wording::{Count, Message, Say, msg};
use crate::present::{Styled, Tone};
use crate::text::Chars;
use crate::tui::scene::Scene;
use crate::tui::tree::Tree;

pub fn add_section(tree: &mut Tree, scene: &Scene, index: usize, columns: usize) {
    let inspection = &scene.inspection;
    let prompt = inspection.prompt();
    let section = &prompt.sections[index];
    let is_alike = |other: &Section| other.id == section.id && other.source == section.source;
    let is_first_of_kind = prompt.sections.iter().position(is_alike) == Some(index);
    let holds_files = is_first_of_kind
        && section.source == TextSource::Workspace
        && matches!(section.id, SectionId::Docs | SectionId::InjectedFiles);

    let pieces = prompt.pieces.iter().filter(|piece| piece.section == index);
    let mut files: Vec<usize> = pieces.clone().filter_map(|piece| piece.file).collect();
    if holds_files {
        files.extend(unprinted_files(inspection, section.id));
    }

    // The other views link to the first section of an id, whatever OpenClaw calls it.
    let is_linked = is_first_of_kind && (section.id != SectionId::Docs || holds_files);
    let key = if is_linked {
        section_key(section.id.title())
    } else {
        format!("recorded {}", section.title)
    };
    let has_skills = section.id == SectionId::Skills && section.source == TextSource::Workspace;
    let against_budget = if has_skills {
        skills_measure(scene, columns)
    } else {
        None
    };
    let size = inspection.weight().sections[index];
    // Its files have their own figures, and one more sum would only compete with the total.
    let own_size = if files.is_empty() {
        Measure::of_size(size)
    } else {
        Measure::default()
    };
    let measure = Measure {
        tokens: scene.tokens_of_section(index),
        ..against_budget.unwrap_or(own_size)
    };
    let name = title(scene, section, &files);
    let head = tree.head(None, key, name, measure.laid_out(scene, columns));
    tree.nodes[head].size = Some(size.chars);
    tree.nodes[head].starts_open = !files.is_empty();
    tree.nodes[head].is_unrecorded = section.is_unrecorded();
    tree.about(head).section = Some(index);

    let words: String = pieces
        .filter(|piece| piece.file.is_none())
        .map(|piece| piece.text.as_str())
        .collect();
    let words = scene
        .secrets
        .beside_files(words.trim_start_matches('\n'), &inspection.skills);
    if has_skills {
        add_skills(tree, head, scene, &words, columns);
    } else if section.source == TextSource::Unrecorded {
        tree.prose(head, Tone::Dim, what_is_known(inspection, index));
        if section.id == SectionId::Tooling && section.printed_chars > Chars::ZERO {
            add_tools(tree, head, scene, None, columns);
        }
    } else if section.id == SectionId::Tooling && is_first_of_kind && !words.is_empty() {
        add_tools(tree, head, scene, Some(&words), columns);
    } else if files.is_empty() && words.is_empty() {
        tree.prose(head, Tone::Dim, why_empty(inspection, section.id));
    } else if files.is_empty() {
        tree.prose_as_it_is(head, Tone::Plain, &words);
    } else if prompt.is_recorded && !words.is_empty() {
        let title = scene.styled(Tone::Dim, msg!("pane-lines-above-files"));
        let lead = tree.label(head, format!("lead {index}"), title);
        tree.prose_as_it_is(lead, Tone::Plain, &words);
    }
    for file in files {
        add_file(tree, head, scene, file, columns);
    }
}

/// The one line that an unrecorded section shows.
pub fn what_is_known(inspection: &Inspection, section: usize) -> Message {
    let size = inspection.weight().sections[section];
    match size.chars {
        _ if !size.is_estimate => msg!("pane-no-such-section"),
        Chars::ZERO => msg!("pane-not-recorded"),
        chars => msg!("pane-not-recorded-size", chars),
    }
}

/// The parts of a real prompt of which we have no text.
pub fn add_unseen(tree: &mut Tree, scene: &Scene, columns: usize) {
    let weight = scene.inspection.weight();
    let tokens = scene.tokens.as_ref();
    let parts = [
        (
            "other sections",
            msg!("pane-other-sections"),
            weight.other_sections,
            tokens.map(|tokens| tokens.other_sections),
        ),
        (
            "unseen skills",
            msg!("pane-unseen-skills"),
            weight.unseen_skills,
            tokens.map(|tokens| tokens.unseen_skills),
        ),
    ];
    for (key, title, chars, tokens) in parts {
        if chars > Chars::ZERO {
            let measure = Measure {
                tokens,
                ..Measure::of_size(Size::about(chars))
            };
            let name = scene.styled(Tone::Strong, title);
            let head = tree.head(None, key, name, measure.laid_out(scene, columns));
            tree.nodes[head].size = Some(chars);
            tree.nodes[head].is_unrecorded = !scene.inspection.prompt().is_recorded;
            tree.prose(head, Tone::Dim, msg!("pane-only-measured"));
        }
    }
}

/// Those that would be in this section, if they were printed.
fn unprinted_files(inspection: &Inspection, id: SectionId) -> impl Iterator<Item = usize> {
    let wants_extras = id == SectionId::InjectedFiles;
    let files = inspection.injection.files.iter().enumerate();
    files
        .filter(move |(_, file)| !file.is_printed() && file.is_extra == wants_extras)
        .map(|(index, _)| index)
}

fn title(scene: &Scene, section: &Section, files: &[usize]) -> Styled {
    let tone = if section.printed_chars == Chars::ZERO {
        Tone::Dim
    } else {
        Tone::Strong
    };
    titled(
        Styled::new(tone, &section.title),
        summary(scene, section, files),
    )
}

fn why_empty(inspection: &Inspection, id: SectionId) -> Message {
    let patterns = &inspection.snapshot.settings().bootstrap.extra_patterns;
    match id {
        SectionId::InjectedFiles if patterns.is_some() => msg!("pane-patterns-match-nothing"),
        SectionId::InjectedFiles => msg!("pane-no-extra-files"),
        _ => msg!("pane-no-files"),
    }
}

fn summary(scene: &Scene, section: &Section, files: &[usize]) -> Styled {
    if section.source == TextSource::Recorded {
        return Styled::default();
    }
    let inspection = &scene.inspection;
    let setup = inspection.setup();
    let tools = Count(inspection.tools.offered().count());
    let note = match section.id {
        SectionId::Docs | SectionId::InjectedFiles => return files_summary(scene, files),
        SectionId::Skills => return skills_note(scene),
        SectionId::Identity | SectionId::Safety if section.is_unrecorded() => {
            if scene.can_record() {
                msg!("section-note-enter-records")
            } else {
                msg!("section-note-own-text")
            }
        }
        SectionId::Identity => setup.settings.agent_name.value.message(),
        SectionId::Tooling if is_access_assumed(setup) => msg!("section-note-default-tools", tools),
        SectionId::Tooling => msg!("section-note-tools", tools),
        SectionId::Safety => msg!("section-note-advice"),
        SectionId::Workspace if section.source == TextSource::Unrecorded => {
            setup.places.abbreviate(&setup.prompt_root).message()
        }
        SectionId::Workspace if inspection.mode == Mode::Full => msg!("section-note-path-and-tree"),
        SectionId::Workspace => msg!("section-note-path-only"),
        SectionId::Sandbox => sandbox_note(inspection),
        SectionId::DateTime => Message::text(&setup.settings.time_zone.value),
        SectionId::Runtime => inspection.model().shown.value.message(),
        SectionId::Other => Message::text(""),
    };
    scene.styled(Tone::Dim, note)
}

fn files_summary(scene: &Scene, indexes: &[usize]) -> Styled {
    if indexes.is_empty() {
        return scene.styled(Tone::Dim, msg!("section-note-none"));
    }
    let files = indexes.iter().map(|index| scene.counted_file(*index));
    let given = files.clone().filter(|file| file.is_given());
    let note = msg!("section-note-files", files = Count(given.count()));
    let mut summary = scene.styled(Tone::Dim, note);
    let flagged = [
        (Tone::Bad, FileState::Is(Status::Cut)),
        (Tone::Bad, FileState::Is(Status::Starved)),
        (Tone::Warn, FileState::Near),
    ];
    for (tone, state) in flagged {
        let number = files.clone().filter(|file| file.state() == state).count();
        if number > 0 {
            let state = state.message().lowercase();
            let note = msg!(
                "section-note-files-that-are",
                state,
                number,
                files = Count(number)
            );
            summary = summary.and(Tone::Dim, ", ").then(scene.styled(tone, note));
        }
    }
    summary
}

fn sandbox_note(inspection: &Inspection) -> Message {
    let settings = &inspection.snapshot.settings().sandbox;
    let backend = &settings.backend.written;
    if settings.is_off() {
        msg!("section-note-sandbox-off")
    } else if inspection.is_sandboxed() {
        let network = &settings.network.value;
        msg!("section-note-sandboxed", backend, network)
    } else {
        msg!("section-note-others-sandboxed", backend)
    }
}
