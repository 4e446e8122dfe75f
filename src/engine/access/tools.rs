//! Which tools a session is offered, and what decided each.

use serde::Serialize;

use super::layers::{Filter, Layers};
use super::names::Names;
use super::{Sandbox, WorkspaceAccess};
use crate::load::{Config, Key, Place, Snapshot};
use crate::model::view::Session;
use crate::rules::AccessRules;
use crate::text::nearest;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ToolStatus {
    Offered,
    /// Policy permits it, but files cannot tell whether it exists.
    IfPresent,
    Denied,
    Absent,
}

impl ToolStatus {
    pub fn label(self) -> &'static str {
        match self {
            Self::Offered => "offered",
            Self::IfPresent => "if-present",
            Self::Denied => "denied",
            Self::Absent => "absent",
        }
    }
}

#[derive(Debug, Clone, Serialize)]
pub struct Tool {
    pub name: &'static str,
    pub status: ToolStatus,
    pub rule: String,
    /// Its schema is sent only when the model searches for it.
    pub deferred: bool,
}

/// A mistake in a list of tools.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ListFault {
    pub key: String,
    pub place: Place,
    /// An entry that matches nothing, and the nearest real name. `None` when the whole allowlist is discarded.
    pub unknown: Option<(String, String)>,
}

#[derive(Debug, Clone)]
pub struct Toolset {
    pub tools: Vec<Tool>,
    pub faults: Vec<ListFault>,
}

impl Toolset {
    pub fn of(snapshot: &Snapshot, session: Session) -> Self {
        let (config, rules, sandbox) = (snapshot.config(), snapshot.rules.access, Sandbox::of(snapshot, session));
        let layers = Layers::of(config, rules, &snapshot.key_for(session), snapshot.model_for(session), &sandbox);
        let existing = ToolCreation { snapshot, session, sandbox: &sandbox, layers: &layers };
        let absences: Vec<_> =
            rules.tools.iter().chain(rules.unpredictable.iter()).map(|name| (name, existing.absence(name))).collect();
        let is_built_in = |name: &str| rules.tools.has(name) && plugin_of(name, rules).is_none();
        let is_usable = |names: &Names| {
            names.names("*")
                || absences.iter().any(|(name, absence)| absence.is_none() && names.names(name) && is_built_in(name))
        };
        let (discarded, filters): (Vec<&Filter>, Vec<&Filter>) =
            layers.filters.iter().partition(|filter| filter.may_be_discarded && !is_usable(&filter.names));

        let predictable = rules.tools.iter().count();
        let tool = |(index, (name, absence)): (usize, &(&'static str, Option<String>))| {
            let (status, rule) = match (filters.iter().find(|filter| filter.removes(name, rules)), absence) {
                (Some(filter), _) => (ToolStatus::Denied, filter.blame()),
                (None, Some(cause)) => (ToolStatus::Absent, cause.clone()),
                _ if index >= predictable => (
                    ToolStatus::IfPresent,
                    "permitted; it exists only with the right credentials, model or client".into(),
                ),
                _ if rules.owner_only.has(name) => (ToolStatus::Offered, "no layer removes it; for owners only".into()),
                _ => (ToolStatus::Offered, "no layer removes it".into()),
            };
            let is_permitted = matches!(status, ToolStatus::Offered | ToolStatus::IfPresent);
            Tool { name, status, rule, deferred: layers.defers && is_permitted && !rules.never_deferred.has(name) }
        };
        let ignored = discarded.iter().filter_map(|filter| fault(&filter.key, None));
        Self { tools: absences.iter().enumerate().map(tool).collect(), faults: ignored.collect() }
    }

    pub fn offered(&self) -> impl Iterator<Item = &Tool> {
        self.tools.iter().filter(|tool| tool.status == ToolStatus::Offered)
    }

    pub fn get(&self, name: &str) -> Option<&Tool> {
        self.tools.iter().find(|tool| tool.name == name)
    }

    pub fn offers(&self, name: &str) -> bool {
        self.offered().any(|tool| tool.name == name)
    }

    /// The entries that match no known tool, in every list that this agent could meet.
    pub fn unknown_names(config: &Config, rules: &AccessRules) -> Vec<ListFault> {
        let mut lists = Vec::new();
        for (block, is_policy) in
            [(config.at("tools"), true), (config.agent().at("tools"), true), (config.at("channels"), false)]
        {
            gather_lists(&block, is_policy, &mut lists);
        }
        let tools = || rules.tools.iter().chain(rules.unpredictable.iter());
        let groups: Vec<String> = rules.groups.keys().map(|group| format!("group:{group}")).collect();
        let is_plugin = |name: &str| {
            name == "bundle-mcp" || name.contains("__") || config.at("plugins.entries").child(name).is_set()
        };
        let unknown = |entry: Key| {
            let (name, shown) = (entry.text()?, entry.shown()?);
            let names = Names::of([name], rules);
            let is_known = is_plugin(name) || name.ends_with("_login") || tools().any(|tool| names.covers(tool));
            let guess = (!is_known).then(|| nearest(shown, tools().chain(groups.iter().map(String::as_str))))??;
            fault(&entry, Some((shown.to_owned(), guess.to_owned())))
        };
        lists.iter().flat_map(Key::items).filter_map(unknown).collect()
    }
}

fn fault(key: &Key, unknown: Option<(String, String)>) -> Option<ListFault> {
    let path = if unknown.is_some() { key.path().rsplit_once('.')?.0 } else { key.path() };
    Some(ListFault { key: path.to_owned(), place: key.place()?.clone(), unknown })
}

fn gather_lists<'a>(block: &Key<'a>, is_policy: bool, lists: &mut Vec<Key<'a>>) {
    for (name, key) in block.entries() {
        match name {
            "allow" | "alsoAllow" | "deny" if is_policy => lists.push(key),
            "tools" | "toolsBySender" | "byProvider" => gather_lists(&key, true, lists),
            // Other sections of `tools`, such as `agentToAgent`, have lists of other things.
            _ if is_policy && block.path().ends_with("tools") => gather_lists(&key, false, lists),
            _ => gather_lists(&key, is_policy, lists),
        }
    }
}

