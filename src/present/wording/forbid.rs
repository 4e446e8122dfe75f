//! How a `[[forbid]]` rule is broken.

use super::{Message, Say, list, msg, quoted};
use crate::analysis::audit::{Breach, Who};
use crate::model::Spawn;

impl Say for Breach {
    fn message(&self) -> Message {
        match self {
            Self::Malformed => msg!("forbid-malformed"),
            Self::UnknownAgent { id } => msg!("forbid-unknown-agent", id),
            Self::UnknownFile { file } => msg!("forbid-unknown-file", file),
            Self::UnknownTool { tool } => msg!("forbid-unknown-tool", tool),
            Self::NotAllRead => msg!("forbid-not-all-read"),
            Self::TextNowhere { text } => msg!("forbid-text-nowhere", text = quoted(text)),
            Self::Unread { keys } => msg!("forbid-unread", keys = list(keys, 4)),
            Self::Sent { who, what } => msg!("forbid-sent", who, what),
            Self::Reaches {
                who,
                file,
                tools,
                spawn: Spawn::Cwd,
            } => msg!("forbid-reaches-by-cwd", who, file, tools = list(tools, 5)),
            Self::Reaches {
                who, file, tools, ..
            } => msg!("forbid-reaches", who, file, tools = list(tools, 5)),
            Self::Has { who, tool } => msg!("forbid-has", who, tool),
            Self::Delegates { who, tool, to } => msg!("forbid-delegates", who, tool, to),
        }
    }
}

impl Say for Who {
    fn message(&self) -> Message {
        let (agent, session) = (&self.agent, self.session.to_string());
        match self.chat.as_deref() {
            Some(chat) => msg!("forbid-who-in-chat", agent, session, chat),
            None => msg!("forbid-who", agent, session),
        }
    }
}
