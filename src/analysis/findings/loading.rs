//! Files that are on disk and do not reach the model.

use std::sync::Arc;

use super::{Finding, FindingId, Severity};
use crate::engine::bootstrap::{InjectedFile, Injection, Status, Turn};
use crate::engine::inspection::Inspection;
use crate::load::{MisplacedFile, Misplacement, Snapshot};
use crate::rules::{AGENTS, HEARTBEAT, MEMORY, TOOLS};
use crate::text::{Chars, Document, listing};

pub fn not_loaded(inspection: &Inspection) -> Vec<Finding> {
    let is_dropped = |file: &&InjectedFile| match file.status {
        Status::Ignored => file.document.is_none() || file.raw_chars > Chars::ZERO,
        status => status == Status::Unreadable,
    };
    let finding = |file: &InjectedFile| {
        let is_unlisted =
            !inspection.snapshot.rules.era.files.has(&file.name) && !inspection.snapshot.rules.is_standalone();
        let advice = match file.name.as_str() {
            "memory.md" if file.status == Status::Ignored => format!("Move its text into {MEMORY}, in capitals."),
            TOOLS if is_unlisted => {
                format!("Move what matters into {AGENTS}. {}", merged_into_agents(inspection, file))
            }
            HEARTBEAT if is_unlisted => format!("Move what every turn needs into {AGENTS}, or delete the file."),
            _ if file.status == Status::Ignored && file.document.is_some() => {
                format!("Move its text into one of {}.", read_names(inspection))
            }
            _ => "Put a regular, readable file of at most 2 MiB in its place: a copy, not a link.".into(),
        };
        Finding::new(FindingId::FileNotLoaded, Severity::Warning, &file.path, 1)
            .saying(inspection.explain(file).headline(), advice)
    };
    inspection.injection.files.iter().filter(is_dropped).map(finding).collect()
}

fn read_names(inspection: &Inspection) -> String {
    listing(inspection.snapshot.rules.era.files.iter(), 9)
}

/// What appending the whole file to AGENTS.md would cut.
fn merged_into_agents(inspection: &Inspection, file: &InjectedFile) -> String {
    let mut snapshot = Snapshot::clone(&inspection.snapshot);
    let (Some(agents), Some(added)) =
        (snapshot.root_files.iter_mut().find(|file| file.relative == AGENTS), &file.document)
    else {
        return String::new();
    };
    let own = agents.content.as_ref().map_or(String::new(), |document| format!("{}\n\n", document.text()));
    agents.content = Ok(Arc::new(Document::decode(format!("{own}{}", added.text()).as_bytes())));
    let merged = Injection::of(Turn { snapshot: &snapshot, ..inspection.turn() });
    let is_worse = |after: &&InjectedFile| {
        after.is_over()
            && inspection
                .injection
                .file(&after.relative)
                .is_none_or(|before| after.map.lost_chars > before.map.lost_chars)
    };
    let loss = |after: &InjectedFile| match inspection.injection.file(&after.relative).filter(|before| before.is_over())
    {
        Some(before) => {
            format!("{} would lose {} more characters.", after.relative, after.map.lost_chars - before.map.lost_chars)
        }
        None => format!(
            "{} would be cut, at {} characters. {}",
            after.relative,
            after.raw_chars,
            inspection.explain(after).loss().unwrap_or_default()
        ),
    };
    match merged.files.iter().filter(is_worse).map(loss).collect::<Vec<_>>().as_slice() {
        [] => format!(
            "Merged whole, it would have {} characters, and nothing would be cut.",
            merged.file(AGENTS).map_or(Chars::ZERO, |file| file.raw_chars)
        ),
        losses => format!("If it is merged whole, {}", losses.join(" ")),
    }
}

pub fn misplaced(inspection: &Inspection) -> Vec<Finding> {
    let snapshot = &inspection.snapshot;
    let finding = |stray: &MisplacedFile| {
        let (cause, advice) = match stray.cause {
            Misplacement::Misnamed(name) => {
                (format!("only the exact name {name} is read"), format!("Rename it to {name}."))
            }
            Misplacement::InAgentFolder => (
                "it is in the agent's folder, not its workspace".into(),
                format!("Move it to {}.", snapshot.setup.places.abbreviate(snapshot.workspace())),
            ),
            Misplacement::NameRejected => (
                "the extra-files hook takes only bootstrap names".into(),
                format!("Give it its own folder and one of the names {}.", read_names(inspection)),
            ),
            Misplacement::OutsideWorkspace => {
                ("an extra file must lie inside the workspace".into(), "Copy it into the workspace.".into())
            }
        };
        let path = snapshot.workspace().join(&stray.path);
        let message = format!("{} does not reach the model: {cause}.", snapshot.short_path(&path));
        Finding::new(FindingId::FileNotLoaded, Severity::Warning, &path, 1).saying(message, advice)
    };
    snapshot.misplaced.iter().map(finding).collect()
}
