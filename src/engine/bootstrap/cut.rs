//! Cutting a file that is over its limit.

use super::body::{Body, Origin};
use crate::text::{Chars, Count, Document};

/// A file being cut.
pub struct Cutter<'a> {
    pub name: &'a str,
    pub document: &'a Document,
    pub limit: Chars,
    pub safe_edges: bool,
}

#[derive(Clone, Copy)]
enum Layout {
    Long,
    Compact,
}

impl Cutter<'_> {
    pub fn head(&self, length: Chars) -> Body {
        let text = self.document.text();
        let edge = length.head_of(text);
        let mut body = Body::of(&text[..edge.byte], Origin::Kept(0));
        body.push(self.half(edge.splits_pair), Origin::HalfPair);
        body
    }

    pub fn tail(&self, length: Chars) -> Body {
        let text = self.document.text();
        let edge = length.tail_of(text);
        let mut body = Body::of(self.half(edge.splits_pair), Origin::HalfPair);
        body.push(&text[edge.byte..], Origin::Kept(edge.byte));
        body
    }

    /// The older releases cut by UTF-16 unit, and so can leave half of an emoji.
    fn half(&self, splits_pair: bool) -> &'static str {
        if splits_pair && !self.safe_edges {
            "\u{FFFD}"
        } else {
            ""
        }
    }

    /// The marker that tells the model where the rest is.
    pub fn pointer(&self) -> String {
        format!("[...truncated, read {} for full content...]", self.name)
    }

    /// The marker that gives the sizes.
    pub fn tally(&self, kept: &str) -> String {
        format!(
            "…(truncated {}: kept {kept} chars of {})…",
            self.name, self.document.chars.0
        )
    }

    /// All that stands between the head and the tail.
    fn marker(&self, layout: Layout, Chars(head): Chars, Chars(tail): Chars) -> String {
        let gap = |length| if length > 0 { "\n" } else { "" };
        match layout {
            Layout::Long => {
                format!(
                    "{}\n{}\n{}\n{}",
                    gap(head),
                    self.pointer(),
                    self.tally(&format!("{head}+{tail}")),
                    gap(tail)
                )
            }
            Layout::Compact => format!("[…truncated {head}+{tail}/{}]", self.document.chars.0),
        }
    }

    fn around(&self, head: Chars, marker: &str, tail: Chars) -> Body {
        let mut body = self.head(head);
        body.push_synthetic(marker);
        body.append(&self.tail(tail));
        body
    }

    /// Fixed shares of the limit, with the marker on top of them.
    pub fn loose(&self) -> Body {
        let head = self.limit.share(0.7);
        let tail = self.limit.share(0.2);
        let marker = format!(
            "\n\n{}\n{}\n\n",
            self.pointer(),
            self.tally(&format!("{}+{}", head.0, tail.0))
        );
        // A tail of nothing is, by an accident of JavaScript, the whole text.
        self.around(
            head,
            &marker,
            if tail == Chars::ZERO {
                self.document.chars
            } else {
                tail
            },
        )
    }

    /// Three quarters and one quarter of what the marker leaves.
    pub fn fitted(&self) -> Body {
        // Below this limit, OpenClaw takes its compact marker.
        let least_long = 96 + 2 * Chars::of(self.name).0 + Count(self.document.chars.0).digits();
        let layout = if self.limit.0 >= least_long {
            Layout::Long
        } else {
            Layout::Compact
        };
        let length = |head, tail| head + tail + Chars::of(&self.marker(layout, head, tail));
        let mut head = Chars::ZERO;
        let mut tail = Chars::ZERO;
        // The marker prints both sizes, so they depend on each other. They may never settle: the
        // third round counts.
        for _ in 0..3 {
            let room = self.limit - (length(head, tail) - head - tail);
            head = room.share(0.75);
            tail = room.share(0.25);
        }
        while length(head, tail) > self.limit && head + tail > Chars::ZERO {
            let excess = length(head, tail) - self.limit;
            let shrinking = if tail > Chars::ZERO {
                &mut tail
            } else {
                &mut head
            };
            *shrinking = *shrinking - excess;
        }
        // OpenClaw keeps one character rather than none.
        if head + tail == Chars::ZERO && length(Chars(1), tail) <= self.limit {
            head = Chars(1);
        }
        let mut body = self.around(head, &self.marker(layout, head, tail), tail);
        body.truncate(self.limit);
        body
    }
}
