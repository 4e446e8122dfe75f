//! Resolving the config's tool policy.

use std::path::PathBuf;

use super::outside_tools::outside_tools;
use crate::engine::access::Names;
use crate::load::config::{Config, Key};
use crate::load::inputs::Inputs;
use crate::model::{
    Model, Source, ToolBlock, ToolLists, ToolScope, ToolSettings, UnknownTool, normalise,
};
use crate::rules::AccessRules;
use crate::text::nearest;

pub fn tool_settings(inputs: &Inputs, model: &Model) -> ToolSettings {
    let (config, rules) = (inputs.config(), inputs.rules.access);
    let search = config.at("tools.toolSearch");
    let (outside, unread_manifests) = outside_tools(inputs);
    let mut unknown_names = unknown_names(config, rules);
    unknown_names.retain(|unknown| {
        !outside
            .iter()
            .any(|tool| tool.policy_name().eq_ignore_ascii_case(&unknown.name))
    });
    let sandbox = |name: &str| {
        config
            .agent_or_global(&format!("tools.sandbox.tools.{name}"))
            .list()
    };
    let spawn_depth = config.at("agents.defaults.subagents.maxSpawnDepth");
    let patch = config.agent_or_global("tools.exec.applyPatch");
    ToolSettings {
        global: scope(&config.at("tools")),
        agent: scope(&config.agent().at("tools")),
        memory_paths: memory_paths(inputs),
        remembers_chats: remembers_chats(config),
        sender: tool_lists(&config.agent_or_global("tools.toolsBySender.*")),
        sandbox: ToolLists {
            allow: sandbox("allow"),
            also_allow: sandbox("alsoAllow"),
            deny: sandbox("deny"),
        },
        subagent: tool_lists(&config.at("tools.subagents.tools")),
        max_spawn_depth: spawn_depth.count().unwrap_or(rules.max_spawn_depth),
        defers: rules.has_tool_search
            && (searches_tools(&search, rules)
                || (!search.is_set() && model_searches(inputs, model))),
        switched_off: rules
            .all_tools()
            .filter_map(|tool| Some((tool, switched_off(tool, config, rules)?)))
            .collect(),
        lean: config
            .agent_or_default("experimental.localModelLean")
            .if_true(),
        patch_off: patch.at("enabled").if_false(),
        patch_models: patch
            .at("allowModels")
            .list()
            .filter(|models| !models.value.is_empty()),
        unknown_names,
        is_workspace_only: config.agent_or_global("tools.fs.workspaceOnly").is_true(),
        outside,
        unread_manifests,
        channels_without_owner: config.at("channels").place().cloned().filter(|_| {
            !config.channels().is_empty() && config.at("commands.ownerAllowFrom").items().is_empty()
        }),
    }
}

fn scope(tools: &Key) -> ToolScope {
    let providers = tools.at("byProvider").entries();
    ToolScope {
        general: block(tools),
        by_provider: providers
            .map(|(name, key)| (name.trim().to_owned(), block(&key)))
            .collect(),
    }
}

fn block(key: &Key) -> ToolBlock {
    let profile = key.at("profile");
    ToolBlock {
        profile: profile
            .is_set()
            .then(|| profile.sourced(profile.text().unwrap_or_default().to_owned())),
        lists: tool_lists(key),
        has_exec_section: key.at("exec").is_set(),
        has_fs_section: key.at("fs").is_set(),
    }
}

pub fn tool_lists(block: &Key) -> ToolLists {
    ToolLists {
        allow: block.at("allow").list(),
        also_allow: block.at("alsoAllow").list(),
        deny: block.at("deny").list(),
    }
}

/// Those for all agents, and then the agent's own. A relative one starts at the workspace.
fn memory_paths(inputs: &Inputs) -> Vec<PathBuf> {
    let config = inputs.config();
    let lists = [
        config.at("memory.search"),
        config.at("agents.defaults.memorySearch"),
        config.agent().at("memory.search"),
        config.agent().at("memorySearch"),
    ];
    let items = lists
        .iter()
        .flat_map(|search| search.at("extraPaths").items());
    let resolved = |path: &str| match path.starts_with(['~', '/']) {
        true => inputs.gateway.expand(path),
        false => normalise(&inputs.gateway.workspace.join(path)),
    };
    items
        .filter_map(|item| item.at("path").or(item).text())
        .map(resolved)
        .collect()
}

