//! What the first screen says before any key is pressed.

use super::journey::{Journey, filler};
use crate::present::Tone;
use crate::tui::theme::ThemeName;

#[test]
fn the_first_screen_answers_whether_it_fits() {
    let screen = Journey::new("standalone", (80, 24))
        .selects("MEMORY.md")
        .screen();
    // These sizes count the name of the system that runs the test.
    let on_any_system = |line: &str| {
        if line.contains("Runtime Specs") || line.contains("whole prompt") {
            line.replace(|letter: char| letter.is_ascii_digit(), "0")
        } else {
            line.to_owned()
        }
    };
    let lines = Vec::from_iter(screen.lines().map(on_any_system));
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn the_verdict_names_every_cut_file_at_any_width_from_60() {
    let mut journey = Journey::with_notes((60, 24));
    journey.save("USER.md", |_| filler("user", 250));
    for columns in 60..=140 {
        journey.size = (columns, 24);
        let screen = journey.frame().0;
        let verdict = screen.lines().nth(1).unwrap();
        assert!(
            verdict.contains("MEMORY.md") && verdict.contains("USER.md"),
            "{verdict}"
        );
    }
    journey.shows("MEMORY.md is 6,078 characters too long and USER.md is 999 characters too long.");
}

#[test]
fn the_verdict_counts_the_lost_lines() {
    Journey::with_notes((80, 24))
        .shows("311 lines never reach the model. MEMORY.md is 6,078 characters too long.");
}

#[test]
fn when_all_fits_it_names_the_file_with_least_room() {
    Journey::new("standalone", (80, 24))
        .save("MEMORY.md", |_| filler("note", 990))
        .shows("Everything fits. MEMORY.md has the least room: 200 characters.");
}

#[test]
fn a_retired_file_is_told_of_apart_and_hides_no_cut() {
    Journey::new("2026.9.6", (100, 24))
        .save("TOOLS.md", |_| filler("tool", 900))
        .shows("91 lines never reach the model. MEMORY.md is")
        .save("MEMORY.md", |_| "Short.".into())
        .shows("! Nothing is cut, but OpenClaw no longer reads TOOLS.md.");
}

#[test]
fn no_meter_is_green_while_text_is_lost() {
    let green = ThemeName::Any.style(Tone::Good).fg.unwrap();
    let has_green_meter = |journey: &mut Journey| {
        journey
            .buffer()
            .content
            .iter()
            .any(|cell| cell.symbol() == "━" && cell.fg == green)
    };
    let mut journey = Journey::new("standalone", (140, 40));
    assert!(!has_green_meter(&mut journey));
    assert!(has_green_meter(
        journey.save("MEMORY.md", |_| "Short.".into())
    ));
}
