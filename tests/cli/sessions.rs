//! `sessions`, `--session-key` and `session-stale`.

use serde_json::{Value, json};

use crate::home::{Home, assert_has, contents, each, items, made_up_key, named};
use crate::stores::{CHILD, MAIN, minutes_from_now};

const RULES: &str = "Answer briefly.";
const AS_IT_IS: (&str, usize, usize) = ("AGENTS.md", 15, 15);

fn home_on(release: &str) -> Home {
    let home = Home::new();
    home.config_of(release, "").write("AGENTS.md", RULES);
    home
}

fn listed(home: &Home) -> Value {
    home.parsed(&["sessions", "--json"])["sessions"].take()
}

fn one(home: &Home, key: &str) -> Value {
    home.parsed(&["sessions", key, "--json"])["sessions"][0].take()
}

fn catalog(skills: &[(&str, &str)]) -> Value {
    let block = |(name, description): &(&str, &str)| {
        format!(
            "<skill><name>{name}</name><description>{description}</description><location>~/.openclaw/workspace/skills/{name}/SKILL.md</location></skill>"
        )
    };
    json!({"prompt": skills.iter().map(block).collect::<String>()})
}

#[test]
fn children_of_any_agent_are_below_their_parents_and_the_state_is_untouched() {
    let home = Home::new();
    home.config_of(
        "2026.9.6",
        "agents: {entries: {main: {default: true}, ops: {}}}",
    )
    .write("AGENTS.md", RULES)
    .write("../workspace-ops/AGENTS.md", "Page the person on call.");
    let job = "agent:main:cron:nightly";
    let mut earlier = home.entry(&[AS_IT_IS]);
    earlier["systemPromptReport"]["generatedAt"] = 1_790_000_000_000_i64.into();
    let _main = home.sqlite_store(
        "main",
        &[
            (job, earlier.clone()),
            (&format!("{job}:run:7"), earlier),
            (MAIN, home.entry(&[AS_IT_IS])),
        ],
    );
    let _ops = home.sqlite_store(
        "ops",
        &[("agent:ops:dashboard:2", home.child_entry(MAIN, &[AS_IT_IS]))],
    );
    let _state = home.database(
        "state/openclaw.sqlite",
        &format!("create table task_runs (runtime, child_session_key, owner_key, label, task, created_at, ended_at);
            insert into task_runs values ('subagent', '{CHILD}', '{MAIN}', 'digger', 'a private task', 1, 2),
                ('subagent', 'agent:ops:dashboard:2', '{MAIN}', null, '', 1, 2)"),
    );
    let before = contents(&home.state());

    let sessions = listed(&home);
    assert_eq!(
        each(&sessions, "key"),
        [MAIN, "agent:ops:dashboard:2", CHILD, job]
    );
    assert_eq!(
        each(&sessions, "kind"),
        ["main", "subagent", "subagent", "cron"]
    );
    assert_eq!(sessions[1]["parent"], MAIN);
    assert_eq!(
        named(&sessions[1]["files"], "AGENTS.md")["now_raw_chars"],
        24
    );
    assert_eq!(sessions[2]["deleted"], true);
    assert_eq!(sessions[3]["last_run"], "2026-09-21T14:13:20.000Z");
    let text = home.run(&["sessions"]).stdout;
    assert_has(
        &text,
        &[
            "4 sessions",
            "└ main:subagent:11111111 digger",
            "local/small",
            "deleted",
        ],
    );
    assert!(!text.contains("private"));
    assert_eq!(contents(&home.state()), before);
}

#[test]
fn an_empty_list_does_not_say_that_none_ran() {
    let run = home_on("2026.9.6").run(&["sessions"]);
    assert_has(
        &run.stdout,
        &["No session could be found", "others may have run"],
    );
    home_on("2026.9.6")
        .run(&["sessions", "nope"])
        .assert_refused(&["no session has `nope`"]);
}

#[test]
fn an_edit_waits_for_new_only_where_sessions_keep_their_files() {
    for (release, waits) in [
        ("2026.4.1", true),
        ("2026.4.25", true),
        ("2026.4.26", false),
    ] {
        let home = home_on(release);
        home.json_store(&[
            (MAIN, home.entry(&[AS_IT_IS])),
            (CHILD, home.child_entry(MAIN, &[AS_IT_IS])),
        ]);
        assert_eq!(listed(&home)[0]["differs"], false);
        assert!(home.findings("session-stale", &[]).is_empty());
        assert_has(
            &home.run(&["sessions", MAIN]).stdout,
            &["AGENTS.md 15 15 seems current"],
        );

        home.write("AGENTS.md", "Answer at length.")
            .saved_in("AGENTS.md", 120);
        let [main, child] = [MAIN, CHILD].map(|key| one(&home, key));
        let file = named(&main["files"], "AGENTS.md");
        assert_eq!(
            [&file["got_raw_chars"], &file["now_injected_chars"]],
            [15, 17]
        );
        assert_eq!(
            [&main["differs"], &main["needs_new"], &child["needs_new"]],
            [true, waits, false]
        );
        assert_eq!(main["rules_hold"], Value::Null);
        assert_eq!(
            home.findings("session-stale", &[]).len(),
            usize::from(waits)
        );
    }
}

#[test]
fn an_edit_of_the_same_length_is_told_by_its_time() {
    let home = home_on("2026.4.1");
    let mut entry = home.entry(&[AS_IT_IS]);
    entry["systemPromptReport"]["generatedAt"] = minutes_from_now(-5).into();
    home.json_store(&[(MAIN, entry)]);
    let main = one(&home, MAIN);
    assert_eq!([&main["differs"], &main["needs_new"]], [false, true]);
}

#[test]
fn sessions_with_one_list_of_files_are_each_judged_by_their_own_time() {
    let home = home_on("2026.4.1");
    let run = |(key, minutes): (&'static str, i64)| {
        let mut entry = home.entry(&[AS_IT_IS]);
        entry["systemPromptReport"]["generatedAt"] = minutes_from_now(minutes).into();
        (key, entry)
    };
    let groups = [
        ("agent:main:telegram:group:after", 5),
        ("agent:main:telegram:group:before", -5),
    ];
    home.json_store(&groups.map(run));
    let sessions = listed(&home);
    let saved_since = |index: usize| &named(&sessions[index]["files"], "AGENTS.md")["saved_since"];
    assert_eq!([saved_since(0), saved_since(1)], [false, true]);
}

#[test]
fn a_file_that_was_only_saved_is_not_said_to_differ() {
    let home = home_on("2026.4.26");
    home.json_store(&[(MAIN, home.entry(&[AS_IT_IS, ("SOUL.md", 5, 5)]))]);
    home.write("SOUL.md", "Kind and brief.")
        .saved_in("SOUL.md", 120);
    home.saved_in("AGENTS.md", 120);
    assert_has(
        &home.run(&["sessions", MAIN]).stdout,
        &["differs in SOUL.md.", "AGENTS.md 15 15 maybe edited"],
    );
}

#[test]
fn every_row_of_a_database_is_listed_or_counted() {
    let keys = ["a", "b", "c", "d", "e"].map(|name| format!("agent:main:{name}"));
    for count in 1..=keys.len() {
        let home = home_on("2026.9.6");
        let mut rows = vec![("0 first", json!(1)), ("z last", json!(2))];
        rows.extend(keys[..count].iter().map(|key| (&**key, json!({}))));
        let _gateway = home.sqlite_store("main", &rows);
        let answer = home.parsed(&["sessions", "--json"]);
        assert_eq!(each(&answer["sessions"], "key"), keys[..count]);
        assert_has(&answer["problems"].to_string(), &["2 records"]);
    }
}

#[test]
fn skills_differ_by_name_or_description_or_cannot_be_told() {
    let home = home_on("2026.4.1");
    home.write(
        "skills/notes/SKILL.md",
        "---\nname: notes\ndescription: Keeps notes.\n---\n",
    );
    let bundled = json!({"prompt": format!(
        "{}<skill><name>weather</name><location>/usr/lib/openclaw/skills/weather</location></skill>",
        catalog(&[("notes", "Keeps notes.")])["prompt"].as_str().unwrap()
    )});
    let cases = [
        (catalog(&[("notes", "Keeps notes.")]), Some(false)),
        (catalog(&[("notes", "Kept notes.")]), Some(true)),
        (
            catalog(&[("notes", "Keeps notes."), ("gone", "Went.")]),
            Some(true),
        ),
        (catalog(&[]), Some(true)),
        (bundled, None),
        (Value::Null, None),
    ];
    for (snapshot, differ) in cases {
        let mut entry = home.entry(&[AS_IT_IS]);
        entry["skillsSnapshot"] = snapshot;
        home.json_store(&[(MAIN, entry)]);
        let main = one(&home, MAIN);
        assert_eq!(main["skills_differ"].as_bool(), differ, "{main}");
        assert_eq!(main["needs_new"], differ == Some(true));
    }
}

#[test]
fn a_report_on_unchanged_files_tests_our_rules() {
    for (got, holds) in [(AS_IT_IS, true), (("AGENTS.md", 15, 9), false)] {
        let home = home_on("2026.9.6");
        home.sqlite_store("main", &[(MAIN, home.entry(&[got]))]);
        assert_eq!(listed(&home)[0]["rules_hold"], holds);
        assert_eq!(home.run(&["sessions"]).stdout.contains("disagrees"), !holds);
    }
}

#[test]
fn one_report_gets_one_verdict_from_sessions_and_from_json() {
    let group = "agent:main:telegram:group:1";
    for (short_by, holds) in [(3, true), (900, false)] {
        let home = home_on("2026.9.6");
        home.write("SOUL.md", "Be kind. ".repeat(4000) + "End.");
        let predicted =
            named(&home.json(&["--session", "group"])["files"], "SOUL.md")["injected_chars"]
                .as_u64();
        let got = ("SOUL.md", 36_004, predicted.unwrap() as usize - short_by);
        home.sqlite_store("main", &[(group, home.entry(&[AS_IT_IS, got]))]);
        assert_eq!(listed(&home)[0]["rules_hold"], holds);
        assert_eq!(
            home.json(&["--session-key", group])["last_turn"]["agrees"],
            holds
        );
    }
}

#[test]
fn calls_are_counted_from_a_transcript_and_no_chat_is_shown() {
    let home = home_on("2026.4.1");
    let call = json!({"message": {"content": [
        {"type": "text", "text": "a private word"},
        {"type": "toolCall", "name": "read", "arguments": {"path": "private.md"}},
    ]}});
    home.json_store(&[(MAIN, home.entry(&[AS_IT_IS]))]).write(
        "../agents/main/sessions/id-1.jsonl",
        format!("{call}\r\nhalf a toolCall\n{call}\n"),
    );
    assert_eq!(one(&home, MAIN)["called"], json!({"read": 2}));
    assert!(!home.run(&["sessions", MAIN]).stdout.contains("private"));
}

#[test]
fn a_stored_prompt_is_masked_and_held_against_the_files() {
    let home = home_on("2026.8.1");
    let key = made_up_key();
    let store = home.sqlite_store(
        "main",
        &[(CHILD, home.child_entry(MAIN, &[("AGENTS.md", 99, 99)]))],
    );
    let submit = |order: u32, prompt: Value| {
        let event = json!({"type": "prompt.submitted", "data": {"systemPrompt": prompt, "prompt": "a private word"}});
        store
            .execute(
                "insert into trajectory_runtime_events values ('id-2', ?, ?)",
                (order, event.to_string()),
            )
            .unwrap();
    };
    let path = home.workspace().join("AGENTS.md");
    submit(
        1,
        format!(
            "Hello.\n# Project Context\n## {}\n{RULES}\nUse {key}\n\n<!-- OPENCLAW_CACHE_BOUNDARY -->\n\n## Its task\n## Runtime\nhere",
            path.display()
        )
        .into(),
    );
    let run = home.run(&["sessions", CHILD, "--json"]);
    assert!(!run.stdout.contains(&key) && !run.stdout.contains("private"));
    let child = one(&home, CHILD);
    assert_has(child["prompt"].as_str().unwrap(), &["Hello.", RULES]);
    assert_eq!(
        [each(&child["diff"], "side"), each(&child["diff"], "file")],
        [["got"], ["AGENTS.md"]]
    );

    // An earlier turn's prompt does not stand in for one that was too long to keep.
    for (order, stand_in) in [(2, json!({"truncated": true})), (3, json!("[too long]"))] {
        submit(order, stand_in);
        assert_eq!(one(&home, CHILD)["prompt"], Value::Null);
    }
}

#[test]
fn skills_that_cannot_be_known_stay_out_of_the_diff() {
    let home = home_on("2026.8.1");
    let catalog = "<available_skills>\n  <skill>\n    <name>tides</name>\n    <description>Tide tables</description>\n    <location>/opt/openclaw/skills/tides/SKILL.md</location>\n  </skill>\n</available_skills>";
    let mut entry = home.child_entry(MAIN, &[AS_IT_IS]);
    entry["skillsSnapshot"] = json!({"prompt": catalog});
    let prompt = format!(
        "Hello.\n## Skills\n{catalog}\n# Project Context\n## {}\n{RULES}\n\n<!-- OPENCLAW_CACHE_BOUNDARY -->\n\n## Its task\n## Runtime\nhere",
        home.workspace().join("AGENTS.md").display()
    );
    let event = json!({"type": "prompt.submitted", "data": {"systemPrompt": prompt}});
    home.sqlite_store("main", &[(CHILD, entry)])
        .execute(
            "insert into trajectory_runtime_events values ('id-2', 1, ?)",
            [event.to_string()],
        )
        .unwrap();
    assert_eq!(one(&home, CHILD)["diff"], json!([]));
    assert_has(
        &home.run(&["sessions", CHILD]).stdout,
        &["not compared", "Its files are, line for line"],
    );
}

#[test]
fn a_key_brings_its_lineage_and_an_unknown_one_a_doubt() {
    let home = home_on("2026.9.6");
    home.write("MEMORY.md", "The spare key is under the mat.");
    let visible = "agent:main:dashboard:2";
    let mut entry = home.child_entry(MAIN, &[]);
    entry["inheritedToolDeny"] = json!(["exec"]);
    home.sqlite_store("main", &[(CHILD, entry.clone()), (visible, entry)]);
    assert_ne!(home.verdict(&["--session", "subagent"]), "refuse");
    for (key, gets_memory) in [(CHILD, false), (visible, true)] {
        let flags = ["--session-key", key];
        assert_eq!(home.json(&flags)["session"], "subagent");
        assert_eq!(home.verdict(&flags), "refuse");
        assert_eq!(
            home.run(&["print", "--session-key", key])
                .stdout
                .contains("spare key"),
            gets_memory
        );
    }
    for (key, is_doubted) in [
        (CHILD, false),
        (MAIN, false),
        ("agent:main:dashboard:3", true),
    ] {
        assert_eq!(
            home.doubts(&["json", "--session-key", key])
                .contains(&"session-unknown".into()),
            is_doubted
        );
    }
}

#[test]
fn a_store_that_is_damaged_or_newer_is_named_and_the_rest_is_listed() {
    let home = home_on("2026.9.6");
    let mut circular = home.entry(&[AS_IT_IS]);
    circular["spawnedBy"] = CHILD.into();
    home.sqlite_store("main", &[(CHILD, circular), ("odd", json!("text"))])
        .execute_batch("pragma user_version = 99")
        .unwrap();
    home.write(
        "../agents/broken/agent/openclaw-agent.sqlite",
        "not a database, and long enough",
    )
    .write(
        "../agents/torn/sessions/sessions.json",
        "{\"agent:torn:main\": {},\n\"agent:torn:x\": {\"a private",
    );
    let run = home.run(&["sessions"]);
    assert_eq!(run.code, 0);
    assert_has(
        &run.stdout,
        &[
            "schema version 99",
            "1 record",
            "not a database",
            "is damaged: from line 2",
            "agent unknown",
        ],
    );
    assert_eq!(items(&listed(&home)).count(), 2);
    assert_eq!(home.run(&["check"]).code, 0);
}

#[test]
fn a_torn_call_leaves_the_calls_unknown() {
    let home = home_on("2026.4.1");
    home.json_store(&[(MAIN, home.entry(&[AS_IT_IS]))]);
    let path = home.state().join("agents/main/sessions/id-1.jsonl");
    let call = r#"{"message": {"content": [{"type": "toolCall", "name": "read"}]}}"#;
    home.write(&path, "{}");
    assert_eq!(one(&home, MAIN)["called"], json!({}));
    home.write(&path, &call[..30]);
    assert_eq!(one(&home, MAIN)["called"], Value::Null);
}
