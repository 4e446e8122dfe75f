//! The journal: what it keeps, what it answers, and `restore`.

use std::path::PathBuf;
use std::time::Duration;

use chrono::Utc;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use crate::home::{Home, assert_has, contents, each, items, made_up_key};
use crate::plugin::{ask, ask_at, home_with, start_asking};

pub const MAIN: &str = "agent:main:main";

pub fn facts(count: usize) -> String {
    let fact = |number: usize| {
        format!(
            "{}- Fact {number} is {:x}.\n",
            if number.is_multiple_of(20) {
                format!("\n## Topic {number}\n")
            } else {
                String::new()
            },
            (number + 7).wrapping_pow(13)
        )
    };
    format!("# Memory\n{}", String::from_iter((0..count).map(fact)))
}

/// Lets the plugin look, and returns a time at which the files were so.
pub fn look(home: &Home) -> String {
    assert_eq!(ask(home, &json!({"ask": "look"}))["warning"], Value::Null);
    let time = Utc::now().to_rfc3339();
    std::thread::sleep(Duration::from_millis(30));
    time
}

pub fn agent_writes(home: &Home, file: &str, text: &str) {
    let since = Utc::now().timestamp_millis();
    home.write(file, text);
    ask(
        home,
        &json!({"ask": "look", "call": {"session": MAIN, "tool": "write", "path": file, "since": since}}),
    );
}

fn journal(home: &Home) -> PathBuf {
    let mut files = contents(home.path()).into_keys();
    files
        .find(|path| {
            path.parent()
                .is_some_and(|folder| folder.ends_with("journal"))
        })
        .unwrap()
}

fn wiped() -> (Home, String) {
    let home = home_with("");
    home.write("MEMORY.md", facts(100));
    let before = look(&home);
    agent_writes(&home, "MEMORY.md", "Likes tea.\n");
    (home, before)
}

#[test]
fn a_wipe_is_told_with_its_author_and_restored_with_what_came_since() {
    let (home, before) = wiped();
    assert_has(
        &each(&json!(home.findings("text-vanished", &[])), "message").join(""),
        &["106 lines", "by write in agent:main:main"],
    );
    assert_has(
        &ask(&home, &json!({"ask": "owner"}))["call"].to_string(),
        &["106 lines", "/clawscope restore"],
    );
    assert_has(
        &home.run(&["explain", "Fact 50 is"]).stdout,
        &[
            "in no file of this workspace any more",
            "clawscope restore MEMORY.md --at",
        ],
    );
    assert_has(
        &home.run(&["explain", "Fact 50 is", "--at", &before]).stdout,
        &["Yes"],
    );
    assert_eq!(
        home.parsed(&["history", "--json", "--find", "Fact 50 is"])["stopped"]["by"]["tool"],
        "write"
    );
    assert_has(
        &home.run(&["audit", "--find", "Fact 50 is"]).stdout,
        &["journal's copy of MEMORY.md"],
    );

    assert_eq!(
        (home.run(&["restore"]).code, home.read("MEMORY.md")),
        (1, "Likes tea.\n".into())
    );
    assert_eq!(home.run(&["restore", "--apply"]).code, 0);
    assert_eq!(home.read("MEMORY.md"), facts(100) + "Likes tea.\n");
    assert_eq!(
        (
            home.run(&["restore"]).code,
            home.findings("text-vanished", &[]).len()
        ),
        (0, 0)
    );
    home.run(&["fit", "--undo"]);
    assert_eq!(home.read("MEMORY.md"), "Likes tea.\n");
}

#[test]
fn only_much_text_or_text_that_was_cut_raises_the_alarm() {
    let (whole, long) = (facts(100), facts(700));
    let without = |text: &str, lines: std::ops::Range<usize>| {
        String::from_iter(
            text.split_inclusive('\n')
                .enumerate()
                .filter(|(at, _)| !lines.contains(at))
                .map(|(_, line)| line),
        )
    };
    for (earlier, now, archive, is_alarm) in [
        (&whole, without(&whole, 10..20), "", false),
        (&whole, without(&whole, 10..60), "", true),
        (&whole, without(&whole, 10..60), &*whole, false),
        (&whole, whole.replace("- Fact", "* The fact"), "", false),
        (&whole, whole.replace('\n', "\r\n"), "", false),
        (&long, without(&long, 10..30), "", false),
        (&long, without(&long, 560..580), "", true),
    ] {
        let home = home_with("");
        home.write("MEMORY.md", earlier);
        look(&home);
        home.write("MEMORY.md", &now)
            .write("memory/old.md", archive);
        // Before a writer has seen the change, and after.
        for _ in 0..2 {
            assert_eq!(
                home.findings("text-vanished", &[]).len(),
                usize::from(is_alarm),
                "{}",
                now.len()
            );
            look(&home);
        }
    }
}

