//! The Window view, and what a save does to the prompt cache.

use super::journey::Journey;
use crate::present::wording::TabName;

#[test]
fn a_part_of_the_window_leads_to_its_text() {
    let mut journey = Journey::new("2026.9.6", (80, 50));
    journey
        .open(TabName::Window)
        .waits_for("Free for the chat")
        .shows("not a bill")
        .hides("…");
    journey
        .press("/SOUL.md\r\x1b\r")
        .selects("SOUL.md")
        .shows("OpenClaw's other sections");
}

#[test]
fn a_save_says_what_becomes_of_the_cache() {
    let mut journey = Journey::with_notes((200, 30));
    journey
        .save("SOUL.md", |text| text + "Be kind.")
        .shows("This drops the prompt cache.")
        .save("MEMORY.md", |text| text.replace("Deploys", "Rollout"))
        .shows("The prompt cache is kept.");
    Journey::new("2026.4.1", (200, 30))
        .save("SOUL.md", |text| text + "Be kind.")
        .shows("A running session needs /new to see it.");
}
