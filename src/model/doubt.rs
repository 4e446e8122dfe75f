//! What the files cannot tell.

use std::path::PathBuf;

use super::recording::RecordingProblem;
use super::release::Evidence;
use super::version::ReleaseName;
use super::{ConfigProblem, Mode, Session, Source, Version};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Doubt {
    ReleaseUnknown(Evidence),
    /// Skills were checked against this shell's `PATH` and variables.
    SkillsProbedHere,
    OutsideTable {
        release: ReleaseName,
        stand_in: Version,
    },
    /// With the release whose rules stand in.
    SkillRulesBorrowed(Version),
    AccessRulesBorrowed(Version),
    NoConfig(ReleaseName),
    NoPackage,
    OtherBundledSkills {
        installed: Version,
        release: ReleaseName,
    },
    /// Starting the gateway rewrites the config into a valid one.
    ConfigRewritten {
        problem: ConfigProblem,
        release: ReleaseName,
    },
    /// With the ids of those that have one.
    Plugins(Vec<String>),
    Hooks(Vec<String>),
    OtherRuntime(String),
    MayRunOnCodex,
    PromptOverridden,
    ProvenanceUnread,
    /// OpenClaw creates these files from its templates.
    WillSeed(Vec<String>),
    ContinuationSkip,
    PersonalUserFile,
    ProjectFolder,
    UnknownTimeZone(Source),
    UnusualMode {
        session: Session,
        mode: Mode,
    },
    NoLightContext,
    Recording(RecordingProblem),
    Recorded {
        at: String,
        left_out: Vec<String>,
    },
    /// The recording has not seen the skills catalog in this form.
    CatalogFormUnseen,
    ProgramsFoundHere,
    SessionIsNew,
    /// A git revision does not hold these, so they are as on disk. With their paths from the
    /// workspace.
    NotInRevision(Vec<(PathBuf, Unversioned)>),
}

impl Doubt {
    /// Whether a comparison leaves something out because of it.
    pub fn touches_diff(&self) -> bool {
        matches!(self, Self::NotInRevision(_))
    }

    /// Whether it is about the release's tools, approvals and sandbox.
    pub fn touches_access(&self) -> bool {
        matches!(self, Self::AccessRulesBorrowed(_) | Self::NoConfig(_))
    }
}

/// Why git cannot tell what a file held.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unversioned {
    Ignored,
    Submodule,
    Filtered,
}
