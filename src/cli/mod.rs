//! The command line: arguments, dispatch and exit codes.

mod arguments;
mod commands;
mod context;
mod manual;
mod output;
mod record;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;

use arguments::Cli;
use output::Output;

/// A command's answer, as against its failure to run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Outcome {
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

/// Runs the `clawscope` command. `arguments` starts with the program's name.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    let cli = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        Err(help) if !help.use_stderr() => return help.print().map_or(ExitCode::SUCCESS, |()| ExitCode::SUCCESS),
        Err(error) => {
            let text = error.render().to_string();
            let paragraphs = text
                .split("\n\n")
                .filter(|paragraph| !paragraph.starts_with("Usage:") && !paragraph.starts_with("For more"));
            let cause: Vec<String> = paragraphs.map(crate::text::collapse).collect();
            Output::complain(&format!("{}; see --help", cause.join("; ").trim_start_matches("error: ")));
            return COULD_NOT_RUN.into();
        }
    };
    match commands::dispatch(&cli, &Output::new(cli.options.color)) {
        Ok(Outcome::Fine) => ExitCode::SUCCESS,
        Ok(Outcome::No) => ExitCode::FAILURE,
        Err(error) => {
            Output::complain(&error.to_string());
            COULD_NOT_RUN.into()
        }
    }
}
