//! Bootstrap files: real releases' answers, and the gates around them.

use std::path::PathBuf;

use rusqlite::Connection;
use serde_json::Value;

use crate::answers::{digest, holds_on_this_disk, lay_out, rows};
use crate::home::{Home, items, named, symlink};

const STAMP: &str = "2026-04-01T00:00:00.000Z";

/// Stores the workspace's setup state as OpenClaw does. The row stays in the log while the
/// connection is open.
fn store_setup(home: &Home, seeded: Option<&str>, completed: Option<&str>) -> Connection {
    std::fs::create_dir_all(home.state().join("state")).unwrap();
    let database = Connection::open(home.state().join("state/openclaw.sqlite")).unwrap();
    let schema = "pragma journal_mode = wal;
        create table workspace_setup_state (workspace_key text, bootstrap_seeded_at text, \
                  setup_completed_at text)";
    database.execute_batch(schema).unwrap();
    database
        .execute(
            "insert into workspace_setup_state values (?, ?, ?)",
            (home.workspace_key(), seeded, completed),
        )
        .unwrap();
    database
}

fn in_spending_order(json: &Value) -> Vec<&Value> {
    let mut files: Vec<_> = items(&json["files"])
        .filter(|file| file["budgeted"].is_string())
        .collect();
    files.sort_by_key(|file| file["spending_order"].as_u64());
    files
}

fn printed(json: &Value) -> impl Iterator<Item = &Value> {
    items(&json["files"]).filter(|file| file["text"].is_string())
}

fn extras<'a>(files: impl IntoIterator<Item = &'a Value>) -> Vec<&'a str> {
    files
        .into_iter()
        .filter(|file| file["extra"] == true)
        .map(|file| file["relative_path"].as_str().unwrap())
        .collect()
}

fn digests<'a>(files: impl IntoIterator<Item = &'a Value>, field: &str) -> String {
    let entry = |file: &Value| {
        format!(
            "{}={}",
            file["name"].as_str().unwrap(),
            digest(file[field].as_str().unwrap())
        )
    };
    files.into_iter().map(entry).collect::<Vec<_>>().join(" ")
}

/// The answers come from each release's own loader, budget and printer.
#[test]
fn files_are_budgeted_and_printed_as_real_releases_do() {
    let cases = rows(include_str!("../answers/bootstrap.jsonl"));
    assert_eq!(cases.len(), 84);
    for (line, case) in (1..).zip(&cases) {
        if !holds_on_this_disk(&case["files"]) {
            continue;
        }
        let home = Home::new();
        let text = |key: &str| case[key].as_str().unwrap();
        lay_out(&home, &case["files"]);
        home.config(&case["config"].to_string());
        home.write(
            "clawscope.toml",
            format!("[gateway]\nworkspace = {}\n", case["workspace"]),
        );
        if let Some(row) = case.get("setup_row") {
            store_setup(
                &home,
                row["bootstrapSeededAt"].as_str(),
                row["setupCompletedAt"].as_str(),
            );
        }
        let flags = [
            "--release",
            text("release"),
            "--session",
            text("session"),
            "--agent",
            text("agent"),
        ];
        let json = home.json(
            &[
                &flags[..],
                &["--workspace", home.workspace().to_str().unwrap()],
            ]
            .concat(),
        );
        assert_eq!(
            digests(in_spending_order(&json), "budgeted"),
            text("budgeted"),
            "line {line}"
        );
        // Where these two are printed, or where they end, only a whole turn can tell.
        let is_answered = |file: &&Value| {
            let name = file["name"].as_str().unwrap();
            !["BOOTSTRAP.md", "HEARTBEAT.md"].contains(&name) || text("printed").contains(name)
        };
        assert_eq!(
            digests(printed(&json).filter(is_answered), "text"),
            text("printed"),
            "line {line}"
        );
    }
}

/// Cache boundaries and identity lines inside files, and the gates on BOOTSTRAP.md. The identity
/// line that OpenClaw puts in is kept only as far as the model's name.
#[test]
fn files_reach_the_model_as_in_real_turns() {
    let states: Value = serde_json::from_str(include_str!("../answers/workspaces.json")).unwrap();
    for (line, turn) in (1..).zip(rows(include_str!("../answers/turns.jsonl"))) {
        let home = Home::new();
        lay_out(&home, &states[turn["bootstrap"].as_str().unwrap()]);
        home.config(&turn["config"].to_string());
        let json = home.json(&["--release", turn["release"].as_str().unwrap()]);
        let text = |file: &Value| {
            (
                file["name"].as_str().unwrap().to_owned(),
                file["text"].clone(),
            )
        };
        let ours: Vec<_> = printed(&json)
            .filter(|file| file["raw_chars"] != 0)
            .map(text)
            .collect();
        assert_eq!(
            ours,
            Vec::from_iter(turn["printed"].as_object().unwrap().clone()),
            "line {line}"
        );
    }
}

