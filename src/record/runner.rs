//! Running one turn of the installed OpenClaw, and leaving nothing of it behind.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::probes::Probe;
use super::request::Request;
use super::scratch_home::ScratchHome;
use crate::engine::{Inspection, inspect};
use crate::host::{
    Disk, Endpoint, Files, Interruption, PROGRAM_SUFFIX, Running, ScratchFolder, join_paths,
    path_error, path_folders, temporary_folder,
};
use crate::model::{
    Environment, Error, PathAction, ProgramFiles, Quoted, RecordError, Result, Session, Setup,
    SystemAction, View,
};
use crate::text::{clip, mask};

/// For one turn.
pub const USUAL_TIME_LIMIT: Duration = Duration::from_secs(180);
const SESSION_ID: &str = "00000000-0000-4000-8000-000000000002";
/// The year 2100 in milliseconds, so that OpenClaw does not start the session afresh.
const NEVER_STALE: u64 = 4_102_444_800_000;

/// A turn that is under way.
pub struct Progress {
    /// From 1.
    pub turn: usize,
    pub session: Session,
    /// `None` for a turn on a copy of the real files.
    pub probe: Option<Probe>,
    pub elapsed: Duration,
}

pub struct Runner<'a> {
    node: PathBuf,
    package: PathBuf,
    /// What the child may know of our surroundings.
    inherited: Vec<(&'static str, String)>,
    endpoint: Endpoint,
    scratch: ScratchFolder,
    time_limit: Duration,
    interruption: Interruption,
    turns: usize,
    report: &'a mut dyn FnMut(Progress),
}

impl<'a> Runner<'a> {
    pub fn new(
        setup: &Setup,
        own: &Environment,
        node: Option<&Path>,
        time_limit: Duration,
        interruption: Interruption,
        report: &'a mut dyn FnMut(Progress),
    ) -> Result<Self> {
        let install = setup.release.install.as_ref();
        let package = install.ok_or(RecordError::NotInstalled)?.package.clone();

        // The agent can write to its workspace, so no program there is run.
        let mut folders = path_folders(own);
        folders.retain(|folder| !Disk.real(folder).starts_with(Disk.real(&setup.workspace)));
        let node = match node {
            Some(given) => own.absolute(given),
            None => find_node(&folders, &package, own).ok_or(RecordError::NoNode)?,
        };
        let mut inherited = vec![
            ("PATH", join_paths(&folders)),
            ("TZ", setup.settings.time_zone.value.to_string()),
        ];
        for name in ["SHELL", "SYSTEMROOT"] {
            inherited.extend(own.get(name).map(|value| (name, value.to_owned())));
        }
        let scratch_folder = || {
            ScratchFolder::new()
                .map_err(|cause| path_error(PathAction::PrepareTurn, &temporary_folder(), &cause))
        };
        let scratch = scratch_folder()?;
        // A second folder's name serves as a random word.
        let token = scratch_folder()?
            .path()
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let endpoint = Endpoint::open(&token).map_err(|cause| Error::System {
            action: SystemAction::Listen,
            cause: Quoted::of(cause),
        })?;
        Ok(Self {
            node,
            package,
            inherited,
            endpoint,
            scratch,
            time_limit,
            interruption,
            turns: 0,
            report,
        })
    }

    pub fn scratch_home(
        &self,
        real: &Inspection,
        config: serde_json::Value,
    ) -> Result<ScratchHome> {
        ScratchHome::new(&self.scratch(), &self.endpoint.base_url(), real, config)
    }

    /// What we expect OpenClaw to make of the copy.
    pub fn predict(&self, copy: &ScratchHome, view: &View) -> Result<Inspection> {
        Ok(inspect(&copy.load(self.environment(&copy.home))?, view))
    }

    fn scratch(&self) -> PathBuf {
        Disk.real(self.scratch.path())
    }

