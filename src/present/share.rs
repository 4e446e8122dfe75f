//! Writing a report to a file, anywhere but in the workspace or OpenClaw's state.

use std::path::{Path, PathBuf};

use super::page::Report;
use super::{html, markdown};
use crate::host::{guarded_folder, temporary_folder, write_atomically};
use crate::model::{Environment, Error, Result, Setup};

pub fn suggested_path(setup: &Setup, environment: &Environment) -> PathBuf {
    let folders = [environment.cwd.clone(), environment.home()];
    let open = folders
        .into_iter()
        .find(|folder| guarded_folder(setup, folder).is_none());
    open.unwrap_or_else(temporary_folder)
        .join("clawscope-report.html")
}

/// `path` is absolute, and its ending picks the format.
pub fn write_report(report: &Report, path: &Path) -> Result<()> {
    let ending = path.extension().unwrap_or_default().to_string_lossy();
    let render = match ending.to_lowercase().as_str() {
        "html" | "htm" => html::render,
        "md" | "markdown" => markdown::render,
        _ => return Err(Error::UnknownReportFormat(path.to_owned())),
    };
    let folder = path.parent().unwrap_or(path);
    if let Some(guarded) = guarded_folder(report.inspection.setup(), folder) {
        return Err(Error::ReportInside(path.to_owned(), guarded));
    }
    write_atomically(path, render(&report.blocks(), report.language).as_bytes())
}
