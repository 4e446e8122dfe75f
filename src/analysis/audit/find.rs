//! Which sessions get a piece of text.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use indexmap::IndexMap;

use super::routes::barred;
use super::turns::other_turns;
use super::{Audit, Cell, CellReason, Gets};
use crate::analysis::unseen::unseen_for_prompt;
use crate::analysis::{Assessment, Subject, assess};
use crate::engine::occasional::{OccasionalText, TextOrigin};
use crate::model::{
    Address, BySession, Caveat, Chat, ChatSearch, OtherMarkdown, SectionId, Session, SourceFile,
    Spawn, Topic, Unseen,
};
use crate::text::{Document, Phrase, clip, collapse, fold, mask, trim};

const MOST_MATCHES: usize = 200;

/// Where a text stands.
#[derive(Default)]
pub struct Found {
    pub matches: Vec<Match>,
    /// All that could change the answer.
    pub caveats: Vec<Caveat>,
    /// Those of them that say where the search did not look.
    pub gaps: Vec<Caveat>,
    /// Another agent's workspace has it, and nothing here says what that agent is sent.
    pub is_another_agents: bool,
}

pub struct Match {
    pub place: MatchPlace,
    /// Its line, with secrets masked.
    pub text: String,
    pub cells: BySession<Cell>,
    /// The other ways to spawn a sub-agent under which it comes nearer.
    pub spawns: Vec<(Spawn, Cell)>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum MatchPlace {
    Text {
        origin: TextOrigin,
        line: usize,
    },
    Section(SectionId),
    Chat {
        key: String,
    },
    /// In a version of this file that the journal keeps.
    Journal {
        file: String,
    },
}

/// How near a text comes to the model. The order is from nearest to farthest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Reach {
    Prompt,
    SomeTurns,
    Tool,
    None,
}

/// Whether a text stays out of all that one session is sent.
pub struct Assertion {
    pub session: Session,
    pub breach: Option<Sent>,
    /// Why it does not hold, even with no breach.
    pub objections: Vec<Caveat>,
    pub caveats: Vec<Caveat>,
}

/// The first place from which a text is sent.
pub struct Sent {
    pub place: MatchPlace,
    pub cell: Cell,
    /// How the sub-agent that is sent it was spawned.
    pub spawn: Spawn,
    /// The real chat that is sent it.
    pub chat: Option<Address>,
}

impl Assertion {
    pub fn holds(&self) -> bool {
        self.breach.is_none() && self.objections.is_empty()
    }
}

/// One session's share of one match.
struct Hit {
    place: MatchPlace,
    text: String,
    cell: Cell,
}

struct Search<'a> {
    phrase: &'a Phrase,
    /// How many more matches may be taken from texts that have not been searched yet.
    left: usize,
    /// How many were taken from each text, so that every session takes the same ones.
    taken: HashMap<MatchPlace, usize>,
    hits: Vec<Hit>,
    has_stopped: bool,
}

impl MatchPlace {
    fn is_at(&self, setting: &str) -> bool {
        matches!(self, Self::Text { origin: TextOrigin::Config { key, .. }, .. } if key == setting)
    }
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
            .chain(self.spawns.iter().map(|(_, cell)| cell))
            .map(Cell::reach)
            .min()
            .unwrap_or(Reach::None)
    }
}

