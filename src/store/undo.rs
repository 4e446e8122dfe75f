//! Applying a plan with a private copy of its files, from which it can be undone.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::apply::{FileEdit, locate, text_of};
use crate::analysis::fit::{is_pointer, lost_lines};
use crate::engine::bootstrap::memory_record;
use crate::host::{
    Disk, Files, Lock, ReplaceFault, Replacement, Stopped, create_private_folder, path_error,
    readers_of, remove_file, remove_if_empty, replace_all, write_atomically,
};
use crate::load::{own_folder, workspace_name};
use crate::model::{Environment, Error, FitError, MemoryRecord, PathAction, Result, Snapshot};
use crate::text::{Phrase, fold};

const FORMAT: u64 = 1;
const MOST_COPIES: usize = 10;
const MOST_COPY_BYTES: u64 = 1 << 30;

/// As it is stored. A key may be added if it is optional; any other change needs a new format.
#[derive(Deserialize, Serialize)]
pub(super) struct Copy {
    format: u64,
    /// In the order in which they are written.
    pub files: Vec<CopiedFile>,
    /// The folders that were made for them.
    folders: Vec<PathBuf>,
    /// Other lines that those files were seen to have while a plan waited for the agent.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub seen: Vec<String>,
}

#[derive(Deserialize, Serialize, PartialEq)]
pub(super) struct CopiedFile {
    /// From the workspace.
    pub path: String,
    pub before: Option<String>,
    pub after: String,
}

/// The copies of one workspace. While this lives, no other clawscope changes that workspace.
pub struct Copies<'a> {
    pub(super) snapshot: &'a Snapshot,
    workspace: PathBuf,
    folder: PathBuf,
    _lock: Lock,
}

impl<'a> Copies<'a> {
    pub fn open(snapshot: &'a Snapshot, environment: &Environment) -> Result<Self> {
        let workspace = Disk.real(snapshot.workspace());
        let folder = own_folder(environment)
            .join("undo")
            .join(workspace_name(&snapshot.setup));
        let existing = folder.ancestors().find_map(|above| Disk.resolve(above));
        if existing.is_some_and(|existing| existing.starts_with(&workspace)) {
            return Err(FitError::CopiesInWorkspace(folder).into());
        }
        create_private_folder(&folder)?;
        let lock = Lock::on(&workspace, &folder.join("lock"))
            .map_err(|cause| path_error(PathAction::Write, &folder, &cause))?;
        Ok(Self {
            snapshot,
            workspace,
            folder,
            _lock: lock.ok_or(FitError::Busy)?,
        })
    }

    /// Makes every edit but the agent's.
    pub fn apply(&self, edits: &[FileEdit]) -> Result<()> {
        let files = Vec::from_iter(edits.iter().map(|file| CopiedFile {
            path: file.path.clone(),
            before: (!file.is_new).then(|| file.edit.old.clone()),
            after: file.edit.new_text(),
        }));
        let replacements = Vec::from_iter(edits.iter().zip(&files).map(|(file, copied)| {
            let mut replacement = self.replacement(copied);
            let giver = file.giver.as_ref().map(|giver| self.workspace.join(giver));
            if let Some(giver) = giver.filter(|giver| Disk.exists(giver)) {
                replacement.like = giver;
            }
            if file.is_for_agent {
                replacement.after.clone_from(&replacement.before);
            }
            replacement
        }));
        let last = self.latest().ok().map(|(_, last)| last);
        let is_repeat = |last: &Copy| {
            let mut changed = files
                .iter()
                .filter(|file| file.before.as_ref() != Some(&file.after));
            changed.all(|file| last.files.contains(file))
        };
        if !replacements.iter().any(Replacement::changes_anything)
            && last.as_ref().is_some_and(is_repeat)
        {
            return Ok(());
        }
        let above = edits
            .iter()
            .flat_map(|file| Path::new(&file.path).ancestors().skip(1));
        let folders = Vec::from_iter(
            above
                .filter(|folder| !Disk.exists(&self.workspace.join(folder)))
                .map(PathBuf::from),
        );
        let copy = Copy {
            format: FORMAT,
            files,
            folders,
            seen: last.map_or(Vec::new(), |last| self.owed_by(&last)),
        };
        let number = self.all().last().and_then(|path| number_of(path));
        let number = number.map_or(1, |last| last.saturating_add(1));
        let path = self.folder.join(format!("{number:09}.json"));
        copy.store(&path)?;
        if let Err(stopped) = replace_all(&replacements) {
            if stopped.is_taken_back {
                self.forget(&path, &copy)?;
            }
            return Err(self.failure(stopped, path));
        }
        self.all()
            .iter()
            .rev()
            .skip(MOST_COPIES)
            .try_for_each(|old| remove_file(old))
    }

