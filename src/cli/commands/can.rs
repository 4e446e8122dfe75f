//! `can`: whether a shell command would run.

use std::borrow::Cow;

use clap::Args;

use super::{Command, Job, Run};
use crate::cli::answer::{Answer, Body};
use crate::cli::arguments::help;
use crate::cli::context::Context;
use crate::engine::access::{Verdict, judge};
use crate::engine::{Inspection, caveats_about_spawn};
use crate::host::Disk;
use crate::model::{Result, UsageError};
use crate::present::json;
use crate::present::wording::label;

pub const COMMAND: Command = Command::of::<Arguments>(
    "can",
    Job::Audit,
    label!("overview-can"),
    label!("help-can-command"),
);

#[derive(Args)]
struct Arguments {
    #[arg(long, help = help!("help-json"))]
    json: bool,
    #[arg(required = true, trailing_var_arg = true, help = help!("help-command-line"))]
    command: Vec<String>,
}

impl Run for Arguments {
    fn run(self, context: &mut Context) -> Result<Answer> {
        let command = match self.command.as_slice() {
            [whole] => whole.clone(),
            several => Vec::from_iter(several.iter().map(|word| requoted(word))).join(" "),
        };
        if command.trim().is_empty() {
            return Err(UsageError::EmptyCommand.into());
        }
        let assessment = context.assess_quietly(&context.target)?;
        let ruling_in = |inspection: &Inspection| {
            judge(&inspection.snapshot, inspection.role(), &command, &Disk)
        };
        let ruling = ruling_in(&assessment);
        let runs = ruling.ruling.verdict == Verdict::Run;
        let caveats = [
            ruling.caveats.clone(),
            caveats_about_spawn(assessment.setup(), &assessment.view),
        ]
        .concat();
        // What could not be read has made the verdict unknown already.
        let objections = context.objections(&assessment, Vec::new(), |other| {
            Ok(!runs || ruling_in(other).ruling.verdict == Verdict::Run)
        })?;
        let body = if self.json {
            Body::Json(json::ruling(&ruling))
        } else {
            Body::Ruling(ruling)
        };
        Ok(Answer::new(body, caveats).passing(runs).unless(objections))
    }
}

/// Several words have been through the user's shell already, so a word with a space in it was
/// quoted.
fn requoted(word: &str) -> Cow<'_, str> {
    match shlex::try_quote(word) {
        Ok(quoted) if word.contains(' ') => quoted,
        _ => word.into(),
    }
}
