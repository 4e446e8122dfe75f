//! Holding the one call that would make OpenClaw drop a memory file.

use serde::Deserialize;

use super::repair::Approval;
use super::{Asked, Chat, Reply};
use crate::engine::access::Sandbox;
use crate::engine::bootstrap::{checks_provenance, memory_record};
use crate::host::{Disk, Files};
use crate::load::load_alone;
use crate::model::{MemoryRecord, Result, View, normalise};
use crate::present::wording::msg;
use crate::rules::{MEMORY, TOOL_REACH, USER};

/// The lines of a patch that name a file to be written. To delete one drops nothing.
const PATCH_HEADS: [&str; 3] = ["*** Add File:", "*** Update File:", "*** Move to:"];

/// A call of a tool that writes files.
#[derive(Deserialize)]
pub struct Write {
    pub session: Chat,
    pub tool: String,
    path: Option<String>,
    patch: Option<String>,
    /// `None` where nobody started the turn, as in a cron job.
    pub is_owner: Option<bool>,
    /// The tools that have answered in this turn.
    earlier_tools: Vec<String>,
    approval: Option<Approval>,
    /// `guardMemory` is on.
    may_hold: bool,
}

impl Write {
    /// The first tool of the turn whose answer came from the network.
    pub fn tainted_by(&self) -> Option<&String> {
        self.earlier_tools
            .iter()
            .find(|tool| TOOL_REACH.is_from_network(tool))
    }

    fn paths(&self) -> impl Iterator<Item = &str> {
        let lines = self.patch.iter().flat_map(|patch| patch.lines());
        let in_patch =
            lines.filter_map(|line| PATCH_HEADS.iter().find_map(|head| line.strip_prefix(head)));
        let own = self.path.as_deref().into_iter();
        own.chain(in_patch).map(str::trim)
    }
}

impl Asked {
    pub(super) fn guard(&self, write: Write) -> Result<Reply> {
        if let Some(approval) = &write.approval
            && let Some(reply) = self.fill_in(approval, &write)
        {
            return reply;
        }
        let snapshot = &self.main.snapshot;
        let (workspace, environment) = (snapshot.workspace(), &self.target.environment);
        let is_written = |name: &&str| {
            let leads_there = |typed: &str| {
                let path = match typed.starts_with('~') {
                    true => environment.expand(typed, &environment.home()),
                    false => normalise(&workspace.join(typed.trim_start_matches('@'))),
                };
                Disk.place_of(&path) == Disk.place_of(&workspace.join(name))
            };
            write.paths().any(leads_there)
                && memory_record(snapshot, name) != Some(MemoryRecord::Untrusted)
        };
        let file = [MEMORY, USER].into_iter().find(is_written);
        let Some(file) = file.filter(|_| write.may_hold && checks_provenance(snapshot)) else {
            return Ok(Reply::default());
        };
        let cause = match write.tainted_by() {
            _ if write.is_owner == Some(false) => msg!("guard-not-owner"),
            Some(tool) => msg!("guard-tainted", tool).inert(),
            None if memory_record(snapshot, file) == Some(MemoryRecord::Differs) => {
                msg!("guard-changed", file)
            }
            None => return Ok(Reply::default()),
        };
        // A sandbox with a folder of its own has a copy, which is no part of the main session's prompt.
        let own = load_alone(&write.session.target(&self.target))?;
        let session = View::of_chat(write.session.kind(), &own.setup).session();
        if Sandbox::of(&own.setup, session).private_folder.is_some() {
            return Ok(Reply::default());
        }
        let note = format!("memory/{}.md", snapshot.local_time().date_naive());
        Ok(self.saying(msg!("guard-held", file, cause, note)))
    }
}
