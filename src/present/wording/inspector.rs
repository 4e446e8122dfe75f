//! What the inspector says around its views: the names of its tabs, and the notice of a save.

use super::{Message, Say, by_variant, msg};
use crate::analysis::changes::{FileChange, SaveEffect};

#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum TabName {
    Prompt,
    Window,
    Sessions,
    History,
    Audit,
    Findings,
}

by_variant!("tab", TabName);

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

by_variant!("save", SaveEffect);
