//! The rules for bootstrap files.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Words;
use crate::model::{Mode, Session, Version};
use crate::text::Chars;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Era {
    pub from: Version,
    pub file_limit: Chars,
    pub total_limit: Chars,
    /// Limits by file name that no setting raises.
    pub fixed_limits: BTreeMap<String, Chars>,
    /// An agent may set its own limits and `contextInjection`.
    pub per_agent_limits: bool,
    /// A turn fails before the model is called, if an allowlist applies to it and no tool is left.
    pub allowlist_needs_a_tool: bool,
    /// With less than this left of the total, a file and all after it get nothing.
    pub least_budget: Chars,
    /// An absent file leaves a `[MISSING]` marker.
    pub marks_missing: bool,
    /// The root files, in spending order.
    pub files: Words,
    /// Files that leave no marker when absent.
    pub optional_files: Words,
    /// A file that is read only when the other is absent.
    pub fallback_files: BTreeMap<String, String>,
    /// An optional file exists if the folder lists its exact name, rather than if its path can be
    /// reached.
    pub exact_names: bool,
    subagent_files: Words,
    cron_files: Words,
    /// Root files that a group chat does not get.
    pub group_withholds: Words,
    cron_mode: Mode,
    pub reads: Reads,
    /// Strict reads follow a symlink after all when the workspace's own path goes through one.
    pub linked_workspace_follows: bool,
    pub provenance: Provenance,
    /// Provenance is checked only when a memory plugin is on.
    pub provenance_needs_plugin: bool,
    pub cut: CutKind,
    pub digest: DigestKind,
    /// A head or tail drops a surrogate pair rather than split it.
    pub safe_edges: bool,
    /// Changes made after spending, in order.
    pub rewrites: Vec<Rewrite>,
    /// Empty when files print in spending order.
    pub print_order: Words,
    /// Files that keep spending order among their namesakes.
    pub unsorted_files: Words,
    /// Files printed in a second block, below the cache boundary.
    pub dynamic_files: Words,
    pub notice: Notice,
    /// The config can turn the notice off.
    pub notice_setting: bool,
    /// HEARTBEAT.md is left out when heartbeats are off.
    pub heartbeat_gate: bool,
    /// The values that `contextInjection` takes.
    pub context_injection: Words,
    pub light_context: bool,
    pub first_run: FirstRun,
    /// Where the workspace keeps its setup state, first choice first.
    pub setup_state_files: Words,
    /// Setup state and approvals are in SQLite instead.
    pub state_database: bool,
    /// Absent files that OpenClaw creates from its templates.
    pub seeds: Words,
    pub seeds_after_setup: Words,
    /// Files that show a workspace to be in use once they differ from their templates.
    pub profile_files: Words,
    /// Seeding deletes BOOTSTRAP.md from a workspace that is in use.
    pub use_ends_setup: bool,
    /// A workspace skill counts as a sign of use.
    pub skills_show_use: bool,
    /// Hooks run only if `hooks.internal.enabled` is true.
    pub hooks_need_enabling: bool,
    /// An extra file that is already listed is not listed again.
    pub dedupes_paths: bool,
    /// A sandboxed session gets the sandbox's own copy of the files.
    pub sandbox_reads_copy: bool,
    /// A user profile may add a USER.md of its own.
    pub personal_user_file: bool,
    pub(super) assembler: String,

    pub(super) skills: Version,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reads {
    Plain,
    /// Large files, hard links and links that leave the workspace count as missing.
    Guarded,
    /// Those, and every symlink, give an `[UNREADABLE]` text.
    Strict,
}

/// Which MEMORY.md and USER.md files are distrusted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Provenance {
    None,
    /// Symlinks to anything but a memory file.
    Links,
    /// Those, and extra files outside `memory/`.
    LinksAndExtras,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CutKind {
    Loose,
    Fitted,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DigestKind {
    None,
    V1,
    V2,
}

/// Where the model is told that files were cut.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Notice {
    None,
    /// Just above the first file.
    Block,
    /// After the user's message, so not in the system prompt.
    User,
    Section,
}

/// How BOOTSTRAP.md is treated.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FirstRun {
    Always,
    NeverPrinted,
    /// It always spends budget, and is printed on a setup turn.
    SetupTurn,
    /// The same, but only until setup is complete.
    UntilSetup,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rewrite {
    ProjectFilter,
    FixedHeartbeat,
    Heartbeat,
    BlankLines,
    Wrapper,
    LastTrim,
    Crlf,
    ModelIdentity,
    BoundaryLine,
    BoundaryComment,
}

impl Era {
    pub fn files_for(&self, session: Session) -> &Words {
        match session {
            Session::Main | Session::Direct | Session::Group | Session::Heartbeat => &self.files,
            Session::Subagent => &self.subagent_files,
            Session::Cron => &self.cron_files,
        }
    }

    pub fn mode_for(&self, session: Session) -> Mode {
        match session {
            Session::Main | Session::Direct | Session::Group | Session::Heartbeat => Mode::Full,
            Session::Subagent => Mode::Minimal,
            Session::Cron => self.cron_mode,
        }
    }

    /// Whether the prompt has a cached first half.
    pub fn has_cache_boundary(&self) -> bool {
        self.rewrites.contains(&Rewrite::BoundaryLine)
    }
}
