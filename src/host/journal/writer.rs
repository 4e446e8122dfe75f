//! Changing the journal. Each change is one transaction, so a writer that is killed leaves it as it was.

use std::path::Path;
use std::time::Duration;

use chrono::{DateTime, TimeDelta, Utc};
use rusqlite::params;

use super::{FORMAT, Journal, Result, TABLES, UNKNOWN};
use crate::host::ownership::create_private_file;
use crate::host::system_message;
use crate::model::{Author, JournalError, KeptTurn, KeptVersion, MemoryRecord};

const WRITER_WAIT: Duration = Duration::from_secs(2);
const MOST_BYTES: i64 = 100 << 20;

impl Journal {
    /// It is made if there is none, for this user alone. Nothing is kept until [`Self::commit`].
    pub fn write(path: &Path, now: DateTime<Utc>) -> Result<Self> {
        // Closing a file ends this process's locks on it, so one that is there is left to SQLite.
        if let Err(cause) = create_private_file(path)
            && cause.kind() != std::io::ErrorKind::AlreadyExists
        {
            return Err(JournalError::Unusable {
                path: path.to_owned(),
                cause: system_message(&cause),
            });
        }
        let journal = Self::begin(
            path,
            WRITER_WAIT,
            "pragma secure_delete = on; begin immediate",
        )?;
        if !journal.has_tables()? {
            journal.ask(|database| {
                database.execute_batch(&format!("{TABLES} pragma user_version = {FORMAT}"))
            })?;
            journal.run("insert into start values (?)", [now.timestamp_millis()])?;
        }
        Ok(journal)
    }

    pub fn commit(self) -> Result<()> {
        self.run("commit", [])
    }

    /// With an id of 0 it is a new one.
    pub fn put_version(&self, version: &KeptVersion) -> Result<()> {
        let (session, tool) = match &version.by {
            Author::Unknown => (Some(UNKNOWN), None),
            Author::Outside => (None, None),
            Author::Agent { session, tool } => (Some(&**session), Some(tool)),
        };
        let record = version.record.map(<&str>::from);
        let [chars, gained, lost] =
            [version.chars.0, version.lines[0], version.lines[1]].map(|count| count as i64);
        let KeptVersion {
            id,
            time,
            file,
            text,
            hash,
            is_loss,
            ..
        } = version;
        self.run(
            "insert or replace into versions values (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![id, time.timestamp_millis(), file, text, hash, record, session, tool, chars, gained, lost, is_loss],
        )
    }

    pub fn add_turn(&self, turn: &KeptTurn) -> Result<()> {
        self.run(
            "insert into turns values (?, ?, ?)",
            (turn.time.timestamp_millis(), &turn.session, turn.frame),
        )
    }

    /// Lets go of what is older than so many days, once a day, and of more while the journal is too large.
    pub fn prune(&self, days: u16, now: DateTime<Utc>) -> Result<()> {
        let oldest = now - TimeDelta::days(days.into());
        if self.start()? < oldest - TimeDelta::days(1) {
            self.start_at(oldest)?;
        }
        let used = "select (page_count - freelist_count) * page_size from pragma_page_count, pragma_freelist_count, pragma_page_size";
        while self.number(used, [])? > Some(MOST_BYTES)
            && now - self.start()? > TimeDelta::minutes(1)
        {
            self.start_at(now - (now - self.start()?) / 2)?;
        }
        Ok(())
    }

    /// Each file keeps the version that it had then, and the last that OpenClaw trusted.
    fn start_at(&self, time: DateTime<Utc>) -> Result<()> {
        let time = time.timestamp_millis();
        self.run(
            "delete from versions where time < ?1
                and id not in (select max(id) from versions where time < ?1 group by file)
                and id not in (select max(id) from versions where text not null and ifnull(record, ?2) = ?2 group by file)",
            (time, <&str>::from(MemoryRecord::Matches)),
        )?;
        self.run("update versions set is_loss = 0 where time < ?", [time])?;
        self.run("delete from turns where time < ?", [time])?;
        self.run("update start set time = ?", [time])?;
        self.drop_unused_texts()
    }
}
