//! The one way that a load reads files, whether they are on the disk or in a git revision.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::model::{Unread, Unversioned};

const MAX_JSON_BYTES: u64 = 2 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    File,
    Folder,
    Symlink,
    /// A FIFO, socket or device.
    Special,
}

#[derive(Debug, Clone, Copy)]
pub struct Stat {
    pub kind: FileKind,
    pub bytes: u64,
    pub is_hard_linked: bool,
}

#[derive(Debug, Clone)]
pub struct FolderEntry {
    pub name: OsString,
    pub kind: FileKind,
}

impl FolderEntry {
    pub fn is_hidden(&self) -> bool {
        self.name.as_encoded_bytes().starts_with(b".")
    }
}

/// Paths are absolute.
pub trait Files {
    /// What is at `path` itself, which may be a symlink.
    fn probe(&self, path: &Path) -> Result<Stat, Unread>;

    /// What `path` leads to.
    fn follow(&self, path: &Path) -> Result<Stat, Unread>;

    /// The path past every symlink. `None` if it leads nowhere.
    fn resolve(&self, path: &Path) -> Option<PathBuf>;

    /// The first `most` entries of a folder, in byte order. An unreadable folder is empty.
    fn list(&self, folder: &Path, most: usize) -> Vec<FolderEntry>;

    /// Up to `length` bytes of a regular file.
    fn content(&self, path: &Path, length: u64) -> Result<Vec<u8>, Unread>;

    /// Notes that the load depends on this path, whether or not it exists.
    fn watch(&self, _path: &Path) {}

    /// The same, for what no file's change tells of, such as a row of a database.
    fn watch_by(&self, _recheck: Recheck) {}

    /// What has been read from the disk, because a revision does not hold it.
    fn stand_ins(&self) -> Vec<(PathBuf, Unversioned)> {
        Vec::new()
    }

    /// The same files, for reads that are not worth a watch.
    fn unwatched(&self) -> &dyn Files;

    fn exists(&self, path: &Path) -> bool {
        self.watch(path);
        self.follow(path).is_ok()
    }

    /// The paths of the entries that [`Self::list`] gives.
    fn paths_in(&self, folder: &Path, most: usize) -> Vec<PathBuf> {
        let entries = self.list(folder, most).into_iter();
        entries.map(|entry| folder.join(entry.name)).collect()
    }

    fn leads_to(&self, path: &Path, kind: FileKind) -> bool {
        self.follow(path).is_ok_and(|found| found.kind == kind)
    }

    /// The path past every symlink, or as it is if it leads nowhere.
    fn real(&self, path: &Path) -> PathBuf {
        self.resolve(path).unwrap_or_else(|| path.to_owned())
    }

    /// The real path of its folder, and its own name, even if that is a symlink's.
    fn place_of(&self, path: &Path) -> Option<PathBuf> {
        Some(self.real(path.parent()?).join(path.file_name()?))
    }

    /// A regular file of at most `limit` bytes, through any symlink.
    fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>, Unread> {
        let mut found = self.probe(path)?;
        if found.kind == FileKind::Symlink {
            found = self.follow(path)?;
        }
        self.read_found(path, found, limit)
    }

    /// The same, when what `path` leads to is already known.
    fn read_found(&self, path: &Path, found: Stat, limit: u64) -> Result<Vec<u8>, Unread> {
        match found.kind {
            FileKind::Folder => Err(Unread::Directory),
            FileKind::Symlink | FileKind::Special => Err(Unread::Special),
            FileKind::File if found.bytes > limit => Err(Unread::TooLarge { most_bytes: limit }),
            FileKind::File => self.content(path, found.bytes),
        }
    }

    fn read_json(&self, path: &Path) -> Option<serde_json::Value> {
        let bytes = self.read(path, MAX_JSON_BYTES).ok()?;
        serde_json::from_slice(&bytes).ok()
    }
}

/// Reads something again, and returns whether it has changed.
#[derive(Clone)]
pub struct Recheck(pub(super) Arc<dyn Fn() -> bool + Send + Sync>);

impl Recheck {
    pub fn new(has_changed: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self(Arc::new(has_changed))
    }
}
