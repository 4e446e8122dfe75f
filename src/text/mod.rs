//! Text as OpenClaw measures it, and as a terminal may safely show it.

mod chars;
mod collate;
mod document;
mod encoding;
mod headings;
mod phrases;
mod secrets;
mod space;
mod visible;

pub use chars::Chars;
pub use collate::collate;
pub use document::{Document, LineRange};
pub use encoding::decode_utf16;
pub use headings::Heading;
pub use phrases::{count, listing, nearest};
pub use secrets::{Secret, find as secrets_in, mask};
pub use space::{collapse, is_blank, is_space, stretches, trim, trim_end, trim_start};
pub use visible::{clip, visible, visible_lines, width, wrap};

/// The SHA-256 of `text` in lower-case hex.
pub fn sha256(text: &str) -> String {
    use sha2::Digest;
    sha2::Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect()
}
