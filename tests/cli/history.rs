//! `history` and `--at`, on repositories that are made here. `numbered(n)` has 20n - 1 characters.

use serde_json::{Value, json};

use crate::home::{Home, assert_has, contents, each, items, made_up_key, named, numbered};

const NOW: [&str; 2] = ["--now", "2026-03-10T12:00:00Z"];

fn repository() -> Home {
    let home = Home::new();
    home.config_of("2026.9.6", "").git(&["init"]);
    home
}

/// Commits everything on this day of March, and returns the commit's short id.
fn commit(home: &Home, day: usize, subject: &str) -> String {
    let date = format!("2026-03-{day:02}T09:00:00Z");
    home.git(&["add", "-A"]);
    home.git(&["commit", "--allow-empty", "--date", &date, "-m", subject]);
    home.git(&["rev-parse", "HEAD"])[..7].into()
}

fn text(home: &Home, flags: &[&str]) -> String {
    let run = home.run(&[&["history"], flags, &NOW].concat());
    assert_eq!(run.code, 0, "{run:?}");
    run.stdout
}

fn parsed(home: &Home, flags: &[&str]) -> Value {
    home.parsed(&[&["history", "--json"], flags, &NOW].concat())
}

fn file(home: &Home, name: &str) -> Value {
    named(&parsed(home, &[])["files"], name).clone()
}

fn sizes(track: &Value) -> Value {
    items(&track["points"])
        .map(|point| json!([point["chars"], point["cut"]]))
        .collect()
}

#[test]
#[cfg_attr(wine, ignore = "needs git")]
fn the_first_sentence_names_the_commit_since_which_a_file_is_cut() {
    let home = repository();
    let mut ids = Vec::new();
    for (day, lines) in [(1, 1100), (2, 500), (3, 1200), (4, 1300)] {
        home.write("AGENTS.md", numbered(lines));
        ids.push(commit(&home, day, "Edit"));
    }
    let before = contents(&home.state());
    let said = text(&home, &[]);
    assert!(
        said.starts_with("AGENTS.md has been over today's limit since"),
        "{said}"
    );
    let sentence = format!(
        "since commit {} on 2026-03-03, when it grew by 14,000 characters.",
        ids[2]
    );
    assert_has(&said, &[&sentence, "judged by today's"]);

    let agents = file(&home, "AGENTS.md");
    assert_eq!(
        sizes(&agents),
        json!([[21999, true], [9999, false], [23999, true], [25999, true]])
    );
    assert_eq!(agents["first_cut"]["time"], "2026-03-01T09:00:00Z");
    assert_eq!(agents["cut_since"]["time"], "2026-03-03T09:00:00Z");
    assert_eq!(agents["forecast"], Value::Null);
    assert_eq!(contents(&home.state()), before);

    let raised = parsed(&home, &["--max-file-chars", "30000"]);
    assert!(named(&raised["files"], "AGENTS.md")["first_cut"].is_null());
}

#[test]
#[cfg_attr(wine, ignore = "needs git")]
fn the_headings_that_grew_most_are_named() {
    let home = repository();
    for (day, log, tools) in [(1, 1, 1), (2, 51, 11)] {
        let (log, tools) = (numbered(log), numbered(tools));
        home.write(
            "MEMORY.md",
            format!("## Tools\n{tools}## Log\n{log}## Same\nText.\n"),
        );
        commit(&home, day, "Edit");
    }
    assert_eq!(
        file(&home, "MEMORY.md")["grew_most"],
        json!([{"heading": "Log", "chars": 1000}, {"heading": "Tools", "chars": 200}])
    );
}

#[test]
#[cfg_attr(wine, ignore = "needs git")]
fn an_edit_that_is_not_committed_is_the_last_point() {
    let home = repository();
    home.write("SOUL.md", numbered(10));
    commit(&home, 1, "Start");
    home.write("SOUL.md", numbered(1010));
    assert_has(
        &text(&home, &["SOUL.md"]),
        &["limit since an edit that is not committed, when it grew by 20,000"],
    );
    let soul = file(&home, "SOUL.md");
    assert_eq!(sizes(&soul), json!([[199, false], [20199, true]]));
    assert!(soul["cut_since"]["commit"].is_null());
}

