//! The text that may leave the prompt unasked: exact repeats, and the old entries of a log.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use chrono::NaiveDate;
use indexmap::IndexMap;

use super::lasting::{is_lasting, is_lasting_subject};
use super::log::{LogEntry, log_entries};
use super::sections::{Section, Sections, entries};
use super::{Kind, Offer};
use crate::engine::bootstrap::{InjectedFile, Survival};
use crate::text::{Block, BlockKind, Document, has_tag, trim};

/// Shorter texts are alike by chance.
const SHORTEST_REPEAT: usize = 24;
/// A shorter text may say something else under another heading.
const SHORTEST_REPEAT_ANYWHERE: usize = 240;

const LONGEST_LABEL: usize = 60;

pub struct Spare {
    pub bytes: Range<usize>,
    pub kind: Kind,
}

impl Spare {
    /// Repeats go first, then the entries of a log by their age, then the offers in their order.
    pub fn turn(&self) -> (Option<Offer>, Option<NaiveDate>) {
        match &self.kind {
            Kind::Offered(offer) => (Some(*offer), None),
            kind => (None, kind.dates().map(|(first, _)| first.day)),
        }
    }
}

struct Finder<'a> {
    document: &'a Document,
    today: NaiveDate,
    /// In bytes. A shorter run of dates is more likely a list of facts, and would free little.
    shortest_log: usize,
    spare: Vec<Spare>,
    /// Where each section starts whose text is also elsewhere.
    repeated: HashSet<usize>,
    /// Every place of each text that is in no log, by what introduces the text, and the text.
    copies: IndexMap<(String, &'a str), Vec<Range<usize>>>,
}

/// Repeats first, and then by age. None overlaps another.
pub fn spare_text(
    file: &InjectedFile,
    document: &Document,
    sections: &Sections,
    today: NaiveDate,
) -> Vec<Spare> {
    let mut by_text: HashMap<&str, Vec<usize>> = HashMap::new();
    for section in sections.all() {
        let words = trim(&document.text()[section.bytes.clone()]);
        by_text.entry(words).or_default().push(section.bytes.start);
    }
    let repeated = by_text
        .into_values()
        .filter(|starts| starts.len() > 1)
        .flatten()
        .collect();
    let mut finder = Finder {
        document,
        today,
        shortest_log: file.ceiling.0 / 20,
        repeated,
        spare: Vec::new(),
        copies: IndexMap::new(),
    };
    finder.in_entries(sections.own_text(document), "", true);
    finder.in_sections(&sections.top, "", true);

    let mut found = finder.spare;
    for mut places in finder.copies.into_values() {
        // The copy that stays is the first, unless only another reaches the model.
        let is_sent = |place: &Range<usize>| file.survival(place) == Survival::Kept;
        if places.len() > 1 {
            let original = places.remove(places.iter().position(is_sent).unwrap_or(0));
            let kind = Kind::Repeated {
                line: document.line_at(original.start),
            };
            found.extend(places.into_iter().map(|bytes| Spare {
                bytes,
                kind: kind.clone(),
            }));
        }
    }
    found.sort_by_key(Spare::turn);
    found
}

impl<'a> Finder<'a> {
    /// `context` is the titles above them.
    fn in_sections(&mut self, sections: &[Section], context: &str, may_be_log: bool) {
        let document = self.document;
        let titles = sections
            .iter()
            .map(|section| may_be_log.then(|| section.title(document)));
        let log = log_entries(titles, self.today);
        let is_logged = self.take_log(log, |index| sections[index].bytes.clone(), sections.len());
        for (section, is_logged) in sections.iter().zip(is_logged) {
            if is_logged {
                continue;
            }
            // What is inside a repeated section goes or stays with it.
            if self.repeated.contains(&section.bytes.start) {
                self.note_copy(context, &section.bytes);
                continue;
            }
            let title = section.title(document);
            let context = format!("{context}\n{title}");
            let may_be_log = may_be_log && !is_lasting_subject(title);
            self.in_entries(section.own_text(), &context, may_be_log);
            self.in_sections(&section.children, &context, may_be_log);
        }
    }

    fn in_entries(&mut self, own_text: Range<usize>, context: &str, may_be_log: bool) {
        let text = &**self.document.text();
        let entries = entries(text, own_text);
        let titles = entries
            .iter()
            .map(|entry| title_of(entry, text).filter(|_| may_be_log));
        let log = log_entries(titles, self.today);
        let is_logged = self.take_log(log, |index| entries[index].bytes.clone(), entries.len());
        let mut lead_in = context.to_owned();
        for (entry, is_logged) in entries.iter().zip(is_logged) {
            let words = trim(&text[entry.bytes.clone()]);
            if words.trim_end_matches('*').ends_with([':', '：']) {
                lead_in = format!("{context}\n{words}");
            // A numbered step or a piece of code is repeated on purpose.
            } else if !is_logged
                && entry.kind != BlockKind::Other
                && !words.starts_with(char::is_numeric)
            {
                self.note_copy(&lead_in, &entry.bytes);
            }
        }
    }

    /// Returns for each sibling whether it is in a log.
    fn take_log(
        &mut self,
        log: Vec<LogEntry>,
        bytes_of: impl Fn(usize) -> Range<usize>,
        siblings: usize,
    ) -> Vec<bool> {
        let mut is_logged = vec![false; siblings];
        let length: usize = log.iter().map(|entry| bytes_of(entry.index).len()).sum();
        let is_long = length >= self.shortest_log;
        for entry in log {
            is_logged[entry.index] = true;
            let bytes = bytes_of(entry.index);
            if entry.is_old && is_long && !is_lasting(&self.document.text()[bytes.clone()]) {
                let (first, last) = (entry.date.clone(), entry.date);
                let kind = Kind::Dated { first, last };
                self.spare.push(Spare { bytes, kind });
            }
        }
        is_logged
    }

    fn note_copy(&mut self, context: &str, bytes: &Range<usize>) {
        let words = trim(&self.document.text()[bytes.clone()]);
        if words.len() < SHORTEST_REPEAT || has_tag(words, "trigger") {
            return;
        }
        let context = if words.len() < SHORTEST_REPEAT_ANYWHERE {
            context
        } else {
            ""
        };
        let places = self.copies.entry((context.to_owned(), words)).or_default();
        places.push(bytes.clone());
    }
}

/// Its first line, less its markers and its bullet. A short paragraph has none, since it may be a
/// label for what follows it.
fn title_of<'a>(entry: &Block, text: &'a str) -> Option<&'a str> {
    let mut lines = text[entry.bytes.clone()].lines().map(trim);
    let line = lines.find(|line| !line.starts_with("<!--"))?;
    match entry.kind {
        BlockKind::Item => {
            let (_, words) = line.split_once([' ', '\t'])?;
            Some(words.trim_start().trim_start_matches("[x]"))
        }
        BlockKind::Paragraph if line.len() > LONGEST_LABEL && !line.ends_with(':') => Some(line),
        BlockKind::Paragraph | BlockKind::Other => None,
    }
}
