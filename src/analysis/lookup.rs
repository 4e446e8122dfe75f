//! Whether one session gets a phrase, a tool or a skill, and what would change that.

use super::assessment::PassageFate;
use super::audit::{Audit, AuditRow, Cell, CellReason, Found, Gets, Match, MatchPlace, RowKind};
use super::fit::pointers_in;
use super::{Assessment, Subject};
use crate::engine::bootstrap::{Fill, InjectedFile};
use crate::engine::occasional::{Occasion, TextOrigin};
use crate::model::{Caveat, ChatSearch, KeptMatch, OtherMarkdown, Session, SourceFile};
use crate::rules::{AGENTS, MEMORY};
use crate::text::{Chars, Document, NearLine, Phrase, nearest_lines, trim};

const MOST_PLACES: usize = 3;
pub const MOST_NEAREST: usize = 3;

/// What there is to say of a phrase. Nobody recalls a rule word for word.
pub struct Lookup {
    pub exact: PhraseAnswer,
    /// If no file has it: an answer for each of the lines that are most like it, those of prompt files first.
    pub nearest: Vec<PhraseAnswer>,
    /// If no file has it, and one had.
    pub gone: Option<KeptMatch>,
}

pub struct PhraseAnswer {
    pub session: Session,
    /// Those where it is lost come first. Empty if it is nowhere.
    pub places: Vec<PhrasePlace>,
    /// The first place is in another agent's workspace.
    pub is_another_agents: bool,
    pub all_places: usize,
    /// In how many of them the model gets it whole.
    pub seen_places: usize,
    /// The other kinds of session that lack it, if this one gets it.
    pub not_sent_to: Vec<Session>,
    /// Its file and the room left there, if it is seen and that file is close to a cut.
    pub near_cut: Option<(String, Chars)>,
    pub fix: Option<Fix>,
    pub caveats: Vec<Caveat>,
}

pub struct PhrasePlace {
    pub place: MatchPlace,
    pub heading: Option<String>,
    /// With secrets masked.
    pub line: String,
    pub cell: Cell,
}

pub enum Fix {
    /// By the workspace's steps.
    MakeRoom { file: String },
    /// Those steps would archive this very text, which `FILE:LINE` names.
    Keep { file: String, line: usize },
    /// The file has a finding, whose advice applies.
    MendFile { file: String },
    /// A plan took it out of this file.
    MoveBack { file: String },
    /// Into a file that the session is sent.
    Move { to: &'static str },
}

impl Lookup {
    pub fn of(
        phrase: &Phrase,
        audit: &Audit,
        assessment: &Assessment,
        markdown: &OtherMarkdown,
        chats: &ChatSearch,
    ) -> Self {
        let found = audit.find(&phrase.as_whole_words(), markdown, chats);
        let exact = PhraseAnswer::of(found, assessment, markdown);
        let mut places = exact.places.iter();
        let is_in_a_file = places.any(|found| !matches!(found.place, MatchPlace::Chat { .. }));
        // Part of a word in one of its own files is still there, and another agent's copy is not this one's.
        let has_it = |file: &SourceFile| file.has_phrase(phrase);
        let is_gone =
            || (!is_in_a_file || exact.is_another_agents) && !markdown.files.iter().any(has_it);
        let gone = markdown.in_journal.clone().filter(|_| is_gone());
        if is_in_a_file || gone.is_some() {
            return Self {
                exact,
                gone,
                nearest: Vec::new(),
            };
        }
        let about = |(path, document, line): (&str, &Document, usize)| {
            let phrase = Phrase::of(document.line_text(line))?;
            let mut found = audit.find(&phrase, markdown, &ChatSearch::default());
            found
                .matches
                .retain(|found| file_and_line(&found.place) == Some((path, line)));
            (!found.matches.is_empty()).then(|| PhraseAnswer::of(found, assessment, markdown))
        };
        let lines = lines_like(&phrase.typed, assessment, markdown).into_iter();
        Self {
            exact,
            gone,
            nearest: lines.filter_map(about).collect(),
        }
    }

