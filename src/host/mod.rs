//! Everything outside the program: the disk, the environment, the clock, git, SQLite and other
//! processes.

mod child;
mod clock;
mod database;
mod disk;
mod editor;
mod endpoint;
mod environment;
mod events;
mod files;
mod git;
mod git_blobs;
mod git_log;
mod journal;
mod lock;
mod overlay;
mod ownership;
mod replace;
mod repository;
mod revision;
mod session_rows;
mod signals;
mod state_rows;
mod watcher;
mod write;

use std::path::Path;

use crate::model::{Error, PathAction, Quoted};

pub use child::Running;
pub use clock::{now, system_time_zone};
pub use database::{DATABASE, Database};
pub use disk::{Disk, ReadPaths, WatchedDisk, is_folder};
pub use editor::run_editor;
pub use endpoint::Endpoint;
pub use environment::{
    PLATFORM, PROGRAM_SUFFIX, join_paths, own_environment, own_locale, own_variable, path_folders,
    split_paths, temporary_folder,
};
pub use files::{FileKind, Files, FolderEntry, Recheck, Stat};
pub use git::Git;
pub use git_log::Touch;
pub use journal::{Journal, Texts};
pub use lock::Lock;
pub use overlay::Overlay;
pub use ownership::{Readers, acl_of, can_write, readers_of};
pub use replace::{ReplaceFault, Replacement, Stopped, replace_all};
pub use repository::{origin_url, repository_root};
pub use revision::Revision;
pub use session_rows::{SessionRow, SpawnRow, Wanted};
pub use signals::Interruption;
pub use state_rows::{OriginRow, StateRows, StoredSetup};
pub use watcher::Watcher;
pub use write::{
    Item, ScratchFolder, create, create_private_folder, remove_file, remove_folder,
    remove_if_empty, write_atomically,
};

/// The system's message without its error number.
pub fn system_message(cause: &std::io::Error) -> Quoted {
    let text = cause.to_string();
    Quoted(
        text.split(" (os error")
            .next()
            .unwrap_or(&text)
            .trim_end_matches('.')
            .to_lowercase(),
    )
}

pub fn path_error(action: PathAction, path: &Path, cause: &std::io::Error) -> Error {
    Error::Path {
        action,
        path: path.to_owned(),
        cause: system_message(cause),
    }
}
