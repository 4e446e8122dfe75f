//! How time and memory follow the size of inputs that are large or odd.

use std::fs;
use std::process::{Command, Stdio};
use std::time::Instant;

use rusqlite::Connection;

use crate::workspace::{Workspace, markdown};
use crate::{BINARY, command, side_by_side};

const UNLIMITED: [&str; 4] = [
    "--max-file-chars",
    "9000000",
    "--max-total-chars",
    "9000000",
];

pub fn database() {
    let without = Workspace::new(1);
    let with = Workspace::new(1);
    let folder = with.home().join(".openclaw/state");
    fs::create_dir(&folder).unwrap();
    // It stays open with a row in its log, as a gateway's does.
    let gateway = Connection::open(folder.join("openclaw.sqlite")).unwrap();
    let fill = "create table ballast as select zeroblob(500000000) as bytes;
        pragma journal_mode = wal;
        create table exec_approvals_config (config_key text primary key, raw_json text);
        insert into exec_approvals_config values ('current', '{\"version\": 1}')";
    gateway.execute_batch(fill).unwrap();
    let [live, none] = side_by_side(
        500,
        [&with, &without].map(|workspace| command(workspace, &[BINARY, "check"])),
    );
    println!("check with a live 500 MB database: {live}");
    println!("against none: {:.2}×", live.median() / none.median());
}

pub fn growth() {
    for scale in [1, 2, 4] {
        let workspace = Workspace::new(1);
        let heading = "x".repeat(250_000 * scale);
        workspace.write(
            "MEMORY.md",
            &format!("# {heading}\n{}", "y\n".repeat(15_000 * scale)),
        );
        let diff = [
            &[BINARY, "diff", "--against-session", "subagent"],
            &UNLIMITED[..],
        ]
        .concat();
        report(
            &format!("diff, a heading of {} KB", 250 * scale),
            command(&workspace, &diff),
        );

        for name in ["AGENTS.md", "MEMORY.md"] {
            workspace.write(name, &"a\n\n\n".repeat(125_000 * scale));
        }
        report(
            &format!("json, two files of {} KB in blank runs", 500 * scale),
            command(&workspace, &[BINARY, "json"]),
        );

        let workspace = Workspace::new(1);
        let mut agents = Vec::new();
        for agent in 0..250 * scale {
            workspace.write(
                &format!("../workspace-a{agent}/AGENTS.md"),
                "Answer briefly.",
            );
            agents.push(format!("a{agent}: {{}}"));
        }
        let config = format!(
            "{{agents: {{entries: {{main: {{default: true}}, {}}}}}}}",
            agents.join(", ")
        );
        workspace.write("../openclaw.json", &config);
        report(
            &format!("check, {} agents", agents.len()),
            command(&workspace, &[BINARY, "check", "--all-agents"]),
        );
        report(
            &format!("audit, {} agents", agents.len()),
            command(&workspace, &[BINARY, "audit", "--all-agents"]),
        );
    }
}

pub fn plans() {
    for extras in [100, 500, 1000] {
        let workspace = Workspace::new(1);
        for extra in 0..extras {
            workspace.write(&format!("x/{extra}/AGENTS.md"), &markdown(2000, extra));
        }
        workspace.write(
            "clawscope.toml",
            "release = '2026.9.6'\nextra_files = ['x/*/AGENTS.md']",
        );
        let [times] = side_by_side(20, [command(&workspace, &[BINARY, "check"])]);
        println!("check, {extras} extra files: {times}");
    }
    let workspace = Workspace::new(1);
    let section = |number| format!("## 2020-01-01 {number:05}\n\n{}\n\n", "word ".repeat(15));
    workspace.write("MEMORY.md", &(0..20_000).map(section).collect::<String>());
    report(
        "fit, 2 MB under 20,000 headings",
        command(&workspace, &[BINARY, "fit"]),
    );
    workspace.write("MEMORY.md", &"# a\n".repeat(500_000));
    let mut refused = command(&workspace, &[BINARY, "fit"]);
    refused.stderr(Stdio::null());
    report("fit, refusing 500,000 headings", refused);
}

/// Runs it once, and takes its peak memory from `/proc` while it lasts.
pub fn report(name: &str, mut command: Command) {
    let start = Instant::now();
    let mut child = command.spawn().unwrap();
    let peak_now = |process: u32| -> Option<f64> {
        let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
        status
            .split_once("VmHWM:")?
            .1
            .split_whitespace()
            .next()?
            .parse()
            .ok()
    };
    let mut kilobytes = 0.0;
    while let Some(peak) = peak_now(child.id()) {
        kilobytes = peak;
    }
    assert!(matches!(child.wait().unwrap().code(), Some(0..=2)));
    println!(
        "{name}: {} ms, {:.0} MB",
        start.elapsed().as_millis(),
        kilobytes / 1024.0
    );
}

pub fn agents() {
    let workspace = Workspace::new(1);
    let (mut agents, mut bindings) = (Vec::new(), Vec::new());
    for agent in 1..100 {
        for name in ["AGENTS.md", "MEMORY.md", "USER.md"] {
            workspace.write(
                &format!("../workspace-a{agent}/{name}"),
                &markdown(5000, agent),
            );
        }
        let confined = [
            "",
            "tools: {allow: ['read'], fs: {workspaceOnly: true}}",
            "sandbox: {mode: 'all'}",
        ];
        agents.push(format!("a{agent}: {{{}}}", confined[agent % 3]));
        for group in agent * 10..agent * 10 + 10 {
            bindings.push(format!("{{agentId: 'a{agent}', match: {{channel: 'telegram', peer: {{kind: 'group', id: '-{group}'}}}}}}"));
        }
    }
    let group = |id: usize| format!("'-{id}': {{{}}}", ["", "tools: {deny: ['exec']}"][id % 2]);
    let config = format!(
        "{{meta: {{lastTouchedVersion: '2026.9.6'}}, channels: {{telegram: {{groupPolicy: 'open', groups: {{{}}}}}}}, bindings: [{}], agents: {{entries: {{main: {{default: true}}, {}}}}}}}",
        Vec::from_iter((1..=1000).map(group)).join(", "),
        bindings.join(", "),
        agents.join(", ")
    );
    workspace.write("../openclaw.json", &config);
    let [times] = super::side_by_side(
        20,
        [command(&workspace, &[BINARY, "audit", "--all-agents"])],
    );
    println!("audit --all-agents, 100 agents with 1,000 chats: {times}");
}
