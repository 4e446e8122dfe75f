//! `diff --against-git` on repositories as people have them.

use std::fs;
use std::path::Path;

use crate::home::{Home, Run, assert_has, contents, not_unicode, numbered, symlink};

const SKILL: &str = "---\ndescription: d\n---\n";

fn repository() -> Home {
    let home = Home::new();
    home.write("AGENTS.md", "Answer briefly.\n").git(&["init"]);
    home
}

fn commit(home: &Home) {
    home.git(&["add", "."]);
    home.git(&["commit", "-m", "Next"]);
}

fn against_head(home: &Home) -> Run {
    home.run(&["diff", "--against-git", "HEAD", "--release", "2026.9.6"])
}

#[track_caller]
fn assert_same(home: &Home, words: &[&str]) {
    let run = against_head(home);
    assert_eq!(run.code, 0, "{run:?}");
    assert_has(&run.stdout, words);
    assert_eq!(run.stdout.contains("Not compared"), !words.is_empty());
}

#[test]
#[cfg_attr(wine, ignore = "needs git")]
fn converted_line_ends_are_no_difference() {
    // Long enough to be cut, so that each carriage return moves the cut.
    let text = numbered(1200).replace('\n', "\r\n");
    for (attributes, autocrlf) in [
        ("*.md text eol=crlf", "false"),
        ("", "true"),
        ("", "input"),
        ("* text=auto", "false"),
    ] {
        let home = repository();
        home.git(&["config", "core.autocrlf", autocrlf]);
        home.write(".gitattributes", attributes)
            .write("SOUL.md", &text);
        commit(&home);
        assert_same(&home, &[]);
    }
}

#[test]
#[cfg_attr(wine, ignore = "needs git")]
fn an_edit_to_a_converted_file_shows_only_that_edit() {
    let home = repository();
    let text = numbered(1200).replace('\n', "\r\n");
    home.write(".gitattributes", "*.md text eol=crlf")
        .write("SOUL.md", &text);
    commit(&home);
    home.write("SOUL.md", text.replace("line 0002", "LINE 0002"));
    assert_has(
        &against_head(&home).stdout,
        &["SOUL.md cut -1 line +1 line", "LINE 0002"],
    );
}

#[test]
#[cfg_attr(wine, ignore = "needs git")]
fn what_git_does_not_hold_is_not_compared_and_said_so() {
    let home = repository();
    home.write(".gitignore", "MEMORY.md\nskills/own/\nnotes/")
        .write("MEMORY.md", "m");
    home.write("skills/own/SKILL.md", SKILL)
        .write("notes/unread.md", "n");
    commit(&home);
    assert_same(
        &home,
        &["MEMORY.md (git ignores it)", "skills/own (git ignores it)"],
    );
    assert!(!against_head(&home).stdout.contains("notes"));
}

#[test]
#[cfg_attr(wine, ignore = "needs git")]
fn a_filtered_file_is_not_compared_and_its_filter_is_not_run() {
    let home = repository();
    home.git(&["config", "filter.secret.clean", "touch ran; tr a-z b-za"]);
    home.git(&["config", "filter.secret.smudge", "touch ran; tr b-za a-z"]);
    home.write(".gitattributes", "MEMORY.md filter=secret")
        .write("MEMORY.md", "private");
    commit(&home);
    fs::remove_file(home.workspace().join("ran")).unwrap();
    let before = contents(&home.state());
    assert_same(&home, &["MEMORY.md (git stores it through a filter"]);
    assert!(contents(&home.state()) == before);
}

#[test]
#[cfg_attr(wine, ignore = "needs git")]
fn a_submodule_of_skills_is_not_lost() {
    let home = repository();
    home.write("skills/shared/SKILL.md", SKILL);
    for arguments in [&["init"][..], &["add", "."], &["commit", "-m", "First"]] {
        home.git(&[&["-C", "skills/shared"], arguments].concat());
    }
    commit(&home);
    assert_same(&home, &["skills/shared (a submodule)"]);
}

#[test]
#[cfg_attr(windows, ignore = "needs symlinks")]
fn links_and_odd_names_are_no_difference() {
    let home = repository();
    home.config("{skills: {load: {allowSymlinkTargets: ['~/elsewhere']}}}");
    home.write(home.path().join("elsewhere/linked/SKILL.md"), SKILL);
    home.write(
        Path::new("skills").join(not_unicode()).join("SKILL.md"),
        "---\nname: cafe\ndescription: d\n---\n",
    );
    symlink(
        "../../../elsewhere/linked",
        home.workspace().join("skills/linked"),
    )
    .unwrap();
    home.write("SOUL.md", "s");
    fs::hard_link(
        home.workspace().join("SOUL.md"),
        home.path().join("second-name"),
    )
    .unwrap();
    commit(&home);
    assert_has(
        &home.run(&["print", "--release", "2026.9.6"]).stdout,
        &["<name>linked<", "<name>cafe<"],
    );
    assert_same(&home, &[]);
}

#[test]
#[cfg_attr(wine, ignore = "needs git")]
fn a_hook_in_a_repository_above_the_workspace_sees_the_same() {
    let mut home = Home::new();
    home.write("AGENTS.md", "Answer briefly.\n")
        .git(&["init", ".."]);
    commit(&home);
    let folder = home.state().join(".git");
    home.set("GIT_DIR", folder)
        .set("GIT_INDEX_FILE", ".git/index");
    assert_same(&home, &[]);
    home.write("AGENTS.md", "Answer at length.\n");
    assert_has(
        &against_head(&home).stdout,
        &["Answer briefly.", "Answer at length."],
    );
}

#[test]
#[cfg_attr(wine, ignore = "needs git")]
fn a_shallow_clone_is_named_as_the_cause() {
    let home = repository();
    commit(&home);
    commit(home.write("SOUL.md", "s"));
    let origin = format!("file://{}", home.workspace().display());
    home.git(&["clone", "--depth", "1", &origin, "../../clone"]);
    home.run(&["diff", "clone", "--against-git", "HEAD~1"])
        .assert_refused(&["shallow", "git fetch --unshallow"]);
}

#[test]
#[cfg_attr(wine, ignore = "needs git")]
fn an_annotation_names_the_file_from_the_repository_root() {
    let home = Home::new();
    home.write("MEMORY.md", numbered(1500)).git(&["init", ".."]);
    let mut check = home.command(&["check", ".", "--format", "github", "--release", "2026.9.6"]);
    let run = Run::from(check.current_dir(home.workspace()).output().unwrap());
    assert_has(&run.stdout, &["::error file=workspace/MEMORY.md,"]);
}
