//! OpenClaw's config: JSON5 with includes and variables, where each value knows its line.

mod dotenv;
mod include;
mod key;
mod node;
mod syntax;
mod validate;
mod variables;

use std::sync::Arc;

use crate::model::{Source, Version};

pub use dotenv::parse_dotenv;
pub use include::ConfigFiles;
pub use key::{Key, dotted};
pub use node::{Node, Value};
pub use syntax::parse_json5;
pub use validate::{KeyFault, KeyState, validate};
pub use variables::substitute;

/// A config, seen from one agent. It has no `Debug` output, since it holds keys.
#[derive(Clone, Default)]
pub struct Config {
    /// Shared between the agents of one config.
    pub tree: Option<Arc<Node>>,
    /// The steps from the root to the agent's own block, if it has one.
    pub agent_block: Option<[String; 3]>,
}

impl Config {
    pub fn root(&self) -> Key<'_> {
        Key::root(self.tree.as_deref())
    }

    /// The value at a dotted path.
    pub fn at(&self, path: &str) -> Key<'_> {
        self.root().at(path)
    }

    pub fn agent(&self) -> Key<'_> {
        match &self.agent_block {
            Some(steps) => steps.iter().fold(self.root(), |key, step| key.child(step)),
            None => Key::UNSET,
        }
    }

    /// The agent's own setting, or else that of `agents.defaults`.
    pub fn agent_or_default(&self, path: &str) -> Key<'_> {
        self.agent()
            .at(path)
            .or(self.at("agents.defaults").at(path))
    }

    /// The agent's own setting, or else the top-level one.
    pub fn agent_or_global(&self, path: &str) -> Key<'_> {
        self.agent().at(path).or(self.at(path))
    }

    /// The setting that keeps the plugin of this id from running. `None` if it runs.
    pub fn plugin_off(&self, id: &str, on_by_default: bool) -> Option<Source> {
        let enabled = self.at("plugins.enabled");
        let allow = self.at("plugins.allow");
        let deny = self.at("plugins.deny");
        let entry = self.at("plugins.entries").child(id).at("enabled");
        let blamed = if enabled.is_false() {
            enabled
        } else if deny.texts().contains(&id) {
            deny
        } else if entry.is_false() {
            entry
        } else if id == "memory-core" {
            // The plugin in the memory slot runs even if `plugins.allow` leaves it out.
            let slot = self.at("plugins.slots.memory");
            return slot
                .text()
                .is_some_and(|chosen| chosen != id)
                .then(|| slot.source());
        } else if !allow.texts().is_empty() && !allow.texts().contains(&id) {
            allow
        } else if on_by_default || entry.is_true() {
            return None;
        } else {
            entry
        };
        Some(blamed.source())
    }

    pub fn runs_plugin(&self, id: &str, on_by_default: bool) -> bool {
        self.plugin_off(id, on_by_default).is_none()
    }

    /// The release that last wrote the config.
    pub fn stamp(&self) -> Option<Version> {
        let stamp = self
            .at("meta.lastTouchedVersion")
            .or(self.at("wizard.lastRunVersion"));
        stamp.text()?.parse().ok()
    }

    /// The chat channels that are configured and not switched off.
    pub fn channels(&self) -> Vec<&str> {
        self.at("channels")
            .entries()
            .filter(|(_, key)| key.is_map() && !key.is_disabled())
            .map(|(name, _)| name)
            .filter(|name| !["defaults", "modelByChannel"].contains(name))
            .collect()
    }
}
