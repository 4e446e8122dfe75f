//! Which files a turn lists, in spending order.

use std::collections::HashSet;
use std::path::PathBuf;

use super::cause::FileCause;
use super::exclusion::{Exclusion, extra_exclusion, root_exclusion};
use super::file::{InjectedFile, StandIn, Status, TightestLimit};
use super::first_run::{hold_back_first_run, would_seed};
use super::read::{Reading, read, unreadable_marker};
use super::source_map::SourceMap;
use super::turn::Turn;
use crate::engine::access::Sandbox;
use crate::model::{FirstRunState, LimitKind, Source, SourceFile, join_as_written};
use crate::rules::{BOOTSTRAP, Destination, LOWER_CASE_MEMORY, Layout, MEMORY};
use crate::text::Chars;

struct Selector<'a> {
    turn: Turn<'a>,
    /// The sandbox's own folder, when the session works in one.
    private_folder: Option<PathBuf>,
    /// The folder that the session works in, as the gateway knows it.
    shown_root: PathBuf,
}

pub fn select(turn: Turn) -> Vec<InjectedFile> {
    let Turn { snapshot, era, .. } = turn;
    let private_folder = if turn.assembler.has_sandbox_folders {
        Sandbox::of(&snapshot.setup, turn.session).private_folder
    } else {
        None
    };
    let shown_root = match &private_folder {
        Some(folder) => snapshot.setup.places.on_gateway(folder),
        None => snapshot.setup.prompt_root.clone(),
    };
    let selector = Selector {
        turn,
        private_folder,
        shown_root,
    };
    let mut roots: Vec<&SourceFile> = snapshot.files.root.iter().collect();
    roots.sort_by_key(|file| {
        era.files
            .iter()
            .position(|name| name == file.relative)
            .unwrap_or(usize::MAX)
    });
    let mut files: Vec<InjectedFile> = roots
        .into_iter()
        .filter_map(|file| selector.root(file))
        .collect();
    let mut seen: HashSet<String> = files.iter().map(|file| file.relative.clone()).collect();
    let added = turn
        .last_real()
        .into_iter()
        .flat_map(|real| &real.added_files);
    for extra in snapshot.files.extra.iter().chain(added) {
        if !era.dedupes_paths || seen.insert(extra.relative.clone()) {
            files.extend(selector.entry(extra, true, extra_exclusion(extra, turn)));
        }
    }
    if turn.runtime.builds_usual_prompt {
        hold_back_first_run(&mut files, turn, selector.private_folder.is_some());
    }
    files.retain(|file| file.status != Status::Missing || era.marks_missing || !file.is_extra);
    files
}

