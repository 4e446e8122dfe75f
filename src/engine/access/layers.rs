//! The layers of tool policy that apply to a session. A tool must pass them all, and none restores
//! what another took.

use super::names::{Names, entries};
use super::tool_rule::{Layer, Removal};
use super::{Sandbox, Tool, ToolRule};
use crate::model::{
    Model, OutsideTool, PermissionMode, Role, Session, Setup, Source, Sourced, ToolBlock, ToolList,
    ToolLists, ToolScope, ToolSettings,
};
use crate::rules::{AccessRules, Rules, RuntimeRules, TOOL_REACH, Words};

/// The plugin that every MCP server's tools belong to.
const MCP_PLUGIN: &str = "bundle-mcp";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sense {
    Allow,
    Deny,
}

/// One list of a layer.
pub struct Filter<'a> {
    layer: Layer,
    pub names: Names,
    removal: Removal,
    sense: Sense,
    /// An allowlist as the config has it.
    pub written: Option<&'a Sourced<Vec<String>>>,
}

impl Filter<'_> {
    /// What is said of a tool that it removes.
    pub fn rule(&self) -> ToolRule {
        ToolRule::Removed {
            layer: self.layer,
            removal: self.removal.clone(),
        }
    }

    pub fn removes(&self, tool: &str, rules: &AccessRules) -> bool {
        // Allowing `write` allows `apply_patch` too. Only the older releases do the same for
        // denying it.
        let follows_write =
            tool == "apply_patch" && (self.sense == Sense::Allow || rules.write_denies_patch);
        let is_named = self.names.covers(tool) || (follows_write && self.names.covers("write"));
        is_named == (self.sense == Sense::Deny)
    }

    /// Whether it takes every tool of a server, or this tool of a plugin.
    pub fn removes_outside(&self, tool: &OutsideTool) -> bool {
        let name = tool.policy_name();
        let (plugin, is_server) = match tool {
            OutsideTool::Server { .. } => (MCP_PLUGIN, true),
            OutsideTool::OfPlugin { plugin, .. } => (plugin.as_str(), false),
        };
        let is_all_named = self.names.covers(&name)
            || self.names.names(plugin)
            || self.names.names("group:plugins");
        match (self.sense, &self.removal) {
            (Sense::Deny, _) => is_all_named,
            (Sense::Allow, Removal::NotInProfile(profile))
                if is_server && profile.value != "minimal" =>
            {
                false
            }
            (Sense::Allow, _) => {
                !(is_all_named || is_server && self.names.has_any_under(name.trim_end_matches('*')))
            }
        }
    }

    /// The older releases throw such an allowlist away if it names no built-in tool.
    pub fn may_be_discarded(&self, rules: &AccessRules) -> bool {
        rules.discards_unusable_allow
            && self.written.is_some()
            && !matches!(self.layer, Layer::Sandbox | Layer::Subagent)
    }
}

pub struct Layers<'a> {
    settings: &'a ToolSettings,
    pub rules: &'static AccessRules,
    pub is_sandboxed: bool,
    pub filters: Vec<Filter<'a>>,
    /// What the config itself asks for, in any `allow` or `alsoAllow`.
    pub asked_for: Names,
    /// A layer asks for everything: the `full` profile, or an `alsoAllow` in place of an `allow`.
    is_widened: bool,
    /// The first `allow` or `alsoAllow` that applies and has an entry. A sandbox always has one, and a profile is none.
    pub first_allowlist: Option<Source>,
}

