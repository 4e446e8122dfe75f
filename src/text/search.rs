//! Looking for what a user typed.

use std::borrow::Cow;
use std::ops::Range;

use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};
use regex::{Regex, RegexBuilder};
use unicode_segmentation::UnicodeSegmentation;

/// What may stand between two words: a line break too, and the marks of a quote, emphasis or code.
const GAP: &str = r"[*_`]*\s+(?:>\s*)*[*_`]*";
const MOST_WORDS: usize = 12;
/// In bytes, so that two Korean syllables are enough.
const SHORTEST_TELLING_WORD: usize = 4;

/// A search for text as it reads, however it is wrapped or its accents are encoded. `None` if it is
/// empty or too long.
pub fn searcher(text: &str, is_case_sensitive: bool) -> Option<Regex> {
    if text.is_empty() {
        return None;
    }
    // A space at either end is meant, as when looking for a whole word.
    let (before, rest) = text.split_at(text.len() - text.trim_start().len());
    let (inner, after) = rest.split_at(rest.trim_end().len());
    let words: Vec<String> = inner.split_whitespace().map(in_either_form).collect();
    let pattern = [before, &words.join(GAP), after].concat();
    RegexBuilder::new(&pattern)
        .case_insensitive(!is_case_sensitive)
        .build()
        .ok()
}

/// One search for all that these find, whatever their case. `None` if there are too many.
pub fn any_of<'a>(searchers: impl Iterator<Item = &'a Regex>) -> Option<Regex> {
    let patterns = Vec::from_iter(searchers.map(Regex::as_str));
    RegexBuilder::new(&patterns.join("|"))
        .case_insensitive(true)
        .build()
        .ok()
}

/// The words of a phrase, to be found on one line in any order.
pub struct Words(Vec<Regex>);

impl Words {
    /// `None` unless there are several.
    pub fn of(phrase: &str, is_case_sensitive: bool) -> Option<Self> {
        let words = phrase.split_whitespace().take(MOST_WORDS);
        let words = Vec::from_iter(words.filter_map(|word| searcher(word, is_case_sensitive)));
        (words.len() > 1).then_some(Self(words))
    }

    /// The line that has the most of them, and how many it has. Short words such as "the" do not count.
    pub fn nearest_line<'a>(&self, text: &'a str) -> Option<(usize, &'a str)> {
        let count = |line: &str| {
            let found = self.0.iter().filter_map(|word| word.find(line));
            found
                .filter(|word| word.len() >= SHORTEST_TELLING_WORD)
                .count()
        };
        let lines = text.lines().rev().map(|line| (count(line), line.trim()));
        lines
            .filter(|(count, _)| *count > 1)
            .max_by_key(|(count, _)| *count)
    }

    /// In each line that has them all, from the first of the words to the last.
    pub fn in_lines_of(&self, text: &str) -> Vec<Range<usize>> {
        let words = &self.0;
        let mut found = Vec::new();
        let mut from = 0;
        while let Some(first) = words[0].find_at(text, from) {
            let start = text[..first.start()]
                .rfind('\n')
                .map_or(0, |line_feed| line_feed + 1);
            from = text[first.end()..]
                .find('\n')
                .map_or(text.len(), |line_feed| first.end() + line_feed);
            let places: Option<Vec<Range<usize>>> = words
                .iter()
                .map(|word| Some(word.find(&text[start..from])?.range()))
                .collect();
            let whole = places
                .into_iter()
                .flatten()
                .reduce(|a, b| a.start.min(b.start)..a.end.max(b.end));
            found.extend(whole.map(|bytes| start + bytes.start..start + bytes.end));
        }
        found
    }
}

fn in_either_form(word: &str) -> String {
    let mut pattern = String::new();
    for letter in word.graphemes(true) {
        let composed = composed(letter);
        let decomposed = decomposed(letter);
        let mut forms = vec![letter, &composed, &decomposed];
        forms.sort_unstable();
        forms.dedup();
        let forms: Vec<String> = forms.into_iter().map(regex::escape).collect();
        pattern += &format!("(?:{})", forms.join("|"));
    }
    pattern
}

/// The usual normal form. A Mac may give a file's name in the other.
pub fn composed(text: &str) -> Cow<'_, str> {
    ComposingNormalizerBorrowed::new_nfc().normalize(text)
}

fn decomposed(text: &str) -> Cow<'_, str> {
    DecomposingNormalizerBorrowed::new_nfd().normalize(text)
}

/// Whether `typed` is this Markdown file's path, in any letter case and with or without its ending.
pub fn is_name_of(path: &str, typed: &str) -> bool {
    let (path, typed) = (composed(path), composed(typed));
    path.eq_ignore_ascii_case(&typed) || path.eq_ignore_ascii_case(&format!("{typed}.md"))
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

#[cfg(test)]
mod tests {
    fn found<'a>(sought: &str, text: &'a str) -> Option<&'a str> {
        Some(super::searcher(sought, false)?.find(text)?.as_str())
    }

    #[test]
    fn a_phrase_is_found_however_it_is_wrapped() {
        for text in [
            "side door",
            "Side\ndoor",
            "side\r\n  door",
            "side\n> > door",
            "side\u{A0}door",
        ] {
            assert_eq!(found("side door", text), Some(text));
        }
        assert_eq!(found("side door", "sidedoor"), None);
        assert_eq!(found("a > b", "a > b"), Some("a > b"));
        assert_eq!(found(" a.", "ba. ax"), None);
    }

    #[test]
    fn either_normal_form_finds_the_other() {
        let forms = ["café 한", "cafe\u{301} \u{1112}\u{1161}\u{11AB}"];
        for sought in forms {
            for text in forms {
                assert_eq!(found(sought, text), Some(text));
            }
        }
    }
}
