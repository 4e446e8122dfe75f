//! A session's key, which says what kind of session it is.

use super::{ANY, Lineage, Session};

#[derive(Debug, Clone, PartialEq, Eq, derive_more::Display)]
#[display("agent:{agent}:{rest}")]
pub struct SessionKey {
    agent: String,
    /// The part after `agent:<id>:`.
    rest: String,
    /// From the state, since a child's key need not look like one.
    pub lineage: Option<Lineage>,
}

impl SessionKey {
    pub fn parse(key: &str, agent: &str) -> Self {
        let key = key.trim().to_lowercase();
        let rest = key
            .strip_prefix("agent:")
            .and_then(|rest| rest.split_once(':'))
            .map_or(key.as_str(), |(_, rest)| rest);
        Self {
            agent: agent.to_owned(),
            rest: rest.to_owned(),
            lineage: None,
        }
    }

    pub fn with_lineage(self, lineage: Option<Lineage>) -> Self {
        Self { lineage, ..self }
    }

    /// The agent that a full key names.
    pub fn agent_in(key: &str) -> Option<&str> {
        Some(key.trim().strip_prefix("agent:")?.split_once(':')?.0)
    }

    /// The key that stands for a session named only by its kind.
    pub fn usual(session: Session, agent: &str, main_key: &str) -> Self {
        let rest = match session {
            Session::Main | Session::Heartbeat | Session::Direct => main_key,
            Session::Group => "telegram:group:-1001",
            Session::Subagent => "subagent:00000000-0000-4000-8000-000000000001",
            Session::Cron => "cron:nightly",
        };
        Self::parse(rest, agent)
    }

    pub fn session(&self) -> Session {
        match self.rest.split(':').next() {
            _ if self.lineage.is_some() => Session::Subagent,
            Some("subagent") => Session::Subagent,
            Some("cron") => Session::Cron,
            _ if self.rest.contains(":group:") || self.rest.contains(":channel:") => Session::Group,
            _ => Session::Main,
        }
    }

    /// The id of the cron job that it is a run of.
    pub fn job(&self) -> Option<&str> {
        self.rest.strip_prefix("cron:")?.split(':').next()
    }

    pub fn depth(&self) -> usize {
        let stored = self.lineage.as_ref().map_or(0, |lineage| lineage.depth);
        stored.max(self.rest.matches("subagent:").count())
    }

    /// Whether the other is this session, or a run, topic or thread of it. Here `*` stands for any id.
    pub fn covers(&self, other: &Self) -> bool {
        let mut theirs = other.rest.split(':');
        self.rest.split(':').all(|part| {
            theirs
                .next()
                .is_some_and(|their| part == their || part == ANY)
        })
    }

    /// Of two keys that cover a session, the greater is the closer.
    pub fn closeness(&self) -> (bool, usize) {
        (!self.rest.contains(ANY), self.rest.len())
    }
}