/// The answers are those of each release's own loader.
#[test]
#[cfg_attr(windows, ignore = "needs symlinks")]
fn some_strict_releases_follow_links_in_a_workspace_that_is_itself_linked() {
    let home = Home::new();
    home.write("in.md", "inside").write("../out.md", "outside");
    home.config("{agents: {defaults: {workspace: '~/linked'}}}");
    symlink(home.workspace(), home.path().join("linked")).unwrap();
    for (name, target) in [
        ("AGENTS.md", "in.md"),
        ("SOUL.md", "../out.md"),
        ("IDENTITY.md", "gone.md"),
    ] {
        symlink(target, home.workspace().join(name)).unwrap();
    }
    let texts = |release| {
        Vec::from_iter(
            printed(&home.json(&["--release", release])).map(|file| file["text"].clone()),
        )
    };
    let escapes =
        "[UNREADABLE: Path escapes workspace root (~/linked): ~/.openclaw/workspace/SOUL.md]";
    assert_eq!(
        texts("2026.9.4"),
        [
            "inside",
            escapes,
            "[UNREADABLE: path does not have the required file type]"
        ]
    );
    assert_eq!(
        texts("2026.9.6"),
        ["[UNREADABLE: symlink path component not allowed]"; 3]
    );
}

fn with_hook(hooks: &str, patterns: &str) -> Home {
    let home = Home::new();
    for path in [
        "AGENTS.md",
        "a/AGENTS.md",
        "a/deep/AGENTS.md",
        "b/AGENTS.md",
        ".c/AGENTS.md",
        "a/SOUL.md",
        "a/NOTES.md",
    ] {
        home.write(path, path);
    }
    let entries = format!("{{'bootstrap-extra-files': {{paths: {patterns}}}}}");
    home.config(&format!(
        "{{hooks: {{internal: {{{hooks} entries: {entries}}}}}}}"
    ));
    home
}

#[test]
fn extra_files_spend_in_glob_order_and_print_by_path() {
    let json = with_hook("", "['a/SOUL.md', '**/AGENTS.md']").json(&["--release", "2026.9.6"]);
    assert_eq!(
        extras(in_spending_order(&json)),
        [
            "a/SOUL.md",
            "b/AGENTS.md",
            "a/AGENTS.md",
            "a/deep/AGENTS.md"
        ]
    );
    assert_eq!(
        extras(printed(&json)),
        [
            "a/AGENTS.md",
            "a/deep/AGENTS.md",
            "b/AGENTS.md",
            "a/SOUL.md"
        ]
    );
}

#[test]
fn braces_reverse_folders_but_not_file_names() {
    let order = |patterns| {
        extras(in_spending_order(
            &with_hook("", patterns).json(&["--release", "2026.9.6"]),
        ))
        .join(" ")
    };
    assert_eq!(order("['{a,b}/AGENTS.md']"), "b/AGENTS.md a/AGENTS.md");
    assert_eq!(
        order("['*/{SOUL,AGENTS}.md']"),
        "b/AGENTS.md a/SOUL.md a/AGENTS.md"
    );
}

#[test]
fn the_hook_takes_only_bootstrap_names_inside_the_workspace() {
    let home = with_hook("", "['a/*.md', '../AGENTS.md', 'gone/AGENTS.md']");
    home.write("../AGENTS.md", "outside");
    assert_eq!(
        extras(printed(&home.json(&["--release", "2026.9.6"]))),
        ["a/AGENTS.md", "a/SOUL.md"]
    );
    assert_eq!(
        extras(printed(&home.json(&[
            "--release",
            "2026.9.6",
            "--session",
            "subagent"
        ]))),
        ["a/AGENTS.md"]
    );
}

#[test]
fn older_releases_inject_a_root_file_twice_and_need_hooks_enabled() {
    let count = |hooks, release| {
        extras(printed(
            &with_hook(hooks, "['AGENTS.md']").json(&["--release", release]),
        ))
        .len()
    };
    assert_eq!(
        [
            count("", "2026.4.1"),
            count("", "2026.5.28"),
            count("enabled: false,", "2026.4.1")
        ],
        [1, 0, 0]
    );
    assert_eq!(
        [count("", "2026.3.13"), count("enabled: true,", "2026.3.13")],
        [0, 1]
    );
}

