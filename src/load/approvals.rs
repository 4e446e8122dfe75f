//! Reading the store of exec approvals, from JSON or SQLite.

use std::path::PathBuf;
use std::str::FromStr;

use serde_json::Value;

use super::inputs::Inputs;
use crate::model::{
    APPROVALS_FILE, AllowEntry, ApprovalStore, Ask, Place, Security, StoreFault, StoredPolicy,
    Unread, Unseen,
};
use crate::rules::ExecRules;

const MAX_STORE_BYTES: u64 = 16 << 20;

/// `in_database` is the store's JSON, for the releases that keep it there.
pub fn read_approvals(
    inputs: &Inputs,
    in_database: Option<String>,
) -> Result<ApprovalStore, Unseen> {
    if !inputs.gateway.is_on_gateway {
        return Ok(ApprovalStore::default());
    }
    let is_strict = inputs.rules.exec.strict_store;
    let broken = |fault| ApprovalStore {
        fault: Some(fault),
        ..ApprovalStore::default()
    };
    let file = store_file(inputs);
    let text = if inputs.rules.era.state_database {
        let leftovers = [file.with_extension("json.doctor-importing"), file.clone()];
        if leftovers.iter().any(|file| inputs.disk.exists(file)) {
            return Ok(broken(StoreFault::NotImported));
        }
        in_database
    } else {
        match inputs.disk.read(&file, MAX_STORE_BYTES) {
            Ok(bytes) => Some(String::from_utf8_lossy(&bytes).into_owned()),
            Err(Unread::Absent) => None,
            Err(cause) => return Err(Unseen::File { path: file, cause }),
        }
    };
    Ok(match text.as_deref().map(serde_json::from_str::<Value>) {
        Some(Ok(store))
            if store["version"].as_f64() == Some(1.0) && (!is_strict || is_well_formed(&store)) =>
        {
            for_agent(&store, &inputs.gateway.agent.id, inputs.rules.exec)
        }
        Some(_) if is_strict => broken(StoreFault::Malformed),
        Some(parsed) => ApprovalStore {
            ignored: Some(Place {
                file: file.into(),
                line: parsed.map_or_else(|fault| fault.line().max(1), |_| 1),
            }),
            ..ApprovalStore::default()
        },
        None => ApprovalStore::default(),
    })
}

fn store_file(inputs: &Inputs) -> PathBuf {
    let places = &inputs.gateway.places;
    if inputs.rules.setup.approvals_follow_state || places.mount.is_some() {
        places.state.join(APPROVALS_FILE)
    } else {
        places.home.join(".openclaw").join(APPROVALS_FILE)
    }
}

fn for_agent<'a>(store: &'a Value, agent: &str, rules: &ExecRules) -> ApprovalStore {
    let agents = &store["agents"];
    // `default` is the old name of `main`, and OpenClaw folds its block into that one.
    let folded = if agent == "main" {
        &agents["default"]
    } else {
        &Value::Null
    };
    let own = policy_in(&[&agents[agent], folded]);
    let defaults = policy_in(&[&store["defaults"]]);
    let layers = [own, policy_in(&[&agents["*"]]), defaults];
    let policy = StoredPolicy {
        security: layers.iter().find_map(|layer| layer.security),
        ask: layers.iter().find_map(|layer| layer.ask),
        ask_fallback: layers.iter().find_map(|layer| layer.ask_fallback),
    };
    let entries = |block: &'a Value| block["allowlist"].as_array().into_iter().flatten();
    let drops_strings =
        !rules.keeps_folded_strings && folded.is_object() && agents[agent].is_object();
    let own_entries = entries(&agents[agent])
        .chain(entries(folded))
        .filter(|entry| !(drops_strings && entry.is_string()));
    let allowlist = entries(&agents["*"])
        .chain(own_entries)
        .filter_map(allow_entry)
        .collect();
    ApprovalStore {
        fault: None,
        ignored: None,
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

fn parse<T: FromStr>(text: &str) -> Option<T> {
    T::from_str(text).ok()
}

fn pattern_of(entry: &Value) -> Option<&str> {
    entry.as_str().or(entry["pattern"].as_str()).map(str::trim)
}

fn allow_entry(entry: &Value) -> Option<AllowEntry> {
    Some(AllowEntry {
        pattern: pattern_of(entry)?.to_owned(),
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
        pattern_of(entry).is_some_and(|pattern| !pattern.is_empty())
            && holds(entry, "argPattern", &Value::is_string)
            && holds(entry, "source", &Value::is_string)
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
