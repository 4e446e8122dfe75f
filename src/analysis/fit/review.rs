//! What a user should know of a plan before applying it.

use indexmap::IndexSet;

use super::{Handover, Headroom, Plan, Wishes};
use crate::analysis::audit::tools_that_reach;
use crate::analysis::standing::Shortfall;
use crate::engine::Inspection;

pub struct Review {
    /// The destinations that the session has no way to open.
    pub unreachable: Vec<String>,
    pub handovers: Vec<Handover>,
    /// The files that lose text for a cause that the plan is not about.
    pub still_losing: Vec<String>,
    pub less_headroom_spares_rules: bool,
}

impl Review {
    pub fn of(inspection: &Inspection, wishes: &Wishes, plan: &Plan) -> Self {
        let outcome = &plan.outcome;
        let is_sent = |path: &str| {
            outcome
                .injection
                .file(path)
                .is_some_and(|file| file.reaches_model())
        };
        let mut unreachable =
            IndexSet::<String>::from_iter(plan.moves.iter().map(|moved| moved.to.clone()));
        unreachable.retain(|path| !is_sent(path) && tools_that_reach(inspection, path).is_empty());

        let losing = outcome
            .injection
            .files
            .iter()
            .filter(|file| plan.fits() || !file.is_over());
        let misplaced = inspection
            .snapshot
            .files
            .misplaced
            .iter()
            .map(|file| file.path.clone());
        let spares_rules = || {
            let tight = Plan::of(
                inspection,
                &Wishes {
                    headroom: Headroom(0),
                    ..wishes.clone()
                },
            );
            tight.fits() && tight.guarded_moves().next().is_none()
        };
        Self {
            unreachable: Vec::from_iter(unreachable),
            handovers: outcome.handovers(inspection, &plan.moves),
            still_losing: losing
                .filter_map(Shortfall::of)
                .map(|shortfall| shortfall.file)
                .chain(misplaced)
                .collect(),
            less_headroom_spares_rules: plan.guarded_moves().next().is_some() && spares_rules(),
        }
    }
}
