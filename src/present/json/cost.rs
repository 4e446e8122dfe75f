//! `cost --json`.

use serde_json::{Value, json};

use super::{each, in_english, name_of, release, runtime};
use crate::analysis::cost::{Cost, Part, PartKind, Saving, Scheduled, Trigger};
use crate::engine::Inspection;
use crate::model::Billing;
use crate::present::wording::{Say, cost_caveats};

pub fn cost(inspection: &Inspection, cost: &Cost) -> Value {
    let model = &cost.model;
    let saving = |saving: &Saving| json!({"kind": name_of(&saving.kind), "tokens": saving.tokens, "advice": saving.kind.english()});
    json!({
        "release": release(inspection),
        "runtime": runtime(inspection),
        "session": inspection.session,
        "model": model.shown.value,
        "window": {
            "tokens": cost.window(),
            "source": model.context_window.source.english(),
            "reserve": cost.reserve(),
            "free": cost.free(),
        },
        "parts": each(&cost.parts, part),
        "chars": cost.size().chars,
        "tokens": cost.tokens(),
        "vocabulary": cost.vocabulary,
        "token_factor": cost.token_factor,
        "savings": each(&cost.savings, saving),
        "price": price(cost),
        "subscription": matches!(model.billing, Billing::Subscription { .. }),
        "per_request": {
            "tokens": cost.tokens(),
            "cold": cost.charge.map(|charge| charge.cold),
            "cached": cost.charge.and_then(|charge| charge.cached),
        },
        "scheduled": each(&cost.scheduled, scheduled),
        "problems": in_english(&cost.problems),
        "note": cost_caveats(cost).english(),
    })
}

/// In dollars for a million tokens.
fn price(cost: &Cost) -> Option<Value> {
    let Billing::Priced(price) = &cost.model.billing else {
        return None;
    };
    let rates = price.value.for_request_of(cost.tokens());
    let known = |rate: f64| (rate > 0.0).then_some(rate);
    Some(json!({
        "input": rates.input,
        "cache_read": known(rates.cache_read),
        "cache_write": known(rates.cache_write),
        "source": price.source.english(),
    }))
}

fn part(part: &Part) -> Value {
    let kind = match &part.kind {
        PartKind::OwnText => "openclaw",
        other => name_of(other),
    };
    json!({
        "name": part.kind.english(),
        "kind": kind,
        "chars": part.size.chars,
        "tokens": part.tokens,
        "estimated": part.size.is_estimate,
    })
}

fn scheduled(runs: &Scheduled) -> Value {
    let (kind, name) = match &runs.trigger {
        Trigger::Heartbeat(_) => ("heartbeat", "heartbeat"),
        Trigger::Job { name } => ("cron", name.as_str()),
    };
    json!({
        "kind": kind,
        "name": name,
        "light": runs.is_light,
        "runs_per_day": runs.runs_a_day,
        "tokens": runs.tokens,
        "tokens_per_day": runs.tokens_a_day(),
        "dollars_per_day": runs.dollars_a_day,
        "dollars_per_day_if_cached": runs.dollars_if_cached,
        "cached": runs.is_cached,
    })
}
