//! Small pieces of English for messages.

use super::Chars;

/// "1 file", "1,200 files".
pub fn count(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", Chars(number), if number == 1 { "" } else { "s" })
}

/// "a, b and c", or "a, b and 3 more" past `most` items.
pub fn listing<T: AsRef<str>>(items: impl IntoIterator<Item = T>, most: usize) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.as_ref().to_owned()).collect();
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

/// The candidate that `word` is most likely a misspelling of.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.to_lowercase().chars().take(64).collect();
    candidates.into_iter().min_by_key(|candidate| strsim::damerau_levenshtein(&word, &candidate.to_lowercase()))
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
