//! When the agent runs with no one asking.

use super::duration::duration;
use crate::load::roster::normalise_id;
use std::time::Duration;

use crate::load::inputs::Inputs;
use crate::model::{Billing, Heartbeat, Model, ScheduleSettings, Sourced};

const DAY: Duration = Duration::from_hours(24);

pub fn schedule_settings(inputs: &Inputs, model: &Model) -> ScheduleSettings {
    let runs_jobs = !inputs.config().at("cron.enabled").is_false();
    // Where a heartbeat is stored as a job, it stops with the others.
    let is_stopped = !runs_jobs && inputs.rules.occasional.stores_checklist;
    ScheduleSettings {
        heartbeat: heartbeat(inputs, model).filter(|_| !is_stopped),
        runs_jobs,
        jobs_file: inputs.gateway.jobs_file(),
    }
}

fn heartbeat(inputs: &Inputs, model: &Model) -> Option<Heartbeat> {
    let config = inputs.config();
    let is_job = inputs.rules.occasional.stores_checklist;
    let setting = |name: &str| config.agent_or_default(&format!("heartbeat.{name}"));
    let by_default = config.at("agents.defaults.heartbeat");
    // Once any agent has a block of its own, only those that have one beat.
    let beats = if inputs.gateway.facts.first_heartbeat.is_some() {
        config.agent().at("heartbeat").is_set()
    } else if let Some(chosen) = by_default.at("agentId").text() {
        normalise_id(chosen) == inputs.gateway.agent.id
    } else {
        inputs.gateway.agent.is_default || (is_job && by_default.is_set())
    };
    let is_slowed = matches!(model.billing, Billing::Subscription { .. })
        && ["anthropic", "claude-cli"].contains(&model.provider.as_str());
    let every = setting("every");
    let every = match every.text() {
        Some(text) => every.sourced(duration(text)?),
        None => Sourced::by_default(Duration::from_mins(if is_slowed { 60 } else { 30 })),
    };
    (beats && !every.value.is_zero()).then(|| Heartbeat {
        every,
        active: active_part(
            ["activeHours.start", "activeHours.end"].map(|name| setting(name).text()),
        ),
        is_light: setting("lightContext").is_true(),
    })
}

/// From the start and the end of `activeHours`. Without both it is the whole day.
pub fn active_part(hours: [Option<&str>; 2]) -> Duration {
    let since_midnight = |time: Option<&str>| {
        let (hour, minute) = time?.split_once(':')?;
        let [hour, minute] = [hour.parse::<u8>().ok()?, minute.parse().ok()?].map(u64::from);
        Some(Duration::from_mins(hour * 60 + minute))
    };
    match hours.map(since_midnight) {
        [Some(start), Some(end)] if start <= end => (end - start).min(DAY),
        [Some(start), Some(end)] => DAY.checked_sub(start - end).unwrap_or(DAY),
        _ => DAY,
    }
}
