//! Text as it reads: without what people leave out or change when they type it again.

use std::ops::Range;

use icu_normalizer::DecomposingNormalizerBorrowed;
use icu_normalizer::properties::CanonicalCompositionBorrowed;

/// In lower case, with plain quotes, and with no accents or marks of emphasis. A dash, a square bracket and a
/// table's bar are spaces, and a space is left only between two words of a script that needs one there.
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    each_letter(text, |letter, _| folded.push(letter));
    folded
}

/// Gives each letter of the folded text, with the bytes that it stands for.
pub(super) fn each_letter(text: &str, take: impl FnMut(char, Range<usize>)) {
    let mut folder = Folder {
        take,
        last: None,
        gap: Gap::Line,
    };
    for (start, letter) in text.char_indices() {
        let bytes = start..start + letter.len_utf8();
        if letter.is_ascii() {
            folder.add(letter.to_ascii_lowercase(), bytes);
        } else if is_syllable(letter) {
            folder.add(letter, bytes);
        } else {
            let parts =
                DecomposingNormalizerBorrowed::new_nfkd().normalize_iter([letter].into_iter());
            for part in parts.flat_map(char::to_lowercase) {
                folder.add_unusual(part, bytes.clone());
            }
        }
    }
    folder.replace_last(None);
}

/// Whether it is a letter or a digit of a script whose words need a space between them.
pub(super) fn is_in_spaced_word(letter: char) -> bool {
    !is_syllable(letter) && letter.is_alphanumeric()
}

/// Chinese and Japanese have no spaces, and Korean has them where the writer likes.
pub(super) fn is_syllable(letter: char) -> bool {
    matches!(letter, '\u{3041}'..='\u{3096}' | '\u{30A1}'..='\u{30FA}' | '\u{3400}'..='\u{9FFF}' | '\u{AC00}'..='\u{D7A3}')
}

/// What has come since the last letter.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    None,
    Space,
    Line,
}

struct Folder<F> {
    take: F,
    /// It is held back, since the next letter may join it.
    last: Option<(char, Range<usize>)>,
    gap: Gap,
}

impl<F: FnMut(char, Range<usize>)> Folder<F> {
    fn add_unusual(&mut self, letter: char, bytes: Range<usize>) {
        let is_attached = self.gap == Gap::None;
        match (letter, self.last.as_mut().filter(|_| is_attached)) {
            ('\u{300}'..='\u{36F}', Some((_, last))) => last.end = bytes.end,
            ('\u{300}'..='\u{36F}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}', _) => {}
            ('\u{FE00}'..='\u{FE0F}' | '\u{FEFF}', _) => {}
            ('‘' | '’' | '‚' | '‛' | '′' | 'ʼ', _) => self.add('\'', bytes),
            ('“' | '”' | '„' | '«' | '»' | '「' | '」' | '『' | '』', _) => {
                self.add('"', bytes)
            }
            ('\u{2010}'..='\u{2015}' | '−', _) => self.add('-', bytes),
            ('。', _) => self.add('.', bytes),
            ('、', _) => self.add(',', bytes),
            ('ς', _) => self.add('σ', bytes),
            ('ß', _) => "ss".chars().for_each(|s| self.add(s, bytes.clone())),
            (_, Some((first, last))) => {
                match CanonicalCompositionBorrowed::new().compose(*first, letter) {
                    Some(both) => (*first, last.end) = (both, bytes.end),
                    None => self.add(letter, bytes),
                }
            }
            (_, None) => self.add(letter, bytes),
        }
    }

    #[inline]
    fn add(&mut self, letter: char, bytes: Range<usize>) {
        let last = self.last.as_ref().map_or(' ', |(last, _)| *last);
        match letter {
            '\n' => self.gap = Gap::Line,
            '*' | '`' | '~' => {}
            // The mark of a quote, on a line that goes on from the one above.
            '>' if self.gap == Gap::Line => {}
            _ if matches!(letter, '_' | '-' | '[' | ']' | '|') || letter.is_whitespace() => {
                self.gap = self.gap.max(Gap::Space)
            }
            _ => {
                let is_apart = std::mem::replace(&mut self.gap, Gap::None) != Gap::None;
                if is_apart
                    && is_in_spaced_word(last)
                    && is_in_spaced_word(letter)
                    && !is_jamo(letter)
                {
                    self.replace_last(Some((' ', bytes.start..bytes.start)));
                }
                self.replace_last(Some((letter, bytes)));
            }
        }
    }

    #[inline]
    fn replace_last(&mut self, next: Option<(char, Range<usize>)>) {
        if let Some((letter, bytes)) = std::mem::replace(&mut self.last, next) {
            (self.take)(letter, bytes);
        }
    }
}

/// The start of a Korean syllable that is written in parts, as a Mac may do.
fn is_jamo(letter: char) -> bool {
    matches!(letter, '\u{1100}'..='\u{11FF}')
}
