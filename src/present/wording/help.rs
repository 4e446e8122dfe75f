//! The help for commands and flags, which is also the man page.

use super::{Message, by_variant, msg};
use crate::model::{Mode, SectionId, Session, Spawn};

pub fn mode_help(mode: Mode) -> Message {
    by_variant!("help-mode", Mode, mode)
}

pub fn session_help(session: Session) -> Message {
    by_variant!("help-session", Session, session)
}

pub fn spawn_help(spawn: Spawn) -> Message {
    by_variant!("help-spawn", Spawn, spawn)
}

/// Empty for a name that speaks for itself.
pub fn section_help(id: SectionId) -> Message {
    match id {
        SectionId::Other => msg!("help-section-other"),
        _ => Message::text(""),
    }
}
