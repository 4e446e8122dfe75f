//! The public names: a thin face over the other layers, so that those are free to change.

mod error;
mod finding;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod inspection;
mod snapshot;
mod target;

pub use error::Error;
pub use finding::Finding;
pub use inspection::{Inspection, inspect};
pub use snapshot::{Snapshot, load};
pub use target::Target;
