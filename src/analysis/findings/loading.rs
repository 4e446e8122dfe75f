//! Files that are on disk and do not reach the model.

use std::collections::HashSet;
use std::path::PathBuf;

use indexmap::IndexMap;

use super::problem::{Problem, Remedy};
use super::{Check, Finding};
use crate::analysis::Assessment;
use crate::analysis::unseen::unseen_for_prompt;
use crate::engine::bootstrap::{
    FileCause, InjectedFile, Injection, Refusal, Status, memory_record,
};
use crate::model::{
    MemoryRecord, MisplacedFile, Session, Snapshot, SourceFile, Unread, Unseen, Vanished,
};
use crate::rules::{LOWER_CASE_MEMORY, Provenance};

pub const CHECKS: &[Check] = &[
    no_files,
    vanished,
    unread_inputs,
    unmatched_extras,
    stale_copies,
    super::sessions::stale,
    super::sessions::real_turn_differs,
    not_loaded,
    misplaced,
];

fn not_loaded(assessment: &Assessment) -> Vec<Finding> {
    // These have findings of their own.
    let is_dropped = |file: &&InjectedFile| {
        file.is_not_loaded()
            && !assessment.is_untouched_template(file)
            && !matches!(
                file.cause,
                Some(FileCause::ChangedSinceAgentWrote | FileCause::NotInLastTurn)
            )
    };
    let finding = |file: &InjectedFile| {
        let problem = Problem::FileNotLoaded {
            outcome: assessment.outcome(file),
            remedy: remedy(assessment, file),
            is_lost_whole: !file.is_extra
                && (file.status == Status::Unreadable
                    || matches!(file.cause, Some(FileCause::RecordedAsUntrusted))),
        };
        problem.at(&file.path, 1)
    };
    let files = &assessment.injection.files;
    files.iter().filter(is_dropped).map(finding).collect()
}

/// Whichever session is inspected, since the main one loses the file.
pub fn memory_at_risk(assessment: &Assessment) -> Vec<Finding> {
    let snapshot = &assessment.snapshot;
    let differs =
        |file: &&SourceFile| memory_record(snapshot, &file.relative) == Some(MemoryRecord::Differs);
    let finding = |file: &SourceFile| {
        let problem = Problem::MemoryWillDrop {
            file: file.relative.clone(),
            is_out: assessment.rules.era.provenance == Provenance::LinksAndExtras,
        };
        problem.at(&file.path, 1)
    };
    let files = &snapshot.files.root;
    files.iter().filter(differs).map(finding).collect()
}

fn vanished(assessment: &Assessment) -> Vec<Finding> {
    let snapshot = &assessment.snapshot;
    let finding = |loss: &Vanished| {
        let problem = Problem::TextVanished {
            file: loss.file.clone(),
            lines: loss.lines.len(),
            cut_lines: loss.cut_lines,
            time: snapshot.settings().time_zone.value.minute_of(loss.time),
            by: loss.by.clone(),
        };
        problem.at(&snapshot.workspace().join(&loss.file), 1)
    };
    let losses = &snapshot.state.journal.vanished;
    losses.iter().map(finding).collect()
}

fn remedy(assessment: &Assessment, file: &InjectedFile) -> Remedy {
    let names = &assessment.rules.era.files;
    let is_ignored = file.status == Status::Ignored;
    match &file.cause {
        _ if is_ignored && file.name == LOWER_CASE_MEMORY => Remedy::MoveToMemory,
        _ if assessment.is_retired(file) => Remedy::CarryOver,
        Some(FileCause::NotSentBy(_)) => Remedy::OtherRuntime,
        Some(FileCause::ReplacedFor { read_instead, .. }) => Remedy::RemoveOther {
            read_instead: read_instead.clone(),
        },
        Some(FileCause::RecordedAsUntrusted) => Remedy::Restore,
        Some(FileCause::Refused(Refusal::Unread(Unread::TooLarge { .. }))) => Remedy::Shrink,
        Some(FileCause::Refused(Refusal::Unread(Unread::Failed(_)))) => Remedy::MakeReadable,
        Some(FileCause::Refused(_) | FileCause::LinkToNonMemory) => Remedy::MakeRegular,
        _ => {
            let has_room = |name: &&str| !assessment.is_file_over(name);
            Remedy::MoveToOneOf(names.iter().filter(has_room).collect())
        }
    }
}

fn misplaced(assessment: &Assessment) -> Vec<Finding> {
    let setup = assessment.setup();
    let finding = |file: &MisplacedFile| {
        let path = setup.workspace.join(&file.path);
        let problem = Problem::Misplaced {
            path: setup.short_path(&path),
            cause: file.cause.clone(),
            workspace: setup.places.abbreviate(&setup.workspace),
            names: &assessment.rules.era.files,
        };
        problem.at(&path, 1)
    };
    let files = &assessment.snapshot.files.misplaced;
    files.iter().map(finding).collect()
}

fn no_files(assessment: &Assessment) -> Vec<Finding> {
    let files = &assessment.snapshot.files;
    if files.root.iter().any(SourceFile::is_present) || !files.extra.is_empty() {
        return Vec::new();
    }
    let problem = Problem::NoFiles {
        below: files.workspace_below.clone(),
    };
    vec![problem.at(assessment.snapshot.workspace(), 1)]
}

fn unread_inputs(assessment: &Assessment) -> Vec<Finding> {
    let finding = |input: Unseen| Problem::InputUnread(input.clone()).at(input.path(), 1);
    unseen_for_prompt(&assessment.snapshot)
        .into_iter()
        .map(finding)
        .collect()
}

fn unmatched_extras(assessment: &Assessment) -> Vec<Finding> {
    let snapshot = &assessment.snapshot;
    let patterns = snapshot.settings().bootstrap.extra_patterns.as_ref();
    let Some(place) = patterns.and_then(|patterns| patterns.source.place()) else {
        return Vec::new();
    };
    let finding = |pattern: &String| {
        let pattern = pattern.trim().into();
        Problem::ExtraMatchesNothing { pattern }.at_place(place)
    };
    let unmatched = &snapshot.files.unmatched_patterns;
    unmatched.iter().map(finding).collect()
}

/// The patterns for extra files that match something in this workspace.
pub fn matched_patterns(snapshot: &Snapshot) -> impl Iterator<Item = &str> {
    let unmatched = snapshot.files.unmatched_patterns.iter();
    let unmatched: HashSet<&str> = unmatched.map(|pattern| pattern.trim()).collect();
    let patterns = &snapshot.settings().bootstrap.extra_patterns;
    let all = patterns.iter().flat_map(|patterns| &patterns.value);
    all.map(|pattern| pattern.trim())
        .filter(move |pattern| !unmatched.contains(pattern))
}

/// In any session, since the main one is often the only one outside the sandbox.
fn stale_copies(assessment: &Assessment) -> Vec<Finding> {
    if assessment.snapshot.state.sandbox_copies.is_empty() {
        return Vec::new();
    }
    let mut stale: IndexMap<String, (PathBuf, Vec<Session>)> = IndexMap::new();
    for session in Session::ALL {
        for file in Injection::of(assessment.usual_turn(session)).files {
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
