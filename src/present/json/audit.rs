//! `audit --json`, with and without `--find`.

use serde::Serialize;

use super::access::AccessJson;
use super::{DoubtsJson, ReleaseJson, document};
use crate::analysis::audit::{Audit, AuditRow, Cell, Found, Gets, Match, MatchPlace, RowKind};
use crate::engine::Inspection;
use crate::model::{Mode, Session};
use crate::present::wording::{CellLabel, Say};

#[derive(Serialize)]
struct AuditJson<'a> {
    release: ReleaseJson,
    #[serde(flatten)]
    doubts: DoubtsJson,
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
    reachable_by: &'a [&'static str],
}

#[derive(Serialize)]
struct MatchesJson<'a> {
    matches: Vec<MatchJson<'a>>,
    #[serde(flatten)]
    doubts: DoubtsJson,
}

#[derive(Serialize)]
struct MatchJson<'a> {
    /// A file, or the title of a section.
    path: String,
    /// 0 in a section.
    line: usize,
    text: &'a str,
    cells: Vec<CellJson<'a>>,
}

pub fn audit(audit: &Audit) -> String {
    let main = audit.session(Session::Main);
    document(AuditJson {
        release: ReleaseJson::of(main),
        doubts: DoubtsJson::of(&audit.doubts(Session::Main)),
        sessions: audit.sessions.iter().map(SessionJson::of).collect(),
        rows: audit.rows.iter().map(RowJson::of).collect(),
    })
}

pub fn matches(found: &Found) -> String {
    document(MatchesJson {
        matches: found.matches.iter().map(MatchJson::of).collect(),
        doubts: DoubtsJson::of(&found.doubts),
    })
}

impl<'a> SessionJson<'a> {
    fn of(inspection: &'a Inspection) -> Self {
        Self {
            session: inspection.session,
            mode: inspection.mode,
            chars: inspection.prompt().chars().0,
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
            label: CellLabel(cell).english(),
            chars: cell.chars.map(|chars| chars.0),
            why: cell.english(),
            reachable_by: cell.reachable_by(),
        }
    }
}

impl<'a> MatchJson<'a> {
    fn of(found: &'a Match) -> Self {
        let (path, line) = match &found.place {
            MatchPlace::File { path, line } => (path.clone(), *line),
            MatchPlace::Section(_) => (found.place.english(), 0),
        };
        Self {
            path,
            line,
            text: &found.text,
            cells: found.cells.iter().map(CellJson::of).collect(),
        }
    }
}
