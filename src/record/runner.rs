//! Running one turn of the installed OpenClaw, and leaving nothing of it behind.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::child::Running;
use super::endpoint::Endpoint;
use super::request::Request;
use super::scratch_home::ScratchHome;
use crate::engine::inspection::Inspection;
use crate::load::{Disk, Environment, Snapshot, is_executable, real, scratch_folder};
use crate::model::error::{Error, Result, fail};
use crate::text::{clip, mask};

const SESSION_ID: &str = "00000000-0000-4000-8000-000000000002";

/// A turn that is under way.
pub struct Progress<'a> {
    /// From 1.
    pub turn: usize,
    pub label: &'a str,
    pub elapsed: Duration,
}

pub struct Runner<'a> {
    node: PathBuf,
    package: PathBuf,
    /// What the child may know of our surroundings.
    inherited: Vec<(String, String)>,
    endpoint: Endpoint,
    scratch: TempDir,
    time_limit: Duration,
    interrupted: Arc<AtomicBool>,
    turns: usize,
    report: &'a mut dyn FnMut(Progress),
}

impl<'a> Runner<'a> {
    pub fn new(
        snapshot: &Snapshot,
        own: &Environment,
        node: Option<&Path>,
        time_limit: Duration,
        interrupted: Arc<AtomicBool>,
        report: &'a mut dyn FnMut(Progress),
    ) -> Result<Self> {
        let Some(install) = &snapshot.install else {
            fail!("OpenClaw is not installed here; put it on PATH, give --openclaw, or import a prompt with --from")
        };
        if let Some(runtime) = super::foreign_runtime(snapshot) {
            fail!(
                "this agent runs on {runtime}, which cannot be recorded; only OpenClaw's built-in runtime sends its prompt to a model"
            );
        }
        let mut folders = own.path();
        folders.retain(|folder| !real(folder).starts_with(real(snapshot.workspace())));
        let beside = [install.package.join("../../../bin"), own.home().join(".openclaw/tools/node/bin")];
        let found = || {
            folders
                .iter()
                .chain(&beside)
                .map(|folder| folder.join(format!("node{}", std::env::consts::EXE_SUFFIX)))
                .find(|path| is_executable(path))
        };
        let Some(node) = node.map(|node| own.absolute(node)).or_else(found) else {
            fail!("node is not on PATH; add it, or give --node")
        };
        let path = std::env::join_paths(&folders).unwrap_or_default().to_string_lossy().into_owned();
        let passed =
            ["SHELL", "SystemRoot"].into_iter().filter_map(|name| Some((name.to_owned(), own.get(name)?.to_owned())));
        let inherited =
            passed.chain([("PATH".into(), path), ("TZ".into(), snapshot.time_zone.value.to_string())]).collect();
        let failed = |cause: std::io::Error| Error::io("prepare a turn in", &std::env::temp_dir(), &cause);
        let scratch = scratch_folder().map_err(failed)?;
        let token =
            scratch_folder().map_err(failed)?.path().file_name().unwrap_or_default().to_string_lossy().into_owned();
        let endpoint =
            Endpoint::open(&token).map_err(|cause| Error::new(format!("cannot listen on loopback: {cause}")))?;
        Ok(Self {
            node,
            package: install.package.clone(),
            inherited,
            endpoint,
            scratch,
            time_limit,
            interrupted,
            turns: 0,
            report,
        })
    }

    pub fn scratch(&self) -> PathBuf {
        real(self.scratch.path())
    }

    pub fn base_url(&self) -> String {
        self.endpoint.base_url()
    }

    /// All that the child gets. Anything that honours a proxy is sent to our endpoint, which refuses it.
    pub fn environment(&self, home: &Path) -> Environment {
        let (mut environment, scratch) = (Environment::bare(home), self.scratch());
        let own = [
            ("USERPROFILE", home.display().to_string()),
            ("TMPDIR", scratch.display().to_string()),
            ("NODE_COMPILE_CACHE", scratch.join("compiled").display().to_string()),
            ("HTTPS_PROXY", self.endpoint.address.clone()),
            ("HTTP_PROXY", self.endpoint.address.clone()),
            ("NO_PROXY", "127.0.0.1".into()),
        ];
        let switches =
            ["NODE_USE_ENV_PROXY", "OPENCLAW_NO_RESPAWN", "OPENCLAW_NO_AUTO_UPDATE", "DO_NOT_TRACK", "NO_COLOR"];
        let own = own.into_iter().chain(switches.map(|name| (name, "1".into())));
        environment
            .variables
            .extend(self.inherited.iter().cloned().chain(own.map(|(name, value)| (name.to_owned(), value))));
        environment
    }

    /// The first request that OpenClaw makes in the session that `predicted` is about.
    pub fn turn(&mut self, copy: &ScratchHome, predicted: &Inspection, label: &str) -> Result<Request> {
        let log = self.scratch().join("output.log");
        let output = File::create(&log).map_err(|cause| Error::io("write", &log, &cause))?;
        let mut command = Command::new(&self.node);
        command
            .arg(self.package.join("openclaw.mjs"))
            .args(["agent", "--local", "--message", "hi"])
            .args(self.session_flags(copy, predicted)?);
        command.env_clear().envs(self.environment(&copy.home).variables).current_dir(&copy.home);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let spawned = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(output).spawn();
        let mut child = Running(spawned.map_err(|cause| Error::io("run", &self.node, &cause))?);
        let started = Instant::now();
        self.turns += 1;
        loop {
            let exit = child.0.try_wait().ok().flatten();
            if let Some(request) = self.endpoint.poll() {
                return Ok(request);
            } else if self.interrupted.load(Ordering::Relaxed) {
                fail!("interrupted");
            } else if let Some(status) = exit {
                fail!("OpenClaw ended ({status}) before it asked a model anything: {}", last_words(&log));
            } else if started.elapsed() > self.time_limit {
                fail!(
                    "OpenClaw asked no model within {} seconds; allow longer with --timeout",
                    self.time_limit.as_secs()
                );
            }
            (self.report)(Progress { turn: self.turns, label, elapsed: started.elapsed() });
            std::thread::sleep(Duration::from_millis(50));
        }
    }

    /// Older releases have no flag for a session's key, but look it up by id in their session store.
    fn session_flags(&self, copy: &ScratchHome, predicted: &Inspection) -> Result<Vec<String>> {
        let (agent, key) =
            (&predicted.snapshot.setup.agent.id, predicted.snapshot.key_for(predicted.session).to_string());
        let manual = Disk::default().read(&self.package.join("docs/cli/agent.md"), 1 << 20).unwrap_or_default();
        let flags = if memchr::memmem::find(&manual, b"--session-key").is_some() {
            vec!["--agent", agent, "--session-key", &key]
        } else if predicted.session == crate::model::view::Session::Main {
            vec!["--agent", agent]
        } else {
            let store = serde_json::json!({&key: {"sessionId": SESSION_ID, "updatedAt": 4_102_444_800_000_u64}});
            copy.write(copy.state().join(format!("agents/{agent}/sessions/sessions.json")), &store.to_string())?;
            vec!["--session-id", SESSION_ID]
        };
        Ok(flags.into_iter().map(str::to_owned).collect())
    }
}

fn last_words(log: &Path) -> String {
    let bytes = Disk::default().read(log, 16 << 20).unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);
    let lines: Vec<&str> =
        text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("at ")).collect();
    if lines.is_empty() {
        "it said nothing".into()
    } else {
        clip(&mask(&lines[lines.len().saturating_sub(5)..].join(" / ")), 600).into_owned()
    }
}
