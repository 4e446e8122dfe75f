//! Resolving the config and `clawscope.toml` into one agent's typed settings.

mod bootstrap;
mod catalog;
mod duration;
mod exec;
mod model;
mod model_facts;
mod occasional;
mod outside_tools;
mod owner;
mod provider;
mod runtime;
mod sandbox;
mod schedule;
mod spawning;
mod tools;

use std::path::Path;
use std::sync::Arc;

use toml::Spanned;

use super::config::Key;
use super::inputs::Inputs;
use super::jobs::job_chats;
use super::validity::Validity;
use crate::host::{Disk, Files, system_time_zone};
use crate::model::{
    ConfigFault, Environment, Error, Preferences, Release, Result, SessionKey, SessionSettings,
    Settings, SkillLimits, Source, SourceFile, Sourced, UnreadSetting, Zone,
};
use crate::rules::IDENTITY;
use crate::text::Chars;
use bootstrap::bootstrap_settings;
use exec::exec_settings;
use model::models;
use sandbox::sandbox_settings;
use tools::tool_settings;

pub use bootstrap::EXTRAS_HOOK;
pub use catalog::models_file_problem;
pub use model_facts::{DEFAULT_MAX_TOKENS, DEFAULT_WINDOW};
pub use provider::{model_entry, provider_block};
pub use runtime::is_official;
pub use schedule::active_part;
pub use spawning::spawn_targets;
pub use tools::tool_lists;

const DEFAULT_MOST_SKILLS: usize = 150;

pub fn resolve_settings(
    inputs: &Inputs,
    release: &Release,
    root: &[SourceFile],
    validity: &Validity,
) -> Result<Settings> {
    let (gateway, config, pinned) = (inputs.gateway, inputs.config(), &inputs.pins.values);
    let bootstrap = bootstrap_settings(inputs)?;
    let models = models(inputs, release.install.as_ref());
    Ok(Settings {
        agent_key: Some(config.agent())
            .filter(Key::is_set)
            .map(|block| block.path().to_owned()),
        occasional: occasional::occasional_settings(inputs, bootstrap.configured_limits.file.value),
        bootstrap,
        time_zone: time_zone(inputs)?,
        agent_name: agent_name(inputs, root),
        schedule: schedule::schedule_settings(inputs, &models.heartbeat),
        tools: tool_settings(inputs, &models.main),
        models,
        spawning: spawning::spawn_settings(config, &gateway.agent.id, inputs.rules.sessions),
        sessions: sessions(inputs),
        skills: skill_limits(inputs),
        exec: exec_settings(inputs),
        sandbox: sandbox_settings(gateway),
        has_plugin: config.plugin_off("clawscope", false).is_none(),
        preferences: Preferences {
            journal_days: pinned.journal_days,
            order: pinned.order.clone(),
            tokens: pinned.tokens,
            fit: pinned.fit.clone(),
            tools: pinned.tools.clone().map(Spanned::into_inner),
            allowed_findings: pinned.allow.clone().unwrap_or_default(),
            forbidden: pinned
                .forbid
                .iter()
                .flatten()
                .filter_map(|rule| inputs.pins.sourced("forbid", &Some(rule.clone())))
                .collect(),
        },
        config_problems: validity.problems.clone(),
        unclear_access: validity.unclear_access.clone(),
        unread: unread(inputs),
        ignored: gateway.chats().ignored.clone(),
    })
}

fn agent_name(inputs: &Inputs, root: &[SourceFile]) -> Sourced<String> {
    let pins = inputs.pins;
    let pinned: Option<Sourced<String>> = pins.sourced("agent_name", &pins.values.agent_name);
    let agent = inputs.config().agent();
    let configured = agent.at("identity.name");
    if let Some(pinned) = pinned
        && !pinned.value.trim().is_empty()
    {
        pinned
    } else if let Some(name) = configured.shown() {
        configured.sourced(name.to_owned())
    } else if let Some(name) = name_in_identity_file(root) {
        Sourced::new(name.to_owned(), Source::IdentityFile)
    } else {
        agent.at("name").shown_or(&inputs.gateway.agent.id)
    }
}

