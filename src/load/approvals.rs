//! Reading the store of exec approvals, from JSON or SQLite.

use clap::ValueEnum;
use serde_json::Value;

use super::inputs::Inputs;
use crate::model::{
    APPROVALS_FILE, AllowEntry, ApprovalStore, Ask, Quoted, Security, StoreFault, StoredPolicy,
    Unread,
};
use crate::rules::ExecDialect;

const MAX_STORE_BYTES: u64 = 16 << 20;

/// `in_database` is the store's JSON, for the releases that keep it there.
pub fn read_approvals(
    inputs: &Inputs,
    in_database: Result<Option<String>, Quoted>,
) -> ApprovalStore {
    let is_strict = inputs.rules.access.exec == ExecDialect::Bound;
    let fault = match store_text(inputs, in_database) {
        Ok(None) => return ApprovalStore::default(),
        Ok(Some(text)) => match serde_json::from_str::<Value>(&text) {
            Ok(store) if store["version"] == 1 && (!is_strict || is_well_formed(&store)) => {
                return for_agent(&store, &inputs.gateway.agent.id);
            }
            _ => StoreFault::Malformed,
        },
        Err(fault) => fault,
    };
    // The older releases take a store that they cannot use for an empty one.
    ApprovalStore {
        fault: is_strict.then_some(fault),
        ..ApprovalStore::default()
    }
}

fn store_text(
    inputs: &Inputs,
    in_database: Result<Option<String>, Quoted>,
) -> Result<Option<String>, StoreFault> {
    if !inputs.gateway.is_on_gateway {
        return Ok(None);
    }
    let places = &inputs.gateway.places;
    let folder = match inputs.rules.access.exec {
        ExecDialect::Bound => places.state.clone(),
        // These releases look here even when the state folder is moved.
        ExecDialect::Literal => places.home.join(".openclaw"),
    };
    if inputs.rules.era.state_database {
        let leftovers = [
            APPROVALS_FILE.to_owned(),
            format!("{APPROVALS_FILE}.doctor-importing"),
        ];
        if leftovers
            .iter()
            .any(|name| inputs.disk.exists(&folder.join(name)))
        {
            return Err(StoreFault::NotImported);
        }
        return in_database.map_err(StoreFault::Database);
    }
    match inputs
        .disk
        .read(&folder.join(APPROVALS_FILE), MAX_STORE_BYTES)
    {
        Ok(bytes) => Ok(Some(String::from_utf8_lossy(&bytes).into_owned())),
        Err(Unread::Absent) => Ok(None),
        Err(cause) => Err(StoreFault::Unread(cause)),
    }
}

fn for_agent(store: &Value, agent: &str) -> ApprovalStore {
    let agents = &store["agents"];
    // `default` is the old name of `main`, and OpenClaw folds its block into that one.
    let folded = if agent == "main" {
        &agents["default"]
    } else {
        &Value::Null
    };
    let own = policy_in(&[&agents[agent], folded]);
    let shared = policy_in(&[&agents["*"]]);
    let defaults = policy_in(&[&store["defaults"]]);
    let policy = StoredPolicy {
        security: own.security.or(shared.security).or(defaults.security),
        ask: own.ask.or(shared.ask).or(defaults.ask),
        ask_fallback: own
            .ask_fallback
            .or(shared.ask_fallback)
            .or(defaults.ask_fallback),
    };
    let lists = [&agents["*"], &agents[agent], folded].map(|block| block["allowlist"].as_array());
    let allowlist = lists
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(allow_entry)
        .collect();
    ApprovalStore {
        fault: None,
        policy,
        defaults,
        allowlist,
    }
}

/// Each value from the first block that has a string for it.
fn policy_in(blocks: &[&Value]) -> StoredPolicy {
    let text = |name: &str| blocks.iter().find_map(|block| block[name].as_str());
    StoredPolicy {
        security: text("security").and_then(parse),
        ask: text("ask").and_then(parse),
        ask_fallback: text("askFallback").and_then(parse),
    }
}

fn parse<T: ValueEnum>(text: &str) -> Option<T> {
    T::from_str(text, false).ok()
}

fn allow_entry(entry: &Value) -> Option<AllowEntry> {
    Some(AllowEntry {
        pattern: entry
            .as_str()
            .or(entry["pattern"].as_str())?
            .trim()
            .to_owned(),
        arg_pattern: entry["argPattern"]
            .as_str()
            .filter(|pattern| !pattern.is_empty())
            .map(str::to_owned),
        is_remembered: entry["source"] == "allow-always",
    })
}

/// The newer releases reject the whole store for one value of the wrong kind.
fn is_well_formed(store: &Value) -> bool {
    let holds = |block: &Value, name: &str, is_valid: &dyn Fn(&Value) -> bool| {
        block.get(name).is_none_or(is_valid)
    };
    let is_security = |value: &Value| value.as_str().and_then(parse::<Security>).is_some();
    let is_policy = |block: &Value| {
        block.is_object()
            && holds(block, "security", &is_security)
            && holds(block, "askFallback", &is_security)
            && holds(block, "ask", &|ask| {
                ask.as_str().and_then(parse::<Ask>).is_some()
            })
            && holds(block, "autoAllowSkills", &Value::is_boolean)
    };
    let is_entry = |entry: &Value| {
        entry
            .as_str()
            .or(entry["pattern"].as_str())
            .is_some_and(|pattern| !pattern.trim().is_empty())
            && ["argPattern", "source"]
                .iter()
                .all(|name| holds(entry, name, &Value::is_string))
    };
    let is_agent = |block: &Value| {
        is_policy(block)
            && holds(block, "allowlist", &|list| {
                list.as_array()
                    .is_some_and(|list| list.iter().all(is_entry))
            })
    };
    holds(store, "defaults", &is_policy)
        && holds(store, "agents", &|agents| {
            agents
                .as_object()
                .is_some_and(|agents| agents.values().all(is_agent))
        })
}
