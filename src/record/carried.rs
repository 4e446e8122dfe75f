//! The part of the user's config that a throwaway OpenClaw is given.
//!
//! Settings are carried over by name, so a key that is not listed here cannot bring along a credential, an address or
//! a program to run.

use serde_json::{Value as Json, json};

use crate::engine::access::{ToolStatus, Toolset};
use crate::load::{Key, Snapshot, Value};
use crate::model::view::Session;

const TOOLS: &str = "profile allow alsoAllow deny byProvider toolsBySender subagents.tools sandbox.tools toolSearch codeMode
    updatePlan swarm fs elevated.enabled agentToAgent sessions exec.host exec.security exec.ask exec.mode exec.applyPatch
    web.search.enabled web.fetch.enabled";
const AGENT: &str =
    "identity.name heartbeat.every heartbeat.prompt heartbeat.includeSystemPromptSection subagents.maxSpawnDepth
    subagents.delegationMode thinkingDefault reasoningDefault timeFormat contextTokens experimental promptOverlays
    memorySearch.enabled memory.search.enabled models.*.alias sandbox.mode sandbox.scope sandbox.workspaceAccess";
const TOP: &str =
    "browser.enabled session.mainKey session.scope memory.citations memory.search.enabled transcripts.enabled
    acp.enabled plugins.enabled";
/// These are applied to a recorded frame on every load, so they matter only when checking the real files.
const FILES_AGENT: &str =
    "bootstrapMaxChars bootstrapTotalMaxChars contextInjection bootstrapPromptTruncationWarning skills
    skillsLimits";
const FILES_TOP: &str = "skills.allowBundled skills.limits skills.entries.*.enabled";
const APIS: [&str; 3] = ["anthropic-messages", "openai-completions", "openai-responses"];

/// Strings are taken as written, so that no variable's value is copied.
fn to_json(key: &Key) -> Json {
    match key.value() {
        Some(Value::Bool(flag)) => (*flag).into(),
        Some(Value::Number(number)) => key.count().map_or((*number).into(), Json::from),
        Some(Value::Text { .. }) => key.shown().unwrap_or_default().into(),
        Some(Value::List(_)) => key.items().iter().map(to_json).collect(),
        Some(Value::Map(_)) => key.entries().into_iter().map(|(name, child)| (name, to_json(&child))).collect(),
        Some(Value::Null) | None => Json::Null,
    }
}

fn copy_path(from: &Key, path: &str, to: &mut Json) {
    let (step, rest) = path.split_once('.').unwrap_or((path, ""));
    for (name, child) in
        from.entries().into_iter().filter(|(name, child)| (step == "*" || *name == step) && child.is_set())
    {
        let mut copied = if rest.is_empty() { to_json(&child) } else { to[name].take() };
        if !rest.is_empty() {
            copy_path(&child, rest, &mut copied);
        }
        to[name] = copied;
    }
    if let Some(entries) = to.as_object_mut() {
        entries.retain(|_, value| !value.is_null());
        if entries.is_empty() {
            *to = Json::Null;
        }
    }
}

fn copy_paths(from: &Key, prefix: &str, paths: &str, to: &mut Json) {
    paths.split_ascii_whitespace().for_each(|path| copy_path(from, &format!("{prefix}{path}"), to));
}

/// The config without the model's address. The agent is the last of `agents.list`.
pub fn carried(snapshot: &Snapshot, session: Session) -> Json {
    let (config, agent) = (snapshot.config(), &snapshot.setup.agent);
    let (mut top, mut defaults, mut own) = (Json::Null, Json::Null, json!({"id": agent.id}));
    copy_paths(&config.root(), "", TOP, &mut top);
    copy_paths(&config.root(), "tools.", TOOLS, &mut top);
    copy_paths(&config.at("agents.defaults"), "", AGENT, &mut defaults);
    copy_paths(&config.agent(), "", AGENT, &mut own);
    copy_paths(&config.agent(), "tools.", TOOLS, &mut own);
    for id in snapshot.rules.access.plugins.keys().filter(|id| config.plugin(id, true).is_err()) {
        top["plugins"]["entries"][id]["enabled"] = false.into();
    }
    // The channel is left out, so what its policy takes from a group is taken here instead.
    if session == Session::Group {
        let tools = Toolset::of(snapshot, session).tools;
        let denied = tools
            .iter()
            .filter(|tool| tool.status == ToolStatus::Denied && tool.rule.starts_with("group chat"))
            .map(|tool| tool.name);
        let all: Vec<Json> =
            own["tools"]["deny"].as_array().into_iter().flatten().cloned().chain(denied.map(Json::from)).collect();
        own["tools"]["deny"] = all.into();
    }
    if config.at("agents.defaults.userTimezone").is_set() {
        defaults["userTimezone"] = snapshot.time_zone.value.name().into();
    }
    let model = snapshot.model_for(session);
    let name = format!("{}/{}", model.provider, model.id);
    if defaults["models"].is_object() && defaults["models"][&name].is_null() {
        defaults["models"][&name] = json!({});
    }
    defaults["model"] = json!({"primary": name});
    defaults["skipBootstrap"] = true.into();
    let list = if agent.is_default { json!([own]) } else { json!([{"id": "clawscope-default", "default": true}, own]) };
    top["agents"] = json!({"defaults": defaults, "list": list});
    top["models"] = json!({"mode": "replace", "providers": {&model.provider: provider(snapshot, session)}});
    top
}