    /// Takes back the last plan, and returns the files that it changed.
    pub fn undo(&self) -> Result<Vec<String>> {
        let (path, copy) = self.latest()?;
        let (mut names, mut reversals) = (Vec::new(), Vec::new());
        for file in copy.files.iter().rev() {
            let changed = || FitError::ChangedSinceApply {
                file: file.path.clone(),
                copy: path.clone(),
            };
            let replacement = self.replacement(file);
            if memory_record(self.snapshot, &file.path) == Some(MemoryRecord::Matches) {
                // Only the agent may change it, so the archive stays until the file has its lines again.
                let now = self.text_now(file)?;
                let mut lacking = lost_lines(file.before.as_deref(), [&*now]);
                lacking.retain(|line| !is_pointer(line));
                let is_archive = |other: &&CopiedFile| {
                    other.path != file.path
                        && lost_lines(lacking.clone(), [&*other.after]).len() < lacking.len()
                };
                let archives = copy.files.iter().filter(is_archive);
                let archives = Vec::from_iter(archives.map(|other| other.path.clone()));
                if lacking.is_empty()
                    && lost_lines([&*file.after], file.before.as_deref())
                        .iter()
                        .all(|line| is_pointer(line) || !now.contains(line))
                {
                    continue;
                } else if !archives.is_empty() {
                    return Err(FitError::AgentMustUndo {
                        file: file.path.clone(),
                        archives,
                    }
                    .into());
                }
            }
            let reversal = match replacement.reversal() {
                Ok(reversal) => reversal,
                Err(ReplaceFault::Changed) => return Err(changed().into()),
                Err(ReplaceFault::Io(cause)) => {
                    return Err(path_error(PathAction::Write, &replacement.path, &cause));
                }
            };
            if reversal.changes_anything() {
                if memory_record(self.snapshot, &file.path).is_some() {
                    return Err(changed().into());
                }
                names.push(file.path.clone());
            }
            reversals.push(reversal);
        }
        replace_all(&reversals).map_err(|stopped| self.failure(stopped, path.clone()))?;
        self.forget(&path, &copy).map(|()| names)
    }

    /// Deletes each copy that has a text, and returns how many they are.
    pub fn forget_holding(&self, phrase: &Phrase) -> Result<usize> {
        let has_it = |path: &PathBuf| {
            let Ok(Copy { files, seen, .. }) =
                serde_json::from_slice(&Disk.read(path, MOST_COPY_BYTES).unwrap_or_default())
            else {
                return false;
            };
            let texts = files
                .iter()
                .flat_map(|file| file.before.iter().chain([&file.after]));
            texts
                .chain(&seen)
                .any(|text| phrase.is_in_folded(&fold(text)))
        };
        let holding = Vec::from_iter(self.all().into_iter().filter(has_it));
        holding.iter().try_for_each(|path| remove_file(path))?;
        Ok(holding.len())
    }

    /// Empty for a file that is not there.
    pub(super) fn text_now(&self, file: &CopiedFile) -> Result<String> {
        Ok(text_of(&file.path, &self.workspace.join(&file.path))?.unwrap_or_default())
    }

    fn replacement(&self, file: &CopiedFile) -> Replacement {
        let path = self.workspace.join(&file.path);
        // A file that was deleted comes back as private as the most private of the others.
        let others = self
            .snapshot
            .files
            .injected()
            .map(|file| &file.path)
            .filter(|path| Disk.exists(path));
        let like = Some(&path)
            .filter(|path| Disk.exists(path))
            .or_else(|| others.min_by_key(|path| readers_of(path)));
        Replacement {
            like: like
                .or(self.snapshot.state.journal.path.as_ref())
                .unwrap_or(&path)
                .clone(),
            path,
            before: file.before.clone().map(Into::into),
            after: Some(file.after.clone().into()),
        }
    }

    fn failure(&self, stopped: Stopped, copy: PathBuf) -> Error {
        let path = &stopped.path;
        let inside = path.strip_prefix(&self.workspace).unwrap_or(path);
        let file = inside.display().to_string();
        match stopped.fault {
            ReplaceFault::Changed if stopped.is_taken_back => {
                FitError::ChangedMeanwhile(file).into()
            }
            ReplaceFault::Changed => FitError::HalfDone { file, copy }.into(),
            ReplaceFault::Io(cause) => path_error(PathAction::Write, path, &cause),
        }
    }

    /// Oldest first. Their names are numbers of one length.
    fn all(&self) -> Vec<PathBuf> {
        let paths = Disk.paths_in(&self.folder, usize::MAX).into_iter();
        paths.filter(|path| number_of(path).is_some()).collect()
    }

    pub(super) fn latest(&self) -> Result<(PathBuf, Copy)> {
        let path = self.all().pop().ok_or(FitError::NothingToUndo)?;
        let bytes = Disk.read(&path, MOST_COPY_BYTES).unwrap_or_default();
        let stored: serde_json::Value = serde_json::from_slice(&bytes).unwrap_or_default();
        let format = stored["format"].as_u64();
        let is_inside = |name: &str| locate(&self.workspace, name).is_ok_and(|real| real == name);
        match serde_json::from_value::<Copy>(stored) {
            Ok(copy)
                if copy.format == FORMAT && copy.files.iter().all(|file| is_inside(&file.path)) =>
            {
                Ok((path, copy))
            }
            _ => Err(FitError::CopyUnread {
                path,
                format: format.filter(|format| *format != FORMAT),
            }
            .into()),
        }
    }

    fn forget(&self, path: &Path, copy: &Copy) -> Result<()> {
        for folder in &copy.folders {
            remove_if_empty(&self.workspace.join(folder));
        }
        remove_file(path)
    }
}

impl Copy {
    pub fn store(&self, path: &Path) -> Result<()> {
        // Only a map whose keys are not strings could fail, and there is none.
        write_atomically(path, &serde_json::to_vec_pretty(self).unwrap_or_default())
    }
}

fn number_of(copy: &Path) -> Option<u64> {
    copy.file_name()?
        .to_str()?
        .strip_suffix(".json")?
        .parse()
        .ok()
}
