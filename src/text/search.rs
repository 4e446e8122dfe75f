//! Looking for what a user typed.

use regex::{Regex, RegexBuilder};

/// A search for literal text. `None` if it is empty or too long.
pub fn searcher(text: &str, is_case_sensitive: bool) -> Option<Regex> {
    if text.is_empty() {
        return None;
    }
    RegexBuilder::new(&regex::escape(text))
        .case_insensitive(!is_case_sensitive)
        .build()
        .ok()
}

/// The candidate that `word` is most likely a misspelling of.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.to_lowercase().chars().take(64).collect();
    candidates
        .into_iter()
        .min_by_key(|candidate| strsim::damerau_levenshtein(&word, &candidate.to_lowercase()))
}
