//! Releases, sessions, and where a setting came from.

use super::{Message, Say, by_variant, msg};
use crate::engine::Inspection;
use crate::model::{
    ConfigProblem, Evidence, LimitKind, Release, ReleaseName, Runtime, RuntimeEvidence,
    SETTINGS_FILE, Session, Source, Sourced, ValueKind,
};
use crate::rules::{IDENTITY, Rules, runtime_named};
use crate::text::Chars;

impl Say for Source {
    fn message(&self) -> Message {
        match self {
            Self::Settings { key, place } => msg!("source-key-at", key, place),
            Self::Config { key, place } => msg!("source-key-at", key, place),
            Self::PinnedGateway(key) => msg!("source-pinned-gateway", key, file = SETTINGS_FILE),
            Self::Variable(name) => Message::text(name),
            Self::IdentityFile => Message::text(IDENTITY),
            _ => by_variant!("source", Source, self),
        }
    }
}

/// "20,000 (the default)".
impl Say for Sourced<Chars> {
    fn message(&self) -> Message {
        msg!(
            "source-of-characters",
            chars = self.value,
            source = self.source
        )
    }
}

by_variant!("release-evidence", Evidence);

impl Say for Release {
    fn message(&self) -> Message {
        let evidence = by_variant!("release-short-evidence", Evidence, self.evidence);
        if self.name == ReleaseName::Standalone {
            let name = msg!("release-standalone");
            return match self.evidence {
                Evidence::Nothing => msg!("release-with-evidence", name, evidence),
                _ => name,
            };
        }
        let name = format!("OpenClaw {}", self.name);
        match Rules::named(&self.name).stand_in.map(Message::text) {
            Some(nearest) => msg!("release-with-stand-in", name, evidence, nearest),
            None => msg!("release-with-evidence", name, evidence),
        }
    }
}

by_variant!("session-kind", Session);

by_variant!("limit-kind", LimitKind);

impl Say for ConfigProblem {
    fn message(&self) -> Message {
        match self {
            Self::Both { key: one, other } => msg!("config-problem-both", one, other),
            Self::UnknownKey { key, .. } => msg!("config-problem-unknown-key", key),
            Self::RetiredKey(key) => msg!("config-problem-retired-key", key),
            Self::WrongValue { key, choices, .. } if choices.is_empty() => {
                msg!("config-problem-wrong-type", key)
            }
            Self::WrongValue { key, .. } => msg!("config-problem-wrong-value", key),
            _ => by_variant!("config-problem", ConfigProblem, self),
        }
    }
}

by_variant!("value-kind", ValueKind);

impl Say for Runtime {
    fn message(&self) -> Message {
        let title = runtime_named(&self.id).map_or(&self.id, |known| &known.title);
        title.message()
    }
}

impl Say for RuntimeEvidence {
    fn message(&self) -> Message {
        match self {
            Self::Named(setting) => msg!("runtime-evidence-named", setting),
            Self::AuthProfile(setting) => msg!("runtime-evidence-auth-profile", setting),
            Self::PluginConfigured(setting) => msg!("runtime-evidence-plugin-configured", setting),
            Self::PluginUntrusted(setting) => msg!("runtime-evidence-plugin-untrusted", setting),
            Self::KeptBuiltIn(setting) => msg!("runtime-evidence-kept-built-in", setting),
            _ => by_variant!("runtime-evidence", RuntimeEvidence, self),
        }
    }
}

/// The release, and the runtime unless that is the built-in one.
pub fn release_and_runtime(inspection: &Inspection) -> Message {
    with_runtime(inspection.snapshot.release().message(), inspection)
}

/// The same, by their names alone.
pub fn release_in_short(inspection: &Inspection) -> Message {
    with_runtime(inspection.snapshot.release().name.message(), inspection)
}

fn with_runtime(release: Message, inspection: &Inspection) -> Message {
    let runtime = &inspection.model().runtime;
    if runtime.is_built_in() {
        release
    } else {
        msg!("release-on-runtime", release, runtime)
    }
}
