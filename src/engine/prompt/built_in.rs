//! The prompt in clawscope's own words. Under an OpenClaw release, the files and the skills catalog in it are exact.

use std::collections::HashMap;

use chrono::SecondsFormat;
use clap::ValueEnum;

use super::{Prompt, PromptInputs, SectionId, TextSource};
use crate::engine::access::{Sandbox, Tool};
use crate::engine::skills::{Detail, Listing};
use crate::model::view::{Mode, Session};
use crate::rules::Notice;
use crate::text::listing;

const SAFETY: &str = include_str!("../../../assets/wording/safety.md");
const TOOLING: &str = include_str!("../../../assets/wording/tooling.md");
const TOOLS: &str = include_str!("../../../assets/wording/tools.txt");

pub fn assemble(inputs: PromptInputs) -> Prompt {
    let PromptInputs { snapshot, mode, .. } = inputs;
    let chosen = snapshot.settings.written.order.iter().flatten().filter(|_| snapshot.rules.is_standalone());
    let mut prompt = Prompt::default();
    for id in std::iter::once(&SectionId::Identity).chain(chosen).chain(SectionId::value_variants()).copied() {
        let is_due = id == SectionId::Identity || (mode != Mode::None && id != SectionId::Other);
        if !is_due || prompt.sections.iter().any(|section| section.id == id) {
            continue;
        }
        let is_exact = matches!(id, SectionId::Docs | SectionId::InjectedFiles | SectionId::Skills);
        let section = prompt.open(id, id.title(), if is_exact { TextSource::Workspace } else { TextSource::BuiltIn });
        let text = match id {
            SectionId::Identity => Some(identity(inputs)),
            SectionId::Tooling => Some(tooling(inputs)),
            SectionId::Safety => Some(SAFETY.trim_end().to_owned()),
            SectionId::Skills => skills(inputs.skills),
            SectionId::Workspace => Some(workspace(inputs)),
            SectionId::Sandbox => Some(sandbox(inputs)),
            SectionId::DateTime => Some(date_time(inputs)),
            SectionId::Runtime => Some(runtime(inputs)),
            SectionId::Docs | SectionId::InjectedFiles | SectionId::Other => None,
        };
        match (id, text) {
            (SectionId::Identity, Some(text)) => prompt.line(section, &text),
            (_, Some(text)) => prompt.line(section, &format!("\n# {}\n{text}", id.title())),
            (SectionId::Docs | SectionId::InjectedFiles, _) if snapshot.rules.is_standalone() => {
                own_files(&mut prompt, inputs, section)
            }
            (SectionId::InjectedFiles, _) => project_context(&mut prompt, inputs, section - 1, section),
            _ => {}
        }
    }
    prompt
}

fn own_files(prompt: &mut Prompt, inputs: PromptInputs, section: usize) {
    let (id, files) = (prompt.sections[section].id, inputs.injection.printed().enumerate());
    let mut files = files.filter(|(_, file)| file.is_extra == (id == SectionId::InjectedFiles)).peekable();
    if files.peek().is_some() {
        let lead = if id == SectionId::Docs {
            "Your standing notes, from the workspace."
        } else {
            "More files that the settings add."
        };
        prompt.line(section, &format!("\n# {}\n{lead}", id.title()));
    }
    files.for_each(|(index, file)| prompt.file(section, "\n\n", index, file));
}

/// OpenClaw's layout: one block with root and extra files mixed, and a second below the cache boundary.
fn project_context(prompt: &mut Prompt, inputs: PromptInputs, docs: usize, extras: usize) {
    let PromptInputs { snapshot, injection, .. } = inputs;
    let (era, truncated) = (snapshot.rules.era, injection.truncated());
    let notice = |form| (era.notice == form && snapshot.gates.truncation_notice && !truncated.is_empty()).then_some(());
    let cut_short =
        "Some of these files were too long, and are given only in part. Open a file if something seems to be absent.";
    if let Some(()) = notice(Notice::Section) {
        prompt.line(docs, &format!("\n## Bootstrap Context Notice\n[Bootstrap truncation warning]\n{cut_short}"));
    }
    let mut block = None;
    for (index, file) in injection.printed().enumerate() {
        if block.replace(file.is_dynamic) != Some(file.is_dynamic) {
            let title = if index == 0 { "Project Context" } else { "Dynamic Project Context" };
            prompt.line(docs, &format!("\n# {title}\nThe workspace's files follow."));
        }
        if let (0, Some(())) = (index, notice(Notice::Block)) {
            prompt.line(docs, &format!("⚠ Bootstrap truncation warning:\n{}", super::recorded::cut_details(inputs)));
        }
        prompt.file(if file.is_extra { extras } else { docs }, "\n", index, file);
    }
    prompt.cache_boundary = era.has_cache_boundary().then_some(extras + 1);
}

