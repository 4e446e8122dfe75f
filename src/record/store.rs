//! Where recordings are kept, and whether one still holds.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::frame::Frame;
use super::request::ToolSchema;
use crate::engine::inspection::Inspection;
use crate::load::{Disk, Environment, Snapshot, real};
use crate::model::error::{Error, Result, fail};
use crate::model::view::Session;
use crate::rules::Version;
use crate::text::{listing, sha256};

const FORMAT: u64 = 1;

/// The stored form. A change to it needs a new format number, and a migration.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Recording {
    format: u64,
    agent: String,
    release: String,
    pub session: Session,
    pub recorded_at: String,
    pub imported: bool,
    pub left_out: Vec<String>,
    /// A hash of each setting that shapes the frame, by its key.
    settings: BTreeMap<String, String>,
    pub frame: Frame,
    pub tools: Vec<ToolSchema>,
}

#[derive(Debug, Clone)]
enum Slot {
    /// With why it is stale, if it is.
    Usable(Box<Recording>, Option<String>),
    /// There is a file, and this is why it is not used.
    Unusable(String),
}

#[derive(Debug, Clone, Default)]
pub struct Recordings(BTreeMap<Session, Slot>);

/// This agent's folder in clawscope's own state.
fn folder(snapshot: &Snapshot, environment: &Environment) -> PathBuf {
    let named = environment.get("XDG_STATE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    // Profiles reuse agent ids, so the workspace tells them apart.
    let workspace = sha256(&real(snapshot.workspace()).to_string_lossy());
    let agent = format!("{}-{}", snapshot.setup.agent.id, &workspace[..12]);
    named.unwrap_or_else(|| environment.home().join(".local/state")).join("clawscope/recordings").join(agent)
}

fn settings(snapshot: &Snapshot, session: Session) -> BTreeMap<String, String> {
    fn flatten(path: &str, value: &Value, hashes: &mut BTreeMap<String, String>) {
        let below = |name: &str| if path.is_empty() { name.to_owned() } else { format!("{path}.{name}") };
        match value {
            Value::Object(entries) => entries.iter().for_each(|(name, child)| flatten(&below(name), child, hashes)),
            Value::Array(agents) if path == "agents.list" => {
                agents.last().into_iter().for_each(|own| flatten("agent", own, hashes))
            }
            _ => drop(hashes.insert(path.to_owned(), sha256(&value.to_string())[..12].to_owned())),
        }
    }
    let mut carried = super::carried::carried(snapshot, session);
    carried["models"] = serde_json::json!({"providers": carried["models"]["providers"].to_string()});
    carried["time zone"] = snapshot.time_zone.value.name().trim_start_matches("Etc/").into();
    let mut hashes = BTreeMap::new();
    flatten("", &carried, &mut hashes);
    hashes
}

impl Recording {
    pub(super) fn new(
        real: &Inspection,
        frame: Frame,
        tools: Vec<ToolSchema>,
        left_out: Vec<String>,
        imported: bool,
    ) -> Self {
        let snapshot = &real.snapshot;
        Self {
            format: FORMAT,
            agent: snapshot.setup.agent.id.clone(),
            release: snapshot.release.name.to_string(),
            session: real.session,
            recorded_at: snapshot.now.to_rfc3339_opts(chrono::SecondsFormat::Secs, true),
            imported,
            left_out,
            settings: settings(snapshot, real.session),
            frame,
            tools,
        }
    }

    pub fn save(&self, snapshot: &Snapshot, environment: &Environment) -> Result<PathBuf> {
        let folder = folder(snapshot, environment);
        if let Some(name) = crate::present::share::guarded_folder(snapshot, &folder) {
            fail!(
                "{} is inside {name}, which clawscope never writes to; set XDG_STATE_HOME to another place",
                folder.display()
            );
        }
        let mut builder = std::fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&folder).map_err(|cause| Error::io("create", &folder, &cause))?;
        let path = folder.join(format!("{}-{}.json", self.session, self.release));
        let bytes = serde_json::to_vec_pretty(self)
            .map_err(|cause| Error::new(format!("cannot write the recording: {cause}")))?;
        crate::present::share::write_atomically(&path, &bytes).map(|()| path)
    }

    fn read(disk: &Disk, path: &Path) -> Result<Self, String> {
        let stored: Value = serde_json::from_slice(&disk.read(path, 64 << 20).map_err(|cause| cause.to_string())?)
            .map_err(|_| "it is damaged")?;
        match stored["format"].as_u64() {
            Some(format) if format > FORMAT => Err(format!("it is in format {format}, from a newer clawscope")),
            _ => serde_json::from_value(stored).map_err(|_| "it is damaged".into()),
        }
    }

    fn staleness(&self, snapshot: &Snapshot) -> Option<String> {
        let now = settings(snapshot, self.session);
        let keys = now.keys().chain(self.settings.keys().filter(|key| !now.contains_key(*key)));
        let changed: Vec<&String> = keys.filter(|key| now.get(*key) != self.settings.get(*key)).collect();
        (!changed.is_empty()).then(|| format!("{} changed since it was made", listing(changed, 4)))
    }
}

