//! Bootstrap files, from the disk to the prompt: select, spend, cut, rewrite, and put in print order.

mod body;
mod cut;
mod digest;
mod file;
mod outline;
mod project_filter;
mod read;
mod rewrite;
mod select;
mod source_map;
mod spend;

pub use body::{Body, Origin};
pub use file::{Fill, InjectedFile, Status, TightestLimit};
pub use outline::{OutlineEntry, Survival};
pub use rewrite::{DYNAMIC_MARK, IDENTITY_LABEL, STABLE_END};
pub use source_map::{LineKind, SourceMap, SpanKind};

use crate::load::{Limits, Snapshot};
use crate::model::view::{Mode, Session};
use crate::rules::Era;
use crate::text::{Chars, collate};

/// One turn of one session, under one era's rules.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub snapshot: &'a Snapshot,
    pub era: &'a Era,
    pub limits: &'a Limits,
    pub session: Session,
    pub mode: Mode,
    pub light: bool,
}

impl<'a> Turn<'a> {
    /// The session in its usual mode, under the snapshot's own rules.
    pub fn usual(snapshot: &'a Snapshot, limits: &'a Limits, session: Session) -> Self {
        let era = snapshot.rules.era;
        Self { snapshot, era, limits, session, mode: era.mode_for(session), light: false }
    }
}

/// What became of every bootstrap file.
#[derive(Debug, Clone)]
pub struct Injection {
    /// Printed files in print order, then the rest.
    pub files: Vec<InjectedFile>,
    pub spent: Chars,
}

impl Injection {
    pub fn of(turn: Turn) -> Self {
        let mut files = select::select(turn);
        let spent = spend::spend(&mut files, turn.limits, turn.era);
        let rank =
            |file: &InjectedFile| turn.era.print_order.iter().position(|name| name.eq_ignore_ascii_case(&file.name));
        files.sort_by(|a, b| {
            let place = |file: &InjectedFile| (!file.is_printed(), file.is_dynamic, rank(file).unwrap_or(usize::MAX));
            let is_sorted = !turn.era.print_order.is_empty() && !turn.era.unsorted_files.has(&a.name);
            place(a).cmp(&place(b)).then_with(|| match is_sorted && a.is_printed() {
                true => collate(&a.heading, &b.heading),
                false => std::cmp::Ordering::Equal,
            })
        });
        rewrite::rewrite(&mut files, turn);
        files.iter_mut().for_each(InjectedFile::trace);
        Self { files, spent }
    }

    pub fn printed(&self) -> impl Iterator<Item = &InjectedFile> {
        self.files.iter().filter(|file| file.is_printed())
    }

    /// The files that were given a turn at the budget, in that order.
    pub fn in_spending_order(&self) -> Vec<&InjectedFile> {
        let mut files: Vec<_> = self.files.iter().filter(|file| file.spending_rank.is_some()).collect();
        files.sort_by_key(|file| file.spending_rank);
        files
    }

    /// The files that OpenClaw tells the model were cut.
    pub fn truncated(&self) -> Vec<&InjectedFile> {
        let mut files = self.in_spending_order();
        files
            .retain(|file| file.document.is_some() && file.held_back.is_none() && file.injected_chars < file.raw_chars);
        files
    }

    pub fn file(&self, relative: &str) -> Option<&InjectedFile> {
        self.files.iter().find(|file| file.relative == relative)
    }
}
