//! A plan that makes the files fit by moving text out of them. Nothing is deleted or reworded.

mod advice;
mod choose;
mod destination;
mod edit;
mod goal;
mod kind;
mod marks;
mod outcome;
mod patch;
mod pieces;
mod pointer;
mod raise;
mod review;
mod sections;
mod source;

use std::collections::HashSet;
use std::ops::Range;

use crate::engine::Inspection;
use crate::engine::bootstrap::{InjectedFile, Status, Survival};
use crate::model::{FitError, SourceFile};
use crate::text::{Chars, LineRange};
use choose::{choose, find_repeats};
use goal::{Goal, is_meant_for_model};
use source::{Source, obstacle_in};

pub use advice::Advice;
pub use destination::named_destination;
pub use edit::Edit;
pub use goal::{Budget, Excess, Headroom};
pub use kind::Kind;
pub use marks::{Marks, Wish, entry_at, marks_named, section_of};
pub use outcome::{Fate, Handover, Outcome};
pub use patch::file_patch;
pub use raise::{LimitChange, OtherLimit, Raise};
pub use review::Review;

/// How the user steers a plan.
#[derive(Debug, Clone, Default)]
pub struct Wishes {
    /// The one file to make fit, and to move text out of.
    pub only: Option<String>,
    pub headroom: Headroom,
    /// One destination for everything.
    pub to: Option<String>,
    pub marks: Marks,
    /// Nothing moves but what is marked.
    pub is_by_hand: bool,
}

#[derive(Debug, Clone)]
pub struct Move {
    pub file: String,
    /// The title of the section that it is, or is from.
    pub heading: Option<String>,
    pub is_section: bool,
    pub bytes: Range<usize>,
    pub lines: LineRange,
    pub chars: Chars,
    pub to: String,
    pub kind: Kind,
    pub is_asked: bool,
    /// How much of it reaches the model today.
    pub survival: Survival,
}

/// What a plan leaves over, and why.
#[derive(Debug, Clone)]
pub struct Leftover {
    pub excess: Excess,
    pub obstacle: Obstacle,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Obstacle {
    NothingLeft,
    /// What remains is marked to stay.
    Kept,
    /// Only one file may be changed, and others spend the total.
    OtherFiles,
    /// A move to a bootstrap file frees none of the total.
    DestinationSpends,
    /// The chosen destination would itself be so much too large.
    DestinationFull(String, Chars),
    NoDestination,
    NotUtf8,
    LinksOutside,
    SandboxCopy,
    /// It is too large to be read at all.
    Unread,
}

pub struct Plan {
    pub only: Option<String>,
    pub headroom: Headroom,
    /// By file, in spending order.
    pub moves: Vec<Move>,
    /// What the engine makes of the files after the moves.
    pub outcome: Outcome,
    pub leftovers: Vec<Leftover>,
    pub raise: Raise,
}

impl Plan {
    pub fn of(inspection: &Inspection, wishes: &Wishes) -> Self {
        let goal = Goal {
            inspection,
            headroom: wishes.headroom,
            only: wishes.only.as_deref(),
        };
        let mut planner = Planner::new(goal, wishes);
        let (mut moves, mut outcome) = Outcome::of(inspection, &planner.sources);
        // Sizes are only estimated while choosing, so the engine has the last word.
        while !wishes.is_by_hand && planner.choose_more(&goal.excesses(&outcome.injection)) {
            (moves, outcome) = Outcome::of(inspection, &planner.sources);
        }
        let mut excesses = goal.excesses(&outcome.injection);
        let destination = wishes.to.as_ref().and_then(|to| outcome.injection.file(to));
        let overflow = destination.and_then(|file| goal.own_excess(file));
        let mut obstacle = None;
        // Moves that only put another file over are not worth showing.
        if let Some((to, overflow)) = wishes
            .to
            .clone()
            .zip(overflow.filter(|_| !moves.is_empty()))
        {
            obstacle = Some(Obstacle::DestinationFull(to, overflow.over_goal));
            (moves, outcome) = Outcome::of(inspection, &[]);
            excesses = goal.excesses(&outcome.injection);
            if excesses.is_empty() {
                excesses.push(overflow);
            }
        }
        let leftover = |excess: Excess| Leftover {
            obstacle: obstacle
                .clone()
                .unwrap_or_else(|| planner.obstacle_to(&excess.budget)),
            excess,
        };
        Self {
            only: wishes.only.clone(),
            headroom: wishes.headroom,
            leftovers: excesses
                .into_iter()
                .map(leftover)
                .chain(unread_files(goal))
                .collect(),
            moves,
            outcome,
            raise: Raise::of(goal),
        }
    }

    /// With no wishes.
    pub fn usual(inspection: &Inspection) -> Self {
        Self::of(inspection, &Wishes::default())
    }

