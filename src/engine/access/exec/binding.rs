//! Tying an approval to fixed files. The newer releases refuse to ask when they cannot.

use std::path::Path;

use super::inline::has_inline_code;
use super::program::{Call, is_interpreter};
use super::rule::Unbound;
use super::segment::{CheckedSegment, ExecContext};
use super::shell::split_command;

/// Why an approval of this segment could not be tied to fixed files.
pub fn unbound(context: &ExecContext, checked: &CheckedSegment, is_last: bool) -> Option<Unbound> {
    let call = match checked.call.carried() {
        Some(inner) if checked.call.name() == "env" => inner,
        _ => checked.call,
    };
    let is_inquiry = matches!(
        call.texts().collect::<Vec<_>>()[..],
        ["--version" | "-V" | "-v" | "--help" | "-h"]
    );
    let needs_script = if is_interpreter(call) {
        !is_inquiry && !has_inline_code(call, context.rules)
    } else {
        call.script().is_some()
    };
    let reads_input = call
        .shell_options()
        .is_some_and(|(letters, _)| letters.contains(['i', 's']));
    let is_file = |path: Option<&Path>| path.is_some_and(|path| context.files.is_file(path));
    let name = call.name().to_owned();
    if ["source", "."].contains(&call.program) {
        Some(Unbound::Source)
    } else if reads_input {
        Some(Unbound::ReadsInput(name))
    } else if call.program == "cd" && !is_last {
        Some(Unbound::ChangesFolder)
    } else if !is_file(checked.path.as_deref()) {
        Some(Unbound::NotOnPath(call.program.to_owned()))
    } else if needs_script && !is_file(context.script(call).as_deref()) {
        Some(Unbound::NoScript(name))
    } else if !call.reads_profile() && call.shell_command().is_some_and(hides_files) {
        Some(Unbound::HiddenFiles(name))
    } else {
        None
    }
}

/// For a shell's inline command that was not taken apart.
fn hides_files(command: &str) -> bool {
    let runs_a_file =
        |call: Call| is_interpreter(call) || call.script().is_some() || call.is_relative();
    command.contains([';', '&', '|', '<', '>'])
        || Call::all_in(&split_command(command)).any(runs_a_file)
}

/// Whether the program or its script could be changed after an approval.
pub fn is_changeable(context: &ExecContext, checked: &CheckedSegment) -> bool {
    checked
        .path
        .iter()
        .chain(&context.script(checked.call))
        .any(|path| context.files.is_writable(path))
}
