//! `fit --format json`.

use serde_json::{Value, json};

use super::{each, edits, in_english, name_of};
use crate::analysis::fit::{Leftover, Move, MoveEffect, Raise};
use crate::engine::Inspection;
use crate::engine::bootstrap::{InjectedFile, Survival};
use crate::present::text::fit::{FitAnswer, Sequel};
use crate::present::wording::Say;

/// `instead` makes the files fit with no move.
pub fn plan(inspection: &Inspection, answer: &FitAnswer, instead: &Raise) -> Value {
    let FitAnswer { plan, review, .. } = answer;
    let request = match &answer.sequel {
        Sequel::Request(request) => Some(request.english()),
        _ => None,
    };
    let effects = review.move_effects.iter();
    let unreachable = effects.filter(|effect| effect.shut_out.contains(&inspection.session));
    json!({
        "fits": plan.fits(),
        "headroom": plan.headroom.0,
        "moves": each(&plan.moves, one_move),
        "files": each(plan.sizes(inspection), file),
        "total": {
            "before": inspection.injection.spent,
            "after": plan.outcome.injection.spent,
            "limit": inspection.limits.total.value,
        },
        "left_over": each(&plan.leftovers, leftover),
        "unreachable": each(unreachable, |effect| json!(effect.to)),
        "applied": !matches!(answer.sequel, Sequel::Nothing),
        "request": request,
        "sessions": each(&review.move_effects, effect),
        "offers": each(answer.offered.iter().flat_map(|offered| offered.plan.offers()), one_move),
        "steps": in_english(answer.advice.iter()),
        "then_raise": raise(&plan.raise),
        "or_raise": raise(instead),
        "cut_secrets": Value::from_iter(review.cut_secrets.iter().cloned()),
    })
}

fn one_move(moved: &Move) -> Value {
    json!({
        "file": moved.file,
        "heading": moved.heading,
        "headings": moved.headings,
        "whole_section": moved.is_section,
        "first_line": moved.lines.first_line,
        "last_line": moved.lines.last_line,
        "chars": moved.chars,
        "to": moved.to,
        "kind": name_of(&moved.kind),
        "why": moved.kind.english(),
        "reaches_model_now": moved.survival != Survival::Lost,
    })
}

fn file((before, after): (Option<&InjectedFile>, &InjectedFile)) -> Value {
    json!({
        "name": after.relative,
        "before": before.map_or(0, |file| file.raw_chars.0),
        "after": after.raw_chars,
        "limit": after.ceiling,
    })
}

fn leftover(leftover: &Leftover) -> Value {
    json!({
        "file": leftover.excess.budget.file(),
        "over_limit": leftover.excess.over_limit,
        "over_headroom": leftover.excess.over_goal,
        "message": leftover.english(),
    })
}

fn effect(effect: &MoveEffect) -> Value {
    json!({
        "from": effect.from,
        "to": effect.to,
        "gain": effect.gaining,
        "lose": effect.losing,
        "cannot_open": effect.shut_out,
    })
}

fn raise(raise: &Raise) -> Value {
    let settings = raise
        .changes
        .iter()
        .map(|limit| (limit.kind.config_key(), limit.value.0));
    let changes = raise.changes.iter().map(|limit| &limit.change);
    json!({
        "settings": Value::from_iter(settings),
        "commands": Value::from_iter(changes.clone().filter_map(|change| change.command())),
        "edits": edits(changes),
        "adds_chars": raise.adds,
        "not_lifted": each(&raise.beyond, |(file, _)| json!(file)),
    })
}
