//! Spawned children, cron jobs and heartbeats, held against what real gateways sent to a model.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::home::{Home, assert_has, each, items, named};

const OLD: &str = "2026.4.1";
const NEW: &str = "2026.9.6";
const FILES: [&str; 7] = [
    "AGENTS",
    "SOUL",
    "TOOLS",
    "IDENTITY",
    "USER",
    "MEMORY",
    "HEARTBEAT",
];

/// One gateway's run. Names are separated by spaces.
#[derive(Deserialize)]
struct Gateway {
    release: String,
    config: Value,
    /// The tools of the owner's own turn.
    main: String,
    turns: Vec<Turn>,
}

#[derive(Deserialize)]
struct Turn {
    flags: String,
    /// Those of another agent's workspace start with its id.
    files: String,
    lacks: String,
    gains: String,
    reads_main_chat: Option<bool>,
}

impl Gateway {
    fn all() -> Vec<Self> {
        serde_json::from_str(include_str!("../answers/spawns.json")).unwrap()
    }

    fn home(&self) -> Home {
        let mut config = self.config.clone();
        config["agents"]["defaults"]["model"] = json!("stand-in/model");
        config["agents"]["defaults"]["skipBootstrap"] = json!(true);
        config["meta"]["lastTouchedVersion"] = json!(self.release);
        let home = with_workspaces();
        home.config(&config.to_string());
        home
    }
}

fn with_workspaces() -> Home {
    let home = Home::new();
    for (folder, agent) in [("workspace", "main"), ("workspace-ops", "ops")] {
        for name in FILES {
            home.write(
                format!("../{folder}/{name}.md"),
                format!("- The {name} line of {agent}."),
            );
        }
    }
    home
}

/// `main` is denied exec, and may spawn as `ops`, which is not.
fn with_two_agents(release: &str, keys: &str) -> Home {
    let home = with_workspaces();
    let main =
        "{id: 'main', default: true, tools: {deny: ['exec']}, subagents: {allowAgents: ['ops']}}";
    home.config_of(
        release,
        &format!("agents: {{list: [{main}, {{id: 'ops'}}]}}, {keys}"),
    );
    home
}

fn routes(home: &Home, flags: &[&str]) -> Value {
    home.parsed(&[&["audit", "--json"], flags].concat())["subagent"]["routes"].clone()
}

fn route<'a>(routes: &'a Value, name: &str) -> Option<&'a Value> {
    items(routes).find(|route| route["route"] == name)
}

