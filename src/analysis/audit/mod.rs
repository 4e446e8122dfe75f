//! Who gets what: every file, section, skill and tool against each kind of session.

mod agents;
mod answer;
mod cell;
mod comparison;
mod find;
mod forbid;
mod hardening;
mod measure;
mod reach;
mod routes;
mod turns;

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use strum::VariantArray;

use crate::analysis::{Assessment, Subject, assess};
use crate::engine::access::{ToolRule, outside_tools};
use crate::engine::skills::SkillState;
use crate::model::{BySession, Caveat, SectionId, Session, Snapshot, View};

pub use agents::{AgentReach, AllAgents, ChatReachRow, Owners, SessionReach};
pub use answer::SessionAnswer;
pub use cell::{Cell, CellReason, Gets};
pub use comparison::{Change, ChatChange, Standing, chat_changes};
pub use find::{Assertion, Found, Match, MatchPlace, Reach, Sent, is_sent_to};
pub use forbid::{Breach, ForbidCheck, Who};
pub use hardening::Hardening;
pub use measure::Measure;
pub use reach::{can_open, permitted_tools, tools_from_outside};
pub use routes::Route;
pub use turns::{ChatTurn, roles_of, turns_by_chat};

/// Each kind of session of one agent, side by side.
pub struct Audit {
    pub sessions: BySession<Assessment>,
    pub rows: Vec<AuditRow>,
}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum RowKind {
    File,
    Section,
    Skill,
    Tool,
}

#[derive(Debug, Clone)]
pub struct AuditRow {
    pub kind: RowKind,
    pub name: String,
    pub cells: BySession<Cell>,
}

impl AuditRow {
    /// For one of [`Session::ALL`].
    pub fn cell(&self, session: Session) -> &Cell {
        &self.cells[session as usize]
    }

    pub fn reaches(&self, session: Session) -> bool {
        self.cell(session).gets != Gets::None
    }

    pub fn is_same_for_all(&self) -> bool {
        let share = |cell: &Cell| (cell.gets, cell.chars);
        self.cells
            .iter()
            .all(|cell| share(cell) == share(&self.cells[0]))
    }

    /// The main session gets it, and a sub-agent does not.
    pub fn subagent_lacks(&self) -> bool {
        self.reaches(Session::Main) && !self.reaches(Session::Subagent)
    }
}

impl Audit {
    pub fn of(snapshot: &Arc<Snapshot>, view: &View) -> Self {
        // A direct chat takes the main one's column.
        let sessions = Session::ALL.map(|session| match (session, view.session) {
            (Session::Main, Some(Session::Direct)) => assess(snapshot, &view.of(Session::Direct)),
            _ => assess(snapshot, &view.of(session)),
        });
        let mut table: IndexMap<(RowKind, String), BySession<Cell>> = IndexMap::new();
        for (column, assessment) in sessions.iter().enumerate() {
            for (kind, name, cell) in column_of(assessment) {
                let cells = table.entry((kind, name)).or_insert_with(Cell::empty_row);
                cells[column] = cell;
            }
        }
        let row = |((kind, name), cells): ((RowKind, String), _)| AuditRow { kind, name, cells };
        let mut rows: Vec<AuditRow> = table.into_iter().map(row).collect();
        rows.sort_by_key(|row| row.kind);
        Self { sessions, rows }
    }

    fn session(&self, session: Session) -> &Assessment {
        &self.sessions[session.with_own_key() as usize]
    }

    pub fn main(&self) -> &Assessment {
        self.session(Session::Main)
    }

    /// The answer is about a sub-agent too, which may have a runtime and a parent of its own.
    pub fn caveats(&self) -> Vec<Caveat> {
        let of_child = self
            .session(Session::Subagent)
            .caveats_for(Subject::TwoSessions);
        [self.main().caveats_for(Subject::Audit), of_child].concat()
    }

    pub fn rows_of(&self, kind: RowKind) -> impl Iterator<Item = &AuditRow> {
        self.rows.iter().filter(move |row| row.kind == kind)
    }

    /// The kinds that have a row.
    pub fn kinds(&self) -> impl Iterator<Item = RowKind> {
        let all = RowKind::VARIANTS.iter().copied();
        all.filter(|kind| self.rows_of(*kind).next().is_some())
    }

    /// The rows in which sessions differ, and then the rest.
    pub fn differing_and_same(&self, kind: RowKind) -> (Vec<&AuditRow>, Vec<&AuditRow>) {
        self.rows_of(kind).partition(|row| !row.is_same_for_all())
    }
}

fn column_of(assessment: &Assessment) -> Vec<(RowKind, String, Cell)> {
    let mut column = Vec::new();
    for file in assessment.present_files() {
        let cell = Cell::of_file(assessment, file);
        column.push((RowKind::File, file.relative.clone(), cell));
    }
    // By id, since a recorded session has many more sections than one in our wording.
    for id in SectionId::VARIANTS {
        if let Some(cell) = Cell::of_section(assessment, *id) {
            column.push((RowKind::Section, id.title().to_owned(), cell));
        }
    }
    // The shadowed come last, and would overwrite the winner of their name.
    for skill in &assessment.skills.skills {
        if skill.state != SkillState::Shadowed {
            let cell = Cell::of_skill(assessment, skill);
            column.push((RowKind::Skill, skill.name.clone(), cell));
        }
    }
    let last = assessment
        .last_real_turn()
        .and_then(|turn| turn.tools.as_deref());
    let mut only_in_report: IndexSet<&String> = last.into_iter().flatten().collect();
    let own = assessment.tools.tools.iter();
    let own = own.map(|tool| (tool.name.to_owned(), tool.rule.clone(), tool.deferred));
    let outside = outside_tools(assessment.setup(), assessment.role()).into_iter();
    let outside = outside.map(|(tool, rule)| (tool.policy_name(), rule, true));
    for (name, rule, may_be_deferred) in own.chain(outside) {
        only_in_report.shift_remove(&name);
        let cell = Cell::of_tool(assessment, &name, rule, may_be_deferred);
        column.push((RowKind::Tool, name, cell));
    }
    for name in only_in_report {
        let cell = Cell::of_tool(assessment, name, ToolRule::FromOutside, true);
        column.push((RowKind::Tool, name.clone(), cell));
    }
    column
}

/// What one turn gets of a tool or a skill.
pub fn cell_in(turn: &Assessment, row: &AuditRow) -> Cell {
    let own = column_of(turn)
        .into_iter()
        .find(|(kind, name, _)| *kind == row.kind && *name == row.name);
    own.map_or(
        Cell::new(turn.session, Gets::None, CellReason::NotInPrompt),
        |(_, _, cell)| cell,
    )
}

/// The files, skills and tools that the first turn gets and the second does not.
pub fn only_in(first: &Assessment, second: &Assessment) -> Vec<String> {
    let gotten = |turn| -> IndexSet<String> {
        let rows = column_of(turn).into_iter();
        let rows =
            rows.filter(|(kind, _, cell)| *kind != RowKind::Section && cell.gets != Gets::None);
        rows.map(|(_, name, _)| name).collect()
    };
    gotten(first).difference(&gotten(second)).cloned().collect()
}