#[test]
fn a_light_run_keeps_only_extra_files() {
    let json = with_hook("", "['b/AGENTS.md']").json(&["--release", "2026.9.6", "--light"]);
    assert_eq!(
        printed(&json).map(|file| &file["text"]).collect::<Vec<_>>(),
        ["b/AGENTS.md"]
    );
    assert_eq!(json["limits"]["spent"], "b/AGENTS.md".len());
}

#[test]
fn context_injection_turns_files_off_where_the_release_reads_it() {
    let injects = |agents: &str, release| {
        let home = Home::new();
        home.write("AGENTS.md", "rules")
            .config(&format!("{{agents: {agents}}}"));
        printed(&home.json(&["--release", release])).count() > 0
    };
    let never = "{defaults: {contextInjection: 'never'}}";
    assert_eq!(
        [injects(never, "2026.4.10"), injects(never, "2026.4.29")],
        [true, false]
    );
    let overruled =
        "{defaults: {contextInjection: 'never'}, list: [{id: 'main', contextInjection: 'always'}]}";
    assert_eq!(
        [
            injects(overruled, "2026.5.12"),
            injects(overruled, "2026.5.28")
        ],
        [false, true]
    );
    assert!(injects(
        "{defaults: {contextInjection: 'continuation-skip'}}",
        "2026.9.6"
    ));
}

#[test]
fn setup_state_is_read_from_sqlite_without_touching_it() {
    let home = Home::new();
    home.write("BOOTSTRAP.md", "hatch")
        .config("{agents: {defaults: {skipBootstrap: true}}}");
    let status = || {
        named(
            &home.json(&["--release", "2026.9.6"])["files"],
            "BOOTSTRAP.md",
        )["status"]
            .clone()
    };
    let stored = || {
        let paths = std::fs::read_dir(home.state().join("state"))
            .unwrap()
            .map(|entry| entry.unwrap().path());
        // Opening the database here would drop this process's locks on it, so only sizes and times
        // are compared.
        let stamp = |path: PathBuf| {
            path.metadata()
                .map(|found| (path, found.len(), found.modified().unwrap()))
                .unwrap()
        };
        paths.map(stamp).collect::<std::collections::BTreeSet<_>>()
    };
    assert_eq!(status(), "whole");
    assert!(!home.state().join("state").exists());

    let gateway = store_setup(&home, Some(STAMP), Some(STAMP));
    let while_open = stored();
    assert_eq!(status(), "withheld");
    assert_eq!(stored(), while_open);

    drop(gateway);
    let when_closed = stored();
    assert_eq!(status(), "withheld");
    assert_eq!((stored(), when_closed.len()), (when_closed, 1));
}

#[test]
fn an_absent_file_is_noted_when_openclaw_would_create_it() {
    let is_created = |defaults: &str, is_set_up: bool, name: &str| {
        let home = Home::new();
        home.config(&format!("{{agents: {{defaults: {{{defaults}}}}}}}"));
        store_setup(&home, None, is_set_up.then_some(STAMP));
        named(&home.json(&["--release", "2026.9.6"])["files"], name)["reason"]
            .as_str()
            .unwrap()
            .contains("creates it")
    };
    assert!(is_created("", false, "SOUL.md"));
    assert!(!is_created("skipBootstrap: true", false, "SOUL.md"));
    assert!(!is_created(
        "skipOptionalBootstrapFiles: ['SOUL.md']",
        false,
        "SOUL.md"
    ));
    assert_eq!(
        [
            is_created("", true, "AGENTS.md"),
            is_created("", true, "SOUL.md")
        ],
        [true, false]
    );
}

#[test]
fn signs_of_use_end_setup_by_release() {
    let keeps_first_run = |sign: &str, release| {
        let home = Home::new();
        home.write("BOOTSTRAP.md", "hatch")
            .write(sign, "words")
            .config("{}");
        named(&home.json(&["--release", release])["files"], "BOOTSTRAP.md")["text"] == "hatch"
    };
    assert_eq!(
        ["2026.4.1", "2026.5.28"].map(|release| keeps_first_run("MEMORY.md", release)),
        [true, false]
    );
    assert_eq!(
        ["2026.5.28", "2026.6.9"].map(|release| keeps_first_run("skills/a/SKILL.md", release)),
        [true, false]
    );
}
