//! Which part of a file the cut takes, and what it keeps.

use super::{Assessment, FileOutcome};
use crate::engine::bootstrap::{InjectedFile, SpanKind, Status, Survival};
use crate::text::{Chars, LineRange, clip, is_blank, trim_end};

/// All that there is to say about a file, in reading order.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Explanation {
    pub outcome: FileOutcome,
    pub is_stale_copy: bool,
    /// What a marker in its place spends.
    pub marker_chars: Option<Chars>,
    pub shape: Option<CutShape>,
    pub loss: Option<CutPart>,
}

impl Assessment {
    pub fn explanation(&self, file: &InjectedFile) -> Explanation {
        let has_marker = file.document.is_none() && file.injected_chars > Chars::ZERO;
        Explanation {
            outcome: self.outcome(file),
            is_stale_copy: file.is_stale_copy,
            marker_chars: has_marker.then_some(file.injected_chars),
            shape: CutShape::of(file),
            loss: CutPart::of(file),
        }
    }
}

/// The lines and headings that go.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct CutPart {
    /// Joined across blank lines, and never empty.
    pub stretches: Vec<LineRange>,
    pub lines: usize,
    pub chars: Chars,
    pub sections_lost: Vec<String>,
    pub sections_in_digest: Vec<String>,
    pub sections_partly_lost: Vec<String>,
}

impl CutPart {
    pub fn of(file: &InjectedFile) -> Option<Self> {
        let stretches = file.stretches_of(&file.map.cut);
        if stretches.is_empty() {
            return None;
        }
        let titles = |survival| {
            file.headings_that_are(survival)
                .into_iter()
                .map(str::to_owned)
                .collect()
        };
        Some(Self {
            stretches,
            lines: file.map.cut_line_count(),
            chars: file.map.cut_chars,
            sections_lost: titles(Survival::Lost),
            sections_in_digest: titles(Survival::DigestOnly),
            sections_partly_lost: titles(Survival::Partly),
        })
    }
}

/// What is kept on each side of the cut. Most people expect it to take the end.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct CutShape {
    pub head: Chars,
    /// `None` when it is the end that is cut.
    pub tail: Option<Chars>,
    pub digest: Option<DigestUse>,
}

/// With a digest, a cut file leaves some of its limit unused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct DigestUse {
    pub used: Chars,
    pub allowed: Chars,
}

impl CutShape {
    pub fn of(file: &InjectedFile) -> Option<Self> {
        if file.status != Status::Cut {
            return None;
        }
        let document = file.document.as_ref()?;
        let cut = file.map.first_cut()?;
        let mut head = Chars::ZERO;
        let mut tail = Chars::ZERO;
        for span in &file.map.spans {
            match span.kind {
                SpanKind::Kept if span.bytes.start < cut.bytes.start => {
                    head += document.chars_in(&span.bytes)
                }
                SpanKind::Kept => tail += document.chars_in(&span.bytes),
                _ => {}
            }
        }
        let digest = DigestUse {
            used: file.injected_chars,
            allowed: file.limit(),
        };
        Some(Self {
            head,
            tail: file.map.keeps_tail().then_some(tail),
            digest: (!file.map.digest.is_empty()).then_some(digest),
        })
    }
}

/// A line of a file as it is quoted, with secrets masked.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct SourceLine {
    pub number: usize,
    pub text: String,
    pub is_lost: bool,
}

impl SourceLine {
    const WIDEST: usize = 200;

    /// The first and the last line that are cut, and the line with words that is next to each.
    pub fn around_cut(file: &InjectedFile) -> Vec<Self> {
        let (Some(document), Some(first), Some(last)) =
            (&file.document, file.map.cut.first(), file.map.cut.last())
        else {
            return Vec::new();
        };
        let text = |number| trim_end(document.masked_line(number));
        let has_words = |number: &usize| !is_blank(text(*number));
        let mut cut = first.first_line..=last.last_line;
        let numbers = [
            (1..first.first_line).rfind(has_words),
            cut.find(has_words),
            cut.rfind(has_words),
            (last.last_line + 1..=document.line_count()).find(has_words),
        ];
        let line = |number| Self {
            number,
            text: clip(text(number), Self::WIDEST).into(),
            is_lost: (first.first_line..=last.last_line).contains(&number),
        };
        numbers.into_iter().flatten().map(line).collect()
    }
}
