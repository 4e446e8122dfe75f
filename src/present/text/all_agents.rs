//! `audit --all-agents`, which the Audit view shows too.

use super::Typesetting;
use crate::analysis::audit::{AgentReach, AllAgents, SessionReach};
use crate::engine::access::Commands;
use crate::model::{AgentSet, Unloaded};
use crate::present::wording::{Count, Language, Message, Say, list, list_of, msg};
use crate::present::{Styled, Tone};

/// Of every column but the last. With the last, they fill 76.
const WIDTHS: [usize; 4] = [10, 15, 15, 19];

pub fn all_agents(all: &AllAgents, setting: Typesetting) -> Vec<Styled> {
    let agents = all
        .agents
        .iter()
        .flat_map(|agent| agent_lines(agent, setting));
    Styled::spaced(vec![
        summary(all, setting),
        [titles(setting.language)]
            .into_iter()
            .chain(agents)
            .collect(),
        setting.paragraph(Tone::Dim, &msg!("all-agents-legend")),
        match crossing(all) {
            0 => Vec::new(),
            _ => setting.paragraph(Tone::Plain, &msg!("all-agents-confine")),
        },
    ])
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

fn summary(all: &AllAgents, setting: Typesetting) -> Vec<Styled> {
    let agents = Count(all.agents.len());
    let unasked = Count(
        all.sessions()
            .filter(|session| session.commands == Commands::Unasked)
            .count(),
    );
    let crossing = Count(crossing(all));
    let mut sentences = vec![match unasked.0 {
        0 => msg!("all-agents-none-unasked", agents),
        _ => msg!(
            "all-agents-unasked",
            unasked,
            sessions = Count(all.sessions().count()),
            agents
        ),
    }];
    if crossing.0 > 0 {
        sentences.push(msg!("all-agents-crossing", sessions = crossing));
    }
    let mut lines = setting.paragraph(Tone::Strong, &Message::joined(sentences, " "));
    for Unloaded { agent, error } in &all.unloaded {
        lines.extend(setting.paragraph(Tone::Warn, &msg!("all-agents-unloaded", agent, error)));
    }
    lines
}

fn titles(language: Language) -> Styled {
    let titles = [
        msg!("all-agents-session"),
        msg!("all-agents-commands"),
        msg!("all-agents-sent"),
        msg!("all-agents-opens"),
        msg!("all-agents-chats"),
    ];
    row(titles.map(|title| Styled::new(Tone::Dim, title.say(language))))
}

fn agent_lines(agent: &AgentReach, setting: Typesetting) -> Vec<Styled> {
    let language = setting.language;
    let bound = agent.bound_chats.iter().map(Say::message);
    let chats = Vec::from_iter(bound.chain(agent.is_default.then(|| msg!("all-agents-unbound"))));
    let chats = if chats.is_empty() {
        msg!("all-agents-no-chats")
    } else {
        list_of(chats, 6)
    };
    let name = Styled::new(Tone::Strong, format!("{}  ", agent.id));
    let mut lines = Styled::hanging(name, Tone::Dim, &chats.say(language), setting.columns);
    let whose = |owners: &AgentSet| {
        let tone = if has_others(owners, agent) {
            Tone::Warn
        } else {
            Tone::Plain
        };
        Styled::new(tone, names(owners).say(language))
    };
    for SessionReach {
        session,
        commands,
        is_sent,
        can_open,
        reads_chats,
    } in &agent.sessions
    {
        let (tone, commands) = match commands {
            Commands::Unasked => (Tone::Bad, msg!("commands-unasked")),
            Commands::Unknown => (Tone::Warn, msg!("commands-unknown")),
            Commands::ListedOrApproved => (Tone::Plain, msg!("commands-listed")),
            Commands::InSandbox => (Tone::Plain, msg!("commands-in-sandbox")),
            Commands::None => (Tone::Plain, msg!("commands-none")),
        };
        lines.push(row([
            Styled::new(Tone::Plain, format!(" {session}")),
            Styled::new(tone, commands.say(language)),
            whose(is_sent),
            whose(can_open),
            whose(reads_chats),
        ]));
    }
    lines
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
