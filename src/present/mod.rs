//! Turning an inspection into text, JSON, Markdown or HTML.

pub mod access;
pub mod audit;
pub mod check;
pub mod diff;
pub mod explain;
pub mod gauge;
mod html;
pub mod json;
mod markdown;
mod page;
pub mod share;
mod styled;

pub use styled::{Styled, Tone};
