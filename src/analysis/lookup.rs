//! Whether one session gets a phrase, a tool or a skill, and what would change that.

use super::assessment::PassageFate;
use super::audit::{Audit, AuditRow, Cell, CellReason, Found, Gets, Match, MatchPlace, RowKind};
use super::fit::Advice;
use super::{Assessment, Subject};
use crate::engine::bootstrap::{Fill, InjectedFile, memory_record};
use crate::engine::occasional::TextOrigin;
use crate::model::{Caveat, ChatSearch, OtherMarkdown, Session};
use crate::rules::{AGENTS, MEMORY};
use crate::text::{Chars, Words, searcher};

const MOST_PLACES: usize = 3;
const MOST_PASSAGES: usize = 8;

pub struct PhraseAnswer {
    pub session: Session,
    /// Those where it is lost come first. Empty if it is nowhere.
    pub places: Vec<PhrasePlace>,
    /// The phrase is nowhere, and the answer is about the line that is most like it.
    pub is_nearest: bool,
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
    /// `archives_it` if `fit` would take this very text out of the file.
    MakeRoom {
        file: String,
        advice: Option<Advice>,
        archives_it: bool,
        is_agents_own: bool,
    },
    /// The file has a finding, whose advice applies.
    MendFile { file: String },
    /// Into a file that the session is sent.
    Move { to: &'static str },
}

impl PhraseAnswer {
    /// Nobody recalls a rule word for word, so a phrase that is in no file stands for a line that has all its words, or
    /// else the most.
    pub fn of(
        phrase: &str,
        audit: &Audit,
        assessment: &Assessment,
        markdown: &OtherMarkdown,
        chats: &ChatSearch,
    ) -> Self {
        let find = |text, chats| {
            let found = audit.find(text, markdown, chats);
            Self::of_found(text, found, assessment, markdown)
        };
        let exact = find(phrase, chats);
        let is_in_a_file = exact
            .places
            .iter()
            .any(|found| !matches!(found.place, MatchPlace::Chat { .. }));
        let Some(words) = Words::of(phrase, false).filter(|_| !is_in_a_file) else {
            return exact;
        };
        let in_prompt = assessment
            .injection
            .files
            .iter()
            .filter_map(|file| file.document.as_deref());
        let others = markdown
            .files
            .iter()
            .filter_map(|file| file.content.as_deref().ok());
        let texts = Vec::from_iter(in_prompt.chain(others).map(|document| document.text()));
        let passages = texts.iter().flat_map(|text| {
            words
                .in_lines_of(text)
                .into_iter()
                .map(|bytes| &text[bytes])
        });
        let no_chats = ChatSearch::default();
        let is_found = |answer: &Self| !answer.places.is_empty();
        let is_lost = |answer: &Self| {
            matches!(
                answer.fix,
                Some(Fix::MakeRoom { .. } | Fix::MendFile { .. })
            )
        };
        let with_all_words = passages
            .take(MOST_PASSAGES)
            .map(|passage| find(passage, &no_chats))
            .filter(is_found)
            .min_by_key(|answer| !is_lost(answer));
        let nearest = || {
            let lines = texts
                .iter()
                .rev()
                .filter_map(|text| words.nearest_line(text));
            let (_, line) = lines.max_by_key(|(count, _)| *count)?;
            Some(Self {
                is_nearest: true,
                ..find(line, &no_chats)
            })
            .filter(is_found)
        };
        match with_all_words {
            Some(answer) => answer,
            None if is_found(&exact) => exact,
            None => nearest().unwrap_or(exact),
        }
    }

    /// Whether the asker more likely wants the text kept out than let in.
    pub fn is_about_privacy(&self) -> bool {
        self.session != Session::Main || self.is_another_agents
    }