#[test]
fn any_kept_version_is_rebuilt_exactly() {
    let home = home_with("");
    let texts = prop::collection::vec(
        prop::option::weighted(0.9, "\u{FEFF}?(([a-c]|## é|한){0,2}(\r?\n){1,2}){0,9}[a-c]"),
        12,
    );
    let texts = texts
        .new_tree(&mut TestRunner::deterministic())
        .unwrap()
        .current();
    let print = |flags: &[&str]| {
        home.run(&[&["print", "--section", "docs"], flags].concat())
            .stdout
    };
    let mut seen = Vec::new();
    for text in &texts {
        match text {
            Some(text) => _ = home.write("SOUL.md", text),
            None => _ = std::fs::remove_file(home.workspace().join("SOUL.md")),
        }
        seen.push((look(&home), print(&[])));
    }
    for ((time, prompt), text) in seen.iter().zip(&texts) {
        assert!(
            prompt.contains(
                text.as_deref()
                    .map_or("Rules.", |text| text.lines().last().unwrap())
            )
        );
        assert_eq!(print(&["--at", time]), *prompt);
        if let Some(text) = text {
            home.write("SOUL.md", "");
            home.run(&["restore", "SOUL.md", "--at", time, "--apply"]);
            assert_eq!(home.read("SOUL.md"), *text);
        }
    }
}

#[test]
fn a_time_with_a_session_is_that_chats_last_turn() {
    let home = home_with("");
    look(&home);
    let turn = |key: &str| {
        _ = ask(
            &home,
            &json!({"ask": "look", "turns": [{"session": {"key": key}, "time": Utc::now().timestamp_millis()}]}),
        )
    };
    [
        "agent:main:cron:a:run:1",
        "agent:main:cron:a:run:2",
        "agent:main:subagent:7",
    ]
    .into_iter()
    .for_each(turn);
    home.write("AGENTS.md", "Never on Sundays.");
    turn(MAIN);
    let now = look(&home);
    for (key, answer) in [
        ("agent:main:subagent:7", "No"),
        ("agent:main:cron:a", "No"),
        (MAIN, "Yes"),
    ] {
        let run = home.run(&[
            "explain",
            "never on sundays",
            "--at",
            &now,
            "--session-key",
            key,
        ]);
        assert_eq!(
            run.stdout.starts_with("Yes"),
            answer == "Yes",
            "{}",
            run.stdout
        );
        assert_has(&(run.stdout + &run.stderr), &["rebuilt"]);
    }
    let timeline = &home.parsed(&["history", "--json"])["timeline"];
    assert_eq!(
        each(timeline, "kind"),
        ["change", "turn", "turn", "change", "turn"]
    );
    assert_eq!(
        (&timeline[1]["turns"], &timeline[3]["by"]),
        (&json!(2), &json!({"session": null, "tool": null}))
    );
    assert_has(
        &home
            .run(&[
                "print",
                "--at",
                &now,
                "--session-key",
                "agent:main:subagent:8",
            ])
            .stderr,
        &["no turn of"],
    );
    assert_has(
        &home.run(&["print", "--at", "2020-01-01"]).stderr,
        &["goes back only to"],
    );
}

#[test]
#[cfg_attr(wine, ignore = "needs git")]
fn git_and_the_journal_make_one_history() {
    let home = home_with("");
    home.git(&["init"]);
    let commit = || [&["add", "."][..], &["commit", "-m", "Save"]].map(|words| home.git(words));
    commit();
    std::thread::sleep(Duration::from_millis(2100));
    look(&home);
    agent_writes(&home, "AGENTS.md", "Rules, and more rules.");
    let points = &home.parsed(&["history", "AGENTS.md", "--json"])["files"][0]["points"];
    let origins = Vec::from_iter(
        items(points).map(|point| (point["commit"].is_string(), point["by"]["tool"].as_str())),
    );
    assert_eq!(origins, [(true, None), (false, Some("write"))]);
}

