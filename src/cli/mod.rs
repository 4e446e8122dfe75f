//! The command line: arguments, dispatch and exit codes.

mod answer;
mod arguments;
mod bad_arguments;
mod commands;
mod context;
mod gate;
mod language;
mod launcher;
mod operand;
mod output;
mod overview;
mod ticker;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use crate::host::{Disk, Files};
use crate::model::UsageError;
use crate::present::wording::{Message, Say, msg};
use arguments::{Cli, program, program_with_help};
use output::complain;

const COULD_NOT_RUN: u8 = 2;
/// What people type when they want `explain`.
const ASKING_WORDS: [&str; 3] = ["why", "find", "search"];

/// Runs the `clawscope` command. `arguments` starts with the program's name.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    let arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    let words = arguments.iter().skip(1);
    let words = Vec::from_iter(words.map(|word| word.to_string_lossy().into_owned()));
    launcher::name_own_command();
    let language = language::likely(&words);
    language::OF_ARGUMENTS.set(language);
    // Saying anything parses the catalog, which is then ready once the workspace has been read.
    _ = std::thread::Builder::new().spawn(move || msg!("check-ok").say(language));
    let fail = |message: Message| {
        complain(message, language);
        ExitCode::from(COULD_NOT_RUN)
    };
    if let Some(word) = words.first().cloned()
        && ASKING_WORDS.contains(&word.as_str())
        && !Disk.exists(Path::new(&word))
    {
        let meant = "explain".into();
        return fail(UsageError::MistypedCommand { word, meant }.message());
    }
    let parse = |matches| Ok((Cli::of(&matches)?, commands::handler_for(&matches)?));
    let (cli, handler) = match program().try_get_matches_from(&arguments).and_then(parse) {
        Ok(parsed) => parsed,
        Err(error) if error.use_stderr() => return fail(bad_arguments::message_of(&error)),
        Err(help) => {
            let program = program_with_help().override_help(overview::overview(language));
            let translated =
                language::with_translated_frame(program, language).try_get_matches_from(&arguments);
            // A pipe that has closed is no failure.
            translated.err().unwrap_or(help).print().ok();
            return ExitCode::SUCCESS;
        }
    };
    commands::dispatch(&cli, words, handler).unwrap_or_else(|error| fail(error.message()))
}
