//! What each OpenClaw release does, read from `assets/releases.toml`.
//!
//! The rest of the code asks [`Rules`] a question, and never compares version numbers.

mod access;
mod era;
mod setup;
mod skills;
mod table;
mod version;
mod words;

pub use access::{AccessRules, ExecDialect};
pub use era::{CutKind, DigestKind, Era, FirstRun, Notice, Provenance, Reads, Rewrite};
pub use setup::SetupRules;
pub use skills::{SandboxPaths, SkillRules};
pub use table::{known_releases, newest};
pub use version::{ReleaseName, Version};
pub use words::Words;

/// Every name that some release reads as a bootstrap file.
pub const BOOTSTRAP_NAMES: [&str; 9] = [AGENTS, SOUL, TOOLS, IDENTITY, USER, HEARTBEAT, BOOTSTRAP, MEMORY, "memory.md"];
pub const AGENTS: &str = "AGENTS.md";
pub const SOUL: &str = "SOUL.md";
pub const TOOLS: &str = "TOOLS.md";
pub const IDENTITY: &str = "IDENTITY.md";
pub const USER: &str = "USER.md";
pub const HEARTBEAT: &str = "HEARTBEAT.md";
pub const BOOTSTRAP: &str = "BOOTSTRAP.md";
pub const MEMORY: &str = "MEMORY.md";

/// The rules of one release.
#[derive(Debug, Clone)]
pub struct Rules {
    pub name: ReleaseName,
    /// The release that stands in, when this one is newer or older than the table.
    pub stand_in: Option<&'static Version>,
    pub era: &'static Era,
    pub setup: &'static SetupRules,
    pub skills: &'static SkillRules,
    pub access: &'static AccessRules,
}

impl Rules {
    pub fn is_standalone(&self) -> bool {
        self.name == ReleaseName::Standalone
    }

    /// Whether a part of the rules that was checked on `release` is only the nearest known for this one.
    pub fn approximates(&self, release: &Version) -> bool {
        matches!(&self.name, ReleaseName::OpenClaw(version) if !version.is_same_release(release))
    }
}