impl Selector<'_> {
    fn exists(&self, file: &SourceFile) -> bool {
        if self.turn.era.exact_names {
            file.listed
        } else if file.relative == LOWER_CASE_MEMORY {
            // On a disk that ignores case the two names are one file, which is read as MEMORY.md.
            let mut root = self.turn.snapshot.files.root.iter();
            let is_taken =
                root.any(|other| other.relative == MEMORY && other.is_spelled_otherwise());
            file.listed && file.is_reachable() && !is_taken
        } else {
            file.is_reachable()
        }
    }

    fn root(&self, real: &SourceFile) -> Option<InjectedFile> {
        let era = self.turn.era;
        let name = real.relative.as_str();
        let is_optional = era.optional_files.has(name);
        if !self.exists(real) && (is_optional || !era.files.has(name)) {
            return None;
        }
        let mut exclusion = root_exclusion(real, self.turn);
        let folder = match &self.private_folder {
            Some(folder) if era.sandbox_reads_copy => folder,
            _ => return self.entry(real, false, exclusion),
        };
        let copies = self.turn.snapshot.state.sandbox_copies.get(folder);
        let mut copies = copies.into_iter().flatten();
        let Some(copy) = copies.find(|copy| copy.relative == name && copy.is_reachable()) else {
            // OpenClaw makes the copy on the next turn, but only of the files that every workspace
            // has.
            if is_optional {
                exclusion.get_or_insert((Status::Withheld, FileCause::NotInSandbox));
            }
            return self.entry(real, false, exclusion);
        };
        let text = |file: &SourceFile| Some(file.document()?.text().clone());
        let file = self.entry(copy, false, exclusion)?;
        Some(InjectedFile {
            is_stale_copy: text(copy) != text(real),
            ..file
        })
    }

    /// `None` for a file that is both left out and not there.
    fn entry(
        &self,
        file: &SourceFile,
        is_extra: bool,
        exclusion: Option<Exclusion>,
    ) -> Option<InjectedFile> {
        let Turn { era, limits, .. } = self.turn;
        let name = file.name();
        let real = self.turn.last_real();
        let was_sent = real.is_some_and(|real| real.added(&file.relative));
        let exclusion = match exclusion {
            None if real.is_some_and(|real| real.left_out(&file.relative)) => {
                Some((Status::Ignored, FileCause::NotInLastTurn))
            }
            exclusion => exclusion.filter(|_| !was_sent),
        };
        let seen = real
            .and_then(|real| real.ceilings.get(&file.relative))
            .copied()
            .filter(|seen| *seen <= limits.file.value || limits.file.source != Source::Trial);
        let fixed = era
            .fixed_limits
            .get(name)
            .copied()
            .filter(|fixed| *fixed <= limits.file.value);
        let (ceiling, tightest_limit) = match (seen, fixed) {
            (Some(seen), _) => (seen, TightestLimit::Seen),
            (None, Some(fixed)) => (fixed, TightestLimit::Fixed),
            (None, None) => (limits.file.value, TightestLimit::Limit(LimitKind::File)),
        };
        let mut entry = InjectedFile {
            name: name.to_owned(),
            relative: file.relative.clone(),
            heading: match self.turn.assembler.layout {
                Layout::Sections => file.relative.clone(),
                Layout::ProjectContext => join_as_written(&self.shown_root, &file.relative)
                    .display()
                    .to_string(),
            },
            path: file.path.clone(),
            is_extra,
            destination: Destination::SystemPrompt,
            is_dynamic: era.dynamic_files.has(name),
            is_stale_copy: false,
            status: Status::Whole,
            cause: real
                .filter(|real| real.shortened(&file.relative))
                .map(|_| FileCause::ShortenedInLastTurn),
            document: None,
            stand_in: None,
            held_back: None,
            spending_rank: None,
            raw_chars: Chars::ZERO,
            ceiling,
            available: limits.total.value,
            tightest_limit,
            budgeted: None,
            injected_chars: Chars::ZERO,
            body: None,
            map: SourceMap::default(),
        };
        let reading = match &file.content {
            Ok(document) if was_sent => Reading::Text(document.clone()),
            Err(_) if was_sent => return None,
            _ => read(file, self.turn),
        };
        if exclusion.is_some() && matches!(reading, Reading::Absent) {
            return None;
        }
        let ends_setup = self.turn.snapshot.state.first_run == FirstRunState::EndsNextTurn;
        let is_deleted = name == BOOTSTRAP && ends_setup && !is_extra && exclusion.is_none();
        self.fill_in(&mut entry, file, reading, is_deleted);
        if let Some((status, cause)) = exclusion {
            entry.status = status;
            entry.cause = Some(cause);
            entry.stand_in = None;
        }
        Some(entry)
    }

    /// Gives an entry what the release gets out of its file, before any exclusion.
    fn fill_in(
        &self,
        entry: &mut InjectedFile,
        file: &SourceFile,
        reading: Reading,
        is_deleted: bool,
    ) {
        let Turn { snapshot, era, .. } = self.turn;
        let settings = &snapshot.settings().bootstrap;
        let (status, cause) = match reading {
            Reading::Text(_) if is_deleted => (Status::Missing, FileCause::DeletedNextTurn),
            Reading::Text(document) => {
                entry.raw_chars = document.chars;
                entry.document = Some(document);
                return;
            }
            Reading::Absent if would_seed(file.name(), era, settings, snapshot.state.first_run) => {
                (Status::Missing, FileCause::WillBeSeeded)
            }
            Reading::Absent => (Status::Missing, FileCause::NotOnDisk),
            Reading::Refused(refusal) => {
                let marker = unreadable_marker(&refusal, file, self.turn);
                entry.stand_in = marker.map(StandIn::UnreadableText);
                (Status::Unreadable, FileCause::Refused(refusal))
            }
        };
        entry.status = status;
        entry.cause = Some(cause);
        entry.stand_in = entry.stand_in.take().or_else(|| self.missing_marker(file));
    }

    fn missing_marker(&self, file: &SourceFile) -> Option<StandIn> {
        let era = self.turn.era;
        // The releases that head a file with the sandbox's path, but read the real one, name the
        // real one here.
        let root = if era.sandbox_reads_copy {
            &self.shown_root
        } else {
            &self.turn.snapshot.setup.prompt_root
        };
        let marker = format!(
            "[MISSING] Expected at: {}",
            join_as_written(root, &file.relative).display()
        );
        era.marks_missing.then_some(StandIn::MissingMarker(marker))
    }
}
