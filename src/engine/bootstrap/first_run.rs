//! What a workspace's first-run setup does to its files.

use super::cause::FileCause;
use super::file::StandIn;
use super::{InjectedFile, Status, Turn};
use crate::model::{BootstrapSettings, FirstRunState, Session};
use crate::rules::{BOOTSTRAP, Era, FirstRun};
use crate::text::Chars;

/// Whether OpenClaw creates this root file from its template, if it is absent on the next turn.
pub fn would_seed(
    name: &str,
    era: &Era,
    settings: &BootstrapSettings,
    state: FirstRunState,
) -> bool {
    let is_seeded = match state {
        FirstRunState::Pending => name == BOOTSTRAP || era.seeds.has(name),
        FirstRunState::EndsNextTurn => era.seeds.has(name),
        FirstRunState::Complete => era.seeds_after_setup.has(name),
    };
    is_seeded
        && settings.seeds_files
        && !settings.never_seeded.iter().any(|skipped| skipped == name)
}

/// BOOTSTRAP.md is printed only on a setup turn, though it spends budget on others.
pub fn hold_back_first_run(files: &mut [InjectedFile], turn: Turn, is_in_sandbox_folder: bool) {
    let is_listed = |file: &InjectedFile| file.name == BOOTSTRAP && file.is_listed();
    let has_text = |file: &InjectedFile| {
        file.raw_chars > Chars::ZERO || matches!(file.stand_in, Some(StandIn::UnreadableText(_)))
    };
    let is_unfinished = |file: &InjectedFile| {
        !file.is_extra
            && file.status != Status::Missing
            && turn.snapshot.state.first_run == FirstRunState::Pending
    };
    let is_pending = files
        .iter()
        .any(|file| is_listed(file) && (has_text(file) || is_unfinished(file)));
    let is_setup_turn = is_pending
        && matches!(
            turn.session,
            Session::Main | Session::Direct | Session::Group
        )
        && !is_in_sandbox_folder;
    let cause = match turn.era.first_run {
        FirstRun::Always => return,
        FirstRun::NeverPrinted => FileCause::NeverPrinted,
        FirstRun::SetupTurn | FirstRun::UntilSetup if is_setup_turn => return,
        FirstRun::SetupTurn | FirstRun::UntilSetup => FileCause::OnlyOnSetupTurn,
    };
    for file in files.iter_mut().filter(|file| is_listed(file)) {
        file.held_back = Some(cause.clone());
    }
}
