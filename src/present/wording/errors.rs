//! Why clawscope could not answer: the cause and, where there is one, the fix.

use super::{Message, Say, by_variant, list, msg};
use crate::model::{
    ConfigFault, EditorError, Error, GuardedFolder, PathAction, PatternFault, Quoted,
    RevisionFault, SettingsFault, SetupError, SystemAction, UsageError,
};

impl Say for Error {
    fn message(&self) -> Message {
        match self {
            Self::Usage(error) => error.message(),
            Self::Setup(error) => error.message(),
            Self::Config { position, fault } => msg!("error-at", position, fault),
            Self::ConfigUnread { path: file, cause } => msg!("error-config-unread", file, cause),
            Self::SettingsFile { position, fault } => msg!("error-at", position, fault),
            Self::SettingsFileUnread { path: file, cause } => {
                msg!("error-settings-file-unread", file, cause)
            }
            Self::SettingsFileNewer { path: file, format } => {
                msg!("error-settings-file-newer", file, format)
            }
            Self::Pattern { pattern, fault } => pattern_fault(pattern, fault),
            Self::Revision { revision, fault } => msg!("error-revision", revision, fault),
            Self::RevisionIncomplete { workspace, file } => {
                msg!("error-revision-incomplete", workspace, file)
            }
            Self::Record(error) => error.message(),
            Self::Fit(error) => error.message(),
            Self::Journal(error) => error.message(),
            Self::NoHistory(cause) => msg!("error-no-history", cause),
            Self::UnknownReportFormat(path) => msg!("error-unknown-report-format", path),
            Self::ReportInside { path, folder } => msg!("error-report-inside", path, folder),
            Self::ReportWouldBeLoaded(path) => msg!("error-report-would-be-loaded", path),
            Self::ReportOverOtherFile(path) => msg!("error-report-over-other-file", path),
            Self::Path {
                action,
                path,
                cause,
            } => msg!("error-path", action, path, cause),
            Self::System { action, cause } => system_fault(*action, cause),
        }
    }
}

impl Say for UsageError {
    fn message(&self) -> Message {
        match self {
            Self::KeyOfOtherSession { of_key, asked } => msg!(
                "usage-key-of-other-session",
                of_key = Message::text(of_key),
                asked = Message::text(asked)
            ),
            Self::MistypedCommand { word, meant } => msg!("usage-mistyped-command", word, meant),
            Self::NotASubagent { flag } => msg!("usage-not-a-subagent", flag),
            Self::NotInThePast { command: what } => msg!("usage-not-in-the-past", what),
            Self::NotOneSession { key, matches } if matches.is_empty() => {
                msg!("usage-no-such-session", key)
            }
            Self::NotOneSession { key, matches } => {
                msg!("usage-not-one-session", key, matches = list(matches, 5))
            }
            Self::NoPhrase => msg!("arguments-want-phrase"),
            Self::DemoWithFolder => msg!("usage-demo-with-folder"),
            Self::PluginRequest { cause } => msg!("usage-plugin-request", cause),
            Self::EmptyCommand => msg!("usage-empty-command"),
            Self::UnknownLanguage {
                variable,
                value,
                known,
            } => msg!(
                "usage-unknown-language",
                variable,
                value,
                known = known.join(", ")
            ),
            Self::NotABootstrapFile {
                name,
                workspace,
                known,
            } => msg!(
                "usage-not-a-bootstrap-file",
                name,
                workspace,
                known = list(known, 12)
            ),
        }
    }
}

impl Say for SetupError {
    fn message(&self) -> Message {
        match self {
            Self::UnknownRelease(text) => msg!("setup-error-unknown-release", text),
            Self::NotAPackage(folder) => msg!("setup-error-not-a-package", folder),
            Self::NotAProfile(name) => msg!("setup-error-not-a-profile", name),
            Self::UnknownAgent { id, known } => {
                msg!("setup-error-unknown-agent", id, known = list(known, 12))
            }
            Self::WorkspaceIsFile(path) => msg!("setup-error-workspace-is-file", path),
            Self::WorkspaceUnopened { path, cause } => {
                msg!("setup-error-workspace-unopened", path, cause)
            }
            Self::AgentWorkspaceAbsent { id, workspace } => {
                msg!("setup-error-agent-workspace-absent", id, workspace)
            }
            Self::NoWorkspace(usual) => msg!("setup-error-no-workspace", usual),
        }
    }
}

