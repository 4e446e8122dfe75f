//! The settings that do not do what they seem to, and those that clawscope does not follow.

use crate::model::Place;

/// A setting that may change an answer, and that clawscope does not follow.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct UnreadSetting {
    pub key: String,
    pub place: Place,
    pub bearing: Bearing,
}

/// What an unread setting may change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Bearing {
    /// What a session can run or open.
    Tools,
    /// That, and where a message lands or what its turn is sent.
    Chats,
    /// It adds turns of a kind that is not listed, such as voice calls.
    OtherTurns,
}

/// A valid setting that has no effect because of another.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct IgnoredSetting {
    pub key: String,
    pub place: Place,
    /// The key that wins.
    pub by: String,
}
