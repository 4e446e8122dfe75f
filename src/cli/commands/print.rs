//! `print` and `json`: the prompt, and everything about it.

use clap::Args;

use super::{Command, Job, Run};
use crate::analysis::Subject;
use crate::cli::answer::{Answer, Body};
use crate::cli::arguments::{Folder, described, help};
use crate::cli::context::Context;
use crate::cli::output::complain;
use crate::model::{Result, SectionId};
use crate::present::json;
use crate::present::wording::{label, msg, section_help};

pub const PRINT: Command = Command::of::<Print>(
    "print",
    Job::Other,
    label!("overview-print"),
    label!("help-print-command"),
);

pub const JSON: Command = Command::of::<Json>(
    "json",
    Job::Other,
    label!("overview-print"),
    label!("help-json-command"),
);

#[derive(Args)]
struct Print {
    #[command(flatten)]
    _folder: Folder,
    #[arg(
        long,
        value_parser = described(section_help),
        ignore_case = true,
        value_name = "ID",
        help = help!("help-section"),
    )]
    section: Option<SectionId>,
}

#[derive(Args)]
struct Json {
    #[command(flatten)]
    _folder: Folder,
}

impl Run for Print {
    fn run(self, context: &mut Context) -> Result<Answer> {
        prompt(context, self.section)
    }
}

impl Run for Json {
    fn run(self, context: &mut Context) -> Result<Answer> {
        let assessment = context.assess()?;
        let fields = json::inspection(
            &assessment,
            context.tokens(&assessment).as_ref(),
            context.secrets,
        );
        Ok(Answer::new(
            Body::JsonWithText(fields),
            assessment.caveats_for(Subject::Everything),
        ))
    }
}

pub fn prompt(context: &Context, only: Option<SectionId>) -> Result<Answer> {
    let assessment = context.assess()?;
    let sections = &assessment.prompt().sections;
    if let Some(id) = only.filter(|id| sections.iter().all(|section| section.id != *id)) {
        complain(
            &msg!("command-no-such-section", id = id.to_string()),
            context.language,
        );
    }
    let text = assessment.text_of(context.secrets, |index| {
        only.is_none_or(|id| sections[index].id == id)
    });
    Ok(Answer::new(
        Body::Exact(text),
        assessment.caveats_for(Subject::Setup),
    ))
}
