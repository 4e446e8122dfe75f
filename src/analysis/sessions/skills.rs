//! How the catalog of skills that a session holds differs from today's.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use bstr::ByteSlice;

use crate::engine::skills::Listing;
use crate::model::{Mode, Session, Snapshot};

#[derive(Debug, Clone, Default)]
pub struct SkillChanges {
    pub got: usize,
    pub now: usize,
    pub added: Vec<String>,
    pub removed: Vec<String>,
    pub reworded: Vec<String>,
    /// Those of the above that are the user's. The others may differ only because they were checked
    /// against this shell rather than the gateway's.
    pub own: Vec<String>,
    /// It holds skills that may come with a package which was not found.
    pub is_partial: bool,
}

struct Entry<'a> {
    description: Option<&'a str>,
    location: &'a str,
}

/// Today's skills for one kind of session, which many sessions are held against.
pub struct SkillsNow<'a> {
    snapshot: &'a Snapshot,
    listing: Listing,
    /// By the address of the catalog, which the sessions that hold it share.
    changes: HashMap<*const u8, Arc<SkillChanges>>,
}

impl<'a> SkillsNow<'a> {
    pub fn of(snapshot: &'a Snapshot, session: Session) -> Self {
        Self {
            snapshot,
            // OpenClaw stores the catalog whether or not the prompt has it.
            listing: Listing::of(snapshot, session, Mode::Full, true),
            changes: HashMap::new(),
        }
    }

    pub fn changes_since(&mut self, catalog: &'a str) -> Arc<SkillChanges> {
        let compare = || Arc::new(SkillChanges::since(catalog, self.snapshot, &self.listing));
        self.changes
            .entry(catalog.as_ptr())
            .or_insert_with(compare)
            .clone()
    }
}

impl SkillChanges {
    fn since(catalog: &str, snapshot: &Snapshot, listing: &Listing) -> Self {
        let got = entries(catalog);
        let now = entries(listing.catalog.text.as_deref().unwrap_or_default());
        let setup = &snapshot.setup;
        let workspace = setup
            .prompt_root
            .file_name()
            .unwrap_or_default()
            .to_string_lossy();
        let is_own = |name: &str, entry: &Entry| match listing
            .skills
            .iter()
            .find(|skill| skill.name == name)
        {
            Some(skill) => !skill.root.is_shipped(),
            None => entry
                .location
                .split(['/', '\\'])
                .any(|folder| folder == workspace),
        };
        let mut changes = Self {
            got: got.len(),
            now: now.len(),
            ..Self::default()
        };
        let names: BTreeMap<&&str, &Entry> = got.iter().chain(&now).collect();
        for (name, entry) in names {
            let list = match (got.get(name), now.get(name)) {
                (Some(got), Some(now)) if got.description == now.description => continue,
                (Some(_), Some(_)) => &mut changes.reworded,
                (None, _) => &mut changes.added,
                _ if setup.release.install.is_some() || is_own(name, entry) => &mut changes.removed,
                _ => {
                    changes.is_partial = true;
                    continue;
                }
            };
            list.push(name.to_string());
            changes
                .own
                .extend(is_own(name, entry).then(|| name.to_string()));
        }
        changes
    }

    /// `None` if that cannot be told.
    pub fn differ(&self) -> Option<bool> {
        let any = [&self.added, &self.removed, &self.reworded]
            .iter()
            .any(|list| !list.is_empty());
        (any || !self.is_partial).then_some(any)
    }
}

fn entries(catalog: &str) -> BTreeMap<&str, Entry<'_>> {
    fn between<'a>(block: &'a str, start: &str, end: &str) -> Option<&'a str> {
        let rest = &block[block.as_bytes().find(start)? + start.len()..];
        Some(&rest[..rest.as_bytes().find(end)?])
    }
    let entry = |block| {
        let location = between(block, "<location>", "</location>").unwrap_or_default();
        Some((
            between(block, "<name>", "</name>")?,
            Entry {
                description: between(block, "<description>", "</description>"),
                location,
            },
        ))
    };
    catalog.split("<skill>").skip(1).filter_map(entry).collect()
}
