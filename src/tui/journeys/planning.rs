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
    journey.press("f").shows("Plan: everything fits");
    assert!(journey.row("Hard constraints").contains("[ ]"));
    assert!(!journey.row("Docs").contains("cut"));

    // With nothing marked, all that the file has past 20,000 is over.
    journey
        .selects("[-] Log")
        .press(" ")
        .selects("[x] Log")
        .press(" ")
        .shows("6,078 still over, with nothing marked")
        .press("w")
        .shows("Nothing is marked");
    assert!(journey.row("Deploys").contains("lost"));

    journey.press("kk").selects("Hard constraints").press(" ");
    assert!(journey.row("[x] Hard constraints").contains("moves"));
    journey.shows("still over").hides("6,078 still over");

    journey.press("jj ").selects("Log").hides("still over");
    assert!(journey.row("[ ] Deploys").contains("returns"));

    journey.press("\x1b").hides("Plan:").hides("[x]");
    assert!(journey.row("Docs").contains("cut"));
}

#[test]
fn the_reader_shows_what_would_come_back() {
    let mut journey = with_only_memory_over();
    journey
        .press("f")
        .selects("Log")
        .press("k")
        .selects("Deploys");
    assert!(journey.row("Ask before touching").contains("804 + Ask"));
    journey.press("j");
    assert!(journey.row("late      line 0001").contains("806 → late"));
}

#[test]
fn a_save_that_makes_everything_fit_closes_the_plan() {
    let mut journey = with_only_memory_over();
    journey
        .press("f")
        .shows("Plan:")
        .save("MEMORY.md", |_| "Short.".into())
        .hides("Plan:");
}