#[test]
#[cfg_attr(wine, ignore = "needs git")]
fn a_file_is_followed_into_a_subfolder_and_through_renames_staged_or_committed() {
    let home = Home::new();
    home.config_of("2026.9.6", "").git(&["init", ".."]);
    home.write("../old/MEMORY.md", numbered(1050));
    home.write("draft.md", "Be kind.\n");
    let first = commit(&home, 1, "Start");
    home.git(&["mv", "../old/MEMORY.md", "MEMORY.md"]);
    home.write("MEMORY.md", numbered(1060));
    commit(&home, 2, "Move");
    home.git(&["mv", "draft.md", "SOUL.md"]);

    assert_has(
        &text(&home, &[]),
        &[&format!(
            "MEMORY.md has been over today's limit since commit {first}"
        )],
    );
    assert_eq!(
        sizes(&file(&home, "MEMORY.md")),
        json!([[20999, true], [21199, true]])
    );
    assert_eq!(
        sizes(&file(&home, "SOUL.md")),
        json!([[8, false], [8, false]])
    );
}

#[test]
#[cfg_attr(wine, ignore = "needs git")]
fn a_file_under_another_name_was_in_no_prompt_to_be_cut_from() {
    let home = repository();
    home.write("notes.md", numbered(1050));
    commit(&home, 1, "Start");
    home.git(&["mv", "notes.md", "MEMORY.md"]);
    let id = commit(&home, 2, "Rename");
    assert_has(
        &text(&home, &[]),
        &[&format!(
            "since commit {id} on 2026-03-02, when it was renamed from notes.md"
        )],
    );
}

#[test]
#[cfg_attr(wine, ignore = "needs git")]
fn a_file_that_did_not_change_is_cut_by_the_commit_that_used_up_the_total() {
    let home = repository();
    home.write("AGENTS.md", numbered(10))
        .write("MEMORY.md", numbered(500));
    commit(&home, 1, "Start");
    home.write("AGENTS.md", numbered(500));
    let id = commit(&home, 2, "Grow");
    assert_has(
        &text(&home, &["--max-total-chars", "15000"]),
        &[&format!(
            "MEMORY.md has been over today's limit since commit {id} on 2026-03-02, when other files used up the total"
        )],
    );
}

#[test]
#[cfg_attr(wine, ignore = "needs git")]
fn steady_growth_is_forecast_and_within_exits_1_for_it() {
    let home = repository();
    for day in 1..=10 {
        home.write("MEMORY.md", numbered(740 + 10 * day));
        commit(&home, day, "Notes");
    }
    // 16,799 on 10 March, and 200 a day: 19,999 on the 26th.
    let forecast = &file(&home, "MEMORY.md")["forecast"];
    assert_eq!(forecast["chars_per_day"], 200.0);
    assert_eq!(forecast["over_on"], "2026-03-27");
    let code = |days| {
        home.run(&["history", "--within", days, NOW[0], NOW[1]])
            .code
    };
    assert_eq!((code("16"), code("17")), (0, 1));
}

#[test]
#[cfg_attr(wine, ignore = "needs git")]
fn only_json_says_why_there_is_no_forecast() {
    let home = repository();
    home.write("SOUL.md", "Be kind.");
    for day in 1..=9 {
        home.write("MEMORY.md", numbered(500 + 10 * (day % 2)));
        commit(&home, day, "Notes");
    }
    assert_eq!(file(&home, "SOUL.md")["no_forecast"], "too-few-points");
    assert_eq!(file(&home, "MEMORY.md")["no_forecast"], "no-trend");
    assert!(!text(&home, &[]).contains("forecast"));
}

#[test]
#[cfg_attr(wine, ignore = "needs git")]
fn find_says_when_a_line_arrived_and_when_it_stopped_reaching_the_model() {
    let home = repository();
    let rule = "The spare key is with the porter.\n";
    home.write("MEMORY.md", numbered(800));
    commit(&home, 1, "Start");
    home.write("MEMORY.md", numbered(800) + rule);
    let key = made_up_key();
    let arrived = commit(&home, 2, &format!("Add {key} \x1b[31m"));
    home.write("MEMORY.md", numbered(800) + rule + &numbered(400));
    let stopped = commit(&home, 5, "More");

    let said = text(&home, &["--find", "spare key"]);
    assert_has(
        &said,
        &[&format!(
            "arrived in MEMORY.md with commit {arrived} on 2026-03-02, and stopped reaching the model with \
             commit {stopped} on 2026-03-05"
        )],
    );
    assert!(!said.contains(&key) && !said.contains('\x1b'), "{said}");
    let found = parsed(&home, &["--find", "spare key"]);
    assert_eq!(each(&found["events"], "state"), ["reaches", "lost"]);
    assert_eq!(parsed(&home, &["--find", "never said"])["state"], "absent");
}

