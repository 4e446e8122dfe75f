//! Reading what a skill needs from its front matter.

use std::path::Path;

use crate::engine::skills::FrontMatter;
use crate::load::config::{Key, Value, parse_json5};
use crate::model::Requirements;
use crate::rules::SkillRules;
use crate::text::trim;

pub fn read_requirements(front: &FrontMatter, rules: &SkillRules) -> Requirements {
    let flag = front
        .get("disable-model-invocation")
        .map(|flag| flag.to_lowercase());
    let hidden_from_model = matches!(flag.as_deref(), Some("true" | "yes" | "on" | "1"));
    // Metadata that is not JSON5 has no gates, and OpenClaw says nothing.
    let metadata = front
        .get("metadata")
        .and_then(|text| parse_json5(text, Path::new("")).ok());
    let mut blocks = rules
        .metadata_keys
        .iter()
        .map(|name| Key::root(metadata.as_ref()).at(name));
    // To JavaScript an array is an object too.
    let gates = blocks
        .find(|key| matches!(key.value(), Some(Value::Map(_) | Value::List(_))))
        .unwrap_or(Key::UNSET);
    Requirements {
        key: gates.at("skillKey").text().map(str::to_owned),
        hidden_from_model,
        always: gates.at("always").is_true(),
        systems: names(&gates.at("os")),
        programs: names(&gates.at("requires.bins")),
        any_program: names(&gates.at("requires.anyBins")),
        variables: names(&gates.at("requires.env")),
        primary_variable: gates.at("primaryEnv").text().map(str::to_owned),
        settings: names(&gates.at("requires.config")),
    }
}

/// A list, or a string with commas in it.
fn names(key: &Key) -> Vec<String> {
    if let Some(text) = key.text() {
        return text
            .split(',')
            .map(trim)
            .filter(|name| !name.is_empty())
            .map(str::to_owned)
            .collect();
    }
    let name = |item: &Key| {
        item.text()
            .map(str::to_owned)
            .or_else(|| item.count().map(|number| number.to_string()))
    };
    key.items().iter().filter_map(name).collect()
}
