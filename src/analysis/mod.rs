//! What clawscope makes of an inspection. Nothing here reads a file or a clock.

pub mod alerts;
pub mod audit;
pub mod changes;
pub mod config_change;
pub mod cost;
pub mod diff;
pub mod doubts;
pub mod explanation;
pub mod findings;
pub mod fit;
pub mod history;
pub mod last_turn;
pub mod lookup;
mod pin;
mod promotion;
pub mod real_prompt;
pub mod room;
pub mod sessions;
pub mod tokens;
pub mod unseen;
pub mod verdict;

pub use pin::pin;
pub use tokens::Tokens;
