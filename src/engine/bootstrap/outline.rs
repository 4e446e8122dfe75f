//! How much of each Markdown section of a file reaches the model.

use std::ops::Range;

use super::{InjectedFile, SpanKind, Status};
use crate::text::{Chars, Heading};

/// How much of a stretch of a file reaches the model, from most to least.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Survival {
    Kept,
    Partly,
    /// It is cut, and some of its lines are copied into the digest.
    DigestOnly,
    Lost,
}

pub struct OutlineEntry<'a> {
    pub heading: &'a Heading,
    pub line: usize,
    pub chars: Chars,
    pub survival: Survival,
}

impl InjectedFile {
    pub fn survival(&self, bytes: &Range<usize>) -> Survival {
        let document = match &self.document {
            Some(document) if self.is_printed() => document,
            _ => return Survival::Lost,
        };
        let map = &self.map;
        let keeps_words = map.has_words(document, bytes, |kind| kind == SpanKind::Kept);
        let loses_words = map.has_words(document, bytes, |kind| kind != SpanKind::Kept);
        match (keeps_words, loses_words) {
            (_, false) => Survival::Kept,
            (true, true) => Survival::Partly,
            (false, true) if map.digest_in(bytes).is_empty() => Survival::Lost,
            (false, true) => Survival::DigestOnly,
        }
    }

    /// A digest copies most headings, and a section of which only the heading is left is lost to its reader.
    pub fn survival_of_section(&self, bytes: &Range<usize>) -> Survival {
        let survival = self.survival(bytes);
        let (Some(document), Survival::DigestOnly) = (&self.document, survival) else {
            return survival;
        };
        let is_heading = |copy: &Range<usize>| document.is_heading(document.line_at(copy.start));
        let has_only_headings = self.map.digest_in(bytes).iter().all(is_heading);
        if has_only_headings && !self.map.unseen_in(document, bytes).is_empty() {
            Survival::Lost
        } else {
            survival
        }
    }

    pub fn outline(&self) -> Vec<OutlineEntry<'_>> {
        let Some(document) = &self.document else {
            return Vec::new();
        };
        let entry = |heading| OutlineEntry {
            heading,
            line: document.line_at(heading.bytes.start),
            chars: document.chars_in(&heading.bytes),
            survival: self.survival_of_section(&heading.bytes),
        };
        document
            .headings()
            .iter()
            .map::<OutlineEntry, _>(entry)
            .collect()
    }

    /// The titles of the sections that have this outcome.
    pub fn headings_that_are(&self, survival: Survival) -> Vec<&str> {
        let Some(document) = &self.document else {
            return Vec::new();
        };
        let is_only_rewritten =
            |bytes| self.status == Status::Cut && !self.map.cuts_into(document, bytes);
        let having = document.headings().iter().filter(|heading| {
            heading.level > 0
                && self.survival_of_section(&heading.bytes) == survival
                && !is_only_rewritten(&heading.bytes)
        });
        having.map(|heading| heading.title.as_str()).collect()
    }
}
