//! Whether a session is offered a tool, and what decided it.

use super::{Message, Say, by_variant, msg};
use crate::engine::access::{Absence, Layer, Removal, ToolRule, ToolStatus};
use crate::model::WorkspaceAccess;

by_variant!("tool-status", ToolStatus);
by_variant!("access-workspace", WorkspaceAccess);

impl Say for ToolRule {
    fn message(&self) -> Message {
        match self {
            Self::OnlyIn { with, without } => msg!("tool-rule-only-in", with, without),
            Self::Removed { layer, removal } => msg!("tool-rule-removed", layer, removal),
            Self::Absent(absence) => absence.message(),
            Self::Inherited { parent, rule } => msg!("tool-rule-inherited", parent, rule),
            _ => by_variant!("tool-rule", ToolRule, self),
        }
    }
}

by_variant!("tool-layer", Layer);

impl Say for Removal {
    fn message(&self) -> Message {
        match self {
            Self::Denied(list) => list.message(),
            Self::NotAllowed(list) => msg!("tool-removal-not-allowed", list),
            Self::NotInProfile(profile) => msg!(
                "tool-removal-not-in-profile",
                profile = profile.value,
                source = profile.source
            ),
            Self::EmptyAllowlist(list) => msg!("tool-removal-empty-allowlist", list),
            Self::PassedOn { parent_key: parent } => msg!("tool-removal-passed-on", parent),
            Self::AtMaxDepth { depth, most } => msg!("tool-removal-at-max-depth", depth, most),
            _ => by_variant!("tool-removal", Removal, self),
        }
    }
}

impl Say for Absence {
    fn message(&self) -> Message {
        match self {
            Self::SwitchedOff(setting) => msg!("tool-absence-switched-off", setting),
            Self::ModelTakesNone(setting) => msg!("tool-absence-model-takes-none", setting),
            Self::NotInSession(session) => msg!("tool-absence-not-in-session", session),
            Self::RuntimeHasItsOwn { runtime } => msg!("tool-absence-runtime-has-its-own", runtime),
            Self::InSandbox => msg!("tool-absence-in-sandbox"),
            Self::ReadOnlyWorkspace(setting) => msg!("tool-absence-read-only-workspace", setting),
            Self::PluginNotLoaded { allowlist: list } => {
                msg!("tool-absence-plugin-not-loaded", list)
            }
            Self::OtherProvider => msg!("tool-absence-other-provider"),
            Self::ModelNotListed(list) => msg!("tool-absence-model-not-listed", list),
        }
    }
}