#[test]
#[cfg_attr(wine, ignore = "needs git")]
fn at_shows_any_command_the_workspace_as_it_was() {
    let home = repository();
    home.write("AGENTS.md", "The old rule.\n");
    let old = commit(&home, 1, "Start");
    home.write("AGENTS.md", numbered(1100));
    commit(&home, 2, "Grow");
    assert_has(
        &home.run(&["print", "--at", &old]).stdout,
        &["The old rule."],
    );
    let code = |at| home.run(&["check", "--at", at]).code;
    assert_eq!((code("HEAD~1"), code("HEAD")), (0, 1));
    let then = parsed(&home, &["--at", &old]);
    assert_eq!(
        sizes(named(&then["files"], "AGENTS.md")),
        json!([[13, false]])
    );
    home.run(&["history", "--at", "nowhere"])
        .assert_refused(&["nowhere"]);
}

#[test]
#[cfg_attr(wine, ignore = "needs git")]
fn no_git_no_repository_and_no_commits_each_get_a_plain_answer() {
    let mut home = Home::new();
    home.config_of("2026.9.6", "")
        .write("AGENTS.md", "Be brief.");
    let answers = |home: &Home, words: &str, code: &str| {
        assert_has(&text(home, &[]), &[words]);
        assert_eq!(parsed(home, &[])["no_history"], code);
        home.run(&["history", "--within", "30"])
            .assert_refused(&[words]);
    };
    answers(&home, "not in a git repository", "no-repository");
    home.git(&["init"]);
    answers(&home, "no commits yet", "no-commits");
    home.set("PATH", "/nowhere");
    answers(&home, "git is not installed", "no-git");
}

#[test]
#[cfg_attr(wine, ignore = "needs git")]
fn a_shallow_clone_and_an_untracked_file_say_what_is_not_known() {
    let home = repository();
    for day in [1, 2] {
        home.write("AGENTS.md", numbered(1100 + day));
        commit(&home, day, "Edit");
    }
    let origin = format!("file://{}", home.workspace().display());
    home.git(&["clone", "--depth=1", &origin, "../../clone"]);
    home.write("../../clone/SOUL.md", "Be kind.");
    assert_has(
        &text(&home, &["--workspace", "clone", "--release", "2026.9.6"]),
        &[
            "on 2026-03-02, or longer: the history begins there",
            "git fetch --unshallow",
            "SOUL.md fits, with 19,992 characters to spare. It has no history: it is untracked",
        ],
    );
}

#[test]
#[cfg_attr(wine, ignore = "needs git")]
fn line_ends_that_git_converts_count_in_the_past_as_they_do_on_disk() {
    let home = repository();
    home.git(&["config", "core.autocrlf", "true"]);
    home.write("AGENTS.md", numbered(10).replace('\n', "\r\n"));
    commit(&home, 1, "Start");
    assert_eq!(sizes(&file(&home, "AGENTS.md")), json!([[208, false]]));
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix shell")]
fn more_commits_start_no_more_processes() {
    let mut home = repository();
    let counter = home.script(
        "bin/git",
        "echo >> \"$HOME/calls\"; PATH=/usr/bin:/bin exec git \"$@\"",
    );
    home.set("PATH", counter.parent().unwrap());
    let calls_after = |days: std::ops::Range<usize>| {
        for day in days.clone() {
            home.write("AGENTS.md", numbered(day));
            commit(&home, day, "Edit");
        }
        home.write("../../calls", "");
        assert_eq!(
            items(&file(&home, "AGENTS.md")["points"]).count(),
            days.end - 1
        );
        home.read("../../calls").len()
    };
    let few = calls_after(1..3);
    assert!(few > 0);
    assert_eq!(calls_after(3..30), few);
}
