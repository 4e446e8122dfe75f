//! Dividing a file into the pieces that can be moved: whole sections, and the entries of a huge
//! one.

use std::ops::Range;

use chrono::NaiveDate;

use super::kind::{Kind, RuleLines, Theme};
use super::marks::{FileMarks, Wish};
use super::sections::{Section, Sections};
use crate::rules::{IDENTITY, SOUL};
use crate::text::{Chars, Document, blocks, is_blank, opening_date};

#[derive(Debug, Clone)]
pub struct Piece {
    /// Whole lines.
    pub bytes: Range<usize>,
    pub chars: Chars,
    /// The index of the heading that it is, or is under.
    pub heading: Option<usize>,
    /// It has its heading and all its subsections.
    pub is_section: bool,
    /// The size of the text that it was split from, or else its own.
    pub bulk: Chars,
    pub kind: Kind,
    pub wish: Option<Wish>,
}

/// A section that is in several pieces, and goes whole if they all go.
pub struct Divided {
    pub heading: usize,
    pub bytes: Range<usize>,
    pub pieces: Range<usize>,
}

pub struct Pieces {
    /// In the file's order.
    pub all: Vec<Piece>,
    /// Inner sections come before those that hold them.
    pub divided: Vec<Divided>,
}

/// What dividing one file depends on.
pub struct Divider<'a> {
    pub name: &'a str,
    pub document: &'a Document,
    pub sections: &'a Sections,
    pub marks: &'a FileMarks,
    /// A larger section is split.
    pub huge: Chars,
    /// A later date is a plan, not a record.
    pub today: NaiveDate,
    pub rule_lines: RuleLines,
}

