//! The per-file and total limits, and where each was set.

use crate::model::source::{Source, Sourced};
use crate::model::view::View;
use crate::text::Chars;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum LimitKind {
    File,
    Total,
}

impl LimitKind {
    pub const BOTH: [Self; 2] = [Self::File, Self::Total];

    pub fn config_key(self) -> &'static str {
        match self {
            Self::File => "bootstrapMaxChars",
            Self::Total => "bootstrapTotalMaxChars",
        }
    }

    pub fn settings_key(self) -> &'static str {
        match self {
            Self::File => "max_file_chars",
            Self::Total => "max_total_chars",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Limits {
    pub file: Sourced<Chars>,
    pub total: Sourced<Chars>,
}

impl Limits {
    pub fn get(&self, kind: LimitKind) -> &Sourced<Chars> {
        match kind {
            LimitKind::File => &self.file,
            LimitKind::Total => &self.total,
        }
    }

    /// The same, but for those that `replacement` has a value for.
    pub fn replacing(&self, replacement: impl Fn(LimitKind) -> Option<Sourced<Chars>>) -> Self {
        let limit = |kind| replacement(kind).unwrap_or_else(|| self.get(kind).clone());
        Self {
            file: limit(LimitKind::File),
            total: limit(LimitKind::Total),
        }
    }

    pub fn tried_in(&self, view: &View) -> Self {
        self.replacing(|kind| {
            let trial = match kind {
                LimitKind::File => view.max_file_chars?,
                LimitKind::Total => view.max_total_chars?,
            };
            Some(Sourced::new(Chars(trial.max(1)), Source::Trial))
        })
    }
}
