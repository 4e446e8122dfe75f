//! Each command's answer as lines of text. The inspector shows some of the same pieces.

pub mod all_agents;
pub mod audit;
pub mod can;
pub mod check;
pub mod cost;
pub mod diff;
pub mod explain;
pub mod fit;
pub mod history;
pub mod lookup;
pub mod record;
pub mod restore;
pub mod room;
pub mod sessions;

mod sheet;

pub use sheet::{Sheet, Typesetting};

use super::wording::{Language, Say, msg};
use super::{Styled, Tone};
use crate::model::Caveat;

pub fn caveat_line(caveat: &Caveat, language: Language) -> Styled {
    Styled::new(Tone::Accent, msg!("command-caveat", caveat).say(language))
}
