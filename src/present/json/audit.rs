//! `audit --json`, with and without `--find`.

use serde::Serialize;

use super::access::AccessJson;
use super::occasional::OccasionalJson;
use super::routes::{AnswerJson, PermitJson};
use super::{DoubtsJson, ReleaseJson, RuntimeJson, document};
use crate::analysis::audit::{
    Assertion, Audit, AuditRow, Cell, Found, Gets, Match, MatchPlace, Reach, RowKind,
};
use crate::engine::Inspection;
use crate::engine::occasional::TextOrigin;
use crate::model::{Mode, Session};
use crate::present::wording::{Say, cell_label};

#[derive(Serialize)]
struct AuditJson<'a> {
    release: ReleaseJson,
    #[serde(flatten)]
    doubts: DoubtsJson,
    runtime: RuntimeJson,
    subagent: AnswerJson,
    group: AnswerJson,
    cron: AnswerJson,
    may_spawn: Vec<PermitJson>,
    other_text: Vec<OccasionalJson>,
    sessions: Vec<SessionJson<'a>>,
    rows: Vec<RowJson<'a>>,
}

#[derive(Serialize)]
struct SessionJson<'a> {
    session: Session,
    mode: Mode,
    chars: usize,
    access: AccessJson<'a>,
}

#[derive(Serialize)]
struct RowJson<'a> {
    kind: &'static str,
    name: &'a str,
    cells: Vec<CellJson<'a>>,
}

#[derive(Serialize)]
struct CellJson<'a> {
    session: Session,
    gets: &'static str,
    label: String,
    chars: Option<usize>,
    why: String,
    reachable_by: &'a [String],
}

#[derive(Serialize)]
struct MatchesJson<'a> {
    matches: Vec<MatchJson<'a>>,
    not_in: Vec<AssertionJson>,
    #[serde(flatten)]
    doubts: DoubtsJson,
}

#[derive(Serialize)]
struct MatchJson<'a> {
    /// A file, a key of the config, the title of a section, or a chat.
    path: String,
    /// 0 in a section or a chat.
    line: usize,
    text: &'a str,
    reach: &'static str,
    cells: Vec<CellJson<'a>>,
    spawns: Vec<SpawnJson<'a>>,
}

#[derive(Serialize)]
struct SpawnJson<'a> {
    spawn: String,
    #[serde(flatten)]
    cell: CellJson<'a>,
}

pub fn audit(audit: &Audit) -> String {
    let main = audit.main();
    document(AuditJson {
        release: ReleaseJson::of(main),
        doubts: DoubtsJson::of(&audit.doubts()),
        runtime: RuntimeJson::of(main),
        subagent: AnswerJson::of(audit.answer(Session::Subagent)),
        group: AnswerJson::of(audit.answer(Session::Group)),
        cron: AnswerJson::of(audit.answer(Session::Cron)),
        may_spawn: main
            .snapshot
            .other_agents
            .iter()
            .flat_map(|other_agents| &other_agents.permits)
            .map(PermitJson::of)
            .collect(),
        other_text: OccasionalJson::all_of(&main.snapshot),
        sessions: audit.sessions.iter().map(SessionJson::of).collect(),
        rows: audit.rows.iter().map(RowJson::of).collect(),
    })
}

#[derive(Serialize)]
struct AssertionJson {
    session: Session,
    holds: bool,
    message: String,
}

pub fn matches(found: &Found, assertions: &[Assertion]) -> String {
    let json = |assertion: &Assertion| AssertionJson {
        session: assertion.session,
        holds: assertion.holds(),
        message: assertion.english(),
    };
    document(MatchesJson {
        not_in: assertions.iter().map(json).collect(),
        matches: found.matches.iter().map(MatchJson::of).collect(),
        doubts: DoubtsJson::of(&found.doubts),
    })
}

impl<'a> SessionJson<'a> {
    fn of(inspection: &'a Inspection) -> Self {
        Self {
            session: inspection.session,
            mode: inspection.mode,
            chars: inspection.weight().prompt().chars.0,
            access: AccessJson::of(inspection),
        }
    }
}

impl<'a> RowJson<'a> {
    fn of(row: &'a AuditRow) -> Self {
        let kind = match row.kind {
            RowKind::File => "file",
            RowKind::Section => "section",
            RowKind::Skill => "skill",
            RowKind::Tool => "tool",
        };
        Self {
            kind,
            name: &row.name,
            cells: row.cells.iter().map(CellJson::of).collect(),
        }
    }
}

impl<'a> CellJson<'a> {
    fn of(cell: &'a Cell) -> Self {
        let gets = match cell.gets {
            Gets::All => "all",
            Gets::Part => "part",
            Gets::None => "none",
        };
        Self {
            session: cell.session,
            gets,
            label: cell_label(cell).english(),
            chars: cell.chars.map(|chars| chars.0),
            why: cell.english(),
            reachable_by: cell.reachable_by(),
        }
    }
}

impl<'a> MatchJson<'a> {
    fn of(found: &'a Match) -> Self {
        let reach = match found.reach() {
            Reach::Prompt => "prompt",
            Reach::SomeTurns => "some-turns",
            Reach::Tool => "tool",
            Reach::None => "none",
        };
        let (path, line) = match &found.place {
            MatchPlace::Text {
                origin: TextOrigin::File { path },
                line,
            } => (path.clone(), *line),
            MatchPlace::Text { origin, line } => (origin.english(), *line),
            MatchPlace::Section(_) | MatchPlace::Chat { .. } => (found.place.english(), 0),
        };
        Self {
            path,
            line,
            text: &found.text,
            reach,
            cells: found.cells.iter().map(CellJson::of).collect(),
            spawns: found
                .spawns
                .iter()
                .map(|(spawn, cell)| SpawnJson {
                    spawn: spawn.to_string(),
                    cell: CellJson::of(cell),
                })
                .collect(),
        }
    }
}
