//! Where a value came from.

use std::path::Path;
use std::sync::Arc;

/// A line of a config or settings file.
#[derive(Debug, Clone, PartialEq, Eq, Hash, derive_more::Display)]
#[display("{}:{line}", file.file_name().unwrap_or_default().display())]
pub struct Place {
    pub file: Arc<Path>,
    pub line: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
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
    /// A key of `[gateway]` in `clawscope.toml`.
    PinnedGateway(&'static str),
    Default,
    ThisMachine,
    Variable(&'static str),
    IdentityFile,
    ApprovalStore,
    /// OpenClaw's report of the last real turn.
    LastTurn,
    /// The session's stored `permissionMode`.
    PermissionMode,
    /// A cron job's `toolsAllow`.
    JobTools,
    /// The agent's `models.json`.
    ModelsFile,
    /// The catalog of models in OpenClaw's package.
    Catalog,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Sourced<T> {
    pub value: T,
    pub source: Source,
}

impl<T> Sourced<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Sourced<U> {
        Sourced::new(change(self.value), self.source)
    }

    pub fn new(value: T, source: Source) -> Self {
        Self { value, source }
    }

    pub fn by_default(value: T) -> Self {
        Self::new(value, Source::Default)
    }
}

impl Source {
    pub fn place(&self) -> Option<&Place> {
        match self {
            Self::Settings { place, .. } | Self::Config { place, .. } => Some(place),
            _ => None,
        }
    }
}

/// One of a setting's known values. It keeps the words as they were written, so a variable's value
/// is never shown.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Choice<T> {
    /// `None` for a word that is not one of them.
    pub meaning: Option<T>,
    pub written: String,
    pub source: Source,
}

impl<T: PartialEq> Choice<T> {
    pub fn is(&self, value: T) -> bool {
        self.meaning == Some(value)
    }
}
