//! The JSON formats. Within `format` 1, fields are added and never removed or retyped, and the snapshots in
//! `tests/cli/` hold their names. Sentences are always English.

mod audit;
mod cost;
mod fit;
mod history;
mod inspection;
mod routes;
mod sessions;

use std::borrow::Cow;

use serde_json::{Value, json};

use super::caveat::code_of;
use super::wording::Say;
use crate::analysis::config_change::{ConfigChange, Way};
use crate::engine::Inspection;
use crate::engine::prompt::Secrets;
use crate::model::Caveat;
use crate::text::mask;

pub use audit::{all_agents, audit, matches, ruling};
pub use cost::cost;
pub use fit::plan;
pub use history::{history, passage};
pub use inspection::{check, inspection};
pub use sessions::sessions;

const FORMAT: u32 = 1;

/// Every document is made here, so each has its format and its caveats, and is masked.
pub fn document(fields: Value, caveats: &[Caveat], secrets: Secrets) -> String {
    let doubt = |caveat: &Caveat| json!({"code": code_of(caveat), "message": caveat.english()});
    let mut whole = joined(json!({"format": FORMAT}), fields);
    whole["doubts"] = each(caveats, doubt);
    if secrets == Secrets::Masked {
        mask_texts(&mut whole);
    }
    escape_controls(format!("{whole:#}"))
}

/// Names, reasons and settings are the user's text too.
fn mask_texts(value: &mut Value) {
    match value {
        Value::String(text) => {
            if let Cow::Owned(masked) = mask(text) {
                *text = masked;
            }
        }
        Value::Array(items) => items.iter_mut().for_each(mask_texts),
        Value::Object(fields) => fields.values_mut().for_each(mask_texts),
        _ => {}
    }
}

/// JSON leaves DEL and the C1 controls as they are, and some terminals act on them.
pub fn escape_controls(text: String) -> String {
    let is_risky = |letter: char| ('\u{7F}'..='\u{9F}').contains(&letter);
    // In UTF-8 each of them starts with one of these bytes.
    if memchr::memchr2(0x7F, 0xC2, text.as_bytes()).is_none() {
        return text;
    }
    let mut escaped = String::with_capacity(text.len());
    for letter in text.chars() {
        if is_risky(letter) {
            escaped += &format!("\\u{:04x}", u32::from(letter));
        } else {
            escaped.push(letter);
        }
    }
    escaped
}

fn each<T>(items: impl IntoIterator<Item = T>, json: impl FnMut(T) -> Value) -> Value {
    items.into_iter().map(json).collect()
}

fn in_english(items: impl IntoIterator<Item: Say>) -> Value {
    each(items, |item| item.english().into())
}

/// One object with the fields of both.
fn joined(mut first: Value, second: Value) -> Value {
    if let (Value::Object(fields), Value::Object(more)) = (&mut first, second) {
        fields.extend(more);
    }
    first
}

/// A variant's name, as its enum derives it.
fn name_of(variant: impl Into<&'static str>) -> &'static str {
    variant.into()
}

fn release(inspection: &Inspection) -> Value {
    let release = inspection.snapshot.release();
    json!({
        "name": release.name.to_string(),
        "evidence": release.evidence.english(),
        "exact": inspection.rules.stand_in.is_none(),
    })
}

fn runtime(inspection: &Inspection) -> Value {
    let runtime = &inspection.model().runtime;
    json!({"id": runtime.id, "evidence": runtime.evidence.english()})
}

/// The changes to the config that no command can make.
fn edits<'a>(changes: impl Iterator<Item = &'a ConfigChange>) -> Value {
    let edit = |change: &ConfigChange| match &change.way {
        Way::Edit { file, line } => {
            Some(json!({"file": file, "line": line, "key": change.key, "value": change.value}))
        }
        Way::Command { .. } | Way::Example => None,
    };
    changes.filter_map(edit).collect()
}
