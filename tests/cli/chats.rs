//! Answers about the chats and jobs that a config really has, and about settings that are not followed.

use serde_json::{Value, json};

use crate::home::{Home, assert_has, each, items};

const NO_EXEC: &str = "tools: {deny: ['exec']}";
const GROUP_EXEC: &str = "[[forbid]]\nagents = ['family']\nsessions = ['group']\ntool = 'exec'\n";

/// The group -200 is the family's. `family` is more of that agent's block.
pub fn household(family: &str, keys: &str) -> Home {
    let home = Home::new();
    home.write("AGENTS.md", "Answer briefly.")
        .write("MEMORY.md", "The door code is 4417.")
        .write("memory/party.md", "The party is on the ninth.")
        .write("../workspace-family/AGENTS.md", "Be kind.");
    home.config_of("2026.9.6", &format!(
        "agents: {{entries: {{main: {{default: true, workspace: '~/.openclaw/workspace'}}, family: {{workspace: '~/.openclaw/workspace-family', {family}}}}}}},
        bindings: [{{agentId: 'family', match: {{channel: 'telegram', peer: {{kind: 'group', id: '-200'}}}}}}], {keys}"
    ));
    home
}

pub fn with_jobs(home: &Home, jobs: &[(&str, &str, Value)]) {
    let job = |(name, target, more): &(&str, &str, Value)| {
        let mut payload = more.clone();
        payload["kind"] = "agentTurn".into();
        json!({"id": name, "name": name, "sessionTarget": target, "schedule": {"kind": "every", "everyMs": 60000}, "payload": payload})
    };
    home.write(
        "../cron/jobs.json",
        json!({"jobs": Vec::from_iter(jobs.iter().map(job))}).to_string(),
    );
}

fn broken(home: &Home, rule: &str) -> String {
    home.write("clawscope.toml", rule);
    each(&json!(home.findings("forbidden", &[])), "message").join(" ")
}

/// Each line is a config, and where OpenClaw 2026.9.6's own functions send some messages. `.ci/compare-routing` records them.
#[test]
fn each_message_goes_where_openclaw_sends_it() {
    let home = Home::new();
    home.write("AGENTS.md", "Rules.");
    for line in include_str!("../answers/routing.jsonl").lines() {
        let recorded: Value = serde_json::from_str(line).unwrap();
        home.config(&recorded["config"].to_string());
        let all = home.parsed(&["audit", "--all-agents", "--json", "--release", "2026.9.6"]);
        for message in items(&recorded["messages"]) {
            let whole = message["id"].as_str().unwrap();
            let (id, topic) = whole.split_once(":topic:").unwrap_or((whole, ""));
            let sender = format!("id:{}", message["sender"].as_str().unwrap());
            let takes_it = |chat: &&Value| {
                chat["account"] == message["account"]
                    && (chat["kind"] == "group") == (message["kind"] == "group")
                    && (chat["id"] == id || chat["id"] == "*")
                    && (chat["topic"] == topic || chat["topic"].is_null())
                    && (chat["sender"] == sender || chat["sender"].is_null())
            };
            let chats = items(&all["agents"]).flat_map(|agent| items(&agent["chats"]));
            let closeness = |chat: &&Value| {
                (
                    chat["id"] == id,
                    chat["topic"].is_string(),
                    chat["sender"].is_string(),
                )
            };
            let chat = chats.filter(takes_it).max_by_key(closeness).unwrap();
            let key = chat["session_key"].as_str().unwrap().replace('*', id);
            let theirs = message["session_key"].as_str().unwrap();
            assert!(
                theirs == key || theirs == key + ":topic:5",
                "{message} {chat}"
            );
            assert_eq!(
                message["exec"],
                chat["commands"] != "none",
                "{message} {chat}"
            );
        }
    }
}

