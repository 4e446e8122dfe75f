//! Every answer, held against OpenClaw's report of the last real turn.

use serde_json::{Value, json};

use crate::home::{Home, assert_has, each, named, numbered};
use crate::stores::MAIN;

const NEWER: &str = "2026.12.21";
const AGENTS: (&str, usize, usize) = ("AGENTS.md", 6, 6);

fn home_on(release: &str, keys: &str) -> Home {
    let home = Home::new();
    home.config_of(release, keys)
        .write("AGENTS.md", "Rules.")
        .write("SOUL.md", "");
    home
}

/// Stores a turn that ran a minute from now, with `more` laid over its report.
fn turn(home: &Home, files: &[(&str, usize, usize)], more: Value) {
    let mut entry = home.entry(files);
    let report = entry["systemPromptReport"].as_object_mut().unwrap();
    report.extend(more.as_object().unwrap().clone());
    home.sqlite_store("main", &[(MAIN, entry)]);
}

fn differences(home: &Home) -> Vec<String> {
    let json = home.json(&[]);
    let all = &json["last_turn"]["differences"];
    let pairs = each(all, "kind").into_iter().zip(each(all, "name"));
    pairs.map(|(kind, name)| format!("{kind} {name}")).collect()
}

#[test]
fn a_turn_that_agrees_settles_a_newer_release_whichever_table_holds_it() {
    let home = home_on(NEWER, "tools: {deny: ['presence'], later: true}");
    assert_eq!(
        home.doubts(&["check", "--format", "json"]),
        ["release-outside-table"]
    );
    let mut entry = home.entry(&[AGENTS]);
    let report = entry["systemPromptReport"].take();
    let database = home.sqlite_store("main", &[(MAIN, entry)]);
    database.execute_batch("pragma user_version = 45; create table session_entry_snapshots (session_key, field, value_json)").unwrap();
    database
        .execute(
            "insert into session_entry_snapshots values (?, 'systemPromptReport', ?)",
            [MAIN, &report.to_string()],
        )
        .unwrap();

    let check = home.run(&["check", "--strict"]);
    assert!(
        check.code == 0 && !check.stdout.contains("caveat"),
        "{}",
        check.stdout
    );
    assert_has(&check.stdout, &["checked on the turn of"]);
    assert_eq!(home.parsed(&["sessions", "--json"])["problems"], json!([]));
    assert_eq!(
        home.json(&["--release", "2026.9.6"])["last_turn"],
        Value::Null
    );
}

#[test]
fn a_file_that_the_turn_lacked_is_lost_whatever_happens_to_the_others() {
    let home = home_on("2026.9.6", "");
    home.write("MEMORY.md", "The shed is green.");
    turn(&home, &[AGENTS], json!({}));
    home.write("AGENTS.md", "Longer rules.");
    home.saved_in("AGENTS.md", 120);
    assert_eq!(differences(&home), ["file-left-out MEMORY.md"]);
    assert_eq!(
        named(&home.json(&[])["files"], "MEMORY.md")["text"],
        Value::Null
    );
    let check = home.run(&["check"]);
    assert_eq!(check.code, 1);
    assert_has(
        &check.stdout,
        &["error[real-turn-differs]", "memory plugin"],
    );
    assert_has(&home.run(&["sessions"]).stdout, &["disagrees"]);
    assert_eq!(home.run(&["room", "MEMORY.md", "--need", "1"]).code, 1);
}

#[test]
fn a_file_that_the_turn_had_is_not_reported_as_unread() {
    let home = home_on(NEWER, "");
    home.write("TOOLS.md", "Use the saw.")
        .write("notes/SHED.md", "Green.");
    turn(
        &home,
        &[AGENTS, ("TOOLS.md", 12, 12), ("notes/SHED.md", 6, 6)],
        json!({}),
    );
    assert_eq!(
        differences(&home),
        ["file-added TOOLS.md", "file-added notes/SHED.md"]
    );
    assert_has(&home.run(&["print"]).stdout, &["Use the saw.", "Green."]);
    assert_eq!(home.findings("file-not-loaded", &[]), [Value::Null; 0]);
    assert_eq!(home.run(&["check"]).code, 0);
}

