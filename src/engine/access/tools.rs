//! Which tools a session is offered, and what decided each.

use std::collections::BTreeMap;

use super::Names;
use super::layers::{Filter, Layers};
use super::tool_rule::{Absence, Layer, ToolRule};
use crate::model::{
    OutsideTool, Role, Session, Settings, Setup, Source, Spawn, Version, WorkspaceAccess,
};
use crate::rules::{AccessRules, Rules, RuntimeRules, TOOL_REACH};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ToolStatus {
    Offered,
    /// Policy permits it, but files cannot tell whether it exists.
    IfPresent,
    Denied,
    Absent,
}

#[derive(Debug, Clone)]
pub struct Tool {
    pub name: &'static str,
    pub rule: ToolRule,
    /// Its schema is sent only when the model asks for it, by tool search or from a script.
    pub deferred: bool,
}

#[derive(Debug, Clone)]
pub struct Toolset {
    pub tools: Vec<Tool>,
    /// The allowlists that the release throws away.
    pub discarded: Vec<Source>,
}

impl ToolRule {
    pub fn status(&self) -> ToolStatus {
        match self {
            Self::Permitted | Self::PermittedForOwners => ToolStatus::Offered,
            Self::Unpredictable | Self::FromOutside | Self::OnlyIn { .. } => ToolStatus::IfPresent,
            Self::Removed { .. } | Self::Inherited { .. } => ToolStatus::Denied,
            Self::Absent(_) => ToolStatus::Absent,
        }
    }

    fn is_permitted(&self) -> bool {
        matches!(self.status(), ToolStatus::Offered | ToolStatus::IfPresent)
    }
}

impl Tool {
    pub fn is_permitted(&self) -> bool {
        self.rule.is_permitted()
    }

    /// Its name as our own text of a prompt lists it.
    pub fn marked_name(&self) -> String {
        [self.name, if self.deferred { " (deferred)" } else { "" }].concat()
    }

    pub fn depends_on_sender(&self) -> bool {
        matches!(
            self.rule,
            ToolRule::Removed {
                layer: Layer::Sender | Layer::GroupChat,
                ..
            }
        )
    }

    pub fn status(&self) -> ToolStatus {
        self.rule.status()
    }
}

impl Toolset {
    pub fn of(setup: &Setup, role: Role) -> Self {
        let mut own = Self::by_own_row(setup, role);
        if let Some([earlier, later]) = Rules::of(setup).access_between
            && let Some(next) = &setup.as_next_release
        {
            own.reconcile(Self::by_own_row(next, role), earlier, later);
        }
        own
    }

    /// A tool that only one of the two releases gives is not certain either way.
    fn reconcile(&mut self, next: Self, earlier: &'static Version, later: &'static Version) {
        let only_in = |with, without| ToolRule::OnlyIn { with, without };
        for tool in &mut self.tools {
            let other = next.get(tool.name);
            if tool.status() == ToolStatus::Offered
                && other.is_none_or(|other| other.status() != ToolStatus::Offered)
            {
                tool.rule = only_in(earlier, later);
            } else if !tool.is_permitted() && other.is_some_and(Tool::is_permitted) {
                tool.rule = only_in(later, earlier);
            }
        }
        for mut tool in next.tools {
            if self.get(tool.name).is_none() {
                if tool.is_permitted() {
                    tool.rule = only_in(later, earlier);
                }
                self.tools.push(tool);
            }
        }
        self.discarded.retain(|list| next.discarded.contains(list));
    }

