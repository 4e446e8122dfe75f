//! Keeping Markdown links working when text moves to another file.

use std::borrow::Cow;
use std::collections::HashSet;
use std::ops::Range;
use std::sync::LazyLock;

use pulldown_cmark::{Event, LinkType, Parser, Tag};
use regex::Regex;

/// The lines of `source` that define a link or a footnote which `text` uses and does not define.
pub fn missing_definitions<'a>(text: &str, source: &'a str) -> Vec<&'a str> {
    let used = text
        .split('[')
        .skip(1)
        .filter_map(|rest| Some(rest.split_once(']')?.0.to_lowercase()));
    let mut wanted: HashSet<String> = used.collect();
    for label in text.lines().filter_map(defined_by) {
        wanted.remove(&label);
    }
    source
        .lines()
        .filter(|line| defined_by(line).is_some_and(|label| wanted.remove(&label)))
        .collect()
}

fn defined_by(line: &str) -> Option<String> {
    let (label, rest) = line.trim_start().strip_prefix('[')?.split_once(']')?;
    rest.starts_with(':').then(|| label.to_lowercase())
}

/// `text` with its relative links as they must read in `to`. Both paths are from the workspace.
pub fn relinked(text: &str, from: &str, to: &str) -> String {
    let parser = Parser::new(text);
    let definitions = parser
        .reference_definitions()
        .iter()
        .filter(|(label, _)| !label.starts_with('^'));
    let mut links: Vec<(Range<usize>, String)> = definitions
        .map(|(_, link)| (link.span.clone(), link.dest.to_string()))
        .collect();
    for (event, bytes) in parser.into_offset_iter() {
        if let Event::Start(
            Tag::Link {
                link_type: LinkType::Inline,
                dest_url,
                ..
            }
            | Tag::Image {
                link_type: LinkType::Inline,
                dest_url,
                ..
            },
        ) = event
        {
            links.push((bytes, dest_url.to_string()));
        }
    }
    let (way_back, name) = way_between(to, from);
    let mut insertions = Vec::new();
    for (bytes, target) in links {
        let (first_step, _) = target.split_once('/').unwrap_or((&target, ""));
        let is_absolute = target.starts_with(['/', '~']) || first_step.contains(':');
        let link = &text[bytes.clone()];
        let label_end = link.rfind("](").or_else(|| link.find("]:"));
        if let Some(label_end) = label_end.filter(|_| !is_absolute && !target.is_empty()) {
            let rest = link[label_end + 2..].trim_start().trim_start_matches('<');
            let file = if target.starts_with('#') { name } else { "" };
            insertions.push((bytes.end - rest.len(), format!("{way_back}{file}")));
        }
    }
    insertions.sort();
    let mut result = String::new();
    let mut done = 0;
    for (at, prefix) in insertions {
        result.extend([&text[done..at], &prefix]);
        done = at;
    }
    result + &text[done..]
}

/// A line as it reads whichever file it is in: its relative links lack all that [`relinked`] may change.
pub fn without_folders(line: &str) -> Cow<'_, str> {
    static LINK: LazyLock<Option<Regex>> =
        LazyLock::new(|| Regex::new(r"(\][(:]\s*<?)(?:[^\s()<>:/#]+/)*(?:[^\s()<>:/#]+(#))?").ok());
    if (line.contains("](") || line.contains("]:"))
        && let Some(link) = &*LINK
    {
        return link.replace_all(line, "$1$2");
    }
    line.into()
}

/// The way from one file's folder to another's, and the other's name.
fn way_between<'a>(file: &str, other: &'a str) -> (String, &'a str) {
    let folders = |path: &'_ str| -> Vec<String> {
        let mut steps = Vec::from_iter(
            path.split('/')
                .map(|step| format!("{}/", step.replace(' ', "%20"))),
        );
        steps.pop();
        steps
    };
    let (up, down) = (folders(file), folders(other));
    let shared = up.iter().zip(&down).take_while(|(a, b)| a == b).count();
    (
        "../".repeat(up.len() - shared) + &down[shared..].concat(),
        other.rsplit('/').next().unwrap_or(other),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_relative_links_change() {
        let text = "[a](docs/a.md) ![b](<b c.png>) [c](#top) [d](https://x.org/y) `[e](f)` [g]\n\n[g]: g.md\n[^1]: word\n";
        assert_eq!(
            relinked(text, "MEMORY.md", "memory/archive.md"),
            "[a](../docs/a.md) ![b](<../b c.png>) [c](../MEMORY.md#top) [d](https://x.org/y) `[e](f)` [g]\n\n[g]: ../g.md\n[^1]: word\n"
        );
        assert_eq!(
            relinked("[a](a.md)", "x/y/AGENTS.md", "x/notes.md"),
            "[a](y/a.md)"
        );
    }
}
