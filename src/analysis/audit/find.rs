//! Which sessions get a piece of text.

use std::collections::HashSet;
use std::ops::Range;

use indexmap::IndexMap;
use regex::Regex;

use super::{Audit, Cell, CellReason, Gets};
use crate::engine::occasional::{OccasionalText, TextOrigin};
use crate::engine::{Inspection, inspect};
use crate::model::{BySession, Doubt, OtherMarkdown, SectionId, Session, Spawn, Topic, View};
use crate::text::{Document, clip, mask, searcher, trim};

const MOST_MATCHES: usize = 200;

#[derive(Default)]
pub struct Found {
    pub matches: Vec<Match>,
    pub doubts: Vec<Doubt>,
}

pub struct Match {
    pub place: MatchPlace,
    /// Its line, with secrets masked.
    pub text: String,
    pub cells: BySession<Cell>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum MatchPlace {
    Text { origin: TextOrigin, line: usize },
    Section(SectionId),
}

/// How near a text comes to the model. The order is from nearest to farthest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Prompt,
    SomeTurns,
    Tool,
    None,
}

/// Whether a text stays out of all that one session is sent.
pub struct Assertion {
    pub session: Session,
    /// The first place from which it is sent.
    pub breach: Option<(MatchPlace, Cell)>,
    /// A plain sub-agent is not sent it, and a visible one is.
    pub reaches_visible: bool,
    pub doubts: Vec<Doubt>,
}

/// One session's share of one match.
struct Hit {
    place: MatchPlace,
    text: String,
    cell: Cell,
}

struct Search<'a> {
    pattern: &'a Regex,
    /// The most matches to take from one text.
    most: usize,
    hits: Vec<Hit>,
    has_stopped: bool,
}

impl Found {
    /// `None` if the text is nowhere.
    pub fn reach(&self) -> Option<Reach> {
        self.matches.iter().map(Match::reach).min()
    }
}

impl Match {
    pub fn reach(&self) -> Reach {
        self.cells
            .iter()
            .map(Cell::reach)
            .min()
            .unwrap_or(Reach::None)
    }
}

impl Audit {
    /// Where `text` stands, whatever its case, and what each session gets of it.
    pub fn find(&self, text: &str, others: &OtherMarkdown) -> Found {
        let Some(pattern) = searcher(text, false) else {
            return Found::default();
        };
        let main = self.main();
        let occasional = OccasionalText::all_of(&main.snapshot);
        let holding: Vec<(&str, &Document)> = others
            .files
            .iter()
            .filter_map(|file| Some((file.relative.as_str(), &**file.content.as_ref().ok()?)))
            .filter(|(_, document)| pattern.is_match(document.text()))
            .collect();
        let mut search = Search::new(&pattern, MOST_MATCHES);
        let mut matches: IndexMap<(MatchPlace, String), BySession<Cell>> = IndexMap::new();
        for (column, inspection) in self.sessions.iter().enumerate() {
            search.in_prompt(inspection);
            search.on_occasions(inspection, &occasional);
            search.in_other_files(inspection, &holding);
            let mut seen = HashSet::new();
            for Hit { place, text, cell } in search.hits.drain(..) {
                let entry = matches.entry((place, text));
                let is_first = seen.insert(entry.index());
                let known = &mut entry.or_insert_with(Cell::empty_row)[column];
                // A line may hold the text twice, or be sent in two ways, and the nearest counts.
                if is_first
                    || cell.reach() < known.reach()
                    || cell.gets == Gets::All && known.gets != Gets::All
                {
                    *known = cell;
                }
            }
        }
        let matches: Vec<Match> = matches
            .into_iter()
            .map(|((place, text), cells)| Match { place, text, cells })
            .collect();

        let mut doubts = doubts_on_search(main, !matches.is_empty());
        doubts.extend(
            search
                .has_stopped
                .then_some(Doubt::SearchStopped(MOST_MATCHES)),
        );
        doubts.extend(others.has_stopped.then_some(Doubt::WorkspaceTooLarge));
        Found { matches, doubts }
    }

