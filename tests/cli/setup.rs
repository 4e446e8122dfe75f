//! Finding the install, the config, the agent and the workspace; and `pin`.

use serde_json::{Value, json};

use crate::home::{Home, assert_has, each, items, numbered, symlink};

fn release(home: &Home, flags: &[&str]) -> (String, String) {
    let release = &home.json(flags)["release"];
    (
        release["name"].as_str().unwrap().into(),
        release["evidence"]
            .as_str()
            .unwrap()
            .split([' ', ':'])
            .take(4)
            .collect::<Vec<_>>()
            .join(" "),
    )
}

fn workspace(home: &Home, flags: &[&str]) -> String {
    home.abbreviated(home.json(flags)["workspace"].as_str().unwrap())
}

#[test]
fn the_release_comes_from_the_strongest_evidence() {
    let mut home = Home::new();
    let expect = |home: &Home, flags: &[&str], name: &str, evidence: &str| {
        let (found, how) = release(home, flags);
        assert!(found == name && how.contains(evidence), "{found}: {how}");
    };
    expect(&home, &[], "standalone", "no OpenClaw");
    expect(
        home.write(".openclaw/workspace-state.json", "{}"),
        &[],
        "2026.9.6",
        "a guess",
    );
    expect(
        home.config("{meta: {lastTouchedVersion: '2026.3.13'}}"),
        &[],
        "2026.3.13",
        "config",
    );
    home.install("2026.5.28-1");
    expect(&home, &[], "2026.5.28-1", "installed");
    expect(
        home.write("clawscope.toml", "release = '2026.4.15'"),
        &[],
        "2026.4.15",
        "pinned",
    );
    expect(&home, &["--release", "2026.8.1"], "2026.8.1", "--release");
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix shell")]
fn a_launcher_script_leads_to_the_package_without_being_run() {
    let mut home = Home::new();
    let package = home.install("2026.6.9");
    home.set("PATH", "/usr/bin:/bin");
    home.script(
        ".local/bin/openclaw",
        "touch \"$HOME/ran\"; exec node \
         \"$basedir/../../npm/lib/node_modules/openclaw/openclaw.mjs\" \"$@\"",
    );
    assert_eq!(release(&home, &[]).0, "2026.6.9");
    assert!(!home.path().join("ran").exists());
    home.run(&[
        "json",
        "--openclaw",
        package.parent().unwrap().to_str().unwrap(),
    ])
    .assert_refused(&["is not OpenClaw's package"]);
}

#[test]
fn a_release_outside_the_table_uses_the_nearest_and_says_so() {
    let home = Home::new();
    for (name, nearest, total) in [
        ("2027.1.1", "2026.9.6", 60_000),
        ("2026.1.1", "2026.2.17", 150_000),
    ] {
        let json = home.json(&["--release", name]);
        assert_eq!(
            (&json["release"]["exact"], &json["limits"]["total"]),
            (&json!(false), &json!(total))
        );
        assert_has(
            &json["doubts"].to_string(),
            &[&format!("the rules of {nearest}")],
        );
        // A newer release gets that one doubt, and none for each part of the rules.
        assert_eq!(
            json["doubts"]
                .to_string()
                .contains("Skills are approximate"),
            nearest != "2026.9.6"
        );
    }
}

#[test]
fn profiles_and_variables_move_the_workspace_as_each_release_does() {
    for (variable, value, flags, old, new) in [
        (
            "UNUSED",
            "",
            &["--profile", "work"][..],
            "~/.openclaw/workspace-work",
            "~/.openclaw-work/workspace",
        ),
        (
            "OPENCLAW_PROFILE",
            "work",
            &[],
            "~/.openclaw/workspace-work",
            "~/.openclaw-work/workspace",
        ),
        (
            "OPENCLAW_STATE_DIR",
            " ~/moved ",
            &[],
            "~/.openclaw/workspace",
            "~/moved/workspace",
        ),
        (
            "OPENCLAW_WORKSPACE_DIR",
            "own",
            &[],
            "~/.openclaw/workspace",
            "~/own",
        ),
        (
            "OPENCLAW_HOME",
            "~/other",
            &[],
            "~/other/.openclaw/workspace",
            "~/other/.openclaw/workspace",
        ),
    ] {
        let mut home = Home::new();
        home.set(variable, value);
        for (release, expected) in [("2026.4.1", old), ("2026.9.6", new)] {
            std::fs::create_dir_all(home.path().join(&expected[2..])).unwrap();
            assert_eq!(
                workspace(&home, &[flags, &["--release", release]].concat()),
                expected,
                "{variable}"
            );
        }
    }
}

#[test]
fn each_agent_has_its_workspace_limits_and_model() {
    let home = Home::new();
    for folder in ["shared/ops", ".openclaw/workspace-ops"] {
        std::fs::create_dir_all(home.path().join(folder)).unwrap();
    }
    let defaults = "defaults: {workspace: '~/shared', bootstrapMaxChars: 9e3, model: 'a/one', \
                    subagents: {model: 'a/small'}}";
    let ops = "bootstrapMaxChars: 0x400, model: {primary: 'b/two'}";
    home.config(&format!(
        "{{agents: {{{defaults}, list: [{{id: 'main', default: true}}, {{id: 'ops', {ops}}}]}}}}"
    ));
    let as_ops = |release| ["--agent", "OPS", "--release", release];
    assert_eq!(
        [
            workspace(&home, &as_ops("2026.4.1")),
            workspace(&home, &as_ops("2026.5.28"))
        ],
        ["~/.openclaw/workspace-ops", "~/shared/ops"]
    );
    assert_eq!(
        [
            &home.json(&as_ops("2026.4.1"))["limits"]["file"],
            &home.json(&as_ops("2026.5.28"))["limits"]["file"]
        ],
        [9000, 1024]
    );
    for (release, model) in [("2026.4.1", "b/two"), ("2026.9.6", "a/small")] {
        assert_has(
            &home
                .run(&[&["print", "--session", "subagent"], &as_ops(release)[..]].concat())
                .stdout,
            &[&format!("Model: {model},")],
        );
    }
    home.config(&format!(
        "{{agents: {{{defaults}, entries: {{main: {{default: true}}, ops: {{{ops}}}}}}}}}"
    ));
    assert_eq!(
        (
            workspace(&home, &[]),
            &home.json(&["shared/ops"])["limits"]["file"]
        ),
        ("~/shared".into(), &json!(1024))
    );
    home.run(&["json", "--agent", "opps"])
        .assert_refused(&["no agent `opps`", "main and ops"]);

    home.write(home.path().join("shared/AGENTS.md"), "a");
    home.write(home.path().join("shared/ops/MEMORY.md"), numbered(100));
    assert_eq!(
        (
            home.run(&["check"]).code,
            home.run(&["check", "--all-agents"]).code
        ),
        (0, 1)
    );
    assert_eq!(
        home.findings("config-invalid", &["--release", "2026.4.1", "shared"])
            .len(),
        1
    );
}

#[test]
fn a_folder_uses_the_config_only_if_it_is_an_agents_or_the_config_is_given() {
    let home = Home::new();
    home.config("{agents: {defaults: {bootstrapMaxChars: 777}}}")
        .write(home.path().join("clone/SOUL.md"), "");
    let limit = |flags: &[&str]| home.json(flags)["limits"]["file"].clone();
    assert_eq!(
        [
            limit(&[]),
            limit(&["clone"]),
            limit(&["clone", "--config", ".openclaw/openclaw.json"])
        ],
        [777, 20_000, 777]
    );
    let here: Value = serde_json::from_slice(
        &home
            .command(&["json"])
            .current_dir(home.path().join("clone"))
            .output()
            .unwrap()
            .stdout,
    )
    .unwrap();
    assert_eq!(here["release"]["name"], "standalone");
}

#[test]
fn includes_merge_and_variables_are_filled() {
    let home = Home::new();
    home.write("../.env", "ZONE=Asia/Tokyo").write(
        "../conf/a.json5",
        "{tools: {deny: ['exec']}, agents: {$include: 'b.json5'}}",
    );
    home.write(
        "../conf/b.json5",
        "\n{defaults: {bootstrapMaxChars: 500, bootstrapTotalMaxChars: 600}}",
    );
    home.config(
        "\u{FEFF}// note\r\n{$include: ['./conf/a.json5'], env: {vars: {ZONE: 'UTC'}}, tools: \
         {deny: ['tts',],}, agents: {defaults: {userTimezone: '${ZONE}', bootstrapTotalMaxChars: \
         900}}}",
    );
    let json = home.json(&[]);
    assert_eq!(
        [&json["limits"]["file"], &json["limits"]["total"]],
        [500, 900]
    );
    assert_eq!(
        json["limits"]["file_source"],
        "agents.defaults.bootstrapMaxChars at b.json5:2"
    );
    assert_eq!(
        items(&json["tools"])
            .filter(|tool| tool["status"] == "denied")
            .count(),
        2
    );
    assert_has(json["prompt"].as_str().unwrap(), &["Asia/Tokyo"]);
}

#[test]
#[cfg_attr(windows, ignore = "needs symlinks")]
fn a_bad_config_names_its_file_and_line_and_never_quotes_it() {
    let home = Home::new();
    home.write("../loop.json5", "\n\n{$include: 'openclaw.json'}")
        .write("../../outside.json5", "{}")
        .write("../list.json5", "[]");
    symlink("../outside.json5", home.state().join("link.json5")).unwrap();
    for depth in 0..12 {
        home.write(
            format!("../deep{depth}.json5"),
            format!("{{$include: 'deep{}.json5'}}", depth + 1),
        );
    }
    for depth in 0..9 {
        home.write(
            format!("../wide{depth}.json5"),
            format!(
                "{{$include: [{}]}}",
                format!("'wide{}.json5',", depth + 1).repeat(20)
            ),
        );
    }
    home.write("../wide9.json5", "{}");
    for (config, words) in [
        ("{\n  token: 'CANARY' oops}", ["openclaw.json:2:", "JSON5"]),
        ("{token: CANARY}", ["openclaw.json:1:", "JSON5"]),
        ("{token: 'CANARY\\u12'}", ["openclaw.json:1:", "JSON5"]),
        ("", ["openclaw.json:1:", "empty"]),
        ("[]", ["openclaw.json:1", "object"]),
        ("{$include: 'loop.json5'}", ["loop.json5:3", "cycle"]),
        (
            "{\n$include: '../outside.json5'}",
            ["openclaw.json:2", "outside"],
        ),
        ("{$include: 'link.json5'}", ["openclaw.json:1", "outside"]),
        (
            "{$include: 'CANARY'}",
            ["openclaw.json:1", "does not exist"],
        ),
        (
            "{a: 1, $include: 'list.json5'}",
            ["openclaw.json:1", "must hold an object"],
        ),
        (
            "{$include: 'deep0.json5'}",
            ["deep9.json5:1", "10 files deep"],
        ),
        ("{$include: 'wide0.json5'}", ["wide", "1000 includes"]),
        (
            "{agents: {defaults: {bootstrapMaxChars: 'CANARY'}}}",
            [
                "openclaw.json:1",
                "bootstrapMaxChars must be a whole number",
            ],
        ),
        (&"[".repeat(100_000), ["openclaw.json:1:", "nest"]),
        (
            &format!("{}1{}", "{a:".repeat(300), "}".repeat(300)),
            ["openclaw.json:1", "nest"],
        ),
    ] {
        let run = home.config(config).run(&["json"]);
        run.assert_refused(&words);
        assert!(!run.stderr.contains("CANARY"));
    }
}

#[test]
fn what_files_cannot_tell_is_said_only_when_it_applies() {
    let mut home = Home::new();
    home.install("2026.9.6");
    assert_eq!(
        home.config("{agents: {defaults: {skipBootstrap: true}}}")
            .json(&[])["doubts"],
        json!([])
    );
    assert_has(
        &home.config("{}").json(&[])["doubts"].to_string(),
        &["creates AGENTS.md, SOUL.md, IDENTITY.md, USER.md and BOOTSTRAP.md"],
    );
    home.config(
        "{plugins: {entries: {lantern: {}}}, hooks: {internal: {entries: {shuffle: {}}}}, agents: \
         {defaults: {models: {'openai/*': {agentRuntime: {id: 'codex'}}}}}}",
    );
    assert_has(
        &home.json(&[])["doubts"].to_string(),
        &[
            "Plugins and MCP servers (lantern)",
            "Custom hooks (shuffle)",
            "Codex has a prompt, tools and approvals of its own",
        ],
    );
}

#[test]
fn pin_gives_a_clone_the_gateways_files_limits_and_cuts() {
    for release in ["2026.4.1", "2026.5.28", "2026.7.35", "2026.9.6"] {
        let mut gateway = Home::new();
        let laptop = Home::new();
        gateway.install(release);
        gateway.config(
            "{agents: {defaults: {bootstrapMaxChars: 3000, bootstrapTotalMaxChars: 7000, \
             skipBootstrap: true, heartbeat: {every: '0m'}},
               list: [{id: 'main', bootstrapMaxChars: 2500}]}, gateway: {auth: {token: 'CANARY'}},
              hooks: {internal: {entries: {'bootstrap-extra-files': {paths: \
             ['team/*/AGENTS.md']}}}}}",
        );
        gateway
            .write(
                ".openclaw/workspace-state.json",
                r#"{"setupCompletedAt": "2026-01-01"}"#,
            )
            .write(
                "clawscope.toml",
                "release = '2026.2.17'\n[[allow]]\nid = 'upgrade-cuts'",
            );
        let clone = laptop.path().join("a/much/longer/path/to/the/clone");
        for name in [
            "AGENTS.md",
            "HEARTBEAT.md",
            "BOOTSTRAP.md",
            "MEMORY.md",
            "team/a/AGENTS.md",
            "team/b/AGENTS.md",
        ] {
            let text = numbered(if name.contains("AGENTS") || name == "MEMORY.md" {
                200
            } else {
                5
            });
            gateway.write(name, &text);
            laptop.write(clone.join(name), &text);
        }
        let pinned = gateway.run(&["pin"]).stdout;
        assert!(
            !pinned.contains("CANARY") && pinned.contains("upgrade-cuts"),
            "{pinned}"
        );
        laptop.write(clone.join("clawscope.toml"), &pinned);
        std::fs::remove_file(gateway.workspace().join("clawscope.toml")).unwrap();
        for session in ["main", "subagent"] {
            let [there, here] = [
                gateway.json(&["--session", session]),
                laptop.json(&["--session", session, clone.to_str().unwrap()]),
            ];
            let cuts = |json: &Value| {
                items(&json["files"])
                    .map(|file| {
                        json!([
                            file["path"],
                            file["status"],
                            file["limit"],
                            file["text"],
                            file["lost"]
                        ])
                    })
                    .collect::<Vec<_>>()
            };
            assert_eq!(
                (cuts(&here), &here["release"]["name"]),
                (cuts(&there), &json!(release))
            );
            assert!(each(&there["files"], "status").contains(&"cut"));
            assert_has(&here["doubts"].to_string(), &["No config was found"]);
        }
        assert_eq!(
            gateway
                .write("clawscope.toml", &pinned)
                .findings("settings-disagree", &[]),
            [] as [Value; 0]
        );
    }
}

#[test]
fn pin_keeps_an_earlier_release_rather_than_guess() {
    let home = Home::new();
    home.config("{}")
        .write("clawscope.toml", "release = '2026.5.28'");
    assert_has(&home.run(&["pin"]).stdout, &["release = \"2026.5.28\""]);
}

/// The first format, which every later clawscope has to read.
#[test]
fn settings_in_format_1_open() {
    let home = Home::new();
    let manual = include_str!("../../docs/commands.md");
    for settings in [
        include_str!("../answers/settings-format-1.toml"),
        manual
            .split("```toml\n")
            .nth(1)
            .unwrap()
            .split("```")
            .next()
            .unwrap(),
    ] {
        let json = home.write("clawscope.toml", settings).json(&[]);
        assert_eq!(
            [&json["limits"]["file"], &json["limits"]["total"]],
            [24_000, 80_000]
        );
        assert_has(
            json["prompt"].as_str().unwrap(),
            &[
                "/srv/agent/workspace/AGENTS.md",
                "Asia/Seoul",
                "maxTokens: 4096",
            ],
        );
        let own_words = home.run(&["print", "--release", "standalone"]).stdout;
        assert_has(&own_words, &["You are Dal", "Network: none"]);
    }
}
