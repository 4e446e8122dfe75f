//! The public snapshot.

use std::fmt;
use std::sync::Arc;

use super::error::Error;
use super::target::Target;
use crate::model;

/// A workspace and its setup at one moment. Make one with [`load`], and look at it with
/// [`inspect`](crate::inspect). It is cheap to clone.
#[derive(Clone)]
pub struct Snapshot(pub(super) Arc<model::Snapshot>);

/// Reads a workspace, and the OpenClaw setup that it belongs to. Nothing in either is written.
///
/// # Errors
/// When there is no such workspace, or its settings or config cannot be used. A bad workspace file
/// is not an error: it shows in the [`Inspection`](crate::Inspection).
pub fn load(target: &Target) -> Result<Snapshot, Error> {
    let loaded = crate::load::load(&target.to_model());
    loaded.map(Snapshot).map_err(Error)
}

impl fmt::Debug for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Snapshot")
            .field("workspace", &self.0.workspace())
            .field("release", &self.0.release().name)
            .finish_non_exhaustive()
    }
}
