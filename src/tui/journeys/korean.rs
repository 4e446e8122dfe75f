//! The inspector in Korean, and under a Korean input method.

use super::journey::Journey;
use crate::present::wording::Language;
use crate::text::width;

#[test]
fn counters_end_in_one_column_whatever_stands_before_them() {
    let mut journey = Journey::speaking(Language::Korean, "standalone", (120, 36));
    let ends = [
        ("Skills", "30,000"),
        ("SOUL.md", "20,000"),
        ("IDENTITY.md", "20,000"),
    ]
    .map(|(name, limit)| {
        let row = journey.row(&format!("▸ {name}"));
        width(&row[..row.find(limit).unwrap()])
    });
    assert_eq!(ends, [ends[0]; 3]);
}

#[test]
fn keys_work_by_their_place_on_the_keyboard_but_text_is_typed_as_it_is() {
    let screen_after = |keys| {
        Journey::speaking(Language::Korean, "standalone", (120, 36))
            .press(keys)
            .frame()
            .1
    };
    assert_ne!(screen_after("j"), screen_after(""));
    assert_eq!(screen_after("ㅓㅓㅓㅏ"), screen_after("jj"));
    // `s` and then `k`, which the input method joins into one syllable.
    assert_eq!(screen_after("나"), screen_after("sk"));
    Journey::new("standalone", (120, 36))
        .press("/갑각류")
        .shows("/갑각류");
}