impl Audit {
    /// Where a phrase stands, and what each session gets of it.
    pub fn find(&self, phrase: &Phrase, others: &OtherMarkdown, chats: &ChatSearch) -> Found {
        let main = self.main();
        let occasional = OccasionalText::all_of(&main.snapshot);
        let holding: Vec<(&SourceFile, &Document)> = others
            .files
            .iter()
            .chain(&others.of_other_agents)
            .filter_map(|file| Some((file, file.document()?)))
            .filter(|(_, document)| phrase.is_in(document))
            .collect();
        let mut search = Search::new(phrase, MOST_MATCHES);
        let spawned = Vec::from_iter(self.sessions.iter().flat_map(possible_turns));
        let turns = Vec::from_iter(self.sessions.iter().chain(&spawned));
        let mut columns = Vec::new();
        // What is sent comes first, since the search may stop.
        for turn in &turns {
            search.in_prompt(turn);
            search.on_occasions(turn, &occasional);
            columns.push(std::mem::take(&mut search.hits));
        }
        let journal = &main.snapshot.state.journal;
        for (hits, turn) in columns.iter_mut().zip(&turns) {
            search.in_other_files(turn, &holding);
            for chat in &chats.matches {
                let (key, cell) = (chat.key.clone(), Cell::of_chat(turn, chat));
                search.add(MatchPlace::Chat { key }, &chat.line, cell);
            }
            if let (Some(kept), Some(path)) = (&others.in_journal, &journal.path) {
                let file = kept.file.clone();
                let cell = Cell::outside_prompt(turn, path, CellReason::OtherFile);
                search.add(MatchPlace::Journal { file }, &kept.line, cell);
            }
            hits.append(&mut search.hits);
        }

        let mut matches: IndexMap<(MatchPlace, String), Match> = IndexMap::new();
        for (column, hits) in columns.into_iter().enumerate() {
            for ((place, text), cell) in nearest_of(hits) {
                let found = matches
                    .entry((place.clone(), text.clone()))
                    .or_insert_with(|| Match {
                        place,
                        text,
                        cells: Cell::empty_row(),
                        spawns: Vec::new(),
                    });
                let nearest = &mut found.cells[cell.session.with_own_key() as usize];
                if column < self.sessions.len() {
                    found.cells[column] = cell;
                } else if cell.session == Session::Subagent {
                    if cell.reach() < nearest.reach().min(Reach::Tool) {
                        found.spawns.push((turns[column].spawn, cell));
                    }
                } else if cell.reach() < nearest.reach() {
                    *nearest = cell;
                }
            }
        }
        let matches = Vec::from_iter(matches.into_values());

        let mut gaps = Vec::new();
        if search.has_stopped || chats.has_stopped {
            gaps.push(Caveat::SearchStopped { most: MOST_MATCHES });
        }
        gaps.extend(others.has_stopped.then_some(Caveat::WorkspaceTooLarge));
        let mut unseen = self.unseen(others);
        unseen.extend_from_slice(&others.unseen_of_other_agents);
        unseen.extend(chats.problems.iter().cloned().map(Unseen::Store));
        gaps.extend(unseen.into_iter().map(Caveat::Unseen));
        let subject = if matches.is_empty() {
            Subject::TextNotFound
        } else {
            Subject::Text
        };
        let caveats = [main.caveats_for(subject), gaps.clone()].concat();
        Found {
            matches,
            caveats,
            gaps,
            is_another_agents: !others.of_other_agents.is_empty(),
        }
    }

    /// What a search could not look in.
    pub fn unseen(&self, others: &OtherMarkdown) -> Vec<Unseen> {
        let mut unseen = unseen_for_prompt(&self.main().snapshot);
        unseen.extend(others.unseen.iter().cloned());
        for file in self.main().snapshot.files.injected() {
            if matches!(&file.content, Ok(document) if document.garbled_line.is_some()) {
                unseen.push(Unseen::Garbled(file.path.clone()));
            }
        }
        unseen.sort_by(|a, b| a.path().cmp(b.path()));
        unseen.dedup_by(|a, b| a.path() == b.path());
        unseen
    }

    pub fn assert_absent(&self, phrase: &Phrase, session: Session) -> Assertion {
        let main = self.main();
        let occasional = OccasionalText::all_of(&main.snapshot);
        let asked = assess(&main.snapshot, &main.view.of(session));
        let others = possible_turns(&asked);
        let mut turns = std::iter::once(&asked).chain(&others);
        Assertion {
            session,
            breach: turns.find_map(|turn| first_sent(turn, phrase, &occasional)),
            objections: asked.objections(&[Topic::Chats]),
            caveats: asked.caveats_for(Subject::Text),
        }
    }
}

