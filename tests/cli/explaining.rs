//! `explain`, `diff`, `report`, `audit` and tokens, and what none of them may show.

use serde_json::{Value, json};

use crate::home::{Home, assert_has, contents, each, items, made_up_key, named, numbered};

const NEW: [&str; 2] = ["--release", "2026.9.6"];

#[test]
fn explain_says_which_part_goes_and_gives_each_headings_outcome() {
    let home = Home::new();
    let section = |title: &str, lines| format!("{title}\n{}", numbered(lines));
    home.write(
        "AGENTS.md",
        [
            section("# Top", 100),
            section("## Long", 600),
            section("\nPlain\n=====", 300),
            section("\n## Rules\n- Never guess.", 300),
            section("## End", 10),
        ]
        .concat(),
    );
    let text = home.run(&["explain", "agents", NEW[0], NEW[1]]).stdout;
    assert_has(
        &text,
        &[
            "cuts the middle, not the end",
            "Top 2,006 kept",
            "Long 12,009 partly",
            "Plain 6,013 lost",
            "End 206 kept",
            "Raise the limit, which adds",
            "█╳",
        ],
    );
    home.write(
        "AGENTS.md",
        [
            section("# Top", 500),
            section("## Rules\n- Never guess.", 500),
            section("## End", 500),
        ]
        .concat(),
    );
    assert_has(
        &home.run(&["explain", NEW[0], NEW[1]]).stdout,
        &["Rules 10,024 rules only"],
    );
    // The digest copies this heading too, but none of the prose under it.
    home.write(
        "AGENTS.md",
        [
            section("# Top", 500),
            section("\n## Prose", 500),
            section("\n## End", 500),
        ]
        .concat(),
    );
    assert_has(
        &home.run(&["explain", NEW[0], NEW[1]]).stdout,
        &["Sections lost: “Prose”"],
    );
    assert_has(
        &home.run(&["explain", "--release", "standalone"]).stdout,
        &[
            "OpenClaw pastes them",
            "With no release to go by",
            "OpenClaw cuts the middle",
            "clawscope fit --release standalone --apply",
        ],
    );
    home.run(&["explain", "README.md"])
        .assert_refused(&["README.md is not among the files", "AGENTS.md"]);
}

#[test]
fn diff_previews_an_upgrade_and_compares_sessions() {
    let home = Home::new();
    home.write("clawscope.toml", "release = '2026.4.1'")
        .write("TOOLS.md", "# Printers\nThe one upstairs jams.")
        .write("MEMORY.md", "Private.");
    let run = home.run(&["diff", "--against-release", "2026.9.6"]);
    assert_eq!(run.code, 1);
    assert_has(
        &run.stdout,
        &[
            "From 2026.4.1 to 2026.9.6",
            "TOOLS.md fits → ignored -2 lines Printers -2 lines",
            "- 2 │ The one upstairs jams.",
            "Tools lost: cron",
        ],
    );
    assert_has(
        &home.run(&["diff", "--against-session", "subagent"]).stdout,
        &["MEMORY.md fits → not sent", "- 1 │ Private."],
    );
    let same = home.run(&["diff", "--against-session", "group"]);
    assert_eq!(same.code, 0);
    assert_has(
        &same.stdout,
        &["No difference", "caveat: No config was found"],
    );
    home.run(&["diff"]).assert_refused(&["--against-release"]);
}

#[test]
fn diff_does_not_count_a_digests_second_copy_of_a_kept_line() {
    let home = Home::new();
    home.write("AGENTS.md", format!("- Never guess.\n{}", numbered(1500)))
        .write("clawscope.toml", "release = '2026.9.6'");
    let text = home.run(&["diff", "--against-release", "2026.4.1"]).stdout;
    assert!(
        text.contains("line 0600") && !text.contains("Never guess"),
        "{text}"
    );
}

