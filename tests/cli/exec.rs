//! `clawscope can`, held against the verdicts of OpenClaw's own decision functions.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rusqlite::Connection;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::home::{BINARY, Home, assert_has, each, symlink};
use crate::terminal::Terminal;

const OLD: &str = "2026.4.1";
const NEW: &str = "2026.9.6";
const ASK_ON_MISS: &str = "{tools: {exec: {security: 'allowlist', ask: 'on-miss'}}}";

/// In every text, `{home}` stands for the home folder.
#[derive(Deserialize)]
struct Answers {
    /// Stub programs and plain files, as paths from the home folder.
    programs: String,
    files: String,
    policies: Vec<Policy>,
}

#[derive(Deserialize)]
struct Policy {
    name: String,
    /// `tools.exec`, globally and in the agent's block.
    exec: Value,
    agent: Option<Value>,
    #[serde(default)]
    sandboxed: bool,
    store: Option<Value>,
    /// The verdict of each release, if it has such a policy, and the command.
    cases: Vec<(Option<String>, Option<String>, String)>,
}

impl Policy {
    fn config(&self, release: &str) -> Value {
        let mut config = json!({"tools": {"exec": self.exec}});
        match &self.agent {
            Some(exec) if release == OLD => {
                config["agents"]["list"] = json!([{"id": "main", "tools": {"exec": exec}}])
            }
            Some(exec) => config["agents"]["entries"] = json!({"main": {"tools": {"exec": exec}}}),
            None => {}
        }
        if self.sandboxed {
            config["agents"]["defaults"]["sandbox"]["mode"] = json!("all");
        }
        config
    }
}

