//! One file that text can be moved out of, and the pieces of it that have been chosen.

use std::ops::Range;
use std::sync::Arc;

use super::destination::usual_destination;
use super::edit::{Edit, ends_in_blank_line};
use super::goal::Goal;
use super::kind::RuleLines;
use super::marks::Wish;
use super::pieces::{Divider, Piece, Pieces};
use super::pointer::{allowance, pointer, pointers_in};
use super::sections::Sections;
use super::{Move, Obstacle, Wishes};
use crate::engine::Inspection;
use crate::engine::bootstrap::InjectedFile;
use crate::model::Symlink;
use crate::text::{Chars, Document};

pub struct Source<'a> {
    pub file: &'a InjectedFile,
    pub document: &'a Arc<Document>,
    pub to: String,
    sections: Sections,
    pub pieces: Pieces,
    /// For each piece.
    pub chosen: Vec<bool>,
    has_pointer: bool,
}

/// What keeps any text from being moved out of a file.
pub fn obstacle_in(inspection: &Inspection, file: &InjectedFile) -> Option<Obstacle> {
    let on_disk = inspection
        .snapshot
        .files
        .injected()
        .find(|source| source.path == file.path);
    match on_disk {
        None => Some(Obstacle::SandboxCopy),
        Some(source) if source.symlink == Some(Symlink::Outside) => Some(Obstacle::LinksOutside),
        Some(_) => file.document.as_ref()?.misread.map(|_| Obstacle::NotUtf8),
    }
}

impl<'a> Source<'a> {
    pub fn of(goal: Goal<'a>, file: &'a InjectedFile, wishes: &Wishes) -> Result<Self, Obstacle> {
        let inspection = goal.inspection;
        obstacle_in(inspection, file).map_or(Ok(()), Err)?;
        let document = file.document.as_ref().ok_or(Obstacle::NothingLeft)?;
        let to = wishes
            .to
            .clone()
            .or_else(|| usual_destination(inspection, file));
        let to = to.ok_or(Obstacle::NoDestination)?;

        let mut marks = wishes
            .marks
            .get(&file.relative)
            .cloned()
            .unwrap_or_default();
        let mut has_pointer = false;
        for (bytes, path) in pointers_in(document.text()) {
            has_pointer |= path == to;
            marks.set(bytes, Wish::Keep);
        }
        let sections = Sections::of(document);
        let divider = Divider {
            name: &file.name,
            document,
            sections: &sections,
            marks: &marks,
            huge: Chars(goal.headroom.within(file.ceiling).0 / 2),
            today: inspection.snapshot.local_time().date_naive(),
            rule_lines: RuleLines::of(document.text()),
        };
        let pieces = divider.pieces();
        Ok(Self {
            chosen: pieces
                .all
                .iter()
                .map(|piece| piece.wish == Some(Wish::Move))
                .collect(),
            file,
            document,
            to,
            sections,
            pieces,
            has_pointer,
        })
    }

    /// What the file gains when its first piece goes.
    pub fn cost_of_pointer(&self) -> Chars {
        if self.has_pointer || self.chosen.contains(&true) {
            Chars::ZERO
        } else {
            allowance(&self.to)
        }
    }

    /// In the file's order. Entries that go side by side for one reason are one move.
    pub fn moves(&self) -> Vec<Move> {
        let all = &self.pieces.all;
        let mut whole_from = vec![None; all.len()];
        for divided in &self.pieces.divided {
            let chosen = &self.chosen[divided.pieces.clone()];
            if !chosen.is_empty() && !chosen.contains(&false) {
                whole_from[divided.pieces.start] = Some(divided);
            }
        }
        let mut runs: Vec<Piece> = Vec::new();
        let mut next = 0;
        while let Some(piece) = all.get(next) {
            let mut piece = piece.clone();
            let is_chosen = self.chosen[next];
            next += 1;
            if let Some(divided) = whole_from[next - 1] {
                let rest = &all[next..divided.pieces.end];
                piece.kind = rest
                    .iter()
                    .fold(piece.kind, |kind, other| kind.joined(&other.kind));
                piece.bytes = divided.bytes.clone();
                piece.heading = Some(divided.heading);
                piece.is_section = true;
                next = divided.pieces.end;
            }
            match runs.last_mut() {
                _ if !is_chosen => {}
                Some(last) if last.runs_on_into(&piece) => {
                    last.bytes.end = piece.bytes.end;
                    last.kind = last.kind.joined(&piece.kind);
                }
                _ => runs.push(piece),
            }
        }
        runs.into_iter().map(|run| self.move_of(run)).collect()
    }

    fn move_of(&self, piece: Piece) -> Move {
        Move {
            file: self.file.relative.clone(),
            heading: piece
                .heading
                .map(|index| self.document.headings()[index].title.clone()),
            is_section: piece.is_section,
            lines: self
                .document
                .worded_lines(&piece.bytes)
                .unwrap_or_else(|| self.document.lines_of(&piece.bytes)),
            chars: self.document.chars_in(&piece.bytes),
            to: self.to.clone(),
            kind: piece.kind,
            is_asked: piece.wish == Some(Wish::Move),
            survival: self.file.survival(&piece.bytes),
            bytes: piece.bytes,
        }
    }

    /// What is left of the file, and what its destination gains.
    pub fn edit(&self, moves: &[Move]) -> (Edit, String) {
        let titles = moves.iter().filter_map(|moved| moved.heading.as_deref());
        let note = (!self.has_pointer).then(|| pointer(&self.to, titles));
        let stretches: Vec<Range<usize>> = moves.iter().map(|moved| moved.bytes.clone()).collect();
        let edit = Edit::moving(
            self.document.exact(),
            &stretches,
            self.sections.opening,
            note.as_deref(),
        );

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
        let sections = self.sections.all();
        let mut last_holder = None;
        for moved in moves {
            // Entries take a copy of their heading along.
            let above =
                sections.partition_point(|section| section.bytes.start <= moved.bytes.start);
            let holder = above.checked_sub(1).filter(|_| !moved.is_section);
            if let Some(index) = holder.filter(|_| holder != last_holder) {
                add(&edit.old[sections[index].bytes.start..sections[index].body]);
            }
            last_holder = holder;
            add(&edit.old[edit.whole_lines(&moved.bytes)]);
        }
        // Git takes a blank line at the end of a file for a fault.
        while gained.ends_with(&line_end.repeat(2)) {
            gained.truncate(gained.len() - line_end.len());
        }
        (edit, gained)
    }
}

impl Piece {
    fn runs_on_into(&self, piece: &Piece) -> bool {
        !self.is_section
            && !piece.is_section
            && self.bytes.end == piece.bytes.start
            && self.wish == piece.wish
            && std::mem::discriminant(&self.kind) == std::mem::discriminant(&piece.kind)
    }
}
