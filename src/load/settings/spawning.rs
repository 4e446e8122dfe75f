//! Resolving who may spawn as whom, and whose chats a session can read.

use crate::load::config::{Config, Key};
use crate::load::roster::normalise_id;
use crate::model::{AgentSet, Sourced, SpawnSettings};
use crate::rules::SessionRules;

pub fn spawn_settings(config: &Config, agent: &str, rules: &SessionRules) -> SpawnSettings {
    let visibility = config.at("tools.sessions.visibility").named();
    SpawnSettings {
        targets: spawn_targets(config, &config.agent(), rules),
        visibility: visibility.unwrap_or(Sourced::by_default(rules.visibility)),
        sandbox_sees_tree: config
            .at("agents.defaults.sandbox.sessionToolsVisibility")
            .text()
            != Some("all"),
        crosses_to: crosses_to(config, agent, rules),
        crosses_on_purpose: config.at("tools.agentToAgent.enabled").is_true(),
        light_heartbeat: config.agent_or_default("heartbeat.lightContext").if_true(),
    }
}

/// A list names both sides of a call. One with a pattern is taken to name everyone.
fn crosses_to(config: &Config, agent: &str, rules: &SessionRules) -> AgentSet {
    let switch = config.at("tools.agentToAgent.enabled");
    let listed = config.at("tools.agentToAgent.allow").owned_texts();
    if switch.is_false() || !(switch.is_true() || rules.agent_to_agent) {
        AgentSet::NONE
    } else if listed.is_empty() || listed.iter().any(|id| id.contains('*')) {
        AgentSet::Any
    } else if listed.iter().any(|id| id == agent) {
        AgentSet::Only(listed.into_iter().filter(|id| id != agent).collect())
    } else {
        AgentSet::NONE
    }
}

/// `agent` is any agent's block in the config.
pub fn spawn_targets(config: &Config, agent: &Key, rules: &SessionRules) -> Sourced<AgentSet> {
    let mut list = agent.at("subagents.allowAgents");
    if rules.default_targets {
        list = list.or(config.at("agents.defaults.subagents.allowAgents"));
    }
    let ids = list.texts();
    list.sourced(if ids.contains(&"*") {
        AgentSet::Any
    } else {
        AgentSet::Only(ids.into_iter().map(normalise_id).collect())
    })
}
