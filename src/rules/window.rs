//! The rules for a model's context window.

use serde::Deserialize;
use serde::de::IgnoredAny;

/// What `ReserveCap::SparesPrompt` keeps for the prompt, unless that is over half the window.
const LEAST_FOR_PROMPT: usize = 8000;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WindowRules {
    /// The table finds a row by this, before the row is parsed.
    #[serde(rename = "release")]
    _release: IgnoredAny,
    /// A smaller window is refused.
    pub least_tokens: usize,
    /// The tokens that are kept free for compaction, by default.
    pub reserve: usize,
    reserve_cap: ReserveCap,
    /// `compaction.reserveTokens` and `reserveTokensFloor` are read.
    pub reads_reserve_settings: bool,
    pub code_mode: CodeMode,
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
