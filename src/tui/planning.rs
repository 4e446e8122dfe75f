//! What the user has marked to move or to stay. Each mark is known by its first line, so that it
//! outlasts an edit elsewhere in its file.

use std::ops::Range;

use crate::analysis::fit::{MarkKind, PlanOptions, entry_at, section_of};
use crate::engine::Inspection;
use crate::text::{Document, trim};

#[derive(Clone, Default)]
pub struct UserMarks {
    /// In the order in which they were made.
    marks: Vec<UserMark>,
    pub accepts_offers: bool,
}

#[derive(Clone)]
struct UserMark {
    file: String,
    first_line: String,
    /// How many lines above it read the same.
    namesakes: usize,
    part: Part,
    kind: MarkKind,
}

/// What a mark takes in, from its line.
#[derive(Clone, Copy)]
pub enum Part {
    Section,
    Entry,
}

impl Part {
    pub fn around(self, document: &Document, byte: usize) -> Option<Range<usize>> {
        match self {
            Self::Section => Some(section_of(document, document.heading_at(byte))),
            Self::Entry => entry_at(document, byte),
        }
    }
}

impl UserMarks {
    pub fn add(
        &mut self,
        file: &str,
        document: &Document,
        byte: usize,
        part: Part,
        kind: MarkKind,
    ) {
        let line = document.line_at(byte);
        let first_line = words_of(document, line).to_owned();
        let namesakes = (1..line)
            .filter(|above| words_of(document, *above) == first_line)
            .count();
        self.marks.push(UserMark {
            file: file.into(),
            first_line,
            namesakes,
            part,
            kind,
        });
    }

    /// Once their text has moved, they would mark its namesakes.
    pub fn forget_moves(&mut self) {
        self.accepts_offers = false;
        self.marks.retain(|mark| mark.kind == MarkKind::Keep);
    }

    /// On top of those of `clawscope.toml`. A mark whose line is gone is passed over.
    pub fn plan_options(&self, inspection: &Inspection) -> PlanOptions {
        let mut options = PlanOptions::stored(inspection);
        options.accepts_offers = self.accepts_offers;
        for mark in &self.marks {
            if let Some(bytes) = mark.bytes_in(inspection) {
                options
                    .marks
                    .entry(mark.file.clone())
                    .or_default()
                    .set(bytes, mark.kind);
            }
        }
        options
    }
}

impl UserMark {
    fn bytes_in(&self, inspection: &Inspection) -> Option<Range<usize>> {
        let document = inspection.injection.file(&self.file)?.document.as_ref()?;
        let mut alike =
            (1..=document.line_count()).filter(|line| words_of(document, *line) == self.first_line);
        let line = document.line(alike.nth(self.namesakes)?);
        self.part
            .around(document, line.end.saturating_sub(1).max(line.start))
    }
}

fn words_of(document: &Document, line: usize) -> &str {
    trim(&document.text()[document.line(line)])
}
