//! What clawscope makes of an inspection. Nothing here reads a file or a clock.

pub mod audit;
mod changes;
pub mod diff;
pub mod doubts;
pub mod explanation;
pub mod findings;
mod pin;
mod tokens;

pub use changes::{PushedOut, Resize, pushed_out, resized};
pub use pin::pin;
pub use tokens::Tokens;