fn name_in_identity_file(root: &[SourceFile]) -> Option<&str> {
    let file = root.iter().find(|file| file.relative == IDENTITY)?;
    let text = file.document()?.masked();
    let marks = |letter: char| "-*_ \t\r\u{FEFF}".contains(letter);
    let mut fields = text
        .lines()
        .take(200)
        .filter_map(|line| line.split_once(':'));
    let (_, name) =
        fields.find(|(label, _)| label.trim_matches(marks).eq_ignore_ascii_case("name"))?;
    let name = name.trim_matches(marks);
    (1..=128).contains(&name.len()).then_some(name)
}

fn time_zone(inputs: &Inputs) -> Result<Sourced<Zone>> {
    if let Some(pinned) = inputs.pins.time_zone()? {
        return Ok(pinned);
    }
    let key = inputs.config().at("agents.defaults.userTimezone");
    if let (Some(name), Some(place)) = (key.text(), key.place()) {
        if let Some(zone) = Zone::named(name) {
            return Ok(key.sourced(zone));
        }
        if !inputs.rules.assembler.forgives_time_zone {
            let shown = key.shown().unwrap_or_default().to_owned();
            return Err(Error::in_config(place, ConfigFault::UnknownTimeZone(shown)));
        }
    }
    let host = host_time_zone(&inputs.gateway.environment);
    Ok(Sourced::new(host.unwrap_or(Zone::UTC), Source::ThisMachine))
}

/// `None` if `TZ` is set to something that names no zone, such as a POSIX rule.
pub fn host_time_zone(environment: &Environment) -> Option<Zone> {
    let Some(value) = environment.get("TZ") else {
        let own = system_time_zone().and_then(|name| Zone::named(&name));
        return own.or(Some(Zone::UTC));
    };
    let value = value.trim_start_matches(':');
    let in_database = |path: &Path| Zone::named(path.to_str()?.rsplit_once("zoneinfo/")?.1);
    let path = Path::new(value);
    Zone::named(value)
        .or_else(|| in_database(path))
        .or_else(|| in_database(&Disk.resolve(path)?))
}

fn sessions(inputs: &Inputs) -> SessionSettings {
    let (target, gateway, config) = (inputs.target, inputs.gateway, inputs.config());
    let agent = &gateway.agent.id;
    let asked_key = target.session_key.as_deref();
    let main_key = config.at("session.mainKey").shown_or("main").value;
    let of_config = &gateway.chats().by_agent;
    let own = of_config.get(agent).into_iter().flatten().cloned();
    SessionSettings {
        is_scope_global: config.at("session.scope").text() == Some("global"),
        asked_key: asked_key.map(|key| SessionKey::parse(key, agent)),
        permission_mode: None,
        store: config
            .at("session.store")
            .text()
            .map(|template| gateway.expand(&template.replace("{agentId}", agent))),
        has_channels: !of_config.is_empty() || !config.channels().is_empty(),
        chats: own.chain(job_chats(inputs, &main_key)).collect(),
        chosen_chat: None,
        main_key,
        owner: owner::owner_chat(config),
    }
}

/// Less those in the blocks of other agents.
fn unread(inputs: &Inputs) -> Arc<[UnreadSetting]> {
    let own = format!("{}.", inputs.config().agent().path());
    let is_its = |setting: &&UnreadSetting| {
        let is_an_agents = ["agents.entries.", "agents.list."]
            .iter()
            .any(|start| setting.key.starts_with(start));
        !is_an_agents || setting.key.starts_with(&own)
    };
    let all = inputs.gateway.facts.unread();
    all.iter().filter(is_its).cloned().collect()
}

fn skill_limits(inputs: &Inputs) -> SkillLimits {
    let config = inputs.config();
    let rules = inputs.rules.skills;
    let mut key = config.at("skills.limits.maxSkillsPromptChars");
    if rules.agent_defaults {
        key = config
            .agent()
            .at("skillsLimits.maxSkillsPromptChars")
            .or(key);
    }
    SkillLimits {
        budget: key
            .sourced_count()
            .map_or(Sourced::by_default(rules.budget), |set| set.map(Chars)),
        most_listed: config
            .at("skills.limits.maxSkillsInPrompt")
            .count()
            .unwrap_or(DEFAULT_MOST_SKILLS),
        takes_bundled: config.at("skills.allowBundled").texts().is_empty()
            && !config.agent_or_default("skills").is_set(),
    }
}
