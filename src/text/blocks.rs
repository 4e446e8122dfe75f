//! The places where Markdown can be divided without breaking anything.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag};

/// A paragraph, a top-level list item, a fence, a table or a quote.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Block {
    /// Whole lines, down to the next block.
    pub bytes: Range<usize>,
    pub kind: BlockKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BlockKind {
    Paragraph,
    Item,
    Other,
}

/// The blocks of a part of a text that starts at a line, and outside any block.
pub fn blocks(text: &str, part: Range<usize>) -> Vec<Block> {
    let source = &text[part.clone()];
    let unmarked = source.trim_start_matches('\u{FEFF}');
    let offset = part.end - unmarked.len();
    let mut found: Vec<Block> = Vec::new();
    let mut depth = 0;
    let mut is_in_list = false;
    for (event, range) in Parser::new_ext(unmarked, Options::ENABLE_TABLES).into_offset_iter() {
        let is_top = depth == 0 || (depth == 1 && is_in_list);
        match &event {
            Event::Start(tag) => {
                if depth == 0 {
                    is_in_list = matches!(tag, Tag::List(_));
                }
                depth += 1;
            }
            Event::End(_) => {
                depth -= 1;
                continue;
            }
            // A rule closes what is above it.
            _ => continue,
        }
        let start = offset + range.start;
        let searched = found.last().map_or(part.start, |last| last.bytes.start);
        // After a lone carriage return, a block starts within a line.
        let lead = text[searched..start].trim_end_matches([' ', '\t', '\u{FEFF}']);
        let line_start = searched + lead.len();
        if is_top && (lead.ends_with('\n') || (lead.is_empty() && found.is_empty())) {
            if let Some(last) = found.last_mut() {
                last.bytes.end = line_start;
            }
            found.push(Block {
                bytes: line_start..part.end,
                kind: match event {
                    Event::Start(Tag::Paragraph) => BlockKind::Paragraph,
                    Event::Start(Tag::List(_) | Tag::Item) => BlockKind::Item,
                    _ => BlockKind::Other,
                },
            });
        }
    }
    found
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_fence_an_item_and_a_table_are_each_one_block() {
        let parts = [
            "\u{FEFF}Two\r\nlines.\r\n\r\n",
            "- one\n\n  goes on\n  - inner\n",
            "- two\n\n",
            "```\n- no item\n\nno paragraph\n```\n",
            "| a |\n|---|\n| b |\n\n---\n\n",
            " > quote\n> - inner\n\n",
            "last\r\rstill the same line",
        ];
        let text = parts.concat();
        let blocks = super::blocks(&text, 0..text.len());
        let found: Vec<&str> = blocks
            .iter()
            .map(|block| &text[block.bytes.clone()])
            .collect();
        assert_eq!(found, parts);
    }
}
