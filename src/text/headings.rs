//! The Markdown outline of a file.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::collapse;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Heading {
    /// 1 to 6, or 0 for the text above the first heading.
    pub level: u8,
    pub title: String,
    /// From the heading to the next one of any level.
    pub bytes: Range<usize>,
}

/// Divides `text` at its headings.
pub fn headings(text: &str) -> Vec<Heading> {
    let mark = if text.starts_with('\u{FEFF}') { '\u{FEFF}'.len_utf8() } else { 0 };
    let mut found = vec![Heading { level: 0, title: "(top of the file)".into(), bytes: 0..text.len() }];
    let mut inside = false;
    for (event, range) in Parser::new_ext(&text[mark..], Options::ENABLE_YAML_STYLE_METADATA_BLOCKS).into_offset_iter()
    {
        let Some(last) = found.last_mut() else { break };
        match event {
            Event::Start(Tag::Heading { level, .. }) => {
                last.bytes.end = mark + range.start;
                found.push(Heading { level: level as u8, title: String::new(), bytes: mark + range.start..text.len() });
                inside = true;
            }
            Event::End(TagEnd::Heading(_)) => {
                last.title = collapse(&last.title);
                inside = false;
            }
            Event::Text(words) | Event::Code(words) | Event::InlineHtml(words) if inside => last.title.push_str(&words),
            Event::SoftBreak if inside => last.title.push(' '),
            _ => {}
        }
    }
    found.retain(|heading| !super::is_blank(&text[heading.bytes.clone()]));
    found
}

#[cfg(test)]
mod tests {
    #[test]
    fn front_matter_and_code_are_not_headings() {
        let found = super::headings("\u{FEFF}---\ntitle: x\n---\n# One\n```\n# code\n```\n## `Two` b\ntext");
        let titles: Vec<_> = found.iter().map(|heading| (heading.level, heading.title.as_str())).collect();
        assert_eq!(titles, [(0, "(top of the file)"), (1, "One"), (2, "Two b")]);
    }
}
