//! The rules for spawned and scheduled sessions.

use serde::Deserialize;

use super::Words;
use crate::model::{Session, Spawn, Visibility};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SessionRules {
    /// A running session keeps the root files and the skills of its first turn.
    pub keeps_first_files: bool,
    /// The ways that a parent's model can spawn a child.
    pub spawns: Vec<Spawn>,
    /// A child that runs as another agent is held to its parent's tool policy too.
    pub inherits_policy: bool,
    /// `agents.defaults.subagents.allowAgents` is read.
    pub default_targets: bool,
    /// Whose chats the session tools read, by default.
    pub visibility: Visibility,
    /// `tools.agentToAgent` is on by default.
    pub agent_to_agent: bool,
    /// The sandbox's mode `non-main` takes in a direct chat on a channel, even one that has the main session's key.
    pub sandboxes_direct_chats: bool,
    /// The sessions that are given their files in spite of `lightContext`.
    pub ignore_light: Vec<Session>,
    /// The files that a light heartbeat still gets.
    pub light_heartbeat_files: Words,
}
