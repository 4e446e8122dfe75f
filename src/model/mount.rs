//! A folder that the gateway knows by another path: in a container, on Windows, or before a copy.

use std::path::{Path, PathBuf};

#[derive(Debug, Clone)]
pub struct Mount {
    pub on_gateway: PathBuf,
    pub here: PathBuf,
}

/// Whether it starts with a drive or a share, whatever system we are on.
pub fn is_windows_path(path: &Path) -> bool {
    matches!(path.as_os_str().as_encoded_bytes(), [b'A'..=b'Z' | b'a'..=b'z', b':', b'\\' | b'/', ..] | [b'\\', b'\\', ..])
}

/// Joins with the separator of the system that `root` is from.
pub fn join_as_written(root: &Path, rest: impl AsRef<Path>) -> PathBuf {
    let joined = root.join(rest);
    if is_windows_path(root) {
        joined.to_string_lossy().replace('/', "\\").into()
    } else {
        joined
    }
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
        Some(
            self.here.join(
                with_slashes(path)
                    .strip_prefix(with_slashes(&self.on_gateway))
                    .ok()?,
            ),
        )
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
            Some(Ok(rest)) if is_usual => format!("~/{}", rest.display()),
            _ => path.display().to_string(),
        }
    }
}
