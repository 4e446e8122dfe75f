//! `room`.

use super::Sheet;
use crate::analysis::assessment::{Fate, FileOutcome};
use crate::present::wording::{msg, room_left};
use crate::present::{Styled, Tone};
use crate::text::{Chars, width};

/// A file that cannot take `need` more stands out. `agent` is named where there are several.
pub fn room(out: &mut Sheet, rooms: &[FileOutcome], need: Chars, agent: Option<&str>) {
    let longest_name = rooms.iter().map(|room| width(&room.file)).max();
    let agent = agent.map(|id| msg!("room-for-agent", id));
    for room in rooms {
        let tone = match room.fate {
            Fate::Withheld(_) if !room.is_at_risk => Tone::Dim,
            _ if room.takes(need) => Tone::Plain,
            _ => Tone::Bad,
        };
        let name = Styled::new(Tone::Strong, &room.file).padded(longest_name.unwrap_or(0) + 2);
        let left = out.styled(tone, room_left(room));
        out.push(name.then(left).then(out.styled(Tone::Dim, &agent)));
    }
}
