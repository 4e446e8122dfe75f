//! Findings: what an author should know about a workspace, each with a place and the facts of its
//! cause.

mod access;
mod budget;
mod content;
mod loading;
mod problem;
mod release;
mod sessions;
mod settings;
mod skills;
mod window;

use std::path::{Path, PathBuf};

use crate::analysis::Assessment;
use crate::analysis::fit::{Advice, PlanOptions};
use crate::model::{FindingId, Place, Setup, Source, Unloaded};
use crate::text::{Chars, composed};

pub use content::secrets;
pub use loading::{matched_patterns, memory_at_risk};
pub use problem::{GroupRemedy, Problem, Remedy, SkillObstacle, Upgrade, UpgradeEffect};
pub use settings::{about_unread, unaccepted};

type Check = fn(&Assessment) -> Vec<Finding>;

/// Findings of one severity are listed in this order.
const CHECKS: &[&[Check]] = &[
    &[memory_at_risk],
    budget::CHECKS,
    loading::CHECKS,
    content::CHECKS,
    release::CHECKS,
    skills::CHECKS,
    access::CHECKS,
    settings::CHECKS,
];

/// A problem, and where to look.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Finding {
    pub problem: Problem,
    pub file: PathBuf,
    /// From 1.
    pub line: usize,
}

/// A finding, with the part of its advice that depends on the rest of the workspace.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Advised {
    pub finding: Finding,
    /// The finding's file, from the workspace if it lies there.
    pub path: String,
    /// The workspace's steps, for a finding that they mend.
    pub planned: Option<Advice>,
    pub first_step: Option<FirstStep>,
}

/// What has to be done before a finding's usual advice, which would otherwise do harm.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum FirstStep {
    /// In the file that the advice sends text to, which is cut already.
    MakeRoom(&'static str),
    /// OpenClaw's doctor also merges TOOLS.md into AGENTS.md. With the steps by which that does no harm.
    MindMerge(Advice),
    /// The advice brings in a file of unknown size, and this much of the total is left for it.
    MindTotal(Chars),
}

impl Advised {
    pub fn plain(finding: Finding, setup: &Setup) -> Self {
        Self {
            path: setup.short_path(&finding.file),
            finding,
            planned: None,
            first_step: None,
        }
    }
}

impl Assessment {
    /// The plan is made only if a finding is about size.
    pub fn advised_findings(&self) -> impl Iterator<Item = Advised> {
        self.findings().iter().map(move |finding| Advised {
            planned: finding
                .problem
                .is_planned_for()
                .then(|| self.advice().clone())
                .filter(|advice| !advice.is_empty()),
            first_step: self.first_step(&finding.problem),
            ..Advised::plain(finding.clone(), self.setup())
        })
    }

    fn first_step(&self, problem: &Problem) -> Option<FirstStep> {
        let is_over = |name: &&str| self.is_file_over(name);
        let left = self.left_of_total();
        match problem.destination().filter(is_over) {
            Some(file) => Some(FirstStep::MakeRoom(file)),
            None if problem.needs_doctor() => {
                let advice =
                    Advice::with_doctor(self, &PlanOptions::stored(self), &self.fit_command());
                advice
                    .is_doctor_harmful()
                    .then_some(FirstStep::MindMerge(advice))
            }
            None => (problem.brings_a_file() && left < self.limits.file.value)
                .then_some(FirstStep::MindTotal(left)),
        }
    }
}

impl Problem {
    pub fn at(self, file: &Path, line: usize) -> Finding {
        Finding {
            problem: self,
            file: file.to_owned(),
            line,
        }
    }

    /// At the workspace that is absent, or else at the config that names the agent.
    pub fn unloaded(cause: Unloaded, setup: &Setup) -> Finding {
        let path = cause
            .absent_workspace()
            .or(setup.places.config.as_deref())
            .unwrap_or(&setup.workspace)
            .to_owned();
        Self::AgentUnloaded(cause).at(&path, 1)
    }

    /// Where a value was set, or else at `fallback`.
    fn at_source(self, source: &Source, fallback: &Path) -> Finding {
        match source.place() {
            Some(place) => self.at_place(place),
            None => self.at(fallback, 1),
        }
    }

    fn at_place(self, place: &Place) -> Finding {
        self.at(&place.file, place.line)
    }
}

pub(super) fn findings_of(assessment: &Assessment) -> Vec<Finding> {
    let checks = CHECKS.iter().copied().flatten();
    let mut findings = Vec::from_iter(checks.flat_map(|check| check(assessment)));
    findings.retain(|finding| !is_allowed(finding, assessment.setup()));
    findings.sort_by_key(|finding| finding.problem.severity());
    findings
}

pub fn is_allowed(finding: &Finding, setup: &Setup) -> bool {
    allows(setup, finding.problem.id(), &finding.file)
}

/// Whether `clawscope.toml` allows this kind of finding for this file.
pub fn allows(setup: &Setup, id: FindingId, file: &Path) -> bool {
    let allowed = &setup.settings.preferences.allowed_findings;
    let is_mentioned = allowed.iter().any(|allowed| allowed.id == id);
    is_mentioned && allows_named(setup, id, &setup.short_path(file))
}

/// `name` is a path from the workspace, or a key of the config.
fn allows_named(setup: &Setup, id: FindingId, name: &str) -> bool {
    let covers = |pattern: &str| {
        let path = composed(name).into_owned();
        let pattern = composed(pattern.trim().trim_start_matches("./"));
        let as_glob = || {
            globset::Glob::new(&pattern).is_ok_and(|glob| glob.compile_matcher().is_match(&path))
        };
        pattern == path || (pattern.contains(['*', '?', '{']) && as_glob())
    };
    let mut allowed = setup.settings.preferences.allowed_findings.iter();
    allowed.any(|allowed| allowed.id == id && allowed.path.as_deref().is_none_or(covers))
}
