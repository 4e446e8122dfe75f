//! Reading OpenClaw's SQLite state in place, without creating or changing a file.
//!
//! It is never copied: it may be very large, and it holds tokens.

use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, OptionalExtension};

use super::{Disk, FileKind, Files};
use crate::model::{Quoted, Unread};
use crate::rules::{MEMORY, USER};

/// From the state folder.
pub const DATABASE: &str = "state/openclaw.sqlite";
/// A gateway holds its locks for milliseconds.
const LOCK_WAIT: Duration = Duration::from_secs(1);

/// The little that we take from the database.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct StateRows {
    pub setups: Vec<SetupRow>,
    pub approvals: Option<String>,
    pub origins: Vec<OriginRow>,
    /// Each heartbeat's checklist, by `heartbeat:AGENT`.
    pub checklists: Vec<(String, String)>,
}

/// Where the text of a MEMORY.md or a USER.md came from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OriginRow {
    pub key: String,
    pub is_untrusted: bool,
    pub file_hash: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SetupRow {
    pub workspace_key: String,
    /// OpenClaw has seen a BOOTSTRAP.md there.
    pub began: bool,
    pub complete: bool,
}

impl StateRows {
    /// A missing database is an empty one.
    pub fn read(state: &Path) -> Result<Self, Unread> {
        match open_if_there(&state.join(DATABASE))? {
            Some(database) => query(&database).map_err(|cause| Unread::Failed(Quoted::of(cause))),
            None => Ok(Self::default()),
        }
    }
}

pub(super) fn open_if_there(path: &Path) -> Result<Option<Connection>, Unread> {
    match Disk.follow(path).map(|found| found.kind) {
        // SQLite keeps the log beside the file that a link leads to.
        Ok(FileKind::File) => open(&Disk.real(path))
            .map(Some)
            .map_err(|cause| Unread::Failed(Quoted::of(cause))),
        Ok(FileKind::Folder) => Err(Unread::Directory),
        Ok(_) => Err(Unread::Special),
        Err(Unread::Absent) => Ok(None),
        Err(cause) => Err(cause),
    }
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

fn query(database: &Connection) -> rusqlite::Result<StateRows> {
    let mut rows = StateRows::default();
    if database.table_exists(None::<&str>, "workspace_setup_state")? {
        let mut setups = database.prepare("select * from workspace_setup_state")?;
        let is_set = |row: &rusqlite::Row, column| {
            row.get_ref(column)
                .is_ok_and(|value| value != rusqlite::types::ValueRef::Null)
        };
        let setup = |row: &rusqlite::Row| {
            Ok(SetupRow {
                workspace_key: row.get("workspace_key")?,
                began: is_set(row, "bootstrap_seeded_at"),
                complete: is_set(row, "setup_completed_at"),
            })
        };
        rows.setups = setups
            .query_map([], setup)?
            .collect::<rusqlite::Result<_>>()?;
    }
    if database.table_exists(None::<&str>, "exec_approvals_config")? {
        let current = "select raw_json from exec_approvals_config where config_key = 'current'";
        rows.approvals = database
            .query_row(current, [], |row| row.get(0))
            .optional()?;
    }
    if database.table_exists(None::<&str>, "plugin_state_entries")? {
        let mut origins = database.prepare(
            "select entry_key, value_json ->> 'originClass', value_json ->> 'fileHash' from \
             plugin_state_entries where (plugin_id, namespace, value_json ->> 'relativePath') = \
             (?, ?, ?)",
        )?;
        let origin = |row: &rusqlite::Row| {
            Ok(OriginRow {
                key: row.get(0)?,
                is_untrusted: row
                    .get_ref(1)?
                    .as_str()
                    .is_ok_and(|class| class == "untrusted"),
                file_hash: row.get(2).unwrap_or_default(),
            })
        };
        for file in [MEMORY, USER] {
            for row in origins.query_map(
                ["core:memory-artifact-provenance", "workspace-files", file],
                origin,
            )? {
                rows.origins.push(row?);
            }
        }
    }
    if database.table_exists(None::<&str>, "cron_job_scratch")? {
        // An emptied checklist is NULL.
        let text = |row: &rusqlite::Row, column| row.get::<_, String>(column).unwrap_or_default();
        let checklist = |row: &rusqlite::Row| Ok((text(row, 0), text(row, 1)));
        let mut checklists = database.prepare(
            "select declaration_key, content from cron_jobs join cron_job_scratch using \
             (store_key, job_id) where payload_kind = 'heartbeat'",
        )?;
        rows.checklists = checklists
            .query_map([], checklist)?
            .collect::<rusqlite::Result<_>>()?;
    }
    Ok(rows)
}
