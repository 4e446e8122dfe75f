//! Everything that one load read.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use chrono::{DateTime, FixedOffset, Utc};

use super::clock::Zone;
use super::skills::Root;
use super::{Gates, Install, Limits, MisplacedFile, Model, Release, RosterFault, Settings, Setup, SourceFile, Sourced};
use crate::engine::access::{ApprovalStore, SessionKey};
use crate::engine::skills::Skill;
use crate::model::view::Session;
use crate::record::Recordings;
use crate::rules::{BOOTSTRAP, Era, Rules};

/// A workspace and its setup at one moment. Make one with [`load`](crate::load), and look at it with
/// [`inspect`](crate::inspect).
#[derive(Clone)]
pub struct Snapshot {
    pub(crate) release: Release,
    pub(crate) rules: Rules,
    pub(crate) install: Option<Install>,
    pub(crate) setup: Setup,
    pub(crate) settings: Settings,
    pub(crate) roster_fault: Option<RosterFault>,
    /// The workspace's path as the model is told it.
    pub(crate) prompt_root: PathBuf,
    pub(crate) agent_name: Sourced<String>,
    pub(crate) limits: Limits,
    /// The limits without `clawscope.toml`.
    pub(crate) configured_limits: Limits,
    pub(crate) model: Model,
    pub(crate) subagent_model: Model,
    pub(crate) time_zone: Sourced<Zone>,
    pub(crate) now: DateTime<Utc>,
    pub(crate) root_files: Vec<SourceFile>,
    pub(crate) extra_patterns: Option<Sourced<Vec<String>>>,
    pub(crate) extra_files: Vec<SourceFile>,
    pub(crate) misplaced: Vec<MisplacedFile>,
    /// The root files in each sandbox folder that a session would read instead.
    pub(crate) sandbox_copies: BTreeMap<PathBuf, Vec<SourceFile>>,
    pub(crate) gates: Gates,
    pub(crate) tree: String,
    pub(crate) skill_roots: Vec<Root>,
    pub(crate) skills: Vec<Skill>,
    pub(crate) approvals: ApprovalStore,
    pub(crate) session_key: Option<SessionKey>,
    pub(crate) recordings: Recordings,
    pub(crate) assumptions: Vec<String>,
}

impl Snapshot {
    pub(crate) fn workspace(&self) -> &Path {
        &self.setup.workspace
    }

    pub(crate) fn config(&self) -> &super::Config {
        &self.setup.config
    }

    pub(crate) fn local_time(&self) -> DateTime<FixedOffset> {
        self.time_zone.value.local(self.now)
    }

    pub(crate) fn model_for(&self, session: Session) -> &Model {
        if session == Session::Subagent { &self.subagent_model } else { &self.model }
    }

    /// The key that was asked for if it is of this kind, or else the usual one.
    pub(crate) fn key_for(&self, session: Session) -> SessionKey {
        let asked = self.session_key.clone().filter(|key| key.session() == session);
        asked.unwrap_or_else(|| SessionKey::usual(session, &self.setup))
    }

    /// Whether OpenClaw creates this root file from its template, if it is absent on the next turn.
    pub(crate) fn would_seed(&self, name: &str, era: &Era) -> bool {
        let (gates, skipped) = (&self.gates, self.config().at("agents.defaults.skipOptionalBootstrapFiles"));
        let was_complete = gates.setup_complete && !gates.setup_ends_now;
        let seeds = if was_complete { &era.seeds_after_setup } else { &era.seeds };
        let is_seeded = seeds.has(name) || (name == BOOTSTRAP && !gates.setup_complete);
        gates.seeds_files && is_seeded && !skipped.texts().contains(&name)
    }

    /// A path from the workspace if it lies there, else from the home folder.
    pub(crate) fn short_path(&self, path: &Path) -> String {
        path.strip_prefix(self.workspace())
            .map_or_else(|_| self.setup.places.abbreviate(path), |rest| rest.display().to_string())
    }

    /// Whether tools, approvals and the sandbox are only a release's defaults.
    pub(crate) fn access_is_assumed(&self) -> bool {
        !self.rules.is_standalone() && self.setup.places.config.is_none()
    }
}

impl std::fmt::Debug for Snapshot {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Snapshot")
            .field("workspace", &self.workspace())
            .field("release", &self.release.name)
            .finish_non_exhaustive()
    }
}
