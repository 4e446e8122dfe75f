//! How the catalog of skills that a session holds differs from today's.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::engine::Inspection;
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

struct Entry {
    description: Option<String>,
    location: String,
}

/// Today's skills for one kind of session, which many sessions are held against.
pub struct SkillsNow<'a> {
    snapshot: &'a Snapshot,
    listing: Listing,
    entries: BTreeMap<String, Entry>,
    /// By catalog. Most sessions hold one of a few, and comparing those is quicker than hashing them.
    changes: BTreeMap<&'a str, Arc<SkillChanges>>,
}

impl<'a> SkillsNow<'a> {
    /// `now` is the session as it would be today.
    pub fn of(snapshot: &'a Snapshot, now: &Inspection, session: Session) -> Self {
        // OpenClaw stores the catalog whether or not the prompt has it.
        let listing = Listing::of(&now.snapshot, session, Mode::Full, true);
        Self {
            snapshot,
            entries: entries(listing.catalog.text.as_deref().unwrap_or_default()),
            listing,
            changes: BTreeMap::new(),
        }
    }

    pub fn changes_since(&mut self, catalog: &'a str) -> Arc<SkillChanges> {
        if let Some(known) = self.changes.get(catalog) {
            return known.clone();
        }
        let changes = Arc::new(self.compare(catalog));
        self.changes.insert(catalog, changes.clone());
        changes
    }

    fn compare(&self, catalog: &str) -> SkillChanges {
        let (got, now) = (entries(catalog), &self.entries);
        let setup = &self.snapshot.setup;
        let workspace = setup.prompt_root.file_name().unwrap_or_default();
        let is_workspace = |folder: &str| folder == workspace.to_string_lossy();
        let known = &self.listing.skills;
        let is_own = |name: &str, entry: &Entry| match known.iter().find(|skill| skill.name == name)
        {
            Some(skill) => !skill.root.is_shipped(),
            None => entry.location.split(['/', '\\']).any(is_workspace),
        };
        let mut changes = SkillChanges {
            got: got.len(),
            now: now.len(),
            ..SkillChanges::default()
        };
        let names: BTreeMap<&String, &Entry> = got.iter().chain(now).collect();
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
            list.push(name.clone());
            changes
                .own
                .extend(is_own(name, entry).then(|| name.clone()));
        }
        changes
    }
}

impl SkillChanges {
    /// `None` if that cannot be told.
    pub fn differ(&self) -> Option<bool> {
        let any = [&self.added, &self.removed, &self.reworded]
            .iter()
            .any(|list| !list.is_empty());
        (any || !self.is_partial).then_some(any)
    }
}

fn entries(catalog: &str) -> BTreeMap<String, Entry> {
    let entry = |block: &str| {
        // A value is escaped, so it runs to the next `<`.
        let value = |tag: &str| {
            let value = block.split('<').find_map(|piece| piece.strip_prefix(tag));
            value.map(str::to_owned)
        };
        let entry = Entry {
            description: value("description>"),
            location: value("location>").unwrap_or_default(),
        };
        Some((value("name>")?, entry))
    };
    catalog.split("<skill>").skip(1).filter_map(entry).collect()
}
