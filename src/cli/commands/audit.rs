//! `audit`.

use crate::analysis::audit::Audit;
use crate::cli::Outcome;
use crate::cli::context::Context;
use crate::load::load;
use crate::model::Result;
use crate::present::{json, text};

pub fn run(context: &Context, sought: Option<&str>, as_json: bool) -> Result<Outcome> {
    let audit = Audit::of(&load(&context.target)?, &context.view);
    let output = &context.output;
    match sought {
        Some(sought) if as_json => output.line(&json::matches(&audit.find(sought)))?,
        Some(sought) => output.styled(&text::audit::matches(
            sought,
            &audit.find(sought),
            context.language,
        ))?,
        None if as_json => output.line(&json::audit(&audit))?,
        None => output.styled(&text::audit::audit(
            &audit,
            context.view.session(),
            context.typesetting(),
        ))?,
    }
    Ok(Outcome::Fine)
}