#[test]
fn a_limit_is_taken_from_the_turn_unless_a_later_config_may_explain_it() {
    let set = "agents: {defaults: {bootstrapMaxChars: 30000}}";
    for (release, keys, is_config_later, seen, expected) in [
        ("2026.9.6", "", false, 12_000, 12_000),
        ("2026.9.6", set, false, 12_000, 12_000),
        ("2026.9.6", "", true, 12_000, 20_000),
        (NEWER, "", true, 12_000, 12_000),
        (NEWER, "", true, 40_000, 20_000),
        (NEWER, set, true, 12_000, 30_000),
    ] {
        let home = home_on(release, keys);
        turn(&home, &[AGENTS], json!({"bootstrapMaxChars": seen}));
        if is_config_later {
            home.saved_in(home.state().join("openclaw.json"), 120);
        }
        assert_eq!(
            home.json(&[])["limits"]["file"],
            expected,
            "{release} {keys}"
        );
        assert_eq!(differences(&home).is_empty(), is_config_later);
    }
}

#[test]
fn a_cut_by_an_unknown_rule_is_counted_and_outlasts_an_edit() {
    let home = home_on(NEWER, "");
    home.write("SOUL.md", "s".repeat(9000));
    turn(&home, &[AGENTS, ("SOUL.md", 9000, 3000)], json!({}));
    assert_has(
        &home.run(&["check"]).stdout,
        &["6,000 over", "is an estimate"],
    );
    home.write("SOUL.md", "s".repeat(5000));
    home.saved_in("SOUL.md", 120);
    assert_has(&home.run(&["check"]).stdout, &["2,000 over"]);
}

#[test]
fn a_hook_that_adds_text_takes_room_and_one_that_removes_it_gets_no_advice_to_trim() {
    let home = home_on("2026.9.6", "");
    home.write("SOUL.md", numbered(100));
    turn(
        &home,
        &[("AGENTS.md", 5006, 5006), ("SOUL.md", 10, 10)],
        json!({}),
    );
    assert_eq!(
        differences(&home),
        ["file-changed AGENTS.md", "file-changed SOUL.md"]
    );
    assert_has(&home.run(&["room", "AGENTS.md"]).stdout, &["14,994"]);
    for command in [&["check"][..], &["fit"], &["explain", "SOUL.md"]] {
        let said = home.run(command).stdout;
        assert!(!said.contains("must go"), "{said}");
    }
    assert_eq!(home.run(&["check"]).code, 1);
}

#[test]
fn what_a_later_change_or_the_kind_of_turn_explains_is_no_difference() {
    let with_memory = || {
        let home = home_on("2026.9.6", "");
        home.write("MEMORY.md", "Green.");
        home
    };
    let both = [AGENTS, ("MEMORY.md", 6, 6)];
    let mid_turn = with_memory();
    turn(&mid_turn, &[AGENTS, ("MEMORY.md", 3, 3)], json!({}));
    mid_turn.saved_in("MEMORY.md", 57);
    let light = with_memory();
    turn(&light, &[], json!({}));
    let other_model = with_memory();
    turn(
        &other_model,
        &both,
        json!({"provider": "local", "model": "other", "tools": {"entries": [{"name": "read"}]}}),
    );
    let later_include = with_memory();
    later_include
        .config_of("2026.9.6", "tools: {$include: './tools.json'}")
        .write(later_include.state().join("tools.json"), "{deny: ['exec']}");
    turn(&later_include, &[AGENTS], json!({}));
    later_include.saved_in(later_include.state().join("tools.json"), 120);
    for home in [mid_turn, light, other_model, later_include] {
        assert_ne!(home.json(&[])["last_turn"]["agrees"], false);
        assert_eq!(home.run(&["check", "--strict"]).code, 0);
    }
}

#[test]
fn skills_and_tools_are_judged_as_far_as_the_report_goes() {
    let home = home_on("2026.9.6", "tools: {deny: ['exec'], codeMode: false}");
    home.write(
        "skills/shed/SKILL.md",
        "---\nname: shed\ndescription: The shed\n---\n",
    );
    let tools = ["read", "edit", "exec"].map(|name| json!({"name": name}));
    turn(
        &home,
        &[AGENTS],
        json!({"skills": {"entries": []}, "tools": {"entries": tools}}),
    );
    assert_eq!(
        differences(&home),
        ["skill-left-out shed", "tool-added exec"]
    );
}

#[test]
fn a_memory_plugin_is_a_doubt_until_a_turn_has_had_the_memory() {
    let home = home_on("2026.9.6", "plugins: {slots: {memory: 'shed'}}");
    home.write("MEMORY.md", "Green.");
    assert_eq!(
        home.doubts(&["check", "--format", "json"]),
        ["memory-plugin"]
    );
    turn(&home, &[AGENTS, ("MEMORY.md", 6, 6)], json!({}));
    assert!(!home.doubts(&["json"]).contains(&"memory-plugin".into()));
}

