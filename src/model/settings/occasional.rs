//! What decides the text that is sent on some turns, outside the bootstrap files.

use std::sync::Arc;

use crate::model::{Place, Session};
use crate::text::{Chars, Document};

#[derive(Debug, Clone, Default)]
pub struct OccasionalSettings {
    /// `None` if no daily notes are sent.
    pub startup: Option<StartupSettings>,
    /// The headings in AGENTS.md whose sections follow a compaction.
    pub compaction_sections: Vec<String>,
    pub compaction_limit: Chars,
    pub sends_boot: bool,
    pub chat_prompts: Vec<ChatPrompt>,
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

/// The `systemPrompt` of a group, a topic, a channel or a direct chat.
#[derive(Debug, Clone)]
pub struct ChatPrompt {
    pub key: String,
    pub place: Place,
    /// As it is written, so a variable stays a reference.
    pub text: Arc<Document>,
    pub session: Session,
}
