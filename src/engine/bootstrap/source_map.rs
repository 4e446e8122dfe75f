//! What becomes of every byte of a file. Highlights, lost lines and findings all come from this one
//! map.

use std::ops::Range;

use super::body::{Body, Origin};
use crate::rules::Rewrite;
use crate::text::{Chars, Document, LineRange, is_blank};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SpanKind {
    Kept,
    Cut,
    Rewritten(Rewrite),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Span {
    pub bytes: Range<usize>,
    pub kind: SpanKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    /// Kept above the cut, or in a file that is not cut.
    Head,
    Digest,
    Tail,
    Lost,
}

#[derive(Debug, Clone, Default)]
pub struct SourceMap {
    /// They cover the file's text exactly once, in order.
    pub spans: Vec<Span>,
    /// The bytes that the digest copies, in order.
    pub digest: Vec<Range<usize>>,
    /// Lines with a character, white space aside, that reaches the model neither as kept text nor
    /// in the digest.
    pub lost: Vec<LineRange>,
    /// The characters that do not reach the model.
    pub lost_chars: Chars,
    /// The same two, less what a rewrite deletes, which no higher limit would bring back.
    pub cut: Vec<LineRange>,
    pub cut_chars: Chars,
}

impl SourceMap {
    pub fn trace(document: &Document, body: &Body) -> Self {
        let text = document.text();
        let sources = |is_wanted: fn(Origin) -> bool| {
            body.runs()
                .iter()
                .filter(move |run| is_wanted(run.origin))
                .filter_map(|run| run.source())
        };
        let kept = union(sources(|origin| matches!(origin, Origin::Kept(_))).collect());
        let digest = union(sources(|origin| matches!(origin, Origin::DigestCopy(_))).collect());

        let mut removed = body.removed().to_vec();
        removed.sort_by_key(|(bytes, _)| bytes.start);
        let mut removed = removed.into_iter().peekable();
        let mut spans = Vec::new();
        let mut add = |bytes, kind| spans.push(Span { bytes, kind });
        for bytes in &kept {
            add(bytes.clone(), SpanKind::Kept);
        }
        for gap in gaps(&kept, text.len()) {
            let mut at = gap.start;
            while let Some((bytes, rewrite)) = removed.next_if(|(bytes, _)| bytes.start < gap.end) {
                let bytes = bytes.start.max(at)..bytes.end.clamp(at, gap.end);
                add(at..bytes.start, SpanKind::Cut);
                at = bytes.end.max(bytes.start);
                add(bytes, SpanKind::Rewritten(rewrite));
            }
            add(at..gap.end, SpanKind::Cut);
        }
        spans.retain(|span| !span.bytes.is_empty());
        spans.sort_by_key(|span| span.bytes.start);

        let unseen_besides = |more: Vec<Range<usize>>| {
            let mut unseen = gaps(&union([&kept[..], &digest, &more].concat()), text.len());
            unseen.retain(|gap| !is_blank(&text[gap.clone()]));
            let lines = unseen.iter().flat_map(|gap| {
                let lines = (document.line_at(gap.start)..).zip(text[gap.clone()].split('\n'));
                lines
                    .filter(|(_, part)| !is_blank(part))
                    .map(|(line, _)| line)
            });
            let chars: Chars = unseen.iter().map(|gap| document.chars_in(gap)).sum();
            (LineRange::gather(lines), chars)
        };
        let (lost, lost_chars) = unseen_besides(Vec::new());
        let rewritten = spans
            .iter()
            .filter(|span| matches!(span.kind, SpanKind::Rewritten(_)));
        let rewritten = Vec::from_iter(rewritten.map(|span| span.bytes.clone()));
        let (cut, cut_chars) = if rewritten.is_empty() {
            (lost.clone(), lost_chars)
        } else {
            unseen_besides(rewritten)
        };
        Self {
            spans,
            digest,
            lost,
            lost_chars,
            cut,
            cut_chars,
        }
    }

    /// Whether any words of these bytes lie in a span of a kind that `is_wanted` picks.
    pub(super) fn has_words(
        &self,
        document: &Document,
        bytes: &Range<usize>,
        is_wanted: impl Fn(SpanKind) -> bool,
    ) -> bool {
        self.spans_in(bytes)
            .iter()
            .filter(|span| is_wanted(span.kind))
            .map(|span| span.bytes.start.max(bytes.start)..span.bytes.end.min(bytes.end))
            .any(|part| !is_blank(&document.text()[part]))
    }

    /// Whether the cut takes any words of these bytes.
    pub fn cuts_into(&self, document: &Document, bytes: &Range<usize>) -> bool {
        self.has_words(document, bytes, |kind| kind == SpanKind::Cut)
    }

    /// The part that the cut takes out. There is at most one, unless the total clamps the tail too.
    pub fn first_cut(&self) -> Option<&Span> {
        self.spans.iter().find(|span| span.kind == SpanKind::Cut)
    }

    /// Whether text after the cut is kept, so that it is the middle that goes.
    pub fn keeps_tail(&self) -> bool {
        self.spans
            .iter()
            .skip_while(|span| span.kind != SpanKind::Cut)
            .any(|span| span.kind == SpanKind::Kept)
    }

    pub fn is_lost(&self, line: usize) -> bool {
        let at = self.lost.partition_point(|range| range.last_line < line);
        self.lost
            .get(at)
            .is_some_and(|range| range.first_line <= line)
    }

    pub fn cut_line_count(&self) -> usize {
        self.cut.iter().map(|range| range.lines().count()).sum()
    }

    pub fn lost_line_count(&self) -> usize {
        self.lost.iter().map(|range| range.lines().count()).sum()
    }

    pub fn spans_in(&self, bytes: &Range<usize>) -> &[Span] {
        overlapping(&self.spans, bytes, |span| &span.bytes)
    }

    pub fn span_at(&self, byte: usize) -> Option<&Span> {
        self.spans_in(&(byte..byte + 1)).first()
    }

    pub fn digest_in(&self, bytes: &Range<usize>) -> &[Range<usize>] {
        overlapping(&self.digest, bytes, |copy| copy)
    }

    /// The parts of these bytes that reach the model neither as kept text nor in the digest, white
    /// space aside.
    pub fn unseen_in(&self, document: &Document, bytes: &Range<usize>) -> Vec<Range<usize>> {
        let kept = self
            .spans_in(bytes)
            .iter()
            .filter(|span| span.kind == SpanKind::Kept)
            .map(|span| span.bytes.clone());
        let seen = union(
            kept.chain(self.digest_in(bytes).iter().cloned())
                .chain(std::iter::once(0..bytes.start))
                .collect(),
        );
        let mut unseen = gaps(&seen, bytes.end);
        unseen.retain(|gap| !is_blank(&document.text()[gap.clone()]));
        unseen
    }

    /// `None` for a blank line.
    pub fn line_kind(&self, document: &Document, line: usize) -> Option<LineKind> {
        let bytes = document.line(line);
        if !self.has_words(document, &bytes, |_| true) {
            return None;
        }
        let kind = if self.is_lost(line) {
            LineKind::Lost
        } else if self.has_words(document, &bytes, |kind| kind != SpanKind::Kept) {
            LineKind::Digest
        } else if self
            .first_cut()
            .is_some_and(|cut| cut.bytes.start < bytes.start)
        {
            LineKind::Tail
        } else {
            LineKind::Head
        };
        Some(kind)
    }
}

/// Those of some ordered, disjoint parts that overlap these bytes.
fn overlapping<'a, T>(
    parts: &'a [T],
    bytes: &Range<usize>,
    place: impl Fn(&T) -> &Range<usize>,
) -> &'a [T] {
    let first = parts.partition_point(|part| place(part).end <= bytes.start);
    let past = parts.partition_point(|part| place(part).start < bytes.end);
    &parts[first..past.max(first)]
}

fn union(mut ranges: Vec<Range<usize>>) -> Vec<Range<usize>> {
    ranges.sort_by_key(|range| range.start);
    ranges.dedup_by(|next, last| {
        let touches = next.start <= last.end;
        if touches {
            last.end = last.end.max(next.end);
        }
        touches
    });
    ranges
}

/// What ordered, disjoint ranges leave of `0..length`.
fn gaps(ranges: &[Range<usize>], length: usize) -> Vec<Range<usize>> {
    let starts = std::iter::once(0).chain(ranges.iter().map(|range| range.end));
    let ends = ranges.iter().map(|range| range.start).chain([length]);
    starts
        .zip(ends)
        .map(|(start, end)| start..end.min(length))
        .filter(|gap| !gap.is_empty())
        .collect()
}
