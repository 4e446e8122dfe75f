//! Searching, and the verdict on each match.

use super::journey::Journey;
use crate::tui::action::Effect;

#[test]
fn search_opens_folds_counts_and_wraps_round() {
    let mut journey = Journey::new("standalone", (80, 24));
    journey
        .press("/qqzz")
        .shows("no match")
        .press("\x1b/ALLERG")
        .shows("3 found")
        .hides("## Allergies");
    journey
        .press("\r")
        .selects("## Allergies")
        .shows("1 of 3")
        .press("NN")
        .selects("Severe allergy")
        .shows("2 of 3");
    assert_eq!(
        journey.press("e").effect.take(),
        Some(Effect::Edit {
            path: journey.workspace.join("MEMORY.md"),
            line: 246
        })
    );
    journey
        .press("z")
        .selects("Docs")
        .hides("▾ MEMORY.md")
        .press("n")
        .selects("## Allergies");
}

#[test]
fn each_match_gets_a_verdict() {
    for columns in [80, 120] {
        Journey::with_notes((columns, 24))
            .press("/touching production\r")
            .shows("Line 804 never reaches the model: MEMORY.md is 6,078 characters too long.")
            .press("/early line 0002\r")
            .shows("Line 3 of MEMORY.md reaches the model.")
            .press("/strict line 0045\r")
            .shows("Line 747 reaches the model only in part")
            .press("2/early line 0002\r")
            .shows("this session is not given MEMORY.md");
    }
}

#[test]
fn the_nearest_lines_stand_in_for_a_phrase_that_is_nowhere() {
    Journey::with_notes((100, 24))
        .press("/production ask\r")
        .selects("Ask before touching production.")
        .shows("only the nearest lines")
        .press("/qqzz")
        .shows("no match");
}

#[test]
fn earlier_searches_come_back() {
    Journey::with_notes((100, 24))
        .press("/touching\r/early\r\x1b/↑")
        .shows("/early")
        .press("↑\r")
        .selects("Ask before touching");
}
