//! What clawscope makes of an inspection. Nothing here reads a file or a clock.

pub mod audit;
pub mod diff;
pub mod explanation;
pub mod findings;
pub mod pin;
pub mod tokens;
