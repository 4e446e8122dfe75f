//! This machine's config under one release's rules, and which of its agents a workspace belongs to.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use super::chats::Chats;
use super::config::{Config, ConfigFiles, Key, Value, substitute};
use super::config_facts::ConfigFacts;
use super::mounts::mounted_roster;
use super::places::find_places;
use super::roster::{RosterEntry, normalise_id, roster};
use crate::host::{Disk, FileKind, Files, is_folder, split_paths};
use crate::model::{
    Agent, ConfigFault, Environment, Error, Places, ReleaseName, Result, SETTINGS_FILE, SetupError,
    Target,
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
    pub facts: Arc<ConfigFacts>,
    pub roster: Arc<[RosterEntry]>,
    pub workspace: PathBuf,
    /// The workspace's path on the gateway.
    pub prompt_root: PathBuf,
    pub is_on_gateway: bool,
}

impl GatewayConfig {
    /// The same config, as it applies to another of its agents.
    pub fn for_agent(&self, entry: &RosterEntry) -> Self {
        Self {
            places: self.places.clone(),
            config: Config {
                tree: self.config.tree.clone(),
                agent_block: entry.block.clone(),
            },
            environment: self.environment.clone(),
            agent: entry.agent.clone(),
            facts: self.facts.clone(),
            roster: self.roster.clone(),
            workspace: entry.workspace.clone(),
            prompt_root: entry
                .on_gateway
                .clone()
                .unwrap_or_else(|| entry.workspace.clone()),
            is_on_gateway: true,
        }
    }

    /// Where the config puts the cron jobs, if it says.
    pub fn jobs_file(&self) -> Option<PathBuf> {
        Some(self.expand(self.config.at("cron.store").text()?))
    }

    /// A path from the config.
    pub fn expand(&self, path: &str) -> PathBuf {
        let path = self.environment.expand(path, &self.places.home);
        let mount = self.places.mount.as_ref();
        mount.and_then(|mount| mount.here(&path)).unwrap_or(path)
    }

    /// The same, for a list of them.
    pub fn expand_all(&self, list: &Key) -> Vec<PathBuf> {
        list.texts().iter().map(|path| self.expand(path)).collect()
    }

    /// Those of every agent.
    pub fn chats(&self) -> &Chats {
        self.facts.chats(&self.roster)
    }
}

/// The config of this machine, before it is known whether it concerns the workspace.
pub struct Machine {
    pub config: Config,
    places: Places,
    environment: Environment,
    roster: Arc<[RosterEntry]>,
    /// Where each id stands in the roster.
    places_in_roster: HashMap<String, usize>,
    default_agent: usize,
    pub facts: Arc<ConfigFacts>,
}

/// Each config that has been read, by its state folder's variable and its release.
#[derive(Default)]
pub struct ConfigCache {
    configs: ConfigFiles,
    read: HashMap<(Option<String>, String), Rc<Machine>>,
}

impl ConfigCache {
    /// Every target that is asked for must have the same flags, its agent and folder aside.
    pub fn get(
        &mut self,
        disk: &dyn Files,
        target: &Target,
        release: &ReleaseName,
    ) -> Result<Rc<Machine>> {
        let state = target
            .environment
            .get("OPENCLAW_STATE_DIR")
            .map(str::to_owned);
        let key = (state, release.to_string());
        if let Some(machine) = self.read.get(&key) {
            return Ok(machine.clone());
        }
        let machine = Rc::new(Machine::read(disk, &mut self.configs, target, release)?);
        self.read.insert(key, machine.clone());
        Ok(machine)
    }
}

impl Machine {
    pub fn read(
        disk: &dyn Files,
        configs: &mut ConfigFiles,
        target: &Target,
        release: &ReleaseName,
    ) -> Result<Self> {
        let rules = Rules::named(release);
        let own = &target.environment;
        let mut places = find_places(disk, target, rules.setup, rules.skills.follows_state)?;
        let read = |path| configs.read(disk, path, include_roots(own, &places, rules.setup));
        let tree = places.config.as_deref().map(read).transpose()?;
        if let Some(top) = &tree {
            let is_empty = matches!(top.value, Value::Null) && rules.setup.null_config;
            if !is_empty && !matches!(top.value, Value::Map(_)) {
                return Err(Error::in_config(&top.place, ConfigFault::NotAnObject));
            }
        }
        let mut config = Config {
            tree: tree.map(Arc::new),
            agent_block: None,
        };
        let environment = substitute(&mut config, disk, own, &places, rules.setup)?;
        let roster = mounted_roster(&config, &environment, &mut places, target, rules.setup);
        let ids = roster.iter().map(|entry| entry.agent.id.clone());
        Ok(Self {
            facts: Arc::new(ConfigFacts::of(&config, ids.clone().collect(), release)),
            // Reversed, so that the first of two with one id wins.
            places_in_roster: ids
                .enumerate()
                .rev()
                .map(|(index, id)| (id, index))
                .collect(),
            default_agent: roster
                .iter()
                .position(|entry| entry.agent.is_default)
                .unwrap_or(0),
            config,
            places,
            environment,
            roster: roster.into(),
        })
    }

