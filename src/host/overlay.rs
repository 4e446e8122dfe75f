//! The disk, with some files as they were at another time.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::{Disk, FileKind, Files, FolderEntry, Stat};
use crate::model::Unread;

/// By the real path of each file's folder, and its name. `None` is a file that was not there.
#[derive(Default)]
pub struct Overlay(BTreeMap<PathBuf, Option<Vec<u8>>>);

impl Overlay {
    pub fn hold(&mut self, path: &Path, bytes: Option<Vec<u8>>) {
        self.0
            .extend(Disk.place_of(path).map(|place| (place, bytes)));
    }

    fn held(&self, path: &Path) -> Option<Result<&[u8], Unread>> {
        let may_be_held = self
            .0
            .keys()
            .any(|place| place.file_name() == path.file_name());
        let held = self.0.get(&may_be_held.then(|| Disk.place_of(path))??)?;
        Some(held.as_deref().ok_or(Unread::Absent))
    }
}

impl Files for Overlay {
    fn probe(&self, path: &Path) -> Result<Stat, Unread> {
        match (self.held(path), Disk.probe(path)) {
            (Some(Ok(_)), Ok(link)) if link.kind == FileKind::Symlink => Ok(link),
            (Some(_), _) => self.follow(path),
            (None, found) => found,
        }
    }

    fn follow(&self, path: &Path) -> Result<Stat, Unread> {
        let stat = |bytes: &[u8]| Stat {
            kind: FileKind::File,
            bytes: bytes.len() as u64,
            is_hard_linked: false,
        };
        self.held(path)
            .map_or_else(|| Disk.follow(path), |held| held.map(stat))
    }

    fn resolve(&self, path: &Path) -> Option<PathBuf> {
        Disk.resolve(path)
            .or_else(|| self.held(path)?.ok().and(Disk.place_of(path)))
    }

    fn list(&self, folder: &Path, most: usize) -> Vec<FolderEntry> {
        let mut entries = BTreeMap::from_iter(
            Disk.list(folder, most)
                .into_iter()
                .map(|entry| (entry.name, entry.kind)),
        );
        let folder = Disk.real(folder);
        for (path, bytes) in self
            .0
            .iter()
            .filter(|(path, _)| path.parent() == Some(&folder))
        {
            let name = path.file_name().unwrap_or_default().to_owned();
            match bytes {
                Some(_) => _ = entries.entry(name).or_insert(FileKind::File),
                None => _ = entries.remove(&name),
            }
        }
        entries
            .into_iter()
            .map(|(name, kind)| FolderEntry { name, kind })
            .collect()
    }

    fn content(&self, path: &Path, length: u64) -> Result<Vec<u8>, Unread> {
        self.held(path)
            .map_or_else(|| Disk.content(path, length), |held| held.map(Vec::from))
    }

    fn unwatched(&self) -> &dyn Files {
        self
    }
}
