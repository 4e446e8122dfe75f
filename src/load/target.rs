//! What to load, and the surroundings to load it in.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use chrono::{DateTime, Utc};

/// An agent, a release and a place: everything that changes which files are read.
///
/// The default finds all three as the `clawscope` command does.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Target {
    /// The workspace folder.
    pub workspace: Option<PathBuf>,
    /// An agent's id in the config.
    pub agent: Option<String>,
    /// A release such as `2026.9.6`, or `standalone`.
    pub release: Option<String>,
    /// An `openclaw.json`.
    pub config: Option<PathBuf>,
    /// An OpenClaw profile.
    pub profile: Option<String>,
    /// The folder of OpenClaw's npm package.
    pub openclaw: Option<PathBuf>,
    /// A git revision to read the workspace at, rather than the disk.
    pub revision: Option<String>,
    /// The key of one group or deeper sub-agent, in place of the usual one of its kind.
    pub session_key: Option<String>,
    /// Use the built-in wording even if there is a recording.
    pub ignore_recordings: bool,
    pub(crate) now: Option<DateTime<Utc>>,
    pub(crate) ignore_settings: bool,
    /// Leave the Workspace section without its tree, when no prompt is wanted.
    pub(crate) skip_tree: bool,
    /// The current folder is no candidate for the workspace.
    pub(crate) only_agents_workspace: bool,
    /// Do not look for an installed OpenClaw.
    pub(crate) ignore_install: bool,
    pub(crate) environment: Environment,
}

/// Variables and the working folder. It has no `Debug` output, since variables hold keys.
#[derive(Clone)]
pub struct Environment {
    pub variables: BTreeMap<String, String>,
    pub cwd: PathBuf,
}

impl Default for Environment {
    fn default() -> Self {
        let text = |value: std::ffi::OsString| value.to_string_lossy().into_owned();
        Self {
            variables: std::env::vars_os().map(|(name, value)| (text(name), text(value))).collect(),
            cwd: std::env::current_dir().unwrap_or_else(|_| ".".into()),
        }
    }
}

impl std::fmt::Debug for Environment {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Environment").finish_non_exhaustive()
    }
}

impl Environment {
    /// A machine with nothing on it but this home folder.
    pub fn bare(home: &Path) -> Self {
        let variables = [("HOME", home.to_string_lossy().as_ref()), ("TZ", "UTC")].map(|(k, v)| (k.into(), v.into()));
        Self { variables: variables.into(), cwd: home.to_owned() }
    }

    /// A variable, trimmed. Blank is unset.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.variables.get(name).map(|value| crate::text::trim(value)).filter(|value| !value.is_empty())
    }

    pub fn home(&self) -> PathBuf {
        let named = self.get("HOME").or(self.get("USERPROFILE")).map(PathBuf::from);
        self.absolute(&named.or_else(std::env::home_dir).unwrap_or_default())
    }

    pub fn absolute(&self, path: &Path) -> PathBuf {
        normalise(&self.cwd.join(path))
    }

    /// A path from a config or a variable, where `~` is `home`.
    pub fn expand(&self, path: &str, home: &Path) -> PathBuf {
        let path = Path::new(crate::text::trim(path));
        self.absolute(&path.strip_prefix("~").map_or_else(|_| path.to_owned(), |rest| home.join(rest)))
    }

    /// The folders of `PATH`. Relative ones are left out: they could name a workspace's own files.
    pub fn path(&self) -> Vec<PathBuf> {
        std::env::split_paths(self.get("PATH").unwrap_or_default()).filter(|folder| folder.is_absolute()).collect()
    }
}

/// Resolves `.` and `..` without following symlinks, as Node does.
pub fn normalise(path: &Path) -> PathBuf {
    let mut normal = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if normal.pop() || normal.has_root() => {}
            part => normal.push(part),
        }
    }
    normal
}
