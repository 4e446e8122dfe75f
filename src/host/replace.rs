//! Changing files of a workspace, while the agent may be writing to them.
//!
//! A file is rewritten in place. Another file under its name would lack its ACL, its other names and
//! whatever a program that holds it open writes later, and would first lie about as a draft.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::ownership::{copy_access, create_private_file, give_owner, sync_folder};

/// `None` is a file that is not there. One that leaves its file as it is still checks it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Replacement {
    /// Past every symlink.
    pub path: PathBuf,
    pub before: Option<Vec<u8>>,
    pub after: Option<Vec<u8>>,
    /// A new file gets the owner and the readers of this one.
    pub like: PathBuf,
}

#[derive(Debug, derive_more::From)]
pub enum ReplaceFault {
    /// The file is not as it was read.
    Changed,
    Io(io::Error),
}

/// Why a list of replacements was not made.
#[derive(Debug)]
pub struct Stopped {
    pub path: PathBuf,
    pub fault: ReplaceFault,
    /// None of them is left made.
    pub is_taken_back: bool,
}

/// It is called between any two steps, which is where a test fails or interferes.
type Pause<'a> = &'a mut dyn FnMut() -> io::Result<()>;

/// Makes the replacements in order, each on disk before the next begins. So if those that gain text
/// come first, no text is ever in neither file. After a fault, those that it made are taken back.
pub fn replace_all(replacements: &[Replacement]) -> Result<(), Stopped> {
    replace_pausing(replacements, &mut || Ok(()))
}

fn replace_pausing(replacements: &[Replacement], pause: Pause) -> Result<(), Stopped> {
    let stopped = |at: &Replacement, fault, made: usize| {
        let (made, unmade) = replacements.split_at(made);
        // Text that has left a file by another's hand may now be only in those that were made.
        let is_safe = || unmade.iter().all(|next| next.holds(&next.before));
        Stopped {
            path: at.path.clone(),
            fault,
            is_taken_back: made.is_empty() || (is_safe() && take_back(made).is_ok()),
        }
    };
    for replacement in replacements {
        replacement
            .expect_unchanged()
            .map_err(|fault| stopped(replacement, fault, 0))?;
    }
    for (index, replacement) in replacements.iter().enumerate() {
        let made = &replacements[..index];
        pause().map_err(|cause| stopped(replacement, cause.into(), index))?;
        if let Some(earlier) = made.iter().find(|earlier| !earlier.holds(&earlier.after)) {
            return Err(stopped(earlier, ReplaceFault::Changed, index));
        }
        replacement
            .make(pause)
            .map_err(|fault| stopped(replacement, fault, index))?;
    }
    Ok(())
}

/// Last first. It stops at a fault, since the earlier files may hold the only copy of a text.
fn take_back(made: &[Replacement]) -> Result<(), ReplaceFault> {
    for replacement in made.iter().rev() {
        replacement.reversal()?.make(&mut || Ok(()))?;
    }
    Ok(())
}

impl Replacement {
    /// What puts the file back as it was, with anything that has been appended since. It changes
    /// nothing if there is nothing to take back.
    pub fn reversal(&self) -> Result<Self, ReplaceFault> {
        let now = content(&self.path)?;
        let [before, after] =
            [&self.before, &self.after].map(|text| text.as_deref().unwrap_or_default());
        let restored = match now.as_deref().map(|now| (now, now.strip_prefix(after))) {
            None if self.before.is_none() => None,
            Some((_, Some([]))) => self.before.clone(),
            Some((_, Some(appended))) => {
                let runs_on =
                    after.ends_with(b"\n") && !before.is_empty() && !before.ends_with(b"\n");
                Some([before, if runs_on { b"\n" } else { b"" }, appended].concat())
            }
            Some((now, None)) if now.starts_with(before) => Some(now.to_vec()),
            _ => return Err(ReplaceFault::Changed),
        };
        Ok(Self {
            path: self.path.clone(),
            before: now,
            after: restored,
            like: self.path.clone(),
        })
    }

