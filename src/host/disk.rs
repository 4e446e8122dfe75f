//! The real disk, and a form of it that remembers what it touched, so that exactly those paths can
//! be watched.

use std::cell::RefCell;
use std::fs::{self, File, FileType, Metadata};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use chrono::{DateTime, Utc};

use super::{FileKind, Files, FolderEntry, Recheck, Stat, system_message};
use crate::model::{ProgramFiles, Quoted, Unread, Unseen};

pub struct Disk;

#[derive(Default)]
pub struct WatchedDisk {
    paths: RefCell<ReadPaths>,
}

/// The paths that a load depended on, whether or not they existed.
#[derive(Clone, Default)]
pub struct ReadPaths {
    pub files: Vec<PathBuf>,
    /// Folders whose list of names mattered.
    pub folders: Vec<PathBuf>,
    pub rechecks: Vec<Recheck>,
}

impl Files for Disk {
    fn probe(&self, path: &Path) -> Result<Stat, Unread> {
        fs::symlink_metadata(path)
            .map(|found| stat(path, &found))
            .map_err(unread)
    }

    fn follow(&self, path: &Path) -> Result<Stat, Unread> {
        fs::metadata(path)
            .map(|found| stat(path, &found))
            .map_err(unread)
    }

    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        // Not Windows' `\\?\` form, which Node never gives and git does not take.
        dunce::canonicalize(path).ok()
    }

    fn list(&self, folder: &Path, most: usize) -> Vec<FolderEntry> {
        let Ok(found) = fs::read_dir(folder) else {
            return Vec::new();
        };
        let mut entries = Vec::new();
        for entry in found.take(most).flatten() {
            if let Ok(file_type) = entry.file_type() {
                entries.push(FolderEntry {
                    name: entry.file_name(),
                    kind: kind(file_type),
                });
            }
        }
        entries.sort_unstable_by(|a, b| a.name.cmp(&b.name));
        entries
    }

    fn content(&self, path: &Path, length: u64) -> Result<Vec<u8>, Unread> {
        let mut bytes = Vec::with_capacity(length as usize);
        let file = open_without_blocking(path).map_err(unread)?;
        file.take(length).read_to_end(&mut bytes).map_err(unread)?;
        Ok(bytes)
    }

    fn unwatched(&self) -> &dyn Files {
        self
    }
}

impl WatchedDisk {
    pub fn into_read_paths(self) -> ReadPaths {
        self.paths.into_inner()
    }
}

impl Files for WatchedDisk {
    fn probe(&self, path: &Path) -> Result<Stat, Unread> {
        self.watch(path);
        let found = Disk.probe(path)?;
        // A link that leads nowhere starts to matter when its target is created.
        let written_target = || Some(path.parent()?.join(fs::read_link(path).ok()?));
        if found.kind == FileKind::Symlink
            && let Some(target) = Disk.resolve(path).or_else(written_target)
        {
            self.watch(&target);
        }
        Ok(found)
    }

    fn follow(&self, path: &Path) -> Result<Stat, Unread> {
        Disk.follow(path)
    }

    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        Disk.resolve(path)
    }

    fn list(&self, folder: &Path, most: usize) -> Vec<FolderEntry> {
        self.paths.borrow_mut().folders.push(folder.to_owned());
        Disk.list(folder, most)
    }

    fn content(&self, path: &Path, length: u64) -> Result<Vec<u8>, Unread> {
        Disk.content(path, length)
    }

    fn watch(&self, path: &Path) {
        self.paths.borrow_mut().files.push(path.to_owned());
    }

    fn watch_by(&self, recheck: Recheck) {
        self.paths.borrow_mut().rechecks.push(recheck);
    }

    fn unwatched(&self) -> &dyn Files {
        &Disk
    }
}

impl Disk {
    /// A folder that cannot be listed looks empty, and this tells the two apart.
    pub fn closed(&self, folder: &Path) -> Option<Unseen> {
        match fs::read_dir(folder).map_err(unread) {
            Err(cause @ Unread::Failed(_)) if folder.is_dir() => Some(Unseen::File {
                path: folder.to_owned(),
                cause,
            }),
            _ => None,
        }
    }