#[test]
fn the_database_lies_beside_a_store_that_the_config_names() {
    for (store, database) in [
        (
            "chats/{agentId}/sessions.json",
            "chats/main/openclaw-agent.sqlite",
        ),
        ("chats/all.json", "chats/all.sqlite"),
        (
            "agents/{agentId}/sessions/sessions.json",
            "agents/main/agent/openclaw-agent.sqlite",
        ),
    ] {
        let home = home_on(
            "2026.9.6",
            &format!("session: {{store: '~/.openclaw/{store}'}}"),
        );
        let rows = format!(
            "create table session_nodes (session_key, entry_json); insert into session_nodes values ('{MAIN}', '{{}}')"
        );
        home.database(database, &rows);
        assert_eq!(
            each(&home.parsed(&["sessions", "--json"])["sessions"], "key"),
            [MAIN]
        );
    }
}

#[test]
fn a_live_database_with_an_empty_log_is_read() {
    let home = home_on("2026.9.6", "");
    let live = home.sqlite_store("main", &[(MAIN, home.entry(&[AGENTS]))]);
    live.execute_batch("pragma wal_checkpoint(truncate)")
        .unwrap();
    assert_eq!(home.json(&[])["last_turn"]["session_key"], MAIN);
}

#[test]
fn a_permission_mode_beats_the_config_for_its_session_alone() {
    for (mode, configured, verdict) in [
        ("read-only", "full", "refuse"),
        ("guarded", "full", "ask"),
        ("full", "deny", "run"),
    ] {
        let home = home_on(
            "2026.9.6",
            &format!("tools: {{exec: {{mode: '{configured}'}}}}"),
        );
        home.sqlite_store("main", &[(MAIN, json!({"permissionMode": mode}))]);
        let can = |session| {
            home.parsed(&["can", "--json", "--session", session, "--", "git push"])["verdict"]
                .take()
        };
        // No command's verdict is known for a gateway on Windows.
        if cfg!(unix) {
            assert_eq!(can("main"), verdict);
            assert_ne!(can("group"), verdict);
        }
        assert_eq!(
            named(&home.json(&[])["tools"], "write")["status"] == "denied",
            mode == "read-only"
        );
    }
}

#[test]
fn a_job_has_only_the_tools_that_it_lists() {
    let home = home_on("2026.4.1", "cron: {store: '~/jobs.json5'}");
    home.write(home.path().join("jobs.json5"), "// Mine\n{jobs: [{id: 'j', schedule: {kind: 'every', everyMs: 60000}, payload: {kind: 'agentTurn', toolsAllow: ['read']}},]}");
    let json = home.json(&["--session-key", "agent:main:cron:j"]);
    let status = |tool| named(&json["tools"], tool)["status"].clone();
    assert_eq!([status("read"), status("exec")], ["offered", "denied"]);
}

#[test]
fn cost_has_the_sizes_that_the_turn_reported() {
    let home = home_on("2026.9.6", "");
    let tools = ["read", "write", "edit", "exec"]
        .map(|name| json!({"name": name, "summaryChars": 1000, "schemaChars": 9000}));
    turn(
        &home,
        &[AGENTS],
        json!({"systemPrompt": {"chars": 50_000}, "tools": {"entries": tools}}),
    );
    let chars = home.parsed(&["cost", "--json"])["chars"].as_u64().unwrap();
    assert!(chars.abs_diff(90_000) < 1800, "{chars}");
}

#[test]
fn naming_the_release_that_runs_keeps_the_turn() {
    let home = home_on("2026.9.6", "");
    home.write("MEMORY.md", "The shed is green.");
    turn(&home, &[AGENTS], json!({}));
    let differs = |release| {
        home.findings("real-turn-differs", &["--release", release])
            .len()
    };
    assert_eq!([differs("2026.9.6"), differs("2026.9.4")], [1, 0]);
}

#[cfg(unix)]
#[test]
fn a_file_that_is_copied_in_with_its_old_time_is_newer_than_the_turn() {
    use std::time::{Duration, SystemTime, UNIX_EPOCH};
    let home = home_on("2026.9.6", "");
    std::thread::sleep(Duration::from_millis(20));
    let now = SystemTime::now();
    let at = json!({"generatedAt": now.duration_since(UNIX_EPOCH).unwrap().as_millis()});
    turn(&home, &[AGENTS, ("MEMORY.md", 6, 6)], at);
    home.write("MEMORY.md", numbered(200));
    let file = std::fs::File::open(home.workspace().join("MEMORY.md")).unwrap();
    file.set_modified(now - Duration::from_hours(2)).unwrap();
    let json = home.json(&[]);
    assert_eq!(json["last_turn"]["differences"], json!([]));
    assert_eq!(named(&json["files"], "MEMORY.md")["status"], "whole");
}
