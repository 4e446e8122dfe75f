//! Working out what `restore` does to each file.

use std::collections::HashSet;

use chrono::{DateTime, Utc};

use super::FileEdit;
use super::apply::{edit_of, refuse_exposure};
use crate::analysis::fit::{Edit, lost_lines, pointers_in};
use crate::analysis::vanished::{put_back, under_headings};
use crate::engine::bootstrap::memory_record;
use crate::host::{Disk, Files, Journal};
use crate::load::{LossSearch, journal_of};
use crate::model::{
    Author, JournalError, KeptVersion, MemoryRecord, Result, Snapshot, SourceFile, TextId,
};
use crate::text::{Document, sha256};

/// Not under `memory/`, where the agent would search lines that nobody has vouched for.
const ASIDE: &str = "set-aside";
const FOR_THE_AGENT: &str = "memory/restored";

pub struct Restoration {
    pub file: String,
    pub cause: Cause,
    /// The change that did the harm.
    pub change: Option<(DateTime<Utc>, Author)>,
    /// What the file has now, and what it is to have.
    pub texts: [String; 2],
    /// The lines that come back, or else those that are set aside, under their headings.
    pub lines: String,
    /// The file that takes those lines, where this one cannot.
    pub other_file: String,
}

#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    Vanished,
    /// The same, of a file that only the agent may change.
    VanishedFromAgentsFile,
    ChangedByHand,
    Dropped,
}

impl Restoration {
    /// With `then`, whatever the files had at that time and no file has now comes back, however little that is.
    pub fn all_of(
        today: &Snapshot,
        then: Option<&Snapshot>,
        only: Option<&str>,
    ) -> Result<Vec<Self>> {
        let journal = journal_of(today)?;
        if journal.is_none() && then.is_none() {
            return Err(JournalError::Absent.into());
        }
        let mut search = LossSearch::new(today);
        let mut all = Vec::new();
        // Two names may lead to one file.
        let mut targets = HashSet::new();
        let files = today
            .files
            .injected()
            .filter(|file| only.is_none_or(|only| only == file.relative));
        for file in
            files.filter(|file| !file.is_spelled_otherwise() && targets.insert(file.target()))
        {
            all.extend(match (memory_record(today, &file.relative), &journal) {
                (None | Some(MemoryRecord::Matches), _) => {
                    Self::of_vanished(file, today, then, &mut search)?
                }
                (Some(_), None) => {
                    return Err(JournalError::LacksTrusted(file.relative.clone()).into());
                }
                (Some(record), Some(journal)) => {
                    Some(Self::of_distrusted(file, record, today, journal)?)
                }
            });
        }
        Ok(all)
    }

    fn of_vanished(
        file: &SourceFile,
        today: &Snapshot,
        then: Option<&Snapshot>,
        search: &mut LossSearch,
    ) -> Result<Option<Self>> {
        let name = &file.relative;
        let losses = today.state.journal.vanished.iter();
        let losses = Vec::from_iter(losses.filter(|loss| loss.file == *name && then.is_none()));
        let at_that_time = then
            .iter()
            .flat_map(|then| then.files.injected())
            .filter(|own| own.relative == *name);
        let now = text_of(file);
        let archives = pointers_in(&now)
            .filter_map(|(_, to)| Disk.read(&today.workspace().join(to), 64 << 20).ok());
        let archives = Vec::from_iter(archives.map(|bytes| Document::decode(&bytes).exact()));
        let archives = Vec::from_iter(archives.iter().map(String::as_str));
        let mut restored = now.clone();
        for loss in losses.iter().rev() {
            let gone = lost_lines(loss.lines.iter().map(String::as_str), [&*restored]);
            restored = put_back(&loss.earlier.exact(), &restored, &gone, &archives);
        }
        // A time is given to get back one line, and that may look like a newer one.
        for earlier in at_that_time
            .filter_map(SourceFile::document)
            .map(Document::exact)
        {
            let gone = search.in_no_file(lost_lines([&*earlier], [&*restored]));
            restored = put_back(&earlier, &restored, &gone, &archives);
        }
        let is_agents = memory_record(today, name).is_some();
        Ok((restored != now).then(|| Self {
            file: name.clone(),
            cause: if is_agents {
                Cause::VanishedFromAgentsFile
            } else {
                Cause::Vanished
            },
            change: losses.last().map(|loss| (loss.time, loss.by.clone())),
            lines: under_headings(&restored, &lost_lines([&*restored], [&*now])),
            other_file: other_file(FOR_THE_AGENT, file, today),
            texts: [now, restored],
        }))
    }

