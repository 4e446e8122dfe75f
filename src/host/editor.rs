//! Opening the user's editor at a line.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use super::{PLATFORM, own_variable, system_message};
use crate::model::{EditorError, Platform, Quoted};

pub fn run_editor(path: &Path, line: usize) -> Result<(), EditorError> {
    let named = ["VISUAL", "EDITOR"].into_iter().find_map(own_variable);
    let usual = if PLATFORM.is_windows() {
        "notepad"
    } else {
        "vi"
    };
    let editor = named.unwrap_or_else(|| usual.into());
    let words = words_of(&editor, PLATFORM);
    let Some((program, flags)) = words.split_first() else {
        return Err(EditorError::Unparsed(editor));
    };
    // On Windows, `code` is `code.cmd`, which `Command` does not look for.
    let found = which::which(program).unwrap_or_else(|_| program.into());
    match Command::new(found)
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

/// No shell is involved, so what people expect of one is done here. Empty if a quote is left open.
fn words_of(editor: &str, platform: Platform) -> Vec<String> {
    // A path with spaces is often set with no quotes.
    if Path::new(editor).is_file() {
        return vec![editor.into()];
    }
    let escaped = if platform.is_windows() {
        editor.replace('\\', "\\\\")
    } else {
        editor.into()
    };
    let home = || std::env::home_dir()?.into_os_string().into_string().ok();
    let expand = |word: &String| {
        shellexpand::full_with_context_no_errors(word, home, |name| std::env::var(name).ok())
            .into_owned()
    };
    shlex::split(&escaped)
        .unwrap_or_default()
        .iter()
        .map(expand)
        .collect()
}

fn at_line(program: &str, path: &Path, line: usize) -> Vec<OsString> {
    let mut suffixed = path.as_os_str().to_owned();
    suffixed.push(format!(":{line}"));
    match Path::new(program)
        .file_stem()
        .and_then(|name| name.to_str())
        .unwrap_or_default()
        .to_ascii_lowercase()
        .as_str()
    {
        "code" | "code-insiders" | "codium" | "cursor" | "windsurf" => {
            vec!["--goto".into(), suffixed]
        }
        "subl" | "zed" | "hx" | "helix" => vec![suffixed],
        "notepad++" => vec![format!("-n{line}").into(), path.into()],
        "notepad" | "open" | "xdg-open" => vec![path.into()],
        _ => vec![format!("+{line}").into(), path.into()],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backslash_is_part_of_a_path_on_windows_and_an_escape_elsewhere() {
        for (system, editor, program) in [
            ("windows", r"C:\tools\vim.exe -n", r"C:\tools\vim.exe"),
            (
                "windows",
                r#""C:\Program Files\Vim\vim.exe" -n"#,
                r"C:\Program Files\Vim\vim.exe",
            ),
            (
                "macos",
                r"/Applications/Sublime\ Text/subl -n",
                "/Applications/Sublime Text/subl",
            ),
        ] {
            assert_eq!(
                words_of(editor, Platform { system, ..PLATFORM }),
                [program, "-n"]
            );
        }
    }
}
