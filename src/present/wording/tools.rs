//! Whether a session is offered a tool, and what decided it.

use super::English;
use crate::engine::access::{Absence, Layer, Removal, ToolRule, ToolStatus};

impl English for ToolStatus {
    fn english(&self) -> String {
        let words = match self {
            Self::Offered => "offered",
            Self::IfPresent => "if-present",
            Self::Denied => "denied",
            Self::Absent => "absent",
        };
        words.into()
    }
}

impl English for ToolRule {
    fn english(&self) -> String {
        match self {
            Self::Permitted => "no layer removes it".into(),
            Self::PermittedForOwners => "no layer removes it; for owners only".into(),
            Self::Unpredictable => {
                "permitted; it exists only with the right credentials, model or client".into()
            }
            Self::OnlyIn { with, without } => format!(
                "unknown: this release was not run; {with} gives it, and {without} does not"
            ),
            Self::Removed(layer, removal) => format!("{}: {}", layer.english(), removal.english()),
            Self::Absent(absence) => absence.english(),
            Self::Inherited(parent, rule) => {
                format!("its parent {parent} lacks it: {}", rule.english())
            }
        }
    }
}

impl English for Layer {
    fn english(&self) -> String {
        let words = match self {
            Self::Profile => "profile",
            Self::ProviderProfile => "provider profile",
            Self::Global => "global",
            Self::Provider => "provider",
            Self::Agent => "agent",
            Self::AgentProvider => "agent's provider",
            Self::GroupChat => "group chat",
            Self::Sender => "sender",
            Self::Sandbox => "sandbox",
            Self::Subagent => "sub-agent",
            Self::Cron => "cron",
            Self::Parent => "parent",
        };
        words.into()
    }
}

impl English for Removal {
    fn english(&self) -> String {
        match self {
            Self::Denied(list) => list.english(),
            Self::NotAllowed(list) => format!("not in {}", list.english()),
            Self::NotInProfile(profile) => {
                format!("not in `{}` ({})", profile.value, profile.source.english())
            }
            Self::EmptyAllowlist(list) => format!(
                "with tool search on, an empty {} admits nothing",
                list.english()
            ),
            Self::DeniedByDefault => "denied by default (tools.sandbox.tools)".into(),
            Self::NotAllowedByDefault => "not allowed by default (tools.sandbox.tools)".into(),
            Self::NeverForSubagent => "never given to a sub-agent".into(),
            Self::NeverForCron => "never given to a cron job".into(),
            Self::PassedOn(parent) => format!("withheld when {parent} spawned it"),
            Self::AtMaxDepth { depth, most } => {
                format!(
                    "at depth {depth} it may spawn no more \
                     (agents.defaults.subagents.maxSpawnDepth is {most})"
                )
            }
        }
    }
}

impl English for Absence {
    fn english(&self) -> String {
        match self {
            Self::SwitchedOff(setting) => format!("switched off by {}", setting.english()),
            Self::ModelTakesNone(setting) => {
                format!("the model takes no tools ({})", setting.english())
            }
            Self::NotInSession(session) => format!("not created for {}", session.english()),
            Self::InSandbox => "not created in a sandbox".into(),
            Self::ReadOnlyWorkspace(setting) => format!(
                "the sandbox's workspace is read-only ({})",
                setting.english()
            ),
            Self::PluginNotLoaded(list) => {
                format!(
                    "a group does not load a plugin's tool; name it or its plugin in {}",
                    list.english()
                )
            }
            Self::OtherProvider => "only OpenAI models get it".into(),
            Self::ModelNotListed(list) => format!("the model is not in {}", list.english()),
        }
    }
}