fn remembers_chats(config: &Config) -> bool {
    let setting = |path: &str| {
        config
            .agent_or_global(&format!("memory.search.{path}"))
            .or(config.agent_or_default(&format!("memorySearch.{path}")))
    };
    setting("sources").texts().contains(&"sessions")
        || setting("rememberAcrossConversations").is_true()
}

fn searches_tools(setting: &Key, rules: &AccessRules) -> bool {
    if !setting.is_map() {
        return setting.is_true() || (!setting.is_set() && rules.searches_by_default);
    }
    // An object with any key in it turns the search on, and an empty one turns it off.
    !setting.is_disabled() && setting.has_entries()
}

/// Whether the model is a small or a local one, for which OpenClaw turns Tool Search on.
fn model_searches(inputs: &Inputs, model: &Model) -> bool {
    let (config, rules) = (inputs.config(), inputs.rules.window);
    let provider = super::provider_block(config, &model.provider);
    let is_hosted = model.id.ends_with("cloud")
        || provider
            .at("baseUrl")
            .text()
            .is_some_and(|address| address.starts_with("https://ollama.com"));
    let is_started_here =
        provider.at("localService").is_set() && rules.searching_providers.iter().next().is_some();
    let is_lean = config
        .agent_or_default("experimental.localModelLean")
        .is_true();
    (is_lean && rules.lean_searches)
        || is_started_here
        || (rules.searching_providers.has(&model.provider) && !is_hosted)
}

fn switched_off(tool: &str, config: &Config, rules: &AccessRules) -> Option<Source> {
    if let Some(path) = rules.switches.get(tool) {
        let switch = config.agent_or_global(path);
        if switch.is_false() || switch.is_disabled() {
            return Some(switch.source());
        }
    }
    if let Some(source) = rules
        .plugin_of(tool)
        .and_then(|id| config.plugin_off(id, true))
    {
        return Some(source);
    }
    if rules.needs_plugins.has(tool) {
        return config.at("plugins.enabled").if_false();
    }
    if tool.starts_with("memory_") {
        let search = config.agent_or_global("memory.search.enabled");
        return search
            .or(config.agent_or_default("memorySearch.enabled"))
            .if_false();
    }
    None
}

fn unknown_names(config: &Config, rules: &AccessRules) -> Vec<UnknownTool> {
    let mut lists = Vec::new();
    gather_lists(&config.at("tools"), true, &mut lists);
    gather_lists(&config.agent().at("tools"), true, &mut lists);
    gather_lists(&config.at("channels"), false, &mut lists);
    let groups: Vec<String> = rules
        .groups
        .keys()
        .map(|group| format!("group:{group}"))
        .collect();
    let mut unknown = Vec::new();
    for list in &lists {
        for entry in list.items() {
            let (Some(name), Some(shown), Some(place)) =
                (entry.text(), entry.shown(), entry.place())
            else {
                continue;
            };
            let candidates = rules.all_tools().chain(groups.iter().map(String::as_str));
            if !could_be_a_tool(name, config, rules) {
                unknown.push(UnknownTool {
                    name: shown.to_owned(),
                    nearest: nearest(shown, candidates).map(str::to_owned),
                    list: list.path().to_owned(),
                    place: place.clone(),
                });
            }
        }
    }
    unknown
}

/// An MCP server's tools have `__` in their names, and a channel's end in `_login`.
fn could_be_a_tool(name: &str, config: &Config, rules: &AccessRules) -> bool {
    let is_plugin = name == "bundle-mcp"
        || name.contains("__")
        || config.at("plugins.entries").child(name).is_set();
    let names = Names::of([name], rules);
    is_plugin || name.ends_with("_login") || rules.all_tools().any(|tool| names.covers(tool))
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
