//! The audit as text, in pieces that the inspector shows too.

use super::{Typesetting, doubt_lines};
use crate::analysis::audit::{Audit, AuditRow, Cell, Found, Gets, RowKind};
use crate::model::{BySession, Session};
use crate::present::doubt::WordedDoubt;
use crate::present::facts::{Fact, exec_facts, sandbox_facts};
use crate::present::styled::Styled;
use crate::present::tone::{Tone, Toned};
use crate::present::wording::{AuditText, CellLabel, Language, List, Say};
use crate::text::mask;

pub const CELL_WIDTH: usize = 13;
const NAME_WIDTH: usize = 28;

/// Its label, with the legend's mark or a space in its place.
pub fn cell_text(cell: &Cell, language: Language) -> String {
    let mark = if cell.reachable_by().is_empty() {
        " "
    } else {
        "*"
    };
    CellLabel(cell).say(language) + mark
}

pub fn cells_line(cells: &BySession<Cell>, language: Language) -> Styled {
    let mut line = Styled::default();
    for cell in cells {
        line = line.and(
            cell.tone(),
            format!("{:>CELL_WIDTH$}", cell_text(cell, language)),
        );
    }
    line
}

pub fn column_titles() -> Styled {
    let titles = Session::ALL.map(|session| format!("{session:>0$} ", CELL_WIDTH - 1));
    Styled::new(Tone::Strong, titles.concat())
}

pub fn audit(audit: &Audit, session: Session, setting: Typesetting) -> Vec<Styled> {
    let Typesetting { columns, language } = setting;
    let chosen = audit.session(session);
    let setup = chosen.setup();
    let subject = format!(
        "{} · {}",
        setup.places.abbreviate(&setup.workspace),
        setup.release.say(language)
    );
    let mut blocks = vec![vec![Styled::new(Tone::Dim, subject)]];
    blocks.extend(audit.kinds().map(|kind| table(audit, kind, setting)));
    blocks.push(vec![Styled::new(
        Tone::Dim,
        AuditText::Legend.say(language),
    )]);

    let prose = |title: AuditText, sentences: Vec<String>| {
        let mut lines = vec![setting.title(title)];
        for sentence in sentences {
            lines.extend(Styled::paragraph(Tone::Plain, &sentence, "  ", columns));
        }
        lines
    };
    let lacking = |(kind, names): (RowKind, Vec<&str>)| {
        format!("{}: {}", kind.say(language), List(&names, 60).say(language))
    };
    blocks.push(prose(
        AuditText::SubagentLacks,
        audit.subagent_lacks().into_iter().map(lacking).collect(),
    ));

    let reach = |(row, cell): (&AuditRow, &Cell)| {
        AuditText::CanStillReach {
            session: cell.session,
            file: &row.name,
            tools: cell.reachable_by(),
        }
        .say(language)
    };
    let reachable: Vec<String> = audit.still_reachable().into_iter().map(reach).collect();
    if !reachable.is_empty() {
        blocks.push(prose(AuditText::StillReachable, reachable));
    }

    blocks.push(facts(
        AuditText::ExecApprovalsFor(session),
        &exec_facts(chosen, language),
        setting,
    ));
    blocks.push(facts(
        AuditText::SandboxFor(session),
        &sandbox_facts(chosen, language),
        setting,
    ));
    let doubts: Vec<String> = audit
        .doubts(session)
        .iter()
        .map(|doubt| doubt.say(language))
        .collect();
    if !doubts.is_empty() {
        blocks.push(prose(AuditText::Assumed, doubts));
    }
    blocks.join(&Styled::default())
}

fn table(audit: &Audit, kind: RowKind, setting: Typesetting) -> Vec<Styled> {
    let mut lines = vec![setting.title(kind).padded(NAME_WIDTH).then(column_titles())];
    for row in audit.rows_of(kind) {
        let name = Styled::new(Tone::Plain, format!("  {}", row.name));
        let name_width = NAME_WIDTH.max(name.width());
        lines.push(
            name.padded(name_width)
                .then(cells_line(&row.cells, setting.language)),
        );
    }
    lines
}

fn facts(title: AuditText, facts: &[Fact], setting: Typesetting) -> Vec<Styled> {
    let mut lines = vec![setting.title(title)];
    lines.extend(
        facts
            .iter()
            .map(|fact| Styled::new(Tone::Plain, "  ").then(fact.line())),
    );
    lines
}

pub fn matches(sought: &str, found: &Found, language: Language) -> Vec<Styled> {
    let mut lines = Vec::new();
    if found.matches.is_empty() {
        let answer = AuditText::NotFound {
            text: &mask(sought),
            is_sure: found.doubts.is_empty(),
        };
        lines.push(Styled::new(Tone::Plain, answer.say(language)));
    }
    for found in &found.matches {
        let place = Styled::new(Tone::Strong, format!("{}: ", found.place.say(language)));
        lines.push(place.and(Tone::Plain, &found.text));
        for cell in &found.cells {
            let session = Styled::new(Tone::Plain, format!("  {:<10}", cell.session));
            let label = format!("{:<12}", CellLabel(cell).say(language));
            if cell.gets == Gets::All {
                lines.push(session.and(Tone::Good, label));
            } else {
                lines.push(
                    session
                        .and(Tone::Warn, label)
                        .and(Tone::Dim, cell.say(language)),
                );
            }
        }
    }
    lines.extend(doubt_lines(
        &WordedDoubt::all_of(&found.doubts, language),
        language,
    ));
    lines
}
