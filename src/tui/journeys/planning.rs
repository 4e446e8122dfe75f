//! Planning moves on the heading tree.

use super::journey::{Journey, filler};

fn with_only_memory_over() -> Journey {
    let mut journey = Journey::with_notes((120, 36));
    journey.save("SOUL.md", |_| "Be brief.".into());
    journey
}

#[test]
fn marks_count_down_what_is_still_over() {
    let mut journey = with_only_memory_over();
    // Nothing here is a log, so all that the file has past 20,000 is over.
    journey
        .press("xf")
        .shows("still 6,078 characters too long, with nothing marked")
        .press("w")
        .waits_for("Nothing is marked");
    assert!(journey.row("Deploys").contains("lost"));

    journey.selects("Hard constraints").press(" ");
    assert!(journey.row("[x] Hard constraints").contains("moves"));
    journey.shows("Plan: still").hides("still 6,078");

    journey.press("jj ").selects("Log").hides("Plan: still");
    assert!(journey.row("[ ] Deploys").contains("returns"));

    journey.press("\x1b").hides("Plan:").hides("[x]");
    assert!(journey.row("Docs").contains("cut"));
}

fn with_the_log_marked() -> Journey {
    let mut journey = with_only_memory_over();
    journey
        .press("xf")
        .selects("Hard constraints")
        .press("jj ")
        .selects("[x] Log");
    journey
}

#[test]
fn the_reader_shows_what_would_come_back() {
    let mut journey = with_the_log_marked();
    assert!(journey.row("late      line 0001").contains("806 → late"));
    journey.press("k").selects("Deploys");
    assert!(journey.row("Ask before touching").contains("804 + Ask"));
}

#[test]
fn marks_outlast_a_save_and_closing_the_plan() {
    with_the_log_marked()
        .press("f")
        .hides("[x]")
        .save("MEMORY.md", |text| format!("## New\nA line.\n{text}"))
        .press("f")
        .shows("[x] Log")
        .shows("[ ] Deploys");
}

#[test]
fn a_plan_is_applied_after_one_question() {
    let mut journey = with_the_log_marked();
    let archive = journey.workspace.join("memory/archive.md");
    journey
        .press("w")
        .waits_for("Apply this plan?")
        .press("\x1b");
    assert!(!archive.exists());
    journey
        .press("w")
        .waits_for("Apply this plan?")
        .press("\r")
        .shows("The moves are made.")
        .shows("✓");
    assert!(
        std::fs::read_to_string(archive)
            .unwrap()
            .contains("late      line 0500")
    );
}

#[test]
fn an_offer_is_accepted_with_one_key_and_the_plan_is_undone_with_another() {
    let topic = |day| {
        format!(
            "## Topic {day} with a long name (2025-01-0{day})\n\n{}\n\n",
            filler(&format!("day{day}"), 200)
        )
    };
    let text = String::from_iter((1..=6).map(topic));
    let mut journey = with_only_memory_over();
    journey
        .save("MEMORY.md", |_| text.clone())
        .press("f")
        .shows("[?] Topic 1 with a long name (2025-01-01)");
    assert!(journey.row("(2025-01-05)").contains("partly"));
    journey
        .press("A")
        .shows("[x] Topic 1 with a long name (2025-01-01)");
    journey
        .press("w")
        .waits_for("Afterwards nothing is cut.")
        .press("y");
    let memory = journey.workspace.join("MEMORY.md");
    assert!(!std::fs::read_to_string(&memory).unwrap().contains("day1"));
    journey.press("u").shows("Undo the last plan?").press("y");
    assert_eq!(std::fs::read_to_string(&memory).unwrap(), text);
}

#[test]
fn a_section_goes_to_the_top_after_a_word_on_what_that_pushes_out() {
    let mut journey = with_only_memory_over();
    journey.press("xf").selects("Hard constraints").press("jT");
    journey
        .waits_for("It moves “Deploys” to the top of MEMORY.md.")
        .shows("That pushes text of")
        .shows("will still be cut");
    journey.press("y");
    let text = std::fs::read_to_string(journey.workspace.join("MEMORY.md")).unwrap();
    assert!(text.find("Ask before touching") < text.find("## Start"));
}
