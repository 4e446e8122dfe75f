//! The command line: arguments, dispatch and exit codes.

mod arguments;
mod bad_arguments;
mod commands;
mod context;
mod gate;
mod language;
mod operand;
mod output;
mod overview;
mod ticker;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::host::{Disk, Files};
use crate::model::UsageError;
use arguments::Cli;
use output::complain;

/// A command's answer, as against its failure to run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Fine,
    /// Findings, a difference, or a command that would not run.
    No,
}

impl Outcome {
    fn from_check(is_fine: bool) -> Self {
        if is_fine { Self::Fine } else { Self::No }
    }
}

const COULD_NOT_RUN: u8 = 2;
/// What people type when they want `explain`.
const ASKING_WORDS: [&str; 3] = ["why", "find", "search"];

/// Runs the `clawscope` command. `arguments` starts with the program's name.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    let arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    let words = arguments
        .iter()
        .skip(1)
        .map(|word| word.to_string_lossy().into_owned());
    let words = Vec::from_iter(words);
    let language = language::likely(&words);
    language::OF_ARGUMENTS.set(language);
    if let Some(word) = words
        .first()
        .filter(|word| ASKING_WORDS.contains(&word.as_str()) && !Disk.exists(Path::new(word)))
    {
        complain(
            &UsageError::MistypedCommand {
                word: word.clone(),
                meant: "explain".into(),
            },
            language,
        );
        return COULD_NOT_RUN.into();
    }
    let cli = match Cli::try_parse_from(&arguments) {
        Ok(cli) => Cli { words, ..cli },
        Err(error) if error.use_stderr() => {
            complain(&bad_arguments::message_of(&error), language);
            return COULD_NOT_RUN.into();
        }
        Err(help) => {
            let program = Cli::command().override_help(overview::overview(language));
            let translated =
                language::with_translated_frame(program, language).try_get_matches_from(&arguments);
            // A pipe that has closed is no failure.
            translated.err().unwrap_or(help).print().ok();
            return ExitCode::SUCCESS;
        }
    };
    match commands::dispatch(&cli) {
        Ok(Outcome::Fine) => ExitCode::SUCCESS,
        Ok(Outcome::No) => ExitCode::FAILURE,
        Err(error) => {
            complain(&error, language);
            COULD_NOT_RUN.into()
        }
    }
}
