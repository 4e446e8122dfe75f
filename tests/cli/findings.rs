//! Each finding, with its lines, and how `check` prints them.

use serde_json::Value;

use crate::home::{Home, assert_has, made_up_key, numbered, symlink};

fn on(release: &str) -> Home {
    let mut home = Home::new();
    home.install(release);
    home.config("{agents: {defaults: {skipBootstrap: true}}}")
        .write("AGENTS.md", "Be brief.");
    home
}

/// Asserts that exactly one finding of this id is at this place, with these words.
#[track_caller]
fn expect(
    home: &Home,
    id: &str,
    severity: &str,
    (path, line): (&str, usize),
    words: &[&str],
) -> String {
    let all = home.findings(id, &[]);
    let here: Vec<&Value> = all
        .iter()
        .filter(|one| one["path"] == path && one["line"] == line)
        .collect();
    assert!(
        here.len() == 1 && here[0]["severity"] == severity,
        "{all:#?}"
    );
    let text = format!(
        "{} {}",
        here[0]["message"].as_str().unwrap(),
        here[0]["advice"].as_str().unwrap()
    );
    assert_has(&text, words);
    text
}

#[track_caller]
fn expect_none(home: &Home, id: &str) {
    assert_eq!(home.findings(id, &[]), [] as [Value; 0]);
}

#[test]
fn a_healthy_workspace_is_one_line_and_exit_0() {
    let home = on("2026.9.6");
    home.write(
        "SOUL.md",
        "\u{FEFF}Saved on Windows.\r\n\r\n\r\n\r\nStill fine.\n\n\n\nYes.\r\n",
    );
    let run = home.run(&["check", "--strict"]);
    assert_eq!(
        (run.code, run.stdout.lines().count(), run.stderr.as_str()),
        (0, 1, ""),
        "{run:?}"
    );
}

#[test]
fn file_cut() {
    // 30,000 characters keep 14,917 and 4,972: lines of 20 are cut from within line 746 to within
    // line 1252.
    let home = on("2026.9.6");
    let text = numbered(1500) + "x";
    home.write(
        "MEMORY.md",
        text.replace("line 0001 of notes.\n", "# The first heading\n")
            .replace("line 0700 of notes.", "# Half of this goes")
            .replace("line 0900 of notes.", "# All of this, gone")
            .replace("line 1000 of notes.", "# And some of these")[..30_000]
            .replace("line 1500 of notes.\n", "line 1500 of notes.."),
    );
    let words = [
        "lines 746–1252",
        "Sections lost: “All of this, gone”.",
        "Partly lost: “Half of this goes” and “And some of these”",
        "per-file limit of 20,000 characters (the default)",
        "openclaw config set",
        "cuts the middle",
        // 30,000 is 85% of 35,295.
        "bootstrapMaxChars 36000",
    ];
    expect(&home, "file-cut", "error", ("MEMORY.md", 746), &words);
    assert_eq!(home.run(&["check"]).code, 1);
    home.config("{agents: {defaults: {\nbootstrapMaxChars: 12000}}}");
    expect(
        &home,
        "file-cut",
        "error",
        ("MEMORY.md", 446),
        &["agents.defaults.bootstrapMaxChars at openclaw.json:2"],
    );
}

#[test]
fn file_cut_counts_what_a_digest_really_keeps() {
    // Prose gives the digest nothing, so only 45% and 15% of the limit are kept.
    let home = on("2026.9.6");
    home.write("AGENTS.md", &numbered(1318)[..26_359]);
    expect(
        &home,
        "file-cut",
        "error",
        ("AGENTS.md", 451),
        &[
            "6,359 over",
            "(14,359 characters)",
            "first 9,000 and the last 3,000",
        ],
    );
}

#[test]
fn file_cut_never_advises_raising_the_fixed_limit() {
    let home = on("2026.9.6");
    home.write("USER.md", numbered(250));
    for config in ["{}", "{agents: {defaults: {bootstrapMaxChars: 4000}}}"] {
        let text = expect(
            home.config(config),
            "file-cut",
            "error",
            ("USER.md", 147),
            &["4,000", "fixed", "999 characters must go from USER.md"],
        );
        assert!(
            !text.contains("bootstrap") && !text.contains("raise"),
            "{text}"
        );
    }
}

