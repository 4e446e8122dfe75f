//! Reading OpenClaw's SQLite state in place, without creating or changing a file.
//!
//! It is never copied: it may be very large, and it holds tokens.

use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::types::FromSql;
use rusqlite::{Connection, OpenFlags, Params, Row};

use super::{Disk, FileKind, Files};
use crate::model::{Quoted, Unread};

/// From the state folder.
pub const DATABASE: &str = "state/openclaw.sqlite";
/// A gateway holds its locks for milliseconds.
const LOCK_WAIT: Duration = Duration::from_secs(1);

pub struct Database(Connection);

impl Database {
    /// A missing database is an empty one, and gives the default answer.
    pub fn ask<T: Default>(
        path: &Path,
        question: impl FnOnce(&Self) -> Result<T, Unread>,
    ) -> Result<T, Unread> {
        match Disk.follow(path).map(|found| found.kind) {
            // SQLite keeps the log beside the file that a link leads to.
            Ok(FileKind::File) => question(&Self(open(&Disk.real(path)).map_err(failed)?)),
            Ok(FileKind::Folder) => Err(Unread::Directory),
            Ok(_) => Err(Unread::Special),
            Err(Unread::Absent) => Ok(T::default()),
            Err(cause) => Err(cause),
        }
    }

    pub fn schema_version(&self) -> Result<u32, Unread> {
        self.0
            .pragma_query_value(None, "user_version", |row| row.get(0))
            .map_err(failed)
    }

    pub(super) fn has(&self, table: &str) -> Result<bool, Unread> {
        self.0.table_exists(None::<&str>, table).map_err(failed)
    }

    /// `None` if the database lacks the table.
    pub(super) fn rows<T>(
        &self,
        table: &str,
        query: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<Vec<T>>, Unread> {
        let all = || self.0.prepare(query)?.query_map(values, read)?.collect();
        self.has(table)?.then(all).transpose().map_err(failed)
    }

    /// What the first row starts with. `None` if there is no such row, or no such table.
    pub(super) fn value<T: FromSql>(
        &self,
        table: &str,
        query: &str,
        values: impl Params,
    ) -> Result<Option<T>, Unread> {
        let rows = self.rows(table, query, values, |row| row.get(0))?;
        Ok(rows.into_iter().flatten().next())
    }
}

fn failed(cause: rusqlite::Error) -> Unread {
    Unread::Failed(Quoted::of(cause))
}

/// A plain read-only connection would create the log and its index.
fn open(path: &Path) -> rusqlite::Result<Connection> {
    let size_of = |suffix: &str| {
        let mut name = path.as_os_str().to_owned();
        name.push(suffix);
        let found = Path::new(&name).metadata().ok()?;
        found.is_file().then_some(found.len())
    };
    let escaped = path
        .to_string_lossy()
        .replace('%', "%25")
        .replace('?', "%3F")
        .replace('#', "%23");
    let open_with = |parameters: &str| {
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        Connection::open_with_flags(format!("file:{escaped}?{parameters}"), flags)
    };

    let log = size_of("-wal");
    // A live writer's log is empty after each checkpoint, and may fill while we read.
    if log.is_some() && size_of("-shm") > Some(0) {
        let database = open_with("readonly_shm=1")?;
        database.busy_timeout(LOCK_WAIT)?;
        return Ok(database);
    }
    if log <= Some(0) {
        return open_with("immutable=1");
    }
    // A log without its index has no writer, as in a backup. Exclusive mode builds the index in
    // memory.
    let database = open_with(if cfg!(windows) {
        "vfs=win32-none"
    } else {
        "vfs=unix-none"
    })?;
    database.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    database.pragma_update(None, "locking_mode", "exclusive")?;
    Ok(database)
}
