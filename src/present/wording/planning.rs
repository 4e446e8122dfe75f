//! What the inspector says while a plan is open.

use super::{Message, by_variant, list, msg};
use crate::analysis::fit::{AfterPlan, Plan};
use crate::text::Count;

pub fn plan_would_move(plan: &Plan) -> Message {
    let routes = plan
        .routes()
        .map(|(from, to)| msg!("planning-route", from, to));
    msg!(
        "planning-would-move",
        chars = plan.moved_chars(),
        routes = list(routes, 3)
    )
}

pub fn plan_countdown(plan: &Plan) -> Message {
    let after = if plan.moves.is_empty() {
        msg!("planning-with-nothing")
    } else {
        msg!("planning-with-moved", chars = plan.moved_chars())
    };
    let headroom = usize::from(plan.headroom.0);
    match (
        plan.still_over(|excess| excess.over_limit),
        plan.still_over(|excess| excess.over_goal),
    ) {
        (0, 0) => msg!("planning-fits", after),
        (0, short) => msg!("planning-short", short = Count(short), headroom),
        (over, _) => msg!("planning-over", over = Count(over), after),
    }
}

by_variant!("planning-after", AfterPlan);
