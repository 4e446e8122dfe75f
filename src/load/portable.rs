//! The part of the user's config that a throwaway OpenClaw is given.
//!
//! Settings are carried over by name, so a key that is not listed here cannot bring along a
//! credential, an address or a program to run.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};

use super::config::{Config, Key, Value, dotted};
use super::machine::GatewayConfig;
use super::settings::{DEFAULT_MAX_TOKENS, DEFAULT_WINDOW, model_entry, provider_block};
use crate::engine::access::{Layer, ToolRule, Toolset};
use crate::model::{Model, Session, Setup, Source};
use crate::rules::Rules;
use crate::text::sha256;

const TOOLS: &str = "\
    profile allow alsoAllow deny byProvider toolsBySender subagents.tools sandbox.tools
    toolSearch codeMode updatePlan swarm fs elevated.enabled agentToAgent sessions exec.host
    exec.security exec.ask exec.mode exec.applyPatch web.search.enabled web.fetch.enabled";
const AGENT: &str = "\
    identity.name heartbeat.every heartbeat.prompt heartbeat.includeSystemPromptSection
    subagents.maxSpawnDepth subagents.delegationMode thinkingDefault reasoningDefault timeFormat
    contextTokens experimental promptOverlays memorySearch.enabled memory.search.enabled
    models.*.alias models.*.codeMode sandbox.mode sandbox.scope sandbox.workspaceAccess";
const TOP: &str = "\
    browser.enabled session.mainKey session.scope memory.citations memory.search.enabled
    transcripts.enabled acp.enabled plugins.enabled";
/// These are applied to a recorded frame on every load, so they matter only when checking the real
/// files.
const FILES_AGENT: &str = "\
    bootstrapMaxChars bootstrapTotalMaxChars contextInjection bootstrapPromptTruncationWarning
    skills skillsLimits";
const FILES_TOP: &str = "skills.allowBundled skills.limits skills.entries.*.enabled";
const APIS: [&str; 3] = [
    "anthropic-messages",
    "openai-completions",
    "openai-responses",
];

pub struct PortableConfig {
    /// Without the model's address. The agent is the last of `agents.list`.
    pub for_probes: Json,
    /// The same, with the settings that decide which files and skills are given.
    pub for_real_files: Json,
    /// A hash of each setting that shapes the frame, by its key.
    pub hashes: BTreeMap<String, String>,
    /// The model is reached through an API that the stand-in endpoint does not read.
    pub has_other_api: bool,
}

impl PortableConfig {
    pub fn of(gateway: &GatewayConfig, setup: &Setup, session: Session) -> Self {
        let for_probes = carried(&gateway.config, setup, session);
        let mut for_real_files = for_probes.clone();
        carry_file_settings(gateway, &mut for_real_files);
        let model = setup.settings.models.of(session);
        let is_read = match configured_api(&gateway.config, model) {
            Some(api) => APIS.contains(&api),
            None => ["anthropic", "openai"].contains(&model.provider.as_str()),
        };
        Self {
            hashes: hashes(for_probes.clone(), setup),
            for_probes,
            for_real_files,
            has_other_api: !is_read,
        }
    }
}

/// Recordings store these, so a change here makes every one of them stale.
fn hashes(mut carried: Json, setup: &Setup) -> BTreeMap<String, String> {
    carried["models"] = json!({"providers": carried["models"]["providers"].to_string()});
    let zone = &setup.settings.time_zone.value;
    carried["time zone"] = zone.name().trim_start_matches("Etc/").into();
    let mut hashes = BTreeMap::new();
    hash_leaves("", &carried, &mut hashes);
    hashes
}

fn hash_leaves(path: &str, value: &Json, hashes: &mut BTreeMap<String, String>) {
    match value {
        Json::Object(entries) => {
            for (name, child) in entries {
                hash_leaves(&dotted(path, name), child, hashes);
            }
        }
        Json::Array(agents) if path == "agents.list" => {
            if let Some(own) = agents.last() {
                hash_leaves("agent", own, hashes);
            }
        }
        _ => {
            hashes.insert(path.to_owned(), sha256(&value.to_string())[..12].to_owned());
        }
    }
}

/// Strings are taken as written, so that no variable's value is copied.
fn to_json(key: &Key) -> Json {
    match key.value() {
        Some(Value::Bool(flag)) => (*flag).into(),
        Some(Value::Number(number)) => key.count().map_or((*number).into(), Json::from),
        Some(Value::Text { .. }) => key.shown().unwrap_or_default().into(),
        Some(Value::List(_)) => key.items().iter().map(to_json).collect(),
        Some(Value::Map(_)) => key
            .entries()
            .map(|(name, child)| (name, to_json(&child)))
            .collect(),
        Some(Value::Null) | None => Json::Null,
    }
}

fn copy_path(from: &Key, path: &str, to: &mut Json) {
    let (step, rest) = path.split_once('.').unwrap_or((path, ""));
    let is_named = |name: &str| step == "*" || name == step;
    for (name, child) in from.entries() {
        if !is_named(name) || !child.is_set() {
            continue;
        }
        if rest.is_empty() {
            to[name] = to_json(&child);
        } else {
            copy_path(&child, rest, &mut to[name]);
        }
    }
    if let Some(entries) = to.as_object_mut() {
        entries.retain(|_, value| !value.is_null());
        if entries.is_empty() {
            *to = Json::Null;
        }
    }
}

