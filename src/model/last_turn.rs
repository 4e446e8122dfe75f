//! What OpenClaw's report of a session's last real turn says of our prediction.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};

use super::{LimitKind, Limits, NameList, Session, SourceFile};
use crate::text::Chars;

#[derive(Debug, Clone)]
pub struct LastTurn {
    pub key: String,
    pub session: Session,
    pub at: DateTime<Utc>,
    /// The limits that the config and the release give, whatever the report says.
    pub expected_limits: Limits,
    /// Those that no later change explains.
    pub differences: Vec<TurnDifference>,
    /// The files that have not changed since, and that it got as predicted.
    pub confirmed_files: Vec<String>,
    /// Its catalog had every skill of the workspace's own that is predicted.
    pub confirms_skills: bool,
    /// The room that a file proved to have, where no limit that we know of accounts for it.
    pub ceilings: BTreeMap<String, Chars>,
    /// The files that it got, and that no load would have read.
    pub added_files: Vec<SourceFile>,
    pub sizes: Option<RequestSizes>,
    /// The tools that it was sent with a schema, if nothing that decides them has changed since.
    pub tools: Option<NameList>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum TurnDifference {
    Limit {
        kind: LimitKind,
        seen: Chars,
        predicted: Chars,
    },
    FileLeftOut {
        file: String,
    },
    FileAdded {
        file: String,
    },
    /// Something changed its text before the limits were applied.
    FileChanged {
        file: String,
        seen: Chars,
        on_disk: Chars,
        is_cut: bool,
    },
    /// It was read as it is, and the model got more or less of it.
    FileShare {
        file: String,
        seen: Chars,
        predicted: Chars,
    },
    SkillLeftOut {
        skill: String,
    },
    SkillAdded {
        skill: String,
    },

    ToolAdded {
        tool: String,
    },
}

/// The parts of a real request of which we do not have the text.
#[derive(Debug, Clone)]
pub struct RequestSizes {
    /// The system prompt, less the files and the catalog of skills.
    pub own_text: Chars,
    pub catalog: Chars,
    pub schemas: Vec<(String, Chars)>,
}

impl LastTurn {
    /// `None` if too much has changed since to tell.
    pub fn agrees(&self) -> Option<bool> {
        let is_told = !self.differences.is_empty() || !self.confirmed_files.is_empty();
        is_told.then_some(self.differences.is_empty())
    }

    pub fn left_out(&self, relative: &str) -> bool {
        self.differences.iter().any(|difference| matches!(difference, TurnDifference::FileLeftOut { file } if file == relative))
    }

    /// Whether something else than a limit took text out of a file, so that trimming it would not help.
    pub fn shortened(&self, relative: &str) -> bool {
        self.differences.iter().any(|difference| matches!(difference, TurnDifference::FileChanged { file, seen, on_disk, .. } if file == relative && seen < on_disk))
    }

    pub fn lacked_skill(&self, name: &str) -> bool {
        self.differences.iter().any(|difference| matches!(difference, TurnDifference::SkillLeftOut { skill } if skill == name))
    }

    pub fn had_tool(&self, name: &str) -> Option<bool> {
        Some(self.tools.as_ref()?.iter().any(|tool| tool == name))
    }

    pub fn added(&self, relative: &str) -> bool {
        self.differences.iter().any(|difference| matches!(difference, TurnDifference::FileAdded { file } if file == relative))
    }
}

impl TurnDifference {
    pub fn file(&self) -> Option<&str> {
        match self {
            Self::FileLeftOut { file }
            | Self::FileAdded { file }
            | Self::FileChanged { file, .. }
            | Self::FileShare { file, .. } => Some(file),
            _ => None,
        }
    }

    pub fn loses_text(&self) -> bool {
        match self {
            Self::FileLeftOut { .. } => true,
            Self::FileChanged {
                seen,
                on_disk,
                is_cut,
                ..
            } => *is_cut || seen < on_disk,
            Self::FileShare {
                seen, predicted, ..
            } => seen < predicted,
            _ => false,
        }
    }
}
