//! What the state tells of an agent's use: its cron jobs, and the tools that it calls.

use std::path::Path;
use std::time::Duration;

use serde::Deserialize;

use super::roster::normalise_id;
use super::sessions::recent_calls;
use super::settings::{active_part, models_file_problem};
use crate::analysis::cost::Usage;
use crate::host::{DATABASE, Database, Disk, Files};
use crate::model::{Job, Session, Setup, StoreCause, StoreProblem, Timing, Unread};
use crate::text::decode_saved;

const JOBS_FILE: &str = "cron/jobs.json";
/// From this version of the state, the heartbeat is an ordinary job, and the config has no key for it.
const HEARTBEAT_IS_A_JOB: u32 = 30;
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
    session_target: Option<String>,
    #[serde(default)]
    active_hours: serde_json::Value,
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
        tools_allow: Option<Vec<String>>,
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
    let database = Database::open(&setup.places.state.join(DATABASE))
        .ok()
        .flatten();
    let version = database.and_then(|database| database.schema_version().ok());
    usage.is_heartbeat_a_job = version >= Some(HEARTBEAT_IS_A_JOB);
    usage
        .problems
        .extend(models_file_problem(&setup.agent.folder));
    if !setup.settings.schedule.runs_jobs {
        return usage;
    }
    let (jobs, problem) = stored_jobs(setup);
    usage.jobs = jobs
        .into_iter()
        .filter_map(|job| job.if_run_by(setup))
        .collect();
    usage.problems.extend(problem);
    usage
}

/// A job's `toolsAllow`, with whatever kept the jobs from being read.
pub(super) fn job_tools(setup: &Setup, id: &str) -> (Option<Vec<String>>, Option<StoreProblem>) {
    let (jobs, problem) = stored_jobs(setup);
    let job = jobs.into_iter().find(|job| {
        job.id
            .as_ref()
            .is_some_and(|own| own.eq_ignore_ascii_case(id))
    });
    match job.map(|job| job.payload) {
        Some(Payload::AgentTurn { tools_allow, .. }) => (tools_allow, None),
        Some(_) => (None, None),
        None => (None, problem),
    }
}

fn stored_jobs(setup: &Setup) -> (Vec<StoredJob>, Option<StoreProblem>) {
    let state = &setup.places.state;
    let database = state.join(DATABASE);
    let file = setup
        .settings
        .schedule
        .jobs_file
        .clone()
        .unwrap_or_else(|| state.join(JOBS_FILE));
    let (path, read) = match Database::open(&database)
        .and_then(|open| open.map_or(Ok(None), |open| open.jobs()))
    {
        Ok(Some(rows)) => (database, Ok(rows)),
        Ok(None) => (file.clone(), jobs_in_file(&file)),
        Err(cause) => (database, Err(cause.into())),
    };
    let (jobs, cause) = match read {
        Ok(rows) => {
            let jobs: Vec<StoredJob> = rows
                .iter()
                .filter_map(|json| serde_json::from_str(json).ok())
                .collect();
            let malformed = rows.len() - jobs.len();
            (
                jobs,
                (malformed > 0).then_some(StoreCause::Malformed(malformed)),
            )
        }
        Err(StoreCause::Unread(Unread::Absent)) => (Vec::new(), None),
        Err(cause) => (Vec::new(), Some(cause)),
    };
    (jobs, cause.map(|cause| StoreProblem { path, cause }))
}

/// The JSON of each.
fn jobs_in_file(path: &Path) -> Result<Vec<String>, StoreCause> {
    let bytes = Disk.read(path, MOST_BYTES)?;
    let file: JobsFile =
        json5::from_str(&decode_saved(&bytes)).map_err(|error| StoreCause::NotJson {
            line: error.position().map_or(1, |at| at.line + 1),
        })?;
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
        let main_chat = format!("session:{}", setup.usual_key(Session::Main));
        let is_in_main_chat = self
            .session_target
            .is_some_and(|target| target == "main" || target == main_chat);
        let hours = ["start", "end"].map(|name| self.active_hours[name].as_str());
        let (is_in_main, model, is_light, tools) = match self.payload {
            Payload::AgentTurn {
                model,
                light_context,
                tools_allow,
            } => (
                is_in_main_chat,
                model,
                light_context == Some(true),
                tools_allow,
            ),
            Payload::SystemEvent => (true, None, false, None),
            Payload::Other => return None,
        };
        Some(Job {
            name: self.name.or(self.id).unwrap_or_default(),
            timing,
            active: active_part(hours),
            is_in_main,
            is_light,
            model,
            tools,
        })
    }
}
