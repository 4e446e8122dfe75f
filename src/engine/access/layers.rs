//! The layers of tool policy that apply to a session. A tool must pass them all, and none restores what another took.

use super::names::Names;
use super::{Sandbox, SessionKey};
use crate::load::{Config, Key, Model};
use crate::model::view::Session;
use crate::rules::AccessRules;

const SANDBOX: &str = "sandbox";

/// One list of a layer.
pub struct Filter<'a> {
    pub layer: &'static str,
    pub is_allow: bool,
    pub names: Names,
    /// Where the config sets it; unset for a list that is built in.
    pub key: Key<'a>,
    /// What to blame when there is no key.
    pub built_in: String,
    /// The older releases throw this allowlist away if it names no built-in tool.
    pub may_be_discarded: bool,
}

impl Filter<'_> {
    pub fn removes(&self, tool: &str, rules: &AccessRules) -> bool {
        let by_write =
            tool == "apply_patch" && (self.is_allow || rules.write_denies_patch) && self.names.covers("write");
        (self.names.covers(tool) || by_write) != self.is_allow
    }

    pub fn blame(&self) -> String {
        match (self.built_in.is_empty(), self.is_allow) {
            (true, true) => format!("{}: not in {}", self.layer, self.key),
            (true, false) => format!("{}: {}", self.layer, self.key),
            (false, _) => format!("{}: {}", self.layer, self.built_in),
        }
    }
}

pub struct Layers<'a> {
    config: &'a Config,
    rules: &'a AccessRules,
    pub filters: Vec<Filter<'a>>,
    /// Tool search is on.
    pub defers: bool,
    /// What the config itself asks for, in any `allow` or `alsoAllow`.
    pub asked_for: Names,
    /// A layer asks for everything: the `full` profile, or an `alsoAllow` in place of an `allow`.
    is_widened: bool,
}

impl<'a> Layers<'a> {
    pub fn of(config: &'a Config, rules: &'a AccessRules, key: &SessionKey, model: &Model, sandbox: &Sandbox) -> Self {
        let defers = !rules.never_deferred.is_empty() && searches_tools(&config.at("tools.toolSearch"));
        let mut layers =
            Self { config, rules, filters: Vec::new(), defers, asked_for: Names::default(), is_widened: false };
        let (global, agent) = (config.at("tools"), config.agent().at("tools"));
        let (global_provider, agent_provider) =
            (layers.for_provider(&global, model), layers.for_provider(&agent, model));
        layers.profile("profile", &agent, &global, true);
        layers.profile("provider profile", &agent_provider, &global_provider, false);
        for (layer, block) in
            [("global", global), ("provider", global_provider), ("agent", agent), ("agent's provider", agent_provider)]
        {
            layers.lists(layer, &block);
        }
        if let Some((channel, id)) = key.group() {
            layers.group_chat(channel, id);
        }
        if rules.sender_layer {
            layers.lists("sender", &config.agent_or_global("tools.toolsBySender.*"));
        }
        if sandbox.is_active {
            layers.sandbox();
        }
        match key.session() {
            Session::Subagent => layers.subagent(key.depth()),
            Session::Cron => layers.built_in(
                "cron",
                false,
                Names::of(rules.cron_denied.iter(), rules),
                "never given to a cron job".into(),
            ),
            Session::Main | Session::Group => {}
        }
        layers
    }

