//! What `report -o` may replace, and where it may not write at all.

use std::fs;

use crate::home::Home;

#[test]
fn only_an_empty_file_or_a_report_is_replaced() {
    let home = Home::new();
    for name in ["why.md", "why.html"] {
        let path = home.path().join(name);
        for own in [
            "Mine.",
            "# What I did\n",
            "<!DOCTYPE html><title>Mine</title>",
            "\u{FEFF}\n",
        ] {
            home.write(&path, own);
            home.run(&["report", "-o", name])
                .assert_refused(&[name, "not a clawscope report"]);
            assert_eq!(fs::read_to_string(&path).unwrap(), own);
        }
        home.write(&path, "");
        for heading in ["First", "Second"] {
            home.write("AGENTS.md", format!("# {heading}\nText."));
            assert_eq!(home.run(&["report", "-o", name, "--with-text"]).code, 0);
            assert!(fs::read_to_string(&path).unwrap().contains(heading));
        }
    }
}

#[test]
fn no_workspace_is_written_to_whichever_is_inspected() {
    let home = Home::new();
    home.config("{agents: {list: [{id: 'main', default: true}, {id: 'ops', workspace: '~/ops'}]}}");
    home.write(
        home.path().join(".openclaw-work/openclaw.json"),
        "{agents: {defaults: {workspace: '~/office'}}}",
    );
    for folder in ["ops", "office", ".openclaw/workspace"] {
        let note = format!("{folder}/notes/new.md");
        fs::create_dir_all(home.path().join(folder).join("notes")).unwrap();
        for flags in [&[][..], &["--demo"]] {
            home.run(&[&["report", "-o", &note], flags].concat())
                .assert_refused(&["inside the workspace"]);
            assert!(!home.path().join(&note).exists());
        }
    }
    home.run(&["report", "--demo", "-o", ".openclaw-work/why.md"])
        .assert_refused(&["state folder"]);
}

#[test]
fn force_replaces_any_file_but_none_in_a_workspace() {
    let home = Home::new();
    let notes = home.path().join("notes.md");
    home.write(&notes, "Mine.").write("MEMORY.md", "Mine.");
    assert_eq!(home.run(&["report", "--force", "-o", "notes.md"]).code, 0);
    assert!(std::fs::read_to_string(notes).unwrap().starts_with("# "));
    home.run(&["report", "--force", "-o", ".openclaw/workspace/MEMORY.md"])
        .assert_refused(&["choose a place outside"]);
}

#[test]
fn a_report_never_gets_a_name_or_place_that_an_agent_loads() {
    let home = Home::new();
    // No config that can be read names this workspace.
    home.write(home.path().join("other/SOUL.md"), "Calm.")
        .write(home.path().join("other/memory/old.md"), "Old.")
        .write(home.path().join(".openclaw-b/openclaw.json"), "{,,}");
    for name in [
        "other/MEMORY.md",
        "other/user.md",
        "other/memory/2026-01-01.md",
        "SKILL.md",
    ] {
        home.run(&["report", "-o", name, "--force"])
            .assert_refused(&["an agent could load"]);
        assert!(!home.path().join(name).exists());
    }
}
