//! The tools that a session last got, beside those that it would get now.

use crate::engine::Inspection;
use crate::engine::access::ToolStatus;
use crate::model::{NameList, PromptReport};

#[derive(Debug, Clone)]
pub struct ToolChanges {
    /// A report names only those that were sent with a schema.
    pub got: NameList,
    pub now: Vec<&'static str>,
    /// How many of today's are sent with no schema.
    pub deferred: usize,
    pub added: Vec<&'static str>,
    pub removed: Vec<&'static str>,
}

impl ToolChanges {
    pub fn are_any(report: &PromptReport, now: &Inspection) -> bool {
        let changes = Self::since(report, now);
        let are_same = changes.added.is_empty() && changes.removed.is_empty();
        now.runtime.is_built_in && !changes.got.is_empty() && !are_same
    }

    pub fn since(report: &PromptReport, now: &Inspection) -> Self {
        let mut changes = Self {
            got: report.tools.clone(),
            now: now.tools.offered().map(|tool| tool.name).collect(),
            deferred: now.tools.offered().filter(|tool| tool.deferred).count(),
            added: Vec::new(),
            removed: Vec::new(),
        };
        for tool in &now.tools.tools {
            let is_reported = report.tools.iter().any(|name| name == tool.name);
            if is_reported && !tool.is_permitted() {
                changes.removed.push(tool.name);
            } else if !is_reported && tool.status() == ToolStatus::Offered && !tool.deferred {
                changes.added.push(tool.name);
            }
        }
        changes
    }
}
