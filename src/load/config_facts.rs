//! What is true of a config as a whole, worked out once however many of its agents are loaded.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::sync::{Arc, OnceLock};

use super::config::{Config, KeyFault, Value, validate};
use super::roster::{RosterFault, agent_blocks, normalise_id, roster_fault};
use crate::model::{ConfigLayout, ReleaseName, Source};
use crate::rules::Rules;
use crate::text::Chars;

pub struct ConfigFacts {
    pub agent_ids: Arc<[String]>,
    pub roster_fault: Option<RosterFault>,
    /// The first agent's own `heartbeat` block.
    pub first_heartbeat: Option<Source>,
    /// By the id of the agent that they are sent to.
    pub bound_chats: HashMap<String, Vec<String>>,
    /// These two are filled by the first load that needs them.
    pub layout: OnceLock<Arc<ConfigLayout>>,
    pub file_sizes: OnceLock<Arc<[Vec<Chars>]>>,
    config: Config,
    release: ReleaseName,
    key_faults: OnceLock<Vec<KeyFault>>,
    files: OnceLock<BTreeSet<Arc<Path>>>,
}

impl ConfigFacts {
    pub fn of(config: &Config, agent_ids: Arc<[String]>, release: &ReleaseName) -> Self {
        let mut heartbeats = agent_blocks(config)
            .into_iter()
            .map(|(_, block)| block.at("heartbeat"));
        Self {
            agent_ids,
            roster_fault: roster_fault(config, Rules::named(release).setup),
            first_heartbeat: heartbeats
                .find(|block| block.is_set())
                .map(|block| block.source()),
            bound_chats: bound_chats(config),
            config: config.clone(),
            release: release.clone(),
            layout: OnceLock::new(),
            file_sizes: OnceLock::new(),
            key_faults: OnceLock::new(),
            files: OnceLock::new(),
        }
    }

    /// The config's file, and those that it includes.
    pub fn files(&self) -> &BTreeSet<Arc<Path>> {
        self.files.get_or_init(|| {
            let mut files = BTreeSet::new();
            let mut pending = Vec::from_iter(self.config.tree.as_deref());
            while let Some(node) = pending.pop() {
                files.insert(node.place.file.clone());
                match &node.value {
                    Value::List(items) => pending.extend(items),
                    Value::Map(entries) => pending.extend(entries.values()),
                    _ => {}
                }
            }
            files
        })
    }

    /// Found on first use, since a config may be read under a release that proves not to apply.
    pub fn key_faults(&self) -> &[KeyFault] {
        self.key_faults.get_or_init(|| match &self.release {
            ReleaseName::OpenClaw(version) => validate(&self.config, version),
            ReleaseName::Standalone => Vec::new(),
        })
    }
}

fn bound_chats(config: &Config) -> HashMap<String, Vec<String>> {
    let mut chats: HashMap<String, Vec<String>> = HashMap::new();
    for binding in config.at("bindings").items() {
        let parts = [
            "channel",
            "accountId",
            "guildId",
            "teamId",
            "peer.kind",
            "peer.id",
        ];
        let words = parts
            .iter()
            .filter_map(|part| binding.at("match").at(part).shown());
        let agent = normalise_id(binding.at("agentId").text().unwrap_or_default());
        chats
            .entry(agent)
            .or_default()
            .push(Vec::from_iter(words).join(" "));
    }
    chats
}
