//! Tying an approval to fixed files. The newer releases refuse to ask when they cannot.

use std::path::Path;

use super::inline::{has_inline_code, is_interpreter};
use super::program::Call;
use super::segment::{CheckedSegment, ExecContext};
use super::shell::split_command;

/// Why an approval of this segment could not be tied to fixed files.
pub fn unbound(context: &ExecContext, checked: &CheckedSegment, is_last: bool) -> Option<String> {
    let call = checked.call.carried().filter(|_| checked.call.name() == "env").unwrap_or(checked.call);
    let is_inquiry = matches!(call.texts().collect::<Vec<_>>()[..], ["--version" | "-V" | "-v" | "--help" | "-h"]);
    let needs_script = match call.script() {
        Some(_) if !is_interpreter(call) => true,
        _ => is_interpreter(call) && !is_inquiry && !has_inline_code(call, context.dialect),
    };
    let reads_input = call.shell_options().is_some_and(|(letters, _)| letters.contains(['i', 's']));
    Some(match () {
        _ if ["source", "."].contains(&call.program) => "it uses `source`".into(),
        _ if reads_input => format!("`{}` reads startup files or its input", call.name()),
        _ if call.program == "cd" && !is_last => "it changes folder first".into(),
        _ if !checked.path.as_deref().is_some_and(Path::is_file) => format!("`{}` is not on PATH", call.program),
        _ if needs_script && !context.script(call).is_some_and(|script| script.is_file()) => {
            format!("the script for `{}` is missing or cannot be identified", call.name())
        }
        _ if !call.reads_profile() && call.shell_command().is_some_and(hides_files) => {
            format!("the command for `{}` can run files that cannot be identified", call.name())
        }
        _ => return None,
    })
}

/// For a shell's inline command that was not taken apart.
fn hides_files(command: &str) -> bool {
    let runs_a_file = |call: Call| is_interpreter(call) || call.script().is_some() || call.is_relative();
    command.contains([';', '&', '|', '<', '>'])
        || split_command(command).segments.iter().filter_map(|segment| Call::of(&segment.words)).any(runs_a_file)
}

/// Whether the program or its script could be changed after an approval.
pub fn is_changeable(context: &ExecContext, checked: &CheckedSegment) -> bool {
    checked.path.iter().chain(&context.script(checked.call)).any(|path| is_writable(path))
}

fn is_writable(path: &Path) -> bool {
    #[cfg(unix)]
    return rustix::fs::access(path, rustix::fs::Access::WRITE_OK).is_ok();
    #[cfg(not(unix))]
    path.metadata().is_ok_and(|found| !found.permissions().readonly())
}
