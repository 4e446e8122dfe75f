//! One agent's list of sessions: in its database if that has one, and else in a JSON file.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::Deserializer;
use serde::de::{MapAccess, Visitor};
use serde_json::value::RawValue;

use super::entry::{Entry, EntryReader};
use crate::host::{Database, Disk, Files, SessionRow, Wanted};
use crate::model::{Setup, StoreCause, StoreProblem, StoredSession, Unread};

use crate::text::decode_saved;

/// Of the newest release that was run.
const NEWEST_SCHEMA: u32 = 23;
const DATABASE_NAME: &str = "openclaw-agent.sqlite";
const MOST_JSON_BYTES: u64 = 256 << 20;
const MOST_CATALOG_BYTES: u64 = 2 << 20;

pub struct Store {
    agent: String,
    pub database: PathBuf,
    pub json: PathBuf,
}

#[derive(Default)]
pub struct Reading {
    entries: EntryReader,
    /// Entries that are not sessions, and have no note yet.
    malformed: usize,
    pub sessions: Vec<StoredSession>,
    pub problems: Vec<StoreProblem>,
}

impl Reading {
    pub fn note(&mut self, path: &Path, cause: StoreCause) {
        self.problems.extend(StoreProblem::of(path, cause));
    }

    fn note_malformed(&mut self, path: &Path) {
        let count = std::mem::take(&mut self.malformed);
        self.note(path, StoreCause::Malformed(count));
    }

    fn take(&mut self, store: &Store, row: &SessionRow) {
        let Ok(entry) = Entry::of(row) else {
            self.malformed += 1;
            return;
        };
        let session = self
            .entries
            .session(row.key, &store.agent, entry, |hash| store.catalog(hash));
        self.sessions.push(session);
    }
}

impl Store {
    pub fn of(setup: &Setup) -> Self {
        let usual = Self::usual(&setup.places.state, &setup.agent.id);
        let Some(json) = setup.settings.sessions.store.clone() else {
            return usual;
        };
        let in_agent_folder = json.ancestors().nth(2).filter(|agent| {
            json.ends_with("sessions/sessions.json")
                && agent.parent().is_some_and(|all| all.ends_with("agents"))
        });
        let database = match in_agent_folder {
            Some(agent) => agent.join("agent").join(DATABASE_NAME),
            None if json.ends_with("sessions.json") => json.with_file_name(DATABASE_NAME),
            None => json.with_extension("sqlite"),
        };
        Self {
            database,
            json,
            ..usual
        }
    }

    pub fn usual(state: &Path, agent: &str) -> Self {
        let folder = state.join("agents").join(agent);
        Self {
            agent: agent.to_owned(),
            database: folder.join("agent").join(DATABASE_NAME),
            json: folder.join("sessions/sessions.json"),
        }
    }

    pub fn read(&self, only: Wanted, reading: &mut Reading) {
        match self.read_database(only, reading) {
            Ok(true) => return,
            Ok(false) => {}
            Err(cause) => reading.note(&self.database, StoreCause::Unread(cause)),
        }
        let read = Disk
            .read(&self.json, MOST_JSON_BYTES)
            .map_err(StoreCause::from);
        if let Err(cause) = read.and_then(|bytes| Ok(self.read_json(&bytes, only, reading)?)) {
            reading.note(&self.json, cause);
        }
    }

    /// Returns whether the sessions are kept there.
    pub fn read_database(&self, only: Wanted, reading: &mut Reading) -> Result<bool, Unread> {
        Database::ask(&self.database, |database| {
            let is_kept = database.sessions(only, |row| reading.take(self, &row));
            // A newer schema matters only if something could not be read.
            let (version, known) = (database.schema_version()?, NEWEST_SCHEMA);
            if version > known && (is_kept != Ok(true) || reading.malformed > 0) {
                reading.note(&self.database, StoreCause::NewerSchema { version, known });
            }
            reading.note_malformed(&self.database);
            is_kept
        })
    }

    /// The sessions before an error are kept.
    pub fn read_json(
        &self,
        bytes: &[u8],
        only: Wanted,
        reading: &mut Reading,
    ) -> serde_json::Result<()> {
        let is_wanted = |key: &str| match only {
            Wanted::All => true,
            Wanted::Key(only) | Wanted::KeyInAnyCase(only) => only.eq_ignore_ascii_case(key),
        };
        let take = |row: SessionRow| {
            if is_wanted(row.key) {
                reading.take(self, &row);
            }
        };
        let text = decode_saved(bytes);
        let read = serde_json::Deserializer::from_str(&text).deserialize_map(EachEntry(take));
        reading.note_malformed(&self.json);
        read
    }

    /// A file that lies with the list of sessions, if `name` is a plain one.
    pub fn beside(&self, folder: &str, name: &str, extension: &str) -> Option<PathBuf> {
        let is_plain = name
            .chars()
            .all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter));
        is_plain.then(|| {
            self.json
                .with_file_name(folder)
                .join(format!("{name}.{extension}"))
        })
    }

    fn catalog(&self, hash: &str) -> Option<String> {
        let path = self.beside(
            &format!("skills-prompts/sha256/{}", hash.get(..2)?),
            hash,
            "txt",
        )?;
        String::from_utf8(Disk.read(&path, MOST_CATALOG_BYTES).ok()?).ok()
    }
}

struct EachEntry<F>(F);

impl<'a, F: FnMut(SessionRow)> Visitor<'a> for EachEntry<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut entries: M) -> Result<(), M::Error> {
        while let Some((key, json)) = entries.next_entry::<String, &RawValue>()? {
            self.0(SessionRow {
                key: &key,
                entry: json.get(),
                ..SessionRow::default()
            });
        }
        Ok(())
    }
}
