//! A text to read: a file as written, a file as sent, or prose. The list and the reader both wrap
//! it into rows, a line at a time.

use std::ops::Range;
use std::sync::Arc;

use crate::engine::bootstrap::{InjectedFile, Origin, Run, SpanKind};
use crate::engine::prompt::{GAP_MARK, Secrets};
use crate::present::wording::MarkText;
use crate::present::{Styled, Tone};
use crate::rules::Rewrite;
use crate::text::{Count, Document, trim_start, wrap};

pub struct Page {
    pub document: Arc<Document>,
    /// The document's text, with secrets masked unless they are revealed.
    pub source: Arc<str>,
    pub kind: PageKind,
    /// In order, each with the byte that it stands before.
    marks: Vec<(usize, Mark)>,
}

pub enum PageKind {
    Prose(Tone),
    /// Prose whose first lines have tones of their own, in order.
    Styled(Vec<(Range<usize>, Tone)>),
    Written {
        file: usize,
    },
    /// The runs say where in the file each part is from.
    Sent {
        file: usize,
        runs: Vec<Run>,
        written: Arc<Document>,
    },
}

/// A row that is not of the text, and says what happens to the text below it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Edge(MarkText),
    /// None of the file is sent, for a reason other than size.
    NotSent,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct PageRow {
    /// Empty for a mark.
    pub bytes: Range<usize>,
    pub mark: Option<Mark>,
}

impl Page {
    pub fn prose(tone: Tone, text: &str) -> Self {
        Self::of_text(text, PageKind::Prose(tone))
    }

    /// The lines, and below them `prose`.
    pub fn styled(lines: &[Styled], prose: &str) -> Self {
        let mut text = String::new();
        let mut tones = Vec::new();
        for line in lines {
            for (tone, part) in line.parts() {
                tones.push((text.len()..text.len() + part.len(), *tone));
                text += part;
            }
            text.push('\n');
        }
        Self::of_text(&(text + prose), PageKind::Styled(tones))
    }

    /// Whether the prose at this byte is sent, as against a note of ours or the label of a gap.
    pub fn is_prompt_text(&self, byte: usize) -> bool {
        let line = self.document.line(self.document.line_at(byte));
        !matches!(self.kind, PageKind::Prose(Tone::Dim)) && !self.source[line].starts_with(GAP_MARK)
    }

    fn of_text(text: &str, kind: PageKind) -> Self {
        let document = Arc::new(Document::of(text));
        Self {
            source: document.text().clone(),
            document,
            kind,
            marks: Vec::new(),
        }
    }

    pub fn written(index: usize, file: &InjectedFile, secrets: Secrets) -> Option<Self> {
        let document = file.document.clone()?;
        let source = secrets.as_written(&document).clone();
        Some(Self {
            marks: marks_of(file, &document),
            document,
            source,
            kind: PageKind::Written { file: index },
        })
    }

    /// `None` for a file of which nothing is sent.
    pub fn sent(index: usize, file: &InjectedFile, secrets: Secrets) -> Option<Self> {
        let body = file.body.as_ref()?;
        let text = secrets.as_sent(file)?;
        let kind = PageKind::Sent {
            file: index,
            runs: body.runs().to_vec(),
            written: file.document.clone()?,
        };
        Some(Self::of_text(&text, kind))
    }

    pub fn file(&self) -> Option<usize> {
        match self.kind {
            PageKind::Prose(_) | PageKind::Styled(_) => None,
            PageKind::Written { file } | PageKind::Sent { file, .. } => Some(file),
        }
    }

    pub fn is_as_sent(&self) -> bool {
        matches!(self.kind, PageKind::Sent { .. })
    }

    /// The columns that a line's number takes. Prose has none.
    pub fn digits(&self) -> Option<usize> {
        let lines = match &self.kind {
            PageKind::Prose(_) | PageKind::Styled(_) => return None,
            PageKind::Written { .. } => self.document.line_count(),
            PageKind::Sent { written, .. } => written.line_count(),
        };
        Some(Count(lines).digits().max(3))
    }

    /// The number and the sign beside each row.
    pub fn gutter_width(&self) -> usize {
        self.digits().map_or(0, |digits| digits + 3)
    }

    pub fn run_at(&self, byte: usize) -> Option<&Run> {
        let PageKind::Sent { runs, .. } = &self.kind else {
            return None;
        };
        runs.get(runs.partition_point(|run| run.bytes.end <= byte))
    }