#[test]
fn file_starved() {
    let home = on("2026.9.6");
    home.config("{agents: {defaults: {skipBootstrap: true, bootstrapTotalMaxChars: 3000}}}");
    home.write(
        ".openclaw/workspace-state.json",
        r#"{"setupCompletedAt": "x"}"#,
    );
    // The three before it want 999 + 1,979 + 3, and a file needs 64 to be given anything.
    home.write("AGENTS.md", numbered(50))
        .write("SOUL.md", numbered(99))
        .write("IDENTITY.md", "Dal")
        .write("MEMORY.md", "short");
    expect(
        &home,
        "file-starved",
        "error",
        ("MEMORY.md", 1),
        &[
            "total limit of 3,000",
            "SOUL.md (1,979) and AGENTS.md (999)",
            "config set agents.defaults.bootstrapTotalMaxChars",
            "bootstrapTotalMaxChars 4000",
        ],
    );
    expect_none(&home, "total-near-limit");
}

#[test]
fn near_limits_start_at_85_percent() {
    let home = on("2026.9.6");
    expect_none(home.write("SOUL.md", "s".repeat(16_999)), "file-near-limit");
    expect(
        home.write("SOUL.md", "s".repeat(17_000)),
        "file-near-limit",
        "warning",
        ("SOUL.md", 1),
        &["3,000 characters of room"],
    );
    assert_eq!(
        (
            home.run(&["check"]).code,
            home.run(&["check", "--strict"]).code
        ),
        (0, 1)
    );
    home.write(
        ".openclaw/workspace-state.json",
        r#"{"setupCompletedAt": "x"}"#,
    )
    .write("IDENTITY.md", "i".repeat(16_000));
    home.write("AGENTS.md", "a".repeat(16_000))
        .write("MEMORY.md", "m".repeat(1999));
    expect_none(&home, "total-near-limit");
    expect(
        home.write("MEMORY.md", "m".repeat(2000)),
        "total-near-limit",
        "warning",
        ("SOUL.md", 1),
        &["leaves 9,000", "Raise the limit"],
    );
}

#[test]
#[cfg_attr(windows, ignore = "needs symlinks")]
fn file_not_loaded() {
    let home = on("2026.9.6");
    home.config(
        "{hooks: {internal: {entries: {'bootstrap-extra-files': {paths: ['docs/rules.md']}}}}}",
    );
    home.write("docs/rules.md", "x")
        .write("docs/who.md", "x")
        .write("MEMORY.md", "m".repeat(2_097_153))
        .write("../agents/main/agent/SOUL.md", "x");
    home.write("AGENTS.md", numbered(900))
        .write("TOOLS.md", format!("# Printers\n{}", numbered(200)))
        .write("Heartbeat.md", "x");
    symlink("docs/rules.md", home.workspace().join("SOUL.md")).unwrap();
    std::fs::hard_link(
        home.workspace().join("docs/who.md"),
        home.workspace().join("IDENTITY.md"),
    )
    .unwrap();
    for (path, words) in [
        ("SOUL.md", &["symlink"][..]),
        ("IDENTITY.md", &["hard links"]),
        ("MEMORY.md", &["over 2 MiB"]),
        (
            "TOOLS.md",
            &[
                "does not read TOOLS.md",
                "cuts more of AGENTS.md until the next steps",
                "bootstrapMaxChars 26000",
            ],
        ),
        ("Heartbeat.md", &["Rename it to HEARTBEAT.md"]),
        ("~/.openclaw/agents/main/agent/SOUL.md", &["agent's folder"]),
        ("docs/rules.md", &["only the names of prompt files"]),
    ] {
        let is_lost_whole = ["SOUL.md", "IDENTITY.md", "MEMORY.md"].contains(&path);
        expect(
            &home,
            "file-not-loaded",
            if is_lost_whole { "error" } else { "warning" },
            (path, 1),
            words,
        );
    }
    expect(
        on("2026.9.6").write("memory.md", "x"),
        "file-not-loaded",
        "warning",
        ("memory.md", 1),
        &["MEMORY.md, in capitals"],
    );
    expect_none(
        on("2026.4.1")
            .write("memory.md", "x")
            .write("TOOLS.md", "x"),
        "file-not-loaded",
    );
}

