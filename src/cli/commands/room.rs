//! `room`.

use std::path::Path;

use crate::analysis::doubts::doubts_on_findings;
use crate::analysis::room::Room;
use crate::cli::Outcome;
use crate::cli::context::Context;
use crate::cli::operand::{inspect_with_file, not_a_bootstrap_file};
use crate::cli::output::complain;
use crate::model::Result;
use crate::present::text::room::room;
use crate::present::wording::{CommandText, Say};
use crate::text::Chars;

pub fn run(context: &mut Context, name: Option<&Path>, need: Option<usize>) -> Result<Outcome> {
    context.target.only_findings = true;
    let (inspection, name) = inspect_with_file(context, name)?;
    let rooms = match &name {
        Some(name) => vec![
            Room::of_named(&inspection, name)
                .ok_or_else(|| not_a_bootstrap_file(&inspection, name))?,
        ],
        None => Room::of_all(&inspection),
    };
    let more = Chars(need.unwrap_or(0));
    context
        .output
        .styled(&room(&rooms, more, context.language))?;
    // They go to stderr, so that the answer stays a line a file.
    for doubt in doubts_on_findings(&inspection) {
        complain(
            &CommandText::Doubt(&doubt.say(context.language)),
            context.language,
        );
    }
    // No one means to add to a file that is not loaded, unless it is named.
    let mut asked = rooms
        .iter()
        .filter(|room| name.is_some() || room.is_loaded());
    Ok(Outcome::from_check(
        need.is_none() || asked.all(|room| room.takes(more)),
    ))
}
