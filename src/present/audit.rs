//! The audit as text, in pieces that the inspector shows too.

use super::explain::title;
use super::{Styled, Tone, access};
use crate::analysis::audit::{Audit, Cell, Gets, Match, RowKind};
use crate::model::view::Session;
use crate::text::{listing, mask};

pub const CELL_WIDTH: usize = 13;
pub const LEGEND: &str = "* not in the prompt, or not all of it, but the session could still read the file";
const NAME_WIDTH: usize = 28;

impl Cell {
    pub fn tone(&self) -> Tone {
        match self.gets {
            Gets::All => Tone::Plain,
            Gets::Part if self.chars.is_some() => Tone::Warn,
            Gets::None if !self.reachable_by.is_empty() => Tone::Accent,
            Gets::Part | Gets::None => Tone::Dim,
        }
    }

    pub fn text(&self) -> String {
        format!("{}{}", self.label, if self.reachable_by.is_empty() { " " } else { "*" })
    }
}

pub fn cells(cells: &[Cell; 4]) -> Styled {
    cells.iter().fold(Styled::default(), |line, cell| line.and(cell.tone(), format!("{:>CELL_WIDTH$}", cell.text())))
}

pub fn column_titles() -> Styled {
    Styled::new(Tone::Strong, Session::ALL.map(|session| format!("{:>CELL_WIDTH$}", format!("{session} "))).concat())
}

/// What main has and a sub-agent does not, by kind.
pub fn subagent_lacks(audit: &Audit) -> Vec<(&'static str, String)> {
    let lacking = |(kind, title)| {
        (title, listing(audit.rows_of(kind).filter(|row| row.subagent_lacks()).map(|row| &row.name), 60))
    };
    RowKind::ALL.into_iter().map(lacking).filter(|(_, names)| !names.is_empty()).collect()
}

/// A sentence for each file that a session is not given but could read.
pub fn still_reachable(audit: &Audit) -> Vec<String> {
    let cells = audit.rows_of(RowKind::File).flat_map(|row| row.cells.iter().map(move |cell| (row, cell)));
    let reachable = cells.filter(|(row, cell)| {
        cell.gets == Gets::None && !cell.reachable_by.is_empty() && row.cells[0].gets != Gets::None
    });
    reachable
        .map(|(row, cell)| {
            format!("{} can still reach {} with {}.", cell.session, row.name, listing(&cell.reachable_by, 4))
        })
        .collect()
}

pub fn audit(audit: &Audit, session: Session, columns: usize) -> Vec<Styled> {
    let main = &audit.sessions[0];
    let mut lines = vec![Styled::new(
        Tone::Dim,
        format!("{} · {}", main.snapshot.setup.places.abbreviate(main.snapshot.workspace()), main.snapshot.release),
    )];
    for (kind, name) in RowKind::ALL.into_iter().filter(|(kind, _)| audit.rows_of(*kind).next().is_some()) {
        lines.extend([Styled::default(), title(name).padded(NAME_WIDTH).then(column_titles())]);
        lines.extend(audit.rows_of(kind).map(|row| {
            let name = Styled::new(Tone::Plain, format!("  {}", row.name));
            name.clone().padded(NAME_WIDTH.max(name.width())).then(cells(&row.cells))
        }));
    }
    lines.extend([
        Styled::default(),
        Styled::new(Tone::Dim, LEGEND),
        Styled::default(),
        title("What a sub-agent lacks, beside main"),
    ]);
    for (kind, names) in subagent_lacks(audit) {
        lines.extend(Styled::paragraph(Tone::Plain, &format!("{kind}: {names}"), "  ", columns));
    }
    if let reachable @ [_, ..] = still_reachable(audit).as_slice() {
        lines.extend([Styled::default(), title("Not injected, but not out of reach")]);
        lines.extend(reachable.iter().flat_map(|sentence| Styled::paragraph(Tone::Plain, sentence, "  ", columns)));
    }
    let chosen = audit.sessions.iter().find(|one| one.session == session).unwrap_or(main);
    for (name, facts) in [("Exec approvals", access::exec_facts(chosen)), ("Sandbox", access::sandbox_facts(chosen))] {
        lines.extend([Styled::default(), title(&format!("{name}, for session {session}"))]);
        lines.extend(facts.iter().map(|fact| Styled::new(Tone::Plain, "  ").then(fact.line())));
    }
    if let assumptions @ [_, ..] = chosen.assumptions().as_slice() {
        lines.extend([Styled::default(), title("Assumed")]);
        lines.extend(assumptions.iter().flat_map(|sentence| Styled::paragraph(Tone::Plain, sentence, "  ", columns)));
    }
    lines
}

pub fn place(found: &Match) -> String {
    if found.line == 0 { found.path.clone() } else { format!("{}:{}", found.path, found.line) }
}

pub fn not_found(text: &str) -> String {
    format!("“{}” is in no bootstrap file and no session's prompt.", mask(text))
}

pub fn matches(text: &str, matches: &[Match]) -> Vec<Styled> {
    let mut lines = Vec::from_iter(matches.is_empty().then(|| Styled::new(Tone::Plain, not_found(text))));
    for found in matches {
        lines.push(title(&format!("{}: ", place(found))).and(Tone::Plain, &found.text));
        lines.extend(found.cells.iter().map(|cell| {
            let tone = if cell.gets == Gets::All { Tone::Good } else { Tone::Warn };
            let why = if cell.gets == Gets::All { "" } else { &cell.why };
            Styled::new(Tone::Plain, format!("  {:<10}", cell.session))
                .and(tone, format!("{:<12}", cell.label))
                .and(Tone::Dim, why)
        }));
    }
    lines
}
