//! `can`: whether a shell command would run.

use std::borrow::Cow;

use clap::Args;

use super::{Command, Job, Run};
use crate::analysis::audit::turns_by_chat;
use crate::cli::answer::{Answer, Body};
use crate::cli::arguments::help;
use crate::cli::context::Context;
use crate::engine::access::{ExecRule, Verdict, judge};
use crate::engine::{Inspection, caveats_about_spawn};
use crate::host::Disk;
use crate::model::{Result, Topic, UsageError};
use crate::present::wording::label;
use crate::present::{json, text};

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
        let classes = turns_by_chat(&assessment.snapshot, &assessment.view);
        let mut answers = Vec::from_iter(classes.iter().map(|class| ruling_in(&class.turn)));
        let rulings = answers.iter().map(|answer| answer.ruling.clone());
        let verdicts = Vec::from_iter(classes.iter().zip(rulings));
        let mut ruling = answers.swap_remove(0);
        let verdict = ruling.ruling.verdict;
        let is_mixed = verdicts.iter().any(|(_, one)| one.verdict != verdict);
        if is_mixed {
            ruling.ruling = Verdict::Unknown.because(ExecRule::DependsOnChat);
            for segment in &mut ruling.segments {
                segment.ruling = ruling.ruling.clone();
            }
        }
        let runs = ruling.ruling.verdict == Verdict::Run;
        let mut caveats = ruling.caveats.clone();
        caveats.extend(caveats_about_spawn(assessment.setup(), &assessment.view));
        // What could not be read has made the verdict unknown already.
        let mut objections = context.objections(&assessment, Vec::new(), |other| {
            Ok(!runs || ruling_in(other).ruling.verdict == Verdict::Run)
        })?;
        objections.extend(assessment.objections(&[Topic::Commands]));
        let answer = if self.json {
            Answer::new(Body::Json(json::ruling(&ruling, &verdicts)), caveats)
        } else {
            let chats = context.sheet(|out| match is_mixed {
                true => text::can::by_chat(out, &verdicts),
                false => text::lookup::which_chats(out, &classes),
            });
            Answer::new(Body::Ruling(ruling), caveats).closing(chats)
        };
        Ok(answer.passing(runs).unless(objections))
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
