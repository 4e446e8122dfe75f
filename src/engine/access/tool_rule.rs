//! What decided whether a session is offered a tool.

use crate::model::{Session, Source, Sourced, Version};

#[derive(Debug, Clone, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ToolRule {
    Permitted,
    PermittedForOwners,
    /// Policy permits it, but it exists only with the right credentials, model or client.
    Unpredictable,
    /// Policy permits it, and it is there if its plugin or server starts and offers it.
    FromOutside,
    /// The release was not run, and only one of those on each side of it gives the tool.
    OnlyIn {
        with: &'static Version,
        without: &'static Version,
    },
    Removed {
        layer: Layer,
        removal: Removal,
    },
    Absent(Absence),
    Inherited {
        parent: String,
        rule: Box<ToolRule>,
    },
}

/// In the order that they apply.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Layer {
    Profile,
    ProviderProfile,
    Global,
    Provider,
    Agent,
    AgentProvider,
    GroupChat,
    Sender,
    Sandbox,
    Subagent,
    Cron,
    Session,
    Parent,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Removal {
    Denied(Source),
    NotAllowed(Source),
    NotInProfile(Sourced<String>),
    /// With tool search on, an empty allowlist admits nothing.
    EmptyAllowlist(Source),
    DeniedByDefault,
    NotAllowedByDefault,
    NeverForSubagent,
    NeverForCron,
    PassedOn {
        parent_key: String,
    },
    AtMaxDepth {
        depth: usize,
        most: usize,
    },
}

/// Why a tool is never created for a session.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Absence {
    SwitchedOff(Source),
    ModelTakesNone(Source),
    /// Only a turn that the owner started has it.
    NotInSession(Session),
    InSandbox,
    RuntimeHasItsOwn {
        runtime: &'static str,
    },
    ReadOnlyWorkspace(Source),
    /// With the allowlist that has a plugin's tool only through a group.
    PluginNotLoaded {
        allowlist: Source,
    },
    OtherProvider,
    ModelNotListed(Source),
}
