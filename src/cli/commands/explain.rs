//! `explain`.

use std::path::Path;

use crate::cli::Outcome;
use crate::cli::context::Context;
use crate::cli::operand::{inspect_with_file, not_a_bootstrap_file};
use crate::model::Result;
use crate::present::text::explain::explain;

pub fn run(context: &mut Context, name: Option<&Path>) -> Result<Outcome> {
    let (inspection, name) = inspect_with_file(context, name)?;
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
    Ok(Outcome::Fine)
}
