//! The per-file and total limits, and where each was set.

use super::config::Config;
use super::settings::Settings;
use super::{Source, Sourced};
use crate::model::error::Result;
use crate::model::view::View;
use crate::rules::Era;
use crate::text::Chars;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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

    pub fn noun(self) -> &'static str {
        match self {
            Self::File => "per-file limit",
            Self::Total => "total limit",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Limits {
    pub file: Sourced<Chars>,
    pub total: Sourced<Chars>,
}

impl Limits {
    /// What OpenClaw itself would use.
    pub fn configured(config: &Config, era: &Era) -> Result<Self> {
        let limit = |kind: LimitKind, default: Chars| -> Result<_> {
            let key = match era.per_agent_limits {
                true => config.agent_or_default(kind.config_key()),
                false => config.at("agents.defaults").at(kind.config_key()),
            };
            Ok(key.limit()?.map_or(Sourced::by_default(default), |value| key.sourced(Chars(value))))
        };
        Ok(Self { file: limit(LimitKind::File, era.file_limit)?, total: limit(LimitKind::Total, era.total_limit)? })
    }

    pub fn get(&self, kind: LimitKind) -> &Sourced<Chars> {
        match kind {
            LimitKind::File => &self.file,
            LimitKind::Total => &self.total,
        }
    }

    fn replacing(&self, new: impl Fn(LimitKind) -> Option<Sourced<Chars>>) -> Self {
        let [file, total] = LimitKind::BOTH.map(|kind| new(kind).unwrap_or_else(|| self.get(kind).clone()));
        Self { file, total }
    }

    pub fn pinned_by(&self, settings: &Settings) -> Self {
        self.replacing(|kind| {
            let written = if kind == LimitKind::File {
                &settings.written.max_file_chars
            } else {
                &settings.written.max_total_chars
            };
            settings
                .sourced(kind.settings_key(), written)
                .map(|pinned| Sourced::new(Chars(pinned.value), pinned.source))
        })
    }

    pub fn tried_in(&self, view: &View) -> Self {
        self.replacing(|kind| {
            let trial = if kind == LimitKind::File { view.max_file_chars } else { view.max_total_chars };
            trial.map(|value| Sourced::new(Chars(value.max(1)), Source::Trial))
        })
    }

    /// The limits after an upgrade: those that were set stay, and defaults move.
    pub fn upgraded_to(&self, era: &Era) -> Self {
        self.replacing(|kind| {
            let default = if kind == LimitKind::File { era.file_limit } else { era.total_limit };
            (self.get(kind).source == Source::Default).then(|| Sourced::by_default(default))
        })
    }
}
