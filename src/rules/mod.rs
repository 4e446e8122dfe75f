//! What each OpenClaw release does, read from `assets/releases.toml`.
//!
//! The rest of the code asks [`Rules`] a question, and never compares version numbers.

mod access;
mod assembler;
mod era;
mod setup;
mod skills;
mod table;
mod words;

use crate::model::{Setup, Version};

pub use access::{AccessRules, ExecDialect};
pub use assembler::{Assembler, ExtraFiles, Layout};
pub use era::{CutKind, DigestKind, Era, FirstRun, Notice, Provenance, Reads, Rewrite};
pub use setup::SetupRules;
pub use skills::{SandboxPaths, SkillRules};
pub use table::{known_releases, newest};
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
    /// The release that stands in, when this one is newer or older than the table.
    pub stand_in: Option<&'static Version>,
    /// The skills row was checked on another release, and is only the nearest known.
    pub borrows_skills: bool,
    pub borrows_access: bool,
}

impl Rules {
    pub fn of(setup: &Setup) -> Self {
        Self::named(&setup.release.name)
    }
}
