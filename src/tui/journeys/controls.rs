//! Modes, pickers, trial limits, reports and the mouse.

use ratatui::layout::Position;

use super::journey::Journey;
use crate::tui::action::{Action, Erasure};

#[test]
fn modes_remember_their_session() {
    let mut journey = Journey::new("standalone", (80, 24));
    journey
        .press("s")
        .shows("s group")
        .press("2")
        .shows("s subagent")
        .shows("not sent")
        .shows("Everything fits. This session is not sent SOUL.md and 3 more.")
        .press("g")
        .shows("path only");
    journey
        .press("s")
        .shows("s cron")
        .press("3")
        .hides("Tooling")
        .press("1")
        .shows("s group")
        .press("2")
        .shows("s cron");
}

#[test]
fn a_trial_is_marked_and_resets() {
    let mut journey = Journey::new("2026.9.6", (200, 24));
    journey
        .press("+++++++")
        .shows("Trying other limits")
        .shows("bootstrapMaxChars to 27000")
        .hides("CUT");
    journey
        .press("[[[[")
        .shows("bootstrapTotalMaxChars to 40000")
        .shows("used up")
        .press("0")
        .hides("Trying other limits")
        .shows("26,216 / 20,000");
}

#[test]
fn pickers_switch_the_release_and_the_agent() {
    let mut journey = Journey::new("standalone", (80, 24));
    journey
        .press("rj\r")
        .shows("OpenClaw 2026.9.6")
        .shows("/ 60,000")
        .press("a")
        .shows("only one agent");
    std::fs::create_dir(journey.workspace.with_file_name("ops")).unwrap();
    let roster = "{agents: {list: [{id: 'main', default: true, workspace: '~/workspace'}, {id: \
                  'ops', workspace: '~/ops'}]}}";
    journey
        .save("../openclaw.json", |_| roster.into())
        .press("aj\r")
        .shows("~/ops · ops")
        .hides("26,216");
}

#[test]
fn a_report_is_written_where_it_is_asked_for() {
    let mut journey = Journey::new("standalone", (100, 24));
    journey
        .press("w")
        .shows("clawscope-report.html")
        .act(Action::Erase(Erasure::Line))
        .press("workspace/r.md\r")
        .shows("inside the workspace");
    journey
        .press("w")
        .act(Action::Erase(Erasure::Line))
        .press("r.md\t\r")
        .shows("Wrote");
    assert!(
        std::fs::read_to_string(journey.workspace.with_file_name("r.md"))
            .unwrap()
            .contains("shellfish")
    );
}

#[test]
fn the_mouse_folds_switches_and_scrolls_what_it_is_over() {
    let mut journey = Journey::new("standalone", (120, 20));
    journey
        .press("g")
        .act(Action::Click(Position::new(10, 6)))
        .selects("Safety")
        .shows("Ask first")
        .act(Action::Wheel {
            at: Position::new(10, 10),
            rows: 3,
        })
        .hides("Identity  ");
    journey
        .press("x")
        .shows("stops reading here")
        .act(Action::Wheel {
            at: Position::new(100, 10),
            rows: 30,
        })
        .hides("stops reading here");
    journey
        .act(Action::Click(Position::new(112, 2)))
        .shows("╭ Findings")
        .act(Action::Click(Position::new(12, 2)))
        .shows("s subagent");
}
