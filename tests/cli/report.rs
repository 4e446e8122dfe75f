//! What a report says first, and what it keeps out.

use crate::home::{Home, assert_has, numbered};

const FORMATS: [&str; 2] = ["why.html", "why.md"];

/// 30,000 characters of numbered lines, of which 2026.9.6 drops the middle third.
fn with_a_cut() -> Home {
    let home = Home::new();
    let lines = numbered(1500);
    let (head, rest) = lines.split_at(20 * 900);
    let (middle, tail) = rest.split_at(20 * 10);
    let text = format!("# Diary\n{head}## Allergies\n{middle}## Later\n{tail}");
    home.config_of("2026.9.6", "").write("MEMORY.md", text);
    home
}

fn first_screen(report: &str) -> &str {
    let body = report.rsplit("</style>").next().unwrap();
    body.split("<details").next().unwrap()
}

#[test]
fn the_first_screen_has_the_answer_the_picture_the_reason_and_the_remedy() {
    let home = with_a_cut();
    for name in FORMATS {
        let report = home.report(name, &[]);
        let screen = first_screen(&report);
        let places = [
            "never sees",
            "the agent gets this",
            "part of Diary",
            "Allergies",
            "Why",
            "What to do",
            "openclaw config set",
        ]
        .map(|words| {
            screen
                .find(words)
                .unwrap_or_else(|| panic!("no `{words}` in:\n{screen}"))
        });
        assert!(places.is_sorted(), "{screen}");
        assert!(
            !screen.contains("Since when")
                && !screen.contains("<table")
                && !screen.contains("| ---")
        );
        assert_has(&report, &["cuts the middle", "Who gets what"]);
        assert!(!report.contains("window"));
        assert_has(&home.report(name, &["--tokens"]), &["window"]);
        assert!(!report.contains("://") && !report.contains("<script"));
    }
    // The shortest limit of a chat message, which is Discord's.
    assert!(first_screen(&home.report("why.md", &[])).chars().count() < 2000);
}

#[test]
fn the_first_screen_teaches_how_a_cut_works_and_the_page_has_no_backticks() {
    let report = with_a_cut().report("why.html", &[]);
    assert_has(
        first_screen(&report),
        &[
            "cuts the middle",
            "a small excess can lose much more",
            "<code>openclaw config set",
        ],
    );
    assert!(!report.contains('`'), "{report}");
}

#[test]
fn a_limit_that_is_only_tried_is_not_passed_off_as_real() {
    let home = with_a_cut();
    let says_so =
        |flags: &[&str]| first_screen(&home.report("why.md", flags)).contains("only being tried");
    assert!(says_so(&["--max-file-chars", "9000"]) && !says_so(&[]));
}

#[test]
#[cfg_attr(wine, ignore = "needs git")]
fn it_says_since_when_if_git_knows() {
    let home = with_a_cut();
    home.git(&["init"]);
    home.git(&["add", "-A"]);
    home.git(&["commit", "--date", "2026-03-03T09:00:00Z", "-m", "Notes"]);
    let commit = home.git(&["rev-parse", "HEAD"]);
    for name in FORMATS {
        assert_has(
            first_screen(&home.report(name, &[])),
            &["Since when", &commit[..7], "2026-03-03"],
        );
    }
}

#[test]
fn both_formats_draw_the_cut_in_the_same_place() {
    let home = with_a_cut();
    let markdown = home.report("why.md", &[]);
    let gauge = markdown.split('`').nth(1).unwrap();
    let share = |cells: usize| 100.0 * cells as f64 / gauge.chars().count() as f64;
    let start = share(gauge.chars().position(|cell| cell == '╳').unwrap());
    let lost = share(gauge.matches('╳').count());

    let html = home.report("why.html", &[]);
    let widths = regex::Regex::new(r"width: ?([\d.]+)%").unwrap();
    let widths = Vec::from_iter(
        widths
            .captures_iter(first_screen(&html))
            .map(|found| found[1].parse::<f64>().unwrap()),
    );
    // About the first 15,000 and the last 5,000 of 30,000 are kept.
    for (drawn, expected) in [
        (start, 50.0),
        (widths[0], 50.0),
        (lost, 33.3),
        (widths[1], 33.3),
    ] {
        assert!((drawn - expected).abs() < 3.2, "{gauge} {widths:?}");
    }
}

#[test]
fn body_text_enters_only_when_asked_for_and_then_its_lost_lines_are_marked() {
    let home = with_a_cut();
    home.write(
        "SOUL.md",
        "# Soul\n\nThe door code is private.\n---\n\nMore.\n",
    );
    for name in FORMATS {
        let bare = home.report(name, &[]);
        assert!(
            !bare.contains("line 0") && !bare.contains("door code"),
            "{bare}"
        );
        let full = home.report(name, &["--with-text"]);
        let places =
            ["line 0001", "Lost: lines 747–", "line 1000"].map(|words| full.find(words).unwrap());
        assert!(places.is_sorted() && full.contains("door code"));
    }
}

#[test]
fn a_report_stays_out_of_the_workspace_and_the_state() {
    let home = Home::new();
    for (path, words) in [
        (".openclaw/workspace/why.md", "inside the workspace"),
        (".openclaw/why.md", "state folder"),
        ("why.pdf", ".html or .md"),
        ("absent/why.md", "cannot write"),
    ] {
        home.run(&["report", "-o", path]).assert_refused(&[words]);
    }
}
