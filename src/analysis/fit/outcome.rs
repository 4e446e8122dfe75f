//! The proof of a plan: the engine, run on the files as the moves would leave them.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use indexmap::IndexMap;

use super::Move;
use super::edit::Edit;
use super::source::Source;
use crate::engine::Inspection;
use crate::engine::bootstrap::{InjectedFile, Injection, Survival, Turn};
use crate::model::{Session, Snapshot, SourceFile};
use crate::text::Document;

pub struct Outcome {
    snapshot: Arc<Snapshot>,
    pub injection: Injection,
    /// Of the bootstrap files, by their paths from the workspace.
    pub edits: IndexMap<String, Edit>,
    /// What each of the other destinations gains.
    pub additions: IndexMap<String, String>,
    /// What [`Edit::kept`] gives for each.
    kept: HashMap<String, Vec<(Range<usize>, usize)>>,
}

/// What a plan does to a part of a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Stays,
    /// It is lost today, and reaches the model afterwards.
    ComesBack,
    StillLost,
    Moves,
    /// Some of it moves.
    Splits,
}

/// Who is sent a text that moves from one bootstrap file to another.
#[derive(Debug, Clone)]
pub struct Handover {
    pub from: String,
    pub to: String,
    pub gaining: Vec<Session>,
    pub losing: Vec<Session>,
}

impl Outcome {
    pub(super) fn of(inspection: &Inspection, givers: &[Source]) -> (Vec<Move>, Self) {
        let mut moves = Vec::new();
        let mut edits = IndexMap::new();
        let mut additions: IndexMap<String, String> = IndexMap::new();
        for source in givers.iter().filter(|source| source.chosen.contains(&true)) {
            let own = source.moves();
            let (edit, gained) = source.edit(&own);
            let addition = additions.entry(source.to.clone()).or_default();
            *addition = Edit::appending(std::mem::take(addition), &gained).new_text();
            edits.insert(source.file.relative.clone(), edit);
            moves.extend(own);
        }
        for file in inspection.snapshot.files.injected() {
            if let Some(gained) = additions.shift_remove(&file.relative) {
                let old = file.content.as_ref().map(|document| document.exact());
                edits.insert(
                    file.relative.clone(),
                    Edit::appending(old.unwrap_or_default(), &gained),
                );
            }
        }

        let mut snapshot = inspection.snapshot.clone();
        for (name, edit) in &edits {
            let edited = snapshot
                .files
                .injected()
                .find(|file| file.relative == *name)
                .map(SourceFile::target);
            let document = Arc::new(Document::of(&edit.new_text()));
            for file in Arc::make_mut(&mut snapshot).files.injected_mut() {
                if Some(file.target()) == edited {
                    file.hold(Some(document.clone()));
                }
            }
        }
        let injection = if edits.is_empty() {
            inspection.injection.clone()
        } else {
            Injection::of(Turn {
                snapshot: &snapshot,
                ..inspection.turn()
            })
        };
        let kept = edits
            .iter()
            .map(|(name, edit)| (name.clone(), edit.kept()))
            .collect();
        (
            moves,
            Self {
                snapshot,
                injection,
                edits,
                additions,
                kept,
            },
        )
    }

    /// `bytes` are of the file as it is today.
    pub(super) fn fate_of_unmoved(&self, file: &InjectedFile, bytes: &Range<usize>) -> Fate {
        let Some(after) = self.injection.file(&file.relative) else {
            return Fate::Stays;
        };
        let end = after.all_bytes().end;
        let is_kept = |bytes: Range<usize>| {
            bytes.start >= end
                || after.survival(&(bytes.start..bytes.end.min(end))) == Survival::Kept
        };
        let is_all_kept = match self.kept.get(&file.relative) {
            None => is_kept(bytes.clone()),
            Some(kept) => kept[kept.partition_point(|(old, _)| old.end <= bytes.start)..]
                .iter()
                .take_while(|(old, _)| old.start < bytes.end)
                .all(|(old, new)| {
                    let shifted = |byte: usize| byte.clamp(old.start, old.end) - old.start + new;
                    is_kept(shifted(bytes.start)..shifted(bytes.end))
                }),
        };
        match (file.survival(bytes), is_all_kept) {
            (_, false) => Fate::StillLost,
            (Survival::Kept, true) => Fate::Stays,
            (_, true) => Fate::ComesBack,
        }
    }

    /// One for each file that gives text to a bootstrap file.
    pub fn handovers(&self, inspection: &Inspection, moves: &[Move]) -> Vec<Handover> {
        let mut routes: Vec<(&str, &str)> = moves
            .iter()
            .map(|moved| (&*moved.file, &*moved.to))
            .collect();
        routes.dedup();
        routes.retain(|(_, to)| self.edits.contains_key(*to));
        if routes.is_empty() {
            return Vec::new();
        }
        let injections = Session::ALL.map(|session| {
            let turn = Turn {
                snapshot: &self.snapshot,
                ..inspection.usual_turn(session)
            };
            (session, Injection::of(turn))
        });
        let sent_only = |one: &str, other: &str| {
            let gets = |injection: &Injection, name| {
                injection
                    .file(name)
                    .is_some_and(InjectedFile::reaches_model)
            };
            let having = injections
                .iter()
                .filter(|(_, injection)| gets(injection, one) && !gets(injection, other));
            having.map(|(session, _)| *session).collect()
        };
        let handover = |(from, to): (&str, &str)| Handover {
            from: from.into(),
            to: to.into(),
            gaining: sent_only(to, from),
            losing: sent_only(from, to),
        };
        routes.into_iter().map(handover).collect()
    }
}

impl super::Plan {
    /// The moves that touch these bytes of a file.
    pub fn moves_in(&self, file: &str, bytes: &Range<usize>) -> impl Iterator<Item = &Move> {
        self.moves.iter().filter(move |moved| {
            moved.bytes.start < bytes.end && bytes.start < moved.bytes.end && moved.file == file
        })
    }

    pub fn fate(&self, file: &InjectedFile, bytes: &Range<usize>) -> Fate {
        match self.moves_in(&file.relative, bytes).next() {
            Some(moved) if moved.bytes.start <= bytes.start && bytes.end <= moved.bytes.end => {
                Fate::Moves
            }
            Some(_) => Fate::Splits,
            None => self.outcome.fate_of_unmoved(file, bytes),
        }
    }
}
