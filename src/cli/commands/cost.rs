//! `cost`.

use crate::analysis::cost::Cost;
use crate::analysis::doubts::doubts_on_cost;
use crate::cli::Outcome;
use crate::cli::context::Context;
use crate::load::load_usage;
use crate::model::Result;
use crate::present::{WordedDoubt, json, text};

pub fn run(context: &Context, as_json: bool) -> Result<Outcome> {
    let inspection = context.inspect()?;
    let cost = Cost::of(&inspection, load_usage(inspection.setup()));
    let doubts = doubts_on_cost(&inspection);
    if as_json {
        context
            .output
            .line(&json::cost(&inspection, &cost, &doubts))?;
    } else {
        let mut lines = text::cost::cost(&cost, context.typesetting());
        lines.extend(text::doubt_lines(
            &WordedDoubt::all_of(&doubts, context.language),
            context.language,
        ));
        context.output.styled(&lines)?;
    }
    Ok(Outcome::Fine)
}
