//! What a session gets, what else it can come to see or do, and how to close each route.

use super::{Count, Message, Say, agent_names, by_variant, list, list_if_any, msg};
use crate::analysis::audit::{Hardening, Measure, Route, SessionAnswer};
use crate::engine::access::Commands;
use crate::model::{AgentSet, Session, Spawn, SpawnPermit};
use crate::rules::TOOL_REACH;

fn who(answer: &SessionAnswer) -> Message {
    let SessionAnswer { agent, parent, .. } = answer;
    match (answer.session, answer.spawn) {
        (Session::Group, _) => msg!("routes-group", agent),
        (Session::Main, _) => msg!("routes-main", agent),
        (Session::Direct, _) => msg!("routes-direct", agent),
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
        let gets = if self.is_mixed {
            msg!("routes-gets-at-most", child, given)
        } else if agent == parent {
            msg!("routes-gets", child, given)
        } else {
            msg!("routes-gets-as-agent", child, agent, given)
        };
        match list_if_any(&self.withheld, 6) {
            Some(files) => msg!("routes-withheld", gets, files),
            None => gets,
        }
    }
}

fn given(answer: &SessionAnswer) -> Message {
    const MOST: usize = 8;
    let (files, skills, tools) = (&answer.files, answer.skills, answer.tools);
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
                let (count, tools) = (Count(tools.len()), list(tools, 2));
                let gains =
                    list_if_any(files, 4).unwrap_or(msg!("routes-more-tools", count, tools));
                msg!("routes-visible", gains)
            }
            Self::Crosses {
                agents,
                needs_cwd: false,
            } => msg!("routes-crosses", agents = agent_names(agents, 4)),
            Self::Crosses { .. } => msg!("routes-crosses-by-cwd"),
            Self::Delegates { agents, tools } => msg!(
                "routes-delegates",
                agents = any_of(agents),
                tools = list(tools, 4)
            ),
            Self::Folders(folders) => msg!("routes-folders", folders = list(folders, 3)),
            Self::Fork => msg!("routes-fork"),
            Self::History {
                tools,
                other_agents,
            } => {
                let tools = list(tools, 1);
                match other_agents {
                    AgentSet::Any => msg!("routes-all-chats", tools),
                    AgentSet::Only(ids) if ids.is_empty() => msg!("routes-own-chats", tools),
                    AgentSet::Only(ids) => msg!("routes-some-chats", agents = list(ids, 4), tools),
                }
            }
            Self::Opens { files, tools } => msg!(
                "routes-opens",
                files = list(files, 4),
                tools = known_and_not(tools)
            ),
            Self::Writes { files, tools } => msg!(
                "routes-writes",
                files = list(files, 1),
                tools = known_and_not(tools)
            ),
            Self::AsAgents {
                agents,
                tools,
                leaves_sandbox,
            } => {
                let mut gains = msg!("routes-gains-files");
                if let Some(tools) = list_if_any(tools, 5) {
                    gains = msg!("routes-gains-tools", gains, tools);
                }
                if *leaves_sandbox {
                    gains = msg!("routes-gains-host", gains);
                }
                msg!("routes-as-agents", agents = any_of(agents), gains)
            }
        }
    }
}

/// The tools that are known to reach it. Without those, the ones that may.
fn known_and_not(tools: &[String]) -> Message {
    let (known, unknown): (Vec<_>, Vec<_>) = tools.iter().partition(|tool| TOOL_REACH.knows(tool));
    if known.is_empty() {
        return msg!("routes-unknown-tools", unknown = list(unknown, 3));
    }
    list([known, unknown].concat(), 2)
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

by_variant!("measure", Measure);

/// What the fix does about one route.
pub fn how_to_close(route: &Route, fix: &Hardening) -> Message {
    match fix.closes(route) {
        true => Message::joined(fix.steps.iter().map(|step| &step.measure), " "),
        false => msg!("routes-close-unknown"),
    }
}

/// What works afterwards, and what is still open.
pub fn after_hardening(fix: &Hardening) -> Vec<Message> {
    let mut sentences = Vec::new();
    if !fix.steps.is_empty() {
        sentences.push(match fix.ends_spawning {
            true => msg!("routes-ends-spawning"),
            false => msg!("routes-keeps", tools = list(&fix.keeps, 8)),
        });
        if let Some(tools) = list_if_any(&fix.main_loses, 8) {
            sentences.push(msg!("routes-main-loses", tools));
        }
        if let Some(jobs) = list_if_any(&fix.stalled_jobs, 4) {
            sentences.push(msg!("routes-stalls-jobs", jobs));
        }
        if fix.lost_skills > 0 {
            sentences.push(msg!("routes-loses-skills", skills = Count(fix.lost_skills)));
        }
        if let Some(sessions) = list_if_any(&fix.also_sandboxed, 4) {
            sentences.push(msg!("routes-also-sandboxed", sessions));
        }
    }
    let open = fix.still_open.iter().map(|route| match route {
        Route::Opens { files, .. } => msg!("routes-left-opens", files = list(files, 4)),
        Route::Writes { .. } => msg!("routes-left-writes"),
        Route::Crosses { .. } => msg!("routes-left-crosses"),
        Route::History { .. } => msg!("routes-left-history"),
        Route::Delegates { .. } | Route::AsAgents { .. } => msg!("routes-left-agents"),
        Route::Visible { files, .. } if !files.is_empty() => {
            msg!("routes-left-visible-files", files = list(files, 4))
        }
        Route::Visible { .. } => msg!("routes-left-visible"),
        Route::Folders(folders) => list(folders, 3),
        Route::Fork => msg!("routes-left-fork"),
    });
    let commands = fix
        .still_runs_anything
        .then(|| msg!("routes-left-commands"));
    let open = Vec::from_iter(commands.into_iter().chain(open));
    sentences.extend(
        (!open.is_empty()).then(|| msg!("routes-left-open", ways = Message::joined(open, "; "))),
    );
    sentences.extend(list_if_any(&fix.unlisted, 3).map(|chats| msg!("routes-unlisted", chats)));
    sentences.extend(fix.spares_owner.then(|| msg!("routes-spares-owner")));
    sentences
}
