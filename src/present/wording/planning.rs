//! What the inspector says while a plan is open.

use std::path::Path;

use super::English;
use super::fit::{moves_and_size, titles};
use crate::analysis::fit::{Fate, Move, Plan};
use crate::text::Chars;

#[derive(Clone, Copy)]
pub enum PlanText<'a> {
    Countdown(&'a Plan),
    MovesRules(&'a Plan),
    Opened,
    Marked(&'a Move),
    NotMarkable,
    NothingMarked,
    Saved(&'a Path),
}

impl English for PlanText<'_> {
    fn english(&self) -> String {
        match *self {
            Self::Countdown(plan) => countdown(plan),
            Self::MovesRules(plan) => format!(
                "Rules, identity or safety text is marked to move: {}.",
                titles(plan.guarded_moves())
            ),
            Self::Opened => {
                "This is a plan, and changes no file. What is marked would move.".into()
            }
            Self::Marked(moved) => {
                format!("It would go to {}; {}.", moved.to, moved.kind.english())
            }
            Self::NotMarkable => {
                "This session is not sent that file, so it has nothing to gain.".into()
            }
            Self::NothingMarked => "Nothing is marked, so there is no patch to save.".into(),
            Self::Saved(path) => format!(
                "Saved {}. Press y to copy the command that applies it:",
                path.display()
            ),
        }
    }
}

fn countdown(plan: &Plan) -> String {
    let after = if plan.moves.is_empty() {
        "with nothing marked".into()
    } else {
        format!("after {}", moves_and_size(plan))
    };
    match (
        plan.still_over(|excess| excess.over_limit),
        plan.still_over(|excess| excess.over_goal),
    ) {
        (Chars::ZERO, Chars::ZERO) => format!("Plan: everything fits {after}."),
        (Chars::ZERO, short) => format!(
            "Plan: nothing is cut, but {short} short of {}% headroom, {after}.",
            plan.headroom.0
        ),
        (over, _) => format!("Plan: {over} still over, {after}."),
    }
}

impl English for Fate {
    fn english(&self) -> String {
        let words = match self {
            Self::Stays => "stays",
            Self::ComesBack => "returns",
            Self::StillLost => "lost",
            Self::Moves => "moves",
            Self::Splits => "in part",
        };
        words.into()
    }
}
