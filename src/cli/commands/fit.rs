//! `fit`: a plan that makes the files fit, and applying, undoing or verifying it.

use std::path::PathBuf;

use clap::{Args, ValueEnum, ValueHint};

use super::{Command, Job, Run};
use crate::analysis::Subject;
use crate::analysis::fit::{
    Headroom, MarkKind, Plan, PlanOptions, Review, check_marks, marks_named, named_destination,
    stored_marks,
};
use crate::cli::answer::{Answer, Body};
use crate::cli::arguments::{help, refusal};
use crate::cli::context::Context;
use crate::cli::operand::assess_with_file;
use crate::cli::output::complain;
use crate::engine::Inspection;
use crate::model::{FitError, Result};
use crate::present::text::fit::Sequel;
use crate::present::wording::{Request, label, list, msg};
use crate::present::{Tone, json, text};
use crate::store::{Copies, patch_of, prepare};

pub const COMMAND: Command = Command::of::<Arguments>(
    "fit",
    Job::Fix,
    label!("overview-fit"),
    label!("help-fit-command"),
);

#[derive(Args)]
struct Arguments {
    #[arg(value_hint = ValueHint::FilePath, help = help!("help-one-file"))]
    file: Option<PathBuf>,
    #[arg(long = "move", value_name = "H", help = help!("help-move"))]
    moved: Vec<String>,
    #[arg(long = "keep", value_name = "H", help = help!("help-keep"))]
    kept: Vec<String>,
    #[arg(long, value_name = "PATH", value_hint = ValueHint::FilePath, help = help!("help-to"))]
    to: Option<PathBuf>,
    #[arg(long, value_name = "PERCENT", value_parser = headroom, help = help!("help-headroom"))]
    headroom: Option<Headroom>,
    #[arg(long, value_enum, ignore_case = true, default_value = "text", overrides_with = "format", help = help!("help-fit-format"))]
    format: Format,
    #[arg(long, help = help!("help-apply"))]
    apply: bool,
    #[arg(long, conflicts_with_all = ["apply", "moved", "kept", "to", "headroom", "format"], help = help!("help-undo"))]
    undo: bool,
    #[arg(long, conflicts_with_all = ["apply", "undo", "moved", "kept", "to", "headroom", "format"], help = help!("help-verify-plan"))]
    verify: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Text,
    Json,
    Patch,
}

impl Run for Arguments {
    fn run(self, context: &mut Context) -> Result<Answer> {
        let wants_patch = self.format == Format::Patch;
        for (flag, is_given) in [
            ("--format patch", wants_patch),
            ("--apply", self.apply),
            ("--undo", self.undo),
            ("--verify", self.verify),
        ] {
            if is_given {
                context.refuse_past(flag)?;
            }
        }
        if wants_patch && self.apply {
            return Err(FitError::PatchAndApply.into());
        }
        let (assessment, only) = assess_with_file(context, self.file.as_deref())?;
        let copies = || Copies::open(&assessment.snapshot, &context.target.environment);
        if self.undo {
            let files = copies()?.undo()?;
            let undone = if files.is_empty() {
                msg!("fit-already-undone")
            } else {
                msg!("fit-undone", files = list(&files, 6))
            };
            let lines = context.sheet(|out| out.say(Tone::Plain, undone));
            return Ok(Answer::new(Body::Lines(lines), []));
        }
        if self.verify {
            let verification = copies()?.verify()?;
            let lines = context.sheet(|out| text::fit::verification(out, &verification));
            return Ok(Answer::new(Body::Lines(lines), []).passing(verification.passes()));
        }

        let options = plan_options(&assessment, only, &self)?;
        let is_past = context.target.revision.is_some();
        // The edits are made for every format, so that no plan is shown that could not be applied.
        let (plan, edits) = if is_past {
            (Plan::of(&assessment, &options), Vec::new())
        } else {
            prepare(&assessment, options)?
        };
        for leftover in &plan.leftovers {
            let file = leftover.excess.budget.file().unwrap_or_default();
            leftover.obstacle.refusal(file).map_or(Ok(()), Err)?;
        }
        let caveats = assessment.caveats_for(Subject::Sizes);
        if wants_patch {
            for leftover in plan.cuts() {
                complain(leftover, context.language);
            }
            let body = if edits.is_empty() {
                complain(&msg!("fit-nothing-to-patch"), context.language);
                Body::Rows(Vec::new())
            } else {
                Body::Exact(patch_of(&edits, &assessment.snapshot)?)
            };
            return Ok(Answer::new(body, caveats).passing(plan.fits()));
        }

        let is_applied = self.apply && !edits.is_empty();
        if is_applied {
            copies()?.apply(&edits)?;
        }
        let request = Request::of(&edits, &plan).filter(|_| is_applied);
        let review = Review::of(&assessment, &plan);
        let body = if self.format == Format::Json {
            let fields = json::plan(&assessment, &plan, &review, is_applied, request.as_ref());
            Body::Json(fields)
        } else {
            let words = context.words.iter().map(String::as_str);
            let command = shell_line(["clawscope"].into_iter().chain(words).chain(["--apply"]));
            let sequel = match &request {
                _ if is_past || edits.is_empty() => Sequel::None,
                Some(request) => Sequel::Request(request),
                None if is_applied => Sequel::Applied,
                None => Sequel::Command {
                    line: &command,
                    needs_agent: edits.iter().any(|edit| edit.is_for_agent),
                },
            };
            Body::Lines(
                context.sheet(|out| text::fit::fit(out, &assessment, &plan, &review, sequel)),
            )
        };
        Ok(Answer::new(body, caveats).passing(plan.fits() && request.is_none()))
    }
}

fn plan_options(
    inspection: &Inspection,
    only: Option<String>,
    arguments: &Arguments,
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

fn headroom(text: &str) -> Result<Headroom, String> {
    match text.trim_end_matches('%').parse() {
        Ok(percent @ ..=Headroom::MOST) => Ok(Headroom(percent)),
        _ => Err(refusal(msg!("arguments-want-headroom"))),
    }
}
