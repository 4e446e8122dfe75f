//! Which sessions get a piece of text.

use indexmap::IndexMap;

use super::Audit;
use super::cell::{Cell, CellReason, Gets};
use crate::model::{BySession, SectionId};
use crate::text::{clip, mask, searcher, trim};

const MOST_MATCHES: usize = 200;

#[derive(Debug, Clone)]
pub struct Match {
    pub place: MatchPlace,
    /// Its line, with secrets masked.
    pub text: String,
    pub cells: BySession<Cell>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum MatchPlace {
    File { path: String, line: usize },
    Section(SectionId),
}

impl Audit {
    /// Where `text` stands, whatever its case, and what each session gets of it.
    pub fn find(&self, text: &str) -> Vec<Match> {
        let Some(pattern) = searcher(text, false) else {
            return Vec::new();
        };
        let mut matches: IndexMap<(MatchPlace, String), BySession<Cell>> = IndexMap::new();
        for (column, inspection) in self.sessions.iter().enumerate() {
            let mut add = |place: MatchPlace, line: &str, cell: Cell| {
                let key = (place, clip(trim(line), 200).into_owned());
                let cells = matches.entry(key).or_insert_with(Cell::empty_row);
                // A line may hold the text twice, and one that reaches the model is enough.
                if cells[column].gets != Gets::All {
                    cells[column] = cell;
                }
            };
            for file in &inspection.injection.files {
                let Some(document) = &file.document else {
                    continue;
                };
                for found in pattern.find_iter(document.text()).take(MOST_MATCHES) {
                    let line = document.line_at(found.start());
                    let place = MatchPlace::File {
                        path: file.relative.clone(),
                        line,
                    };
                    let cell = Cell::of_passage(inspection, file, &found.range());
                    add(place, &document.masked()[document.line(line)], cell);
                }
            }
            let prompt = inspection.prompt();
            for piece in prompt.pieces.iter().filter(|piece| piece.file.is_none()) {
                for line in piece.text.lines().filter(|line| pattern.is_match(line)) {
                    let place = MatchPlace::Section(prompt.sections[piece.section].id);
                    add(
                        place,
                        &mask(line),
                        Cell::new(inspection.session, Gets::All, CellReason::InSection),
                    );
                }
            }
        }
        matches
            .into_iter()
            .map(|((place, text), cells)| Match { place, text, cells })
            .collect()
    }
}