    /// The answer whose fix is given: the first that has one.
    pub fn to_mend(&self) -> &PhraseAnswer {
        let in_prompt = |answer: &&PhraseAnswer| {
            matches!(
                answer.fix,
                Some(Fix::MakeRoom { .. } | Fix::Keep { .. } | Fix::MendFile { .. })
            )
        };
        self.nearest.iter().find(in_prompt).unwrap_or(&self.exact)
    }
}

/// Each with its file's path, and its number. A note's line has to beat a prompt file's to take its place.
fn lines_like<'a>(
    typed: &str,
    assessment: &'a Assessment,
    markdown: &'a OtherMarkdown,
) -> Vec<(&'a str, &'a Document, usize)> {
    let in_prompt = assessment.injection.files.iter();
    let in_prompt = in_prompt.filter_map(|file| Some((&*file.relative, file.document.as_deref()?)));
    let mut files = Vec::from_iter(in_prompt);
    let first_note = files.len();
    let notes = markdown.files.iter();
    let notes = notes.filter_map(|file| Some((&*file.relative, file.document()?)));
    let is_note = |(path, _): &(&str, _)| {
        assessment
            .injection
            .file(path)
            .is_none_or(|file| file.document.is_none())
    };
    files.extend(notes.filter(is_note));

    let near = nearest_lines(typed, files.iter().map(|(_, document)| &**document.text()));
    let words = |line: &NearLine| trim(&files[line.text].1.text()[line.bytes.clone()]);
    let best_of = |are_notes: bool| {
        let mut seen = std::collections::HashSet::new();
        let lines = near
            .iter()
            .filter(|line| (line.text >= first_note) == are_notes);
        Vec::from_iter(
            lines
                .filter(|line| seen.insert(words(line)))
                .take(MOST_NEAREST),
        )
    };
    let (mut best, mut of_notes) = (best_of(false), best_of(true));
    of_notes.retain(|note| best.iter().all(|line| words(line) != words(note)));
    if let ([_, _, last], [note, ..]) = (&best[..], &of_notes[..])
        && note.score > last.score
    {
        best.pop();
    }
    let place = |line: &NearLine| {
        let (path, document) = files[line.text];
        (path, document, document.line_at(line.bytes.start))
    };
    best.into_iter()
        .chain(of_notes)
        .take(MOST_NEAREST)
        .map(place)
        .collect()
}

impl PhraseAnswer {
    /// Whether the asker more likely wants the text kept out than let in.
    pub fn is_about_privacy(&self) -> bool {
        self.session != Session::Main || self.is_another_agents
    }

    fn of(mut found: Found, assessment: &Assessment, markdown: &OtherMarkdown) -> Self {
        found
            .matches
            .retain(|found| !matches!(found.place, MatchPlace::Journal { .. }));
        let session = assessment.session.with_own_key();
        let lacks = |other: &Session| {
            let is_lacked = |found: &Match| found.cells[*other as usize].gets == Gets::None;
            found.matches.iter().all(is_lacked)
        };
        let not_sent_to = if lacks(&session) {
            Vec::new()
        } else {
            Session::ALL.into_iter().filter(lacks).collect()
        };
        let is_chat = |found: &Match| matches!(found.place, MatchPlace::Chat { .. });
        // Whatever is in a file tends to have been said in a chat too.
        if !found.matches.iter().all(is_chat) {
            found.matches.retain(|found| !is_chat(found));
        }
        let mut places = Vec::from_iter(found.matches.into_iter().map(|found| PhrasePlace {
            heading: heading_above(&found.place, assessment),
            cell: found.cells[session as usize].clone(),
            place: found.place,
            line: found.text,
        }));
        // The copy of a lost section's heading does not make the section partly seen.
        if places.iter().any(|place| place.cell.gets != Gets::All) {
            places.retain(|place| !is_heading_in_digest(place, assessment));
        }
        let is_in_prompt_file = |place: &PhrasePlace| file_of(&place.place, assessment).is_some();
        places.sort_by_key(|place| match place.cell.gets {
            // A chat's own prompt is part of each of its turns, whatever its files lack.
            _ if matches!(
                place.cell.reason,
                CellReason::SentOn(Occasion::OwnChat { .. })
            ) =>
            {
                0
            }
            Gets::None | Gets::Part if is_in_prompt_file(place) => 1,
            Gets::All => 2,
            Gets::None | Gets::Part => 3,
        });
        let is_seen = |place: &&PhrasePlace| place.cell.gets == Gets::All;
        let (all_places, seen_places) = (places.len(), places.iter().filter(is_seen).count());
        places.truncate(MOST_PLACES);
        let caveats = [assessment.caveats_for(Subject::Text), found.gaps].concat();
        let first = places.first();
        let near_cut = first
            .filter(is_seen)
            .and_then(|first| file_of(&first.place, assessment))
            .filter(|file| file.fill() == Fill::Near)
            .and_then(|file| Some((file.relative.clone(), assessment.room_in(file)?.chars)));
        let of_others = &markdown.of_other_agents;
        let is_another_agents = first
            .and_then(|first| file_and_line(&first.place))
            .is_some_and(|(path, _)| of_others.iter().any(|file| file.relative == path));
        Self {
            session,
            is_another_agents,
            not_sent_to,
            near_cut,
            fix: first
                .filter(|_| !is_another_agents)
                .and_then(|first| fix(first, assessment)),
            places,
            all_places,
            seen_places,
            caveats,
        }
    }
}

