//! Choosing how much of the spare text goes, and saying what keeps the rest over.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use chrono::NaiveDate;

use super::destination::usual_destination;
use super::goal::{Budget, Excess, Goal};
use super::marks::{MarkKind, Marks};
use super::outcome::{Outcome, target_of};
use super::sections::is_too_long;
use super::source::Source;
use super::{Kind, Leftover, Move, Obstacle, PlanOptions};
use crate::analysis::promotion::Promotion;
use crate::engine::Inspection;
use crate::engine::bootstrap::{InjectedFile, Status, memory_record};
use crate::model::{FitError, MemoryRecord, Symlink};
use crate::rules::{AGENTS, MEMORY, SOUL};
use crate::text::Chars;

/// About: it is also the most that the headings above a moved text take.
const LONGEST_POINTER: Chars = Chars(300);

pub struct Planner<'a> {
    goal: Goal<'a>,
    options: &'a PlanOptions,
    sources: Vec<Source<'a>>,
    /// The files that have text to give and nowhere to put it.
    homeless: Vec<&'a str>,
}

impl<'a> Planner<'a> {
    pub fn new(goal: Goal<'a>, options: &'a PlanOptions) -> Self {
        let inspection = goal.inspection;
        let excesses = goal.excesses(&inspection.injection);
        let over: HashSet<Option<&str>> =
            excesses.iter().map(|excess| excess.budget.file()).collect();
        let target_of = |name: &str| target_of(&inspection.snapshot, name);
        // A file that has two names is planned once, and the destination gives nothing.
        let mut seen: HashSet<_> = options.to.iter().map(|to| target_of(to)).collect();
        let mut planner = Self {
            goal,
            options,
            sources: Vec::new(),
            homeless: Vec::new(),
        };
        for file in goal.files(&inspection.injection) {
            let name = file.relative.as_str();
            let may_give = options.marks.contains_key(name)
                || over.contains(&Some(name))
                || over.contains(&None);
            if !may_give || is_too_long(file) {
                continue;
            }
            let Some(mut source) = Source::of(inspection, file, options) else {
                continue;
            };
            if obstacle_in(inspection, file).is_none() && seen.insert(target_of(name)) {
                let usual = || usual_destination(inspection, file, &options.unfit);
                match options.to.clone().or_else(usual) {
                    Some(to) => {
                        source.to = to;
                        planner.sources.push(source);
                    }
                    None => planner.homeless.push(name),
                }
            }
        }
        planner
    }

    pub fn finish(mut self) -> (Vec<Move>, Outcome, Vec<Leftover>) {
        let Goal { inspection, .. } = self.goal;
        let (mut moves, mut outcome) = Outcome::of(inspection, &self.sources);
        // Sizes are only estimated while choosing, so the engine has the last word.
        while self.choose_more(&self.goal.excesses(&outcome.injection)) {
            (moves, outcome) = Outcome::of(inspection, &self.sources);
        }
        let mut cuts = self.goal.excesses(&outcome.injection);
        cuts.retain(|excess| excess.over_limit > 0 && self.options.accepts_offers);
        let were_cut = |outcome: &Outcome, goal: Goal| {
            let excesses = goal.excesses(&outcome.injection).into_iter();
            Vec::from_iter(
                excesses.filter(|excess| cuts.iter().any(|cut| cut.budget == excess.budget)),
            )
        };
        // What the first offers free of the total may leave room for a move to another prompt file.
        for _ in 0..2 {
            self.add_offers(&were_cut(&outcome, self.goal), &outcome);
            while self.choose_more(&were_cut(&outcome, self.goal)) {
                (moves, outcome) = Outcome::of(inspection, &self.sources);
            }
        }
        while self.take_back_harm(&moves, &outcome) {
            (moves, outcome) = Outcome::of(inspection, &self.sources);
        }
        // Moves that only put another file over are not worth showing.
        if let Some(to) = &self.options.to
            && let Some(destination) = outcome.injection.file(to)
            && destination.is_over()
            && !moves.is_empty()
            && let Some(excess) = self.goal.own_excess(destination)
        {
            let obstacle = Obstacle::DestinationFull;
            let (moves, outcome) = Outcome::of(inspection, &[]);
            return (moves, outcome, vec![Leftover { excess, obstacle }]);
        }
        let excesses = self.goal.excesses(&outcome.injection).into_iter();
        let leftovers = excesses.map(|excess| Leftover {
            obstacle: self.obstacle_to(&excess),
            excess,
        });
        let leftovers = leftovers.chain(unread_files(self.goal)).collect();
        (moves, outcome, leftovers)
    }

