//! Writing a report to a file, anywhere but in the workspace or OpenClaw's state.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::{html, markdown, page};
use crate::analysis::tokens::Tokens;
use crate::engine::inspection::Inspection;
use crate::load::{Snapshot, real};
use crate::model::error::{Error, Result, fail};

/// The name of the folder that `folder` lies in, if it is one that is never written to.
pub fn guarded_folder(snapshot: &Snapshot, folder: &Path) -> Option<&'static str> {
    let guarded = [(snapshot.workspace(), "the workspace"), (&snapshot.setup.places.state, "OpenClaw's state folder")];
    guarded.into_iter().find(|(guarded, _)| real(folder).starts_with(real(guarded))).map(|(_, name)| name)
}

pub fn suggested_path(snapshot: &Snapshot, cwd: &Path) -> PathBuf {
    let home = &std::env::home_dir().unwrap_or_else(std::env::temp_dir);
    let folder = [cwd, home].into_iter().find(|folder| guarded_folder(snapshot, folder).is_none());
    folder.map_or_else(std::env::temp_dir, Path::to_owned).join("clawscope-report.html")
}

/// `path` is absolute, and its ending picks the format.
pub fn write_report(inspection: &Inspection, tokens: Option<&Tokens>, with_text: bool, path: &Path) -> Result<()> {
    let render = match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "html" | "htm" => html::render,
        "md" | "markdown" => markdown::render,
        _ => fail!("cannot tell a format from {}; end the name in .html or .md", path.display()),
    };
    let folder = path.parent().unwrap_or(path);
    if let Some(name) = guarded_folder(&inspection.snapshot, folder) {
        fail!("{} is inside {name}, which clawscope never writes to; choose a place outside it", path.display());
    }
    write_atomically(path, render(&page::page(inspection, tokens, with_text)).as_bytes())
}

/// The file is private to this user. A failure leaves any earlier file as it was, and a symlink is replaced, not followed.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let folder = path.parent().unwrap_or(path);
        folder.metadata()?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(path).map(drop).map_err(|failure| failure.error)
    };
    write().map_err(|cause| Error::io("write", path, &cause))
}
