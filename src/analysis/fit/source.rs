//! One file that text can be moved out of, and the text that has been chosen.

use std::ops::Range;

use chrono::NaiveDate;

use super::edit::{Edit, ends_in_blank_line};
use super::links::{missing_definitions, relinked};
use super::marks::{FileMarks, MarkKind};
use super::offers::{for_archive, for_other_file, keep_lasting};
use super::pointer::{is_pointer, pointer, pointers_in};
use super::sections::{Section, Sections, entries};
use super::spare::{Spare, spare_text};
use super::{Kind, Move, PlanOptions};
use crate::engine::Inspection;
use crate::engine::bootstrap::InjectedFile;
use crate::text::{Chars, Document, has_tag, trim};

pub struct Source<'a> {
    pub file: &'a InjectedFile,
    pub document: &'a Document,
    pub to: String,
    edited_pointers: &'a [String],
    sections: Sections,
    marks: FileMarks,
    pub asked: Vec<Spare>,
    /// In the order in which it goes.
    pub spare: Vec<Spare>,
    /// How much of `spare` goes.
    pub chosen: usize,
}

impl<'a> Source<'a> {
    /// Its destination is still to be set.
    pub fn of(
        inspection: &Inspection,
        file: &'a InjectedFile,
        options: &'a PlanOptions,
    ) -> Option<Self> {
        let mut marks = options
            .marks
            .get(&file.relative)
            .cloned()
            .unwrap_or_default();
        let document = file.document.as_deref()?;
        for (bytes, _) in pointers_in(document.text()) {
            marks.set(bytes, MarkKind::Keep);
        }
        let sections = Sections::of(document);
        let mut asked = Vec::new();
        if marks.has(MarkKind::Move) {
            let own_text = sections.own_text(document);
            asked = asked_in(document.text(), own_text, &sections.top, &marks);
        }
        let today = inspection.snapshot.local_time().date_naive();
        let mut spare = spare_text(file, document, &sections, today);
        spare.retain(|spare| {
            // Once the user has moved one copy, the other is no repeat.
            let lacks_original = matches!(spare.kind, Kind::Repeated { line } if marks.touching(&document.line(line)) == Some(MarkKind::Move));
            marks.touching(&spare.bytes).is_none() && !lacks_original
        });
        (!asked.is_empty() || !spare.is_empty() || options.accepts_offers).then_some(Self {
            file,
            document,
            to: String::new(),
            edited_pointers: &options.edited_pointers,
            sections,
            marks,
            asked,
            spare,
            chosen: 0,
        })
    }

    /// What the owner could be offered after `spare`, in order. A rule is left out of what leaves the prompt.
    pub fn offers(&self, stays_in_prompt: bool, today: NaiveDate) -> Vec<Spare> {
        let (file, document, sections) = (self.file, self.document, &self.sections);
        let candidates = if stays_in_prompt {
            for_other_file(file, document, sections)
        } else {
            for_archive(file, document, sections, today)
        };
        let mut taken = self.marks.clone();
        for spare in self.asked.iter().chain(&self.spare) {
            taken.set(spare.bytes.clone(), MarkKind::Keep);
        }
        if !stays_in_prompt {
            keep_lasting(&mut taken, document, sections);
        }
        let mut offers = Vec::new();
        for (bytes, offer) in candidates {
            let (own_text, inner) = match sections.above(bytes.start).pop() {
                Some(section) if section.bytes == bytes => (0..0, std::slice::from_ref(section)),
                _ => (bytes.clone(), &[][..]),
            };
            let marks = taken.moving_rest_of(&bytes);
            for mut part in asked_in(document.text(), own_text, inner, &marks) {
                part.kind = Kind::Offered(offer);
                offers.push(part);
            }
            taken.set(bytes, MarkKind::Keep);
        }
        offers
    }

    /// How many of `spare` can go before this much has.
    pub fn entries_short_of(&self, chars: Chars) -> usize {
        let size = |spare: &Spare| self.document.chars_in(&spare.bytes);
        let mut gone: Chars = self.asked.iter().map(size).sum();
        let is_short = |spare: &&Spare| {
            gone += size(spare);
            gone < chars
        };
        self.spare.iter().take_while(is_short).count()
    }

    /// In the file's order. Entries that go side by side for one reason are one move.
    pub fn moves(&self) -> Vec<Move> {
        let mut going = Vec::from_iter(self.asked.iter().chain(&self.spare[..self.chosen]));
        going.sort_by_key(|spare| spare.bytes.start);
        let mut moves: Vec<Move> = Vec::new();
        for next in going.into_iter().map(|spare| self.move_of(spare)) {
            match moves.last_mut() {
                Some(last) if !last.is_section && !next.is_section && last.runs_on_into(&next) => {
                    last.extend(&next)
                }
                _ => moves.push(next),
            }
        }
        moves
    }

    fn move_of(&self, Spare { bytes, kind }: &Spare) -> Move {
        let document = self.document;
        let title = |section: &Section| section.title(document).to_owned();
        let mut above = self.sections.above(bytes.start);
        let own = above.pop_if(|section| section.bytes.start == bytes.start);
        let parent = above.last().copied().map(title);
        let of_file = || {
            Some(self.document.headings()[self.sections.title?].title.clone())
                .filter(|_| matches!(kind, Kind::Offered(_) | Kind::Asked))
        };
        Move {
            file: self.file.relative.clone(),
            heading: own.map(title).or(parent.clone()).or_else(of_file),
            parent,
            is_section: own.is_some(),
            headings: headings_in(document, bytes),
            lines: document
                .worded_lines(bytes)
                .unwrap_or_else(|| document.lines_of(bytes)),
            chars: document.chars_in(bytes),
            to: self.to.clone(),
            kind: kind.clone(),
            survival: self.file.survival(bytes),
            bytes: bytes.clone(),
        }
    }

