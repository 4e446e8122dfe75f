//! The journal's SQLite file. This is stored, so a change to the tables needs a new format, and a migration.

mod texts;
mod writer;

use std::path::{Path, PathBuf};
use std::time::Duration;

use chrono::{DateTime, Utc};
use rusqlite::{Connection, ErrorCode, OpenFlags, Params, Row};

use super::{Disk, FileKind, Files};
use crate::model::{Author, JournalError, KeptTurn, KeptVersion, Quoted};
use crate::text::Chars;

pub use texts::Texts;

type Result<T> = std::result::Result<T, JournalError>;

const FORMAT: i64 = 1;
/// A writer holds its lock for milliseconds.
const READER_WAIT: Duration = Duration::from_millis(300);

/// A text is a list of runs of line numbers, so a line that many versions share is stored once. Times are in
/// milliseconds. `start` has the time from which every file is known.
const TABLES: &str = "
    create table start (time integer not null);
    create table lines (id integer primary key autoincrement, bytes blob not null unique);
    create table texts (id integer primary key, runs text not null unique);
    create table versions (
        id integer primary key, time integer not null, file text not null, text integer, hash text not null,
        record text, session text, tool text, chars integer not null, gained integer not null, lost integer not null,
        is_loss integer not null
    );
    create index versions_of_file on versions (file, id);
    create index losses on versions (id) where is_loss;
    create table turns (time integer not null, session text not null, frame integer);
    create index turns_by_time on turns (time);";
/// In place of a session, for a version that was there when the journal began.
const UNKNOWN: &str = "";

pub struct Journal {
    database: Connection,
    path: PathBuf,
}

impl Journal {
    /// `None` if there is none yet. All that is read through it is of one moment.
    pub fn read(path: &Path) -> Result<Option<Self>> {
        if !Disk.leads_to(path, FileKind::File) {
            return Ok(None);
        }
        let journal = Self::begin(path, READER_WAIT, "begin")?;
        Ok(journal.has_tables()?.then_some(journal))
    }

    /// Even a reader opens it for writing, to roll back what a writer left when it was killed.
    fn begin(path: &Path, wait: Duration, statements: &str) -> Result<Self> {
        let open = || {
            let database = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
            database.busy_timeout(wait)?;
            database.execute_batch(statements)?;
            Ok(database)
        };
        Ok(Self {
            database: open().map_err(|cause| fault(path, &cause))?,
            path: path.to_owned(),
        })
    }

    fn has_tables(&self) -> Result<bool> {
        match self.number("pragma user_version", [])?.unwrap_or(0) {
            0 => Ok(false),
            FORMAT => Ok(true),
            _ => Err(JournalError::NewerFormat(self.path.clone())),
        }
    }

    fn ask<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        work(&self.database).map_err(|cause| fault(&self.path, &cause))
    }

    fn rows<T>(
        &self,
        query: &str,
        values: impl Params,
        read: impl Fn(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        self.ask(|database| {
            let mut statement = database.prepare_cached(query)?;
            statement.query_map(values, read)?.collect()
        })
    }

    fn number(&self, query: &str, values: impl Params) -> Result<Option<i64>> {
        Ok(self.rows(query, values, |row| row.get(0))?.pop())
    }

    fn run(&self, statement: &str, values: impl Params) -> Result<()> {
        self.ask(|database| database.prepare_cached(statement)?.execute(values))?;
        Ok(())
    }

    pub fn start(&self) -> Result<DateTime<Utc>> {
        Ok(time_of(
            self.number("select time from start", [])?.unwrap_or(0),
        ))
    }

    /// Oldest first, as all lists here are.
    pub fn versions(&self) -> Result<Vec<KeptVersion>> {
        self.rows("select * from versions order by time, id", [], version)
    }

    pub fn versions_of(&self, file: &str) -> Result<Vec<KeptVersion>> {
        let query = "select * from versions where file = ? order by id";
        self.rows(query, [file], version)
    }

    pub fn latest(&self, file: &str) -> Result<Option<KeptVersion>> {
        let query = "select * from versions where file = ? order by id desc limit 1";
        Ok(self.rows(query, [file], version)?.pop())
    }

    pub fn losses(&self) -> Result<Vec<KeptVersion>> {
        let query = "select * from versions where is_loss order by id";
        self.rows(query, [], version)
    }

    pub fn turns(&self) -> Result<Vec<KeptTurn>> {
        self.rows("select * from turns order by time", [], turn)
    }

    /// A cron job's key stands for all of its runs.
    pub fn last_turn(&self, session: &str, until: DateTime<Utc>) -> Result<Option<KeptTurn>> {
        let query = "select * from turns where time <= ?2 and (session = ?1 or instr(session, ?1 || ':run:') = 1)
            order by time desc limit 1";
        let values = (session, until.timestamp_millis());
        Ok(self.rows(query, values, turn)?.pop())
    }
}

fn time_of(milliseconds: i64) -> DateTime<Utc> {
    DateTime::from_timestamp_millis(milliseconds).unwrap_or_default()
}

fn version(row: &Row) -> rusqlite::Result<KeptVersion> {
    let count = |column: usize| row.get::<_, u32>(column).map(|count| count as usize);
    Ok(KeptVersion {
        id: row.get(0)?,
        time: time_of(row.get(1)?),
        file: row.get(2)?,
        text: row.get(3)?,
        hash: row.get(4)?,
        record: row
            .get::<_, Option<String>>(5)?
            .and_then(|name| name.parse().ok()),
        by: match (row.get::<_, Option<String>>(6)?, row.get(7)?) {
            (None, _) => Author::Outside,
            (Some(session), Some(tool)) => Author::Agent { session, tool },
            (Some(_), None) => Author::Unknown,
        },
        chars: Chars(count(8)?),
        lines: [count(9)?, count(10)?],
        is_loss: row.get(11)?,
    })
}

fn turn(row: &Row) -> rusqlite::Result<KeptTurn> {
    Ok(KeptTurn {
        time: time_of(row.get(0)?),
        session: row.get(1)?,
        frame: row.get(2)?,
    })
}

fn fault(path: &Path, cause: &rusqlite::Error) -> JournalError {
    match cause.sqlite_error_code() {
        Some(ErrorCode::DatabaseBusy) => JournalError::Busy(path.to_owned()),
        _ => JournalError::Unusable {
            path: path.to_owned(),
            cause: Quoted::of(cause),
        },
    }
}
