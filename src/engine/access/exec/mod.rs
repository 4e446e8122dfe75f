//! Exec approvals: would a command run, ask or be refused? Nothing here executes anything.

mod allowlist;
mod binding;
mod control;
mod gateway;
mod inline;
mod obfuscation;
mod policy;
mod program;
mod rule;
mod safe_bins;
mod segment;
mod shell;
mod verdict;

pub use policy::ExecPolicy;
pub use rule::{
    Concern, Construct, Control, ExecRule, Obfuscation, Ruling, SegmentRule, Unbound, Verdict,
};
pub use verdict::{Answer, Commands, SegmentAnswer, exec_fault, judge};
