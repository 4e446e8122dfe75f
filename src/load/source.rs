//! Where a value came from.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

/// A line of a config or settings file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Place {
    pub file: Arc<Path>,
    pub line: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Source {
    /// A flag, or a what-if in the inspector.
    Trial,
    Settings {
        key: &'static str,
        place: Place,
    },
    Config {
        key: String,
        place: Place,
    },
    Default,

    Other(&'static str),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sourced<T> {
    pub value: T,
    pub source: Source,
}

impl<T> Sourced<T> {
    pub fn new(value: T, source: Source) -> Self {
        Self { value, source }
    }

    pub fn by_default(value: T) -> Self {
        Self::new(value, Source::Default)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file.file_name().unwrap_or_default().display(), self.line)
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Trial => f.write_str("a trial value"),
            Self::Settings { key, place } => write!(f, "{key} at {place}"),
            Self::Config { key, place } => write!(f, "{key} at {place}"),
            Self::Default => f.write_str("the default"),
            Self::Other(words) => f.write_str(words),
        }
    }
}