impl Divider<'_> {
    pub fn pieces(&self) -> Pieces {
        let mut pieces = Pieces {
            all: Vec::new(),
            divided: Vec::new(),
        };
        let Sections { opening, top, .. } = self.sections;
        let end = top
            .first()
            .map_or(self.document.text().len(), |first| first.bytes.start);
        let title = self.sections.title;
        let theme = title
            .map(|title| self.theme_of(title, Theme::default()))
            .unwrap_or_default();
        self.add_own_text(&mut pieces.all, *opening..end, title, theme, top.is_empty());
        // A title says nothing of the sections under it.
        for section in top {
            self.add_section(&mut pieces, section, Theme::default());
        }
        pieces
    }

    fn date_of(&self, text: &str) -> Option<NaiveDate> {
        opening_date(text).filter(|date| *date <= self.today)
    }

    fn theme_of(&self, heading: usize, above: Theme) -> Theme {
        let title = &self.document.headings()[heading].title;
        above.under(title, self.date_of(title))
    }

    fn add_section(&self, pieces: &mut Pieces, section: &Section, above: Theme) {
        let theme = self.theme_of(section.heading, above);
        let first = pieces.all.len();
        let first_divided = pieces.divided.len();
        let heading = Some(section.heading);
        self.add_own_text(&mut pieces.all, section.own_text(), heading, theme, false);
        for child in &section.children {
            self.add_section(pieces, child, theme);
        }

        let parts = &pieces.all[first..];
        let chars = self.document.chars_in(&section.bytes);
        let is_uniform = parts.windows(2).all(|pair| pair[0].kind == pair[1].kind);
        let is_marked = self.marks.covering(&section.bytes).is_some();
        let stays_whole = is_marked || parts.len() < 2 || (chars <= self.huge && is_uniform);
        if self.marks.divides(&section.bytes) || !stays_whole {
            if self.marks.touching(&(section.bytes.start..section.body)) != Some(Wish::Keep) {
                pieces.divided.push(Divided {
                    heading: section.heading,
                    bytes: section.bytes.clone(),
                    pieces: first..pieces.all.len(),
                });
            }
            return;
        }
        let kinds = parts.iter().map(|part| part.kind.clone());
        let kind = kinds
            .reduce(|all, kind| all.joined(&kind))
            .unwrap_or_else(|| self.kind_of(&section.bytes, theme, None));
        pieces.all.truncate(first);
        pieces.divided.truncate(first_divided);
        pieces.all.push(Piece {
            is_section: true,
            ..self.piece(section.bytes.clone(), heading, kind, chars)
        });
    }

    /// The text between a heading and the next.
    fn add_own_text(
        &self,
        pieces: &mut Vec<Piece>,
        bytes: Range<usize>,
        heading: Option<usize>,
        theme: Theme,
        is_whole_file: bool,
    ) {
        let text = self.document.text();
        let lines = text[bytes.clone()].split_inclusive('\n');
        let blank: usize = lines.take_while(|line| is_blank(line)).map(str::len).sum();
        let bytes = bytes.start + blank..bytes.end;
        if bytes.is_empty() {
            return;
        }
        let chars = self.document.chars_in(&bytes);
        if chars <= self.huge && !is_whole_file && !self.marks.divides(&bytes) {
            let kind = self.kind_of(&bytes, theme, self.dates_in(&bytes));
            // It introduces what is below it, so it is the last of its kind to go.
            return pieces.push(self.piece(bytes, heading, kind, Chars::ZERO));
        }
        for (entry, date) in self.entries(bytes) {
            let kind = self.kind_of(&entry, theme, date.map(|date| (date, date)));
            pieces.push(self.piece(entry, heading, kind, chars));
        }
    }

    /// The newest and the oldest date, if at least a third of the lines at the margin open with
    /// one.
    fn dates_in(&self, bytes: &Range<usize>) -> Option<(NaiveDate, NaiveDate)> {
        let lines = self.document.text()[bytes.clone()].lines();
        let at_margin = lines.filter(|line| line.starts_with(|first: char| !first.is_whitespace()));
        let dates: Vec<Option<NaiveDate>> = at_margin.map(|line| self.date_of(line)).collect();
        let dated = dates.iter().flatten().copied();
        let range = dated.clone().max().zip(dated.clone().min());
        range.filter(|_| dated.count() * 3 >= dates.len())
    }

    fn entries(&self, bytes: Range<usize>) -> Vec<(Range<usize>, Option<NaiveDate>)> {
        let text = self.document.text();
        let mut entries: Vec<(Range<usize>, Option<NaiveDate>)> = Vec::new();
        let mut is_open = false;
        for part in self.parts(bytes) {
            let words = &text[part.clone()];
            let date = self.date_of(words);
            match entries.last_mut() {
                Some((last, _))
                    if is_open
                        && date.is_none()
                        && part.end - last.start <= self.huge.0 / 4
                        && !self.marks.divides(&(last.start..part.end)) =>
                {
                    last.end = part.end
                }
                _ => {
                    // What follows a date on a line of its own, or a colon, belongs to it.
                    let words = words.trim_end();
                    is_open = words.ends_with(':') || (date.is_some() && is_label(words));
                    entries.push((part, date));
                }
            }
        }
        entries
    }

    /// The blocks, with any paragraph that is huge, or is a run of dated lines, in lines.
    fn parts(&self, bytes: Range<usize>) -> Vec<Range<usize>> {
        let text = self.document.text();
        let mut parts: Vec<Range<usize>> = Vec::new();
        for block in blocks(text, bytes) {
            if !block.is_paragraph {
                parts.push(block.bytes);
                continue;
            }
            let is_huge = self.document.chars_in(&block.bytes) > self.huge;
            let is_by_line = is_huge || self.marks.divides(&block.bytes);
            let is_dated = self.date_of(&text[block.bytes.clone()]).is_some();
            let mut start = block.bytes.start;
            for line in text[block.bytes.clone()].split_inclusive('\n') {
                let starts_part = start == block.bytes.start
                    || (is_by_line && !is_blank(line))
                    || (is_dated && self.date_of(line).is_some());
                match parts.last_mut() {
                    Some(last) if !starts_part => last.end += line.len(),
                    _ => parts.push(start..start + line.len()),
                }
                start += line.len();
            }
        }
        parts
    }

    fn kind_of(
        &self,
        bytes: &Range<usize>,
        theme: Theme,
        dates: Option<(NaiveDate, NaiveDate)>,
    ) -> Kind {
        let dates = theme.date.map(|date| (date, date)).or(dates);
        match (self.rule_lines.count_in(bytes), dates) {
            _ if theme.is_guarded => Kind::Rules,
            (lines @ 1.., _) => Kind::HoldsRules { lines },
            (_, Some((newest, oldest))) => Kind::Dated { newest, oldest },
            _ if theme.is_log => Kind::Log,
            _ if [SOUL, IDENTITY].contains(&self.name) => Kind::Identity,
            _ => Kind::Other,
        }
    }

    fn piece(&self, bytes: Range<usize>, heading: Option<usize>, kind: Kind, bulk: Chars) -> Piece {
        Piece {
            chars: self.document.chars_in(&bytes),
            wish: self.marks.touching(&bytes),
            bytes,
            heading,
            is_section: false,
            bulk,
            kind,
        }
    }
}

/// Whether a dated text is little more than its date.
fn is_label(text: &str) -> bool {
    !text.contains('\n') && text.split_whitespace().count() <= 4 && !text.starts_with("- ")
}