#[test]
fn files_and_tools_are_those_of_real_spawns_jobs_and_heartbeats() {
    let mut faults = Vec::new();
    for gateway in Gateway::all() {
        let home = gateway.home();
        for turn in &gateway.turns {
            let report = home.json(&Vec::from_iter(turn.flags.split(' ')));
            let label = format!("{} {}", gateway.release, turn.flags);
            let printed = items(&report["files"]).filter(|file| !file["text"].is_null());
            let paths = printed.map(|file| {
                let path = home.abbreviated(file["path"].as_str().unwrap());
                path.rsplit_once("/workspace").unwrap().1[1..].to_owned()
            });
            let files = Vec::from_iter(paths).join(" ");
            if files != turn.files {
                faults.push(format!("{label}: {files}, not {}", turn.files));
            }
            let with_status = |status: &str| -> BTreeSet<&str> {
                items(&report["tools"])
                    .filter(|tool| tool["status"] == status)
                    .map(|tool| tool["name"].as_str().unwrap())
                    .collect()
            };
            let lacks: BTreeSet<&str> = turn.lacks.split_whitespace().collect();
            let had = gateway.main.split(' ').chain(turn.gains.split_whitespace());
            let unsure = with_status("if-present");
            let real: BTreeSet<&str> = had
                .filter(|tool| !lacks.contains(tool) && !unsure.contains(tool))
                .collect();
            let odd = Vec::from_iter(with_status("offered").symmetric_difference(&real).copied());
            if !odd.is_empty() {
                faults.push(format!("{label}: {odd:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_main_chat_is_a_route_where_a_real_child_read_it() {
    let mut seen = BTreeSet::new();
    for gateway in Gateway::all() {
        let reads = gateway
            .turns
            .iter()
            .find_map(|turn| turn.reads_main_chat)
            .unwrap();
        let routes = routes(&gateway.home(), &[]);
        assert_eq!(
            route(&routes, "history").is_some(),
            reads,
            "{}",
            gateway.release
        );
        seen.insert(reads);
    }
    assert_eq!(seen.len(), 2);
}

#[test]
fn the_audit_opens_with_the_answer_and_each_route() {
    let text = with_two_agents(NEW, "").run(&["audit"]).stdout;
    let answer = &text;
    assert!(
        answer.starts_with("A sub-agent of main gets AGENTS.md"),
        "{answer}"
    );
    assert_has(
        answer,
        &[
            "USER.md and MEMORY.md, if it is spawned with visible: true",
            "context: \"fork\"",
            "with sessions_history",
        ],
    );
    assert!(text.lines().count() <= 40, "{text}");
    assert_has(
        &with_two_agents(NEW, "").run(&["audit", "--all"]).stdout,
        &[
            "web_fetch offered offered offered offered",
            "main may spawn as ops",
        ],
    );
}

#[test]
fn a_parent_that_cannot_spawn_has_no_routes() {
    let open = routes(&with_two_agents(NEW, ""), &[]);
    assert_eq!(
        each(&open, "route"),
        [
            "open",
            "write",
            "other-agents-files",
            "history",
            "visible",
            "fork",
            "other-agent"
        ]
    );
    let barred = with_two_agents(NEW, "tools: {deny: ['sessions_spawn']}");
    assert_eq!(routes(&barred, &[]), json!([]));
    assert_has(
        &barred.run(&["audit"]).stdout,
        &["cannot spawn a sub-agent"],
    );
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix exec rules")]
fn another_agent_is_a_way_round_a_denial_only_before_policy_is_inherited() {
    for (release, gained, verdict) in [
        (OLD, json!(["exec"]), "ask"),
        ("2026.5.12", json!(["exec"]), "run"),
        (NEW, json!([]), "refuse"),
    ] {
        let home = with_two_agents(release, "");
        assert_eq!(
            route(&routes(&home, &[]), "other-agent").unwrap()["tools"],
            gained,
            "{release}"
        );
        assert_eq!(
            home.verdict(&["--parent", "main", "--agent", "ops"]),
            verdict,
            "{release}"
        );
    }
    let child = with_two_agents(NEW, "").json(&["--parent", "MAIN", "--agent", "ops"]);
    assert_has(
        named(&child["tools"], "exec")["rule"].as_str().unwrap(),
        &["its parent main", "tools.deny"],
    );
}

#[test]
fn a_spawn_that_cannot_happen_is_a_doubt() {
    let is_doubted = |release, flags: &str| {
        let arguments = Vec::from_iter(
            ["can", "--json"]
                .into_iter()
                .chain(flags.split(' '))
                .chain(["date"]),
        );
        with_two_agents(release, "")
            .doubts(&arguments)
            .contains(&"spawn-impossible".into())
    };
    assert!(is_doubted(OLD, "--spawn visible"));
    assert!(is_doubted(NEW, "--parent ops --agent main"));
    assert!(is_doubted(NEW, "--parent main --agent ops --spawn fork"));
    assert!(!is_doubted(
        NEW,
        "--parent main --agent ops --spawn visible"
    ));
    let home = with_two_agents(NEW, "");
    home.run(&["json", "--parent", "nobody"])
        .assert_refused(&["nobody"]);
    home.run(&["json", "--session", "cron", "--spawn", "fork"])
        .assert_refused(&["--spawn", "--session subagent"]);
}

#[test]
fn not_in_fails_only_where_the_text_is_sent() {
    let home = with_two_agents(NEW, "");
    let run = |flags: &[&str]| {
        home.run(&[&["audit", "--find", "the memory line", "--not-in"], flags].concat())
    };
    let any = run(&["subagent"]);
    assert_eq!(any.code, 1);
    assert_has(
        &any.stdout,
        &[
            "A visible sub-agent is sent it too",
            "when its spawn is visible",
        ],
    );
    assert_eq!(run(&["subagent", "--spawn", "plain"]).code, 0);
    assert_eq!(run(&["subagent", "--spawn", "visible"]).code, 1);
    assert_eq!(run(&["heartbeat"]).code, 1);
    assert_eq!(run(&["group", "--not-in", "cron"]).code, 0);
    assert_eq!(run(&["group", "--not-in", "main", "--json"]).code, 1);
    home.run(&["audit", "--not-in", "main"])
        .assert_refused(&["--find"]);
}

#[test]
fn not_in_looks_past_the_matches_that_are_shown() {
    let home = with_two_agents(NEW, "");
    // Only the last of them lies in the tail that is kept.
    home.write(
        "SOUL.md",
        [
            "top\n".repeat(5000),
            "needle\n".repeat(300),
            "end\n".repeat(5000),
            "needle".into(),
        ]
        .concat(),
    );
    assert_eq!(
        home.run(&["audit", "--find", "needle", "--not-in", "main"])
            .code,
        1
    );
}