/// A parent that cannot spawn has no other way to spawn either.
fn possible_turns(usual: &Assessment) -> Vec<Assessment> {
    match barred(usual.setup(), usual.session) {
        Some(_) => Vec::new(),
        None => other_turns(usual),
    }
}

/// A line may hold the text twice, or be sent in two ways, and the nearest counts.
fn nearest_of(hits: Vec<Hit>) -> IndexMap<(MatchPlace, String), Cell> {
    let distance = |cell: &Cell| (cell.reach(), cell.gets != Gets::All);
    let mut nearest: IndexMap<_, Cell> = IndexMap::new();
    for Hit { place, text, cell } in hits {
        let known = nearest.entry((place, text)).or_insert_with(|| cell.clone());
        if distance(&cell) < distance(known) {
            *known = cell;
        }
    }
    nearest
}

/// Whether any turn of this one's kind is sent a text.
pub fn is_sent_to(turn: &Assessment, phrase: &Phrase) -> bool {
    first_sent(turn, phrase, &OccasionalText::all_of(&turn.snapshot)).is_some()
}

/// It looks at every match, however many there are.
pub(super) fn first_sent(
    turn: &Assessment,
    phrase: &Phrase,
    occasional: &[OccasionalText],
) -> Option<Sent> {
    let mut search = Search::new(phrase, usize::MAX);
    search.in_prompt(turn);
    search.on_occasions(turn, occasional);
    let sent = search
        .hits
        .into_iter()
        .find(|hit| hit.cell.reach() <= Reach::SomeTurns)?;
    // Chats that are alike but for their own prompts share a turn.
    let has_it = |chat: &&Arc<Chat>| {
        chat.prompts
            .iter()
            .any(|prompt| sent.place.is_at(&prompt.key))
    };
    let chat = turn
        .setup()
        .chats_of(turn.session)
        .find(has_it)
        .or(turn.chat());
    Some(Sent {
        chat: chat.map(|chat| chat.address.clone()),
        spawn: turn.spawn,
        place: sent.place,
        cell: sent.cell,
    })
}

impl<'a> Search<'a> {
    fn new(phrase: &'a Phrase, most: usize) -> Self {
        Self {
            phrase,
            left: most,
            taken: HashMap::new(),
            hits: Vec::new(),
            has_stopped: false,
        }
    }

    fn add(&mut self, place: MatchPlace, line: &str, cell: Cell) {
        let text = clip(trim(line), 200).into_owned();
        self.hits.push(Hit { place, text, cell });
    }

    fn in_document(
        &mut self,
        document: &Document,
        place: impl Fn(usize) -> MatchPlace,
        cell: impl Fn(&Range<usize>) -> Cell,
    ) {
        let known = self.taken.get(&place(0)).copied();
        let most = known.unwrap_or(self.left);
        let mut found = self.phrase.places_in(document, most.saturating_add(1));
        self.has_stopped |= found.len() > most;
        found.truncate(most);
        if known.is_none() {
            self.taken.insert(place(0), found.len());
            self.left -= found.len();
        }
        for bytes in found {
            let line = document.masked_line(document.line_at(bytes.start));
            self.add(place(bytes.start), line, cell(&bytes));
        }
    }

    fn in_file(
        &mut self,
        relative: &str,
        document: &Document,
        cell: impl Fn(&Range<usize>) -> Cell,
    ) {
        let place = |byte| MatchPlace::Text {
            origin: TextOrigin::File {
                path: relative.to_owned(),
            },
            line: document.line_at(byte),
        };
        self.in_document(document, place, cell);
    }

