//! Findings about who gets what: private files in groups, and mistakes in tool policy.

use super::{Finding, FindingId, Severity};
use crate::engine::access::Toolset;
use crate::engine::bootstrap::{InjectedFile, Injection, Status, Turn};
use crate::engine::inspection::Inspection;
use crate::model::view::Session;
use crate::rules::{AGENTS, BOOTSTRAP_NAMES, MEMORY, Rules, newest};
use crate::text::{Chars, Document, is_blank, listing};

const READING_VERBS: [&str; 9] = ["read", "load", "check", "open", "consult", "review", "see", "읽", "读"];

fn injection_for(inspection: &Inspection, session: Session) -> Injection {
    Injection::of(Turn::usual(&inspection.snapshot, &inspection.limits, session))
}

pub fn memory_in_group(inspection: &Inspection) -> Vec<Finding> {
    let (snapshot, channels) = (&inspection.snapshot, inspection.snapshot.config().channels());
    if channels.is_empty() {
        return Vec::new();
    }
    let finding = |file: &InjectedFile| {
        let message = format!(
            "{} is in the prompt of group chats on {}, where anyone can ask about it.",
            file.relative,
            listing(&channels, 4)
        );
        let advice = match (file.is_extra, &snapshot.extra_patterns) {
            (true, Some(patterns)) => {
                format!("Take it out of {}, or give group chats their own agent.", patterns.source)
            }
            _ if Rules::of(&newest()).era.group_withholds.has(MEMORY) => {
                format!(
                    "Give group chats their own agent and workspace, or upgrade: {} withholds it from them.",
                    newest()
                )
            }
            _ => "Give group chats their own agent and workspace.".into(),
        };
        Finding::new(FindingId::MemoryInGroup, Severity::Warning, &file.path, 1).saying(message, advice)
    };
    let group = injection_for(inspection, Session::Group);
    group
        .files
        .iter()
        .filter(|file| file.name.eq_ignore_ascii_case(MEMORY) && file.reaches_model())
        .map(finding)
        .collect()
}

pub fn tool_lists(inspection: &Inspection) -> Vec<Finding> {
    let snapshot = &inspection.snapshot;
    let mut faults = inspection.tools.faults.clone();
    if inspection.session != Session::Group && snapshot.config().at("channels").is_set() {
        faults.extend(
            Toolset::of(snapshot, Session::Group)
                .faults
                .into_iter()
                .filter(|fault| !inspection.tools.faults.contains(fault)),
        );
    }
    faults.extend(Toolset::unknown_names(snapshot.config(), snapshot.rules.access));
    let findings = faults.iter().map(|fault| match &fault.unknown {
        None => Finding::at(FindingId::AllowlistIgnored, Severity::Error, &fault.place).saying(
            format!("{} names no built-in tool, so this release discards it and leaves every tool on.", fault.key),
            "Name at least one built-in tool in full, or use a deny list.",
        ),
        Some((name, guess)) => Finding::at(FindingId::UnknownTool, Severity::Warning, &fault.place).saying(
            format!("`{name}` in {} matches no known tool.", fault.key),
            format!("Did you mean `{guess}`? If a plugin provides it, allow this finding in clawscope.toml."),
        ),
    });
    findings.collect()
}

pub fn withheld_file_named(inspection: &Inspection) -> Vec<Finding> {
    let agents = inspection.injection.file(AGENTS).and_then(|file| Some((file, file.document.as_ref()?)));
    let Some((agents, document)) = agents else { return Vec::new() };
    let asked: Vec<(&str, usize)> =
        BOOTSTRAP_NAMES[1..].iter().filter_map(|name| Some((*name, line_that_asks_for(name, document)?))).collect();
    if asked.is_empty() {
        return Vec::new();
    }
    let (subagent, can_read) = (
        injection_for(inspection, Session::Subagent),
        Toolset::of(&inspection.snapshot, Session::Subagent).offers("read"),
    );
    let finding = |(name, line): (&str, usize)| {
        subagent.file(name).filter(|file| file.status == Status::Withheld && file.raw_chars > Chars::ZERO)?;
        let outcome =
            if can_read { "so one may open it with its read tool" } else { "and have no read tool to open it with" };
        Some(Finding::new(FindingId::WithheldFileNamed, Severity::Note, &agents.path, line).saying(
            format!(
                "{AGENTS} tells the agent to read {name}. Sub-agents get that instruction but not the file, {outcome}."
            ),
            format!("Say that it applies to the main session only, or move what sub-agents need into {AGENTS}."),
        ))
    };
    asked.into_iter().filter_map(finding).collect()
}

/// The first line that names the file with a verb of reading, there or in the line that leads into its list.
fn line_that_asks_for(name: &str, document: &Document) -> Option<usize> {
    let has_verb = |line: &str| {
        let is_verb = |word: &str| {
            READING_VERBS
                .iter()
                .any(|verb| word.eq_ignore_ascii_case(verb) || (!verb.is_ascii() && word.contains(verb)))
        };
        line.split(|letter: char| !letter.is_alphabetic()).any(is_verb)
    };
    let text = |line: usize| &document.text()[document.line(line)];
    let lead_in =
        |line: usize| (1..line).rev().take(12).map(text).find(|above| !is_blank(above) && !above.contains(".md"));
    let mut lines =
        memchr::memmem::find_iter(document.text().as_bytes(), name).take(100).map(|at| document.line_at(at));
    lines.find(|line| {
        has_verb(text(*line)) || lead_in(*line).is_some_and(|above| above.trim_end().ends_with(':') && has_verb(above))
    })
}
