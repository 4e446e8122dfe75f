//! Whether the last plan is carried out, where its last step was left to the agent.

use std::path::PathBuf;

use super::undo::{CopiedFile, Copies, Copy};
use crate::analysis::fit::{is_pointer, lines_not_moved, lost_lines};
use crate::engine::bootstrap::memory_record;
use crate::load::other_markdown;
use crate::model::{MemoryRecord, Result};
use crate::text::mask;

/// How the files stand against the last plan that was applied.
#[derive(Default)]
pub struct Verification {
    /// Each file that still has lines that were to leave it, and how many.
    pub waiting: Vec<(String, usize)>,
    /// The lines that were seen in the files, and are now in none. Secrets are masked.
    pub missing: Vec<String>,
    /// The files that have gained lines from outside the plan, and so may have gained and lost others unseen.
    pub changed: Vec<String>,
    /// Each file that has lost text and lacks the line that says where it went, with that line.
    pub unpointed: Vec<(String, String)>,
    /// Those that OpenClaw has dropped, or is about to.
    pub distrusted: Vec<String>,
    pub copy: PathBuf,
}

impl Verification {
    pub fn passes(&self) -> bool {
        self.waiting.is_empty()
            && self.unpointed.is_empty()
            && self.missing.is_empty()
            && self.distrusted.is_empty()
    }
}

impl Copies<'_> {
    pub fn verify(&self) -> Result<Verification> {
        let (path, mut copy) = self.latest()?;
        let texts = self.texts_now(&copy)?;
        let mut verification = Verification::default();
        let mut newly_seen = Vec::new();
        for (file, now) in copy.files.iter().zip(&texts) {
            let Some(before) = file.text_if_shortened() else {
                continue;
            };
            let mut gained = lost_lines([now.as_str()], [before, &file.after]);
            gained.retain(|line| !is_pointer(line));
            if !gained.is_empty() {
                verification.changed.push(file.path.clone());
            }
            if let left @ 1.. = lines_not_moved(before, &file.after, now) {
                verification.waiting.push((file.path.clone(), left));
                let unseen = lost_lines(gained, copy.seen.iter().map(String::as_str));
                newly_seen.extend(unseen.into_iter().map(str::to_owned));
            }
            let pointer = file.after.lines().find(|line| is_pointer(line));
            if let Some(line) = pointer.filter(|_| now != before && !now.lines().any(is_pointer)) {
                verification
                    .unpointed
                    .push((file.path.clone(), line.into()));
            }
            if memory_record(self.snapshot, &file.path)
                .is_some_and(|record| record != MemoryRecord::Matches)
            {
                verification.distrusted.push(file.path.clone());
            }
        }
        verification.missing = self.missing(&copy, &texts)?;
        if !newly_seen.is_empty() {
            copy.seen.extend(newly_seen);
            copy.store(&path)?;
        }
        verification.copy = path;
        Ok(verification)
    }

    /// The lines of a plan that was never finished, which the next one has to answer for too.
    pub(super) fn owed_by(&self, copy: &Copy) -> Vec<String> {
        let texts = self.texts_now(copy).unwrap_or_default();
        let is_waiting = |(file, now): (&CopiedFile, &String)| {
            file.text_if_shortened()
                .is_some_and(|before| lines_not_moved(before, &file.after, now) > 0)
        };
        if !copy.files.iter().zip(&texts).any(is_waiting) {
            return Vec::new();
        }
        let lost = lost_lines(copy.texts_seen(), texts.iter().map(String::as_str));
        lost.into_iter().map(str::to_owned).collect()
    }

    fn texts_now(&self, copy: &Copy) -> Result<Vec<String>> {
        copy.files.iter().map(|file| self.text_now(file)).collect()
    }

    /// The rest of the workspace is read only if the plan's own files lack a line.
    fn missing(&self, copy: &Copy, texts: &[String]) -> Result<Vec<String>> {
        let mut lost = lost_lines(copy.texts_seen(), texts.iter().map(String::as_str));
        lost.retain(|line| !is_pointer(line));
        if lost.is_empty() {
            return Ok(Vec::new());
        }
        let others = other_markdown(self.snapshot)?.files;
        let documents = others.iter().filter_map(|file| file.document());
        let lost = lost_lines(lost, documents.map(|document| &**document.text()));
        // They are masked together, since a private key has many lines.
        Ok(mask(&lost.join("\n")).lines().map(str::to_owned).collect())
    }
}

impl Copy {
    fn texts_seen(&self) -> impl Iterator<Item = &str> {
        let sources = self.files.iter().filter_map(CopiedFile::text_if_shortened);
        sources.chain(self.seen.iter().map(String::as_str))
    }
}

impl CopiedFile {
    /// Its text before the plan, if the plan takes text out of it.
    fn text_if_shortened(&self) -> Option<&str> {
        self.before
            .as_deref()
            .filter(|before| !self.after.starts_with(before.trim_end()))
    }
}
