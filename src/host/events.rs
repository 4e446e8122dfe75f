//! The system's file events, and which of them matter.
//!
//! Folders are watched rather than files, since a save that renames over a file ends a watch on it.
//! Only the folders that the load read are watched, and none recursively.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};

use notify::event::ModifyKind;
use notify::{Config, Event, EventKind, EventKindMask, PathOp, RecommendedWatcher, Watcher as _};

use super::disk::ReadPaths;
use super::{Disk, Files};
use crate::text::composed;

pub struct Events {
    watcher: RecommendedWatcher,
    receiver: Receiver<notify::Result<Event>>,
    watched: BTreeSet<PathBuf>,
    /// Paths whose every change matters.
    paths: HashSet<AnySpelling>,
    /// Folders in which a name coming or going matters.
    listed: HashSet<AnySpelling>,
}

/// An event spells a name as the disk does, which on macOS and Windows need not be as it was asked
/// for. Elsewhere, a match too many costs one reload.
#[derive(PartialEq, Eq, Hash)]
struct AnySpelling(String);

impl AnySpelling {
    fn of(path: &Path) -> Self {
        Self(composed(&path.to_string_lossy()).to_lowercase())
    }
}

impl Events {
    pub fn new(wake: impl Fn() + Send + 'static) -> Option<Self> {
        #[cfg(target_os = "macos")]
        allow_more_watches();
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
    pub fn follow(&mut self, read_paths: &ReadPaths) -> notify::Result<bool> {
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
        let all = read_paths.files.iter().chain(&read_paths.folders);
        let paths = Vec::from_iter(all.filter_map(|path| nearest(path.as_path())));
        let listed = Vec::from_iter(
            read_paths
                .folders
                .iter()
                .filter_map(|folder| real_folder(folder)),
        );
        self.paths = paths.iter().map(|path| AnySpelling::of(path)).collect();
        self.listed = listed.iter().map(|path| AnySpelling::of(path)).collect();

        let parents = paths
            .iter()
            .filter_map(|path| path.parent())
            .map(Path::to_owned);
        let mut wanted: BTreeSet<PathBuf> = parents.chain(listed).collect();
        // A folder that we may not list is no reason to give up on events.
        wanted.retain(|folder| self.watched.contains(folder) || folder.read_dir().is_ok());
        let has_new = !wanted.is_subset(&self.watched);
        self.watch_only(wanted)?;
        Ok(has_new)
    }

    /// In one batch, since macOS starts its stream of events again for each.
    fn watch_only(&mut self, wanted: BTreeSet<PathBuf>) -> notify::Result<()> {
        let ending = self.watched.difference(&wanted).map(PathOp::unwatch);
        let starting = wanted
            .difference(&self.watched)
            .map(PathOp::watch_non_recursive);
        let mut steps = Vec::from_iter(ending.chain(starting));
        self.watched = wanted;
        while !steps.is_empty() {
            let Err(failure) = self.watcher.update_paths(steps) else {
                break;
            };
            match failure.origin {
                Some(PathOp::Unwatch(_)) => {}
                // It has just gone.
                Some(PathOp::Watch(folder, _)) if !folder.is_dir() => {
                    self.watched.remove(&folder);
                }
                _ => return Err(failure.source),
            }
            steps = failure.remaining;
        }
        Ok(())
    }

    /// Returns whether anything that matters has happened.
    pub fn drain(&mut self) -> bool {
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
            matters |= self.paths.contains(&AnySpelling::of(path))
                || (changes_names
                    && !is_hidden
                    && path
                        .parent()
                        .is_some_and(|folder| self.listed.contains(&AnySpelling::of(folder))));
            // A watch follows the folder and not its name, so one that was removed or replaced must
            // be made again.
            let is_replaced = |folder: &PathBuf| changes_names && folder.starts_with(path);
            if self.watched.iter().any(is_replaced) {
                let others = self.watched.iter().filter(|folder| !is_replaced(folder));
                self.watch_only(others.cloned().collect()).ok();
                matters = true;
            }
        }
        matters
    }
}

/// macOS allows one watched folder for every twelve files that a process may open, and a shell
/// starts with 256. Past the raised limit, the watcher polls.
#[cfg(target_os = "macos")]
fn allow_more_watches() {
    use rustix::process::{Resource, getrlimit, setrlimit};
    /// `OPEN_MAX`, above which the request is refused.
    const MOST_OPEN_FILES: u64 = 10_240;

    let mut limit = getrlimit(Resource::Nofile);
    let allowed = limit.maximum.unwrap_or(u64::MAX).min(MOST_OPEN_FILES);
    limit.current = limit.current.map(|current| current.max(allowed));
    setrlimit(Resource::Nofile, limit).ok();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_event_matters_in_any_case_and_normal_form() {
        let folder = tempfile::tempdir().unwrap();
        let folder = Disk.real(folder.path());
        let files = ["AGENTS.md", "한.md"].map(|name| folder.join(name)).into();
        let mut events = Events::new(|| ()).unwrap();
        events
            .follow(&ReadPaths {
                files,
                ..ReadPaths::default()
            })
            .unwrap();
        for (name, matters) in [
            ("agents.md", true),
            ("\u{1112}\u{1161}\u{11ab}.md", true),
            ("notes.md", false),
        ] {
            let event = Event::new(EventKind::Modify(ModifyKind::Any)).add_path(folder.join(name));
            assert_eq!(events.take(&event), matters, "{name}");
        }
    }
}
