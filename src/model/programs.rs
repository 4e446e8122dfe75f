//! The questions about programs that depend on a command, and so cannot be answered when loading.

use std::path::{Path, PathBuf};

pub trait ProgramFiles {
    fn is_file(&self, path: &Path) -> bool;
    fn is_executable(&self, path: &Path) -> bool;
    fn is_writable(&self, path: &Path) -> bool;
    /// The path past every symlink, or as it is if it leads nowhere.
    fn real_path(&self, path: &Path) -> PathBuf;

    /// The first program of this name in these folders.
    fn find_program(&self, folders: &[PathBuf], name: &str) -> Option<PathBuf> {
        let name = name.trim_start_matches('/');
        folders
            .iter()
            .map(|folder| folder.join(name))
            .find(|path| self.is_executable(path))
    }
}