    pub fn workspace_of(&self, agent: &str) -> Option<&Path> {
        Some(&self.roster[*self.places_in_roster.get(agent)?].workspace)
    }

    pub fn state(&self) -> &Path {
        &self.places.state
    }

    pub fn workspaces(&self) -> impl Iterator<Item = &Path> {
        self.roster.iter().map(|entry| entry.workspace.as_path())
    }

    fn asked_agent(&self, target: &Target) -> Result<Option<&RosterEntry>> {
        let Some(id) = target.agent.as_deref().map(normalise_id) else {
            return Ok(None);
        };
        match self.places_in_roster.get(&id) {
            Some(index) => Ok(Some(&self.roster[*index])),
            None => Err(SetupError::UnknownAgent {
                id,
                known: self.facts.agent_ids.to_vec(),
            }
            .into()),
        }
    }

    fn default_agent(&self) -> &RosterEntry {
        &self.roster[self.default_agent]
    }

    /// The innermost workspace that holds a folder.
    fn workspace_around(&self, folder: &Path) -> Option<&PathBuf> {
        let folder = Disk.real(folder);
        let workspaces = self
            .roster
            .iter()
            .map(|entry| (Disk.real(&entry.workspace), &entry.workspace));
        let around = workspaces.filter(|(real, _)| folder.starts_with(real));
        around
            .max_by_key(|(real, _)| real.components().count())
            .map(|(_, workspace)| workspace)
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
        let may_follow_cwd = target.agent.is_none() && !target.only_agents_workspace;
        let around_cwd = may_follow_cwd.then(|| self.workspace_around(cwd)).flatten();
        let workspace = around_cwd.unwrap_or(workspace);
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

    pub fn settle(
        &self,
        target: &Target,
        folder: &Path,
        release: &ReleaseName,
    ) -> Result<GatewayConfig> {
        let real_folder = Disk.real(folder);
        let lives_here = |entry: &&RosterEntry| {
            entry.workspace == folder || Disk.real(&entry.workspace) == real_folder
        };
        let asked = self.asked_agent(target);
        let likeliest = [asked.clone().ok().flatten(), Some(self.default_agent())];
        let resident = likeliest
            .into_iter()
            .flatten()
            .chain(self.roster.iter())
            .find(lives_here);
        if resident.is_none() && target.config.is_none() {
            return Ok(self.without_config(target, folder, release));
        }
        let entry = asked?.or(resident).unwrap_or(self.default_agent());
        // Headings spell the path as the config does, symlinks and all.
        let (workspace, on_gateway) = if lives_here(&entry) {
            (
                self.environment.absolute(&entry.workspace),
                entry.on_gateway.clone(),
            )
        } else {
            (folder.into(), None)
        };
        Ok(GatewayConfig {
            facts: self.facts.clone(),
            roster: self.roster.clone(),
            config: Config {
                tree: self.config.tree.clone(),
                agent_block: entry.block.clone(),
            },
            places: self.places.clone(),
            environment: self.environment.clone(),
            agent: entry.agent.clone(),
            prompt_root: on_gateway.unwrap_or_else(|| self.places.on_gateway(&workspace)),
            workspace,
            is_on_gateway: true,
        })
    }

    fn without_config(
        &self,
        target: &Target,
        folder: &Path,
        release: &ReleaseName,
    ) -> GatewayConfig {
        let config = Config::default();
        let environment = target.environment.clone();
        let rules = Rules::named(release).setup;
        let mut entries = roster(&config, &environment, &self.places, rules);
        let mut agent = entries.remove(0).agent;
        if let Some(id) = &target.agent {
            agent.id = normalise_id(id);
        }
        GatewayConfig {
            places: Places {
                config: None,
                mount: None,
                ..self.places.clone()
            },
            facts: Arc::new(ConfigFacts::of(&config, [agent.id.clone()].into(), release)),
            config,
            environment,
            prompt_root: folder.into(),
            roster: Arc::new([]),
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
        Err(cause) => Err(SetupError::WorkspaceUnopened {
            path: given.to_owned(),
            cause,
        }
        .into()),
    }
}

fn include_roots(environment: &Environment, places: &Places, rules: &SetupRules) -> Vec<PathBuf> {
    let list = environment.get("OPENCLAW_INCLUDE_ROOTS");
    split_paths(list.filter(|_| rules.include_roots).unwrap_or_default())
        .into_iter()
        .map(|root| root.to_string_lossy().into_owned())
        .filter(|root| !root.trim().is_empty())
        .map(|root| environment.expand(&root, &places.home))
        .collect()
}
