//! One real session beside what it would get now.

use std::sync::Arc;

use std::collections::HashMap;

use super::files::{ComparedFiles, FileBeside};
use super::skills::{SkillChanges, SkillsNow};
use super::tools::ToolChanges;
use crate::analysis::last_turn::{SavedAt, judge, predict};
use crate::engine::{Inspection, inspect};
use crate::model::{ChatClass, NameList, Session, Snapshot, Spawn, StoredSession, View};

/// One real session beside what it would get now.
#[derive(Debug, Clone, Default)]
pub struct Comparison {
    pub files: Arc<[FileBeside]>,
    /// `None` if either side is not known.
    pub skills: Option<Arc<SkillChanges>>,
    /// The config has changed since, and gives it other tools.
    pub tools_differ: bool,
    /// The files and skills of which it holds older text, until `/new`.
    pub stale: Vec<String>,
    /// Whether OpenClaw's report bears our rules out. `None` if there is none, or too much has changed since.
    pub agrees: Option<bool>,
    /// What it would get now is known.
    pub is_predicted: bool,
}

/// All that decides a session's files and tools. Their number is small, however many sessions there are.
#[derive(PartialEq, Eq, Hash)]
struct Class<'a> {
    session: Session,
    spawn: Option<Spawn>,
    is_light: bool,
    is_main_key: bool,
    chat: Option<ChatClass<'a>>,
    passed_on: Option<(&'a NameList, &'a NameList, usize)>,
}

/// What the sessions of one class are held against.
struct Prediction<'a> {
    /// What they would get now.
    now: Inspection,
    /// What our rules alone give them.
    by_rules: Inspection,
    compared: ComparedFiles<'a>,
}

/// Compares the sessions of one agent.
pub struct Comparer<'a> {
    snapshot: &'a Arc<Snapshot>,
    saved_at: SavedAt<'a>,
    main_key: String,
    predictions: HashMap<Class<'a>, Prediction<'a>>,
    skills: HashMap<(Session, Option<ChatClass<'a>>), SkillsNow<'a>>,
}

/// What the session's last turn would be given now.
pub fn inspect_stored(snapshot: &Snapshot, stored: &StoredSession) -> Inspection {
    let snapshot = snapshot.with(|copy| {
        copy.setup.ask_about(&stored.parsed_key());
        // The report is held against our rules, and not against itself.
        copy.state.last_turn = None;
    });
    let light = stored.report.as_ref().is_some_and(|report| report.is_light);
    let session = match stored.kind() {
        // A heartbeat's report takes the place of the chat's.
        Session::Main if light => Session::Heartbeat,
        kind => kind,
    };
    let view = View {
        light,
        ..View::default()
    }
    .of(session)
    .as_asked_in(&snapshot.setup);
    inspect(&snapshot, &view)
}

impl<'a> Comparer<'a> {
    pub fn new(snapshot: &'a Arc<Snapshot>, saved_at: SavedAt<'a>) -> Self {
        Self {
            snapshot,
            saved_at,
            main_key: snapshot.setup.usual_key(Session::Main).to_string(),
            predictions: HashMap::default(),
            skills: HashMap::default(),
        }
    }

    pub fn compare(&mut self, stored: &'a StoredSession) -> Comparison {
        let snapshot = self.snapshot;
        let session = stored.kind();
        let report = stored.report.as_ref();
        let chat = snapshot.setup.chat_with(&stored.parsed_key());
        let class_of_chat =
            || chat.map(|chat| chat.class(&snapshot.setup.usual_key(Session::Main)));
        let class = Class {
            session,
            spawn: stored.lineage.as_ref().map(|lineage| lineage.spawn),
            is_light: report.is_some_and(|report| report.is_light),
            is_main_key: stored.key == self.main_key,
            chat: class_of_chat(),
            passed_on: stored
                .lineage
                .as_ref()
                .map(|lineage| (&lineage.denied, &lineage.allowed, lineage.depth)),
        };
        let Prediction {
            now,
            by_rules,
            compared,
        } = self.predictions.entry(class).or_insert_with(|| Prediction {
            now: inspect_stored(snapshot, stored),
            by_rules: predict(snapshot, stored),
            compared: ComparedFiles::default(),
        });
        let files = compared.of(report, snapshot, &now.injection);
        let skills = stored.catalog.as_ref().map(|catalog| {
            let today = self.skills.entry((session, class_of_chat()));
            today
                .or_insert_with(|| SkillsNow::of(snapshot, now, session))
                .changes_since(catalog)
        });

        // A child's and a job's next run is a new session anyway.
        let keeps_files = now.rules.sessions.keeps_first_files
            && matches!(session, Session::Main | Session::Group);
        let mut stale = Vec::new();
        if keeps_files {
            let is_older = |file: &&FileBeside| {
                !file.is_extra && (file.has_changed() || (file.got.is_none() && file.differs()))
            };
            let older = files.iter().filter(is_older);
            stale.extend(older.map(|file| file.relative.clone()));
            stale.extend(skills.iter().flat_map(|skills| skills.own.iter().cloned()));
        }

        let configured = &snapshot.settings().bootstrap.configured_limits;
        let last_turn = snapshot.state.last_turn.as_ref();
        let expected = last_turn.map_or(configured, |turn| &turn.expected_limits);
        let turn = judge(by_rules, expected, stored, self.saved_at);
        Comparison {
            tools_differ: report
                .filter(|report| snapshot.state.set_up_at > report.at)
                .is_some_and(|report| ToolChanges::are_any(report, now)),
            files,
            skills,
            stale,
            agrees: turn.and_then(|turn| turn.agrees()),
            is_predicted: true,
        }
    }
}

impl Comparison {
    pub fn files_differ(&self) -> bool {
        self.files.iter().any(FileBeside::differs)
    }

    pub fn skills_differ(&self) -> Option<bool> {
        self.skills.as_ref()?.differ()
    }

    pub fn needs_new(&self) -> bool {
        !self.stale.is_empty()
    }
}
