//! Noticing when something that a load read has changed.
//!
//! Folders are watched rather than files, since a save that renames over a file ends a watch on it.
//! Only the folders that the load read are watched, and none recursively.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use notify::event::ModifyKind;
use notify::{
    Config, Event, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _,
};

use super::database::DatabaseReading;
use super::disk::{ReadPaths, Stamp};
use super::{Disk, Files};

/// A save is often several events. Wait for this much quiet, but not for ever.
const QUIET: Duration = Duration::from_millis(8);
const LONGEST_DELAY: Duration = Duration::from_millis(120);
const POLL_EVERY: Duration = Duration::from_millis(200);
const READ_DATABASE_EVERY: Duration = Duration::from_secs(2);

pub struct Watcher {
    /// `None` when polling.
    events: Option<Events>,
    stamps: HashMap<PathBuf, Stamp>,
    last_poll: Instant,
    /// With when it was last compared.
    database: Option<(DatabaseReading, Instant)>,
    /// The first and the latest change that no reload has taken in.
    pending: Option<(Instant, Instant)>,
}

struct Events {
    watcher: RecommendedWatcher,
    receiver: Receiver<notify::Result<Event>>,
    watched: BTreeSet<PathBuf>,
    /// Paths whose every change matters, spelled as events will spell them.
    paths: HashSet<PathBuf>,
    /// Folders in which a name coming or going matters.
    listed: HashSet<PathBuf>,
}

impl Watcher {
    /// `wake` is called from another thread when an event comes.
    pub fn start(read_paths: &ReadPaths, polls: bool, wake: impl Fn() + Send + 'static) -> Self {
        let events = if polls { None } else { Events::new(wake) };
        let mut watcher = Self {
            events,
            stamps: HashMap::new(),
            last_poll: Instant::now(),
            database: None,
            pending: None,
        };
        watcher.follow(read_paths);
        watcher
    }

    pub fn is_polling(&self) -> bool {
        self.events.is_none()
    }

    pub fn follow(&mut self, read_paths: &ReadPaths) {
        self.database = read_paths
            .database
            .clone()
            .map(|reading| (reading, Instant::now()));
        let has_new = match self.events.as_mut().map(|events| events.follow(read_paths)) {
            Some(Ok(has_new)) => has_new,
            Some(Err(_)) | None => {
                self.events = None;
                let old = std::mem::take(&mut self.stamps);
                let paths = read_paths.files.iter().chain(&read_paths.folders);
                self.stamps = paths
                    .map(|path| {
                        (
                            path.clone(),
                            old.get(path).cloned().unwrap_or_else(|| Stamp::of(path)),
                        )
                    })
                    .collect();
                self.stamps.keys().any(|path| !old.contains_key(path))
            }
        };
        // Something may have changed between being read and being watched.
        if has_new {
            self.note_change();
        }
    }

    fn note_change(&mut self) {
        let now = Instant::now();
        self.pending = Some((self.pending.map_or(now, |(first, _)| first), now));
    }

    pub fn patience(&self) -> Duration {
        let idle = if self.is_polling() {
            POLL_EVERY.saturating_sub(self.last_poll.elapsed())
        } else {
            Duration::MAX
        };
        let database = self
            .database
            .as_ref()
            .map_or(Duration::MAX, |(_, compared)| {
                READ_DATABASE_EVERY.saturating_sub(compared.elapsed())
            });
        self.pending.map_or(idle.min(database), |(_, latest)| {
            QUIET.saturating_sub(latest.elapsed())
        })
    }

    /// Whether it is time to reload.
    pub fn is_due(&mut self) -> bool {
        let files_changed = match &mut self.events {
            Some(events) => events.drain(),
            None => self.poll(),
        };
        if files_changed || self.database_changed() {
            self.note_change();
        }
        self.pending
            .take_if(|(first, latest)| {
                latest.elapsed() >= QUIET || first.elapsed() >= LONGEST_DELAY
            })
            .is_some()
    }

