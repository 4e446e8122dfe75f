//! Reading the sessions that have really run.

mod activity;
mod chats;
mod detail;
mod entry;
mod store;

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use chrono::{DateTime, Utc};

pub use activity::{in_trajectory, recent_calls};
pub use chats::search_chats;
pub use detail::SessionDetail;

use super::load_agents;
use crate::analysis::sessions::Sessions;
use crate::host::{DATABASE, Database, Disk, FileKind, Files, Recheck, SpawnRow, Wanted};
use crate::model::{
    Lineage, Session, SessionKey, Setup, Snapshot, StoreCause, StoreProblem, StoredSession, Target,
    chat_of,
};
use store::{Reading, Store};

/// Where the task ledger was before it moved into the state's database.
const OLD_LEDGER: &str = "tasks/runs.sqlite";
/// `check` reads no more of a list than this, once it has found the main session.
const QUICK_BYTES: u64 = 1 << 20;
const MOST_AGENTS: usize = 10_000;

/// The sessions of every agent, each beside what it would get now. `own` was loaded from `target`.
pub fn load_sessions(target: &Target, own: &Arc<Snapshot>) -> Sessions {
    let setup = &own.setup;
    let state = &setup.places.state;
    let folders = Disk.list(&state.join("agents"), MOST_AGENTS).into_iter();
    let mut ids: BTreeSet<String> = folders
        .filter_map(|entry| entry.name.into_string().ok())
        .collect();
    ids.retain(|id| Disk.leads_to(&state.join("agents").join(id), FileKind::Folder));
    ids.extend(setup.agent_ids.iter().cloned());

    let mut reading = Reading::default();
    let (mut agents, mut unloaded) = (BTreeMap::new(), Vec::new());
    let plain = target.plain();
    for agent in load_agents(&plain, Some(own).filter(|_| setup.is_on_gateway), &ids) {
        match agent {
            Ok(snapshot) => {
                Store::of(&snapshot.setup).read(Wanted::All, &mut reading);
                agents.insert(snapshot.setup.agent.id.clone(), snapshot);
            }
            Err(cause) => {
                let before = reading.sessions.len();
                Store::usual(state, &cause.agent).read(Wanted::All, &mut reading);
                // The rows of an agent that the config no longer has say so themselves.
                let is_missed =
                    reading.sessions.len() > before && setup.agent_ids.contains(&cause.agent);
                unloaded.extend(is_missed.then_some(cause));
            }
        }
    }
    drop_repeats(&mut reading.sessions);
    add_deleted_children(state, &mut reading);
    let times = RefCell::new(HashMap::new());
    let saved_at = |path: &Path| {
        let mut times = times.borrow_mut();
        *times
            .entry(path.as_os_str().to_owned())
            .or_insert_with(|| Disk.changed(path))
    };
    Sessions::of(
        reading.sessions,
        agents,
        unloaded,
        reading.problems,
        &saved_at,
    )
}

/// Whether any agent has a list of sessions.
pub fn has_sessions(setup: &Setup) -> bool {
    let state = &setup.places.state;
    let agents = Disk.list(&state.join("agents"), MOST_AGENTS).into_iter();
    let others = agents.map(|agent| Store::usual(state, &agent.name.to_string_lossy()));
    let mut stores = [Store::of(setup)].into_iter().chain(others);
    stores.any(|store| Disk.exists(&store.database) || Disk.exists(&store.json))
}

/// When any of the stores that these came from was last written to.
pub fn sessions_changed_at(sessions: &Sessions) -> Option<DateTime<Utc>> {
    let stores = sessions
        .agents
        .values()
        .map(|agent| Store::of(&agent.setup));
    let files = stores.flat_map(|store| {
        [
            Disk.real(&store.database).with_extension("sqlite-wal"),
            store.database,
            store.json,
        ]
    });
    files
        .filter_map(|path| Disk.modified(&path))
        .max()
        .map(Into::into)
}

/// Some releases list a cron job's last run beside the job, and agents may share a list.
fn drop_repeats(sessions: &mut Vec<StoredSession>) {
    let keys = keys_of(sessions);
    let mut seen = HashSet::new();
    let is_kept = sessions.iter().map(|session| {
        let chat = chat_of(&session.key);
        let is_run = chat != session.key && keys.contains(chat);
        let is_others =
            SessionKey::agent_in(&session.key).is_some_and(|agent| agent != session.agent);
        !is_run && !is_others && seen.insert((&session.agent, &session.key))
    });
    let mut is_kept = Vec::from_iter(is_kept).into_iter();
    sessions.retain(|_| is_kept.next() == Some(true));
}

