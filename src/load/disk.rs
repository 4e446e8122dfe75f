//! Bounded reads that remember what they touched, so that exactly those paths can be watched.

use std::cell::RefCell;
use std::ffi::OsString;
use std::fs::{self, File, FileType, Metadata};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// The paths that a load depended on, whether or not they existed.
#[derive(Debug, Clone, Default)]
pub struct ReadPaths {
    pub files: Vec<PathBuf>,
    /// Folders whose list of names mattered.
    pub folders: Vec<PathBuf>,
}

#[derive(Default)]
pub struct Disk {
    read_paths: RefCell<ReadPaths>,
}

pub struct Entry {
    pub name: OsString,
    pub kind: FileType,
}

/// Why a file gave no bytes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Unread {
    Absent,
    TooLarge(u64),
    Directory,
    /// A FIFO, socket or device.
    Special,
    Failed(String),
}

impl From<io::Error> for Unread {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::Absent,
            _ => Self::Failed(crate::model::error::io_cause(&error)),
        }
    }
}

impl std::fmt::Display for Unread {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Absent => f.write_str("it does not exist"),
            Self::TooLarge(limit) if limit % (1 << 20) == 0 => write!(f, "it is over {} MiB", limit >> 20),
            Self::TooLarge(limit) => write!(f, "it is over {limit} bytes"),
            Self::Directory => f.write_str("it is a directory"),
            Self::Special => f.write_str("it is a FIFO or device, not a regular file"),
            Self::Failed(cause) => f.write_str(cause),
        }
    }
}

impl Disk {
    pub fn into_read_paths(self) -> ReadPaths {
        self.read_paths.into_inner()
    }

    pub fn note(&self, path: &Path) {
        self.read_paths.borrow_mut().files.push(path.to_owned());
    }

    pub fn exists(&self, path: &Path) -> bool {
        self.note(path);
        path.exists()
    }

    /// What is at `path` itself. A symlink's target is noted too.
    pub fn probe(&self, path: &Path) -> Result<Metadata, Unread> {
        self.note(path);
        let found = fs::symlink_metadata(path)?;
        if found.is_symlink() {
            let written = || Some(path.parent()?.join(fs::read_link(path).ok()?));
            path.canonicalize().ok().or_else(written).inspect(|target| self.note(target));
        }
        Ok(found)
    }

    /// A regular file of at most `limit` bytes, through any symlink.
    pub fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>, Unread> {
        let found = self.probe(path)?;
        read_probed(path, &if found.is_symlink() { fs::metadata(path)? } else { found }, limit)
    }

    pub fn read_json(&self, path: &Path) -> Option<serde_json::Value> {
        serde_json::from_slice(&self.read(path, 2 << 20).ok()?).ok()
    }

    /// The first `most` entries of a folder, in byte order. An unreadable folder is empty.
    pub fn list(&self, folder: &Path, most: usize) -> Vec<Entry> {
        self.read_paths.borrow_mut().folders.push(folder.to_owned());
        let found = fs::read_dir(folder).into_iter().flatten().take(most).flatten();
        let mut entries: Vec<Entry> =
            found.filter_map(|entry| Some(Entry { kind: entry.file_type().ok()?, name: entry.file_name() })).collect();
        entries.sort_unstable_by(|a, b| a.name.cmp(&b.name));
        entries
    }
}

/// Reads a file whose metadata, past any symlink, is in hand.
pub fn read_probed(path: &Path, found: &Metadata, limit: u64) -> Result<Vec<u8>, Unread> {
    match found {
        _ if found.is_dir() => return Err(Unread::Directory),
        _ if !found.is_file() => return Err(Unread::Special),
        _ if found.len() > limit => return Err(Unread::TooLarge(limit)),
        _ => {}
    }
    let mut bytes = Vec::with_capacity(found.len() as usize);
    open_without_blocking(path)?.take(found.len()).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The file may have become a FIFO since it was probed.
fn open_without_blocking(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(&mut options, rustix::fs::OFlags::NONBLOCK.bits().cast_signed());
    options.read(true).open(path)
}

pub fn is_hard_linked(found: &Metadata) -> bool {
    #[cfg(unix)]
    return found.is_file() && std::os::unix::fs::MetadataExt::nlink(found) > 1;
    #[cfg(not(unix))]
    false
}

/// The real path, or the path as it is if it leads nowhere.
pub fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// Enough of a file's metadata to tell that it changed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stamp(Option<(u64, Option<std::time::SystemTime>, [i64; 2])>);

impl Stamp {
    pub fn of(path: &Path) -> Self {
        Self(fs::metadata(path).ok().map(|found| {
            #[cfg(unix)]
            let changed = {
                use std::os::unix::fs::MetadataExt;
                [found.ctime(), found.ctime_nsec()]
            };
            #[cfg(not(unix))]
            let changed = [0, 0];
            (found.len(), found.modified().ok(), changed)
        }))
    }
}
