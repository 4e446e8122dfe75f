//! A bounded picture of the workspace's files, for the Workspace section.

use std::path::Path;

use super::disk::{Disk, Entry};
use super::glob::is_vendored;
use crate::text::{Chars, visible};

const SHOWN_AT_TOP: usize = 40;
const SHOWN_BELOW: usize = 8;
/// A folder with more entries than this is only named.
const LISTED_BELOW: usize = 5000;

/// Two levels, a line an entry. Hidden files are left out, and dependencies and clones are not entered.
pub fn tree(disk: &Disk, folder: &Path, top: &[Entry]) -> String {
    let mut lines = String::new();
    write_level(&mut lines, top, SHOWN_AT_TOP, "", &mut |lines, entry| {
        let path = folder.join(&entry.name);
        if entry.kind.is_dir() && !is_vendored(&path) {
            let inside = disk.list(&path, LISTED_BELOW + 1);
            if inside.len() <= LISTED_BELOW {
                write_level(lines, &inside, SHOWN_BELOW, "  ", &mut |_, _| {});
            }
        }
    });
    lines
}

fn write_level(
    lines: &mut String,
    entries: &[Entry],
    most: usize,
    indent: &str,
    below: &mut dyn FnMut(&mut String, &Entry),
) {
    let shown = entries.iter().filter(|entry| !entry.name.as_encoded_bytes().starts_with(b"."));
    for entry in shown.clone().take(most) {
        let slash = if entry.kind.is_dir() { "/" } else { "" };
        lines.push_str(&format!("\n{indent}{}{slash}", visible(&entry.name.to_string_lossy())));
        below(lines, entry);
    }
    if let more @ 1.. = shown.count().saturating_sub(most) {
        lines.push_str(&format!("\n{indent}… and {} more", Chars(more)));
    }
}
