//! What a session's tools can reach, in its own workspace and in other agents'.

use serde_json::{Value, json};

use crate::home::{Home, assert_has, each, items, named};

fn home_with_family(tools: &Value) -> Home {
    let home = Home::new();
    home.write("MEMORY.md", "The door code is 4417.")
        .write("../workspace-family/AGENTS.md", "Be kind.");
    set_family(&home, tools);
    home
}

fn set_family(home: &Home, tools: &Value) {
    home.config_of(
        "2026.9.6",
        &format!(
            "agents: {{entries: {{main: {{default: true, workspace: '~/.openclaw/workspace'}},
        family: {{workspace: '~/.openclaw/workspace-family', tools: {tools}}}}}}}"
        ),
    );
}

fn answers(lines: &str) -> impl Iterator<Item = Value> {
    lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
}

/// Each line is a call that another agent made on a gateway of 2026.9.6, at a file or a chat of main's.
#[test]
fn every_call_at_another_agent_that_really_worked_is_reported() {
    for call in answers(include_str!("../answers/tool-reach.jsonl")) {
        let home = home_with_family(&call["tools"]);
        said_in_chat(&home, "The safe word is plum.");
        let reaching = |text| {
            let found = home.parsed(&["audit", "--json", "--agent", "family", "--find", text]);
            found["matches"][0]["cells"][0]["reachable_by"].clone()
        };
        let tools = match call["purpose"].as_str().unwrap() {
            "read" => reaching("door code"),
            "chat" => reaching("safe word"),
            // A tool that can write to another agent's workspace can write to its own.
            _ => {
                let audit = home.parsed(&["audit", "--json", "--agent", "family"]);
                let write = items(&audit["group"]["routes"])
                    .find(|route| route["route"] == "write")
                    .unwrap();
                assert!(
                    call["worked"] == false
                        || items(&write["tools"]).any(|tool| *tool == call["tool"]),
                    "{call}"
                );
                continue;
            }
        };
        let is_reported = items(&tools).any(|tool| *tool == call["tool"]);
        let is_known = include_str!("../../assets/tool-reach.toml")
            .lines()
            .filter(|line| !line.starts_with('#') && !line.starts_with("answers_from"))
            .any(|line| line.split([' ', '"']).any(|word| call["tool"] == word));
        // A default of its own confines `apply_patch`, and we do not count on that.
        let is_cautious = !is_known || call["tool"] == "apply_patch";
        assert!(
            call["worked"] == is_reported || (is_reported && is_cautious),
            "{call}"
        );
    }
}

/// Each line is a config on a gateway of 2026.9.6, and the calls that were then made. Every config but the first was
/// meant to close a route.
#[test]
fn a_route_is_reported_exactly_while_a_real_gateway_lets_it_through() {
    for played in answers(include_str!("../answers/advice-followed.jsonl")) {
        let home = Home::new();
        let config = played["config"].to_string();
        home.write("AGENTS.md", "Rules.")
            .write("MEMORY.md", "Private.");
        home.config_of("2026.9.6", &config[1..config.len() - 1]);
        for call in items(&played["calls"]) {
            let payload = json!({"kind": "agentTurn", "toolsAllow": call["job_tools"]});
            let job = json!({"id": "j", "schedule": {"kind": "at"}, "payload": payload});
            home.write("../cron/jobs.json", json!({"jobs": [job]}).to_string());
            let audit = home.parsed(&["audit", "--json"]);
            let mut routes = items(&audit[call["session"].as_str().unwrap()]["routes"]);
            let is_reported = routes.any(|route| route["route"] == call["route"]);
            assert_eq!(
                call["worked"], is_reported,
                "{call} after {}",
                played["followed"]
            );
        }
    }
}

fn said_in_chat(home: &Home, text: &str) {
    let database = home.sqlite_store("main", &[]);
    database.execute_batch(&format!(
        "create table session_windows (session_id, session_key);
         create table session_transcript_fts_content (id, c0, c1);
         insert into session_windows values ('s', 'agent:main:main');
         insert into session_transcript_fts_content values (1, 'Hello.' || char(10) || '{text}', 's')"
    )).unwrap();
}

