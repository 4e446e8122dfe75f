//! A plan that makes the files fit by moving text out of them. Unasked, it moves only exact repeats
//! and the old entries of a log. Nothing is deleted or reworded.

mod advice;
mod archive;
mod destination;
mod edit;
mod goal;
mod lasting;
mod links;
mod log;
mod marks;
mod offers;
mod outcome;
mod patch;
mod planner;
mod pointer;
mod raise;
mod review;
mod sections;
mod source;
mod spare;
mod steps;
mod tally;
mod top;

use std::ops::Range;

use chrono::NaiveDate;

use super::promotion::Promotion;
use crate::engine::bootstrap::{InjectedFile, Survival};
use crate::engine::{Inspection, inspect};
use crate::text::{Chars, LineRange};
use goal::Goal;
use planner::Planner;

pub use advice::{Advice, AdviceStep};
pub use destination::named_destination;
pub use edit::Edit;
pub use goal::{Budget, Excess, Headroom};
pub use marks::{MarkKind, Marks, entry_at, marks_named, section_of, stored_marks};
pub use offers::Offer;
pub use outcome::{AfterPlan, Outcome};
pub use patch::file_patch;
pub use planner::check_marks;
pub use pointer::{is_own_pointer, is_pointer, pointers_in};
pub use raise::{LimitChange, OtherLimit, Raise};
pub use review::{Choice, MoveEffect, Review};
pub use steps::{Landmark, Spot, Step};
pub use tally::{line_changes, lines_not_moved, lost_lines};

/// How the user steers a plan.
#[derive(Debug, Clone, Default)]
pub struct PlanOptions {
    /// The one file to make fit, and to move text out of.
    pub only: Option<String>,
    pub headroom: Headroom,
    /// One destination for everything.
    pub to: Option<String>,
    pub marks: Marks,
    pub accepts_offers: bool,
    /// In place of all other moves: a section to put at the top of its file.
    pub to_top: Option<(String, Range<usize>)>,
    /// The usual destinations that will not do, each with the file that it would be for.
    pub unfit: Vec<(String, String)>,
    /// Lines that look like a pointer, and that someone has put words of their own into.
    pub edited_pointers: Vec<String>,
}

impl PlanOptions {
    /// Those of `clawscope.toml`.
    pub fn stored(inspection: &Inspection) -> Self {
        Self {
            marks: stored_marks(inspection).0,
            ..Self::default()
        }
    }

    pub fn accepting_offers(self) -> Self {
        Self {
            accepts_offers: true,
            ..self
        }
    }
}

#[derive(Debug, Clone)]
pub struct Move {
    pub file: String,
    /// The title of the section that it is, or is from.
    pub heading: Option<String>,
    /// The title above it.
    pub parent: Option<String>,
    pub is_section: bool,
    /// Every heading in it.
    pub headings: Vec<String>,
    pub bytes: Range<usize>,
    pub lines: LineRange,
    pub chars: Chars,
    pub to: String,
    pub kind: Kind,
    /// How much of it reaches the model today.
    pub survival: Survival,
}

/// Why a text moves.
#[derive(Debug, Clone, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    /// With the line of the copy that stays.
    Repeated {
        line: usize,
    },
    Dated {
        first: EntryDate,
        last: EntryDate,
    },
    /// It needs the owner's yes.
    Offered(Offer),
    #[strum(serialize = "other")]
    Asked,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct EntryDate {
    pub day: NaiveDate,
    /// As its title has it.
    pub written: String,
}

impl Kind {
    /// Those of its oldest and its newest entry, if it is from a log.
    pub fn dates(&self) -> Option<(&EntryDate, &EntryDate)> {
        match self {
            Self::Dated { first, last } => Some((first, last)),
            Self::Repeated { .. } | Self::Offered(_) | Self::Asked => None,
        }
    }
}

impl Move {
    /// Whether the next text follows it at once, and goes for the same reason.
    pub fn runs_on_into(&self, next: &Self) -> bool {
        let is_alike = self.kind == next.kind || self.kind.dates().and(next.kind.dates()).is_some();
        is_alike && self.bytes.end == next.bytes.start && self.parent == next.parent
    }

    pub fn extend(&mut self, next: &Self) {
        self.bytes.end = next.bytes.end;
        self.lines.last_line = next.lines.last_line;
        self.chars += next.chars;
        self.headings.extend_from_slice(&next.headings);
        if self.survival != next.survival {
            self.survival = Survival::Partly;
        }
        if let Some((own, other)) = self.kind.dates().zip(next.kind.dates()) {
            self.kind = Kind::Dated {
                first: own.0.min(other.0).clone(),
                last: own.1.max(other.1).clone(),
            };
        }
    }
}

