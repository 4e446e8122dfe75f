//! A workspace as the journal says it was at some time, or at one chat's last turn before then.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use chrono::{DateTime, Utc};

use super::journal::journal_of;
use super::other_markdown;
use super::sessions::in_trajectory;
use crate::engine::inspect;
use crate::host::{Disk, Overlay, Revision};
use crate::model::{
    Caveat, JournalError, KeptTurn, KeptVersion, MemoryRecord, Recording, Result, SessionKey,
    Snapshot, View, parse_moment,
};

pub struct Moment {
    pub time: DateTime<Utc>,
    pub files: Overlay,
    records: BTreeMap<String, MemoryRecord>,
    turn: Option<KeptTurn>,
    frame: Option<Recording>,
    journal: Option<PathBuf>,
}

impl Moment {
    /// `None` if `typed` is no time, or is a tag or a branch that looks like a date. `today` is the same target, as it is now.
    pub fn find(typed: &str, today: &Snapshot) -> Result<Option<Self>> {
        let zone = &today.settings().time_zone.value;
        let is_revision =
            || !typed.contains([' ', ':']) && Revision::open(today.workspace(), typed).is_ok();
        let Some(mut time) = parse_moment(typed, zone, today.now).filter(|_| !is_revision()) else {
            return Ok(None);
        };
        let unread = today.caveats.iter().find_map(|caveat| match caveat {
            Caveat::JournalUnread(cause) => Some(cause.clone()),
            _ => None,
        });
        let journal = journal_of(today)?.ok_or(unread.unwrap_or(JournalError::Absent))?;
        let start = journal.start()?;
        if time < start {
            return Err(JournalError::TooEarly(zone.minute_of(start)).into());
        }
        let (mut turn, mut frame) = (None, None);
        if let Some(key) = &today.settings().sessions.asked_key {
            let last = journal.last_turn(&key.to_string(), time)?;
            let last = turn.insert(last.ok_or(JournalError::NoTurn(key.to_string()))?);
            let stored = last.frame.map(|frame| journal.text(frame)).transpose()?;
            frame = stored.and_then(|bytes| serde_json::from_slice(&bytes).ok());
            time = last.time;
        }

        let mut then: BTreeMap<String, Option<KeptVersion>> = today
            .files
            .root
            .iter()
            .map(|file| (file.relative.clone(), None))
            .collect();
        for version in journal.versions()? {
            let held = then.entry(version.file.clone()).or_default();
            if version.time <= time.max(start) {
                *held = Some(version);
            }
        }
        let (mut files, mut records) = (Overlay::default(), BTreeMap::new());
        for (name, version) in then {
            let path = today.workspace().join(&name);
            if let Some(record) = version.as_ref().and_then(|version| version.record) {
                records.insert(name, record);
            }
            // A file that has not changed since is known even where no writer was running.
            if Disk.changed(&path).is_none_or(|changed| changed > time) {
                let text = version.and_then(|version| version.text);
                files.hold(&path, text.map(|text| journal.text(text)).transpose()?);
            }
        }
        Ok(Some(Self {
            time,
            files,
            records,
            turn,
            frame,
            journal: today.state.journal.path.clone(),
        }))
    }

    /// Puts in what the files do not tell.
    pub fn settle(self, snapshot: &mut Snapshot) {
        let Snapshot { state, caveats, .. } = snapshot;
        (state.journal.path, state.journal.moment) = (self.journal, Some(self.time));
        state.memory_records = self.records;
        caveats.retain(|caveat| !matches!(caveat, Caveat::SessionUnknown { .. }));
        let frame = self.frame.or_else(|| logged_frame(&self.turn?, snapshot));
        let Some(mut frame) = frame else {
            return snapshot.caveats.push(Caveat::Rebuilt);
        };
        frame.recorded_at = snapshot.settings().time_zone.value.minute_of(self.time);
        let recordings = &mut snapshot.state.recordings;
        recordings.problems.remove(&frame.session);
        recordings.usable.insert(frame.session, frame);
    }
}

/// For a turn whose prompt the plugin was not shown.
fn logged_frame(turn: &KeptTurn, then: &Snapshot) -> Option<Recording> {
    let logged = in_trajectory(turn, &then.setup)?;
    let kind = SessionKey::parse(&turn.session, "").session();
    let view = View::of_chat(kind, &then.setup);
    let real = inspect(&Arc::new(then.clone()), &view);
    logged.recording(&real, &other_markdown(then).ok()?).ok()
}
