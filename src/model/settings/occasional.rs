//! What decides the text that is sent on some turns, outside the bootstrap files.

use crate::text::Chars;

#[derive(Debug, Clone, Default)]
pub struct OccasionalSettings {
    /// `None` if no daily notes are sent.
    pub startup: Option<StartupSettings>,
    /// The headings in AGENTS.md whose sections follow a compaction.
    pub compaction_sections: Vec<String>,
    pub compaction_limit: Chars,
    pub sends_boot: bool,
    /// The size that OpenClaw's own promotions keep MEMORY.md within, if they are on.
    pub promotion_limit: Option<Chars>,
}

#[derive(Debug, Clone, Copy)]
pub struct StartupSettings {
    pub days: usize,
    /// A larger note is skipped.
    pub most_bytes: u64,
    pub file_limit: Chars,
    pub total_limit: Chars,
}
