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
        let Self {
            got,
            added,
            removed,
            ..
        } = Self::since(report, now);
        now.runtime.is_built_in && !got.is_empty() && !(added.is_empty() && removed.is_empty())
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
            if report.tools.iter().any(|name| name == tool.name) {
                changes
                    .removed
                    .extend((!tool.is_permitted()).then_some(tool.name));
            } else if tool.status() == ToolStatus::Offered && !tool.deferred {
                changes.added.push(tool.name);
            }
        }
        changes
    }
}
