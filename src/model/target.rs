//! What to load.

use std::path::PathBuf;

use chrono::{DateTime, Utc};

use super::Environment;

/// An agent, a release and a place: everything that changes which files are read.
#[derive(Debug, Clone, Default)]
pub struct Target {
    pub workspace: Option<PathBuf>,
    /// The folder that was given before another agent was chosen. It still picks the profile.
    pub first_workspace: Option<PathBuf>,
    pub agent: Option<String>,
    pub release: Option<String>,
    pub config: Option<PathBuf>,
    pub profile: Option<String>,
    /// The folder of OpenClaw's npm package.
    pub openclaw: Option<PathBuf>,
    /// A git revision, or a time in the journal, to read the workspace at, rather than the disk.
    pub revision: Option<String>,
    pub session_key: Option<String>,
    /// The agent that spawns this one.
    pub parent: Option<String>,
    pub runtime: Option<String>,
    /// `None` is the clock's time.
    pub now: Option<DateTime<Utc>>,
    pub ignore_recordings: bool,
    pub ignore_last_turn: bool,
    pub ignore_settings_file: bool,
    pub ignore_install: bool,
    /// Its config stands for one in the usual place, and advice is worded so.
    pub is_demo: bool,
    /// The current folder is no candidate for the workspace.
    pub only_agents_workspace: bool,
    pub environment: Environment,
}

impl Target {
    /// One that leaves everything to be found.
    pub fn new(environment: Environment) -> Self {
        Self {
            environment,
            ..Self::default()
        }
    }

    /// The same, for no session in particular and for the files as they are now.
    pub fn plain(&self) -> Self {
        Self {
            session_key: None,
            parent: None,
            revision: None,
            ..self.clone()
        }
    }

    /// The same, for another agent of the config in its own workspace.
    pub fn for_agent(&self, id: &str) -> Self {
        Self {
            agent: Some(id.to_owned()),
            workspace: None,
            first_workspace: self.workspace.clone().or(self.first_workspace.clone()),
            only_agents_workspace: true,
            ..self.clone()
        }
    }
}
