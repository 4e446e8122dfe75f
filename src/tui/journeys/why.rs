//! The card that `i` opens.

use super::journey::Journey;

#[test]
fn a_cut_file_has_a_card_whose_headings_lead_to_their_text() {
    let mut journey = Journey::with_notes((80, 24));
    insta::assert_snapshot!(journey.press("i").screen());
    journey
        .press("j\r")
        .hides("over by")
        .selects("803 ╳ ## Deploys");
}

#[test]
fn a_card_is_about_the_selected_row_alone() {
    let mut journey = Journey::with_notes((80, 40));
    journey
        .press("jjji")
        .shows("╭ Deploys")
        .shows("MEMORY.md, lines 803–804")
        .shows("none of it");
    journey
        .press("\x1bgi")
        .shows("╭ Identity")
        .hides("over by")
        .hides("lines 803");
}
