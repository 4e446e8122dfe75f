//! What a page is made of, whatever its format.

use std::ops::Range;

use crate::engine::bootstrap::{InjectedFile, SpanKind, Survival};
use crate::present::gauge;
use crate::present::tone::{Tone, Toned};
use crate::present::wording::{Language, ReportText, Say};
use crate::text::{Chars, Document, LineRange, is_blank};

const BAR_SLICES: usize = 200;

pub enum Block {
    Title(String),
    Heading(String),
    Paragraph(Tone, String),
    Table(Table),
    Folded { summary: String, inside: Vec<Block> },
    Text(Vec<Passage>),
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
    /// Stretches of a bar, each with its share of the whole.
    Bar(Vec<(Tone, f64)>),
}

impl TableCell {
    pub fn plain(text: impl Into<String>) -> Self {
        Self::Text(Tone::Plain, text.into())
    }

    pub fn figure(value: impl ToString) -> Self {
        Self::Figure(Tone::Plain, value.to_string())
    }

    /// The stretch from `start` to `start + used` of a limit.
    pub fn stretch(start: Chars, used: Chars, limit: Chars, tone: Tone) -> Self {
        let share = |Chars(part): Chars| (part as f64 / limit.0.max(1) as f64).min(1.0);
        Self::Bar(vec![
            (Tone::Dim, share(start)),
            (tone, share(used)),
            (Tone::Dim, 1.0 - share(start + used)),
        ])
    }

    /// How full a file that fits is, or where one that does not is cut.
    pub fn gauge(file: &InjectedFile) -> Self {
        if !file.is_over() {
            let (size, ceiling) = file.size_and_ceiling();
            let used = if file.reaches_model() {
                size
            } else {
                Chars::ZERO
            };
            return Self::stretch(Chars::ZERO, used, ceiling, file.fill().tone());
        }
        let tone = |slice: Survival| {
            if slice == Survival::Partly {
                Tone::Bad
            } else {
                slice.tone()
            }
        };
        let tones: Vec<Tone> = gauge::slices(file, file.all_bytes(), BAR_SLICES)
            .into_iter()
            .map(tone)
            .collect();
        let runs = tones.chunk_by(|a, b| a == b);
        Self::Bar(
            runs.map(|run| (run[0], run.len() as f64 / BAR_SLICES as f64))
                .collect(),
        )
    }
}

/// A stretch of a file's text, with secrets masked.
pub struct Passage {
    pub lines: LineRange,
    pub is_lost: bool,
    pub text: String,
}

impl Passage {
    /// The whole file, with what is lost and what is not in turn.
    pub fn all_of(file: &InjectedFile) -> Vec<Self> {
        let Some(document) = &file.document else {
            return Vec::new();
        };
        let not_kept = file
            .map
            .spans
            .iter()
            .filter(|span| span.kind != SpanKind::Kept);
        let mut passages = Vec::new();
        let mut done = 0;
        for lost in not_kept.flat_map(|span| file.map.unseen_in(document, &span.bytes)) {
            passages.extend(Self::of(document, done..lost.start, false));
            done = lost.end;
            passages.extend(Self::of(document, lost, true));
        }
        passages.extend(Self::of(document, done..document.text().len(), false));
        passages
    }

    fn of(document: &Document, bytes: Range<usize>, is_lost: bool) -> Option<Self> {
        let text = document.masked()[bytes.clone()].trim_start_matches(['\r', '\n']);
        let start = bytes.end - text.len();
        let text = text.trim_end();
        (!is_blank(text)).then(|| Self {
            lines: document.lines_of(&(start..start + text.len())),
            is_lost,
            text: text.replace("\r\n", "\n"),
        })
    }

    pub fn caption(&self, language: Language) -> String {
        let caption = if self.is_lost {
            ReportText::Lost(self.lines)
        } else {
            ReportText::Kept(self.lines)
        };
        caption.say(language)
    }
}
