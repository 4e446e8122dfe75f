//! The facts about one inspection. Every command, view, report and chat message reads them from here, so
//! no two of them can disagree.

mod cut;
mod file;
mod passage;
mod verdict;

use std::cmp::Reverse;
use std::sync::{Arc, OnceLock};

use super::findings::{Finding, findings_of};
use super::fit::{Advice, Plan, PlanOptions};
use crate::engine::bootstrap::{Fill, InjectedFile, Status};
use crate::engine::{Inspection, inspect};
use crate::model::{LastTurn, Snapshot, View, own_command};
use crate::text::Chars;

pub use cut::{CutPart, CutShape, DigestUse, Explanation, SourceLine};
pub use file::{Fate, FileLimit, FileOutcome, Margin};
pub use passage::PassageFate;
pub use verdict::{BudgetVerdict, Loss, SkillLoss};

/// An inspection, with what follows from it. The costly parts are worked out when first asked for.
#[derive(derive_more::Deref)]
pub struct Assessment {
    #[deref]
    inspection: Inspection,
    /// By spending rank: how far a file can grow before the total cuts it or a later one.
    spare_of_total: Vec<Chars>,
    /// The files that spend the total, largest first.
    spenders: Arc<[(String, Chars)]>,
    verdict: OnceLock<BudgetVerdict>,
    findings: OnceLock<Vec<Finding>>,
    plan: OnceLock<Plan>,
    advice: OnceLock<Advice>,
}

pub fn assess(snapshot: &Arc<Snapshot>, view: &View) -> Assessment {
    Assessment::of(inspect(snapshot, view))
}

impl Assessment {
    pub fn of(inspection: Inspection) -> Self {
        let files = inspection.injection.in_spending_order().into_iter();
        let spending = files.filter(|file| file.injected_chars > Chars::ZERO);
        let mut spenders =
            Vec::from_iter(spending.map(|file| (file.relative.clone(), file.injected_chars)));
        spenders.sort_by_key(|(_, chars)| Reverse(*chars));
        Self {
            spare_of_total: file::spare_of_total(&inspection),
            spenders: spenders.into(),
            inspection,
            verdict: OnceLock::new(),
            findings: OnceLock::new(),
            plan: OnceLock::new(),
            advice: OnceLock::new(),
        }
    }

    /// Whether the files fit, and what is lost if they do not.
    pub fn verdict(&self) -> &BudgetVerdict {
        self.verdict.get_or_init(|| BudgetVerdict::of(self))
    }

    /// Errors first, less those that `clawscope.toml` allows.
    pub fn findings(&self) -> &[Finding] {
        self.findings.get_or_init(|| findings_of(self))
    }

    /// What `fit` would do, with no marks but those of `clawscope.toml`.
    pub fn plan(&self) -> &Plan {
        self.plan
            .get_or_init(|| Plan::of(self, &PlanOptions::stored(self)))
    }

    /// What to do about every file that is too long, nearly so, or retired.
    pub fn advice(&self) -> &Advice {
        let options = || PlanOptions::stored(self);
        self.advice
            .get_or_init(|| Advice::of(self, self.plan(), &options(), &self.fit_command()))
    }

    /// Whether that advice is about this file too.
    pub fn is_advised_on(&self, file: &InjectedFile) -> bool {
        let retired = &self.verdict().retired;
        let is_retired = retired.iter().any(|loss| loss.file() == file.relative);
        (is_retired || file.is_over() || file.fill() == Fill::Near) && !self.advice().is_empty()
    }

    pub fn fit_command(&self) -> String {
        format!("{} fit{}", own_command(), self.setup().flags)
    }

    /// What the files leave of the total.
    pub fn left_of_total(&self) -> Chars {
        self.limits.total.value - self.injection.spent
    }

    /// The files that are on disk.
    pub(super) fn present_files(&self) -> impl Iterator<Item = &InjectedFile> {
        let files = self.injection.files.iter();
        files.filter(|file| file.status != Status::Missing)
    }

    /// The files of which any text reaches the model.
    pub fn sent_files(&self) -> impl Iterator<Item = &InjectedFile> {
        let files = self.injection.files.iter();
        files.filter(|file| file.reaches_model())
    }

    pub(super) fn is_file_over(&self, name: &str) -> bool {
        self.injection.file(name).is_some_and(InjectedFile::is_over)
    }

    pub(super) fn last_real_turn(&self) -> Option<&LastTurn> {
        self.turn().last_real()
    }

    /// Whether that turn was sent a tool, if its report tells.
    pub(super) fn had_tool(&self, name: &str) -> Option<bool> {
        self.last_real_turn()?.had_tool(name)
    }

    /// A bootstrap file that is not on disk is taken as new and empty.
    pub fn outcome_once_created(&self, name: &str) -> Option<FileOutcome> {
        if let Some(file) = self.injection.file(name)
            && file.status != Status::Missing
        {
            return Some(self.outcome(file));
        }
        let created = Self::of(self.with_text(name, ""));
        Some(created.outcome(created.injection.file(name)?))
    }
}
