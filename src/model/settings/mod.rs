//! What the config and `clawscope.toml` say about one agent, with every default and override
//! resolved.

mod billing;
mod exec;
mod limits;
mod occasional;
mod sandbox;
mod spawning;
mod tools;
mod unread;

use super::settings_file::{Allowance, FitTable, ToolsTable};
use super::{Place, Runtime, SectionId, Session, SessionKey, Source, Sourced, Zone};
use crate::model::{Chat, ForbidRule, PermissionMode, Version};
use crate::text::Chars;
use std::path::PathBuf;
use std::sync::Arc;

pub use billing::{Billing, CacheRetention, Heartbeat, Price, ScheduleSettings};
pub use exec::{Ask, ExecHost, ExecSettings, Security};
pub use limits::{LimitKind, Limits};
pub use occasional::{OccasionalSettings, StartupSettings};
pub use sandbox::{SandboxBackend, SandboxMode, SandboxScope, SandboxSettings, WorkspaceAccess};
pub use spawning::{AgentSet, SpawnSettings, Visibility};
pub use tools::{
    OutsideTool, PolicyEntries, ToolBlock, ToolList, ToolLists, ToolScope, ToolSettings,
    UnknownTool,
};

pub use unread::{Bearing, IgnoredSetting, UnreadSetting};

#[derive(Debug, Clone)]
pub struct Settings {
    pub agent_name: Sourced<String>,
    /// The key of the agent's own block, if the config has one.
    pub agent_key: Option<String>,
    pub time_zone: Sourced<Zone>,
    pub models: Models,
    pub sessions: SessionSettings,
    pub schedule: ScheduleSettings,
    pub spawning: SpawnSettings,
    pub bootstrap: BootstrapSettings,
    pub occasional: OccasionalSettings,
    pub skills: SkillLimits,
    pub tools: ToolSettings,
    pub exec: ExecSettings,
    pub sandbox: SandboxSettings,
    pub preferences: Preferences,
    /// The gateway runs our plugin, so a memory file can be mended from a chat.
    pub has_plugin: bool,
    /// What the release refuses in the config.
    pub config_problems: Vec<(Place, ConfigProblem)>,
    /// A key that decides access, and whose meaning is not known.
    pub unclear_access: Option<Source>,
    pub unread: Arc<[UnreadSetting]>,
    pub ignored: Arc<[IgnoredSetting]>,
}

#[derive(Debug, Clone)]
pub struct Models {
    pub main: Model,
    pub subagent: Model,
    pub heartbeat: Model,
}

#[derive(Debug, Clone)]
pub struct Model {
    pub provider: String,
    pub id: String,
    /// The name to display, in which a variable stays a reference.
    pub shown: Sourced<String>,
    /// An estimate when it is the default.
    pub context_window: Sourced<usize>,
    pub max_tokens: Sourced<usize>,
    /// The tokens of the window that are kept free for compaction.
    pub reserve: Sourced<usize>,
    pub takes_images: bool,
    pub billing: Billing,
    pub cache: CacheRetention,
    /// What turns code mode on, in which the tools are folded behind one that runs a script.
    pub code_mode: Option<Source>,
    /// The setting that says that it takes no tools.
    pub tools_off: Option<Source>,
    pub runtime: Runtime,
}

impl Models {
    pub fn of(&self, session: Session) -> &Model {
        match session {
            Session::Subagent => &self.subagent,
            Session::Heartbeat => &self.heartbeat,
            Session::Main | Session::Direct | Session::Group | Session::Cron => &self.main,
        }
    }
}

impl Model {
    /// `provider/id`. It may hold a variable's value, so it is for matching and not for display.
    pub fn qualified_id(&self) -> String {
        format!("{}/{}", self.provider, self.id)
    }
}

#[derive(Debug, Clone)]
pub struct SessionSettings {
    pub main_key: String,
    /// The key `global` counts as the main session.
    pub is_scope_global: bool,
    /// One group or deeper sub-agent, in place of the usual one of its kind.
    pub asked_key: Option<SessionKey>,
    /// What the state says of the main session, or of the one that was asked for.
    pub permission_mode: Option<(Session, PermissionMode)>,
    /// Where the config puts the list of sessions.
    pub store: Option<PathBuf>,
    /// Those that the config names come before those that stand for the rest.
    pub chats: Arc<[Arc<Chat>]>,
    /// The one that stands for its kind, in place of the first.
    pub chosen_chat: Option<Arc<Chat>>,
    /// The first owner that the config names together with a channel.
    pub owner: Option<OwnerChat>,
    /// The config tells of chats, if only of other agents.
    pub has_channels: bool,
}

/// It may come from a variable, so it is for sending to and not for display.
#[derive(Debug, Clone)]
pub struct OwnerChat {
    pub channel: String,
    pub to: String,
}

/// What decides, apart from the files themselves, which bootstrap files are injected.
#[derive(Debug, Clone)]
pub struct BootstrapSettings {
    pub limits: Limits,
    /// The limits without `clawscope.toml`.
    pub configured_limits: Limits,
    pub extra_patterns: Option<Sourced<Vec<String>>>,
    /// The setting that turns all injection off.
    pub injection_off: Option<Source>,
    /// The setting that leaves HEARTBEAT.md out.
    pub heartbeat_off: Option<Source>,
    /// OpenClaw creates absent files from its templates.
    pub seeds_files: bool,
    pub never_seeded: Vec<String>,
    pub truncation_notice: bool,
    /// Something checks where memory files came from: a memory plugin, or the release itself.
    pub checks_provenance: bool,
    /// What a clone is told of the gateway's tool policy, on which a runtime's routes depend.
    pub pinned_own_tools: Option<bool>,
    pub pinned_memory_tools: Option<bool>,
}

#[derive(Debug, Clone)]
pub struct SkillLimits {
    pub budget: Sourced<Chars>,
    pub most_listed: usize,
    /// No list narrows the skills that come with the package.
    pub takes_bundled: bool,
}

/// The author's own choices in `clawscope.toml`, as against facts about the gateway. They outlive a
/// new `pin`.
#[derive(Debug, Clone)]
pub struct Preferences {
    pub order: Option<Vec<SectionId>>,
    pub tokens: Option<bool>,
    pub journal_days: Option<u16>,
    pub tools: Option<ToolsTable>,
    pub fit: Option<FitTable>,
    pub allowed_findings: Vec<Allowance>,
    pub forbidden: Vec<Sourced<ForbidRule>>,
}

impl Preferences {
    pub fn journal_days(&self) -> u16 {
        self.journal_days.unwrap_or(super::DEFAULT_JOURNAL_DAYS)
    }

    pub fn wants_tokens(&self) -> bool {
        self.tokens == Some(true)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ConfigProblem {
    /// `agents.entries`, in a release that has only `agents.list`.
    EntriesUnknown,
    /// Two keys that may not stand together.
    Both {
        key: String,
        other: String,
    },
    SeveralDefaultAgents,
    NoDefaultAgent,
    AgentIdNotNormalised,
    UnknownKey {
        key: String,
        nearest: Option<&'static str>,
        /// The later release that brings it.
        since: Option<Version>,
    },
    /// Earlier releases took this key.
    RetiredKey(String),
    /// The value itself is never kept.
    WrongValue {
        key: String,
        choices: Vec<&'static str>,
        kinds: Vec<ValueKind>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ValueKind {
    Text,
    Number,
    Flag,
    List,
    Object,
}
