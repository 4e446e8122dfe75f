//! Which sessions get a piece of text.

use indexmap::IndexMap;

use super::Audit;
use super::cell::{Cell, CellReason, Gets};
use crate::model::{BySession, Doubt, SectionId, Session, Topic};
use crate::text::{clip, mask, searcher, trim};

const MOST_MATCHES: usize = 200;

#[derive(Debug, Clone, Default)]
pub struct Found {
    pub matches: Vec<Match>,
    pub doubts: Vec<Doubt>,
}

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
    pub fn find(&self, text: &str) -> Found {
        let Some(pattern) = searcher(text, false) else {
            return Found::default();
        };
        let mut has_stopped = false;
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
                let mut in_file = pattern.find_iter(document.text());
                for found in in_file.by_ref().take(MOST_MATCHES) {
                    let line = document.line_at(found.start());
                    let place = MatchPlace::File {
                        path: file.relative.clone(),
                        line,
                    };
                    let cell = Cell::of_passage(inspection, file, &found.range());
                    add(place, &document.masked()[document.line(line)], cell);
                }
                has_stopped |= in_file.next().is_some();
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
        let main = self.session(Session::Main);
        let mut doubts = main.doubts_on(&[Topic::Files]);
        // With no match, the text may lie in whatever is not shown.
        if matches.is_empty() {
            doubts = main.doubts_on(&[Topic::Files, Topic::Skills, Topic::Wording]);
            if main.rules.assembler.has_own_wording && !main.prompt().is_recorded {
                doubts.push(Doubt::WordingNotRecorded);
            }
        }
        doubts.extend(has_stopped.then_some(Doubt::SearchStopped(MOST_MATCHES)));
        let matches =
            matches
                .into_iter()
                .map(|((place, text), cells)| Match { place, text, cells });
        Found {
            matches: matches.collect(),
            doubts,
        }
    }
}
