//! The headings that grew most between two versions of a file.

use std::cmp::Reverse;

use indexmap::IndexMap;

use super::Point;
use crate::text::{Chars, Document};

const MOST_HEADINGS: usize = 3;

pub struct Growth {
    pub since: Point,
    /// The most first. The text above the first heading has no title.
    pub headings: Vec<(Option<String>, Chars)>,
}

impl Growth {
    /// `None` if nothing grew.
    pub(super) fn between(since: Point, then: &Document, now: &Document) -> Option<Self> {
        if then.text() == now.text() {
            return None;
        }
        let before = sizes(then);
        let grown = |(title, size): (Option<&str>, Chars)| {
            let gain = size - before.get(&title).copied().unwrap_or_default();
            (gain > Chars::ZERO).then(|| (title.map(str::to_owned), gain))
        };
        let mut headings: Vec<_> = sizes(now).into_iter().filter_map(grown).collect();
        headings.sort_by_key(|(_, gain)| Reverse(*gain));
        headings.truncate(MOST_HEADINGS);
        (!headings.is_empty()).then_some(Self { since, headings })
    }
}

/// Of the outermost sections below the file's title, since a log gains a subsection a day.
fn sizes(document: &Document) -> IndexMap<Option<&str>, Chars> {
    let headings = document.headings();
    let has_title = headings.iter().filter(|heading| heading.level == 1).count() == 1;
    let mut sizes = IndexMap::new();
    let mut outer = (u8::MAX, None);
    for heading in headings {
        let holds_all = heading.level == 0 || (has_title && heading.level == 1);
        if heading.level <= outer.0 {
            outer = (
                if holds_all { u8::MAX } else { heading.level },
                heading.named(),
            );
        }
        // White space aside, or the last section would grow when another is put below it.
        *sizes.entry(outer.1).or_default() +=
            Chars::of(document.text()[heading.bytes.clone()].trim_end());
    }
    sizes
}
