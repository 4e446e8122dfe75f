//! What is enforced, as against advised: tool policy, exec approvals and the sandbox.

mod exec;
mod layers;
mod names;
mod sandbox;
mod tool_rule;
mod tools;

use crate::model::Setup;
use crate::rules::Rules;

pub use exec::{
    Answer, Commands, Concern, Construct, Control, ExecPolicy, ExecRule, Obfuscation, Ruling,
    SegmentAnswer, SegmentRule, Unbound, Verdict, exec_fault, judge,
};
pub use names::{Names, entries};
pub use sandbox::Sandbox;
pub use tool_rule::{Absence, Layer, Removal, ToolRule};
pub use tools::{
    Tool, ToolStatus, Toolset, has_own_tools, never_has, outside_tools, unmet_allowlist,
};

/// Whether tools, approvals and the sandbox are only a release's defaults, because no config is in
/// hand.
pub fn is_access_assumed(setup: &Setup) -> bool {
    Rules::of(setup).assembler.has_gateway && setup.places.config.is_none()
}
