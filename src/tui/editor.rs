//! Opening the user's editor at a line.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use crate::model::error::{Error, Result, fail, io_cause};

pub fn edit(path: &Path, line: usize) -> Result<()> {
    let named = ["VISUAL", "EDITOR"]
        .into_iter()
        .filter_map(|name| std::env::var(name).ok())
        .find(|editor| !editor.trim().is_empty());
    let editor = named.unwrap_or_else(|| if cfg!(windows) { "notepad" } else { "vi" }.into());
    let words = shlex::split(&editor).unwrap_or_default();
    let Some((program, flags)) = words.split_first() else {
        fail!("cannot make sense of the editor `{editor}`; check its quotes")
    };
    let status = Command::new(program).args(flags).args(at_line(program, path, line)).status();
    match status
        .map_err(|cause| Error::new(format!("cannot run {program}: {}; set $VISUAL or $EDITOR", io_cause(&cause))))?
    {
        status if status.success() => Ok(()),
        status => fail!("{program} ended with {status}"),
    }
}

fn at_line(program: &str, path: &Path, line: usize) -> Vec<OsString> {
    let mut suffixed = path.as_os_str().to_owned();
    suffixed.push(format!(":{line}"));
    match Path::new(program).file_stem().and_then(|name| name.to_str()).unwrap_or_default() {
        "code" | "code-insiders" | "codium" | "cursor" | "windsurf" => vec!["--goto".into(), suffixed],
        "subl" | "zed" | "hx" | "helix" => vec![suffixed],
        "notepad" | "open" | "xdg-open" => vec![path.into()],
        _ => vec![format!("+{line}").into(), path.into()],
    }
}
