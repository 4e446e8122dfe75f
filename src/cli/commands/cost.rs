//! `cost`: what each request takes of the window, and what that costs.

use clap::Args;

use super::{Command, Job, Run};
use crate::analysis::Subject;
use crate::analysis::cost::Cost;
use crate::cli::answer::{Answer, Body};
use crate::cli::arguments::{Folder, help};
use crate::cli::context::Context;
use crate::load::load_usage;
use crate::model::Result;
use crate::present::wording::label;
use crate::present::{json, text};

pub const COMMAND: Command = Command::of::<Arguments>(
    "cost",
    Job::Explain,
    label!("overview-cost"),
    label!("help-cost-command"),
);

#[derive(Args)]
struct Arguments {
    #[command(flatten)]
    _folder: Folder,
    #[arg(long, help = help!("help-json"))]
    json: bool,
}

impl Run for Arguments {
    fn run(self, context: &mut Context) -> Result<Answer> {
        let assessment = context.assess()?;
        let cost = Cost::of(&assessment, load_usage(assessment.setup()));
        let body = if self.json {
            Body::Json(json::cost(&assessment, &cost))
        } else {
            context.lines(|out| text::cost::cost(out, &cost))
        };
        Ok(Answer::new(body, assessment.caveats_for(Subject::Cost)))
    }
}
