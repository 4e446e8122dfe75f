//! All that clawscope writes: the edits of a plan with their undo copies, the journal, what an owner was told, recordings and
//! reports. No other layer above `host` changes a file that outlasts a run.

mod apply;
mod journal;
mod recording;
mod report;
mod restore;
mod told;
mod undo;
mod verify;

use std::path::Path;

use crate::host::create_private_folder;
use crate::load::GuardedFolders;
use crate::model::{Environment, RecordError, Result, Setup};

pub use apply::{FileEdit, edit_of, patch_of, prepare};
pub use journal::{Keeper, ToolCall, TurnFrame, forget_all, forget_text, keep_files};
pub use recording::store_recording;
pub use report::{Replace, suggested_path, write_report};
pub use restore::{Cause, Restoration, recorded_text};
pub use told::Told;
pub use undo::Copies;
pub use verify::Verification;

/// Makes a folder for clawscope's own files, unless it would lie in a workspace or in OpenClaw's state.
fn create_store(folder: &Path, setup: &Setup, environment: &Environment) -> Result<()> {
    match GuardedFolders::around(setup, environment).holding(folder) {
        Some(guarded) => Err(RecordError::StoreInside {
            path: folder.into(),
            folder: guarded,
        }
        .into()),
        None => create_private_folder(folder),
    }
}
