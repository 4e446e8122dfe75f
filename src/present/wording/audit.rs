//! Who gets what.

use indexmap::IndexMap;

use super::{Count, Message, Say, by_variant, list, msg};
use crate::analysis::assessment::PassageFate;
use crate::analysis::audit::{
    Assertion, AuditRow, Cell, CellReason, Gets, MatchPlace, Reach, RowKind, Sent,
};
use crate::engine::access::ToolStatus;
use crate::engine::bootstrap::{FileState, Status};
use crate::engine::occasional::TextOrigin;
use crate::model::Spawn;

by_variant!("audit-kind", RowKind);

impl Say for MatchPlace {
    fn message(&self) -> Message {
        match self {
            Self::Text {
                origin: TextOrigin::Config { key, .. },
                ..
            } => key.message(),
            Self::Text { origin, line } => Message::joined([origin.message(), line.message()], ":"),
            Self::Section(id) => msg!("audit-in-section", title = id.title()),
            Self::Journal { file } => msg!("journal-place", file),
            Self::Chat { key } => msg!("audit-in-chat", key),
        }
    }
}

/// A cell's size or state, in a word or two.
pub fn cell_label(cell: &Cell) -> Message {
    match &cell.reason {
        CellReason::NotInPrompt => Message::text("-"),
        CellReason::File {
            state: FileState::Is(Status::Withheld),
            ..
        }
        | CellReason::OtherFile
        | CellReason::InChat
            if !cell.reachable_by().is_empty() =>
        {
            msg!("audit-cell-can-open")
        }
        CellReason::File { state, .. } => match cell.chars {
            Some(_) if cell.gets == Gets::All => msg!("audit-cell-gets-it"),
            Some(_) => msg!("audit-cell-partly-cut"),
            None => state.message().lowercase(),
        },
        CellReason::Section { size, .. } => Message::text(size),
        CellReason::Skill { state, .. } => state.message(),
        CellReason::Tool(rule) => rule.status().message(),
        CellReason::LastTurn { had_it: true } => ToolStatus::Offered.message(),
        CellReason::InSection => msg!("audit-cell-gets-it"),
        CellReason::Passage(fate) => passage_words(*fate).0,
        CellReason::SentOn(_) => msg!("audit-cell-some-turns"),
        CellReason::LastTurn { .. } => msg!("audit-cell-not-sent"),
        CellReason::CutFrom(_) | CellReason::OtherFile | CellReason::InChat => {
            msg!("audit-cell-not-sent")
        }
    }
}

/// Its label, and why.
fn passage_words(fate: PassageFate) -> (Message, Message) {
    match fate {
        PassageFate::Reaches => (msg!("audit-cell-gets-it"), msg!("audit-why-kept")),
        PassageFate::InDigest => (msg!("audit-cell-in-digest"), msg!("audit-why-in-digest")),
        PassageFate::Cut { is_partly: true } => {
            (msg!("audit-cell-partly-cut"), msg!("audit-why-partly-cut"))
        }
        PassageFate::Cut { .. } => (msg!("audit-cell-cut"), msg!("audit-why-cut")),
        PassageFate::Filtered { .. } | PassageFate::Deleted { .. } => {
            (msg!("audit-cell-rewritten"), msg!("audit-why-rewritten"))
        }
        PassageFate::NotSent => (msg!("audit-cell-not-sent"), msg!("audit-why-not-in-prompt")),
    }
}

/// The same, where a cell has room for only eight letters.
pub fn short_cell_label(cell: &Cell) -> Message {
    match (&cell.reason, cell.gets) {
        (CellReason::File { .. }, Gets::Part) => msg!("audit-cell-cut"),
        (CellReason::File { state, .. }, _) if *state == FileState::Is(Status::Unreadable) => {
            msg!("audit-short-unread")
        }
        (CellReason::Skill { .. } | CellReason::Passage(PassageFate::Cut { .. }), Gets::Part) => {
            msg!("audit-short-in-part")
        }
        (CellReason::SentOn(_), _) => msg!("audit-short-some-turns"),
        (CellReason::Passage(PassageFate::InDigest), _) => msg!("audit-short-in-digest"),
        _ => cell_label(cell),
    }
}

/// Why the session gets what it does.
impl Say for Cell {
    fn message(&self) -> Message {
        let reason = self.reason.message();
        match self.reaching.as_deref() {
            None => reason,
            Some([]) => msg!("audit-out-of-reach", reason),
            Some(tools) => msg!("audit-within-reach", reason, tools = list(tools, 4)),
        }
    }
}

impl Say for CellReason {
    fn message(&self) -> Message {
        match self {
            Self::File {
                outcome,
                is_stale_copy: true,
                ..
            } => msg!("audit-why-stale-copy", headline = outcome),
            Self::File { outcome, .. } => outcome.message(),
            Self::Section { size, mode } => msg!("audit-why-section", size, mode),
            Self::Skill { cause: None, .. } => msg!("audit-why-skill-listed"),
            Self::Skill { state, cause } => msg!("audit-why-skill", state, cause),
            Self::Tool(rule) => msg!("audit-why-tool", status = rule.status(), rule),
            Self::LastTurn { had_it: true } => msg!("audit-why-in-last-turn"),
            Self::LastTurn { .. } => msg!("audit-why-not-in-last-turn"),
            Self::Passage(fate) => passage_words(*fate).1,
            Self::SentOn(occasion) => msg!("audit-why-sent-on", occasion),
            Self::CutFrom(occasion) => msg!("audit-why-cut-from", occasion),
            _ => by_variant!("audit-why", CellReason, self),
        }
    }
}

/// Files and sections by name, and skills and tools by how many have each label.
pub fn same_for_all(rows: &[&AuditRow]) -> Message {
    let mut by_label = IndexMap::new();
    let mut names = Vec::new();
    for row in rows {
        let label = cell_label(&row.cells[0]);
        match row.kind {
            RowKind::File if row.cells[0].gets != Gets::All => {
                names.push(msg!("audit-file-with-label", name = row.name, label))
            }
            RowKind::File | RowKind::Section => names.push(row.name.message()),
            RowKind::Skill | RowKind::Tool => {
                let (_, count) = by_label.entry(row.cells[0].state()).or_insert((label, 0));
                *count += 1;
            }
        }
    }
    for (label, rows) in by_label.into_values() {
        let grouped_rows = Count(rows);
        names.push(msg!("audit-rows-with-label", label, rows, grouped_rows));
    }
    msg!("audit-same-for-all", rows = list(names, 5))
}

by_variant!("audit-reach", Reach);

impl Say for Assertion {
    fn message(&self) -> Message {
        let name = Message::text(self.session);
        let session = match self.breach.as_ref().and_then(|sent| sent.chat.as_ref()) {
            Some(details) => msg!("chats-with-details", name, details),
            None => name,
        };
        match &self.breach {
            Some(Sent {
                place,
                spawn: Spawn::Plain,
                cell,
                ..
            }) => msg!("audit-breach", session, place, reason = cell),
            Some(Sent { place, spawn, .. }) => msg!("audit-breach-by-spawn", session, place, spawn),
            None if !self.holds() => msg!("audit-possible-breach", session),
            None => msg!("audit-no-breach", session),
        }
    }
}