    fn database_changed(&mut self) -> bool {
        match &mut self.database {
            Some((reading, compared)) if compared.elapsed() >= READ_DATABASE_EVERY => {
                *compared = Instant::now();
                reading.has_changed()
            }
            _ => false,
        }
    }

    fn poll(&mut self) -> bool {
        if self.last_poll.elapsed() < POLL_EVERY {
            return false;
        }
        self.last_poll = Instant::now();
        let mut has_changed = false;
        for (path, stamp) in &mut self.stamps {
            let now = Stamp::of(path);
            has_changed |= now != *stamp;
            *stamp = now;
        }
        has_changed
    }
}

impl Events {
    fn new(wake: impl Fn() + Send + 'static) -> Option<Self> {
        let (sender, receiver) = channel();
        let pass_on = move |event| {
            sender.send(event).ok();
            wake();
        };
        // Without the mask, our own reads would be events.
        let watcher = RecommendedWatcher::new(
            pass_on,
            Config::default().with_event_kinds(EventKindMask::CORE),
        )
        .ok()?;
        Some(Self {
            watcher,
            receiver,
            watched: BTreeSet::new(),
            paths: HashSet::new(),
            listed: HashSet::new(),
        })
    }

    /// Returns whether any folder is newly watched.
    fn follow(&mut self, read_paths: &ReadPaths) -> notify::Result<bool> {
        let mut folders: HashMap<&Path, Option<PathBuf>> = HashMap::new();
        let mut real_folder = |folder| {
            folders
                .entry(folder)
                .or_insert_with(|| Path::is_dir(folder).then(|| Disk.real(folder)))
                .clone()
        };
        // For a path that does not exist, what matters is the first missing step on the way to it.
        let mut nearest = |path| {
            Path::ancestors(path)
                .find_map(|step| Some(real_folder(step.parent()?)?.join(step.file_name()?)))
        };
        self.paths = read_paths
            .files
            .iter()
            .chain(&read_paths.folders)
            .filter_map(|path| nearest(path.as_path()))
            .collect();
        self.listed = read_paths
            .folders
            .iter()
            .filter_map(|folder| real_folder(folder))
            .collect();
        let wanted: BTreeSet<PathBuf> = self
            .paths
            .iter()
            .filter_map(|path| path.parent())
            .map(Path::to_owned)
            .chain(self.listed.iter().cloned())
            .collect();
        for folder in self
            .watched
            .extract_if(.., |folder| !wanted.contains(folder))
        {
            self.watcher.unwatch(&folder).ok();
        }
        let known = self.watched.len();
        for folder in wanted.difference(&self.watched.clone()) {
            match self.watcher.watch(folder, RecursiveMode::NonRecursive) {
                Ok(()) => {
                    self.watched.insert(folder.clone());
                }
                // A folder that has just gone, or that we may not list, is no reason to give up on
                // events.
                Err(_) if folder.read_dir().is_err() => {}
                Err(failure) => return Err(failure),
            }
        }
        Ok(self.watched.len() > known)
    }

    /// Returns whether anything that matters has happened.
    fn drain(&mut self) -> bool {
        let events: Vec<_> = self.receiver.try_iter().collect();
        let mut matters = false;
        for event in events {
            // An error may stand for events that were lost.
            matters |= event.map_or(true, |event| self.take(&event));
        }
        matters
    }

    fn take(&mut self, event: &Event) -> bool {
        let changes_names = matches!(
            event.kind,
            EventKind::Create(_) | EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_))
        );
        let mut matters = event.need_rescan();
        for path in &event.paths {
            let is_hidden = path
                .file_name()
                .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
            matters |= self.paths.contains(path)
                || (changes_names
                    && !is_hidden
                    && path
                        .parent()
                        .is_some_and(|folder| self.listed.contains(folder)));
            // A watch follows the folder and not its name, so one that was removed or replaced must
            // be made again.
            for folder in self
                .watched
                .extract_if(.., |folder| changes_names && folder.starts_with(path))
            {
                self.watcher.unwatch(&folder).ok();
                matters = true;
            }
        }
        matters
    }
}
