//! The plain data that layers pass to one another.

pub mod error;
pub mod view;