    /// The allowlist that keeps a plugin's tool from being loaded, because every list has it only through a group.
    pub fn leaves_unloaded(&self, tool: &str) -> Option<&Key<'a>> {
        let mut allowlists = self.filters.iter().filter(|filter| filter.is_allow);
        let names_it = |filter: &Filter| {
            let is_expanded = !filter.key.is_set() || filter.layer == SANDBOX;
            is_expanded || Names::outside_groups(&filter.key, self.rules).covers(tool)
        };
        let is_loaded = !self.rules.plugin_tools_need_naming || self.is_widened || allowlists.clone().any(names_it);
        allowlists.next().filter(|_| !is_loaded).map(|filter| &filter.key)
    }

    /// An empty allowlist admits everything, unless tool search has added its own tools to it.
    fn allow(&mut self, layer: &'static str, names: Names, key: Key<'a>) -> Option<&mut Filter<'a>> {
        if self.defers && key.is_set() && names.is_empty() {
            self.built_in(
                layer,
                false,
                Names::of(["*"], self.rules),
                format!("with tool search on, an empty {key} admits nothing"),
            );
        }
        self.push(layer, true, names, key)
    }

    fn push(&mut self, layer: &'static str, is_allow: bool, names: Names, key: Key<'a>) -> Option<&mut Filter<'a>> {
        (!names.is_empty()).then(|| {
            self.filters.push_mut(Filter {
                layer,
                is_allow,
                names,
                key,
                built_in: String::new(),
                may_be_discarded: false,
            })
        })
    }

    fn built_in(&mut self, layer: &'static str, is_allow: bool, names: Names, blame: String) {
        if let Some(filter) = self.push(layer, is_allow, names, Key::root(None)) {
            filter.built_in = blame;
        }
    }

    fn names(&self, key: &Key) -> Names {
        Names::at(key, self.rules)
    }

    fn lists(&mut self, layer: &'static str, block: &Key<'a>) {
        let may_be_discarded = self.rules.discards_unusable_allow;
        self.push(layer, false, self.names(&block.at("deny")), block.at("deny"));
        let (allowed, also) = (self.names(&block.at("allow")), self.names(&block.at("alsoAllow")));
        self.asked_for = std::mem::take(&mut self.asked_for).and(allowed.clone()).and(also.clone());
        if allowed.is_empty() && !also.is_empty() {
            self.is_widened = true;
        } else if let Some(filter) = self.allow(layer, allowed, block.at("allow")) {
            filter.may_be_discarded = may_be_discarded;
        }
    }

    /// The entry for the model, or else for its provider. The two do not merge.
    fn for_provider(&self, tools: &Key<'a>, model: &Model) -> Key<'a> {
        let entries = tools.at("byProvider").entries();
        let is_bare = self.rules.bare_model_ids && model.id.contains('/');
        let full = if is_bare { model.id.clone() } else { format!("{}/{}", model.provider, model.id) };
        let find = |wanted: &str| entries.iter().rfind(|(name, _)| name.trim().eq_ignore_ascii_case(wanted));
        find(&full).or(find(&model.provider)).map_or(Key::root(None), |(_, key)| key.clone())
    }

    fn profile(&mut self, layer: &'static str, own: &Key<'a>, shared: &Key<'a>, is_general: bool) {
        let setting = |name: &str| own.at(name).or(shared.at(name));
        self.is_widened |= setting("profile").text() == Some("full");
        let Some((name, members)) = setting("profile").text().and_then(|name| self.rules.profiles.get_key_value(name))
        else {
            return;
        };
        let sections = [("exec", "exec process"), ("fs", "read write edit")].into_iter();
        let widened = sections
            .filter(|(section, _)| is_general && self.rules.sections_widen_profile && setting(section).is_set());
        let names = Names::of(members.iter().chain(widened.flat_map(|(_, tools)| tools.split(' '))), self.rules);
        let blame = format!("not in `{name}` ({})", setting("profile"));
        self.built_in(layer, true, names.and(self.names(&setting("alsoAllow"))), blame);
    }

    /// The first policy found, for this group and then for all. They do not merge.
    fn group_chat(&mut self, channel: &str, id: &str) {
        let channel = self.config.at("channels").child(channel);
        let groups = channel.at("accounts.default.groups").or(channel.at("groups")).entries();
        let blocks =
            [id, "*"].into_iter().filter_map(|id| groups.iter().find(|(name, _)| name.eq_ignore_ascii_case(id)));
        if let Some(policy) =
            blocks.flat_map(|(_, block)| [block.at("toolsBySender.*"), block.at("tools")]).find(Key::is_set)
        {
            self.lists("group chat", &policy);
        }
    }

    fn sandbox(&mut self) {
        let (rules, config) = (self.rules, self.config);
        let [allow, also, deny] =
            ["allow", "alsoAllow", "deny"].map(|name| config.agent_or_global(&format!("tools.sandbox.tools.{name}")));
        let named = self.names(&allow).and(self.names(&also));
        let denied = if deny.is_set() {
            self.names(&deny)
        } else {
            Names::of(rules.sandbox_denied.iter(), rules).without(|tool| named.covers(tool))
        };
        let image = Names::of([rules.image_tool.as_str()], rules);
        match deny.is_set() {
            true if denied.covers("image") => drop(self.push(SANDBOX, false, denied.and(image.clone()), deny)),
            true => drop(self.push(SANDBOX, false, denied, deny)),
            false => self.built_in(SANDBOX, false, denied, "denied by default (tools.sandbox.tools)".into()),
        }
        if !allow.is_set() {
            let names = Names::of(rules.sandbox_allowed.iter(), rules).and(named);
            self.built_in(SANDBOX, true, names, "not allowed by default (tools.sandbox.tools)".into());
        } else {
            self.allow(SANDBOX, if allow.texts().is_empty() { Names::default() } else { named.and(image) }, allow);
        }
    }

    fn subagent(&mut self, depth: usize) {
        let (rules, block) = (self.rules, self.config.at("tools.subagents.tools"));
        let named = self.names(&block.at("allow")).and(self.names(&block.at("alsoAllow")));
        let written = [block.at("allow").texts(), block.at("alsoAllow").texts()].concat();
        let is_regranted =
            |tool: &str| rules.subagent_regrants && written.iter().any(|name| name.eq_ignore_ascii_case(tool));
        let most = self.config.at("agents.defaults.subagents.maxSpawnDepth").count().unwrap_or(rules.max_spawn_depth);
        let always = Names::of(rules.subagent_denied.iter(), rules).without(is_regranted);
        self.built_in("sub-agent", false, always, "never given to a sub-agent".into());
        if depth >= most {
            let blame =
                format!("at depth {depth} it may spawn no more (agents.defaults.subagents.maxSpawnDepth is {most})");
            self.built_in("sub-agent", false, Names::of(rules.leaf_denied.iter(), rules).without(is_regranted), blame);
        }
        self.push("sub-agent", false, self.names(&block.at("deny")), block.at("deny"));
        if block.at("allow").is_set() {
            self.allow("sub-agent", named, block.at("allow"));
        }
    }
}

fn searches_tools(setting: &Key) -> bool {
    let enabled = setting.at("enabled");
    match setting.is_map() {
        true => enabled.is_true() || (!enabled.is_false() && !setting.entries().is_empty()),
        false => !setting.is_false(),
    }
}
