//! Exec approvals: would a command run, ask or be refused? Nothing here executes anything.

mod allowlist;
mod binding;
mod control;
mod gateway;
mod inline;
mod obfuscation;
mod policy;
mod program;
mod safe_bins;
mod segment;
mod shell;
mod store;
mod verdict;

pub use policy::ExecPolicy;
pub use store::ApprovalStore;
pub use verdict::{Answer, Verdict, judge};
