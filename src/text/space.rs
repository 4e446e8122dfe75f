//! JavaScript's white space. Unlike Rust's, it has U+FEFF and lacks U+0085.

use std::ops::Range;

pub fn is_space(letter: char) -> bool {
    letter == '\u{FEFF}' || (letter != '\u{85}' && letter.is_whitespace())
}

pub fn is_blank(text: &str) -> bool {
    text.chars().all(is_space)
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

pub fn trim_start(text: &str) -> &str {
    text.trim_start_matches(is_space)
}

pub fn trim_end(text: &str) -> &str {
    text.trim_end_matches(is_space)
}

/// The byte ranges of the runs between white space.
pub fn words(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let start = at + text[at..].find(|letter| !is_space(letter))?;
        at = text[start..].find(is_space).map_or(text.len(), |length| start + length);
        Some(start..at)
    })
}

/// Trims, and turns each inner run of white space into one space.
pub fn collapse(text: &str) -> String {
    let mut collapsed = String::with_capacity(text.len());
    for word in words(text) {
        if !collapsed.is_empty() {
            collapsed.push(' ');
        }
        collapsed.push_str(&text[word]);
    }
    collapsed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn differs_from_rust_in_two_characters() {
        assert_eq!(trim_end("a\u{85}\u{FEFF}\u{3000}\n"), "a\u{85}");
        assert_eq!(collapse("\u{FEFF} a \t\u{A0}b "), "a b");
    }
}
