//! The little that a load takes from the database of OpenClaw's state.

use std::path::Path;

use rusqlite::Row;
use rusqlite::types::ValueRef;

use super::{DATABASE, Database};
use crate::model::Unread;
use crate::rules::{MEMORY, USER};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct StateRows {
    /// By the workspace's key.
    pub setups: Vec<(String, StoredSetup)>,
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

/// How far a workspace's first-run setup has come.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct StoredSetup {
    /// OpenClaw has seen a BOOTSTRAP.md there.
    pub began: bool,
    pub complete: bool,
}

impl StateRows {
    pub fn read(state: &Path) -> Result<Self, Unread> {
        let approvals = "select raw_json from exec_approvals_config where config_key = 'current'";
        Database::ask(&state.join(DATABASE), |database| {
            Ok(Self {
                setups: setups(database)?,
                approvals: database.value("exec_approvals_config", approvals, [])?,
                origins: [origins(database, MEMORY)?, origins(database, USER)?].concat(),
                checklists: checklists(database)?,
            })
        })
    }
}

fn setups(database: &Database) -> Result<Vec<(String, StoredSetup)>, Unread> {
    let query = "select * from workspace_setup_state";
    let rows = database.rows("workspace_setup_state", query, [], |row| {
        let is_set = |column| matches!(row.get_ref(column), Ok(value) if value != ValueRef::Null);
        let setup = StoredSetup {
            began: is_set("bootstrap_seeded_at"),
            complete: is_set("setup_completed_at"),
        };
        Ok((row.get("workspace_key")?, setup))
    })?;
    Ok(rows.unwrap_or_default())
}

fn origins(database: &Database, file: &str) -> Result<Vec<OriginRow>, Unread> {
    let query = "select entry_key, value_json ->> 'originClass', value_json ->> 'fileHash' from \
                 plugin_state_entries where (plugin_id, namespace, value_json ->> 'relativePath') = \
                 (?, ?, ?)";
    let values = ["core:memory-artifact-provenance", "workspace-files", file];
    let rows = database.rows("plugin_state_entries", query, values, |row| {
        Ok(OriginRow {
            key: row.get(0)?,
            is_untrusted: row.get_ref(1)? == ValueRef::Text(b"untrusted"),
            file_hash: row.get(2).unwrap_or_default(),
        })
    })?;
    Ok(rows.unwrap_or_default())
}

fn checklists(database: &Database) -> Result<Vec<(String, String)>, Unread> {
    let query = "select declaration_key, content from cron_jobs join cron_job_scratch using \
                 (store_key, job_id) where payload_kind = 'heartbeat'";
    // An emptied checklist is NULL.
    let text = |row: &Row, column| row.get::<_, String>(column).unwrap_or_default();
    let checklist = |row: &Row| Ok((text(row, 0), text(row, 1)));
    let rows = database.rows("cron_job_scratch", query, [], checklist)?;
    Ok(rows.unwrap_or_default())
}
