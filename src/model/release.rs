//! Which release applies, and how that is known.

use std::path::PathBuf;

use super::{ReleaseName, Sourced, Version};

#[derive(Debug, Clone)]
pub struct Release {
    pub name: ReleaseName,
    pub evidence: Evidence,
    /// What `clawscope.toml` pins, even if a flag overrides it.
    pub pinned: Option<Sourced<ReleaseName>>,
    /// What this machine shows, even if something overrides it.
    pub found: Option<(Version, Evidence)>,
    pub install: Option<Install>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Evidence {
    Flag,
    Settings,
    Installed,
    Stamp,
    /// OpenClaw is in use, in a release that nothing names.
    Assumed,
    /// No sign of OpenClaw.
    Nothing,
}

#[derive(Debug, Clone)]
pub struct Install {
    pub package: PathBuf,
    pub version: Version,
}

impl Evidence {
    pub fn is_known(self) -> bool {
        !matches!(self, Self::Assumed | Self::Nothing)
    }
}
