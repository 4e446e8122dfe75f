//! A model's window, price and tool surface, from the first place that knows each.

use super::catalog::{ListedModel, in_models_file, in_package};
use crate::load::config::{Config, Key, Value};
use crate::load::inputs::Inputs;
use crate::model::{Billing, CacheRetention, Install, Price, Runtime, Source, Sourced};
use crate::rules::{CodeMode, RuntimeRules};

pub const DEFAULT_WINDOW: usize = 200_000;
pub const DEFAULT_MAX_TOKENS: usize = 8192;
/// Those that are signed in to, and have no price by the token.
const SUBSCRIBED_PROVIDERS: [&str; 4] = [
    "claude-cli",
    "github-copilot",
    "google-gemini-cli",
    "openai-codex",
];

const MAKERS_ADDRESSES: [&str; 2] = [
    "https://api.anthropic.com",
    "https://generativelanguage.googleapis.com",
];

pub struct ModelFacts<'a> {
    pub inputs: &'a Inputs<'a>,
    pub install: Option<&'a Install>,
    pub provider: &'a str,
    pub id: &'a str,
    /// The provider's block in the config, and the model's entry in that.
    pub block: Key<'a>,
    pub entry: Key<'a>,
    /// Its entries under the agent's `models`, and under the defaults'.
    overrides: [Key<'a>; 2],
    /// Strongest first.
    listed: Vec<Sourced<ListedModel>>,
}

impl<'a> ModelFacts<'a> {
    pub fn gather(
        inputs: &'a Inputs<'a>,
        install: Option<&'a Install>,
        provider: &'a str,
        id: &'a str,
    ) -> Self {
        let config = inputs.config();
        let gateway = inputs.gateway;
        let block = super::provider_block(config, provider);
        let entry = super::model_entry(&block, id);
        let mut listed = Vec::new();
        if gateway.is_on_gateway {
            let found = in_models_file(inputs.disk, &gateway.agent.folder, provider, id);
            listed.extend(found.map(|model| Sourced::new(model, Source::ModelsFile)));
        }
        let is_replaced = config.at("models.mode").text() == Some("replace") && entry.is_set();
        if let Some(install) =
            install.filter(|_| inputs.rules.assembler.has_gateway && !is_replaced)
        {
            let found = in_package(&install.package, provider, id);
            listed.extend(found.map(|model| Sourced::new(model, Source::Catalog)));
        }
        let overrides = [config.agent(), config.at("agents.defaults")]
            .map(|scope| scope.at("models").child(&format!("{provider}/{id}")));
        Self {
            inputs,
            install,
            provider,
            id,
            block,
            entry,
            overrides,
            listed,
        }
    }