    pub(super) fn by_own_row(setup: &Setup, role: Role) -> Self {
        let session = role.session;
        let layers = Layers::of(setup, role);
        let rules = layers.rules;
        let inherited = inherited_denials(setup, session);
        let creation = ToolCreation {
            settings: &setup.settings,
            rules,
            role,
            is_in_other_session: session == Session::Cron && setup.prompted_as(role) != session,
            layers: &layers,
        };
        let names_built_in = |names: &Names| {
            let exists =
                |tool: &str| rules.plugin_of(tool).is_none() && creation.absence(tool).is_none();
            names.names("*")
                || rules
                    .tools
                    .iter()
                    .any(|tool| names.names(tool) && exists(tool))
        };
        let (discarded, filters): (Vec<&Filter>, Vec<&Filter>) = layers
            .filters
            .iter()
            .partition(|filter| filter.may_be_discarded(rules) && !names_built_in(&filter.names));

        let tool = |name: &'static str, if_permitted: ToolRule| {
            let filter = filters.iter().find(|filter| filter.removes(name, rules));
            let rule = filter
                .map(|filter| filter.rule())
                .or_else(|| creation.absence(name).map(ToolRule::Absent))
                .or_else(|| inherited.get(name).cloned())
                .unwrap_or(if_permitted);
            let is_folded = setup.settings.models.of(session).code_mode.is_some()
                || (setup.settings.tools.defers && !rules.never_deferred.has(name));
            Tool {
                name,
                deferred: rule.is_permitted() && is_folded,
                rule,
            }
        };
        let mut tools = Vec::new();
        for name in rules.tools.iter() {
            let rule = if rules.owner_only.has(name) {
                ToolRule::PermittedForOwners
            } else {
                ToolRule::Permitted
            };
            tools.push(tool(name, rule));
        }
        for name in rules.unpredictable.iter() {
            tools.push(tool(name, ToolRule::Unpredictable));
        }
        let discarded = discarded.iter().filter_map(|filter| filter.written);
        Self {
            tools,
            discarded: discarded.map(|list| list.source.clone()).collect(),
        }
    }

    pub fn offered(&self) -> impl Iterator<Item = &Tool> {
        self.tools
            .iter()
            .filter(|tool| tool.status() == ToolStatus::Offered)
    }

    pub fn get(&self, name: &str) -> Option<&Tool> {
        self.tools.iter().find(|tool| tool.name == name)
    }

    pub fn has_memory_tool(&self) -> bool {
        self.offers("memory_search") || self.offers("memory_get")
    }

    pub fn offers(&self, name: &str) -> bool {
        self.offered().any(|tool| tool.name == name)
    }
}

/// What the agent that spawns this one keeps from it, by the tool's name.
fn inherited_denials(setup: &Setup, session: Session) -> BTreeMap<&'static str, ToolRule> {
    // A real child has what it was passed then, whatever its parent's policy is now.
    let inherits = session == Session::Subagent
        && Rules::of(setup).sessions.inherits_policy
        && setup.key_for(session).lineage.is_none();
    let Some(parent) = setup.parent.as_deref().filter(|_| inherits) else {
        return BTreeMap::new();
    };
    let layers = Layers::of(parent, Session::Main.into());
    let mut tools = Toolset::by_own_row(parent, Session::Main.into()).tools;
    tools.retain(|tool| layers.withhold_from_child(tool));
    let inherited = |rule| ToolRule::Inherited {
        parent: parent.agent.id.clone(),
        rule: Box::new(rule),
    };
    tools
        .into_iter()
        .map(|tool| (tool.name, inherited(tool.rule)))
        .collect()
}

/// Each MCP server and plugin's tool, with what decides whether a session has it.
pub fn outside_tools(setup: &Setup, role: Role) -> Vec<(&OutsideTool, ToolRule)> {
    let tools = &setup.settings.tools.outside;
    if tools.is_empty() {
        return Vec::new();
    }
    let layers = Layers::of(setup, role);
    let rule_for = |tool| {
        let mut filters = layers.filters.iter();
        let filter = filters.find(|filter| filter.removes_outside(tool));
        filter.map_or(ToolRule::FromOutside, Filter::rule)
    };
    tools.iter().map(|tool| (tool, rule_for(tool))).collect()
}

/// The allowlist that makes every turn of a session fail, since no tool is left that it could be for. With whether
/// that is sure, which it is not if a tool is left that only some installs have.
pub fn unmet_allowlist(setup: &Setup, role: Role) -> Option<(Source, bool)> {
    let rules = Rules::of(setup);
    let layers = Layers::of(setup, role);
    let allowlist = layers.first_allowlist.clone()?;
    let tools = Toolset::of(setup, role);
    // A name that is not known may be that of a tool which some plugin brings.
    let unknown = setup.settings.tools.unknown_names.iter();
    let mut unknown =
        unknown.filter(|tool| tool.nearest.is_none() && layers.asked_for.names(&tool.name));
    let fails = rules.era.allowlist_needs_a_tool
        && RuntimeRules::of(setup.runtime(role.session)).is_built_in
        && tools.offered().next().is_none()
        && outside_tools(setup, role)
            .iter()
            .all(|(_, rule)| *rule != ToolRule::FromOutside)
        && unknown.all(|tool| {
            layers
                .filters
                .iter()
                .any(|filter| filter.removes(&tool.name, rules.access))
        });
    fails.then_some((allowlist, !tools.tools.iter().any(Tool::is_permitted)))
}

