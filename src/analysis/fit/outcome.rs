//! The proof of a plan: the engine, run on the files as the moves would leave them.

use std::collections::HashMap;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use indexmap::IndexMap;

use super::Move;
use super::edit::Edit;
use super::source::Source;
use crate::engine::Inspection;
use crate::engine::bootstrap::{InjectedFile, Injection, SpanKind, Survival, Turn};
use crate::model::Snapshot;
use crate::text::Document;

pub struct Outcome {
    pub snapshot: Arc<Snapshot>,
    pub injection: Injection,
    /// Of the bootstrap files, by their paths from the workspace.
    pub edits: IndexMap<String, Edit>,
    /// What each of the other destinations gains.
    pub additions: IndexMap<String, String>,
    /// What [`Edit::kept`] gives for each.
    kept: HashMap<String, Vec<(Range<usize>, usize)>>,
}

/// What a plan does to a part of a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum AfterPlan {
    Stays,
    /// It is lost today, and reaches the model afterwards.
    ComesBack,
    StillLost,
    StillPartly,
    Moves,
    /// Some of it moves.
    Splits,
}

impl Outcome {
    pub(super) fn of(inspection: &Inspection, givers: &[Source]) -> (Vec<Move>, Self) {
        let mut moves = Vec::new();
        let mut edits = IndexMap::new();
        let mut additions: IndexMap<String, String> = IndexMap::new();
        for source in givers {
            let own = source.moves();
            if own.is_empty() {
                continue;
            }
            let (edit, gained) = source.edit(&own);
            let addition = additions.entry(source.to.clone()).or_default();
            *addition = Edit::appending(std::mem::take(addition), &gained).new_text();
            edits.insert(source.file.relative.clone(), edit);
            moves.extend(own);
        }
        for file in inspection.snapshot.files.injected() {
            if let Some(gained) = additions.shift_remove(&file.relative) {
                let old = file.content.as_ref().map(|document| document.exact());
                let edit = Edit::archiving(old.unwrap_or_default(), &gained);
                edits.insert(file.relative.clone(), edit);
            }
        }

        (moves, Self::of_edits(inspection, edits, additions))
    }

    pub(super) fn of_edits(
        inspection: &Inspection,
        edits: IndexMap<String, Edit>,
        additions: IndexMap<String, String>,
    ) -> Self {
        let mut snapshot = inspection.snapshot.clone();
        for (name, edit) in &edits {
            let edited = target_of(&snapshot, name);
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
        Self {
            snapshot,
            injection,
            edits,
            additions,
            kept,
        }
    }

    /// Whether the file is edited and no shorter, or loses a line that reaches the model today.
    pub(super) fn is_worse_for(&self, file: &InjectedFile) -> bool {
        let (Some(document), Some(after)) = (&file.document, self.injection.file(&file.relative))
        else {
            return false;
        };
        let is_pushed_out = |kept: &Range<usize>| {
            // The lines at its ends may be cut already.
            let lines = document.lines_of(kept);
            let first = document.line(lines.first_line);
            let last = document.line(lines.last_line);
            let Range { mut start, mut end } = *kept;
            if first.start < start {
                start = first.end;
            }
            if last.end > end {
                end = last.start;
            }
            start < end
                && matches!(
                    self.outcome_of_unmoved(file, &(start..end)),
                    AfterPlan::StillLost | AfterPlan::StillPartly
                )
        };
        let spans = file.map.spans.iter();
        let mut kept = spans.filter(|span| span.kind == SpanKind::Kept);
        (self.edits.contains_key(&file.relative) && after.raw_chars >= file.raw_chars)
            || (after.is_over() && kept.any(|span| is_pushed_out(&span.bytes)))
    }

    /// `bytes` are of the file as it is today.
    pub(super) fn outcome_of_unmoved(
        &self,
        file: &InjectedFile,
        bytes: &Range<usize>,
    ) -> AfterPlan {
        let Some(after) = self.injection.file(&file.relative) else {
            return AfterPlan::Stays;
        };
        let end = after.all_bytes().end;
        let parts = match self.kept.get(&file.relative) {
            None => vec![bytes.clone()],
            Some(kept) => kept[kept.partition_point(|(old, _)| old.end <= bytes.start)..]
                .iter()
                .take_while(|(old, _)| old.start < bytes.end)
                .map(|(old, new)| {
                    let shifted = |byte: usize| byte.clamp(old.start, old.end) - old.start + new;
                    shifted(bytes.start)..shifted(bytes.end)
                })
                .collect(),
        };
        let parts = parts.into_iter().filter(|part| part.start < end);
        let fates = Vec::from_iter(
            parts.map(|part| after.survival_of_section(&(part.start..part.end.min(end)))),
        );
        let are_all = |survival| fates.iter().all(|fate| *fate == survival);
        match file.survival(bytes) {
            Survival::Kept if are_all(Survival::Kept) => AfterPlan::Stays,
            _ if are_all(Survival::Kept) => AfterPlan::ComesBack,
            _ if are_all(Survival::Lost) => AfterPlan::StillLost,
            _ => AfterPlan::StillPartly,
        }
    }
}

/// The path that holds a bootstrap file's text, which is the same for two names of one file.
pub(super) fn target_of(snapshot: &Snapshot, name: &str) -> Option<PathBuf> {
    Some(snapshot.files.named(name)?.target())
}

impl super::Plan {
    /// The moves that touch these bytes of a file.
    pub fn moves_in(&self, file: &str, bytes: &Range<usize>) -> impl Iterator<Item = &Move> {
        self.moves.iter().filter(move |moved| {
            moved.bytes.start < bytes.end && bytes.start < moved.bytes.end && moved.file == file
        })
    }

    pub fn effect_on(&self, file: &InjectedFile, bytes: &Range<usize>) -> AfterPlan {
        match self.moves_in(&file.relative, bytes).next() {
            Some(moved) if moved.bytes.start <= bytes.start && bytes.end <= moved.bytes.end => {
                AfterPlan::Moves
            }
            Some(_) => AfterPlan::Splits,
            None => self.outcome.outcome_of_unmoved(file, bytes),
        }
    }
}
