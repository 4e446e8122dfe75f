//! Which runtime a model runs on, and how that is known.

use super::Source;

pub const BUILT_IN_RUNTIME: &str = "openclaw";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Runtime {
    /// One of the table's, or else as it was written.
    pub id: String,
    pub evidence: RuntimeEvidence,
    /// The id of another that it may be instead, where the files cannot tell.
    pub or_else: Option<&'static str>,
    /// It needs a plugin, of which there is no trace.
    pub lacks_plugin: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RuntimeEvidence {
    Flag,
    Named(Source),
    /// The model's provider is the runtime itself.
    Provider,
    AuthProfile(Source),
    /// OpenClaw picks it for this model, and its plugin is installed.
    PluginInstalled,
    /// The same, but only the config speaks of the plugin.
    PluginConfigured(Source),
    /// OpenClaw would pick another, whose plugin is loaded by path and so not trusted.
    PluginUntrusted(Source),
    /// OpenClaw would pick another, whose plugin is absent or off.
    NoPlugin,
    /// OpenClaw would pick another, but for this setting.
    KeptBuiltIn(Source),
    Default,
}

impl Runtime {
    pub fn new(id: &str, evidence: RuntimeEvidence) -> Self {
        Self {
            id: id.to_owned(),
            evidence,
            or_else: None,
            lacks_plugin: false,
        }
    }

    pub fn is_built_in(&self) -> bool {
        self.id == BUILT_IN_RUNTIME
    }

    /// The id of a runtime other than the built-in one that it is, or may be.
    pub fn other(&self) -> Option<&str> {
        if self.is_built_in() {
            self.or_else
        } else {
            Some(&self.id)
        }
    }
}
