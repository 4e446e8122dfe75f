//! `sessions` and `check` on a large store of sessions.

use std::fs;

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::growth::report;
use crate::workspace::Workspace;
use crate::{BINARY, command, side_by_side};

const SESSIONS: usize = 5000;
const STORE_BYTES: usize = 500_000_000;
const FILES: [&str; 5] = [
    "AGENTS.md",
    "SOUL.md",
    "IDENTITY.md",
    "USER.md",
    "MEMORY.md",
];

/// Of about 15 KB, as real ones are. Files change every tenth session, and skills every hundredth.
fn entry(workspace: &Workspace, number: usize) -> (String, Value) {
    let id = format!("{number:08x}-0000-4000-8000-000000000000");
    let key = match number % 4 {
        _ if number == 0 => "agent:main:main".into(),
        0 => format!("agent:main:telegram:group:-{number}"),
        1 => format!("agent:main:cron:{id}"),
        _ => format!("agent:main:subagent:{id}"),
    };
    let skill = |skill| {
        format!(
            "  <skill>\n    <name>skill-{skill}</name>\n    <description>Edition {}. {}</description>\n    <location>~/skills/{skill}/SKILL.md</location>\n  </skill>\n",
            number / 100,
            "Does one thing well. ".repeat(11)
        )
    };
    let file = |name: &str| {
        json!({"name": name, "path": workspace.path().join(name), "missing": false,
        "rawChars": 3000 + number / 10, "injectedChars": 3000 + number / 10, "truncated": false})
    };
    let tool = |tool| {
        json!({"name": format!("tool_{tool}"), "summaryChars": 190, "summaryHash": "a".repeat(64),
        "schemaChars": 480, "schemaHash": "b".repeat(64), "propertiesCount": 3})
    };
    let time = 1_790_000_000_000 + number as u64 * 60_000;
    let entry = json!({
        "sessionId": id, "updatedAt": time, "modelProvider": "anthropic", "model": "claude-sonnet-5",
        "spawnedBy": key.contains("subagent").then_some("agent:main:main"),
        "skillsSnapshot": {"prompt": (0..25).map(skill).collect::<String>()},
        "systemPromptReport": {
            "generatedAt": time, "workspaceDir": workspace.path(), "injectedWorkspaceFiles": FILES.map(file),
            "skills": {"entries": Vec::from_iter((0..25).map(|skill| json!({"name": format!("skill-{skill}"), "blockChars": 340})))},
            "tools": {"entries": Vec::from_iter((0..14).map(tool))},
        },
    });
    (key, entry)
}

pub fn sessions() {
    let [with, without] = [1, 1].map(Workspace::new);
    let folder = with.home().join(".openclaw/agents/main/agent");
    fs::create_dir_all(&folder).unwrap();
    let path = folder.join("openclaw-agent.sqlite");
    let gateway = Connection::open(&path).unwrap();
    gateway
        .execute_batch(
            "pragma user_version = 23; begin;
        create table session_nodes (session_key text primary key, entry_json text);
        create table transcript_events (event_zstd blob)",
        )
        .unwrap();
    for number in 0..SESSIONS {
        let (key, entry) = entry(&with, number);
        let json = entry.to_string();
        gateway
            .execute("insert into session_nodes values (?, ?)", [&key, &json])
            .unwrap();
        let rest = (STORE_BYTES / SESSIONS - json.len()) as u32;
        gateway
            .execute("insert into transcript_events values (zeroblob(?))", [rest])
            .unwrap();
    }
    // It stays open with a row in its log, as a gateway's does.
    gateway
        .execute_batch(
            "commit; pragma journal_mode = wal; insert into transcript_events values (null)",
        )
        .unwrap();
    println!(
        "a store of {} MB",
        path.metadata().unwrap().len() / 1_000_000
    );
    for words in [&[BINARY, "sessions"][..], &[BINARY, "sessions", "--json"]] {
        let name = words[1..].join(" ");
        let [times] = side_by_side(20, [command(&with, words)]);
        println!("{name}, {SESSIONS} of them: {times}");
        report(&name, command(&with, words));
    }
    check_against_none("that store", &with, &without, &[]);

    // Only on these releases does `check` read sessions at all.
    let list: Vec<String> = (0..SESSIONS)
        .map(|number| entry(&with, number))
        .map(|(key, entry)| format!("\"{key}\": {entry}"))
        .collect();
    with.write(
        "../agents/main/sessions/sessions.json",
        &format!("{{{}}}", list.join(",\n")),
    );
    fs::remove_dir_all(folder).unwrap();
    check_against_none(
        "as many in JSON, on 2026.4.1",
        &with,
        &without,
        &["--release", "2026.4.1"],
    );
}

fn check_against_none(store: &str, with: &Workspace, without: &Workspace, flags: &[&str]) {
    let words = [&[BINARY, "check"], flags].concat();
    let [with, without] = side_by_side(
        300,
        [with, without].map(|workspace| command(workspace, &words)),
    );
    println!(
        "check with {store}: {with}; {:.2}× its time with none",
        with.median() / without.median()
    );
}
