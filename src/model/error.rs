//! Why clawscope could not answer. No error holds text from a config, which may hold keys.

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::quoted::Quoted;
use super::{JournalError, NoHistory, Place, Session, Unread};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// An agent of the config that could not be loaded. It is named with the cause, and the others are still answered for.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Unloaded {
    pub agent: String,
    pub error: Box<Error>,
}

impl Unloaded {
    /// An agent that only lacks its workspace has no files to lose, so it fails no gate.
    pub fn absent_workspace(&self) -> Option<&Path> {
        match &*self.error {
            Error::Setup(SetupError::AgentWorkspaceAbsent { workspace, .. }) => Some(workspace),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, derive_more::From)]
pub enum Error {
    #[from]
    Usage(UsageError),
    #[from]
    Setup(SetupError),
    Config {
        position: Position,
        fault: ConfigFault,
    },
    ConfigUnread {
        path: PathBuf,
        cause: Unread,
    },
    SettingsFile {
        position: Position,
        fault: SettingsFault,
    },
    SettingsFileUnread {
        path: PathBuf,
        cause: Unread,
    },
    SettingsFileNewer {
        path: PathBuf,
        format: usize,
    },
    Pattern {
        pattern: String,
        fault: PatternFault,
    },
    Revision {
        revision: String,
        fault: RevisionFault,
    },
    /// A partial clone lacks a file of the revision.
    RevisionIncomplete {
        workspace: PathBuf,
        file: PathBuf,
    },
    #[from]
    Record(RecordError),
    #[from]
    Fit(FitError),
    #[from]
    Journal(JournalError),
    /// A forecast was asked for, and there is nothing to make one from.
    NoHistory(NoHistory),
    UnknownReportFormat(PathBuf),
    ReportInside {
        path: PathBuf,
        folder: GuardedFolder,
    },
    /// An agent loads a file of this name, or from this place.
    ReportWouldBeLoaded(PathBuf),
    /// Something is there that is neither empty nor an earlier report.
    ReportOverOtherFile(PathBuf),
    Path {
        action: PathAction,
        path: PathBuf,
        cause: Quoted,
    },
    System {
        action: SystemAction,
        cause: Quoted,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pub file: PathBuf,
    pub line: usize,
    pub column: Option<usize>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum UsageError {
    KeyOfOtherSession {
        of_key: Session,
        asked: Session,
    },
    MistypedCommand {
        word: String,
        meant: String,
    },
    NotASubagent {
        flag: &'static str,
    },
    DemoWithFolder,
    NoPhrase,
    NotInThePast {
        command: &'static str,
    },
    EmptyCommand,
    PluginRequest {
        cause: Quoted,
    },
    UnknownLanguage {
        variable: &'static str,
        value: String,
        known: Vec<String>,
    },
    /// With the keys that it is a part of.
    NotOneSession {
        key: String,
        matches: Vec<String>,
    },
    NotABootstrapFile {
        name: String,
        workspace: PathBuf,
        known: Vec<String>,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum SetupError {
    UnknownRelease(String),
    NotAPackage(PathBuf),
    NotAProfile(String),
    UnknownAgent {
        id: String,
        known: Vec<String>,
    },
    WorkspaceIsFile(PathBuf),
    WorkspaceUnopened {
        path: PathBuf,
        cause: Quoted,
    },
    AgentWorkspaceAbsent {
        id: String,
        workspace: PathBuf,
    },
    /// With where the default agent's would be.
    NoWorkspace(PathBuf),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ConfigFault {
    Utf16,
    Empty,
    Syntax(Quoted),
    TooDeep {
        most: usize,
    },
    NotAnObject,
    NotALimit {
        key: String,
    },
    UnknownTimeZone(String),
    IncludeUnread(Unread),
    VariablesTooLarge {
        most_bytes: usize,
    },
    IncludeNotAPath,
    IncludeNotAnObject,
    IncludeOutside,
    IncludeCycle,
    IncludeHardLinked,
    IncludesTooDeep {
        most: usize,
    },
    IncludesTooLarge {
        most_files: usize,
        most_bytes: usize,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum SettingsFault {
    Syntax(Quoted),
    UnknownKey {
        key: String,
        nearest: Option<String>,
    },
    UnknownName {
        name: String,
        nearest: Option<String>,
    },
    UnknownChoice {
        key: &'static str,
        value: String,
        choices: &'static [&'static str],
    },
    NotALimit,
    UnknownRelease,
    UnknownTimeZone(String),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum PatternFault {
    Invalid(Quoted),
    TooManyAlternatives(usize),
    ReachesTooFar(usize),
    TooManyMatches(usize),
    /// With those of the patterns before it.
    TooMuchInAll {
        most_files: usize,
        most_bytes: u64,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum RevisionFault {
    Shallow,
    /// Git refuses the repository at this root, since it is another user's.
    OtherOwner(PathBuf),
    Other(Quoted),
}

/// No plan is made for a file that has more.
pub const MOST_HEADINGS: usize = 20_000;
pub const MOST_LINES: usize = 200_000;

/// Each text is a name or a path, as the user gave it.
#[derive(Debug, Clone, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum FitError {
    NoSuchHeading {
        name: String,
        nearest: Option<String>,
    },
    NoSuchLine(String),
    SeveralHeadings {
        name: String,
        places: Vec<String>,
    },
    KeptAndMoved(String),
    /// OpenClaw would stop trusting it if anything but the agent changed it.
    WrittenByAgent(String),
    ChangedByHand(String),
    TooLong(String),
    NotUtf8(String),
    /// Its text is not in the workspace, so no patch can change it.
    NotInWorkspace(String),
    DestinationOutside(String),
    DestinationNotAFile(String),
    DestinationIsDeleted(String),
    DestinationIsExtra(String),
    DestinationUnread {
        file: String,
        cause: Unread,
    },
    /// The text would come to be kept more openly, or less surely, than it is.
    Exposed {
        from: String,
        to: String,
        how: Exposure,
    },
    GitUnsure,
    PatchAndApply,
    /// A fault in a name under `[fit]`.
    InSettings(Box<FitError>),
    NotWritable(String),
    /// Git would not apply a patch to it byte for byte.
    Converted(String),
    ChangedMeanwhile(String),
    /// The same, after a file had gained text that it would not be safe to take away again.
    HalfDone {
        file: String,
        copy: PathBuf,
    },
    /// Another clawscope is changing the workspace.
    Busy,
    /// The plan would leave this line in no file.
    WouldLose(String),
    CopiesInWorkspace(PathBuf),
    NothingToUndo,
    ChangedSinceApply {
        file: String,
        copy: PathBuf,
    },
    /// The agent has done its part of the plan, and so has to take that back.
    AgentMustUndo {
        file: String,
        archives: Vec<String>,
    },
    CopyUnread {
        path: PathBuf,
        format: Option<u64>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Exposure {
    /// Git ignores the source, and not the destination.
    ToTracked,
    ToIgnored,
    /// Git stores one of the two through a filter, such as git-crypt.
    Filter,
    /// More users, or others, can read the destination.
    Mode,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RecordError {
    TrialSettings,
    NoRelease,
    NotInstalled,
    OtherRuntime(String),
    Heartbeat,
    NoNode,
    Interrupted,
    /// OpenClaw ended before it made a request.
    Ended {
        status: Quoted,
        last_words: Option<Quoted>,
    },
    TimedOut(Duration),
    NotAPrompt(PromptFault),
    Import {
        path: PathBuf,
        fault: PromptFault,
    },
    StoreInside {
        path: PathBuf,
        folder: GuardedFolder,
    },
}

/// Why no frame can be taken from a request or a saved prompt.
#[derive(Debug, Clone, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum PromptFault {
    Unread(Unread),
    NotJson { line: usize, column: usize },
    NoSystemPrompt,
    NoRuntimeSection,
    EndOfFilesUnknown,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum EditorError {
    Unparsed(String),
    NotStarted { program: String, cause: Quoted },
    Failed { program: String, status: Quoted },
}

/// A folder that is never written to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum GuardedFolder {
    Workspace,
    State,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum PathAction {
    Write,
    Create,
    Clear,
    Run,
    RunGit,
    UnpackDemo,
    PrepareTurn,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum SystemAction {
    WriteOutput,
    UseTerminal,
    Listen,
    WriteSettings,
}

impl Error {
    pub fn in_config(place: &Place, fault: ConfigFault) -> Self {
        Self::Config {
            position: Position {
                file: place.file.to_path_buf(),
                line: place.line,
                column: None,
            },
            fault,
        }
    }

    /// No folder was given and none was found: the inspector opens the demo instead.
    pub fn is_no_workspace(&self) -> bool {
        matches!(
            self,
            Self::Setup(SetupError::NoWorkspace(_) | SetupError::AgentWorkspaceAbsent { .. })
        )
    }

    /// The same error, with the file that it points into named from the first of these folders that
    /// holds it.
    pub fn relative_to(mut self, folders: &[&Path]) -> Self {
        if let Self::Config {
            position: Position { file, .. },
            ..
        }
        | Self::SettingsFile {
            position: Position { file, .. },
            ..
        }
        | Self::SettingsFileNewer { path: file, .. } = &mut self
            && let Some(short) = folders
                .iter()
                .find_map(|folder| file.strip_prefix(folder).ok())
        {
            *file = super::slashed(short).into();
        }
        self
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file.display(), self.line)?;
        match self.column {
            Some(column) => write!(f, ":{column}"),
            None => Ok(()),
        }
    }
}