#[test]
fn a_rule_is_judged_in_the_agents_own_groups_and_names_the_one_that_breaks_it() {
    for (channels, breach) in [
        (
            format!("telegram: {{groups: {{'-200': {{{NO_EXEC}}}, '-300': {{}}}}}}"),
            "",
        ),
        (
            format!(
                "telegram: {{groups: {{'*': {{{NO_EXEC}}}, '-200': {{tools: {{deny: ['browser']}}}}}}}}"
            ),
            "telegram group -200",
        ),
        (
            format!(
                "telegram: {{groups: {{'-200': {{{NO_EXEC}, toolsBySender: {{'id:7': {{}}}}}}}}}}"
            ),
            "when id:7 speaks",
        ),
        (
            format!(
                "telegram: {{groups: {{'-200': {{{NO_EXEC}}}}}, accounts: {{default: {{groups: {{'-200': {{}}}}}}}}}}"
            ),
            "-200",
        ),
        (
            format!(
                "telegram: {{groups: {{'-200': {{{NO_EXEC}}}, '-300': {{topics: {{'4': {{agentId: 'family'}}}}}}}}}}"
            ),
            "topic 4",
        ),
        ("telegram: {groups: {'-300': {}}}".into(), ""),
    ] {
        let said = broken(
            &household("", &format!("channels: {{{channels}}}")),
            GROUP_EXEC,
        );
        assert!(
            said.contains(breach) && said.is_empty() == breach.is_empty(),
            "{channels}: {said}"
        );
    }
}

#[test]
fn discord_and_slack_have_shapes_of_their_own() {
    let rule = "[[forbid]]\nsessions = ['group']\ntool = 'exec'\n";
    for (channels, breach) in [
        (
            format!(
                "discord: {{groupPolicy: 'allowlist', guilds: {{'9': {{{NO_EXEC}, channels: {{'1': {{}}}}}}}}}}"
            ),
            "",
        ),
        (
            format!("discord: {{groupPolicy: 'open', guilds: {{'9': {{{NO_EXEC}}}}}}}"),
            "any other discord group",
        ),
        (
            format!(
                "slack: {{groupPolicy: 'allowlist', channels: {{C1: {{{NO_EXEC}}}, C2: {{}}}}}}"
            ),
            "slack group C2",
        ),
    ] {
        let home = Home::new();
        home.write("AGENTS.md", "Rules.")
            .config_of("2026.9.6", &format!("channels: {{{channels}}}"));
        let said = broken(&home, rule);
        assert!(
            said.contains(breach) && said.is_empty() == breach.is_empty(),
            "{channels}: {said}"
        );
    }
    let home = household("", "channels: {discord: {groups: {'1': {}}}}");
    assert_has(&home.run(&["check"]).stdout, &["config-invalid", "guilds"]);
}

#[test]
fn an_answer_names_the_jobs_that_differ() {
    let home = household("", "");
    let explain = |thing| home.run(&["explain", thing, "--session", "cron"]).stdout;
    assert_has(&explain("exec"), &["Yes", "a made-up one"]);
    with_jobs(
        &home,
        &[
            (
                "digest",
                "isolated",
                json!({"toolsAllow": ["read"], "lightContext": true}),
            ),
            ("recap", "session:recap", json!({})),
        ],
    );
    assert_has(
        &explain("exec"),
        &[
            "It depends",
            "For the job digest",
            "toolsAllow",
            "For the job recap",
        ],
    );
    assert_has(
        &explain("Answer briefly"),
        &["is sent to the job recap", "not sent to the job digest"],
    );
    let gate = home.run(&["audit", "--find", "door code", "--not-in", "cron"]);
    assert_eq!(gate.code, 1);
    assert_has(&gate.stdout, &["the job recap"]);
    let can = home.parsed(&["can", "--json", "--session", "cron", "date"]);
    assert_eq!(
        (&can["verdict"], each(&can["chats"], "verdict")[0]),
        (&json!("unknown"), "refuse")
    );
}

