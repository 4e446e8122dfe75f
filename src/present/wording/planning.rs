//! What the inspector says while a plan is open.

use super::{Message, Say, by_variant, list, msg, quoted};
use crate::analysis::changes::FileChange;
use crate::analysis::fit::{AfterPlan, Move, Plan, Review};
use crate::engine::{Inspection, inspect};
use crate::text::Count;

/// All that the owner should know before saying yes, a sentence to a line.
pub fn plan_question(today: &Inspection, plan: &Plan, review: &Review) -> Message {
    let mut sentences = match &plan.moves[..] {
        [lifted] if lifted.file == lifted.to => lifting(today, plan, lifted),
        _ => {
            let routes = plan
                .routes()
                .map(|(from, to)| msg!("planning-route", from, to));
            let opening = msg!(
                "planning-would-move",
                chars = plan.moved_chars(),
                routes = list(routes, 3)
            );
            Vec::from_iter(
                [opening]
                    .into_iter()
                    .chain(review.move_effects.iter().map(Say::message)),
            )
        }
    };
    let cut = Vec::from_iter(
        plan.outcome
            .injection
            .files
            .iter()
            .filter(|file| file.is_over()),
    );
    sentences.push(match cut[..] {
        [] => msg!("planning-ends-cut"),
        _ => msg!(
            "planning-stays-cut",
            files = list(cut.iter().map(|file| &file.relative), 3)
        ),
    });
    sentences.extend(
        plan.resumes_promotion(today)
            .map(|limit| msg!("fit-resumes-promotion", limit)),
    );
    sentences.extend(
        review
            .cut_secrets
            .iter()
            .map(|file| msg!("fit-sends-secret", file)),
    );
    Message::joined(sentences, "\n")
}

fn lifting(today: &Inspection, plan: &Plan, lifted: &Move) -> Vec<Message> {
    let heading = lifted.heading.as_deref().map(quoted);
    let mut sentences = vec![msg!("planning-would-lift", heading, file = lifted.file)];
    for change in FileChange::all_between(today, &inspect(&plan.outcome.snapshot, &today.view)) {
        let headings = change.left.iter().map(|title| quoted(title));
        let lines = change
            .pushed_out
            .iter()
            .map(|pushed| quoted(&pushed.first_line));
        let what = Vec::from_iter(headings.chain(lines));
        sentences
            .extend((!what.is_empty()).then(|| msg!("planning-pushes-out", what = list(what, 6))));
    }
    if sentences.len() == 1 {
        sentences.push(msg!("planning-pushes-nothing"));
    }
    sentences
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
