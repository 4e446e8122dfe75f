//! Why a turn leaves out a file that is on disk.

use std::path::Path;

use super::read::{Reading, read};
use super::{FileCause, Status, Turn};
use crate::model::{FirstRunState, MemoryRecord, Mode, Session, Snapshot, SourceFile, Symlink};
use crate::rules::{
    BOOTSTRAP, ExtraFiles, FirstRun, HEARTBEAT, LOWER_CASE_MEMORY, MEMORY, Provenance, Reads,
    Rules, USER,
};

/// The status that the file gets, and why.
pub type Exclusion = (Status, FileCause);

pub fn root_exclusion(file: &SourceFile, turn: Turn) -> Option<Exclusion> {
    let Turn { snapshot, era, .. } = turn;
    let name = file.relative.as_str();
    let other = |name: &str| {
        snapshot
            .files
            .root
            .iter()
            .find(|other| other.relative == name && other.is_reachable())
    };
    if !era.files.has(name) {
        return Some((Status::Ignored, FileCause::NameNotRead(name.to_owned())));
    }
    if let Some(first) = era.fallback_files.get(name)
        && other(first).is_some()
    {
        return Some((Status::Ignored, FileCause::FallbackFor(first)));
    }
    let links_to = |link: &SourceFile, name: &str| {
        link.symlink
            == Some(Symlink::Inside {
                target: name.into(),
            })
    };
    let is_alias = |other| links_to(file, MEMORY) || links_to(other, name);
    let ends_with_setup = name == BOOTSTRAP && era.first_run == FirstRun::UntilSetup;
    let is_kept_when_light = turn.session == Session::Heartbeat
        && Rules::of(&snapshot.setup)
            .sessions
            .light_heartbeat_files
            .has(name);
    let cause = if name == LOWER_CASE_MEMORY && other(MEMORY).is_some_and(is_alias) {
        FileCause::SameAsMemory
    } else if turn.is_light() && !is_kept_when_light {
        FileCause::LightContext
    } else if turn.prompted_as() == Session::Group && era.group_withholds.has(name) {
        FileCause::NotForGroups
    } else if ends_with_setup && snapshot.state.first_run == FirstRunState::EndsNextTurn {
        FileCause::DeletedNextTurn
    } else if ends_with_setup && snapshot.state.first_run == FirstRunState::Complete {
        FileCause::SetupComplete
    } else {
        return shared_exclusion(file, false, turn);
    };
    Some((Status::Withheld, cause))
}

pub fn extra_exclusion(file: &SourceFile, turn: Turn) -> Option<Exclusion> {
    let taken = &turn.era.files;
    if turn.assembler.extra_files == ExtraFiles::Hook && !taken.has(file.name()) {
        return Some((Status::Ignored, FileCause::NameNotTaken { taken }));
    }
    // Unlike a root file, an extra one that cannot be read leaves no marker.
    if let Reading::Refused(refusal) = read(file, turn) {
        return Some((Status::Unreadable, FileCause::Refused(refusal)));
    }
    shared_exclusion(file, true, turn)
}

/// What applies to root files and extra files alike.
fn shared_exclusion(file: &SourceFile, is_extra: bool, turn: Turn) -> Option<Exclusion> {
    let settings = &turn.snapshot.settings().bootstrap;
    let session = turn.prompted_as();
    let given = turn.era.files_for(session);
    let cause = if turn.mode == Mode::None {
        FileCause::ModeNone
    } else if let Some(setting) = &settings.injection_off
        && turn.runtime.heeds_injection_setting
    {
        FileCause::InjectionOff(setting.clone())
    } else if matches!(session, Session::Subagent | Session::Cron) && !given.has(file.name()) {
        FileCause::NotForSession { session, given }
    } else if file.name() == HEARTBEAT
        && let Some(setting) = &settings.heartbeat_off
    {
        FileCause::NoHeartbeat(setting.clone())
    } else if is_alias_of_excluded(file, turn) {
        FileCause::SameAsExcluded
    } else {
        return distrust(file, is_extra, turn).map(|cause| (Status::Ignored, cause));
    };
    Some((Status::Withheld, cause))
}

/// Only where strict reads follow links can two names lead to one file.
fn is_alias_of_excluded(file: &SourceFile, turn: Turn) -> bool {
    let files = &turn.snapshot.files;
    if files.linked_from.is_none() {
        return false;
    }

    let is_excluded = |other: &SourceFile| {
        distrust(other, false, turn).is_some()
            || (other.relative == MEMORY
                && !matches!(turn.prompted_as(), Session::Main | Session::Heartbeat))
    };
    let is_read = |other: &SourceFile| matches!(read(other, turn), Reading::Text(_));
    let mut others = files
        .root
        .iter()
        .filter(|other| other.relative != file.relative);
    others.any(|other| other.target() == file.target() && is_read(other) && is_excluded(other))
}

pub fn checks_provenance(snapshot: &Snapshot) -> bool {
    Rules::of(&snapshot.setup).era.provenance != Provenance::None
        && snapshot.settings().bootstrap.checks_provenance
}

/// OpenClaw's record of a file, where it decides whether the file is sent.
pub fn memory_record(snapshot: &Snapshot, relative: &str) -> Option<MemoryRecord> {
    let record = snapshot.state.memory_records.get(relative).copied();
    record.filter(|_| checks_provenance(snapshot))
}

fn distrust(file: &SourceFile, is_extra: bool, turn: Turn) -> Option<FileCause> {
    let era = turn.era;
    if !checks_provenance(turn.snapshot) || ![MEMORY, USER].contains(&file.name()) {
        return None;
    }
    // A file that counts as missing has no content to distrust.
    if era.reads != Reads::Strict && matches!(read(file, turn), Reading::Refused(_)) {
        return None;
    }
    let record = memory_record(turn.snapshot, &file.relative);
    match &file.symlink {
        None if record == Some(MemoryRecord::Untrusted) => Some(FileCause::RecordedAsUntrusted),
        None if record == Some(MemoryRecord::Differs)
            && era.provenance == Provenance::LinksAndExtras =>
        {
            Some(FileCause::ChangedSinceAgentWrote)
        }
        Some(Symlink::Inside { target }) if is_memory_file(target) => None,
        Some(_) => Some(FileCause::LinkToNonMemory),
        None => {
            let is_checked = is_extra && era.provenance == Provenance::LinksAndExtras;
            (is_checked && !is_memory_file(Path::new(&file.relative)))
                .then_some(FileCause::ExtraOutsideMemory)
        }
    }
}

fn is_memory_file(path: &Path) -> bool {
    let is_root_file = [MEMORY, USER, LOWER_CASE_MEMORY]
        .iter()
        .any(|name| path == Path::new(name));
    let is_note =
        path.starts_with("memory") && path.extension().is_some_and(|ending| ending == "md");
    let is_dream = path.starts_with("memory/dreaming") || path.starts_with("memory/.dreams");
    is_root_file || (is_note && !is_dream)
}
