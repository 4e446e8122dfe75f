//! What an agent's owner has been told, kept so that a restart of the gateway does not say it again.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::create_store;
use crate::analysis::alerts::Baseline;
use crate::host::{Disk, Files, write_atomically};
use crate::load::{own_folder, stored_name};
use crate::model::{Environment, Result, Setup};

const FORMAT: u64 = 1;
const MOST_BYTES: u64 = 16 << 20;

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u64,
    told: Baseline,
}

pub struct Told(PathBuf);

impl Told {
    pub fn of(setup: &Setup, environment: &Environment) -> Result<Self> {
        let folder = own_folder(environment).join("told");
        create_store(&folder, setup, environment)?;
        Ok(Self(folder.join(format!("{}.json", stored_name(setup)))))
    }

    /// If the file is damaged, the worst that happens is that a loss is told once more.
    pub fn read(&self) -> Baseline {
        let bytes = Disk.read(&self.0, MOST_BYTES).unwrap_or_default();
        serde_json::from_slice(&bytes).map_or(Baseline::default(), |Stored { told, .. }| told)
    }

    pub fn write(&self, told: Baseline) -> Result<()> {
        write_atomically(
            &self.0,
            serde_json::json!(Stored {
                format: FORMAT,
                told
            })
            .to_string()
            .as_bytes(),
        )
    }
}
