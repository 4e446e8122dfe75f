//! Codex and the CLI backends: which one an agent runs on, and what it is sent.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::answers::{digest, holds_on_this_disk, rows};
use crate::home::{Home, assert_has, each, items, named, numbered, symlink};

const NEW: &str = "2026.9.6";
const GPT: &str = "model: 'openai/gpt-5.5'";

fn text_of(recipe: &Value) -> String {
    let tag = recipe["tag"].as_str().unwrap();
    let form = recipe["form"].as_str().unwrap();
    let line = |number: u64| match form {
        "korean" => format!("{tag} {number:05} 규칙과 기억을 적어 둔 줄입니다.\n"),
        "odd" => {
            format!("{tag} line {number:05} of notes. <!-- project: example.org/boat -->\r\n\n\n\n")
        }
        _ => format!("{tag} line {number:05} of notes.\n"),
    };
    let lines: String = (1..=recipe["lines"].as_u64().unwrap()).map(line).collect();
    lines + if form == "odd" { "End.\n" } else { "" }
}

/// With AGENTS.md and MEMORY.md both over the built-in runtime's limit.
fn on(release: &str, defaults: &str, keys: &str) -> Home {
    let home = Home::new();
    home.write("AGENTS.md", numbered(1440))
        .write("MEMORY.md", numbered(1440));
    home.config_of(
        release,
        &format!("agents: {{defaults: {{skipBootstrap: true, {defaults}}}}}, {keys}"),
    );
    home
}

fn with_plugin(home: Home) -> Home {
    home.write(
        "../npm/projects/openclaw-codex-0a1b/node_modules/@openclaw/codex/package.json",
        "{}",
    );
    home
}

fn runtime(home: &Home, flags: &[&str]) -> Value {
    home.json(flags)["runtime"]["id"].clone()
}

fn doubts_of_check(home: &Home) -> Vec<String> {
    home.doubts(&["check", "--format", "json"])
}

#[test]
fn each_file_is_sent_as_and_where_it_was_in_real_turns() {
    for turn in rows(include_str!("../answers/runtimes.jsonl")) {
        if !holds_on_this_disk(&turn["files"]) {
            continue;
        }
        let home = Home::new();
        for (name, recipe) in turn["files"].as_object().unwrap() {
            match recipe["symlink"].as_str() {
                Some(target) => symlink(target, home.workspace().join(name)).unwrap(),
                None => _ = home.write(name, text_of(recipe)),
            }
        }
        home.write(
            "skills/boat/SKILL.md",
            "---\nname: boat\ndescription: Boats.\n---\n",
        );
        let mut config = turn["config"].clone();
        config["agents"]["defaults"]["skipBootstrap"] = json!(true);
        home.config(&config.to_string());
        let [runtime, session] = ["runtime", "session"].map(|key| turn[key].as_str().unwrap());
        let report = home.json(&["--release", NEW, "--runtime", runtime, "--session", session]);
        let is_sent = |file: &&Value| {
            file["raw_chars"] != 0
                && file["text"]
                    .as_str()
                    .is_some_and(|text| text.contains(" 0000"))
        };
        let sent: BTreeMap<&str, Value> = items(&report["files"])
            .filter(is_sent)
            .map(|file| {
                (
                    file["name"].as_str().unwrap(),
                    json!([file["sent_in"], digest(file["text"].as_str().unwrap())]),
                )
            })
            .collect();
        assert_eq!(json!(sent), turn["sent"], "{}", turn["name"]);
        assert_eq!(
            report["skills"]["catalog"].is_string(),
            turn["catalog"],
            "{}",
            turn["name"]
        );
    }
}

