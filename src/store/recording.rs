//! Storing a capture as a recording.

use std::path::PathBuf;

use super::create_store;
use crate::engine::Inspection;
use crate::host::write_atomically;
use crate::load::{PortableConfig, recording_name, recordings_folder};
use crate::model::{Environment, Error, Quoted, RECORDING_FORMAT, Recording, Result, SystemAction};
use crate::record::Capture;

/// `left_out` is the capture's own list in words, which is the form that a recording keeps. It has no time and no settings yet.
pub fn recording_of(capture: Capture, left_out: Vec<String>, real: &Inspection) -> Recording {
    Recording {
        format: RECORDING_FORMAT,
        agent: real.setup().agent.id.clone(),
        release: real.setup().release.name.to_string(),
        session: real.session,
        recorded_at: String::new(),
        imported: capture.imported,
        left_out,
        settings: Default::default(),
        frame: capture.frame,
        tools: capture.tools,
    }
}

pub fn store_recording(
    recording: Recording,
    real: &Inspection,
    config: &PortableConfig,
    environment: &Environment,
) -> Result<PathBuf> {
    let setup = real.setup();
    let recording = Recording {
        recorded_at: real
            .snapshot
            .now
            .to_rfc3339_opts(chrono::SecondsFormat::Secs, true),
        settings: config.hashes.clone(),
        ..recording
    };
    let folder = recordings_folder(setup, environment);
    create_store(&folder, setup, environment)?;
    let path = folder.join(recording_name(real.session, &setup.release.name));
    let bytes = serde_json::to_vec_pretty(&recording).map_err(|cause| Error::System {
        action: SystemAction::WriteRecording,
        cause: Quoted::of(cause),
    })?;
    write_atomically(&path, &bytes)?;
    Ok(path)
}
