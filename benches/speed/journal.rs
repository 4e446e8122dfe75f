//! A month in the journal: its size, and what it adds to the answers.

use std::io::Write;
use std::process::Stdio;

use chrono::{TimeDelta, Utc};
use serde_json::json;

use crate::workspace::Workspace;
use crate::{BINARY, Times, command, open, settled, side_by_side, timed};

/// 30 days, each with 20 edits and 200 turns. One turn in ten is a sub-agent's, with a prompt of its own.
fn fill(workspace: &Workspace) {
    let mut memory =
        std::fs::read_to_string(workspace.home().join(".openclaw/workspace/MEMORY.md")).unwrap();
    let wording = String::from_iter((0..300).map(|line| {
        format!("Line {line} of the wording that the runtime puts around the files.\n\n")
    }));
    let tools = Vec::from_iter((0..50).map(
        |tool| json!({"name": format!("tool{tool}"), "description": "Does a thing. ".repeat(60)}),
    ));
    for edit in 0..600 {
        let now = Utc::now() - TimeDelta::minutes(72 * (600 - edit));
        memory += &format!("- Fact {edit} was learnt at {now}, and is worth keeping.\n");
        workspace.write("MEMORY.md", &memory);
        let turn = |key: String| json!({"session": {"key": key}, "time": now.timestamp_millis(), "is_as_last_time": true});
        let mut turns = Vec::from_iter(
            (0..9).map(|chat| turn(format!("agent:main:telegram:group:-{}", chat % 3))),
        );
        turns.push(turn(format!("agent:main:subagent:{edit}")));
        let prompt = format!(
            "<!-- openclaw:attempt:STABLE -->\n{wording}# Project Context\n## /w/AGENTS.md\nRules.\n<!-- /openclaw:attempt:STABLE -->\n## Runtime\nSession {edit}."
        );
        turns[9]["live"] =
            json!({"prompt": prompt, "tools": tools, "chat": "", "has_sender": false});
        let mut plugin = command(workspace, &[BINARY, "plugin", "--now", &now.to_rfc3339()]);
        let mut child = plugin
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        child
            .stdin
            .take()
            .unwrap()
            .write_all(
                json!({"ask": "look", "turns": turns})
                    .to_string()
                    .as_bytes(),
            )
            .unwrap();
        assert!(
            String::from_utf8(child.wait_with_output().unwrap().stdout)
                .unwrap()
                .contains("\"warning\":null")
        );
    }
}

pub fn journal() {
    let usual = Workspace::new(1);
    fill(&usual);
    let stored = std::fs::read_dir(usual.home().join(".local/state/clawscope/journal")).unwrap();
    let bytes: u64 = stored
        .map(|file| file.unwrap().metadata().unwrap().len())
        .sum();
    println!("journal of 30 days: {:.1} MB", bytes as f64 / 1e6);

    let words: [&[&str]; 5] = [
        &["check"],
        &["check"],
        &["history"],
        &["print", "--at", "9d ago"],
        &["explain", "Fact 77 was"],
    ];
    let mut commands = words.map(|words| command(&usual, &[&[BINARY], words].concat()));
    commands[0].env("XDG_STATE_HOME", usual.home().join("none"));
    commands[3].stderr(Stdio::null());
    let times = side_by_side(40, commands);
    for (words, time) in words.iter().zip(&times).skip(1) {
        println!(
            "{}: {time}; {:.2}× check with no journal",
            words.join(" "),
            time.median() / times[0].median()
        );
    }
    let timeline = Times::of(10, |_| {
        let mut terminal = open(&usual);
        settled(&mut terminal);
        timed(|| _ = terminal.press("S").wait_for("Changes and turns"))
    });
    println!("from the key to the timeline: {timeline}");
}