#[test]
fn the_strongest_setting_names_the_runtime() {
    let id = |runtime: &str| format!("agentRuntime: {{id: '{runtime}'}}");
    let provider = format!(
        "models: {{providers: {{openai: {{{}, models: [{{id: 'gpt-5.5', {}}}]}}}}}}",
        id("by-provider"),
        id("by-entry")
    );
    let bare_provider = format!(
        "models: {{providers: {{openai: {{{}}}}}}}",
        id("by-provider")
    );
    let wildcard = format!("'openai/*': {{{}}}", id("by-wildcard"));
    let exact = format!("'OpenAI/gpt-5.5': {{{}}}", id("Codex-App-Server"));
    for (models, keys, expected) in [
        (format!("{wildcard}, {exact}"), &provider, "codex"),
        (wildcard.clone(), &provider, "by-entry"),
        (wildcard, &bare_provider, "by-wildcard"),
        (String::new(), &bare_provider, "by-provider"),
        (
            format!("'openai/gpt-5.5': {{{}}}", id("auto")),
            &bare_provider,
            "openclaw",
        ),
    ] {
        let home = on(NEW, &format!("{GPT}, models: {{{models}}}"), keys);
        assert_eq!(runtime(&home, &[]), expected);
        assert_eq!(runtime(&home, &["--runtime", "Claude-CLI"]), "claude-cli");
    }
    // A whole agent's runtime counts only in the releases before it moved to the model.
    let whole_agent = format!("{GPT}, {}", id("codex"));
    assert_eq!(runtime(&on("2026.5.7", &whole_agent, ""), &[]), "codex");
    assert_eq!(runtime(&on("2026.5.12", &whole_agent, ""), &[]), "openclaw");
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix exec rules")]
fn openai_goes_to_codex_only_with_its_plugin_and_an_unchanged_request() {
    let custom =
        "models: {providers: {openai: {baseUrl: 'https://api.openai.com.example.org/v1'}}}";
    for (release, defaults, keys, expected) in [
        (NEW, "", "", "codex"),
        (
            NEW,
            "model: 'openai/gpt-5.5', models: {'openai/gpt-5.5': {params: {thinking: 'high'}}}",
            "",
            "codex",
        ),
        (
            NEW,
            "model: 'openai/gpt-5.5', params: {temperature: 0}",
            "",
            "openclaw",
        ),
        (NEW, GPT, custom, "openclaw"),
        (NEW, GPT, "plugins: {deny: ['codex']}", "openclaw"),
        (NEW, "model: 'anthropic/claude-opus-5'", "", "openclaw"),
        ("2026.5.7", GPT, "", "openclaw"),
    ] {
        assert_eq!(
            runtime(&with_plugin(on(release, defaults, keys)), &[]),
            expected,
            "{defaults} {keys}"
        );
    }
    let no_trace = on(NEW, "", "");
    assert_eq!(
        (runtime(&no_trace, &[]), no_trace.verdict(&[])),
        (json!("openclaw"), json!("run"))
    );
    assert_eq!(doubts_of_check(&no_trace), [""; 0]);
    assert_eq!(with_plugin(no_trace).verdict(&[]), "unknown");
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix exec rules")]
fn a_sub_agent_follows_its_own_model() {
    let home = with_plugin(on(
        NEW,
        "model: 'anthropic/claude-opus-5', subagents: {model: 'openai/gpt-5.5'}",
        "",
    ));
    assert_eq!(
        [
            runtime(&home, &[]),
            runtime(&home, &["--session", "subagent"])
        ],
        ["openclaw", "codex"]
    );
    assert_eq!(
        [home.verdict(&[]), home.verdict(&["--session", "subagent"])],
        ["run", "unknown"]
    );
}

#[test]
fn on_codex_nothing_is_cut_that_arrives_whole_and_the_last_line_names_it() {
    let home = with_plugin(on(NEW, GPT, ""));
    assert_eq!(home.findings("file-cut", &[]).len(), 0);
    assert_eq!(
        home.findings("file-cut", &["--runtime", "openclaw"]).len(),
        2
    );
    assert_eq!(
        named(&home.json(&[])["files"], "MEMORY.md")["status"],
        "withheld"
    );
    assert_has(
        home.run(&["check"]).stdout.lines().last().unwrap(),
        &["on Codex"],
    );
    assert_has(&home.run(&["audit"]).stdout, &["Open MEMORY.md itself"]);
    assert_has(
        &home.run(&["explain", "MEMORY.md"]).stdout,
        &["Codex leaves it to the memory tools"],
    );
}

#[test]
fn codexs_limit_is_in_bytes_and_cuts_the_end() {
    let home = with_plugin(on(NEW, GPT, ""));
    // A line is 30 bytes and its line feed, so 131,072 bytes end inside line 4,229.
    home.write("AGENTS.md", format!("{}\n", "규".repeat(10)).repeat(5000));
    let report = home.json(&[]);
    let agents = named(&report["files"], "AGENTS.md");
    assert_eq!(
        agents["lost"],
        json!([{"first_line": 4229, "last_line": 5000}])
    );
    assert_eq!(
        agents["byte_limit"],
        json!({"used": 154_999, "limit": 131_072})
    );
    assert_has(
        &home.run(&["check"]).stdout,
        &[
            "AGENTS.md:4229: error[file-cut]",
            "23,927 over",
            "23,927 bytes must go from AGENTS.md",
            "project_doc_max_bytes",
        ],
    );
    home.write(
        "../agents/main/agent/codex-home/config.toml",
        "project_doc_max_bytes = 500000",
    );
    assert_eq!(doubts_of_check(&home), ["runtime-settings"]);
}

#[test]
fn what_the_files_cannot_tell_of_a_runtime_is_a_doubt() {
    let named_as =
        |id: &str| format!("{GPT}, models: {{'openai/gpt-5.5': {{agentRuntime: {{id: '{id}'}}}}}}");
    let no_plugin = on(NEW, &named_as("codex"), "");
    assert_eq!(
        (runtime(&no_plugin, &[]), doubts_of_check(&no_plugin)),
        (json!("codex"), vec!["runtime-plugin-missing".to_owned()])
    );
    let unknown = on(NEW, &named_as("copilot"), "");
    assert_eq!(
        (unknown.verdict(&[]), doubts_of_check(&unknown)),
        (json!("unknown"), vec!["runtime-unknown".to_owned()])
    );
    assert_eq!(
        doubts_of_check(&with_plugin(on("2026.8.1", GPT, ""))),
        ["runtime-not-run"]
    );

    let only_configured = on(NEW, GPT, "plugins: {entries: {codex: {enabled: true}}}");
    assert_eq!(runtime(&only_configured, &[]), "codex");
    assert_has(
        &only_configured.run(&["check"]).stdout,
        &["On the built-in runtime, AGENTS.md would be cut and MEMORY.md would be cut"],
    );
    let by_profile = on(
        NEW,
        "model: 'anthropic/claude-opus-5'",
        "auth: {profiles: {own: {provider: 'claude-cli', mode: 'oauth'}}}",
    );
    assert_eq!(
        (runtime(&by_profile, &[]), doubts_of_check(&by_profile)),
        (json!("claude-cli"), vec!["runtime-unsure".to_owned()])
    );
}

#[test]
fn a_runtime_that_is_sent_no_file_is_not_ok() {
    let home = on(NEW, "model: 'google-gemini-cli/gemini-3.1-pro-preview'", "");
    let findings = json!(home.findings("file-not-loaded", &[]));
    assert_eq!(each(&findings, "severity"), ["warning"; 2]);
    assert_eq!(home.run(&["print"]).stdout.trim(), "");
}

#[test]
fn a_pinned_clone_has_the_runtime_and_its_cuts() {
    for keys in ["", "tools: {allow: ['read']}"] {
        let gateway = with_plugin(on(NEW, GPT, keys));
        let clone = Home::new();
        let folder = clone.path().join("clone");
        clone.write(folder.join("clawscope.toml"), gateway.run(&["pin"]).stdout);
        for name in ["AGENTS.md", "MEMORY.md"] {
            clone.write(folder.join(name), numbered(1440));
        }
        let [there, here] = [gateway.json(&[]), clone.json(&["clone"])];
        assert_eq!(here["runtime"]["id"], "codex");
        assert_eq!(here["files"], there["files"], "{keys}");
    }
}
