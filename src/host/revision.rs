//! A workspace as it was at a git revision, read straight from the repository.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Component, Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use super::{Disk, FileKind, Files, FolderEntry, Stat, path_error};
use crate::model::{Error, PathAction, Quoted, Result, Unread, normalise};

/// As many as Linux follows in one path.
const MAX_LINKS: usize = 40;

/// It stands where the workspace is. A path outside the workspace, which a symlink may lead to, is
/// the disk's.
pub struct Revision {
    workspace: PathBuf,
    real_workspace: PathBuf,
    /// Both by their paths from the workspace.
    blobs: HashMap<PathBuf, Blob>,
    folders: HashMap<PathBuf, Vec<FolderEntry>>,
    reader: RefCell<BlobReader>,
    failure: OnceCell<Error>,
}

struct Blob {
    id: String,
    stat: Stat,
}

enum Location {
    /// From the workspace.
    InRevision(PathBuf),
    OnDisk(PathBuf),
}

impl Revision {
    pub fn open(workspace: &Path, revision: &str) -> Result<Self> {
        let failed = |cause: io::Error| path_error(PathAction::RunGit, workspace, &cause);
        let arguments = [
            "ls-tree",
            "-r",
            "-z",
            "--long",
            "--end-of-options",
            revision,
        ];
        let listing = git(workspace).args(arguments).output().map_err(failed)?;
        if !listing.status.success() {
            let said = String::from_utf8_lossy(&listing.stderr);
            let cause = said
                .lines()
                .next()
                .unwrap_or_default()
                .trim_start_matches("fatal: ");
            return Err(Error::Revision {
                revision: revision.to_owned(),
                cause: Quoted::of(cause),
            });
        }
        let listing = String::from_utf8_lossy(&listing.stdout);
        let blobs = listing.split('\0').filter_map(parse_entry).collect();
        Ok(Self {
            workspace: workspace.to_owned(),
            real_workspace: Disk.real(workspace),
            folders: folders_of(&blobs),
            blobs,
            reader: RefCell::new(BlobReader::start(workspace).map_err(failed)?),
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
        let failure = match self.reader.borrow_mut().read(blob) {
            Ok(Some(bytes)) => return Ok(bytes),
            Ok(None) => Error::RevisionIncomplete {
                workspace: self.workspace.clone(),
                file: relative.to_owned(),
            },
            Err(cause) => path_error(PathAction::RunGit, &self.workspace, &cause),
        };
        self.failure.get_or_init(|| failure);
        Err(Unread::Absent)
    }

    fn stat(&self, relative: &Path) -> Result<Stat, Unread> {
        if self.folders.contains_key(relative) {
            return Ok(Stat {
                kind: FileKind::Folder,
                bytes: 0,
                is_hard_linked: false,
            });
        }
        self.blobs
            .get(relative)
            .map(|blob| blob.stat)
            .ok_or(Unread::Absent)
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
                Location::OnDisk(elsewhere) => path = elsewhere,
                found => return Ok(found),
            }
        }
        Err(Unread::Failed(Quoted::of("ELOOP")))
    }

    /// Goes down to the end of a path, or until a symlink or a `..` turns it into another.
    fn descend(&self, relative: &Path) -> Result<Location, Unread> {
        let mut at = PathBuf::new();
        let mut steps = relative.components();
        while let Some(step) = steps.next() {
            let folder = self.real_workspace.join(&at);
            let mut elsewhere = match step {
                Component::ParentDir if at.pop() => continue,
                Component::ParentDir => normalise(&folder.join(step)),
                _ => {
                    at.push(step);
                    if self.stat(&at)?.kind != FileKind::Symlink {
                        continue;
                    }
                    folder.join(&*String::from_utf8_lossy(&self.blob_bytes(&at)?))
                }
            };
            elsewhere.extend(steps);
            return Ok(Location::OnDisk(elsewhere));
        }
        Ok(Location::InRevision(at))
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
            Location::InRevision(relative) => self.blob_bytes(&relative),
            Location::OnDisk(path) => Disk.content(&path, length),
        }
    }

    fn unwatched(&self) -> &dyn Files {
        self
    }
}

fn git(workspace: &Path) -> Command {
    let mut command = Command::new("git");
    // A partial clone would otherwise fetch what it lacks.
    command
        .arg("-C")
        .arg(workspace)
        .env("GIT_NO_LAZY_FETCH", "1")
        .env("GIT_OPTIONAL_LOCKS", "0");
    command
}

fn parse_entry(entry: &str) -> Option<(PathBuf, Blob)> {
    let (facts, path) = entry.split_once('\t')?;
    let [mode, "blob", id, size] = facts.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    let path = Path::new(path);
    if !path
        .components()
        .all(|step| matches!(step, Component::Normal(_)))
    {
        return None;
    }
    let kind = if mode == "120000" {
        FileKind::Symlink
    } else {
        FileKind::File
    };
    let stat = Stat {
        kind,
        bytes: size.parse().ok()?,
        is_hard_linked: false,
    };
    Some((
        path.to_owned(),
        Blob {
            id: id.to_owned(),
            stat,
        },
    ))
}

/// The entries of every folder that leads to a blob, in byte order.
fn folders_of(blobs: &HashMap<PathBuf, Blob>) -> HashMap<PathBuf, Vec<FolderEntry>> {
    let mut folders = HashMap::from([(PathBuf::new(), Vec::new())]);
    for (path, blob) in blobs {
        let mut kind = blob.stat.kind;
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
    for entries in folders.values_mut() {
        entries.sort_unstable_by(|a, b| a.name.cmp(&b.name));
    }
    folders
}

/// One git process that serves every blob.
struct BlobReader {
    git: Child,
    requests: ChildStdin,
    answers: BufReader<ChildStdout>,
}

impl BlobReader {
    fn start(workspace: &Path) -> io::Result<Self> {
        let mut command = git(workspace);
        command
            .args(["cat-file", "--batch"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut git = command.spawn()?;
        let requests = git.stdin.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let answers = BufReader::new(git.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?);
        Ok(Self {
            git,
            requests,
            answers,
        })
    }

    /// `None` if the repository lacks it.
    fn read(&mut self, blob: &Blob) -> io::Result<Option<Vec<u8>>> {
        writeln!(self.requests, "{}", blob.id)?;
        let mut header = String::new();
        self.answers.read_line(&mut header)?;
        if !header.contains(" blob ") {
            return Ok(None);
        }
        // A line feed follows the content.
        let mut bytes = vec![0; blob.stat.bytes as usize + 1];
        self.answers.read_exact(&mut bytes)?;
        bytes.pop();
        Ok(Some(bytes))
    }
}

impl Drop for BlobReader {
    fn drop(&mut self) {
        self.git.kill().ok();
        self.git.wait().ok();
    }
}
