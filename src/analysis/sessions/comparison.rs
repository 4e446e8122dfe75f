//! One real session beside what it would get now.

use std::sync::Arc;

use chrono::{DateTime, Utc};
use std::collections::HashMap;

use super::files::{ComparedFiles, FileBeside, FileState};
use super::skills::{SkillChanges, SkillsNow};
use super::tools::ToolChanges;
use crate::engine::{Inspection, inspect};
use crate::model::{
    NameList, PolicyEntries, Session, Snapshot, Spawn, StoredSession, ToolLists, View,
};
use crate::rules::is_built_in_runtime;

#[derive(Debug, Clone, Default)]
pub struct Comparison {
    pub files: Arc<[FileBeside]>,
    /// `None` if either side is not known.
    pub skills: Option<Arc<SkillChanges>>,
    /// The config has changed since, and gives it other tools.
    pub tools_differ: bool,
    /// The files and skills of which it holds older text, until `/new`.
    pub stale: Vec<String>,
    pub proof: Proof,
    /// What it would get now is known.
    pub is_predicted: bool,
}

/// What OpenClaw's report says of our rules.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Proof {
    /// There is no report, or something has changed since.
    #[default]
    Untested,
    Holds,
    Fails,
}

/// All that decides a session's files and tools. Their number is small, however many sessions there are.
#[derive(PartialEq, Eq, Hash)]
struct Class<'a> {
    session: Session,
    spawn: Option<Spawn>,
    is_light: bool,
    is_main_key: bool,
    group_policy: Option<PolicyEntries<'a>>,
    passed_on: Option<(&'a NameList, &'a NameList, usize)>,
}

/// Compares the sessions of one agent.
pub struct Comparer<'a> {
    snapshot: &'a Arc<Snapshot>,
    /// When the config or the package last changed.
    set_up_at: Option<DateTime<Utc>>,
    main_key: String,
    predictions: HashMap<Class<'a>, (Inspection, ComparedFiles<'a>)>,
    skills: HashMap<Session, SkillsNow<'a>>,
}

/// What the session's last turn would be given now.
pub fn inspect_stored(snapshot: &Snapshot, stored: &StoredSession) -> Inspection {
    let mut snapshot = snapshot.clone();
    snapshot.setup.ask_about(&stored.parsed_key());
    // The report is held against our rules, and not against itself.
    snapshot.state.last_turn = None;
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
    inspect(&Arc::new(snapshot), &view)
}

impl<'a> Comparer<'a> {
    pub fn new(snapshot: &'a Arc<Snapshot>, set_up_at: Option<DateTime<Utc>>) -> Self {
        Self {
            snapshot,
            set_up_at,
            main_key: snapshot.setup.usual_key(Session::Main).to_string(),
            predictions: HashMap::default(),
            skills: HashMap::default(),
        }
    }

    pub fn compare(&mut self, stored: &'a StoredSession) -> Comparison {
        let snapshot = self.snapshot;
        let session = stored.kind();
        let report = stored.report.as_ref();
        let class = Class {
            session,
            spawn: stored.lineage.as_ref().map(|lineage| lineage.spawn),
            is_light: report.is_some_and(|report| report.is_light),
            is_main_key: stored.key == self.main_key,
            group_policy: snapshot
                .settings()
                .tools
                .group_policy(&stored.parsed_key())
                .map(ToolLists::entries),
            passed_on: stored
                .lineage
                .as_ref()
                .map(|lineage| (&lineage.denied, &lineage.allowed, lineage.depth)),
        };
        let (now, compared) = self
            .predictions
            .entry(class)
            .or_insert_with(|| (inspect_stored(snapshot, stored), ComparedFiles::default()));
        let files = compared.of(report, snapshot, &now.injection);
        let skills = stored.catalog.as_ref().map(|catalog| {
            let now = self.skills.entry(session);
            now.or_insert_with(|| SkillsNow::of(snapshot, session))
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
            stale.extend(
                files
                    .iter()
                    .filter(is_older)
                    .map(|file| file.relative.clone()),
            );
            stale.extend(skills.iter().flat_map(|skills| skills.own.iter().cloned()));
        }

        let is_as_it_was = report.is_some_and(|report| {
            report.at.is_some()
                && self.set_up_at <= report.at
                && snapshot.setup.prompt_root == report.workspace
        });
        let is_testable = is_as_it_was
            && now.runtime.is_built_in
            && stored.runtime.as_deref().is_none_or(is_built_in_runtime)
            && stale.is_empty()
            && !files.iter().any(FileBeside::has_changed);
        // Where `check` has judged this very turn, the two must not differ.
        let judged = snapshot
            .state
            .last_turn
            .as_ref()
            .filter(|turn| turn.key == stored.key);
        let fails = match judged {
            Some(turn) => turn.agrees() == Some(false),
            None => is_testable && files.iter().any(|file| file.state == FileState::OtherShare),
        };
        let proof = if fails {
            Proof::Fails
        } else if is_testable && !files.iter().any(FileBeside::differs) {
            Proof::Holds
        } else {
            Proof::Untested
        };
        Comparison {
            tools_differ: report
                .filter(|report| self.set_up_at > report.at)
                .is_some_and(|report| ToolChanges::are_any(report, now)),
            files,
            skills,
            stale,
            proof,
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
