//! The prompt of the standalone rules, in clawscope's own words.

use std::collections::HashMap;

use chrono::SecondsFormat;
use strum::VariantArray;

use super::Prompt;
use super::section::TextSource;
use crate::engine::Inspection;
use crate::engine::access::Tool;
use crate::text::Count;

use crate::engine::skills::Listing;
use crate::model::{CatalogDetail, FileTree, Mode, Platform, SectionId, Session};

use crate::text::visible;

const SAFETY: &str = include_str!("../../../assets/wording/safety.md");
const TOOLING: &str = include_str!("../../../assets/wording/tooling.md");
const TOOLS: &str = include_str!("../../../assets/wording/tools.txt");

pub fn assemble(inspection: &Inspection) -> Prompt {
    let mode = inspection.mode;
    let preferences = &inspection.snapshot.settings().preferences;
    let chosen = preferences.order.iter().flatten();
    let mut prompt = Prompt::default();
    for id in std::iter::once(&SectionId::Identity)
        .chain(chosen)
        .chain(SectionId::VARIANTS)
        .copied()
    {
        let is_due = id == SectionId::Identity || (mode != Mode::None && id != SectionId::Other);
        if !is_due || prompt.sections.iter().any(|section| section.id == id) {
            continue;
        }
        let section = prompt.open_usual(id, TextSource::BuiltIn);
        let text = match id {
            SectionId::Identity => Some(identity(inspection)),
            SectionId::Tooling => Some(tooling(inspection)),
            SectionId::Safety => Some(SAFETY.trim_end().to_owned()),
            SectionId::Skills => skills_text(&inspection.skills),
            SectionId::Workspace => Some(workspace(inspection)),
            SectionId::Sandbox => Some(sandbox(inspection)),
            SectionId::DateTime => Some(date_time(inspection)),
            SectionId::Runtime => Some(runtime(inspection)),
            SectionId::Docs | SectionId::InjectedFiles | SectionId::Other => None,
        };
        match (id, text) {
            _ if !inspection.runtime.sends_prompt => {}
            (SectionId::Identity, Some(text)) => prompt.line(section, &text),
            (_, Some(text)) => prompt.line(section, &format!("\n# {}\n{text}", id.title())),
            (SectionId::Docs | SectionId::InjectedFiles, _) => {
                own_files(&mut prompt, inspection, section)
            }
            _ => {}
        }
    }
    prompt
}

fn own_files(prompt: &mut Prompt, inspection: &Inspection, section: usize) {
    let id = prompt.sections[section].id;
    let files = inspection.injection.printed().enumerate();
    let mut files = files
        .filter(|(_, file)| file.is_extra == (id == SectionId::InjectedFiles))
        .peekable();
    if files.peek().is_some() {
        let lead = if id == SectionId::Docs {
            "Your standing notes, from the workspace."
        } else {
            "More files that the settings add."
        };
        prompt.line(section, &format!("\n# {}\n{lead}", id.title()));
    }
    for (index, file) in files {
        prompt.file(section, "\n\n", index, file);
    }
}

fn identity(inspection: &Inspection) -> String {
    let role = match inspection.session {
        Session::Main => "a personal assistant",
        Session::Group => "a personal assistant, here in a group chat",
        Session::Subagent => "working as a sub-agent on one task",
        Session::Cron => "running a scheduled job",
        Session::Direct => "a personal assistant, here in a direct chat",
        Session::Heartbeat => "a personal assistant, here on a heartbeat",
    };
    let name = &inspection.snapshot.settings().agent_name.value;
    format!("You are {name}, {role}.")
}

