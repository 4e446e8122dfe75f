//! A home folder for one turn of OpenClaw, which holds nothing that could reach the outside.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Value as Json, json};

use super::{Runner, carried};
use crate::engine::access::Sandbox;
use crate::engine::inspection::Inspection;
use crate::load::{Snapshot, Target, load, repository_root};
use crate::model::error::{Error, Result};
use crate::model::view::Session;

pub struct ScratchHome {
    pub home: PathBuf,
    pub config: Json,
    /// How it differs from the real setup, a sentence each.
    pub changes: Vec<String>,
    real: Arc<Snapshot>,
}

impl ScratchHome {
    /// Replaces the runner's last one, at the same path so that runs can be compared.
    pub fn new(runner: &Runner, real: &Arc<Snapshot>, session: Session) -> Result<Self> {
        let home = runner.scratch().join("home");
        if home.exists() {
            fs::remove_dir_all(&home).map_err(|cause| Error::io("clear", &home, &cause))?;
        }
        let mut copy = Self { home, config: carried::carried(real, session), changes: Vec::new(), real: real.clone() };
        let provider = &mut copy.config["models"]["providers"][&real.model_for(session).provider];
        let version = if provider["api"] == "anthropic-messages" { "" } else { "/v1" };
        provider["baseUrl"] = format!("{}{version}", runner.base_url()).into();
        provider["apiKey"] = "unused".into();
        copy.config["agents"]["defaults"]["workspace"] = copy.workspace().display().to_string().into();
        copy.agent()["workspace"] = copy.workspace().display().to_string().into();
        copy.config["hooks"] = json!({"internal": {"enabled": false}});
        copy.config["update"] = json!({"checkOnStart": false});
        copy.config["logging"] = json!({"file": runner.scratch().join("openclaw.log")});
        copy.changes.extend(carried::transport_caveat(real, session));
        let sandbox = Sandbox::of(real, session);
        if !sandbox.is_off() {
            // This backend connects only when a tool runs, and then to a program that does nothing.
            copy.config["agents"]["defaults"]["sandbox"]["backend"] = "ssh".into();
            copy.config["agents"]["defaults"]["sandbox"]["ssh"] =
                json!({"target": "127.0.0.1", "command": "/bin/false"});
            copy.changes.extend(sandbox.is_active.then(|| "No container was started.".into()));
        }
        fs::create_dir_all(copy.workspace()).map_err(|cause| Error::io("create", &copy.workspace(), &cause))?;
        if repository_root(real.workspace()).is_some() {
            let origin = real
                .gates
                .project
                .as_ref()
                .filter(|key| !key.starts_with("path:") && !key.contains(char::is_whitespace));
            copy.write(
                ".git/config",
                &origin.map_or(String::new(), |key| format!("[remote \"origin\"]\n\turl = https://{key}\n")),
            )?;
            [".git/HEAD", ".git/objects/keep", ".git/refs/keep"]
                .iter()
                .try_for_each(|file| copy.write(file, "ref: refs/heads/main\n"))?;
        }
        Ok(copy)
    }

    pub fn state(&self) -> PathBuf {
        self.home.join(".openclaw")
    }

    pub fn workspace(&self) -> PathBuf {
        self.state().join("workspace")
    }

    pub fn agent(&mut self) -> &mut Json {
        carried::agent_in(&mut self.config)
    }

    /// `path` is from the workspace, or absolute.
    pub fn write(&self, path: impl AsRef<Path>, text: &str) -> Result<()> {
        self.create(path, |path| fs::write(path, text))
    }

    /// Makes the folders above `path`, and has `make` put something there.
    pub fn create(&self, path: impl AsRef<Path>, make: impl FnOnce(&Path) -> std::io::Result<()>) -> Result<()> {
        let path = self.workspace().join(path);
        let made = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| make(&path));
        made.map_err(|cause| Error::io("write", &path, &cause))
    }

    /// Saves the config, and reads the copy back as any workspace would be read.
    pub fn load(&self, runner: &Runner) -> Result<Arc<Snapshot>> {
        self.write(self.state().join("openclaw.json"), &self.config.to_string())?;
        load(&Target {
            workspace: Some(self.workspace()),
            agent: Some(self.real.setup.agent.id.clone()),
            release: Some(self.real.release.name.to_string()),
            openclaw: self.real.install.as_ref().map(|install| install.package.clone()),
            session_key: self.real.session_key.as_ref().map(ToString::to_string),
            ignore_recordings: true,
            environment: runner.environment(&self.home),
            ..Target::default()
        })
    }

    /// `text` as it would read had the turn run on the real setup.
    pub fn with_real_paths(&self, text: &str, copy: &Inspection, real: &Inspection) -> String {
        let [from, to] = [copy, real].map(|side| {
            let (snapshot, show) = (&side.snapshot, |path: &Path| path.display().to_string());
            let repository = repository_root(snapshot.workspace()).unwrap_or(snapshot.workspace());
            let sandbox = Sandbox::of(snapshot, side.session);
            let private_folder = sandbox.private_folder.unwrap_or_else(|| snapshot.prompt_root.clone());
            let places = &snapshot.setup.places;
            [
                format!("repo={}", repository.display()),
                sandbox.workdir,
                show(&private_folder),
                show(&snapshot.prompt_root),
                show(&places.state),
                show(&places.os_home),
            ]
        });
        from.iter().zip(&to).fold(text.to_owned(), |text, (from, to)| text.replace(from, to))
    }
}
