//! Asking git about a workspace. Nothing is fetched, no filter is run, and nothing is written.

use std::ffi::OsStr;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::process::{Child, Command, Stdio};

use bstr::ByteSlice;

use super::files::{FileKind, Stat};
use super::path_error;
use super::repository::repository_root;
use crate::model::{Error, PathAction, Quoted, Result, RevisionFault};

/// These say where git and the user's own config are. Any other `GIT_` variable, such as those
/// that a hook inherits, could name another repository or change what git answers.
const KEPT_VARIABLES: [&str; 4] = [
    "GIT_EXEC_PATH",
    "GIT_CONFIG_GLOBAL",
    "GIT_CONFIG_SYSTEM",
    "GIT_CONFIG_NOSYSTEM",
];

/// Paths are from the workspace.
pub struct Git {
    workspace: PathBuf,
}

pub struct Blob {
    pub id: String,
    pub stat: Stat,
}

impl Git {
    pub fn at(workspace: &Path) -> Self {
        Self {
            workspace: workspace.to_owned(),
        }
    }

    pub(super) fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new("git");
        command.arg("-C").arg(&self.workspace);
        command
            .args(["-c", "core.fsmonitor=", "-c", "protocol.allow=never"])
            .args(arguments);
        for (name, _) in std::env::vars_os() {
            if name.as_encoded_bytes().starts_with(b"GIT_")
                && !KEPT_VARIABLES.iter().any(|kept| name == *kept)
            {
                command.env_remove(name);
            }
        }
        // A partial clone would fetch what it lacks. Older git knows only how to refuse a protocol.
        command
            .env("GIT_NO_LAZY_FETCH", "1")
            .env("GIT_ALLOW_PROTOCOL", "none")
            .env("GIT_OPTIONAL_LOCKS", "0");
        command
    }

    /// What git prints, or `None` if it fails.
    pub(super) fn ask(&self, arguments: &[&str], operands: &[&OsStr]) -> Option<Vec<u8>> {
        let output = self.command(arguments).args(operands).output().ok()?;
        output.status.success().then_some(output.stdout)
    }

    /// What git prints. If it fails, the revision is at fault.
    pub(super) fn ask_about(&self, revision: &str, mut command: Command) -> Result<Vec<u8>> {
        let output = command.output().map_err(|cause| self.failure(&cause))?;
        if !output.status.success() {
            return Err(self.refusal(revision, &output.stderr));
        }
        Ok(output.stdout)
    }

    /// A git that takes requests on its stdin.
    pub(super) fn start(&self, arguments: &[&str]) -> io::Result<Child> {
        self.command(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
    }

    pub(super) fn is_in_repository(&self) -> bool {
        repository_root(&self.workspace).is_some()
    }

    pub fn failure(&self, cause: &io::Error) -> Error {
        path_error(PathAction::RunGit, &self.workspace, cause)
    }

    /// Each file with its blob, which a submodule lacks.
    pub fn tree(&self, revision: &str) -> Result<Vec<(PathBuf, Option<Blob>)>> {
        let mut command = self.command(&["ls-tree", "-r", "-z", "--long", "--end-of-options"]);
        command.arg(revision);
        let listing = self.ask_about(revision, command)?;
        Ok(listing.split_str("\0").filter_map(parse_item).collect())
    }

    /// Its cause is told from the repository and not from git's words, which are translated.
    pub(super) fn refusal(&self, revision: &str, said: &[u8]) -> Error {
        let is_shallow = self.ask(&["rev-parse", "--is-shallow-repository"], &[]);
        let said = said.to_str_lossy();
        let said = said.split('\n').next().unwrap_or_default();
        let fault = match (is_shallow, repository_root(&self.workspace)) {
            (Some(answer), _) if answer.trim_ascii() == b"true" => RevisionFault::Shallow,
            (None, Some(root)) if belongs_to_another_user(root) => {
                RevisionFault::OtherOwner(root.to_owned())
            }
            _ => RevisionFault::Other(Quoted::of(said.trim_start_matches("fatal: "))),
        };
        Error::Revision {
            revision: revision.into(),
            fault,
        }
    }

    /// The files that git ignores. A folder stands for all in it.
    pub fn ignored(&self) -> Vec<PathBuf> {
        let arguments = [
            "ls-files",
            "-z",
            "--others",
            "--ignored",
            "--exclude-standard",
            "--directory",
        ];
        let listing = self.ask(&arguments, &[]).unwrap_or_default();
        listing.split_str("\0").filter_map(path_below).collect()
    }

    /// For each, whether git would leave it out of a commit. `None` if git cannot be asked.
    pub fn are_ignored(&self, paths: &[&Path]) -> Option<Vec<bool>> {
        let is_ignored = |path: &&Path| {
            let mut command = self.command(&["check-ignore", "--quiet", "--"]);
            match command.arg(path).output().ok()?.status.code()? {
                0 => Some(true),
                1 => Some(false),
                _ => None,
            }
        };
        paths.iter().map(is_ignored).collect()
    }

    /// Whether `git apply` would give the file other line ends.
    pub fn rewrites_line_ends(&self, path: &Path) -> bool {
        let setting = self.ask(&["config", "--bool", "core.autocrlf"], &[]);
        let ends = self.ask(&["check-attr", "eol", "--"], &[path.as_os_str()]);
        setting.is_some_and(|value| value.starts_with(b"true"))
            || ends.is_some_and(|answer| answer.trim_ascii().ends_with(b"crlf"))
            || self.converts(path)
    }

    /// For each, whether the repository holds it in another form, as with LFS or git-crypt.
    pub fn are_filtered(&self, paths: &[&Path]) -> Vec<bool> {
        let operands: Vec<&OsStr> = paths.iter().map(|path| path.as_os_str()).collect();
        let answer = self
            .ask(&["check-attr", "-z", "filter", "--"], &operands)
            .unwrap_or_default();
        // Each has its path, the attribute's name and its value.
        let values = answer.split_str("\0").skip(2).step_by(3);
        values
            .map(|value| ![&b"unspecified"[..], b"unset"].contains(&value))
            .collect()
    }

    /// Whether git changes the file's line ends on the way in. Ask only of one that is not filtered.
    pub fn converts(&self, path: &Path) -> bool {
        let id = |arguments: &[&str]| self.ask(arguments, &[path.as_os_str()]);
        id(&["hash-object", "--"]) != id(&["hash-object", "--no-filters", "--"])
    }

    /// Whether committing the file on disk would give this blob. Ask only of a file that is not
    /// filtered.
    pub fn would_commit_as(&self, path: &Path, blob: &Blob) -> bool {
        let id = self.ask(&["hash-object", "--"], &[path.as_os_str()]);
        id.is_some_and(|id| id.trim_ascii() == blob.id.as_bytes())
    }

    /// The file with the line ends and encoding that a checkout would give it. Ask only of one that
    /// is not filtered.
    pub fn checked_out(&self, revision: &str, path: &Path) -> Option<Vec<u8>> {
        let mut name = std::ffi::OsString::from(format!("{revision}:./"));
        name.push(path);
        self.ask(&["cat-file", "--filters"], &[&name])
    }
}

