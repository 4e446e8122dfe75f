//! The audit as text, in pieces that the inspector shows too.

use super::Sheet;
use crate::analysis::audit::{Assertion, Audit, Cell, Found, Gets, Match, RowKind, SessionAnswer};
use crate::engine::Inspection;
use crate::engine::access::outside_tools;
use crate::engine::occasional::OccasionalText;
use crate::model::{BySession, OutsideTool, Session};
use crate::present::facts::{Fact, exec_facts, sandbox_facts};
use crate::present::styled::Styled;
use crate::present::tone::{Tone, Toned};
use crate::present::wording::{
    Count, Language, Message, Say, cell_label, command_warning, how_to_close, list, msg,
    release_and_runtime, same_for_all, short_cell_label,
};
use crate::text::{clip, flush_left, flush_right, width};

const CELL_WIDTH: usize = 12;
const NARROW_CELL_WIDTH: usize = 10;
const NAME_WIDTHS: (usize, usize) = (12, 34);
const MOST_PERMITS: usize = 8;

/// Which rows the tables spell out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rows {
    Differing,
    All,
}

/// The widths of a table's columns.
#[derive(Debug, Clone, Copy, Default)]
pub struct Columns {
    pub name: usize,
    pub cell: usize,
}

impl Columns {
    /// The cells give way before the names do.
    pub fn for_names<'a>(names: impl Iterator<Item = &'a str>, room: usize) -> Self {
        let (least, most) = NAME_WIDTHS;
        let cells = Session::ALL.len();
        let cell = if room >= least + cells * CELL_WIDTH {
            CELL_WIDTH
        } else {
            NARROW_CELL_WIDTH
        };
        let longest = names.map(|name| width(name) + 1).max().unwrap_or(0);
        Self {
            name: longest
                .clamp(least, most)
                .min(room.saturating_sub(cells * cell).max(least)),
            cell,
        }
    }

    pub fn cells(self, cells: &BySession<Cell>, language: Language) -> Styled {
        let mut line = Styled::default();
        for cell in cells {
            let label = if self.cell < CELL_WIDTH {
                short_cell_label(cell)
            } else {
                cell_label(cell)
            };
            let text = format!("{} ", clip(&label.say(language), self.cell - 2));
            line = line.and(cell.tone(), flush_right(&text, self.cell));
        }
        line
    }

    pub fn titles(self) -> Styled {
        let titles = Session::ALL.map(|session| format!("{session:>0$} ", self.cell - 1));
        Styled::new(Tone::Strong, titles.concat().trim_end())
    }
}

/// `chosen` is the session whose approvals and sandbox are shown.
pub fn audit(out: &mut Sheet, audit: &Audit, chosen: &Inspection, rows: Rows) {
    let (setup, language) = (chosen.setup(), out.language);
    let audited = audit.answer(audited_session(chosen.session));
    answer(out, &audited);
    if !audited.routes.is_empty() {
        out.gap().line(Tone::Strong, msg!("audit-can-also"));
        routes(out, &audited);
    }
    outside(out.gap(), audit);
    permits(out.gap(), audit, rows);
    if setup.agent_ids.len() > 1 {
        let agents = Count(setup.agent_ids.len());
        out.gap().say(Tone::Plain, msg!("all-agents-hint", agents));
    }
    let folder = setup.places.abbreviate(&setup.workspace);
    let release = release_and_runtime(audit.main()).say(language);
    out.gap().line(Tone::Dim, format!("{folder} · {release}"));
    out.gap().say(Tone::Dim, msg!("audit-find-hint"));
    for kind in audit.kinds() {
        if rows == Rows::All || kind != RowKind::Section {
            table(out.gap(), audit, kind, rows);
        }
    }
    out.gap().say(Tone::Dim, msg!("audit-legend"));
    out.gap().say(Tone::Dim, msg!("audit-tool-legend"));
    occasional(out.gap(), &OccasionalText::all_of(&chosen.snapshot));
    let session = chosen.session.to_string();
    let indented = |fact: &Fact| Styled::new(Tone::Plain, "  ").then(fact.line());
    out.gap()
        .line(Tone::Strong, msg!("audit-exec-approvals-for", session));
    out.extend(exec_facts(chosen, language).iter().map(indented));
    out.gap()
        .line(Tone::Strong, msg!("audit-sandbox-for", session));
    out.extend(sandbox_facts(chosen, language).iter().map(indented));
}

/// The session whose answer opens the audit. Nothing is kept from the main one, so it has none.
pub fn audited_session(chosen: Session) -> Session {
    match chosen {
        Session::Group | Session::Cron => chosen,
        _ => Session::Subagent,
    }
}

/// What a session can run, and what it gets.
pub fn answer(out: &mut Sheet, answer: &SessionAnswer) {
    if let Some(warning) = command_warning(answer) {
        out.say(Tone::Bad, warning);
    }
    out.say(Tone::Strong, answer);
    for loss in &answer.cut {
        out.say(
            Tone::Bad,
            msg!(
                "audit-file-is-cut",
                file = loss.file(),
                lines = Count(loss.lines)
            ),
        );
    }
}

/// Each route to more. A change that closes several is said once.
pub fn routes(out: &mut Sheet, answer: &SessionAnswer) {
    for routes in answer.routes.chunk_by(|(_, one), (_, next)| one == next) {
        routes.iter().for_each(|(route, _)| out.item(route));
        let advice = routes[0].1.as_ref();
        let mut closing = how_to_close(advice);
        if routes.len() > 1 {
            closing = msg!("routes-close-several", ways = routes.len(), closing);
        }
        out.indented("    ", Tone::Dim, closing);
        let changes = advice.iter().flat_map(|advice| &advice.settings);
        out.config_changes("    ", &Vec::from_iter(changes));
    }
}