fn plugin_of<'a>(tool: &str, rules: &'a AccessRules) -> Option<&'a str> {
    rules.plugins.iter().find(|(_, tools)| tools.has(tool)).map(|(id, _)| id.as_str())
}

struct ToolCreation<'a> {
    snapshot: &'a Snapshot,
    session: Session,
    sandbox: &'a Sandbox,
    layers: &'a Layers<'a>,
}

impl ToolCreation<'_> {
    /// Why a tool is never created for this session.
    fn absence(&self, tool: &str) -> Option<String> {
        let (config, rules, sandbox) = (self.snapshot.config(), self.snapshot.rules.access, self.sandbox);
        let is_off = |key: &Key| key.is_false() || key.at("enabled").is_false();
        let switch = rules.switches.get(tool).map(|path| config.agent_or_global(path)).filter(is_off);
        let plugin = plugin_of(tool, rules).and_then(|id| config.plugin(id, true).err());
        let needs_plugins = rules.needs_plugins.has(tool).then(|| config.at("plugins.enabled")).filter(Key::is_false);
        if let Some(key) =
            switch.or(plugin).or(needs_plugins).or_else(|| self.memory_switch(tool)).or_else(|| self.lean_switch(tool))
        {
            return Some(format!("switched off by {key}"));
        }
        let writes = ["write", "edit", "apply_patch"].contains(&tool);
        match () {
            _ if self.session == Session::Subagent && rules.subagent_absent.has(tool) => {
                Some("not created for a sub-agent".into())
            }
            _ if sandbox.is_active && rules.sandbox_absent.has(tool) => Some("not created in a sandbox".into()),
            _ if sandbox.is_active && writes && sandbox.access.value == WorkspaceAccess::ReadOnly => {
                Some(format!("the sandbox's workspace is read-only ({})", sandbox.access.source))
            }
            _ if tool == "apply_patch" => self.patch_absence(),
            _ if plugin_of(tool, rules).is_some() => self
                .layers
                .leaves_unloaded(tool)
                .map(|list| format!("a group does not load a plugin's tool; name it or its plugin in {list}")),
            _ => None,
        }
    }

    fn memory_switch(&self, tool: &str) -> Option<Key<'_>> {
        let config = self.snapshot.config();
        let switch =
            || config.agent_or_global("memory.search.enabled").or(config.agent_or_default("memorySearch.enabled"));
        tool.starts_with("memory_").then(switch).filter(Key::is_false)
    }

    fn lean_switch(&self, tool: &str) -> Option<Key<'_>> {
        let (config, rules) = (self.snapshot.config(), self.snapshot.rules.access);
        let is_asked_for = || self.layers.asked_for.clone().without(|name| name == "*").covers(tool);
        let lean = rules.lean_removes.has(tool).then(|| config.agent_or_default("experimental.localModelLean"));
        lean.filter(|lean| lean.is_true() && !is_asked_for())
    }

    fn patch_absence(&self) -> Option<String> {
        let (rules, model) = (self.snapshot.rules.access, self.snapshot.model_for(self.session));
        let setting = self.snapshot.config().agent_or_global("tools.exec.applyPatch");
        let (models, full) = (setting.at("allowModels").texts(), format!("{}/{}", model.provider, model.id));
        match () {
            _ if setting.at("enabled").is_false() => Some(format!("switched off by {}", setting.at("enabled"))),
            _ if !rules.patch_providers.is_empty() && !rules.patch_providers.has(&model.provider) => {
                Some("only OpenAI models get it".into())
            }
            _ if models.is_empty()
                || models
                    .iter()
                    .any(|name| name.eq_ignore_ascii_case(&model.id) || name.eq_ignore_ascii_case(&full)) =>
            {
                None
            }
            _ => Some(format!("the model is not in {}", setting.at("allowModels"))),
        }
    }
}