impl<'a> Layers<'a> {
    pub fn of(setup: &'a Setup, role: Role) -> Self {
        let session = role.session;
        let rules = Rules::of(setup).access;
        let settings = &setup.settings.tools;
        let model = setup.settings.models.of(session);
        let key = setup.key_for(session);
        let global = Some(&settings.global.general);
        let agent = Some(&settings.agent.general);
        let global_provider = for_provider(&settings.global, model, rules);
        let agent_provider = for_provider(&settings.agent, model, rules);

        let mut layers = Self {
            settings,
            rules,
            is_sandboxed: Sandbox::of(setup, session).is_active,
            filters: Vec::new(),
            asked_for: Names::default(),
            is_widened: false,
            first_allowlist: None,
        };
        let added = (session == Session::Cron).then_some(&rules.cron_adds);
        layers.profile(Layer::Profile, [agent, global], added);
        let provider_blocks = [agent_provider, global_provider];
        layers.profile(Layer::ProviderProfile, provider_blocks, added);
        let blocks = [
            (Layer::Global, global),
            (Layer::Provider, global_provider),
            (Layer::Agent, agent),
            (Layer::AgentProvider, agent_provider),
        ];
        for (layer, block) in blocks {
            if let Some(block) = block {
                layers.lists(layer, &block.lists);
            }
        }
        let chat = setup.chat_for(session);
        if let Some(own) = chat.and_then(|chat| chat.tools.as_ref()) {
            layers.lists(Layer::GroupChat, own);
        }
        // Nobody sends a spawned or scheduled turn.
        if rules.sender_layer && matches!(session, Session::Main | Session::Direct | Session::Group)
        {
            let named = chat.and_then(|chat| chat.sender_tools.as_ref());
            layers.lists(Layer::Sender, named.unwrap_or(&settings.sender));
        }
        if layers.is_sandboxed {
            layers.sandbox();
            layers
                .first_allowlist
                .get_or_insert_with(|| setup.settings.sandbox.mode.source.clone());
        }
        match key.session() {
            Session::Subagent => layers.subagent(key.depth()),
            Session::Cron => {
                let denied = layers.words(&rules.cron_denied);
                layers.remove(Layer::Cron, denied, Removal::NeverForCron);
            }
            Session::Main | Session::Direct | Session::Group | Session::Heartbeat => {}
        }
        layers.own_access(
            setup.permission_mode(session),
            chat.and_then(|chat| chat.job_tools.as_deref()),
        );
        if let Some(lineage) = &key.lineage {
            let passed_on = Removal::PassedOn {
                parent_key: lineage.parent.clone(),
            };
            let denied = Names::of(&*lineage.denied, rules);
            let allowed = Names::of(&*lineage.allowed, rules);
            layers.remove(Layer::Parent, denied, passed_on.clone());
            layers.keep_only(Layer::Parent, allowed, passed_on);
        }
        layers
    }

    /// Whether a runtime keeps its own tools. It gives them up under any policy that it could not
    /// enforce on them.
    pub fn leave_own_tools(&self, runtime: &RuntimeRules) -> bool {
        let restricts = |filter: &Filter| match (filter.layer, filter.sense) {
            (Layer::Cron, _) => false,
            (Layer::Profile | Layer::ProviderProfile, _) => runtime
                .own_tools
                .iter()
                .any(|tool| filter.removes(tool, self.rules)),
            (_, Sense::Allow) => !filter.names.names("*"),
            (_, Sense::Deny) => !filter
                .names
                .clone()
                .without(|name| runtime.harmless_denials.has(name))
                .is_empty(),
        };
        !self.filters.iter().any(restricts)
    }

    /// Whether a child of this session is kept from a tool. Under any allowlist, it may have only
    /// what its parent has.
    pub fn withhold_from_child(&self, tool: &Tool) -> bool {
        let is_allowlist =
            |filter: &Filter| filter.sense == Sense::Allow && !filter.names.names("*");
        matches!(tool.rule, ToolRule::Removed { layer, .. } if layer != Layer::Sender)
            || (!tool.is_permitted() && self.filters.iter().any(is_allowlist))
    }

