//! `audit --all-agents`, which the Audit view shows too.

use super::Sheet;
use crate::analysis::audit::{AgentReach, AllAgents, SessionReach};
use crate::engine::access::Commands;
use crate::model::{AgentSet, Unloaded};
use crate::present::wording::{Count, Message, Say, list, msg};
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
    if crossing(all) > 0 {
        out.gap().say(Tone::Plain, msg!("all-agents-confine"));
    }
}

/// How many kinds of session can open another agent's private files.
fn crossing(all: &AllAgents) -> usize {
    let crosses = |agent: &AgentReach| {
        agent
            .sessions
            .iter()
            .filter(|session| has_others(&session.can_open, agent))
            .count()
    };
    match all.agents.as_slice() {
        [_only] => 0,
        agents => agents.iter().map(crosses).sum(),
    }
}

fn summary(all: &AllAgents) -> Message {
    let (agents, sessions) = (Count(all.agents.len()), Count(all.sessions().count()));
    let is_unasked = |session: &&SessionReach| session.commands == Commands::Unasked;
    let commands = match all.sessions().filter(is_unasked).count() {
        0 => msg!("all-agents-none-unasked", agents),
        unasked => msg!(
            "all-agents-unasked",
            unasked = Count(unasked),
            sessions,
            agents
        ),
    };
    let sessions = Count(crossing(all));
    let files = (sessions.0 > 0).then(|| msg!("all-agents-crossing", sessions));
    Message::joined([commands].into_iter().chain(files), " ")
}

fn agent_lines(out: &mut Sheet, agent: &AgentReach) {
    let bound = agent.bound_chats.iter().map(Say::message);
    let mut chats =
        Vec::from_iter(bound.chain(agent.is_default.then(|| msg!("all-agents-unbound"))));
    if chats.is_empty() {
        chats.push(msg!("all-agents-no-chats"));
    }
    let name = Styled::new(Tone::Strong, format!("{}  ", agent.id));
    out.hanging(name, Tone::Dim, list(chats, 6));
    for reach in &agent.sessions {
        let (tone, commands) = match reach.commands {
            Commands::Unasked => (Tone::Bad, msg!("commands-unasked")),
            Commands::Unknown => (Tone::Warn, msg!("commands-unknown")),
            Commands::ListedOrApproved => (Tone::Plain, msg!("commands-listed")),
            Commands::InSandbox => (Tone::Plain, msg!("commands-in-sandbox")),
            Commands::None => (Tone::Plain, msg!("commands-none")),
        };
        let whose = |owners| out.styled(Tone::Warn.when(has_others(owners, agent)), names(owners));
        out.push(row([
            Styled::new(Tone::Plain, format!(" {}", reach.session)),
            out.styled(tone, commands),
            whose(&reach.is_sent),
            whose(&reach.can_open),
            whose(&reach.reads_chats),
        ]));
    }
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

fn names(owners: &AgentSet) -> Message {
    match owners {
        AgentSet::Any => msg!("all-agents-every"),
        AgentSet::Only(ids) if ids.is_empty() => msg!("all-agents-nobody"),
        AgentSet::Only(ids) => list(ids, 1),
    }
}