#[test]
fn it_is_private_masked_and_forgets_what_it_is_told_to() {
    let home = home_with("");
    let key = made_up_key();
    home.write("MEMORY.md", format!("{}The key is {key}\n", facts(30)));
    look(&home);
    agent_writes(&home, "MEMORY.md", "");
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&journal(&home).metadata().unwrap()) & 0o777,
        0o600
    );
    for words in [
        &["restore"][..],
        &["explain", "the key is"],
        &["audit", "--find", "the key is"],
    ] {
        let shown = home.run(words).stdout;
        assert!(
            shown.contains("The key is") && !shown.contains(&key),
            "{shown}"
        );
    }
    let has_key =
        || String::from_utf8_lossy(&std::fs::read(journal(&home)).unwrap()).contains(&key);
    assert!(has_key());
    home.run(&["history", "--forget", "--find", &key]);
    assert!(!has_key());
    home.run(&["restore", "--apply"]);
    assert_eq!(home.read("MEMORY.md"), facts(30));

    let path = journal(&home);
    home.write("clawscope.toml", "journal_days = 0");
    look(&home);
    assert!(!path.exists());
}

#[test]
fn a_damaged_or_locked_journal_is_named_and_harms_nothing() {
    let (home, _) = wiped();
    let is_named = |words: &str| {
        let run = home.run(&["check"]);
        assert_eq!(run.code, 0);
        assert_has(&(run.stdout + &run.stderr), &[words]);
        let answer = ask(&home, &json!({"ask": "look"}));
        assert!(answer["watch"].is_array() && answer["warning"].as_str().unwrap().contains(words));
    };
    let holder = rusqlite::Connection::open(journal(&home)).unwrap();
    holder.execute_batch("begin exclusive").unwrap();
    is_named("has locked the journal");
    drop(holder);
    std::fs::write(
        journal(&home),
        "Not a database, whatever its name may say.".repeat(99),
    )
    .unwrap();
    is_named("cannot be used");
    home.run(&["history", "--forget"]);
    look(&home);
}

#[test]
fn old_versions_go_but_not_the_last_that_was_trusted() {
    let home = home_with("");
    home.write("MEMORY.md", "Trusted.")
        .write("AGENTS.md", "First rules.");
    look(&home);
    home.write("MEMORY.md", "Trusted.\nPlanted.")
        .written_by_agent("MEMORY.md", "Trusted.\nPlanted.", "untrusted")
        .write("AGENTS.md", "Second rules.");
    look(&home);
    ask_at(
        &home,
        &(Utc::now() + chrono::Days::new(40)).to_rfc3339(),
        &json!({"ask": "look"}),
    );
    let stored = String::from_utf8_lossy(&std::fs::read(journal(&home)).unwrap()).into_owned();
    assert!(stored.contains("Second rules") && !stored.contains("First rules"));
    assert_has(
        &home.run(&["restore"]).stdout,
        &["has dropped MEMORY.md", "1 later line", "Planted."],
    );
}

#[test]
fn writers_that_overlap_or_are_killed_leave_it_whole() {
    let home = home_with("");
    look(&home);
    let start = |turn: usize| {
        let turns = [
            json!({"session": {"key": format!("agent:main:subagent:{turn}")}, "time": Utc::now().timestamp_millis()}),
        ];
        start_asking(&home, &["plugin"], &json!({"ask": "look", "turns": turns}))
    };
    let began = std::time::Instant::now();
    start(0).wait().unwrap();
    let whole_run = began.elapsed();
    [1, 2, 3]
        .map(start)
        .iter_mut()
        .for_each(|child| _ = child.wait());
    assert_eq!(
        items(&home.parsed(&["history", "--json"])["timeline"])
            .filter(|entry| entry["kind"] == "turn")
            .count(),
        4
    );
    for round in 0..100 {
        home.write("MEMORY.md", facts(200 + round));
        let mut child = start(9);
        std::thread::sleep(whole_run * (round as u32 * 37 % 100) / 70);
        child.kill().and_then(|()| child.wait()).unwrap();
    }
    let time = look(&home);
    let check: rusqlite::Result<String> = rusqlite::Connection::open(journal(&home))
        .unwrap()
        .query_row("pragma integrity_check", [], |row| row.get(0));
    assert_eq!(check, Ok(String::from("ok")));
    home.write("MEMORY.md", "");
    home.run(&["restore", "--at", &time, "--apply"]);
    assert_eq!(home.read("MEMORY.md"), facts(299));
}

