//! Input past every limit, and files as people and Windows save them.

use std::process::Command;

use crate::home::{BINARY, Home, Run, assert_has, each, named, not_unicode, symlink};

/// On Unix, with a gigabyte of address space, so that reading too much would abort.
fn confined(home: &Home, arguments: &[&str]) -> Run {
    if cfg!(windows) {
        return home.run(arguments);
    }
    let mut shell = Command::new("sh");
    shell
        .args([
            "-c",
            r#"ulimit -v 1000000 2>/dev/null; exec "$@""#,
            "sh",
            BINARY,
        ])
        .args(arguments);
    shell
        .current_dir(home.path())
        .env_clear()
        .envs(home.variables())
        .output()
        .unwrap()
        .into()
}

fn sparse(home: &Home, path: &str) {
    home.write(path, "");
    std::fs::File::create(home.workspace().join(path))
        .unwrap()
        .set_len(5 << 30)
        .unwrap();
}

#[test]
fn a_5_gb_file_is_never_read() {
    let home = Home::new();
    for path in ["MEMORY.md", "skills/a/SKILL.md", "../.env"] {
        sparse(&home, path);
    }
    for (release, limit) in [("standalone", "over 16 MiB"), ("2026.9.6", "over 2 MiB")] {
        assert_has(
            &confined(&home, &["check", "--release", release]).stdout,
            &[limit, "over 256000 bytes"],
        );
    }
    sparse(&home, "clawscope.toml");
    confined(&home, &["check"]).assert_refused(&["clawscope.toml", "over 1 MiB"]);
    sparse(&home, "../openclaw.json");
    confined(&home, &["check"]).assert_refused(&["openclaw.json", "over 2 MiB"]);
}

#[test]
fn a_2_mib_line_is_cut_like_any_other() {
    let home = Home::new();
    for unit in [
        "x",
        "must ",
        "[",
        "<!-- project:",
        "> ",
        "-----BEGIN PRIVATE KEY-----",
    ] {
        home.write("AGENTS.md", unit.repeat((2 << 20) / unit.len()));
        assert_has(
            &confined(&home, &["explain", "--release", "2026.9.6"]).stdout,
            &["Lost: line 1 ("],
        );
    }
}

#[test]
fn a_million_spaces_can_be_counted_in_tokens() {
    let home = Home::new();
    home.write("AGENTS.md", " ".repeat(1_000_000) + "x");
    assert_has(
        &confined(
            &home,
            &[
                "explain",
                "--tokens",
                "--max-file-chars",
                "2000000",
                "--max-total-chars",
                "2000000",
            ],
        )
        .stdout,
        &["tokens (an estimate"],
    );
}

#[test]
#[cfg_attr(windows, ignore = "needs symlinks")]
fn symlink_loops_and_names_that_are_not_utf8_are_passed_over() {
    let home = Home::new();
    home.write("AGENTS.md", "fine")
        .write("x/AGENTS.md", "extra")
        .write("skills/a/note", "")
        .write("clawscope.toml", "extra_files = ['**/AGENTS.md']");
    for (target, link) in [
        ("MEMORY.md", "MEMORY.md"),
        ("..", "x/up"),
        ("..", "skills/a/up"),
    ] {
        symlink(target, home.workspace().join(link)).unwrap();
    }
    // Some file systems refuse such a name.
    std::fs::create_dir(home.workspace().join("skills").join(not_unicode())).ok();
    std::fs::write(
        home.workspace()
            .join("skills")
            .join(not_unicode())
            .join("SKILL.md"),
        "---\ndescription: d\n---\n",
    )
    .ok();
    for release in ["standalone", "2026.4.26", "2026.9.6"] {
        let json: serde_json::Value =
            serde_json::from_str(&confined(&home, &["json", "--release", release]).stdout).unwrap();
        assert_has(
            named(&json["files"], "MEMORY.md")["reason"]
                .as_str()
                .unwrap(),
            &["symlink"],
        );
        assert_eq!(
            each(&json["files"], "name")
                .iter()
                .filter(|name| **name == "AGENTS.md")
                .count(),
            2
        );
    }
}

