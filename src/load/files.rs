//! Reading the bootstrap files in a folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Inputs;
use crate::host::{FileKind, Files, FolderEntry};
use crate::model::{MisplacedFile, Misplacement, SourceFile, Symlink, Unread};
use crate::rules::{BOOTSTRAP_NAMES, Era, GUARDED_BYTES, LOWER_CASE_MEMORY, Reads};
use crate::text::Document;

const MAX_ROOT_ENTRIES: usize = 250_000;
/// The most that we take where the rules set no limit.
const OWN_BYTES: u64 = 16 << 20;

/// A folder that bootstrap files are read from.
pub struct Folder<'a> {
    pub files: &'a dyn Files,
    pub path: PathBuf,
    pub real: PathBuf,
    pub entries: Vec<FolderEntry>,
}

impl<'a> Folder<'a> {
    pub fn open(files: &'a dyn Files, path: &Path) -> Self {
        Self {
            entries: files.list(path, MAX_ROOT_ENTRIES),
            ..Self::unlisted(files, path)
        }
    }

    /// For a folder whose list of names does not matter.
    pub fn unlisted(files: &'a dyn Files, path: &Path) -> Self {
        Self {
            files,
            path: path.to_owned(),
            real: files.real(path),
            entries: Vec::new(),
        }
    }

    /// The same folder, by another spelling of its path.
    pub fn at(self, path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            ..self
        }
    }

    pub fn has_entry(&self, name: &str) -> bool {
        self.entries.iter().any(|entry| entry.name == name)
    }

    /// Every name that some release reads, present or not.
    pub fn root_files(&self, era: &Era) -> Vec<SourceFile> {
        let file = |name| SourceFile {
            listed: self.has_entry(name),
            ..self.read(name, era)
        };
        BOOTSTRAP_NAMES.into_iter().map(file).collect()
    }

    pub fn read(&self, relative: &str, era: &Era) -> SourceFile {
        let path = self.path.join(relative);
        let mut found = self.files.probe(&path);
        let mut symlink = None;
        if found
            .as_ref()
            .is_ok_and(|found| found.kind == FileKind::Symlink)
        {
            symlink = Some(self.symlink_at(&path));
            found = self.files.follow(&path);
        }
        let is_plain = era.reads == Reads::Plain;
        let content = found.clone().and_then(|found| {
            if symlink == Some(Symlink::Outside) && !is_plain {
                return Err(Unread::Outside);
            }
            let limit = if is_plain { OWN_BYTES } else { GUARDED_BYTES };
            let bytes = self.files.read_found(&path, found, limit)?;
            Ok(Arc::new(Document::decode(&bytes)))
        });
        SourceFile {
            relative: relative.to_owned(),
            listed: true,
            hard_linked: found.as_ref().is_ok_and(|found| found.is_hard_linked),
            bytes: found.map_or(0, |found| found.bytes),
            path,
            symlink,
            content,
        }
    }

    fn symlink_at(&self, path: &Path) -> Symlink {
        let Some(target) = self.files.resolve(path) else {
            return Symlink::Dangling;
        };
        match target.strip_prefix(&self.real) {
            Ok(rest) => Symlink::Inside(rest.into()),
            Err(_) => Symlink::Outside,
        }
    }
}

/// `root` is in the order of [`BOOTSTRAP_NAMES`].
pub fn misplaced_files(inputs: &Inputs, root: &[SourceFile]) -> Vec<MisplacedFile> {
    let entries = inputs.folder.entries.iter();
    let mut misplaced: Vec<_> = entries
        .filter_map(|entry| misnamed(&entry.name.to_string_lossy(), root))
        .collect();
    if inputs.gateway.is_on_gateway {
        misplaced.extend(in_agent_folder(inputs));
    }
    misplaced
}

fn misnamed(name: &str, root: &[SourceFile]) -> Option<MisplacedFile> {
    if BOOTSTRAP_NAMES.contains(&name) {
        return None;
    }
    let meant = BOOTSTRAP_NAMES
        .iter()
        .position(|known| known.eq_ignore_ascii_case(name.trim()))?;
    // A disk that ignores case has already given it under the right name.
    let is_read = root[meant].is_reachable() && !root[meant].listed;
    (!is_read).then(|| MisplacedFile {
        path: name.to_owned(),
        cause: Misplacement::Misnamed(BOOTSTRAP_NAMES[meant]),
    })
}

fn in_agent_folder(inputs: &Inputs) -> Vec<MisplacedFile> {
    let disk = inputs.disk;
    let own = &inputs.gateway.agent.folder;
    // The usual one is `agents/<id>/agent`, and people put files in either of the last two folders.
    let levels = if own.ends_with("agent") { 2 } else { 1 };
    let mut misplaced = Vec::new();
    for folder in own.ancestors().take(levels) {
        if !disk.exists(folder) || disk.real(folder) == inputs.folder.real {
            continue;
        }
        for name in BOOTSTRAP_NAMES
            .iter()
            .filter(|name| **name != LOWER_CASE_MEMORY)
        {
            let path = folder.join(name);
            if disk.exists(&path) {
                misplaced.push(MisplacedFile {
                    path: path.display().to_string(),
                    cause: Misplacement::InAgentFolder,
                });
            }
        }
    }
    misplaced
}
