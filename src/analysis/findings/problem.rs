//! What a finding is about. A `file` is a path from the workspace.

use crate::analysis::assessment::{CutPart, Explanation, FileOutcome, Margin, SourceLine};
use crate::analysis::audit::Breach;
use crate::engine::access::{ExecRule, ToolRule};
use crate::engine::bootstrap::FileCause;
use crate::engine::occasional::{Occasion, TextOrigin};
use crate::engine::skills::SkillCause;
use crate::model::{
    Author, Bearing, ConfigProblem, Evidence, FindingId, LimitKind, Misplacement, ReleaseName,
    Session, Severity, SkillFault, Source, Sourced, TurnDifference, UnknownTool, Unloaded, Unseen,
    Version,
};
use crate::rules::{AGENTS, MEMORY, Words};
use crate::text::{Chars, LineRange, SecretKind};

#[derive(Debug, Clone, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Problem {
    /// With the lines on each side of where the cut starts and ends.
    FileCut(Explanation, Vec<SourceLine>),
    FileStarved(Explanation),
    FileNearLimit {
        file: String,
        room: Margin,
    },
    TotalNearLimit {
        spent: Chars,
        total: Sourced<Chars>,
        last: String,
        largest: (String, Chars),
    },
    FileNotLoaded {
        outcome: FileOutcome,
        remedy: Remedy,
        /// The release means to read it from the root, and cannot or will not.
        is_lost_whole: bool,
    },
    /// Something other than the agent has changed a memory file that the agent wrote.
    MemoryWillDrop {
        file: String,
        /// This release leaves it out even before the agent's next edit.
        is_out: bool,
    },
    /// With the time as it is shown.
    TextVanished {
        file: String,
        lines: usize,
        cut_lines: usize,
        time: String,
        by: Author,
    },
    /// With a folder just below that looks like a workspace.
    NoFiles {
        below: Option<String>,
    },
    InputUnread(Unseen),
    ApprovalsIgnored,
    RealTurnDiffers {
        difference: TurnDifference,
    },
    ServerHidden {
        name: String,
    },
    HiddenBySandbox {
        tools: Vec<&'static str>,
    },
    NoOwner {
        tools: Vec<&'static str>,
        /// The config allows one of them by name.
        is_asked_for: bool,
    },
    Forbidden {
        breach: Breach,
    },
    SettingUnread {
        key: String,
        bearing: Bearing,
    },
    SettingIgnored {
        key: String,
        by: String,
    },
    /// A fault in the setup makes every command fail.
    ExecBlocked(ExecRule),
    AgentUnloaded(Unloaded),
    ExtraMatchesNothing {
        pattern: String,
    },
    StaleCopy {
        file: String,
        sessions: Vec<Session>,
    },
    Misplaced {
        path: String,
        cause: Misplacement,
        workspace: String,
        names: &'static Words,
    },
    Misread {
        file: String,
    },
    /// Entries that are tagged for another project than this one, which is `None` outside a
    /// repository.
    EntriesFiltered {
        file: String,
        lines: Vec<LineRange>,
        project: Option<String>,
    },
    /// With the sessions that send it.
    SecretInFile {
        file: String,
        kind: SecretKind,
        sessions: Vec<Session>,
    },
    SecretInSkill {
        skill: String,
        kind: SecretKind,
    },
    SecretOnOccasion {
        origin: TextOrigin,
        kind: SecretKind,
        occasion: Occasion,
    },
    /// With the size of MEMORY.md, less the sections that OpenClaw may drop.
    PromotionStops {
        chars: Chars,
        limit: Chars,
    },
    /// With their keys, and the files and skills of which they hold older text.
    SessionStale {
        sessions: Vec<String>,
        held: Vec<String>,
    },
    WindowRefused {
        window: Sourced<usize>,
        least: usize,
        release: ReleaseName,
    },
    /// With the tokens of the prompt and the tool schemas.
    WindowOverflows {
        window: Sourced<usize>,
        tokens: usize,
    },
    ReleaseDisagrees {
        pinned: ReleaseName,
        found: Version,
        evidence: Evidence,
    },
    LimitDisagrees {
        kind: LimitKind,
        pinned: Chars,
        real: Sourced<Chars>,
    },
    ConfigInvalid {
        problem: ConfigProblem,
        release: ReleaseName,
    },
    UpgradeCuts {
        file: String,
        release: ReleaseName,
        upgrade: Upgrade,
    },
    /// The same, where the release that applies is only a guess.
    ReleaseUnknown {
        file: String,
        upgrade: Upgrade,
    },
    SkillInvalid {
        skill: String,
        fault: SkillFault,
    },
    SkillsDropped {
        skills: Vec<String>,
        cause: SkillCause,
    },
    SkillsShortened {
        /// No skill of the catalog has any description left.
        are_all_bare: bool,
        skills: Vec<String>,
        cause: SkillCause,
    },
    SkillsUnusable {
        skills: Vec<String>,
        session: Session,
        obstacle: SkillObstacle,
    },
    MemoryInGroup {
        file: String,
        channels: Vec<String>,
        remedy: GroupRemedy,
    },
    NoToolsLeft {
        sessions: Vec<Session>,
        allowlist: Source,
        /// If not, the tools that are left are ones that only some installs have.
        is_sure: bool,
    },
    AllowlistIgnored {
        key: String,
    },
    UnknownTool(UnknownTool),
    /// AGENTS.md tells the agent to read a file that a sub-agent is not given.
    WithheldFileNamed {
        name: &'static str,
        can_read: bool,
    },
}