impl Say for ConfigFault {
    fn message(&self) -> Message {
        match self {
            Self::Syntax(cause) => msg!("config-fault-syntax", cause),
            Self::TooDeep { most } => msg!("config-fault-too-deep", most),
            Self::NotALimit { key } => msg!("config-fault-not-a-limit", key),
            Self::UnknownTimeZone(name) => msg!("config-fault-unknown-time-zone", name),
            Self::IncludeUnread(cause) => msg!("config-fault-include-unread", cause),
            Self::VariablesTooLarge { most_bytes } => msg!(
                "config-fault-variables-too-large",
                mebibytes = most_bytes >> 20
            ),
            Self::IncludesTooDeep { most } => msg!("config-fault-includes-too-deep", most),
            Self::IncludesTooLarge {
                most_files,
                most_bytes,
            } => msg!(
                "config-fault-includes-too-large",
                most_files,
                mebibytes = most_bytes >> 20
            ),
            _ => by_variant!("config-fault", ConfigFault, self),
        }
    }
}

impl Say for SettingsFault {
    fn message(&self) -> Message {
        match self {
            Self::Syntax(cause) => msg!("settings-fault-syntax", cause),
            Self::UnknownKey { key, nearest } => {
                msg!("settings-fault-unknown-key", key, guess = guess(nearest))
            }
            Self::UnknownName { name, nearest } => {
                msg!("settings-fault-unknown-name", name, guess = guess(nearest))
            }
            Self::UnknownChoice {
                key,
                value,
                choices,
            } => msg!(
                "settings-fault-unknown-choice",
                key,
                value,
                choices = choices.join(", ")
            ),
            Self::NotALimit => msg!("settings-fault-not-a-limit"),
            Self::UnknownRelease => msg!("settings-fault-unknown-release"),
            Self::UnknownTimeZone(name) => msg!("settings-fault-unknown-time-zone", name),
        }
    }
}

impl Say for EditorError {
    fn message(&self) -> Message {
        match self {
            Self::Unparsed(editor) => msg!("editor-error-unparsed", editor),
            Self::NotStarted { program, cause } => msg!("editor-error-not-started", program, cause),
            Self::Failed { program, status } => msg!("editor-error-failed", program, status),
        }
    }
}

by_variant!("guarded-folder", GuardedFolder);

by_variant!("path-action", PathAction);

impl Say for RevisionFault {
    fn message(&self) -> Message {
        match self {
            Self::Shallow => msg!("revision-fault-shallow"),
            Self::OtherOwner(root) => msg!("revision-fault-other-owner", root),
            Self::Other(cause) => msg!("revision-fault-other", cause),
        }
    }
}

fn guess(nearest: &Option<String>) -> Message {
    match nearest {
        Some(name) => msg!("settings-fault-nearest", name),
        None => msg!("settings-fault-remove"),
    }
}

fn pattern_fault(pattern: &str, fault: &PatternFault) -> Message {
    match fault {
        PatternFault::Invalid(cause) => msg!("pattern-fault-invalid", pattern, cause),
        PatternFault::TooManyAlternatives(most) => {
            msg!("pattern-fault-too-many-alternatives", pattern, most)
        }
        PatternFault::ReachesTooFar(most) => msg!("pattern-fault-reaches-too-far", pattern, most),
        PatternFault::TooManyMatches(most) => msg!("pattern-fault-too-many-matches", pattern, most),
        PatternFault::TooMuchInAll {
            most_files,
            most_bytes,
        } => msg!(
            "pattern-fault-too-much-in-all",
            most_files,
            mebibytes = most_bytes >> 20,
            pattern
        ),
    }
}

fn system_fault(action: SystemAction, cause: &Quoted) -> Message {
    match action {
        SystemAction::WriteOutput => msg!("system-fault-write-output", cause),
        SystemAction::UseTerminal => msg!("system-fault-use-terminal", cause),
        SystemAction::Listen => msg!("system-fault-listen", cause),
        SystemAction::WriteSettings => msg!("system-fault-write-settings", cause),
    }
}
