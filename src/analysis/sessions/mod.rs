//! Real sessions as a tree, each beside what it would get now.

mod comparison;
mod files;
mod skills;
mod tools;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use std::collections::HashMap;

pub use comparison::{Comparer, Comparison, inspect_stored};
pub use files::{FileBeside, FileState};
pub use skills::{SkillChanges, SkillsNow};
pub use tools::ToolChanges;

use super::last_turn::SavedAt;
use crate::model::{Snapshot, StoreProblem, StoredSession, Unloaded};

/// The sessions that have really run, of every agent.
pub struct Sessions {
    /// The latest first, and each child below its parent.
    pub rows: Vec<SessionRow>,
    /// Those that could be loaded.
    pub agents: BTreeMap<String, Arc<Snapshot>>,
    pub unloaded: Vec<Unloaded>,
    pub problems: Vec<StoreProblem>,
}

pub struct SessionRow {
    pub stored: StoredSession,
    /// How many of its ancestors are listed.
    pub depth: usize,
    pub comparison: Comparison,
}

/// What most needs saying of a session.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum SessionState {
    Deleted,
    NeedsNew,
    Disagrees,
    FilesDiffer,
    SavedSince,
    ToolsDiffer,
    SkillsDiffer,
    NoReport,
    AgentUnknown,
    SameSize,
}

impl SessionRow {
    pub fn state(&self) -> SessionState {
        let Self {
            stored, comparison, ..
        } = self;
        let states = [
            (stored.is_deleted, SessionState::Deleted),
            (!comparison.is_predicted, SessionState::AgentUnknown),
            (comparison.needs_new(), SessionState::NeedsNew),
            (stored.report.is_none(), SessionState::NoReport),
            (comparison.agrees == Some(false), SessionState::Disagrees),
            (comparison.files_differ(), SessionState::FilesDiffer),
            (comparison.tools_differ, SessionState::ToolsDiffer),
            (
                comparison.files.iter().any(FileBeside::has_changed),
                SessionState::SavedSince,
            ),
            (
                comparison.skills_differ() == Some(true),
                SessionState::SkillsDiffer,
            ),
        ];
        let first = states.into_iter().find(|(holds, _)| *holds);
        first.map_or(SessionState::SameSize, |(_, state)| state)
    }
}

impl Sessions {
    pub fn of(
        mut stored: Vec<StoredSession>,
        agents: BTreeMap<String, Arc<Snapshot>>,
        unloaded: Vec<Unloaded>,
        problems: Vec<StoreProblem>,
        saved_at: SavedAt,
    ) -> Self {
        stored.sort_by_cached_key(|session| Reverse(session.last_run));
        let mut comparers: HashMap<&str, Comparer> = agents
            .iter()
            .map(|(id, agent)| (id.as_str(), Comparer::new(agent, saved_at)))
            .collect();
        let comparisons: Vec<Comparison> = stored
            .iter()
            .map(|session| match comparers.get_mut(session.agent.as_str()) {
                Some(comparer) if !session.is_deleted => comparer.compare(session),
                _ => Comparison {
                    files: FileBeside::all(session.report.as_ref(), None).into(),
                    ..Comparison::default()
                },
            })
            .collect();
        let places = tree_order(&stored);
        let mut placed = Vec::from_iter(places.into_iter().zip(stored).zip(comparisons));
        placed.sort_by_cached_key(|((place, _), _)| place.rank);
        let row = |((Placed { depth, .. }, stored), comparison)| SessionRow {
            stored,
            depth,
            comparison,
        };
        Self {
            rows: placed.into_iter().map(row).collect(),
            agents,
            unloaded,
            problems,
        }
    }

    /// The one with this key, or else all whose key or label holds the words.
    pub fn named(&self, words: &str) -> Vec<&SessionRow> {
        let words = words.trim().to_lowercase();
        let those = |is_meant: &dyn Fn(&str) -> bool| -> Vec<&SessionRow> {
            let is_named = |row: &&SessionRow| {
                let mut names = std::iter::once(&row.stored.key).chain(&row.stored.label);
                names.any(|name| is_meant(&name.to_lowercase()))
            };
            self.rows.iter().filter(is_named).collect()
        };
        let exact = those(&|name| name == words);
        if exact.is_empty() {
            those(&|name| name.contains(&words))
        } else {
            exact
        }
    }

    pub fn snapshot_for(&self, row: &SessionRow) -> Option<&Snapshot> {
        Some(self.agents.get(&row.stored.agent)?)
    }

    pub fn count(&self, is_counted: impl Fn(&Comparison) -> bool) -> usize {
        self.rows
            .iter()
            .filter(|row| is_counted(&row.comparison))
            .count()
    }
}

#[derive(Clone, Copy)]
struct Placed {
    rank: usize,
    depth: usize,
}

/// Where each session goes. One whose parent is not listed, or is its own descendant, is a root.
fn tree_order(sessions: &[StoredSession]) -> Vec<Placed> {
    let by_key: HashMap<&str, usize> = sessions
        .iter()
        .enumerate()
        .map(|(index, session)| (session.key.as_str(), index))
        .collect();
    let mut children = vec![Vec::new(); sessions.len()];
    let mut roots = Vec::new();
    for (index, session) in sessions.iter().enumerate() {
        match session.parent().and_then(|parent| by_key.get(parent)) {
            Some(parent) => children[*parent].push(index),
            None => roots.push(index),
        }
    }
    let mut places = vec![None; sessions.len()];
    let mut rank = 0;
    for root in roots.into_iter().chain(0..sessions.len()) {
        let mut waiting = vec![(root, 0)];
        while let Some((index, depth)) = waiting.pop() {
            if places[index].is_none() {
                places[index] = Some(Placed { rank, depth });
                rank += 1;
                for child in children[index].iter().rev() {
                    waiting.push((*child, depth + 1));
                }
            }
        }
    }
    places.into_iter().flatten().collect()
}
