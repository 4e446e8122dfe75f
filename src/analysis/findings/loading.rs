//! Files that are on disk and do not reach the model.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use indexmap::IndexMap;

use super::Check;
use super::Finding;
use super::problem::{Merge, MergeLoss, Problem, Remedy};
use crate::analysis::explanation::{CutPart, Headline};
use crate::analysis::unseen::unseen_for_prompt;
use crate::engine::Inspection;
use crate::engine::bootstrap::{
    FileCause, InjectedFile, Injection, Refusal, Status, Turn, memory_record,
};
use crate::model::{MemoryRecord, MisplacedFile, Session, Snapshot, SourceFile, Unread, Unseen};
use crate::rules::{AGENTS, HEARTBEAT, LOWER_CASE_MEMORY, Provenance, TOOLS};
use crate::text::{Chars, Document};

pub const CHECKS: &[Check] = &[
    no_files,
    unread_inputs,
    unmatched_extras,
    stale_copies,
    super::sessions::stale,
    super::sessions::real_turn_differs,
    not_loaded,
    misplaced,
];

fn not_loaded(inspection: &Inspection) -> Vec<Finding> {
    // These have findings of their own.
    let is_dropped = |file: &&InjectedFile| {
        file.is_not_loaded()
            && !matches!(
                file.cause,
                Some(FileCause::ChangedSinceAgentWrote | FileCause::NotInLastTurn)
            )
    };
    let finding = |file: &InjectedFile| {
        let problem = Problem::FileNotLoaded {
            headline: Headline::of(inspection, file),
            remedy: remedy(inspection, file),
            is_lost_whole: !file.is_extra
                && (file.status == Status::Unreadable
                    || matches!(file.cause, Some(FileCause::RecordedAsUntrusted))),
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

/// Whichever session is inspected, since the main one loses the file.
pub fn memory_at_risk(inspection: &Inspection) -> Vec<Finding> {
    let snapshot = &inspection.snapshot;
    let differs =
        |file: &&SourceFile| memory_record(snapshot, &file.relative) == Some(MemoryRecord::Differs);
    let finding = |file: &SourceFile| {
        let problem = Problem::MemoryWillDrop {
            file: file.relative.clone(),
            is_out: inspection.rules.era.provenance == Provenance::LinksAndExtras,
        };
        problem.at(&file.path, 1)
    };
    snapshot
        .files
        .root
        .iter()
        .filter(differs)
        .map(finding)
        .collect()
}

fn remedy(inspection: &Inspection, file: &InjectedFile) -> Remedy {
    let names = &inspection.rules.era.files;
    let is_ignored = file.status == Status::Ignored;
    let has_secret = file
        .document
        .as_ref()
        .is_some_and(|document| !document.secrets().is_empty());
    match file.name.as_str() {
        LOWER_CASE_MEMORY if is_ignored => Remedy::MoveToMemory,
        TOOLS | HEARTBEAT if !names.has(&file.name) && has_secret => Remedy::KeepOutOfAgents,
        TOOLS if !names.has(TOOLS) => Remedy::MergeIntoAgents(merged_into_agents(inspection, file)),
        HEARTBEAT if !names.has(HEARTBEAT) => Remedy::ImportChecklist,
        _ => match &file.cause {
            Some(FileCause::NotSentBy(_)) => Remedy::OtherRuntime,
            Some(FileCause::ReplacedFor {
                read_instead: other,
                ..
            }) => Remedy::RemoveOther {
                read_instead: other.clone(),
            },
            Some(FileCause::RecordedAsUntrusted) => Remedy::Restore,
            Some(FileCause::Refused(Refusal::Unread(Unread::TooLarge { .. }))) => Remedy::Shrink,
            Some(FileCause::Refused(Refusal::Unread(Unread::Failed(_)))) => Remedy::MakeReadable,
            Some(FileCause::Refused(_) | FileCause::LinkToNonMemory) => Remedy::MakeRegular,
            _ => {
                let has_room = |name: &&str| {
                    !inspection
                        .injection
                        .file(name)
                        .is_some_and(InjectedFile::is_over)
                };
                Remedy::MoveToOneOf(names.iter().filter(has_room).collect())
            }
        },
    }
}

fn merged_into_agents(inspection: &Inspection, file: &InjectedFile) -> Option<Merge> {
    let added = file.document.as_ref()?.text();
    if inspection
        .injection
        .file(AGENTS)
        .is_some_and(InjectedFile::is_over)
    {
        return None;
    }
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
    agents.hold(Some(Arc::new(Document::of(&text))));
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
            loss: CutPart::of(after),
        }),
    }
}

fn misplaced(inspection: &Inspection) -> Vec<Finding> {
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

fn no_files(inspection: &Inspection) -> Vec<Finding> {
    let files = &inspection.snapshot.files;
    if files.root.iter().any(SourceFile::is_present) || !files.extra.is_empty() {
        return Vec::new();
    }
    let problem = Problem::NoFiles {
        below: files.workspace_below.clone(),
    };
    vec![problem.at(inspection.snapshot.workspace(), 1)]
}

fn unread_inputs(inspection: &Inspection) -> Vec<Finding> {
    let finding = |input: Unseen| Problem::InputUnread(input.clone()).at(input.path(), 1);
    unseen_for_prompt(&inspection.snapshot)
        .into_iter()
        .map(finding)
        .collect()
}

fn unmatched_extras(inspection: &Inspection) -> Vec<Finding> {
    on_patterns(inspection, false)
}

/// What [`unmatched_extras`] would say of the patterns that do match. Agents share the patterns,
/// and one that is meant for another agent is no mistake.
pub fn matched_extras(inspection: &Inspection) -> Vec<Finding> {
    on_patterns(inspection, true)
}

fn on_patterns(inspection: &Inspection, do_match: bool) -> Vec<Finding> {
    let snapshot = &inspection.snapshot;
    let patterns = snapshot.settings().bootstrap.extra_patterns.as_ref();
    let Some((patterns, place)) =
        patterns.and_then(|patterns| Some((&patterns.value, patterns.source.place()?)))
    else {
        return Vec::new();
    };
    let unmatched: HashSet<&str> = snapshot
        .files
        .unmatched_patterns
        .iter()
        .map(|pattern| pattern.trim())
        .collect();
    patterns
        .iter()
        .map(|pattern| pattern.trim())
        .filter(|pattern| unmatched.contains(pattern) != do_match)
        .map(|pattern| {
            Problem::ExtraMatchesNothing {
                pattern: pattern.into(),
            }
            .at_place(place)
        })
        .collect()
}

/// In any session, since the main one is often the only one outside the sandbox.
fn stale_copies(inspection: &Inspection) -> Vec<Finding> {
    if inspection.snapshot.state.sandbox_copies.is_empty() {
        return Vec::new();
    }
    let mut stale: IndexMap<String, (PathBuf, Vec<Session>)> = IndexMap::new();
    for session in Session::ALL {
        for file in Injection::of(inspection.usual_turn(session)).files {
            if file.is_stale_copy && file.is_listed() {
                let (_, sessions) = stale
                    .entry(file.relative)
                    .or_insert((file.path, Vec::new()));
                sessions.push(session);
            }
        }
    }
    let finding = |(file, (copy, sessions)): (String, (PathBuf, _))| {
        Problem::StaleCopy { file, sessions }.at(&copy, 1)
    };
    stale.into_iter().map(finding).collect()
}