#[test]
fn file_encoding() {
    let home = on("2026.9.6");
    let korean = b"# Notes\n\xc0\xcc\xb8\xa7\xc0\xba \xb4\xde\xc0\xd4\xb4\xcf\xb4\xd9. \xbe\xc8\xb3\xe7\xc7\xcf\xbc\xbc\xbf\xe4.\n";
    home.write(
        "SOUL.md",
        "\u{FEFF}calm"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    )
    .write("USER.md", korean);
    home.write(
        "MEMORY.md",
        b"one\ntwo\nLe caf\xe9 est ferm\xe9 en \xe9t\xe9.\n",
    )
    .write(
        "IDENTITY.md",
        "no mark"
            .encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect::<Vec<_>>(),
    );
    for (path, line) in [
        ("SOUL.md", 1),
        ("IDENTITY.md", 1),
        ("USER.md", 2),
        ("MEMORY.md", 3),
    ] {
        expect(
            &home,
            "file-encoding",
            "error",
            (path, line),
            &["Save it as UTF-8"],
        );
    }
}

#[test]
#[cfg_attr(wine, ignore = "needs git")]
fn text_rewritten() {
    let home = on("2026.9.6");
    home.write(
        "MEMORY.md",
        "# Notes\n- kept\n- boat <!-- project: example.org/me/boat -->\n  its detail\n- kept too",
    );
    home.write(
        "AGENTS.md",
        "Top.\n\nDefault heartbeat prompt:\n`Read HEARTBEAT.md if it exists, then say \
         HEARTBEAT_OK.`\nEnd.",
    );
    expect(
        &home,
        "text-rewritten",
        "warning",
        ("MEMORY.md", 3),
        &["lines 3–4", "no project is active"],
    );
    // OpenClaw wrote the lines that it deletes from AGENTS.md, so they are nobody's loss.
    assert_eq!(home.findings("text-rewritten", &[]).len(), 1);
    home.git(&["init"]);
    home.git(&["remote", "add", "origin", "git@example.org:me/boat.git"]);
    assert_eq!(home.findings("text-rewritten", &[]).len(), 0);
}

#[test]
fn secret_in_prompt() {
    let home = on("2026.9.6");
    let key = made_up_key();
    home.write("AGENTS.md", format!("One.\nUse {key} here."))
        .write("MEMORY.md", format!("\n\n{key}"))
        .write("TOOLS.md", &key);
    expect(
        &home,
        "secret-in-prompt",
        "error",
        ("AGENTS.md", 2),
        &["Anthropic", "main, group, subagent and cron"],
    );
    expect(
        &home,
        "secret-in-prompt",
        "error",
        ("MEMORY.md", 3),
        &["every turn: main."],
    );
    assert_eq!(home.findings("secret-in-prompt", &[]).len(), 2);
    home.write(
        "skills/a/SKILL.md",
        format!("---\ndescription: Use {key}\n---\n"),
    );
    expect(
        &home,
        "secret-in-prompt",
        "error",
        ("skills/a/SKILL.md", 1),
        &["skill a", "Anthropic"],
    );
}

#[test]
fn settings_disagree() {
    let home = on("2026.9.6");
    home.config("{agents: {defaults: {bootstrapMaxChars: 9000}}}")
        .write(
            "clawscope.toml",
            "release = '2026.8.1'\nmax_file_chars = 30000\nmax_total_chars = 60000",
        );
    expect(
        &home,
        "settings-disagree",
        "warning",
        ("clawscope.toml", 1),
        &["2026.8.1", "installed package is 2026.9.6"],
    );
    expect(
        &home,
        "settings-disagree",
        "warning",
        ("clawscope.toml", 2),
        &["30,000", "9,000", "openclaw.json:1"],
    );
    assert_eq!(home.findings("settings-disagree", &[]).len(), 2);
}

#[test]
fn config_invalid() {
    let home = on("2026.9.6");
    let config = "~/.openclaw/openclaw.json";
    home.config(
        "{tools: {exec: {mode: 'ask',\nsecurity: 'full'}, allow: [], alsoAllow: \
         ['tts']},\nagents: {entries: {a: {default: true}, b: {default: true}}}}",
    );
    expect(
        &home,
        "config-invalid",
        "error",
        (config, 2),
        &["both tools.exec.mode and tools.exec.security"],
    );
    expect(
        &home,
        "config-invalid",
        "error",
        (config, 3),
        &["several agents as the default"],
    );
    assert_eq!(home.findings("config-invalid", &[]).len(), 2);
}

