//! Planning moves on the heading tree.

use super::journey::Journey;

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