    /// It looks at every match, however many there are.
    pub fn assert_absent(&self, text: &str, session: Session) -> Assertion {
        let main = self.main();
        let occasional = OccasionalText::all_of(&main.snapshot);
        let first_sent = |inspection: &Inspection| {
            let pattern = searcher(text, false)?;
            let mut search = Search::new(&pattern, usize::MAX);
            search.in_prompt(inspection);
            search.on_occasions(inspection, &occasional);
            let sent = search
                .hits
                .into_iter()
                .find(|hit| hit.cell.reach() <= Reach::SomeTurns)?;
            Some((sent.place, sent.cell))
        };
        let asked = inspect(&main.snapshot, &main.view.of(session));
        let breach = first_sent(&asked);
        let is_sent_if_visible = || {
            let view = View {
                spawn: Some(Spawn::Visible),
                ..asked.view
            };
            let visible = inspect(&main.snapshot, &view);
            visible.spawn == Spawn::Visible && first_sent(&visible).is_some()
        };
        Assertion {
            session,
            reaches_visible: breach.is_none() && is_sent_if_visible(),
            doubts: asked.doubts_on(&[Topic::Files]),
            breach,
        }
    }
}

/// With no match, the text may lie in whatever is not shown.
fn doubts_on_search(inspection: &Inspection, is_found: bool) -> Vec<Doubt> {
    if is_found {
        return inspection.doubts_on(&[Topic::Files]);
    }
    let mut doubts = inspection.doubts_on(&[Topic::Files, Topic::Skills, Topic::Wording]);
    if inspection.rules.assembler.has_own_wording && !inspection.prompt().is_recorded {
        doubts.push(Doubt::WordingNotRecorded);
    }
    doubts
}

impl<'a> Search<'a> {
    fn new(pattern: &'a Regex, most: usize) -> Self {
        Self {
            pattern,
            most,
            hits: Vec::new(),
            has_stopped: false,
        }
    }

    fn in_document(
        &mut self,
        document: &Document,
        place: impl Fn(usize) -> MatchPlace,
        cell: impl Fn(&Range<usize>) -> Cell,
    ) {
        let mut found = self.pattern.find_iter(document.text());
        for bytes in found.by_ref().take(self.most).map(|found| found.range()) {
            let line = &document.masked()[document.line(document.line_at(bytes.start))];
            self.hits.push(Hit {
                place: place(bytes.start),
                text: shortened(line),
                cell: cell(&bytes),
            });
        }
        self.has_stopped |= found.next().is_some();
    }

    fn in_file(
        &mut self,
        relative: &str,
        document: &Document,
        cell: impl Fn(&Range<usize>) -> Cell,
    ) {
        let place = |byte| MatchPlace::Text {
            origin: TextOrigin::File(relative.to_owned()),
            line: document.line_at(byte),
        };
        self.in_document(document, place, cell);
    }

    fn in_prompt(&mut self, inspection: &Inspection) {
        for file in &inspection.injection.files {
            if let Some(document) = &file.document {
                self.in_file(&file.relative, document, |bytes| {
                    Cell::of_passage(inspection, file, bytes)
                });
            }
        }
        let prompt = inspection.prompt();
        for piece in prompt.pieces.iter().filter(|piece| piece.file.is_none()) {
            for line in piece
                .text
                .lines()
                .filter(|line| self.pattern.is_match(line))
            {
                self.hits.push(Hit {
                    place: MatchPlace::Section(prompt.sections[piece.section].id),
                    text: shortened(&mask(line)),
                    cell: Cell::new(inspection.session, Gets::All, CellReason::InSection),
                });
            }
        }
    }

    fn on_occasions(&mut self, inspection: &Inspection, texts: &[OccasionalText]) {
        let session = inspection.session;
        for text in texts.iter().filter(|text| text.occasion.comes_to(session)) {
            let place = |byte| MatchPlace::Text {
                origin: text.origin.clone(),
                line: text.line_at(byte),
            };
            let cell = |bytes: &Range<usize>| match &text.origin {
                TextOrigin::File(relative) if !text.sends(bytes) => {
                    Cell::outside_prompt(inspection, relative, CellReason::CutFrom(text.occasion))
                }
                _ => Cell::new(session, Gets::Part, CellReason::SentOn(text.occasion)),
            };
            self.in_document(&text.document, place, cell);
        }
    }

    fn in_other_files(&mut self, inspection: &Inspection, files: &[(&str, &Document)]) {
        for (relative, document) in files {
            let is_searched = inspection
                .injection
                .file(relative)
                .is_some_and(|file| file.document.is_some());
            if !is_searched {
                self.in_file(relative, document, |_| {
                    Cell::outside_prompt(inspection, relative, CellReason::OtherFile)
                });
            }
        }
    }
}

fn shortened(line: &str) -> String {
    clip(trim(line), 200).into_owned()
}
