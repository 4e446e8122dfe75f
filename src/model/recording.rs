//! OpenClaw's own wording for each session, and whether it still holds.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::files::Unread;
use super::frame::Frame;
use super::version::ReleaseName;
use super::{Session, Version};

pub const RECORDING_FORMAT: u64 = 1;

/// The stored form. A change to it needs a new format number, and a migration.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Recording {
    pub format: u64,
    pub agent: String,
    pub release: String,
    pub session: Session,
    pub recorded_at: String,
    pub imported: bool,
    /// What it does not cover, as that was worded when it was made.
    pub left_out: Vec<String>,
    /// A hash of each setting that shapes the frame, by its key.
    pub settings: BTreeMap<String, String>,
    pub frame: Frame,
    pub tools: Vec<ToolSchema>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ToolSchema {
    pub name: String,
    /// As it was sent. Empty if only its name was.
    pub json: String,
}

#[derive(Debug, Clone, Default)]
pub struct Recordings {
    pub usable: BTreeMap<Session, Recording>,
    pub problems: BTreeMap<Session, RecordingProblem>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum RecordingProblem {
    /// It is used all the same.
    SettingsChanged {
        keys: Vec<String>,
    },
    OtherRelease {
        recorded: Version,
        now: ReleaseName,
    },
    Unusable {
        path: String,
        fault: RecordingFault,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum RecordingFault {
    Unread(Unread),
    Damaged,
    NewerFormat(u64),
}

impl Recording {
    /// Each tool that has a schema or a line in a list. A name may come twice.
    pub fn tool_names(&self) -> impl Iterator<Item = &str> {
        let with_schema = self.tools.iter().map(|tool| tool.name.as_str());
        with_schema.chain(self.frame.texts().filter_map(listed_tool))
    }
}

/// The name that opens a line of one of OpenClaw's lists of tools.
pub fn listed_tool(line: &str) -> Option<&str> {
    let item = line.strip_prefix("- ")?;
    item.split([':', '(']).next().map(str::trim_end)
}

impl Recordings {
    pub fn of(&self, session: Session) -> Option<&Recording> {
        self.usable.get(&session)
    }

    pub fn problem(&self, session: Session) -> Option<&RecordingProblem> {
        self.problems.get(&session)
    }
}
