//! `room`.

use std::path::Path;

use crate::analysis::doubts::doubts_on_sizes;
use crate::analysis::room::Room;
use crate::analysis::unseen::unseen_for_files;
use crate::cli::Outcome;
use crate::cli::context::Context;
use crate::cli::operand::{inspect_with_file, not_a_bootstrap_file};
use crate::engine::Inspection;
use crate::model::Result;
use crate::present::text::room::room;
use crate::text::Chars;

pub fn run(context: &mut Context, name: Option<&Path>, need: Option<usize>) -> Result<Outcome> {
    let (inspection, name) = inspect_with_file(context, name)?;
    let rooms_in = |inspection: &Inspection| match &name {
        Some(name) => Room::of_named(inspection, name).map(|room| vec![room]),
        None => Some(Room::of_all(inspection)),
    };
    let rooms = rooms_in(&inspection)
        .ok_or_else(|| not_a_bootstrap_file(&inspection, name.as_deref().unwrap_or_default()))?;
    let more = Chars(need.unwrap_or(0));
    let setup = inspection.setup();
    let agent = (setup.agent_ids.len() > 1).then_some(setup.agent.id.as_str());
    context
        .output
        .styled(&room(&rooms, more, agent, context.language))?;
    context.complain_of(&doubts_on_sizes(&inspection));

    // No one means to add to a file that is not loaded, unless it is named.
    let has_room = |rooms: &[Room]| {
        let mut asked = rooms
            .iter()
            .filter(|room| name.is_some() || room.is_loaded());
        asked.all(|room| room.takes(more))
    };
    if need.is_none() || !has_room(&rooms) {
        return Ok(Outcome::from_check(need.is_none()));
    }
    let objections = context.objections(
        &inspection,
        unseen_for_files(&inspection.snapshot),
        |other| Ok(rooms_in(other).is_some_and(|rooms| has_room(&rooms))),
    )?;
    context.complain_of(&objections);
    Ok(Outcome::from_check(objections.is_empty()))
}
