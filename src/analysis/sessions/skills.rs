//! How the catalog of skills that a session holds differs from today's.

use std::collections::BTreeMap;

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

impl SkillChanges {
    pub fn since(catalog: &str, snapshot: &Snapshot, session: Session) -> Self {
        // OpenClaw stores the catalog whether or not the prompt has it.
        let listing = Listing::of(snapshot, session, Mode::Full, true);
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
    fn field<'a>(block: &'a str, tag: &str) -> Option<&'a str> {
        let (_, rest) = block.split_once(&format!("<{tag}>"))?;
        Some(rest.split_once(&format!("</{tag}>"))?.0)
    }
    let entry = |block| {
        let location = field(block, "location").unwrap_or_default();
        Some((
            field(block, "name")?,
            Entry {
                description: field(block, "description"),
                location,
            },
        ))
    };
    catalog.split("<skill>").skip(1).filter_map(entry).collect()
}
