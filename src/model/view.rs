//! How a snapshot is looked at: a mode, a session and trial limits.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::Setup;

/// Which sections the prompt has.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Mode {
    /// Every section
    Full,
    /// What a sub-agent gets
    Minimal,
    /// The agent's identity alone
    None,
}

/// The kind of conversation, which decides the files and the tools.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Session {
    /// The owner's own chat
    Main,
    /// A group chat, as an owner sees it
    Group,
    /// A spawned sub-agent
    #[strum(to_string = "subagent", serialize = "sub-agent")]
    Subagent,
    /// A scheduled job
    Cron,
    /// A periodic turn of the main session
    Heartbeat,
    /// A direct chat with someone who is not the owner
    Direct,
}

impl Session {
    /// Those that have a key of their own. A heartbeat is a turn of the main session, and by default so is a direct chat.
    pub(crate) const ALL: [Self; 4] = [Self::Main, Self::Group, Self::Subagent, Self::Cron];

    pub(crate) fn with_own_key(self) -> Self {
        if matches!(self, Self::Heartbeat | Self::Direct) {
            Self::Main
        } else {
            self
        }
    }
}

/// How a parent's model starts a sub-agent.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Hash,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "lowercase")]
pub enum Spawn {
    #[default]
    Plain,
    Visible,
    Fork,
    Light,
    /// In a folder that the parent names.
    Cwd,
}

/// A session, and how it was started.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Role {
    pub session: Session,
    pub spawn: Spawn,
}

impl From<Session> for Role {
    fn from(session: Session) -> Self {
        Self {
            session,
            spawn: Spawn::Plain,
        }
    }
}

/// A value for each session, in the order of [`Session::ALL`].
pub type BySession<T> = [T; Session::ALL.len()];

/// What to inspect in a snapshot. The default is the main session in full mode.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// `None` is the release's mode for the session.
    pub mode: Option<Mode>,
    /// `None` is a sub-agent in minimal mode, and the main session otherwise.
    pub session: Option<Session>,
    /// A per-file limit to try in place of the real one, in UTF-16 units.
    pub max_file_chars: Option<usize>,
    /// A total limit to try in place of the real one, in UTF-16 units.
    pub max_total_chars: Option<usize>,
    /// A light-context run, which gets no root files.
    pub light: bool,
    pub(crate) spawn: Option<Spawn>,
}

impl View {
    pub(crate) fn session(&self) -> Session {
        self.session.unwrap_or(if self.mode == Some(Mode::Minimal) {
            Session::Subagent
        } else {
            Session::Main
        })
    }

    /// With what the state knows of the session that was asked for, where no flag says otherwise.
    pub(crate) fn as_asked_in(self, setup: &Setup) -> Self {
        let key = setup.settings.sessions.asked_key.as_ref();
        match key.and_then(|key| key.lineage.as_ref()) {
            Some(lineage)
                if self
                    .session
                    .is_none_or(|session| session == Session::Subagent) =>
            {
                Self {
                    session: Some(Session::Subagent),
                    spawn: self.spawn.or(Some(lineage.spawn)),
                    ..self
                }
            }
            _ => self,
        }
    }

    /// The state knows how a child was spawned, which decides its files.
    pub(crate) fn of_chat(kind: Session, setup: &Setup) -> Self {
        let session = Some(kind).filter(|kind| *kind != Session::Main);
        Self {
            session,
            ..Self::default()
        }
        .as_asked_in(setup)
    }

    /// The same limits, for another session in its own mode.
    pub(crate) fn of(self, session: Session) -> Self {
        Self {
            session: Some(session),
            mode: None,
            ..self
        }
    }
}
