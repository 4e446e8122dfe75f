//! Writing the journal, which the plugin and the open inspector do.

use std::path::Path;

use chrono::{DateTime, TimeDelta};

use super::create_store;
use crate::analysis::fit::lost_lines;
use crate::analysis::vanished::FEW_LINES;
use crate::engine::bootstrap::memory_record;
use crate::host::{Disk, Files, Journal, remove_file};
use crate::load::{LossSearch, hash_of, journal_path, text_now};
use crate::model::{
    Author, Environment, KeptTurn, KeptVersion, MemoryRecord, Recording, Result, Snapshot,
    SourceFile, Unread, normalise,
};
use crate::rules::TOOL_REACH;
use crate::text::{Chars, Phrase, sha256};

/// A file's clock may lag behind the gateway's by a tick of the system's.
const CLOCK_SLACK: TimeDelta = TimeDelta::milliseconds(20);

/// A tool call that has just ended.
#[derive(serde::Deserialize)]
pub struct ToolCall {
    session: String,
    tool: String,
    /// When it began, in milliseconds.
    since: i64,
    /// The file that it names, if it takes one.
    path: Option<String>,
}

/// What a turn had beside the files.
#[derive(Default)]
pub enum TurnFrame {
    Seen(Box<Recording>),
    AsLastTime,
    #[default]
    Unseen,
}

/// One transaction on a workspace's journal.
pub struct Keeper<'a> {
    journal: Journal,
    snapshot: &'a Snapshot,
}

impl<'a> Keeper<'a> {
    /// `None` for a snapshot of the past, and where the journal is turned off, which deletes it.
    pub fn open(snapshot: &'a Snapshot, environment: &Environment) -> Result<Option<Self>> {
        let path = journal_path(&snapshot.setup, environment);
        if snapshot.revision.is_some() {
            return Ok(None);
        }
        if snapshot.settings().preferences.journal_days() == 0 {
            return forget_all(snapshot, environment).map(|_| None);
        }
        if let Some(folder) = path.parent().filter(|_| !Disk.exists(&path)) {
            create_store(folder, &snapshot.setup, environment)?;
        }
        Ok(Some(Self {
            journal: Journal::write(&path, snapshot.now)?,
            snapshot,
        }))
    }

    /// Keeps each prompt file that differs from its latest version. Returns whether an earlier change has become a loss.
    pub fn keep_files(&self) -> Result<bool> {
        let mut search = LossSearch::new(self.snapshot);
        for file in self.snapshot.files.injected() {
            self.keep_file(file, &mut search)?;
        }
        let open = &self.snapshot.state.journal.vanished;
        let mut has_found = false;
        for mut version in self.journal.versions()? {
            let ([gained, lost], was_loss) = (version.lines, version.is_loss);
            let mut gone = || {
                search
                    .loss_by(&version, &self.journal)
                    .map(|loss| loss.map_or(0, |loss| loss.lines.len()))
            };
            version.is_loss = if was_loss {
                // One that has been mended need not be looked into by every reader.
                open.iter().any(|one| one.file == version.file) || gone()? > 0
            } else {
                // Text that was moved is lost after all if the file that it went to has gone.
                lost > FEW_LINES.max(2 * gained) && gone()? * 2 > lost
            };
            if version.is_loss != was_loss {
                has_found |= version.is_loss;
                self.journal.put_version(&version)?;
            }
        }
        Ok(has_found)
    }

    fn keep_file(&self, file: &SourceFile, search: &mut LossSearch) -> Result<()> {
        let Some(now) = text_now(file) else {
            return Ok(());
        };
        let (hash, record) = (hash_of(now), memory_record(self.snapshot, &file.relative));
        let latest = self.journal.latest(&file.relative)?;
        let is_same = latest.as_ref().map_or(now.is_none(), |latest| {
            (&latest.hash, latest.record) == (&hash, record)
        });
        if is_same {
            return Ok(());
        }
        // Another writer may have kept a later save already. This one's next look sees that too.
        let changed = Disk
            .changed(&file.path)
            .or_else(|| Disk.changed(file.path.parent()?));
        let bytes = match Disk.read(&file.path, file.bytes) {
            Ok(bytes) if sha256(&String::from_utf8_lossy(&bytes)) == hash => Some(bytes),
            Err(Unread::Absent) if now.is_none() => None,
            _ => return Ok(()),
        };
        let version = match latest {
            // OpenClaw's record follows a write by a moment, so only one that matched was a state of its own.
            Some(latest) if latest.hash == hash && latest.record != Some(MemoryRecord::Matches) => {
                KeptVersion { record, ..latest }
            }
            Some(latest) if latest.hash == hash => KeptVersion {
                id: 0,
                time: self.snapshot.now,
                record,
                lines: [0, 0],
                is_loss: false,
                ..latest
            },
            _ => {
                let start = self.journal.start()?;
                let changed = changed.unwrap_or(self.snapshot.now).min(self.snapshot.now);
                let latest = latest.as_ref();
                let soonest =
                    latest.map_or(start, |latest| latest.time + TimeDelta::milliseconds(1));
                let earlier = latest.and_then(|latest| latest.text);
                let earlier = earlier.map(|text| self.journal.text(text)).transpose()?;
                let [earlier, later] = [&earlier, &bytes]
                    .map(|bytes| String::from_utf8_lossy(bytes.as_deref().unwrap_or_default()));
                let mut version = KeptVersion {
                    id: 0,
                    time: changed.max(soonest),
                    file: file.relative.clone(),
                    text: bytes
                        .as_deref()
                        .map(|bytes| self.journal.add_text(bytes))
                        .transpose()?,
                    by: if latest.is_none() && changed <= start + TimeDelta::milliseconds(1) {
                        Author::Unknown
                    } else {
                        Author::Outside
                    },
                    chars: now.map_or(Chars::ZERO, |document| document.chars),
                    lines: [
                        lost_lines([&*later], [&*earlier]).len(),
                        lost_lines([&*earlier], [&*later]).len(),
                    ],
                    is_loss: false,
                    hash,
                    record,
                };
                version.is_loss =
                    version.lines[1] > 0 && search.loss_by(&version, &self.journal)?.is_some();
                version
            }
        };
        Ok(self.journal.put_version(&version)?)
    }

