//! Reading what OpenClaw has stored about an agent, apart from its config.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::approvals::read_approvals;
use super::files::Folder;
use super::first_run::first_run_state;
use super::inputs::Inputs;
use super::recordings::read_recordings;
use super::sessions::{Listed, first_sessions};
use crate::engine::access::Sandbox;
use crate::host::{DATABASE, Disk, Files, OriginRow, Recheck, StateRows};
use crate::model::{
    ApprovalStore, JournalState, MemoryRecord, Session, Setup, SourceFile, State, Unread, Unseen,
    WorkspaceFiles, is_windows_path,
};
use crate::rules::{GUARDED_BYTES, Provenance};
use crate::text::{Document, composed, sha256};

pub fn read_state(inputs: &Inputs, setup: &Setup, files: &WorkspaceFiles, listed: Listed) -> State {
    let root = &files.root;
    let is_live = setup.is_on_gateway && inputs.target.revision.is_none();
    let saved_at = |file: &SourceFile| Some((file.relative.clone(), Disk.changed(&file.path)?));
    let mut unread = Vec::from_iter(closed_state_folder(setup));
    let rows = database_rows(inputs, setup).unwrap_or_else(|input| {
        unread.push(input);
        StateRows::default()
    });
    let next_approvals = inputs
        .as_next_release()
        .map(|(next, _)| read_approvals(&next, rows.approvals.clone()).unwrap_or_default());
    let approvals = read_approvals(inputs, rows.approvals).unwrap_or_else(|input| {
        unread.push(input);
        ApprovalStore::default()
    });
    // A closed folder is cause enough for all that lies in it.
    unread.dedup_by(|later, earlier| later.path().starts_with(earlier.path()));
    let workspace = workspace_key(setup);
    let row_of = |file: &SourceFile| {
        let key = format!("{workspace}:{}", sha256(&file.relative));
        rows.origins.iter().find(|row| row.key == key)
    };
    let record_of = |file: &SourceFile| {
        let record = memory_record(row_of(file)?, file, is_live)?;
        Some((file.relative.clone(), record))
    };
    let hash_of =
        |file: &SourceFile| Some((file.relative.clone(), row_of(file)?.file_hash.clone()));
    let own_heartbeat = format!("heartbeat:{}", setup.agent.id);
    let checklist = rows
        .checklists
        .iter()
        .find(|(key, _)| inputs.rules.occasional.stores_checklist && *key == own_heartbeat);
    let stored_setup = rows
        .setups
        .iter()
        .find(|(key, _)| inputs.rules.era.state_database && *key == workspace);
    let install = setup.release.install.iter();
    let package = install.map(|install| install.package.as_path());
    let config = inputs.gateway.facts.files().iter().map(AsRef::as_ref);
    let database = setup.places.state.join(DATABASE);
    State {
        checklist: checklist.map(|(_, text)| (database, Arc::new(Document::of(text)))),
        first_run: first_run_state(inputs, setup, root, stored_setup.map(|(_, stored)| *stored)),
        approvals,
        next_approvals,
        sandbox_copies: sandbox_copies(inputs, setup),
        recordings: read_recordings(inputs, setup),
        memory_records: root.iter().filter_map(record_of).collect(),
        recorded_hashes: root.iter().filter_map(hash_of).collect(),
        journal: JournalState::default(),
        running: if is_live && inputs.rules.sessions.keeps_first_files {
            listed.into_inner().unwrap_or_else(|| first_sessions(setup))
        } else {
            Vec::new()
        },
        saved_at: files.injected().filter_map(saved_at).collect(),
        set_up_at: package
            .chain(config)
            .filter_map(|path| Disk.changed(path))
            .max(),
        unread,
        last_turn: None,
    }
}

/// A record's hash is of today's file, and says nothing of an earlier revision.
fn memory_record(row: &OriginRow, file: &SourceFile, is_live: bool) -> Option<MemoryRecord> {
    if row.is_untrusted {
        return Some(MemoryRecord::Untrusted);
    }
    let bytes = match is_live.then(|| Disk.read(&file.path, GUARDED_BYTES))? {
        Ok(bytes) => bytes,
        // The agent's next write finds no earlier text, which is a change like any other.
        Err(Unread::Absent) => Vec::new(),
        Err(_) => return None,
    };
    if sha256(&String::from_utf8_lossy(&bytes)) == row.file_hash {
        Some(MemoryRecord::Matches)
    } else {
        Some(MemoryRecord::Differs)
    }
}

/// One that is another user's looks as if it held no config.
fn closed_state_folder(setup: &Setup) -> Option<Unseen> {
    let path = &setup.places.state;
    match Disk.follow(&path.join("openclaw.json")) {
        Err(cause @ Unread::Failed(_)) => Some(Unseen::File {
            path: path.clone(),
            cause,
        }),
        _ => None,
    }
}

fn database_rows(inputs: &Inputs, setup: &Setup) -> Result<StateRows, Unseen> {
    let era = inputs.rules.era;
    let has_database = era.state_database || era.provenance != Provenance::None;
    if !has_database || !setup.is_on_gateway {
        return Ok(StateRows::default());
    }
    let rows = StateRows::read(&setup.places.state);
    // A gateway writes to it all the time, so only the rows can tell.
    let (state, seen) = (setup.places.state.clone(), rows.clone());
    inputs
        .disk
        .watch_by(Recheck::new(move || StateRows::read(&state) != seen));
    rows.map_err(|cause| Unseen::File {
        path: setup.places.state.join(DATABASE),
        cause,
    })
}

/// What the database knows the workspace by.
fn workspace_key(setup: &Setup) -> String {
    let path = match setup.places.mount {
        Some(_) => setup.prompt_root.clone(),
        None => Disk.real(&setup.workspace),
    };
    let text = path.to_string_lossy();
    let text = composed(&text);
    if is_windows_path(&path) {
        sha256(&text.to_lowercase())
    } else {
        sha256(&text)
    }
}

fn sandbox_copies(inputs: &Inputs, setup: &Setup) -> BTreeMap<PathBuf, Vec<SourceFile>> {
    let era = inputs.rules.era;
    let mut copies = BTreeMap::new();
    if !era.sandbox_reads_copy || !setup.is_on_gateway {
        return copies;
    }
    for session in Session::ALL {
        if let Some(path) = Sandbox::of(setup, session).private_folder {
            let read = |path: &PathBuf| Folder::unlisted(inputs.disk, path).root_files(era);
            copies.entry(path).or_insert_with_key(read);
        }
    }
    copies
}
