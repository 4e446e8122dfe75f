//! What a page is made of, whatever its format.

use std::ops::Range;

use super::bar::{Bar, Ink};
use crate::engine::bootstrap::{InjectedFile, SpanKind};
use crate::present::tone::Tone;
use crate::present::wording::{Language, Say, line_ranges, msg};
use crate::text::{LineRange, is_blank};

pub enum Block {
    Title(String),
    Heading(String),
    Paragraph(Tone, String),
    Picture(Picture),
    /// A short answer after its question.
    Point {
        label: String,
        text: Vec<String>,
    },
    Table(Table),
    Folded {
        summary: String,
        is_open: bool,
        inside: Vec<Block>,
    },
    Text(Vec<Passage>),
}

/// A file that loses text.
pub struct Picture {
    pub file: String,
    pub size: String,
    pub bar: Bar,
    pub legend: Vec<(Ink, String)>,
    /// Which lines are lost, and then their sections.
    pub caption: String,
    pub sections: Vec<LostSection>,
}

pub struct LostSection {
    pub name: String,
    pub is_whole: bool,
}

pub struct Table {
    pub head: Vec<String>,
    pub rows: Vec<Vec<TableCell>>,
}

impl Table {
    pub fn holds_figures(&self, column: usize) -> bool {
        let first = self.rows.first().and_then(|row| row.get(column));
        matches!(first, Some(TableCell::Figure(..)))
    }
}

pub enum TableCell {
    Text(Tone, String),
    Figure(Tone, String),
    Bar(Bar),
}

impl TableCell {
    pub fn plain(text: impl Into<String>) -> Self {
        Self::Text(Tone::Plain, text.into())
    }

    pub fn figure(value: impl ToString) -> Self {
        Self::Figure(Tone::Plain, value.to_string())
    }
}

/// A stretch of a file's text, with secrets masked.
pub struct Passage {
    pub caption: String,
    pub is_lost: bool,
    pub text: String,
}

impl Passage {
    pub fn new(lines: LineRange, is_lost: bool, text: String, language: Language) -> Self {
        let lines = line_ranges(&[lines]);
        let caption = if is_lost {
            msg!("report-lost", lines)
        } else {
            msg!("report-kept", lines)
        };
        Self {
            caption: caption.say(language),
            is_lost,
            text,
        }
    }

    /// The whole file, with what is lost and what is not in turn.
    pub fn all_of(file: &InjectedFile, language: Language) -> Vec<Self> {
        let Some(document) = &file.document else {
            return Vec::new();
        };
        let passage = |bytes: Range<usize>, is_lost| {
            let text = document.masked()[bytes.clone()].trim_start_matches(['\r', '\n']);
            let start = bytes.end - text.len();
            let text = text.trim_end();
            (!is_blank(text)).then(|| {
                let lines = document.lines_of(&(start..start + text.len()));
                Self::new(lines, is_lost, text.replace("\r\n", "\n"), language)
            })
        };
        let spans = file.map.spans.iter();
        let not_kept = spans.filter(|span| span.kind != SpanKind::Kept);
        let mut passages = Vec::new();
        let mut done = 0;
        for lost in not_kept.flat_map(|span| file.map.unseen_in(document, &span.bytes)) {
            passages.extend(passage(done..lost.start, false));
            done = lost.end;
            passages.extend(passage(lost, true));
        }
        passages.extend(passage(done..document.text().len(), false));
        passages
    }
}

/// A message in parts, each with whether it stood between backticks. One that has an odd backtick is left as it is.
pub fn code_and_words(text: &str) -> Vec<(bool, &str)> {
    let parts = Vec::from_iter(text.split('`'));
    if parts.len() % 2 == 0 || parts.iter().skip(1).step_by(2).any(|code| code.is_empty()) {
        return vec![(false, text)];
    }
    [false, true].into_iter().cycle().zip(parts).collect()
}