/// Whether the session's policy leaves a runtime its own tools.
pub fn has_own_tools(setup: &Setup, role: Role, runtime: &RuntimeRules) -> bool {
    Layers::of(setup, role).leave_own_tools(runtime)
}

/// Whether a session of this kind lacks a tool under any config, though the owner's turn has it.
pub fn never_has(role: Role, tool: &str, rules: &AccessRules) -> bool {
    match role.session {
        Session::Subagent if role.spawn == Spawn::Visible => rules.visible_lacks.has(tool),
        Session::Subagent => rules.child_lacks.has(tool),
        Session::Heartbeat => rules.heartbeat_lacks.has(tool),
        Session::Cron => rules.cron_denied.has(tool),
        Session::Main | Session::Direct | Session::Group => false,
    }
}

/// What decides whether a tool is created at all, before any policy filters it.
struct ToolCreation<'a> {
    settings: &'a Settings,
    rules: &'a AccessRules,
    role: Role,
    /// It is a job that runs as a turn of some chat.
    is_in_other_session: bool,
    layers: &'a Layers<'a>,
}

impl ToolCreation<'_> {
    fn absence(&self, tool: &str) -> Option<Absence> {
        let access = &self.settings.sandbox.access;
        let model = self.settings.models.of(self.role.session);
        let runtime = RuntimeRules::of(&model.runtime);
        let switch = self.settings.tools.switched_off.get(tool);
        let writes = TOOL_REACH.writes_files.has(tool);
        if let Some(setting) = &model.tools_off {
            Some(Absence::ModelTakesNone(setting.clone()))
        } else if let Some(setting) = switch.or(self.lean_switch(tool)) {
            Some(Absence::SwitchedOff(setting.clone()))
        } else if (runtime.is_cli() && (writes || ["read", "exec", "process"].contains(&tool)))
            || (runtime.own_tools.has(tool) && self.layers.leave_own_tools(runtime))
        {
            Some(Absence::RuntimeHasItsOwn {
                runtime: &runtime.title,
            })
        } else if never_has(self.role, tool, self.rules) && !self.is_in_other_session {
            Some(Absence::NotInSession(self.role.session))
        } else if self.layers.is_sandboxed && self.rules.sandbox_absent.has(tool) {
            Some(Absence::InSandbox)
        } else if self.layers.is_sandboxed && writes && access.value == WorkspaceAccess::ReadOnly {
            Some(Absence::ReadOnlyWorkspace(access.source.clone()))
        } else if tool == "apply_patch" {
            self.patch_absence()
        } else if self.rules.plugin_of(tool).is_some() {
            self.layers
                .leaves_unloaded(tool)
                .cloned()
                .map(|allowlist| Absence::PluginNotLoaded { allowlist })
        } else {
            None
        }
    }

    /// A lean model keeps a tool that the config asks for by anything narrower than `*`.
    fn lean_switch(&self, tool: &str) -> Option<&Source> {
        let setting = self.settings.tools.lean.as_ref()?;
        let asked_for = self.layers.asked_for.clone();
        let is_asked_for = asked_for.without(|name| name == "*").covers(tool);
        (self.rules.lean_removes.has(tool) && !is_asked_for).then_some(setting)
    }

    fn patch_absence(&self) -> Option<Absence> {
        let tools = &self.settings.tools;
        let model = self.settings.models.of(self.role.session);
        let providers = &self.rules.patch_providers;
        if let Some(setting) = &tools.patch_off {
            return Some(Absence::SwitchedOff(setting.clone()));
        }
        if !providers.is_empty() && !providers.has(&model.provider) {
            return Some(Absence::OtherProvider);
        }
        let models = tools.patch_models.as_ref()?;
        let full = model.qualified_id();
        let is_this = |name: &String| {
            name.eq_ignore_ascii_case(&model.id) || name.eq_ignore_ascii_case(&full)
        };
        (!models.value.iter().any(is_this)).then(|| Absence::ModelNotListed(models.source.clone()))
    }
}
