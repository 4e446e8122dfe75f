//! What the inspector says while a plan is open.

use super::{Message, Say, by_variant, list, list_if_any, msg, quoted};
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
            let (chars, routes) = (plan.moved_chars(), list(routes, 3));
            let mut sentences = vec![msg!("planning-would-move", chars, routes)];
            sentences.extend(review.move_effects.iter().map(Say::message));
            sentences
        }
    };
    let files = plan.outcome.injection.files.iter();
    let cut = files.filter(|file| file.is_over());
    sentences.push(match list_if_any(cut.map(|file| &file.relative), 3) {
        Some(files) => msg!("planning-stays-cut", files),
        None => msg!("planning-ends-cut"),
    });
    if let Some(limit) = plan.resumes_promotion(today) {
        sentences.push(msg!("fit-resumes-promotion", limit));
    }
    for file in &review.cut_secrets {
        sentences.push(msg!("fit-sends-secret", file));
    }
    Message::joined(sentences, "\n")
}

fn lifting(today: &Inspection, plan: &Plan, lifted: &Move) -> Vec<Message> {
    let heading = lifted.heading.as_deref().map(quoted);
    let mut sentences = vec![msg!("planning-would-lift", heading, file = lifted.file)];
    for change in FileChange::all_between(today, &inspect(&plan.outcome.snapshot, &today.view)) {
        let line = change.pushed_out.iter().map(|pushed| &pushed.first_line);
        let texts = change.left.iter().chain(line).map(|text| quoted(text));
        sentences.extend(list_if_any(texts, 6).map(|what| msg!("planning-pushes-out", what)));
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
