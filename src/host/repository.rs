//! The git repository that a workspace lies in. It is not watched: git touches its own folder all
//! the time.

use std::path::{Path, PathBuf};

use super::{Disk, Files};

const MAX_FILE_BYTES: u64 = 1 << 20;

pub fn repository_root(workspace: &Path) -> Option<&Path> {
    workspace
        .ancestors()
        .find(|folder| folder.join(".git").exists())
}

/// What `git config --get remote.origin.url` gives, includes aside. It may hold a password.
pub fn origin_url(root: &Path) -> Option<String> {
    let config: gix_config::File = git_config(root)?.parse().ok()?;
    Some(config.string("remote.origin.url")?.to_string())
}

/// A worktree's or a submodule's `.git` is a file that names the real folder.
fn git_config(root: &Path) -> Option<String> {
    let read = |path: PathBuf| String::from_utf8(Disk.read(&path, MAX_FILE_BYTES).ok()?).ok();
    let mut folder = root.join(".git");
    if let Some(link) = read(folder.clone())
        && let Some(target) = link.strip_prefix("gitdir:")
    {
        folder = root.join(target.trim());
    }
    if let Some(common) = read(folder.join("commondir")) {
        folder.push(common.trim());
    }
    read(folder.join("config"))
}
