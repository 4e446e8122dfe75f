//! What the files cannot tell.

use std::path::PathBuf;

use super::recording::RecordingProblem;
use super::release::Evidence;
use super::version::ReleaseName;
use super::{
    Bearing, ConfigProblem, JournalError, LastTurn, Mode, Place, RuntimeEvidence, Session, Source,
    Spawn, Unloaded, Unseen, Version,
};

/// Something that an answer rests on, and that clawscope could not make sure of.
#[derive(Debug, Clone, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Caveat {
    ReleaseUnknown(Evidence),
    Unseen(Unseen),
    AgentUnloaded(Unloaded),
    /// No release is known, and the gate that passes here does not under this one.
    FailsUnder(ReleaseName),
    /// Skills were checked against this shell's `PATH` and variables.
    SkillsProbedHere,
    OutsideTable {
        release: ReleaseName,
        stand_in: Version,
    },
    SkillRulesBorrowed {
        stand_in: Version,
    },
    AccessRulesBorrowed {
        release: ReleaseName,
    },
    NoConfig(ReleaseName),
    NoPackage,
    OtherBundledSkills {
        installed: Version,
        release: ReleaseName,
    },
    /// Starting the gateway rewrites the config into a valid one.
    ConfigRewritten {
        problems: Vec<ConfigProblem>,
        release: ReleaseName,
    },
    /// The nearest release whose keys are known refuses these.
    ConfigUnchecked {
        problems: Vec<ConfigProblem>,
        release: ReleaseName,
    },
    VariableUnset(Source),
    /// The configured workspace is absent, and a folder with the same tail stands in.
    Mounted {
        on_gateway: PathBuf,
        here: String,
    },
    /// A config lies beside the folder, and does not apply to it.
    ConfigUnused(String),
    /// The `openclaw` that a shell would run leads to no package.
    LauncherNotFollowed(String),
    /// The next release that was run keeps the agent's workspace elsewhere.
    OtherWorkspace {
        release: Version,
        workspace: String,
    },
    Plugins {
        ids: Vec<String>,
    },
    Hooks(Vec<String>),
    /// With their keys.
    SettingsUnread(Bearing, Vec<String>),
    /// It may cost the prompt MEMORY.md and USER.md.
    MemoryPlugin {
        id: String,
    },
    /// Its own prompt, tools and approvals are not modelled.
    OtherRuntime {
        title: &'static str,
    },
    RuntimeUnknown {
        id: String,
    },
    RuntimePluginMissing(&'static str),
    /// Its rules come from another release, or from other sessions.
    RuntimeNotRun {
        runtime: &'static str,
        release: ReleaseName,
        session: Session,
    },
    /// With the title of the one that is not shown, and what it would change.
    RuntimeUnsure {
        other: &'static str,
        evidence: RuntimeEvidence,
        changes: Vec<(String, RuntimeChange)>,
    },
    /// With the setting or file that moves the limit on the file that it reads for itself.
    RuntimeLimitMoved {
        runtime: &'static str,
        by: String,
    },
    RuntimeEndpoint(&'static str),
    /// With the setting that forbids it.
    SpawnNotAllowed {
        parent: String,
        child: String,
        setting: Source,
    },
    NoSuchSpawn(Spawn),
    ForkAcrossAgents,
    /// The recording lists these, which such a session never has.
    RecordedToolsLeftOut(Vec<String>),
    PromptOverridden,

    /// OpenClaw creates these files from its templates.
    WillSeed(Vec<String>),
    ContinuationSkip,
    PersonalUserFile,
    ProjectFolder,
    UnknownTimeZone(Source),
    /// `TZ` names no zone that we know.
    UnknownHostTimeZone,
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
    /// OpenClaw's own sections are not recorded, so a search did not see them.
    WordingNotRecorded,
    SearchStopped {
        most: usize,
    },
    /// The search did not reach every Markdown file.
    WorkspaceTooLarge,
    /// The verdict is the release's, and likely not the one that the store was written for.
    ApprovalsIgnored(Place),
    JournalUnread(JournalError),
    /// The journal has the files of that time, and not the prompt of a turn.
    Rebuilt,
    ProgramsFoundHere,
    SessionIsNew,
    SessionUnknown {
        key: String,
    },
    /// A git revision does not hold these, so they are as on disk. With their paths from the
    /// workspace.
    NotInRevision(Vec<(PathBuf, Unversioned)>),
}

/// A part of an answer that a caveat can touch.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    /// Which workspace, config and release apply.
    Setup,
    /// What reaches the model of the bootstrap files.
    Files,
    /// How much room the files have.
    Room,
    Skills,
    Tools,
    /// Whether a command runs.
    Commands,
    /// Which chats there are, and whose they are.
    Chats,
    /// The text of OpenClaw's own sections.
    Wording,
    Clock,
    /// How one release differs from another.
    Release,
    /// What a git revision held.
    Revision,
}

impl Caveat {
    pub fn touches(&self, topics: &[Topic]) -> bool {
        self.topics().iter().any(|topic| topics.contains(topic))
    }

    pub fn unseen(&self) -> Option<&Unseen> {
        match self {
            Self::Unseen(unseen) => Some(unseen),
            _ => None,
        }
    }

