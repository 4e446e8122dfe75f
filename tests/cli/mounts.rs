//! Setups whose folders are not where the config says: containers, Windows, copies and profiles.

use crate::home::{Home, assert_has, each, named, numbered};

const NEW: &str = "2026.9.6";

fn text(path: &std::path::Path) -> &str {
    path.to_str().unwrap()
}

fn heading(home: &Home, flags: &[&str]) -> String {
    named(&home.json(flags)["files"], "AGENTS.md")["path"]
        .as_str()
        .unwrap()
        .to_owned()
}

#[test]
fn a_containers_workspace_is_found_here_and_keeps_its_own_paths() {
    let home = Home::new();
    home.write("AGENTS.md", "a")
        .write("MEMORY.md", numbered(1200))
        .write("skills/a/SKILL.md", "---\nname: a\ndescription: b\n---\n");
    home.write(
        home.state().join("more/b/SKILL.md"),
        "---\nname: b\ndescription: c\n---\n",
    );
    home.config_of(
        NEW,
        "agents: {defaults: {workspace: '/home/node/.openclaw/workspace', bootstrapMaxChars: \
         30000}}, skills: {load: {extraDirs: ['/home/node/.openclaw/more']}}",
    );
    for flags in [&[][..], &[text(&home.workspace())]] {
        assert_eq!(
            heading(&home, flags),
            "/home/node/.openclaw/workspace/AGENTS.md"
        );
    }
    let json = home.json(&[]);
    assert_eq!(named(&json["files"], "MEMORY.md")["status"], "whole");
    assert_eq!(
        named(&json["files"], "SOUL.md")["text"],
        "[MISSING] Expected at: /home/node/.openclaw/workspace/SOUL.md"
    );
    assert_has(
        &json["skills"]["catalog"].to_string(),
        &[
            ">~/.openclaw/workspace/skills/a/SKILL.md<",
            ">~/.openclaw/more/b/SKILL.md<",
        ],
    );
    assert_has(
        &home.run(&["check"]).stdout,
        &[
            "caveat: The config names the workspace /home/node/.openclaw/workspace, which is not on this machine",
        ],
    );
    home.write("clawscope.toml", home.run(&["pin"]).stdout);
    assert!(!home.doubts(&["json"]).contains(&"workspace-mounted".into()));
}

#[test]
fn every_agent_is_found_and_a_folder_selects_its_own() {
    let home = Home::new();
    let auto = home.state().join("workspace-auto");
    home.write("AGENTS.md", "a")
        .write(auto.join("AGENTS.md"), "b");
    home.config_of(
        NEW,
        "agents: {entries: {main: {default: true}, auto: {workspace: '/data/workspace-auto', \
         tools: {deny: ['*']}}}}",
    );
    assert_eq!(home.verdict(&["--workspace", text(&auto)]), "refuse");
    assert_eq!(
        heading(&home, &["--agent", "auto"]),
        "/data/workspace-auto/AGENTS.md"
    );
    // Its default place lies in the same mount.
    assert_eq!(heading(&home, &[]), "/data/workspace/AGENTS.md");
}

#[test]
fn one_agents_folder_does_not_stand_in_for_anothers() {
    let home = Home::new();
    home.write("AGENTS.md", "a").config_of(
        NEW,
        "agents: {entries: {main: {default: true}, ops: {workspace: '/gone/ops/workspace'}}}",
    );
    home.run(&["json", "--agent", "ops"])
        .assert_refused(&["/gone/ops/workspace does not exist"]);
}

#[test]
fn a_windows_path_stays_one() {
    let home = Home::new();
    home.write("AGENTS.md", "a").config_of(
        NEW,
        r"agents: {defaults: {workspace: 'C:\\Users\\x\\.openclaw\\workspace'}}",
    );
    assert_eq!(
        heading(&home, &[]),
        r"C:\Users\x\.openclaw\workspace\AGENTS.md"
    );
    assert_eq!(home.verdict(&[]), "unknown");
}

