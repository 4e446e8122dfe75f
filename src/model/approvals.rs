//! The store of exec approvals as one agent sees it. Its socket token is never kept.

use super::{Ask, Place, Security};

pub const APPROVALS_FILE: &str = "exec-approvals.json";

#[derive(Debug, Clone, Default)]
pub struct ApprovalStore {
    /// Why the store makes every host command fail.
    pub fault: Option<StoreFault>,
    /// The store's file, if the release cannot use it and takes it for an empty one.
    pub ignored: Option<Place>,
    /// The agent's own values, else those for every agent, else the defaults.
    pub policy: StoredPolicy,
    pub defaults: StoredPolicy,
    pub allowlist: Vec<AllowEntry>,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct StoredPolicy {
    pub security: Option<Security>,
    pub ask: Option<Ask>,
    pub ask_fallback: Option<Security>,
}

#[derive(Debug, Clone)]
pub struct AllowEntry {
    pub pattern: String,
    pub arg_pattern: Option<String>,
    /// It was saved by an "allow always" answer.
    pub is_remembered: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum StoreFault {
    /// The JSON file is still there, in a release that keeps approvals in SQLite.
    NotImported,
    Malformed,
}
