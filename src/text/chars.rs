//! Lengths in UTF-16 units: what OpenClaw, a JavaScript program, calls characters.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Sub};

use serde::{Deserialize, Serialize};

use super::Count;

/// A length in UTF-16 units. Arithmetic saturates. It displays with thousands separators.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Chars(pub usize);

/// Where a count of UTF-16 units ends in UTF-8 text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Edge {
    pub byte: usize,
    /// The count ends inside a surrogate pair; `byte` leaves that character out.
    pub splits_pair: bool,
}

impl Chars {
    pub const ZERO: Self = Self(0);

    pub fn of(text: &str) -> Self {
        // Short chunks let the sum stay in a byte, which the compiler vectorises.
        let units = |byte: &u8| u8::from(byte & 0xC0 != 0x80) + u8::from(*byte >= 0xF0);
        Self(
            text.as_bytes()
                .chunks(96)
                .map(|chunk| usize::from(chunk.iter().map(units).sum::<u8>()))
                .sum(),
        )
    }

    /// The end of the first `self` units of `text`.
    pub fn head_of(self, text: &str) -> Edge {
        // A unit takes at least a byte, so that many bytes can be counted in bulk, and only the
        // last few one by one.
        let mut left = self;
        let mut byte = 0;
        while let step @ 1.. = text[byte..].floor_char_boundary(left.0) {
            left = left - Self::of(&text[byte..byte + step]);
            byte += step;
        }
        for letter in text[byte..].chars() {
            if letter.len_utf16() > left.0 {
                return Edge {
                    byte,
                    splits_pair: left > Self::ZERO,
                };
            }
            left = left - Self(letter.len_utf16());
            byte += letter.len_utf8();
        }
        Edge {
            byte,
            splits_pair: false,
        }
    }

    /// The start of the last `self` units of `text`.
    pub fn tail_of(self, text: &str) -> Edge {
        let before = (Self::of(text) - self).head_of(text);
        // Both halves of a pair that is split go with the head.
        let pair = if before.splits_pair {
            char::MAX.len_utf8()
        } else {
            0
        };
        Edge {
            byte: before.byte + pair,
            splits_pair: before.splits_pair,
        }
    }

    /// The floor of a double-precision product, as JavaScript computes it: 0.7 of 90 is 62.
    pub fn share(self, ratio: f64) -> Self {
        Self((self.0 as f64 * ratio) as usize)
    }

    pub fn is_near(self, limit: Self) -> bool {
        is_near(self.0, limit.0)
    }
}

/// Whether a size is at least 85% of its limit, the point where OpenClaw's own reports warn.
pub fn is_near(size: usize, limit: usize) -> bool {
    size as f64 >= (limit as f64 * 0.85).ceil()
}

impl fmt::Display for Chars {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Count(self.0).fmt(f)
    }
}

impl Add for Chars {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Chars {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Chars {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Sum for Chars {
    fn sum<I: Iterator<Item = Self>>(lengths: I) -> Self {
        lengths.fold(Self::ZERO, Add::add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #![proptest_config(crate::text::seeded())]

        #[test]
        fn a_head_is_the_first_units(text in "[a한😀é]{0,60}", length in 0usize..130) {
            let units: Vec<u16> = text.encode_utf16().take(length).collect();
            let edge = Chars(length).head_of(&text);
            let half = if edge.splits_pair { "\u{FFFD}" } else { "" };
            assert_eq!(format!("{}{half}", &text[..edge.byte]), String::from_utf16_lossy(&units));
        }

        #[test]
        fn a_tail_is_the_last_units(text in "[a한😀é]{0,60}", length in 0usize..130) {
            let units: Vec<u16> = text.encode_utf16().collect();
            let last = &units[units.len().saturating_sub(length)..];
            let edge = Chars(length).tail_of(&text);
            let half = if edge.splits_pair { "\u{FFFD}" } else { "" };
            assert_eq!(format!("{half}{}", &text[edge.byte..]), String::from_utf16_lossy(last));
        }

        #[test]
        fn counts_as_utf16_does(text in "\\PC{0,300}") {
            assert_eq!(Chars::of(&text).0, text.encode_utf16().count());
        }
    }

    #[test]
    fn an_edge_inside_a_pair_leaves_the_character_out() {
        assert_eq!(
            Chars(2).head_of("a😀b"),
            Edge {
                byte: 1,
                splits_pair: true
            }
        );
        assert_eq!(
            Chars(3).head_of("a😀b"),
            Edge {
                byte: 5,
                splits_pair: false
            }
        );
        assert_eq!(
            Chars(2).tail_of("a😀b"),
            Edge {
                byte: 5,
                splits_pair: true
            }
        );
    }

    #[test]
    fn shares_round_as_doubles_do() {
        assert_eq!(
            (Chars(90).share(0.7), Chars(180).share(0.35)),
            (Chars(62), Chars(62))
        );
    }

    #[test]
    fn displays_in_groups_of_three() {
        let shown = [0, 999, 1000, 20_000, 2_097_152].map(|n| Chars(n).to_string());
        assert_eq!(shown, ["0", "999", "1,000", "20,000", "2,097,152"]);
    }
}
