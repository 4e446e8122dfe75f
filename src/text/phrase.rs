//! The one exact search for what a user typed.

use std::ops::Range;

use memchr::memmem::Finder;

use super::Document;
use super::fold::{each_letter, fold, is_in_spaced_word};

/// A longer word may have an ending of a letter or two, as a plural does, and still be that word.
const SHORTEST_INFLECTED: usize = 4;
const LONGEST_ENDING: usize = 2;

/// A text to look for, as it reads. See [`fold`].
#[derive(Clone)]
pub struct Phrase {
    pub typed: String,
    finder: Finder<'static>,
    starts_a_word: bool,
    ends_a_word: bool,
}

impl Phrase {
    /// `None` if nothing of it is left to look for. A space at either end asks for a word's edge there.
    pub fn of(typed: &str) -> Option<Self> {
        let folded = fold(typed);
        let inside = folded.trim_start_matches(['"', '\'']);
        let inside = inside.trim_end_matches(['"', '\'', '?', '.', '!']);
        let sought = if inside.is_empty() { &folded } else { inside };
        (!sought.is_empty()).then(|| Self {
            typed: typed.into(),
            finder: Finder::new(sought).into_owned(),
            starts_a_word: typed.starts_with(' '),
            ends_a_word: typed.ends_with(' '),
        })
    }

    /// The same, where it is not the middle of other words: "never pay" is not in "whenever payments".
    pub fn as_whole_words(&self) -> Self {
        Self {
            starts_a_word: true,
            ends_a_word: true,
            ..self.clone()
        }
    }

    pub fn is_in(&self, document: &Document) -> bool {
        self.is_in_folded(document.folded())
    }

    /// `folded` came from [`fold`].
    pub fn is_in_folded(&self, folded: &str) -> bool {
        self.in_folded(folded).next().is_some()
    }

    /// The bytes of its first matches, in order.
    pub fn places_in(&self, document: &Document, most: usize) -> Vec<Range<usize>> {
        self.unfolded(document.text(), document.folded(), most)
    }

    pub fn places_in_text(&self, text: &str, most: usize) -> Vec<Range<usize>> {
        self.unfolded(text, &fold(text), most)
    }

    fn in_folded<'a>(&'a self, folded: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
        let starts = self.finder.find_iter(folded.as_bytes());
        let found = starts.map(|start| start..start + self.finder.needle().len());
        found.filter(move |bytes| {
            let own = &folded[bytes.clone()];
            let runs_in = own.starts_with(is_in_spaced_word)
                && folded[..bytes.start].ends_with(is_in_spaced_word);
            let last_word = own
                .chars()
                .rev()
                .take_while(|letter| is_in_spaced_word(*letter));
            let after = folded[bytes.end..].chars();
            let ending = after.take_while(|letter| is_in_spaced_word(*letter));
            let runs_on = match last_word.take(SHORTEST_INFLECTED).count() {
                0 => false,
                SHORTEST_INFLECTED if own.ends_with(char::is_alphabetic) => {
                    ending.take(LONGEST_ENDING + 1).count() > LONGEST_ENDING
                }
                _ => ending.take(1).count() > 0,
            };
            !(self.starts_a_word && runs_in || self.ends_a_word && runs_on)
        })
    }

    fn unfolded(&self, text: &str, folded: &str, most: usize) -> Vec<Range<usize>> {
        let mut found = Vec::from_iter(self.in_folded(folded).take(most));
        if found.is_empty() {
            return found;
        }
        let (mut next, mut offset, mut start) = (0, 0, 0);
        each_letter(text, |letter, bytes| {
            let Some(place) = found.get_mut(next) else {
                return;
            };
            if offset == place.start {
                start = bytes.start;
            }
            offset += letter.len_utf8();
            if offset == place.end {
                *place = start..bytes.end;
                next += 1;
            }
        });
        // One letter, such as ß, may fold into two matches.
        found.dedup_by(|later, earlier| later.start < earlier.end);
        found
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Phrase;

    fn found<'a>(phrase: &Phrase, text: &'a str) -> Option<&'a str> {
        Some(&text[phrase.places_in_text(text, 1).pop()?])
    }

    fn typed<'a>(sought: &str, text: &'a str) -> Option<&'a str> {
        found(&Phrase::of(sought)?, text)
    }

    #[test]
    fn what_people_do_not_retype_makes_no_difference_either_way() {
        let alike = [
            &[
                "side door",
                "Side\ndoor",
                "side\r\n  door",
                "side\n> > door",
                "side\u{A0}door",
            ][..],
            &["dog's pills", "DOG’S PILLS", "dog’s **pills"],
            &["allergy: nuts", "Allergy**: nuts", "Allergy:_ `nuts"],
            &["jose strasse", "José Straße", "Jose\u{301} STRASSE"],
            &["a - b", "a — b", "a--b", "a–b", "a b"],
            &["ask weber", "Ask [Weber", "Ask | Weber"],
            &["pin 4711", "ＰＩＮ　４７１１"],
            &[
                "새우젓은 안",
                "새우젓**은 안",
                "새우젓은안",
                "새우젓은 \u{110B}\u{1161}\u{11AB}",
            ],
            &["绝不分享,密码", "绝不**分\n享，密码"],
        ];
        for forms in alike {
            for (sought, text) in forms.iter().flat_map(|a| forms.iter().map(move |b| (a, b))) {
                assert_eq!(typed(sought, text), Some(*text), "{sought}");
            }
        }
        assert_eq!(typed("“door code?”", "The door code is"), Some("door code"));
    }

    #[test]
    fn other_words_are_not_found() {
        for (sought, text) in [
            ("side door", "sidedoor"),
            ("가", "각"),
            ("x 5", "x > 5"),
            (" a", "ba"),
        ] {
            assert_eq!(typed(sought, text), None, "{sought}");
        }
        assert!(Phrase::of(" ** ").is_none());
    }

    #[test]
    fn whole_words_may_have_a_short_ending() {
        let whole = |sought, text| found(&Phrase::of(sought).unwrap().as_whole_words(), text);
        assert_eq!(whole("never pay", "Whenever payments"), None);
        assert_eq!(whole("pin", "ping"), None);
        assert_eq!(whole("4711", "47110"), None);
        assert_eq!(whole("door code", "door codes"), Some("door code"));
        assert_eq!(whole("密码", "分享密码吗"), Some("密码"));
    }

    proptest! {
        #![proptest_config(crate::text::seeded())]
        #[test]
        fn matches_are_whole_letters_in_order(text in "[aßs é\u{301}한\u{1112}\u{1161}ﬁ*>\n-]{0,24}", sought in "[as한f -]{1,3}") {
            let places = Phrase::of(&sought).map_or(Vec::new(), |phrase| phrase.places_in_text(&text, 99));
            prop_assert!(places.iter().all(|place| text.get(place.clone()).is_some_and(|part| !part.is_empty())));
            prop_assert!(places.windows(2).all(|pair| pair[0].end <= pair[1].start));
        }
    }
}
