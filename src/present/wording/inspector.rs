//! What the inspector says around its views: the names of its tabs, and the notice of a save.

use super::{Message, Say, msg};
use crate::analysis::changes::{FileChange, SaveEffect};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TabName {
    Prompt,
    Window,
    Sessions,
    History,
    Audit,
    Access,
    Findings,
}

impl Say for TabName {
    fn message(&self) -> Message {
        match self {
            Self::Prompt => msg!("tab-prompt"),
            Self::Window => msg!("tab-window"),
            Self::Sessions => msg!("tab-sessions"),
            Self::History => msg!("tab-history"),
            Self::Audit => msg!("tab-audit"),
            Self::Access => msg!("tab-access"),
            Self::Findings => msg!("tab-findings"),
        }
    }
}

pub fn save_notice(
    changes: &[FileChange],
    skills_changed: bool,
    fits_now: bool,
    effect: Option<SaveEffect>,
) -> Message {
    let mut sentences = Vec::from_iter(changes.iter().map(Say::message));
    sentences.extend(skills_changed.then(|| msg!("notice-skills-changed")));
    sentences.extend(fits_now.then(|| msg!("notice-fits-now")));
    sentences.extend(effect.as_ref().map(Say::message));
    Message::joined(sentences, " ")
}

impl Say for SaveEffect {
    fn message(&self) -> Message {
        match self {
            Self::WaitsForNew => msg!("save-waits-for-new"),
            Self::MayKeepCache => msg!("save-may-keep-cache"),
            Self::DropsCache => msg!("save-drops-cache"),
            Self::BelowBoundary => msg!("save-below-boundary"),
            Self::SamePrompt => msg!("save-same-prompt"),
        }
    }
}