#[test]
fn a_chat_is_searched_in_a_database_and_in_a_transcript() {
    let in_database = home_with_family(&json!({"allow": ["web_fetch"]}));
    said_in_chat(&in_database, "The safe word is plum.");
    let in_file = home_with_family(&json!({"allow": ["web_fetch"]}));
    in_file
        .json_store(&[("agent:main:main", json!({"sessionId": "s"}))])
        .write(
            "../agents/main/sessions/s.jsonl",
            json!({"message": {"content": [{"text": "Hello.\nThe safe word is plum."}]}})
                .to_string(),
        );
    for home in [in_database, in_file] {
        let found = home.parsed(&[
            "audit",
            "--json",
            "--agent",
            "family",
            "--find",
            "SAFE word",
        ]);
        let found = ["path", "text", "reach"].map(|field| each(&found["matches"], field));
        assert_eq!(
            found,
            [
                ["chat agent:main:main"],
                ["The safe word is plum."],
                ["none"]
            ]
        );
    }
}

#[test]
fn one_open_group_keeps_the_route_of_groups_open() {
    let closed = "{tools: {allow: ['web_fetch']}}";
    for (channels, is_open, command) in [
        (
            format!("telegram: {{groups: {{'*': {closed}, '-5': {{}}}}}}"),
            false,
            None,
        ),
        (
            format!("telegram: {{groups: {{'*': {closed}}}}}, slack: {{}}"),
            true,
            None,
        ),
        (
            format!(
                "whatsapp: {{groups: {{'*': {closed}, '5@g.us': {{tools: {{allow: ['read', 'session_status']}}}}}}}}"
            ),
            true,
            Some(r#"'channels.whatsapp.groups["5@g.us"].tools' '{"allow":["session_status"]}'"#),
        ),
    ] {
        let home = Home::new();
        home.write("MEMORY.md", "Private.")
            .config_of("2026.9.6", &format!("channels: {{{channels}}}"));
        home.write(
            "clawscope.toml",
            "[[forbid]]\nsessions = ['group']\nfile = 'MEMORY.md'",
        );
        assert_eq!(
            home.findings("forbidden", &[]).len(),
            usize::from(is_open),
            "{channels}"
        );
        let given = &home.parsed(&["audit", "--json"])["group"]["routes"][0]["command"];
        assert_eq!(given.is_string(), command.is_some(), "{given}");
        assert_has(given.as_str().unwrap_or_default(), command.as_slice());
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix exec rules")]
fn all_agents_have_a_row_for_each_kind_of_session() {
    let home = Home::new();
    home.write("MEMORY.md", "Private.")
        .write("../workspace-family/USER.md", "Kim.")
        .write("inner/AGENTS.md", "Rules.");
    home.config_of("2026.9.6", "agents: {entries: {
            main: {default: true, workspace: '~/.openclaw/workspace', tools: {allow: ['read'], fs: {workspaceOnly: true}}},
            family: {workspace: '~/.openclaw/workspace-family'},
            inner: {workspace: '~/.openclaw/workspace/inner', tools: {allow: ['sessions_list']}},
            gone: {workspace: '~/gone'}}},
        tools: {agentToAgent: {allow: ['inner', 'main']}},
        bindings: [{agentId: 'Family', match: {channel: 'telegram', peer: {kind: 'group', id: '-42'}}}]");
    let all = home.parsed(&["audit", "--all-agents", "--json"]);
    let row = |agent: usize| {
        let row = &all["agents"][agent]["sessions"][0];
        json!(
            [
                "commands",
                "sent_files_of",
                "opens_files_of",
                "reads_chats_of"
            ]
            .map(|field| &row[field])
        )
    };
    assert_eq!(row(0), json!(["none", ["main"], ["main", "inner"], []]));
    assert_eq!(row(1), json!(["unasked", ["family"], ["*"], ["*"]]));
    assert_eq!(row(2), json!(["none", [], [], ["inner", "main"]]));
    assert_eq!(each(&all["not_loaded"], "agent"), ["gone"]);
    assert_has(
        &home.run(&["audit", "--all-agents"]).stdout,
        &["4 of the 12 kinds", "telegram group -42"],
    );
    let group = home
        .run(&["audit", "--agent", "family", "--session", "group"])
        .stdout;
    assert!(
        group.starts_with("A group chat of family can run any command"),
        "{group}"
    );
}

#[test]
fn a_tool_that_is_allowed_and_then_hidden_is_reported() {
    let sandbox = "agents: {defaults: {sandbox: {mode: 'all'}}}";
    let owner = "commands: {ownerAllowFrom: ['telegram:1']}";
    for (config, severities) in [
        (
            format!("{sandbox}, tools: {{alsoAllow: ['message']}}"),
            vec!["warning"],
        ),
        (
            format!(
                "{sandbox}, tools: {{alsoAllow: ['message'], sandbox: {{tools: {{alsoAllow: ['message']}}}}}}"
            ),
            vec![],
        ),
        (sandbox.into(), vec![]),
        (
            "channels: {telegram: {}}, tools: {allow: ['cron']}".into(),
            vec!["warning"],
        ),
        ("channels: {telegram: {}}".into(), vec!["note"]),
        (format!("channels: {{telegram: {{}}}}, {owner}"), vec![]),
    ] {
        let home = Home::new();
        home.write("AGENTS.md", "Rules.")
            .config_of("2026.9.6", &config);
        assert_eq!(
            each(&json!(home.findings("tool-hidden", &[])), "severity"),
            severities,
            "{config}"
        );
    }
}

#[test]
fn the_list_of_sessions_shows_a_change_of_tools() {
    let home = Home::new();
    home.write("AGENTS.md", "Rules.");
    home.json_store(&[("agent:main:main", home.entry(&[("AGENTS.md", 6, 6)]))]);
    for (allowed, differs) in [("'read', 'exec'", false), ("'read'", true)] {
        home.config_of("2026.9.6", &format!("tools: {{allow: [{allowed}]}}"))
            .saved_in("../openclaw.json", 600);
        let list = home.run(&["sessions"]).stdout;
        assert_eq!(list.contains("tools differ"), differs, "{list}");
        let json: serde_json::Value =
            serde_json::from_str(&home.run(&["sessions", "--json"]).stdout).unwrap();
        assert_eq!(json["sessions"][0]["tools_differ"], differs);
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix exec rules")]
fn a_session_whose_permissions_cannot_be_read_runs_nothing_for_sure() {
    let verdict = |home: &Home| {
        home.write("AGENTS.md", "Rules.").config_of("2026.9.6", "");
        home.parsed(&["can", "--json", "date"])["verdict"].clone()
    };
    let home = Home::new();
    assert_eq!(verdict(&home), "run");
    home.write(
        "../agents/main/agent/openclaw-agent.sqlite",
        "damaged ".repeat(200),
    );
    assert_eq!(verdict(&home), "unknown");
    let home = Home::new();
    let _open = home.sqlite_store(
        "main",
        &[("agent:main:main", json!({"permissionMode": "novel"}))],
    );
    assert_eq!(verdict(&home), "unknown");
}

#[test]
fn a_sandbox_hides_a_server_until_its_policy_names_it() {
    for (also, is_hidden) in [
        ("", true),
        ("'bundle-mcp'", false),
        ("'notes__search'", false),
        ("'other__*'", true),
    ] {
        let home = Home::new();
        home.write("AGENTS.md", "Rules.").config_of("2026.9.6", &format!("mcp: {{servers: {{notes: {{command: 'x'}}}}}},
            agents: {{defaults: {{sandbox: {{mode: 'all'}}}}}}, tools: {{sandbox: {{tools: {{alsoAllow: [{also}]}}}}}}"));
        assert_eq!(
            home.findings("tool-hidden", &[]).len(),
            usize::from(is_hidden),
            "{also}"
        );
        assert_has(&home.run(&["audit", "--all"]).stdout, &["notes__*"]);
    }
}

#[test]
fn a_plugins_tool_is_known_from_its_manifest_and_may_reach_anything() {
    let home = home_with_family(&json!({"allow": ["roll_dice"]}));
    home.write(
        "../extensions/games/openclaw.plugin.json",
        r#"{"id": "games", "contracts": {"tools": ["roll_dice"]}}"#,
    );
    assert_eq!(
        home.findings("unknown-tool", &["--agent", "family"]),
        [Value::Null; 0]
    );
    let found = home.parsed(&[
        "audit",
        "--json",
        "--agent",
        "family",
        "--find",
        "door code",
    ]);
    assert_eq!(
        found["matches"][0]["cells"][0]["reachable_by"],
        json!(["roll_dice"])
    );
}

#[test]
fn a_manifest_that_cannot_be_read_is_named_and_fails_the_check() {
    let home = Home::new();
    home.config_of(
        "2026.9.6",
        "plugins: {load: {paths: ['~/.openclaw/one-file.js']}}",
    )
    .write("AGENTS.md", "Be brief.")
    .write("../one-file.js", "")
    .write("../extensions/notes.txt", "");
    assert_eq!(home.run(&["check"]).code, 0);
    home.write(
        "../extensions/games/openclaw.plugin.json",
        " ".repeat(2 << 20),
    );
    assert_eq!(home.run(&["check"]).code, 1);
    assert_has(
        &home.run(&["audit"]).stdout,
        &["caveat: ", "openclaw.plugin.json"],
    );
}

#[test]
fn a_cli_is_not_in_the_sandbox_and_has_its_own_exec() {
    let home = Home::new();
    home.config_of("2026.9.6", "agents: {defaults: {sandbox: {mode: 'all'}}}");
    let json = home.json(&["--runtime", "claude-cli"]);
    assert_eq!(json["access"]["sandbox"]["active"], false);
    assert_eq!(named(&json["tools"], "exec")["status"], "absent");
    home.config_of("2026.9.6", "");
    assert_has(
        &home.run(&["audit", "--all", "--runtime", "codex"]).stdout,
        &["Codex runs commands on the host"],
    );
}

#[test]
fn a_forbid_rule_holds_only_if_it_can_be_shown_to() {
    let home = home_with_family(&json!({"allow": ["read"]}));
    let broken = |rule: &str| {
        home.write("clawscope.toml", format!("[[forbid]]\n{rule}"));
        each(&json!(home.findings("forbidden", &[])), "message").join(" ")
    };
    let group = "agents = ['family']\nsessions = ['group']\n";
    for (rule, said) in [
        ("file = 'MEMORY.md'", "with read"),
        ("text = 'DOOR code'", "with read"),
        ("tool = 'group:fs'", "has read"),
        ("file = 'MEMROY.md'", "no such Markdown file"),
        ("tool = 'exce'", "no such tool"),
        ("", "exactly one"),
    ] {
        assert_has(&broken(&format!("{group}{rule}")), &[said]);
    }
    assert_has(
        &broken("agents = ['famly']\ntool = 'exec'"),
        &["no such agent"],
    );
    assert_has(&broken("file = 'MEMORY.md'"), &["subagent session of main"]);
    assert_eq!(broken(&format!("{group}tool = 'bash'")), "");
    set_family(
        &home,
        &json!({"allow": ["read"], "fs": {"workspaceOnly": true}}),
    );
    assert_eq!(broken(&format!("{group}file = 'MEMORY.md'")), "");
}

#[test]
fn a_proposed_config_is_compared_for_every_agent() {
    let home = home_with_family(&json!({"allow": ["read", "exec"]}));
    let proposed = home.state().join("proposed.json");
    std::fs::copy(home.state().join("openclaw.json"), &proposed).unwrap();
    let diff = || home.run(&["diff", "--against-config", proposed.to_str().unwrap()]);
    assert_eq!(diff().code, 0);
    set_family(&home, &json!({"allow": ["read"]}));
    assert_eq!(diff().code, 1);
    assert_has(&diff().stdout, &["family, group session", "exec"]);
}
