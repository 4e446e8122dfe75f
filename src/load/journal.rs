//! Reading the journal: what has vanished, and where a text once stood.

use std::path::PathBuf;
use std::sync::Arc;

use chrono::TimeDelta;

use super::notes::markdown_in;
use super::{own_folder, workspace_name};
use crate::analysis::fit::lost_lines;
use crate::analysis::vanished::{count_cut, in_none_of, is_much, taken_out};
use crate::host::{Disk, Journal};
use crate::model::{
    Author, Caveat, Environment, JournalError, KeptMatch, KeptVersion, MemoryRecord, OtherMarkdown,
    Setup, Snapshot, SourceFile, Unread, Vanished,
};
use crate::text::{Document, Phrase, sha256, trim};

/// An agent may rewrite a file in several calls.
const REWORDING_TIME: TimeDelta = TimeDelta::minutes(10);

type Result<T> = std::result::Result<T, JournalError>;

pub fn journal_path(setup: &Setup, environment: &Environment) -> PathBuf {
    let name = format!("{}.sqlite", workspace_name(setup));
    own_folder(environment).join("journal").join(name)
}

/// `None` where the workspace has none, or it could not be read when the snapshot was.
pub fn journal_of(snapshot: &Snapshot) -> Result<Option<Journal>> {
    let path = snapshot.state.journal.path.as_deref();
    path.map_or(Ok(None), Journal::read)
}

/// A journal that cannot be read is a caveat, and the rest of the answer stands.
pub(super) fn take_in_journal(snapshot: &mut Snapshot, environment: &Environment) {
    if snapshot.settings().preferences.journal_days() == 0 {
        return;
    }
    let path = journal_path(&snapshot.setup, environment);
    let read = |journal: Journal| match snapshot.revision {
        Some(_) => Ok(Vec::new()),
        None => all_vanished(&journal, snapshot),
    };
    match Journal::read(&path).and_then(|journal| journal.map(read).transpose()) {
        Ok(None) => {}
        Ok(Some(vanished)) => {
            (snapshot.state.journal.path, snapshot.state.journal.vanished) = (Some(path), vanished)
        }
        Err(cause) => snapshot.caveats.push(Caveat::JournalUnread(cause)),
    }
}

/// What the journal would keep of a file: `Some(None)` for one that is not there, and `None` for one that it cannot tell of.
pub fn text_now(file: &SourceFile) -> Option<Option<&Arc<Document>>> {
    match &file.content {
        // Where the disk ignores case, memory.md is MEMORY.md once more.
        Ok(_) if file.is_spelled_otherwise() => None,
        Ok(document) => Some(Some(document)),
        Err(cause) => (*cause == Unread::Absent).then_some(None),
    }
}

pub fn hash_of(document: Option<&Arc<Document>>) -> String {
    document
        .map(|document| sha256(&document.exact()))
        .unwrap_or_default()
}

/// The losses that a writer has noted, and those that have come since it last looked.
fn all_vanished(journal: &Journal, snapshot: &Snapshot) -> Result<Vec<Vanished>> {
    let mut changes = journal.losses()?;
    for file in snapshot.files.injected() {
        if let Some((now, latest)) = text_now(file).zip(journal.latest(&file.relative)?)
            && latest.hash != hash_of(now)
        {
            let saved_at = snapshot.state.saved_at.get(&file.relative);
            changes.push(KeptVersion {
                id: 0,
                time: *saved_at.unwrap_or(&snapshot.now),
                by: Author::Outside,
                ..latest
            });
        }
    }
    let mut search = LossSearch::new(snapshot);
    let found = changes.iter().map(|change| search.loss_by(change, journal));
    found.filter_map(Result::transpose).collect()
}

/// Looks for lines in the whole workspace, which is read only if it has to be, and once.
pub struct LossSearch<'a> {
    snapshot: &'a Snapshot,
    markdown: Option<OtherMarkdown>,
}

