//! What the inspector says of a save.

use super::journey::{Journey, filler, notes};
use crate::tui::action::Effect;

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
        .keep()
        .save("MEMORY.md", |text| {
            text.replace(&filler("early", 700), &filler("early", 300))
        })
        .keep()
        .shows("MEMORY.md -8,000: “Hard constraints”, “Deploys” and “Log” came back.")
        .save("MEMORY.md", |_| notes())
        .shows("MEMORY.md +8,000: “Hard constraints”, “Deploys” and “Log” left the prompt.");
    journey.keep().press("S").waits_for("Changes and turns");
    journey.press("j").shows("26,078, +400").shows("+8,000: ");
    journey
        .press("j")
        .shows("-8,000: ")
        .press("\r")
        .shows("This is the workspace at")
        .shows("18,078 / 20,000");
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
    // The head that is kept is 14,917 characters, which end in line 746. Two more lines at the top
    // push out what was the rest of 744, all of 745 and the start of 746.
    journey
        .save("MEMORY.md", |_| lines)
        .save("MEMORY.md", |text| {
            "a new line of notes\n".repeat(2) + &text
        });
    journey.shows("MEMORY.md +40: lines 746–747 (“line 0744 of notes.”) left the prompt.");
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

#[test]
fn a_file_that_the_agent_wrote_is_edited_only_after_a_question() {
    let mut journey = Journey::on_gateway("2026.9.6", (80, 24));
    journey.written_by_agent("MEMORY.md", "The shed is green.");
    journey
        .press("/shed\r")
        .shows("a hand edit drops it")
        .press("e")
        .shows("Edit MEMORY.md by hand?");
    assert_eq!(journey.press("\x1b").effect, None);
    assert!(matches!(
        journey.press("e\r").effect,
        Some(Effect::Edit { .. })
    ));
    journey
        .save("MEMORY.md", |text| text + " The gate is blue.")
        .shows("✗ The agent's next edit drops all of MEMORY.md");
}

#[test]
fn an_allowed_loss_is_not_in_the_verdict() {
    Journey::with_notes((100, 24))
        .shows("✗")
        .save("clawscope.toml", |text| {
            text + "\n[[allow]]\nid = 'file-cut'"
        })
        .shows("Nothing is lost but what clawscope.toml allows.");
}

#[test]
fn a_save_is_kept_while_the_past_is_shown() {
    let mut journey = Journey::with_notes((140, 24));
    journey
        .keep()
        .press("S")
        .waits_for("Changes and turns")
        .press("j\r")
        .shows("This is the workspace at");
    journey
        .save("SOUL.md", |text| text + "\nOne more line.")
        .keep();
    journey.press("0S").waits_for("+1 −0 lines, from outside");
}
