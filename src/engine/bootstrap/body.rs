//! Text on its way to the model, in which every byte knows where it came from.

use std::ops::Range;

use crate::rules::Rewrite;
use crate::text::Chars;

/// With the offset in the file, where there is one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Kept(usize),
    DigestCopy(usize),
    Synthetic,
    /// Half a surrogate pair, held as U+FFFD. It spends one unit, and is deleted on the way to the
    /// model.
    HalfPair,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Run {
    /// Its place in the body.
    pub bytes: Range<usize>,
    pub origin: Origin,
}

impl Run {
    /// Its place in the file.
    pub fn source(&self) -> Option<Range<usize>> {
        match self.origin {
            Origin::Kept(start) | Origin::DigestCopy(start) => {
                Some(start..start + self.bytes.len())
            }
            Origin::Synthetic | Origin::HalfPair => None,
        }
    }

    fn clipped_to(&self, bytes: &Range<usize>) -> Self {
        let start = self.bytes.start.max(bytes.start);
        let skipped = start - self.bytes.start;
        let origin = match self.origin {
            Origin::Kept(source) => Origin::Kept(source + skipped),
            Origin::DigestCopy(source) => Origin::DigestCopy(source + skipped),
            other => other,
        };
        Self {
            bytes: start..self.bytes.end.min(bytes.end),
            origin,
        }
    }
}

#[derive(Debug, Clone, Default)]
pub struct Body {
    text: String,
    runs: Vec<Run>,
    /// The parts of the file that were kept by the cut, and then deleted by a rewrite.
    removed: Vec<(Range<usize>, Rewrite)>,
}

impl Body {
    pub fn of(text: &str, origin: Origin) -> Self {
        let mut body = Self::default();
        body.push(text, origin);
        body
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn chars(&self) -> Chars {
        Chars::of(&self.text)
    }

    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    pub fn removed(&self) -> &[(Range<usize>, Rewrite)] {
        &self.removed
    }

    /// Whether a cut or a rewrite put this text in, as against the file holding it.
    pub fn has_synthetic(&self, text: &str) -> bool {
        self.runs.iter().any(|run| {
            run.origin == Origin::Synthetic && self.text[run.bytes.clone()].contains(text)
        })
    }

    pub fn push(&mut self, text: &str, origin: Origin) {
        if !text.is_empty() {
            self.runs.push(Run {
                bytes: self.text.len()..self.text.len() + text.len(),
                origin,
            });
            self.text.push_str(text);
        }
    }

    pub fn push_synthetic(&mut self, text: &str) {
        self.push(text, Origin::Synthetic);
    }

    pub fn append(&mut self, other: &Self) {
        self.copy_from(other, &(0..other.text.len()));
    }

    fn runs_in(&self, bytes: &Range<usize>) -> impl Iterator<Item = Run> {
        let first = self
            .runs
            .partition_point(|run| run.bytes.end <= bytes.start);
        let overlapping = self.runs[first..]
            .iter()
            .take_while(|run| run.bytes.start < bytes.end);
        overlapping
            .map(|run| run.clipped_to(bytes))
            .filter(|run| !run.bytes.is_empty())
    }

    fn copy_from(&mut self, other: &Self, bytes: &Range<usize>) {
        for run in other.runs_in(bytes) {
            self.push(&other.text[run.bytes], run.origin);
        }
    }

    /// Keeps the first `length` units, less any half of a pair.
    pub fn truncate(&mut self, length: Chars) {
        let rest = length.head_of(&self.text).byte..self.text.len();
        self.delete([rest], None);
    }

    /// Takes out ascending, disjoint ranges.
    pub fn delete(
        &mut self,
        ranges: impl IntoIterator<Item = Range<usize>>,
        cause: Option<Rewrite>,
    ) {
        self.replace(ranges.into_iter().map(|bytes| (bytes, "")), cause);
    }

    /// Replaces ascending, disjoint ranges with synthetic text.
    pub fn replace(
        &mut self,
        edits: impl IntoIterator<Item = (Range<usize>, impl AsRef<str>)>,
        cause: Option<Rewrite>,
    ) {
        let mut edits = edits.into_iter().peekable();
        if edits.peek().is_none() {
            return;
        }
        let mut new = Self {
            text: String::with_capacity(self.text.len() + 2),
            runs: Vec::with_capacity(self.runs.len() + 2),
            removed: std::mem::take(&mut self.removed),
        };
        let mut done = 0;
        for (bytes, replacement) in edits {
            new.copy_from(self, &(done..bytes.start));
            new.push_synthetic(replacement.as_ref());
            let kept = self
                .runs_in(&bytes)
                .filter(|run| matches!(run.origin, Origin::Kept(_)));
            new.removed
                .extend(kept.filter_map(|run| run.source().zip(cause)));
            done = bytes.end;
        }
        new.copy_from(self, &(done..self.text.len()));
        *self = new;
    }

    /// The same text, taking the file's parts from a copy of the file with the same offsets, such
    /// as the masked one.
    pub fn text_from(&self, file: &str) -> String {
        self.runs
            .iter()
            .map(|run| {
                run.source()
                    .map_or(&self.text[run.bytes.clone()], |source| &file[source])
            })
            .collect()
    }
}
