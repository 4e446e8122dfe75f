//! Writing a report to a file: never in a workspace or OpenClaw's state, and never over other work.

use std::path::{Path, PathBuf};

use crate::host::{Disk, FileKind, Files, temporary_folder, write_atomically};
use crate::load::{GuardedFolders, could_be_loaded};
use crate::model::{BYLINE, Environment, Error, ReportFormat, Result, Setup};

/// Enough of a file to hold a report's title and byline.
const OPENING_BYTES: u64 = 4096;
const HTML_MARK: &str = r#"<meta name="generator" content="clawscope">"#;

/// What a report may be written over.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Replace {
    /// And empty files.
    OnlyReports,
    AnyFile,
}

/// `own` is the user's real environment, even when the demo is being inspected.
pub fn suggested_path(setup: &Setup, own: &Environment) -> PathBuf {
    let guarded = GuardedFolders::around(setup, own);
    let folders = [own.cwd.clone(), own.home()];
    let open = folders
        .into_iter()
        .find(|folder| guarded.holding(folder).is_none());
    open.unwrap_or_else(temporary_folder)
        .join("clawscope-report.html")
}

/// `path` is absolute, and its ending picks the format. The page is made only if it may be written there.
pub fn write_report(
    render: impl FnOnce(ReportFormat) -> String,
    path: &Path,
    setup: &Setup,
    own: &Environment,
    replace: Replace,
) -> Result<()> {
    let ending = path.extension().unwrap_or_default().to_string_lossy();
    let format = match ending.to_lowercase().as_str() {
        "html" | "htm" => ReportFormat::Html,
        "md" | "markdown" => ReportFormat::Markdown,
        _ => return Err(Error::UnknownReportFormat(path.to_owned())),
    };
    let guarded = GuardedFolders::around(setup, own);
    if let Some(guarded) = guarded.holding(path.parent().unwrap_or(path)) {
        return Err(Error::ReportInside {
            path: path.to_owned(),
            folder: guarded,
        });
    }
    if could_be_loaded(path) {
        return Err(Error::ReportWouldBeLoaded(path.to_owned()));
    }
    if replace == Replace::OnlyReports && !may_replace(path) {
        return Err(Error::ReportOverOtherFile(path.to_owned()));
    }
    write_atomically(path, render(format).as_bytes())
}

fn may_replace(path: &Path) -> bool {
    match Disk.probe(path) {
        Ok(found) if found.kind == FileKind::File => Disk
            .content(path, OPENING_BYTES)
            .is_ok_and(|opening| opening.is_empty() || is_report(&opening)),
        // Only the link is replaced, and what it leads to is left as it is.
        Ok(found) => found.kind == FileKind::Symlink,
        // The write itself names any other cause.
        Err(_) => true,
    }
}

fn is_report(opening: &[u8]) -> bool {
    let text = String::from_utf8_lossy(opening).replace("\r\n", "\n");
    let first_line = text.split_inclusive('\n').next().unwrap_or_default();
    let has_byline = text
        .lines()
        .nth(2)
        .is_some_and(|line| line.starts_with(BYLINE));
    first_line.contains(HTML_MARK) || (first_line.starts_with("# ") && has_byline)
}