#[test]
fn release_unknown_and_upgrade_cuts() {
    let mut home = Home::new();
    expect_none(home.write("AGENTS.md", "fine"), "release-unknown");
    home.write("USER.md", numbered(250))
        .write("TOOLS.md", "Printers.");
    expect(
        &home,
        "release-unknown",
        "error",
        ("USER.md", 147),
        &["2026.9.6 would cut it at 4,000", "clawscope pin"],
    );
    expect(
        &home,
        "release-unknown",
        "warning",
        ("TOOLS.md", 1),
        &["would skip it"],
    );
    expect_none(&home, "upgrade-cuts");
    home.install("2026.4.1");
    expect(
        &home,
        "upgrade-cuts",
        "note",
        ("USER.md", 147),
        &["fits on 2026.4.1", "would cut it"],
    );
    expect(
        &home,
        "upgrade-cuts",
        "note",
        ("TOOLS.md", 1),
        &["does not read TOOLS.md"],
    );
    expect_none(&home, "release-unknown");
    assert_eq!(home.run(&["check", "--strict"]).code, 0);
}

#[test]
fn skill_dropped_and_skill_invalid() {
    let home = on("2026.9.6");
    home.config("{skills: {limits: {maxSkillsInPrompt: 1}}}")
        .write(
            "skills/broken/SKILL.md",
            "---\ndescription: d\nhomepage: see: here\n---\n",
        );
    for name in ["a", "b", "c"] {
        home.write(
            format!("skills/{name}/SKILL.md"),
            "---\ndescription: d\n---\n",
        );
    }
    expect(
        &home,
        "skill-dropped",
        "warning",
        ("skills/b/SKILL.md", 1),
        &["2 skills (b and c)", "maxSkillsInPrompt"],
    );
    expect(
        &home,
        "skill-invalid",
        "warning",
        ("skills/broken/SKILL.md", 3),
        &["broken", "not valid YAML"],
    );
}

#[test]
fn memory_in_group() {
    let old = on("2026.4.1");
    let new = on("2026.9.6");
    let channel = "channels: {telegram: {botToken: 'x'}}";
    expect_none(old.write("MEMORY.md", "private"), "memory-in-group");
    expect(
        old.config(&format!("{{{channel}}}")),
        "memory-in-group",
        "warning",
        ("MEMORY.md", 1),
        &["telegram", "upgrade"],
    );
    expect_none(
        new.write("MEMORY.md", "private")
            .write("team/MEMORY.md", "private")
            .config(&format!("{{{channel}}}")),
        "memory-in-group",
    );
    new.config(&format!(
        "{{{channel}, hooks: {{internal: {{entries: {{'bootstrap-extra-files': {{paths: \
         ['*/MEMORY.md']}}}}}}}}}}"
    ));
    expect(
        &new,
        "memory-in-group",
        "warning",
        ("team/MEMORY.md", 1),
        &["bootstrap-extra-files.paths"],
    );
}

#[test]
fn allowlist_ignored_and_unknown_tool() {
    let old = on("2026.4.1");
    let new = on("2026.9.6");
    let config = "~/.openclaw/openclaw.json";
    let typo = "{tools: {\nallow: [\n'raed'], deny: ['group:web', 'Bash', 'web_*'], agentToAgent: \
                {allow: ['ops']}}}";
    expect(
        old.config(typo),
        "allowlist-ignored",
        "error",
        (config, 2),
        &["tools.allow", "every tool on"],
    );
    expect_none(new.config(typo), "allowlist-ignored");
    for home in [old, new] {
        expect(
            &home,
            "unknown-tool",
            "warning",
            (config, 3),
            &["`raed`", "`read`"],
        );
        assert_eq!(home.findings("unknown-tool", &[]).len(), 1);
    }
}

#[test]
fn withheld_file_named() {
    let home = on("2026.9.6");
    home.write("SOUL.md", "x")
        .write("USER.md", "x")
        .write("IDENTITY.md", "x");
    home.write(
        "AGENTS.md",
        "IDENTITY.md is pretty.\nFirst read:\n\n- SOUL.md\n- MEMORY.md\n\nThen check `USER.md`.",
    );
    expect(
        &home,
        "withheld-file-named",
        "note",
        ("AGENTS.md", 4),
        &["SOUL.md", "Sub-agents"],
    );
    expect(
        &home,
        "withheld-file-named",
        "note",
        ("AGENTS.md", 7),
        &["USER.md"],
    );
    assert_eq!(home.findings("withheld-file-named", &[]).len(), 2);
    home.write("AGENTS.md", "In the main session only, read SOUL.md first.");
    assert_eq!(home.findings("withheld-file-named", &[]).len(), 0);
}

