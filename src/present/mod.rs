//! Turning answers into words, and words into text, JSON, Markdown or HTML.

mod caveat;
pub mod chart;
pub mod facts;
mod finding;
pub mod gauge;
mod html;
pub mod json;
mod markdown;
mod page;
mod styled;
pub mod text;
mod tone;
pub mod wording;

pub use finding::{LEAST_IN_GROUP, MOST_SHOWN_OF_GROUP, WordedFinding, alike};
pub use page::{Quoting, Report};
pub use styled::Styled;
pub use tone::{Tone, Toned};
