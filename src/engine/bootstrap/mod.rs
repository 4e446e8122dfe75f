//! Bootstrap files, from the disk to the prompt: select, route, spend, cut, rewrite, and put in
//! print order.

mod body;
mod cause;
mod cut;
mod delivery;
mod digest;
mod exclusion;
mod file;
mod first_run;
mod outline;
mod policy_lines;
mod project_filter;
mod read;
mod rewrite;
mod select;
mod source_map;
mod spend;
mod turn;

use crate::rules::Era;
use crate::text::{Chars, collate};
use rewrite::rewrite;
use select::select;
use spend::spend;

pub use body::{Body, Origin, Run};
pub use cause::{FileCause, Refusal};
pub use exclusion::{checks_provenance, memory_record};
pub use file::{FileState, Fill, InjectedFile, Status, TightestLimit};
pub use first_run::would_seed;
pub use outline::{OutlineEntry, Survival};
pub use rewrite::{BOUNDARY_LINE, DYNAMIC_MARK, IDENTITY_LABEL, STABLE_END};
pub use source_map::{LineKind, SpanKind};
pub use turn::Turn;

/// What became of every bootstrap file.
#[derive(Debug, Clone)]
pub struct Injection {
    /// Printed files in print order, then the rest.
    pub files: Vec<InjectedFile>,
    pub spent: Chars,
}

impl Injection {
    pub fn of(turn: Turn) -> Self {
        let Self { mut files, spent } = Self::budgeted(turn);
        files.sort_by(|a, b| print_order(a, b, turn.era));
        rewrite(&mut files, turn);
        for file in &mut files {
            file.trace();
        }
        Self { files, spent }
    }

    /// Only as far as each file's status and what it spends. No file has a final body or a map.
    pub fn budgeted(turn: Turn) -> Self {
        let mut files = select(turn);
        delivery::route(&mut files, turn);
        let spent = spend(&mut files, turn.limits, turn.era);
        delivery::read_for_itself(&mut files, turn);
        Self { files, spent }
    }

    pub fn printed(&self) -> impl Iterator<Item = &InjectedFile> {
        self.files.iter().filter(|file| file.is_printed())
    }

    /// The files that were given a turn at the budget, in that order.
    pub fn in_spending_order(&self) -> Vec<&InjectedFile> {
        let mut files: Vec<_> = self
            .files
            .iter()
            .filter(|file| file.spending_rank.is_some())
            .collect();
        files.sort_by_key(|file| file.spending_rank);
        files
    }

    /// The same, and then any other that the runtime reads for itself.
    pub fn given_a_turn(&self) -> Vec<&InjectedFile> {
        let mut files = self.in_spending_order();
        files.extend(self.printed().filter(|file| file.spending_rank.is_none()));
        files
    }

    /// The files that OpenClaw tells the model were cut.
    pub fn truncated(&self) -> Vec<&InjectedFile> {
        let mut files = self.in_spending_order();
        files.retain(|file| {
            file.document.is_some()
                && file.held_back.is_none()
                && file.sent_chars() < file.raw_chars
        });
        files
    }

    /// Whether a file loses text for want of the total.
    pub fn has_run_out(&self) -> bool {
        self.files
            .iter()
            .any(|file| file.is_over() && file.available < file.ceiling)
    }

    /// How the files together stand against the total.
    pub fn fill(&self, total: Chars) -> Fill {
        if self.has_run_out() {
            Fill::Over
        } else if self.spent.is_near(total) {
            Fill::Near
        } else {
            Fill::Fits
        }
    }

    pub fn file(&self, relative: &str) -> Option<&InjectedFile> {
        self.files.iter().find(|file| file.relative == relative)
    }
}

fn print_order(a: &InjectedFile, b: &InjectedFile, era: &Era) -> std::cmp::Ordering {
    let place = |file: &InjectedFile| {
        let rank = era
            .print_order
            .iter()
            .position(|name| name.eq_ignore_ascii_case(&file.name));
        (
            !file.is_printed(),
            file.is_dynamic,
            rank.unwrap_or(usize::MAX),
        )
    };
    let order = place(a).cmp(&place(b));
    let is_sorted_by_path =
        a.is_printed() && !era.print_order.is_empty() && !era.unsorted_files.has(&a.name);
    if is_sorted_by_path {
        order.then_with(|| collate(&a.heading, &b.heading))
    } else {
        order
    }
}