fn copy_paths(from: &Key, prefix: &str, paths: &str, to: &mut Json) {
    for path in paths.split_ascii_whitespace() {
        copy_path(from, &format!("{prefix}{path}"), to);
    }
}

fn carried(config: &Config, setup: &Setup, session: Session) -> Json {
    let agent = &setup.agent;
    let mut top = Json::Null;
    let mut defaults = Json::Null;
    let mut own = json!({"id": agent.id});
    copy_paths(&config.root(), "", TOP, &mut top);
    copy_paths(&config.root(), "tools.", TOOLS, &mut top);
    copy_paths(&config.at("agents.defaults"), "", AGENT, &mut defaults);
    copy_paths(&config.agent(), "", AGENT, &mut own);
    copy_paths(&config.agent(), "tools.", TOOLS, &mut own);
    let plugins = Rules::of(setup).access.plugins.keys();
    for id in plugins.filter(|id| !config.runs_plugin(id, true)) {
        top["plugins"]["entries"][id]["enabled"] = false.into();
    }
    // The channel is left out, so what its policy takes from a group is taken here instead.
    if session == Session::Group {
        let deny = &mut own["tools"]["deny"];
        let mut names = deny.as_array().cloned().unwrap_or_default();
        for tool in Toolset::of(setup, session.into()).tools {
            if let ToolRule::Removed {
                layer: Layer::GroupChat,
                ..
            } = tool.rule
            {
                names.push(tool.name.into());
            }
        }
        *deny = names.into();
    }
    if config.at("agents.defaults.userTimezone").is_set() {
        defaults["userTimezone"] = setup.settings.time_zone.value.name().into();
    }
    let model = setup.settings.models.of(session);
    let name = model.qualified_id();
    if defaults["models"].is_object() && defaults["models"][&name].is_null() {
        defaults["models"][&name] = json!({});
    }
    // At the stand-in's address, the catalog no longer turns it on.
    if matches!(model.code_mode, Some(Source::Catalog | Source::ModelsFile)) {
        own["tools"]["codeMode"] = true.into();
    }
    defaults["model"] = json!({"primary": name});
    defaults["skipBootstrap"] = true.into();
    let list = if agent.is_default {
        json!([own])
    } else {
        json!([{"id": "clawscope-default", "default": true}, own])
    };
    top["agents"] = json!({"defaults": defaults, "list": list});
    top["models"] =
        json!({"mode": "replace", "providers": {&model.provider: provider(config, model)}});
    top
}

fn carry_file_settings(gateway: &GatewayConfig, top: &mut Json) {
    let config = &gateway.config;
    copy_paths(&config.root(), "", FILES_TOP, top);
    let defaults = &mut top["agents"]["defaults"];
    copy_paths(&config.at("agents.defaults"), "", FILES_AGENT, defaults);
    copy_paths(&config.agent(), "", FILES_AGENT, agent_in(top));
    for name in ["extraDirs", "allowSymlinkTargets"] {
        let list = config.at("skills.load").at(name);
        if list.is_set() {
            let folders = gateway.expand_all(&list).into_iter();
            top["skills"]["load"][name] =
                folders.map(|folder| folder.display().to_string()).collect();
        }
    }
}

pub fn agent_in(top: &mut Json) -> &mut Json {
    let list = &mut top["agents"]["list"];
    let last = list.as_array().map_or(0, |agents| agents.len() - 1);
    &mut list[last]
}

fn configured_api<'a>(config: &'a Config, model: &Model) -> Option<&'a str> {
    let block = provider_block(config, &model.provider);
    model_entry(&block, &model.id)
        .at("api")
        .or(block.at("api"))
        .text()
}

fn provider(config: &Config, model: &Model) -> Json {
    let api = match (configured_api(config, model), model.provider.as_str()) {
        (Some(api), _) if APIS.contains(&api) => api,
        (_, "anthropic") => "anthropic-messages",
        (_, "openai") => "openai-responses",
        _ => "openai-completions",
    };
    // What a catalog says of these does not shape the frame, and so must not make a recording stale.
    let [window, max_tokens] = [
        (&model.context_window, DEFAULT_WINDOW),
        (&model.max_tokens, DEFAULT_MAX_TOKENS),
    ]
    .map(|(limit, usual)| match limit.source {
        Source::Catalog | Source::ModelsFile => usual,
        _ => limit.value,
    });
    let mut listed = json!({
        "id": model.id,
        "name": model.id,
        "contextWindow": window,
        "maxTokens": max_tokens.min(window),
    });
    let entry = model_entry(&provider_block(config, &model.provider), &model.id);
    copy_paths(&entry, "", "reasoning input compat", &mut listed);
    // A model that sees has more tools.
    if model.takes_images && !entry.at("input").is_set() {
        listed["input"] = json!(["text", "image"]);
    }
    json!({"api": api, "models": [listed]})
}