#[test]
#[cfg_attr(wine, ignore = "needs git")]
fn diff_against_git_shows_what_an_edit_pushed_out_and_changes_nothing() {
    let home = Home::new();
    home.write(
        "clawscope.toml",
        "release = 'standalone'\nmax_file_chars = 1000",
    )
    .write("MEMORY.md", numbered(50));
    home.write("skills/old/SKILL.md", "---\ndescription: d\n---\n");
    home.run(&["diff", "--against-git", "HEAD"])
        .assert_refused(&["revision `HEAD`", "git repository"]);
    for arguments in [&["init"][..], &["add", "."], &["commit", "-m", "First"]] {
        home.git(arguments);
    }
    assert_eq!(home.run(&["diff", "--against-git", "HEAD"]).code, 0);
    home.write("MEMORY.md", format!("A new first line.\n{}", numbered(50)));
    std::fs::remove_dir_all(home.workspace().join("skills")).unwrap();
    let before = contents(&home.state());
    let run = home.run(&["diff", "--against-git", "HEAD"]);
    assert_has(
        &run.stdout,
        &[
            "near → cut",
            "+ 1 │ A new first line.",
            // Three quarters of what the marker leaves of 1,000 is some 660 characters: 33 lines.
            "- 35 │ line 0035 of notes.",
            "Skills lost: old",
        ],
    );
    assert_eq!((run.code, contents(&home.state())), (1, before));
    home.run(&["diff", "--against-git=--output=x"])
        .assert_refused(&["revision"]);
}

#[test]
#[cfg_attr(windows, ignore = "needs a name that Windows forbids")]
fn a_files_text_and_name_stay_text_in_every_format() {
    let home = Home::new();
    let nasty = "<script>alert(1)</script> | ```` [a](b) ![c](d) \x1b[2J";
    home.write(
        "clawscope.toml",
        "max_file_chars = 600\nextra_files = ['x/*']",
    );
    home.write(
        "x/<img src=x>|`.md",
        format!(
            "# `{nasty}`\n````\n::error::x\n</details></pre>\n````\n{}",
            numbered(50)
        ),
    );
    let html = home.report("r.html", &["--with-text"]);
    assert!(
        !["<script", "<img", "\x1b"]
            .iter()
            .any(|tag| html.contains(tag))
            && html.contains("&lt;script&gt;")
    );
    assert_eq!(html.matches("<pre").count(), html.matches("</pre>").count());

    let markdown = home.report("r.md", &["--with-text"]);
    assert!(!markdown.contains('\x1b') && !markdown.lines().any(|line| line.starts_with("::")));
    use pulldown_cmark::{Event, Options, Parser, Tag};
    let mut cells = Vec::new();
    for event in Parser::new_ext(&markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Html(html) => {
                assert!(
                    html.starts_with("<details><summary>") || html.trim() == "</details>",
                    "{html}"
                )
            }
            Event::InlineHtml(_) | Event::Start(Tag::Link { .. } | Tag::Image { .. }) => {
                panic!("{event:?}")
            }
            Event::Start(Tag::TableCell) => cells.push(String::new()),
            Event::Text(text) if let Some(cell) = cells.last_mut() => cell.push_str(&text),
            _ => {}
        }
    }
    assert!(
        cells.contains(&"x/<img src=x>|`.md".to_owned()),
        "{cells:?}"
    );
}

#[test]
fn a_secret_is_masked_even_where_the_cut_splits_it_and_exact_only_when_asked_for() {
    let home = Home::new();
    let key = made_up_key();
    // The head of a 30,000-character file ends 25 characters into the second key.
    let head = format!(
        "# Keys {key}\n{}\n",
        "a".repeat(14_917 - 25 - 9 - key.len())
    );
    let text = format!(
        "{head}{key}\n{}",
        "z".repeat(30_000 - head.len() - key.len() - 1)
    );
    home.write("MEMORY.md", text)
        .write("clawscope.toml", "release = '2026.9.6'");
    let json = home.json(&["--reveal"]);
    assert!(
        json["prompt"]
            .as_str()
            .unwrap()
            .contains(&format!("\n{}\n\n[...truncated", &key[..25]))
    );
    assert_eq!(named(&json["files"], "MEMORY.md")["raw_chars"], 30_000);
    let commands = [
        &["check"][..],
        &[],
        &["print"],
        &["json"],
        &["check", "--format", "json"],
        &["explain"],
        &["diff", "--against-session", "cron"],
        &["audit", "--find", "sk-ant"],
        &["audit", "--json", "--find", "Q7mZ"],
    ];
    let outputs = commands
        .map(|command| home.run(command).stdout)
        .into_iter()
        .chain(["r.html", "r.md"].map(|name| home.report(name, &["--with-text"])));
    for output in outputs {
        assert!(
            !output.contains("Q7mZ") && output.replace('\\', "").contains("sk-ant-****"),
            "{output}"
        );
    }
}

