//! How a file stands, and why it does not reach the model where that is not its size.

use super::{Message, Say, by_variant, list, msg};
use crate::engine::bootstrap::{FileCause, FileState, Refusal, Status, Survival};
use crate::model::{Misplacement, Unread};
use crate::rules::{BOOTSTRAP_NAMES, Words};
use crate::text::SecretKind;

/// A section's heading, or `None` for the text above the first.
pub fn section_title(heading: Option<&str>) -> Message {
    heading.map_or_else(|| msg!("file-top"), Message::text)
}

/// The names of bootstrap files, all of them.
impl Say for Words {
    fn message(&self) -> Message {
        list(self.iter(), BOOTSTRAP_NAMES.len())
    }
}

impl Say for FileState {
    fn message(&self) -> Message {
        match self {
            Self::Empty => msg!("file-state-empty"),
            Self::Near => msg!("file-state-near"),
            Self::Is(status) => by_variant!("file-state", Status, status),
        }
    }
}

by_variant!("survival", Survival);

impl Say for FileCause {
    fn message(&self) -> Message {
        match self {
            Self::Refused(refusal) => refusal.message(),
            Self::NameNotRead(name) => msg!("file-cause-name-not-read", name),
            Self::NameNotTaken { taken: names } => msg!("file-cause-name-not-taken", names),
            Self::FallbackFor(first) => msg!("file-cause-fallback-for", first),
            Self::InjectionOff(setting) => msg!("file-cause-injection-off", setting),
            Self::NoHeartbeat(setting) => msg!("file-cause-no-heartbeat", setting),
            Self::NotForSession { session, given } => {
                msg!("file-cause-not-for-session", session, given)
            }
            Self::LeftToMemoryTools(runtime) => msg!("file-cause-left-to-memory-tools", runtime),
            Self::NotSentBy(runtime) => msg!("file-cause-not-sent-by", runtime),
            Self::ReplacedFor {
                runtime,
                read_instead: file,
            } => msg!("file-cause-replaced-for", runtime, file),
            _ => by_variant!("file-cause", FileCause, self),
        }
    }
}

impl Say for Refusal {
    fn message(&self) -> Message {
        match self {
            Self::Unread(cause) => cause.message(),
            _ => by_variant!("file-refusal", Refusal, self),
        }
    }
}

impl Say for Unread {
    fn message(&self) -> Message {
        match self {
            Self::TooLarge { most_bytes: limit } if limit % (1 << 20) == 0 => msg!(
                "file-unread-too-large-mib",
                mebibytes = (limit >> 20).to_string()
            ),
            Self::TooLarge { most_bytes: limit } => {
                msg!("file-unread-too-large", limit = limit.to_string())
            }
            Self::Failed(cause) => Message::text(cause),
            _ => by_variant!("file-unread", Unread, self),
        }
    }
}

impl Say for Misplacement {
    fn message(&self) -> Message {
        match self {
            Self::Misnamed(name) => msg!("misplaced-misnamed", name),
            _ => by_variant!("misplaced", Misplacement, self),
        }
    }
}

by_variant!("secret-kind", SecretKind);
