//! The simple reader that OpenClaw runs beside YAML, and falls back on.

use std::collections::BTreeMap;

use crate::text::{is_blank, trim};

pub struct LineValue {
    pub text: String,
    /// It was on the key's own line, rather than indented below it.
    pub is_inline: bool,
}

/// A line's key and the rest of it, if it starts as `key:`.
pub fn split_key(line: &str) -> Option<(&str, &str)> {
    let (key, rest) = line.split_once(':')?;
    let is_key = !key.is_empty()
        && key
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte));
    is_key.then(|| (key, trim(rest)))
}

/// Drops one pair of matching outer quotes.
pub fn unquote(text: &str) -> &str {
    ['"', '\'']
        .into_iter()
        .find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote))
        .unwrap_or(text)
}

pub fn read_lines(block: &str) -> BTreeMap<&str, LineValue> {
    let mut values = BTreeMap::new();
    let mut lines = block.split('\n').peekable();
    while let Some(line) = lines.next() {
        let Some((key, inline)) = split_key(line) else {
            continue;
        };
        let is_indented = |line: &&str| line.starts_with([' ', '\t']);
        let text = if inline.is_empty() && lines.peek().is_some_and(is_indented) {
            let below: Vec<&str> =
                std::iter::from_fn(|| lines.next_if(|line| line.is_empty() || is_indented(line)))
                    .collect();
            trim(&below.join("\n")).to_owned()
        } else {
            unquote(inline).to_owned()
        };
        if !is_blank(&text) {
            values.insert(
                key,
                LineValue {
                    text,
                    is_inline: !inline.is_empty(),
                },
            );
        }
    }
    values
}
