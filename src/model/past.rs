//! What git and the journal hold of the bootstrap files' past.

use std::collections::BTreeMap;
use std::sync::Arc;

use chrono::{DateTime, Utc};

use super::Author;
use crate::text::Document;

/// A commit, or a version in the journal.
#[derive(Debug)]
pub struct Commit {
    /// What `--at` takes for it.
    pub id: String,
    /// Only a version in the journal has one.
    pub by: Option<Author>,
    /// The author's.
    pub time: DateTime<Utc>,
    pub subject: String,
    /// A shallow clone begins with it, so what it seems to add may be older.
    pub is_boundary: bool,
}

impl Commit {
    pub fn short_id(&self) -> &str {
        short_revision(&self.id)
    }
}

/// A commit's whole id is shortened, and any other name of a revision is left as it is.
pub fn short_revision(name: &str) -> &str {
    let is_id = name.len() >= 40 && name.bytes().all(|byte| byte.is_ascii_hexdigit());
    if is_id { &name[..7] } else { name }
}

/// The files that one commit changed. With no commit, those that differ from the last one.
pub struct Step {
    pub commit: Option<Arc<Commit>>,
    pub versions: Vec<FileVersion>,
}

pub struct FileVersion {
    /// Its path from the workspace today.
    pub file: String,
    /// `None` where it was deleted.
    pub document: Option<Arc<Document>>,
    /// Its name then, if that was another. OpenClaw did not take it for this file.
    pub other_name: Option<String>,
}

/// What git cannot tell.
#[derive(Debug, Clone, Default)]
pub struct Gaps {
    pub no_history: Option<NoHistory>,
    pub is_shallow: bool,
    /// By their paths from the workspace. Each is taken to have always been as it is today.
    pub untraced: BTreeMap<String, Untraced>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr, serde::Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum NoHistory {
    #[serde(rename = "no-git")]
    GitMissing,
    #[serde(rename = "no-repository")]
    NotARepository,
    NoCommits,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr, serde::Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Untraced {
    #[serde(rename = "untracked")]
    NeverCommitted,
    /// The repository holds it in another form, as with LFS or git-crypt.
    Filtered,
    #[serde(rename = "outside")]
    LinksOutside,
    #[serde(rename = "unreadable")]
    Unread,
}
