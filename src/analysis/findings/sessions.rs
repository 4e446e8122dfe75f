//! Findings about sessions that are running.

use chrono::TimeDelta;

use super::{Finding, Problem};
use crate::analysis::Assessment;
use crate::analysis::sessions::Comparer;
use crate::model::{Session, Snapshot, StoredSession, TurnDifference};
use std::collections::BTreeSet;
use std::sync::Arc;

/// A chat that has been quiet for longer is most likely reset before its next turn.
const QUIET: TimeDelta = TimeDelta::days(1);

pub fn stale(assessment: &Assessment) -> Vec<Finding> {
    let snapshot = &assessment.snapshot;
    let (sessions, held) = stale_sessions(snapshot);
    let Some(first) = held.first() else {
        return Vec::new();
    };
    let skills = &assessment.skills.skills;
    let skill = skills.iter().find(|skill| skill.name == *first);
    let file = skill.map_or_else(
        || snapshot.workspace().join(first),
        |skill| skill.path.clone(),
    );
    vec![Problem::SessionStale { sessions, held }.at(&file, 1)]
}

/// Their keys, and the files and skills of which they hold older text.
fn stale_sessions(snapshot: &Arc<Snapshot>) -> (Vec<String>, Vec<String>) {
    let main = snapshot.setup.usual_key(Session::Main).to_string();
    let is_running = |session: &&StoredSession| {
        let is_recent = session
            .last_run
            .is_some_and(|last| snapshot.now - last < QUIET);
        matches!(session.kind(), Session::Main | Session::Group)
            && (is_recent || session.key == main)
    };
    let mut comparer = Comparer::new(snapshot, &|_| None);
    let mut sessions = Vec::new();
    let mut held = BTreeSet::new();
    for session in snapshot.state.running.iter().filter(is_running) {
        let comparison = comparer.compare(session);
        sessions.extend(comparison.needs_new().then(|| session.key.clone()));
        held.extend(comparison.stale);
    }
    (sessions, Vec::from_iter(held))
}

pub fn real_turn_differs(assessment: &Assessment) -> Vec<Finding> {
    let setup = assessment.setup();
    let finding = |difference: &TurnDifference| {
        let path = match difference.file() {
            Some(file) => &setup.workspace.join(file),
            None => setup.places.config.as_ref().unwrap_or(&setup.workspace),
        };
        let difference = difference.clone();
        Problem::RealTurnDiffers { difference }.at(path, 1)
    };
    match assessment.last_real_turn() {
        Some(turn) => turn.differences.iter().map(finding).collect(),
        None => Vec::new(),
    }
}
