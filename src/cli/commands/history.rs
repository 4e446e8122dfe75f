//! `history`: since when a file or a text has been cut, and when one will be.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::{Command, Job, Run};
use crate::analysis::Subject;
use crate::analysis::unseen::unseen_for_files;
use crate::cli::answer::{Answer, Body};
use crate::cli::arguments::{help, phrase, whole};
use crate::cli::context::Context;
use crate::cli::operand::assess_with_file;
use crate::load::{load_history, load_passage};
use crate::model::{Error, Result, Snapshot, SourceFile};
use crate::present::wording::{Count, label, msg};
use crate::present::{Tone, json, text};
use crate::store::{Copies, forget_all, forget_text};
use crate::text::Phrase;

pub const COMMAND: Command = Command::of::<Arguments>(
    "history",
    Job::Explain,
    label!("overview-history"),
    label!("help-history-command"),
);

#[derive(Args)]
struct Arguments {
    #[arg(value_hint = ValueHint::FilePath, help = help!("help-one-file"))]
    file: Option<PathBuf>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = phrase, help = help!("help-find-in-history"))]
    find: Option<Phrase>,
    #[arg(long, value_name = "DAYS", value_parser = whole, conflicts_with = "find", help = help!("help-within"))]
    within: Option<usize>,
    #[arg(long, conflicts_with_all = ["file", "within", "json"], help = help!("help-forget"))]
    forget: bool,
    #[arg(long, help = help!("help-json"))]
    json: bool,
}

impl Run for Arguments {
    fn run(self, context: &mut Context) -> Result<Answer> {
        let (assessment, only) = assess_with_file(context, self.file.as_deref())?;
        let only = only.as_deref();
        if self.forget {
            context.refuse_past("--forget")?;
            return forget(self.find.as_ref(), &assessment.snapshot, context);
        }
        let caveats = assessment.caveats_for(Subject::Sizes);
        if let Some(Phrase { typed: sought, .. }) = &self.find {
            let passage = load_passage(&assessment, only, sought)?;
            let body = if self.json {
                Body::Json(json::passage(&assessment, &passage))
            } else {
                context.lines(|out| text::history::passage(out, &assessment, &passage))
            };
            return Ok(Answer::new(body, caveats));
        }

        let history = load_history(&assessment, only)?;
        let body = if self.json {
            Body::Json(json::history(&assessment, &history))
        } else {
            context.lines(|out| text::history::history(out, &assessment, &history))
        };
        let answer = Answer::new(body, caveats);
        let Some(days) = self.within else {
            return Ok(answer);
        };
        if history.is_over_within(days) {
            return Ok(answer.passing(false));
        }
        // Exit 0 would tell a script that nothing is coming.
        if let Some(cause) = history.gaps.no_history {
            return Err(Error::NoHistory(cause));
        }
        let mut unseen = unseen_for_files(&assessment.snapshot);
        unseen.extend(history.unseen(assessment.snapshot.workspace()));
        let objections = context.objections(&assessment, unseen, |other| {
            Ok(!load_history(other, only)?.is_over_within(days))
        })?;
        Ok(answer.unless(objections))
    }
}

fn forget(phrase: Option<&Phrase>, snapshot: &Snapshot, context: &Context) -> Result<Answer> {
    let environment = &context.target.environment;
    let done = match phrase {
        Some(phrase) => {
            let lines = Count(forget_text(phrase, snapshot, environment)?);
            let copies = Count(Copies::open(snapshot, environment)?.forget_holding(phrase)?);
            let copies = (copies.0 > 0).then(|| msg!("journal-forgot-copies", copies));
            msg!("journal-forgot-lines", lines).followed_by(copies)
        }
        None if forget_all(snapshot, environment)? => msg!("journal-forgot-all"),
        None => msg!("journal-nothing-to-forget"),
    };
    let has_it = |file: &&SourceFile| phrase.is_some_and(|phrase| file.has_phrase(phrase));
    let body = context.lines(|out| {
        out.say(Tone::Plain, done);
        for file in snapshot.files.injected().filter(has_it) {
            out.say(Tone::Plain, msg!("journal-still-in", file = file.relative));
        }
        if snapshot.setup.agent_ids.len() > 1 {
            out.say(
                Tone::Warn,
                msg!("journal-one-agents", agent = snapshot.setup.agent.id),
            );
        }
    });
    Ok(Answer::new(body, []))
}
