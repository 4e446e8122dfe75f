//! A file's sections as a tree, and the entries in each: the places where it can be divided.

use std::iter::Peekable;
use std::ops::Range;

use crate::engine::bootstrap::InjectedFile;
use crate::model::{MOST_HEADINGS, MOST_LINES};
use crate::text::{Block, BlockKind, Document, after_front_matter, blocks, has_tag};

#[derive(Debug, Clone)]
pub struct Section {
    /// Its index among the document's headings.
    pub heading: usize,
    level: u8,
    /// Whole lines, with its subsections.
    pub bytes: Range<usize>,
    /// Where the line below its heading starts.
    pub body: usize,
    pub children: Vec<Section>,
}

pub struct Sections {
    /// The heading that the whole file is under, if it has one.
    pub title: Option<usize>,
    /// Where the front matter and the title end. They never move.
    pub opening: usize,
    pub top: Vec<Section>,
}

impl Section {
    pub fn title<'a>(&self, document: &'a Document) -> &'a str {
        &document.headings()[self.heading].title
    }

    pub fn own_text(&self) -> Range<usize> {
        let first = self.children.first();
        self.body..first.map_or(self.bytes.end, |first| first.bytes.start)
    }
}

impl Sections {
    pub fn of(document: &Document) -> Self {
        let text = document.text();
        let line_end = |from: usize| {
            text[from..]
                .find('\n')
                .map_or(text.len(), |at| from + at + 1)
        };
        let headings = document.headings().iter().enumerate();
        let flat = headings.filter_map(|(index, heading)| {
            // One that is not at the margin may be inside a list item or a quote.
            let start = match &text[..heading.bytes.start] {
                "" | "\u{FEFF}" => 0,
                before if before.ends_with('\n') => before.len(),
                _ => return None,
            };
            let mut body = line_end(start);
            if !text[heading.bytes.start..].starts_with('#') {
                body = line_end(body);
            }
            (heading.level > 0).then(|| Section {
                heading: index,
                level: heading.level,
                bytes: start..text.len(),
                body,
                children: Vec::new(),
            })
        });
        let mut top = nest(&mut flat.peekable(), 0);

        let front_matter = text.len() - after_front_matter(text).len();
        let opening = if text[..front_matter].ends_with("---") {
            line_end(front_matter)
        } else {
            0
        };
        if let [only] = &mut top[..]
            && only.level == 1
            && text[opening.min(only.bytes.start)..only.bytes.start]
                .trim()
                .is_empty()
        {
            return Self {
                title: Some(only.heading),
                opening: only.body,
                top: std::mem::take(&mut only.children),
            };
        }
        Self {
            title: None,
            opening,
            top,
        }
    }

    /// The text that is under none of the sections.
    pub fn own_text(&self, document: &Document) -> Range<usize> {
        let first = self.top.first();
        self.opening..first.map_or(document.text().len(), |first| first.bytes.start)
    }

    /// The top sections or, where one of them is nearly the whole file, its subsections.
    pub fn main_parts(&self, document: &Document) -> &[Section] {
        let is_nearly_all =
            |section: &&Section| section.bytes.len() * 4 >= document.text().len() * 3;
        let mut parts = &self.top[..];
        while let Some(large) = parts.iter().find(is_nearly_all)
            && !large.children.is_empty()
        {
            parts = &large.children;
        }
        parts
    }

    /// The sections that hold this byte, the outermost first.
    pub fn above(&self, byte: usize) -> Vec<&Section> {
        let mut above = Vec::new();
        let mut level = &self.top;
        while let Some(section) =
            level[..level.partition_point(|section| section.bytes.start <= byte)].last()
        {
            above.push(section);
            level = &section.children;
        }
        above
    }

    /// In the file's order.
    pub fn all(&self) -> Vec<&Section> {
        let mut all = Vec::new();
        let mut pending: Vec<&Section> = self.top.iter().rev().collect();
        while let Some(section) = pending.pop() {
            all.push(section);
            pending.extend(section.children.iter().rev());
        }
        all
    }
}

/// Takes the sections that lie below a heading of this level.
fn nest(flat: &mut Peekable<impl Iterator<Item = Section>>, level: u8) -> Vec<Section> {
    let mut sections = Vec::new();
    while let Some(mut section) = flat.next_if(|next| next.level > level) {
        section.children = nest(flat, section.level);
        if let Some(next) = flat.peek() {
            section.bytes.end = next.bytes.start;
            section.body = section.body.min(section.bytes.end);
        }
        sections.push(section);
    }
    sections
}

/// The blocks of a section's own text, each with the comments that govern it. OpenClaw puts its
/// memory markers above an entry. Any other comment belongs to the text above it, and a project tag
/// holds down to the next list item.
pub fn entries(text: &str, own_text: Range<usize>) -> Vec<Block> {
    let mut entries: Vec<Block> = Vec::new();
    let (mut follows_marker, mut is_tagged) = (false, false);
    for block in blocks(text, own_text) {
        let words = text[block.bytes.clone()]
            .trim_start_matches('\u{FEFF}')
            .trim_start();
        let is_marker = words.starts_with("<!-- openclaw-memory-");
        let goes_on = !is_marker
            && (words.starts_with("<!--") || (is_tagged && block.kind != BlockKind::Item));
        is_tagged = (is_tagged && goes_on) || has_tag(words, "project");
        match entries.last_mut() {
            Some(last) if follows_marker => {
                last.bytes.end = block.bytes.end;
                last.kind = block.kind;
            }
            Some(last) if goes_on => last.bytes.end = block.bytes.end,
            _ => entries.push(block),
        }
        follows_marker = is_marker;
    }
    entries
}

/// It is told without parsing the file.
pub fn is_too_long(file: &InjectedFile) -> bool {
    file.document.as_deref().is_some_and(|document| {
        let headings = document.text().lines().filter(|line| line.starts_with('#'));
        document.line_count() > MOST_LINES || headings.count() > MOST_HEADINGS
    })
}
