//! `explain`: what becomes of the workspace, or of one file, phrase, tool or skill, and why.

use std::path::Path;

use clap::{Args, ValueHint};

use super::{Command, Job, Run};
use crate::analysis::audit::{Audit, RowKind};
use crate::analysis::lookup::Lookup;
use crate::analysis::{Assessment, Subject};
use crate::cli::answer::{Answer, Body};
use crate::cli::arguments::help;
use crate::cli::context::Context;
use crate::cli::operand::{assess_around, find_file, not_a_bootstrap_file};
use crate::load::{markdown_holding, search_chats};
use crate::model::{Result, UsageError};
use crate::present::text::explain::explain;
use crate::present::text::lookup;
use crate::present::wording::label;
use crate::text::Phrase;

pub const COMMAND: Command = Command::of::<Arguments>(
    "explain",
    Job::Fix,
    label!("overview-explain"),
    label!("help-explain-command"),
);

#[derive(Args)]
struct Arguments {
    #[arg(value_hint = ValueHint::FilePath, help = help!("help-thing"))]
    thing: Vec<String>,
}

impl Run for Arguments {
    fn run(self, context: &mut Context) -> Result<Answer> {
        let thing = self.thing.join(" ");
        let mut name = (!self.thing.is_empty()).then(|| Path::new(&thing));
        let assessment = assess_around(context, &mut name)?;
        let file = name.and_then(|name| find_file(context, &assessment, name));
        let is_file_name = !thing.contains(' ') && thing.to_lowercase().ends_with(".md");
        if name.is_some() && file.is_none() && !is_file_name {
            return other_thing(&thing, &assessment, context);
        }
        let listed = |_| {
            let name = file.as_deref().unwrap_or(&thing);
            assessment
                .injection
                .file(name)
                .ok_or_else(|| not_a_bootstrap_file(&assessment, name))
        };
        let tokens = context.tokens(&assessment);
        let named = name.map(listed).transpose()?;
        let lines = context.sheet(|out| explain(out, &assessment, named, tokens.as_ref()));
        let caveats = assessment.caveats_for(Subject::Findings);
        Ok(Answer::new(Body::Paragraphs(lines), caveats))
    }
}

fn other_thing(thing: &str, assessment: &Assessment, context: &Context) -> Result<Answer> {
    let audit = Audit::of(&assessment.snapshot, &assessment.view);
    let Some(row) = audit.row_named(thing) else {
        let answer = look_up(thing, &audit, assessment)?;
        let lines = context.sheet(|out| lookup::phrase(out, thing, &answer, assessment));
        return Ok(Answer::new(Body::Paragraphs(lines), answer.exact.caveats));
    };
    let subject = match row.kind {
        RowKind::Tool => Subject::Tools,
        _ if row.reaches(assessment.session.with_own_key()) => Subject::Findings,
        _ => Subject::Skills,
    };
    let lines = context.sheet(|out| lookup::tool_or_skill(out, row, assessment.session));
    let caveats = assessment.caveats_for(subject);
    Ok(Answer::new(Body::Paragraphs(lines), caveats))
}

pub fn look_up(typed: &str, audit: &Audit, assessment: &Assessment) -> Result<Lookup> {
    let phrase = &Phrase::of(typed).ok_or(UsageError::NoPhrase)?;
    let markdown = markdown_holding(phrase, &assessment.snapshot)?;
    let chats = search_chats(assessment.setup(), phrase);
    Ok(Lookup::of(phrase, audit, assessment, &markdown, &chats))
}