#[test]
#[cfg_attr(wine, ignore = "needs git")]
fn config_secrets_appear_in_no_output() {
    let mut home = Home::new();
    home.set("FROM_SHELL", "CANARY-shell")
        .write("../.env", "FROM_FILE=CANARY-dotenv")
        .write("../credentials/a.json", "CANARY-store");
    home.write("../more.json5", "{talk: {apiKey: 'CANARY-included'}}")
        .write("AGENTS.md", numbered(1200));
    home.write(
        "skills/s/SKILL.md",
        "---\ndescription: d\nmetadata: {openclaw: {requires: {env: ['KEY', 'UNSET'], config: \
         ['gateway.auth.token']}}}\n---\n",
    );
    home.git(&["init"]);
    home.git(&[
        "remote",
        "add",
        "origin",
        "https://me:CANARY-git@example.org/me/notes",
    ]);
    home.write("MEMORY.md", "- a <!-- project: x/y -->").write(
        "../exec-approvals.json",
        r#"{"version": 1, "socket": {"token": "CANARY-socket"}}"#,
    );
    home.config(
        r#"{$include: 'more.json5', env: {vars: {ANY: 'CANARY-vars'}}, gateway: {auth: {token: 'CANARY-token', password: 'CANARY-password'}, remote: {edgeAuth: {x: 'CANARY-edge'}}, tls: {key: 'CANARY-tls'}},
        models: {providers: {p: {apiKey: 'CANARY-api', baseUrl: 'https://u:CANARY-url@h', headers: {X: 'CANARY-header'}, request: {auth: {value: 'CANARY-auth'}}, models: [{id: '${FROM_FILE}'}]}}},
        channels: {telegram: {botToken: 'CANARY-bot', webhookUrl: 'https://CANARY-hook', groups: {'*': {tools: {deny: ['${FROM_SHELL}']}}}}, googlechat: {serviceAccount: {private_key: 'CANARY-pem'}}},
        skills: {entries: {s: {apiKey: {source: 'exec', id: 'CANARY-ref'}, env: {KEY: 'CANARY-skill'}}}}, mcp: {servers: {m: {url: 'https://CANARY-mcp', env: {A: 'CANARY-mcp-env'}}}},
        hooks: {token: 'CANARY-hooks', mappings: [{sessionKey: 'CANARY-key'}], internal: {entries: {h: {env: {A: 'CANARY-hook-env'}}}}}, browser: {cdpUrl: 'ws://CANARY-cdp'},
        plugins: {entries: {q: {config: {clientSecret: 'CANARY-plugin'}}}}, session: {mainKey: '${FROM_SHELL}'},
        tools: {profile: '${FROM_SHELL}', deny: ['${FROM_FILE}'], exec: {host: '${FROM_SHELL}'}, web: {search: {apiKey: 'CANARY-search'}}},
        agents: {list: [{id: 'main', identity: {name: '${FROM_SHELL}'}}], defaults: {userTimezone: '${FROM_FILE}', subagents: {model: 'p/${FROM_SHELL}'}, sandbox: {mode: 'all', backend: '${FROM_FILE}',
          ssh: {identityData: 'CANARY-ssh'}, docker: {env: {A: 'CANARY-docker'}, network: '${FROM_SHELL}', workdir: '/${FROM_FILE}', binds: ['/${FROM_SHELL}:/x']}}}}}"#,
    );
    let commands = [
        "print",
        "json",
        "check",
        "check --format json",
        "check --format github",
        "explain",
        "audit",
        "audit --json",
        "audit --find e",
        "pin",
        "diff --against-session subagent",
        "diff --against-release 2026.5.28",
        "can --json ls",
        "can ls",
        "record",
    ];
    for flags in [
        "--release 2026.4.1",
        "--release 2026.9.6 --session subagent",
        "--release 2026.9.6 --session group",
    ] {
        let flags: Vec<&str> = flags.split(' ').collect();
        let runs = commands
            .map(|command| home.run(&[flags.clone(), command.split(' ').collect()].concat()));
        assert_eq!(
            runs.iter().filter(|run| run.code == 2).count(),
            1,
            "only `record` should fail: {runs:?}"
        );
        let reports = ["r.html", "r.md"]
            .map(|name| home.report(name, &[&["--with-text"], &flags[..]].concat()));
        for output in runs
            .into_iter()
            .map(|run| run.stdout + &run.stderr)
            .chain(reports)
        {
            assert_eq!(
                output
                    .to_uppercase()
                    .lines()
                    .find(|line| line.contains("CANARY")),
                None
            );
        }
    }
}

