//! A gate passes only on what was read, and under every release that may apply.

use crate::home::{Home, assert_has, items, numbered};

const NEW: &str = "2026.9.6";

fn on_gateway(keys: &str) -> Home {
    let home = Home::new();
    home.config_of(NEW, keys).write("AGENTS.md", "Be brief.");
    home
}

fn commit(home: &Home) {
    for arguments in [&["init"][..], &["add", "-A"], &["commit", "-m", "Save"]] {
        home.git(arguments);
    }
}

#[test]
fn with_no_sign_of_openclaw_a_gate_must_pass_under_the_newest_release_too() {
    let home = Home::new();
    // The newest release holds USER.md to 4,000 characters, and sends it to cron jobs.
    home.write("USER.md", numbered(250));
    for gate in [
        &["check"][..],
        &["check", "--only", "file-cut"],
        &["room", "USER.md", "--need", "10"],
        &["audit", "--find", "line 0001", "--not-in", "cron"],
    ] {
        let run = home.run(gate);
        assert_eq!(run.code, 1, "{gate:?}: {run:?}");
        assert_has(&(run.stdout + &run.stderr), &[NEW]);
        assert_eq!(
            home.run(&[gate, &["--release", "standalone"]].concat())
                .code,
            0,
            "{gate:?}"
        );
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix exec rules")]
fn no_gate_passes_over_a_damaged_database() {
    let home = on_gateway("");
    home.write(
        "../state/openclaw.sqlite",
        "This is no database, though it is long enough for one.".repeat(40),
    );
    for gate in [
        &["check", "--only", "file-cut"][..],
        &["room", "AGENTS.md", "--need", "10"],
        &["audit", "--find", "absent", "--not-in", "cron"],
        &["can", "date"],
    ] {
        let run = home.run(gate);
        assert_eq!(run.code, 1, "{gate:?}: {run:?}");
        assert_has(&(run.stdout + &run.stderr), &["openclaw.sqlite"]);
    }
}

#[test]
fn can_does_not_guess_at_a_session_whose_store_is_cut_short() {
    let home = on_gateway("");
    let key = "agent:main:subagent:1";
    home.write(
        "../agents/main/sessions/sessions.json",
        format!(r#"{{"{key}": {{"inheritedToolDeny": ["exec"], "sess"#),
    );
    assert_eq!(home.verdict(&["--session-key", key]), "unknown");
}

#[test]
fn emphasis_or_another_encoding_does_not_hide_a_text() {
    let home = on_gateway("");
    for text in [
        &b"The **door** code"[..],
        b"\xFF\xFEd\0o\0o\0r\0 \0c\0o\0d\0e\0",
    ] {
        let run = home.write("AGENTS.md", text).run(&[
            "audit",
            "--find",
            "door code",
            "--not-in",
            "cron",
        ]);
        assert_eq!(run.code, 1, "{run:?}");
    }
}

#[test]
fn a_search_for_nothing_is_refused() {
    on_gateway("")
        .run(&["audit", "--find", " \t", "--not-in", "main"])
        .assert_refused(&["a few words"]);
}

#[test]
fn the_limit_on_matches_is_for_all_files_together() {
    let home = on_gateway("");
    for note in 0..30 {
        home.write(format!("memory/{note}.md"), numbered(30));
    }
    let found = home.parsed(&["audit", "--json", "--find", "of notes"]);
    assert_eq!(items(&found["matches"]).count(), 200);
    assert!(found["doubts"].to_string().contains("search-stopped"));
}

#[test]
#[cfg_attr(wine, ignore = "needs git")]
fn what_git_lacks_keeps_a_gate_from_passing() {
    let mut home = on_gateway("");
    home.write("memory/2025-01-01.md", "The door code is 4417.");
    commit(&home);
    std::fs::remove_dir_all(home.workspace().join("memory")).unwrap();
    commit(home.write("AGENTS.md", "Be briefer."));
    home.set("GIT_OBJECT_DIRECTORY", "/nowhere");
    let then = home.run(&["audit", "--find", "door code", "--at", "HEAD~1"]);
    assert_has(&then.stdout, &["memory/2025-01-01.md"]);
    let within = ["history", "--within", "14"];
    assert_eq!(home.run(&within).code, 0);

    let blob = home.git(&["rev-parse", "HEAD~1:AGENTS.md"]);
    let (folder, file) = blob.trim().split_at(2);
    std::fs::remove_file(
        home.workspace()
            .join(".git/objects")
            .join(folder)
            .join(file),
    )
    .unwrap();
    home.run(&["check", "--at", "HEAD~1"])
        .assert_refused(&["AGENTS.md"]);

    home.write(".git/shallow", home.git(&["rev-parse", "HEAD"]))
        .write("MEMORY.md", "Untracked.");
    let run = home.run(&within);
    assert_eq!(run.code, 1);
    assert_has(&run.stdout, &["shallow clone", "MEMORY.md has no history"]);
}

#[test]
fn room_answers_for_the_agent_whose_workspace_holds_the_folder() {
    let home = on_gateway(
        "agents: {entries: {main: {default: true}, b: {workspace: '~/b', bootstrapMaxChars: 3000}}}",
    );
    let other = home.path().join("b");
    home.write(other.join("MEMORY.md"), "a".repeat(2900))
        .write(other.join("memory/a.md"), "a");
    let mut room = home.command(&["room", "MEMORY.md", "--need", "1000"]);
    let run = crate::home::Run::from(room.current_dir(other.join("memory")).output().unwrap());
    assert_eq!(run.code, 1);
    assert_has(&run.stdout, &["100 characters left (agent b)"]);
}

#[test]
fn room_turns_a_limit_in_bytes_into_characters_like_the_files_own() {
    let home = on_gateway("");
    // 129,000 of Codex's 131,072 bytes, at three a character.
    home.write("AGENTS.md", "가".repeat(43_000));
    let code = |need| {
        home.run(&["room", "AGENTS.md", "--runtime", "codex", "--need", need])
            .code
    };
    assert_eq!([code("690"), code("691")], [0, 1]);
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix exec rules")]
fn check_fails_when_every_command_is_blocked_by_a_fault() {
    let home = on_gateway("");
    home.write("../exec-approvals.json", r#"{"version": 1}"#);
    assert_eq!(home.findings("exec-blocked", &[])[0]["severity"], "error");
    home.config_of(NEW, "tools: {deny: ['exec']}");
    assert!(home.findings("exec-blocked", &[]).is_empty());
}

#[test]
fn check_finds_the_files_that_an_upgrade_left_above_the_workspace() {
    let home = Home::new();
    home.config_of("2026.8.2", "agents: {ownership: 'explicit', defaults: {workspace: '~/.openclaw/workspace'}, entries: {main: {}, helper: {}}}")
        .write("MEMORY.md", "Real.")
        .write("main/AGENTS.md", "Template.");
    assert_eq!(
        home.findings("file-not-loaded", &[])[0]["severity"],
        "error"
    );
    home.write("main/MEMORY.md", "Real.\nAnd more.");
    assert!(home.findings("file-not-loaded", &[]).is_empty());
}

#[test]
fn a_glob_that_matches_for_one_agent_is_no_mistake_for_the_others() {
    let home = on_gateway(
        "agents: {entries: {main: {default: true}, b: {workspace: '~/b'}}}, hooks: {internal: {enabled: true, entries: \
         {'bootstrap-extra-files': {enabled: true, paths: ['x/*/AGENTS.md', 'typo/AGENTS.md']}}}}",
    );
    home.write("x/a/AGENTS.md", "Extra.")
        .write(home.path().join("b/AGENTS.md"), "Other.");
    let found = home.findings("extra-matches-nothing", &["--all-agents"]);
    assert_eq!(found.len(), 1);
    assert_has(found[0]["message"].as_str().unwrap(), &["typo/AGENTS.md"]);
}

#[test]
fn a_file_of_only_comments_loses_nothing() {
    let home = on_gateway("");
    home.write("HEARTBEAT.md", "# Tasks\n<!-- none yet -->\n");
    assert!(home.findings("file-not-loaded", &[]).is_empty());
}

#[test]
fn pin_spells_out_control_characters() {
    let home = on_gateway("");
    home.write("clawscope.toml", "[[allow]]\nid = 'file-cut'\npath = \"a\\u009b2J\\\"\\u001b\"\n[[allow]]\nid = 'file-cut'\npath = \"b\\u009b\\\\\"");
    let pinned = home.run(&["pin"]).stdout;
    assert!(
        !pinned.contains(|letter: char| letter.is_control() && letter != '\n'),
        "{pinned:?}"
    );
    let allowed = |text: &str| text.parse::<toml::Table>().unwrap()["allow"].clone();
    assert_eq!(allowed(&pinned), allowed(&home.read("clawscope.toml")));
}
