//! The findings of `check`, gathered over one agent or all of them.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};

use super::findings::{Advised, Finding, Problem, allows, is_allowed, matched_patterns};
use super::{Assessment, Subject};
use crate::model::{Caveat, FindingId, Setup, Severity, Snapshot};

/// Agents share a config, and may share a workspace, so what they have in common is kept once.
pub struct Checkup<'a> {
    /// The kinds of finding that were asked for. None means all.
    pub only: &'a [FindingId],
    mildest_failure: Severity,
    /// Each with the first agent that has it, which is the one that its advice names.
    findings: IndexMap<Advised, Arc<Snapshot>>,
    /// The patterns for extra files that match in some workspace. One that is meant for another agent is no mistake.
    matched: HashSet<String>,
    pub caveats: IndexSet<Caveat>,
    pub agents: usize,
}

impl<'a> Checkup<'a> {
    pub fn new(only: &'a [FindingId], is_strict: bool) -> Self {
        Self {
            only,
            mildest_failure: if is_strict {
                Severity::Warning
            } else {
                Severity::Error
            },
            findings: IndexMap::new(),
            matched: HashSet::new(),
            caveats: IndexSet::new(),
            agents: 0,
        }
    }

    pub fn add_agent(&mut self, agent: &Assessment) {
        self.keep(agent.advised_findings(), &agent.snapshot);
        self.caveats.extend(agent.caveats_for(Subject::Findings));
        self.matched
            .extend(matched_patterns(&agent.snapshot).map(str::to_owned));
        self.agents += 1;
    }

    /// A finding that no one agent's assessment shows, unless the `clawscope.toml` of `agent` allows it.
    pub fn add(&mut self, finding: Finding, agent: &Arc<Snapshot>) {
        if !is_allowed(&finding, &agent.setup) {
            self.keep([Advised::plain(finding, &agent.setup)], agent);
        }
    }

    fn keep(&mut self, findings: impl IntoIterator<Item = Advised>, agent: &Arc<Snapshot>) {
        for one in findings {
            self.findings.entry(one).or_insert_with(|| agent.clone());
        }
    }

    /// What fails under the newest release, in the files that pass where no release is known.
    pub fn add_newest(&mut self, newest: &Assessment) {
        let failing: HashSet<&PathBuf> = self.failures().map(|one| &one.finding.file).collect();
        let is_new = |Advised { finding, .. }: &Advised| {
            self.fails(finding)
                && !failing.contains(&finding.file)
                && !allows(newest.setup(), FindingId::ReleaseUnknown, &finding.file)
        };
        let new = Vec::from_iter(newest.advised_findings().filter(is_new));
        if !new.is_empty() {
            self.caveats
                .insert(Caveat::FailsUnder(newest.snapshot.release().name.clone()));
        }
        self.keep(new, &newest.snapshot);
    }

    pub fn findings(&self) -> impl Iterator<Item = (&Advised, &Setup)> {
        let all = self.findings.iter().map(|(one, agent)| (one, &agent.setup));
        all.filter(|(one, _)| self.is_shown(&one.finding))
    }

    pub fn passes(&self) -> bool {
        self.failures().next().is_none()
    }

    fn failures(&self) -> impl Iterator<Item = &Advised> {
        self.findings.keys().filter(|one| self.fails(&one.finding))
    }

    fn fails(&self, finding: &Finding) -> bool {
        self.is_shown(finding) && finding.problem.severity() <= self.mildest_failure
    }

    fn is_shown(&self, Finding { problem, .. }: &Finding) -> bool {
        if matches!(problem, Problem::ExtraMatchesNothing { pattern } if self.matched.contains(pattern))
        {
            return false;
        }
        // What could not be read may hide a finding of any kind.
        let may_hide_others =
            matches!(problem, Problem::InputUnread(_) | Problem::AgentUnloaded(_));
        self.only.is_empty() || self.only.contains(&problem.id()) || may_hide_others
    }
}