    fn add_offers(&mut self, cuts: &[Excess], outcome: &Outcome) {
        let today = self.goal.inspection.snapshot.local_time().date_naive();
        for index in 0..self.sources.len() {
            let source = &self.sources[index];
            let Some(cut) = cuts.iter().find(|cut| cut.budget.bears_on(source.file)) else {
                continue;
            };
            let elsewhere = self.room_elsewhere(source, cut, outcome, today);
            let source = &mut self.sources[index];
            let offers = source.offers(elsewhere.is_some(), today);
            source.spare.extend(offers);
            source.to = elsewhere.unwrap_or_else(|| source.to.clone());
        }
    }

    /// For a file whose limit no setting raises: a prompt file that can take its excess, the most private first.
    fn room_elsewhere(
        &self,
        source: &Source,
        cut: &Excess,
        outcome: &Outcome,
        today: NaiveDate,
    ) -> Option<String> {
        let (inspection, headroom) = (self.goal.inspection, self.goal.headroom);
        // All of a file's moves have one destination.
        let is_free =
            source.spare.is_empty() && source.asked.is_empty() && self.options.to.is_none();
        if !is_free || source.file.raw_chars <= self.goal.fixed_limit(source.file) {
            return None;
        }
        let mut needs = LONGEST_POINTER;
        for offer in source.offers(true, today) {
            if needs.0 < cut.over_goal + 2 * LONGEST_POINTER.0 {
                needs += source.document.chars_in(&offer.bytes);
            }
        }
        let has_room = |name: &&str| {
            let route = (source.file.relative.clone(), (*name).to_owned());
            inspection.injection.file(name).is_some_and(|file| {
                file.status == Status::Whole
                    && (file.raw_chars + needs).0 <= headroom.within(file.ceiling.0)
                    && obstacle_in(inspection, file).is_none()
            }) && outcome.injection.spent + needs < inspection.limits.total.value
                && !outcome.edits.contains_key(*name)
                && !self.options.unfit.contains(&route)
                && memory_record(&inspection.snapshot, name).is_none()
        };
        [MEMORY, SOUL, AGENTS]
            .into_iter()
            .find(has_room)
            .map(str::to_owned)
    }

    /// Files first, since what they give up may be enough for the total.
    fn choose_more(&mut self, excesses: &[Excess]) -> bool {
        let per_file = self.goal.inspection.limits.file.value;
        let mut has_chosen = false;
        for excess in excesses {
            has_chosen |= match excess.budget.file() {
                Some(name) => self.choose(excess, |file| file.relative == name),
                None if has_chosen || self.destination_spends() => false,
                // The copy of a file that the runtime reads for itself spends only its start.
                None => self.choose(excess, |file| {
                    file.spending_rank.is_some()
                        && (file.byte_limit().is_none() || file.raw_chars <= per_file)
                }),
            };
        }
        has_chosen
    }

    /// Takes the oldest spare text of these files until the excess has gone. Returns whether it took any.
    fn choose(&mut self, excess: &Excess, relieves: impl Fn(&InjectedFile) -> bool) -> bool {
        let next_of = |index: usize, source: &Source| {
            Some(Reverse((source.spare.get(source.chosen)?.turn(), index)))
        };
        let (mut most_for_headroom, mut turns) = (Vec::new(), BinaryHeap::new());
        for (index, source) in self.sources.iter().enumerate() {
            most_for_headroom.push(self.most_for_headroom(source));
            if relieves(source.file) {
                turns.extend(next_of(index, source));
            }
        }
        let mut taken = 0;
        while let Some(Reverse((_, index))) = turns.pop().filter(|_| taken < excess.over_goal) {
            let source = &mut self.sources[index];
            if taken >= excess.over_limit && source.chosen >= most_for_headroom[index] {
                continue;
            }
            let bytes = &source.spare[source.chosen].bytes;
            taken += match excess.budget {
                Budget::Bytes(_) => bytes.len(),
                Budget::File(_) | Budget::Total => source.document.chars_in(bytes).0,
            };
            source.chosen += 1;
            turns.extend(next_of(index, source));
        }
        taken > 0
    }

    /// How many entries a file may give up where no cut needs it. MEMORY.md stays too large for OpenClaw's
    /// nightly job, whose addition counts as an outside edit, unless its own limit leaves no such size.
    fn most_for_headroom(&self, source: &Source) -> usize {
        let aim = Chars(self.goal.headroom.within(source.file.ceiling.0));
        Promotion::stopped_in(&self.goal.inspection.snapshot)
            .filter(|promotion| source.file.relative == MEMORY && promotion.limit <= aim)
            .map_or(usize::MAX, |promotion| {
                source.entries_short_of(promotion.excess())
            })
    }

