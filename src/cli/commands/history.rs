//! `history`.

use crate::analysis::unseen::unseen_for_files;
use crate::cli::Outcome;
use crate::cli::arguments::HistoryArgs;
use crate::cli::context::Context;
use crate::cli::operand::inspect_with_file;
use crate::load::{load_history, load_passage};
use crate::model::{Error, Result};
use crate::present::{Styled, json, text};

pub fn run(context: &mut Context, arguments: &HistoryArgs) -> Result<Outcome> {
    let (inspection, only) = inspect_with_file(context, arguments.file.as_deref())?;
    let setting = context.typesetting();
    let show = |lines: Vec<Styled>| {
        context
            .output
            .styled(&[lines, context.doubts_on_sizes(&inspection)].concat())
    };

    if let Some(sought) = &arguments.find {
        let passage = load_passage(&inspection, only.as_deref(), sought)?;
        if arguments.json {
            context.output.line(&json::passage(&inspection, &passage))?;
        } else {
            show(text::history::passage(&inspection, &passage, setting))?;
        }
        return Ok(Outcome::Fine);
    }

    let history = load_history(&inspection, only.as_deref())?;
    let is_over = arguments.within.map(|days| history.is_over_within(days));
    // Exit 0 would tell a script that nothing is coming.
    if let (Some(false), Some(cause)) = (is_over, history.gaps.no_history) {
        return Err(Error::NoHistory(cause));
    }
    if arguments.json {
        context.output.line(&json::history(&inspection, &history))?;
    } else {
        show(text::history::history(&inspection, &history, setting))?;
    }
    let Some(days) = arguments.within.filter(|_| is_over == Some(false)) else {
        return Ok(Outcome::from_check(is_over.is_none()));
    };
    let mut unseen = unseen_for_files(&inspection.snapshot);
    unseen.extend(history.unseen(inspection.snapshot.workspace()));
    let objections = context.objections(&inspection, unseen, |other| {
        Ok(!load_history(other, only.as_deref())?.is_over_within(days))
    })?;
    context.complain_of(&objections);
    Ok(Outcome::from_check(objections.is_empty()))
}
