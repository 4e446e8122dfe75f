//! The names of real chats, and what differs between them.

use super::{Message, Say, by_variant, list, list_if_any, msg};
use crate::analysis::audit::{ChatTurn, Standing};
use crate::engine::access::Commands;
use crate::model::{ANY, Address, AgentSet, DEFAULT_ACCOUNT, Senders, Session};

impl Say for Address {
    fn message(&self) -> Message {
        let (channel, account, id) = (&self.channel, &self.account, &self.id);
        let name = match (self.kind, id == ANY) {
            (Session::Cron, _) => msg!("chats-job", name = self.job_name.as_ref().unwrap_or(id)),
            (Session::Group, false) => msg!("chats-group", channel, id),
            (Session::Group, true) => msg!("chats-any-group", channel),
            (_, false) => msg!("chats-direct", channel, id),
            (_, true) => msg!("chats-any-direct", channel),
        };
        let (space, topic, sender) = (&self.space, &self.topic, &self.sender);
        let has_own_account = !account.is_empty() && account != DEFAULT_ACCOUNT;
        let details = [
            space.as_ref().map(|space| msg!("chats-in-space", space)),
            topic.as_ref().map(|topic| msg!("chats-topic", topic)),
            has_own_account.then(|| msg!("chats-on-account", account)),
            sender
                .as_ref()
                .map(|sender| msg!("chats-for-sender", sender)),
        ];
        if details.iter().all(Option::is_none) {
            return name;
        }
        let details = Message::joined(details.into_iter().flatten(), ", ");
        msg!("chats-with-details", name, details)
    }
}

/// The chats that a turn stands for.
impl Say for ChatTurn {
    fn message(&self) -> Message {
        list_if_any(self.chats.iter().map(|chat| &chat.address), 4)
            .unwrap_or_else(|| self.turn.session.message())
    }
}

/// Which chats an answer is about. The main chat and a sub-agent need no word.
pub fn about_chats<'a>(
    session: Session,
    chats: impl Iterator<Item = &'a Address>,
) -> Option<Message> {
    match (session, list_if_any(chats, 4)) {
        (Session::Main | Session::Subagent | Session::Heartbeat, _) => None,
        (_, None) => Some(msg!("chats-made-up", session)),
        (_, Some(chats)) => Some(msg!("chats-about", chats)),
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

by_variant!("commands", Commands);

pub fn agent_names(agents: &AgentSet, most: usize) -> Message {
    match agents {
        AgentSet::Any => msg!("all-agents-every"),
        AgentSet::Only(ids) if ids.is_empty() => msg!("all-agents-nobody"),
        AgentSet::Only(ids) => list(ids, most),
    }
}

/// A line for each thing in which the two differ.
pub fn standing_changes(sides: &[Standing; 2]) -> Vec<Message> {
    let [was, is] = sides;
    let mut lines = Vec::new();
    let mut add = |label: Message, shown: fn(&Standing) -> Message| {
        let [was, is] = sides.each_ref().map(shown);
        lines.push(msg!("chats-changed", label, was, is));
    };
    if was.reach.commands != is.reach.commands {
        add(msg!("all-agents-commands"), |side| {
            side.reach.commands.message()
        });
    }
    if was.approvals != is.approvals {
        add(msg!("access-exec-approvals"), |side| {
            let (security, ask) = &side.approvals;
            Message::Text(format!("security {security}, ask {ask}"))
        });
    }
    if was.is_sandboxed != is.is_sandboxed {
        add(msg!("access-sandbox"), |side| on_or_off(side.is_sandboxed));
    }
    if was.is_workspace_only != is.is_workspace_only {
        add(Message::text("workspaceOnly"), |side| {
            on_or_off(side.is_workspace_only)
        });
    }
    if was.reach.can_open != is.reach.can_open {
        add(msg!("all-agents-opens"), |side| {
            agent_names(&side.reach.can_open, 6)
        });
    }
    if was.reach.reads_chats != is.reach.reads_chats {
        add(msg!("all-agents-chats"), |side| {
            agent_names(&side.reach.reads_chats, 6)
        });
    }
    if was.folders != is.folders {
        add(msg!("chats-outer-folders"), |side| {
            list_if_any(&side.folders, 6).unwrap_or(msg!("chats-no-folders"))
        });
    }
    if was.entry.senders != is.entry.senders {
        add(msg!("chats-who-speaks"), |side| {
            side.entry.senders.message()
        });
    }
    if was.entry.key != is.entry.key {
        add(msg!("all-agents-session"), |side| side.entry.key.message());
    }
    lines.extend((was.entry.prompts != is.entry.prompts).then(|| msg!("chats-prompt-changed")));
    lines
}

fn on_or_off(is_on: bool) -> Message {
    if is_on {
        msg!("chats-on")
    } else {
        msg!("chats-off")
    }
}
