//! Where recordings are kept, and whether one still holds.

use std::path::{Path, PathBuf};

use super::PortableConfig;
use super::inputs::Inputs;
use super::machine::GatewayConfig;
use crate::host::{Disk, Files, FolderEntry};
use crate::model::{
    Environment, RECORDING_FORMAT, Recording, RecordingFault, RecordingProblem, Recordings,
    ReleaseName, Result, Session, Setup, Version,
};
use crate::text::sha256;

const MAX_RECORDING_BYTES: u64 = 64 << 20;

/// This agent's folder in clawscope's own state.
pub fn recordings_folder(setup: &Setup, environment: &Environment) -> PathBuf {
    own_folder(environment)
        .join("recordings")
        .join(stored_name(setup))
}

/// Profiles reuse agent ids, so the workspace tells them apart.
pub fn stored_name(setup: &Setup) -> String {
    format!("{}-{}", setup.agent.id, workspace_name(setup))
}

/// What the workspace is called in clawscope's own state.
pub fn workspace_name(setup: &Setup) -> String {
    sha256(&Disk.real(&setup.workspace).to_string_lossy())[..12].to_owned()
}

/// Where clawscope keeps what it stores.
pub fn own_folder(environment: &Environment) -> PathBuf {
    let named = environment
        .get("XDG_STATE_HOME")
        .map(PathBuf::from)
        .filter(|path| path.is_absolute());
    named
        .unwrap_or_else(|| environment.home().join(".local/state"))
        .join("clawscope")
}

pub fn recording_name(session: Session, release: &ReleaseName) -> String {
    format!("{session}-{release}.json")
}

pub fn read_recordings(inputs: &Inputs, setup: &Setup) -> Recordings {
    let mut recordings = Recordings::default();
    if inputs.target.ignore_recordings || !inputs.rules.assembler.has_own_wording {
        return recordings;
    }
    let folder = recordings_folder(setup, &inputs.target.environment);
    let entries = inputs.disk.list(&folder, 10_000);
    for session in Session::ALL {
        let name = recording_name(session, &setup.release.name);
        let path = folder.join(&name);
        let is_there = entries.iter().any(|entry| entry.name == *name);
        let problem = match is_there.then(|| read_recording(inputs.disk, &path)) {
            Some(Ok(recording)) => {
                let keys = changed_settings(&recording, inputs.gateway, setup);
                recordings.usable.insert(session, recording);
                (!keys.is_empty()).then_some(RecordingProblem::SettingsChanged { keys })
            }
            Some(Err(fault)) => {
                let path = setup.places.abbreviate(&path);
                Some(RecordingProblem::Unusable { path, fault })
            }
            None => latest_release(&entries, session).map(|recorded| {
                let now = setup.release.name.clone();
                RecordingProblem::OtherRelease { recorded, now }
            }),
        };
        if let Some(problem) = problem {
            recordings.problems.insert(session, problem);
        }
    }
    share_skill_intros(&mut recordings);
    recordings
}

fn latest_release(entries: &[FolderEntry], session: Session) -> Option<Version> {
    let prefix = format!("{session}-");
    let release = |entry: &FolderEntry| {
        let rest = entry.name.to_str()?.strip_prefix(&prefix)?;
        rest.strip_suffix(".json")?.parse().ok()
    };
    entries.iter().filter_map(release).max_by(Version::compare)
}

fn read_recording(disk: &dyn Files, path: &Path) -> Result<Recording, RecordingFault> {
    let bytes = disk
        .read(path, MAX_RECORDING_BYTES)
        .map_err(RecordingFault::Unread)?;
    let stored: serde_json::Value =
        serde_json::from_slice(&bytes).map_err(|_| RecordingFault::Damaged)?;
    match stored["format"].as_u64() {
        Some(format) if format > RECORDING_FORMAT => Err(RecordingFault::NewerFormat(format)),
        _ => serde_json::from_value(stored).map_err(|_| RecordingFault::Damaged),
    }
}

fn changed_settings(recording: &Recording, gateway: &GatewayConfig, setup: &Setup) -> Vec<String> {
    let then = &recording.settings;
    let now = PortableConfig::of(gateway, setup, recording.session).hashes;
    let keys = now
        .keys()
        .chain(then.keys().filter(|key| !now.contains_key(*key)));
    keys.filter(|key| now.get(*key) != then.get(*key))
        .cloned()
        .collect()
}

/// The wording above the catalog is the same in every session, and each recording sees only some of
/// its forms.
fn share_skill_intros(recordings: &mut Recordings) {
    let intros = recordings
        .usable
        .values()
        .flat_map(|recording| &recording.frame.skill_intros);
    let learnt: Vec<_> = intros
        .filter(|intro| intro.form.is_some())
        .cloned()
        .collect();
    for recording in recordings.usable.values_mut() {
        recording.frame.skill_intros.extend(learnt.iter().cloned());
    }
}
