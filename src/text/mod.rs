//! Text as OpenClaw measures it, and as a terminal may safely show it.

mod blocks;
mod chars;
mod collate;
mod comments;
mod count;
mod dates;
mod document;
mod encoding;
mod fold;
mod hash;
mod headings;
mod markup;
mod names;
mod phrase;
mod ranking;
mod secrets;
mod space;
mod visible;

pub use blocks::{Block, BlockKind, blocks};
pub use chars::{Chars, is_near};
pub use collate::collate;
pub use comments::{has_tag, is_only_comments};
pub use count::Count;
pub use dates::{WrittenDate, first_date};
pub use document::{Document, LineRange};
pub use encoding::{decode_saved, garbled_line, is_utf16};
pub use fold::fold;
pub use hash::sha256;
pub use headings::{Heading, after_front_matter};
pub use markup::{Markup, markup_of};
pub use names::{composed, is_name_of, nearest, path_glob};
pub use phrase::Phrase;
pub use ranking::{NearLine, nearest_lines};
pub use secrets::{SecretKind, mask, mask_setting, secrets_in};
pub use space::{collapse, is_blank, is_space, stretches, trim, trim_end, trim_start};
pub use visible::{
    clip, flush_left, flush_right, inert, simple_width, visible, visible_lines, width, wrap,
    wrap_around_commands,
};

/// For every property test, so that a run can be repeated.
#[cfg(test)]
pub fn seeded() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(2026),
        failure_persistence: None,
        ..Default::default()
    }
}
