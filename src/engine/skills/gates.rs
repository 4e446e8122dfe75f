//! What a skill needs before it is listed.

use std::path::Path;

use super::{FrontMatter, RootKind, Skill};
use crate::load::{Config, Environment, Key, Value, parse_json5};
use crate::rules::SkillRules;
use crate::text::{listing, trim};

/// Settings that count as on when unset.
const ON_BY_DEFAULT: [&str; 2] = ["browser.enabled", "browser.evaluateEnabled"];

#[derive(Debug, Clone, Default)]
pub struct Requirements {
    /// Its name under `skills.entries`, when that is not its own name.
    pub key: Option<String>,
    hidden_from_model: bool,
    /// Waives programs, variables and settings.
    always: bool,
    systems: Vec<String>,
    programs: Vec<String>,
    any_program: Vec<String>,
    pub variables: Vec<String>,
    primary_variable: Option<String>,
    pub settings: Vec<String>,
}

pub struct Surroundings<'a> {
    pub config: &'a Config,
    pub environment: &'a Environment,
    pub has_program: &'a dyn Fn(&str) -> bool,
}

impl Requirements {
    /// Metadata that is not JSON5 has no gates.
    pub fn read(front: &FrontMatter, rules: &SkillRules) -> Self {
        let flag = front.get("disable-model-invocation").map(|flag| flag.to_lowercase());
        let hidden_from_model = matches!(flag.as_deref(), Some("true" | "yes" | "on" | "1"));
        let metadata = front.get("metadata").and_then(|text| parse_json5(text, Path::new("")).ok());
        let is_block = |key: &Key| matches!(key.value(), Some(Value::Map(_) | Value::List(_)));
        let Some(gates) = rules.metadata_keys.iter().map(|name| Key::root(metadata.as_ref()).at(name)).find(is_block)
        else {
            return Self { hidden_from_model, ..Self::default() };
        };
        let name =
            |item: &Key| item.text().map(str::to_owned).or_else(|| item.count().map(|number| number.to_string()));
        let list = |path: &str| match gates.at(path).text() {
            Some(text) => text.split(',').map(trim).filter(|name| !name.is_empty()).map(str::to_owned).collect(),
            None => gates.at(path).items().iter().filter_map(name).collect(),
        };
        Self {
            key: gates.at("skillKey").text().map(str::to_owned),
            hidden_from_model,
            always: gates.at("always").is_true(),
            systems: list("os"),
            programs: list("requires.bins"),
            any_program: list("requires.anyBins"),
            variables: list("requires.env"),
            primary_variable: gates.at("primaryEnv").text().map(str::to_owned),
            settings: list("requires.config"),
        }
    }

    /// Whether the answer depends on this machine's programs or variables.
    pub fn probes_machine(&self) -> bool {
        !self.always && [&self.programs, &self.any_program, &self.variables].iter().any(|names| !names.is_empty())
    }
}

/// The first gate that keeps the skill out.
pub fn closed_gate(skill: &Skill, around: &Surroundings, rules: &SkillRules) -> Option<String> {
    let (config, requirements) = (around.config, &skill.requirements);
    let key = requirements.key.as_deref().unwrap_or(&skill.name);
    let entry = config.at("skills.entries").child(key);
    let bundled = config.at("skills.allowBundled");
    let is_allowed =
        |names: Vec<&str>| names.is_empty() || names.contains(&key) || names.contains(&skill.name.as_str());
    let chosen = if rules.agent_defaults { config.agent_or_default("skills") } else { config.agent().at("skills") };
    let system = match std::env::consts::OS {
        "macos" => "darwin",
        "windows" => "win32",
        other => other,
    };
    match () {
        _ if entry.at("enabled").is_false() => Some(format!("it is switched off by {}", entry.at("enabled"))),
        _ if skill.root == RootKind::Bundled && !is_allowed(bundled.texts()) => Some(format!("it is not in {bundled}")),
        _ if chosen.is_set() && !chosen.texts().contains(&skill.name.as_str()) => {
            Some(format!("it is not in {chosen}"))
        }
        _ if !requirements.systems.is_empty() && !requirements.systems.iter().any(|name| name == system) => {
            Some(format!("it runs only on {}", listing(&requirements.systems, 3)))
        }
        _ if requirements.hidden_from_model => Some("it sets disable-model-invocation".into()),
        _ if requirements.always => None,
        _ => unmet(requirements, &entry, around),
    }
}

fn unmet(requirements: &Requirements, entry: &Key, around: &Surroundings) -> Option<String> {
    let has_variable = |name: &String| {
        around.environment.get(name).is_some()
            || entry.at("env").child(name).is_truthy()
            || (requirements.primary_variable.as_ref() == Some(name) && entry.at("apiKey").is_truthy())
    };
    let has_setting = |path: &String| {
        let setting = around.config.at(path);
        setting.is_truthy() || (setting.value().is_none() && ON_BY_DEFAULT.contains(&path.as_str()))
    };
    let lacks_any = || {
        !requirements.any_program.is_empty() && !requirements.any_program.iter().any(|name| (around.has_program)(name))
    };
    let program = requirements.programs.iter().find(|name| !(around.has_program)(name));
    (program.map(|name| format!("it needs the program {name}, which is not on PATH")))
        .or_else(|| lacks_any().then(|| format!("it needs one of {} on PATH", requirements.any_program.join(", "))))
        .or_else(|| {
            requirements
                .variables
                .iter()
                .find(|name| !has_variable(name))
                .map(|name| format!("it needs the variable {name}"))
        })
        .or_else(|| {
            requirements
                .settings
                .iter()
                .find(|path| !has_setting(path))
                .map(|path| format!("it needs the setting {path}"))
        })
}
