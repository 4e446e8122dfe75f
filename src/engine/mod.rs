//! What OpenClaw does with a snapshot. Nothing here reads a file or a clock.

pub mod access;
pub mod bootstrap;
mod caveats;
mod inspection;
pub mod occasional;
pub mod prompt;
pub mod skills;
mod weight;

pub use caveats::caveats_about_spawn;
pub use inspection::{Inspection, inspect};

pub use weight::Weight;
