//! Names as users type them.

use std::borrow::Cow;

use globset::{GlobBuilder, GlobMatcher};
use icu_normalizer::ComposingNormalizerBorrowed;

/// The usual normal form. A Mac may give a file's name in the other.
pub fn composed(text: &str) -> Cow<'_, str> {
    ComposingNormalizerBorrowed::new_nfc().normalize(text)
}

/// Whether `typed` is this Markdown file's path, in any letter case and with or without its ending.
pub fn is_name_of(path: &str, typed: &str) -> bool {
    let (path, typed) = (composed(path), composed(typed));
    path.eq_ignore_ascii_case(&typed) || path.eq_ignore_ascii_case(&format!("{typed}.md"))
}

/// A pattern for paths from the workspace, in which `*` stays within a folder.
pub fn path_glob(pattern: &str) -> Option<GlobMatcher> {
    let mut glob = GlobBuilder::new(pattern.trim_start_matches("./"));
    Some(glob.literal_separator(true).build().ok()?.compile_matcher())
}

/// The candidate that `word` is most likely a misspelling of, if any is near enough to be one.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.to_lowercase().chars().take(64).collect();
    let distance = |candidate: &str| strsim::damerau_levenshtein(&word, &candidate.to_lowercase());
    let nearest = candidates
        .into_iter()
        .min_by_key(|candidate| distance(candidate))?;
    let longer = word.chars().count().max(nearest.chars().count());
    (distance(nearest) <= (longer / 3).max(1)).then_some(nearest)
}
