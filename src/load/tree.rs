//! A bounded picture of the workspace's files, for the Workspace section.

use super::files::Folder;
use super::glob::is_vendored;
use crate::host::{FileKind, FolderEntry};
use crate::model::{FileTree, TreeEntry};

const SHOWN_AT_TOP: usize = 40;
const SHOWN_BELOW: usize = 8;
/// A folder with more entries than this is only named.
const LISTED_BELOW: usize = 5000;

/// Two levels. Dependencies and clones are not entered.
pub fn file_tree(folder: &Folder) -> FileTree {
    level(&folder.entries, SHOWN_AT_TOP, |entry| {
        let path = folder.path.join(&entry.name);
        if entry.kind != FileKind::Folder || is_vendored(folder.files, &path) {
            return FileTree::default();
        }
        let inside = folder.files.list(&path, LISTED_BELOW + 1);
        if inside.len() > LISTED_BELOW {
            return FileTree::default();
        }
        level(&inside, SHOWN_BELOW, |_| FileTree::default())
    })
}

fn level(
    entries: &[FolderEntry],
    most: usize,
    below: impl Fn(&FolderEntry) -> FileTree,
) -> FileTree {
    let shown = entries.iter().filter(|entry| !entry.is_hidden());
    let tree_entry = |entry: &FolderEntry| TreeEntry {
        name: entry.name.to_string_lossy().into_owned(),
        is_folder: entry.kind == FileKind::Folder,
        below: below(entry),
    };
    FileTree {
        entries: shown.clone().take(most).map(tree_entry).collect(),
        more: shown.count().saturating_sub(most),
    }
}