#[test]
fn a_finding_can_be_allowed_by_id_and_path() {
    let home = on("2026.9.6");
    home.write("SOUL.md", numbered(1100))
        .write("MEMORY.md", numbered(1100))
        .write(
            "clawscope.toml",
            "[[allow]]\nid = 'file-cut'\npath = 'SOUL.md'",
        );
    assert_eq!(
        (
            home.findings("file-cut", &[]).len(),
            home.run(&["check"]).code
        ),
        (1, 1)
    );
    assert_eq!(
        home.write("clawscope.toml", "allow = [{id = 'file-cut'}]")
            .run(&["check"])
            .code,
        0
    );
    home.write("clawscope.toml", "allow = [{id = 'file-cot'}]")
        .run(&["check"])
        .assert_refused(&["did you mean `file-cut`"]);
}

#[test]
#[cfg_attr(windows, ignore = "needs a name that Windows forbids")]
fn text_reads_like_a_compiler_and_annotations_cannot_be_forged() {
    let home = Home::new();
    home.write(
        "clawscope.toml",
        "release = 'standalone'\nmax_file_chars = 200\nextra_files = ['x/*']",
    );
    home.write(
        "x/a,b\n::error::c%.md",
        format!("{}# \x1b[2J ::warning::d", numbered(20)),
    );
    let text = home.run(&["check"]).stdout;
    assert!(
        text.starts_with(".openclaw/workspace/x/a,b^J::error::c%.md:")
            && text.contains(": error[file-cut]: ")
            && !text.contains('\x1b'),
        "{text}"
    );
    assert!(
        home.run(&["check", "--color", "always"])
            .stdout
            .contains("\x1b[31m")
    );
    let annotations = home.run(&["check", "--format", "github"]).stdout;
    assert!(
        annotations.starts_with(
            "::error file=.openclaw/workspace/x/a%2Cb%0A%3A%3Aerror%3A%3Ac%25.md,line="
        ),
        "{annotations}"
    );
    assert!(annotations.lines().count() == 1 && !annotations.contains('\x1b'));
}

#[test]
fn text_is_carried_into_a_file_that_is_over_only_with_the_room_for_it() {
    let home = on("2026.9.6");
    home.write("AGENTS.md", "a".repeat(20_300))
        .write("TOOLS.md", "The printer is upstairs.");
    expect(
        &home,
        "file-not-loaded",
        "warning",
        ("TOOLS.md", 1),
        &["doctor --fix", "bootstrapMaxChars 24000"],
    );
}

#[test]
fn check_gives_a_cut_as_one_line_with_its_source_and_one_line_of_help() {
    let home = on("2026.9.6");
    home.write("SOUL.md", numbered(1200));
    let text = home.run(&["check"]).stdout;
    let mut lines = text.lines();
    // Of 23,999 characters it keeps the first 14,919: 746 lines of 20, less the last line feed.
    assert_has(
        lines.next().unwrap(),
        &[
            "SOUL.md:747: error[file-cut]: SOUL.md loses 206 lines: it is 3,999 over the per-file limit",
        ],
    );
    let details: Vec<&str> = lines.take_while(|line| line.starts_with("  ")).collect();
    assert_eq!(
        details[..2],
        ["  746 │ line 0746 of notes.", "  747 ╳ line 0747 of notes."]
    );
    assert!(
        details.len() == 6 && details[5].starts_with("  help: "),
        "{text}"
    );
}

#[test]
fn check_groups_many_findings_of_one_kind_and_json_has_them_all() {
    let home = on("2026.9.6");
    for number in 0..14 {
        home.write(format!("skills/s{number}/SKILL.md"), "No front matter.");
    }
    let text = home.run(&["check"]).stdout;
    assert_eq!(text.matches("warning[skill-invalid]").count(), 10, "{text}");
    assert_eq!(text.matches("help:").count(), 1, "{text}");
    assert_has(&text, &["4 more", "14 warnings"]);
    assert_eq!(home.findings("skill-invalid", &[]).len(), 14);
}
