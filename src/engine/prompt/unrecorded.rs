//! A release's prompt where there is no recording: the files and the skills catalog, which are
//! exact, and a labelled gap for each part that is in OpenClaw's own words.

use strum::VariantArray;

use super::section::TextSource;
use super::{Measurement, Prompt};
use crate::engine::Inspection;
use crate::engine::access::Tool;
use crate::model::{Mode, SectionId};
use crate::rules::Notice;

pub fn assemble(inspection: &Inspection) -> Prompt {
    let measurement = Measurement::of(inspection, |_| true);
    let mut prompt = Prompt::default();
    for id in SectionId::VARIANTS.iter().copied() {
        if id == SectionId::Other || (inspection.mode == Mode::None && id != SectionId::Identity) {
            continue;
        }
        let section = prompt.open_usual(id, TextSource::Unrecorded);
        match id {
            _ if !inspection.runtime.sends_prompt => {}
            SectionId::Docs => {}
            SectionId::InjectedFiles => {
                project_context(&mut prompt, inspection, section - 1, section)
            }
            SectionId::Skills => catalog(&mut prompt, inspection, section),
            SectionId::Sandbox if !inspection.is_sandboxed() => {}
            _ => {
                let size = measurement
                    .as_ref()
                    .and_then(|measured| measured.section(id));
                let size = size.map(|chars| format!(", about {chars} characters"));
                let (facts, names) = facts(id, inspection);
                let label = format!(
                    "{} is not recorded{}.{facts}",
                    id.title(),
                    size.unwrap_or_default()
                );
                prompt.gap(section, &label, names);
            }
        }
    }
    prompt
}

/// What the setup says of a section's subject, and the names among that which any wording has.
fn facts(id: SectionId, inspection: &Inspection) -> (String, Vec<String>) {
    let settings = inspection.snapshot.settings();
    let one = |label: &str, name: String| (format!(" {label}: {name}"), vec![name]);
    match id {
        SectionId::Tooling => {
            let tools = Vec::from_iter(inspection.tools.offered().map(Tool::marked_name));
            let list = if tools.is_empty() {
                "none".into()
            } else {
                tools.join(", ")
            };
            let names = inspection.tools.offered().map(|tool| tool.name.into());
            (format!(" Tools: {list}"), names.collect())
        }
        SectionId::Workspace => one(
            "Folder",
            inspection.setup().prompt_root.display().to_string(),
        ),
        SectionId::DateTime => one("Time zone", settings.time_zone.value.to_string()),
        SectionId::Runtime => {
            let model = inspection.model();
            let most = model.max_tokens.value;
            let (facts, names) = one("Model", model.shown.value.clone());
            (format!("{facts}, maxTokens: {most}"), names)
        }
        SectionId::Sandbox if settings.sandbox.network_applies() => (
            format!(" Network: {}", settings.sandbox.network.value),
            Vec::new(),
        ),
        _ => Default::default(),
    }
}

pub fn catalog(prompt: &mut Prompt, inspection: &Inspection, section: usize) {
    if let Some(catalog) = &inspection.skills.catalog.text {
        prompt.line(section, "## Skills");
        let label = "The lines above the skills are not recorded.";
        prompt.gap(section, label, Vec::new());
        prompt.line(section, catalog);
    }
}

/// The oldest form of the notice lists the files that are cut.
pub fn cut_details(prompt: &mut Prompt, inspection: &Inspection, section: usize) {
    let cut = inspection.injection.truncated();
    let names = Vec::from_iter(cut.iter().map(|file| file.relative.clone()));
    let label = format!(
        "The list of cut files is not recorded. Files: {}",
        names.join(", ")
    );
    prompt.gap(section, &label, names);
}

/// One block with root and extra files mixed, and a second below the cache boundary.
fn project_context(prompt: &mut Prompt, inspection: &Inspection, docs: usize, extras: usize) {
    let era = inspection.rules.era;
    let has_notice = |form| era.notice == form && inspection.tells_of_cuts();
    if has_notice(Notice::Section) {
        let opening = "\n## Bootstrap Context Notice\n[Bootstrap truncation warning]";
        let label = "The notice that files are cut is not recorded.";
        prompt.line(docs, opening);
        prompt.gap(docs, label, Vec::new());
    }
    let mut block = None;
    for (index, file) in inspection.injection.printed().enumerate() {
        if block.replace(file.is_dynamic) != Some(file.is_dynamic) {
            let title = if index == 0 {
                "Project Context"
            } else {
                "Dynamic Project Context"
            };
            prompt.line(docs, &format!("\n# {title}"));
        }
        if index == 0 && has_notice(Notice::Block) {
            prompt.line(docs, "⚠ Bootstrap truncation warning:");
            cut_details(prompt, inspection, docs);
        }
        prompt.file(if file.is_extra { extras } else { docs }, "\n", index, file);
    }
    prompt.cache_boundary =
        (era.has_cache_boundary() && inspection.runtime.builds_usual_prompt).then_some(extras + 1);
}
