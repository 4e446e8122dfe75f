//! Moving one section to the top of its file, which no cut reaches.

use std::ops::Range;

use indexmap::IndexMap;

use super::edit::Edit;
use super::goal::Goal;
use super::outcome::Outcome;
use super::sections::Sections;
use super::source::headings_in;
use super::{Kind, Leftover, Move, Obstacle};

/// It goes above the first section, so that the text that is under no heading does not become its own.
pub fn plan(goal: Goal, name: &str, section: &Range<usize>) -> (Vec<Move>, Outcome, Vec<Leftover>) {
    let lifted = goal.inspection.injection.file(name).and_then(|file| {
        let document = file.document.as_deref()?;
        let top = Sections::of(document).own_text(document).end;
        let headings = headings_in(document, section);
        let text = document.text()[section.clone()].trim_end();
        let edit = (top < section.start)
            .then(|| Edit::moving(document.exact(), std::slice::from_ref(section), top, text))?;
        let moved = Move {
            file: name.into(),
            heading: headings.first().cloned(),
            parent: None,
            is_section: true,
            headings,
            bytes: section.clone(),
            lines: document.lines_of(section),
            chars: document.chars_in(section),
            to: name.into(),
            kind: Kind::Asked,
            survival: file.survival(section),
        };
        Some((moved, (name.to_owned(), edit)))
    });
    let (moves, edits) = lifted.into_iter().unzip();
    let outcome = Outcome::of_edits(goal.inspection, edits, IndexMap::new());
    let leftover = |excess| Leftover {
        excess,
        obstacle: Obstacle::NothingSpare,
    };
    let leftovers = goal
        .excesses(&outcome.injection)
        .into_iter()
        .map(leftover)
        .collect();
    (moves, outcome, leftovers)
}
