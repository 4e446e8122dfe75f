//! `room`.

use crate::analysis::room::{Room, RoomState};
use crate::present::wording::{Language, Say};
use crate::present::{Styled, Tone};
use crate::text::{Chars, width};

/// A file that cannot take `need` more stands out.
pub fn room(rooms: &[Room], need: Chars, language: Language) -> Vec<Styled> {
    let name_width = rooms
        .iter()
        .map(|room| width(&room.file) + 2)
        .max()
        .unwrap_or(0);
    let line = |room: &Room| {
        let tone = match room.state {
            RoomState::Withheld(_) => Tone::Dim,
            _ if room.takes(need) => Tone::Plain,
            _ => Tone::Bad,
        };
        Styled::new(Tone::Strong, &room.file)
            .padded(name_width)
            .and(tone, room.state.say(language))
    };
    rooms.iter().map(line).collect()
}
