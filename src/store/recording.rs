//! Storing a recording.

use std::path::PathBuf;

use super::create_store;
use crate::engine::Inspection;
use crate::host::write_atomically;
use crate::load::{PortableConfig, recording_name, recordings_folder};
use crate::model::{Environment, Recording, Result};

/// `left_out` is in English, since it is passed on to JSON, which is never translated.
pub fn store_recording(
    recording: Recording,
    left_out: Vec<String>,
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
        left_out,
        settings: config.hashes.clone(),
        ..recording
    };
    let folder = recordings_folder(setup, environment);
    create_store(&folder, setup, environment)?;
    let path = folder.join(recording_name(real.session, &setup.release.name));
    // Only a map whose keys are not strings could fail, and there is none.
    let bytes = serde_json::to_vec_pretty(&recording).unwrap_or_default();
    write_atomically(&path, &bytes)?;
    Ok(path)
}