    fn of_found(
        phrase: &str,
        found: Found,
        assessment: &Assessment,
        markdown: &OtherMarkdown,
    ) -> Self {
        let session = assessment.session.with_own_key();
        let lacks = |other: &Session| {
            found
                .matches
                .iter()
                .all(|found| found.cells[*other as usize].gets == Gets::None)
        };
        let not_sent_to = if lacks(&session) {
            Vec::new()
        } else {
            Session::ALL.into_iter().filter(lacks).collect()
        };
        let is_chat = |found: &Match| matches!(found.place, MatchPlace::Chat { .. });
        // Whatever is in a file tends to have been said in a chat too.
        let is_only_in_chats = found.matches.iter().all(is_chat);
        let matches = found
            .matches
            .into_iter()
            .filter(|found| is_only_in_chats || !is_chat(found));
        let mut places = Vec::from_iter(matches.map(|found| PhrasePlace {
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
            Gets::None | Gets::Part if is_in_prompt_file(place) => 0,
            Gets::All => 1,
            Gets::None | Gets::Part => 2,
        });
        let (all_places, seen_places) = (
            places.len(),
            places
                .iter()
                .filter(|place| place.cell.gets == Gets::All)
                .count(),
        );
        places.truncate(MOST_PLACES);
        let caveats = [assessment.caveats_for(Subject::Text), found.gaps].concat();
        let near_cut = places
            .first()
            .filter(|first| first.cell.gets == Gets::All)
            .and_then(|first| file_of(&first.place, assessment))
            .filter(|file| file.fill() == Fill::Near);
        let is_another_agents = places
            .first()
            .and_then(|first| path_of(&first.place))
            .is_some_and(|path| {
                markdown
                    .of_other_agents
                    .iter()
                    .any(|file| file.relative == path)
            });
        Self {
            session,
            is_nearest: false,
            is_another_agents,
            not_sent_to,
            near_cut: near_cut.and_then(|file| {
                Some((
                    file.relative.clone(),
                    assessment.outcome(file).room()?.chars,
                ))
            }),
            fix: places
                .first()
                .filter(|_| !is_another_agents)
                .and_then(|first| fix(phrase, first, assessment)),
            places,
            all_places,
            seen_places,
            caveats,
        }
    }
}

fn path_of(place: &MatchPlace) -> Option<&str> {
    match place {
        MatchPlace::Text {
            origin: TextOrigin::File { path },
            ..
        } => Some(path),
        _ => None,
    }
}

fn file_of<'a>(place: &MatchPlace, assessment: &'a Assessment) -> Option<&'a InjectedFile> {
    assessment.injection.file(path_of(place)?)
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
    let above = document.headings().get(document.heading_at(start))?;
    above.named().map(str::to_owned)
}

fn fix(phrase: &str, first: &PhrasePlace, assessment: &Assessment) -> Option<Fix> {
    let file = file_of(&first.place, assessment);
    match (file, &first.cell.reason) {
        _ if first.cell.gets == Gets::All => None,
        (_, CellReason::SentOn(_)) => None,
        (_, CellReason::Passage(PassageFate::Filtered { .. } | PassageFate::Deleted { .. })) => {
            None
        }
        (Some(file), _) if file.is_over() => {
            let plan = assessment.plan();
            let after = plan
                .outcome
                .injection
                .file(&file.relative)
                .and_then(|file| file.document.as_ref());
            let stays = searcher(phrase, false)
                .zip(after)
                .is_some_and(|(pattern, after)| pattern.is_match(after.text()));
            Some(Fix::MakeRoom {
                file: file.relative.clone(),
                advice: Advice::on_file(plan, file),
                archives_it: !stays,
                is_agents_own: memory_record(&assessment.snapshot, &file.relative).is_some(),
            })
        }
        (Some(file), _) if file.is_not_loaded() => Some(Fix::MendFile {
            file: file.relative.clone(),
        }),
        _ => {
            let is_sent = |name: &&str| {
                assessment
                    .injection
                    .file(name)
                    .is_some_and(InjectedFile::is_printed)
            };
            let for_main = (assessment.session == Session::Main).then_some(MEMORY);
            for_main
                .into_iter()
                .chain([AGENTS])
                .find(is_sent)
                .map(|to| Fix::Move { to })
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
        tool.or_else(|| {
            self.rows_of(RowKind::Skill)
                .find(|row| row.name.to_lowercase() == name)
        })
    }
}
