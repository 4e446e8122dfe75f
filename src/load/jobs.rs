//! What the state tells of an agent's use: its cron jobs, and the tools that it calls.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;

use super::inputs::Inputs;
use super::roster::normalise_id;
use super::sessions::recent_calls;
use super::settings::{active_part, models_file_problem};
use crate::analysis::cost::Usage;
use crate::host::{DATABASE, Database, Disk, Files};
use crate::model::{
    Address, Agent, Chat, Job, Session, SessionKey, Setup, StoreCause, StoreProblem, Timing,
};
use crate::text::decode_saved;

const JOBS_FILE: &str = "cron/jobs.json";
/// From this version of the state, the heartbeat is an ordinary job, and the config has no key for it.
const HEARTBEAT_IS_A_JOB: u32 = 30;
const MOST_BYTES: u64 = 16 << 20;

/// How the jobs that OpenClaw sets up for itself are marked.
const BUILT_IN: [&str; 5] = [
    "heartbeat:",
    "heartbeat-task:",
    "skill-collection-review:",
    "memory-core",
    "openclaw-backup",
];

/// Those of every agent, with whatever kept some from being read.
pub struct StoredJobs {
    jobs: Vec<StoredJob>,
    pub problem: Option<StoreProblem>,
}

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
    session_key: Option<String>,
    declaration_key: Option<String>,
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
#[serde(tag = "kind", rename_all = "camelCase")]
enum Payload {
    AgentTurn(Turn),
    SystemEvent,
    /// A command, or the heartbeat, which the config tells of.
    #[serde(other)]
    Other,
}

#[derive(Clone, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Turn {
    model: Option<String>,
    light_context: Option<bool>,
    tools_allow: Option<Vec<String>>,
}

pub fn load_usage(setup: &Setup) -> Usage {
    let mut usage = Usage::default();
    if !setup.is_on_gateway {
        return usage;
    }
    usage.calls = recent_calls(setup);
    let version = Database::ask(&setup.places.state.join(DATABASE), Database::schema_version);
    usage.is_heartbeat_a_job = version.is_ok_and(|version| version >= HEARTBEAT_IS_A_JOB);
    usage
        .problems
        .extend(models_file_problem(&setup.agent.folder));
    if !setup.settings.schedule.runs_jobs {
        return usage;
    }
    let StoredJobs { jobs, problem } = StoredJobs::read(
        &setup.places.state,
        setup.settings.schedule.jobs_file.clone(),
    );
    usage.jobs = jobs
        .into_iter()
        .filter_map(|job| job.if_run_by(setup))
        .collect();
    usage.problems.extend(problem);
    usage
}

/// The agent's jobs that start a turn, as chats.
pub(super) fn job_chats(inputs: &Inputs, main_key: &str) -> Vec<Arc<Chat>> {
    let gateway = inputs.gateway;
    if !gateway.is_on_gateway
        || !inputs.rules.assembler.has_gateway
        || inputs.config().at("cron.enabled").is_false()
    {
        return Vec::new();
    }
    let read = || StoredJobs::read(&gateway.places.state, gateway.jobs_file());
    let jobs = gateway.facts.jobs.get_or_init(read).jobs.iter();
    let own = jobs.filter(|job| job.is_run_by(&gateway.agent));
    own.filter_map(|job| job.as_chat(&gateway.agent.id, main_key))
        .map(Arc::new)
        .collect()
}

impl StoredJobs {
    fn read(state: &Path, file: Option<PathBuf>) -> Self {
        let database = state.join(DATABASE);
        let file = file.unwrap_or_else(|| state.join(JOBS_FILE));
        let (path, read) = match Database::ask(&database, Database::jobs) {
            Ok(Some(rows)) => (database, Ok(rows)),
            Ok(None) => (file.clone(), jobs_in_file(&file)),
            Err(cause) => (database, Err(cause.into())),
        };
        let rows = read.as_deref().unwrap_or_default();
        let jobs = Vec::from_iter(
            rows.iter()
                .filter_map(|json| serde_json::from_str(json).ok()),
        );
        let malformed = rows.len() - jobs.len();
        let cause = read.err().unwrap_or(StoreCause::Malformed(malformed));
        let problem = StoreProblem::of(&path, cause);
        Self { jobs, problem }
    }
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
    fn is_run_by(&self, agent: &Agent) -> bool {
        let named = self.agent_id.as_deref();
        named.map_or(agent.is_default, |id| normalise_id(id) == agent.id)
            && self.enabled != Some(false)
    }

    /// `None` if it starts none.
    fn turn(&self) -> Option<Turn> {
        match &self.payload {
            Payload::AgentTurn(turn) => Some(turn.clone()),
            Payload::SystemEvent => Some(Turn::default()),
            Payload::Other => None,
        }
    }

    fn as_chat(&self, agent: &str, main_key: &str) -> Option<Chat> {
        let mark = self.declaration_key.as_deref().unwrap_or_default();
        let id = self
            .id
            .as_deref()
            .filter(|_| !BUILT_IN.iter().any(|start| mark.starts_with(start)))?;
        let turn = self.turn()?;
        let own = format!("cron:{id}");
        let key = match self.session_target.as_deref() {
            Some("main") => main_key,
            Some("current") => self.session_key.as_deref().unwrap_or(&own),
            target => target
                .and_then(|target| target.strip_prefix("session:"))
                .unwrap_or(&own),
        };
        let address = Address {
            job_name: self.name.clone(),
            ..Address::of(Session::Cron, id)
        };
        Some(Chat {
            job_tools: turn.tools_allow,
            is_light: turn.light_context == Some(true),
            ..Chat::plain(address, SessionKey::parse(key, agent))
        })
    }

    fn if_run_by(self, setup: &Setup) -> Option<Job> {
        let turn = self.turn().filter(|_| self.is_run_by(&setup.agent))?;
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
        Some(Job {
            name: self.name.or(self.id).unwrap_or_default(),
            timing,
            active: active_part(hours),
            is_in_main: is_in_main_chat || matches!(self.payload, Payload::SystemEvent),
            is_light: turn.light_context == Some(true),
            model: turn.model,
            tools: turn.tools_allow,
        })
    }
}
