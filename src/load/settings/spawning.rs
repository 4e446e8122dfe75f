//! Resolving who may spawn as whom, and whose chats a session can read.

use crate::load::config::{Config, Key};
use crate::load::roster::normalise_id;
use crate::model::{Sourced, SpawnSettings, SpawnTargets};
use crate::rules::SessionRules;

pub fn spawn_settings(config: &Config, rules: &SessionRules) -> SpawnSettings {
    let crossing = config.at("tools.agentToAgent.enabled");
    let visibility = config.at("tools.sessions.visibility").named();
    SpawnSettings {
        targets: spawn_targets(config, &config.agent(), rules),
        visibility: visibility.unwrap_or(Sourced::by_default(rules.visibility)),
        sandbox_sees_tree: config
            .at("agents.defaults.sandbox.sessionToolsVisibility")
            .text()
            != Some("all"),
        crosses_agents: crossing.is_true() || (rules.agent_to_agent && !crossing.is_false()),
        light_heartbeat: config.agent_or_default("heartbeat.lightContext").if_true(),
    }
}

/// `agent` is any agent's block in the config.
pub fn spawn_targets(config: &Config, agent: &Key, rules: &SessionRules) -> Sourced<SpawnTargets> {
    let mut list = agent.at("subagents.allowAgents");
    if rules.default_targets {
        list = list.or(config.at("agents.defaults.subagents.allowAgents"));
    }
    let ids = list.texts();
    list.sourced(if ids.contains(&"*") {
        SpawnTargets::Any
    } else {
        SpawnTargets::Only(ids.into_iter().map(normalise_id).collect())
    })
}
