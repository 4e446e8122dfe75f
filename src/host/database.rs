//! Reading OpenClaw's SQLite state without creating or changing a file beside it.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use rusqlite::{Connection, OpenFlags, OptionalExtension};

use super::disk::Stamp;
use super::write::ScratchFolder;
use crate::model::Quoted;

/// From the state folder.
pub const DATABASE: &str = "state/openclaw.sqlite";

/// The little that we take from the database.
#[derive(Clone, Default)]
pub struct StateRows {
    pub setups: Vec<SetupRow>,
    pub approvals: Option<String>,
}

#[derive(Clone)]
pub struct SetupRow {
    pub workspace_key: String,
    /// OpenClaw has seen a BOOTSTRAP.md there.
    pub began: bool,
    pub complete: bool,
}

type Reading = Result<StateRows, Quoted>;

/// A missing database is an empty one.
pub fn read_database(state: &Path) -> Reading {
    // A live gateway's database has to be copied, so a reload reuses the last reading while it
    // holds.
    static LAST: Mutex<Option<(PathBuf, [Stamp; 2], Reading)>> = Mutex::new(None);
    let path = state.join(DATABASE);
    let log = state.join(format!("{DATABASE}-wal"));
    if !path.is_file() {
        return Ok(StateRows::default());
    }
    let stamps = [Stamp::of(&path), Stamp::of(&log)];
    let mut last = LAST
        .lock()
        .unwrap_or_else(std::sync::PoisonError::into_inner);
    if let Some((_, _, reading)) = last
        .as_ref()
        .filter(|(known, then, _)| *known == path && *then == stamps)
    {
        return reading.clone();
    }
    let reading = open_and_query(&path, &log).map_err(Quoted::of);
    *last = Some((path, stamps, reading.clone()));
    reading
}

/// Even a read-only connection makes `-wal` and `-shm` files. An immutable one does not, but misses
/// what is in the log.
fn open_and_query(path: &Path, log: &Path) -> Result<StateRows, Box<dyn std::error::Error>> {
    if !log
        .metadata()
        .is_ok_and(|log| log.is_file() && log.len() > 0)
    {
        let escaped = path
            .to_string_lossy()
            .replace('%', "%25")
            .replace('?', "%3F")
            .replace('#', "%23");
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        return Ok(query(&Connection::open_with_flags(
            format!("file:{escaped}?immutable=1"),
            flags,
        )?)?);
    }
    let scratch = ScratchFolder::new()?;
    std::io::copy(
        &mut std::fs::File::open(path)?,
        &mut std::fs::File::create(scratch.path().join("copy"))?,
    )?;
    std::io::copy(
        &mut std::fs::File::open(log)?,
        &mut std::fs::File::create(scratch.path().join("copy-wal"))?,
    )?;
    Ok(query(&Connection::open(scratch.path().join("copy"))?)?)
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
    Ok(rows)
}
