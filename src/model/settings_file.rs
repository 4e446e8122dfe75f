//! `clawscope.toml` as it is stored. A key may be added if it is optional. Any other change needs a
//! new format number, and a migration.

use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::finding::FindingId;
use super::{SectionId, Session};

pub const SETTINGS_FILE: &str = "clawscope.toml";

pub const SETTINGS_FORMAT: usize = 1;

/// The file as written. `pin` writes this same type.
#[derive(Debug, Clone, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct SettingsFile {
    pub format: Option<usize>,
    pub release: Option<Spanned<String>>,
    pub max_file_chars: Option<Spanned<NonZeroUsize>>,
    pub max_total_chars: Option<Spanned<NonZeroUsize>>,
    pub agent_name: Option<Spanned<String>>,
    pub model: Option<Spanned<String>>,
    pub runtime: Option<Spanned<String>>,
    pub max_tokens: Option<Spanned<NonZeroUsize>>,
    pub context_window: Option<Spanned<NonZeroUsize>>,
    pub time_zone: Option<Spanned<String>>,
    pub extra_files: Option<Spanned<Vec<String>>>,
    pub order: Option<Vec<SectionId>>,
    pub tokens: Option<bool>,
    pub journal_days: Option<u16>,
    pub tools: Option<Spanned<ToolsTable>>,
    pub sandbox: Option<Spanned<SandboxTable>>,
    pub gateway: Option<GatewayTable>,
    pub fit: Option<FitTable>,
    pub allow: Option<Vec<Allowance>>,
    pub forbid: Option<Vec<Spanned<ForbidRule>>>,
}

/// Something that some sessions may neither be sent nor reach. It has one of `file`, `tool` and `text`.
#[derive(Debug, Clone, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct ForbidRule {
    pub agents: Option<Vec<String>>,
    pub sessions: Option<Vec<Session>>,
    pub file: Option<String>,
    pub tool: Option<String>,
    pub text: Option<String>,
}

/// The headings that every plan keeps, and moves.
#[derive(Debug, Clone, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct FitTable {
    pub keep: Vec<String>,
    #[serde(rename = "move")]
    pub moved: Vec<String>,
}

#[derive(Debug, Clone, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct ToolsTable {
    pub profile: Option<String>,
    pub allow: Option<Vec<String>>,
    pub deny: Option<Vec<String>>,
}

#[derive(Debug, Clone, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct SandboxTable {
    pub mode: Option<String>,
    pub backend: Option<String>,
    pub network: Option<String>,
    pub workspace_access: Option<String>,
}

/// What a clone cannot see of the machine that the agent runs on.
#[derive(Debug, Clone, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct GatewayTable {
    /// The workspace's path there. Markers hold it, so its length spends budget.
    pub workspace: Option<String>,
    pub setup_complete: Option<bool>,
    pub seeds_files: Option<bool>,
    pub injects_files: Option<bool>,
    pub heartbeat_file: Option<bool>,
    pub truncation_notice: Option<bool>,
    pub memory_plugin: Option<bool>,
    /// The main session's tool policy leaves a runtime its own tools.
    pub runtime_tools: Option<bool>,
    /// It has a memory tool.
    pub memory_tools: Option<bool>,
    /// The active project key; empty for none.
    pub project: Option<String>,
}

/// A finding that is accepted, for one path or for all.
#[derive(Debug, Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Allowance {
    pub id: FindingId,
    pub path: Option<String>,
}