/// How to get the text of a file that is not loaded to the model.
#[derive(Debug, Clone, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Remedy {
    MoveToMemory,
    CarryOver,
    /// Those that are not over.
    MoveToOneOf(Vec<&'static str>),
    MakeRegular,
    Shrink,
    MakeReadable,
    Restore,
    OtherRuntime,
    RemoveOther {
        read_instead: String,
    },
}

/// What keeps a session from opening its skills.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum SkillObstacle {
    NoReadTool {
        rule: ToolRule,
    },
    /// They are listed by their paths on the host, which a sandboxed `read` does not reach.
    OutsideSandbox,
}

/// What the newest release would do to a file that fits now.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Upgrade {
    pub release: ReleaseName,
    pub effect: UpgradeEffect,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum UpgradeEffect {
    Cuts { limit: Chars, loss: Option<CutPart> },
    Starves { total: Chars },
    Skips(FileCause),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum GroupRemedy {
    /// With where the extra files are named.
    DropExtra(Source),
    Upgrade(ReleaseName),
    OwnAgent,
    /// `session.groupScope` puts groups in the main session.
    OwnSession,
}

impl Problem {
    /// Whether the workspace's one list of steps is its advice.
    pub fn is_planned_for(&self) -> bool {
        use FindingId::{FileCut, FileNearLimit, FileStarved, TotalNearLimit};
        matches!(
            self.id(),
            FileCut | FileStarved | FileNearLimit | TotalNearLimit
        ) || matches!(
            self,
            Self::FileNotLoaded {
                remedy: Remedy::CarryOver,
                ..
            }
        )
    }

    /// The bootstrap file that its advice sends text to.
    pub fn destination(&self) -> Option<&'static str> {
        match self {
            Self::FileNotLoaded {
                remedy: Remedy::MoveToMemory,
                ..
            } => Some(MEMORY),
            Self::SkillsUnusable {
                obstacle: SkillObstacle::NoReadTool { .. },
                ..
            }
            | Self::WithheldFileNamed { .. } => Some(AGENTS),
            _ => None,
        }
    }

    /// Whether its advice puts a file that is not loaded into the prompt.
    pub fn brings_a_file(&self) -> bool {
        use Remedy::{MakeReadable, MakeRegular, Shrink};
        matches!(
            self,
            Self::Misplaced { .. }
                | Self::FileNotLoaded {
                    remedy: MakeRegular | MakeReadable | Shrink,
                    ..
                }
        )
    }

    /// Whether its advice is to run `openclaw doctor --fix`.
    pub fn needs_doctor(&self) -> bool {
        match self {
            Self::ConfigInvalid { problem, .. } => matches!(problem, ConfigProblem::RetiredKey(_)),
            Self::ExecBlocked(rule) => !matches!(rule, ExecRule::NoSandbox(_)),
            _ => false,
        }
    }

    /// Leaves out the headings that some other setup would lose. They are of files that lose nothing
    /// today, and may be private.
    pub fn hide_other_headings(&mut self) {
        if let Self::UpgradeCuts { upgrade, .. } | Self::ReleaseUnknown { upgrade, .. } = self
            && let UpgradeEffect::Cuts { loss, .. } = &mut upgrade.effect
        {
            *loss = None;
        }
    }

    pub fn id(&self) -> FindingId {
        self.kind().0
    }

    pub fn severity(&self) -> Severity {
        self.kind().1
    }

    fn kind(&self) -> (FindingId, Severity) {
        use Severity::{Error, Note, Warning};
        match self {
            Self::FileCut(..) => (FindingId::FileCut, Error),
            Self::FileStarved(_) => (FindingId::FileStarved, Error),
            Self::FileNearLimit { .. } => (FindingId::FileNearLimit, Warning),
            Self::TotalNearLimit { .. } => (FindingId::TotalNearLimit, Warning),
            Self::MemoryWillDrop { .. } => (FindingId::MemoryWillDrop, Error),
            Self::RealTurnDiffers { difference } if difference.loses_text() => {
                (FindingId::RealTurnDiffers, Error)
            }
            Self::RealTurnDiffers { .. } => (FindingId::RealTurnDiffers, Warning),
            Self::NoOwner {
                is_asked_for: false,
                ..
            } => (FindingId::ToolHidden, Note),
            Self::ServerHidden { .. } | Self::HiddenBySandbox { .. } | Self::NoOwner { .. } => {
                (FindingId::ToolHidden, Warning)
            }
            Self::TextVanished { .. } => (FindingId::TextVanished, Warning),
            Self::SettingUnread { .. } => (FindingId::SettingUnread, Note),
            Self::SettingIgnored { .. } => (FindingId::SettingIgnored, Warning),
            Self::Forbidden {
                breach: Breach::TextNowhere { .. },
            } => (FindingId::ForbidMatchesNothing, Warning),
            Self::Forbidden { .. } => (FindingId::Forbidden, Error),
            Self::NoFiles { .. } => (FindingId::NoFiles, Error),
            Self::InputUnread(_) => (FindingId::InputUnread, Error),
            Self::ExecBlocked(_) => (FindingId::ExecBlocked, Error),
            Self::AgentUnloaded(unloaded) if unloaded.absent_workspace().is_none() => {
                (FindingId::InputUnread, Error)
            }
            Self::ApprovalsIgnored | Self::AgentUnloaded(_) => (FindingId::InputUnread, Warning),
            Self::ExtraMatchesNothing { .. } => (FindingId::ExtraMatchesNothing, Warning),
            Self::SkillsShortened {
                are_all_bare: true, ..
            } => (FindingId::SkillShortened, Warning),
            Self::SkillsShortened { .. } => (FindingId::SkillShortened, Note),
            Self::SkillsUnusable { .. } => (FindingId::SkillUnusable, Warning),
            Self::FileNotLoaded {
                is_lost_whole: true,
                ..
            }
            | Self::Misplaced {
                cause: Misplacement::AboveWorkspace,
                ..
            } => (FindingId::FileNotLoaded, Error),
            Self::FileNotLoaded { .. } | Self::Misplaced { .. } | Self::StaleCopy { .. } => {
                (FindingId::FileNotLoaded, Warning)
            }
            Self::Misread { .. } => (FindingId::FileEncoding, Error),
            Self::EntriesFiltered { .. } => (FindingId::TextRewritten, Warning),
            Self::PromotionStops { .. } => (FindingId::MemoryPromotionStops, Note),
            Self::SecretInFile { .. }
            | Self::SecretInSkill { .. }
            | Self::SecretOnOccasion { .. } => (FindingId::SecretInPrompt, Error),
            Self::ReleaseDisagrees { .. } | Self::LimitDisagrees { .. } => {
                (FindingId::SettingsDisagree, Warning)
            }
            Self::SessionStale { .. } => (FindingId::SessionStale, Warning),
            Self::WindowRefused { .. } | Self::WindowOverflows { .. } => {
                (FindingId::WindowTooSmall, Error)
            }
            Self::ConfigInvalid { .. } => (FindingId::ConfigInvalid, Error),
            Self::UpgradeCuts { .. } => (FindingId::UpgradeCuts, Note),
            Self::ReleaseUnknown { upgrade, .. }
                if !matches!(upgrade.effect, UpgradeEffect::Skips(_)) =>
            {
                (FindingId::ReleaseUnknown, Error)
            }
            Self::ReleaseUnknown { .. } => (FindingId::ReleaseUnknown, Warning),
            Self::SkillInvalid { .. } => (FindingId::SkillInvalid, Warning),
            Self::SkillsDropped { .. } => (FindingId::SkillDropped, Warning),
            Self::MemoryInGroup { .. } => (FindingId::MemoryInGroup, Warning),
            Self::NoToolsLeft { is_sure: true, .. } => (FindingId::NoToolsLeft, Error),
            Self::NoToolsLeft { .. } => (FindingId::NoToolsLeft, Warning),
            Self::AllowlistIgnored { .. } => (FindingId::AllowlistIgnored, Error),
            Self::UnknownTool(_) => (FindingId::UnknownTool, Warning),
            Self::WithheldFileNamed { .. } => (FindingId::WithheldFileNamed, Note),
        }
    }
}
