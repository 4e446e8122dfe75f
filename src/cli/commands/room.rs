//! `room`: how much can be added to each file before anything, anywhere, is lost.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::{Command, Job, Run};
use crate::analysis::assessment::FileOutcome;
use crate::analysis::unseen::unseen_for_files;
use crate::analysis::{Assessment, Subject};
use crate::cli::answer::{Answer, Body};
use crate::cli::arguments::{help, whole};
use crate::cli::context::Context;
use crate::cli::operand::{assess_with_file, not_a_bootstrap_file};
use crate::model::Result;
use crate::present::text::room::room;
use crate::present::wording::label;
use crate::text::Chars;

pub const COMMAND: Command = Command::of::<Arguments>(
    "room",
    Job::Fix,
    label!("overview-room"),
    label!("help-room-command"),
);

#[derive(Args)]
struct Arguments {
    #[arg(value_hint = ValueHint::FilePath, help = help!("help-one-file"))]
    file: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = whole, help = help!("help-need"))]
    need: Option<usize>,
}

impl Run for Arguments {
    fn run(self, context: &mut Context) -> Result<Answer> {
        let (assessment, name) = assess_with_file(context, self.file.as_deref())?;
        let files_in = |assessment: &Assessment| match &name {
            Some(name) => assessment
                .outcome_once_created(name)
                .map(|outcome| vec![outcome]),
            None => Some(assessment.outcomes().collect()),
        };
        let files = files_in(&assessment).ok_or_else(|| {
            not_a_bootstrap_file(&assessment, name.as_deref().unwrap_or_default())
        })?;
        let more = Chars(self.need.unwrap_or(0));
        let setup = assessment.setup();
        let agent = (setup.agent_ids.len() > 1).then_some(setup.agent.id.as_str());
        let rows = context.sheet(|out| room(out, &files, more, agent));
        let answer = Answer::new(Body::Rows(rows), assessment.caveats_for(Subject::Sizes));

        // No one means to add to a file that is not loaded, unless it is named.
        let have_room = |files: &[FileOutcome]| {
            files
                .iter()
                .all(|file| file.takes(more) || (name.is_none() && !file.is_loaded()))
        };
        if self.need.is_none() || !have_room(&files) {
            return Ok(answer.passing(self.need.is_none()));
        }
        let unseen = unseen_for_files(&assessment.snapshot);
        let objections = context.objections(&assessment, unseen, |other| {
            Ok(files_in(other).is_some_and(|files| have_room(&files)))
        })?;
        Ok(answer.unless(objections))
    }
}
