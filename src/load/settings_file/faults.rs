//! Telling what is wrong with `clawscope.toml` from the key or value that the parser points at.

use std::ops::Range;

use serde_json::json;
use strum::VariantArray;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::model::{
    Allowance, FindingId, FitTable, ForbidRule, GatewayTable, Quoted, SandboxTable, SectionId,
    Session, SettingsFault, SettingsFile, ToolsTable,
};
use crate::text::nearest;

const LIMIT_KEYS: [&str; 4] = [
    "max_file_chars",
    "max_total_chars",
    "max_tokens",
    "context_window",
];

pub fn fault_behind(error: &toml::de::Error, text: &str) -> SettingsFault {
    let known = || fault_in(DeTable::parse(text).ok()?.get_ref(), None, &error.span()?);
    known().unwrap_or_else(|| SettingsFault::Syntax(Quoted::of(error.message().trim())))
}

/// `name` is the table's own key, and `None` for the top of the file.
fn fault_in(table: &DeTable, name: Option<&str>, at: &Range<usize>) -> Option<SettingsFault> {
    let known = keys_of(name);
    for (key, value) in table {
        let is_known = known.iter().any(|known| known == key.get_ref());
        if key.span() == *at && !is_known {
            let key = key.get_ref().to_string();
            return Some(SettingsFault::UnknownKey {
                nearest: nearest_of(&key, &known),
                key,
            });
        }
        if value.span() == *at && LIMIT_KEYS.contains(&key.get_ref().as_ref()) {
            return Some(SettingsFault::NotALimit);
        }
        let items = value
            .get_ref()
            .as_array()
            .map_or(std::slice::from_ref(value), |items| &items[..]);
        if is_known
            && let Some(fault) = items
                .iter()
                .find_map(|item| fault_in_value(key.get_ref(), item, at))
        {
            return Some(fault);
        }
    }
    None
}

fn fault_in_value(key: &str, value: &Spanned<DeValue>, at: &Range<usize>) -> Option<SettingsFault> {
    match value.get_ref() {
        DeValue::Table(table) => fault_in(table, Some(key), at),
        DeValue::String(name) if value.span() == *at => {
            let known = match key {
                "order" => names_of::<SectionId>(),
                "id" => names_of::<FindingId>(),
                "sessions" => names_of::<Session>(),
                _ => return None,
            };
            let is_known = known.iter().any(|known| known == name);
            (!is_known).then(|| SettingsFault::UnknownName {
                name: name.to_string(),
                nearest: nearest_of(name, &known),
            })
        }
        _ => None,
    }
}

/// They are taken from the types themselves, so a new key needs no list.
fn keys_of(table: Option<&str>) -> Vec<String> {
    let sample = match table {
        None => json!(SettingsFile::default()),
        Some("tools") => json!(ToolsTable::default()),
        Some("sandbox") => json!(SandboxTable::default()),
        Some("gateway") => json!(GatewayTable::default()),
        Some("allow") => json!(Allowance {
            id: FindingId::FileCut,
            path: None
        }),
        Some("fit") => json!(FitTable::default()),
        Some("forbid") => json!(ForbidRule::default()),
        Some(_) => return Vec::new(),
    };
    sample
        .as_object()
        .into_iter()
        .flat_map(|fields| fields.keys().cloned())
        .collect()
}

fn names_of<T: VariantArray + ToString>() -> Vec<String> {
    T::VARIANTS.iter().map(T::to_string).collect()
}

fn nearest_of(word: &str, known: &[String]) -> Option<String> {
    nearest(word, known.iter().map(String::as_str)).map(str::to_owned)
}
