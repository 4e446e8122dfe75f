//! Whether a session runs in a sandbox, and what that sandbox can reach.

use std::path::PathBuf;

use super::SessionKey;
use crate::load::{Snapshot, Sourced};
use crate::model::view::Session;
use crate::text::sha256;

/// Its suffix is a hash of the word `shared`, so it never varies.
const SHARED_SSH_FOLDER: &str = "shared-8198076c";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WorkspaceAccess {
    None,
    ReadOnly,
    ReadWrite,
}

impl WorkspaceAccess {
    pub fn label(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::ReadOnly => "ro",
            Self::ReadWrite => "rw",
        }
    }
}

#[derive(Debug, Clone)]
pub struct Sandbox {
    /// This session is in it.
    pub is_active: bool,
    pub mode: Sourced<String>,
    pub backend: Sourced<String>,
    pub scope: Sourced<String>,
    pub network: Sourced<String>,
    pub access: Sourced<WorkspaceAccess>,
    pub workdir: String,
    pub binds: Vec<String>,
    /// The folder that this session works in instead of the workspace.
    pub private_folder: Option<PathBuf>,
}

impl Sandbox {
    pub fn of(snapshot: &Snapshot, session: Session) -> Self {
        let (config, key) = (snapshot.config(), snapshot.key_for(session));
        let block = [config.agent().at("sandbox"), config.at("agents.defaults.sandbox")];
        let setting = |path: &str| block[0].at(path).or(block[1].at(path));
        let mode = setting("mode").shown_or("off");
        let is_global = config.at("session.scope").text() == Some("global")
            && key == SessionKey::parse("global", &snapshot.setup.agent.id);
        let is_main = is_global || key == SessionKey::usual(Session::Main, &snapshot.setup);
        let is_active = matches!((setting("mode").text(), is_main), (Some("all"), _) | (Some("non-main"), false));
        let scope = match setting("perSession") {
            legacy if legacy.is_set() && !setting("scope").is_set() => {
                legacy.sourced(if legacy.is_true() { "session" } else { "shared" }.into())
            }
            _ => setting("scope").shown_or("agent"),
        };
        // One container serves all agents, so no agent's own settings for it count.
        let containers = &block[usize::from(scope.value == "shared")..];
        let container = |path: &str| containers[0].at(path).or(block[1].at(path));
        let binds = containers.iter().rev().flat_map(|block| block.at("docker.binds").items());
        let access = setting("workspaceAccess").sourced(match setting("workspaceAccess").text() {
            Some("rw") => WorkspaceAccess::ReadWrite,
            Some("ro") => WorkspaceAccess::ReadOnly,
            _ => WorkspaceAccess::None,
        });
        let name = match scope.value.as_str() {
            "shared" => None,
            "session" => Some(folder_name(snapshot, &key.to_string())),
            _ => Some(folder_name(snapshot, &format!("agent:{}", snapshot.setup.agent.id))),
        };
        let workdir = match setting("backend").text() {
            Some("ssh") if snapshot.rules.access.hashed_sandbox_folder => {
                let name = name.as_deref().unwrap_or(SHARED_SSH_FOLDER);
                let root = container("ssh.workspaceRoot").shown_or("/tmp/openclaw-sandboxes").value;
                format!("{}/openclaw-ssh-{name}/workspace", root.trim_end_matches('/'))
            }
            _ => container("docker.workdir").shown_or("/workspace").value,
        };
        let private_folder = (is_active && access.value != WorkspaceAccess::ReadWrite).then(|| {
            let (environment, places) = (&snapshot.setup.environment, &snapshot.setup.places);
            let root = setting("workspaceRoot")
                .text()
                .map_or(places.state.join("sandboxes"), |root| environment.expand(root, &places.home));
            name.map_or(root.clone(), |name| root.join(name))
        });
        Self {
            is_active,
            mode,
            backend: setting("backend").shown_or("docker"),
            network: container("docker.network").shown_or("none"),
            workdir,
            binds: binds.filter_map(|bind| bind.shown().map(str::to_owned)).collect(),
            scope,
            access,
            private_folder,
        }
    }

    pub fn is_off(&self) -> bool {
        self.mode.value == "off"
    }

    /// The network setting belongs to containers, and confines nothing else.
    pub fn network_applies(&self) -> bool {
        ["docker", "podman"].contains(&self.backend.value.as_str())
    }
}

fn folder_name(snapshot: &Snapshot, key: &str) -> String {
    if snapshot.rules.access.hashed_sandbox_folder {
        let workspace = sha256(&snapshot.prompt_root.to_string_lossy());
        return format!("workspace-{}", &sha256(&format!("{key}:workspace:{}", &workspace[..32]))[..32]);
    }
    let is_kept = |letter: char| letter.is_ascii_alphanumeric() || "._-".contains(letter);
    let slug = key.split(|letter| !is_kept(letter)).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("-");
    format!("{slug:.32}-{}", &sha256(key)[..8])
}
