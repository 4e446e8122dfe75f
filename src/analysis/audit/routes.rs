//! What a sub-agent, a group or a cron job can come to see or do, beyond its prompt.

use std::cmp::Reverse;
use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};

use super::reach::{ChatReach, Purpose, tools_that_reach};
use super::turns::{SPAWN_TOOL, every_turn};
use crate::analysis::{Assessment, assess};
use crate::engine::access::{Sandbox, ToolRule, Toolset};
use crate::model::{AgentSet, Session, Setup, Snapshot, Spawn, View};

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
}

pub(super) fn barred(setup: &Setup, session: Session) -> Option<ToolRule> {
    let tools = Toolset::of(
        setup.parent.as_deref().unwrap_or(setup),
        Session::Main.into(),
    );
    let tool = tools.get(SPAWN_TOOL)?;
    (session == Session::Subagent && !tool.is_permitted()).then(|| tool.rule.clone())
}

/// The most serious come first.
pub(super) fn open_routes(snapshot: &Arc<Snapshot>, stakes: &Stakes) -> Vec<Route> {
    if barred(&snapshot.setup, stakes.view.session()).is_some() {
        return Vec::new();
    }
    let turns = every_turn(snapshot, &stakes.view);
    let mut routes = Vec::new();
    if let Some((files, tools)) = reached(&turns, &stakes.hidden, Purpose::Read) {
        routes.push(Route::Opens { files, tools });
    }
    if let Some((files, tools)) = reached(&turns, &stakes.prompt_of_main, Purpose::Write) {
        routes.push(Route::Writes { files, tools });
    }
    if let Some(ChatReach {
        tools,
        other_agents,
    }) = turns.iter().find_map(|turn| ChatReach::of(turn))
    {
        routes.push(Route::History {
            tools,
            other_agents,
        });
    }
    if let Some(child) = turns
        .first()
        .filter(|turn| turn.session == Session::Subagent)
    {
        routes.extend(ways_to_spawn(child));
    }
    routes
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
    let given = assessment
        .injection
        .files
        .iter()
        .filter(|file| file.reaches_model());
    given.map(|file| file.relative.clone()).collect()
}

fn gained(tools: &Toolset, usual: &Toolset) -> Vec<&'static str> {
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