#[test]
fn a_group_has_its_own_skills_and_prompt() {
    let home = household(
        "",
        "channels: {telegram: {groups: {'-1': {skills: ['seeds'], systemPrompt: 'Reply in rhyme.'}, '-2': {}}}}",
    );
    for name in ["seeds", "payroll"] {
        home.write(
            format!("skills/{name}/SKILL.md"),
            format!("---\nname: {name}\ndescription: A chore\n---\n"),
        );
    }
    let opening = |thing, group| {
        let said = home
            .run(&[
                "explain",
                thing,
                "--session-key",
                &format!("agent:main:telegram:group:{group}"),
            ])
            .stdout;
        said.lines().next().unwrap().to_owned()
    };
    assert!(
        opening("seeds", -1).starts_with("Yes")
            && opening("payroll", -1).starts_with("No")
            && opening("payroll", -2).starts_with("Yes")
    );
    home.write("MEMORY.md", "Never in rhyme.");
    assert!(
        opening("in rhyme", -1).starts_with("Yes") && !opening("in rhyme", -2).starts_with("Yes")
    );
}

#[test]
fn whoever_lands_in_the_owners_chat_is_named() {
    let lands = |keys: &str| {
        household("", keys)
            .run(&["audit", "--all-agents"])
            .stdout
            .contains("who is not the owner")
    };
    assert!(lands("channels: {telegram: {}}"));
    assert!(!lands(
        "channels: {telegram: {}}, session: {dmScope: 'per-channel-peer'}"
    ));
    assert!(!lands(
        "channels: {telegram: {dmPolicy: 'allowlist', allowFrom: [7]}}"
    ));
    let home = household(
        "",
        &format!(
            "channels: {{telegram: {{groups: {{'-1': {{{NO_EXEC}}}}}}}}}, session: {{groupScope: 'main'}}"
        ),
    );
    assert_eq!(
        home.run(&["audit", "--find", "door code", "--not-in", "group"])
            .code,
        1
    );
    assert_has(
        &home.run(&["check"]).stdout,
        &["memory-in-group", "setting-ignored"],
    );
}

#[test]
fn the_known_leaks_break_a_rule() {
    let lock = |more| {
        format!("tools: {{allow: ['read', 'memory_get'{more}], fs: {{workspaceOnly: true}}}}")
    };
    let rule = |session, what| {
        format!("[[forbid]]\nagents = ['family']\nsessions = ['{session}']\n{what}\n")
    };
    let locked = household(&lock(""), "");
    for what in [
        "file = 'memory'",
        "file = '**/*.md'",
        "text = 'party is on'",
    ] {
        assert_eq!(broken(&locked, &rule("subagent", what)), "");
        let indexing = household(
            &format!(
                "{}, memory: {{search: {{extraPaths: ['../workspace/memory']}}}}",
                lock("")
            ),
            "",
        );
        assert_has(
            &broken(&indexing, &rule("group", what)),
            &["party.md", "memory_get"],
        );
    }
    let spawning = household(
        &lock(", 'sessions_spawn'"),
        "tools: {subagents: {tools: {deny: ['sessions_spawn']}}}",
    );
    assert_has(
        &broken(&spawning, &rule("subagent", "file = 'MEMORY.md'")),
        &["cwd"],
    );
    let asking = household(
        &lock(", 'sessions_send'"),
        "tools: {agentToAgent: {enabled: true}}",
    );
    assert_has(&broken(&asking, GROUP_EXEC), &["can ask main to use exec"]);
    locked.write("clawscope.toml", rule("group", "text = 'dor code'"));
    assert_eq!(locked.findings("forbid-matches-nothing", &[]).len(), 1);
}

#[test]
fn no_gate_passes_an_unread_setting_until_it_is_accepted() {
    let home = household(
        "",
        &format!(
            "channels: {{telegram: {{groups: {{'-200': {{{NO_EXEC}, weekendTools: {{}}}}}}}}}}"
        ),
    );
    let gate = || {
        home.run(&["audit", "--find", "door code", "--not-in", "group"])
            .code
    };
    assert_has(&broken(&home, GROUP_EXEC), &["weekendTools"]);
    assert_eq!(gate(), 1);
    assert_eq!(
        broken(
            &home,
            &format!("{GROUP_EXEC}[[allow]]\nid = 'setting-unread'\npath = '*.weekendTools'")
        ),
        ""
    );
    assert_eq!(gate(), 0);

    let voice = household(
        "",
        "talk: {realtime: {provider: 'x'}}, acp: {enabled: false}, tools: {elevated: {allowFrom: {}}}",
    );
    assert_has(
        &voice.run(&["explain", "door code"]).stdout,
        &["talk.realtime", "voice"],
    );
    assert_eq!(voice.findings("setting-unread", &[]).len(), 1);
    assert_eq!(
        voice
            .run(&["audit", "--find", "door code", "--not-in", "cron"])
            .code,
        0
    );
}

