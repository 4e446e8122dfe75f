//! Words that are not ours.

use std::fmt;

/// A message in the words of the system, a library or another program. It is passed on, and never
/// read.
#[derive(Debug, Clone, PartialEq, Eq, Hash, derive_more::Display)]
pub struct Quoted(pub String);

impl Quoted {
    pub fn of(message: impl fmt::Display) -> Self {
        Self(message.to_string())
    }
}
