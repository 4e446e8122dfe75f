//! The outline of an edited text, from the one before the edit. Parsing is most of the cost of
//! showing a save of a large file, and a save changes little of it.
//!
//! A heading that starts its line with `#` lies in no other block, so what follows it parses the
//! same whatever comes before. Only the text between two such headings around the edit is parsed.

use std::ops::Range;

use memchr::memmem;

use super::headings::{Heading, Outline, after_front_matter, outline_from};

/// `None` if the edit may reach further than the next heading, as an opened fence does.
pub fn reoutline(before: &str, earlier: &Outline, after: &str) -> Option<Outline> {
    // A link's definition changes how a title reads anywhere in the text.
    if [before, after]
        .iter()
        .any(|text| memmem::find(text.as_bytes(), b"]:").is_some())
    {
        return None;
    }
    let (same_start, same_end) = same_ends(before.as_bytes(), after.as_bytes());
    let body_start = |text: &str| text.len() - after_front_matter(text).len();
    let is_anchor = |heading: &Heading| {
        let (above, line) = before.split_at(heading.bytes.start);
        heading.level > 0 && above.ends_with('\n') && line.starts_with('#')
    };
    let moved = |byte: usize| byte + after.len() - before.len();
    let headings = &earlier.headings;
    let first = headings
        .iter()
        .rposition(|heading| heading.bytes.end <= same_start && is_anchor(heading));
    let last = headings
        .iter()
        .position(|heading| heading.bytes.start > before.len() - same_end && is_anchor(heading));
    if first.is_some() && body_start(before) != body_start(after) {
        return None;
    }

    let start = first.map_or(body_start(after), |first| headings[first].bytes.start);
    let end = last.map_or(after.len(), |last| moved(headings[last].bytes.end));
    if start > end {
        return None;
    }
    let mut edited = outline_from(&after[..end], start);
    let mut whole = Outline::default();
    if let Some(first) = first {
        edited.headings.retain(|heading| heading.level > 0);
        whole.headings.extend_from_slice(&headings[..first]);
        whole.code_blocks.extend(
            earlier
                .code_blocks
                .iter()
                .filter(|block| block.start < start)
                .cloned(),
        );
    }
    whole.headings.append(&mut edited.headings);
    whole.code_blocks.append(&mut edited.code_blocks);
    if let Some(last) = last {
        let anchor = &headings[last].bytes;
        if whole.headings.last()?.bytes.start != moved(anchor.start) {
            return None;
        }
        let all_moved = |bytes: &Range<usize>| moved(bytes.start)..moved(bytes.end);
        whole
            .code_blocks
            .retain(|block| block.start < moved(anchor.start));
        let blocks = earlier
            .code_blocks
            .iter()
            .filter(|block| block.start > anchor.start);
        whole.code_blocks.extend(blocks.map(all_moved));
        whole
            .headings
            .extend(headings[last + 1..].iter().map(|heading| Heading {
                bytes: all_moved(&heading.bytes),
                ..heading.clone()
            }));
    }
    Some(whole)
}

/// How many bytes two texts share at their starts, and how many more at their ends.
fn same_ends(before: &[u8], after: &[u8]) -> (usize, usize) {
    // Whole blocks compare many times quicker than bytes, and a little less than all will do.
    const BLOCK: usize = 16;
    let is_same = |(old, new): &(&[u8], &[u8])| old == new;
    let start = BLOCK
        * before
            .chunks_exact(BLOCK)
            .zip(after.chunks_exact(BLOCK))
            .take_while(is_same)
            .count();
    let ends = before[start..]
        .rchunks_exact(BLOCK)
        .zip(after[start..].rchunks_exact(BLOCK));
    (start, BLOCK * ends.take_while(is_same).count())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::reoutline;
    use crate::text::headings::outline;

    #[test]
    fn an_edit_within_a_section_is_spliced_in_and_an_opened_fence_is_not() {
        let before = "## A heading\nSome words below it.\n".repeat(9);
        let edited = |words: &str| format!("{before}{words}{before}");
        let earlier = outline(&edited("Old.\n"));
        let after = edited("### New\n");
        assert_eq!(
            reoutline(&edited("Old.\n"), &earlier, &after),
            Some(outline(&after))
        );
        assert_eq!(
            reoutline(&edited("Old.\n"), &earlier, &edited("```\n")),
            None
        );
    }

    const LINES: &str = "((# One|## 두 번째 `b`|#x|  # in|> # quoted|- # listed|- item|    \
                         code|```|~~~|---|===|a: b|<!--|-->|<div>|\\[a\\]: b|# \\[a\\]|plain \
                         words|)\r?\n){0,16}";

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 1000,
            rng_seed: proptest::test_runner::RngSeed::Fixed(2026),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn it_is_what_parsing_the_whole_text_gives(
            parts in prop::array::uniform4(prop::string::string_regex(LINES).unwrap()),
        ) {
            let [head, old, new, tail] = parts;
            let (before, after) = (format!("{head}{old}{tail}"), format!("{head}{new}{tail}"));
            if let Some(spliced) = reoutline(&before, &outline(&before), &after) {
                prop_assert_eq!(spliced, outline(&after));
            }
        }
    }
}
