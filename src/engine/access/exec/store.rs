//! The store of exec approvals, in JSON or SQLite. Its socket token is never kept.

use serde_json::Value;

use super::policy::{Ask, Security, parse};
use crate::load::{Disk, Setup, Unread};
use crate::rules::{ExecDialect, Rules};

const STORE_FILE: &str = "exec-approvals.json";

#[derive(Debug, Clone)]
pub struct AllowEntry {
    pub pattern: String,
    pub arg_pattern: Option<String>,
    /// It was saved by an "allow always" answer.
    pub is_remembered: bool,
}

/// The store as one agent sees it.
#[derive(Debug, Clone, Default)]
pub struct ApprovalStore {
    /// Why the store makes every host command fail.
    pub fault: Option<String>,
    /// The agent's, then those of `*`, then `defaults`.
    blocks: [Fields; 3],
    pub allowlist: Vec<AllowEntry>,
}

#[derive(Debug, Clone, Default)]
struct Fields(Vec<(&'static str, String)>);

impl ApprovalStore {
    pub fn read(disk: &Disk, setup: &Setup, rules: &Rules, database: Result<Option<String>, String>) -> Self {
        let (places, is_strict) = (&setup.places, rules.access.exec == ExecDialect::Bound);
        let folder = if is_strict { places.state.clone() } else { places.home.join(".openclaw") };
        let leftovers = [STORE_FILE.to_owned(), format!("{STORE_FILE}.doctor-importing")];
        let text = match rules.era.state_database {
            _ if !setup.is_on_gateway => Ok(None),
            true if leftovers.iter().any(|name| disk.exists(&folder.join(name))) => {
                Err(format!("{STORE_FILE} has not been imported; run `openclaw doctor --fix`"))
            }
            true => database.map_err(|cause| format!("the state database cannot be read ({cause})")),
            false => match disk.read(&folder.join(STORE_FILE), 16 << 20) {
                Ok(bytes) => Ok(Some(String::from_utf8_lossy(&bytes).into_owned())),
                Err(Unread::Absent) => Ok(None),
                Err(cause) => Err(format!("{STORE_FILE} cannot be read ({cause})")),
            },
        };
        let parse = |text: String| {
            serde_json::from_str::<Value>(&text)
                .ok()
                .filter(|store| store["version"] == 1 && (!is_strict || is_well_formed(store)))
        };
        match text.and_then(|text| {
            text.map(|text| parse(text).ok_or_else(|| "the approvals store is malformed".to_owned())).transpose()
        }) {
            Ok(Some(store)) => Self::for_agent(&store, &setup.agent.id),
            Ok(None) => Self::default(),
            Err(fault) => Self { fault: is_strict.then_some(fault), ..Self::default() },
        }
    }

    fn for_agent(store: &Value, agent: &str) -> Self {
        let agents = &store["agents"];
        let folded = if agent == "main" { &agents["default"] } else { &Value::Null };
        let fields = |blocks: &[&Value]| {
            let field = |name| Some((name, blocks.iter().find_map(|block| block[name].as_str())?.to_owned()));
            Fields(["security", "ask", "askFallback"].into_iter().filter_map(field).collect())
        };
        let entries = [&agents["*"], &agents[agent], folded]
            .into_iter()
            .filter_map(|block| block["allowlist"].as_array())
            .flatten();
        let entry = |entry: &Value| {
            Some(AllowEntry {
                pattern: entry.as_str().or(entry["pattern"].as_str())?.trim().to_owned(),
                arg_pattern: entry["argPattern"].as_str().filter(|pattern| !pattern.is_empty()).map(str::to_owned),
                is_remembered: entry["source"] == "allow-always",
            })
        };
        Self {
            fault: None,
            blocks: [fields(&[&agents[agent], folded]), fields(&[&agents["*"]]), fields(&[&store["defaults"]])],
            allowlist: entries.filter_map(entry).collect(),
        }
    }

    /// A stored field's values, strongest first.
    pub fn field(&self, name: &str) -> impl Iterator<Item = &str> {
        self.blocks.iter().filter_map(move |block| block.get(name))
    }

    pub fn default_field(&self, name: &str) -> Option<&str> {
        self.blocks[2].get(name)
    }
}

/// The newer releases reject the whole store for one value of the wrong kind.
fn is_well_formed(store: &Value) -> bool {
    let holds = |block: &Value, name: &str, is_valid: &dyn Fn(&Value) -> bool| block.get(name).is_none_or(is_valid);
    let is_security = |value: &Value| value.as_str().and_then(parse::<Security>).is_some();
    let is_policy = |block: &Value| {
        block.is_object()
            && holds(block, "security", &is_security)
            && holds(block, "askFallback", &is_security)
            && holds(block, "ask", &|ask| ask.as_str().and_then(parse::<Ask>).is_some())
            && holds(block, "autoAllowSkills", &Value::is_boolean)
    };
    let is_entry = |entry: &Value| {
        entry.as_str().or(entry["pattern"].as_str()).is_some_and(|pattern| !pattern.trim().is_empty())
            && ["argPattern", "source"].iter().all(|name| holds(entry, name, &Value::is_string))
    };
    let is_agent = |block: &Value| {
        is_policy(block)
            && holds(block, "allowlist", &|list| list.as_array().is_some_and(|list| list.iter().all(is_entry)))
    };
    holds(store, "defaults", &is_policy)
        && holds(store, "agents", &|agents| agents.as_object().is_some_and(|agents| agents.values().all(is_agent)))
}

impl Fields {
    fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(field, _)| *field == name).map(|(_, value)| value.as_str())
    }
}
