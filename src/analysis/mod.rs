//! What clawscope makes of an inspection. Nothing here reads a file or a clock.

pub mod alerts;
pub mod assessment;
pub mod audit;
mod caveats;
pub mod changes;
mod checkup;
pub mod config_change;
pub mod cost;
pub mod diff;
pub mod findings;
pub mod fit;
pub mod history;
pub mod last_turn;
pub mod lookup;
mod pin;
mod promotion;
pub mod real_prompt;
pub mod sessions;
pub mod tokens;
pub mod unseen;
pub mod vanished;

pub use assessment::{Assessment, assess};
pub use caveats::Subject;
pub use checkup::Checkup;
pub use pin::pin;
pub use tokens::Tokens;