#[test]
fn the_audit_says_who_gets_a_file_and_who_could_still_read_it() {
    let home = Home::new();
    home.write("AGENTS.md", "Rules.")
        .write("MEMORY.md", "The door code is 1234.")
        .write("clawscope.toml", "release = '2026.9.6'");
    let memory = |home: &Home| {
        named(&home.parsed(&["audit", "--json"])["rows"], "MEMORY.md")["cells"].clone()
    };
    let cells = memory(&home);
    assert_eq!(
        (each(&cells, "gets"), &cells[0]["chars"]),
        (vec!["all", "none", "none", "none"], &json!(22))
    );
    let known_ways = |cells: &Value| {
        let has = |tool: &&str| {
            cells[2]["reachable_by"]
                .as_array()
                .unwrap()
                .contains(&json!(tool))
        };
        Vec::from_iter(
            ["read", "edit", "exec", "memory_get"]
                .into_iter()
                .filter(has),
        )
    };
    assert_eq!(known_ways(&cells), ["read", "edit", "exec", "memory_get"]);
    assert_has(
        &home.run(&["audit", "--all"]).stdout,
        &[
            "MEMORY.md gets it can open can open can open",
            "Its prompt lacks MEMORY.md",
            "Open MEMORY.md itself, with read, edit",
        ],
    );
    for config in [
        "{agents: {defaults: {sandbox: {mode: 'non-main'}}}}",
        "{tools: {deny: ['group:fs', 'group:memory'], exec: {security: 'deny'}}}",
    ] {
        assert_eq!(known_ways(&memory(home.config(config))), [""; 0]);
    }
}

#[test]
fn find_says_whether_text_is_given_cut_or_withheld() {
    let home = Home::new();
    home.write(
        "AGENTS.md",
        numbered(1500).replace("line 0800 of notes.", "Never do this thing"),
    )
    .write("SOUL.md", "\nLine 0700 again.");
    let labels = |text: &str| {
        let matches =
            home.parsed(&["audit", "--json", "--find", text, NEW[0], NEW[1]])["matches"].clone();
        items(&matches)
            .map(|found| {
                format!(
                    "{}:{} {}",
                    found["path"].as_str().unwrap(),
                    found["line"],
                    each(&found["cells"], "label").join(",")
                )
            })
            .collect::<Vec<_>>()
    };
    assert_eq!(
        labels("line 0700"),
        [
            "AGENTS.md:700 cut,cut,cut,cut",
            "SOUL.md:2 gets it,gets it,can open,gets it"
        ]
    );
    assert_eq!(
        labels("never do this"),
        ["AGENTS.md:800 gets it,gets it,gets it,gets it"]
    );
    assert_has(
        &home.run(&["audit", "--find", "unheard of"]).stdout,
        &["is nowhere"],
    );
}

#[test]
fn tokens_come_from_a_vocabulary_and_only_on_request() {
    let home = Home::new();
    home.write("AGENTS.md", "hello ".repeat(1000))
        .write("SOUL.md", "일정을 확인하고 ".repeat(500));
    assert_eq!(home.json(&[])["tokens"], json!(null));
    let tokens = &home.json(&["--tokens"])["tokens"];
    // "hello" is one token with or without its space. A quarter of the Korean's 4,499 characters
    // would be 1,125. The default model is a Claude, which makes 1.2 times as many.
    assert!(
        tokens["files"][0] == 1200 && tokens["files"][1].as_u64() >= Some(1500),
        "{tokens}"
    );
    assert_has(
        &home
            .write("clawscope.toml", "tokens = true")
            .run(&["explain"])
            .stdout,
        &["an estimate", "% of the 200,000-token context window"],
    );
}

#[test]
fn names_and_flag_values_are_taken_as_people_type_them() {
    let home = Home::new();
    home.write("cafe\u{301}/AGENTS.md", numbered(1500));
    home.write(
        "clawscope.toml",
        "extra_files = ['*/AGENTS.md']\n[[allow]]\nid = 'file-cut'\npath = 'caf\u{E9}/AGENTS.md'",
    );
    assert_has(
        &home.run(&["explain", "caf\u{E9}/AGENTS.md"]).stdout,
        &["29,999 characters"],
    );
    let checked = home.parsed(&["check", "--format", "JSON", "--color", "Never"]);
    assert!(!checked.to_string().contains("file-cut"));
    let json = home.json(&["--session", "Sub-Agent", "--mode", "FULL"]);
    assert_eq!([&json["session"], &json["mode"]], ["subagent", "full"]);
}