    pub fn config(&self) -> &'a Config {
        self.inputs.config()
    }

    /// The model's own setting, or else its provider's.
    pub fn setting(&self, name: &str) -> Key<'a> {
        self.entry.at(name).or(self.block.at(name))
    }

    fn listed<T>(&self, field: impl Fn(&ListedModel) -> Option<T>) -> Option<Sourced<T>> {
        let sourced = |model: &Sourced<ListedModel>| {
            Some(Sourced::new(field(&model.value)?, model.source.clone()))
        };
        self.listed.iter().find_map(sourced)
    }

    pub fn window(&self) -> Sourced<usize> {
        let Inputs { rules, pins, .. } = self.inputs;
        if let Some(pinned) = pins.sourced("context_window", &pins.values.context_window) {
            return pinned;
        }
        let heeds_budget = rules.setup.model_context_tokens;
        let listed = || {
            self.listed(|model| {
                let budget = model.context_tokens.filter(|_| heeds_budget);
                budget.or(model.context_window).filter(|tokens| *tokens > 0)
            })
        };
        let for_all = self.config().at("agents.defaults.contextTokens").positive();
        let caps = [
            self.setting("contextTokens")
                .positive()
                .filter(|_| heeds_budget),
            for_all.filter(|_| rules.setup.default_context_tokens),
            self.setting("contextWindow").positive().or_else(listed),
        ];
        let lowest = caps.into_iter().flatten().min_by_key(|cap| cap.value);
        lowest.unwrap_or(Sourced::by_default(DEFAULT_WINDOW))
    }

    pub fn max_tokens(&self) -> Sourced<usize> {
        let pins = self.inputs.pins;
        let [_, by_default] = &self.overrides;
        pins.sourced("max_tokens", &pins.values.max_tokens)
            .or(by_default.at("params.maxTokens").positive())
            .or(self.setting("maxTokens").positive())
            .or_else(|| self.listed(|model| model.max_tokens.filter(|tokens| *tokens > 0)))
            .unwrap_or(Sourced::by_default(DEFAULT_MAX_TOKENS))
    }

    pub fn reserve(&self, window: usize) -> Sourced<usize> {
        let rules = self.inputs.rules.window;
        let compaction = self.config().at("agents.defaults.compaction");
        let setting = |name| {
            let tokens = compaction.at(name).sourced_count();
            tokens.filter(|_| rules.reads_reserve_settings)
        };
        let floor = setting("reserveTokensFloor").unwrap_or(Sourced::by_default(rules.reserve));
        let floor = floor.map(|tokens| tokens.min(rules.most_reserve(window)));
        let asked = setting("reserveTokens").filter(|asked| asked.value > floor.value);
        asked.unwrap_or(floor).map(|tokens| tokens.min(window))
    }

    pub fn billing(&self, runtime: &Runtime) -> Billing {
        if let Some(source) = self.subscription(runtime) {
            return Billing::Subscription { source };
        }
        let cost = self.entry.at("cost");
        let configured = Some(cost.sourced(price_in(&cost))).filter(|price| price.value.is_known());
        let listed = self.listed(|model| model.cost.clone().filter(Price::is_known));
        // `models.json` comes first. OpenClaw copies the config's entry there, and then the config's line is the one to name.
        let price = match (configured, listed) {
            (Some(own), Some(listed))
                if listed.source != Source::ModelsFile || listed.value == own.value =>
            {
                Some(own)
            }
            (configured, listed) => listed.or(configured),
        };
        price.map_or(Billing::Unknown, Billing::Priced)
    }

    /// The provider's ways to sign in, by their ids.
    fn auth_profiles(&self) -> Vec<(&'a str, Key<'a>)> {
        let all = self.config().at("auth.profiles").entries();
        all.filter(|(_, profile)| profile.at("provider").text() == Some(self.provider))
            .collect()
    }

    fn subscription(&self, runtime: &Runtime) -> Option<Source> {
        let profiles = self.auth_profiles();
        let order = self.config().at("auth.order").child(self.provider).texts();
        let rank = |id: &str| {
            order
                .iter()
                .position(|listed| *listed == id)
                .unwrap_or(order.len())
        };
        let is_signed_in =
            |profile: &Key| matches!(profile.at("mode").text(), Some("oauth" | "token"));
        // With no order given, OpenClaw tries a sign-in before a key.
        match profiles
            .iter()
            .min_by_key(|(id, profile)| (rank(id), !is_signed_in(profile)))
        {
            Some((_, profile)) => is_signed_in(profile).then(|| profile.at("mode").source()),
            None => {
                let signs_in = SUBSCRIBED_PROVIDERS.contains(&self.provider)
                    || !RuntimeRules::of(runtime).is_built_in;
                signs_in.then_some(Source::Default)
            }
        }
    }

    pub fn cache(&self) -> CacheRetention {
        let config = self.config();
        let [own, by_default] = self.overrides.clone();
        let is_listed = by_default.is_set();
        let primary = config.at("agents.defaults.model");
        let primary = primary.at("primary").or(primary).text();
        let is_primary = primary.is_some_and(|name| name.ends_with(self.id));
        let set_in = |scope: Key| Some(scope.at("params.cacheRetention").named()?.value);
        // With an API key, OpenClaw gives Anthropic's models a retention of their own, which beats the defaults'.
        let is_given_short =
            self.provider == "anthropic" && (is_listed || is_primary) && self.has_api_key();
        [config.agent(), own, by_default]
            .into_iter()
            .find_map(set_in)
            .or_else(|| set_in(config.at("agents.defaults")).filter(|_| !is_given_short))
            .unwrap_or(CacheRetention::Short)
    }

    fn has_api_key(&self) -> bool {
        let profiles = self.auth_profiles();
        if profiles.is_empty() {
            let environment = &self.inputs.gateway.environment;
            return environment.get("ANTHROPIC_API_KEY").is_some();
        }
        profiles
            .iter()
            .all(|(_, profile)| profile.at("mode").text() == Some("api_key"))
    }

    pub fn code_mode(&self) -> Option<Source> {
        let config = self.config();
        let offer = self.inputs.rules.window.code_mode;
        let switch = |key: Key<'a>| if key.is_map() { key.at("enabled") } else { key };
        let [own, by_default] = &self.overrides;
        let global = config.at("tools.codeMode");
        let setting = own
            .at("codeMode")
            .or(switch(config.agent().at("tools.codeMode")))
            .or(by_default.at("codeMode"))
            .or(switch(global.clone()));
        let is_unasked = !setting.is_set() && !global.is_set();
        if offer == CodeMode::Absent {
            None
        } else if setting.text() == Some("auto") || (is_unasked && offer == CodeMode::ByDefault) {
            self.code_mode_by_preference()
        } else {
            setting.if_true()
        }
    }

    /// A model that the config gives an address of its own loses the catalog's preference.
    fn code_mode_by_preference(&self) -> Option<Source> {
        let own = self.entry.at("compat.codeMode");
        let address = self.block.at("baseUrl").text();
        if own.is_set() || address.is_some_and(|address| !is_makers_address(address)) {
            return (own.text() == Some("preferred")).then(|| own.source());
        }
        let preferring = self.listed(|model| model.prefers_code_mode().then_some(()))?;
        Some(preferring.source)
    }

    pub fn takes_images(&self) -> bool {
        let configured = self.entry.at("input").list();
        let inputs = configured.or_else(|| self.listed(|model| model.input.clone()));
        inputs.is_some_and(|inputs| inputs.value.iter().any(|kind| kind == "image"))
    }

    pub fn tools_off(&self) -> Option<Source> {
        self.entry.at("compat.supportsTools").if_false()
    }
}

fn is_makers_address(address: &str) -> bool {
    MAKERS_ADDRESSES
        .iter()
        .any(|start| address.starts_with(start))
        || super::is_official(address)
}

fn price_in(cost: &Key) -> Price {
    let number = |key: &Key| match key.value() {
        Some(Value::Number(number)) => *number,
        _ => 0.0,
    };
    Price {
        input: number(&cost.at("input")),
        cache_read: number(&cost.at("cacheRead")),
        cache_write: number(&cost.at("cacheWrite")),
        tiered_pricing: cost
            .at("tieredPricing")
            .items()
            .iter()
            .map(price_in)
            .collect(),
        range: cost.at("range").items().iter().map(number).collect(),
    }
}