#[test]
fn a_proposed_config_is_compared_chat_by_chat() {
    let groups = |own: &str| {
        format!("channels: {{telegram: {{groups: {{'-200': {{{own}}}, '-300': {{}}}}}}}}")
    };
    let home = household("", &groups(NO_EXEC));
    for (family, keys, change) in [
        ("", groups(""), "telegram group -200"),
        (
            "",
            groups(NO_EXEC) + ", mcp: {servers: {files: {command: 'x'}}}",
            "files__*",
        ),
        (
            "",
            groups(NO_EXEC) + ", tools: {exec: {security: 'allowlist'}}",
            "security full, ask off → security allowlist",
        ),
        (
            "tools: {fs: {workspaceOnly: true}}",
            groups(NO_EXEC),
            "workspaceOnly: off → on",
        ),
        (
            "",
            groups(NO_EXEC) + ", session: {dmScope: 'per-peer'}",
            "agent:main:main → agent:main:direct:*",
        ),
        (
            "",
            groups("enabled: false"),
            "family no longer has telegram group -200",
        ),
        (
            "",
            groups(NO_EXEC) + ", logging: {level: 'debug'}",
            "No chat changes",
        ),
    ] {
        home.write(
            "../new.json",
            household(family, &keys).read("../openclaw.json"),
        );
        let diff = home.run(&[
            "diff",
            "--against-config",
            home.state().join("new.json").to_str().unwrap(),
        ]);
        assert_has(&diff.stdout, &[change]);
        assert_eq!(diff.code == 0, change.starts_with("No"));
    }
}

#[test]
fn a_tool_or_a_skill_is_held_against_the_last_report() {
    let home = Home::new();
    home.write("AGENTS.md", "Rules.").config_of(
        "2026.9.6",
        "tools: {toolSearch: false, profile: 'coding', alsoAllow: ['kettle']}",
    );
    for tool in ["kettle", "toaster"] {
        let manifest = json!({"id": tool.to_owned() + "s", "contracts": {"tools": [tool]}});
        home.write(
            format!("../npm/projects/p/node_modules/@home/{tool}/openclaw.plugin.json"),
            manifest.to_string(),
        );
    }
    let explain = |thing| home.run(&["explain", thing]).stdout;
    assert_has(&explain("kettle"), &["Perhaps"]);
    assert_has(&explain("toaster"), &["No,", "profile"]);
    let mut entry = home.entry(&[("AGENTS.md", 6, 6)]);
    entry["systemPromptReport"]["tools"] =
        json!({"entries": [{"name": "read"}, {"name": "kettle"}]});
    let _open = home.sqlite_store("main", &[("agent:main:main", entry)]);
    assert_has(&explain("kettle"), &["Yes,", "last turn"]);
    assert_has(&explain("exec"), &["No,", "last turn lacks it"]);
}

#[test]
fn a_file_and_the_table_are_answered_for_each_job_whatever_their_order() {
    let mut jobs = [
        ("digest", "isolated", json!({"toolsAllow": ["read"]})),
        ("plan", "session:plan", json!({})),
    ];
    for _ in 0..2 {
        let home = household("", "");
        with_jobs(&home, &jobs);
        assert_has(
            &home
                .run(&["explain", "MEMORY.md", "--session", "cron"])
                .stdout,
            &[
                "It is sent to the job plan.",
                "It is not sent to the job digest.",
            ],
        );
        let table = home.run(&["audit", "--all", "--session", "cron"]).stdout;
        assert_has(
            &table,
            &[
                "The cron column is about",
                &format!(
                    "the job {} {}",
                    jobs[1].0,
                    if jobs[1].0 == "plan" {
                        "also gets MEMORY.md"
                    } else {
                        "lacks MEMORY.md"
                    }
                ),
            ],
        );
        jobs.reverse();
    }
}

