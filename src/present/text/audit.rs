//! The audit as text, in pieces that the inspector shows too.

use super::Sheet;
use crate::analysis::audit::{
    Assertion, Audit, Cell, Found, Gets, Hardening, Match, Reach, RowKind, SessionAnswer, only_in,
    turns_by_chat,
};
use crate::engine::Inspection;
use crate::engine::occasional::OccasionalText;
use crate::model::{BySession, Session};
use crate::present::facts::{Fact, exec_facts, sandbox_facts};
use crate::present::wording::{
    Count, Language, Message, Say, about_chats, after_hardening, cell_label, change_to_copy,
    command_warning, list_if_any, msg, release_and_runtime, short_cell_label,
};
use crate::present::{Styled, Tone, Toned};
use crate::rules::MEMORY;
use crate::text::{clip, flush_left, flush_right, width};

const CELL_WIDTH: usize = 12;
const NARROW_CELL_WIDTH: usize = 10;
const NAME_WIDTHS: (usize, usize) = (12, 34);
const MOST_COMMANDS: usize = 6;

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
        let shown = |cell: &Cell| {
            let label = if self.cell < CELL_WIDTH {
                short_cell_label(cell)
            } else {
                cell_label(cell)
            };
            let text = format!("{} ", clip(&label.say(language), self.cell - 2));
            (cell.tone(), flush_right(&text, self.cell))
        };
        cells.iter().map(shown).collect()
    }

    pub fn titles(self) -> Styled {
        let titles = Session::ALL.map(|session| format!("{session:>0$} ", self.cell - 1));
        Styled::new(Tone::Strong, titles.concat().trim_end())
    }
}

/// What a session is sent, what else it can reach, and the fix. `is_whole` leaves no command out.
pub fn audit(out: &mut Sheet, audit: &Audit, session: Session, is_whole: bool) {
    let setup = audit.main().setup();
    let audited = audit.answer(session);
    answer(out, &audited);
    if !audited.routes.is_empty() {
        out.gap().line(Tone::Strong, msg!("audit-can-also"));
        audited.routes.iter().for_each(|route| out.item(route));
    }
    fix(out.gap(), &audited.fix, is_whole);
    if is_whole {
        return;
    }
    out.gap().say(Tone::Dim, msg!("audit-more-hint"));
    let agents = Count(setup.agent_ids.len());
    if agents.0 > 1 {
        out.say(Tone::Dim, msg!("all-agents-hint", agents));
    }
}

