//! What a save changed: each file's growth, and the lines that it pushed out of the prompt.

use std::collections::HashMap;

use crate::engine::bootstrap::InjectedFile;
use crate::engine::inspection::Inspection;
use crate::text::{Chars, LineRange, clip, trim};

/// The last change in size of each file that has changed, by its path from the workspace.
#[derive(Default)]
pub struct Deltas(HashMap<String, String>);

impl Deltas {
    pub fn note(&mut self, before: &Inspection, after: &Inspection) {
        for file in &after.injection.files {
            let old = before.injection.file(&file.relative);
            let text = |file: &InjectedFile| file.document.as_ref().map(|document| document.text().clone());
            if old.and_then(text) != text(file) {
                let (was, is) = (old.map_or(Chars::ZERO, |old| old.raw_chars), file.raw_chars);
                let delta = match is.cmp(&was) {
                    std::cmp::Ordering::Greater => format!("+{}", is - was),
                    std::cmp::Ordering::Less => format!("-{}", was - is),
                    std::cmp::Ordering::Equal => "±0".into(),
                };
                self.0.insert(file.relative.clone(), delta);
            }
        }
    }

    pub fn of(&self, file: &InjectedFile) -> &str {
        self.0.get(&file.relative).map_or("", String::as_str)
    }
}

/// Lines are known by their text, since an edit above them changes their numbers.
fn lost_lines(file: &InjectedFile) -> impl Iterator<Item = (usize, &str)> {
    let numbers = file.map.lost.iter().flat_map(|range| range.lines());
    numbers
        .filter_map(|line| file.document.as_ref().map(|document| (line, trim(&document.masked()[document.line(line)]))))
}

pub fn pushed_out(before: &Inspection, after: &Inspection) -> Option<String> {
    let of_file = |file: &InjectedFile| {
        let mut already: HashMap<&str, usize> = HashMap::new();
        for (_, text) in before.injection.file(&file.relative).into_iter().flat_map(lost_lines) {
            *already.entry(text).or_default() += 1;
        }
        let is_new = |(_, text): &(usize, &str)| {
            already.get_mut(*text).filter(|left| **left > 0).map(|left| *left -= 1).is_none()
        };
        let new: Vec<(usize, &str)> = lost_lines(file).filter(is_new).collect();
        let lines = LineRange::describe(&LineRange::gather(new.iter().map(|(line, _)| *line)));
        Some(format!("{} {lines} (“{}”)", file.relative, clip(new.first()?.1, 32)))
    };
    let files: Vec<String> = after.injection.files.iter().filter_map(of_file).collect();
    (!files.is_empty()).then(|| format!("Pushed out of the prompt: {}", files.join("; ")))
}
