//! `fit`.

use crate::analysis::fit::{
    MarkKind, Plan, PlanOptions, Review, check_marks, marks_named, named_destination, stored_marks,
};
use crate::cli::Outcome;
use crate::cli::arguments::{FitArgs, FitFormat};
use crate::cli::context::Context;
use crate::cli::operand::inspect_with_file;
use crate::cli::output::complain;
use crate::engine::Inspection;
use crate::load::{Copies, patch_of, prepare};
use crate::model::{FitError, Result};
use crate::present::text::fit::Sequel;
use crate::present::wording::{Request, list, msg};
use crate::present::{Tone, json, text};

/// `words` are the program's arguments.
pub fn run(context: &mut Context, arguments: &FitArgs, words: &[String]) -> Result<Outcome> {
    let wants_patch = arguments.format == FitFormat::Patch;
    for (flag, is_given) in [
        ("--format patch", wants_patch),
        ("--apply", arguments.apply),
        ("--undo", arguments.undo),
        ("--verify", arguments.verify),
    ] {
        if is_given {
            context.refuse_past(flag)?;
        }
    }
    if wants_patch && arguments.apply {
        return Err(FitError::PatchAndApply.into());
    }
    let (inspection, only) = inspect_with_file(context, arguments.file.as_deref())?;
    let copies = || Copies::open(&inspection.snapshot, &context.target.environment);
    let setting = context.typesetting();
    if arguments.undo {
        let files = copies()?.undo()?;
        let undone = if files.is_empty() {
            msg!("fit-already-undone")
        } else {
            msg!("fit-undone", files = list(&files, 6))
        };
        context
            .output
            .styled(&setting.paragraph(Tone::Plain, &undone))?;
        return Ok(Outcome::Fine);
    }
    if arguments.verify {
        let verification = copies()?.verify()?;
        context
            .output
            .styled(&text::fit::verification(&verification, setting))?;
        return Ok(Outcome::from_check(verification.passes()));
    }

    let options = plan_options(&inspection, only, arguments)?;
    let is_past = context.target.revision.is_some();
    // The edits are made for every format, so that no plan is shown that could not be applied.
    let (plan, edits) = if is_past {
        (Plan::of(&inspection, &options), Vec::new())
    } else {
        prepare(&inspection, options)?
    };
    for leftover in &plan.leftovers {
        let file = leftover.excess.budget.file().unwrap_or_default();
        leftover.obstacle.refusal(file).map_or(Ok(()), Err)?;
    }
    if wants_patch {
        if edits.is_empty() {
            complain(&msg!("fit-nothing-to-patch"), context.language);
        } else {
            context
                .output
                .exact(&patch_of(&edits, &inspection.snapshot)?)?;
        }
        for leftover in plan.cuts() {
            complain(leftover, context.language);
        }
        return Ok(Outcome::from_check(plan.fits()));
    }

    let is_applied = arguments.apply && !edits.is_empty();
    if is_applied {
        copies()?.apply(&edits)?;
    }
    let request = Request::of(&edits, &plan).filter(|_| is_applied);
    let review = Review::of(&inspection, &plan);
    if arguments.format == FitFormat::Json {
        context.output.line(&json::plan(
            &inspection,
            &plan,
            &review,
            is_applied,
            request.as_ref(),
        ))?;
    } else {
        let command = shell_line(
            ["clawscope"]
                .into_iter()
                .chain(words.iter().map(String::as_str))
                .chain(["--apply"]),
        );
        let sequel = match &request {
            _ if is_past || edits.is_empty() => Sequel::None,
            Some(request) => Sequel::Request(request),
            None if is_applied => Sequel::Applied,
            None => Sequel::Command {
                line: &command,
                needs_agent: edits.iter().any(|edit| edit.is_for_agent),
            },
        };
        let mut lines = text::fit::fit(&inspection, &plan, &review, sequel, setting);
        lines.extend(context.doubts_on_sizes(&inspection));
        context.output.styled(&lines)?;
    }
    Ok(Outcome::from_check(plan.fits() && request.is_none()))
}

fn plan_options(
    inspection: &Inspection,
    only: Option<String>,
    arguments: &FitArgs,
) -> Result<PlanOptions, FitError> {
    let (stored, faults) = stored_marks(inspection);
    if let Some(fault) = faults.into_iter().next() {
        return Err(FitError::InSettings(Box::new(fault)));
    }
    let kept = arguments
        .kept
        .iter()
        .map(|name| (MarkKind::Keep, name.as_str()));
    let moved = arguments
        .moved
        .iter()
        .map(|name| (MarkKind::Move, name.as_str()));
    let marks = marks_named(
        inspection,
        only.as_deref(),
        &Vec::from_iter(kept.chain(moved)),
        stored,
    )?;
    check_marks(inspection, &marks)?;
    Ok(PlanOptions {
        only,
        headroom: arguments.headroom.unwrap_or_default(),
        to: arguments
            .to
            .as_ref()
            .map(|to| named_destination(inspection, to))
            .transpose()?,
        marks,
        ..PlanOptions::default()
    })
}

fn shell_line<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    shlex::Quoter::new()
        .allow_nul(true)
        .join(words)
        .unwrap_or_default()
}
