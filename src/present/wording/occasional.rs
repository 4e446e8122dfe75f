//! Text that is sent on some turns: what it is, and when.

use super::{Count, Message, Say, by_variant, msg};
use crate::engine::occasional::{Occasion, OccasionalLimit, OccasionalText, TextOrigin};
use crate::model::Session;

impl Say for Occasion {
    fn message(&self) -> Message {
        match self {
            Self::OwnChat {
                session: Session::Group,
            } => msg!("occasion-own-group"),
            Self::OwnChat { .. } => msg!("occasion-own-chat"),
            _ => by_variant!("occasion", Occasion, self),
        }
    }
}

impl Say for TextOrigin {
    fn message(&self) -> Message {
        match self {
            Self::File { path: name } | Self::Config { key: name, .. } => name.message(),
            Self::Database => msg!("heartbeat-checklist"),
        }
    }
}

/// Its size against its limit.
impl Say for OccasionalText {
    fn message(&self) -> Message {
        let chars = self.chars;
        match self.limit {
            None => msg!("occasional-no-limit", chars),
            Some(OccasionalLimit::Bytes(limit)) => {
                msg!("occasional-skipped", chars, limit = Count(limit as usize))
            }
            Some(OccasionalLimit::Shared(limit)) => {
                msg!("occasional-shared", chars, limit, sent = self.sent_chars())
            }
            Some(OccasionalLimit::Own(limit)) if self.is_cut() => {
                msg!("occasional-cut", chars, limit)
            }
            Some(OccasionalLimit::Own(limit)) => msg!("occasional-fits", chars, limit),
        }
    }
}
