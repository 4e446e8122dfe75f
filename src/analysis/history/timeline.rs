//! The journal's changes and turns in one list.

use std::collections::HashMap;

use chrono::{DateTime, Utc};
use indexmap::IndexSet;

use crate::analysis::Assessment;
use crate::engine::bootstrap::{Injection, Status};
use crate::model::{BySession, KeptTurn, KeptVersion, Session, SessionKey, TextId, chat_of};
use crate::text::Chars;

const MOST_CHATS: usize = 500;

pub struct Entry {
    pub time: DateTime<Utc>,
    pub what: Happening,
}

pub enum Happening {
    Change {
        version: KeptVersion,
        /// Its size before.
        was: Chars,
    },
    /// The last of a run of equal turns.
    Turn {
        session: String,
        earlier_alike: usize,
        /// How the first of them differs from the same chat's turn before. `None` if there is none.
        difference: Option<TurnChange>,
        is_prompt_kept: bool,
    },
}

pub struct TurnChange {
    pub files: Vec<String>,
    /// OpenClaw's own wording, or the tools.
    pub has_other_frame: bool,
}

/// What is known of a chat since its last turn.
struct Chat<'a> {
    kind: Session,
    entry: usize,
    frame: Option<TextId>,
    changed: IndexSet<&'a String>,
}

/// Oldest first.
pub fn timeline(versions: &[KeptVersion], turns: &[KeptTurn], today: &Assessment) -> Vec<Entry> {
    let withheld: BySession<Vec<String>> = Session::ALL.map(|session| {
        let files = Injection::of(today.usual_turn(session)).files.into_iter();
        files
            .filter(|file| file.status == Status::Withheld)
            .map(|file| file.relative)
            .collect()
    });
    let mut entries: Vec<Entry> = Vec::new();
    let mut chats: HashMap<&str, Chat> = HashMap::new();
    let mut latest: HashMap<&String, &KeptVersion> = HashMap::new();
    let mut versions = versions.iter().peekable();
    for turn in turns.iter().map(Some).chain([None]) {
        while let Some(version) =
            versions.next_if(|version| turn.is_none_or(|turn| version.time <= turn.time))
        {
            let before = latest.insert(&version.file, version);
            if before.is_some_and(|before| before.text == version.text) {
                continue;
            }
            let told = chats
                .values_mut()
                .filter(|chat| !withheld[chat.kind as usize].contains(&version.file));
            told.for_each(|chat| _ = chat.changed.insert(&version.file));
            let was = before.map_or(Chars::ZERO, |before| before.chars);
            entries.push(Entry {
                time: version.time,
                what: Happening::Change {
                    version: version.clone(),
                    was,
                },
            });
        }
        let Some(turn) = turn else { break };
        let (name, mut entry) = (chat_of(&turn.session), entries.len());
        let before = chats.remove(name);
        let difference = before.as_ref().map(|chat| TurnChange {
            files: chat.changed.iter().map(ToString::to_string).collect(),
            has_other_frame: chat
                .frame
                .zip(turn.frame)
                .is_some_and(|(was, is)| was != is),
        });
        match before.filter(|chat| chat.changed.is_empty() && chat.frame == turn.frame) {
            Some(chat) => entry = chat.entry,
            None => entries.push(Entry {
                time: turn.time,
                what: Happening::Turn {
                    session: String::new(),
                    earlier_alike: 0,
                    difference,
                    is_prompt_kept: turn.frame.is_some(),
                },
            }),
        }
        entries[entry].time = turn.time;
        if let Happening::Turn {
            session,
            earlier_alike,
            ..
        } = &mut entries[entry].what
        {
            *earlier_alike += usize::from(!session.is_empty());
            session.clone_from(&turn.session);
        }
        let kind = SessionKey::parse(name, "").session().with_own_key();
        // A sub-agent's key is used once, and there may be thousands.
        if chats.len() > MOST_CHATS {
            chats.retain(|_, chat| chat.kind != Session::Subagent);
        }
        let chat = Chat {
            kind,
            entry,
            frame: turn.frame,
            changed: IndexSet::new(),
        };
        chats.insert(name, chat);
    }
    entries.sort_by_key(|entry| entry.time);
    entries
}

impl Entry {
    /// What `--at` takes for it.
    pub fn moment(&self) -> String {
        exact_time(self.time)
    }
}

pub fn exact_time(time: DateTime<Utc>) -> String {
    time.to_rfc3339_opts(chrono::SecondsFormat::Millis, true)
}
