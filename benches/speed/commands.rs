//! Every command and view, on the usual workspace and at ten times its size.

use std::process::Stdio;

use chrono::{Days, NaiveDate};

use crate::terminal::Terminal;
use crate::workspace::{Workspace, markdown};
use crate::{BINARY, Times, command, growth, open, settled, side_by_side, timed};

const COMMANDS: [&[&str]; 18] = [
    &["explain"],
    &["explain", "MEMORY.md"],
    &["explain", "door code"],
    &["explain", "exec"],
    &["fit"],
    &["room"],
    &["audit"],
    &["audit", "--json"],
    &["audit", "--find", "door code"],
    &["can", "ls"],
    &["sessions"],
    &["report", "-o", "report.html"],
    &["history"],
    &["diff", "--against-session", "subagent"],
    &["cost"],
    &["print"],
    &["json"],
    &["pin"],
];

pub fn each_command() {
    for (scale, runs) in [(1, 60), (10, 15)] {
        let workspace = Workspace::new(scale);
        for words in COMMANDS {
            let pair = [words, &["check"]].map(|words| {
                let mut command = command(&workspace, &[&[BINARY], words].concat());
                command.stderr(Stdio::null());
                command
            });
            let [ours, check] = side_by_side(runs, pair);
            println!(
                "{scale}×, {}: {ours}; {:.1}× check",
                words.join(" "),
                ours.median() / check.median()
            );
        }
    }
}

/// So many agents, each with a workspace that `fill` writes by its path from the main one.
fn with_agents(agents: usize, fill: impl Fn(&Workspace, &str)) -> Workspace {
    let workspace = Workspace::new(1);
    let ids = Vec::from_iter((1..agents).map(|agent| format!("a{agent}")));
    for id in &ids {
        fill(&workspace, &format!("../workspace-{id}"));
    }
    let entries = ids.join(": {}, ");
    let config = format!(
        "{{meta: {{lastTouchedVersion: '2026.9.6'}}, agents: {{entries: {{main: {{default: true}}, {entries}: {{}}}}}}}}"
    );
    workspace.write("../openclaw.json", &config);
    workspace
}

pub fn forbid() {
    for (agents, bytes) in [(20, 2000), (40, 15_000)] {
        let [plain, ruled] = [false, true].map(|has_rules| {
            with_agents(agents, |workspace, folder| {
                for (seed, name) in ["AGENTS.md", "SOUL.md", "MEMORY.md"]
                    .into_iter()
                    .enumerate()
                {
                    workspace.write(&format!("{folder}/{name}"), &markdown(bytes, seed));
                }
                let rules = format!(
                    "[[forbid]]\nfile = 'MEMORY.md'\n[[forbid]]\ntext = 'door code of {folder}'\n"
                );
                workspace.write(
                    &format!("{folder}/clawscope.toml"),
                    if has_rules { &rules } else { "" },
                );
            })
        });
        let both = [&plain, &ruled]
            .map(|workspace| command(workspace, &[BINARY, "check", "--all-agents"]));
        let [plain, ruled] = side_by_side(3, both);
        println!(
            "check --all-agents, {agents} agents with two rules each: {ruled}; {:.1}× with none",
            ruled.median() / plain.median()
        );
    }
}

pub fn search() {
    let note = markdown(70_000, 0);
    let workspace = with_agents(40, |workspace, folder| {
        for day in 0..100 {
            workspace.write(&format!("{folder}/memory/{day}.md"), &note);
        }
    });
    growth::report(
        "explain PHRASE, 40 agents of 7 MB",
        command(&workspace, &[BINARY, "explain", "door code"]),
    );
}

/// A key is timed to its frame, which ends by hiding the cursor.
pub fn views() {
    let workspace = Workspace::new(10);
    let day = |number| NaiveDate::from_yo_opt(2020, 1).unwrap() + Days::new(number as u64);
    let log = (0..1500).map(|number| {
        format!(
            "## {}\n\n{}\n\n",
            day(number),
            markdown(180, number).replace('#', "")
        )
    });
    workspace.write("MEMORY.md", &log.collect::<String>());
    workspace.write(
        "clawscope.toml",
        "max_file_chars = 250000\nmax_total_chars = 900000",
    );
    let keys = [
        ("2", "minimal mode"),
        ("1", "full mode"),
        ("s", "next session"),
        ("1", "full mode again"),
        ("i", "why"),
        ("\x1b", "out of the card"),
        ("f", "the plan"),
        ("w", "apply"),
        ("n", "do not apply"),
        ("f", "out of the plan"),
        ("\t", "Audit"),
        ("\t", "Window"),
        ("\t", "History"),
        ("\t", "Findings"),
        ("\t", "Prompt"),
    ];
    let mut times = vec![Vec::new(); keys.len()];
    for _ in 0..3 {
        let mut terminal = open(&workspace);
        for ((key, _), times) in keys.iter().zip(&mut times) {
            settled(&mut terminal).written.clear();
            let is_drawn = |terminal: &mut Terminal| terminal.written.ends_with(b"\x1b[?25l");
            times.push(timed(|| {
                _ = terminal.press(key).wait_until("a frame", is_drawn)
            }));
        }
    }
    for ((_, name), times) in keys.iter().zip(times) {
        println!("10×, {name}: {}", Times::from(times));
    }
}