fn identity(inputs: PromptInputs) -> String {
    let role = match inputs.session {
        Session::Main => "a personal assistant",
        Session::Group => "a personal assistant, here in a group chat",
        Session::Subagent => "working as a sub-agent on one task",
        Session::Cron => "running a scheduled job",
    };
    format!("You are {}, {role}.", inputs.snapshot.agent_name.value)
}

fn tooling(inputs: PromptInputs) -> String {
    let mark = |tool: &Tool| if tool.deferred { " (deferred)" } else { "" };
    let offered: Vec<&Tool> = inputs.tools.offered().collect();
    if offered.is_empty() {
        return "This session has no tools.".into();
    }
    let search = if offered.iter().any(|tool| tool.deferred) {
        "\nFind a deferred tool through tool search before you call it."
    } else {
        ""
    };
    if inputs.mode == Mode::Minimal {
        return format!(
            "{}{search}",
            offered.iter().map(|tool| [tool.name, mark(tool)].concat()).collect::<Vec<_>>().join(", ")
        );
    }
    let uses: HashMap<&str, &str> = TOOLS.lines().filter_map(|line| line.split_once(": ")).collect();
    let line =
        |tool: &&Tool| ["\n- ", tool.name, mark(tool), ": ", uses.get(tool.name).unwrap_or(&"see its schema")].concat();
    format!("{}{search}{}", TOOLING.trim_end(), offered.iter().map(line).collect::<String>())
}

/// `None` when there is nothing to list.
pub fn skills(skills: &Listing) -> Option<String> {
    if skills.is_names_only {
        return Some(listing(skills.listed().map(|skill| &skill.name), usize::MAX)).filter(|names| !names.is_empty());
    }
    let catalog = &skills.catalog;
    let mut text = String::from(
        "Each skill is a set of instructions. When one suits the task, open its file first and work from it.\n",
    );
    if catalog.form.leaves_some_out {
        text += &format!("There was room for only {} of {} skills.\n", catalog.listed, catalog.eligible);
    }
    text += match catalog.form.detail {
        Detail::Full => "",
        Detail::Shortened => "The descriptions were shortened to fit.\n",
        Detail::Names => "The descriptions were left out to fit.\n",
    };
    Some(text + catalog.text.as_ref()?)
}

fn workspace(inputs: PromptInputs) -> String {
    let tree = if inputs.mode == Mode::Full { inputs.snapshot.tree.as_str() } else { "" };
    format!("Your files are in {}{tree}", inputs.snapshot.prompt_root.display())
}

fn sandbox(inputs: PromptInputs) -> String {
    let sandbox = Sandbox::of(inputs.snapshot, inputs.session);
    if sandbox.is_off() {
        return "Mode: off. Commands run directly on the host.".into();
    }
    let place = if sandbox.is_active {
        "This session's commands run inside the sandbox."
    } else {
        "This session runs on the host; other sessions are sandboxed."
    };
    let network = if sandbox.network_applies() { sandbox.network.value.as_str() } else { "not confined" };
    let (mode, backend, access) = (&sandbox.mode.value, &sandbox.backend.value, sandbox.access.value.label());
    format!("Mode: {mode}. {place}\nBackend: {backend}\nNetwork: {network}\nWorkspace access: {access}")
}

fn date_time(inputs: PromptInputs) -> String {
    let zone = &inputs.snapshot.time_zone.value;
    let now = inputs.snapshot.local_time().to_rfc3339_opts(SecondsFormat::Secs, false);
    format!("Now: {now}\nTime zone: {zone}")
}

fn runtime(inputs: PromptInputs) -> String {
    let model = inputs.snapshot.model_for(inputs.session);
    let (name, most, window) = (&model.shown.value, model.max_tokens.value, model.context_window.value);
    let (system, processor) = (std::env::consts::OS, std::env::consts::ARCH);
    format!("Model: {name}\nmaxTokens: {most}\nContext window: {window} tokens\nHost: {system} ({processor})")
}
