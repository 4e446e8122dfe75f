//! What each command does.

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
mod room;
mod sessions;

use super::Outcome;
use super::arguments::{Cli, Command};
use super::context::Context;
use crate::model::Result;
use crate::share::Replace;

pub fn dispatch(cli: &Cli) -> Result<Outcome> {
    let mut context = Context::new(cli)?;
    match &cli.command {
        None if context.output.is_terminal => inspector::open(&mut context, cli),
        None => print::prompt(&context, None),
        Some(Command::Print { section, .. }) => print::prompt(&context, *section),
        Some(Command::Json(_)) => print::json(&context),
        Some(Command::Check {
            format,
            strict,
            all_agents,
            only,
            ..
        }) => check::run(&context, *format, *strict, *all_agents, only),
        Some(Command::Fit(arguments)) => fit::run(&mut context, arguments, &cli.words),
        Some(Command::Room { file, need }) => room::run(&mut context, file.as_deref(), *need),
        Some(Command::History(arguments)) => history::run(&mut context, arguments),
        Some(Command::Cost { json, .. }) => cost::run(&context, *json),
        Some(Command::Sessions { key, json }) => sessions::run(&mut context, key.as_deref(), *json),
        Some(Command::Explain { thing }) => explain::run(&mut context, thing),
        Some(Command::Plugin) => plugin::run(&context),
        Some(Command::Diff { against, .. }) => diff::run(&context, against),
        Some(Command::Report {
            output,
            with_text,
            force,
            ..
        }) => report::run(
            &context,
            output,
            *with_text,
            if *force {
                Replace::AnyFile
            } else {
                Replace::OnlyReports
            },
        ),
        Some(Command::Audit(arguments)) => audit::run(&context, arguments),
        Some(Command::Can { json, command }) => can::run(&context, command, *json),
        Some(Command::Record(arguments)) => record::run(&context, arguments),
        Some(Command::Pin(_)) => pin::run(&context),
        Some(Command::Completions { shell }) => manual::completions(&context, *shell),
        Some(Command::Man) => manual::man_page(&context),
    }
}
