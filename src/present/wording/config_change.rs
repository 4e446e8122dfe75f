//! How to set a key of OpenClaw's config.

use super::{Message, Say, msg};
use crate::analysis::config_change::{ConfigChange, Way};

impl Say for ConfigChange {
    fn message(&self) -> Message {
        let (key, value) = (&self.key, self.value.to_string());
        match &self.way {
            Way::Command { line, .. } => Message::Text(format!("`{line}`")),
            Way::Edit { file, line } => msg!("config-change-by-hand", key, value, file, line),
            Way::Example => msg!("config-change-in-demo", key, value),
        }
    }
}

/// For a line of its own, where a command has no backticks.
pub fn change_to_copy(change: &ConfigChange) -> Message {
    change
        .command()
        .map_or_else(|| change.message(), Message::text)
}

/// `None` unless the commands would drop the config's comments.
pub fn comments_warning<'a>(
    changes: impl IntoIterator<Item = &'a ConfigChange>,
) -> Option<Message> {
    changes.into_iter().find_map(|change| match &change.way {
        Way::Command {
            commented: Some(file),
            ..
        } => Some(msg!("config-change-drops-comments", file)),
        _ => None,
    })
}