#[test]
fn a_journal_of_format_1_opens() {
    let home = home_with("");
    home.write("MEMORY.md", "Likes tea.\n");
    look(&home);
    let path = journal(&home);
    std::fs::remove_file(&path).unwrap();
    rusqlite::Connection::open(path)
        .unwrap()
        .execute_batch(include_str!("../answers/journal-format-1.sql"))
        .unwrap();
    let timeline = &home.parsed(&["history", "--json"])["timeline"];
    assert_eq!(each(timeline, "kind"), ["change", "turn", "change"]);
    assert_eq!(timeline[2]["by"], json!({"session": MAIN, "tool": "write"}));
    home.run(&["restore", "--apply"]);
    assert_eq!(
        home.read("MEMORY.md"),
        "# Home\n- The shed is green.\n- The gate is blue.\n- Bins go out on Monday.\nLikes tea.\n"
    );
}

#[test]
fn a_file_that_the_agent_wrote_is_never_changed_in_a_way_that_drops_it() {
    let (home, _) = wiped();
    home.written_by_agent("MEMORY.md", "Likes tea.\n", "agent");
    assert_has(
        &home.run(&["restore", "--apply"]).stdout,
        &["With your edit tool", "memory/restored/MEMORY-"],
    );
    assert_eq!(home.read("MEMORY.md"), "Likes tea.\n");
    assert_has(
        &home.run(&["explain", "Fact 50 is"]).stdout,
        &["memory/restored/MEMORY-"],
    );

    home.write("MEMORY.md", "Likes coffee.\n");
    assert_eq!(home.run(&["restore", "--apply"]).code, 0);
    assert_eq!(
        (
            home.read("MEMORY.md"),
            home.findings("memory-will-drop", &[]).len()
        ),
        ("Likes tea.\n".into(), 0)
    );
    assert_has(
        &home.run(&["explain", "likes coffee"]).stdout,
        &["set-aside/MEMORY-"],
    );
}

#[test]
fn a_file_that_was_deleted_comes_back() {
    let home = home_with("");
    home.write("SOUL.md", facts(9));
    look(&home);
    for file in ["SOUL.md", "AGENTS.md"] {
        std::fs::remove_file(home.workspace().join(file)).unwrap();
        assert_eq!(home.run(&["restore", "--apply"]).code, 0);
        assert_eq!(home.read("SOUL.md"), facts(9));
        assert!(!home.run(&["explain", "Topi"]).stdout.contains("any more"));
    }
}

#[test]
fn text_that_was_moved_is_a_loss_once_its_new_file_has_gone() {
    let home = home_with("");
    home.write("MEMORY.md", facts(100));
    look(&home);
    let [old, new] = ["MEMORY.md", "old.md"].map(|name| home.workspace().join(name));
    std::fs::rename(old, &new).unwrap();
    look(&home);
    assert_eq!(home.findings("text-vanished", &[]).len(), 0);
    std::fs::remove_file(new).unwrap();
    assert_has(
        &ask(&home, &json!({"ask": "look"}))["baseline"].to_string(),
        &["MEMORY.md"],
    );
    assert_eq!(home.findings("text-vanished", &[]).len(), 1);
    home.run(&["restore", "--apply"]);
    assert_eq!(home.read("MEMORY.md"), facts(100));
}

#[test]
fn a_time_brings_back_a_line_that_looks_like_a_newer_one() {
    let home = home_with("");
    home.write("USER.md", "- The parking spot is B2-17.\n");
    let before = look(&home);
    agent_writes(&home, "USER.md", "- The parking spot is B3-40.\n");
    assert_eq!(home.run(&["restore", "--at", &before, "--apply"]).code, 0);
    assert_eq!(
        home.read("USER.md"),
        "- The parking spot is B2-17.\n- The parking spot is B3-40.\n"
    );
}

#[test]
fn each_agents_loss_has_advice_for_that_agent() {
    let home = crate::chats::household("", "");
    for (agent, file) in [
        ("main", "MEMORY.md"),
        ("family", "../workspace-family/MEMORY.md"),
    ] {
        home.write(file, facts(30));
        ask(&home, &json!({"ask": "look", "agent": agent}));
        home.write(file, "");
    }
    assert_has(
        &home.run(&["check", "--all-agents"]).stdout,
        &["restore --agent main", "restore --agent family"],
    );
}