    /// Whether it keeps a gate about one of these from passing.
    pub fn objects_to(&self, topics: &[Topic]) -> bool {
        matches!(
            self,
            Self::SettingsUnread(Bearing::Tools | Bearing::Chats, _)
        ) && self.touches(topics)
    }

    pub fn is_only_about_files(&self) -> bool {
        self.topics() == [Topic::Files]
    }

    /// Whether a real turn shows what it leaves open about the files and their limits.
    pub fn is_settled_by(&self, turn: &LastTurn) -> bool {
        match self {
            Self::MemoryPlugin { .. } => ["MEMORY.md", "USER.md"].iter().any(|name| {
                turn.left_out(name) || turn.confirmed_files.iter().any(|file| file == name)
            }),
            Self::ReleaseUnknown(_)
            | Self::OutsideTable { .. }
            | Self::ConfigUnchecked { .. }
            | Self::ConfigRewritten { .. }
            | Self::VariableUnset(_)
            | Self::RuntimeUnsure { .. }
            | Self::LauncherNotFollowed(_)
            | Self::OtherWorkspace { .. }
            | Self::Hooks(_) => turn.agrees().is_some(),
            _ => false,
        }
    }

    /// Whether it is said of every command, rather than of this setup.
    pub fn is_routine(&self) -> bool {
        matches!(self, Self::ProgramsFoundHere | Self::SessionIsNew)
    }

    fn topics(&self) -> &'static [Topic] {
        use Topic::{
            Chats, Clock, Commands, Files, Release, Revision, Room, Setup, Skills, Tools, Wording,
        };
        match self {
            Self::ReleaseUnknown(Evidence::Nothing) => &[Room, Tools, Commands],
            Self::ReleaseUnknown(_) | Self::OutsideTable { .. } => {
                &[Files, Skills, Tools, Commands, Wording, Release]
            }
            Self::SettingsUnread(Bearing::Tools, _) => &[Tools, Commands],
            Self::SettingsUnread(Bearing::Chats, _) => &[Chats, Tools, Commands],
            Self::SettingsUnread(Bearing::OtherTurns, _) => &[Chats],
            Self::OtherRuntime { .. } => &[Tools, Wording],
            Self::RuntimeNotRun { .. } | Self::RuntimeEndpoint(_) => &[Files, Skills, Release],
            Self::RuntimeLimitMoved { .. } => &[Files],
            Self::SpawnNotAllowed { .. } | Self::NoSuchSpawn(_) | Self::ForkAcrossAgents => {
                &[Setup, Files, Skills, Tools, Commands]
            }
            Self::RuntimeUnknown { .. }
            | Self::RuntimePluginMissing(_)
            | Self::RuntimeUnsure { .. }
            | Self::ConfigRewritten { .. }
            | Self::ConfigUnchecked { .. }
            | Self::VariableUnset(_) => &[Files, Skills, Tools, Commands, Wording],
            Self::SkillRulesBorrowed { .. } | Self::OtherBundledSkills { .. } => &[Skills, Release],
            Self::AccessRulesBorrowed { .. } => &[Tools, Commands, Release],
            Self::Mounted { .. }
            | Self::ConfigUnused(_)
            | Self::LauncherNotFollowed(_)
            | Self::OtherWorkspace { .. } => &[Setup, Files, Skills, Tools, Commands],
            Self::SkillsProbedHere | Self::NoPackage => &[Skills],
            Self::NoConfig(_) => &[Tools, Commands],
            Self::Plugins { .. } => &[Skills, Tools, Wording],
            Self::PromptOverridden | Self::ProjectFolder => &[Files, Skills, Wording],
            Self::Hooks(_)
            | Self::MemoryPlugin { .. }
            | Self::ContinuationSkip
            | Self::PersonalUserFile
            | Self::UnusualMode { .. }
            | Self::NoLightContext
            | Self::WorkspaceTooLarge
            | Self::SearchStopped { .. } => &[Files],
            Self::WillSeed(_) => &[Room, Wording],
            Self::UnknownTimeZone(_) | Self::UnknownHostTimeZone => &[Clock],
            Self::Recording(_)
            | Self::Recorded { .. }
            | Self::RecordedToolsLeftOut(_)
            | Self::CatalogFormUnseen
            | Self::WordingNotRecorded => &[Wording],
            Self::ApprovalsIgnored(_) | Self::ProgramsFoundHere | Self::SessionIsNew => &[Commands],
            Self::SessionUnknown { .. }
            | Self::Unseen(_)
            | Self::AgentUnloaded(_)
            | Self::FailsUnder(_) => &[Files, Tools, Commands],
            Self::JournalUnread(_) => &[Revision, Files],
            Self::Rebuilt => &[Setup, Files, Skills, Tools, Commands, Wording],
            Self::NotInRevision(_) => &[Revision, Files, Skills],
        }
    }
}

/// Why git cannot tell what a file held.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Unversioned {
    Ignored,
    Submodule,
    Filtered,
}

/// What becomes of a file on another runtime.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RuntimeChange {
    Whole,
    Cut,
    NotSent,
}
