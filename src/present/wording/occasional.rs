//! Text that is sent on some turns: what it is, and when.

use super::English;
use crate::engine::occasional::{Occasion, OccasionalLimit, OccasionalText, TextOrigin};
use crate::model::Session;
use crate::text::{Chars, mask};

impl English for Occasion {
    fn english(&self) -> String {
        let words = match self {
            Self::Reset => "after a reset that calls the model",
            Self::Compaction => "after a compaction",
            Self::GatewayStart => "when the gateway starts",
            Self::Heartbeat => "on each heartbeat",
            Self::OwnChat(Session::Group) => "on each turn of that group",
            Self::OwnChat(_) => "on each turn of that chat",
        };
        words.into()
    }
}

impl English for TextOrigin {
    fn english(&self) -> String {
        match self {
            Self::File(name) | Self::Config { key: name, .. } => mask(name).into_owned(),
            Self::Database => "The heartbeat checklist".into(),
        }
    }
}

/// Its size against its limit.
impl English for OccasionalText {
    fn english(&self) -> String {
        let chars = self.chars;
        let sent = self.sent_chars();
        match self.limit {
            None => format!("{chars}, no limit"),
            Some(OccasionalLimit::Bytes(limit)) => {
                format!("{chars}, skipped: over {} bytes", Chars(limit as usize))
            }
            Some(OccasionalLimit::Shared(limit)) => {
                format!("{chars}, CUT to {sent}: {limit} in all")
            }
            Some(OccasionalLimit::Own(limit)) if self.is_cut() => format!("{chars} / {limit} CUT"),
            Some(OccasionalLimit::Own(limit)) => format!("{chars} / {limit}"),
        }
    }
}
