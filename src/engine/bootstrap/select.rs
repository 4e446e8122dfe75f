//! Which files a turn lists, in spending order, and why the others are left out.

use std::path::{Path, PathBuf};

use super::file::StandIn;
use super::read::{Reading, read};
use super::{InjectedFile, SourceMap, Status, TightestLimit, Turn};
use crate::engine::access::Sandbox;
use crate::load::{LimitKind, SourceFile, Symlink};
use crate::model::view::{Mode, Session};
use crate::rules::{BOOTSTRAP, FirstRun, HEARTBEAT, MEMORY, Provenance, USER};
use crate::text::{Chars, listing};

struct Selector<'a> {
    turn: Turn<'a>,
    /// The sandbox's own folder, when the session works in one.
    private_folder: Option<PathBuf>,
}

pub fn select(turn: Turn) -> Vec<InjectedFile> {
    let Turn { snapshot, era, .. } = turn;
    let private_folder = Sandbox::of(snapshot, turn.session).private_folder.filter(|_| !snapshot.rules.is_standalone());
    let selector = Selector { turn, private_folder };
    let mut roots: Vec<&SourceFile> = snapshot.root_files.iter().collect();
    roots.sort_by_key(|file| era.files.iter().position(|name| name == file.relative).unwrap_or(usize::MAX));
    let mut files: Vec<InjectedFile> = roots.into_iter().filter_map(|file| selector.root(file)).collect();
    for extra in &snapshot.extra_files {
        if !era.dedupes_paths || files.iter().all(|file| file.relative != extra.relative) {
            files.extend(selector.entry(extra, true, selector.extra_exclusion(extra)));
        }
    }
    selector.hold_back_first_run(&mut files);
    files.into_iter().filter(|file| file.status != Status::Missing || era.marks_missing || !file.is_extra).collect()
}

type Exclusion = Option<(Status, String)>;

