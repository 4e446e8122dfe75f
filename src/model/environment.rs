//! The variables and the working folder that a load takes place in.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use super::{as_written, is_windows_path};
use crate::text::trim;

/// Variables and the working folder. It has no `Debug` output, since variables hold keys.
#[derive(Clone, Default)]
pub struct Environment {
    pub variables: BTreeMap<String, String>,
    pub cwd: PathBuf,
    /// The home folder that the system gives, for when no variable names one.
    pub system_home: Option<PathBuf>,
}

impl std::fmt::Debug for Environment {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Environment").finish_non_exhaustive()
    }
}

impl Environment {
    /// A machine with nothing on it but this home folder.
    pub fn bare(home: &Path) -> Self {
        let variables = [("HOME", home.to_string_lossy().as_ref()), ("TZ", "UTC")]
            .map(|(k, v)| (k.into(), v.into()));
        Self {
            variables: variables.into(),
            cwd: home.to_owned(),
            system_home: None,
        }
    }

    /// A variable, trimmed. Blank is unset.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.variables
            .get(name)
            .map(|value| trim(value))
            .filter(|value| !value.is_empty())
    }

    pub fn home(&self) -> PathBuf {
        let named = self
            .get("HOME")
            .or(self.get("USERPROFILE"))
            .map(PathBuf::from);
        self.absolute(
            &named
                .or_else(|| self.system_home.clone())
                .unwrap_or_default(),
        )
    }

    /// The home folder, unless `OPENCLAW_HOME` moves it for OpenClaw.
    pub fn openclaw_home(&self) -> PathBuf {
        let home = self.home();
        self.get("OPENCLAW_HOME")
            .map_or(home.clone(), |path| self.expand(path, &home))
    }

    pub fn absolute(&self, path: &Path) -> PathBuf {
        normalise(&self.cwd.join(path))
    }

    /// A path from a config or a variable, where `~` is `home`.
    pub fn expand(&self, path: &str, home: &Path) -> PathBuf {
        let path = Path::new(trim(path));
        // A path of another system must not be taken for a relative one, or be given a drive.
        if path.has_root() && path.is_relative() && !is_windows_path(path) {
            return as_written(normalise(path));
        }
        if is_windows_path(path) && path.is_relative() {
            return path
                .to_string_lossy()
                .replace('/', "\\")
                .trim_end_matches('\\')
                .into();
        }
        self.absolute(
            &path
                .strip_prefix("~")
                .map_or_else(|_| path.to_owned(), |rest| home.join(rest)),
        )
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
