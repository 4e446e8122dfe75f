//! What OpenClaw does with a snapshot. Nothing here reads a file or a clock.

pub mod access;
pub mod bootstrap;
mod inspection;
pub mod prompt;
pub mod skills;

pub use inspection::{Inspection, inspect};
