//! The agents in a config, and the workspace of each.

use std::path::PathBuf;

use super::config::{Config, Key};
use super::places::is_plain_name;
use crate::model::{Agent, ConfigProblem, Environment, Place, Places, join_as_written};
use crate::rules::SetupRules;

#[derive(Debug, Clone)]
pub struct RosterEntry {
    pub agent: Agent,
    pub workspace: PathBuf,
    /// The config gives the path, rather than a default.
    pub is_configured: bool,
    /// The path that the config gives, when `workspace` only stands in for it.
    pub on_gateway: Option<PathBuf>,
    pub(super) block: Option<[String; 3]>,
}

/// Something in the roster that makes the release refuse or rewrite the config.
#[derive(Debug, Clone)]
pub struct RosterFault {
    pub place: Option<Place>,
    pub problem: ConfigProblem,
    /// Starting the gateway rewrites the config into a valid one.
    pub mends_itself: bool,
}

pub fn normalise_id(id: &str) -> String {
    let id = id.trim().to_lowercase();
    if is_plain_name(&id) {
        return id;
    }
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "_-".contains(letter);
    let dashed = id
        .split(|letter| !is_allowed(letter))
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join("-");
    let id: String = dashed.trim_matches('-').chars().take(64).collect();
    if id.is_empty() { "main".into() } else { id }
}

/// Each agent's id and block, in either form of roster.
pub fn agent_blocks(config: &Config) -> Vec<(String, Key<'_>)> {
    let by_id = config.at("agents.entries");
    if by_id.is_set() {
        return Vec::from_iter(by_id.entries().map(|(id, key)| (normalise_id(id), key)));
    }
    let identified = |key: &Key| normalise_id(key.at("id").text().unwrap_or_default());
    config
        .at("agents.list")
        .items()
        .into_iter()
        .filter(Key::is_map)
        .map(|key| (identified(&key), key))
        .collect()
}

/// Never empty: a config with no roster has the agent `main`.
pub fn roster(
    config: &Config,
    environment: &Environment,
    places: &Places,
    rules: &SetupRules,
) -> Vec<RosterEntry> {
    let mut blocks = agent_blocks(config);
    if blocks.is_empty() {
        blocks.push(("main".into(), Key::UNSET));
    }
    let is_explicit = blocks.len() > 1 && config.at("agents.ownership").text() == Some("explicit");
    let marked = blocks
        .iter()
        .position(|(_, block)| block.at("default").is_true());
    // The agent that inherits the default workspace. With explicit ownership, none does.
    let heir = (!is_explicit).then_some(marked.unwrap_or(0));
    let system = config
        .at("agents.defaults.systemAgent.agentId")
        .text()
        .map(normalise_id);
    let default = heir.or_else(|| {
        blocks
            .iter()
            .position(|(id, _)| Some(id) == system.as_ref())
    });
    let path = |key: Key| {
        key.text()
            .map(|path| environment.expand(path, &places.home))
    };
    let shared = path(config.at("agents.defaults.workspace"));

    let agent = |(index, (id, block)): (usize, (String, Key))| {
        let inherited = match &shared {
            _ if heir == Some(index) => shared
                .clone()
                .unwrap_or_else(|| places.default_workspace.clone()),
            Some(shared) if rules.nests_agent_workspaces => join_as_written(shared, &id),
            _ => places.state.join(format!("workspace-{id}")),
        };
        let steps: Vec<String> = block.path().splitn(3, '.').map(str::to_owned).collect();
        let folder = path(block.at("agentDir"))
            .unwrap_or_else(|| places.state.join("agents").join(&id).join("agent"));
        let own = path(block.at("workspace"));
        RosterEntry {
            is_configured: own.is_some()
                || (shared.is_some() && (heir == Some(index) || rules.nests_agent_workspaces)),
            on_gateway: None,
            agent: Agent {
                id,
                is_default: default == Some(index),
                folder,
            },
            workspace: own.unwrap_or(inherited),
            block: steps.try_into().ok(),
        }
    };
    blocks.into_iter().enumerate().map(agent).collect()
}

pub fn roster_fault(config: &Config, rules: &SetupRules) -> Option<RosterFault> {
    let entries = config.at("agents.entries");
    let list = config.at("agents.list");
    let blocks = agent_blocks(config);
    let marked = blocks
        .iter()
        .filter(|(_, block)| block.at("default").is_true())
        .count();
    let is_unowned =
        blocks.len() > 1 && marked == 0 && config.at("agents.ownership").text() != Some("explicit");
    let has_odd_id = list.is_set()
        && blocks
            .iter()
            .any(|(id, block)| block.at("id").text() != Some(id));
    let (problem, mends_itself) = if entries.is_set() && !rules.roster_entries {
        (ConfigProblem::EntriesUnknown, false)
    } else if entries.is_set() && list.is_set() {
        let [key, other] = [&entries, &list].map(|key| key.path().to_owned());
        (ConfigProblem::Both { key, other }, false)
    } else if !rules.roster_entries {
        return None;
    } else if marked > 1 {
        (ConfigProblem::SeveralDefaultAgents, false)
    } else if is_unowned {
        (ConfigProblem::NoDefaultAgent, list.is_set())
    } else if has_odd_id {
        (ConfigProblem::AgentIdNotNormalised, true)
    } else {
        return None;
    };
    Some(RosterFault {
        place: entries.or(list).place().cloned(),
        problem,
        mends_itself,
    })
}
