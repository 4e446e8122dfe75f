//! What each byte of a line of Markdown is, so that it can be styled and still shown as written.

use pulldown_cmark::{Event, Parser, Tag};

/// A longer line is left plain: it is parsed again for every frame.
const LONGEST_STYLED: usize = 4096;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Markup {
    Plain,
    Heading,
    Strong,
    Emphasis,
    Code,
    /// A bullet, a quote's mark, a rule or a comment.
    Mark,
}

/// One for each byte. `None` for a line that is too long.
pub fn markup_of(line: &str) -> Option<Vec<Markup>> {
    if line.len() > LONGEST_STYLED {
        return None;
    }
    // By itself, an indented line would be taken for code.
    let words = line.trim_start();
    let mut markup = vec![Markup::Plain; line.len()];
    let of_words = &mut markup[line.len() - words.len()..];
    for (event, bytes) in Parser::new(words).into_offset_iter() {
        let first_word = bytes.start
            ..words[bytes.clone()]
                .find(' ')
                .map_or(bytes.end, |space| bytes.start + space);
        match event {
            Event::Start(Tag::Heading { .. }) => {
                of_words[bytes].fill(Markup::Heading);
                break;
            }
            Event::Start(Tag::Item | Tag::BlockQuote(_)) => of_words[first_word].fill(Markup::Mark),
            Event::Start(Tag::Strong) => of_words[bytes].fill(Markup::Strong),
            Event::Start(Tag::Emphasis) => of_words[bytes].fill(Markup::Emphasis),
            Event::Start(Tag::Link { .. }) | Event::Code(_) => of_words[bytes].fill(Markup::Code),
            Event::Rule | Event::InlineHtml(_) => of_words[bytes].fill(Markup::Mark),
            _ => {}
        }
    }
    Some(markup)
}
