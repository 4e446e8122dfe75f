//! The JSON formats. Within `format` 1, fields are added and never removed or retyped.
//!
//! Each has types of its own, so that a change of name inside cannot change it. Its sentences are
//! always English.

mod access;
mod all_agents;
mod audit;
mod can;
mod cost;
mod files;
mod findings;
mod fit;
mod history;
mod inspection;
mod last_turn;
mod occasional;
mod routes;
mod sessions;
mod skills;
mod tokens;

use serde::Serialize;

use crate::analysis::config_change::{ConfigChange, Way};

use super::wording::Say;
use crate::engine::Inspection;
use crate::model::Doubt;
use crate::present::doubt::WordedDoubt;
use crate::present::wording::Language;
use crate::text::mask;

pub use all_agents::all_agents;
pub use audit::{audit, matches};
pub use can::answer;
pub use cost::cost;
pub use findings::findings;
pub use fit::plan;
pub use history::{history, passage};
pub use inspection::inspection;
pub use sessions::sessions;

const FORMAT: u32 = 1;

#[derive(Serialize)]
struct Envelope<T> {
    format: u32,
    #[serde(flatten)]
    fields: T,
}

fn document(fields: impl Serialize) -> String {
    // Only a map whose keys are not strings could fail, and there is none.
    let text = serde_json::to_string_pretty(&Envelope {
        format: FORMAT,
        fields,
    })
    .unwrap_or_default();
    escape_controls(text)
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

#[derive(Serialize)]
struct DoubtsJson {
    doubts: Vec<DoubtJson>,
}

#[derive(Serialize)]
struct DoubtJson {
    code: &'static str,
    message: String,
}

impl DoubtsJson {
    fn of(doubts: &[Doubt]) -> Self {
        Self::message(&WordedDoubt::all_of(doubts, Language::English))
    }

    fn message(doubts: &[WordedDoubt]) -> Self {
        let json = |doubt: &WordedDoubt| DoubtJson {
            code: doubt.code,
            message: doubt.message.clone(),
        };
        Self {
            doubts: doubts.iter().map(json).collect(),
        }
    }
}

#[derive(Serialize)]
struct ReleaseJson {
    name: String,
    evidence: String,
    exact: bool,
}

impl ReleaseJson {
    fn of(inspection: &Inspection) -> Self {
        let release = inspection.snapshot.release();
        Self {
            name: release.name.to_string(),
            evidence: release.evidence.english(),
            exact: inspection.rules.stand_in.is_none(),
        }
    }
}

#[derive(Serialize)]
struct RuntimeJson {
    id: String,
    evidence: String,
}

impl RuntimeJson {
    fn of(inspection: &Inspection) -> Self {
        let runtime = &inspection.model().runtime;
        Self {
            id: mask(&runtime.id).into_owned(),
            evidence: runtime.evidence.english(),
        }
    }
}

/// A change to the config that no command can make.
#[derive(Serialize)]
struct EditJson {
    file: String,
    line: usize,
    key: String,
    value: serde_json::Value,
}

impl EditJson {
    fn of(change: &ConfigChange) -> Option<Self> {
        let Way::Edit { file, line } = change.way.clone() else {
            return None;
        };
        let value = serde_json::from_str(&change.value).ok()?;
        Some(Self {
            file,
            line,
            key: change.key.clone(),
            value,
        })
    }
}