#[test]
fn a_config_beside_the_folder_is_mentioned_until_it_is_given() {
    let home = Home::new();
    let [folder, config] =
        ["workspace", "openclaw.json"].map(|name| home.path().join("backup").join(name));
    home.write(folder.join("AGENTS.md"), "a").write(
        &config,
        "{agents: {defaults: {workspace: '/root/x/.openclaw/workspace', bootstrapMaxChars: 77}}}",
    );
    assert_has(
        &home.run(&["check", text(&folder)]).stdout,
        &["--config ~/backup/openclaw.json"],
    );
    assert_has(
        &home.run(&["print", text(&folder)]).stderr,
        &["--config ~/backup/openclaw.json"],
    );
    let json = home.json(&["--config", text(&config)]);
    assert_eq!(
        (&json["workspace"], &json["limits"]["file"]),
        (&text(&folder).into(), &77.into())
    );
    assert!(!each(&json["doubts"], "code").contains(&"config-unused"));
}

fn with_profile(release: &str) -> Home {
    let home = Home::new();
    let config = format!(
        "{{meta: {{lastTouchedVersion: '{release}'}}, agents: {{defaults: {{bootstrapMaxChars: \
         5000}}}}}}"
    );
    home.write("AGENTS.md", "a")
        .config_of(release, "")
        .write(home.path().join(".openclaw-b/openclaw.json"), config);
    for folder in [".openclaw-b/workspace", ".openclaw/workspace-b"] {
        home.write(home.path().join(folder).join("AGENTS.md"), "b");
    }
    home
}

#[test]
fn a_folder_of_a_profile_uses_that_profile() {
    for (release, folder) in [
        (NEW, ".openclaw-b/workspace"),
        ("2026.5.28", ".openclaw/workspace-b"),
    ] {
        assert_eq!(
            with_profile(release).json(&[folder])["limits"]["file"],
            5000,
            "{release}"
        );
    }
    let home = with_profile(NEW);
    home.config_of(NEW, "agents: {entries: {main: {default: true}, b: {}}}");
    assert_eq!(home.json(&[".openclaw/workspace-b"])["agent"], "b");
}

#[test]
fn the_profile_flag_replaces_an_inherited_state_folder_as_each_release_does() {
    for (release, limit) in [("2026.7.35", 20_000), ("2026.8.1", 5000)] {
        let mut home = with_profile(release);
        let usual = home.state();
        home.set("OPENCLAW_STATE_DIR", usual);
        assert_eq!(
            home.json(&["--profile", "b", "--release", release])["limits"]["file"],
            limit,
            "{release}"
        );
    }
}

#[test]
fn a_release_between_two_rules_names_both_workspaces() {
    let home = Home::new();
    home.write(home.state().join("workspace-ops/AGENTS.md"), "a");
    home.config("{agents: {defaults: {workspace: '~/shared'}, list: [{id: 'main'}, {id: 'ops'}]}}");
    let check = |release| {
        home.run(&["check", "--agent", "ops", "--release", release])
            .stdout
    };
    assert_has(
        &check("2026.4.3"),
        &["in 2026.4.5 this agent's workspace is ~/shared/ops"],
    );
    assert!(check("2026.4.2").starts_with("ok"));
}

#[test]
fn a_session_store_that_a_container_names_is_found_here() {
    let home = Home::new();
    home.write("AGENTS.md", "a").config_of(
        NEW,
        "agents: {defaults: {workspace: '/home/node/.openclaw/workspace'}}, \
         session: {store: '/home/node/.openclaw/chats/all.json'}",
    );
    home.database(
        "chats/all.sqlite",
        "create table session_nodes (session_key, entry_json); \
         insert into session_nodes values ('agent:main:main', '{}')",
    );
    assert_eq!(
        each(&home.parsed(&["sessions", "--json"])["sessions"], "key"),
        ["agent:main:main"]
    );
}
