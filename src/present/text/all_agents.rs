//! `audit --all-agents`, which the Audit view shows too.

use super::Sheet;
use crate::analysis::audit::{AgentReach, AllAgents, ChatReachRow, SessionReach};
use crate::engine::access::Commands;
use crate::model::{AgentSet, Session, Unloaded};
use crate::present::wording::{Count, Message, agent_names, list, msg};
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
    if all
        .agents
        .iter()
        .any(|agent| !agent.in_main_chat.is_empty())
    {
        out.gap().say(Tone::Plain, msg!("all-agents-scope-advice"));
    }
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
    out.line(Tone::Strong, &agent.id);
    let kinds = [
        Session::Main,
        Session::Direct,
        Session::Group,
        Session::Subagent,
        Session::Cron,
    ];
    for kind in kinds {
        let mut rows = agent
            .chats
            .iter()
            .filter(|row| row.reach.session == kind)
            .peekable();
        let usual = agent.sessions.iter().find(|reach| reach.session == kind);
        if kind == Session::Main || rows.peek().is_none() {
            // A row that is made up is marked so.
            let mark = if matches!(kind, Session::Group | Session::Cron) {
                "*"
            } else {
                ""
            };
            usual
                .iter()
                .filter(|_| {
                    kind != Session::Main || rows.clone().all(|row| Some(&row.reach) != usual)
                })
                .for_each(|reach| reach_line(out, agent, reach, mark));
        }
        for ChatReachRow { chats, reach } in rows {
            reach_line(out, agent, reach, "");
            out.indented(
                "   ",
                Tone::Dim,
                list(chats.iter().map(|chat| &chat.address), 4),
            );
        }
    }
    if !agent.in_main_chat.is_empty() {
        out.indented(
            " ",
            Tone::Warn,
            msg!(
                "all-agents-in-main-chat",
                chats = list(&agent.in_main_chat, 3)
            ),
        );
    }
}

fn reach_line(out: &mut Sheet, agent: &AgentReach, reach: &SessionReach, mark: &str) {
    let tone = match reach.commands {
        Commands::Unasked => Tone::Bad,
        Commands::Unknown => Tone::Warn,
        Commands::ListedOrApproved | Commands::InSandbox | Commands::None => Tone::Plain,
    };
    let whose = |owners| {
        out.styled(
            Tone::Warn.when(has_others(owners, agent)),
            agent_names(owners, 1),
        )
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