/// Each MCP server and plugin's tool, with the sessions that get it.
fn outside(out: &mut Sheet, audit: &Audit) {
    let sessions = audit.sessions.each_ref();
    let by_session = sessions.map(|session| outside_tools(session.setup(), session.role()));
    if !by_session[0].is_empty() {
        out.line(Tone::Strong, msg!("audit-outside-tools"));
    }
    for (index, (tool, _)) in by_session[0].iter().enumerate() {
        let all = Session::ALL.iter().zip(&by_session);
        let given = all.filter(|(_, tools)| tools[index].1.is_none());
        let sessions = Vec::from_iter(given.map(|(session, _)| session.to_string()));
        let tool = match tool {
            OutsideTool::Server { name, .. } => msg!("audit-server", name),
            OutsideTool::OfPlugin { name, plugin } => msg!("audit-plugin-tool", name, plugin),
        };
        out.item(if sessions.is_empty() {
            msg!("audit-outside-for-none", tool)
        } else {
            msg!("audit-outside-for", tool, sessions = list(&sessions, 4))
        });
    }
}

/// Nothing for a config with one agent.
pub fn permits(out: &mut Sheet, audit: &Audit, rows: Rows) {
    let snapshot = &audit.main().snapshot;
    if snapshot.setup.agent_ids.len() < 2 {
        return;
    }
    let permits = Vec::from_iter(snapshot.other_agents.iter().flat_map(|all| &all.permits));
    let shown = match rows {
        Rows::All => permits.len(),
        Rows::Differing => permits.len().min(MOST_PERMITS),
    };
    out.line(Tone::Strong, msg!("audit-who-may-spawn"));
    permits[..shown].iter().for_each(|permit| out.item(permit));
    let agents = Count(permits.len() - shown);
    if permits.is_empty() {
        out.item(msg!("audit-no-other-agents"));
    } else if agents.0 > 0 {
        out.item(msg!("audit-more-permits", agents));
    }
}

fn table(out: &mut Sheet, audit: &Audit, kind: RowKind, rows: Rows) {
    let (mut listed, mut folded) = audit.differing_and_same(kind);
    if rows == Rows::All {
        listed.append(&mut folded);
    }
    let columns = Columns::for_names(listed.iter().map(|row| row.name.as_str()), usize::MAX);
    let column = 2 + columns.name;
    let titles = (!listed.is_empty()).then(|| columns.titles());
    let title = out.styled(Tone::Strong, kind).padded(column);
    out.push(title.then(titles.unwrap_or_default()));
    for row in listed {
        let name = Styled::new(Tone::Plain, format!("  {}", row.name));
        let column = column.max(name.width());
        let cells = columns.cells(&row.cells, out.language);
        out.push(name.padded(column).then(cells));
    }
    if !folded.is_empty() {
        out.indented("  ", Tone::Dim, same_for_all(&folded));
    }
}

/// Under a line for each occasion, each text with its size and its limit.
fn occasional(out: &mut Sheet, texts: &[OccasionalText]) {
    let language = out.language;
    if !texts.is_empty() {
        out.line(Tone::Strong, msg!("audit-some-turns"));
    }
    for group in texts.chunk_by(|a, b| a.occasion == b.occasion) {
        out.line(Tone::Dim, format!("  {}", group[0].occasion.say(language)));
        let names: Vec<String> = group.iter().map(|text| text.origin.say(language)).collect();
        let column = 6 + names.iter().map(|name| width(name)).max().unwrap_or(0);
        for (text, name) in group.iter().zip(names) {
            let name = Styled::new(Tone::Plain, format!("    {name}")).padded(column);
            out.push(name.and(text.tone(), text.say(language)));
        }
    }
}

/// How near the text comes to the model, at its nearest.
pub fn search_answer(text: &str, found: &Found) -> Message {
    match found.reach() {
        Some(reach) => msg!("audit-nearest", text, reach),
        None if found.caveats.is_empty() => msg!("audit-nowhere", text),
        None => msg!("audit-not-found", text),
    }
}

pub fn matches(out: &mut Sheet, sought: &str, found: &Found) {
    let language = out.language;
    out.line(Tone::Strong, search_answer(sought, found));
    for found in &found.matches {
        let place = Styled::new(Tone::Strong, format!("{}: ", found.place.say(language)));
        out.push(place.and(Tone::Plain, &found.text));
        for cell in &found.cells {
            let session = Styled::new(Tone::Plain, format!("  {:<10}", cell.session));
            let label = flush_left(&cell_label(cell).say(language), 12);
            out.push(match cell.gets {
                Gets::All => session.and(Tone::Good, label),
                _ => session
                    .and(Tone::Warn, label)
                    .then(out.styled(Tone::Dim, cell)),
            });
        }
        out.extend(spawn_lines(found, language));
    }
}

pub fn spawn_lines(found: &Match, language: Language) -> impl Iterator<Item = Styled> {
    found.spawns.iter().map(move |(spawn, _)| {
        let note = msg!("audit-sent-if-spawned", spawn).say(language);
        Styled::new(Tone::Warn, format!("  {note}"))
    })
}

pub fn assertion(assertion: &Assertion, language: Language) -> Styled {
    let (tone, verdict) = if !assertion.holds() {
        (Tone::Bad, msg!("check-fails"))
    } else if assertion.caveats.is_empty() {
        (Tone::Good, msg!("check-ok"))
    } else {
        (Tone::Accent, msg!("check-in-caveat"))
    };
    Styled::new(tone, verdict.say(language))
        .and(Tone::Plain, format!(": {}", assertion.say(language)))
}
