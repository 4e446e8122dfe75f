//! Files that are on disk and do not reach the model.

use std::sync::Arc;

use super::Finding;
use super::problem::{Merge, MergeLoss, Problem, Remedy};
use crate::analysis::explanation::{Headline, Loss};
use crate::engine::Inspection;
use crate::engine::bootstrap::{InjectedFile, Injection, Status, Turn};
use crate::model::{MisplacedFile, Snapshot};
use crate::rules::{AGENTS, HEARTBEAT, LOWER_CASE_MEMORY, TOOLS};
use crate::text::{Chars, Document};

pub fn not_loaded(inspection: &Inspection) -> Vec<Finding> {
    let is_dropped = |file: &&InjectedFile| match file.status {
        Status::Ignored => file.document.is_none() || file.raw_chars > Chars::ZERO,
        status => status == Status::Unreadable,
    };
    let finding = |file: &InjectedFile| {
        let problem = Problem::FileNotLoaded {
            headline: Headline::of(inspection, file),
            remedy: remedy(inspection, file),
        };
        problem.at(&file.path, 1)
    };
    inspection
        .injection
        .files
        .iter()
        .filter(is_dropped)
        .map(finding)
        .collect()
}

fn remedy(inspection: &Inspection, file: &InjectedFile) -> Remedy {
    let names = &inspection.rules.era.files;
    let is_ignored = file.status == Status::Ignored;
    match file.name.as_str() {
        LOWER_CASE_MEMORY if is_ignored => Remedy::MoveToMemory,
        TOOLS if !names.has(TOOLS) => Remedy::MergeIntoAgents(merged_into_agents(inspection, file)),
        HEARTBEAT if !names.has(HEARTBEAT) => Remedy::MoveToAgentsOrDelete,
        _ if is_ignored && file.document.is_some() => Remedy::MoveToOneOf(names),
        _ => Remedy::MakeRegular,
    }
}

fn merged_into_agents(inspection: &Inspection, file: &InjectedFile) -> Option<Merge> {
    let added = file.document.as_ref()?.text();
    let mut snapshot = Snapshot::clone(&inspection.snapshot);
    let agents = snapshot
        .files
        .root
        .iter_mut()
        .find(|file| file.relative == AGENTS)?;
    let text = match &agents.content {
        Ok(own) => format!("{}\n\n{added}", own.text()),
        Err(_) => added.to_string(),
    };
    agents.content = Ok(Arc::new(Document::of(&text)));
    let merged = Injection::of(Turn {
        snapshot: &snapshot,
        ..inspection.turn()
    });
    let over = merged.files.iter().filter(|after| after.is_over());
    let losses: Vec<_> = over
        .filter_map(|after| new_loss(inspection.injection.file(&after.relative), after))
        .collect();
    if losses.is_empty() {
        Some(Merge::Fits(
            merged
                .file(AGENTS)
                .map_or(Chars::ZERO, |file| file.raw_chars),
        ))
    } else {
        Some(Merge::Loses(losses))
    }
}

fn new_loss(before: Option<&InjectedFile>, after: &InjectedFile) -> Option<MergeLoss> {
    let file = after.relative.clone();
    match before {
        Some(before) if after.map.lost_chars <= before.map.lost_chars => None,
        Some(before) if before.is_over() => Some(MergeLoss::More {
            file,
            chars: after.map.lost_chars - before.map.lost_chars,
        }),
        _ => Some(MergeLoss::NewCut {
            file,
            size: after.raw_chars,
            loss: Loss::of(after),
        }),
    }
}

pub fn misplaced(inspection: &Inspection) -> Vec<Finding> {
    let setup = inspection.setup();
    let finding = |file: &MisplacedFile| {
        let path = setup.workspace.join(&file.path);
        let problem = Problem::Misplaced {
            path: setup.short_path(&path),
            cause: file.cause.clone(),
            workspace: setup.places.abbreviate(&setup.workspace),
            names: &inspection.rules.era.files,
        };
        problem.at(&path, 1)
    };
    inspection
        .snapshot
        .files
        .misplaced
        .iter()
        .map(finding)
        .collect()
}
