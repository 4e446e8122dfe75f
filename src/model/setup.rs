//! OpenClaw's side of a workspace: the release, the agent, its places and its settings.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::release::Release;
use super::{
    Chat, ConfigLayout, Mount, PermissionMode, Role, Runtime, Session, SessionKey, Settings, Spawn,
    Version, slashed,
};

#[derive(Debug, Clone)]
pub struct Setup {
    pub release: Release,
    pub platform: Platform,
    pub places: Places,
    pub agent: Agent,
    /// Every agent in the config.
    pub agent_ids: Arc<[String]>,
    pub workspace: PathBuf,
    /// The workspace's path as the model is told it.
    pub prompt_root: PathBuf,
    /// The workspace belongs to this machine's OpenClaw, or a config was given for it. Otherwise
    /// it is a clone, and neither the config nor the state applies.
    pub is_on_gateway: bool,
    /// What makes another command be about this same workspace, with a space before each flag.
    pub flags: String,
    pub settings: Settings,
    pub config_layout: Arc<ConfigLayout>,
    /// The release whose rules for tools and approvals apply, in place of this one's.
    pub access_as: Option<Version>,
    /// For a release that was not run, the same setup under the access rules of the next that was.
    pub as_next_release: Option<Box<Setup>>,
    /// The agent that spawns this one, if that is another.
    pub parent: Option<Arc<Setup>>,
}

#[derive(Debug, Clone)]
pub struct Agent {
    pub id: String,
    pub is_default: bool,
    /// The agent's own folder in the state, which holds no bootstrap files.
    pub folder: PathBuf,
}

/// The system and the processor, by Rust's names for them.
#[derive(Debug, Clone, Copy)]
pub struct Platform {
    pub system: &'static str,
    pub processor: &'static str,
}

#[derive(Debug, Clone)]
pub struct Places {
    /// OpenClaw's home, which `OPENCLAW_HOME` moves.
    pub home: PathBuf,
    pub os_home: PathBuf,
    pub state: PathBuf,
    /// A variable or a profile names a state folder other than the default.
    pub state_is_moved: bool,
    /// The config file, if there is one.
    pub config: Option<PathBuf>,
    /// The folder that holds `skills` and `plugin-skills`.
    pub managed: PathBuf,
    pub default_workspace: PathBuf,
    /// Set when the config's paths are another machine's, or a container's.
    pub mount: Option<Mount>,
}

impl Platform {
    pub fn is_windows(self) -> bool {
        self.system == "windows"
    }
}

impl Places {
    pub fn profile(&self) -> Option<&str> {
        self.state.file_name()?.to_str()?.strip_prefix(".openclaw-")
    }

    /// A path of this machine, as the gateway knows it.
    pub fn on_gateway(&self, path: &Path) -> PathBuf {
        let mounted = self.mount.as_ref().and_then(|mount| mount.there(path));
        mounted.unwrap_or_else(|| path.to_owned())
    }

    /// The same, abbreviated as OpenClaw does for the model.
    pub fn as_told(&self, path: &Path) -> String {
        match &self.mount {
            Some(mount) => mount.abbreviate(&self.on_gateway(path)),
            None => self.abbreviate(path),
        }
    }

    /// A path as a shell would abbreviate it.
    pub fn abbreviate(&self, path: &Path) -> String {
        match path.strip_prefix(&self.os_home) {
            Ok(rest) if !rest.as_os_str().is_empty() => format!("~/{}", slashed(rest)),
            _ => path.display().to_string(),
        }
    }
}

impl Agent {
    /// A config may mark none as the default.
    pub fn is_first_agent(&self) -> bool {
        self.is_default || self.id == "main"
    }
}

impl Setup {
    /// The same agent, spawned by another.
    pub fn under(&self, parent: &Self) -> Self {
        let both_next = self
            .as_next_release
            .as_ref()
            .zip(parent.as_next_release.as_ref());
        Self {
            parent: Some(Arc::new(parent.clone())),
            as_next_release: both_next.map(|(child, parent)| Box::new(child.under(parent))),
            ..self.clone()
        }
    }

