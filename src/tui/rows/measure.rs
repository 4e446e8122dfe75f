//! The right side of a row in the Prompt view: a gauge, one figure and a word, in columns.

use crate::engine::bootstrap::Fill;
use crate::present::wording::{Count, msg};
use crate::present::{Styled, Tone, Toned};
use crate::text::flush_right;
use crate::tui::scene::Scene;

pub const GAUGE_CELLS: usize = 8;
const STATE_WIDTH: usize = 9;
const TOKENS_WIDTH: usize = 11;
/// That of a size against its limit.
pub const BUDGET_WIDTH: usize = 15;
pub const SIZE_WIDTH: usize = 6;
/// In fewer columns, tokens take the gauge's place.
const ROOM_FOR_BOTH: usize = 72;

#[derive(Default)]
pub struct Measure {
    pub gauge: Styled,
    pub figure: Styled,
    pub state: Styled,
    pub tokens: Option<usize>,
}

impl Measure {
    pub fn of_size(size: impl std::fmt::Display) -> Self {
        Self {
            figure: Styled::new(Tone::Plain, format!("{size:>SIZE_WIDTH$}")),
            ..Self::default()
        }
    }

    pub fn laid_out(self, scene: &Scene, columns: usize) -> Styled {
        let mut row = Styled::default();
        if self.tokens.is_none() || columns >= ROOM_FOR_BOTH {
            row = self.gauge.and(Tone::Plain, " ");
        }
        row = row.then(self.figure).and(Tone::Plain, " ");
        match self.tokens {
            Some(tokens) => {
                let count = scene.say(msg!("pane-tokens", tokens = Count(tokens)));
                row.then(self.state.padded(STATE_WIDTH))
                    .and(Tone::Dim, flush_right(&count, TOKENS_WIDTH))
            }
            None if scene.tokens.is_some() => {
                row.then(self.state.padded(STATE_WIDTH + TOKENS_WIDTH))
            }
            None => row.then(self.state.padded(STATE_WIDTH)),
        }
    }
}

/// What fits needs no attention.
pub fn state_tone(fill: Fill) -> Tone {
    match fill {
        Fill::Fits => Tone::Dim,
        fill => fill.tone(),
    }
}

/// Green says that all is well, so nothing is green while any text is lost.
pub fn meter_tone(scene: &Scene, fill: Fill) -> Tone {
    if fill == Fill::Fits && scene.verdict().loses_anything() {
        Tone::Accent
    } else {
        fill.tone()
    }
}
