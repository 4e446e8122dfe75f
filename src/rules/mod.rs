//! What each OpenClaw release does, read from `assets/releases.toml`.
//!
//! The rest of the code asks [`Rules`] a question, and never compares version numbers.

mod access;
mod assembler;
mod config_classes;
mod config_keys;
mod era;
mod exec;
mod occasional;
mod reach;
mod rows;
mod runtime;
mod sessions;
mod setup;
mod sizes;
mod skills;
mod table;
mod templates;
mod token_factors;
mod window;
mod words;

use crate::model::{ReleaseName, Role, Session, Setup, Spawn, Version, View};

pub use access::AccessRules;
pub use assembler::{Assembler, ExtraFiles, Layout};
pub use config_classes::{KeyClass, KeyClasses};
pub use config_keys::{KeyForm, forms_in};
pub use era::{CutKind, DigestKind, Era, FirstRun, Notice, Provenance, Reads, Rewrite};
pub use exec::ExecRules;
pub use occasional::{BootHook, OccasionalRules};
pub use reach::TOOL_REACH;
pub use runtime::{Destination, OwnFile, Route, RouteCondition, RuntimeRules, SkillsGiven};
pub use sessions::SessionRules;
pub use setup::{RuntimeKeys, SetupRules};
#[cfg(test)]
pub use sizes::MeasuredPiece;
pub use sizes::{MeasuredRequest, Sizes, Surface};
pub use skills::{SandboxPaths, SkillRules};
pub use table::{
    is_built_in_runtime, known_releases, lowest_default_limits, newest, runtime_named, sizes_for,
};
pub use templates::is_template_text;
pub use token_factors::token_factor;
pub use window::{CodeMode, WindowRules};
pub use words::Words;

/// Every name that some release reads as a bootstrap file.
pub const BOOTSTRAP_NAMES: [&str; 9] = [
    AGENTS,
    SOUL,
    TOOLS,
    IDENTITY,
    USER,
    HEARTBEAT,
    BOOTSTRAP,
    MEMORY,
    LOWER_CASE_MEMORY,
];
pub const AGENTS: &str = "AGENTS.md";
pub const SOUL: &str = "SOUL.md";
pub const TOOLS: &str = "TOOLS.md";
pub const IDENTITY: &str = "IDENTITY.md";
pub const USER: &str = "USER.md";
pub const HEARTBEAT: &str = "HEARTBEAT.md";
pub const BOOTSTRAP: &str = "BOOTSTRAP.md";
pub const BOOT: &str = "BOOT.md";
pub const MEMORY: &str = "MEMORY.md";
pub const LOWER_CASE_MEMORY: &str = "memory.md";

/// The most that OpenClaw's guarded reads take.
pub const GUARDED_BYTES: u64 = 2 << 20;

/// The rules of one release: a row of each table.
#[derive(Debug, Clone, Copy)]
pub struct Rules {
    pub assembler: &'static Assembler,
    pub era: &'static Era,
    pub setup: &'static SetupRules,
    pub skills: &'static SkillRules,
    pub access: &'static AccessRules,
    pub exec: &'static ExecRules,
    pub sessions: &'static SessionRules,
    pub occasional: &'static OccasionalRules,
    pub window: &'static WindowRules,
    /// The release that stands in, when this one is newer or older than the table.
    pub stand_in: Option<&'static Version>,
    /// The release is newer than any in the table, so it may have keys and tools that we do not know.
    pub is_past_table: bool,
    /// The skills row was checked on another release, and is only the nearest known.
    pub borrows_skills: bool,
    pub borrows_access: bool,
    /// Nor was this release's way of finding and reading a config run.
    pub borrows_setup: bool,
    /// The next release that was run, when this one was not and their setup rules differ.
    pub next_setup: Option<&'static Version>,
    /// The releases that were run before and after this one, when it was not and their tools or
    /// approvals differ.
    pub access_between: Option<[&'static Version; 2]>,
    /// The release is older than any whose tools and approvals were run.
    pub predates_access: bool,
}

impl Rules {
    pub fn of(setup: &Setup) -> Self {
        let rules = Self::named(&setup.release.name);
        match &setup.access_as {
            Some(release) => rules.with_access_of(release),
            None => rules,
        }
    }

    /// The role that a view asks for. A way to spawn that the release lacks gives a plain child.
    pub fn role_in(&self, view: &View) -> Role {
        let session = view.session();
        let is_possible =
            |spawn: &Spawn| session == Session::Subagent && self.sessions.spawns.contains(spawn);
        Role {
            session,
            spawn: view.spawn.filter(is_possible).unwrap_or_default(),
        }
    }

    pub fn with_access_of(self, release: &Version) -> Self {
        let Self { access, exec, .. } = Self::named(&ReleaseName::OpenClaw(release.clone()));
        Self {
            access,
            exec,
            access_between: None,
            ..self
        }
    }
}