    /// All that the child gets. Anything that honours a proxy is sent to our endpoint, which
    /// refuses it.
    fn environment(&self, home: &Path) -> Environment {
        let mut environment = Environment::bare(home);
        let scratch = self.scratch();
        let own = [
            ("USERPROFILE", home.display().to_string()),
            ("TMPDIR", scratch.display().to_string()),
            (
                "NODE_COMPILE_CACHE",
                scratch.join("compiled").display().to_string(),
            ),
            ("HTTPS_PROXY", self.endpoint.address.clone()),
            ("HTTP_PROXY", self.endpoint.address.clone()),
            ("NO_PROXY", "127.0.0.1".into()),
        ];
        let switches = [
            "NODE_USE_ENV_PROXY",
            "OPENCLAW_NO_RESPAWN",
            "OPENCLAW_NO_AUTO_UPDATE",
            "DO_NOT_TRACK",
            "NO_COLOR",
        ];
        let switches = switches.map(|name| (name, "1".into()));
        for (name, value) in self.inherited.iter().cloned().chain(own).chain(switches) {
            environment.variables.insert(name.to_owned(), value);
        }
        environment
    }

    /// The first request that OpenClaw makes in the session that `predicted` is about.
    pub fn turn(
        &mut self,
        copy: &ScratchHome,
        predicted: &Inspection,
        probe: Option<Probe>,
    ) -> Result<Request> {
        let log = self.scratch().join("output.log");
        let arguments = self.arguments(copy, predicted)?;
        let mut child = Running::start(&self.node, &arguments, self.environment(&copy.home), &log)?;
        self.turns += 1;
        let failure = loop {
            // Asked first, so that a request made just before the end is still taken.
            let exit = child.exit_status();
            if let Some(request) = self.endpoint.poll(Request::from_body) {
                return Ok(request);
            } else if self.interruption.has_come() {
                break RecordError::Interrupted;
            } else if let Some(status) = exit {
                break RecordError::Ended {
                    status,
                    last_words: last_words(&log),
                };
            } else if child.elapsed() > self.time_limit {
                break RecordError::TimedOut(self.time_limit);
            }
            (self.report)(Progress {
                turn: self.turns,
                session: predicted.session,
                probe,
                elapsed: child.elapsed(),
            });
            child.let_it_run();
        };
        Err(failure.into())
    }

    /// Older releases have no flag for a session's key, but look it up by id in their session
    /// store.
    fn arguments(&self, copy: &ScratchHome, predicted: &Inspection) -> Result<Vec<OsString>> {
        let agent = &predicted.snapshot.setup.agent.id;
        let key = predicted.setup().key_for(predicted.session).to_string();
        let manual = Disk
            .read(&self.package.join("docs/cli/agent.md"), 1 << 20)
            .unwrap_or_default();
        let session_flags = if memchr::memmem::find(&manual, b"--session-key").is_some() {
            vec!["--agent", agent, "--session-key", &key]
        } else if predicted.session == Session::Main {
            vec!["--agent", agent]
        } else {
            let entry = serde_json::json!({"sessionId": SESSION_ID, "updatedAt": NEVER_STALE});
            let store = serde_json::json!({&key: entry});
            let path = format!("agents/{agent}/sessions/sessions.json");
            copy.write(copy.state().join(path), &store.to_string())?;
            vec!["--session-id", SESSION_ID]
        };
        let mut arguments: Vec<OsString> = vec![self.package.join("openclaw.mjs").into()];
        arguments.extend(["agent", "--local", "--message", "hi"].map(OsString::from));
        arguments.extend(session_flags.into_iter().map(OsString::from));
        Ok(arguments)
    }
}

fn find_node(path: &[PathBuf], package: &Path, own: &Environment) -> Option<PathBuf> {
    let beside_openclaw = [
        package.join("../../../bin"),
        own.home().join(".openclaw/tools/node/bin"),
    ];
    Disk.find_program(
        &[path, &beside_openclaw].concat(),
        &format!("node{PROGRAM_SUFFIX}"),
    )
}

/// The end of the log, less stack frames and secrets.
fn last_words(log: &Path) -> Option<Quoted> {
    let bytes = Disk.read(log, 16 << 20).unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);
    let lines: Vec<&str> = text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with("at "))
        .collect();
    let last = lines[lines.len().saturating_sub(5)..].join(" / ");
    (!last.is_empty()).then(|| Quoted::of(clip(&mask(&last), 600)))
}
