//! The tree of sections, files and headings.

use super::journey::{Journey, filler, notes};

#[test]
fn a_heading_has_its_size_and_says_whether_it_is_sent() {
    let mut journey = Journey::with_notes((80, 40));
    assert!(journey.row("▸ Start").contains("14,009 kept"));
    assert!(journey.row("▸ Hard constraints").contains("2,020 partly"));
    assert!(journey.row("▸ Deploys").contains("43 lost"));
}

#[test]
fn a_heading_counts_its_subsections() {
    let mut journey = Journey::with_notes((80, 40));
    journey.save("MEMORY.md", |_| {
        format!(
            "## A\n{}### B\n{}## C\nEnd.",
            filler("a", 2),
            filler("b", 3)
        )
    });
    assert!(journey.row("▸ A ").contains(" 111 kept"));
    assert!(journey.press("j ").row("▸ B ").contains(" 66 kept"));
}

#[test]
fn a_key_sorts_by_size_and_back() {
    let order = |journey: &mut Journey| {
        let screen = journey.frame().0;
        let mut titles = ["▸ Start", "▸ Hard", "▸ Deploys", "▸ Log"];
        titles.sort_by_key(|title| screen.find(title).unwrap());
        titles
    };
    let mut journey = Journey::with_notes((80, 40));
    assert_eq!(
        order(journey.press("o")),
        ["▸ Start", "▸ Log", "▸ Hard", "▸ Deploys"]
    );
    assert_eq!(
        order(journey.selects("MEMORY.md").press("o")),
        ["▸ Start", "▸ Hard", "▸ Deploys", "▸ Log"]
    );
}

#[test]
fn counters_stay_on_screen_deep_in_a_file() {
    Journey::with_notes((80, 24))
        .press("x")
        .shows("26,078 / 20,000")
        .shows("17,548 / 20,000")
        .shows("/ 60,000");
}

#[test]
fn the_lost_text_is_copied_exactly() {
    let mut journey = Journey::with_notes((80, 24));
    assert_eq!(journey.press("x").copied(), notes()[14_917..26_078 - 4972]);
    journey.shows("Asked the terminal to copy");
}

#[test]
fn the_largest_loss_is_gone_to_first() {
    Journey::with_notes((80, 24))
        .save("USER.md", |_| filler("user", 250))
        .press("x")
        .selects("747 ╳")
        .press("x")
        .shows("╭ USER.md")
        .press("x")
        .selects("747 ╳");
}

#[test]
fn the_place_survives_a_reload_and_a_resize() {
    let mut journey = Journey::new("standalone", (80, 24));
    let body = |journey: &mut Journey| {
        journey
            .frame()
            .0
            .lines()
            .skip(4)
            .take(12)
            .map(|line| line.replace('┃', "│"))
            .collect::<Vec<_>>()
    };
    let before = body(journey.press("/spine width\rnnn\x1b"));
    assert_eq!(body(journey.save("SOUL.md", |text| text + "More.")), before);
    journey.size = (50, 12);
    journey.frame();
    journey.size = (80, 24);
    journey
        .selects("spine width")
        .press("zgjjjjj ")
        .shows("SOUL.md +6");
}

#[test]
fn a_loss_that_has_no_row_is_named_and_not_denied() {
    Journey::new("2026.9.6", (100, 24))
        .save("MEMORY.md", |_| "Short.".into())
        .save("Heartbeat.md", |_| "Check the mail.".into())
        .press("x")
        .shows("Heartbeat.md is not loaded. The Findings view says why.")
        .hides("No text is lost");
}
