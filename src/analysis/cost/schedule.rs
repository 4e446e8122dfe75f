//! The requests that are made with no one asking.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use chrono::{DateTime, TimeDelta, Utc};
use croner::Cron;

use super::{Charge, Usage};
use crate::analysis::Tokens;
use crate::engine::{Inspection, inspect};
use crate::model::{Address, CacheRetention, Chat, Session, Timing, View};

const DAY: Duration = Duration::from_hours(24);
/// A cron expression's rate is taken over whole weeks, or until it has run this often.
const LOOK_AHEAD: TimeDelta = TimeDelta::weeks(52);
const MOST_RUNS: usize = 5000;

#[derive(Debug, Clone)]
pub struct Scheduled {
    pub trigger: Trigger,
    pub is_light: bool,
    /// At most. `None` for an expression that cannot be read.
    pub runs_a_day: Option<f64>,
    /// Of one run's first request.
    pub tokens: usize,
    pub dollars_a_day: Option<f64>,
    /// It comes round before the provider drops the prompt.
    pub is_cached: bool,
    /// The lower figure, where some runs may find the prompt cached.
    pub dollars_if_cached: Option<f64>,
}

/// Whether a run finds the prompt cached.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Cached {
    Always,
    Perhaps,
    Never,
}

#[derive(Debug, Clone)]
pub enum Trigger {
    Heartbeat(Duration),
    Job { name: String },
}

impl Scheduled {
    pub(super) fn all(inspection: &Inspection, usage: &Usage) -> Vec<Self> {
        let snapshot = &inspection.snapshot;
        let models = &snapshot.settings().models;
        let mut counted = HashMap::new();
        let mut tokens_of = |session, light, tools: Option<&Vec<String>>| {
            let known = counted.entry((session, light, tools.cloned()));
            *known.or_insert_with(|| tokens_of_run(inspection, session, light, tools))
        };
        let mut all = Vec::new();
        if let Some(heartbeat) = &snapshot.settings().schedule.heartbeat
            && !usage.is_heartbeat_a_job
        {
            let (every, is_light) = (heartbeat.every.value, heartbeat.is_light);
            let runs = Some(heartbeat.active.div_duration_f64(every));
            let tokens = tokens_of(Session::Heartbeat, is_light, None);
            let model = &models.heartbeat;
            let cached = cached(&Timing::Every(every), model.cache, !is_light, snapshot.now);
            let beats = Self::unpriced(Trigger::Heartbeat(every), is_light, runs, tokens);
            all.push(beats.priced(Charge::of(model, tokens), cached));
        }
        for job in &usage.jobs {
            let session = if job.is_in_main {
                Session::Heartbeat
            } else {
                Session::Cron
            };
            let (model, name) = (models.of(session), job.name.clone());
            let runs = runs_a_day(&job.timing, snapshot.now)
                .map(|runs| runs * job.active.div_duration_f64(DAY));
            let tokens = tokens_of(session, job.is_light, job.tools.as_ref());
            let has_usual_model = job.model.iter().all(|own| *own == model.qualified_id());
            let cached = cached(&job.timing, model.cache, job.is_in_main, snapshot.now);
            let charge = Charge::of(model, tokens).filter(|_| has_usual_model);
            let runs = Self::unpriced(Trigger::Job { name }, job.is_light, runs, tokens);
            all.push(runs.priced(charge, cached));
        }
        all
    }

    fn unpriced(trigger: Trigger, is_light: bool, runs_a_day: Option<f64>, tokens: usize) -> Self {
        Self {
            trigger,
            is_light,
            runs_a_day,
            tokens,
            dollars_a_day: None,
            is_cached: false,
            dollars_if_cached: None,
        }
    }

    fn priced(self, charge: Option<Charge>, cached: Cached) -> Self {
        let daily = |each: Option<f64>| Some(each? * self.runs_a_day?);
        let warm = charge.and_then(|charge| charge.cached);
        let surely_warm = warm.filter(|_| cached == Cached::Always);
        Self {
            dollars_a_day: daily(surely_warm.or(charge.map(|charge| charge.cold))),
            dollars_if_cached: daily(warm.filter(|_| cached == Cached::Perhaps)),
            is_cached: surely_warm.is_some(),
            ..self
        }
    }

    pub fn tokens_a_day(&self) -> Option<usize> {
        Some((self.runs_a_day? * self.tokens as f64).round() as usize)
    }
}

/// Of its first request. `tools` are those that a job is held to.
pub(super) fn tokens_of_run(
    usual: &Inspection,
    session: Session,
    light: bool,
    tools: Option<&Vec<String>>,
) -> usize {
    let mut snapshot = usual.snapshot.clone();
    if session == Session::Cron {
        let job = Arc::new(Chat {
            job_tools: tools.cloned(),
            ..Chat::plain(Address::of(session, ""), snapshot.setup.usual_key(session))
        });
        snapshot = snapshot.with(|copy| copy.setup.choose(&job));
    }
    let view = View {
        light,
        ..usual.view.of(session)
    };
    Tokens::of(&inspect(&snapshot, &view)).total
}

/// A run that shares the chat's prompt may find it cached by a message.
fn cached(
    timing: &Timing,
    retention: CacheRetention,
    shares_chat: bool,
    now: DateTime<Utc>,
) -> Cached {
    let gaps: Vec<Duration> = match timing {
        Timing::Every(every) => vec![*every],
        Timing::Calendar(expression) => {
            let runs = runs_ahead(expression, now).unwrap_or_default();
            runs.windows(2)
                .filter_map(|pair| (pair[1] - pair[0]).to_std().ok())
                .collect()
        }
    };
    let is_warm = |gap: &&Duration| **gap < retention.duration();
    match gaps.iter().filter(is_warm).count() {
        0 if !shares_chat => Cached::Never,
        warm if warm > 0 && warm == gaps.len() => Cached::Always,
        _ => Cached::Perhaps,
    }
}

fn runs_ahead(expression: &str, now: DateTime<Utc>) -> Option<Vec<DateTime<Utc>>> {
    let cron: Cron = expression.parse().ok()?;
    let ahead = cron
        .iter_after(now)
        .take_while(|run| *run - now <= LOOK_AHEAD);
    Some(ahead.take(MOST_RUNS + 1).collect())
}

fn runs_a_day(timing: &Timing, now: DateTime<Utc>) -> Option<f64> {
    let runs = match timing {
        Timing::Every(every) => return Some(DAY.div_duration_f64(*every)),
        Timing::Calendar(expression) => runs_ahead(expression, now)?,
    };
    let (count, span) = match runs.get(MOST_RUNS) {
        Some(last) => (MOST_RUNS, *last - runs[0]),
        None => (runs.len(), LOOK_AHEAD),
    };
    Some(count as f64 * DAY.as_secs_f64() / span.as_seconds_f64())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cron_expressions_come_to_runs_a_day() {
        let now = "2026-03-04T10:07:30Z".parse().unwrap();
        let rate = |expression: &str| runs_a_day(&Timing::Calendar(expression.into()), now);
        assert_eq!(rate("0 3 * * *"), Some(1.0));
        assert_eq!(rate("*/5 * * * *"), Some(288.0));
        assert_eq!(rate("0 9 * * 1-5"), Some(5.0 / 7.0));
        assert_eq!(rate("30 * * * * *"), Some(1440.0));
        assert_eq!(rate("0 0 31 2 *"), Some(0.0));
        assert_eq!(rate("at dawn"), None);
    }
}
