//! Memory files that the agent wrote. The expected values are from real gateways of 2026.7.35 and
//! 2026.9.6.

use crate::home::{Home, assert_has, named};

const WRITTEN: &str = "The shed is green.\n";

fn on(release: &str) -> Home {
    let home = Home::new();
    home.config_of(release, "").write("AGENTS.md", "Be brief.");
    home
}

#[test]
fn a_hand_edit_is_an_error_until_the_text_is_put_back() {
    for (release, status) in [("2026.9.6", "whole"), ("2026.7.35", "ignored")] {
        for name in ["MEMORY.md", "USER.md"] {
            let home = on(release);
            home.written_by_agent(name, WRITTEN, "agent");
            assert_eq!(home.run(&["check"]).code, 0);

            home.write(name, format!("{WRITTEN}The gate is blue.\n"));
            let run = home.run(&["check"]);
            assert_eq!(run.code, 1);
            assert_has(
                &run.stdout,
                &[
                    "error[memory-will-drop]",
                    "can still undo it exactly",
                    "1 error",
                ],
            );
            assert_eq!(named(&home.json(&[])["files"], name)["status"], status);
            assert_eq!(home.run(&["room", name, "--need", "1"]).code, 1);

            home.write(name, WRITTEN);
            assert_eq!(home.run(&["check"]).code, 0);
        }
    }
}

#[test]
fn a_hand_edit_is_harmless_where_no_record_decides() {
    let without_plugin = on("2026.9.6");
    without_plugin.config_of("2026.9.6", "plugins: {slots: {memory: 'none'}}");
    for home in [on("2026.6.9"), without_plugin] {
        home.written_by_agent("MEMORY.md", WRITTEN, "agent")
            .write("MEMORY.md", "Other.");
        assert!(home.findings("memory-will-drop", &[]).is_empty());
    }
}

#[test]
fn a_dropped_file_is_an_error_whose_advice_keeps_it_private() {
    let home = on("2026.9.6");
    home.written_by_agent("MEMORY.md", WRITTEN, "untrusted");
    let run = home.run(&["check"]);
    assert_eq!(run.code, 1);
    assert_has(
        &run.stdout,
        &["error[file-not-loaded]", "Read the file", "apply_patch"],
    );
    assert!(!run.stdout.contains("AGENTS.md"), "{run:?}");
}

#[cfg(unix)]
#[test]
fn a_linked_database_is_read_with_its_log() {
    let home = Home::new();
    home.config_of("2026.9.6", "")
        .written_by_agent("MEMORY.md", "Tea.", "agent");
    let [link, real] = [
        home.state().join("state/openclaw.sqlite"),
        home.path().join("disk.sqlite"),
    ];
    std::fs::rename(&link, &real).unwrap();
    crate::home::symlink(&real, &link).unwrap();
    let writer = rusqlite::Connection::open(&link).unwrap();
    let distrust = "pragma journal_mode = wal; update plugin_state_entries set value_json = replace(value_json, 'agent', 'untrusted')";
    writer.execute_batch(distrust).unwrap();
    let advice = &home.findings("file-not-loaded", &[])[0]["advice"];
    assert_has(advice.as_str().unwrap(), &["nightly", "sub-agent", "MCP"]);
}
