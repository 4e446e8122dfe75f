//! The project filter: a memory entry that is tagged for another project is dropped.

use std::ops::Range;

use crate::text::{is_space, trim, trim_start};

/// The bytes to delete, so that the kept entries are joined by one line feed.
pub fn dropped(text: &str, active: Option<&str>) -> Vec<Range<usize>> {
    if memchr::memmem::find(text.as_bytes(), b"<!--").is_none() {
        return Vec::new();
    }
    let line_starts = memchr::memchr_iter(b'\n', text.as_bytes()).map(|at| at + 1);
    let starts = line_starts.filter(|start| starts_entry(&text[*start..]));
    let edges: Vec<usize> = std::iter::once(0)
        .chain(starts)
        .chain([text.len()])
        .collect();
    let mut dropped: Vec<Range<usize>> = Vec::new();
    for entry in edges
        .windows(2)
        .map(|pair| pair[0]..pair[1])
        .filter(|entry| !is_kept(&text[entry.clone()], active))
    {
        match dropped.last_mut() {
            Some(last) if last.end == entry.start => last.end = entry.end,
            _ => dropped.push(entry),
        }
    }
    if let Some(last) = dropped.last_mut().filter(|last| last.end == text.len()) {
        last.start = last.start.saturating_sub(1);
    }
    dropped
}

fn starts_entry(from_line: &str) -> bool {
    let after_hashes = from_line.trim_start_matches('#');
    let is_heading = (1..=6).contains(&(from_line.len() - after_hashes.len()))
        && after_hashes.chars().next().is_none_or(is_space);
    is_heading || from_line.starts_with("- ")
}

fn is_kept(entry: &str, active: Option<&str>) -> bool {
    let mut rest = entry;
    while let Some((_, comment)) = rest.split_once("<!--") {
        let tagged = trim_start(comment)
            .split_at_checked("project".len())
            .filter(|(word, _)| word.eq_ignore_ascii_case("project"));
        rest = comment;
        if let Some(keys) = tagged.and_then(|(_, after)| trim_start(after).strip_prefix(':')) {
            match keys.split_once("-->") {
                Some((keys, after)) if keys.split(';').all(|key| is_active(trim(key), active)) => {
                    rest = after
                }
                _ => return false,
            }
        }
    }
    true
}

fn is_active(key: &str, active: Option<&str>) -> bool {
    let normal = match key.split_once('/') {
        Some((host, path)) if !key.starts_with("path:") => {
            format!("{}/{path}", host.to_lowercase())
        }
        _ => key.to_owned(),
    };
    !key.contains(['\r', '\n', '<', '>']) && active == Some(&normal)
}
