//! The names of real chats, and what differs between them.

use super::{Message, Say, list, msg};
use crate::analysis::audit::{ChatTurn, Standing};
use crate::engine::access::Commands;
use crate::model::{ANY, Address, AgentSet, DEFAULT_ACCOUNT, Senders, Session};

impl Say for Address {
    fn message(&self) -> Message {
        let Self {
            channel,
            account,
            id,
            ..
        } = self;
        let mut name = match (self.kind, id == ANY) {
            (Session::Cron, _) => msg!("chats-job", name = self.job_name.as_ref().unwrap_or(id)),
            (Session::Group, false) => msg!("chats-group", channel, id),
            (Session::Group, true) => msg!("chats-any-group", channel),
            (_, false) => msg!("chats-direct", channel, id),
            (_, true) => msg!("chats-any-direct", channel),
        };
        let details = [
            self.space
                .as_ref()
                .map(|space| msg!("chats-in-space", space)),
            self.topic.as_ref().map(|topic| msg!("chats-topic", topic)),
            (![DEFAULT_ACCOUNT, ""].contains(&&**account))
                .then(|| msg!("chats-on-account", account)),
            self.sender
                .as_ref()
                .map(|sender| msg!("chats-for-sender", sender)),
        ];
        if details.iter().any(Option::is_some) {
            name = msg!(
                "chats-with-details",
                name,
                details = Message::joined(details.into_iter().flatten(), ", ")
            );
        }
        name
    }
}

/// The chats that a turn stands for.
impl Say for ChatTurn {
    fn message(&self) -> Message {
        match &self.chats[..] {
            [] => self.turn.session.message(),
            chats => list(chats.iter().map(|chat| &chat.address), 4),
        }
    }
}

/// Which chats an answer is about. The main chat and a sub-agent need no word.
pub fn about_chats<'a>(
    session: Session,
    chats: impl Iterator<Item = &'a Address>,
) -> Option<Message> {
    let chats = Vec::from_iter(chats);
    match session {
        Session::Main | Session::Subagent | Session::Heartbeat => None,
        _ if chats.is_empty() => Some(msg!("chats-made-up", session)),
        _ => Some(msg!("chats-about", chats = list(chats, 4))),
    }
}

impl Say for Senders {
    fn message(&self) -> Message {
        match self {
            Self::Anyone => msg!("chats-anyone"),
            Self::Paired => msg!("chats-paired"),
            Self::Listed(ids) => list(ids, 6),
        }
    }
}

impl Say for Commands {
    fn message(&self) -> Message {
        match self {
            Self::Unasked => msg!("commands-unasked"),
            Self::Unknown => msg!("commands-unknown"),
            Self::ListedOrApproved => msg!("commands-listed"),
            Self::InSandbox => msg!("commands-in-sandbox"),
            Self::None => msg!("commands-none"),
        }
    }
}

pub fn agent_names(agents: &AgentSet, most: usize) -> Message {
    match agents {
        AgentSet::Any => msg!("all-agents-every"),
        AgentSet::Only(ids) if ids.is_empty() => msg!("all-agents-nobody"),
        AgentSet::Only(ids) => list(ids, most),
    }
}

/// A line for each thing in which the two differ.
pub fn standing_changes([was, is]: &[Standing; 2]) -> Vec<Message> {
    type Shown<'a> = &'a dyn Fn(&Standing) -> Message;
    let approvals = |side: &Standing| {
        Message::text(format!(
            "security {}, ask {}",
            side.approvals.0, side.approvals.1
        ))
    };
    let switch = |is_on| {
        if is_on {
            msg!("chats-on")
        } else {
            msg!("chats-off")
        }
    };
    let rows: [(bool, Message, Shown); 9] = [
        (
            was.reach.commands != is.reach.commands,
            msg!("all-agents-commands"),
            &|side| side.reach.commands.message(),
        ),
        (
            was.approvals != is.approvals,
            msg!("access-exec-approvals"),
            &approvals,
        ),
        (
            was.is_sandboxed != is.is_sandboxed,
            msg!("access-sandbox"),
            &|side| switch(side.is_sandboxed),
        ),
        (
            was.is_workspace_only != is.is_workspace_only,
            Message::text("workspaceOnly"),
            &|side| switch(side.is_workspace_only),
        ),
        (
            was.reach.can_open != is.reach.can_open,
            msg!("all-agents-opens"),
            &|side| agent_names(&side.reach.can_open, 6),
        ),
        (
            was.reach.reads_chats != is.reach.reads_chats,
            msg!("all-agents-chats"),
            &|side| agent_names(&side.reach.reads_chats, 6),
        ),
        (
            was.folders != is.folders,
            msg!("chats-outer-folders"),
            &|side| match side.folders.is_empty() {
                true => msg!("chats-no-folders"),
                false => list(&side.folders, 6),
            },
        ),
        (
            was.entry.senders != is.entry.senders,
            msg!("chats-who-speaks"),
            &|side| side.entry.senders.message(),
        ),
        (
            was.entry.key != is.entry.key,
            msg!("all-agents-session"),
            &|side| side.entry.key.message(),
        ),
    ];
    let changed = rows.into_iter().filter(|(differs, ..)| *differs);
    let lines = changed
        .map(|(_, label, value)| msg!("chats-changed", label, was = value(was), is = value(is)));
    lines
        .chain((was.entry.prompts != is.entry.prompts).then(|| msg!("chats-prompt-changed")))
        .collect()
}
