//! An edit as steps for the agent to take. Each place is told by a line that the file has only once,
//! since line numbers shift, and the agent's own view of the file has none.

use std::collections::HashMap;

use aho_corasick::AhoCorasick;

use super::edit::{Edit, Part};
use crate::text::{Document, is_blank, mask, trim};

const QUOTED_LETTERS: usize = 80;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Step {
    Delete {
        first: Spot,
        last: Spot,
        /// The start of its first line, where `first` does not quote that.
        opening: Option<String>,
    },
    /// At the top, if it is below nothing.
    Insert { below: Option<Spot>, text: String },
}

/// A line of the file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Spot {
    pub landmark: Landmark,
    /// How many lines with text it lies below that, or above it if negative.
    pub distance: isize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Landmark {
    FirstLine,
    LastLine,
    /// The start of a line. It stands nowhere else in the file.
    Words(String),
}

/// The lines that have text.
struct Lines<'a> {
    /// Where each starts, and the words that it starts with.
    all: Vec<(usize, &'a str)>,
    /// Places in `all`.
    unique: Vec<usize>,
}

impl Edit {
    /// Secrets are masked. Blank lines are left to the agent.
    pub fn steps(&self) -> Vec<Step> {
        let old = Document::of(&self.old);
        let lines = Lines::of(&old);
        let end = self.old.len();
        let mut steps = Vec::new();
        let mut done = 0;
        for part in self.parts.iter().chain([&Part::Old(end..end)]) {
            match part {
                Part::Old(bytes) => {
                    let next = lines.before(bytes.start);
                    steps.extend((done < next).then(|| Step::Delete {
                        first: lines.spot(done),
                        last: lines.spot(next - 1),
                        opening: (lines.spot(done).distance != 0).then(|| {
                            opening_of(old.masked_line(old.line_at(lines.all[done].0))).into()
                        }),
                    }));
                    done = lines.before(bytes.end);
                }
                Part::New(text) if is_blank(text) => {}
                Part::New(text) => steps.push(Step::Insert {
                    below: done.checked_sub(1).map(|above| lines.spot(above)),
                    text: mask(trim(text)).into(),
                }),
            }
        }
        steps
    }
}

/// As much of a line as is quoted.
fn opening_of(line: &str) -> &str {
    let line = trim(line);
    let end = line.char_indices().nth(QUOTED_LETTERS);
    end.map_or(line, |(end, _)| &line[..end])
}

impl<'a> Lines<'a> {
    fn of(document: &'a Document) -> Self {
        let (text, masked) = (&**document.text(), &**document.masked());
        let mut all = Vec::new();
        let mut quotable = HashMap::new();
        for bytes in (1..=document.line_count()).map(|number| document.line(number)) {
            let words = opening_of(&text[bytes.clone()]);
            if !words.is_empty() {
                if masked[bytes.clone()].contains(words) {
                    quotable.insert(words, all.len());
                }
                all.push((bytes.start, words));
            }
        }
        let (quotes, places): (Vec<&str>, Vec<usize>) = quotable.into_iter().unzip();
        let mut counts = vec![0; quotes.len()];
        if let Ok(searcher) = AhoCorasick::new(quotes) {
            for found in searcher.find_overlapping_iter(text) {
                counts[found.pattern().as_usize()] += 1;
            }
        }
        let once = places
            .into_iter()
            .zip(counts)
            .filter(|(_, count)| *count == 1);
        let mut unique = Vec::from_iter(once.map(|(place, _)| place));
        unique.sort_unstable();
        Self { all, unique }
    }

    /// How many start before this byte.
    fn before(&self, byte: usize) -> usize {
        self.all.partition_point(|(start, _)| *start < byte)
    }

    fn spot(&self, line: usize) -> Spot {
        let next = self.unique.partition_point(|unique| *unique < line);
        let nearest = self.unique.iter().skip(next.saturating_sub(1)).take(2);
        let landmarks = nearest
            .map(|at| (*at, Landmark::Words(self.all[*at].1.into())))
            .chain([
                (0, Landmark::FirstLine),
                (self.all.len() - 1, Landmark::LastLine),
            ]);
        let (at, landmark) = landmarks
            .min_by_key(|(at, _)| at.abs_diff(line))
            .unwrap_or((0, Landmark::FirstLine));
        Spot {
            landmark,
            distance: line.cast_signed() - at.cast_signed(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_is_told_from_the_nearest_words_that_stand_once() {
        let old = "# Log\n## Day 1\nRain.\n\nSlept.\n## Day 10\nSun.\nSlept.\n## Day 11\nSlept.\n";
        let moved = old.find("## Day 1").unwrap()..old.find("## Day 11").unwrap();
        let spot = |words: &str, distance| Spot {
            landmark: Landmark::Words(words.into()),
            distance,
        };
        // "## Day 1" is also the start of two other headings.
        assert_eq!(
            Edit::moving(
                old.into(),
                std::slice::from_ref(&moved),
                moved.start,
                "Note."
            )
            .steps(),
            [
                Step::Insert {
                    below: Some(spot("# Log", 0)),
                    text: "Note.".into()
                },
                Step::Delete {
                    first: spot("# Log", 1),
                    last: spot("Sun.", 1),
                    opening: Some("## Day 1".into()),
                }
            ]
        );
    }
}
