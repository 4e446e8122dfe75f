//! The rows that views put in their trees.

mod basis;
mod facts;
mod file;
mod occasional;
mod section;
mod skills;

use std::path::Path;

pub use basis::add_basis;
pub use facts::add_facts;
pub use occasional::{add_occasional, occasional_key};
pub use section::{add_schemas, add_section};

pub const GAUGE_CELLS: usize = 10;

/// The keys of the Prompt view's rows, which the other views link to.
pub fn section_key(title: &str) -> String {
    format!("section {title}")
}

pub fn file_key(relative: &str) -> String {
    format!("file {relative}")
}

pub fn skill_key(path: &Path) -> String {
    format!("skill {}", path.display())
}
