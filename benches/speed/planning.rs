//! `fit` and `history`.

use std::io::{BufWriter, Write};
use std::process::Stdio;

use chrono::{Days, NaiveDate};

use crate::workspace::{Workspace, markdown};
use crate::{BINARY, command, side_by_side};

const GROWING: [&str; 3] = ["AGENTS.md", "MEMORY.md", "USER.md"];

pub fn fit() {
    let workspace = Workspace::new(1);
    let section = |number| {
        let body = markdown(180, number).replace('#', "");
        let day = NaiveDate::from_yo_opt(2020, 1).unwrap() + Days::new(number as u64);
        format!("## {day}\n\n{body}\n\n")
    };
    let text: String = (0..1000).map(section).collect();
    workspace.write("MEMORY.md", &text);
    for format in ["text", "patch"] {
        let mut fit = command(&workspace, &[BINARY, "fit", "--format", format]);
        assert_ne!(fit.stderr(Stdio::null()).status().unwrap().code(), Some(2));
        let [times] = side_by_side(50, [fit]);
        println!(
            "fit as {format}, {} KB under 1,000 headings: {times}",
            text.len() / 1000
        );
    }
}

pub fn history() {
    for (commits, runs) in [(1000, 20), (10_000, 5)] {
        let workspace = with_commits(commits);
        let mut log = command(&workspace, &["git", "log", "-p", "--"]);
        log.args(GROWING).current_dir(workspace.path());
        let history = command(&workspace, &[BINARY, "history"]);
        let find = command(&workspace, &[BINARY, "history", "--find", "Entry 500:"]);
        let [history, find, log] = side_by_side(runs, [history, find, log]);
        println!("git log -p, {commits} commits: {log}");
        for (name, ours) in [("history", history), ("history --find", find)] {
            println!("{name}: {ours}; {:.2}×", ours.median() / log.median());
        }
    }
}

/// Each commit adds an entry to one of three files. A file is trimmed from 30 KB to 15, so that its
/// sizes are alike however long the history is.
fn with_commits(commits: usize) -> Workspace {
    let workspace = Workspace::new(1);
    let git = |words: &[&str]| {
        let mut git = command(&workspace, &[&["git"], words].concat());
        git.current_dir(workspace.path());
        git
    };
    let run = |words: &[&str]| assert!(git(words).status().unwrap().success());
    run(&["init", "--quiet", "--initial-branch=main"]);
    let mut import = git(&["fast-import", "--quiet"])
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stream = BufWriter::new(import.stdin.take().unwrap());
    let mut texts = [0, 1, 2].map(|seed| markdown(15_000, seed));
    for number in 0..commits {
        let (name, text) = (GROWING[number % 3], &mut texts[number % 3]);
        *text += &format!("\nEntry {number}: {}\n", markdown(150, number));
        if text.len() > 30_000 {
            text.drain(..text.floor_char_boundary(15_000));
        }
        let time = 1_700_000_000 + number * 3600;
        write!(
            stream,
            "commit refs/heads/main\ncommitter bench <bench@example.org> {time} +0000\n\
             data 5\nNotes\nM 100644 inline {name}\ndata {}\n{text}\n",
            text.len()
        )
        .unwrap();
    }
    drop(stream);
    assert!(import.wait().unwrap().success());
    run(&["reset", "--quiet", "--hard"]);
    run(&["repack", "-adfq"]);
    workspace
}