    /// What is left of the file, and what its destination gains.
    pub fn edit(&self, moves: &[Move]) -> (Edit, String) {
        let old = self.document.exact();
        let is_ours = |line: &str| {
            is_pointer(line) && self.edited_pointers.iter().all(|edited| edited != line)
        };
        let earlier = pointers_in(self.document.text())
            .find(|(bytes, path)| *path == self.to && is_ours(trim(&old[bytes.clone()])))
            .map(|(bytes, _)| bytes);
        let mut note = pointer(&self.to, moves, earlier.clone().map(|bytes| &old[bytes]));
        let mut gone = Vec::from_iter(moves.iter().map(|moved| moved.bytes.clone()).chain(earlier));
        gone.sort_by_key(|bytes| bytes.start);
        // At the top of a file that stays cut, the pointer would push other text out of the prompt.
        let moved: Chars = moves.iter().map(|moved| moved.chars).sum();
        let stays_cut = self.file.raw_chars + Chars::of(&note) - moved > self.file.limit();
        let largest = moves
            .iter()
            .max_by_key(|moved| moved.chars)
            .filter(|_| stays_cut);
        let place = largest.map_or(self.sections.opening, |largest| largest.bytes.start);

        let mut edit = Edit::moving(old.clone(), &gone, place, &note);
        let definitions = missing_definitions(&edit.new_text(), &old);
        if !definitions.is_empty() {
            let line_end = edit.line_end();
            note += &format!("{line_end}{line_end}{}", definitions.join(line_end));
            edit = Edit::moving(old.clone(), &gone, place, &note);
        }
        let gained = self.archived(moves, &edit);
        (edit, gained)
    }

    /// The moved text in its order, under copies of the headings that were above it.
    fn archived(&self, moves: &[Move], edit: &Edit) -> String {
        let line_end = edit.line_end();
        let mut gained = String::new();
        let mut add = |lines: &str| {
            if !gained.is_empty() && !ends_in_blank_line(&gained) {
                gained += line_end;
            }
            gained += lines.trim_start_matches('\u{FEFF}');
            if !gained.ends_with('\n') {
                gained += line_end;
            }
        };
        // Without a title, the text would come under the destination's last heading.
        match self.sections.title {
            Some(title) => {
                add(&edit.old[self.document.headings()[title].bytes.start..self.sections.opening])
            }
            None => add(&format!("# From {}", self.file.relative)),
        }
        let mut copied: Vec<usize> = Vec::new();
        for moved in moves {
            let above = self.sections.above(moved.bytes.start);
            for section in above.iter().filter(|section| {
                !copied.contains(&section.heading) && section.bytes.start < moved.bytes.start
            }) {
                add(&edit.old[section.bytes.start..section.body]);
            }
            copied = above.iter().map(|section| section.heading).collect();
            add(&edit.old[edit.whole_lines(&moved.bytes)]);
        }
        let definitions = missing_definitions(&gained, &edit.old);
        if !definitions.is_empty() {
            gained = Edit::appending(gained, &(definitions.join(line_end) + line_end)).new_text();
        }
        // Git takes a blank line at the end of a file for a fault.
        while gained.ends_with(&line_end.repeat(2)) {
            gained.truncate(gained.len() - line_end.len());
        }
        relinked(&gained, &self.file.relative, &self.to)
    }
}

pub fn headings_in(document: &Document, bytes: &Range<usize>) -> Vec<String> {
    let from_first = &document.headings()[document.heading_at(bytes.start)..];
    let inside = from_first
        .iter()
        .take_while(|heading| heading.bytes.start < bytes.end);
    let inside = inside.filter(|heading| heading.bytes.start >= bytes.start);
    inside
        .filter_map(|heading| Some(heading.named()?.to_owned()))
        .collect()
}

/// A section goes whole if all of it may. Else its heading stays, above what is kept of it.
fn asked_in(
    text: &str,
    own_text: Range<usize>,
    sections: &[Section],
    marks: &FileMarks,
) -> Vec<Spare> {
    // OpenClaw recalls an entry with a trigger from this file, and never from an archive.
    let may_go = |bytes: &Range<usize>| !has_tag(&text[bytes.clone()], "trigger");
    let spare = |bytes| Spare {
        bytes,
        kind: Kind::Asked,
    };
    let marked = entries(text, own_text).into_iter().map(|entry| entry.bytes);
    let is_asked =
        |bytes: &Range<usize>| marks.touching(bytes) == Some(MarkKind::Move) && may_go(bytes);
    let mut asked = Vec::from_iter(marked.filter(is_asked).map(spare));
    for section in sections {
        if marks.covering(&section.bytes) == Some(MarkKind::Move) && may_go(&section.bytes) {
            asked.push(spare(section.bytes.clone()));
        } else if marks.touching(&section.bytes).is_some() {
            asked.extend(asked_in(text, section.own_text(), &section.children, marks));
        }
    }
    asked
}
