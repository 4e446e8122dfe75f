//! The part of a plan that is about one file, for findings and explanations.

use super::{Budget, Leftover, LimitChange, Move, OtherLimit, Plan};
use crate::analysis::Assessment;
use crate::analysis::findings::Problem;
use crate::engine::bootstrap::{InjectedFile, TightestLimit};
use crate::model::LimitKind;
use crate::text::Chars;

/// What to do about the size of some files.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Advice {
    /// What `fit` would move.
    pub moved: Chars,
    /// What is over, or short of the headroom, even then.
    pub leftover: Option<Leftover>,
    /// The settings that would do instead.
    pub raise: Vec<LimitChange>,
    /// A file that no setting helps, with its limit.
    pub beyond: Option<(String, OtherLimit)>,
    /// To each request, if the limits are raised.
    pub adds: Chars,
    /// For the `fit` command that it names.
    pub agent_flag: String,
}

impl Advice {
    /// `None` if the file needs nothing.
    pub fn on_file(plan: &Plan, file: &InjectedFile) -> Option<Self> {
        Self::on_files(plan, &[file])
    }

    pub fn on_files(plan: &Plan, files: &[&InjectedFile]) -> Option<Self> {
        let is_one = |name: &str| files.iter().any(|file| file.relative == name);
        // The files before it have to give way too.
        let is_total = files.iter().any(|file| {
            file.tightest_limit == TightestLimit::Limit(LimitKind::Total) && file.is_over()
        });
        // A file that is cut below its fixed limit is helped by a setting, if not to much room.
        let beyond = |file: &InjectedFile| {
            let is_helped = |limit| matches!(limit, OtherLimit::Fixed(most) if file.is_over() && file.raw_chars <= most);
            let mut all = plan.raise.beyond.iter();
            all.find(|(name, limit)| *name == file.relative && !is_helped(*limit))
        };
        let mut advice = Self::of(
            plan,
            |budget| budget.file().map_or(is_total, is_one),
            |moved| is_total || is_one(&moved.file),
        )?;
        advice.beyond = files.iter().find_map(|file| beyond(file)).cloned();
        if files.iter().all(|file| beyond(file).is_some()) {
            advice.raise.clear();
        }
        Some(advice)
    }

    /// For the findings that are about size.
    pub fn on_problem(problem: &Problem, assessment: &Assessment) -> Option<Self> {
        let name = match problem {
            Problem::FileCut(explanation) | Problem::FileStarved(explanation) => {
                &explanation.outcome.file
            }
            Problem::FileNearLimit { file, .. } => file,
            Problem::TotalNearLimit { .. } => {
                return Self::of(
                    assessment.plan(),
                    |budget| *budget == Budget::Total,
                    |_| true,
                );
            }
            _ => return None,
        };
        Self::on_file(assessment.plan(), assessment.injection.file(name)?)
    }

    fn of(
        plan: &Plan,
        binds: impl Fn(&Budget) -> bool,
        helps: impl Fn(&Move) -> bool,
    ) -> Option<Self> {
        let leftover = plan
            .leftovers
            .iter()
            .find(|leftover| binds(&leftover.excess.budget));
        let moved = plan
            .moves
            .iter()
            .filter(|moved| helps(moved))
            .map(|moved| moved.chars)
            .sum();
        (leftover.is_some() || moved > Chars::ZERO).then(|| Self {
            moved,
            leftover: leftover.cloned(),
            raise: plan.raise.changes.clone(),
            beyond: None,
            adds: plan.raise.adds,
            agent_flag: plan.outcome.snapshot.setup.agent_flag(),
        })
    }

    /// Whether moving the spare text ends the cut.
    pub fn is_archiving_enough(&self) -> bool {
        self.moved > Chars::ZERO
            && self
                .leftover
                .as_ref()
                .is_none_or(|leftover| leftover.excess.over_limit == 0)
    }
}
