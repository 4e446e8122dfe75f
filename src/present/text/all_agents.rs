//! `audit --all-agents`, which the Audit view shows too.

use super::Sheet;
use crate::analysis::audit::{AgentReach, AllAgents, ChatReachRow, SessionReach};
use crate::engine::access::Commands;
use crate::model::{AgentSet, Session, Unloaded};
use crate::present::wording::{Count, Message, agent_names, list, list_if_any, msg};
use crate::present::{Styled, Tone};

/// Of every column but the last. With the last, they fill 76.
const WIDTHS: [usize; 4] = [10, 15, 15, 19];

pub fn all_agents(out: &mut Sheet, all: &AllAgents) {
    out.say(Tone::Strong, summary(all));
    for Unloaded { agent, error } in &all.unloaded {
        out.say(Tone::Warn, msg!("all-agents-unloaded", agent, error));
    }
    let titles = [
        msg!("all-agents-session"),
        msg!("all-agents-commands"),
        msg!("all-agents-sent"),
        msg!("all-agents-opens"),
        msg!("all-agents-chats"),
    ];
    let titles = row(titles.map(|title| out.styled(Tone::Dim, title)));
    out.gap().push(titles);
    for agent in &all.agents {
        agent_lines(out, agent);
    }
    out.gap().say(Tone::Dim, msg!("all-agents-legend"));
    let shares_main_chat = |agent: &AgentReach| !agent.in_main_chat.is_empty();
    if all.agents.iter().any(shares_main_chat) {
        out.gap().say(Tone::Plain, msg!("all-agents-scope-advice"));
    }
    if crossing(all) > 0 {
        out.gap().say(Tone::Plain, msg!("all-agents-confine"));
    }
}

/// How many kinds of session can open another agent's private files.
fn crossing(all: &AllAgents) -> usize {
    let crosses = |agent: &AgentReach| {
        let opens_others = |session: &&SessionReach| has_others(&session.can_open, agent);
        agent.sessions.iter().filter(opens_others).count()
    };
    match all.agents.as_slice() {
        [_only] => 0,
        agents => agents.iter().map(crosses).sum(),
    }
}

fn summary(all: &AllAgents) -> Message {
    let (agents, sessions) = (Count(all.agents.len()), Count(all.sessions().count()));
    let is_unasked = |session: &&SessionReach| session.commands == Commands::Unasked;
    let commands = match Count(all.sessions().filter(is_unasked).count()) {
        Count(0) => msg!("all-agents-none-unasked", agents),
        unasked => msg!("all-agents-unasked", unasked, sessions, agents),
    };
    let sessions = Count(crossing(all));
    commands.followed_by((sessions.0 > 0).then(|| msg!("all-agents-crossing", sessions)))
}

fn agent_lines(out: &mut Sheet, agent: &AgentReach) {
    out.line(Tone::Strong, &agent.id);
    let kinds = [
        Session::Main,
        Session::Direct,
        Session::Group,
        Session::Subagent,
        Session::Cron,
    ];
    for kind in kinds {
        let rows = Vec::from_iter(agent.chats.iter().filter(|row| row.reach.session == kind));
        if let Some(usual) = agent.sessions.iter().find(|reach| reach.session == kind)
            && (rows.is_empty()
                || (kind == Session::Main && rows.iter().all(|row| row.reach != *usual)))
        {
            // A row that is made up is marked so.
            let is_made_up = matches!(kind, Session::Group | Session::Cron);
            reach_line(out, agent, usual, if is_made_up { "*" } else { "" });
        }
        for ChatReachRow { chats, reach } in rows {
            reach_line(out, agent, reach, "");
            let chats = list(chats.iter().map(|chat| &chat.address), 4);
            out.indented("   ", Tone::Dim, chats);
        }
    }
    if let Some(chats) = list_if_any(&agent.in_main_chat, 3) {
        out.indented(" ", Tone::Warn, msg!("all-agents-in-main-chat", chats));
    }
}

fn reach_line(out: &mut Sheet, agent: &AgentReach, reach: &SessionReach, mark: &str) {
    let tone = match reach.commands {
        Commands::Unasked => Tone::Bad,
        Commands::Unknown => Tone::Warn,
        Commands::ListedOrApproved | Commands::InSandbox | Commands::None => Tone::Plain,
    };
    let whose = |owners| {
        let tone = Tone::Warn.when(has_others(owners, agent));
        out.styled(tone, agent_names(owners, 1))
    };
    out.push(row([
        Styled::new(Tone::Plain, format!(" {}{mark}", reach.session)),
        out.styled(tone, reach.commands),
        whose(&reach.is_sent),
        whose(&reach.can_open),
        whose(&reach.reads_chats),
    ]));
}

fn row([first @ .., last]: [Styled; 5]) -> Styled {
    let cells = first
        .into_iter()
        .zip(WIDTHS)
        .map(|(cell, width)| cell.in_column(width));
    cells.fold(Styled::default(), Styled::then).then(last)
}

fn has_others(owners: &AgentSet, agent: &AgentReach) -> bool {
    !matches!(owners, AgentSet::Only(ids) if ids.iter().all(|id| *id == agent.id))
}
