//! What a save changed: each file's size, and the lines that it pushed out of the prompt.

use std::collections::HashMap;

use crate::engine::Inspection;
use crate::engine::bootstrap::InjectedFile;
use crate::text::{Chars, LineRange, trim};

#[derive(Debug, Clone, Copy)]
pub struct Resize {
    pub from: Chars,
    pub to: Chars,
}

/// Lines of one file that reached the model before, and no longer do.
#[derive(Debug, Clone)]
pub struct PushedOut {
    pub file: String,
    pub lines: Vec<LineRange>,
    /// The first of them, with secrets masked.
    pub first_line: String,
}

/// Each file whose text has changed, by its path from the workspace.
pub fn resized(before: &Inspection, after: &Inspection) -> Vec<(String, Resize)> {
    let text = |file: &InjectedFile| {
        file.document
            .as_ref()
            .map(|document| document.text().clone())
    };
    let mut changed = Vec::new();
    for file in &after.injection.files {
        let old = before.injection.file(&file.relative);
        if old.and_then(text) != text(file) {
            let from = old.map_or(Chars::ZERO, |old| old.raw_chars);
            changed.push((
                file.relative.clone(),
                Resize {
                    from,
                    to: file.raw_chars,
                },
            ));
        }
    }
    changed
}

pub fn pushed_out(before: &Inspection, after: &Inspection) -> Vec<PushedOut> {
    let files = after.injection.files.iter();
    files
        .filter_map(|file| newly_lost(before.injection.file(&file.relative), file))
        .collect()
}

/// Lines are known by their text, since an edit above them changes their numbers.
fn newly_lost(before: Option<&InjectedFile>, after: &InjectedFile) -> Option<PushedOut> {
    let mut already: HashMap<&str, usize> = HashMap::new();
    for (_, text) in before.into_iter().flat_map(lost_lines) {
        *already.entry(text).or_default() += 1;
    }
    let mut new = Vec::new();
    for (line, text) in lost_lines(after) {
        match already.get_mut(text) {
            Some(left) if *left > 0 => *left -= 1,
            _ => new.push((line, text)),
        }
    }
    let (_, first_line) = new.first()?;
    Some(PushedOut {
        file: after.relative.clone(),
        lines: LineRange::gather(new.iter().map(|(line, _)| *line)),
        first_line: (*first_line).to_owned(),
    })
}

fn lost_lines(file: &InjectedFile) -> impl Iterator<Item = (usize, &str)> {
    let numbers = file.map.lost.iter().flat_map(|range| range.lines());
    numbers.filter_map(|line| {
        let document = file.document.as_ref()?;
        Some((line, trim(&document.masked()[document.line(line)])))
    })
}