#[test]
fn a_folder_that_memory_search_newly_reads_is_a_difference() {
    let confined = "tools: {allow: ['read', 'memory_search'], fs: {workspaceOnly: true}}";
    let proposed = household(
        &format!(
            "{confined}, memory: {{search: {{extraPaths: ['~/.openclaw/workspace/clients']}}}}"
        ),
        "",
    );
    let home = household(confined, "");
    home.write("../next.json", proposed.read("../openclaw.json"));
    let run = home.run(&[
        "diff",
        "--against-config",
        &home.state().join("next.json").to_string_lossy(),
    ]);
    assert_eq!(run.code, 1);
    assert_has(
        &run.stdout,
        &["Folders outside its workspace: none →", "clients"],
    );
}

#[test]
fn the_audit_names_a_server_and_masks_a_key_in_a_mount() {
    let key = crate::home::made_up_key();
    let home = household(
        &format!("sandbox: {{mode: 'all', docker: {{binds: ['/srv/{key}:/data:ro']}}}}"),
        "mcp: {servers: {doorlock: {command: 'lock'}}}",
    );
    assert_has(&home.run(&["audit"]).stdout, &["it also has doorlock"]);
    let json = home.run(&["audit", "--json", "--agent", "family"]).stdout;
    assert!(json.contains(":/data:ro") && !json.contains(&key), "{json}");
}

#[test]
fn the_group_whose_own_prompt_has_a_text_is_the_one_that_is_named() {
    let home = household(
        "",
        "channels: {telegram: {groups: {'-1': {}, '-2': {systemPrompt: 'The door code is 4417.'}}}}",
    );
    let gate = home.run(&["audit", "--find", "door code", "--not-in", "group"]);
    assert_has(
        &(gate.stdout + &gate.stderr),
        &["session group (telegram group -2)"],
    );
    let rule = "[[forbid]]\nagents = ['main']\nsessions = ['group']\ntext = 'door code'\n";
    assert_has(&broken(&home, rule), &["telegram group -2, is sent"]);
    assert_has(
        &home
            .run(&["explain", "door code", "--session", "group"])
            .stdout,
        &["Only on some turns"],
    );
}

#[test]
fn a_search_tells_of_guests_and_of_other_agents() {
    let home = household(
        "",
        "commands: {ownerAllowFrom: ['telegram:7']}, channels: {telegram: {dmPolicy: 'allowlist', allowFrom: [7, 8]}}",
    );
    home.write(
        "../workspace-family/MEMORY.md",
        "The tin is under the stairs.",
    );
    let found = |text| {
        let run = home.run(&["audit", "--find", text]);
        run.stdout + &run.stderr
    };
    assert_has(&found("door code"), &["telegram chat with 8"]);
    assert!(!found("the party").contains("telegram chat with 8"));
    assert!(found("the tin").starts_with("Another agent has"));
}

#[test]
fn a_sub_agent_that_nobody_can_spawn_breaks_no_rule() {
    let rule = "[[forbid]]\nagents = ['family']\nsessions = ['subagent']\nfile = 'MEMORY.md'\n";
    let home = household("tools: {deny: ['sessions_spawn']}", "");
    home.write(
        "../workspace-family/MEMORY.md",
        "The tin is under the stairs.",
    );
    assert_eq!(broken(&home, rule), "");
    assert_eq!(
        home.run(&[
            "audit", "--agent", "family", "--find", "the tin", "--not-in", "subagent"
        ])
        .code,
        0
    );

    let config = home.read("../openclaw.json");
    home.config(&config.replace(
        "default: true",
        "default: true, subagents: {allowAgents: ['family']}",
    ));
    assert_has(&broken(&home, rule), &["subagent session of family"]);
    assert_has(
        &home.run(&["check"]).stdout,
        &["audit --agent family --session subagent"],
    );
}
