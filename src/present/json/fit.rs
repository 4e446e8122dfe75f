//! `fit --format json`.

use serde::Serialize;

use super::{DoubtsJson, EditJson, document};
use crate::analysis::doubts::doubts_on_sizes;
use crate::analysis::fit::{Kind, Leftover, Move, MoveEffect, Plan, Review};
use crate::engine::Inspection;
use crate::engine::bootstrap::{InjectedFile, Survival};
use crate::model::Session;
use crate::present::wording::{Request, Say};
use crate::text::Chars;

#[derive(Serialize)]
struct PlanJson<'a> {
    fits: bool,
    headroom: u8,
    moves: Vec<MoveJson<'a>>,
    files: Vec<FileJson<'a>>,
    total: SizesJson,
    left_over: Vec<LeftoverJson<'a>>,
    unreachable: Vec<&'a str>,
    applied: bool,
    request: Option<String>,
    sessions: Vec<MoveEffectJson<'a>>,
    or_raise: RaiseJson<'a>,
    #[serde(flatten)]
    doubts: DoubtsJson,
}

#[derive(Serialize)]
struct MoveJson<'a> {
    file: &'a str,
    heading: Option<&'a str>,
    whole_section: bool,
    first_line: usize,
    last_line: usize,
    chars: Chars,
    to: &'a str,
    kind: &'static str,
    why: String,
    reaches_model_now: bool,
}

#[derive(Serialize)]
struct FileJson<'a> {
    name: &'a str,
    #[serde(flatten)]
    sizes: SizesJson,
}

#[derive(Serialize)]
struct SizesJson {
    before: Chars,
    after: Chars,
    limit: Chars,
}

#[derive(Serialize)]
struct LeftoverJson<'a> {
    file: Option<&'a str>,
    over_limit: usize,
    over_headroom: usize,
    message: String,
}

#[derive(Serialize)]
struct MoveEffectJson<'a> {
    from: &'a str,
    to: &'a str,
    gain: &'a [Session],
    lose: &'a [Session],
    cannot_open: &'a [Session],
}

#[derive(Serialize)]
struct RaiseJson<'a> {
    settings: serde_json::Map<String, serde_json::Value>,
    commands: Vec<&'a str>,
    edits: Vec<EditJson>,
    adds_chars: Chars,
    not_lifted: Vec<&'a str>,
}

pub fn plan(
    inspection: &Inspection,
    plan: &Plan,
    review: &Review,
    applied: bool,
    request: Option<&Request>,
) -> String {
    let raise = &plan.raise;
    let settings = raise
        .changes
        .iter()
        .map(|change| (change.kind.config_key().into(), change.value.0.into()));
    document(PlanJson {
        fits: plan.fits(),
        headroom: plan.headroom.0,
        moves: plan.moves.iter().map(move_json).collect(),
        files: plan.sizes(inspection).into_iter().map(file_json).collect(),
        total: SizesJson {
            before: inspection.injection.spent,
            after: plan.outcome.injection.spent,
            limit: inspection.limits.total.value,
        },
        left_over: plan.leftovers.iter().map(leftover_json).collect(),
        unreachable: review
            .move_effects
            .iter()
            .filter(|move_effect| move_effect.shut_out.contains(&inspection.session))
            .map(|move_effect| move_effect.to.as_str())
            .collect(),
        applied,
        request: request.map(Say::english),
        sessions: review.move_effects.iter().map(move_effect_json).collect(),
        or_raise: RaiseJson {
            settings: settings.collect(),
            commands: raise
                .changes
                .iter()
                .filter_map(|limit| limit.change.command())
                .collect(),
            edits: raise
                .changes
                .iter()
                .filter_map(|limit| EditJson::of(&limit.change))
                .collect(),
            adds_chars: raise.adds,
            not_lifted: raise.beyond.iter().map(|(file, _)| file.as_str()).collect(),
        },
        doubts: DoubtsJson::of(&doubts_on_sizes(inspection)),
    })
}

fn move_json(moved: &Move) -> MoveJson<'_> {
    MoveJson {
        file: &moved.file,
        heading: moved.heading.as_deref(),
        whole_section: moved.is_section,
        first_line: moved.lines.first_line,
        last_line: moved.lines.last_line,
        chars: moved.chars,
        to: &moved.to,
        kind: match moved.kind {
            Kind::Repeated { .. } => "repeated",
            Kind::Dated { .. } => "dated",
            Kind::Asked => "other",
        },
        why: moved.kind.english(),
        reaches_model_now: moved.survival != Survival::Lost,
    }
}

fn file_json<'a>((before, after): (Option<&InjectedFile>, &'a InjectedFile)) -> FileJson<'a> {
    FileJson {
        name: &after.relative,
        sizes: SizesJson {
            before: before.map_or(Chars::ZERO, |file| file.raw_chars),
            after: after.raw_chars,
            limit: after.ceiling,
        },
    }
}

fn leftover_json(leftover: &Leftover) -> LeftoverJson<'_> {
    LeftoverJson {
        file: leftover.excess.budget.file(),
        over_limit: leftover.excess.over_limit,
        over_headroom: leftover.excess.over_goal,
        message: leftover.english(),
    }
}

fn move_effect_json(move_effect: &MoveEffect) -> MoveEffectJson<'_> {
    MoveEffectJson {
        from: &move_effect.from,
        to: &move_effect.to,
        gain: &move_effect.gaining,
        lose: &move_effect.losing,
        cannot_open: &move_effect.shut_out,
    }
}
