//! What the state tells of an agent's use: its cron jobs, and the tools that it calls.

use std::path::Path;
use std::time::Duration;

use serde::Deserialize;

use super::roster::normalise_id;
use super::sessions::recent_calls;
use super::settings::models_file_problem;
use crate::analysis::cost::Usage;
use crate::host::{DATABASE, Database, Disk, Files};
use crate::model::{Job, Setup, StoreCause, StoreProblem, Timing, Unread};
use crate::text::decode_saved;

const JOBS_FILE: &str = "cron/jobs.json";
const MOST_BYTES: u64 = 16 << 20;

#[derive(Deserialize)]
struct JobsFile {
    jobs: Vec<serde_json::Value>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct StoredJob {
    id: Option<String>,
    name: Option<String>,
    agent_id: Option<String>,
    enabled: Option<bool>,
    schedule: Schedule,
    payload: Payload,
}

#[derive(Deserialize)]
#[serde(
    tag = "kind",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
enum Schedule {
    Every {
        every_ms: u64,
    },
    Cron {
        expr: String,
    },
    /// Once, or on an event.
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
#[serde(
    tag = "kind",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
enum Payload {
    AgentTurn {
        model: Option<String>,
        light_context: Option<bool>,
    },
    SystemEvent,
    /// A command, or the heartbeat, which the config tells of.
    #[serde(other)]
    Other,
}

pub fn load_usage(setup: &Setup) -> Usage {
    let mut usage = Usage::default();
    if !setup.is_on_gateway {
        return usage;
    }
    usage.calls = recent_calls(setup);
    usage
        .problems
        .extend(models_file_problem(&setup.agent.folder));
    if !setup.settings.schedule.runs_jobs {
        return usage;
    }
    let state = &setup.places.state;
    let [database, file] = [DATABASE, JOBS_FILE].map(|name| state.join(name));
    let (path, read) = match Database::open(&database)
        .and_then(|open| open.map_or(Ok(None), |open| open.jobs()))
    {
        Ok(Some(rows)) => (database, Ok(rows)),
        Ok(None) => (file.clone(), jobs_in_file(&file)),
        Err(cause) => (database, Err(cause.into())),
    };
    let cause = match read {
        Ok(rows) => {
            let jobs: Vec<StoredJob> = rows
                .iter()
                .filter_map(|json| serde_json::from_str(json).ok())
                .collect();
            let malformed = rows.len() - jobs.len();
            usage.jobs = jobs
                .into_iter()
                .filter_map(|job| job.if_run_by(setup))
                .collect();
            (malformed > 0).then_some(StoreCause::Malformed(malformed))
        }
        Err(StoreCause::Unread(Unread::Absent)) => None,
        Err(cause) => Some(cause),
    };
    usage
        .problems
        .extend(cause.map(|cause| StoreProblem { path, cause }));
    usage
}

/// The JSON of each.
fn jobs_in_file(path: &Path) -> Result<Vec<String>, StoreCause> {
    let bytes = Disk.read(path, MOST_BYTES)?;
    let file: JobsFile = serde_json::from_str(&decode_saved(&bytes))?;
    Ok(file.jobs.iter().map(ToString::to_string).collect())
}

impl StoredJob {
    fn if_run_by(self, setup: &Setup) -> Option<Job> {
        let agent = &setup.agent;
        let is_own = self
            .agent_id
            .map_or(agent.is_default, |id| normalise_id(&id) == agent.id);
        if !is_own || self.enabled == Some(false) {
            return None;
        }
        let timing = match self.schedule {
            Schedule::Every { every_ms } => Timing::Every(Duration::from_millis(every_ms.max(1))),
            Schedule::Cron { expr } => Timing::Calendar(expr),
            Schedule::Other => return None,
        };
        let (is_in_main, model, is_light) = match self.payload {
            Payload::AgentTurn {
                model,
                light_context,
            } => (false, model, light_context == Some(true)),
            Payload::SystemEvent => (true, None, false),
            Payload::Other => return None,
        };
        Some(Job {
            name: self.name.or(self.id).unwrap_or_default(),
            timing,
            is_in_main,
            is_light,
            model,
        })
    }
}