fn file_and_line(place: &MatchPlace) -> Option<(&str, usize)> {
    match place {
        MatchPlace::Text {
            origin: TextOrigin::File { path },
            line,
        } => Some((path, *line)),
        _ => None,
    }
}

fn file_of<'a>(place: &MatchPlace, assessment: &'a Assessment) -> Option<&'a InjectedFile> {
    assessment.injection.file(file_and_line(place)?.0)
}

fn is_heading_in_digest(found: &PhrasePlace, assessment: &Assessment) -> bool {
    let (MatchPlace::Text { line, .. }, CellReason::Passage(PassageFate::InDigest)) =
        (&found.place, &found.cell.reason)
    else {
        return false;
    };
    let document = file_of(&found.place, assessment).and_then(|file| file.document.as_ref());
    document.is_some_and(|document| document.is_heading(*line))
}

fn heading_above(place: &MatchPlace, assessment: &Assessment) -> Option<String> {
    let MatchPlace::Text { line, .. } = place else {
        return None;
    };
    let document = file_of(place, assessment)?.document.as_ref()?;
    let start = document.line(*line).start;
    document.title_at(start).map(str::to_owned)
}

fn fix(first: &PhrasePlace, assessment: &Assessment) -> Option<Fix> {
    let file = file_of(&first.place, assessment);
    match (file, &first.cell.reason) {
        _ if first.cell.gets == Gets::All => None,
        (_, CellReason::SentOn(_)) => None,
        (_, CellReason::Passage(PassageFate::Filtered { .. } | PassageFate::Deleted { .. })) => {
            None
        }
        (Some(file), _) if file.is_over() => {
            let (_, line) = file_and_line(&first.place)?;
            let bytes = file.document.as_ref()?.line(line);
            let mut moves = assessment.plan().moves_in(&file.relative, &bytes);
            let is_archived = moves.next().is_some();
            let file = file.relative.clone();
            Some(if is_archived {
                Fix::Keep { file, line }
            } else {
                Fix::MakeRoom { file }
            })
        }
        (Some(file), _) if file.is_not_loaded() => Some(Fix::MendFile {
            file: file.relative.clone(),
        }),
        _ => {
            let path = file_and_line(&first.place).map(|(path, _)| path);
            let points_there = |file: &&InjectedFile| {
                let mut pointers = file
                    .document
                    .iter()
                    .flat_map(|text| pointers_in(text.text()));
                file.is_printed() && pointers.any(|(_, to)| Some(to) == path)
            };
            if let Some(source) = assessment.injection.files.iter().find(points_there) {
                return Some(Fix::MoveBack {
                    file: source.relative.clone(),
                });
            }
            let is_sent = |name| {
                assessment
                    .injection
                    .file(name)
                    .is_some_and(InjectedFile::is_printed)
            };
            if assessment.prompted_as() == Session::Main && is_sent(MEMORY) {
                Some(Fix::Move { to: MEMORY })
            } else {
                is_sent(AGENTS).then_some(Fix::Move { to: AGENTS })
            }
        }
    }
}

impl Audit {
    /// The tool or the skill that goes by this name.
    pub fn row_named(&self, name: &str) -> Option<&AuditRow> {
        let name = name.trim().to_lowercase();
        let aliases = &self.main().rules.access.aliases;
        let tool = aliases.get(&name).unwrap_or(&name);
        let tool = self.rows_of(RowKind::Tool).find(|row| row.name == *tool);
        let is_its_server = |row: &&AuditRow| {
            let server = name.split_once("__").map(|(server, _)| server);
            server.is_some() && row.name.strip_suffix("__*") == server
        };
        tool.or_else(|| self.rows_of(RowKind::Tool).find(is_its_server))
            .or_else(|| {
                self.rows_of(RowKind::Skill)
                    .find(|row| row.name.to_lowercase() == name)
            })
    }
}
