//! Whether a session runs in a sandbox, and in which folder.

use std::path::PathBuf;

use crate::model::{
    SandboxBackend, SandboxMode, SandboxScope, Session, SessionKey, Setup, WorkspaceAccess,
};
use crate::rules::{Rules, RuntimeRules};
use crate::text::sha256;

/// Its suffix is a hash of the word `shared`, so it never varies.
const SHARED_SSH_FOLDER: &str = "shared-8198076c";

#[derive(Debug, Clone)]
pub struct Sandbox {
    /// This session is in it.
    pub is_active: bool,
    /// The working folder, as it is called inside.
    pub workdir: String,
    /// The folder that this session works in instead of the workspace.
    pub private_folder: Option<PathBuf>,
}

impl Sandbox {
    pub fn of(setup: &Setup, session: Session) -> Self {
        let settings = &setup.settings.sandbox;
        let key = setup.key_for(session);
        let is_active = match settings.mode.meaning {
            _ if RuntimeRules::of(setup.runtime(session)).is_cli() => false,
            Some(SandboxMode::All) => true,
            Some(SandboxMode::NonMain) => {
                let is_direct = session == Session::Direct
                    || setup
                        .chat_for(session)
                        .is_some_and(|chat| chat.address.is_direct());
                !is_main(&key, setup)
                    || (is_direct && Rules::of(setup).sessions.sandboxes_direct_chats)
            }
            Some(SandboxMode::Off) | None => false,
        };
        let name = match settings.scope.meaning {
            Some(SandboxScope::Shared) => None,
            Some(SandboxScope::Session) => Some(folder_name(setup, &key.to_string())),
            Some(SandboxScope::Agent) | None => {
                Some(folder_name(setup, &format!("agent:{}", setup.agent.id)))
            }
        };
        let workdir = if settings.backend.is(SandboxBackend::Ssh)
            && Rules::of(setup).access.hashed_sandbox_folder
        {
            let root = settings.remote_root.trim_end_matches('/');
            format!(
                "{root}/openclaw-ssh-{}/workspace",
                name.as_deref().unwrap_or(SHARED_SSH_FOLDER)
            )
        } else {
            settings.container_workdir.clone()
        };
        let has_own_folder = is_active && settings.access.value != WorkspaceAccess::ReadWrite;
        let private_folder = has_own_folder.then(|| match name {
            Some(name) => settings.root.join(name),
            None => settings.root.clone(),
        });
        Self {
            is_active,
            workdir,
            private_folder,
        }
    }
}

fn is_main(key: &SessionKey, setup: &Setup) -> bool {
    let is_global = setup.settings.sessions.is_scope_global
        && *key == SessionKey::parse("global", &setup.agent.id);
    is_global || *key == setup.usual_key(Session::Main)
}

fn folder_name(setup: &Setup, key: &str) -> String {
    if Rules::of(setup).access.hashed_sandbox_folder {
        let workspace = sha256(&setup.prompt_root.to_string_lossy());
        return format!(
            "workspace-{}",
            &sha256(&format!("{key}:workspace:{}", &workspace[..32]))[..32]
        );
    }
    let is_kept = |letter: char| letter.is_ascii_alphanumeric() || "._-".contains(letter);
    let slug = key
        .split(|letter| !is_kept(letter))
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join("-");
    format!("{slug:.32}-{}", &sha256(key)[..8])
}
