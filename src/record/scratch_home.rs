//! A home folder for one turn of OpenClaw, which holds nothing that could reach the outside.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Value as Json, json};

use crate::engine::Inspection;
use crate::engine::access::Sandbox;
use crate::host::{Disk, Files, Item, create, path_error, remove_folder, repository_root};
use crate::load::{agent_in, load};
use crate::model::{Environment, PathAction, Result, Snapshot, Target};

pub struct ScratchHome {
    pub home: PathBuf,
    pub config: Json,
    real: Arc<Snapshot>,
}

impl ScratchHome {
    /// Replaces the runner's last one, at the same path so that runs can be compared.
    pub fn new(scratch: &Path, base_url: &str, real: &Inspection, config: Json) -> Result<Self> {
        let home = scratch.join("home");
        if Disk.exists(&home) {
            remove_folder(&home)?;
        }
        let mut copy = Self {
            home,
            config,
            real: real.snapshot.clone(),
        };
        copy.confine(scratch, base_url, real);
        let workspace = copy.workspace();
        create(&workspace, Item::Folder)
            .map_err(|cause| path_error(PathAction::Create, &workspace, &cause))?;
        if repository_root(real.snapshot.workspace()).is_some() {
            copy.make_repository()?;
        }
        Ok(copy)
    }

    /// Points the config at this folder and at the runner's endpoint.
    fn confine(&mut self, scratch: &Path, base_url: &str, real: &Inspection) {
        let provider = &mut self.config["models"]["providers"][&real.model().provider];
        let version = if provider["api"] == "anthropic-messages" {
            ""
        } else {
            "/v1"
        };
        provider["baseUrl"] = format!("{base_url}{version}").into();
        provider["apiKey"] = "unused".into();
        self.config["agents"]["defaults"]["workspace"] =
            self.workspace().display().to_string().into();
        self.agent()["workspace"] = self.workspace().display().to_string().into();
        self.config["hooks"] = json!({"internal": {"enabled": false}});
        self.config["update"] = json!({"checkOnStart": false});
        self.config["logging"] = json!({"file": scratch.join("openclaw.log")});
        if !self.real.settings().sandbox.is_off() {
            // This backend connects only when a tool runs, and then to a program that does nothing.
            let sandbox = &mut self.config["agents"]["defaults"]["sandbox"];
            sandbox["backend"] = "ssh".into();
            sandbox["ssh"] = json!({"target": "127.0.0.1", "command": "/bin/false"});
        }
    }

    /// Just enough of one for the prompt to name it, and for the project filter to find its origin.
    fn make_repository(&self) -> Result<()> {
        let config = match &self.real.files.project {
            Some(key) if !key.starts_with("path:") && !key.contains(char::is_whitespace) => {
                format!("[remote \"origin\"]\n\turl = https://{key}\n")
            }
            _ => String::new(),
        };
        self.write(".git/config", &config)?;
        for file in [".git/HEAD", ".git/objects/keep", ".git/refs/keep"] {
            self.write(file, "ref: refs/heads/main\n")?;
        }
        Ok(())
    }

    pub fn state(&self) -> PathBuf {
        self.home.join(".openclaw")
    }

    pub fn workspace(&self) -> PathBuf {
        self.state().join("workspace")
    }

    pub fn agent(&mut self) -> &mut Json {
        agent_in(&mut self.config)
    }

    pub fn write(&self, path: impl AsRef<Path>, text: &str) -> Result<()> {
        self.create(path, Item::File(text.as_bytes()))
    }

    /// `path` is from the workspace, or absolute.
    pub fn create(&self, path: impl AsRef<Path>, item: Item) -> Result<()> {
        let path = self.workspace().join(path);
        create(&path, item).map_err(|cause| path_error(PathAction::Write, &path, &cause))
    }

    /// Saves the config, and reads the copy back as any workspace would be read.
    pub fn load(&self, environment: Environment) -> Result<Arc<Snapshot>> {
        self.write(self.state().join("openclaw.json"), &self.config.to_string())?;
        let real = &self.real.setup;
        load(&Target {
            workspace: Some(self.workspace()),
            agent: Some(real.agent.id.clone()),
            release: Some(real.release.name.to_string()),
            openclaw: real
                .release
                .install
                .as_ref()
                .map(|install| install.package.clone()),
            session_key: real
                .settings
                .sessions
                .asked_key
                .as_ref()
                .map(ToString::to_string),
            ignore_recordings: true,
            ..Target::new(environment)
        })
    }
}

/// `text` as it would read had the turn run on the real setup.
pub fn with_real_paths(text: &str, copy: &Inspection, real: &Inspection) -> String {
    let mut text = text.to_owned();
    for (from, to) in paths_in_prompt(copy).iter().zip(paths_in_prompt(real)) {
        text = text.replace(from, &to);
    }
    text
}

/// The longer come first, since each may start with a later one.
fn paths_in_prompt(inspection: &Inspection) -> [String; 6] {
    let setup = inspection.setup();
    let show = |path: &Path| path.display().to_string();
    let repository = repository_root(&setup.workspace).unwrap_or(&setup.workspace);
    let sandbox = Sandbox::of(setup, inspection.session);
    [
        format!("repo={}", repository.display()),
        sandbox.workdir,
        show(
            sandbox
                .private_folder
                .as_ref()
                .unwrap_or(&setup.prompt_root),
        ),
        show(&setup.prompt_root),
        show(
            setup
                .places
                .mount
                .as_ref()
                .map_or(&setup.places.state, |mount| &mount.on_gateway),
        ),
        show(&setup.places.os_home),
    ]
}
