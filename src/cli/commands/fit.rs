//! `fit`: a plan that makes the files fit, and applying, undoing or verifying it.

use std::path::PathBuf;

use clap::{Args, ValueEnum, ValueHint};

use super::{Command, Job, Run};
use crate::analysis::fit::{
    Advice, Headroom, MarkKind, Plan, PlanOptions, Raise, Review, check_marks, marks_named,
    named_destination, stored_marks,
};
use crate::analysis::{Subject, assess};
use crate::cli::answer::{Answer, Body};
use crate::cli::arguments::{help, refusal};
use crate::cli::context::Context;
use crate::cli::operand::assess_with_file;
use crate::engine::Inspection;
use crate::model::{FitError, Result};
use crate::present::text::fit::{FitAnswer, Offered, Sequel};
use crate::present::wording::{Request, label, msg, undone};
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
    #[arg(long, value_enum, default_value = "text", overrides_with = "format", help = help!("help-fit-format"))]
    format: Format,
    #[arg(long, help = help!("help-accept-offers"))]
    accept_offers: bool,
    #[arg(long, help = help!("help-apply"))]
    apply: bool,
    #[arg(long, conflicts_with_all = ["apply", "accept_offers", "moved", "kept", "to", "headroom", "format"], help = help!("help-undo"))]
    undo: bool,
    #[arg(long, conflicts_with_all = ["apply", "undo", "accept_offers", "moved", "kept", "to", "headroom", "format"], help = help!("help-verify-plan"))]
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
            let body = context.lines(|out| out.say(Tone::Plain, undone(&files)));
            return Ok(Answer::new(body, []));
        }
        if self.verify {
            let verification = copies()?.verify()?;
            let body = context.lines(|out| text::fit::verification(out, &verification));
            return Ok(Answer::new(body, []).passing(verification.passes()));
        }

        let options = plan_options(&assessment, only, &self)?;
        let is_past = context.target.revision.is_some();
        // The edits are made for every format, so that no plan is shown that could not be applied.
        let make = |options: PlanOptions| match is_past {
            true => Ok((Plan::of(&assessment, &options), Vec::new())),
            false => prepare(&assessment, options),
        };
        let (plan, edits) = make(options.clone())?;
        for leftover in &plan.leftovers {
            let file = leftover.excess.budget.file().unwrap_or_default();
            leftover.obstacle.refusal(file).map_or(Ok(()), Err)?;
        }
        let caveats = assessment.caveats_for(Subject::Sizes);
        if wants_patch {
            for leftover in plan.cuts() {
                context.complain(leftover);
            }
            let body = if edits.is_empty() {
                context.complain(msg!("fit-nothing-to-patch"));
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
        let sequel = if is_applied {
            Request::of(&edits, &plan).map_or(Sequel::Applied, Sequel::Request)
        } else {
            Sequel::Nothing
        };
        let passes = plan.fits() && !matches!(sequel, Sequel::Request(_));
        let command = context.command_without_apply();
        let accepting = options.clone().accepting_offers();
        let may_offer = !plan.fits() && !self.accept_offers && !is_applied && !is_past;
        let offered = may_offer.then(|| make(accepting).ok()).flatten();
        let offered = offered.filter(|(plan, _)| plan.offers().next().is_some());
        let advice = if is_applied {
            let after = assess(&plan.outcome.snapshot, &assessment.view);
            after.advice().clone()
        } else if is_past {
            Advice::default()
        } else {
            Advice::of(&assessment, &plan, &options, &command)
        };
        let answer = FitAnswer {
            review: Review::of(&assessment, &plan),
            plan,
            sequel,
            advice,
            offered: offered.map(|(plan, _)| Offered {
                review: Review::of(&assessment, &plan),
                command: format!("{command} --accept-offers --apply"),
                plan,
            }),
        };
        let body = if self.format == Format::Json {
            let instead = Raise::of(&assessment, &options);
            Body::Json(json::plan(&assessment, &answer, &instead))
        } else {
            context.lines(|out| text::fit::fit(out, &assessment, &answer))
        };
        Ok(Answer::new(body, caveats).passing(passes))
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
    let mut named = Vec::new();
    named.extend(arguments.kept.iter().map(|name| (MarkKind::Keep, &**name)));
    named.extend(arguments.moved.iter().map(|name| (MarkKind::Move, &**name)));
    let marks = marks_named(inspection, only.as_deref(), &named, stored)?;
    check_marks(inspection, &marks)?;
    let to = arguments.to.as_ref();
    Ok(PlanOptions {
        only,
        headroom: arguments.headroom.unwrap_or_default(),
        to: to.map(|to| named_destination(inspection, to)).transpose()?,
        marks,
        accepts_offers: arguments.accept_offers,
        ..PlanOptions::default()
    })
}

fn headroom(text: &str) -> Result<Headroom, String> {
    match text.trim_end_matches('%').parse() {
        Ok(percent @ ..=Headroom::MOST) => Ok(Headroom(percent)),
        _ => Err(refusal(msg!("arguments-want-headroom"))),
    }
}
