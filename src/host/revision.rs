//! A workspace as it was at a git revision, read straight from the repository.
//!
//! Where git cannot tell what a file held, the disk's stands in, and that is noted.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

use bstr::ByteSlice;

use super::disk::Disk;
use super::files::{FileKind, Files, FolderEntry, Stat};
use super::git::{Blob, Git};
use super::git_blobs::{BlobReader, MAX_BLOB_BYTES};
use crate::model::{Error, Quoted, Result, Unread, Unversioned, normalise};

/// As many as Linux follows in one path.
const MAX_LINKS: usize = 40;

/// It stands where the workspace is. A path outside the workspace, which a symlink may lead to, is
/// the disk's.
pub struct Revision {
    name: String,
    git: Git,
    workspace: PathBuf,
    real_workspace: PathBuf,
    /// These and the rest are by their paths from the workspace.
    blobs: HashMap<PathBuf, Blob>,
    folders: HashMap<PathBuf, Vec<FolderEntry>>,
    unversioned: HashMap<PathBuf, Unversioned>,
    versions: RefCell<HashMap<PathBuf, FileVersion>>,
    /// What a load has taken from the disk for want of its past.
    stand_ins: RefCell<BTreeMap<PathBuf, Unversioned>>,
    reader: RefCell<BlobReader>,
    failure: OnceCell<Error>,
}

#[derive(Clone)]
enum FileVersion {
    AsOnDisk,
    Filtered,
    Other(Rc<[u8]>),
}

enum Location {
    /// From the workspace.
    InRevision(PathBuf),
    OnDisk(PathBuf),
}

/// How far a path could be followed in one go.
enum Descent {
    Arrived(Location),
    /// A symlink or a `..` has turned it into this one.
    Redirected(PathBuf),
}

impl Revision {
    pub fn open(workspace: &Path, revision: &str) -> Result<Self> {
        let git = Git::at(workspace);
        let mut blobs = HashMap::new();
        let mut unversioned = HashMap::new();
        for (path, blob) in git.tree(revision)? {
            if let Some(blob) = blob {
                blobs.insert(path, blob);
            } else {
                unversioned.insert(path, Unversioned::Submodule);
            }
        }
        let mut folders = HashMap::from([(PathBuf::new(), Vec::new())]);
        for (path, blob) in &blobs {
            add_entry(&mut folders, path, blob.stat.kind);
        }
        // What is ignored now may have been tracked then. A load also asks whether there is a
        // `.git`.
        for path in git.ignored().into_iter().chain([".git".into()]) {
            if !blobs.contains_key(&path) && !folders.contains_key(&path) {
                unversioned.entry(path).or_insert(Unversioned::Ignored);
            }
        }
        for path in unversioned.keys() {
            if let Ok(found) = Disk.probe(&workspace.join(path)) {
                add_entry(&mut folders, path, found.kind);
            }
        }
        for entries in folders.values_mut() {
            entries.sort_unstable_by(|a, b| a.name.cmp(&b.name));
        }

        let reader = git.blob_reader().map_err(|cause| git.failure(&cause))?;
        Ok(Self {
            name: revision.to_owned(),
            git,
            workspace: workspace.to_owned(),
            real_workspace: Disk.real(workspace),
            blobs,
            folders,
            unversioned,
            versions: RefCell::default(),
            stand_ins: RefCell::default(),
            reader: RefCell::new(reader),
            failure: OnceCell::new(),
        })
    }

    /// Fails if git could not give a file that was asked for, which the revision itself is not to
    /// blame for.
    pub fn close(self) -> Result<()> {
        self.failure.into_inner().map_or(Ok(()), Err)
    }

    fn blob_bytes(&self, relative: &Path) -> Result<Vec<u8>, Unread> {
        let blob = self.blobs.get(relative).ok_or(Unread::Directory)?;
        let failure = match self.reader.borrow_mut().read(&blob.id) {
            Ok(Some(bytes)) => return Ok(bytes),
            Ok(None) => Error::RevisionIncomplete {
                workspace: self.workspace.clone(),
                file: relative.to_owned(),
            },
            Err(cause) => self.git.failure(&cause),
        };
        self.failure.get_or_init(|| failure);
        Err(Unread::Absent)
    }

    /// A blob is not the file itself: git may convert a file on its way in and out.
    fn version(&self, relative: &Path) -> Result<FileVersion, Unread> {
        if let Some(known) = self.versions.borrow().get(relative) {
            return Ok(known.clone());
        }
        let stored = self.blob_bytes(relative)?;
        let path = self.workspace.join(relative);
        let is_file = Disk
            .probe(&path)
            .is_ok_and(|found| found.kind == FileKind::File);
        let on_disk = || Disk.read(&path, MAX_BLOB_BYTES);
        let version = if is_file && on_disk().is_ok_and(|now| now == stored) {
            FileVersion::AsOnDisk
        } else if self.git.are_filtered(&[relative]) == [true] {
            FileVersion::Filtered
        } else if is_file && self.git.would_commit_as(relative, &self.blobs[relative]) {
            FileVersion::AsOnDisk
        } else {
            let checked_out = self.git.checked_out(&self.name, relative);
            FileVersion::Other(checked_out.unwrap_or(stored).into())
        };
        self.versions
            .borrow_mut()
            .insert(relative.to_owned(), version.clone());
        Ok(version)
    }

