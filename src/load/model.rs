//! The model that a session runs on, and its limits.

use super::Sourced;
use super::config::{Config, Key};
use super::settings::Settings;
use crate::rules::SetupRules;

const DEFAULT_WINDOW: usize = 200_000;
const DEFAULT_MAX_TOKENS: usize = 8192;

#[derive(Debug, Clone)]
pub struct Model {
    pub provider: String,
    pub id: String,
    /// The name to display, in which a variable stays a reference.
    pub shown: Sourced<String>,
    /// An estimate when it is the default.
    pub context_window: Sourced<usize>,
    pub max_tokens: Sourced<usize>,
}

impl Model {
    pub fn of(config: &Config, settings: &Settings, rules: &SetupRules, is_subagent: bool) -> Self {
        let (agent, defaults) = (config.agent(), config.at("agents.defaults"));
        let spawned = match rules.defaults_lead_subagent_model {
            true => [agent.at("subagents.model"), defaults.at("subagents.model"), agent.at("model")],
            false => [agent.at("subagents.model"), agent.at("model"), defaults.at("subagents.model")],
        };
        let settings_in_order =
            spawned.into_iter().filter(|_| is_subagent).chain([agent.at("model"), defaults.at("model")]);
        let chosen = settings_in_order.map(|key| key.at("primary").or(key)).find(|key| key.text().is_some());
        let pinned: Option<Sourced<String>> = settings.sourced("model", &settings.written.model);
        let named = pinned.as_ref().map(|pinned| pinned.value.trim()).or(chosen.as_ref().and_then(Key::text));
        let (provider, id) = qualify(config, rules, named);
        let shown = pinned.or(chosen.map(|key| key.shown_or(""))).unwrap_or_else(|| {
            let first =
                first_listed(config, rules).and_then(|(provider, id)| Some(format!("{provider}/{}", id.shown()?)));
            Sourced::by_default(first.unwrap_or_else(|| rules.default_model.clone()))
        });

        let block = provider_block(config, &provider);
        let entry = listed(&block, &id).unwrap_or(Key::root(None));
        let number = |key: Key| key.count().filter(|count| *count > 0).map(|count| key.sourced(count));
        let own = |name: &str| number(entry.at(name).or(block.at(name)));
        let caps = [
            own("contextTokens").filter(|_| rules.model_context_tokens),
            number(defaults.at("contextTokens")).filter(|_| rules.default_context_tokens),
            own("contextWindow"),
        ];
        let lowest = caps.into_iter().flatten().min_by_key(|cap| cap.value);
        let context_window = settings.sourced("context_window", &settings.written.context_window).or(lowest);
        let context_window = context_window.unwrap_or(Sourced::by_default(DEFAULT_WINDOW));
        let requested = defaults.at("models").child(&format!("{provider}/{id}")).at("params.maxTokens");
        let max_tokens =
            settings.sourced("max_tokens", &settings.written.max_tokens).or(number(requested)).or(own("maxTokens"));
        let mut max_tokens = max_tokens.unwrap_or(Sourced::by_default(DEFAULT_MAX_TOKENS));
        max_tokens.value = max_tokens.value.min(context_window.value);
        Self { provider, id, shown, context_window, max_tokens }
    }

    /// Its provider's block in the config, and its own entry there.
    pub fn blocks<'a>(&self, config: &'a Config) -> (Key<'a>, Key<'a>) {
        let block = provider_block(config, &self.provider);
        let entry = listed(&block, &self.id).unwrap_or(Key::root(None));
        (block, entry)
    }
}

fn provider_block<'a>(config: &'a Config, provider: &str) -> Key<'a> {
    let found =
        config.at("models.providers").entries().into_iter().find(|(name, _)| name.eq_ignore_ascii_case(provider));
    found.map_or(Key::root(None), |(_, block)| block)
}

fn listed<'a>(provider: &Key<'a>, id: &str) -> Option<Key<'a>> {
    provider.at("models").items().into_iter().find(|entry| entry.at("id").text() == Some(id))
}

/// The model that stands in for the built-in default when the config lists only others.
fn first_listed<'a>(config: &'a Config, rules: &SetupRules) -> Option<(&'a str, Key<'a>)> {
    let (provider, id) = rules.default_model.split_once('/')?;
    let block = provider_block(config, provider);
    if block.is_set() && (!rules.infers_provider || listed(&block, id).is_some()) {
        return None;
    }
    let first = |(name, block): (&'a str, Key<'a>)| Some((name, block.at("models.0.id"))).filter(|(_, id)| id.is_set());
    config.at("models.providers").entries().into_iter().find_map(first)
}

/// The provider and id that a model setting means.
fn qualify(config: &Config, rules: &SetupRules, named: Option<&str>) -> (String, String) {
    let (default_provider, default_id) = rules.default_model.split_once('/').unwrap_or_default();
    let aliased = |name: &str| {
        let has_alias = |key: &Key| key.at("alias").text().is_some_and(|alias| alias.eq_ignore_ascii_case(name));
        config.at("agents.defaults.models").entries().into_iter().find(|(_, key)| has_alias(key))?.0.split_once('/')
    };
    let (provider, id) = match named {
        None => first_listed(config, rules)
            .and_then(|(name, id)| Some((name, id.text()?)))
            .unwrap_or((default_provider, default_id)),
        Some(name) => name.split_once('/').or_else(|| aliased(name)).unwrap_or_else(|| {
            let mut listing = config.at("models.providers").entries();
            listing.retain(|(_, block)| rules.infers_provider && listed(block, name).is_some());
            (if let [(only, _)] = listing.as_slice() { only } else { default_provider }, name)
        }),
    };
    (provider.to_lowercase(), id.to_owned())
}