    pub fn modified(&self, path: &Path) -> Option<SystemTime> {
        path.metadata().and_then(|found| found.modified()).ok()
    }

    /// When it came to be as it is. A copy or a move may keep the original's time of modification.
    pub fn changed(&self, path: &Path) -> Option<DateTime<Utc>> {
        let found = [path.metadata().ok()?, path.symlink_metadata().ok()?];
        let times = found
            .iter()
            .flat_map(|found| [found.modified().ok(), placed(found)]);
        times.max().flatten().map(DateTime::from)
    }

    /// The whole lines among the last `length` bytes of a regular file.
    pub fn last_lines(&self, path: &Path, length: u64) -> Result<String, Unread> {
        let found = self.follow(path)?;
        if found.kind != FileKind::File {
            return Err(Unread::Special);
        }
        let start = found.bytes.saturating_sub(length);
        let mut file = open_without_blocking(path).map_err(unread)?;
        file.seek(SeekFrom::Start(start)).map_err(unread)?;
        let mut reader = BufReader::new(file.take(length));
        if start > 0 {
            reader.skip_until(b'\n').map_err(unread)?;
        }
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).map_err(unread)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

impl ProgramFiles for Disk {
    fn is_file(&self, path: &Path) -> bool {
        path.is_file()
    }

    #[cfg(unix)]
    fn is_executable(&self, path: &Path) -> bool {
        use std::os::unix::fs::MetadataExt;
        path.metadata()
            .is_ok_and(|found| found.is_file() && found.mode() & 0o111 != 0)
    }

    #[cfg(not(unix))]
    fn is_executable(&self, path: &Path) -> bool {
        ["", "exe", "cmd", "bat", "com"]
            .iter()
            .any(|extension| path.with_added_extension(extension).is_file())
    }

    #[cfg(unix)]
    fn is_writable(&self, path: &Path) -> bool {
        rustix::fs::access(path, rustix::fs::Access::WRITE_OK).is_ok()
    }

    #[cfg(not(unix))]
    fn is_writable(&self, path: &Path) -> bool {
        path.metadata()
            .is_ok_and(|found| !found.permissions().readonly())
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        self.real(path)
    }
}

fn kind(file_type: FileType) -> FileKind {
    if file_type.is_file() {
        FileKind::File
    } else if file_type.is_dir() {
        FileKind::Folder
    } else if file_type.is_symlink() {
        FileKind::Symlink
    } else {
        FileKind::Special
    }
}

#[cfg(unix)]
fn link_count(_: &Path, found: &Metadata) -> u64 {
    std::os::unix::fs::MetadataExt::nlink(found)
}

/// Here only an open file tells.
#[cfg(windows)]
fn link_count(path: &Path, _: &Metadata) -> u64 {
    let information = fs::File::open(path).and_then(winapi_util::file::information);
    information.map_or(1, |information| information.number_of_links())
}

#[cfg(unix)]
fn placed(found: &Metadata) -> Option<SystemTime> {
    use std::os::unix::fs::MetadataExt;
    let since = std::time::Duration::new(
        found.ctime().try_into().ok()?,
        found.ctime_nsec().try_into().ok()?,
    );
    SystemTime::UNIX_EPOCH.checked_add(since)
}

#[cfg(not(unix))]
fn placed(found: &Metadata) -> Option<SystemTime> {
    found.created().ok()
}

fn stat(path: &Path, found: &Metadata) -> Stat {
    Stat {
        kind: kind(found.file_type()),
        bytes: found.len(),
        is_hard_linked: found.is_file() && link_count(path, found) > 1,
    }
}

fn unread(error: io::Error) -> Unread {
    match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Unread::Absent,
        _ => Unread::Failed(system_message(&error)),
    }
}

/// The file may have become a FIFO since it was probed.
fn open_without_blocking(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(
        &mut options,
        rustix::fs::OFlags::NONBLOCK.bits().cast_signed(),
    );
    options.read(true).open(path)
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

/// An error is in the system's words.
pub fn is_folder(path: &Path) -> Result<bool, Quoted> {
    path.metadata()
        .map(|found| found.is_dir())
        .map_err(|cause| system_message(&cause))
}
