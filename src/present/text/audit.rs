//! The audit as text, in pieces that the inspector shows too.

use super::Typesetting;
use crate::analysis::audit::Match;
use crate::analysis::audit::{
    Assertion, Audit, AuditRow, Cell, Found, Gets, RowKind, SessionAnswer,
};
use crate::engine::Inspection;
use crate::engine::access::outside_tools;
use crate::engine::occasional::OccasionalText;
use crate::model::OutsideTool;
use crate::model::Spawn;
use crate::model::{BySession, Session};
use crate::present::facts::{Fact, exec_facts, sandbox_facts};
use crate::present::styled::Styled;
use crate::present::tone::{Tone, Toned};
use crate::present::wording::{
    Count, Language, Message, Say, cell_label, command_warning, how_to_close, list, msg,
    release_and_runtime, same_for_all, short_cell_label,
};
use crate::text::{clip, width};
use crate::text::{flush_left, flush_right};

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
pub fn audit(audit: &Audit, chosen: &Inspection, rows: Rows, setting: Typesetting) -> Vec<Styled> {
    let language = setting.language;
    let setup = chosen.setup();
    let subject = format!(
        "{} · {}",
        setup.places.abbreviate(&setup.workspace),
        release_and_runtime(audit.main()).say(language)
    );
    let audited = audit.answer(audited_session(chosen.session));
    let mut blocks = vec![answer(&audited, setting)];
    if !audited.routes.is_empty() {
        blocks.push(
            [
                vec![setting.title(msg!("audit-can-also"))],
                routes(&audited, setting),
            ]
            .concat(),
        );
    }
    blocks.extend([outside(audit, setting), permits(audit, rows, setting)]);
    if setup.agent_ids.len() > 1 {
        blocks.push(setting.paragraph(
            Tone::Plain,
            &msg!("all-agents-hint", agents = Count(setup.agent_ids.len())),
        ));
    }
    blocks.push(vec![Styled::new(Tone::Dim, subject)]);
    blocks.push(setting.paragraph(Tone::Dim, &msg!("audit-find-hint")));
    let kinds = audit
        .kinds()
        .filter(|kind| rows == Rows::All || *kind != RowKind::Section);
    blocks.extend(kinds.map(|kind| table(audit, kind, rows, setting)));
    blocks.push(setting.paragraph(Tone::Dim, &msg!("audit-legend")));
    blocks.push(setting.paragraph(Tone::Dim, &msg!("audit-tool-legend")));
    blocks.push(occasional(
        &OccasionalText::all_of(&chosen.snapshot),
        setting,
    ));
    blocks.push(facts(
        msg!(
            "audit-exec-approvals-for",
            session = chosen.session.to_string()
        ),
        &exec_facts(chosen, language),
        setting,
    ));
    blocks.push(facts(
        msg!("audit-sandbox-for", session = chosen.session.to_string()),
        &sandbox_facts(chosen, language),
        setting,
    ));
    Styled::spaced(blocks)
}

/// The session whose answer opens the audit. Nothing is kept from the main one, so it has none.
pub fn audited_session(chosen: Session) -> Session {
    match chosen {
        Session::Group | Session::Cron => chosen,
        _ => Session::Subagent,
    }
}

/// What a session can run, and what it gets.
pub fn answer(answer: &SessionAnswer, setting: Typesetting) -> Vec<Styled> {
    let warning = command_warning(answer).into_iter();
    let mut lines =
        Vec::from_iter(warning.flat_map(|warning| setting.paragraph(Tone::Bad, &warning)));
    lines.extend(setting.paragraph(Tone::Strong, answer));
    lines
}

/// Each route to more. A change that closes several is said once, and a command stays on one line so that it can be copied.
pub fn routes(answer: &SessionAnswer, setting: Typesetting) -> Vec<Styled> {
    let Typesetting { columns, language } = setting;
    let mut lines = Vec::new();
    for routes in answer
        .routes
        .chunk_by(|(_, first), (_, second)| first == second)
    {
        for (route, _) in routes {
            lines.extend(Styled::item(Tone::Plain, &route.say(language), columns));
        }
        let advice = routes[0].1.as_ref();
        let mut closing = how_to_close(advice);
        if routes.len() > 1 {
            closing = msg!("routes-close-several", ways = routes.len(), closing);
        }
        lines.extend(Styled::paragraph(
            Tone::Dim,
            &closing.say(language),
            "    ",
            columns,
        ));
        let changes = advice.iter().flat_map(|advice| &advice.settings);
        lines.extend(Typesetting { columns, language }.config_changes(changes, "    "));
    }
    lines
}

/// Each MCP server and plugin's tool, with the sessions that get it.
fn outside(audit: &Audit, setting: Typesetting) -> Vec<Styled> {
    let by_session = audit
        .sessions
        .each_ref()
        .map(|session| outside_tools(session.setup(), session.role()));
    let mut lines = Vec::from_iter(
        (!by_session[0].is_empty()).then(|| setting.title(msg!("audit-outside-tools"))),
    );
    for (index, (tool, _)) in by_session[0].iter().enumerate() {
        let given = Session::ALL
            .iter()
            .zip(&by_session)
            .filter(|(_, tools)| tools[index].1.is_none());
        let sessions = Vec::from_iter(given.map(|(session, _)| session.to_string()));
        let tool = match tool {
            OutsideTool::Server { name, .. } => msg!("audit-server", name),
            OutsideTool::OfPlugin { name, plugin } => msg!("audit-plugin-tool", name, plugin),
        };
        let line = if sessions.is_empty() {
            msg!("audit-outside-for-none", tool)
        } else {
            msg!("audit-outside-for", tool, sessions = list(&sessions, 4))
        };
        lines.extend(Styled::item(
            Tone::Plain,
            &line.say(setting.language),
            setting.columns,
        ));
    }
    lines
}

