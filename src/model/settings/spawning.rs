//! Who may spawn as whom, and whose chats a session can read.

use serde::Deserialize;
use strum::EnumString;

use crate::model::{Source, Sourced};

#[derive(Debug, Clone)]
pub struct SpawnSettings {
    /// The other agents that this one may spawn as.
    pub targets: Sourced<AgentSet>,
    pub visibility: Sourced<Visibility>,
    /// A sandboxed session sees only its own tree, whatever the visibility.
    pub sandbox_sees_tree: bool,
    /// The other agents that session tools may reach into, where the visibility is `all`.
    pub crosses_to: AgentSet,
    /// The config turns that on in so many words.
    pub crosses_on_purpose: bool,
    /// The setting that gives heartbeats a light context.
    pub light_heartbeat: Option<Source>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum AgentSet {
    Any,
    Only(Vec<String>),
}

/// Narrowest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, EnumString)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "lowercase")]
pub enum Visibility {
    #[strum(serialize = "self")]
    Own,
    Tree,
    Agent,
    All,
}

impl AgentSet {
    pub const NONE: Self = Self::Only(Vec::new());

    pub fn has(&self, agent: &str) -> bool {
        match self {
            Self::Any => true,
            Self::Only(ids) => ids.iter().any(|id| id == agent),
        }
    }
}
