//! How paths are spelled. The gateway may run on another system than we do.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

/// Whether it starts with a drive or a share, whatever system we are on.
pub fn is_windows_path(path: &Path) -> bool {
    matches!(path.as_os_str().as_encoded_bytes(), [b'A'..=b'Z' | b'a'..=b'z', b':', b'\\' | b'/', ..] | [b'\\', b'\\', ..])
}

/// With `/` for this system's separator, as git, globs and annotations have it.
pub fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

/// With the separator of the system that it is from.
pub fn as_written(path: PathBuf) -> PathBuf {
    if is_windows_path(&path) {
        path.to_string_lossy().replace('/', "\\").into()
    } else if MAIN_SEPARATOR == '/' {
        path
    } else {
        slashed(&path).into()
    }
}

pub fn join_as_written(root: &Path, rest: impl AsRef<Path>) -> PathBuf {
    as_written(root.join(rest))
}