/// The rest, for `--all`. `chosen` is the session whose approvals and sandbox are shown.
pub fn details(out: &mut Sheet, audit: &Audit, chosen: &Inspection) {
    let (setup, language) = (chosen.setup(), out.language);
    permits(out.gap(), audit, usize::MAX);
    let folder = setup.places.abbreviate(&setup.workspace);
    let release = release_and_runtime(audit.main()).say(language);
    out.gap().line(Tone::Dim, format!("{folder} · {release}"));
    for kind in audit.kinds() {
        table(out.gap(), audit, kind);
    }
    other_chats(out.gap(), audit);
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

/// What a session can run, and what it gets.
pub fn answer(out: &mut Sheet, answer: &SessionAnswer) {
    if let Some(warning) = command_warning(answer) {
        out.say(Tone::Bad, warning);
    }
    out.say(Tone::Strong, answer);
    if let Some(about) = about_chats(answer.session, answer.chats.iter()) {
        out.say(Tone::Plain, about);
    }
    if let Some(tools) = list_if_any(&answer.outside_tools, 3) {
        out.say(Tone::Plain, msg!("routes-outside-tools", tools));
    }
    if let Some(chats) = list_if_any(&answer.in_main_chat, 4) {
        out.say(Tone::Warn, msg!("all-agents-in-main-chat", chats));
    }
    if answer.session == Session::Direct && answer.files.iter().any(|file| file == MEMORY) {
        out.say(Tone::Warn, msg!("audit-guests-get-memory"));
    }
    for loss in &answer.cut {
        let (file, lines) = (loss.file(), Count(loss.lines));
        out.say(Tone::Bad, msg!("audit-file-is-cut", file, lines));
    }
}

/// The steps that close the routes, and what they leave.
pub fn fix(out: &mut Sheet, fix: &Hardening, is_whole: bool) {
    if !fix.steps.is_empty() {
        out.line(Tone::Strong, msg!("audit-the-fix"));
    }
    let most = if is_whole { usize::MAX } else { MOST_COMMANDS };
    for (index, step) in fix.steps.iter().enumerate() {
        let number = Styled::new(Tone::Warn, format!("  {}. ", index + 1));
        out.hanging(number, Tone::Plain, &step.measure);
        let changes = step.changes.iter().map(change_to_copy);
        let commands = Vec::from_iter(changes.chain(step.commands.iter().map(Message::text)));
        for command in commands.iter().take(most) {
            out.command("   ", command);
        }
        if commands.len() > most {
            let more = Count(commands.len() - most);
            out.indented("     ", Tone::Warn, msg!("audit-more-commands", more));
        }
    }
    out.warn_of_comments("", fix.steps.iter().flat_map(|step| &step.changes));
    let after = after_hardening(fix);
    if !after.is_empty() {
        out.say(Tone::Plain, Message::joined(after, " "));
    }
}

/// Nothing for a config with one agent.
pub fn permits(out: &mut Sheet, audit: &Audit, most: usize) {
    let snapshot = &audit.main().snapshot;
    if snapshot.setup.agent_ids.len() < 2 {
        return;
    }
    let permits = Vec::from_iter(snapshot.other_agents.iter().flat_map(|all| &all.permits));
    let shown = permits.len().min(most);
    out.line(Tone::Strong, msg!("audit-who-may-spawn"));
    permits[..shown].iter().for_each(|permit| out.item(permit));
    let agents = Count(permits.len() - shown);
    if permits.is_empty() {
        out.item(msg!("audit-no-other-agents"));
    } else if agents.0 > 0 {
        out.item(msg!("audit-more-permits", agents));
    }
}

/// A column has room for one chat, so those that differ from it are named.
fn other_chats(out: &mut Sheet, audit: &Audit) {
    for column in &audit.sessions {
        let classes = turns_by_chat(&column.snapshot, &column.view);
        let [shown, others @ ..] = &classes[..] else {
            continue;
        };
        if others.is_empty() || shown.chats.is_empty() {
            continue;
        }
        let (session, chats) = (column.session.to_string(), shown);
        out.say(Tone::Warn, msg!("chats-column-about", session, chats));
        for chats in others {
            if let Some(names) = list_if_any(only_in(&chats.turn, &shown.turn), 40) {
                out.item(msg!("chats-also-gets", chats, names));
            }
            if let Some(names) = list_if_any(only_in(&shown.turn, &chats.turn), 40) {
                out.item(msg!("chats-lacks", chats, names));
            }
        }
    }
}

fn table(out: &mut Sheet, audit: &Audit, kind: RowKind) {
    let (differing, same) = audit.differing_and_same(kind);
    let listed = [differing, same].concat();
    let columns = Columns::for_names(listed.iter().map(|row| row.name.as_str()), usize::MAX);
    let column = 2 + columns.name;
    let title = out.styled(Tone::Strong, kind).padded(column);
    out.push(title.then(columns.titles()));
    for row in listed {
        let name = Styled::new(Tone::Plain, format!("  {}", row.name));
        let column = column.max(name.width());
        let cells = columns.cells(&row.cells, out.language);
        out.push(name.padded(column).then(cells));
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
        Some(reach @ (Reach::Tool | Reach::None)) if found.is_another_agents => {
            msg!("audit-another-agents", text, reach)
        }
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