/// What a plan leaves over, and why.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Leftover {
    pub excess: Excess,
    pub obstacle: Obstacle,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Obstacle {
    /// Only the user can say what else may go.
    NothingSpare,
    /// Only one file may be changed, and others spend the total.
    OtherFiles,
    /// A move to a bootstrap file frees none of the total.
    DestinationSpends,
    /// The chosen destination would itself be cut.
    DestinationFull,
    NoDestination,
    NotUtf8,
    LinksOutside,
    SandboxCopy,
    /// It is too large to be read at all.
    Unread,
    /// It has more headings or lines than a plan is made for.
    TooLong,
    /// OpenClaw is about to drop it, and that has to be mended first.
    ChangedByHand,
    /// OpenClaw's nightly job would add to a shorter MEMORY.md.
    NightlyJob,
}

pub struct Plan {
    pub only: Option<String>,
    pub headroom: Headroom,
    /// By file, in spending order.
    pub moves: Vec<Move>,
    /// What the engine makes of the files after the moves.
    pub outcome: Outcome,
    pub leftovers: Vec<Leftover>,
    /// What makes everything fit after the moves.
    pub raise: Raise,
}

impl Plan {
    pub fn of(inspection: &Inspection, options: &PlanOptions) -> Self {
        let goal = Goal::of(inspection, options);
        let (moves, outcome, leftovers) = match &options.to_top {
            Some((file, section)) => top::plan(goal, file, section),
            None => Planner::new(goal, options).finish(),
        };
        let raise = match (moves.is_empty(), leftovers.is_empty()) {
            (_, true) => Raise::default(),
            (true, _) => Raise::of(inspection, options),
            (false, _) => Raise::of(&inspect(&outcome.snapshot, &inspection.view), options),
        };
        Self {
            only: options.only.clone(),
            headroom: options.headroom,
            moves,
            outcome,
            leftovers,
            raise,
        }
    }

    pub fn offers(&self) -> impl Iterator<Item = &Move> {
        self.moves
            .iter()
            .filter(|moved| matches!(moved.kind, Kind::Offered(_)))
    }

    /// Whether it ends every cut. It may still fall short of the headroom.
    pub fn fits(&self) -> bool {
        self.cuts().next().is_none()
    }

    /// The leftovers that still lose text.
    pub fn cuts(&self) -> impl Iterator<Item = &Leftover> {
        self.leftovers
            .iter()
            .filter(|leftover| leftover.excess.over_limit > 0)
    }

    /// Each file that takes part in the budget, before and after. A destination may be new.
    pub fn sizes<'a>(
        &'a self,
        inspection: &'a Inspection,
    ) -> Vec<(Option<&'a InjectedFile>, &'a InjectedFile)> {
        let files = self
            .outcome
            .injection
            .given_a_turn()
            .into_iter()
            .filter(|file| file.document.is_some());
        files
            .map(|after| (inspection.injection.file(&after.relative), after))
            .collect()
    }

    /// The least that still has to go, by one of an excess's measures. What a file gives up counts
    /// for the total too.
    pub fn still_over(&self, measure: fn(&Excess) -> usize) -> usize {
        let of = |is_total: bool| -> usize {
            let excesses = self.leftovers.iter().map(|leftover| &leftover.excess);
            excesses
                .filter(|excess| (excess.budget == Budget::Total) == is_total)
                .map(measure)
                .sum()
        };
        of(true).max(of(false))
    }

    /// The size under which it brings MEMORY.md, if that lets OpenClaw's nightly job add to the file again.
    pub fn resumes_promotion(&self, today: &Inspection) -> Option<Chars> {
        let stopped = Promotion::stopped_in(&today.snapshot)?;
        Promotion::stopped_in(&self.outcome.snapshot)
            .is_none()
            .then_some(stopped.limit)
    }

    pub fn moved_chars(&self) -> Chars {
        self.moves.iter().map(|moved| moved.chars).sum()
    }

    /// Each file that gives text, with where that goes.
    pub fn routes(&self) -> impl Iterator<Item = (&str, &str)> {
        let by_file = self.moves.chunk_by(|a, b| a.file == b.file);
        by_file.map(|moves| (&*moves[0].file, &*moves[0].to))
    }
}
