//! Reading the bootstrap files in a folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::host::{FileKind, Files, FolderEntry};
use crate::model::{SourceFile, Symlink, Unread};
use crate::rules::{BOOTSTRAP_NAMES, Era, GUARDED_BYTES, Reads};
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
        self.read_as(relative, era.reads)
    }

    /// Through any link.
    pub fn read_plainly(&self, relative: &str) -> SourceFile {
        self.read_as(relative, Reads::Plain)
    }

    fn read_as(&self, relative: &str, reads: Reads) -> SourceFile {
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
        let is_plain = reads == Reads::Plain;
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
            Ok(rest) => Symlink::Inside {
                target: rest.into(),
            },
            Err(_) => Symlink::Outside,
        }
    }
}
