//! The line that stays in a file to say where its text went. It is for the model, so it is never
//! translated.

use std::ops::Range;

use indexmap::IndexSet;

use crate::text::{Chars, clip};

const OPENING: &str = "More in `";
const MOST_TITLES: usize = 3;
const TITLE_COLUMNS: usize = 24;

/// The titles tell the agent when the file is worth opening.
pub fn pointer<'a>(to: &str, titles: impl IntoIterator<Item = &'a str>) -> String {
    let named = titles.into_iter().filter(|title| !title.is_empty());
    let mut topics = String::new();
    for title in IndexSet::<&str>::from_iter(named)
        .into_iter()
        .take(MOST_TITLES)
    {
        topics += &format!("{}; ", clip(title, TITLE_COLUMNS));
    }
    if !topics.is_empty() {
        topics = format!(" ({topics}…)");
    }
    format!("{OPENING}{to}`{topics}: read it when you need it.")
}

/// About the most that one adds to a file.
pub fn allowance(to: &str) -> Chars {
    Chars::of(&pointer(to, [])) + Chars(MOST_TITLES * (TITLE_COLUMNS + 2) + 8)
}

/// The lines that earlier plans left, each with the path that it names.
pub fn pointers_in(text: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    memchr::memmem::find_iter(text.as_bytes(), OPENING).filter_map(|at| {
        let start = match &text[..at] {
            "" | "\u{FEFF}" => 0,
            before if before.ends_with('\n') => at,
            _ => return None,
        };
        let line = text[at..].split_inclusive('\n').next()?;
        let (path, _) = line[OPENING.len()..].split_once('`')?;
        // With the blank line below it, it is a whole paragraph.
        let below = text[at + line.len()..].split_inclusive('\n');
        let blank: usize = below
            .take_while(|line| line.trim().is_empty())
            .map(str::len)
            .sum();
        Some((start..at + line.len() + blank, path))
    })
}
