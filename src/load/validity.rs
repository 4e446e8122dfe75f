//! What the faults in a config come to: certain on a release whose keys are known, else a caveat.

use super::config::{Key, KeyState};
use super::inputs::Inputs;
use crate::model::{Caveat, ConfigProblem, Evidence, Place, Release, Source};

/// Keys below `tools` that may not stand together.
const EXCLUSIVE_KEYS: [[&str; 2]; 4] = [
    ["allow", "alsoAllow"],
    ["subagents.tools.allow", "subagents.tools.alsoAllow"],
    ["exec.mode", "exec.security"],
    ["exec.mode", "exec.ask"],
];

#[derive(Default)]
pub struct Validity {
    pub problems: Vec<(Place, ConfigProblem)>,
    pub caveats: Vec<Caveat>,
    pub unclear_access: Option<Source>,
}

impl Validity {
    pub fn of(inputs: &Inputs, release: &Release) -> Self {
        let mut validity = Self::default();
        if !inputs.rules.assembler.has_gateway {
            return validity;
        }
        let facts = &inputs.gateway.facts;
        let mut rewritten = Vec::new();
        let mut unchecked = Vec::new();
        if let Some(fault) = &facts.roster_fault {
            match &fault.place {
                Some(place) if !fault.mends_itself => validity
                    .problems
                    .push((place.clone(), fault.problem.clone())),
                _ => rewritten.push(fault.problem.clone()),
            }
        }
        for fault in facts.key_faults() {
            match &fault.state {
                // The roster's own fault says this better.
                KeyState::Refused(_)
                    if fault.key == "agents.entries" && facts.roster_fault.is_some() =>
                {
                    continue;
                }
                // What a retired key of access is rewritten to is not known, so that one is
                // refused.
                KeyState::Refused(problem @ ConfigProblem::RetiredKey(_))
                    if !fault.decides_access() || !inputs.rules.setup.refuses_retired_keys =>
                {
                    rewritten.push(problem.clone());
                    continue;
                }
                KeyState::Refused(problem) if is_certain(problem, inputs, release) => validity
                    .problems
                    .push((fault.place.clone(), problem.clone())),
                KeyState::Refused(problem) => unchecked.push(problem.clone()),
                KeyState::Unresolved => {
                    validity.caveats.push(Caveat::VariableUnset(fault.source()))
                }
            }
            if fault.decides_access() {
                validity.unclear_access.get_or_insert(fault.source());
            }
        }
        validity.problems.extend(exclusive_keys(inputs));
        if !rewritten.is_empty() {
            validity.caveats.push(Caveat::ConfigRewritten {
                problems: rewritten,
                release: release.name.clone(),
            });
        }
        if !unchecked.is_empty() && !inputs.rules.is_past_table {
            validity.caveats.push(Caveat::ConfigUnchecked {
                problems: unchecked,
                release: release.name.clone(),
            });
        }
        validity
    }
}

fn is_certain(problem: &ConfigProblem, inputs: &Inputs, release: &Release) -> bool {
    // A stamp lags after an upgrade, so a key of a later release may only show that there was one.
    let may_be_upgraded = release.evidence == Evidence::Stamp
        && matches!(problem, ConfigProblem::UnknownKey { since: Some(_), .. });
    release.evidence.is_known() && !inputs.rules.borrows_setup && !may_be_upgraded
}

fn exclusive_keys(inputs: &Inputs) -> Vec<(Place, ConfigProblem)> {
    let config = inputs.config();
    let is_given = |key: &Key| key.text().is_some() || !key.texts().is_empty();
    let mut problems = Vec::new();
    for tools in [config.at("tools"), config.agent().at("tools")] {
        for pair in EXCLUSIVE_KEYS {
            let [one, other] = pair.map(|path| tools.at(path));
            if is_given(&one)
                && is_given(&other)
                && let Some(place) = other.place()
            {
                let [key, other] = [one, other].map(|key| key.path().to_owned());
                problems.push((place.clone(), ConfigProblem::Both { key, other }));
            }
        }
    }
    problems
}
