//! Making a recording, checking against a real turn, and what can be wrong with either.

use strum::VariantArray;

use super::{Message, Say, by_variant, list, msg};
use crate::model::{PromptFault, RecordError, RecordingFault, RecordingProblem};
use crate::record::{Omission, Probe};

by_variant!("record-probe", Probe);

/// A recording keeps its omissions as English sentences.
pub(super) fn stored_omission(sentence: &str) -> Message {
    Omission::VARIANTS
        .iter()
        .find(|omission| omission.english() == sentence)
        .map_or_else(|| Message::text(sentence), |omission| omission.message())
}

by_variant!("record-omission", Omission);

impl Say for RecordingProblem {
    fn message(&self) -> Message {
        match self {
            Self::SettingsChanged { keys } => msg!(
                "recording-problem-settings-changed",
                changed = changed_settings(keys)
            ),
            Self::OtherRelease { recorded, now } => {
                msg!("recording-problem-other-release", recorded, now)
            }
            Self::Unusable { path, fault } => msg!("recording-problem-unusable", path, fault),
        }
    }
}

/// The keys that make a recording stale.
pub fn changed_settings(keys: &[String]) -> Message {
    msg!("recording-changed-keys", keys = list(keys, 4))
}

impl Say for RecordingFault {
    fn message(&self) -> Message {
        match self {
            Self::Unread(cause) => cause.message(),
            Self::Damaged => msg!("recording-fault-damaged"),
            Self::NewerFormat(format) => msg!("recording-fault-newer-format", format),
        }
    }
}

impl Say for RecordError {
    fn message(&self) -> Message {
        match self {
            Self::OtherRuntime(name) => msg!("record-error-other-runtime", name),
            Self::Ended { status, last_words } => {
                let said = last_words
                    .as_ref()
                    .map_or_else(|| msg!("record-error-said-nothing"), Message::text);
                msg!("record-error-ended", status, said)
            }
            Self::TimedOut(limit) => msg!("record-error-timed-out", seconds = limit.as_secs()),
            Self::NotAPrompt(fault) => fault.message(),
            Self::Import { path: file, fault } => msg!("record-error-import", file, fault),
            Self::StoreInside { path, folder } => msg!("record-error-store-inside", path, folder),
            _ => by_variant!("record-error", RecordError, self),
        }
    }
}

impl Say for PromptFault {
    fn message(&self) -> Message {
        match self {
            Self::Unread(cause) => cause.message(),
            Self::NotJson { line, column } => msg!("prompt-fault-not-json", line, column),
            _ => by_variant!("prompt-fault", PromptFault, self),
        }
    }
}