    /// Changes the settings, under the rules of both releases where there are two.
    pub fn adjust(&mut self, change: &impl Fn(&mut Settings)) {
        change(&mut self.settings);
        if let Some(next) = &mut self.as_next_release {
            next.adjust(change);
        }
    }

    /// The same, asked about one session.
    pub fn ask_about(&mut self, key: &SessionKey) {
        self.adjust(&|settings| settings.sessions.asked_key = Some(key.clone()));
    }

    pub fn choose(&mut self, chat: &Arc<Chat>) {
        self.adjust(&|settings| settings.sessions.chosen_chat = Some(chat.clone()));
    }

    pub fn permission_mode(&self, session: Session) -> Option<PermissionMode> {
        let (owner, mode) = self.settings.sessions.permission_mode?;
        (owner == session.with_own_key()).then_some(mode)
    }

    pub fn chats_of(&self, kind: Session) -> impl Iterator<Item = &Arc<Chat>> {
        let chats = self.settings.sessions.chats.iter();
        chats.filter(move |chat| chat.address.kind == kind)
    }

    /// The key that was asked for, if it is of this kind.
    pub fn asked_key(&self, session: Session) -> Option<&SessionKey> {
        let kind = if session == Session::Direct {
            Session::Main
        } else {
            session
        };
        self.settings
            .sessions
            .asked_key
            .as_ref()
            .filter(|key| key.session() == kind)
    }

    /// The real chat that stands for a kind of session. The main one needs none.
    pub fn chat_for(&self, session: Session) -> Option<&Arc<Chat>> {
        let chosen = self.settings.sessions.chosen_chat.as_ref();
        match (
            chosen.filter(|chat| chat.address.kind == session),
            self.asked_key(session),
        ) {
            (Some(chosen), _) => Some(chosen),
            (None, Some(key)) => self.chat_with(key),
            (None, None) if session == Session::Main => None,
            (None, None) => self.chats_of(session).next(),
        }
    }

    /// The chat that a session belongs to, as it is for a sender whom the config does not name.
    pub fn chat_with(&self, key: &SessionKey) -> Option<&Arc<Chat>> {
        if *key == self.usual_key(Session::Main) {
            return None;
        }
        let chats = self.settings.sessions.chats.iter().rev();
        chats
            .filter(|chat| chat.key.covers(key))
            .max_by_key(|chat| (chat.key.closeness(), chat.address.sender.is_none()))
    }

    /// The session whose files and mode a turn has. That goes by its key, and a group or a job may have a chat's.
    pub fn prompted_as(&self, role: Role) -> Session {
        match role.session {
            _ if role.spawn == Spawn::Visible => Session::Main,
            Session::Direct => Session::Main,
            Session::Group | Session::Cron => self
                .chat_for(role.session)
                .map_or(role.session, |chat| chat.key.session()),
            own => own,
        }
    }

    pub fn runtime(&self, session: Session) -> &Runtime {
        &self.settings.models.of(session).runtime
    }

    /// The key that was asked for, or else a real chat's, or else a made-up one.
    pub fn key_for(&self, session: Session) -> SessionKey {
        let real = self
            .asked_key(session)
            .or_else(|| Some(&self.chat_for(session)?.key));
        real.cloned().unwrap_or_else(|| self.usual_key(session))
    }

    pub fn usual_key(&self, session: Session) -> SessionKey {
        SessionKey::usual(session, &self.agent.id, &self.settings.sessions.main_key)
    }

    /// A path from the workspace if it lies there, else from the home folder.
    pub fn short_path(&self, path: &Path) -> String {
        match path.strip_prefix(&self.workspace) {
            Ok(rest) if rest.as_os_str().is_empty() => ".".into(),
            Ok(rest) => slashed(rest),
            Err(_) => self.places.abbreviate(path),
        }
    }
}
