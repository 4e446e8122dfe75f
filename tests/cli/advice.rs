//! Advice that can be followed on this very setup, and that leaves no agent worse off.

use serde_json::{Value, json};

use crate::home::{Home, assert_has, items, named, numbered};

const LOCK: &str =
    "allow: ['read', 'write', 'edit', 'memory_search', 'memory_get'], fs: {workspaceOnly: true}";

fn cut_home(release: &str, keys: &str) -> Home {
    let home = Home::new();
    home.config_of(release, keys)
        .write("MEMORY.md", numbered(1300));
    home
}

fn raise(home: &Home, flags: &[&str]) -> Value {
    home.parsed(&[&["fit", "--format", "json"], flags].concat())["or_raise"].clone()
}

#[test]
fn a_higher_limit_starves_no_other_agent_or_session() {
    let agents = "list: [{id: 'main', default: true, workspace: '~/.openclaw/workspace'}, {id: 'work', workspace: '~/work'}]";
    let with_work = |release, limits: &str| {
        let home = cut_home(
            release,
            &format!("agents: {{defaults: {{{limits}}}, {agents}}}"),
        );
        for (name, lines) in [("AGENTS.md", 1600), ("SOUL.md", 1500), ("MEMORY.md", 500)] {
            home.write(home.path().join("work").join(name), numbered(lines));
        }
        home
    };
    let memory_of_work = |advised: &Value, release| {
        let limits = advised["settings"].to_string();
        let json = with_work(release, limits.trim_matches(['{', '}'])).json(&["--agent", "work"]);
        named(&json["files"], "MEMORY.md")["status"].clone()
    };
    assert_eq!(
        raise(&with_work("2026.9.6", "bootstrapMaxChars: 20000"), &[])["commands"],
        json!(["openclaw config set agents.list.0.bootstrapMaxChars 31000"])
    );
    // No agent of this release has limits of its own, so the total has to grow for the other one.
    assert_eq!(
        memory_of_work(&raise(&with_work("2026.5.12", ""), &[]), "2026.5.12"),
        "whole"
    );
    let for_child = raise(
        &with_work("2026.9.6", ""),
        &["--agent", "work", "--session", "subagent"],
    );
    assert_eq!(memory_of_work(&for_child, "2026.9.6"), "whole");
}

#[cfg(unix)]
#[test]
fn a_command_names_the_config_that_was_read_and_is_never_wrapped() {
    let home = Home::new();
    let config = home.path().join("my srv/openclaw.json");
    home.write(
        &config,
        "// Mine.\n{agents: {defaults: {workspace: '~/my srv/notes'}}}",
    )
    .write(config.with_file_name("notes/MEMORY.md"), numbered(1300));
    let command = "OPENCLAW_CONFIG_PATH=~/'my srv/openclaw.json' openclaw config set agents.defaults.bootstrapMaxChars 31000";
    for words in [
        &["fit"][..],
        &["check"],
        &["explain"],
        &["explain", "line 0800"],
    ] {
        let said = home
            .run(&[words, &["--config", config.to_str().unwrap()]].concat())
            .stdout;
        assert!(said.contains(command), "{said}");
        assert_has(&said, &["drops the comments in ~/my srv/openclaw.json"]);
    }
    let plain = cut_home("2026.9.6", "gateway: {remote: {url: 'ws://a//b'}}");
    assert!(!plain.run(&["fit"]).stdout.contains("comments"));
}

#[test]
fn a_key_under_an_include_is_given_as_a_file_and_a_line() {
    let edits = |keys| {
        let home = cut_home("2026.9.6", keys);
        home.write(
            home.state().join("base.json5"),
            "{\nagents: {\ndefaults: {}}}",
        )
        .write(home.state().join("agents.json5"), "{\ndefaults: {}}")
        .write(home.state().join("tools.json5"), "{}");
        let advised = raise(&home, &[]);
        let place = |edit: &Value| format!("{}:{}", edit["file"].as_str().unwrap(), edit["line"]);
        (
            items(&advised["commands"]).count(),
            Vec::from_iter(items(&advised["edits"]).map(place)),
        )
    };
    let at = |place: &str| (0, vec![format!("~/.openclaw/{place}")]);
    assert_eq!(edits("$include: './base.json5'"), at("base.json5:3"));
    assert_eq!(edits("$include: ['./base.json5']"), at("base.json5:3"));
    assert_eq!(
        edits("agents: {$include: './agents.json5'}"),
        at("agents.json5:2")
    );
    assert_eq!(edits("tools: {$include: './tools.json5'}"), (1, vec![]));
}

