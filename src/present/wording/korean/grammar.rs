//! Counters, lists and ranges.

use super::Korean;
use crate::present::wording::List;
use crate::text::{Chars, LineRange};

impl<T: AsRef<str>> Korean for List<'_, T> {
    fn korean(&self) -> String {
        listing(self.0, self.1)
    }
}

/// "파일 1,200개".
pub fn count(noun: &str, number: usize) -> String {
    format!("{noun} {}개", Chars(number))
}

/// "a, b, c", or "a, b 외 3개" past `most` items.
pub fn listing<T: AsRef<str>>(items: impl IntoIterator<Item = T>, most: usize) -> String {
    let items = Vec::from_iter(items);
    let items = Vec::from_iter(items.iter().map(T::as_ref));
    if items.len() > most.saturating_add(1) {
        format!(
            "{} 외 {}개",
            items[..most].join(", "),
            Chars(items.len() - most)
        )
    } else {
        items.join(", ")
    }
}

/// "3–9행, 12행". A line's number is 행, and a number of lines is 줄.
pub fn lines(ranges: &[LineRange]) -> String {
    listing(ranges.iter().map(|range| format!("{range}행")), 3)
}

/// The words for what may be absent, or none.
pub fn optional(message: &Option<impl Korean>) -> String {
    message.as_ref().map(Korean::korean).unwrap_or_default()
}
