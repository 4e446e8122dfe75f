//! `room`, and the cron line that warns before text is lost.

use crate::home::{Home, assert_has, items};

fn home(total: usize) -> Home {
    let home = Home::new();
    home.config_of(
        "2026.9.6",
        &format!("agents: {{defaults: {{skipBootstrap: true, bootstrapTotalMaxChars: {total}}}}}"),
    );
    home.write("AGENTS.md", "a".repeat(1000))
        .write("SOUL.md", "s".repeat(2000))
        .write("IDENTITY.md", "i".repeat(100));
    home.write("USER.md", "u".repeat(2999) + "\n")
        .write("MEMORY.md", "m".repeat(5000));
    home.write(
        ".openclaw/workspace-state.json",
        r#"{"setupCompletedAt": "x"}"#,
    );
    home
}

fn loses_text(home: &Home) -> bool {
    items(&home.json(&[])["files"])
        .any(|file| file["status"] == "cut" || file["status"] == "starved")
}

#[test]
fn it_prints_a_line_a_file() {
    let home = home(60_000);
    let run = home.write("SOUL.md", "s".repeat(20_500)).run(&["room"]);
    assert_eq!((run.code, run.stdout.lines().count()), (0, 5));
    assert_has(
        &run.stdout,
        &[
            "AGENTS.md 19,000 characters left",
            "SOUL.md 0 left: it is cut, 500 characters over",
            "USER.md 1,000 characters left",
        ],
    );
}

#[test]
fn need_fails_exactly_when_that_much_more_would_lose_text_anywhere() {
    // The files spend 11,099 of the total, and USER.md's line feed counts once text follows it.
    for (total, name, most) in [
        (60_000, "USER.md", 1000),
        (12_000, "AGENTS.md", 901),
        (12_000, "USER.md", 900),
    ] {
        for more in [most, most + 1] {
            let home = home(total);
            let code = home.run(&["room", name, "--need", &more.to_string()]).code;
            home.write(name, home.read(name) + &"x".repeat(more));
            assert_eq!(
                (code, loses_text(&home)),
                (i32::from(more > most), more > most),
                "{name} {more}"
            );
        }
    }
}

#[test]
fn the_manuals_cron_line_warns_before_a_cut_and_of_nothing_else() {
    let line = include_str!("../../docs/fitting.md")
        .lines()
        .find(|line| line.starts_with("0 8 * * *"))
        .unwrap();
    let (_, flags) = line.split_once("/clawscope ").unwrap();
    let flags: Vec<&str> = flags
        .split(' ')
        .take_while(|flag| *flag != "2>&1)")
        .collect();
    let home = home(60_000);
    home.write("TOOLS.md", "This release does not read it.");
    assert_eq!(
        [home.run(&["check", "--strict"]).code, home.run(&flags).code],
        [1, 0]
    );
    let run = home.write("MEMORY.md", "m".repeat(17_000)).run(&flags);
    assert_eq!(run.code, 1);
    assert!(
        run.stdout.contains("file-near-limit") && !run.stdout.contains("file-not-loaded"),
        "{run:?}"
    );
    assert_eq!(
        home.write("MEMORY.md", "m".repeat(21_000)).run(&flags).code,
        1
    );
}
