//! What real runs have left in OpenClaw's state. Many sessions hold the same lists, so those are
//! shared.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use chrono::{DateTime, Utc};
use strum::EnumString;

use super::{LimitKind, Session, SessionKey, Spawn, Unread};
use crate::text::Chars;

pub type NameList = Arc<[String]>;

#[derive(Debug, Clone, Default)]
pub struct StoredSession {
    pub key: String,
    pub agent: String,
    /// What its transcript is known by.
    pub id: Option<String>,
    pub label: Option<String>,
    pub model: Option<String>,
    pub runtime: Option<String>,
    pub last_run: Option<DateTime<Utc>>,
    pub lineage: Option<Lineage>,
    /// Only the task ledger still knows of it.
    pub is_deleted: bool,
    /// The catalog of skills, as it was put together for this session.
    pub catalog: Option<Arc<str>>,
    pub report: Option<PromptReport>,
    pub permission_mode: Option<PermissionMode>,
    /// The folder that it works in, if it was given one.
    pub folder: Option<String>,
}

/// What one session may do, whatever the config says.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum PermissionMode {
    ReadOnly,
    Guarded,
    Workspace,
    Full,
    /// One of a later release, which may allow anything.
    Unknown,
}

/// What a spawned session has from the one that spawned it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Lineage {
    /// A key.
    pub parent: String,
    pub depth: usize,
    pub spawn: Spawn,
    pub denied: NameList,
    /// Empty if the parent had no allowlist.
    pub allowed: NameList,
}

/// OpenClaw's own account of a session's last prompt.
#[derive(Debug, Clone, Default)]
pub struct PromptReport {
    pub at: Option<DateTime<Utc>>,
    pub workspace: String,
    pub files: Arc<[ReportedFile]>,
    /// Those that were sent with a schema.
    pub tools: NameList,
    /// The turn was given no root files.
    pub is_light: bool,
    /// As `provider/id`.
    pub model: Option<String>,
    pub file_limit: Option<Chars>,
    pub total_limit: Option<Chars>,
    /// Those in its catalog.
    pub skills: Option<NameList>,
    pub prompt_chars: Option<Chars>,
    pub catalog_chars: Chars,
    /// The length of each tool's description and parameters.
    pub tool_chars: Arc<[(String, Chars)]>,
}

impl PromptReport {
    pub fn limit(&self, kind: LimitKind) -> Option<Chars> {
        match kind {
            LimitKind::File => self.file_limit,
            LimitKind::Total => self.total_limit,
        }
    }

    /// A file's path from the workspace, if it lies there. The report's paths are the gateway's,
    /// which may be another machine's.
    pub fn path_of(&self, file: &ReportedFile) -> Option<String> {
        let rest = file
            .path
            .strip_prefix(self.workspace.trim_end_matches(['/', '\\']))?;
        let rest = rest.strip_prefix(['/', '\\'])?;
        (!self.workspace.is_empty()).then(|| rest.replace('\\', "/"))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct ReportedFile {
    pub name: String,
    pub path: String,
    pub amount: Amount,
}

/// How much of a file a prompt has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Amount {
    pub raw: Chars,
    /// `None` where the runtime reads the file for itself.
    pub injected: Option<Chars>,
    pub is_missing: bool,
    pub is_cut: bool,
}

/// A part of the state that could not be read, or not for sure.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct StoreProblem {
    pub path: PathBuf,
    pub cause: StoreCause,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, derive_more::From)]
pub enum StoreCause {
    #[from]
    Unread(Unread),
    NotJson {
        line: usize,
    },
    NewerSchema {
        version: u32,
        known: u32,
    },
    /// So many entries are not in the form that sessions have.
    Malformed(usize),
}

impl StoreProblem {
    /// `None` if the store is only absent, or no entry is malformed.
    pub fn of(path: &Path, cause: StoreCause) -> Option<Self> {
        match cause {
            StoreCause::Unread(Unread::Absent) | StoreCause::Malformed(0) => None,
            cause => Some(Self {
                path: path.to_owned(),
                cause,
            }),
        }
    }
}

/// The parser's own message may quote the file.
impl From<serde_json::Error> for StoreCause {
    fn from(error: serde_json::Error) -> Self {
        Self::NotJson { line: error.line() }
    }
}

/// What one session has done.
#[derive(Debug, Clone, Default)]
pub struct Activity {
    /// How often each tool was called. `None` if there is no record to tell from.
    pub calls: Option<BTreeMap<String, usize>>,
    /// Its last system prompt, word for word.
    pub prompt: Option<String>,
    pub problems: Vec<StoreProblem>,
}

impl StoredSession {
    pub fn parsed_key(&self) -> SessionKey {
        SessionKey::parse(&self.key, &self.agent).with_lineage(self.lineage.clone())
    }

    pub fn kind(&self) -> Session {
        self.parsed_key().session()
    }

    pub fn parent(&self) -> Option<&str> {
        Some(&self.lineage.as_ref()?.parent)
    }
}

impl PermissionMode {
    /// The value of `tools.exec.mode` that it stands for.
    pub fn exec_mode(self) -> &'static str {
        match self {
            Self::ReadOnly => "deny",
            Self::Guarded => "ask",
            Self::Workspace => "auto",
            Self::Full | Self::Unknown => "full",
        }
    }
}

/// Where a text stands in the chats that OpenClaw keeps.
#[derive(Debug, Default)]
pub struct ChatSearch {
    /// The first in each chat.
    pub matches: Vec<ChatMatch>,
    pub problems: Vec<StoreProblem>,
    pub has_stopped: bool,
}

#[derive(Debug)]
pub struct ChatMatch {
    pub agent: String,
    pub key: String,
    /// The file that holds the chat.
    pub store: PathBuf,
    /// With secrets masked.
    pub line: String,
}
