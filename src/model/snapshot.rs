//! Everything that one load read.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use chrono::{DateTime, FixedOffset, Utc};

use super::approvals::ApprovalStore;
use super::recording::Recordings;
use super::release::Release;
use super::{
    AgentSet, Caveat, JournalState, LastTurn, Session, Settings, Setup, SourceFile, Sourced,
    StoredSession, WorkspaceFiles,
};
use crate::model::Unseen;
use crate::text::{Chars, Document};

/// A workspace and its setup at one moment.
#[derive(Debug, Clone)]
pub struct Snapshot {
    pub setup: Setup,
    pub files: WorkspaceFiles,
    pub state: State,
    /// `None` for one of many agents that are loaded together, which are not audited.
    pub other_agents: Option<OtherAgents>,
    /// The sizes of each agent's files, where no limit can be raised for this agent alone.
    pub sharing_limits: Arc<[Vec<Chars>]>,
    pub caveats: Vec<Caveat>,
    pub now: DateTime<Utc>,
    /// The git revision or the time that the workspace was read at, as it was given.
    pub revision: Option<String>,
}

/// The other agents of the config.
#[derive(Debug, Clone)]
pub struct OtherAgents {
    /// One for each agent that may spawn as another.
    pub permits: Vec<SpawnPermit>,
    /// From the config alone, less those whose settings are refused.
    pub setups: Vec<Setup>,
    pub workspaces: BTreeSet<PathBuf>,
}

#[derive(Debug, Clone)]
pub struct SpawnPermit {
    pub agent: String,
    pub targets: Sourced<AgentSet>,
}

/// What OpenClaw and clawscope have stored about the agent, apart from its config.
#[derive(Debug, Clone)]
pub struct State {
    pub first_run: FirstRunState,
    pub approvals: ApprovalStore,
    /// The same store, as [`Setup::as_next_release`] reads it.
    pub next_approvals: Option<ApprovalStore>,
    /// The root files in each sandbox folder that a session would read instead.
    pub sandbox_copies: BTreeMap<PathBuf, Vec<SourceFile>>,
    pub recordings: Recordings,
    /// The memory files that OpenClaw has a record of, by their paths from the workspace.
    pub memory_records: BTreeMap<String, MemoryRecord>,
    /// The hash in each of those records.
    pub recorded_hashes: BTreeMap<String, String>,
    pub journal: JournalState,
    /// What is added to a heartbeat's message, with the database that holds it.
    pub checklist: Option<(PathBuf, Arc<Document>)>,
    /// The agent's sessions, on a release where they keep the files of their first turn.
    pub running: Vec<StoredSession>,
    /// When each bootstrap file was last saved, by its path from the workspace.
    pub saved_at: BTreeMap<String, DateTime<Utc>>,
    /// When the config or OpenClaw's package last changed.
    pub set_up_at: Option<DateTime<Utc>>,
    pub unread: Vec<Unseen>,
    /// Of the main session, or of the one that was asked for.
    pub last_turn: Option<LastTurn>,
}

/// How a memory file stands against OpenClaw's record of the agent's last write to it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum MemoryRecord {
    /// The file is as the agent left it. A change by anything else puts it at risk.
    Matches,
    /// Something else has changed it since, so the agent's next edit makes it untrusted.
    Differs,
    Untrusted,
}

/// How far a workspace's first-run setup has come, which decides what happens to BOOTSTRAP.md.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FirstRunState {
    Pending,
    /// The next turn completes it, and deletes any BOOTSTRAP.md.
    EndsNextTurn,
    Complete,
}

impl Snapshot {
    /// A copy, after a change to it. The two share the files' text.
    pub fn with(&self, change: impl FnOnce(&mut Self)) -> Arc<Self> {
        let mut copy = self.clone();
        change(&mut copy);
        Arc::new(copy)
    }

    pub fn as_next_release(&self) -> Option<Self> {
        let setup = Setup::clone(self.setup.as_next_release.as_ref()?);
        let state = State {
            approvals: self.state.next_approvals.clone()?,
            ..self.state.clone()
        };
        Some(Self {
            setup,
            state,
            ..self.clone()
        })
    }

    pub fn last_turn_of(&self, session: Session) -> Option<&LastTurn> {
        self.state
            .last_turn
            .as_ref()
            .filter(|turn| turn.session == session.with_own_key())
    }

    pub fn workspace(&self) -> &Path {
        &self.setup.workspace
    }

    pub fn release(&self) -> &Release {
        &self.setup.release
    }

    pub fn settings(&self) -> &Settings {
        &self.setup.settings
    }

    pub fn local_time(&self) -> DateTime<FixedOffset> {
        self.settings().time_zone.value.local(self.now)
    }
}