    fn stat(&self, relative: &Path) -> Result<Stat, Unread> {
        let on_disk = || Disk.probe(&self.workspace.join(relative));
        if self.unversioned.contains_key(relative) {
            return on_disk();
        }
        if self.folders.contains_key(relative) {
            return Ok(Stat {
                kind: FileKind::Folder,
                bytes: 0,
                is_hard_linked: false,
            });
        }
        let stored = self.blobs.get(relative).ok_or(Unread::Absent)?.stat;
        if stored.kind == FileKind::Symlink || stored.bytes > MAX_BLOB_BYTES {
            return Ok(stored);
        }
        match self.version(relative)? {
            FileVersion::AsOnDisk => on_disk(),
            FileVersion::Filtered => {
                self.note_stand_in(relative, Unversioned::Filtered);
                on_disk()
            }
            FileVersion::Other(bytes) => Ok(Stat {
                bytes: bytes.len() as u64,
                ..stored
            }),
        }
    }

    fn note_stand_in(&self, relative: &Path, cause: Unversioned) {
        self.stand_ins
            .borrow_mut()
            .insert(relative.to_owned(), cause);
    }

    /// Where a path leads, past every symlink.
    fn locate(&self, path: &Path) -> Result<Location, Unread> {
        let mut path = path.to_owned();
        for _ in 0..=MAX_LINKS {
            let inside = path
                .strip_prefix(&self.workspace)
                .or(path.strip_prefix(&self.real_workspace));
            let Ok(relative) = inside else {
                return Ok(Location::OnDisk(path));
            };
            match self.descend(relative)? {
                Descent::Redirected(elsewhere) => path = elsewhere,
                Descent::Arrived(location) => return Ok(location),
            }
        }
        Err(Unread::Failed(Quoted::of("ELOOP")))
    }

    fn descend(&self, relative: &Path) -> Result<Descent, Unread> {
        let mut at = PathBuf::new();
        let mut steps = relative.components();
        while let Some(step) = steps.next() {
            let folder = self.real_workspace.join(&at);
            let mut elsewhere = match step {
                Component::ParentDir if at.pop() => continue,
                Component::ParentDir => normalise(&folder.join(step)),
                _ => {
                    at.push(step);
                    if self.unversioned.contains_key(&at) {
                        let mut path = folder.join(step);
                        path.extend(steps);
                        return Ok(Descent::Arrived(Location::OnDisk(path)));
                    }
                    if self.stat(&at)?.kind != FileKind::Symlink {
                        continue;
                    }
                    folder.join(self.blob_bytes(&at)?.to_path_lossy())
                }
            };
            elsewhere.extend(steps);
            return Ok(Descent::Redirected(elsewhere));
        }
        Ok(Descent::Arrived(Location::InRevision(at)))
    }
}

impl Files for Revision {
    fn probe(&self, path: &Path) -> Result<Stat, Unread> {
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
            return self.follow(path);
        };
        match self.locate(folder)? {
            Location::InRevision(folder) => self.stat(&folder.join(name)),
            Location::OnDisk(folder) => Disk.probe(&folder.join(name)),
        }
    }

    fn follow(&self, path: &Path) -> Result<Stat, Unread> {
        match self.locate(path)? {
            Location::InRevision(relative) => self.stat(&relative),
            Location::OnDisk(path) => Disk.follow(&path),
        }
    }

    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        match self.locate(path).ok()? {
            Location::InRevision(relative) => Some(normalise(&self.real_workspace.join(relative))),
            Location::OnDisk(path) => Disk.resolve(&path),
        }
    }

    fn list(&self, folder: &Path, most: usize) -> Vec<FolderEntry> {
        match self.locate(folder) {
            Ok(Location::InRevision(relative)) => self
                .folders
                .get(&relative)
                .into_iter()
                .flatten()
                .take(most)
                .cloned()
                .collect(),
            Ok(Location::OnDisk(folder)) => Disk.list(&folder, most),
            Err(_) => Vec::new(),
        }
    }

    fn content(&self, path: &Path, length: u64) -> Result<Vec<u8>, Unread> {
        match self.locate(path)? {
            Location::InRevision(relative) => match self.version(&relative)? {
                FileVersion::Other(bytes) => Ok(bytes.to_vec()),
                FileVersion::AsOnDisk | FileVersion::Filtered => {
                    Disk.content(&self.workspace.join(relative), length)
                }
            },
            Location::OnDisk(path) => {
                let relative = path.strip_prefix(&self.real_workspace).unwrap_or(&path);
                if let Some((top, cause)) = relative
                    .ancestors()
                    .find_map(|step| self.unversioned.get_key_value(step))
                {
                    self.note_stand_in(top, *cause);
                }
                Disk.content(&path, length)
            }
        }
    }

    fn stand_ins(&self) -> Vec<(PathBuf, Unversioned)> {
        self.stand_ins.borrow().clone().into_iter().collect()
    }

    fn unwatched(&self) -> &dyn Files {
        self
    }
}

/// Lists a path in its folder, and each new folder in the one above it.
fn add_entry(folders: &mut HashMap<PathBuf, Vec<FolderEntry>>, path: &Path, mut kind: FileKind) {
    for step in path.ancestors() {
        let (Some(folder), Some(name)) = (step.parent(), step.file_name()) else {
            break;
        };
        let is_known = folders.contains_key(folder);
        folders
            .entry(folder.to_owned())
            .or_default()
            .push(FolderEntry {
                name: name.to_owned(),
                kind,
            });
        if is_known {
            break;
        }
        kind = FileKind::Folder;
    }
}
