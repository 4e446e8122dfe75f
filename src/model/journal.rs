//! What the journal holds: each version of the prompt files, and each turn.

use std::path::PathBuf;
use std::sync::Arc;

use chrono::{DateTime, Utc};

use super::{MemoryRecord, Quoted};
use crate::text::{Chars, Document};

pub const DEFAULT_JOURNAL_DAYS: u16 = 30;

/// Who made a version.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Author {
    /// It was there when the journal began.
    Unknown,
    Outside,
    Agent {
        session: String,
        tool: String,
    },
}

/// Names a text in the journal. Equal texts have the same one.
pub type TextId = i64;

/// One file from one moment on. A change of OpenClaw's record alone is a version too.
#[derive(Debug, Clone)]
pub struct KeptVersion {
    pub id: i64,
    pub time: DateTime<Utc>,
    pub file: String,
    /// `None` where it was deleted.
    pub text: Option<TextId>,
    /// Of its text, as OpenClaw's record would have it.
    pub hash: String,
    pub record: Option<MemoryRecord>,
    pub by: Author,
    pub chars: Chars,
    /// How many lines it gained, and how many it lost.
    pub lines: [usize; 2],
    /// It took away much that is in no file since.
    pub is_loss: bool,
}

#[derive(Debug, Clone)]
pub struct KeptTurn {
    pub time: DateTime<Utc>,
    pub session: String,
    /// OpenClaw's own wording and tools, as a recording. `None` if the plugin was not shown the prompt.
    pub frame: Option<TextId>,
}

/// Lines of a prompt file that are now in no file of the workspace.
#[derive(Debug, Clone)]
pub struct Vanished {
    pub file: String,
    pub time: DateTime<Utc>,
    pub by: Author,
    /// The last text that had them.
    pub earlier: Arc<Document>,
    pub lines: Vec<String>,
    /// How many of them were cut from the prompt, so that the agent could not see them.
    pub cut_lines: usize,
}

/// The journal, as far as every answer needs it.
#[derive(Debug, Clone, Default)]
pub struct JournalState {
    /// `None` if there is none, or it is turned off.
    pub path: Option<PathBuf>,
    /// Oldest first.
    pub vanished: Vec<Vanished>,
    /// The time that the files were read at, if that is not now.
    pub moment: Option<DateTime<Utc>>,
}

/// The last version that had a text.
#[derive(Debug, Clone)]
pub struct KeptMatch {
    pub file: String,
    /// With secrets masked.
    pub line: String,
    pub time: DateTime<Utc>,
    /// When it was taken out, and by whom, if the journal saw that.
    pub taken_out: Option<(DateTime<Utc>, Author)>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum JournalError {
    Absent,
    /// With the time at which it starts, as it is shown.
    TooEarly(String),
    NoTurn(String),
    Unusable {
        path: PathBuf,
        cause: Quoted,
    },
    Busy(PathBuf),
    NewerFormat(PathBuf),
    /// The text that OpenClaw has a record of is not in it.
    LacksTrusted(String),
}

impl KeptVersion {
    pub fn is_trusted(&self) -> bool {
        matches!(self.record, None | Some(MemoryRecord::Matches))
    }
}

/// Each run of a cron job has a key of its own, and they are all one chat.
pub fn chat_of(session: &str) -> &str {
    match session.split_once(":run:") {
        Some((job, _)) if job.contains(":cron:") => job,
        _ => session,
    }
}
