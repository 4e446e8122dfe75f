//! What an answer rests on, and could not be read or searched. No gate passes while there is any.

use std::path::{Path, PathBuf};

use super::{StoreProblem, Unread, Untraced};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Unseen {
    /// The gateway may well read it.
    File {
        path: PathBuf,
        cause: Unread,
    },
    Store(StoreProblem),
    /// It is not UTF-8, so a search misses words that the model may still make out.
    Garbled(PathBuf),
    /// Git does not hold it, so today's file stands in for that of the revision.
    NotInRevision(PathBuf),
    ShallowHistory {
        workspace: PathBuf,
    },
    Untraced {
        path: PathBuf,
        cause: Untraced,
    },
}

impl Unseen {
    pub fn path(&self) -> &Path {
        match self {
            Self::Store(problem) => &problem.path,
            Self::File { path, .. }
            | Self::Garbled(path)
            | Self::NotInRevision(path)
            | Self::ShallowHistory { workspace: path }
            | Self::Untraced { path, .. } => path,
        }
    }
}
