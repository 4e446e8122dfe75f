//! Plurals, lists and ranges.

use super::English;
use crate::text::{Chars, LineRange, clip};

/// Names in a row, of which only so many are spelled out.
pub struct List<'a, T>(pub &'a [T], pub usize);

impl<T: AsRef<str>> English for List<'_, T> {
    fn english(&self) -> String {
        listing(self.0, self.1)
    }
}

/// "1 file", "1,200 files".
pub fn count(number: usize, noun: &str) -> String {
    let ending = if number == 1 { "" } else { "s" };
    format!("{} {noun}{ending}", Chars(number))
}

/// "a, b and c", or "a, b and 3 more" past `most` items.
pub fn listing<T: AsRef<str>>(items: impl IntoIterator<Item = T>, most: usize) -> String {
    let mut items: Vec<String> = items
        .into_iter()
        .map(|item| item.as_ref().to_owned())
        .collect();
    if items.len() > most.saturating_add(1) {
        let more = items.len() - most;
        items.truncate(most);
        items.push(format!("{} more", Chars(more)));
    }
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// "line 3", "lines 3–9 and 12".
pub fn lines(ranges: &[LineRange]) -> String {
    let is_single = matches!(ranges, [only] if only.first_line == only.last_line);
    let noun = if is_single { "line" } else { "lines" };
    format!(
        "{noun} {}",
        listing(ranges.iter().map(LineRange::to_string), 3)
    )
}

pub fn quoted_title(title: &str) -> String {
    format!("“{}”", clip(title, 48))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_read_as_english() {
        assert_eq!(listing(["a"], 2), "a");
        assert_eq!(listing(["a", "b", "c"], 2), "a, b and c");
        assert_eq!(listing(["a", "b", "c", "d"], 2), "a, b and 2 more");
    }
}