/// Nothing for a config with one agent.
pub fn permits(audit: &Audit, rows: Rows, setting: Typesetting) -> Vec<Styled> {
    let snapshot = &audit.main().snapshot;
    if snapshot.setup.agent_ids.len() < 2 {
        return Vec::new();
    }
    let permits = snapshot
        .other_agents
        .as_ref()
        .map_or(&[][..], |other_agents| &other_agents.permits);
    let shown = if rows == Rows::All {
        permits.len()
    } else {
        permits.len().min(MOST_PERMITS)
    };
    let mut sentences: Vec<String> = permits[..shown]
        .iter()
        .map(|permit| permit.say(setting.language))
        .collect();
    if permits.is_empty() {
        sentences.push(msg!("audit-no-other-agents").say(setting.language));
    } else if shown < permits.len() {
        sentences.push(
            msg!("audit-more-permits", agents = Count(permits.len() - shown)).say(setting.language),
        );
    }
    let mut lines = vec![setting.title(msg!("audit-who-may-spawn"))];
    lines.extend(
        sentences
            .iter()
            .flat_map(|sentence| Styled::item(Tone::Plain, sentence, setting.columns)),
    );
    lines
}

fn table(audit: &Audit, kind: RowKind, rows: Rows, setting: Typesetting) -> Vec<Styled> {
    let (mut listed, mut folded) = audit.differing_and_same(kind);
    if rows == Rows::All {
        listed.append(&mut folded);
    }
    let columns = Columns::for_names(listed.iter().map(|row| row.name.as_str()), usize::MAX);
    let column = 2 + columns.name;
    let line = |row: &&AuditRow| {
        let name = Styled::new(Tone::Plain, format!("  {}", row.name));
        let column = column.max(name.width());
        name.padded(column)
            .then(columns.cells(&row.cells, setting.language))
    };
    let mut lines = vec![setting.title(kind).padded(column)];
    if !listed.is_empty() {
        lines[0] = lines[0].clone().then(columns.titles());
    }
    lines.extend(listed.iter().map(line));
    if !folded.is_empty() {
        lines.extend(Styled::paragraph(
            Tone::Dim,
            &same_for_all(&folded).say(setting.language),
            "  ",
            setting.columns,
        ));
    }
    lines
}

/// Under a line for each occasion, each text with its size and its limit.
fn occasional(texts: &[OccasionalText], setting: Typesetting) -> Vec<Styled> {
    let language = setting.language;
    let mut lines =
        Vec::from_iter((!texts.is_empty()).then(|| setting.title(msg!("audit-some-turns"))));
    for group in texts.chunk_by(|a, b| a.occasion == b.occasion) {
        lines.push(Styled::new(
            Tone::Dim,
            format!("  {}", group[0].occasion.say(language)),
        ));
        let names: Vec<String> = group.iter().map(|text| text.origin.say(language)).collect();
        let column = 6 + names.iter().map(|name| width(name)).max().unwrap_or(0);
        for (text, name) in group.iter().zip(names) {
            lines.push(
                Styled::new(Tone::Plain, format!("    {name}"))
                    .padded(column)
                    .and(text.tone(), text.say(language)),
            );
        }
    }
    lines
}

fn facts(title: Message, facts: &[Fact], setting: Typesetting) -> Vec<Styled> {
    let mut lines = vec![setting.title(title)];
    lines.extend(
        facts
            .iter()
            .map(|fact| Styled::new(Tone::Plain, "  ").then(fact.line())),
    );
    lines
}

/// How near the text comes to the model, at its nearest.
pub fn search_answer(text: &str, found: &Found, language: Language) -> String {
    match found.reach() {
        Some(reach) => msg!("audit-nearest", text, reach),
        None if found.caveats.is_empty() => msg!("audit-nowhere", text),
        None => msg!("audit-not-found", text),
    }
    .say(language)
}

pub fn matches(sought: &str, found: &Found, language: Language) -> Vec<Styled> {
    let mut lines = vec![Styled::new(
        Tone::Strong,
        search_answer(sought, found, language),
    )];
    for found in &found.matches {
        let place = Styled::new(Tone::Strong, format!("{}: ", found.place.say(language)));
        lines.push(place.and(Tone::Plain, &found.text));
        for cell in &found.cells {
            let session = Styled::new(Tone::Plain, format!("  {:<10}", cell.session));
            let label = flush_left(&cell_label(cell).say(language), 12);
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
        lines.extend(spawn_lines(found, language));
    }
    lines
}

pub fn spawn_lines(found: &Match, language: Language) -> impl Iterator<Item = Styled> {
    let line = move |(spawn, _): &(Spawn, _)| {
        Styled::new(
            Tone::Warn,
            format!(
                "  {}",
                msg!("audit-sent-if-spawned", spawn = spawn.to_string()).say(language)
            ),
        )
    };
    found.spawns.iter().map(line)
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