fn keys_of(sessions: &[StoredSession]) -> HashSet<&str> {
    sessions.iter().map(|session| &*session.key).collect()
}

fn add_deleted_children(state: &Path, reading: &mut Reading) {
    let mut spawns = Vec::new();
    for ledger in [DATABASE, OLD_LEDGER].map(|name| state.join(name)) {
        match Database::ask(&ledger, Database::spawns) {
            Ok(rows) => spawns.extend(rows),
            Err(cause) => reading.note(&ledger, StoreCause::Unread(cause)),
        }
    }
    let listed = keys_of(&reading.sessions);
    let mut seen = HashSet::new();
    spawns.retain(|spawn| !listed.contains(&*spawn.child) && seen.insert(spawn.child.clone()));
    reading
        .sessions
        .extend(spawns.into_iter().map(deleted_child));
}

fn deleted_child(spawn: SpawnRow) -> StoredSession {
    StoredSession {
        agent: SessionKey::agent_in(&spawn.child)
            .unwrap_or_default()
            .to_owned(),
        key: spawn.child,
        label: spawn.label,
        last_run: spawn.time.and_then(DateTime::from_timestamp_millis),
        lineage: spawn.parent.map(|parent| Lineage {
            parent,
            depth: 1,
            ..Lineage::default()
        }),
        is_deleted: true,
        ..StoredSession::default()
    }
}

/// With whatever kept its entry from being read for sure.
pub(super) fn stored_session(
    setup: &Setup,
    key: &SessionKey,
) -> (Option<StoredSession>, Vec<StoreProblem>) {
    let key = key.to_string();
    let mut reading = Reading::default();
    Store::of(setup).read(Wanted::KeyInAnyCase(chat_of(&key)), &mut reading);
    (reading.sessions.pop(), reading.problems)
}

/// What [`first_sessions`] gives, which one load reads only once.
pub(super) type Listed = OnceCell<Vec<StoredSession>>;

pub(super) fn main_session(
    setup: &Setup,
    listed: &Listed,
) -> (Option<StoredSession>, Vec<StoreProblem>) {
    let store = Store::of(setup);
    let key = setup.usual_key(Session::Main).to_string();
    let mut reading = Reading::default();
    let found = match store.read_database(Wanted::Key(&key), &mut reading) {
        Ok(true) => reading.sessions.pop(),
        Ok(false) => {
            let sessions = listed.get_or_init(|| first_sessions(setup));
            sessions.iter().find(|session| session.key == key).cloned()
        }
        Err(cause) => {
            reading.note(&store.database, StoreCause::Unread(cause));
            None
        }
    };
    (found, reading.problems)
}

/// Has the inspector reload when this session has had another turn. A gateway writes to its database
/// all the time, so only the row can tell.
pub(super) fn watch_session(
    disk: &dyn Files,
    setup: &Setup,
    key: String,
    stored: Option<&StoredSession>,
) {
    let state_of = |stored: &StoredSession| {
        (
            stored.report.as_ref().map(|report| report.at),
            stored.permission_mode,
        )
    };
    let store = Store::of(setup);
    disk.watch(&store.json);
    let seen = stored.map(state_of);
    disk.watch_by(Recheck::new(move || {
        let mut reading = Reading::default();
        let is_kept = store.read_database(Wanted::Key(&key), &mut reading) == Ok(true);
        is_kept && reading.sessions.first().map(state_of) != seen
    }));
}

/// The agent's sessions, on a release that keeps them in JSON. Of a long list, only the first.
pub(super) fn first_sessions(setup: &Setup) -> Vec<StoredSession> {
    let store = Store::of(setup);
    let mut reading = Reading::default();
    let Ok(bytes) = Disk.content(&store.json, QUICK_BYTES) else {
        return Vec::new();
    };
    let is_whole = store.read_json(&bytes, Wanted::All, &mut reading).is_ok();
    let main = setup.usual_key(Session::Main).to_string();
    if !is_whole && reading.sessions.iter().all(|session| session.key != main) {
        store.read(Wanted::Key(&main), &mut reading);
    }
    reading.sessions
}
