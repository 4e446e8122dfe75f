//! The History view, and the prompt as it was.

use super::journey::{Journey, filler, notes};
use crate::present::wording::TabName;

fn git(journey: &Journey, date: &str, words: &[&str]) {
    let status = std::process::Command::new("git")
        .args(["-c", "user.name=test", "-c", "user.email=test@example.org"])
        .args(words)
        .current_dir(&journey.workspace)
        .env_clear()
        .envs(std::env::var_os("PATH").map(|path| ("PATH", path)))
        .env("GIT_AUTHOR_DATE", date)
        .output()
        .unwrap()
        .status;
    assert!(status.success());
}

fn commit(journey: &mut Journey, day: &str, memory: String) {
    let date = format!("{day}T03:00:00Z");
    journey.save("MEMORY.md", |_| memory);
    git(journey, &date, &["init"]);
    git(journey, &date, &["add", "."]);
    git(journey, &date, &["commit", "--message", "Notes"]);
}

#[test]
#[cfg_attr(wine, ignore = "needs git")]
fn a_commit_shows_the_prompt_as_it_was() {
    let mut journey = Journey::new("2026.9.6", (120, 40));
    commit(&mut journey, "2026-03-01", filler("first", 100));
    commit(&mut journey, "2026-03-03", notes());
    journey
        .open(TabName::History)
        .waits_for("MEMORY.md has been over today's limit since")
        .shows("on 2026-03-03, when it grew by 24,079")
        .press("/MEMORY.md has been\r\x1bjj")
        .selects("2 changes since 2026-03-01")
        .press("\rjj")
        .selects("2026-03-01")
        .press("\r")
        .selects("MEMORY.md")
        .shows("1,999 / 20,000")
        .shows("This is the workspace at")
        .press("0");
    assert!(journey.row("26,078 / 20,000").contains("MEMORY.md"));
}

#[test]
fn a_view_with_nothing_to_show_is_not_offered() {
    let mut journey = Journey::new("2026.9.6", (120, 24));
    journey.save("clawscope.toml", |text| format!("journal_days = 0\n{text}"));
    journey.press("\t").shows("Prompt  Audit  Window  Findings");
    assert!(journey.press("\t\t").screen().contains("╭ Findings"));
}
