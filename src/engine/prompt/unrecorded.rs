//! A release's prompt where there is no recording: the files and the skills catalog, which are
//! exact, and a labelled gap for each part that is in OpenClaw's own words.

use strum::VariantArray;

use super::section::TextSource;
use super::{Measurement, Prompt, PromptInputs};
use crate::engine::access::{Sandbox, Tool};
use crate::model::{Mode, SectionId};
use crate::rules::Notice;

pub fn assemble(inputs: PromptInputs) -> Prompt {
    let measurement = Measurement::of(inputs, |_| true);
    let mut prompt = Prompt::default();
    for id in SectionId::VARIANTS.iter().copied() {
        if id == SectionId::Other || (inputs.mode == Mode::None && id != SectionId::Identity) {
            continue;
        }
        let section = prompt.open_usual(id, TextSource::Unrecorded);
        match id {
            _ if !inputs.runtime.sends_prompt => {}
            SectionId::Docs => {}
            SectionId::InjectedFiles => project_context(&mut prompt, inputs, section - 1, section),
            SectionId::Skills => catalog(&mut prompt, inputs, section),
            SectionId::Sandbox
                if !Sandbox::of(&inputs.snapshot.setup, inputs.session).is_active => {}
            _ => {
                let size = measurement
                    .as_ref()
                    .and_then(|measured| measured.section(id));
                let size = size.map(|chars| format!(", about {chars} characters"));
                let (facts, names) = facts(id, inputs);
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
fn facts(id: SectionId, inputs: PromptInputs) -> (String, Vec<String>) {
    let settings = inputs.snapshot.settings();
    let one = |label: &str, name: String| (format!(" {label}: {name}"), vec![name]);
    match id {
        SectionId::Tooling => {
            let marked =
                |tool: &Tool| [tool.name, if tool.deferred { " (deferred)" } else { "" }].concat();
            let tools = Vec::from_iter(inputs.tools.offered().map(marked));
            let list = if tools.is_empty() {
                "none".into()
            } else {
                tools.join(", ")
            };
            (
                format!(" Tools: {list}"),
                inputs
                    .tools
                    .offered()
                    .map(|tool| tool.name.into())
                    .collect(),
            )
        }
        SectionId::Workspace => one(
            "Folder",
            inputs.snapshot.setup.prompt_root.display().to_string(),
        ),
        SectionId::DateTime => one("Time zone", settings.time_zone.value.to_string()),
        SectionId::Runtime => {
            let model = settings.models.of(inputs.session);
            let (facts, names) = one("Model", model.shown.value.clone());
            (
                format!("{facts}, maxTokens: {}", model.max_tokens.value),
                names,
            )
        }
        SectionId::Sandbox if settings.sandbox.network_applies() => (
            format!(" Network: {}", settings.sandbox.network.value),
            Vec::new(),
        ),
        _ => Default::default(),
    }
}

pub fn catalog(prompt: &mut Prompt, inputs: PromptInputs, section: usize) {
    if let Some(catalog) = &inputs.skills.catalog.text {
        prompt.line(section, "## Skills");
        prompt.gap(
            section,
            "The lines above the skills are not recorded.",
            Vec::new(),
        );
        prompt.line(section, catalog);
    }
}

/// The oldest form of the notice lists the files that are cut.
pub fn cut_details(prompt: &mut Prompt, inputs: PromptInputs, section: usize) {
    let cut = inputs.injection.truncated();
    let names = Vec::from_iter(cut.iter().map(|file| file.relative.clone()));
    let label = format!(
        "The list of cut files is not recorded. Files: {}",
        names.join(", ")
    );
    prompt.gap(section, &label, names);
}

/// One block with root and extra files mixed, and a second below the cache boundary.
fn project_context(prompt: &mut Prompt, inputs: PromptInputs, docs: usize, extras: usize) {
    let era = inputs.rules.era;
    let has_notice = |form| era.notice == form && inputs.tells_of_cuts();
    if has_notice(Notice::Section) {
        prompt.line(
            docs,
            "\n## Bootstrap Context Notice\n[Bootstrap truncation warning]",
        );
        prompt.gap(
            docs,
            "The notice that files are cut is not recorded.",
            Vec::new(),
        );
    }
    let mut block = None;
    for (index, file) in inputs.injection.printed().enumerate() {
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
            cut_details(prompt, inputs, docs);
        }
        prompt.file(if file.is_extra { extras } else { docs }, "\n", index, file);
    }
    prompt.cache_boundary =
        (era.has_cache_boundary() && inputs.runtime.builds_usual_prompt).then_some(extras + 1);
}
