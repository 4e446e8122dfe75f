//! A place where an agent's turns really happen.

use std::sync::Arc;

use super::{Place, PolicyEntries, Session, SessionKey, Sourced, ToolLists};
use crate::text::Document;

/// Stands for every group, topic or person that the config does not name.
pub const ANY: &str = "*";
pub const DEFAULT_ACCOUNT: &str = "default";

/// A direct chat, a group, a topic or a cron job. Where tools depend on who speaks, there is one for each sender
/// that the config names, and one for the rest.
#[derive(Debug, Clone)]
pub struct Chat {
    pub address: Address,
    pub key: SessionKey,
    pub senders: Senders,
    /// The chat's own policy, as against the agent's.
    pub tools: Option<ToolLists>,
    /// Where a policy for this chat can be set, if no other agent's chat would follow it.
    pub tools_key: Option<String>,
    /// The entry of `tools.toolsBySender` that names its sender.
    pub sender_tools: Option<ToolLists>,
    pub skills: Option<Sourced<Vec<String>>>,
    pub prompts: Vec<ChatPrompt>,
    /// A cron job's `toolsAllow`.
    pub job_tools: Option<Vec<String>>,
    pub is_light: bool,
}

/// What tells one chat from another.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Address {
    /// The owner's own direct chat is `Main`.
    pub kind: Session,
    /// This and the account are empty for a cron job.
    pub channel: String,
    pub account: String,
    /// The Discord server or the team that it is in.
    pub space: Option<String>,
    pub id: String,
    pub topic: Option<String>,
    /// A key of `toolsBySender`.
    pub sender: Option<String>,
    pub job_name: Option<String>,
}

/// Who may speak in a chat.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Senders {
    Anyone,
    /// Those whom the owner has approved, which the config does not tell.
    Paired,
    Listed(Vec<String>),
}

/// The `systemPrompt` of a group, a topic, a channel or a direct chat.
#[derive(Debug, Clone)]
pub struct ChatPrompt {
    pub key: String,
    pub place: Place,
    /// As it is written, so a variable stays a reference.
    pub text: Arc<Document>,
}

/// All of a chat that decides its files, skills and tools. Many chats share one.
#[derive(PartialEq, Eq, Hash)]
pub struct ChatClass<'a> {
    kinds: [Session; 2],
    is_main_key: bool,
    policies: [Option<PolicyEntries<'a>>; 2],
    lists: [Option<&'a [String]>; 2],
    is_light: bool,
}

impl Address {
    pub fn of(kind: Session, id: &str) -> Self {
        Self {
            kind,
            channel: String::new(),
            account: String::new(),
            space: None,
            id: id.into(),
            topic: None,
            sender: None,
            job_name: None,
        }
    }

    pub fn is_direct(&self) -> bool {
        matches!(self.kind, Session::Main | Session::Direct)
    }
}

impl Chat {
    /// One that has no settings of its own, and in which nobody speaks.
    pub fn plain(address: Address, key: SessionKey) -> Self {
        Self {
            address,
            key,
            senders: Senders::Listed(Vec::new()),
            tools: None,
            tools_key: None,
            sender_tools: None,
            skills: None,
            prompts: Vec::new(),
            job_tools: None,
            is_light: false,
        }
    }

    pub fn class(&self, main: &SessionKey) -> ChatClass<'_> {
        let skills = self.skills.as_ref().map(|list| &list.value[..]);
        ChatClass {
            kinds: [self.address.kind, self.key.session()],
            is_main_key: self.key == *main,
            policies: [&self.tools, &self.sender_tools]
                .map(|lists| lists.as_ref().map(ToolLists::entries)),
            lists: [skills, self.job_tools.as_deref()],
            is_light: self.is_light,
        }
    }
}
