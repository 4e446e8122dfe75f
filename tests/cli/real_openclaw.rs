//! A recording, held against a real turn of an installed OpenClaw.
//!
//! Ignored by default. It needs `node` on `PATH`, the package's folder in
//! `CLAWSCOPE_TEST_OPENCLAW`, and a network namespace that has only loopback.

use std::io::{BufRead, BufReader, Read};
use std::net::TcpListener;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::home::{Home, contents, numbered};

const SUBAGENT_KEY: &str = "agent:main:subagent:00000000-0000-4000-8000-000000000001";

/// The system prompt of the first request that OpenClaw makes in this home.
fn real_prompt(home: &Home, package: &Path, model: &TcpListener, session: &str) -> String {
    let knows_keys = std::fs::read_to_string(package.join("docs/cli/agent.md"))
        .unwrap()
        .contains("--session-key");
    let flags = match session {
        "main" => vec!["--agent", "main"],
        _ if knows_keys => vec!["--agent", "main", "--session-key", SUBAGENT_KEY],
        _ => {
            let store =
                json!({SUBAGENT_KEY: {"sessionId": "known", "updatedAt": 4_102_444_800_000_u64}});
            home.write(
                home.state().join("agents/main/sessions/sessions.json"),
                store.to_string(),
            );
            vec!["--session-id", "known"]
        }
    };
    let mut turn = Command::new("node");
    turn.arg(package.join("openclaw.mjs"))
        .args(["agent", "--local", "--message", "hi"])
        .args(flags)
        .current_dir(home.path());
    let mut turn = turn
        .env_clear()
        .envs(home.variables())
        .process_group(0)
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let stream = loop {
        assert_eq!(
            turn.try_wait().unwrap(),
            None,
            "OpenClaw ended without a request"
        );
        match model.accept() {
            Ok((stream, _)) => break stream,
            Err(_) => std::thread::sleep(std::time::Duration::from_millis(100)),
        }
    };
    let mut request = BufReader::new(stream);
    let head: Vec<String> = request
        .by_ref()
        .lines()
        .map(Result::unwrap)
        .take_while(|line| !line.is_empty())
        .collect();
    let length = head
        .iter()
        .find_map(|line| {
            line.to_lowercase()
                .strip_prefix("content-length: ")?
                .parse()
                .ok()
        })
        .unwrap();
    let body: Value = serde_json::from_reader(request.take(length)).unwrap();
    // A newer launcher passes the first signal on to the program that it started. An older release
    // outlives it.
    for signal in [rustix::process::Signal::TERM, rustix::process::Signal::KILL] {
        rustix::process::kill_process_group(rustix::process::Pid::from_child(&turn), signal).ok();
        std::thread::sleep(std::time::Duration::from_secs(2));
    }
    turn.wait().unwrap();
    body["messages"][0]["content"].as_str().unwrap().to_owned()
}

fn recording_stays_exact_after_edits(session: &str) {
    let interfaces = std::fs::read_to_string("/proc/net/dev").unwrap();
    let routes = std::fs::read_to_string("/proc/net/route").unwrap_or_default();
    assert!(
        interfaces.contains("lo:") && routes.lines().count() <= 1,
        "run this in a network namespace with only loopback"
    );
    let package = std::env::var("CLAWSCOPE_TEST_OPENCLAW")
        .expect("CLAWSCOPE_TEST_OPENCLAW names OpenClaw's package");
    let model = TcpListener::bind("127.0.0.1:0").unwrap();
    model.set_nonblocking(true).unwrap();
    let provider = json!({
        "baseUrl": format!("http://{}/v1", model.local_addr().unwrap()), "apiKey": "unused", "api": "openai-completions",
        "models": [{"id": "model", "name": "model", "contextWindow": 200_000, "maxTokens": 8192}],
    });
    let defaults =
        json!({"model": "stand-in/model", "skipBootstrap": true, "userTimezone": "Asia/Seoul"});
    let mut home = Home::new();
    home.set("PATH", std::env::var("PATH").unwrap());
    home.config(
        &json!({"agents": {"defaults": defaults}, "models": {"providers": {"stand-in": provider}}})
            .to_string(),
    );
    for name in [
        "AGENTS",
        "SOUL",
        "TOOLS",
        "IDENTITY",
        "USER",
        "HEARTBEAT",
        "MEMORY",
    ] {
        home.write(
            format!("{name}.md"),
            format!("# {name}\n\n## Runtime\n# Project Context\nOur own words.\n"),
        );
    }
    let flags = ["--openclaw", &package, "--session", session];
    let before = contents(&home.state());
    let recorded = home.run(&[&["record"], &flags[..]].concat());
    assert_eq!(recorded.code, 0, "{recorded:?}");
    assert_eq!(contents(&home.state()), before);

    home.write("AGENTS.md", numbered(1500)).write(
        "skills/tides/SKILL.md",
        "---\nname: tides\ndescription: High & low water.\n---\n",
    );
    std::fs::remove_file(home.workspace().join("USER.md")).unwrap();
    let verified = home.run(&[&["record", "--verify"], &flags[..]].concat());
    assert_eq!(
        (verified.code, verified.stdout.lines().count()),
        (0, 1),
        "{verified:?}"
    );
    let printed = home.run(&[&["print"], &flags[..]].concat());
    let mut real = real_prompt(&home, Path::new(&package), &model, session);
    if session == "subagent" {
        // A local turn is the owner's, and lists tools that no spawned child had on a gateway.
        let owners = "terminal portal nodes mobile_ui plugins sessions intent transcripts";
        let lists = |line: &str, tool: &str| {
            line.strip_prefix(&format!("- {tool}"))
                .is_some_and(|rest| rest.starts_with([':', ' ']))
        };
        let kept = real
            .split('\n')
            .filter(|line| !owners.split(' ').any(|tool| lists(line, tool)));
        real = Vec::from_iter(kept).join("\n");
    }
    assert!(real.contains("truncated AGENTS.md") && real.contains("<name>tides</name>"));
    let first_difference = printed
        .stdout
        .split('\n')
        .zip(real.split('\n'))
        .find(|(ours, theirs)| ours != theirs);
    assert_eq!(
        (
            first_difference,
            printed.stdout.len(),
            printed.stderr.as_str()
        ),
        (None, real.len(), "")
    );
}

#[test]
#[ignore = "needs an installed OpenClaw"]
fn main_session() {
    recording_stays_exact_after_edits("main");
}

#[test]
#[ignore = "needs an installed OpenClaw"]
fn subagent() {
    recording_stays_exact_after_edits("subagent");
}

#[test]
#[ignore = "needs an installed OpenClaw"]
fn openclaws_own_templates_raise_no_note() {
    let package = std::env::var("CLAWSCOPE_TEST_OPENCLAW").unwrap();
    let home = Home::new();
    for name in ["AGENTS.md", "SOUL.md", "IDENTITY.md", "USER.md"] {
        let path = Path::new(&package).join("docs/reference/templates");
        let template = std::fs::read_to_string(path.join(name)).unwrap();
        // OpenClaw leaves the front matter out when it makes a workspace.
        home.write(name, template.splitn(3, "---\n").last().unwrap());
    }
    home.write("MEMORY.md", "A note.");
    let named = || home.findings("withheld-file-named", &["--openclaw", &package]);
    assert_eq!(named(), [] as [Value; 0]);
    home.write("AGENTS.md", "Always read MEMORY.md first.");
    assert_eq!(named().len(), 1);
}