    /// The allowlist that keeps a plugin's tool from being loaded, because every list has it only
    /// through a group.
    pub fn leaves_unloaded(&self, tool: &str) -> Option<&Source> {
        let mut allowlists = self
            .filters
            .iter()
            .filter(|filter| filter.sense == Sense::Allow);
        // Built-in lists and the sandbox's reach the plugin loader with their groups already
        // expanded.
        let names_it = |filter: &Filter| match filter.written {
            Some(list) if filter.layer != Layer::Sandbox => {
                Names::outside_groups(&list.value, self.rules).covers(tool)
            }
            _ => true,
        };
        if !self.rules.plugin_tools_need_naming
            || self.is_widened
            || allowlists.clone().any(names_it)
        {
            return None;
        }
        Some(&allowlists.next()?.written?.source)
    }

    fn names(&self, list: &ToolList) -> Names {
        Names::of(entries(list), self.rules)
    }

    fn words(&self, words: &Words) -> Names {
        Names::of(words.iter(), self.rules)
    }

    fn push(&mut self, layer: Layer, sense: Sense, names: Names, removal: Removal) {
        if !names.is_empty() {
            self.filters.push(Filter {
                layer,
                names,
                removal,
                sense,
                written: None,
            });
        }
    }

    fn remove(&mut self, layer: Layer, names: Names, removal: Removal) {
        self.push(layer, Sense::Deny, names, removal);
    }

    fn keep_only(&mut self, layer: Layer, names: Names, removal: Removal) {
        self.push(layer, Sense::Allow, names, removal);
    }

    fn deny(&mut self, layer: Layer, list: &ToolList) {
        if let Some(written) = list {
            let removal = Removal::Denied(written.source.clone());
            self.remove(layer, self.names(list), removal);
        }
    }

    /// An empty allowlist admits everything, unless tool search has added its own tools to it.
    fn allow(&mut self, layer: Layer, names: Names, list: &'a ToolList) {
        let Some(written) = list else { return };
        let source = written.source.clone();
        if !names.is_empty() {
            self.first_allowlist.get_or_insert_with(|| source.clone());
            self.filters.push(Filter {
                layer,
                names,
                removal: Removal::NotAllowed(source),
                sense: Sense::Allow,
                written: Some(written),
            });
        } else if self.settings.defers {
            let everything = Names::of(["*"], self.rules);
            self.remove(layer, everything, Removal::EmptyAllowlist(source));
        }
    }

    fn lists(&mut self, layer: Layer, lists: &'a ToolLists) {
        self.deny(layer, &lists.deny);
        let allowed = self.names(&lists.allow);
        let also = self.names(&lists.also_allow);
        self.asked_for = std::mem::take(&mut self.asked_for)
            .and(allowed.clone())
            .and(also.clone());
        if allowed.is_empty() && !also.is_empty() {
            self.is_widened = true;
            let source = lists.also_allow.as_ref().map(|list| list.source.clone());
            self.first_allowlist = self.first_allowlist.take().or(source);
        } else {
            self.allow(layer, allowed, &lists.allow);
        }
    }

    /// `blocks` are the agent's and the global one. Each key comes from the first that sets it.
    fn profile(&mut self, layer: Layer, blocks: [Option<&ToolBlock>; 2], added: Option<&Words>) {
        let blocks = || blocks.into_iter().flatten();
        let Some(profile) = blocks().find_map(|block| block.profile.as_ref()) else {
            return;
        };
        self.is_widened |= profile.value == "full";
        let Some(members) = self.rules.profiles.get(&profile.value) else {
            return;
        };
        let mut names = self
            .words(members)
            .and(added.map(|tools| self.words(tools)).unwrap_or_default());
        if layer == Layer::Profile && self.rules.sections_widen_profile {
            if blocks().any(|block| block.has_exec_section) {
                names = names.and(Names::of(["exec", "process"], self.rules));
            }
            if blocks().any(|block| block.has_fs_section) {
                names = names.and(Names::of(["read", "write", "edit"], self.rules));
            }
        }
        if let Some(block) = blocks().find(|block| block.lists.also_allow.is_some()) {
            names = names.and(self.names(&block.lists.also_allow));
        }
        self.keep_only(layer, names, Removal::NotInProfile(profile.clone()));
    }