#[test]
fn a_key_that_is_forgotten_stays_in_no_undo_copy() {
    let (home, key) = (home_with(""), made_up_key());
    home.write("MEMORY.md", format!("The key is {key}\n{}", facts(30)));
    look(&home);
    assert_eq!(home.run(&["fit", "--move", "Topic 20", "--apply"]).code, 0);
    home.write("MEMORY.md", home.read("MEMORY.md").replace(&key, "gone"));
    let is_on_disk = || {
        contents(home.path())
            .values()
            .any(|bytes| String::from_utf8_lossy(bytes).contains(&key))
    };
    assert!(is_on_disk());
    assert_has(
        &home.run(&["history", "--forget", "--find", &key]).stdout,
        &["copies of 1 change"],
    );
    assert!(!is_on_disk());
}

#[test]
fn a_turn_that_the_plugin_was_not_shown_has_its_wording_from_the_trajectory() {
    let (home, key) = (home_with(""), "agent:main:cron:a:run:1");
    look(&home);
    let time = Utc::now().timestamp_millis();
    ask(
        &home,
        &json!({"ask": "look", "turns": [{"session": {"key": key}, "time": time}]}),
    );
    let database = home.database("agents/main/agent/openclaw-agent.sqlite", "create table session_windows (session_id text, session_key text);
        insert into session_windows values ('id', 'agent:main:cron:a');
        create table trajectory_runtime_events (session_id text, run_id text, created_at integer, event_json text)");
    let log = |run: &str, offset: i64, event: Value| {
        let row = (run, time + offset, event.to_string());
        database
            .execute(
                "insert into trajectory_runtime_events values ('id', ?, ?, ?)",
                row,
            )
            .unwrap();
    };
    let sent = |words: &str| {
        let prompt = format!(
            "{words}\n# Project Context\n## AGENTS.md\nRules.\n<!-- /openclaw:attempt:STABLE -->\n## Runtime\nYour errand: water the beans by the wall\n"
        );
        json!({"type": "prompt.submitted", "data": {"systemPrompt": prompt, "prompt": "water the beans by the wall"}})
    };
    let printed = || {
        home.run(&[
            "print",
            "--at",
            &Utc::now().to_rfc3339(),
            "--session-key",
            key,
        ])
        .stdout
    };
    log("earlier", -90, sent("Earlier wording."));
    log("earlier", -80, json!({"type": "session.ended"}));
    assert!(!printed().contains("wording."));
    log("own", -5, sent("Its own wording."));
    log("own", 5, json!({"type": "session.ended"}));
    log("later", 9, sent("Later wording."));
    assert!(
        printed().starts_with("Its own wording.") && !printed().contains("beans"),
        "{}",
        printed()
    );
}

#[test]
fn later_entries_of_a_log_do_not_pass_for_the_lost_ones() {
    let entries = |shops: [&str; 2], ends: &[&str]| {
        let entry = |end| {
            shops.map(|shop| {
                format!("- The {shop} brought the usual order to the back door {end}.\n")
            })
        };
        String::from_iter(ends.iter().flat_map(entry))
    };
    let (days, old_numbers, new_numbers) = (
        ["on Monday", "on Friday", "on Sunday", "at dawn"],
        ["at 1", "at 2", "at 3", "at 4"],
        ["at 5", "at 6", "at 7", "at 8"],
    );
    for (old, new, hours) in [(days, days, 1), (old_numbers, new_numbers, 0)] {
        let (home, old) = (home_with(""), entries(["baker", "grocer"], &old));
        home.write("MEMORY.md", &old);
        look(&home);
        agent_writes(&home, "MEMORY.md", "");
        let (new, now) = (
            entries(["florist", "butcher"], &new),
            (Utc::now() + chrono::TimeDelta::hours(hours)).to_rfc3339(),
        );
        home.write("MEMORY.md", &new);
        assert_eq!(home.findings("text-vanished", &["--now", &now]).len(), 1);
        home.run(&["restore", "--apply", "--now", &now]);
        assert_eq!(home.read("MEMORY.md"), old + &new);
    }
}
