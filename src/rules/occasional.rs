//! The rules for text that is sent on some turns, outside the bootstrap files.

use serde::Deserialize;

use crate::text::Chars;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OccasionalRules {
    /// The default limits on daily notes after a reset. `None` if none are sent.
    pub startup: Option<StartupRules>,
    /// How many `DATE-*.md` notes are taken for a day, beside `DATE.md`.
    pub named_notes_a_day: usize,
    pub compaction_limit: Chars,
    /// The sections of AGENTS.md that follow a compaction, unless the config lists others.
    pub compaction_sections: Vec<String>,
    pub boot_hook: BootHook,
    /// A heartbeat's checklist is in the state database.
    pub stores_checklist: bool,
    /// The size that OpenClaw's own promotions keep MEMORY.md within, where they are on by
    /// default.
    pub promotion_limit: Option<Chars>,
    /// A lower limit on bootstrap files lowers that too.
    pub promotion_heeds_limit: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StartupRules {
    pub file_limit: Chars,
    pub total_limit: Chars,
}

/// When the hook that sends BOOT.md runs, unless it is switched off.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BootHook {
    Always,
    /// When it has an entry, or hooks are enabled.
    Enabled,
    /// The same, but the entries, if there are any, are all the hooks that run.
    Named,
}