#[test]
fn a_retired_file_is_left_to_the_doctor_of_its_own_profile() {
    let home = Home::new();
    let state = home.path().join(".openclaw-work");
    home.write(state.join("openclaw.json"), "{}");
    for name in ["HEARTBEAT.md", "TOOLS.md"] {
        home.write(
            state.join("workspace").join(name),
            "Look at the greenhouse.",
        );
    }
    let findings = home.findings("file-not-loaded", &["--profile", "work"]);
    assert_eq!(findings.len(), 2);
    for finding in findings {
        assert!(
            finding["advice"]
                .as_str()
                .unwrap()
                .contains("`openclaw --profile work doctor --fix`")
        );
    }
}

#[test]
fn a_chat_with_no_tool_is_an_error_only_where_its_turns_fail() {
    let group =
        "channels: {telegram: {groups: {'-200': {tools: {deny: ['group:fs', 'group:memory']}}}}}";
    for (release, keys, failing) in [
        (
            "2026.9.6",
            format!("tools: {{profile: 'messaging', {LOCK}}}"),
            Some("main"),
        ),
        (
            "2026.9.6",
            format!("tools: {{{LOCK}}}, {group}"),
            Some("group"),
        ),
        (
            "2026.9.6",
            format!("tools: {{profile: 'coding', {LOCK}}}"),
            None,
        ),
        ("2026.9.6", "tools: {deny: ['*']}".into(), None),
        (
            "2026.9.6",
            "tools: {allow: ['some_plugins_tool']}".into(),
            None,
        ),
        (
            "2026.4.1",
            format!("tools: {{profile: 'messaging', {LOCK}}}"),
            None,
        ),
    ] {
        let found = cut_home(release, &keys).findings("no-tools-left", &[]);
        assert_eq!(found.len(), usize::from(failing.is_some()), "{keys}");
        if let Some(session) = failing {
            assert_has(
                found[0]["advice"].as_str().unwrap(),
                &[&format!("--session {session}")],
            );
        }
    }
}

#[test]
fn advice_to_run_the_doctor_comes_with_the_limit_that_its_merge_needs() {
    let home = Home::new();
    home.config_of("2026.9.6", "")
        .write("AGENTS.md", numbered(900))
        .write("TOOLS.md", numbered(300))
        .write("HEARTBEAT.md", "Check mail.");
    let findings = home.findings("file-not-loaded", &[]);
    assert_eq!(findings.len(), 2);
    for finding in findings {
        let advice = finding["advice"].as_str().unwrap();
        assert!(
            advice.find("bootstrapMaxChars").unwrap() > advice.find("doctor --fix").unwrap(),
            "{advice}"
        );
    }
}

#[test]
fn an_allowlist_of_tools_that_may_be_absent_is_a_warning() {
    let home = Home::new();
    home.config_of("2026.9.6", "tools: {allow: ['image_generate']}")
        .write("AGENTS.md", "Rules.");
    assert_eq!(
        home.findings("no-tools-left", &[])[0]["severity"],
        "warning"
    );
}

#[test]
fn the_demo_gives_no_command_that_would_change_a_real_config() {
    let home = Home::new();
    for words in [
        "check",
        "fit",
        "audit",
        "explain shellfish",
        "fit --format json",
    ] {
        let printed = home
            .run(&Vec::from_iter(words.split(' ').chain(["--demo"])))
            .stdout;
        assert!(
            printed.contains("agents.defaults") || printed.contains("tools."),
            "{printed}"
        );
        assert!(!printed.contains("config set"), "{printed}");
    }
}

#[test]
fn a_hint_keeps_to_the_agent_that_was_asked_about() {
    let home = Home::new();
    home.config_of(
        "2026.9.6",
        "agents: {entries: {main: {default: true}, family: {}}}",
    )
    .write("AGENTS.md", "Rules.")
    .write("../workspace-family/MEMORY.md", "Pickup is at four.");
    let run = home.run(&[
        "explain",
        "Pickup",
        "--agent",
        "family",
        "--session",
        "group",
    ]);
    assert_has(
        &run.stdout,
        &["`clawscope audit --agent family --session group`"],
    );
    assert_has(&home.run(&["check"]).stdout, &["only main was checked"]);
    assert!(
        !home
            .run(&["check", "--all-agents"])
            .stdout
            .contains("only main")
    );
}

#[test]
fn each_step_names_its_file_and_a_mistyped_limit_is_named() {
    let home = Home::new();
    home.config_of("2026.9.6", "agents: {defaults: {bootstrapMaxChar: 31000}}")
        .write(
            "MEMORY.md",
            include_str!("../../assets/demo/workspace/MEMORY.md"),
        )
        .write(
            "SOUL.md",
            "Be kind to all of them.\n".repeat(9) + &"s".repeat(21_000),
        );
    let words = ["characters from MEMORY.md,", "ends the cut in SOUL.md"];
    assert_has(&home.run(&["explain", "shellfish"]).stdout, &words);
    for words in [&["explain", "shellfish"][..], &["explain"], &["fit"]] {
        assert_has(&home.run(words).stdout, &["caveat: The config"]);
    }
}
