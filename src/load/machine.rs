//! This machine's config under one release's rules, and which of its agents a workspace belongs to.

use std::path::{Path, PathBuf};

use super::config::{Config, ConfigFiles, Value, substitute};
use super::places::find_places;
use super::roster::{RosterEntry, normalise_id, roster};
use crate::host::{Disk, FileKind, Files, is_folder, split_paths};
use crate::model::{
    Agent, ConfigFault, Environment, Error, Places, Result, SETTINGS_FILE, SetupError, Target,
};
use crate::rules::{AGENTS, Rules, SOUL, SetupRules};

/// The config as it applies to one workspace.
pub struct GatewayConfig {
    pub places: Places,
    /// Empty unless the workspace is on the gateway.
    pub config: Config,
    /// With the variables of `.env` files and of the config.
    pub environment: Environment,
    pub agent: Agent,
    pub agent_ids: Vec<String>,
    pub workspace: PathBuf,
    pub is_on_gateway: bool,
}

impl GatewayConfig {
    /// A path from the config.
    pub fn expand(&self, path: &str) -> PathBuf {
        self.environment.expand(path, &self.places.home)
    }
}

/// The config of this machine, before it is known whether it concerns the workspace.
pub struct Machine {
    pub config: Config,
    places: Places,
    environment: Environment,
    roster: Vec<RosterEntry>,
}

impl Machine {
    pub fn read(
        disk: &dyn Files,
        configs: &mut ConfigFiles,
        target: &Target,
        rules: Rules,
    ) -> Result<Self> {
        let own = &target.environment;
        let places = find_places(disk, target, rules.setup, rules.skills.follows_state)?;
        let tree = match &places.config {
            Some(path) => {
                Some(configs.read(disk, path, include_roots(own, &places, rules.setup))?)
            }
            None => None,
        };
        if let Some(top) = &tree {
            let is_empty = matches!(top.value, Value::Null) && rules.setup.null_config;
            if !is_empty && !matches!(top.value, Value::Map(_)) {
                return Err(Error::in_config(&top.place, ConfigFault::NotAnObject));
            }
        }
        let mut config = Config {
            tree,
            agent_block: None,
        };
        let environment = substitute(&mut config, disk, own, &places, rules.setup);
        let roster = roster(&config, &environment, &places, rules.setup);
        Ok(Self {
            config,
            places,
            environment,
            roster,
        })
    }

    pub fn state(&self) -> &Path {
        &self.places.state
    }

    pub fn workspaces(&self) -> impl Iterator<Item = &Path> {
        self.roster.iter().map(|entry| entry.workspace.as_path())
    }

    fn agent_ids(&self) -> Vec<String> {
        self.roster
            .iter()
            .map(|entry| entry.agent.id.clone())
            .collect()
    }

    fn asked_agent(&self, target: &Target) -> Result<Option<&RosterEntry>> {
        let Some(id) = target.agent.as_deref().map(normalise_id) else {
            return Ok(None);
        };
        match self.roster.iter().find(|entry| entry.agent.id == id) {
            Some(entry) => Ok(Some(entry)),
            None => Err(SetupError::UnknownAgent {
                id,
                known: self.agent_ids(),
            }
            .into()),
        }
    }

    fn default_agent(&self) -> &RosterEntry {
        self.roster
            .iter()
            .find(|entry| entry.agent.is_default)
            .unwrap_or(&self.roster[0])
    }

    /// The folder to inspect.
    pub fn workspace(&self, disk: &dyn Files, target: &Target) -> Result<PathBuf> {
        if let Some(given) = &target.workspace {
            return given_workspace(disk, &target.environment, given);
        }
        let cwd = &target.environment.cwd;
        let RosterEntry {
            agent, workspace, ..
        } = self.asked_agent(target)?.unwrap_or(self.default_agent());
        let holds = |name: &str| !target.only_agents_workspace && disk.exists(&cwd.join(name));
        let is_in_workspace = holds(SETTINGS_FILE) || holds(SOUL);
        // Asking for a profile, or for another of the config's agents, outweighs standing in a
        // workspace.
        let asks_elsewhere =
            target.profile.is_some() || (target.agent.is_some() && self.roster.len() > 1);
        disk.watch(workspace);
        if disk.leads_to(workspace, FileKind::Folder) && (asks_elsewhere || !is_in_workspace) {
            Ok(workspace.clone())
        } else if is_in_workspace || holds(AGENTS) {
            Ok(cwd.clone())
        } else if target.agent.is_some() {
            Err(SetupError::AgentWorkspaceAbsent {
                id: agent.id.clone(),
                workspace: workspace.clone(),
            }
            .into())
        } else {
            Err(SetupError::NoWorkspace(workspace.clone()).into())
        }
    }

    pub fn settle(self, target: &Target, folder: &Path, rules: Rules) -> Result<GatewayConfig> {
        let real_folder = Disk.real(folder);
        let lives_here = |entry: &&RosterEntry| {
            entry.workspace == folder || Disk.real(&entry.workspace) == real_folder
        };
        let resident = std::iter::once(self.default_agent())
            .chain(&self.roster)
            .find(lives_here);
        if resident.is_none() && target.config.is_none() {
            return Ok(self.without_config(target, folder, rules));
        }
        let entry = self
            .asked_agent(target)?
            .or(resident)
            .unwrap_or(self.default_agent())
            .clone();
        // Headings spell the path as the config does, symlinks and all.
        let workspace = if lives_here(&&entry) {
            entry.workspace
        } else {
            folder.into()
        };
        Ok(GatewayConfig {
            agent_ids: self.agent_ids(),
            config: Config {
                agent_block: entry.block,
                ..self.config
            },
            places: self.places,
            environment: self.environment,
            agent: entry.agent,
            workspace,
            is_on_gateway: true,
        })
    }

    fn without_config(self, target: &Target, folder: &Path, rules: Rules) -> GatewayConfig {
        let config = Config::default();
        let environment = target.environment.clone();
        let mut agent = roster(&config, &environment, &self.places, rules.setup)
            .remove(0)
            .agent;
        if let Some(id) = &target.agent {
            agent.id = normalise_id(id);
        }
        GatewayConfig {
            places: Places {
                config: None,
                ..self.places
            },
            config,
            environment,
            agent_ids: vec![agent.id.clone()],
            agent,
            workspace: folder.into(),
            is_on_gateway: false,
        }
    }
}

fn given_workspace(disk: &dyn Files, environment: &Environment, given: &Path) -> Result<PathBuf> {
    let folder = environment.absolute(given);
    disk.watch(&folder);
    match is_folder(&folder) {
        Ok(true) => Ok(folder),
        Ok(false) => Err(SetupError::WorkspaceIsFile(given.to_owned()).into()),
        Err(cause) => Err(SetupError::WorkspaceUnopened(given.to_owned(), cause).into()),
    }
}

fn include_roots(environment: &Environment, places: &Places, rules: &SetupRules) -> Vec<PathBuf> {
    let mut roots = Vec::new();
    if rules.include_roots
        && let Some(list) = environment.get("OPENCLAW_INCLUDE_ROOTS")
    {
        for root in split_paths(list) {
            let root = root.to_string_lossy();
            if !root.trim().is_empty() {
                roots.push(environment.expand(&root, &places.home));
            }
        }
    }
    roots
}
