//! `room`.

use crate::analysis::assessment::{Fate, FileOutcome};
use crate::present::wording::{Language, Say, msg, room_left};
use crate::present::{Styled, Tone};
use crate::text::{Chars, width};

/// A file that cannot take `need` more stands out. `agent` is named where there are several.
pub fn room(
    rooms: &[FileOutcome],
    need: Chars,
    agent: Option<&str>,
    language: Language,
) -> Vec<Styled> {
    let name_width = rooms
        .iter()
        .map(|room| width(&room.file) + 2)
        .max()
        .unwrap_or(0);
    let line = |room: &FileOutcome| {
        let tone = match room.fate {
            Fate::Withheld(_) if !room.is_at_risk => Tone::Dim,
            _ if room.takes(need) => Tone::Plain,
            _ => Tone::Bad,
        };
        Styled::new(Tone::Strong, &room.file)
            .padded(name_width)
            .and(tone, room_left(room).say(language))
            .and(
                Tone::Dim,
                agent
                    .map(|id| msg!("room-for-agent", id).say(language))
                    .unwrap_or_default(),
            )
    };
    rooms.iter().map(line).collect()
}
