//! Reading the Markdown files that are not bootstrap files.

use std::cmp::Reverse;
use std::path::Path;

use chrono::{DateTime, Days, NaiveDate, Utc};

use super::files::Folder;
use super::glob::is_vendored;
use super::inputs::Inputs;
use crate::host::{Disk, FileKind, Files, FolderEntry, Revision};
use crate::model::{OtherMarkdown, Result, Setup, Snapshot, SourceFile, Unread, Unseen};
use crate::rules::BOOT;
use crate::text::Phrase;

pub const NOTES: &str = "memory";
const MOST_ENTRIES: usize = 250_000;
const MOST_SEARCHED_FILES: usize = 20_000;
const MOST_SEARCHED_BYTES: u64 = 64 << 20;

pub fn boot_file(inputs: &Inputs, setup: &Setup) -> Option<SourceFile> {
    let is_sent = setup.settings.occasional.sends_boot && inputs.folder.has_entry(BOOT);
    is_sent.then(|| inputs.folder.read_plainly(BOOT))
}

/// For each day, latest first: `DATE.md`, and then the `DATE-*.md` that were changed last.
pub fn daily_notes(inputs: &Inputs, setup: &Setup, now: DateTime<Utc>) -> Vec<SourceFile> {
    let folder = inputs.folder;
    let startup = setup.settings.occasional.startup;
    let Some(startup) = startup.filter(|_| folder.has_entry(NOTES)) else {
        return Vec::new();
    };
    let today = setup.settings.time_zone.value.local(now).date_naive();
    let mut days: Vec<NaiveDate> = (0..startup.days as u64)
        .filter_map(|back| today.checked_sub_days(Days::new(back)))
        .collect();
    days.push(now.date_naive());
    days.sort_by_key(|day| Reverse(*day));
    days.dedup();

    let notes = folder.path.join(NOTES);
    let entries = folder.files.list(&notes, MOST_ENTRIES);
    let mut names = Vec::new();
    for day in days {
        let own = format!("{day}.md");
        let prefix = format!("{day}-");
        let is_named = |entry: &&FolderEntry| {
            let name = entry.name.as_encoded_bytes();
            name.starts_with(prefix.as_bytes())
                && name.ends_with(b".md")
                && entry.kind == FileKind::File
        };
        let mut named: Vec<&FolderEntry> = entries.iter().filter(is_named).collect();
        named.sort_by_cached_key(|entry| {
            Reverse((Disk.modified(&notes.join(&entry.name)), entry.name.clone()))
        });
        named.truncate(inputs.rules.occasional.named_notes_a_day);
        names.extend(entries.iter().find(|entry| entry.name == *own));
        names.extend(named);
    }
    let read = |entry: &FolderEntry| {
        let relative = format!("{NOTES}/{}", entry.name.display());
        folder.read(&relative, inputs.rules.era)
    };
    names.into_iter().map(read).collect()
}

/// Every `.md` file outside dependencies and clones, on disk or at the snapshot's revision. Links
/// to folders are not followed.
pub fn other_markdown(snapshot: &Snapshot) -> Result<OtherMarkdown> {
    let workspace = snapshot.workspace();
    let Some(name) = &snapshot.revision else {
        return Ok(markdown_in(&Disk, workspace));
    };
    if snapshot.state.journal.moment.is_some() {
        // The journal has only the prompt files, so the rest are today's.
        let mut found = markdown_in(&Disk, workspace);
        let then = || snapshot.files.injected();
        let is_todays = |file: &SourceFile| then().all(|kept| kept.relative != file.relative);
        found.files.retain(is_todays);
        let readable = then().filter(|file| file.content.is_ok());
        found.files.extend(readable.cloned());
        return Ok(found);
    }
    let revision = Revision::open(workspace, name)?;
    let mut found = markdown_in(&revision, workspace);
    let stand_ins = revision.stand_ins().into_iter();
    found
        .unseen
        .extend(stand_ins.map(|(path, _)| Unseen::NotInRevision(workspace.join(path))));
    revision.close().map(|()| found)
}

pub(super) fn markdown_in(files: &dyn Files, workspace: &Path) -> OtherMarkdown {
    let folder = Folder::unlisted(files, workspace);
    let mut found = OtherMarkdown::default();
    let mut pending = vec![String::new()];
    let mut entries = 0;
    let mut bytes = 0;
    'walk: while let Some(prefix) = pending.pop() {
        let path = workspace.join(&prefix);
        found.unseen.extend(Disk.closed(&path));
        for entry in files.list(&path, MOST_ENTRIES + 1) {
            entries += 1;
            if entries > MOST_ENTRIES
                || found.files.len() == MOST_SEARCHED_FILES
                || bytes > MOST_SEARCHED_BYTES
            {
                found.has_stopped = true;
                break 'walk;
            }
            let relative = format!("{prefix}{}", entry.name.display());
            if entry.kind == FileKind::Folder {
                if entry.name != ".git" && !is_vendored(folder.files, &workspace.join(&relative)) {
                    pending.push(relative + "/");
                }
            } else if Path::new(&entry.name)
                .extension()
                .is_some_and(|ending| ending.eq_ignore_ascii_case("md"))
            {
                let file = folder.read_plainly(&relative);
                bytes += file.bytes;
                if let Err(cause @ (Unread::Failed(_) | Unread::TooLarge { .. })) = &file.content {
                    found.unseen.push(Unseen::File {
                        path: file.path.clone(),
                        cause: cause.clone(),
                    });
                }
                found.files.push(file);
            }
        }
    }
    found.files.sort_by(|a, b| a.relative.cmp(&b.relative));
    found
}

/// The same, with those files of the other agents that hold a text. The rest are not kept, so that the memory
/// that a search takes does not grow with the number of agents.
pub fn markdown_holding(phrase: &Phrase, snapshot: &Snapshot) -> Result<OtherMarkdown> {
    let mut found = other_markdown(snapshot)?;
    if snapshot.revision.is_some() {
        return Ok(found);
    }
    found.in_journal = super::journal::last_holding(phrase, snapshot).unwrap_or_default();
    let workspaces = snapshot
        .other_agents
        .iter()
        .flat_map(|agents| &agents.workspaces);
    for workspace in workspaces.filter(|workspace| Disk.exists(workspace)) {
        let theirs = markdown_in(&Disk, workspace);
        let named = |file: SourceFile| SourceFile {
            relative: snapshot.setup.places.abbreviate(&file.path),
            ..file
        };
        let outside = theirs
            .files
            .into_iter()
            .filter(|file| !file.path.starts_with(snapshot.workspace()))
            .filter(|file| file.has_phrase(phrase));
        found.of_other_agents.extend(outside.map(named));
        found.unseen_of_other_agents.extend(theirs.unseen);
        found.has_stopped |= theirs.has_stopped;
    }
    Ok(found)
}
