//! `report`: one page that explains a cut to someone else.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::{Command, Job, Run};
use crate::analysis::cost::{Cost, Usage};
use crate::cli::answer::Answer;
use crate::cli::arguments::{Folder, help};
use crate::cli::context::Context;
use crate::host::own_environment;
use crate::load::since_when;
use crate::model::Result;
use crate::present::wording::{by_variant, label, msg};
use crate::present::{Quoting, Report, Tone};
use crate::store::{Replace, write_report};

pub const COMMAND: Command = Command::of::<Arguments>(
    "report",
    Job::Explain,
    label!("overview-report"),
    label!("help-report-command"),
);

#[derive(Args)]
struct Arguments {
    #[command(flatten)]
    _folder: Folder,
    #[arg(
        short,
        long,
        value_name = "FILE",
        value_hint = ValueHint::FilePath,
        help = help!("help-output"),
    )]
    output: PathBuf,
    #[arg(long, help = help!("help-with-text"))]
    with_text: bool,
    #[arg(long, conflicts_with = "with_text", help = help!("help-with-lost"))]
    with_lost: bool,
    #[arg(long, help = help!("help-force"))]
    force: bool,
}

impl Run for Arguments {
    fn run(self, context: &mut Context) -> Result<Answer> {
        let assessment = &context.assess()?;
        let quoting = match (self.with_text, self.with_lost) {
            (true, _) => Quoting::Everything,
            (_, true) => Quoting::LostLines,
            _ => Quoting::Nothing,
        };
        let report = Report {
            assessment,
            history: since_when(assessment),
            cost: context
                .wants_tokens(assessment)
                .then(|| Cost::of(assessment, Usage::default())),
            quoting,
            language: context.language,
        };
        let path = context.target.environment.absolute(&self.output);
        let replace = if self.force {
            Replace::AnyFile
        } else {
            Replace::OnlyReports
        };
        write_report(
            |format| report.render(format),
            &path,
            assessment.setup(),
            &own_environment(),
            replace,
        )?;

        let contents = by_variant!("command-report-quotes", Quoting, quoting);
        let body = context.lines(|out| {
            out.line(Tone::Plain, msg!("command-wrote", path = self.output));
            out.say(Tone::Plain, contents);
        });
        // The caveats are in the report.
        Ok(Answer::new(body, []))
    }
}
