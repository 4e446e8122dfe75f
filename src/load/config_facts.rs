//! What is true of a config as a whole, worked out once however many of its agents are loaded.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use super::chats::Chats;
use super::config::{Config, KeyFault, validate};
use super::jobs::StoredJobs;
use super::roster::{RosterEntry, RosterFault, agent_blocks, roster_fault};
use super::unread::unread_settings;
use crate::model::{ConfigLayout, ReleaseName, Source, UnreadSetting};
use crate::rules::{Rules, newest};
use crate::text::Chars;

pub struct ConfigFacts {
    pub agent_ids: Arc<[String]>,
    pub roster_fault: Option<RosterFault>,
    /// The first agent's own `heartbeat` block.
    pub first_heartbeat: Option<Source>,
    /// These are filled by the first load that needs them.
    pub jobs: OnceLock<StoredJobs>,
    pub layout: OnceLock<Arc<ConfigLayout>>,
    pub file_sizes: OnceLock<Arc<[Vec<Chars>]>>,
    config: Config,
    release: ReleaseName,
    key_faults: OnceLock<Vec<KeyFault>>,
    chats: OnceLock<Chats>,
    unread: OnceLock<Vec<UnreadSetting>>,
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
            jobs: OnceLock::new(),
            chats: OnceLock::new(),
            unread: OnceLock::new(),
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
                pending.extend(node.entries().map(|(_, child)| child));
            }
            files
        })
    }

    pub fn chats(&self, roster: &[RosterEntry]) -> &Chats {
        self.chats.get_or_init(|| {
            let default = roster.iter().find(|entry| entry.agent.is_default);
            Chats::of(
                &self.config,
                &self.agent_ids,
                default.map(|entry| &*entry.agent.id),
            )
        })
    }

    /// Those of every agent.
    pub fn unread(&self) -> &[UnreadSetting] {
        self.unread.get_or_init(|| {
            let ReleaseName::OpenClaw(version) = &self.release else {
                return Vec::new();
            };
            let is_past_table = Rules::named(&self.release).is_past_table;
            let is_classed = matches!(newest(), ReleaseName::OpenClaw(newest) if version.compare(&newest).is_ge());
            // A key that the release is known to refuse has an error of its own.
            let is_refused = |key: &str| !is_past_table && self.key_faults().iter().any(|fault| fault.key == key);
            unread_settings(&self.config, &|key| is_classed && !is_refused(key))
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
