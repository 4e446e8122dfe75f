//! The lines that are nearest to a half-remembered phrase: BM25 over groups of letters, which needs
//! no list of words for any language.

use std::ops::Range;

use super::fold::{each_letter, is_in_spaced_word, is_syllable};

/// BM25's usual constants: how soon repeats stop counting, and how much a line's length does.
const SATURATION: f32 = 1.2;
const LENGTH_WEIGHT: f32 = 0.75;
/// A line that scores less than this share of what the phrase itself would is alike by chance.
const LEAST_SHARE: f32 = 0.08;
/// As many as a word of three letters has, or one of two syllables.
const LEAST_SHARED: usize = 3;
const MOST_GRAMS: usize = 512;
const FILTER_BITS: u32 = 13;

/// Three letters of a word with a space on each side, or one or two syllables.
type Gram = u64;

pub struct NearLine {
    /// Which of the texts it is in.
    pub text: usize,
    pub bytes: Range<usize>,
    pub score: f32,
}

/// A line that shares some grams with the phrase.
struct Candidate {
    line: NearLine,
    length: usize,
    /// Where its counts are, in the list of all of them.
    counts: Range<usize>,
}

/// Best first.
pub fn nearest_lines<'a>(phrase: &str, texts: impl IntoIterator<Item = &'a str>) -> Vec<NearLine> {
    let mut sought = Vec::new();
    each_gram(phrase, |gram| sought.push(gram));
    sought.truncate(MOST_GRAMS);
    sought.sort_unstable();
    sought.dedup();
    let slot =
        |gram: Gram| (gram.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - FILTER_BITS)) as usize;
    let mut may_be_sought = vec![false; 1 << FILTER_BITS];
    sought
        .iter()
        .for_each(|gram| may_be_sought[slot(*gram)] = true);

    let (mut candidates, mut counts) = (Vec::new(), Vec::<(u16, u16)>::new());
    let (mut lines, mut grams, mut shared) = (0, 0, Vec::new());
    let mut lines_with = vec![0; sought.len()];
    for (index, text) in texts.into_iter().enumerate() {
        let mut end = 0;
        for line in text.split_inclusive('\n') {
            let start = end;
            end += line.len();
            let mut length = 0;
            shared.clear();
            each_gram(line, |gram| {
                length += 1;
                if may_be_sought[slot(gram)] {
                    shared.extend(sought.binary_search(&gram));
                }
            });
            (lines, grams) = (lines + usize::from(length > 0), grams + length);
            shared.sort_unstable();
            let first = counts.len();
            for repeats in shared.chunk_by(|a, b| a == b) {
                lines_with[repeats[0]] += 1;
                counts.push((repeats[0] as u16, repeats.len().min(99) as u16));
            }
            if counts.len() - first >= LEAST_SHARED.min(sought.len().max(1)) {
                candidates.push(Candidate {
                    line: NearLine {
                        text: index,
                        bytes: start..start + line.trim_end().len(),
                        score: 0.0,
                    },
                    length,
                    counts: first..counts.len(),
                });
            }
        }
    }

    let rarity = |with: &usize| (((lines - with) as f32 + 0.5) / (*with as f32 + 0.5)).ln_1p();
    let rarities = Vec::from_iter(lines_with.iter().map(rarity));
    let least = LEAST_SHARE * sought.len() as f32 * rarity(&lines.min(1));
    let mut near = Vec::new();
    for candidate in candidates {
        let relative = candidate.length as f32 * lines as f32 / grams as f32;
        let damping = SATURATION * (1.0 - LENGTH_WEIGHT + LENGTH_WEIGHT * relative);
        let weight = |(gram, count): &(u16, u16)| {
            let count = f32::from(*count);
            rarities[usize::from(*gram)] * count * (SATURATION + 1.0) / (count + damping)
        };
        let mut line = candidate.line;
        line.score = counts[candidate.counts].iter().map(weight).sum();
        if line.score >= least {
            near.push(line);
        }
    }
    near.sort_by(|a, b| b.score.total_cmp(&a.score));
    near
}

fn each_gram(text: &str, mut take: impl FnMut(Gram)) {
    const SPACE: Gram = ' ' as Gram;
    // The last two letters of a word, or the last syllable.
    let (mut word, mut syllable): (Gram, Gram) = (SPACE, 0);
    let mut add = |letter: char| {
        let code = Gram::from(letter);
        if is_in_spaced_word(letter) {
            if word != SPACE {
                take(word << 21 | code);
            }
            (word, syllable) = ((word << 21 | code) & ((1 << 42) - 1), 0);
            return;
        }
        if word != SPACE {
            take(std::mem::replace(&mut word, SPACE) << 21 | SPACE);
        }
        let before = std::mem::take(&mut syllable);
        if is_syllable(letter) {
            syllable = code;
            take(code);
            if before != 0 {
                take(before << 21 | code);
            }
        }
    };
    each_letter(text, |letter, _| add(letter));
    add(' ');
}
