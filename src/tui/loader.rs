//! Watching and reading the workspace on a thread of its own, so that a slow disk never holds up a
//! key.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use super::background::STACK_BYTES;
use crate::analysis::changes::looks_half_saved;
use crate::host::{ReadPaths, Watcher};
use crate::load::load_watched;
use crate::model::{Error, Result, Snapshot, Target};
use crate::store::keep_files;

/// How long, and how often, a file that looks half saved is given to become whole.
const SAVE_WAIT: Duration = Duration::from_millis(50);
const SAVE_WAITS: usize = 10;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Change {
    Reload,
    Agent(String),
    /// `None` goes back to finding the release.
    Release(Option<String>),
    /// `None` is the disk.
    Revision(Option<String>),
    Session {
        agent: String,
        key: String,
    },
    LeaveSession,
    /// One that the journal has.
    Turn {
        key: String,
        time: String,
    },
}

pub enum Update {
    Reloaded(Result<Arc<Snapshot>>),
    /// Another agent, release, revision or session. After an error, the one before still holds.
    Switched(Result<Arc<Snapshot>>),
    FellBackToPolling,
    /// The journal has the files as they are.
    Kept,
    /// The journal could not be written.
    NotKept(Error),
}

pub struct Loader {
    target: Target,
    /// What the last good load read.
    read_paths: ReadPaths,
    /// What a failed load has read since, or a load of today's files while the past is shown. Both matter.
    also_read: ReadPaths,
    is_at_turn: bool,
}

impl Loader {
    pub fn new(target: Target, read_paths: ReadPaths) -> Self {
        Self {
            target,
            read_paths,
            also_read: ReadPaths::default(),
            is_at_turn: false,
        }
    }

    pub fn apply(&mut self, change: Change) -> Update {
        let target = match &change {
            Change::Reload => self.target.clone(),
            // Another workspace may be in another repository.
            Change::Agent(id) => Target {
                revision: None,
                session_key: None,
                ..self.target.for_agent(id)
            },
            Change::Session { agent, key } => Target {
                session_key: Some(key.clone()),
                ..self.target.for_agent(agent).plain()
            },
            Change::LeaveSession => Target {
                session_key: None,
                ..self.target.clone()
            },
            Change::Revision(revision) => Target {
                revision: revision.clone(),
                // A past turn's session is left together with its time.
                session_key: self.target.session_key.clone().filter(|_| !self.is_at_turn),
                ..self.target.clone()
            },
            Change::Turn { key, time } => Target {
                revision: Some(time.clone()),
                session_key: Some(key.clone()),
                parent: None,
                ..self.target.clone()
            },
            Change::Release(release) => Target {
                release: release.clone(),
                ..self.target.clone()
            },
        };
        let (loaded, read_paths) = load_watched(&target);
        if loaded.is_ok() {
            let stays = matches!(change, Change::Reload | Change::Release(_));
            let is_at_turn = matches!(change, Change::Turn { .. }) || (stays && self.is_at_turn);
            *self = Self {
                is_at_turn,
                ..Self::new(target, read_paths)
            };
        } else if change == Change::Reload {
            self.also_read = read_paths;
        }
        match change {
            Change::Reload => Update::Reloaded(loaded),
            _ => Update::Switched(loaded),
        }
    }

    /// Writes the files to the journal. After its first write they are read again, since the snapshot knows of no journal.
    pub fn keep(&mut self, shown: &Snapshot) -> Update {
        // What is saved while the past is on screen is kept too.
        let mut today = None;
        if shown.revision.is_some() {
            let loaded;
            (loaded, self.also_read) = load_watched(&self.target.plain());
            today = loaded.ok();
        }
        let is_first = shown.state.journal.path.is_none()
            && shown.revision.is_none()
            && shown.settings().preferences.journal_days() > 0;
        match keep_files(today.as_deref().unwrap_or(shown), &self.target.environment) {
            Ok(has_news) if is_first || has_news => self.apply(Change::Reload),
            Ok(_) => Update::Kept,
            Err(error) => Update::NotKept(error),
        }
    }

    fn paths_to_watch(&self) -> ReadPaths {
        let mut paths = self.read_paths.clone();
        paths.files.extend_from_slice(&self.also_read.files);
        paths.folders.extend_from_slice(&self.also_read.folders);
        paths
    }

    fn serve(
        mut self,
        mut shown: Arc<Snapshot>,
        mut watcher: Watcher,
        mut is_polling: bool,
        requests: &Receiver<Request>,
        report: impl Fn(Update),
    ) {
        report(self.keep(&shown));
        watcher.follow(&self.paths_to_watch());
        loop {
            if watcher.is_polling() && !is_polling {
                is_polling = true;
                report(Update::FellBackToPolling);
            }
            let change = match requests.recv_timeout(watcher.patience()) {
                Ok(Request::Stop) | Err(RecvTimeoutError::Disconnected) => return,
                Ok(Request::Load(change)) => change,
                Ok(Request::Look) | Err(RecvTimeoutError::Timeout) if watcher.is_due() => {
                    Change::Reload
                }
                Ok(Request::Look) | Err(RecvTimeoutError::Timeout) => continue,
            };
            let mut update = self.apply(change);
            for _ in 0..SAVE_WAITS {
                if !matches!(&update, Update::Reloaded(Ok(read)) if looks_half_saved(&shown, read))
                {
                    break;
                }
                std::thread::sleep(SAVE_WAIT);
                update = self.apply(Change::Reload);
            }
            if let Update::Reloaded(Ok(read)) | Update::Switched(Ok(read)) = &update {
                shown = read.clone();
            }
            report(update);
            report(self.keep(&shown));
            watcher.follow(&self.paths_to_watch());
        }
    }
}

enum Request {
    Load(Change),
    /// The watcher has an event.
    Look,
    Stop,
}

pub struct LoaderThread {
    requests: Sender<Request>,
    updates: Receiver<Update>,
}

impl LoaderThread {
    /// `wake` is called from the thread after each update.
    pub fn start(
        loader: Loader,
        shown: Arc<Snapshot>,
        polls: bool,
        wake: fn(),
    ) -> std::io::Result<Self> {
        let (requests, inbox) = channel();
        let (outbox, updates) = channel();
        let events = requests.clone();
        let on_event = move || {
            events.send(Request::Look).ok();
        };
        let report = move |update| {
            outbox.send(update).ok();
            wake();
        };
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
        thread.spawn(move || {
            let watcher = Watcher::start(&loader.read_paths, polls, on_event);
            loader.serve(shown, watcher, polls, &inbox, report);
        })?;
        Ok(Self { requests, updates })
    }

    pub fn ask(&self, change: Change) {
        self.requests.send(Request::Load(change)).ok();
    }

    /// Of several reloads in a row only the last is given, so that all the saves in one edit count
    /// as one.
    pub fn updates(&self) -> Vec<Update> {
        let mut updates = Vec::new();
        for update in self.updates.try_iter() {
            if matches!(update, Update::Reloaded(Ok(_))) {
                updates.pop_if(|last| matches!(last, Update::Kept));
                updates.pop_if(|last| matches!(last, Update::Reloaded(_)));
            }
            updates.push(update);
        }
        updates
    }
}

/// The thread is not waited for: it may be stuck on a disk that does not answer.
impl Drop for LoaderThread {
    fn drop(&mut self) {
        self.requests.send(Request::Stop).ok();
    }
}