/// The stubs in `~/bin` hide whatever this machine has by the same names.
fn home_with(programs: &str) -> Home {
    let mut home = Home::new();
    for program in programs
        .split_whitespace()
        .map(|program| home.path().join(program))
    {
        home.write(&program, "#!/bin/sh\n: > \"$HOME/ran\"\n");
        #[cfg(unix)]
        fs::set_permissions(program, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    }
    home.put_on_path("bin");
    home
}

fn database_path(home: &Home) -> PathBuf {
    home.state().join("state/openclaw.sqlite")
}

fn open_database(home: &Home) -> Connection {
    fs::create_dir_all(home.state().join("state")).unwrap();
    let database = Connection::open(database_path(home)).unwrap();
    let table = "create table if not exists exec_approvals_config (config_key text primary key, \
                 raw_json text)";
    database
        .execute_batch(&format!(
            "pragma synchronous = off; pragma journal_mode = wal; {table}"
        ))
        .unwrap();
    database
}

fn put_row(database: &Connection, text: &str) {
    database
        .execute(
            "replace into exec_approvals_config values ('current', ?)",
            [text],
        )
        .unwrap();
}

fn store(home: &Home, release: &str, text: &str) {
    if release == OLD {
        home.write(home.state().join("exec-approvals.json"), text);
    } else {
        put_row(&open_database(home), text);
    }
}

fn listing(pattern: &str) -> String {
    json!({"version": 1, "agents": {"main": {"allowlist": [{"pattern": pattern}]}}}).to_string()
}

fn can(home: &Home, release: &str, command: &str) -> Value {
    home.parsed(&["can", "--json", "--release", release, "--", command])
}

fn allowlist(home: &Home) -> Value {
    home.json(&["--release", NEW])["access"]["exec"]["allowlist"].take()
}

fn assert_real_verdicts(release: &str) {
    let answers: Answers = serde_json::from_str(include_str!("../answers/exec.json")).unwrap();
    let mut checked = 0;
    let mut faults = Vec::new();
    for policy in &answers.policies {
        let home = home_with(&answers.programs);
        let filled = |text: &str| text.replace("{home}", home.path().to_str().unwrap());
        for file in answers.files.split_whitespace() {
            home.write(home.path().join(file), "\n");
        }
        symlink(home.path().join("opt/real"), home.path().join("bin/linked")).unwrap();
        home.config(&filled(&policy.config(release).to_string()));
        if let Some(stored) = &policy.store {
            store(&home, release, &stored.to_string());
        }
        for (old, new, command) in &policy.cases {
            let Some(real) = (if release == OLD { old } else { new }) else {
                continue;
            };
            let answer = can(&home, release, &filled(command));
            checked += 1;
            if answer["verdict"] != *real {
                faults.push(format!(
                    "{}: {command:?} should be {real}, not {}",
                    policy.name, answer["verdict"]
                ));
            }
        }
    }
    assert!(
        checked >= 120 && faults.is_empty(),
        "of {checked} cases:\n{}",
        faults.join("\n")
    );
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix exec rules")]
fn gives_the_real_verdicts_of_2026_4_1() {
    assert_real_verdicts(OLD);
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix exec rules")]
fn gives_the_real_verdicts_of_2026_9_6() {
    assert_real_verdicts(NEW);
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix exec rules")]
fn a_command_over_ten_thousand_characters_asks_in_the_older_release() {
    let home = home_with("bin/echo");
    home.config("{tools: {exec: {security: 'full', ask: 'off'}}}");
    let verdict = |release, length: usize| {
        can(&home, release, &format!("echo {}", "a".repeat(length - 5)))["verdict"].clone()
    };
    assert_eq!(
        [
            verdict(OLD, 10_000),
            verdict(OLD, 10_001),
            verdict(NEW, 10_001)
        ],
        ["run", "ask", "run"]
    );
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix exec rules")]
fn says_why_when_it_cannot_tell() {
    let home = home_with("bin/git bin/npx");
    for (exec, entry, command, reason) in [
        ("host: 'node'", json!("x"), "git", "paired node"),
        (
            "mode: 'ask'",
            json!("npx"),
            "npx cowsay",
            "wraps another command",
        ),
        (
            "mode: 'ask'",
            json!({"pattern": "git", "argPattern": "^(?!push)"}),
            "git log",
            "regex",
        ),
        (
            "mode: 'ask'",
            json!({"pattern": "git", "argPattern": "sha256:cwd-argv:v1:00"}),
            "git log",
            "working folder",
        ),
    ] {
        home.config(&format!("{{tools: {{exec: {{{exec}}}}}}}"));
        store(
            &home,
            NEW,
            &json!({"version": 1, "agents": {"main": {"allowlist": [entry]}}}).to_string(),
        );
        let answer = can(&home, NEW, command);
        assert!(
            answer["verdict"] == "unknown" && answer["rule"].as_str().unwrap().contains(reason),
            "{answer}"
        );
    }
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, (Vec<u8>, SystemTime)> {
    let state = |path: PathBuf| {
        (
            path.clone(),
            (
                fs::read(&path).unwrap(),
                path.metadata().unwrap().modified().unwrap(),
            ),
        )
    };
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| state(entry.unwrap().path()))
        .collect()
}

#[test]
fn reads_the_database_and_its_log_without_touching_them() {
    let home = home_with("bin/ls bin/date");
    home.config(ASK_ON_MISS);
    let folder = home.state().join("state");
    store(&home, NEW, &listing("~/bin/date"));
    let at_rest = contents(&folder);
    assert_eq!(at_rest.len(), 1);
    assert_eq!(allowlist(&home), json!(["~/bin/date"]));
    assert!(contents(&folder) == at_rest);

    // While a gateway has it open, a new row is in the log alone.
    let gateway = open_database(&home);
    put_row(&gateway, &listing("~/bin/ls"));
    let live = contents(&folder);
    assert!(live[&database_path(&home)].0 == at_rest[&database_path(&home)].0);
    assert_eq!(allowlist(&home), json!(["~/bin/ls"]));
    assert!(contents(&folder) == live);
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix exec rules")]
fn a_leftover_json_store_stops_every_host_command() {
    for name in [
        "exec-approvals.json",
        "exec-approvals.json.doctor-importing",
    ] {
        let home = home_with("bin/ls");
        assert_eq!(can(&home, NEW, "ls")["verdict"], "run");
        home.write(home.state().join(name), listing("~/bin/ls"));
        let answer = can(&home, NEW, "ls");
        assert!(
            answer["verdict"] == "refuse"
                && answer["rule"].as_str().unwrap().contains("doctor --fix"),
            "{answer}"
        );
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix exec rules")]
fn a_malformed_store_is_empty_in_the_older_release_and_denies_in_the_newer() {
    for (release, verdict) in [(OLD, "run"), (NEW, "refuse")] {
        for text in [
            "{broken",
            "[]",
            r#"{"version": 2, "defaults": {"ask": "always"}}"#,
        ] {
            let home = home_with("bin/ls");
            home.config("{tools: {exec: {security: 'full'}}}");
            store(&home, release, text);
            assert_eq!(
                can(&home, release, "ls")["verdict"],
                verdict,
                "{text} on {release}"
            );
        }
    }
    let home = home_with("bin/ls");
    home.write(
        database_path(&home),
        "not a database, though long enough to be taken for one",
    );
    assert_eq!(can(&home, NEW, "ls")["verdict"], "unknown");
    assert_eq!(home.findings("input-unread", &["--release", NEW]).len(), 1);
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix exec rules")]
fn executes_nothing() {
    let home = home_with("bin/tool");
    home.config("{tools: {exec: {security: 'full', ask: 'off'}}}");
    for release in [OLD, NEW] {
        for command in ["tool", "sh -c tool", "echo $(tool) `tool`", "echo > ~/ran"] {
            assert_eq!(can(&home, release, command)["verdict"], "run");
        }
    }
    assert!(!home.path().join("ran").exists());
}

#[test]
fn never_prints_the_socket_token() {
    let token = "plainwordsnoscannerwouldmask";
    for release in [OLD, NEW] {
        for security in ["allowlist", "misspelt"] {
            let home = home_with("bin/ls");
            let stored = json!({"version": 1, "socket": {"token": token}, "defaults": {"security": security}});
            store(&home, release, &stored.to_string());
            for words in [
                &["can", "ls"][..],
                &["can", "--json", "ls"],
                &["json"],
                &["audit"],
                &["check"],
                &["print"],
            ] {
                let run = home.run(&[&words[..1], &["--release", release], &words[1..]].concat());
                assert!(run.code < 2 && !run.stdout.is_empty(), "{words:?}: {run:?}");
                assert!(
                    !run.stdout.contains(token) && !run.stderr.contains(token),
                    "{words:?} on {release}"
                );
            }
        }
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix exec rules")]
fn judges_each_segment() {
    for (release, missing) in [(OLD, "ask"), (NEW, "refuse")] {
        let home = home_with("bin/ls bin/date");
        home.config(ASK_ON_MISS);
        store(&home, release, &listing("~/bin/ls"));
        let answer = can(&home, release, "ls 'a; b' | date && nonesuch");
        assert_eq!(answer["verdict"], missing);
        assert_eq!(
            each(&answer["segments"], "text"),
            ["ls 'a; b'", "date", "nonesuch"]
        );
        assert_eq!(
            each(&answer["segments"], "verdict"),
            ["run", "ask", missing]
        );
        assert_eq!(
            answer["segments"][0]["program"],
            home.path().join("bin/ls").to_str().unwrap()
        );
        assert_eq!(answer["segments"][2]["program"], Value::Null);
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix exec rules")]
fn exits_with_zero_only_if_the_command_runs() {
    let home = home_with("bin/ls");
    for (tools, verdict, code) in [
        ("exec: {mode: 'full'}", "run", 0),
        ("exec: {mode: 'ask'}", "ask", 1),
        ("exec: {mode: 'auto'}", "review", 1),
        ("exec: {mode: 'deny'}", "refuse", 1),
        ("deny: ['exec']", "refuse", 1),
        ("exec: {host: 'node'}", "unknown", 1),
    ] {
        home.config(&format!("{{tools: {{{tools}}}}}"));
        assert_eq!(can(&home, NEW, "ls")["verdict"], verdict);
        assert_eq!(
            home.run(&["can", "--release", NEW, "ls"]).code,
            code,
            "{tools}"
        );
    }
    assert_eq!(home.run(&["can", "--release", NEW]).code, 2);
}

#[test]
fn a_plugin_with_approvals_in_its_name_adds_no_caveat() {
    let home = Home::new();
    home.config("{}");
    let plain = can(&home, OLD, "ls");
    home.config("{plugins: {entries: {'slack-approvals': {enabled: true}}}}");
    assert!(
        home.json(&["--release", OLD])["doubts"]
            .to_string()
            .contains("slack-approvals")
    );
    assert_eq!(can(&home, OLD, "ls")["doubts"], plain["doubts"]);
}

#[test]
fn a_log_without_its_index_is_read_and_left_as_it_is() {
    let live = Home::new();
    let gateway = open_database(&live);
    put_row(&gateway, &listing("~/bin/ls"));
    let backup = home_with("bin/ls bin/date");
    backup.config(ASK_ON_MISS);
    for name in ["state/openclaw.sqlite", "state/openclaw.sqlite-wal"] {
        backup.write(
            backup.state().join(name),
            fs::read(live.state().join(name)).unwrap(),
        );
    }
    let before = contents(&backup.state().join("state"));
    assert_eq!(allowlist(&backup), json!(["~/bin/ls"]));
    assert!(contents(&backup.state().join("state")) == before);
}

#[test]
fn a_live_database_is_not_copied() {
    let mut home = home_with("bin/ls");
    home.set("TMPDIR", "/nonexistent").config(ASK_ON_MISS);
    let gateway = open_database(&home);
    put_row(&gateway, &listing("~/bin/ls"));
    assert_eq!(allowlist(&home), json!(["~/bin/ls"]));
}

#[test]
#[cfg(windows)]
fn on_windows_no_verdict_is_guessed() {
    let answer = can(&Home::new(), NEW, "dir");
    assert_eq!(answer["verdict"], "unknown");
    assert!(answer["rule"].as_str().unwrap().contains("Windows"));
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix exec rules")]
fn the_inspector_notices_changed_approvals() {
    let home = home_with("bin/ls");
    home.config(ASK_ON_MISS);
    let gateway = open_database(&home);
    let mut terminal = Terminal::start(
        &[BINARY, "--release", NEW],
        home.path(),
        home.variables(),
        (100, 40),
    );
    terminal
        .wait_for("q quit")
        .press("cls\r")
        .wait_for("is not in the allowlist");
    put_row(&gateway, &listing("~/bin/ls"));
    terminal.wait_for("the allowlist has ~/bin/ls");
}

/// Real turns in which the model called exec. A case has a letter for each release.
#[derive(Deserialize)]
struct Turns {
    releases: Vec<String>,
    rounds: Vec<Round>,
}

#[derive(Deserialize)]
struct Round {
    config: Value,
    store: String,
    cases: Vec<(String, String)>,
}

fn verdict_of(letter: char) -> Option<&'static str> {
    match letter {
        '.' => Some("run"),
        'A' => Some("ask"),
        'X' => Some("refuse"),
        _ => None,
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix exec rules")]
fn gives_the_verdicts_of_real_turns_on_each_side_of_every_change() {
    let answers: Answers = serde_json::from_str(include_str!("../answers/exec.json")).unwrap();
    let turns: Turns = serde_json::from_str(include_str!("../answers/exec-turns.json")).unwrap();
    let first_with_database = turns
        .releases
        .iter()
        .position(|release| release == "2026.8.1")
        .unwrap();
    let mut checked = 0;
    for round in &turns.rounds {
        let [with_file, with_database] = [OLD, NEW].map(|form| {
            let home = home_with(&answers.programs);
            for file in answers.files.split_whitespace() {
                home.write(home.path().join(file), "\n");
            }
            symlink(home.path().join("opt/real"), home.path().join("bin/linked")).unwrap();
            home.config(
                &round
                    .config
                    .to_string()
                    .replace("{home}", home.path().to_str().unwrap()),
            );
            store(&home, form, &round.store);
            home
        });
        for (letters, command) in &round.cases {
            let real: Vec<_> = letters.chars().map(verdict_of).collect();
            let changes = (1..real.len()).filter(|index| real[index - 1] != real[*index]);
            for index in changes.flat_map(|index| [index - 1, index]) {
                let home = if index < first_with_database {
                    &with_file
                } else {
                    &with_database
                };
                let release = &turns.releases[index];
                assert_eq!(
                    can(home, release, command)["verdict"].as_str(),
                    real[index],
                    "{command:?} on {release}"
                );
                checked += 1;
            }
        }
    }
    assert!(checked >= 200, "{checked}");
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix exec rules")]
fn a_release_that_was_not_run_is_unknown_only_where_its_neighbours_disagree() {
    let home = home_with("bin/ls bin/cat bin/sh");
    home.config("{}");
    // 2026.4.2 asks before a pipe into a shell, and the next release that was run does not.
    let piped = can(&home, "2026.4.3", "cat x | sh");
    assert_eq!(piped["verdict"], "unknown");
    assert_has(
        piped["rule"].as_str().unwrap(),
        &["ask on 2026.4.2", "and run on 2026.4."],
    );
    assert_eq!(can(&home, "2026.4.3", "ls")["verdict"], "run");
    assert_eq!(can(&home, "2026.3.7", "ls")["verdict"], "unknown");
    let text = home.run(&["can", "--release", "2026.4.3", "ls"]).stdout;
    assert!(text.starts_with("run     (not certain)"), "{text}");
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix exec rules")]
fn a_test_of_files_by_wildcard_is_not_reviewed() {
    let home = home_with("bin/ls");
    home.config("{tools: {exec: {mode: 'auto'}}}");
    assert_eq!(can(&home, NEW, "[ -f *.md ]")["verdict"], "ask");
    assert_eq!(can(&home, "2026.6.9", "ls")["verdict"], "unknown");
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix exec rules")]
fn a_store_that_the_release_takes_for_empty_is_named() {
    let home = home_with("bin/ls");
    home.config("{}");
    home.write("AGENTS.md", "Be brief.");
    // JavaScript has one kind of number, so 1.0 is version 1.
    store(
        &home,
        OLD,
        r#"{"version": 1.0, "defaults": {"security": "deny"}}"#,
    );
    assert_eq!(can(&home, "2026.5.28", "ls")["verdict"], "refuse");

    store(
        &home,
        OLD,
        "{\"version\": 1,\n\"defaults\": {\"security\": \"deny\"},}",
    );
    let answer = can(&home, "2026.5.28", "ls");
    assert_eq!(answer["verdict"], "run");
    assert_has(&answer["doubts"].to_string(), &["approvals-ignored"]);
    let check = home.run(&["check", "--release", "2026.5.28"]).stdout;
    assert_has(&check, &["exec-approvals.json:2: warning[input-unread]"]);
}
