//! OpenClaw's config: JSON5 with includes and variables, where each value knows its line.

mod dotenv;
mod include;
mod key;
mod node;
mod variables;

pub use include::read_config;
pub use key::Key;
pub use node::{Node, Value, parse_json5};
pub use variables::substitute;

/// A config, seen from one agent. It has no `Debug` output, since it holds keys.
#[derive(Clone, Default)]
pub struct Config {
    pub tree: Option<Node>,
    /// The steps from the root to the agent's own block, if it has one.
    pub agent_block: Option<[String; 3]>,
}

impl Config {
    pub fn root(&self) -> Key<'_> {
        Key::root(self.tree.as_ref())
    }

    /// The value at a dotted path.
    pub fn at(&self, path: &str) -> Key<'_> {
        self.root().at(path)
    }

    pub fn agent(&self) -> Key<'_> {
        match &self.agent_block {
            Some(steps) => steps.iter().fold(self.root(), |key, step| key.child(step)),
            None => Key::root(None),
        }
    }

    /// The agent's own setting, or else that of `agents.defaults`.
    pub fn agent_or_default(&self, path: &str) -> Key<'_> {
        self.agent().at(path).or(self.at("agents.defaults").at(path))
    }

    /// The agent's own setting, or else the top-level one.
    pub fn agent_or_global(&self, path: &str) -> Key<'_> {
        self.agent().at(path).or(self.at(path))
    }

    /// Whether the plugin of this id runs, and if not, the key that says so.
    pub fn plugin(&self, id: &str, on_by_default: bool) -> Result<(), Key<'_>> {
        let (allow, deny) = (self.at("plugins.allow"), self.at("plugins.deny"));
        let entry = self.at("plugins.entries").child(id).at("enabled");
        let slot = self.at("plugins.slots.memory");
        let fills_slot = id == "memory-core";
        match () {
            _ if self.at("plugins.enabled").is_false() => Err(self.at("plugins.enabled")),
            _ if deny.texts().contains(&id) => Err(deny),
            _ if entry.is_false() => Err(entry),
            _ if fills_slot && slot.text().is_some_and(|chosen| chosen != id) => Err(slot),
            _ if fills_slot => Ok(()),
            _ if !allow.texts().is_empty() && !allow.texts().contains(&id) => Err(allow),
            _ if on_by_default || entry.is_true() => Ok(()),
            _ => Err(entry),
        }
    }

    /// The chat channels that are configured and not switched off.
    pub fn channels(&self) -> Vec<&str> {
        let is_channel = |name: &str, key: &Key| {
            !["defaults", "modelByChannel"].contains(&name) && key.is_map() && !key.at("enabled").is_false()
        };
        self.at("channels")
            .entries()
            .into_iter()
            .filter(|(name, key)| is_channel(name, key))
            .map(|(name, _)| name)
            .collect()
    }
}
