//! A folder that the gateway knows by another path: in a container, on Windows, or before a copy.

use std::path::{Path, PathBuf};

use super::{is_windows_path, join_as_written, slashed};

#[derive(Debug, Clone)]
pub struct Mount {
    pub on_gateway: PathBuf,
    pub here: PathBuf,
}

fn with_slashes(path: &Path) -> PathBuf {
    if is_windows_path(path) {
        path.to_string_lossy().replace('\\', "/").into()
    } else {
        path.to_owned()
    }
}

impl Mount {
    /// The gateway's name for a path here, if it lies in the mount.
    pub fn there(&self, path: &Path) -> Option<PathBuf> {
        Some(join_as_written(
            &self.on_gateway,
            path.strip_prefix(&self.here).ok()?,
        ))
    }

    /// Where a path of the gateway's is here, if it lies in the mount.
    pub fn here(&self, path: &Path) -> Option<PathBuf> {
        let path = with_slashes(path);
        let rest = path.strip_prefix(with_slashes(&self.on_gateway)).ok()?;
        Some(join_as_written(&self.here, rest))
    }

    /// With `~` for the gateway's home, which is known when it holds a state folder of the usual
    /// name.
    pub fn abbreviate(&self, path: &Path) -> String {
        let state = with_slashes(&self.on_gateway);
        let is_usual = state
            .file_name()
            .is_some_and(|name| name.to_string_lossy().starts_with(".openclaw"));
        match state
            .parent()
            .map(|home| with_slashes(path).strip_prefix(home).map(Path::to_owned))
        {
            Some(Ok(rest)) if is_usual => format!("~/{}", slashed(&rest)),
            _ => path.display().to_string(),
        }
    }
}
