//! What a user should know of a plan before applying it.

use std::cmp::Reverse;

use indexmap::IndexSet;

use super::sections::{Sections, is_too_long};
use super::{Excess, Plan};
use crate::analysis::audit::can_open;
use crate::analysis::findings::{Problem, is_allowed, secrets};
use crate::analysis::{Assessment, assess};
use crate::engine::bootstrap::InjectedFile;
use crate::engine::{Inspection, inspect};
use crate::model::Session;
use crate::text::Chars;

const MOST_SECTIONS: usize = 12;

pub struct Review {
    pub move_effects: Vec<MoveEffect>,
    /// The files that lose text for a cause that the plan is not about.
    pub still_losing: Vec<String>,
    /// The files with a secret that only their cut keeps from the model.
    pub cut_secrets: IndexSet<String>,
    /// What the user can choose from in the files that are left over, largest first.
    pub choices: Vec<Choice>,
}

/// What a move from one file to another means for each kind of session.
#[derive(Debug, Clone)]
pub struct MoveEffect {
    pub from: String,
    pub to: String,
    pub gaining: Vec<Session>,
    pub losing: Vec<Session>,
    /// Those that lose the text, and have no tool that opens the destination.
    pub shut_out: Vec<Session>,
}

pub struct Choice {
    pub file: String,
    pub title: String,
    pub chars: Chars,
}

impl Review {
    pub fn of(inspection: &Assessment, plan: &Plan) -> Self {
        let after = assess(&plan.outcome.snapshot, &inspection.view);
        let losing = after.verdict().losses.iter();
        let losing = losing.filter(|loss| plan.fits() || !loss.outcome.fate.is_over());
        let mut secrets = secrets(inspection);
        secrets.retain(|finding| !is_allowed(finding, inspection.setup()));
        let cut_secrets = secrets.into_iter().filter_map(|one| match one.problem {
            Problem::SecretInFile { file, sessions, .. } if sessions.is_empty() => Some(file),
            _ => None,
        });
        Self {
            cut_secrets: cut_secrets.collect(),
            move_effects: move_effects(inspection, plan),
            still_losing: losing.map(|loss| loss.file().to_owned()).collect(),
            choices: choices(plan),
        }
    }
}

fn move_effects(inspection: &Inspection, plan: &Plan) -> Vec<MoveEffect> {
    if plan.moves.is_empty() {
        return Vec::new();
    }
    let sessions =
        Session::ALL.map(|session| inspect(&plan.outcome.snapshot, &inspection.view.of(session)));
    let gets = |session: &Inspection, name: &str| {
        let file = session.injection.file(name);
        file.is_some_and(|file| file.is_given())
    };
    let those = |holds: &dyn Fn(&Inspection) -> bool| {
        let holding = sessions.iter().filter(|session| holds(session));
        holding.map(|session| session.session).collect()
    };
    let move_effect = |(from, to): (&str, &str)| {
        let loses = |session: &Inspection| gets(session, from) && !gets(session, to);
        MoveEffect {
            from: from.into(),
            to: to.into(),
            gaining: those(&|session| gets(session, to) && !gets(session, from)),
            losing: those(&loses),
            shut_out: those(&|session| loses(session) && !can_open(session, to)),
        }
    };
    plan.routes().map(move_effect).collect()
}

fn choices(plan: &Plan) -> Vec<Choice> {
    // A file that only lacks room needs a choice too, if no setting gives it more.
    let is_beyond = |excess: &Excess| {
        plan.raise
            .beyond
            .iter()
            .any(|(file, _)| excess.budget.file() == Some(file))
    };
    let excesses = plan.leftovers.iter().map(|leftover| &leftover.excess);
    let excesses = excesses.filter(|excess| excess.over_limit > 0 || is_beyond(excess));
    let budgets = Vec::from_iter(excesses.map(|excess| &excess.budget));
    let is_over = |file: &&InjectedFile| budgets.iter().any(|budget| budget.bears_on(file));
    let files = plan.outcome.injection.given_a_turn();
    let mut choices = Vec::new();
    for file in files.into_iter().filter(is_over) {
        let Some(document) = file.document.as_deref().filter(|_| !is_too_long(file)) else {
            continue;
        };
        for section in Sections::of(document).main_parts(document) {
            choices.push(Choice {
                file: file.relative.clone(),
                title: section.title(document).into(),
                chars: document.chars_in(&section.bytes),
            });
        }
    }
    choices.sort_by_key(|choice| Reverse(choice.chars));
    choices.truncate(MOST_SECTIONS);
    choices
}
