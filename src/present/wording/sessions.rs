//! Real sessions, and what they got.

use std::collections::BTreeMap;

use super::{Count, Message, Say, by_variant, list, list_if_any, msg};
use crate::analysis::sessions::{
    Comparison, FileState, SessionRow, SessionState, Sessions, SkillChanges, ToolChanges,
};
use crate::model::{Amount, Lineage, Spawn, StoreCause, StoreProblem};

const MOST_NAMES: usize = 12;

pub fn sessions_found(sessions: &Sessions, folder: &str) -> Message {
    if sessions.rows.is_empty() {
        return msg!("sessions-none-found", folder);
    }
    let stale = sessions.count(Comparison::needs_new);
    let changed = sessions.count(|session| !session.needs_new() && session.files_differ());
    let stale = (stale > 0).then(|| msg!("sessions-stale", sessions = Count(stale)));
    let changed = (changed > 0).then(|| msg!("sessions-changed", sessions = Count(changed)));
    let sessions = Count(sessions.rows.len());
    let notes = match (stale, changed) {
        (None, None) => return msg!("sessions-found", sessions, folder),
        (Some(stale), Some(changed)) => msg!("sessions-stale-and-changed", stale, changed),
        (Some(note), None) | (None, Some(note)) => note,
    };
    msg!("sessions-found-with-notes", sessions, folder, notes)
}

// A few words, at the end of a row.
by_variant!("sessions-state", SessionState);

pub fn session_verdict(row: &SessionRow) -> Message {
    let comparison = &row.comparison;
    // A file that was only saved may be as it was, so it is named only if no other differs.
    let is_only_saved = row.state() == SessionState::SavedSince;
    let changed = comparison
        .files
        .iter()
        .filter(|file| file.differs() || (is_only_saved && file.has_changed()));
    let files = list(changed.map(|file| &file.relative), 4);
    match row.state() {
        SessionState::NeedsNew => msg!("sessions-needs-new", files = list(&comparison.stale, 4)),
        SessionState::Disagrees => msg!("sessions-disagrees", files),
        SessionState::FilesDiffer => msg!("sessions-files-differ", files),
        SessionState::SavedSince => msg!("sessions-saved-since", files),
        SessionState::AgentUnknown => msg!("sessions-agent-unknown", agent = row.stored.agent),
        SessionState::SameSize if comparison.agrees == Some(true) => msg!("sessions-as-reported"),
        SessionState::SameSize => msg!("sessions-same-size"),
        state => by_variant!("sessions", SessionState, state),
    }
}

pub fn tools_called(calls: Option<&BTreeMap<String, usize>>) -> Message {
    let Some(calls) = calls else {
        return msg!("sessions-calls-unknown");
    };
    let call = |(tool, times): (&String, &usize)| msg!("sessions-calls", tool, times);
    list_if_any(calls.iter().map(call), 40).unwrap_or(msg!("sessions-no-calls"))
}

fn sentences<const N: usize>(each: [Option<Message>; N]) -> Message {
    Message::joined(each.into_iter().flatten(), " ")
}

fn names_if_any(names: &[impl Say]) -> Option<Message> {
    list_if_any(names, MOST_NAMES)
}

impl Say for Lineage {
    fn message(&self) -> Message {
        let parent = &self.parent;
        let spawned = match self.spawn {
            Spawn::Plain | Spawn::Cwd => msg!("sessions-spawned", parent),
            Spawn::Visible => msg!("sessions-spawned-visible", parent),
            Spawn::Fork => msg!("sessions-spawned-fork", parent),
            Spawn::Light => msg!("sessions-spawned-light", parent),
        };
        let tools = self.allowed.len();
        sentences([
            Some(spawned),
            names_if_any(&self.denied).map(|tools| msg!("sessions-inherits-denial", tools)),
            (tools > 0).then(|| msg!("sessions-inherits-allowlist", tools)),
        ])
    }
}

impl Say for Amount {
    fn message(&self) -> Message {
        match self.injected {
            _ if self.is_missing => msg!("sessions-amount-missing"),
            Some(injected) if self.is_cut => msg!("sessions-amount-cut", injected, raw = self.raw),
            injected => injected.unwrap_or(self.raw).message(),
        }
    }
}

impl Say for FileState {
    fn message(&self) -> Message {
        match self {
            Self::SameSize => msg!("sessions-state-same-size"),
            Self::SameSizeSavedSince => msg!("sessions-state-saved-since"),
            Self::Edited => msg!("sessions-file-edited"),
            Self::OtherShare => msg!("sessions-file-differs"),
            Self::Untold => Message::text(""),
        }
    }
}

impl Say for SkillChanges {
    fn message(&self) -> Message {
        let Self { got, now, .. } = self;
        sentences([
            Some(msg!("sessions-skill-counts", got, now)),
            names_if_any(&self.added).map(|names| msg!("sessions-skills-added", names)),
            names_if_any(&self.removed).map(|names| msg!("sessions-skills-removed", names)),
            names_if_any(&self.reworded).map(|names| msg!("sessions-skills-reworded", names)),
            match self.differ() {
                Some(false) => Some(msg!("sessions-skills-same")),
                _ => self.is_partial.then(|| msg!("sessions-skills-partial")),
            },
        ])
    }
}

impl Say for ToolChanges {
    fn message(&self) -> Message {
        let (got, now) = (self.got.len(), self.now.len());
        sentences([
            Some(msg!("sessions-tools-got", got, names = self.got.join(", "))),
            Some(match self.deferred {
                0 => msg!("sessions-tools-now", now),
                deferred => msg!("sessions-tools-now-deferred", now, deferred),
            }),
            names_if_any(&self.removed).map(|names| msg!("sessions-tools-removed", names)),
            names_if_any(&self.added).map(|names| msg!("sessions-tools-added", names)),
        ])
    }
}

impl Say for StoreProblem {
    fn message(&self) -> Message {
        let path = &self.path;
        match &self.cause {
            StoreCause::Unread(cause) => msg!("sessions-store-unread", path, cause),
            StoreCause::NotJson { line } => msg!("sessions-store-not-json", path, line),
            StoreCause::NewerSchema { version, known } => msg!(
                "sessions-store-newer-schema",
                path,
                version = *version as usize,
                known = *known as usize
            ),
            StoreCause::Malformed(records) => {
                msg!("sessions-store-malformed", path, records = Count(*records))
            }
        }
    }
}
