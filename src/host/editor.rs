//! Opening the user's editor at a line.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use super::system_message;
use crate::model::{EditorError, Quoted};

pub fn run_editor(path: &Path, line: usize) -> Result<(), EditorError> {
    let mut named = ["VISUAL", "EDITOR"]
        .into_iter()
        .filter_map(|name| std::env::var(name).ok());
    let usual = if cfg!(windows) { "notepad" } else { "vi" };
    let editor = named
        .find(|editor| !editor.trim().is_empty())
        .unwrap_or_else(|| usual.into());
    // No shell is involved, so the two things that people expect of one are done here.
    let home = || std::env::home_dir()?.into_os_string().into_string().ok();
    let expand = |word: &String| {
        shellexpand::full_with_context_no_errors(word, home, |name| std::env::var(name).ok())
            .into_owned()
    };
    let words: Vec<String> = shlex::split(&editor)
        .unwrap_or_default()
        .iter()
        .map(expand)
        .collect();
    let Some((program, flags)) = words.split_first() else {
        return Err(EditorError::Unparsed(editor));
    };
    match Command::new(program)
        .args(flags)
        .args(at_line(program, path, line))
        .status()
    {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(EditorError::Failed {
            program: program.clone(),
            status: Quoted::of(status),
        }),
        Err(cause) => Err(EditorError::NotStarted {
            program: program.clone(),
            cause: system_message(&cause),
        }),
    }
}

fn at_line(program: &str, path: &Path, line: usize) -> Vec<OsString> {
    let mut suffixed = path.as_os_str().to_owned();
    suffixed.push(format!(":{line}"));
    match Path::new(program)
        .file_stem()
        .and_then(|name| name.to_str())
        .unwrap_or_default()
    {
        "code" | "code-insiders" | "codium" | "cursor" | "windsurf" => {
            vec!["--goto".into(), suffixed]
        }
        "subl" | "zed" | "hx" | "helix" => vec![suffixed],
        "notepad" | "open" | "xdg-open" => vec![path.into()],
        _ => vec![format!("+{line}").into(), path.into()],
    }
}