impl<'a> LossSearch<'a> {
    pub fn new(snapshot: &'a Snapshot) -> Self {
        Self {
            snapshot,
            markdown: None,
        }
    }

    fn text_of(&self, file: &str) -> &'a str {
        let own = self.snapshot.files.named(file);
        own.and_then(SourceFile::document)
            .map_or("", |document| document.text())
    }

    /// Those of the lines that no file of the workspace has.
    pub fn in_no_file<'b>(&mut self, lines: Vec<&'b str>) -> Vec<&'b str> {
        if lines.is_empty() {
            return lines;
        }
        let markdown = self
            .markdown
            .get_or_insert_with(|| markdown_in(&Disk, self.snapshot.workspace()));
        let documents = markdown.files.iter().filter_map(SourceFile::document);
        in_none_of(
            lines,
            &Vec::from_iter(documents.map(|document| &**document.text())),
        )
    }

    /// What a change took that is still in no file, if that is much. One with an id of 0 is not in the journal yet.
    pub fn loss_by(&mut self, change: &KeptVersion, journal: &Journal) -> Result<Option<Vanished>> {
        let versions = journal.versions_of(&change.file)?;
        let mut before = versions
            .iter()
            .rev()
            .filter(|version| change.id == 0 || version.id < change.id);
        // What OpenClaw has dropped was in no prompt, and must not come back as if it had been.
        let before = before.find(|version| version.record != Some(MemoryRecord::Untrusted));
        let Some(text) = before.and_then(|version| version.text) else {
            return Ok(None);
        };
        let earlier = Arc::new(Document::decode(&journal.text(text)?));
        let now = self.text_of(&change.file);
        // What is written much later is no rewording of it, however alike the entries of a log may be.
        let settled = change.time + REWORDING_TIME;
        let after = match versions.iter().rfind(|version| version.time <= settled) {
            Some(after) if change.id != 0 && settled < self.snapshot.now => Some(
                after
                    .text
                    .map(|text| journal.text(text))
                    .transpose()?
                    .unwrap_or_default(),
            ),
            _ => None,
        };
        let after = after.as_deref().map(Document::decode);
        let lines = taken_out(
            earlier.text(),
            after.as_ref().map_or(now, |after| after.text()),
        );
        let mut lines = lost_lines(lines, [now]);
        // OpenClaw deletes the first run's file by itself.
        if !is_much(lines.len(), lines.len(), earlier.text())
            || change.file == crate::rules::BOOTSTRAP
        {
            return Ok(None);
        }
        lines = self.in_no_file(lines);
        let cut_lines = count_cut(&lines, &change.file, &earlier, self.snapshot);
        Ok(
            is_much(lines.len(), cut_lines, earlier.text()).then(|| Vanished {
                file: change.file.clone(),
                time: change.time,
                by: change.by.clone(),
                lines: lines.iter().map(ToString::to_string).collect(),
                earlier: earlier.clone(),
                cut_lines,
            }),
        )
    }
}

/// The latest version that has a phrase.
pub(super) fn last_holding(phrase: &Phrase, snapshot: &Snapshot) -> Result<Option<KeptMatch>> {
    let Some(journal) = journal_of(snapshot)? else {
        return Ok(None);
    };
    let texts = journal.texts()?;
    if !phrase.is_in(&Document::decode(&texts.all_lines())) {
        return Ok(None);
    }
    let versions = journal.versions()?;
    let found = |(index, version): (usize, &KeptVersion)| {
        let document = Document::decode(&texts.get(version.text?));
        let line = document.line(document.line_at(phrase.places_in(&document, 1).first()?.start));
        let next = versions[index + 1..]
            .iter()
            .find(|later| later.file == version.file);
        Some(KeptMatch {
            file: version.file.clone(),
            line: trim(&document.masked()[line]).to_owned(),
            time: version.time,
            taken_out: next.map(|next| (next.time, next.by.clone())),
        })
    };
    Ok(versions.iter().enumerate().rev().find_map(found))
}
