//! The agents in a config, and the workspace of each.

use std::path::PathBuf;

use super::Place;
use super::config::{Config, Key};
use super::places::{Places, is_plain_name};
use super::target::Environment;
use crate::rules::SetupRules;

#[derive(Debug, Clone)]
pub struct Agent {
    pub id: String,
    pub is_default: bool,
    pub workspace: PathBuf,
    /// The agent's own folder in the state, which holds no bootstrap files.
    pub folder: PathBuf,
    pub(super) block: Option<[String; 3]>,
}

/// Something in the roster that makes the release refuse or rewrite the config.
#[derive(Debug, Clone)]
pub struct RosterFault {
    pub place: Option<Place>,
    pub problem: &'static str,
    pub fix: &'static str,
    /// Starting the gateway rewrites the config into a valid one.
    pub mends_itself: bool,
}

pub fn normalise_id(id: &str) -> String {
    let id = id.trim().to_lowercase();
    if is_plain_name(&id) {
        return id;
    }
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "_-".contains(letter);
    let dashed = id.split(|letter| !is_allowed(letter)).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("-");
    let id: String = dashed.trim_matches('-').chars().take(64).collect();
    if id.is_empty() { "main".into() } else { id }
}

/// Each agent's id and block, in either form of roster.
pub fn blocks(config: &Config) -> Vec<(String, Key<'_>)> {
    if config.at("agents.entries").is_set() {
        return config.at("agents.entries").entries().into_iter().map(|(id, key)| (normalise_id(id), key)).collect();
    }
    let identified = |key: &Key| normalise_id(key.at("id").text().unwrap_or_default());
    config.at("agents.list").items().into_iter().filter(Key::is_map).map(|key| (identified(&key), key)).collect()
}

/// Never empty: a config with no roster has the agent `main`.
pub fn agents(config: &Config, environment: &Environment, places: &Places, rules: &SetupRules) -> Vec<Agent> {
    let mut blocks = blocks(config);
    if blocks.is_empty() {
        blocks.push(("main".into(), Key::root(None)));
    }
    let is_explicit = blocks.len() > 1 && config.at("agents.ownership").text() == Some("explicit");
    let marked = blocks.iter().position(|(_, block)| block.at("default").is_true());
    let heir = (!is_explicit).then_some(marked.unwrap_or(0));
    let system = config.at("agents.defaults.systemAgent.agentId").text().map(normalise_id);
    let default = heir.or_else(|| blocks.iter().position(|(id, _)| Some(id) == system.as_ref()));
    let path = |key: Key| key.text().map(|path| environment.expand(path, &places.home));
    let shared = path(config.at("agents.defaults.workspace"));

    let agent = |(index, (id, block)): (usize, (String, Key))| {
        let inherited = match &shared {
            _ if heir == Some(index) => shared.clone().unwrap_or_else(|| places.default_workspace.clone()),
            Some(shared) if rules.nests_agent_workspaces => shared.join(&id),
            _ => places.state.join(format!("workspace-{id}")),
        };
        let steps: Vec<String> = block.path().splitn(3, '.').map(str::to_owned).collect();
        Agent {
            is_default: default == Some(index),
            workspace: path(block.at("workspace")).unwrap_or(inherited),
            folder: path(block.at("agentDir")).unwrap_or_else(|| places.state.join("agents").join(&id).join("agent")),
            block: steps.try_into().ok(),
            id,
        }
    };
    blocks.into_iter().enumerate().map(agent).collect()
}

pub fn fault(config: &Config, rules: &SetupRules) -> Option<RosterFault> {
    let (entries, list, blocks) = (config.at("agents.entries"), config.at("agents.list"), blocks(config));
    let marked = blocks.iter().filter(|(_, block)| block.at("default").is_true()).count();
    let is_unowned = blocks.len() > 1 && marked == 0 && config.at("agents.ownership").text() != Some("explicit");
    let has_odd_id = list.is_set() && blocks.iter().any(|(id, block)| block.at("id").text() != Some(id));
    let (problem, fix, mends_itself) = match () {
        _ if entries.is_set() && !rules.roster_entries => {
            ("has agents.entries", "Write the agents as agents.list", false)
        }
        _ if entries.is_set() && list.is_set() => {
            ("has both agents.entries and agents.list", "Keep one of them", false)
        }
        _ if !rules.roster_entries => return None,
        _ if marked > 1 => ("marks several agents as the default", "Leave `default: true` on one", false),
        _ if is_unowned => ("has several agents and no default", "Put `default: true` on one", list.is_set()),
        _ if has_odd_id => ("has an agent id that is not normalised", "Use lower-case letters, digits, _ and -", true),
        _ => return None,
    };
    Some(RosterFault { place: entries.or(list).place().cloned(), problem, fix, mends_itself })
}
