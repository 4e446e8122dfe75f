//! What a session gets, what else it can come to see or do, and how to close each route.

use super::{Count, Message, Say, list, msg};
use crate::analysis::audit::{Advice, Change, Route, SessionAnswer};
use crate::engine::access::Commands;
use crate::model::{AgentSet, Session, Spawn, SpawnPermit};
use crate::rules::TOOL_REACH;

fn who(answer: &SessionAnswer) -> Message {
    let SessionAnswer { agent, parent, .. } = answer;
    match (answer.session, answer.spawn) {
        (Session::Group, _) => msg!("routes-group", agent),
        (Session::Cron, _) => msg!("routes-job", agent),
        (_, Spawn::Plain) => msg!("routes-plain-child", parent),
        (_, spawn) => msg!("routes-child", parent, spawn),
    }
}

/// The most serious fact, where there is one.
pub fn command_warning(answer: &SessionAnswer) -> Option<Message> {
    let who = who(answer);
    match answer.commands {
        _ if answer.barred.is_some() => None,
        Commands::Unasked => Some(msg!("routes-runs-unasked", who)),
        Commands::Unknown => Some(msg!("routes-may-run-unasked", who)),
        Commands::ListedOrApproved | Commands::InSandbox | Commands::None => None,
    }
}

impl Say for SessionAnswer {
    fn message(&self) -> Message {
        let Self { agent, parent, .. } = self;
        let given = given(self);
        if let Some(rule) = &self.barred {
            return msg!("routes-barred", parent, rule, given);
        }
        let child = who(self);
        let gets = if agent == parent {
            msg!("routes-gets", child, given)
        } else {
            msg!("routes-gets-as-agent", child, agent, given)
        };
        if self.withheld.is_empty() {
            return gets;
        }
        msg!("routes-withheld", gets, files = list(&self.withheld, 6))
    }
}

fn given(answer: &SessionAnswer) -> Message {
    const MOST: usize = 8;
    let SessionAnswer {
        files,
        skills,
        tools,
        ..
    } = answer;
    let first = Message::joined(files.iter().take(MOST).map(Say::message), ", ");
    let files = match files.len() {
        0 => msg!("routes-no-file"),
        1..=MOST => msg!("routes-files", files = first),
        all => msg!(
            "routes-many-files",
            first,
            more = all - MOST,
            files = list(files, MOST)
        ),
    };
    msg!("routes-given", files, skills, tools)
}

impl Say for Route {
    fn message(&self) -> Message {
        match self {
            Self::Visible { files, tools } => {
                let more_tools = msg!(
                    "routes-more-tools",
                    count = Count(tools.len()),
                    tools = list(tools, 3)
                );
                let gains = match (files.len(), tools.len()) {
                    (_, 0) => list(files, 6),
                    (0, _) => more_tools,
                    _ => msg!("routes-files-and-tools", files = list(files, 6), more_tools),
                };
                msg!("routes-visible", gains)
            }
            Self::Fork => msg!("routes-fork"),
            Self::History {
                tools,
                other_agents,
            } => {
                let tools = list(tools, 3);
                match other_agents {
                    AgentSet::Any => msg!("routes-all-chats", tools),
                    AgentSet::Only(ids) if ids.is_empty() => msg!("routes-own-chats", tools),
                    AgentSet::Only(ids) => msg!("routes-some-chats", agents = list(ids, 4), tools),
                }
            }
            Self::Opens { files, tools } => msg!(
                "routes-opens",
                files = list(files, 6),
                tools = known_and_not(tools)
            ),
            Self::Writes { files, tools } => msg!(
                "routes-writes",
                files = list(files, 6),
                tools = known_and_not(tools)
            ),
            Self::AsAgents {
                agents,
                tools,
                leaves_sandbox,
            } => {
                let mut gains = msg!("routes-gains-files");
                if !tools.is_empty() {
                    gains = msg!("routes-gains-tools", gains, tools = list(tools, 5));
                }
                if *leaves_sandbox {
                    gains = msg!("routes-gains-host", gains);
                }
                msg!("routes-as-agents", agents = any_of(agents), gains)
            }
        }
    }
}

fn known_and_not(tools: &[String]) -> Message {
    let (known, unknown): (Vec<&String>, Vec<&String>) =
        tools.iter().partition(|tool| TOOL_REACH.knows(tool));
    match (known.is_empty(), unknown.is_empty()) {
        (_, true) => list(known, 5),
        (true, _) => msg!("routes-unknown-tools", unknown = list(unknown, 4)),
        _ => msg!(
            "routes-known-and-unknown-tools",
            known = list(known, 5),
            unknown = list(unknown, 4)
        ),
    }
}

/// "a, b or c", or "a, b, c, d or 2 more".
fn any_of(names: &[String]) -> Message {
    const MOST: usize = 4;
    let joined = |names: &[String]| names.join(", ");
    match names {
        _ if names.len() > MOST + 1 => msg!(
            "routes-any-of-more",
            shown = joined(&names[..MOST]),
            more = Count(names.len() - MOST)
        ),
        [rest @ .., last] if !rest.is_empty() => msg!("routes-any-of", rest = joined(rest), last),
        _ => joined(names).message(),
    }
}

impl Say for SpawnPermit {
    fn message(&self) -> Message {
        let (agent, source) = (&self.agent, &self.targets.source);
        match &self.targets.value {
            AgentSet::Any => msg!("routes-permit-any", agent, source),
            AgentSet::Only(ids) => msg!("routes-permit", agent, targets = list(ids, 6), source),
        }
    }
}

/// What closes a route, and what that costs.
pub fn how_to_close(advice: Option<&Advice>) -> Message {
    let Some(advice) = advice else {
        return msg!("routes-close-unknown");
    };
    if let Some(agent) = &advice.disarms {
        return msg!("routes-close-disarms", agent);
    }
    let change = match &advice.change {
        Change::DenyToSubagents { .. } => msg!("routes-close-tools"),
        Change::DenyInGroups { tools } if advice.settings.is_empty() => {
            msg!("routes-close-unlisted-groups", tools = tools.join(", "))
        }
        Change::DenyInGroups { .. } => msg!("routes-close-groups"),
        Change::LimitJobs { kept } => msg!("routes-close-jobs", tools = kept.join(", ")),
        Change::DenySpawning => return msg!("routes-close-spawning"),
        Change::SeeOnlyOwnChats => msg!("routes-close-chats"),
        Change::SpawnOnlyAsItself => msg!("routes-close-agents"),
    };
    let (tools, skills) = (Count(advice.lost_tools), Count(advice.lost_skills));
    let priced = match (tools.0, skills.0) {
        (0, 0) => change,
        (_, 0) => msg!("routes-costs-tools", change, tools),
        _ => msg!("routes-costs-tools-and-skills", change, tools, skills),
    };
    match &advice.change {
        Change::DenyToSubagents { tools } | Change::DenyInGroups { tools }
            if tools.len() > advice.lost_tools =>
        {
            msg!("routes-also-denies", priced)
        }
        _ => priced,
    }
}
