//! `print` and `json`: the prompt, and everything about it.

use clap::Args;

use super::{Command, Job, Run};
use crate::analysis::Subject;
use crate::cli::answer::{Answer, Body};
use crate::cli::arguments::{Folder, described, help};
use crate::cli::context::Context;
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
    #[arg(long, value_name = "ID", value_parser = described(section_help), help = help!("help-section"))]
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
        let tokens = context.tokens(&assessment);
        let fields = json::inspection(&assessment, tokens.as_ref(), context.secrets);
        let caveats = assessment.caveats_for(Subject::Everything);
        Ok(Answer::new(Body::JsonWithText(fields), caveats))
    }
}

pub fn prompt(context: &Context, only: Option<SectionId>) -> Result<Answer> {
    let assessment = context.assess()?;
    let sections = &assessment.prompt().sections;
    if let Some(id) = only.filter(|id| sections.iter().all(|section| section.id != *id)) {
        context.complain(msg!("command-no-such-section", id = id.to_string()));
    }
    let text = assessment.text_of(context.secrets, |index| {
        only.is_none_or(|id| sections[index].id == id)
    });
    let caveats = assessment.caveats_for(Subject::Setup);
    Ok(Answer::new(Body::Exact(text), caveats))
}
