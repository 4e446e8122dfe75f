//! The config's tool policy, for every session that one agent can have.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::model::Unseen;
use crate::model::source::{Place, Source, Sourced};

#[derive(Debug, Clone)]
pub struct ToolSettings {
    pub global: ToolScope,
    pub agent: ToolScope,
    pub sender: ToolLists,
    pub sandbox: ToolLists,
    pub subagent: ToolLists,
    pub max_spawn_depth: usize,
    /// Tool search is on.
    pub defers: bool,
    /// The setting that keeps a tool from being created, by the tool's name.
    pub switched_off: BTreeMap<&'static str, Source>,
    /// The setting that takes tools away from a small local model.
    pub lean: Option<Source>,
    pub patch_off: Option<Source>,
    /// The only models that get `apply_patch`, if any are named.
    pub patch_models: Option<Sourced<Vec<String>>>,
    /// The entries that match no known tool, in every list that this agent could meet.
    pub unknown_names: Vec<UnknownTool>,
    /// The file tools refuse a path outside the workspace.
    pub is_workspace_only: bool,
    /// What the memory tools read beside the agent's own memory.
    pub memory_paths: Vec<PathBuf>,
    /// A search of memory covers the agent's chats too.
    pub remembers_chats: bool,
    pub outside: Vec<OutsideTool>,
    pub unread_manifests: Vec<Unseen>,
    /// The config's channels, if it names nobody as the owner.
    pub channels_without_owner: Option<Place>,
}

/// Tools that are not OpenClaw's own, so that what they reach is not known.
#[derive(Debug, Clone)]
pub enum OutsideTool {
    /// All those of an MCP server.
    Server {
        name: String,
        source: Source,
    },
    OfPlugin {
        name: String,
        plugin: String,
    },
}

impl OutsideTool {
    /// What a list of tools knows it by.
    pub fn policy_name(&self) -> String {
        match self {
            Self::Server { name, .. } => {
                let is_kept =
                    |letter: char| letter.is_ascii_alphanumeric() || "_-".contains(letter);
                format!(
                    "{}__*",
                    name.to_lowercase().replace(|letter| !is_kept(letter), "-")
                )
            }
            Self::OfPlugin { name, .. } => name.to_lowercase(),
        }
    }
}

/// A `tools` block, at the top of the config or in an agent.
#[derive(Debug, Clone)]
pub struct ToolScope {
    pub general: ToolBlock,
    /// By a provider, or by `provider/model`.
    pub by_provider: Vec<(String, ToolBlock)>,
}

#[derive(Debug, Clone, Default)]
pub struct ToolBlock {
    pub profile: Option<Sourced<String>>,
    pub lists: ToolLists,
    pub has_exec_section: bool,
    pub has_fs_section: bool,
}

/// A list that is set and empty is not the same as one that is not set.
pub type ToolList = Option<Sourced<Vec<String>>>;

#[derive(Debug, Clone, Default)]
pub struct ToolLists {
    pub allow: ToolList,
    pub also_allow: ToolList,
    pub deny: ToolList,
}

/// The entries of each list without where they were set, so that equal policies compare equal.
pub type PolicyEntries<'a> = [Option<&'a [String]>; 3];

impl ToolLists {
    pub fn entries(&self) -> PolicyEntries<'_> {
        [&self.allow, &self.also_allow, &self.deny]
            .map(|list| list.as_ref().map(|list| &list.value[..]))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct UnknownTool {
    pub name: String,
    pub nearest: Option<String>,
    /// The key of its list.
    pub list: String,
    pub place: Place,
}