impl Recordings {
    pub fn read(disk: &Disk, snapshot: &Snapshot, environment: &Environment) -> Self {
        if snapshot.rules.is_standalone() {
            return Self::default();
        }
        let (folder, release) = (folder(snapshot, environment), snapshot.release.name.to_string());
        let names: Vec<String> =
            disk.list(&folder, 10_000).iter().map(|entry| entry.name.to_string_lossy().into_owned()).collect();
        let slot = |session: Session| {
            let releases: Vec<&str> = names
                .iter()
                .filter_map(|name| name.strip_prefix(&format!("{session}-"))?.strip_suffix(".json"))
                .collect();
            if !releases.contains(&release.as_str()) {
                let latest = releases.iter().filter_map(|name| name.parse().ok()).max_by(Version::compare)?;
                return Some(Slot::Unusable(format!(
                    "The recording is stale, and not used: it is of {latest}, and the release is now {release}."
                )));
            }
            let path = folder.join(format!("{session}-{release}.json"));
            Some(match Recording::read(disk, &path) {
                Ok(recording) => Slot::Usable(Box::new(recording.clone()), recording.staleness(snapshot)),
                Err(cause) => Slot::Unusable(format!(
                    "The recording {} is ignored: {cause}.",
                    snapshot.setup.places.abbreviate(&path)
                )),
            })
        };
        let mut recordings =
            Self(Session::ALL.into_iter().filter_map(|session| Some((session, slot(session)?))).collect());
        recordings.share_skill_intros();
        recordings
    }

    /// The wording above the catalog is the same in every session, and each recording sees only some of its forms.
    fn share_skill_intros(&mut self) {
        let learnt = Session::ALL
            .iter()
            .filter_map(|session| self.of(*session))
            .flat_map(|recording| &recording.frame.skill_intros);
        let learnt: Vec<_> = learnt.filter(|intro| intro.form.is_some()).cloned().collect();
        for slot in self.0.values_mut() {
            if let Slot::Usable(recording, _) = slot {
                recording.frame.skill_intros.extend(learnt.iter().cloned());
            }
        }
    }

    pub fn of(&self, session: Session) -> Option<&Recording> {
        if let Slot::Usable(recording, _) = self.0.get(&session)? { Some(recording) } else { None }
    }

    pub fn staleness(&self, session: Session) -> Option<&str> {
        if let Slot::Usable(_, stale) = self.0.get(&session)? { stale.as_deref() } else { None }
    }

    /// What is wrong with a session's recording.
    pub fn warning(&self, session: Session) -> Option<String> {
        let problem = match self.0.get(&session)? {
            Slot::Usable(_, stale) => format!("The recording is stale: {}.", stale.as_ref()?),
            Slot::Unusable(problem) => problem.clone(),
        };
        Some(format!("{problem} Run `clawscope record` again."))
    }

    /// All that there is to say about a session's recording.
    pub fn notes(&self, session: Session) -> Vec<String> {
        let about = |recording: &Recording| {
            format!(
                "OpenClaw's wording is from a recording of {}. {}",
                recording.recorded_at,
                recording.left_out.join(" ")
            )
        };
        self.warning(session).into_iter().chain(self.of(session).map(about)).collect()
    }
}
