//! `fit --apply`, `--undo` and `--verify`.

use std::io::Write;
use std::process::Stdio;

use crate::fit::{DAYS, home, section, sections};
use crate::home::{Home, assert_has, contents};

fn with_log() -> Home {
    let home = home();
    home.write("MEMORY.md", sections(&DAYS));
    home
}

#[test]
fn undo_keeps_what_was_appended_and_refuses_after_any_other_edit() {
    let home = with_log();
    home.run(&["fit", "--apply"]);
    let applied = home.read("MEMORY.md");
    home.write("MEMORY.md", applied.replace("line 0001", "line one"));
    let before = contents(&home.workspace());
    home.run(&["fit", "--undo"])
        .assert_refused(&["MEMORY.md has been edited", "000000001.json"]);
    assert_eq!(contents(&home.workspace()), before);

    home.write("MEMORY.md", applied + "Later.\n");
    assert_eq!(home.run(&["fit", "--undo"]).code, 0);
    assert_eq!(home.read("MEMORY.md"), sections(&DAYS) + "Later.\n");
    assert!(!home.workspace().join("memory").exists());
}

#[test]
fn only_the_last_ten_copies_are_kept_and_format_1_opens() {
    let home = home();
    let titles = Vec::from_iter((10..22).map(|number| format!("T{number}")));
    home.write(
        "AGENTS.md",
        titles
            .iter()
            .map(|title| format!("## {title}\nText.\n"))
            .collect::<String>(),
    );
    for title in &titles {
        assert_eq!(home.run(&["fit", "--apply", "--move", title]).code, 0);
    }
    let mut copies = contents(&home.path().join(".local/state/clawscope/undo"));
    copies.retain(|path, _| !path.ends_with("lock"));
    assert_eq!(copies.len(), 10);

    let last = copies.keys().last().unwrap();
    home.write(last, include_str!("../answers/undo-format-1.json"))
        .write("SOUL.md", "After.\n")
        .write("new/notes.md", "Moved.\n");
    assert_eq!(home.run(&["fit", "--undo"]).code, 0);
    assert_eq!(home.read("SOUL.md"), "Before.\r\n");
    assert!(!home.workspace().join("new").exists());
    home.write(last, r#"{"format": 2}"#)
        .run(&["fit", "--undo"])
        .assert_refused(&["format 2"]);
}

#[test]
fn the_agent_shortens_a_file_that_it_wrote_and_the_result_is_verified() {
    let home = home();
    let text = sections(&DAYS);
    home.written_by_agent("MEMORY.md", &text, "agent");
    home.run(&["fit", "--format", "patch"])
        .assert_refused(&["the agent wrote MEMORY.md"]);
    for _ in 0..2 {
        let run = home.run(&["fit", "--apply"]);
        assert_eq!((run.code, home.read("MEMORY.md")), (1, text.clone()));
        assert_has(
            &run.stdout,
            &[
                "First read MEMORY.md",
                "Delete from the line with “## 2026-02-01” to the line with “line 0049 of n0487.”",
                "Add at the top: More in",
            ],
        );
        assert_eq!(home.read("memory/archive.md").matches(DAYS[0]).count(), 1);
    }
    assert_has(
        &home.run(&["fit", "--verify"]).stdout,
        &["MEMORY.md still has 50 lines"],
    );

    let shortened = text.replace(&section(DAYS[0]), "");
    home.written_by_agent(
        "MEMORY.md",
        &shortened.replace("## 2026-02-02\n", ""),
        "agent",
    );
    let run = home.run(&["fit", "--verify"]);
    assert_eq!(run.code, 1);
    assert_has(&run.stdout, &["has lost 1 line", "  ## 2026-02-02"]);
    home.written_by_agent("MEMORY.md", &shortened, "agent");
    let run = home.run(&["fit", "--verify"]);
    assert_eq!(run.code, 1);
    let pointer = run.stdout[run.stdout.find("More in").unwrap()..].replace('\n', " ");
    home.written_by_agent(
        "MEMORY.md",
        &format!("{}\n\n{shortened}", pointer.trim()),
        "agent",
    );
    assert_eq!(home.run(&["fit", "--verify"]).code, 0);
    home.run(&["fit", "--undo"])
        .assert_refused(&["put the entries that you moved to memory/archive.md back"]);
    home.written_by_agent("MEMORY.md", &text, "agent");
    assert_eq!(
        (home.run(&["fit", "--undo"]).code, home.read("MEMORY.md")),
        (0, text)
    );
    assert!(!home.workspace().join("memory/archive.md").exists());
}

#[test]
#[cfg_attr(wine, ignore = "needs git")]
fn text_never_crosses_between_ignored_and_tracked_files() {
    let home = with_log();
    home.git(&["init"]);
    let destination = |ignored: &str| {
        home.write(".gitignore", ignored)
            .parsed(&["fit", "--format", "json"])["moves"][0]["to"]
            .clone()
    };
    assert_eq!(destination("MEMORY.md\nmemory/"), "memory/archive.md");
    assert_eq!(destination("memory/"), "reference/memory-notes.md");
    home.write(".gitignore", "MEMORY.md")
        .run(&["fit", "--apply"])
        .assert_refused(&["add memory/archive.md to .gitignore"]);
    home.write(".gitignore", "")
        .write(".gitattributes", "MEMORY.md filter=crypt");
    home.run(&["fit", "--apply"])
        .assert_refused(&["through a filter"]);
    home.write(".gitattributes", "*.md filter=crypt")
        .run(&["fit", "--format", "patch"])
        .assert_refused(&["fit --apply"]);
    assert_eq!(home.run(&["fit", "--apply"]).code, 0);
}

#[cfg(unix)]
#[test]
fn modes_and_links_stay_and_private_text_goes_to_a_private_file() {
    use std::os::unix::fs::PermissionsExt;
    let home = home();
    let path = |name: &str| home.workspace().join(name);
    home.write("real/notes.md", sections(&DAYS))
        .write("memory/archive.md", "Open.\n");
    crate::home::symlink("real/notes.md", path("MEMORY.md")).unwrap();
    for (name, mode) in [("real/notes.md", 0o600), ("memory/archive.md", 0o644)] {
        std::fs::set_permissions(path(name), std::fs::Permissions::from_mode(mode)).unwrap();
    }
    assert_eq!(
        home.run(&["fit", "--apply", "--release", "2026.4.1"]).code,
        0
    );
    assert!(path("MEMORY.md").is_symlink() && home.read("memory/archive.md") == "Open.\n");
    for name in ["real/notes.md", "memory/archive-2.md"] {
        assert_eq!(
            path(name).metadata().unwrap().permissions().mode() & 0o777,
            0o600
        );
    }
}

fn all_text(home: &Home) -> String {
    String::from_utf8(
        contents(&home.workspace())
            .into_values()
            .flatten()
            .collect(),
    )
    .unwrap()
}

#[test]
fn two_hundred_overlapping_runs_lose_no_line() {
    let home = with_log();
    let (text, mut successes) = (sections(&DAYS), 0);
    for round in 0..50 {
        let start = |run: usize| {
            let flag = if (round >> run) & 1 == 0 {
                "--apply"
            } else {
                "--undo"
            };
            let mut command = home.command(&["fit", flag]);
            command
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .unwrap()
        };
        for mut child in [0, 1, 2, 3].map(start) {
            successes += usize::from(child.wait().unwrap().success());
        }
        let now = all_text(&home);
        assert!(text.lines().all(|line| now.contains(line)), "round {round}");
        assert_eq!(now.matches("## 2026-02-01").count(), 1, "round {round}");
    }
    assert!(successes >= 50, "{successes}");
}

#[test]
fn a_pointer_is_replaced_only_while_it_is_as_a_plan_left_it() {
    for (old, new, pointers) in [
        ("comes up.", "comes up.", 1),
        ("comes up.", "comes up. The key is with Ann.", 2),
        ("): read", "; the key is with Ann): read", 2),
        ("): read", ", says Ann): read", 2),
    ] {
        let home = with_log();
        home.run(&["fit", "--apply"]);
        let edited = home.read("MEMORY.md").replace(old, new);
        home.write("MEMORY.md", edited.clone() + &section("2026-02-05"));
        assert_eq!(home.run(&["fit", "--apply"]).code, 0);
        let memory = home.read("MEMORY.md");
        assert_eq!(memory.matches("More in").count(), pointers, "{memory}");
        assert_eq!(
            memory.contains(edited.lines().next().unwrap()),
            pointers == 2
        );
    }
}

#[test]
fn half_done_work_fails_verification_and_is_not_archived_again() {
    let home = home();
    let days = [&DAYS[..], &["2026-02-05", "2026-02-06"]].concat();
    let agent_leaves = |text: &str| home.written_by_agent("MEMORY.md", text, "agent");
    let verify = || home.run(&["fit", "--verify"]);
    agent_leaves(&sections(&days)).run(&["fit", "--apply"]);

    // It deletes one day of three, and a line of a day that was to stay.
    let pointer =
        "More in `memory/archive.md` (other notes): read it when one of these comes up.\n\n";
    let careless = |days| pointer.to_owned() + &sections(days).replace("## 2026-02-06\n", "");
    agent_leaves(&careless(&days[1..])).run(&["fit", "--apply"]);
    assert_eq!(
        home.read("memory/archive.md")
            .matches("## 2026-02-02")
            .count(),
        1
    );
    assert_eq!(verify().code, 1);

    // An entry is amended while the plan waits, and then deleted with the rest.
    agent_leaves(&careless(&days[1..]).replace("02-02\n", "02-02\nAnn called.\n"));
    assert_has(&verify().stdout, &["cannot know"]);
    agent_leaves(&careless(&days[3..]));
    assert_has(
        &verify().stdout,
        &["lost 2 lines", "Ann called.", "## 2026-02-06"],
    );

    home.write("memory/found.md", "Ann called.\n## 2026-02-06\n");
    assert_eq!(verify().code, 0);
    home.write("MEMORY.md", careless(&days[3..]) + "From a shell.\n");
    assert_has(
        &verify().stdout,
        &["OpenClaw has dropped MEMORY.md, or is about to"],
    );
}

#[test]
fn a_program_that_holds_the_file_open_keeps_its_later_lines() {
    let home = with_log();
    let path = home.workspace().join("MEMORY.md");
    let mut writer = std::fs::File::options().append(true).open(path).unwrap();
    for (flag, line) in [
        ("--apply", "After applying.\n"),
        ("--undo", "After undoing.\n"),
    ] {
        assert_eq!(home.run(&["fit", flag]).code, 0);
        writer.write_all(line.as_bytes()).unwrap();
    }
    assert_eq!(
        home.read("MEMORY.md"),
        sections(&DAYS) + "After applying.\nAfter undoing.\n"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn an_undo_that_finds_no_room_changes_nothing() {
    let home = with_log();
    home.run(&["fit", "--apply"]);
    let before = contents(&home.workspace());
    // Seven blocks of 512 bytes hold the shortened file, and not the whole one.
    let script = format!(
        "trap '' XFSZ; ulimit -f 7; exec '{}' fit --undo",
        crate::home::BINARY
    );
    let mut shell = std::process::Command::new("sh");
    shell
        .args(["-c", &script])
        .env_clear()
        .envs(home.variables());
    crate::home::Run::from(shell.output().unwrap()).assert_refused(&["MEMORY.md"]);
    assert_eq!(contents(&home.workspace()), before);
}

#[cfg(target_os = "linux")]
#[test]
fn an_acl_stays_and_a_new_archive_gets_it_too() {
    const ACL: &str = "system.posix_acl_access";
    let home = with_log();
    home.write("memory/archive.md", "Without an ACL.\n");
    let path = |name: &str| home.workspace().join(name);
    // The owner and user 1000 may read and write, and nobody else.
    let mut acl = 2u32.to_le_bytes().to_vec();
    for (tag, rights, id) in [
        (1u16, 6u16, !0u32),
        (2, 6, 1000),
        (4, 0, !0),
        (16, 6, !0),
        (32, 0, !0),
    ] {
        acl.extend(
            [
                &tag.to_le_bytes()[..],
                &rights.to_le_bytes(),
                &id.to_le_bytes(),
            ]
            .concat(),
        );
    }
    rustix::fs::setxattr(
        path("MEMORY.md"),
        ACL,
        &acl,
        rustix::fs::XattrFlags::empty(),
    )
    .unwrap();
    assert_eq!(home.run(&["fit", "--apply"]).code, 0);
    for name in ["MEMORY.md", "memory/archive-2.md"] {
        let mut found = [0; 64];
        let length = rustix::fs::getxattr(path(name), ACL, &mut found[..]).unwrap();
        assert_eq!(found[..length], acl, "{name}");
    }
}
