//! The moves that are likely right, and need the owner's yes.

use std::ops::Range;

use chrono::NaiveDate;

use super::lasting::{is_lasting, is_lasting_subject};
use super::log::dated_entries;
use super::marks::{FileMarks, MarkKind};
use super::sections::{Section, Sections, entries};
use crate::engine::bootstrap::{InjectedFile, Survival};
use crate::rules::MEMORY;
use crate::text::{BlockKind, Document, first_date};

const LAST_SUBSECTIONS_THAT_STAY: usize = 2;
const SHORTEST_LONG_LIST: usize = 30;
const LAST_ITEMS_THAT_STAY: usize = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Offer {
    /// A section such as `Topic (2026-03-19)`.
    Dated,
    Subsection,
    ListStart,
    /// Into another prompt file, from one whose limit cannot be raised.
    Elsewhere,
}

/// In the order in which they are offered. A later one may lie within an earlier one, or hold it.
pub type Candidates = Vec<(Range<usize>, Offer)>;

/// What may be archived. With no dates to go by, what stands first is taken to be oldest.
pub fn for_archive(
    file: &InjectedFile,
    document: &Document,
    sections: &Sections,
    today: NaiveDate,
) -> Candidates {
    let title = |section: &Section| section.title(document);
    let mut outermost = sections.all();
    outermost.retain(|section| first_date(title(section)).is_some());
    outermost.dedup_by(|inner, outer| inner.bytes.start < outer.bytes.end);
    let log = dated_entries(outermost.iter().map(|section| title(section)), today);
    let old = log.iter().filter(|entry| entry.is_old);
    let mut found =
        Vec::from_iter(old.map(|entry| (outermost[entry.index].bytes.clone(), Offer::Dated)));

    let is_undated = |section: &&Section| first_date(title(section)).is_none();
    let parts = sections.main_parts(document);
    // The order of another file's instructions says nothing of their age, and a heading of the first level is only its title.
    let is_memory = file.name.eq_ignore_ascii_case(MEMORY);
    let is_below_title = |part: &Section| {
        sections
            .above(part.bytes.start)
            .iter()
            .rev()
            .nth(1)
            .is_some_and(|above| is_memory || document.headings()[above.heading].level > 1)
    };
    if parts.first().is_some_and(is_below_title) {
        let first = &parts[..parts.len().saturating_sub(LAST_SUBSECTIONS_THAT_STAY)];
        for part in first.iter().filter(is_undated) {
            found.push((part.bytes.clone(), Offer::Subsection));
        }
    }
    if is_memory {
        let undated = sections.all().into_iter().filter(is_undated);
        let texts = undated.map(Section::own_text);
        for text in [sections.own_text(document)].into_iter().chain(texts) {
            let mut items = entries(document.text(), text);
            let is_dated = |bytes: &Range<usize>| {
                first_date(&document.text()[bytes.clone()]).is_some_and(|date| date.bytes.start < 8)
            };
            items.retain(|entry| entry.kind == BlockKind::Item && !is_dated(&entry.bytes));
            if items.len() >= SHORTEST_LONG_LIST {
                items.truncate(items.len() - LAST_ITEMS_THAT_STAY);
                found.extend(items.into_iter().map(|item| (item.bytes, Offer::ListStart)));
            }
        }
    }
    found
}

/// What may go to another prompt file: first what is cut today, and then from the end.
pub fn for_other_file(file: &InjectedFile, document: &Document, sections: &Sections) -> Candidates {
    let in_entries = |text| {
        let all = entries(document.text(), text);
        Vec::from_iter(all.into_iter().map(|entry| entry.bytes))
    };
    let mut parts = match sections.main_parts(document) {
        [] => in_entries(sections.own_text(document)),
        [only] => in_entries(only.own_text()),
        several => several.iter().map(|part| part.bytes.clone()).collect(),
    };
    for secret in document.secrets() {
        parts.retain(|part| !part.contains(&secret.bytes.start));
    }
    parts.reverse();
    parts.sort_by_cached_key(|part| file.survival(part) == Survival::Kept);
    Vec::from_iter(parts.into_iter().map(|part| (part, Offer::Elsewhere)))
}

/// Marks what reads as a rule, or lies under a heading about rules, to stay.
pub fn keep_lasting(marks: &mut FileMarks, document: &Document, sections: &Sections) {
    let all = sections.all();
    let texts = all.iter().map(|section| section.own_text());
    for text in [sections.own_text(document)].into_iter().chain(texts) {
        for entry in entries(document.text(), text) {
            if is_lasting(&document.text()[entry.bytes.clone()]) {
                marks.set(entry.bytes, MarkKind::Keep);
            }
        }
    }
    for section in all {
        if is_lasting_subject(section.title(document)) {
            marks.set(section.bytes.clone(), MarkKind::Keep);
        }
    }
}