/// Adds the settings that decide which files and skills are given.
pub fn carry_file_settings(snapshot: &Snapshot, top: &mut Json) {
    let (config, setup) = (snapshot.config(), &snapshot.setup);
    copy_paths(&config.root(), "", FILES_TOP, top);
    copy_paths(&config.at("agents.defaults"), "", FILES_AGENT, &mut top["agents"]["defaults"]);
    copy_paths(&config.agent(), "", FILES_AGENT, agent_in(top));
    for name in
        ["extraDirs", "allowSymlinkTargets"].into_iter().filter(|name| config.at("skills.load").at(name).is_set())
    {
        let folders = config.at("skills.load").at(name).texts().into_iter();
        top["skills"]["load"][name] =
            folders.map(|folder| setup.environment.expand(folder, &setup.places.home).display().to_string()).collect();
    }
}

pub fn agent_in(top: &mut Json) -> &mut Json {
    let list = &mut top["agents"]["list"];
    let last = list.as_array().map_or(0, |agents| agents.len() - 1);
    &mut list[last]
}

fn provider(snapshot: &Snapshot, session: Session) -> Json {
    let model = snapshot.model_for(session);
    let (block, entry) = model.blocks(snapshot.config());
    let api = entry.at("api").or(block.at("api")).text().filter(|api| APIS.contains(api)).unwrap_or(
        match model.provider.as_str() {
            "anthropic" => "anthropic-messages",
            "openai" => "openai-responses",
            _ => "openai-completions",
        },
    );
    let mut listed = json!({"id": model.id, "name": model.id, "contextWindow": model.context_window.value, "maxTokens": model.max_tokens.value});
    copy_paths(&entry, "", "reasoning input compat", &mut listed);
    json!({"api": api, "models": [listed]})
}

/// Said when the model is reached through an API that the endpoint does not read.
pub fn transport_caveat(snapshot: &Snapshot, session: Session) -> Option<String> {
    let model = snapshot.model_for(session);
    let (block, entry) = model.blocks(snapshot.config());
    let is_read = entry
        .at("api")
        .or(block.at("api"))
        .text()
        .map_or(["anthropic", "openai"].contains(&model.provider.as_str()), |api| APIS.contains(&api));
    (!is_read).then(|| "It was made through Chat Completions; this provider's own API may arrange the prompt and schemas differently.".into())
}

/// The runtime that this agent runs on, if it is one that builds its own prompt.
pub fn foreign_runtime(snapshot: &Snapshot) -> Option<String> {
    let (config, model) = (snapshot.config(), &snapshot.model);
    let (provider, entry) = model.blocks(config);
    let by_model = config.at("agents.defaults.models").child(&format!("{}/{}", model.provider, model.id));
    let blocks = [by_model, entry, provider, config.agent(), config.at("agents.defaults")];
    let keys = blocks
        .iter()
        .flat_map(|block| ["agentRuntime.id", "embeddedHarness.runtime", "runtime.type"].map(|path| block.at(path)));
    let named =
        keys.filter_map(|key| key.shown()).next().filter(|name| !["auto", "pi", "openclaw", "embedded"].contains(name));
    let is_cli = model.provider.ends_with("-cli")
        || model.provider == "codex"
        || config.at("agents.defaults.cliBackends").child(&model.provider).is_set();
    let provider = model.shown.value.split('/').next().filter(|_| is_cli);
    named.or(provider).map(|name| format!("the {name} runtime"))
}
