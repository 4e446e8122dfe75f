//! Skills: reading a SKILL.md, and fitting the catalog into its budget.

mod catalog;
mod front_matter;
mod line_reader;
mod listing;
mod location;
mod yaml;

pub use catalog::{
    CATALOG_END, CATALOG_START, COUNTS_PLACEHOLDER, Catalog, CatalogEntry, CatalogLimits,
    version_of,
};
pub use front_matter::{FrontMatter, read_front_matter};
pub use listing::{Listing, SkillCause, SkillEntry, SkillState};
