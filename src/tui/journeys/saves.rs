//! What the inspector says of a save.

use super::journey::{Journey, filler, notes};

#[test]
fn a_deleted_heading_is_named_even_when_that_makes_all_fit() {
    let rules = "## Hard constraints\nNever force-push.\n";
    Journey::new("standalone", (140, 24))
        .save("MEMORY.md", |_| {
            format!("{rules}## Log\n{}", filler("late", 999))
        })
        .save("MEMORY.md", |text| text.replace(rules, ""))
        .shows("“Hard constraints” was deleted while it was reaching the model")
        .shows("Everything fits now.");
}

#[test]
fn headings_leave_and_come_back_and_the_saves_are_listed() {
    let mut journey = Journey::with_notes((140, 24));
    journey
        .save("MEMORY.md", |text| {
            text.replace(&filler("early", 700), &filler("early", 300))
        })
        .shows("MEMORY.md -8,000: “Hard constraints”, “Deploys” and “Log” came back.")
        .save("MEMORY.md", |_| notes())
        .shows("MEMORY.md +8,000: “Hard constraints”, “Deploys” and “Log” left the prompt.");
    let screen = journey.press("S").shows("Saves since the start").frame().0;
    assert!(screen.find("+8,000: ").unwrap() < screen.find("-8,000: ").unwrap());
}

#[test]
fn a_heading_that_is_renamed_or_was_already_lost_is_not_called_deleted() {
    Journey::with_notes((140, 24))
        .save("MEMORY.md", |text| text.replace("## Start", "## Begin"))
        .shows("MEMORY.md ±0.")
        .save("MEMORY.md", |text| {
            text.replace("## Deploys\nAsk before touching production.\n", "")
        })
        .shows("MEMORY.md -43.");
}

#[test]
fn without_headings_it_names_the_lines_that_left() {
    let mut journey = Journey::new("standalone", (100, 24));
    let lines: String = (1..=1100)
        .map(|line| format!("line {line:04} of notes.\n"))
        .collect();
    // The marker leaves 19,921 characters: 996 lines. Two more at the top push out what were 995
    // and 996.
    journey
        .save("MEMORY.md", |_| lines)
        .save("MEMORY.md", |text| {
            "a new line of notes\n".repeat(2) + &text
        });
    journey.shows("MEMORY.md +40: lines 997–998 (“line 0995 of notes.”) left the prompt.");
}

#[test]
fn a_half_edited_setting_keeps_the_last_good_view() {
    let mut journey = Journey::new("standalone", (80, 24));
    journey
        .save("clawscope.toml", |text| format!("max_file_chars =\n{text}"))
        .shows("STALE")
        .shows("clawscope.toml:1:17")
        .shows("26,216 / 20,000");
    journey
        .save("clawscope.toml", |text| text.replacen('=', "= 30000", 1))
        .hides("STALE")
        .shows("26,216 / 30,000");
}
