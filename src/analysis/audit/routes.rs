//! What a sub-agent, a group or a cron job can come to see or do, beyond its prompt.

use std::cmp::Reverse;

use indexmap::{IndexMap, IndexSet};

use super::agents::Owners;
use super::reach::{ChatReach, Purpose, delegates_to, outer_folders, tools_that_reach};
use super::turns::{SPAWN_TOOL, parents_tools};
use crate::analysis::{Assessment, assess};
use crate::engine::access::{Sandbox, ToolRule, Toolset};
use crate::model::{AgentSet, Session, Setup, Spawn, View};
use crate::rules::TOOL_REACH;

/// One way for a session to get more than it is sent.
pub enum Route {
    /// It opens files that are not in its prompt.
    Opens {
        files: Vec<String>,
        tools: Vec<String>,
    },
    /// It changes the files of the main session's prompt.
    Writes {
        files: Vec<String>,
        tools: Vec<String>,
    },
    /// It opens the private files of other agents.
    Crosses {
        agents: AgentSet,
        /// Only if its parent starts it in their folder.
        needs_cwd: bool,
    },
    /// It reads folders outside its workspace that the config names.
    Folders(Vec<String>),
    /// It asks other agents, with the tools that they have and it lacks.
    Delegates {
        agents: Vec<String>,
        tools: Vec<&'static str>,
    },
    History {
        tools: Vec<&'static str>,
        other_agents: AgentSet,
    },
    Visible {
        files: Vec<String>,
        tools: Vec<&'static str>,
    },
    Fork,
    /// With the tools that it has only there.
    AsAgents {
        agents: Vec<String>,
        tools: Vec<&'static str>,
        leaves_sandbox: bool,
    },
}

/// What the routes of one session lead to.
pub(super) struct Stakes {
    pub view: View,
    pub hidden: Vec<String>,
    pub prompt_of_main: Vec<String>,
    /// Of the other agents.
    pub owners: Owners,
    /// The tools of each other agent's main session.
    pub other_tools: Vec<(String, Toolset)>,
}

impl Route {
    /// How much it lays open.
    pub(super) fn breadth(&self) -> usize {
        match self {
            Self::Opens { files, .. }
            | Self::Writes { files, .. }
            | Self::Visible { files, .. } => files.len(),
            // The owner named these, so no tool is taken away for their sake.
            Self::Folders(_) => 0,
            Self::Crosses {
                needs_cwd: false, ..
            } => 2,
            _ => 1,
        }
    }
}

pub(super) fn barred(setup: &Setup, session: Session) -> Option<ToolRule> {
    let tools = parents_tools(setup);
    let tool = tools.get(SPAWN_TOOL)?;
    (session == Session::Subagent && !tool.is_permitted()).then(|| tool.rule.clone())
}

/// The most serious come first.
pub(super) fn open_routes(turns: &[Assessment], stakes: &Stakes) -> Vec<Route> {
    let mut routes = Vec::new();
    if let Some((files, tools)) = reached(turns, &stakes.hidden, Purpose::Read) {
        routes.push(Route::Opens { files, tools });
    }
    if let Some((files, tools)) = reached(turns, &stakes.prompt_of_main, Purpose::Write) {
        routes.push(Route::Writes { files, tools });
    }
    let crossing = |turn: &Assessment| {
        let agents = stakes.owners.opened_by(turn);
        (agents != AgentSet::NONE).then(|| Route::Crosses {
            agents,
            needs_cwd: turn.spawn == Spawn::Cwd,
        })
    };
    if !stakes.other_tools.is_empty() {
        routes.extend(turns.iter().find_map(crossing));
    }
    let folders: IndexSet<String> = turns.iter().flat_map(|turn| outer_folders(turn)).collect();
    routes.extend((!folders.is_empty()).then(|| Route::Folders(Vec::from_iter(folders))));
    routes.extend(turns.iter().find_map(|turn| delegating(turn, stakes)));
    // The main session's own chats are no secret from it.
    let is_gain = |chats: &ChatReach| {
        stakes.view.session() != Session::Main || chats.other_agents != AgentSet::NONE
    };
    let mut chats = turns.iter().filter_map(|turn| ChatReach::of(turn));
    routes.extend(chats.find(is_gain).map(|chats| Route::History {
        tools: chats.tools,
        other_agents: chats.other_agents,
    }));
    if let Some(child) = turns.first()
        && child.session == Session::Subagent
    {
        routes.extend(ways_to_spawn(child));
    }
    routes
}

