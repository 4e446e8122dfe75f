//! What is enforced, as against advised: tool policy, exec approvals and the sandbox.

mod exec;
mod layers;
mod names;
mod sandbox;
mod session_key;
mod tools;

pub use exec::{Answer, ApprovalStore, ExecPolicy, Verdict, judge};
pub use sandbox::{Sandbox, WorkspaceAccess};
pub use session_key::SessionKey;
pub use tools::{Tool, ToolStatus, Toolset};
