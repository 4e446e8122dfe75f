//! Resolving the config and `clawscope.toml` into one agent's typed settings.

mod bootstrap;
mod exec;
mod model;
mod sandbox;
mod tools;

use toml::Spanned;

use super::config::Key;
use super::inputs::Inputs;
use super::roster::{RosterFault, roster_fault};
use crate::host::system_time_zone;
use crate::model::{
    ConfigFault, ConfigProblem, Error, Place, Preferences, Result, SessionKey, SessionSettings,
    Settings, SkillLimits, Source, SourceFile, Sourced, Zone,
};
use crate::rules::IDENTITY;
use crate::text::Chars;
use bootstrap::bootstrap_settings;
use exec::exec_settings;
use model::models;
use sandbox::sandbox_settings;
use tools::tool_settings;

pub use bootstrap::EXTRAS_HOOK;
pub use model::{model_entry, provider_block};

const DEFAULT_MOST_SKILLS: usize = 150;

/// Keys below `tools` that may not stand together.
const EXCLUSIVE_KEYS: [[&str; 2]; 4] = [
    ["allow", "alsoAllow"],
    ["subagents.tools.allow", "subagents.tools.alsoAllow"],
    ["exec.mode", "exec.security"],
    ["exec.mode", "exec.ask"],
];

pub fn resolve_settings(inputs: &Inputs, root: &[SourceFile]) -> Result<Settings> {
    let pinned = &inputs.pins.values;
    Ok(Settings {
        bootstrap: bootstrap_settings(inputs)?,
        time_zone: time_zone(inputs)?,
        agent_name: agent_name(inputs, root),
        models: models(inputs),
        sessions: sessions(inputs),
        skills: skill_limits(inputs),
        tools: tool_settings(inputs.config(), inputs.rules.access),
        exec: exec_settings(inputs),
        sandbox: sandbox_settings(inputs.gateway),
        preferences: Preferences {
            order: pinned.order.clone(),
            tokens: pinned.tokens,
            tools: pinned.tools.clone().map(Spanned::into_inner),
            allowed_findings: pinned.allow.clone().unwrap_or_default(),
        },
        config_problems: config_problems(inputs),
    })
}

fn agent_name(inputs: &Inputs, root: &[SourceFile]) -> Sourced<String> {
    let pinned: Option<Sourced<String>> = inputs
        .pins
        .sourced("agent_name", &inputs.pins.values.agent_name);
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
    let text = file.content.as_ref().ok()?.masked();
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
    let host = match inputs.gateway.environment.get("TZ") {
        Some(name) => Zone::named(name.trim_start_matches(':')),
        None => system_time_zone().and_then(|name| Zone::named(&name)),
    };
    Ok(Sourced::new(host.unwrap_or(Zone::UTC), Source::ThisMachine))
}

fn sessions(inputs: &Inputs) -> SessionSettings {
    let config = inputs.config();
    let asked_key = inputs.target.session_key.as_deref();
    SessionSettings {
        main_key: config.at("session.mainKey").shown_or("main").value,
        is_scope_global: config.at("session.scope").text() == Some("global"),
        asked_key: asked_key.map(|key| SessionKey::parse(key, &inputs.gateway.agent.id)),
        has_channel_settings: config.at("channels").is_set(),
        channels: config.channels().into_iter().map(str::to_owned).collect(),
    }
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
            .count()
            .map_or(Sourced::by_default(rules.budget), |budget| {
                key.sourced(Chars(budget))
            }),
        most_listed: config
            .at("skills.limits.maxSkillsInPrompt")
            .count()
            .unwrap_or(DEFAULT_MOST_SKILLS),
    }
}

fn config_problems(inputs: &Inputs) -> Vec<(Place, ConfigProblem)> {
    let config = inputs.config();
    let mut problems = Vec::new();
    if !inputs.rules.assembler.has_gateway {
        return problems;
    }
    if let Some(RosterFault {
        place: Some(place),
        problem,
        mends_itself: false,
    }) = roster_fault(config, inputs.rules.setup)
    {
        problems.push((place, problem));
    }
    let is_given = |key: &Key| key.text().is_some() || !key.texts().is_empty();
    for tools in [config.at("tools"), config.agent().at("tools")] {
        for pair in EXCLUSIVE_KEYS {
            let [one, other] = pair.map(|path| tools.at(path));
            if is_given(&one)
                && is_given(&other)
                && let Some(place) = other.place()
            {
                problems.push((
                    place.clone(),
                    ConfigProblem::Both(one.path().to_owned(), other.path().to_owned()),
                ));
            }
        }
    }
    problems
}
