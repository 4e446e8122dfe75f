//! `report`: one page that explains a cut to someone else.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::{Command, Job, Run};
use crate::analysis::cost::{Cost, Usage};
use crate::cli::answer::{Answer, Body};
use crate::cli::arguments::{Folder, help};
use crate::cli::context::Context;
use crate::host::own_environment;
use crate::load::since_when;
use crate::model::Result;
use crate::present::wording::{Say, label, msg};
use crate::present::{Report, Styled, Tone};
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
    #[arg(long, help = help!("help-force"))]
    force: bool,
}

impl Run for Arguments {
    fn run(self, context: &mut Context) -> Result<Answer> {
        let assessment = &context.assess()?;
        let report = Report {
            assessment,
            history: since_when(assessment),
            cost: context
                .wants_tokens(assessment)
                .then(|| Cost::of(assessment, Usage::default())),
            with_text: self.with_text,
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

        let done = msg!("command-wrote", path = self.output).say(context.language);
        let contents = if self.with_text {
            msg!("command-report-has-text")
        } else {
            msg!("command-report-has-no-text")
        };
        let mut lines = vec![Styled::new(Tone::Plain, done)];
        lines.extend(context.typesetting().paragraph(Tone::Plain, &contents));
        // The caveats are in the report.
        Ok(Answer::new(Body::Lines(lines), []))
    }
}