fn tooling(inspection: &Inspection) -> String {
    let offered: Vec<&Tool> = inspection.tools.offered().collect();
    if offered.is_empty() {
        return "This session has no tools.".into();
    }
    let search = if offered.iter().any(|tool| tool.deferred) {
        "\nFind a deferred tool through tool search before you call it."
    } else {
        ""
    };
    if inspection.mode == Mode::Minimal {
        let names = Vec::from_iter(offered.into_iter().map(Tool::marked_name));
        return names.join(", ") + search;
    }
    let uses: HashMap<&str, &str> = TOOLS
        .lines()
        .filter_map(|line| line.split_once(": "))
        .collect();
    let line = |tool: &Tool| {
        let purpose = uses.get(tool.name).unwrap_or(&"see its schema");
        format!("\n- {}: {purpose}", tool.marked_name())
    };
    let lines: String = offered.into_iter().map(line).collect();
    format!("{}{search}{lines}", TOOLING.trim_end())
}

/// `None` when there is nothing to list.
fn skills_text(skills: &Listing) -> Option<String> {
    if skills.is_names_only {
        let names: Vec<&str> = skills.listed().map(|skill| skill.name.as_str()).collect();
        return match names.split_last()? {
            (only, []) => Some((*only).to_owned()),
            (last, rest) => Some(format!("{} and {last}", rest.join(", "))),
        };
    }
    let catalog = &skills.catalog;
    let mut text = String::from(
        "Each skill is a set of instructions. When one suits the task, open its file first and \
         work from it.\n",
    );
    if catalog.form.leaves_some_out {
        text += &format!(
            "There was room for only {} of {} skills.\n",
            catalog.listed, catalog.eligible
        );
    }
    text += match catalog.form.detail {
        CatalogDetail::Full => "",
        CatalogDetail::Shortened => "The descriptions were shortened to fit.\n",
        CatalogDetail::Names => "The descriptions were left out to fit.\n",
    };
    Some(text + catalog.text.as_ref()?)
}

fn workspace(inspection: &Inspection) -> String {
    let root = inspection.setup().prompt_root.display();
    let mut text = format!("Your files are in {root}");
    if inspection.mode == Mode::Full {
        write_tree(&mut text, &inspection.snapshot.files.tree, "");
    }
    text
}

fn write_tree(text: &mut String, tree: &FileTree, indent: &str) {
    for entry in &tree.entries {
        let slash = if entry.is_folder { "/" } else { "" };
        text.push_str(&format!("\n{indent}{}{slash}", visible(&entry.name)));
        write_tree(text, &entry.below, &format!("{indent}  "));
    }
    if tree.more > 0 {
        text.push_str(&format!("\n{indent}… and {} more", Count(tree.more)));
    }
}

fn sandbox(inspection: &Inspection) -> String {
    let sandbox = &inspection.snapshot.settings().sandbox;
    if sandbox.is_off() {
        return "Mode: off. Commands run directly on the host.".into();
    }
    let place = if inspection.is_sandboxed() {
        "This session's commands run inside the sandbox."
    } else {
        "This session runs on the host; other sessions are sandboxed."
    };
    let network = if sandbox.network_applies() {
        sandbox.network.value.as_str()
    } else {
        "not confined"
    };
    let mode = &sandbox.mode.written;
    let backend = &sandbox.backend.written;
    let access = sandbox.access.value;
    format!(
        "Mode: {mode}. {place}\nBackend: {backend}\nNetwork: {network}\nWorkspace access: {access}"
    )
}

fn date_time(inspection: &Inspection) -> String {
    let zone = &inspection.snapshot.settings().time_zone.value;
    let now = inspection.snapshot.local_time();
    let now = now.to_rfc3339_opts(SecondsFormat::Secs, false);
    format!("Now: {now}\nTime zone: {zone}")
}

fn runtime(inspection: &Inspection) -> String {
    let model = inspection.model();
    let name = &model.shown.value;
    let most = model.max_tokens.value;
    let window = model.context_window.value;
    let Platform { system, processor } = inspection.snapshot.setup.platform;
    format!(
        "Model: {name}\nmaxTokens: {most}\nContext window: {window} tokens\nHost: {system} \
         ({processor})"
    )
}