    /// Takes back the moves of one file, if they are unasked and leave it no shorter, or push text that
    /// stays out of the prompt. A pointer can do that, and so can a file that now spends more.
    fn take_back_harm(&mut self, moves: &[Move], outcome: &Outcome) -> bool {
        let asked: HashSet<&str> = moves
            .iter()
            .filter(|moved| moved.kind == Kind::Asked)
            .map(|moved| &*moved.file)
            .collect();
        let is_harmed = |file: &&InjectedFile| {
            moves.iter().all(|moved| moved.to != file.relative) && outcome.is_worse_for(file)
        };
        let files = &self.goal.inspection.injection.files;
        let Some(harmed) = files
            .iter()
            .filter(|file| !moves.is_empty() && !asked.contains(&*file.relative))
            .find(is_harmed)
        else {
            return false;
        };
        let is_unasked =
            |source: &&mut Source| source.chosen > 0 && !asked.contains(&*source.file.relative);
        let culprit = self
            .sources
            .iter_mut()
            .filter(is_unasked)
            .min_by_key(|source| source.file.relative != harmed.relative);
        culprit.map(|source| source.chosen = 0).is_some()
    }

    fn destination_spends(&self) -> bool {
        let injection = &self.goal.inspection.injection;
        let destination = self.options.to.as_ref().and_then(|to| injection.file(to));
        destination.is_some_and(|file| file.spending_rank.is_some())
    }

    fn obstacle_to(&self, excess: &Excess) -> Obstacle {
        let inspection = self.goal.inspection;
        let is_held_back = |source: &Source| {
            excess.budget.bears_on(source.file)
                && (self.most_for_headroom(source)..source.spare.len()).contains(&source.chosen)
        };
        if excess.over_limit == 0 && self.sources.iter().any(is_held_back) {
            return Obstacle::NightlyJob;
        }
        let name = excess.budget.file();
        match name.and_then(|name| inspection.injection.file(name)) {
            Some(file) if self.options.to.as_ref() == Some(&file.relative) => {
                Obstacle::DestinationFull
            }
            Some(file) if self.homeless.contains(&&*file.relative) => Obstacle::NoDestination,
            Some(file) => obstacle_in(inspection, file).unwrap_or(Obstacle::NothingSpare),
            None if self.destination_spends() => Obstacle::DestinationSpends,
            None if self.goal.only.is_some() => Obstacle::OtherFiles,
            None => Obstacle::NothingSpare,
        }
    }
}

/// What keeps any text from being moved out of a file.
pub fn obstacle_in(inspection: &Inspection, file: &InjectedFile) -> Option<Obstacle> {
    let snapshot = &inspection.snapshot;
    let mut sources = snapshot.files.injected();
    match sources.find(|source| source.relative == file.relative && source.path == file.path) {
        None => Some(Obstacle::SandboxCopy),
        Some(source) if source.symlink == Some(Symlink::Outside) => Some(Obstacle::LinksOutside),
        Some(_) if is_too_long(file) => Some(Obstacle::TooLong),
        Some(_) if memory_record(snapshot, &file.relative) == Some(MemoryRecord::Differs) => {
            Some(Obstacle::ChangedByHand)
        }
        Some(_) if file.document.as_ref()?.garbled_line.is_some() => Some(Obstacle::NotUtf8),
        Some(_) => None,
    }
}

impl Obstacle {
    /// The error that it is, when text is to be moved out of that file.
    pub fn refusal(&self, file: &str) -> Option<FitError> {
        match self {
            Self::NotUtf8 => Some(FitError::NotUtf8(file.into())),
            Self::TooLong => Some(FitError::TooLong(file.into())),
            Self::ChangedByHand => Some(FitError::ChangedByHand(file.into())),
            _ => None,
        }
    }
}

/// Refuses marks that would have a file give text that it cannot.
pub fn check_marks(inspection: &Inspection, marks: &Marks) -> Result<(), FitError> {
    for (name, _) in marks.iter().filter(|(_, marks)| marks.has(MarkKind::Move)) {
        if let Some(file) = inspection.injection.file(name)
            && let Some(obstacle) = obstacle_in(inspection, file)
        {
            let refusal = obstacle.refusal(name);
            return Err(refusal.unwrap_or(FitError::NotInWorkspace(name.clone())));
        }
    }
    Ok(())
}

/// Those that are lost for their size, and that we have no text of.
fn unread_files(goal: Goal) -> impl Iterator<Item = Leftover> {
    let leftover = move |file: &InjectedFile| {
        let mut sources = goal.inspection.snapshot.files.injected();
        let on_disk = sources.find(|source| source.path == file.path)?;
        let size = usize::try_from(on_disk.bytes).ok()?;
        let excess = Excess {
            budget: Budget::Bytes(file.relative.clone()),
            over_limit: size.saturating_sub(file.ceiling.0),
            over_goal: size.saturating_sub(goal.headroom.within(file.ceiling.0)),
        };
        Some(Leftover {
            excess,
            obstacle: Obstacle::Unread,
        })
    };
    let files = goal.inspection.injection.files.iter();
    files
        .filter(move |file| {
            goal.covers(file) && file.status == Status::Unreadable && file.is_too_large()
        })
        .filter_map(leftover)
}
