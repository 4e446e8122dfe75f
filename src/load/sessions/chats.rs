//! Searching the chats of every agent.

use std::collections::HashSet;
use std::path::Path;

use serde_json::Value;

use super::store::{Reading, Store};
use crate::host::{Database, Disk, Files, Wanted};
use crate::model::{ChatMatch, ChatSearch, Setup, StoreCause};
use crate::text::{Document, Phrase, decode_saved, fold};

const MOST_CHATS: usize = 50;
const MOST_TRANSCRIPT_BYTES: u64 = 64 << 20;

pub fn search_chats(setup: &Setup, phrase: &Phrase) -> ChatSearch {
    if !setup.is_on_gateway {
        return ChatSearch::default();
    }
    let mut search = ChatSearch::default();
    let mut reading = Reading::default();
    let mut matched = HashSet::new();
    for agent in setup.agent_ids.iter() {
        let store = if *agent == setup.agent.id {
            Store::of(setup)
        } else {
            Store::usual(&setup.places.state, agent)
        };
        each_message(&store, &mut reading, |key, path, message| {
            if matched.contains(key) || !phrase.is_in_folded(&fold(message)) {
                return;
            }
            if matched.len() == MOST_CHATS {
                search.has_stopped = true;
                return;
            }
            matched.insert(key.to_owned());
            search.matches.push(ChatMatch {
                agent: agent.clone(),
                key: key.to_owned(),
                store: path.to_owned(),
                line: matching_line(message, phrase),
            });
        });
    }
    search.problems = reading.problems;
    search
}

/// Gives the session's key, the file that holds the chat, and the message's text.
fn each_message(store: &Store, reading: &mut Reading, mut take: impl FnMut(&str, &Path, &str)) {
    let is_in_database = Database::ask(&store.database, |database| {
        database.messages(|key, text| take(key, &store.database, text))
    });
    match is_in_database {
        Ok(true) => return,
        Ok(false) => store.read(Wanted::All, reading),
        Err(cause) => return reading.note(&store.database, StoreCause::Unread(cause)),
    }
    for session in std::mem::take(&mut reading.sessions) {
        let Some(path) = session.id.and_then(|id| store.beside("", &id, "jsonl")) else {
            continue;
        };
        match Disk.read(&path, MOST_TRANSCRIPT_BYTES) {
            Ok(bytes) => decode_saved(&bytes)
                .lines()
                .for_each(|line| take(&session.key, &path, &text_of(line))),
            Err(cause) => reading.note(&path, StoreCause::Unread(cause)),
        }
    }
}

/// What a transcript's line says. One that is torn is searched as it is.
fn text_of(line: &str) -> String {
    let Ok(event) = serde_json::from_str::<Value>(line) else {
        return line.to_owned();
    };
    match &event["message"]["content"] {
        Value::Array(blocks) => {
            Vec::from_iter(blocks.iter().filter_map(|block| block["text"].as_str())).join("\n")
        }
        content => content.as_str().unwrap_or_default().to_owned(),
    }
}

fn matching_line(message: &str, phrase: &Phrase) -> String {
    let document = Document::of(message);
    let start = phrase
        .places_in(&document, 1)
        .pop()
        .unwrap_or_default()
        .start;
    document.masked()[document.line(document.line_at(start))].to_owned()
}
