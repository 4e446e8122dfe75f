//! Which runtime a model runs on.

use std::path::Path;

use super::model_facts::ModelFacts;
use crate::load::config::Key;
use crate::load::inputs::Inputs;
use crate::model::{BUILT_IN_RUNTIME, Runtime, RuntimeEvidence, Source, Sourced};
use crate::rules::{RuntimeKeys, runtime_named};

const CODEX: &str = "codex";
const CLAUDE_CLI: &str = "claude-cli";
const LEFT_TO_OPENCLAW: [&str; 2] = ["auto", "default"];
const OFFICIAL_ADDRESSES: [&str; 2] = ["https://api.openai.com", "https://chatgpt.com"];
/// The parameters of a model that Codex can honour.
const PORTABLE_PARAMETERS: [&str; 7] = [
    "thinking",
    "fastMode",
    "fast_mode",
    "fastAutoOnSeconds",
    "fastSeconds",
    "fast_auto_on_seconds",
    "fast_seconds",
];
const MOST_PLUGINS: usize = 1000;

impl ModelFacts<'_> {
    pub fn runtime(&self) -> Runtime {
        if !self.inputs.rules.assembler.has_gateway {
            return Runtime::new(BUILT_IN_RUNTIME, RuntimeEvidence::Default);
        }
        let chosen = self.asked_for().or_else(|| self.configured());
        chosen
            .or_else(|| self.by_auth_profile())
            .unwrap_or_else(|| self.implicit())
    }

    fn asked_for(&self) -> Option<Runtime> {
        let Inputs { target, pins, .. } = self.inputs;
        let pinned: Option<Sourced<String>> = pins.sourced("runtime", &pins.values.runtime);
        match (&target.runtime, pinned) {
            (Some(id), _) => named(id, id, RuntimeEvidence::Flag),
            (None, Some(id)) => named(&id.value, &id.value, RuntimeEvidence::Named(id.source)),
            (None, None) => None,
        }
    }

    fn configured(&self) -> Option<Runtime> {
        let config = self.config();
        let is_backend = self.provider.ends_with("-cli")
            || self.provider == CODEX
            || config
                .at("agents.defaults.cliBackends")
                .child(self.provider)
                .is_set();
        let setting = self.settings().into_iter().find(|key| key.text().is_some());
        let by_setting = setting.and_then(|key| {
            let evidence = RuntimeEvidence::Named(key.source());
            named(key.text()?, key.shown()?, evidence)
        });
        let mut runtime = by_setting.or_else(|| {
            named(self.provider, self.provider, RuntimeEvidence::Provider).filter(|_| is_backend)
        })?;
        if let Some(rules) = runtime_named(&runtime.id)
            && !rules.plugin.is_empty()
        {
            runtime.lacks_plugin = config.plugin_off(&rules.plugin, true).is_some()
                || !self.is_installed(&rules.plugin)
                    && self.loaded_by_path(&rules.plugin).is_none();
        }
        Some(runtime)
    }

    /// The keys that may name it, strongest first.
    fn settings(&self) -> Vec<Key<'_>> {
        let config = self.config();
        let owners = [config.agent(), config.at("agents.defaults")];
        let mut keys = Vec::new();
        // Such an agent is another program altogether.
        if config.agent().at("runtime.type").text() == Some("acp") {
            keys.push(config.agent().at("runtime.type"));
        }
        match self.inputs.rules.setup.runtime_keys {
            RuntimeKeys::None => {}
            RuntimeKeys::Agent => {
                for owner in &owners {
                    keys.push(owner.at("agentRuntime.id"));
                    keys.push(owner.at("embeddedHarness.runtime"));
                }
            }
            RuntimeKeys::Model => {
                let mut blocks = Vec::new();
                for owner in &owners {
                    blocks.push(self.entry_of(owner, self.id));
                    blocks.push(owner.at("models").child(self.id));
                }
                blocks.push(self.entry.clone());
                blocks.extend(owners.iter().map(|owner| self.entry_of(owner, "*")));
                blocks.push(self.block.clone());
                keys.extend(blocks.iter().map(|block| block.at("agentRuntime.id")));
            }
        }
        keys
    }

    /// The entry for `provider/model` in the `models` of an agent or of the defaults.
    fn entry_of<'k>(&self, owner: &Key<'k>, model: &str) -> Key<'k> {
        owner.at("models").child_where(|name| {
            name.trim().split_once('/').is_some_and(|(provider, id)| {
                provider.eq_ignore_ascii_case(self.provider) && id == model
            })
        })
    }

    /// The gateway's own store may order the profiles otherwise, so this is never certain.
    fn by_auth_profile(&self) -> Option<Runtime> {
        if !self.inputs.rules.setup.runtime_from_auth || self.provider != "anthropic" {
            return None;
        }
        let auth = self.config().at("auth");
        let profiles = auth.at("profiles").children();
        let mut profiles = Vec::from_iter(profiles.map(|profile| profile.at("provider")));
        profiles
            .retain(|provider| [Some(self.provider), Some(CLAUDE_CLI)].contains(&provider.text()));
        let of_cli = profiles
            .iter()
            .find(|provider| provider.text() == Some(CLAUDE_CLI))?;
        let ordered = auth.at("order").child(self.provider).texts();
        let first = ordered
            .iter()
            .find_map(|id| auth.at("profiles").child(id).at("provider").text());
        let is_selected = first.map_or(profiles.len() == 1, |provider| provider == CLAUDE_CLI);
        let [likelier, other] = if is_selected {
            [CLAUDE_CLI, BUILT_IN_RUNTIME]
        } else {
            [BUILT_IN_RUNTIME, CLAUDE_CLI]
        };
        Some(Runtime {
            or_else: Some(other),
            ..Runtime::new(likelier, RuntimeEvidence::AuthProfile(of_cli.source()))
        })
    }

    fn implicit(&self) -> Runtime {
        let config = self.config();
        let built_in = |evidence| Runtime::new(BUILT_IN_RUNTIME, evidence);
        let in_config = config
            .at("plugins.entries")
            .child(CODEX)
            .or(config.at("plugins.installs").child(CODEX));
        if !self.inputs.rules.setup.codex_providers.has(self.provider) {
            built_in(RuntimeEvidence::Default)
        } else if let Some(setting) = self.own_request() {
            built_in(RuntimeEvidence::KeptBuiltIn(setting))
        } else if config.plugin_off(CODEX, true).is_some() {
            built_in(RuntimeEvidence::NoPlugin)
        } else if self.is_installed(CODEX) {
            Runtime::new(CODEX, RuntimeEvidence::PluginInstalled)
        } else if let Some(setting) = self.loaded_by_path(CODEX) {
            Runtime {
                or_else: Some(CODEX),
                ..built_in(RuntimeEvidence::PluginUntrusted(setting))
            }
        } else if in_config.is_set() {
            Runtime {
                or_else: Some(BUILT_IN_RUNTIME),
                ..Runtime::new(CODEX, RuntimeEvidence::PluginConfigured(in_config.source()))
            }
        } else {
            built_in(RuntimeEvidence::NoPlugin)
        }
    }

    /// A setting that shapes the request in a way that Codex cannot repeat.
    fn own_request(&self) -> Option<Source> {
        let config = self.config();
        let address = self.setting("baseUrl");
        if address.text().is_some_and(|address| !is_official(address)) {
            return Some(address.source());
        }
        if !self.inputs.rules.setup.parameters_keep_built_in {
            return None;
        }
        let by_variable = self.inputs.gateway.environment.get("OPENAI_BASE_URL");
        if !address.is_set() && by_variable.is_some_and(|address| !is_official(address)) {
            return Some(Source::Variable("OPENAI_BASE_URL"));
        }
        let mut settings = vec![self.setting("headers"), self.setting("request")];
        if self.setting("api").text() == Some("openai-completions") {
            settings.push(self.setting("api"));
        }
        for owner in [config.agent(), config.at("agents.defaults")] {
            settings.extend(owner.at("params").children());
            let of_model = self.entry_of(&owner, self.id).at("params").entries();
            let unportable = of_model.filter(|(name, _)| !PORTABLE_PARAMETERS.contains(name));
            settings.extend(unportable.map(|(_, key)| key));
        }
        settings.iter().find(|key| key.is_set()).map(Key::source)
    }

    fn is_installed(&self, plugin: &str) -> bool {
        let Inputs { disk, gateway, .. } = self.inputs;
        if !gateway.is_on_gateway {
            return false;
        }
        let state = &gateway.places.state;
        let in_project = |project: &Path| project.join("node_modules/@openclaw").join(plugin);
        let mut projects = disk.paths_in(&state.join("npm/projects"), MOST_PLUGINS);
        projects.push(state.join("npm"));
        let mut folders = vec![state.join("extensions").join(plugin)];
        folders.extend(projects.iter().map(|project| in_project(project)));
        folders.extend(
            self.install
                .map(|install| install.package.join("dist/extensions").join(plugin)),
        );
        folders
            .iter()
            .any(|folder| disk.unwatched().exists(&folder.join("package.json")))
    }

    fn loaded_by_path(&self, plugin: &str) -> Option<Source> {
        let paths = self.config().at("plugins.load.paths");
        paths
            .texts()
            .iter()
            .any(|path| Path::new(path).ends_with(plugin))
            .then(|| paths.source())
    }
}

/// `None` for a word that leaves the choice to OpenClaw.
fn named(id: &str, shown: &str, evidence: RuntimeEvidence) -> Option<Runtime> {
    let id = id.trim().to_lowercase();
    if id.is_empty() || LEFT_TO_OPENCLAW.contains(&id.as_str()) {
        return None;
    }
    Some(Runtime::new(
        runtime_named(&id).map_or(shown, |known| &known.id),
        evidence,
    ))
}

pub fn is_official(address: &str) -> bool {
    let address = address.to_lowercase();
    let mut paths = OFFICIAL_ADDRESSES
        .iter()
        .filter_map(|start| address.strip_prefix(start));
    paths.any(|path| path.is_empty() || path.starts_with('/'))
}
