//! The model that a session runs on.

use super::model_facts::ModelFacts;
use super::provider::{model_entry, provider_block};
use crate::load::config::{Config, Key};
use crate::load::inputs::Inputs;
use crate::model::{Install, Model, Models, Sourced};
use crate::rules::{RuntimeRules, SetupRules};

pub fn models(inputs: &Inputs, install: Option<&Install>) -> Models {
    let config = inputs.config();
    let agent = config.agent();
    let defaults = config.at("agents.defaults");
    let for_main = [agent.at("model"), defaults.at("model")];
    let mut for_subagent = [
        agent.at("subagents.model"),
        agent.at("model"),
        defaults.at("subagents.model"),
        defaults.at("model"),
    ];
    if inputs.rules.setup.defaults_lead_subagent_model {
        for_subagent.swap(1, 2);
    }
    let for_heartbeat = [
        config.agent_or_default("heartbeat.model"),
        agent.at("model"),
        defaults.at("model"),
    ];
    let main = model(inputs, install, &for_main);
    // Most configs name one model, and finding its runtime may look at the disk.
    let unless_same = |keys: &[Key]| {
        let is_own =
            |key: &Key| key.is_set() && for_main.iter().all(|other| other.path() != key.path());
        if keys.iter().any(is_own) {
            model(inputs, install, keys)
        } else {
            main.clone()
        }
    };
    Models {
        subagent: unless_same(&for_subagent),
        heartbeat: unless_same(&for_heartbeat),
        main,
    }
}

/// `keys` are the settings that may name it, strongest first.
fn model(inputs: &Inputs, install: Option<&Install>, keys: &[Key]) -> Model {
    let config = inputs.config();
    let rules = inputs.rules.setup;
    let pins = inputs.pins;
    let chosen = keys
        .iter()
        .map(|key| key.at("primary").or(key.clone()))
        .find(|key| key.text().is_some());
    let pinned: Option<Sourced<String>> = pins.sourced("model", &pins.values.model);
    let named = pinned
        .as_ref()
        .map(|pinned| pinned.value.trim())
        .or(chosen.as_ref().and_then(Key::text));
    let (provider, id) = qualify(
        config,
        rules,
        named.map(|name| built_in_alias(inputs, name).unwrap_or(name)),
    );
    let shown = pinned
        .or(chosen.map(|key| key.shown_or("")))
        .unwrap_or_else(|| shown_default(config, rules));

    let facts = ModelFacts::gather(inputs, install, &provider, &id);
    let runtime = facts.runtime();
    let context_window = facts.window();
    Model {
        max_tokens: facts
            .max_tokens()
            .map(|tokens| tokens.min(context_window.value)),
        reserve: facts.reserve(context_window.value),
        billing: facts.billing(&runtime),
        cache: facts.cache(),
        code_mode: facts
            .code_mode()
            .filter(|_| RuntimeRules::of(&runtime).is_built_in),
        takes_images: facts.takes_images(),
        tools_off: facts.tools_off(),
        context_window,
        runtime,
        provider,
        id,
        shown,
    }
}

/// The model that one of OpenClaw's own aliases stands for, unless the config gives that alias away.
fn built_in_alias(inputs: &Inputs, name: &str) -> Option<&'static str> {
    let model = inputs
        .rules
        .window
        .model_aliases
        .get(&name.to_lowercase())?;
    let config = inputs.config();
    let is_taken = aliased(config, name).is_some();
    let entry = config.at("agents.defaults.models").child(model);
    (entry.is_set() && !entry.at("alias").is_set() && !is_taken).then_some(model)
}

/// The model that the config gives this alias.
fn aliased<'a>(config: &'a Config, alias: &str) -> Option<&'a str> {
    let mut models = config.at("agents.defaults.models").entries();
    models.find_map(|(name, entry)| {
        let own = entry.at("alias").text()?;
        own.eq_ignore_ascii_case(alias).then_some(name)
    })
}

fn shown_default(config: &Config, rules: &SetupRules) -> Sourced<String> {
    let first = first_listed(config, rules)
        .and_then(|(provider, id)| Some(format!("{provider}/{}", id.shown()?)));
    Sourced::by_default(first.unwrap_or_else(|| rules.default_model.clone()))
}

/// The model that stands in for the built-in default when the config lists only others.
fn first_listed<'a>(config: &'a Config, rules: &SetupRules) -> Option<(&'a str, Key<'a>)> {
    let (provider, id) = rules.default_model.split_once('/')?;
    let block = provider_block(config, provider);
    if block.is_set() && (!rules.infers_provider || model_entry(&block, id).is_set()) {
        return None;
    }
    let first = |(name, block): (&'a str, Key<'a>)| {
        Some((name, block.at("models.0.id"))).filter(|(_, id)| id.is_set())
    };
    config.at("models.providers").entries().find_map(first)
}

/// The provider and id that a model setting means.
fn qualify(config: &Config, rules: &SetupRules, named: Option<&str>) -> (String, String) {
    let (default_provider, default_id) = rules.default_model.split_once('/').unwrap_or_default();
    let provider_of = |id: &str| {
        let mut listing = Vec::from_iter(config.at("models.providers").entries());
        listing.retain(|(_, block)| rules.infers_provider && model_entry(block, id).is_set());
        match listing[..] {
            [(only, _)] => only,
            _ => default_provider,
        }
    };
    let (provider, id) = match named {
        None => first_listed(config, rules)
            .and_then(|(name, id)| Some((name, id.text()?)))
            .unwrap_or((default_provider, default_id)),
        Some(name) => name
            .split_once('/')
            .or_else(|| aliased(config, name)?.split_once('/'))
            .unwrap_or_else(|| (provider_of(name), name)),
    };
    (provider.to_lowercase(), id.to_owned())
}
