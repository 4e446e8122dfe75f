//! Findings: what an author should know about a workspace, each with a place and the facts of its
//! cause.

mod access;
mod budget;
mod content;
mod loading;
mod problem;
mod release;
mod sessions;
mod skills;
mod window;

use std::path::{Path, PathBuf};

use crate::engine::Inspection;
use crate::model::{FindingId, Place, Setup};
use crate::text::composed;

pub use loading::{matched_extras, memory_at_risk};
pub use problem::{
    GroupRemedy, Merge, MergeLoss, Problem, Remedy, SkillObstacle, Upgrade, UpgradeEffect,
};

type Check = fn(&Inspection) -> Vec<Finding>;

/// Findings of one severity are listed in this order.
const CHECKS: &[&[Check]] = &[
    &[memory_at_risk],
    budget::CHECKS,
    loading::CHECKS,
    content::CHECKS,
    release::CHECKS,
    skills::CHECKS,
    access::CHECKS,
];

#[derive(Debug, Clone)]
pub struct Finding {
    pub problem: Problem,
    pub file: PathBuf,
    /// From 1.
    pub line: usize,
}

impl Problem {
    pub fn at(self, file: &Path, line: usize) -> Finding {
        Finding {
            problem: self,
            file: file.to_owned(),
            line,
        }
    }

    fn at_place(self, place: &Place) -> Finding {
        self.at(&place.file, place.line)
    }
}

/// Errors first, less those that `clawscope.toml` allows.
pub fn findings_of(inspection: &Inspection) -> Vec<Finding> {
    let mut findings: Vec<Finding> = CHECKS
        .iter()
        .copied()
        .flatten()
        .flat_map(|check| check(inspection))
        .collect();
    findings.retain(|finding| !is_allowed(finding, inspection.setup()));
    findings.sort_by_key(|finding| finding.problem.severity());
    findings
}

pub fn is_allowed(finding: &Finding, setup: &Setup) -> bool {
    allows(setup, finding.problem.id(), &finding.file)
}

/// Whether `clawscope.toml` allows this kind of finding for this file.
pub fn allows(setup: &Setup, id: FindingId, file: &Path) -> bool {
    let covers = |pattern: &str| {
        let path = composed(&setup.short_path(file)).into_owned();
        let pattern = composed(pattern.trim().trim_start_matches("./"));
        let as_glob = || {
            globset::Glob::new(&pattern).is_ok_and(|glob| glob.compile_matcher().is_match(&path))
        };
        pattern == path || (pattern.contains(['*', '?', '{']) && as_glob())
    };
    let mut allowed = setup.settings.preferences.allowed_findings.iter();
    allowed.any(|allowed| allowed.id == id && allowed.path.as_deref().is_none_or(covers))
}
