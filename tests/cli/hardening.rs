//! The one change that `audit` gives, when it is followed.

use serde_json::{Value, json};

use crate::chats::{household, with_jobs};
use crate::home::{Home, assert_has, each, items};

/// Does what each `openclaw config set` would, and returns the answer from before.
fn follow(home: &Home, agent: &str, session: &str) -> Value {
    let answer = home.parsed(&["audit", "--json", "--agent", agent])[session].clone();
    let mut config: Value = json5::from_str(&home.read("../openclaw.json")).unwrap();
    for command in answer["fix"]["command"].as_str().unwrap().split(" && ") {
        let words = shlex::split(command).unwrap();
        let path = words[3].replace("[\"", ".").replace("\"]", "");
        let place = path
            .split('.')
            .fold(&mut config, |place, step| &mut place[step]);
        *place = serde_json::from_str(&words[4]).unwrap_or(json!(words[4]));
    }
    home.config(&config.to_string());
    answer
}

fn of_agent(home: &Home, agent: usize) -> Value {
    home.parsed(&["audit", "--all-agents", "--json"])["agents"][agent].clone()
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix exec rules")]
fn it_closes_what_it_says_and_touches_no_other_agent() {
    let owner = "channels: {telegram: {allowFrom: [7], groups: {'-200': {}, '-300': {}}}}";
    for (agent, session, family, keys) in [
        ("family", "subagent", "", ""),
        (
            "family",
            "group",
            "sandbox: {mode: 'non-main', workspaceAccess: 'rw'}",
            "tools: {sandbox: {tools: {alsoAllow: ['message']}}}",
        ),
        (
            "family",
            "group",
            "tools: {alsoAllow: ['browser'], exec: {host: 'gateway', mode: 'full'}}",
            owner,
        ),
        ("main", "group", "", owner),
        ("main", "subagent", "", owner),
    ] {
        let home = household(family, keys);
        let other = usize::from(agent == "main");
        let before = of_agent(&home, other);
        let answer = follow(&home, agent, session);
        assert_eq!(of_agent(&home, other), before);
        assert_eq!(home.run(&["check", "--all-agents"]).code, 0, "{answer}");

        let after = &home.parsed(&["audit", "--json", "--agent", agent])[session];
        let left = items(&answer["routes"]).filter(|route| route["command"].is_null());
        let left = Vec::from_iter(left.map(|route| route["route"].as_str().unwrap()));
        assert_eq!(each(&after["routes"], "route"), left, "{answer}");
        assert_eq!(after["fix"]["command"], Value::Null, "{after}");
        assert_ne!(after["commands"], "unasked");
    }
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix exec rules")]
fn a_sub_agent_keeps_its_file_tools_and_the_owners_chat_its_workspace() {
    let home = household("", "channels: {telegram: {dmPolicy: 'disabled'}}");
    follow(&home, "main", "subagent");
    for tool in ["read", "edit"] {
        assert_has(
            &home.run(&["explain", tool, "--session", "subagent"]).stdout,
            &["Yes"],
        );
    }
    home.write(
        "clawscope.toml",
        "[[forbid]]\nagents = ['main']\nsessions = ['cron']\nfile = 'MEMORY.md'",
    );
    assert_eq!(home.findings("forbidden", &[]).len(), 0);

    let said = household("", "channels: {telegram: {}}")
        .run(&["audit"])
        .stdout;
    assert!(
        !said.contains("sandbox.mode") && said.lines().count() <= 40,
        "{said}"
    );
    assert_has(&said, &["your own direct chats"]);
}

#[test]
fn a_job_is_given_a_list_of_its_own() {
    let home = household("", "channels: {telegram: {}}");
    with_jobs(&home, &[("digest", "isolated", json!({}))]);
    assert_has(
        &home.run(&["audit", "--session", "cron"]).stdout,
        &["cron edit digest --tools read,write,edit"],
    );
}

#[test]
#[cfg_attr(windows, ignore = "needs Unix exec rules")]
fn it_names_what_it_takes_from_jobs_and_from_the_main_chat() {
    let home = household("", "");
    with_jobs(
        &home,
        &[
            ("digest", "isolated", json!({"toolsAllow": ["read"]})),
            ("backup", "isolated", json!({"toolsAllow": ["exec"]})),
        ],
    );
    let afterwards = |agent: &str, session: &str| {
        home.parsed(&["audit", "--json", "--agent", agent])[session]["fix"]["afterwards"]
            .to_string()
    };
    assert_has(
        &afterwards("main", "group"),
        &["approve the commands of the job backup"],
    );
    assert_has(
        &home
            .run(&["audit", "--agent", "family", "--session", "main"])
            .stdout,
        &["main chat loses ls, exec"],
    );
}

#[test]
fn a_group_that_shares_its_settings_with_another_agent_is_named_and_the_rest_are_closed() {
    let home = household(
        "",
        "channels: {telegram: {allowFrom: [7], groups: {'-1': {topics: {'5': {agentId: 'family'}}}, '-2': {}}}}",
    );
    let said = home.run(&["audit", "--session", "group"]).stdout;
    assert_has(
        &said,
        &[
            "groups[\"-2\"].tools",
            "No list of tools is offered for telegram group -1",
        ],
    );
    assert!(!said.contains("groups[\"-1\"]"), "{said}");
}

#[test]
fn the_agent_main_keeps_its_tools_where_no_agent_is_the_default() {
    let home = household("", "channels: {telegram: {groupPolicy: 'open'}}");
    let config = home.read("../openclaw.json").replace("default: true,", "");
    home.config(&config.replace("agents: {", "agents: {ownership: 'explicit', "));
    let loses_tools = |agent| {
        let said = home.run(&["audit", "--agent", agent, "--session", "main"]);
        said.stdout.contains(&format!("{agent}.tools.allow"))
    };
    assert!(loses_tools("family") && !loses_tools("main"));
}