    pub fn fits(&self) -> bool {
        self.leftovers.is_empty()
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
    pub fn still_over(&self, measure: fn(&Excess) -> Chars) -> Chars {
        let of = |is_total: bool| -> Chars {
            let excesses = self.leftovers.iter().map(|leftover| &leftover.excess);
            excesses
                .filter(|excess| (excess.budget == Budget::Total) == is_total)
                .map(measure)
                .sum()
        };
        of(true).max(of(false))
    }

    pub fn moved_chars(&self) -> Chars {
        self.moves.iter().map(|moved| moved.chars).sum()
    }

    pub fn guarded_moves(&self) -> impl Iterator<Item = &Move> {
        self.moves.iter().filter(|moved| moved.kind.is_guarded())
    }
}

struct Planner<'a> {
    goal: Goal<'a>,
    wishes: &'a Wishes,
    sources: Vec<Source<'a>>,
}

impl<'a> Planner<'a> {
    fn new(goal: Goal<'a>, wishes: &'a Wishes) -> Self {
        let Inspection {
            injection,
            snapshot,
            ..
        } = goal.inspection;
        let identity_of = |name: &str| {
            snapshot
                .files
                .injected()
                .find(|file| file.relative == name)
                .map(SourceFile::target)
        };
        // A file that has two names is planned once, and the destination gives nothing.
        let mut seen: HashSet<_> = wishes.to.iter().map(|to| identity_of(to)).collect();
        let is_idle = wishes.marks.is_empty() && goal.excesses(injection).is_empty();
        let mut files = injection.given_a_turn();
        files.retain(|file| {
            !is_idle
                && is_meant_for_model(file)
                && goal.only.is_none_or(|only| file.relative == only)
                && seen.insert(identity_of(&file.relative))
        });
        let mut sources: Vec<Source> = files
            .into_iter()
            .filter_map(|file| Source::of(goal, file, wishes).ok())
            .collect();
        find_repeats(&mut sources);
        Self {
            goal,
            wishes,
            sources,
        }
    }

    /// Files first, since what they give up may be enough for the total.
    fn choose_more(&mut self, excesses: &[Excess]) -> bool {
        let mut has_chosen = false;
        for excess in excesses {
            has_chosen |= match excess.budget.file() {
                Some(name) => choose(&mut self.sources, excess, |source| {
                    source.file.relative == name
                }),
                None if has_chosen || self.destination_spends() => false,
                None => {
                    let per_file = self.goal.inspection.limits.file.value;
                    // The copy of a file that the runtime reads for itself spends only its start.
                    choose(&mut self.sources, excess, |Source { file, .. }| {
                        file.spending_rank.is_some()
                            && (file.byte_limit().is_none() || file.raw_chars <= per_file)
                    })
                }
            };
        }
        has_chosen
    }

    fn destination_spends(&self) -> bool {
        let injection = &self.goal.inspection.injection;
        let destination = self.wishes.to.as_ref().and_then(|to| injection.file(to));
        destination.is_some_and(|file| file.spending_rank.is_some())
    }

    fn obstacle_to(&self, budget: &Budget) -> Obstacle {
        let inspection = self.goal.inspection;
        let has_kept = |file: &str| {
            self.wishes
                .marks
                .get(file)
                .is_some_and(|marks| marks.has(Wish::Keep))
        };
        match budget
            .file()
            .and_then(|name| inspection.injection.file(name))
        {
            Some(file) => match Source::of(self.goal, file, self.wishes) {
                Err(obstacle) => obstacle,
                Ok(_) if has_kept(&file.relative) => Obstacle::Kept,
                Ok(_) => Obstacle::NothingLeft,
            },
            None if self.destination_spends() => Obstacle::DestinationSpends,
            None if self.goal.only.is_some() => Obstacle::OtherFiles,
            None if self.wishes.marks.keys().any(|file| has_kept(file)) => Obstacle::Kept,
            None => Obstacle::NothingLeft,
        }
    }
}

/// Those that are lost for their size, and that we have no text of.
fn unread_files(goal: Goal) -> impl Iterator<Item = Leftover> {
    let Inspection {
        injection,
        snapshot,
        ..
    } = goal.inspection;
    let leftover = move |file: &InjectedFile| {
        let on_disk = snapshot
            .files
            .injected()
            .find(|source| source.path == file.path)?;
        let size = Chars(usize::try_from(on_disk.bytes).ok()?);
        let excess = Excess {
            budget: Budget::Bytes(file.relative.clone()),
            over_limit: size - file.ceiling,
            over_goal: size - goal.headroom.within(file.ceiling),
        };
        Some(Leftover {
            excess,
            obstacle: Obstacle::Unread,
        })
    };
    let is_in_scope =
        move |file: &&InjectedFile| goal.only.is_none_or(|only| file.relative == only);
    injection
        .files
        .iter()
        .filter(is_in_scope)
        .filter(|file| file.status == Status::Unreadable && file.is_too_large())
        .filter_map(leftover)
}

/// Refuses marks that would have a file give text that it cannot.
pub fn check_marks(inspection: &Inspection, marks: &Marks) -> Result<(), FitError> {
    for (name, _) in marks.iter().filter(|(_, marks)| marks.has(Wish::Move)) {
        match inspection
            .injection
            .file(name)
            .and_then(|file| obstacle_in(inspection, file))
        {
            Some(Obstacle::NotUtf8) => return Err(FitError::NotUtf8(name.clone())),
            Some(_) => return Err(FitError::NotInWorkspace(name.clone())),
            None => {}
        }
    }
    Ok(())
}
