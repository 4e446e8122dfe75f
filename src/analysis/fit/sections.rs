//! A file's sections as a tree, by the headings at which it can be cut.

use std::iter::Peekable;
use std::ops::Range;

use crate::text::{Document, after_front_matter};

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
    pub fn own_text(&self) -> Range<usize> {
        self.body
            ..self
                .children
                .first()
                .map_or(self.bytes.end, |first| first.bytes.start)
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
        match &mut top[..] {
            [only]
                if only.level == 1
                    && text[opening.min(only.bytes.start)..only.bytes.start]
                        .trim()
                        .is_empty() =>
            {
                Self {
                    title: Some(only.heading),
                    opening: only.body,
                    top: std::mem::take(&mut only.children),
                }
            }
            _ => Self {
                title: None,
                opening,
                top,
            },
        }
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