    fn of_distrusted(
        file: &SourceFile,
        record: MemoryRecord,
        today: &Snapshot,
        journal: &Journal,
    ) -> Result<Self> {
        let name = &file.relative;
        let lacks_it = || JournalError::LacksTrusted(name.clone());
        let versions = journal.versions_of(name)?;
        let is_good = |version: &KeptVersion| match record {
            MemoryRecord::Untrusted => version.is_trusted() && version.text.is_some(),
            _ => today.state.recorded_hashes.get(name) == Some(&version.hash),
        };
        let good = versions.iter().rposition(is_good).ok_or_else(lacks_it)?;
        let (cause, trusted) = if record == MemoryRecord::Untrusted {
            let text = versions[good].text.ok_or_else(lacks_it)?;
            (Cause::Dropped, kept_text(journal, text)?)
        } else {
            (Cause::ChangedByHand, recorded_text(today, name)?)
        };
        let now = text_of(file);
        Ok(Self {
            file: name.clone(),
            cause,
            change: versions
                .get(good + 1)
                .map(|next| (next.time, next.by.clone())),
            lines: under_headings(&now, &lost_lines([&*now], [&*trusted])),
            other_file: other_file(ASIDE, file, today),
            texts: [now, trusted],
        })
    }

    /// Whether OpenClaw takes the change only from the agent.
    pub fn needs_agent(&self) -> bool {
        matches!(self.cause, Cause::VanishedFromAgentsFile | Cause::Dropped)
    }

    pub fn line_count(&self) -> usize {
        let [now, restored] = self.texts.each_ref().map(String::as_str);
        match self.cause {
            Cause::Vanished | Cause::VanishedFromAgentsFile => lost_lines([restored], [now]).len(),
            Cause::ChangedByHand | Cause::Dropped => lost_lines([now], [restored]).len(),
        }
    }

    /// What gains text comes first. `is_filled_in` says that the plugin gives the agent the new text, which then needs no file.
    pub fn edits(&self, today: &Snapshot, is_filled_in: bool) -> Result<Vec<FileEdit>> {
        let mut edits = Vec::new();
        let needs_other_file = match self.cause {
            Cause::Vanished => false,
            Cause::VanishedFromAgentsFile => !is_filled_in,
            Cause::ChangedByHand | Cause::Dropped => !self.lines.is_empty(),
        };
        if needs_other_file {
            refuse_exposure(today, &self.file, &self.other_file)?;
            let add = |old: String| match lost_lines([&*self.lines], [&*old]).is_empty() {
                true => Edit::unchanged(old),
                false => Edit::appending(old, &self.lines),
            };
            edits.push(FileEdit {
                giver: Some(self.file.clone()),
                ..edit_of(today, &self.other_file, false, &add)?
            });
        }
        let [now, restored] = &self.texts;
        edits.push(edit_of(today, &self.file, self.needs_agent(), &|_| {
            Edit::replacing(now.clone(), restored)
        })?);
        Ok(edits)
    }
}

/// The text whose hash is in OpenClaw's record of a file. One that has had lines forgotten will not do.
pub fn recorded_text(today: &Snapshot, file: &str) -> Result<String> {
    let lacks_it = || JournalError::LacksTrusted(file.into());
    let journal = journal_of(today)?.ok_or_else(lacks_it)?;
    let hash = today.state.recorded_hashes.get(file);
    let versions = journal.versions_of(file)?;
    let version = versions.iter().rfind(|version| Some(&version.hash) == hash);
    let text = version.and_then(|version| version.text);
    let text = kept_text(&journal, text.ok_or_else(lacks_it)?)?;
    if Some(&sha256(&text)) != hash {
        return Err(lacks_it().into());
    }
    Ok(text)
}

fn kept_text(journal: &Journal, text: TextId) -> Result<String> {
    Ok(Document::decode(&journal.text(text)?).exact())
}

fn text_of(file: &SourceFile) -> String {
    file.document().map(Document::exact).unwrap_or_default()
}

fn other_file(folder: &str, file: &SourceFile, today: &Snapshot) -> String {
    format!(
        "{folder}/{}-{}.md",
        file.name().trim_end_matches(".md"),
        today.local_time().date_naive()
    )
}
