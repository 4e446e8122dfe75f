//! The commands. Each file has one's name, arguments and handler, and [`ALL`] lists them.

mod audit;
mod can;
mod check;
mod cost;
mod diff;
mod explain;
mod fit;
mod history;
mod inspector;
mod manual;
mod pin;
mod plugin;
mod print;
mod record;
mod report;
mod restore;
mod room;
mod sessions;

use std::process::ExitCode;

use clap::{ArgMatches, Args};

use super::answer::Answer;
use super::arguments::{Cli, in_any_case};
use super::context::Context;
use crate::host::{Disk, Files};
use crate::model::{Result, UsageError};
use crate::present::wording::Label;
use crate::text::nearest;

/// In the order of `--help`.
pub const ALL: &[Command] = &[
    explain::COMMAND,
    check::COMMAND,
    fit::COMMAND,
    restore::COMMAND,
    room::COMMAND,
    audit::COMMAND,
    can::COMMAND,
    sessions::COMMAND,
    report::COMMAND,
    history::COMMAND,
    diff::COMMAND,
    cost::COMMAND,
    print::PRINT,
    print::JSON,
    record::COMMAND,
    pin::COMMAND,
    manual::COMPLETIONS,
    manual::MAN,
    plugin::COMMAND,
];

/// All that the parser, the help, the completions and the man page know of a command.
pub struct Command {
    pub name: &'static str,
    pub job: Job,
    /// Its line in `clawscope --help`. Neighbours that have the same one share that line.
    pub summary: Label,
    pub about: Label,
    pub add_arguments: fn(clap::Command) -> clap::Command,
    parse: fn(&ArgMatches) -> Result<Handler, clap::Error>,
}

/// A command with its arguments, ready to run.
pub type Handler = Box<dyn FnOnce(&mut Context) -> Result<Answer>>;

/// What a user wants done, by which `--help` groups the commands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Job {
    Fix,
    Audit,
    Explain,
    Other,
    Hidden,
}

/// A command's arguments, and what it does with them.
trait Run: Args + 'static {
    fn run(self, context: &mut Context) -> Result<Answer>;
}

impl Command {
    const fn of<A: Run>(name: &'static str, job: Job, summary: Label, about: Label) -> Self {
        Self {
            name,
            job,
            summary,
            about,
            add_arguments: |command| A::augment_args(command).mut_args(in_any_case),
            parse: |matches| {
                let arguments = A::from_arg_matches(matches)?;
                Ok(Box::new(|context| arguments.run(context)))
            },
        }
    }
}

/// `None` if the line names no command.
pub fn handler_for(matches: &ArgMatches) -> Result<Option<Handler>, clap::Error> {
    let Some((name, matches)) = matches.subcommand() else {
        return Ok(None);
    };
    let command = ALL.iter().find(|command| command.name == name);
    command.map(|command| (command.parse)(matches)).transpose()
}

pub fn dispatch(cli: &Cli, words: Vec<String>, handler: Option<Handler>) -> Result<ExitCode> {
    if handler.is_none() {
        refuse_mistyped_command(cli)?;
    }
    let mut context = Context::new(cli, words)?;
    let answer = match handler {
        Some(run) => run(&mut context),
        None if context.output.is_terminal => inspector::open(&mut context, cli),
        None => print::prompt(&context, None),
    };
    context.emit(answer?)
}

/// A word that is no command is taken for a folder, so clap cannot suggest the command that was
/// meant.
fn refuse_mistyped_command(cli: &Cli) -> Result<()> {
    let word = match &cli.folder.operand {
        Some(word) if !Disk.exists(word) => word.to_string_lossy(),
        _ => return Ok(()),
    };
    match nearest(&word, ALL.iter().map(|command| command.name)) {
        Some(meant) if strsim::damerau_levenshtein(&word, meant) <= 1 => {
            let (word, meant) = (word.into(), meant.into());
            Err(UsageError::MistypedCommand { word, meant }.into())
        }
        _ => Ok(()),
    }
}