    pub fn changes_anything(&self) -> bool {
        self.before != self.after
    }

    /// Whether the file starts with this text.
    fn holds(&self, text: &Option<Vec<u8>>) -> bool {
        let Some(text) = text else {
            return true;
        };
        matches!(content(&self.path), Ok(Some(now)) if now.starts_with(text))
    }

    fn expect_unchanged(&self) -> Result<(), ReplaceFault> {
        if content(&self.path)? == self.before {
            Ok(())
        } else {
            Err(ReplaceFault::Changed)
        }
    }

    /// After a fault the file is as it was, as far as the disk allows.
    fn make(&self, pause: Pause) -> Result<(), ReplaceFault> {
        self.expect_unchanged()?;
        match (&self.before, &self.after) {
            (Some(old), Some(new)) if old != new => rewrite(&self.path, old, new, pause),
            (None, Some(new)) => self.create(new, pause),
            (Some(_), None) => Ok(fs::remove_file(&self.path)?),
            _ => Ok(()),
        }
    }

    fn create(&self, text: &[u8], pause: Pause) -> Result<(), ReplaceFault> {
        let folder = self.path.parent().unwrap_or(&self.path);
        let like = self.like.metadata()?;
        let absent = Vec::from_iter(folder.ancestors().take_while(|above| !above.exists()));
        for new in absent.into_iter().rev() {
            let above = new.parent().unwrap_or(new);
            fs::create_dir(new)?;
            give_owner(new, &like).ok();
            copy_access(above, new)?;
            sync_folder(above)?;
        }
        let mut file = match create_private_file(&self.path) {
            Err(cause) if cause.kind() == ErrorKind::AlreadyExists => {
                return Err(ReplaceFault::Changed);
            }
            created => created?,
        };
        let mut fill = || {
            give_owner(&self.path, &like).ok();
            copy_access(&self.like, &self.path)?;
            pause()?;
            file.write_all(text)?;
            file.sync_all()?;
            sync_folder(folder)
        };
        let filled = fill();
        drop(file);
        if filled.is_err() {
            fs::remove_file(&self.path).ok();
        }
        Ok(filled?)
    }
}

/// What is appended meanwhile stays, at the end.
fn rewrite(path: &Path, old: &[u8], new: &[u8], pause: Pause) -> Result<(), ReplaceFault> {
    let mut file = OpenOptions::new().read(true).write(true).open(path)?;
    let mut end = OpenOptions::new().append(true).open(path)?;
    pause()?;
    let mut now = Vec::new();
    file.read_to_end(&mut now)?;
    let new = [new, now.strip_prefix(old).ok_or(ReplaceFault::Changed)?].concat();
    let old = now;
    let shared = old.len().min(new.len());
    let same = old
        .iter()
        .zip(&new)
        .take_while(|(old, new)| old == new)
        .count();
    // It grows first, so that a full disk is met before any byte is overwritten.
    let written = end
        .write_all(&new[shared..])
        .and_then(|()| write_at(&mut file, same, &new[same..shared]));
    if written.is_err() {
        write_at(&mut file, same, &old[same..shared]).ok();
        file.set_len(old.len() as u64).ok();
        return Ok(written?);
    }
    if new.len() < old.len() {
        let mut late = Vec::new();
        file.seek(SeekFrom::Start(old.len() as u64))?;
        file.read_to_end(&mut late)?;
        if !late.is_empty() {
            write_at(&mut file, new.len(), &late)?;
        }
        file.set_len((new.len() + late.len()) as u64)?;
    }
    Ok(file.sync_all()?)
}

fn write_at(file: &mut File, place: usize, bytes: &[u8]) -> io::Result<()> {
    file.seek(SeekFrom::Start(place as u64))?;
    file.write_all(bytes)
}

fn content(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some),
    }
}

#[cfg(test)]
mod tests;
