//! The other agents of a config: the one that spawns this agent, and those that a change of the config reaches.

use std::sync::Arc;

use super::extras::extra_files;
use super::files::Folder;
use super::inputs::Inputs;
use super::roster::{RosterEntry, agent_blocks, normalise_id};
use super::settings::spawn_targets;
use super::settings_file::Pins;
use super::validity::Validity;
use crate::host::Disk;
use crate::model::{AgentSet, OtherAgents, Result, SessionKey, Setup, SetupError, SpawnPermit};
use crate::text::Chars;

impl Inputs<'_> {
    /// `None` unless another agent is named as the parent, or spawned the session that was asked for.
    pub fn parent(&self, child: &Setup, validity: &Validity) -> Result<Option<Setup>> {
        let asked = child.settings.sessions.asked_key.as_ref();
        let stored = asked.and_then(|key| SessionKey::agent_in(&key.lineage.as_ref()?.parent));
        let stored = stored.filter(|id| child.agent_ids.iter().any(|known| known == id));
        let named = self.target.parent.as_deref().or(stored).map(normalise_id);
        let Some(id) = named.filter(|id| *id != child.agent.id) else {
            return Ok(None);
        };
        let roster = &self.gateway.roster;
        match roster.iter().find(|entry| entry.agent.id == id) {
            Some(entry) => self.setup_of(entry, child, validity).map(Some),
            None => Err(SetupError::UnknownAgent {
                id,
                known: child.agent_ids.to_vec(),
            }
            .into()),
        }
    }

    pub fn other_agents(&self, own: &Setup, validity: &Validity) -> OtherAgents {
        let config = self.config();
        let mut permits = Vec::new();
        for (agent, block) in agent_blocks(config) {
            let mut targets = spawn_targets(config, &block, self.rules.sessions);
            let has_others = match &mut targets.value {
                AgentSet::Any => own.agent_ids.len() > 1,
                AgentSet::Only(ids) => {
                    ids.retain(|id| *id != agent);
                    !ids.is_empty()
                }
            };
            permits.extend(has_others.then_some(SpawnPermit { agent, targets }));
        }
        let roster = &self.gateway.roster;
        // An agent whose settings are refused runs no turn.
        let setups = roster
            .iter()
            .filter(|entry| entry.agent.id != own.agent.id)
            .filter_map(|entry| self.setup_of(entry, own, validity).ok());
        OtherAgents {
            permits,
            setups: setups.collect(),
            workspaces: roster
                .iter()
                .map(|entry| entry.workspace.clone())
                .filter(|workspace| *workspace != own.workspace)
                .collect(),
        }
    }

    /// Empty where this agent is the only one, or can have limits of its own.
    pub fn sharing_limits(&self, own: &Setup) -> Arc<[Vec<Chars>]> {
        let era = self.rules.era;
        if own.agent_ids.len() < 2 || (era.per_agent_limits && own.settings.agent_key.is_some()) {
            return Arc::default();
        }
        let sizes_of = |entry: &RosterEntry| {
            let folder = &Folder::unlisted(&Disk, &entry.workspace);
            let extras = extra_files(&Inputs { folder, ..*self }, own).unwrap_or_default();
            let files = era
                .files
                .iter()
                .map(|name| folder.read(name, era))
                .chain(extras.files);
            Vec::from_iter(
                files.map(|file| file.content.map_or(Chars::ZERO, |document| document.chars)),
            )
        };
        let all = || self.gateway.roster.iter().map(sizes_of).collect();
        self.gateway.facts.file_sizes.get_or_init(all).clone()
    }

    /// From the config alone: its workspace is not read.
    fn setup_of(&self, entry: &RosterEntry, own: &Setup, validity: &Validity) -> Result<Setup> {
        let inputs = Inputs {
            gateway: &self.gateway.for_agent(entry),
            pins: &Pins::none(),
            ..*self
        };
        inputs.setup(own.release.clone(), &[], validity)
    }
}
