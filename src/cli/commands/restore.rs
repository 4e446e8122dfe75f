//! `restore`: the lines that are now in no file, and putting them back.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::{Command, Job, Run};
use crate::cli::answer::Answer;
use crate::cli::arguments::help;
use crate::cli::context::Context;
use crate::cli::operand::assess_with_file;
use crate::load::load_alone;
use crate::model::{Caveat, Result, Target};
use crate::present::text::restore::restore;
use crate::present::wording::label;
use crate::store::{Copies, Restoration};

pub const COMMAND: Command = Command::of::<Arguments>(
    "restore",
    Job::Fix,
    label!("overview-restore"),
    label!("help-restore-command"),
);

#[derive(Args)]
struct Arguments {
    #[arg(value_hint = ValueHint::FilePath, help = help!("help-one-file"))]
    file: Option<PathBuf>,
    #[arg(long, help = help!("help-restore-apply"))]
    apply: bool,
}

impl Run for Arguments {
    fn run(self, context: &mut Context) -> Result<Answer> {
        let revision = context.target.revision.take();
        let (assessment, only) = assess_with_file(context, self.file.as_deref())?;
        let today = &assessment.snapshot;
        for caveat in today.caveats.iter().filter(|_| revision.is_none()) {
            if let Caveat::JournalUnread(cause) = caveat {
                return Err(cause.clone().into());
            }
        }
        let at = |revision| {
            load_alone(&Target {
                revision: Some(revision),
                workspace: Some(today.workspace().into()),
                ..context.target.clone()
            })
        };
        let then = revision.map(at).transpose()?;
        let all = Restoration::all_of(today, then.as_deref(), only.as_deref())?;

        // The plugin can give the agent the exact text, which is better than having it retyped.
        let is_left_to_chat =
            |one: &&Restoration| one.needs_agent() && today.settings().has_plugin && then.is_none();
        let mut edits = Vec::new();
        for one in all.iter().filter(|one| !is_left_to_chat(one)) {
            edits.extend(one.edits(today, false)?);
        }
        if self.apply && !edits.is_empty() {
            Copies::open(today, &context.target.environment)?.apply(&edits)?;
        }
        let command = context.command_without_apply() + " --apply";
        let files = Vec::from_iter(all.iter().map(|one| (one, is_left_to_chat(&one))));
        let body = context.lines(|out| restore(out, &files, self.apply, &command, &today.setup));
        let is_done = all.iter().all(|one| self.apply && !one.needs_agent());
        Ok(Answer::new(body, []).passing(is_done))
    }
}
