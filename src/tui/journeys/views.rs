//! Audit and Findings.

use super::journey::Journey;
use crate::present::wording::TabName;

#[test]
#[cfg_attr(windows, ignore = "needs Unix exec rules")]
fn the_audit_says_why_and_goes_there() {
    let mut journey = Journey::new("2026.9.6", (80, 32));
    insta::assert_snapshot!(
        journey
            .open(TabName::Audit)
            .press("/shellfish\r")
            .waits_for("MEMORY.md:")
            .press("ll")
            .screen()
    );
    journey
        .press("hh\r")
        .selects("Severe allergy")
        .open(TabName::Audit)
        .press("\x1bg")
        .shows("A sub-agent of main gets AGENTS.md")
        .press(&"j".repeat(5))
        .press("ll")
        .selects("SOUL.md")
        .press("\r")
        .shows("s subagent")
        .selects("SOUL.md")
        .shows("not sent");
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix exec rules")]
fn the_audit_view_judges_a_command_for_the_session() {
    let mut journey = Journey::new("2026.9.6", (80, 32));
    insta::assert_snapshot!(journey.press("cecho $(date)\r").screen());
    journey
        .press("s")
        .shows("run     it runs inside the sandbox");
}

#[test]
fn secrets_stay_masked_until_they_are_revealed() {
    let mut journey = Journey::new("standalone", (80, 24));
    let key = format!("ghp_{}", "Q7mZ2kV9xT4b".repeat(3));
    journey
        .save("AGENTS.md", |_| format!("Use {key}"))
        .open(TabName::Findings)
        .shows("secret-in-prompt")
        .press("j")
        .selects("AGENTS.md:1");
    assert_eq!(
        journey.press("\r").selects("Use ghp_****").copied(),
        format!("Use ghp_{}", "*".repeat(36))
    );
    assert!(!journey.press("hhh").selects("Docs").copied().contains(&key));
    assert!(
        journey
            .press("v")
            .shows("Secrets are revealed")
            .copied()
            .contains(&key)
    );
}
