//! The rows that views put in their trees.

mod basis;
mod facts;
mod file;
mod measure;
mod occasional;
mod section;
mod skills;
mod tools;

use std::path::Path;

use super::tree::Link;
use crate::present::Styled;
pub use basis::add_basis;
pub use facts::add_facts;
pub use file::{heading_row, state_of};
pub use measure::{meter_tone, state_tone};
pub use occasional::{add_occasional, occasional_key};
pub use section::{add_section, add_unseen, what_is_known};
pub use tools::{SCHEMAS_KEY, add_schemas};

/// That of most titles, so that the notes beside them line up.
const TITLE_WIDTH: usize = 11;

fn titled(title: Styled, note: Styled) -> Styled {
    let columns = TITLE_WIDTH.max(title.width() + 2);
    if note.width() == 0 {
        title
    } else {
        title.padded(columns).then(note)
    }
}

/// The keys of the Prompt view's rows, which the other views link to.
pub fn section_key(title: &str) -> String {
    format!("section {title}")
}

pub fn file_key(relative: &str) -> String {
    format!("file {relative}")
}

pub fn file_link(relative: &str, line: usize) -> Link {
    Link {
        key: file_key(relative),
        line: Some(line),
    }
}

pub fn skill_key(path: &Path) -> String {
    format!("skill {}", path.display())
}
