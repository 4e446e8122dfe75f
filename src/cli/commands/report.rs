//! `report`.

use std::path::Path;

use crate::cli::Outcome;
use crate::cli::context::Context;
use crate::host::own_environment;
use crate::model::Result;
use crate::present::wording::{Say, msg};
use crate::present::{Report, Styled, Tone};
use crate::share::{Replace, write_report};

pub fn run(context: &Context, file: &Path, with_text: bool, replace: Replace) -> Result<Outcome> {
    let inspection = context.inspect()?;

    let report = Report {
        inspection: &inspection,
        with_text,
        language: context.language,
    };
    write_report(
        &report,
        &context.target.environment.absolute(file),
        &own_environment(),
        replace,
    )?;
    let done = msg!("command-wrote", path = file).say(context.language);
    let mut lines = vec![Styled::new(Tone::Plain, done)];
    let contents = if with_text {
        msg!("command-report-has-text")
    } else {
        msg!("command-report-has-no-text")
    };
    lines.extend(context.typesetting().paragraph(Tone::Plain, &contents));
    context.output.styled(&lines)?;
    Ok(Outcome::Fine)
}