    /// Where in the file this byte is from. `None` for prose, and for a marker.
    pub fn file_byte(&self, byte: usize) -> Option<usize> {
        match self.kind {
            PageKind::Prose(_) | PageKind::Styled(_) => None,
            PageKind::Written { .. } => Some(byte),
            PageKind::Sent { .. } => {
                let run = self.run_at(byte)?;
                Some(run.source()?.start + byte - run.bytes.start)
            }
        }
    }

    pub fn file_line(&self, byte: usize) -> Option<usize> {
        let written = match &self.kind {
            PageKind::Sent { written, .. } => written,
            _ => &self.document,
        };
        Some(written.line_at(self.file_byte(byte)?))
    }

    /// Where a byte of the file is on this page, or else where the model would have met it.
    pub fn byte_for(&self, file_byte: usize) -> usize {
        let PageKind::Sent { runs, .. } = &self.kind else {
            return file_byte;
        };
        let kept = runs
            .iter()
            .filter(|run| matches!(run.origin, Origin::Kept(_)));
        let mut at = 0;
        for (run, source) in kept
            .filter_map(|run| Some((run, run.source()?)))
            .take_while(|(_, source)| source.start <= file_byte)
        {
            at = run.bytes.start + file_byte.min(source.end) - source.start;
        }
        at.min(self.source.len())
    }

    /// The start of a line of the file, or where the model stops reading if that is within it.
    pub fn entry_to_file_line(&self, line: usize) -> usize {
        if let PageKind::Sent { written, .. } = &self.kind {
            return self.byte_for(written.line(line).start);
        }
        let bytes = self.document.line(line);
        let stop = self
            .marks_in(&bytes)
            .iter()
            .rfind(|(_, mark)| *mark != Mark::Edge(MarkText::Resumes));
        stop.map_or(bytes.start, |(at, _)| *at)
    }

    /// Whether a row has its line's number: the first does, and one that follows a mark.
    pub fn is_numbered(&self, row: &PageRow, turn: usize) -> bool {
        turn == 0 || self.has_mark_in(&(row.bytes.start..row.bytes.start))
    }

    pub fn has_mark_in(&self, bytes: &Range<usize>) -> bool {
        !self.marks_in(bytes).is_empty()
    }

    fn marks_in(&self, line: &Range<usize>) -> &[(usize, Mark)] {
        let first = self.marks.partition_point(|(at, _)| *at < line.start);
        let past = self.marks.partition_point(|(at, _)| *at <= line.end);
        &self.marks[first..past.max(first)]
    }

    /// The rows of one line, or of a part of one. There is always at least one.
    pub fn rows_of(&self, line: Range<usize>, columns: usize) -> Vec<PageRow> {
        let end = line.end - usize::from(self.source[line.clone()].ends_with('\r'));
        let mut rows = Vec::new();
        let add_text = |rows: &mut Vec<PageRow>, Range { start, end }| {
            let parts = wrap(&self.source[start..end], columns.max(1));
            rows.extend(parts.map(|part| PageRow {
                bytes: start + part.start..start + part.end,
                mark: None,
            }));
        };
        let mut done = line.start;
        for (at, mark) in self.marks_in(&(line.start..end)) {
            if *at > done {
                add_text(&mut rows, done..*at);
            }
            rows.push(PageRow {
                bytes: *at..*at,
                mark: Some(*mark),
            });
            done = *at;
        }
        add_text(&mut rows, done..end);
        rows
    }
}

fn marks_of(file: &InjectedFile, document: &Document) -> Vec<(usize, Mark)> {
    if !file.is_meant_for_model() {
        return Vec::from_iter(file.cause.as_ref().map(|_| (0, Mark::NotSent)));
    }
    let text = document.text();
    // A mark at the end of a line goes below it, rather than leave a row with nothing in it.
    let tidied = |byte: usize| {
        let rest = &text[byte..];
        let gap = &rest[..rest.len() - trim_start(rest).len()];
        byte + gap.rfind('\n').map_or(0, |line_feed| line_feed + 1)
    };
    let mut marks = Vec::new();
    for span in &file.map.spans {
        let stop = match span.kind {
            SpanKind::Kept => continue,
            _ if document.worded_lines(&span.bytes).is_none() => continue,
            SpanKind::Cut => MarkText::Stops,
            SpanKind::Rewritten(Rewrite::ProjectFilter) => MarkText::Filtered,
            SpanKind::Rewritten(_) => MarkText::Deleted,
        };
        let start = tidied(span.bytes.start);
        // The model does not read on between two stretches that it is not sent.
        marks.pop_if(|(at, _)| *at >= start);
        marks.push((start, Mark::Edge(stop)));
        if span.bytes.end < text.len() {
            marks.push((tidied(span.bytes.end), Mark::Edge(MarkText::Resumes)));
        }
    }
    marks
}
