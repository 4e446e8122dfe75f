//! `explain`.

use std::path::Path;

use crate::analysis::audit::{Audit, RowKind};
use crate::analysis::doubts::doubts_on_findings;
use crate::analysis::lookup::PhraseAnswer;
use crate::cli::Outcome;
use crate::cli::context::Context;
use crate::cli::operand::{inspect_with_file, not_a_bootstrap_file};
use crate::engine::Inspection;
use crate::load::{other_markdown, search_chats};
use crate::model::{Error, Result, Topic, UsageError};
use crate::present::text::explain::explain;
use crate::present::text::lookup;

pub fn run(context: &mut Context, words: &[String]) -> Result<Outcome> {
    let thing = words.join(" ");
    let name = (!words.is_empty()).then(|| Path::new(&thing));
    let is_file_name =
        words.len() == 1 && !thing.contains(' ') && thing.to_lowercase().ends_with(".md");
    match inspect_with_file(context, name) {
        Err(Error::Usage(UsageError::NotABootstrapFile { .. })) if !is_file_name => {
            other_thing(context, &thing)?
        }
        inspected => {
            let (inspection, name) = inspected?;
            let listed = |name: &str| {
                inspection
                    .injection
                    .file(name)
                    .ok_or_else(|| not_a_bootstrap_file(&inspection, name))
            };
            let file = name.as_deref().map(listed).transpose()?;
            let tokens = context.tokens(&inspection);
            context.output.styled(&explain(
                &inspection,
                file,
                tokens.as_ref(),
                context.typesetting(),
            ))?;
        }
    }
    Ok(Outcome::Fine)
}

fn other_thing(context: &Context, thing: &str) -> Result<()> {
    let inspection = context.inspect_other(&context.target)?;
    let audit = Audit::of(&inspection.snapshot, &inspection.view);
    let setting = context.typesetting();
    context.output.styled(&match audit.row_named(thing) {
        Some(row) => {
            let topic = if row.kind == RowKind::Tool {
                Topic::Tools
            } else {
                Topic::Skills
            };
            let is_listed_skill =
                row.kind == RowKind::Skill && row.reaches(inspection.session.with_own_key());
            let doubts = if is_listed_skill {
                doubts_on_findings(&inspection)
            } else {
                inspection.doubts_on(&[topic])
            };
            lookup::tool_or_skill(row, inspection.session, &doubts, setting)
        }
        None => lookup::phrase(
            thing,
            &look_up(thing, &audit, &inspection)?,
            &inspection,
            setting,
        ),
    })
}

pub fn look_up(phrase: &str, audit: &Audit, inspection: &Inspection) -> Result<PhraseAnswer> {
    let markdown = other_markdown(&inspection.snapshot)?;
    let chats = search_chats(inspection.setup(), phrase);
    Ok(PhraseAnswer::of(
        phrase, audit, inspection, &markdown, &chats,
    ))
}