fn delegating(turn: &Assessment, stakes: &Stakes) -> Option<Route> {
    let targets = delegates_to(turn);
    let (mut agents, mut tools) = (Vec::new(), IndexSet::new());
    let others = stakes.other_tools.iter();
    for (agent, theirs) in others.filter(|(agent, _)| targets.has(agent)) {
        let mut more = gained(theirs, &turn.tools);
        more.retain(|tool| {
            TOOL_REACH.runs_commands.has(tool)
                || TOOL_REACH.reads_files.has(tool)
                || TOOL_REACH.writes_files.has(tool)
        });
        agents.extend((!more.is_empty()).then(|| agent.clone()));
        tools.extend(more);
    }
    (!agents.is_empty()).then(|| Route::Delegates {
        agents,
        tools: Vec::from_iter(tools),
    })
}

/// The parent's model chooses how to spawn, so each way that it has is a route.
fn ways_to_spawn(child: &Assessment) -> Vec<Route> {
    let can_be =
        |spawn| child.rules.assembler.has_gateway && child.rules.sessions.spawns.contains(&spawn);
    let mut routes = Vec::new();
    if can_be(Spawn::Visible) {
        routes.extend(visible(child));
    }
    if child.setup().parent.is_none() {
        routes.extend(can_be(Spawn::Fork).then_some(Route::Fork));
        routes.extend(as_agents(child));
    }
    routes
}

/// Those of the workspace's files that a turn can get at, and the tools that do it.
fn reached(
    turns: &[Assessment],
    files: &[String],
    purpose: Purpose,
) -> Option<(Vec<String>, Vec<String>)> {
    let mut tools = IndexSet::new();
    let mut files = files.to_vec();
    files.retain(|file| {
        let reaching = |turn: &Assessment| {
            tools_that_reach(turn, &turn.snapshot.workspace().join(file), purpose)
        };
        let reaching = Vec::from_iter(turns.iter().flat_map(reaching));
        tools.extend(reaching.iter().cloned());
        !reaching.is_empty()
    });
    (!files.is_empty()).then(|| (files, Vec::from_iter(tools)))
}

pub(super) fn files_of(assessment: &Assessment) -> Vec<String> {
    let given = assessment.sent_files();
    given.map(|file| file.relative.clone()).collect()
}

/// Those of `tools` that `usual` lacks.
pub(super) fn gained(tools: &Toolset, usual: &Toolset) -> Vec<&'static str> {
    tools
        .offered()
        .map(|tool| tool.name)
        .filter(|name| !usual.offers(name))
        .collect()
}

fn visible(child: &Assessment) -> Option<Route> {
    let view = View {
        spawn: Some(Spawn::Visible),
        light: false,
        ..child.view
    };
    let visible = assess(&child.snapshot, &view);
    let usual = files_of(child);
    let mut files = files_of(&visible);
    files.retain(|file| !usual.contains(file));
    let tools = gained(&visible.tools, &child.tools);
    (!files.is_empty() || !tools.is_empty()).then_some(Route::Visible { files, tools })
}

/// One route for all the agents that give the same gain, the largest first.
fn as_agents(child: &Assessment) -> Vec<Route> {
    let own = child.setup();
    let is_sandboxed = |setup: &Setup, session| Sandbox::of(setup, session).is_active;
    let mut gains: IndexMap<(Vec<&str>, bool), Vec<String>> = IndexMap::new();
    for target in child
        .snapshot
        .other_agents
        .iter()
        .flat_map(|other_agents| &other_agents.setups)
        .filter(|target| own.settings.spawning.targets.value.has(&target.agent.id))
    {
        let is_outside = !is_sandboxed(target, Session::Subagent);
        // A sandboxed parent cannot spawn outside a sandbox.
        if is_outside && is_sandboxed(own, Session::Main) {
            continue;
        }
        let tools = gained(&Toolset::of(&target.under(own), child.role()), &child.tools);
        let gain = (tools, is_outside && is_sandboxed(own, Session::Subagent));
        gains.entry(gain).or_default().push(target.agent.id.clone());
    }
    gains.sort_by_key(|(tools, leaves_sandbox), _| Reverse((*leaves_sandbox, tools.len())));
    let route = |((tools, leaves_sandbox), agents)| Route::AsAgents {
        agents,
        tools,
        leaves_sandbox,
    };
    gains.into_iter().map(route).collect()
}