#[test]
fn too_many_glob_matches_are_refused() {
    let home = Home::new();
    for file in 0..1001 {
        home.write(format!("x/{file}.md"), "");
    }
    confined(
        home.write("clawscope.toml", "extra_files = ['x/*']"),
        &["print"],
    )
    .assert_refused(&["`x/*` matches over 1000 files", "narrow"]);
    confined(
        home.write(
            "clawscope.toml",
            format!("extra_files = ['{}']", "{a,b}".repeat(40)),
        ),
        &["print"],
    )
    .assert_refused(&["256 alternatives"]);
}

#[test]
fn a_search_for_skills_that_stops_early_says_so() {
    let home = Home::new();
    // Two folders a level allow twelve listings, and this tree needs thirty-one.
    for leaf in 0..16 {
        home.write(
            format!(
                "skills/{}/{}/{}/{}/note",
                leaf & 1,
                leaf & 2,
                leaf & 4,
                leaf & 8
            ),
            "",
        );
    }
    home.config("{skills: {limits: {maxCandidatesPerRoot: 2}}}");
    assert_has(
        &home.run(&["check"]).stdout,
        &["skill-dropped", "the search stops after 24 folders"],
    );
}

fn as_saved(text: &str) -> [(&'static str, Vec<u8>); 4] {
    let utf16 = format!("\u{FEFF}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    [
        ("BOM", format!("\u{FEFF}{text}").into()),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("spaces", text.replace('\n', "  \n").into()),
        ("UTF-16", utf16),
    ]
}

#[test]
fn settings_work_however_they_were_saved() {
    let home = Home::new();
    let folder = home.path().join("josé's 작업 공간");
    for (name, (_, bytes)) in ["clawscope.toml", "ClawScope.TOML"]
        .into_iter()
        .flat_map(|name| {
            as_saved(
                "release = ' Standalone '\ntime_zone = 'asia/seoul'\nmax_file_chars = \
                 77\n[sandbox]\nmode = 'OFF'\n",
            )
            .map(|saved| (name, saved))
        })
    {
        home.write(folder.join(name), bytes);
        assert_eq!(home.json(&[folder.to_str().unwrap()])["limits"]["file"], 77);
        std::fs::remove_dir_all(&folder).unwrap();
    }
}

#[test]
fn openclaws_own_files_are_read_as_openclaw_reads_them() {
    let home = Home::new();
    for (form, bytes) in as_saved("{\nagents: {defaults: {bootstrapMaxChars: 77}},\n}\n") {
        match (form, home.write("../openclaw.json", bytes)) {
            ("UTF-16", home) => home
                .run(&["json"])
                .assert_refused(&["UTF-16", "save it as UTF-8"]),
            (_, home) => assert_eq!(home.json(&[])["limits"]["file"], 77),
        }
    }
    for (form, bytes) in as_saved("---\nname: tides\ndescription: Water.\n---\n") {
        home.config("{}").write("skills/tides/SKILL.md", bytes);
        for release in ["2026.4.1", "2026.9.6"] {
            let skill = home.json(&["--release", release])["skills"]["entries"][0].clone();
            let is_dropped = form == "UTF-16" || (form, release) == ("BOM", "2026.4.1");
            assert_has(
                skill["reason"].as_str().unwrap(),
                &[if is_dropped { form } else { "full" }],
            );
        }
    }
}

#[test]
fn completions_and_the_man_page_know_every_command() {
    let home = Home::new();
    for arguments in [
        &["completions", "bash"][..],
        &["completions", "zsh"],
        &["completions", "fish"],
        &["man"],
    ] {
        assert_has(
            &home.run(arguments).stdout.replace('\\', ""),
            &["explain", "against-release", "all-agents", "verify"],
        );
    }
    assert_has(
        &home.run(&["--help"]).stdout,
        &["Examples:", "clawscope --demo"],
    );
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix shell")]
fn a_long_heading_is_not_kept_once_for_each_line_below_it() {
    let home = Home::new();
    home.write(
        "MEMORY.md",
        format!("# {}\n{}", "x".repeat(500_000), "y\n".repeat(30_000)),
    );
    // A copy for each line would take 15 GB.
    let limited = "ulimit -d 1000000 && exec \"$@\"";
    let mut diff = std::process::Command::new("sh");
    diff.args([
        "-c",
        limited,
        "sh",
        crate::home::BINARY,
        "diff",
        "--against-session",
        "subagent",
    ]);
    diff.args(["--max-file-chars", "900000", "--max-total-chars", "900000"]);
    let output = diff
        .current_dir(home.path())
        .env_clear()
        .envs(home.variables())
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("-30,001 lines"));
}