#[cfg(unix)]
fn belongs_to_another_user(folder: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let user = rustix::process::geteuid().as_raw();
    folder.metadata().is_ok_and(|found| found.uid() != user)
}

#[cfg(not(unix))]
fn belongs_to_another_user(_folder: &Path) -> bool {
    false
}

/// `None` for a path that is empty, or that leaves the workspace.
fn path_below(bytes: &[u8]) -> Option<PathBuf> {
    let path = bytes.to_path_lossy();
    let is_below = path
        .components()
        .all(|step| matches!(step, Component::Normal(_)));
    (is_below && !bytes.is_empty()).then(|| path.components().collect())
}

fn parse_item(entry: &[u8]) -> Option<(PathBuf, Option<Blob>)> {
    let (facts, path) = entry.split_once_str("\t")?;
    let facts: Vec<&str> = facts.to_str().ok()?.split_whitespace().collect();
    let blob = match facts[..] {
        [mode, "blob", id, size] => {
            let kind = if mode == "120000" {
                FileKind::Symlink
            } else {
                FileKind::File
            };
            let stat = Stat {
                kind,
                // A blob that the clone lacks has no size, and fails when it is read.
                bytes: size.parse().unwrap_or(0),
                is_hard_linked: false,
            };
            Some(Blob {
                id: id.to_owned(),
                stat,
            })
        }
        _ => None,
    };
    Some((path_below(path)?, blob))
}
