//! Settling the config, the agent and the workspace under one release's rules.

use std::path::{Path, PathBuf};

use super::config::{Config, Value, read_config, substitute};
use super::disk::{Disk, real};
use super::places::Places;
use super::roster::{self, Agent, normalise_id};
use super::settings::SETTINGS_FILE;
use super::{Environment, Target};
use crate::model::error::{Error, Result, fail};
use crate::rules::{AGENTS, Rules, SOUL};
use crate::text::listing;

/// OpenClaw's side of a workspace.
#[derive(Clone)]
pub struct Setup {
    pub places: Places,
    /// Empty unless the workspace is [`Self::is_on_gateway`].
    pub config: Config,
    /// With the variables of `.env` files and of the config.
    pub environment: Environment,
    pub agent: Agent,
    pub agent_ids: Vec<String>,
    pub workspace: PathBuf,
    /// The workspace belongs to this machine's OpenClaw, or a config was given for it.
    pub is_on_gateway: bool,
}

/// The config of this machine, before it is known whether it concerns the workspace.
pub struct Machine {
    pub places: Places,
    pub config: Config,
    environment: Environment,
    agents: Vec<Agent>,
}

impl Machine {
    pub fn read(disk: &Disk, target: &Target, rules: &Rules) -> Result<Self> {
        let own = &target.environment;
        let places = Places::find(disk, target, rules.setup, rules.skills.follows_state)?;
        let roots = own.get("OPENCLAW_INCLUDE_ROOTS").filter(|_| rules.setup.include_roots).unwrap_or_default();
        let roots = std::env::split_paths(roots).map(|root| root.to_string_lossy().into_owned());
        let roots = roots.filter(|root| !root.trim().is_empty()).map(|root| own.expand(&root, &places.home)).collect();
        let tree = places.config.as_ref().map(|path| read_config(disk, path, roots)).transpose()?;
        match &tree {
            Some(top) if matches!(top.value, Value::Null) && rules.setup.null_config => {}
            Some(top) if !matches!(top.value, Value::Map(_)) => {
                fail!(
                    "{}:{}: a config is an object; write {{}} for no settings",
                    top.place.file.display(),
                    top.place.line
                )
            }
            _ => {}
        }
        let mut config = Config { tree, agent_block: None };
        let environment = substitute(&mut config, disk, own, &places, rules.setup);
        let agents = roster::agents(&config, &environment, &places, rules.setup);
        Ok(Self { places, config, environment, agents })
    }

    fn asked_agent(&self, target: &Target) -> Result<Option<&Agent>> {
        let Some(id) = target.agent.as_deref().map(normalise_id) else { return Ok(None) };
        let known = || listing(self.agents.iter().map(|agent| &agent.id), 12);
        let unknown = || Error::new(format!("there is no agent `{id}`; the agents are {}", known()));
        self.agents.iter().find(|agent| agent.id == id).map(Some).ok_or_else(unknown)
    }

    fn default_agent(&self) -> &Agent {
        self.agents.iter().find(|agent| agent.is_default).unwrap_or(&self.agents[0])
    }

    /// The folder to inspect.
    pub fn workspace(&self, disk: &Disk, target: &Target) -> Result<PathBuf> {
        if let Some(given) = &target.workspace {
            let folder = target.environment.absolute(given);
            disk.note(&folder);
            return match folder.metadata() {
                Ok(found) if found.is_dir() => Ok(folder),
                Ok(_) => fail!("{} is a file, not a folder; give the workspace folder that holds it", given.display()),
                Err(cause) => fail!("{}; give a workspace folder, or try --demo", Error::io("open", given, &cause)),
            };
        }
        let (cwd, agent) = (&target.environment.cwd, self.asked_agent(target)?.unwrap_or(self.default_agent()));
        let holds = |name: &str| !target.only_agents_workspace && disk.exists(&cwd.join(name));
        let is_workspace = holds(SETTINGS_FILE) || holds(SOUL);
        // Asking for a profile, or for another of the config's agents, outweighs standing in a workspace.
        let asks_elsewhere = target.profile.is_some() || (target.agent.is_some() && self.agents.len() > 1);
        disk.note(&agent.workspace);
        match agent.workspace.is_dir() {
            true if asks_elsewhere || !is_workspace => Ok(agent.workspace.clone()),
            _ if is_workspace || holds(AGENTS) => Ok(cwd.clone()),
            _ if target.agent.is_some() => Err(Error::no_workspace(format!(
                "agent {}'s workspace {} does not exist; create it, or correct the config",
                agent.id,
                agent.workspace.display()
            ))),
            _ => Err(Error::no_workspace(format!(
                "no workspace here or at {}; give a workspace folder, or try --demo",
                agent.workspace.display()
            ))),
        }
    }

    /// The release that last wrote the config.
    pub fn stamp(config: &Config) -> Option<crate::rules::Version> {
        config.at("meta.lastTouchedVersion").or(config.at("wizard.lastRunVersion")).text()?.parse().ok()
    }

    pub fn settle(self, target: &Target, folder: &Path, rules: &Rules) -> Result<Setup> {
        let real_folder = real(folder);
        let lives_here = |agent: &&Agent| agent.workspace == folder || real(&agent.workspace) == real_folder;
        let resident = std::iter::once(self.default_agent()).chain(&self.agents).find(lives_here);
        if resident.is_none() && target.config.is_none() {
            let (config, environment) = (Config::default(), target.environment.clone());
            let mut agent = roster::agents(&config, &environment, &self.places, rules.setup).remove(0);
            agent.id = target.agent.as_deref().map_or(agent.id, normalise_id);
            let (places, agent_ids) = (Places { config: None, ..self.places }, vec![agent.id.clone()]);
            return Ok(Setup {
                places,
                config,
                environment,
                agent,
                agent_ids,
                workspace: folder.into(),
                is_on_gateway: false,
            });
        }
        let agent = self.asked_agent(target)?.or(resident).unwrap_or(self.default_agent()).clone();
        // Headings spell the path as the config does, symlinks and all.
        let workspace = if lives_here(&&agent) { agent.workspace.clone() } else { folder.into() };
        Ok(Setup {
            config: Config { agent_block: agent.block.clone(), ..self.config },
            agent_ids: self.agents.iter().map(|agent| agent.id.clone()).collect(),
            places: self.places,
            environment: self.environment,
            agent,
            workspace,
            is_on_gateway: true,
        })
    }
}
