//! Releases, sessions, and where a setting came from.

use super::English;
use crate::engine::Inspection;
use crate::model::{
    ConfigProblem, Evidence, LimitKind, Release, ReleaseName, Runtime, RuntimeEvidence,
    SETTINGS_FILE, Session, Source, Sourced, ValueKind,
};
use crate::rules::{IDENTITY, Rules, runtime_named};
use crate::text::{Chars, mask};

impl English for Source {
    fn english(&self) -> String {
        match self {
            Self::Trial => "a value being tried".into(),
            Self::Settings { key, place } => format!("{key} at {place}"),
            Self::Config { key, place } => format!("{key} at {place}"),
            Self::PinnedGateway(key) => format!("gateway.{key} in {SETTINGS_FILE}"),
            Self::Default => "the default".into(),
            Self::ThisMachine => "this machine".into(),
            Self::Variable(name) => (*name).into(),
            Self::IdentityFile => IDENTITY.into(),
            Self::ApprovalStore => "the approvals store".into(),
            Self::ModelsFile => "the agent's models.json".into(),
            Self::Catalog => "the installed package's catalog".into(),
        }
    }
}

/// "20,000 (the default)".
impl English for Sourced<Chars> {
    fn english(&self) -> String {
        format!("{} ({})", self.value, self.source.english())
    }
}

impl English for Evidence {
    fn english(&self) -> String {
        let words = match self {
            Self::Flag => "given by --release",
            Self::Settings => "pinned by the settings in clawscope.toml",
            Self::Installed => "read from the installed package",
            Self::Stamp => "read from the config's version stamp, which lags after an upgrade",
            Self::Assumed => "assumed: OpenClaw is in use, but nothing names its release",
            Self::Nothing => "no OpenClaw found, so the standalone rules apply",
        };
        words.into()
    }
}

impl English for Release {
    fn english(&self) -> String {
        let name = match &self.name {
            ReleaseName::Standalone => self.name.to_string(),
            ReleaseName::OpenClaw(version) => format!("OpenClaw {version}"),
        };
        let evidence = match self.evidence {
            Evidence::Flag => "as asked",
            Evidence::Settings => "pinned",
            Evidence::Installed => "installed",
            Evidence::Stamp => "config stamp",
            Evidence::Assumed => "assumed",
            Evidence::Nothing => "no OpenClaw found",
        };
        match Rules::named(&self.name).stand_in {
            Some(nearest) => format!("{name} ({evidence}, by the rules of {nearest})"),
            None => format!("{name} ({evidence})"),
        }
    }
}

impl English for Session {
    fn english(&self) -> String {
        let words = match self {
            Self::Main => "the main session",
            Self::Group => "group chats",
            Self::Subagent => "sub-agents",
            Self::Cron => "cron jobs",
            Self::Heartbeat => "heartbeats",
        };
        words.into()
    }
}

impl English for LimitKind {
    fn english(&self) -> String {
        let words = match self {
            Self::File => "per-file limit",
            Self::Total => "total limit",
        };
        words.into()
    }
}

impl English for ConfigProblem {
    fn english(&self) -> String {
        match self {
            Self::EntriesUnknown => "has agents.entries".into(),
            Self::Both(one, other) => format!("has both {one} and {other}"),
            Self::UnknownKey { key, .. } => format!("has the unknown key {key}"),
            Self::RetiredKey(key) => format!("has the retired key {key}"),
            Self::WrongValue { key, choices, .. } if choices.is_empty() => {
                format!("has a value of the wrong type in {key}")
            }
            Self::WrongValue { key, .. } => format!("has an unknown value in {key}"),
            Self::SeveralDefaultAgents => "marks several agents as the default".into(),
            Self::NoDefaultAgent => "has several agents and no default".into(),
            Self::AgentIdNotNormalised => "has an agent id that is not normalised".into(),
        }
    }
}

impl English for ValueKind {
    fn english(&self) -> String {
        let words = match self {
            Self::Text => "a string",
            Self::Number => "a number",
            Self::Flag => "true or false",
            Self::List => "a list",
            Self::Object => "an object",
        };
        words.into()
    }
}

impl English for Runtime {
    fn english(&self) -> String {
        runtime_title(self)
    }
}

pub(super) fn runtime_title(runtime: &Runtime) -> String {
    let title = runtime_named(&runtime.id).map_or(&runtime.id, |known| &known.title);
    mask(title).into_owned()
}

impl English for RuntimeEvidence {
    fn english(&self) -> String {
        match self {
            Self::Flag => "given by --runtime".into(),
            Self::Named(setting) => format!("named by {}", setting.english()),
            Self::Provider => "it is the model's provider".into(),
            Self::AuthProfile(setting) => format!(
                "there is an auth profile of Claude CLI ({})",
                setting.english()
            ),
            Self::PluginInstalled => {
                "OpenClaw picks Codex for this model, and its plugin is installed".into()
            }
            Self::PluginConfigured(setting) => format!(
                "OpenClaw picks Codex for this model, but only the config shows its plugin ({})",
                setting.english()
            ),
            Self::PluginUntrusted(setting) => format!(
                "OpenClaw would pick Codex for this model, but its plugin is loaded by path ({})",
                setting.english()
            ),
            Self::NoPlugin => {
                "OpenClaw would pick Codex for this model, but its plugin is absent or off".into()
            }
            Self::KeptBuiltIn(setting) => {
                format!("{} keeps this model from Codex", setting.english())
            }
            Self::Default => "the default".into(),
        }
    }
}

/// The release, and the runtime unless that is the built-in one.
#[derive(Clone, Copy)]
pub struct ReleaseAndRuntime<'a>(pub &'a Inspection);

impl English for ReleaseAndRuntime<'_> {
    fn english(&self) -> String {
        let release = self.0.snapshot.release().english();
        let runtime = &self.0.model().runtime;
        if runtime.is_built_in() {
            release
        } else {
            format!("{release} on {}", runtime.english())
        }
    }
}

/// The same, by their names alone.
pub struct ReleaseInShort<'a>(pub &'a Inspection);

impl English for ReleaseInShort<'_> {
    fn english(&self) -> String {
        let release = &self.0.snapshot.release().name;
        let runtime = &self.0.model().runtime;
        if runtime.is_built_in() {
            release.to_string()
        } else {
            format!("{release} on {}", runtime.english())
        }
    }
}
