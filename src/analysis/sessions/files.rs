//! The files that a session last got, beside those that it would get now.

use std::sync::Arc;

use chrono::{DateTime, Utc};
use std::collections::HashMap;

use crate::analysis::last_turn::is_same_share;
use crate::engine::bootstrap::{InjectedFile, Injection};
use crate::model::{Amount, PromptReport, ReportedFile, Snapshot};

#[derive(Debug, Clone)]
pub struct FileBeside {
    pub name: String,
    /// From the workspace.
    pub relative: String,
    /// As the prompt has it.
    pub path: String,
    pub got: Option<Amount>,
    pub now: Option<Amount>,
    pub is_extra: bool,
    pub state: FileState,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum FileState {
    /// The report holds no hash, so nothing more can be said.
    SameSize,
    SameSizeSavedSince,
    /// Its own size has changed, or it has come or gone.
    Edited,
    /// The file is as it was, and the prompt would have more or less of it.
    OtherShare,
    /// There is nothing to hold it against.
    Untold,
}

/// The comparisons made with one prediction, which sessions with like reports share.
#[derive(Default)]
pub struct ComparedFiles<'a>(HashMap<Option<Likeness<'a>>, Arc<[FileBeside]>>);

/// All that a comparison takes from a report.
#[derive(PartialEq, Eq, Hash)]
struct Likeness<'a> {
    files: &'a [ReportedFile],
    workspace: &'a str,
    saves_since: usize,
}

impl<'a> ComparedFiles<'a> {
    pub fn of(
        &mut self,
        report: Option<&'a PromptReport>,
        snapshot: &Snapshot,
        injection: &Injection,
    ) -> Arc<[FileBeside]> {
        let saves = snapshot.state.saved_at.values();
        let likeness = report.map(|report| Likeness {
            files: &report.files,
            workspace: &report.workspace,
            saves_since: saves.filter(|saved| is_after(saved, report)).count(),
        });
        let compare = || FileBeside::all(report, Some((snapshot, injection))).into();
        self.0.entry(likeness).or_insert_with(compare).clone()
    }
}

fn is_after(saved: &DateTime<Utc>, report: &PromptReport) -> bool {
    report
        .at
        .is_none_or(|at| saved.timestamp_millis() > at.timestamp_millis())
}

impl FileBeside {
    /// In the report's order, and then those that it lacks. `now` is `None` for an agent that
    /// cannot be loaded.
    pub fn all(report: Option<&PromptReport>, now: Option<(&Snapshot, &Injection)>) -> Vec<Self> {
        let mut unmatched: Vec<&InjectedFile> = now
            .iter()
            .flat_map(|(_, injection)| &injection.files)
            .collect();
        let mut files = Vec::new();
        for (report, got) in report
            .iter()
            .flat_map(|report| report.files.iter().map(move |got| (report, got)))
        {
            let relative = report.path_of(got).unwrap_or_else(|| got.name.clone());
            let ours = unmatched.iter().position(|file| file.relative == relative);
            let ours = ours.map(|index| unmatched.remove(index));
            files.push(Self {
                name: got.name.clone(),
                path: got.path.clone(),
                got: Some(got.amount),
                now: ours.and_then(amount_of),
                is_extra: ours.map_or(relative != got.name, |file| file.is_extra),
                relative,
                state: FileState::Untold,
            });
        }
        files.extend(unmatched.into_iter().filter_map(|file| {
            Some(Self {
                now: Some(amount_of(file)?),
                name: file.name.clone(),
                relative: file.relative.clone(),
                path: file.heading.clone(),
                got: None,
                is_extra: file.is_extra,
                state: FileState::Untold,
            })
        }));
        if let (Some(report), Some((snapshot, _))) = (report, now) {
            for file in &mut files {
                file.state = file.state_since(report, snapshot);
            }
        }
        files
    }

    fn state_since(&self, report: &PromptReport, snapshot: &Snapshot) -> FileState {
        let saved_at = snapshot.state.saved_at.get(&self.relative);
        let is_saved_since = saved_at.is_some_and(|saved| is_after(saved, report));
        let was_missing = self.got.is_some_and(|got| got.is_missing);
        match [self.got, self.now].map(|amount| amount.filter(|amount| !amount.is_missing)) {
            [None, None] => FileState::SameSize,
            [Some(got), Some(now)] if got.raw != now.raw => FileState::Edited,
            [Some(got), Some(now)] => match (is_same_share(got, now), is_saved_since) {
                (false, true) => FileState::Edited,
                (false, false) => FileState::OtherShare,
                (true, true) => FileState::SameSizeSavedSince,
                (true, false) => FileState::SameSize,
            },
            _ if is_saved_since || was_missing || saved_at.is_none() => FileState::Edited,
            _ => FileState::OtherShare,
        }
    }

    pub fn differs(&self) -> bool {
        matches!(self.state, FileState::Edited | FileState::OtherShare)
    }

    pub fn has_changed(&self) -> bool {
        matches!(
            self.state,
            FileState::Edited | FileState::SameSizeSavedSince
        )
    }

    /// It was not there then, and is not now.
    pub fn is_absent(&self) -> bool {
        self.got
            .iter()
            .chain(&self.now)
            .all(|amount| amount.is_missing)
    }
}

/// `None` for a file that a report would not list.
fn amount_of(file: &InjectedFile) -> Option<Amount> {
    (file.is_meant_for_model() || file.spending_rank.is_some()).then(|| file.amount())
}
