//! `fit`.

use crate::analysis::fit::{
    Obstacle, Plan, Review, Wish, Wishes, check_marks, marks_named, named_destination,
};
use crate::cli::Outcome;
use crate::cli::arguments::{FitArgs, FitFormat};
use crate::cli::context::Context;
use crate::cli::operand::inspect_with_file;
use crate::cli::output::complain;
use crate::engine::Inspection;
use crate::load::patch_for;
use crate::model::{FitError, Result};
use crate::present::share::{apply_command, shell_line};
use crate::present::wording::FitText;
use crate::present::{json, text};

/// `words` are the program's arguments.
pub fn run(context: &mut Context, arguments: &FitArgs, words: &[String]) -> Result<Outcome> {
    if arguments.format == FitFormat::Patch {
        context.refuse_past("--format patch")?;
    }
    context.target.only_findings = true;
    let (inspection, only) = inspect_with_file(context, arguments.file.as_deref())?;
    let wishes = wishes_of(&inspection, only, arguments)?;
    let plan = Plan::of(&inspection, &wishes);
    let misread = plan
        .leftovers
        .iter()
        .filter(|leftover| leftover.obstacle == Obstacle::NotUtf8);
    if let Some(file) = misread
        .filter_map(|leftover| leftover.excess.budget.file())
        .next()
    {
        return Err(FitError::NotUtf8(file.into()).into());
    }
    // It is made for every format, so that no plan is shown that could not be applied.
    let is_past = context.target.revision.is_some();
    let patch = if is_past {
        String::new()
    } else {
        patch_for(&plan, &inspection.snapshot)?
    };

    let review = || Review::of(&inspection, &wishes, &plan);
    match (arguments.format, plan.leftovers.first()) {
        (FitFormat::Json, _) => context
            .output
            .line(&json::plan(&inspection, &plan, &review()))?,
        (FitFormat::Text, _) => {
            let again = ["clawscope"]
                .into_iter()
                .chain(words.iter().map(String::as_str))
                .chain(["--format", "patch"]);
            let command = format!(
                "{} | {}",
                shell_line(again),
                apply_command(inspection.setup(), None)
            );
            let command = (!context.is_demo() && !is_past).then_some(command.as_str());
            let mut lines = text::fit::fit(
                &inspection,
                &plan,
                &review(),
                command,
                context.typesetting(),
            );
            lines.extend(context.doubts_on_findings(&inspection));
            context.output.styled(&lines)?;
        }
        // A pipe would apply it whatever the exit code.
        (FitFormat::Patch, Some(leftover)) => {
            complain(&FitText::NoPatch(leftover), context.language)
        }
        (FitFormat::Patch, None) if patch.is_empty() => {
            complain(&FitText::NothingToPatch, context.language)
        }
        (FitFormat::Patch, None) => {
            if plan.guarded_moves().next().is_some() {
                complain(&FitText::MovesRules(&plan), context.language);
            }
            context.output.exact(&patch)?
        }
    }
    Ok(Outcome::from_check(plan.fits()))
}

fn wishes_of(
    inspection: &Inspection,
    only: Option<String>,
    arguments: &FitArgs,
) -> Result<Wishes, FitError> {
    let kept = arguments
        .kept
        .iter()
        .map(|name| (Wish::Keep, name.as_str()));
    let moved = arguments
        .moved
        .iter()
        .map(|name| (Wish::Move, name.as_str()));
    let marks = marks_named(
        inspection,
        only.as_deref(),
        &Vec::from_iter(kept.chain(moved)),
    )?;
    check_marks(inspection, &marks)?;
    Ok(Wishes {
        only,
        headroom: arguments.headroom.unwrap_or_default(),
        to: arguments
            .to
            .as_ref()
            .map(|to| named_destination(inspection, to))
            .transpose()?,
        marks,
        is_by_hand: false,
    })
}