    fn in_prompt(&mut self, assessment: &Assessment) {
        for file in &assessment.injection.files {
            if let Some(document) = &file.document {
                self.in_file(&file.relative, document, |bytes| {
                    Cell::of_passage(assessment, file, bytes)
                });
            }
        }
        let prompt = assessment.prompt();
        for piece in prompt.pieces.iter().filter(|piece| piece.file.is_none()) {
            let id = prompt.sections[piece.section].id;
            match &piece.gap {
                Some(facts) => facts
                    .iter()
                    .for_each(|fact| self.in_section(assessment, id, fact)),
                None => self.in_section(assessment, id, &without_descriptions(&piece.text)),
            }
        }
        // The catalog escapes a description, so each is searched as its author wrote it.
        for skill in assessment.skills.listed() {
            if let Some(description) = &skill.description
                && self.phrase.is_in_folded(&fold(description))
            {
                let shown = collapse(skill.masked_description.as_ref().unwrap_or(description));
                let line = format!("{}: {shown}", skill.name);
                self.in_line(assessment, SectionId::Skills, &line);
            } else if assessment.skills.catalog.text.is_none()
                || skill.name.contains(['&', '<', '>', '"', '\''])
            {
                self.in_section(assessment, SectionId::Skills, &skill.name);
            }
        }
    }

    /// A match may run over several lines, and is shown by its first.
    fn in_section(&mut self, assessment: &Assessment, id: SectionId, text: &str) {
        let document = Document::of(text);
        for found in self.phrase.places_in(&document, usize::MAX) {
            let line = document.masked_line(document.line_at(found.start));
            self.in_line(assessment, id, line);
        }
    }

    fn in_line(&mut self, assessment: &Assessment, id: SectionId, line: &str) {
        let cell = Cell::new(assessment.session, Gets::All, CellReason::InSection);
        self.add(MatchPlace::Section(id), &mask(line), cell);
    }

    fn on_occasions(&mut self, assessment: &Assessment, texts: &[OccasionalText]) {
        let session = assessment.session;
        let is_one_chat =
            assessment.chat().is_some() && assessment.setup().asked_key(session).is_some();
        for text in texts.iter().filter(|text| text.occasion.comes_to(session)) {
            let place = |byte| MatchPlace::Text {
                origin: text.origin.clone(),
                line: text.line_at(byte),
            };
            let cell = |bytes: &Range<usize>| match &text.origin {
                TextOrigin::File { path: relative } if !text.sends(bytes) => Cell::outside_prompt(
                    assessment,
                    &assessment.snapshot.workspace().join(relative),
                    CellReason::CutFrom(text.occasion),
                ),
                TextOrigin::Config { .. } if is_one_chat => {
                    Cell::new(session, Gets::All, CellReason::SentOn(text.occasion))
                }
                _ => Cell::new(session, Gets::Part, CellReason::SentOn(text.occasion)),
            };
            self.in_document(&text.document, place, cell);
        }
    }

    fn in_other_files(&mut self, assessment: &Assessment, files: &[(&SourceFile, &Document)]) {
        for (SourceFile { relative, path, .. }, document) in files {
            let is_searched = assessment
                .injection
                .file(relative)
                .is_some_and(|file| file.document.is_some());
            if !is_searched {
                self.in_file(relative, document, |_| {
                    Cell::outside_prompt(assessment, path, CellReason::OtherFile)
                });
            }
        }
    }
}

fn without_descriptions(text: &str) -> String {
    text.split("<description>")
        .filter_map(|part| part.rsplit("</description>").next())
        .collect()
}

/// All the text that a turn is ever sent, folded. A phrase that is not in it needs no closer look.
pub(super) fn all_words(turn: &Assessment, occasional: &[OccasionalText]) -> String {
    let documents = turn
        .sent_files()
        .filter_map(|file| file.document.as_deref());
    let documents = documents.chain(occasional.iter().map(|text| &*text.document));
    let mut words = Vec::from_iter(documents.map(|document| document.folded().to_owned()));
    let pieces = &turn.prompt().pieces;
    for piece in pieces.iter().filter(|piece| piece.file.is_none()) {
        words.extend(piece.gap.iter().flatten().map(|fact| fold(fact)));
        words.push(fold(&without_descriptions(&piece.text)));
    }
    for skill in turn.skills.listed() {
        words.extend(skill.description.as_deref().map(fold));
        words.push(fold(&skill.name));
    }
    words.join("\n")
}