    fn own_access(&mut self, mode: Option<PermissionMode>, job_tools: Option<&[String]>) {
        if mode == Some(PermissionMode::ReadOnly) {
            let names = self.words(&TOOL_REACH.writes_files);
            let removal = Removal::Denied(Source::PermissionMode);
            self.remove(Layer::Session, names, removal);
        }
        let removal = Removal::NotAllowed(Source::JobTools);
        match job_tools {
            None => {}
            // An empty list is taken as meant, whatever the other lists say.
            Some([]) => {
                self.first_allowlist = None;
                self.remove(Layer::Session, Names::of(["*"], self.rules), removal);
            }
            Some(tools) => {
                self.first_allowlist = Some(Source::JobTools);
                self.keep_only(Layer::Session, Names::of(tools, self.rules), removal);
            }
        }
    }

    fn sandbox(&mut self) {
        let rules = self.rules;
        let ToolLists {
            allow,
            also_allow,
            deny,
        } = &self.settings.sandbox;
        let named = self.names(allow).and(self.names(also_allow));
        // OpenClaw adds the image tool to any allowlist, unless it is denied by its old name.
        let image = Names::of([rules.image_tool.as_str()], rules);
        if let Some(written) = deny {
            let mut denied = self.names(deny);
            if denied.covers("image") {
                denied = denied.and(image.clone());
            }
            let removal = Removal::Denied(written.source.clone());
            self.remove(Layer::Sandbox, denied, removal);
        } else {
            let denied = self
                .words(&rules.sandbox_denied)
                .without(|tool| named.covers(tool));
            self.remove(Layer::Sandbox, denied, Removal::DeniedByDefault);
        }
        match allow {
            None => {
                let allowed = self.words(&rules.sandbox_allowed).and(named);
                self.keep_only(Layer::Sandbox, allowed, Removal::NotAllowedByDefault);
            }
            Some(written) if written.value.is_empty() => {
                self.allow(Layer::Sandbox, Names::default(), allow)
            }
            Some(_) => self.allow(Layer::Sandbox, named.and(image), allow),
        }
    }

    fn subagent(&mut self, depth: usize) {
        let rules = self.rules;
        let ToolLists {
            allow,
            also_allow,
            deny,
        } = &self.settings.subagent;
        // Only the tool's own name lifts a denial: a group or a wildcard does not.
        let is_regranted = |tool: &str| {
            rules.subagent_regrants
                && entries(allow)
                    .chain(entries(also_allow))
                    .any(|name| name.eq_ignore_ascii_case(tool))
        };
        let always = self.words(&rules.subagent_denied).without(is_regranted);
        self.remove(Layer::Subagent, always, Removal::NeverForSubagent);
        let most = self.settings.max_spawn_depth;
        if depth >= most {
            let at_leaf = self.words(&rules.leaf_denied).without(is_regranted);
            let removal = Removal::AtMaxDepth { depth, most };
            self.remove(Layer::Subagent, at_leaf, removal);
        }
        self.deny(Layer::Subagent, deny);
        let named = self.names(allow).and(self.names(also_allow));
        self.allow(Layer::Subagent, named, allow);
    }
}

/// The entry for the model, or else for its provider. The two do not merge.
fn for_provider<'a>(
    scope: &'a ToolScope,
    model: &Model,
    rules: &AccessRules,
) -> Option<&'a ToolBlock> {
    let is_bare = rules.bare_model_ids && model.id.contains('/');
    let full = if is_bare {
        model.id.clone()
    } else {
        model.qualified_id()
    };
    let find = |wanted: &str| {
        scope
            .by_provider
            .iter()
            .rfind(|(name, _)| name.eq_ignore_ascii_case(wanted))
    };
    find(&full)
        .or(find(&model.provider))
        .map(|(_, block)| block)
}