    /// Puts down to a call the changes that came while it ran, if it is a tool that can have made them.
    pub fn credit(&self, call: &ToolCall) -> Result<()> {
        let writes = TOOL_REACH.writes_files.has(&call.tool);
        if !writes && !TOOL_REACH.runs_commands.has(&call.tool) {
            return Ok(());
        }
        let since =
            DateTime::from_timestamp_millis(call.since).unwrap_or(self.snapshot.now) - CLOCK_SLACK;
        let named = call
            .path
            .as_deref()
            .filter(|_| writes)
            .map(|path| normalise(Path::new(path)));
        for file in self.snapshot.files.injected() {
            let is_its = |path: &Path| {
                path.file_name() == file.target().file_name() || path.ends_with(file.name())
            };
            let versions = self.journal.versions_of(&file.relative)?.into_iter().rev();
            for version in versions.take_while(|version| version.time >= since) {
                if version.by == Author::Outside && named.as_deref().is_none_or(is_its) {
                    let by = Author::Agent {
                        session: call.session.clone(),
                        tool: call.tool.clone(),
                    };
                    self.journal.put_version(&KeptVersion { by, ..version })?;
                }
            }
        }
        Ok(())
    }

    pub fn keep_turn(&self, session: String, milliseconds: i64, frame: TurnFrame) -> Result<()> {
        let time = DateTime::from_timestamp_millis(milliseconds).unwrap_or(self.snapshot.now);
        let frame = match frame {
            TurnFrame::Seen(recording) => {
                // A line for each of its lines and tools, so that what two frames share is stored once.
                let json = serde_json::json!(recording).to_string();
                let lines = json
                    .replace("{\"part\":", "\n{\"part\":")
                    .replace("{\"name\":", "\n{\"name\":");
                Some(self.journal.add_text(lines.as_bytes())?)
            }
            TurnFrame::AsLastTime => self
                .journal
                .last_turn(&session, time)?
                .and_then(|turn| turn.frame),
            TurnFrame::Unseen => None,
        };
        Ok(self.journal.add_turn(&KeptTurn {
            time,
            session,
            frame,
        })?)
    }

    pub fn finish(self) -> Result<()> {
        self.journal.prune(
            self.snapshot.settings().preferences.journal_days(),
            self.snapshot.now,
        )?;
        Ok(self.journal.commit()?)
    }
}

/// Keeps the files as they are now. Returns whether the journal has a loss that the snapshot does not know of.
pub fn keep_files(snapshot: &Snapshot, environment: &Environment) -> Result<bool> {
    let Some(keeper) = Keeper::open(snapshot, environment)? else {
        return Ok(false);
    };
    let has_found = keeper.keep_files()?;
    keeper.finish().map(|()| has_found)
}

/// Deletes the journal, even a damaged one. Returns whether there was one.
pub fn forget_all(snapshot: &Snapshot, environment: &Environment) -> Result<bool> {
    let path = journal_path(&snapshot.setup, environment);
    let files = [path.with_extension("sqlite-journal"), path];
    let there = Vec::from_iter(files.iter().filter(|file| Disk.exists(file)));
    there.iter().try_for_each(|file| remove_file(file))?;
    Ok(!there.is_empty())
}

/// Takes the lines that have a text out of every version, and returns how many they are.
pub fn forget_text(
    phrase: &Phrase,
    snapshot: &Snapshot,
    environment: &Environment,
) -> Result<usize> {
    let path = journal_path(&snapshot.setup, environment);
    if !Disk.exists(&path) {
        return Ok(0);
    }
    let journal = Journal::write(&path, snapshot.now)?;
    let lines = journal.forget_lines(|text| phrase.places_in_text(text, usize::MAX))?;
    Ok(journal.commit().map(|()| lines)?)
}
