//! Skills: reading a SKILL.md, its gates, and fitting the catalog into its budget.

mod catalog;
mod front_matter;
mod gates;
mod line_reader;
mod listing;
mod yaml;

use std::path::PathBuf;

pub use catalog::{CATALOG_END, CATALOG_START, Catalog, CatalogEntry, CatalogLimits, Detail, Form};
pub use front_matter::{FrontMatter, read_front_matter};
pub use gates::{Requirements, Surroundings, closed_gate};
pub use listing::{Listing, SkillEntry, SkillState};

use crate::rules::SkillRules;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RootKind {
    Extra,
    Plugin,
    Bundled,
    Workshop,
    Managed,
    Personal,
    Workspace,
}

impl RootKind {
    /// It comes with OpenClaw or a plugin, so the user does not edit it.
    pub fn is_shipped(self) -> bool {
        matches!(self, Self::Bundled | Self::Plugin)
    }
}

/// How far a skill gets before the catalog's budget.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Eligibility {
    Eligible,
    Gated(String),
    /// A stronger root, or a later folder, has a skill of the same name.
    Shadowed,
    /// The search never opens it.
    PassedOver(String),
    Invalid {
        cause: String,
        line: usize,
    },
}

/// A SKILL.md that was found.
#[derive(Debug, Clone)]
pub struct Skill {
    pub name: String,
    /// It gives no `name`, so a sandbox's copy under another folder name is renamed too.
    pub is_named_by_folder: bool,
    pub description: String,
    pub path: PathBuf,
    /// Its path as the model is told it, before `~` and any sandbox.
    pub location: PathBuf,
    /// Empty unless the release lists one.
    pub version: String,
    pub root: RootKind,
    pub requirements: Requirements,
    pub eligibility: Eligibility,
}

impl Skill {
    pub fn new(folder_name: String, path: PathBuf, location: PathBuf, root: RootKind) -> Self {
        Self {
            name: folder_name,
            is_named_by_folder: true,
            description: String::new(),
            path,
            location,
            version: String::new(),
            root,
            requirements: Requirements::default(),
            eligibility: Eligibility::Eligible,
        }
    }

    pub fn describe(&mut self, mut front: FrontMatter, file: &[u8], rules: &SkillRules) {
        if rules.versions {
            self.version = catalog::version_of(&String::from_utf8_lossy(file));
        }
        self.requirements = Requirements::read(&front, rules);
        self.description = front.remove("description").unwrap_or_default();
        if let Some(name) = front.remove("name").filter(|name| !name.is_empty()) {
            (self.name, self.is_named_by_folder) = (name, false);
        }
    }
}
