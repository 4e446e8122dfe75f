//! A message to the owner, in their one usual chat.

use serde_json::{Value, json};

use super::{Asked, Reply};
use crate::analysis::alerts::{Baseline, Listener};
use crate::load::load_alone;
use crate::model::{Result, Session};
use crate::present::wording::{Message, owner_notice};

impl Asked {
    pub(super) fn tell_owner(&self, baseline: &Baseline) -> Result<Reply> {
        let told = self.told()?;
        let before = told.read();
        let alerts = baseline.alerts_since(&before, &self.main, Listener::Owner);
        // It counts as told before it is sent, since a message that seems to fail may have arrived.
        let after = baseline.as_told(&before, &alerts, self.main.snapshot.now);
        if after != before {
            told.write(after)?;
        }
        Ok(Reply {
            known: Some(before),
            call: (!alerts.is_empty()).then(|| self.to_owner(owner_notice(&alerts, &self.main))),
            ..Reply::default()
        })
    }

    /// It goes where the owner talks to the default agent, whichever agent it is about. With no owner named on a channel,
    /// that is the web chat, which only the gateway's operator sees.
    pub(super) fn to_owner(&self, message: Message) -> (&'static str, Value) {
        let own = &self.main.snapshot;
        let mut target = self.target.clone();
        target.agent = None;
        let usual = (!own.setup.agent.is_default).then(|| load_alone(&target).ok());
        let usual = usual.flatten().unwrap_or(own.clone());
        let (setup, message) = (&usual.setup, self.said(message));
        let Some(owner) = &setup.settings.sessions.owner else {
            let key = setup.usual_key(Session::Main).to_string();
            let parameters = json!({"sessionKey": key, "message": message});
            return ("chat.inject", parameters);
        };
        let mut parameters = json!({"channel": owner.channel, "to": owner.to, "agentId": setup.agent.id, "message": message});
        // OpenClaw copies a message into a session. In the owner's own, that fails a turn which is just starting.
        parameters["sessionKey"] = format!("agent:{}:clawscope", setup.agent.id).into();
        let mut chats = setup.chats_of(Session::Main);
        if let Some(chat) = chats.find(|chat| chat.address.channel == owner.channel) {
            parameters["accountId"] = chat.address.account.clone().into();
        }
        ("send", parameters)
    }
}
