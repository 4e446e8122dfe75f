//! The rules for a model's context window.

use serde::Deserialize;
use std::collections::BTreeMap;

use super::Words;

/// What `ReserveCap::SparesPrompt` keeps for the prompt, unless that is over half the window.
const LEAST_FOR_PROMPT: usize = 8000;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WindowRules {
    /// A smaller window is refused.
    pub least_tokens: usize,
    /// The tokens that are kept free for compaction, by default.
    pub reserve: usize,
    reserve_cap: ReserveCap,
    /// `compaction.reserveTokens` and `reserveTokensFloor` are read.
    pub reads_reserve_settings: bool,
    pub code_mode: CodeMode,
    /// Lean mode turns Tool Search on, unless the config says either way.
    pub lean_searches: bool,
    /// So does a local model of these providers. If there are any, one that OpenClaw starts itself does too.
    pub searching_providers: Words,
    /// Each holds once its model is listed under `agents.defaults.models` with no alias of its own.
    pub model_aliases: BTreeMap<String, String>,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum ReserveCap {
    None,
    SparesPrompt,
    Quarter,
}

/// Whether tools are folded behind one that runs a script.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CodeMode {
    Absent,
    IfAsked,
    /// For the models that the catalog prefers it for.
    ByDefault,
}

impl WindowRules {
    pub fn most_reserve(&self, window: usize) -> usize {
        match self.reserve_cap {
            ReserveCap::None => window,
            ReserveCap::SparesPrompt => window - LEAST_FOR_PROMPT.min(window / 2),
            ReserveCap::Quarter => window / 4,
        }
    }
}