impl Selector<'_> {
    fn exists(&self, file: &SourceFile) -> bool {
        if self.turn.era.exact_names { file.listed } else { file.is_reachable() }
    }

    fn root(&self, real: &SourceFile) -> Option<InjectedFile> {
        let Turn { snapshot, era, .. } = self.turn;
        let name = real.relative.as_str();
        let is_read = era.files.has(name);
        // On a disk that ignores case, `memory.md` can be reached without being there.
        let is_present = if name == "memory.md" { real.listed && self.exists(real) } else { self.exists(real) };
        if !is_present && (!is_read || era.optional_files.has(name)) {
            return None;
        }
        let folder = self.private_folder.as_ref().filter(|_| era.sandbox_reads_copy);
        let copies = folder.and_then(|folder| snapshot.sandbox_copies.get(folder));
        let copy = copies.and_then(|copies| copies.iter().find(|copy| copy.relative == name && copy.is_reachable()));
        let exclusion = match self.root_exclusion(real) {
            None if folder.is_some() && copy.is_none() && era.optional_files.has(name) => {
                Some((Status::Withheld, "it is never copied into the sandbox".into()))
            }
            exclusion => exclusion,
        };
        let mut file = self.entry(copy.unwrap_or(real), false, exclusion)?;
        let text = |file: &SourceFile| file.content.as_ref().ok().map(|document| document.text().clone());
        file.is_stale_copy = copy.is_some_and(|copy| text(copy) != text(real));
        Some(file)
    }

    fn root_exclusion(&self, file: &SourceFile) -> Exclusion {
        let Turn { snapshot, era, session, light, .. } = self.turn;
        let (name, gates) = (file.relative.as_str(), &snapshot.gates);
        let other =
            |name: &str| snapshot.root_files.iter().find(|other| other.relative == name && other.is_reachable());
        let is_alias = |other: &SourceFile| {
            file.symlink == Some(Symlink::Inside(MEMORY.into())) || other.symlink == Some(Symlink::Inside(name.into()))
        };
        let ignored = |cause: String| Some((Status::Ignored, cause));
        let withheld = |cause: &str| Some((Status::Withheld, cause.to_owned()));
        match era.fallback_files.get(name) {
            _ if !era.files.has(name) => ignored(format!("this release does not read {name}")),
            Some(first) if other(first).is_some() => ignored(format!("it is read only when there is no {first}")),
            _ if name == "memory.md" && other(MEMORY).is_some_and(is_alias) => {
                withheld("it is the same file as MEMORY.md")
            }
            _ if light && era.light_context => withheld("a light-context run gets no root files"),
            _ if session == Session::Group && era.group_withholds.has(name) => withheld("group chats are not given it"),
            _ if name == BOOTSTRAP && gates.setup_complete && era.first_run == FirstRun::UntilSetup => {
                withheld(if gates.setup_ends_now {
                    "the workspace is in use, so the next turn deletes it"
                } else {
                    "setup is complete"
                })
            }
            _ => self.exclusion(file, false),
        }
    }

    fn extra_exclusion(&self, file: &SourceFile) -> Exclusion {
        let Turn { snapshot, era, .. } = self.turn;
        match read(file, self.turn) {
            _ if !snapshot.rules.is_standalone() && !era.files.has(file.name()) => {
                Some((Status::Ignored, format!("the extra-files hook takes only {}", listing(era.files.iter(), 9))))
            }
            Reading::Refused { cause, .. } => Some((Status::Unreadable, cause)),
            _ => self.exclusion(file, true),
        }
    }

    /// What applies to root files and extra files alike.
    fn exclusion(&self, file: &SourceFile, is_extra: bool) -> Exclusion {
        let Turn { snapshot, era, session, mode, .. } = self.turn;
        let (name, gates) = (file.name(), &snapshot.gates);
        let is_restricted = matches!(session, Session::Subagent | Session::Cron);
        let cause = match (&gates.injection_off, &gates.heartbeat_off) {
            _ if mode == Mode::None => "mode none has no files".into(),
            (Some(setting), _) => format!("injection is off ({setting})"),
            _ if is_restricted && !era.files_for(session).has(name) => {
                format!("{} get only {}", session.noun(), listing(era.files_for(session).iter(), 9))
            }
            (_, Some(setting)) if name == HEARTBEAT => format!("this agent has no heartbeat ({setting})"),
            _ if self.is_alias_of_excluded(file) => "it is the same file as a memory file that is left out".into(),
            _ => return self.distrust(file, is_extra).map(|cause| (Status::Ignored, cause.to_owned())),
        };
        Some((Status::Withheld, cause))
    }

    /// Only where strict reads follow links can two names lead to one file.
    fn is_alias_of_excluded(&self, file: &SourceFile) -> bool {
        let Turn { snapshot, session, .. } = self.turn;
        let source = |file: &SourceFile| match &file.symlink {
            Some(Symlink::Inside(target)) => target.clone(),
            _ => PathBuf::from(&file.relative),
        };
        let is_excluded = |other: &SourceFile| {
            self.distrust(other, false).is_some() || (other.relative == MEMORY && session != Session::Main)
        };
        let is_read = |other: &SourceFile| matches!(read(other, self.turn), Reading::Text(_));
        let mut others = snapshot.root_files.iter().filter(|other| other.relative != file.relative);
        snapshot.gates.linked_workspace.is_some()
            && others.any(|other| source(other) == source(file) && is_read(other) && is_excluded(other))
    }

    fn distrust(&self, file: &SourceFile, is_extra: bool) -> Option<&'static str> {
        let Turn { snapshot, era, .. } = self.turn;
        if era.provenance == Provenance::None || !snapshot.gates.memory_plugin || ![MEMORY, USER].contains(&file.name())
        {
            return None;
        }
        // A file that leaves a marker has no content to distrust.
        if matches!(read(file, self.turn), Reading::Refused { reason: None, .. }) {
            return None;
        }
        let is_memory = |path: &Path| {
            [MEMORY, USER, "memory.md"].iter().any(|name| path == Path::new(name))
                || (path.starts_with("memory")
                    && path.extension().is_some_and(|ending| ending == "md")
                    && !["memory/dreaming", "memory/.dreams"].iter().any(|folder| path.starts_with(folder)))
        };
        match &file.symlink {
            Some(Symlink::Inside(target)) if is_memory(target) => None,
            Some(_) => Some("it is a symlink to something that is not a memory file"),
            None if is_extra
                && era.provenance == Provenance::LinksAndExtras
                && !is_memory(Path::new(&file.relative)) =>
            {
                Some("an extra memory file must lie under memory/")
            }
            None => None,
        }
    }

    /// `None` for a file that is both left out and not there.
    fn entry(&self, file: &SourceFile, is_extra: bool, exclusion: Exclusion) -> Option<InjectedFile> {
        let Turn { snapshot, era, limits, .. } = self.turn;
        let name = file.name();
        let under = |folder: &Path| folder.join(&file.relative).display().to_string();
        let shown_root = self.private_folder.as_ref().unwrap_or(&snapshot.prompt_root);
        let marker_root = if era.sandbox_reads_copy { shown_root } else { &snapshot.prompt_root };
        let marker = || {
            era.marks_missing.then(|| StandIn::MissingMarker(format!("[MISSING] Expected at: {}", under(marker_root))))
        };
        let is_deleted = name == BOOTSTRAP && !is_extra && snapshot.gates.setup_ends_now && exclusion.is_none();
        let (status, cause, document, stand_in) = match read(file, self.turn) {
            Reading::Absent if exclusion.is_some() => return None,
            Reading::Text(_) if is_deleted => {
                (Status::Missing, Some("the workspace is in use, so the next turn deletes it".into()), None, marker())
            }
            Reading::Text(document) => (Status::Whole, None, Some(document), None),
            Reading::Absent => (Status::Missing, Some(self.absence(name).into()), None, marker()),
            Reading::Refused { cause, reason } => {
                let text = reason.map(|reason| StandIn::UnreadableText(format!("[UNREADABLE: {reason}]")));
                (Status::Unreadable, Some(cause), None, text.or_else(marker))
            }
        };
        let fixed = era.fixed_limits.get(name).copied().filter(|fixed| *fixed <= limits.file.value);
        Some(InjectedFile {
            name: name.to_owned(),
            relative: file.relative.clone(),
            heading: if snapshot.rules.is_standalone() { file.relative.clone() } else { under(shown_root) },
            path: file.path.clone(),
            is_extra,
            is_dynamic: era.dynamic_files.has(name),
            is_stale_copy: false,
            status: exclusion.as_ref().map_or(status, |(status, _)| *status),
            stand_in: stand_in.filter(|_| exclusion.is_none()),
            cause: exclusion.map(|(_, cause)| cause).or(cause),
            held_back: None,
            spending_rank: None,
            raw_chars: document.as_ref().map_or(Chars::ZERO, |document| document.chars),
            document,
            ceiling: fixed.unwrap_or(limits.file.value),
            available: limits.total.value,
            tightest_limit: fixed.map_or(TightestLimit::Limit(LimitKind::File), |_| TightestLimit::Fixed),
            budgeted: None,
            injected_chars: Chars::ZERO,
            body: None,
            map: SourceMap::default(),
        })
    }

    fn absence(&self, name: &str) -> &'static str {
        match self.turn.snapshot.would_seed(name, self.turn.era) {
            true => "not on disk; on the next turn OpenClaw creates it from its template",
            false => "not on disk",
        }
    }

    /// BOOTSTRAP.md is printed only on a setup turn, though it spends budget on others.
    fn hold_back_first_run(&self, files: &mut [InjectedFile]) {
        let Turn { snapshot, era, session, .. } = self.turn;
        let is_listed =
            |file: &InjectedFile| file.name == BOOTSTRAP && (file.status == Status::Whole || file.stand_in.is_some());
        let has_text = |file: &InjectedFile| {
            file.raw_chars > Chars::ZERO || matches!(file.stand_in, Some(StandIn::UnreadableText(_)))
        };
        let is_unfinished =
            |file: &InjectedFile| !file.is_extra && file.status != Status::Missing && !snapshot.gates.setup_complete;
        let is_pending = files.iter().any(|file| is_listed(file) && (has_text(file) || is_unfinished(file)));
        let is_setup_turn =
            is_pending && matches!(session, Session::Main | Session::Group) && self.private_folder.is_none();
        let cause = match era.first_run {
            FirstRun::Always => return,
            FirstRun::NeverPrinted => "this release never prints it, though it spends budget",
            FirstRun::SetupTurn | FirstRun::UntilSetup if is_setup_turn => return,
            FirstRun::SetupTurn | FirstRun::UntilSetup => "it is printed only on a setup turn, though it spends budget",
        };
        files.iter_mut().filter(|file| is_listed(file)).for_each(|file| file.held_back = Some(cause));
    }
}
