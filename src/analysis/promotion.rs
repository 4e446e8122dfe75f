//! Whether MEMORY.md leaves OpenClaw room to promote notes into it.

use std::path::Path;

use crate::model::Snapshot;
use crate::rules::MEMORY;
use crate::text::Chars;

/// The heading of the sections that OpenClaw wrote itself, and drops to make room.
const PROMOTED_HEADING: &str = "Promoted From Short-Term Memory (";
/// About the least that a promotion adds: a heading, a marker and one entry with its source.
const LEAST_PROMOTION: Chars = Chars(300);

pub struct Promotion<'a> {
    pub path: &'a Path,
    /// Less the sections that OpenClaw may drop.
    pub chars: Chars,
    pub limit: Chars,
}

impl<'a> Promotion<'a> {
    /// `None` while there is room, and where OpenClaw promotes nothing.
    pub fn stopped_in(snapshot: &'a Snapshot) -> Option<Self> {
        let root = &snapshot.files.root;
        let memory = root.iter().find(|file| file.relative == MEMORY)?;
        let document = memory.document()?;
        let mut promotion = Self {
            path: &memory.path,
            chars: document.chars,
            limit: snapshot.settings().occasional.promotion_limit?,
        };
        if promotion.excess() > Chars::ZERO && document.text().contains(PROMOTED_HEADING) {
            let mut is_promoted = false;
            for heading in document.headings() {
                is_promoted = heading.title.starts_with(PROMOTED_HEADING)
                    || (is_promoted && heading.level > 2);
                if is_promoted {
                    promotion.chars = promotion.chars - document.chars_in(&heading.bytes);
                }
            }
        }
        (promotion.excess() > Chars::ZERO).then_some(promotion)
    }

    pub fn excess(&self) -> Chars {
        self.chars + LEAST_PROMOTION - self.limit
    }
}
