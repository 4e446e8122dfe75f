//! The one list of steps, and the moves that need the owner's yes.

use serde_json::Value;

use crate::home::{Home, assert_has, each, items};

fn prose(name: &str, lines: usize) -> String {
    String::from_iter(
        (0..lines)
            .map(|line| format!("- A plain note on {name}, which is number {line} of them.\n")),
    )
}

fn home_with(file: &str, text: &str) -> Home {
    let home = Home::new();
    home.config_of("2026.9.6", "agents: {defaults: {skipBootstrap: true}}")
        .write(file, text);
    home
}

fn plan(home: &Home) -> Value {
    home.parsed(&["fit", "--format", "json"])
}

/// Nothing moves unasked, and the printed command ends the cut.
fn accept(home: &Home) -> Value {
    let plan = plan(home);
    assert_eq!(items(&plan["moves"]).count(), 0);
    assert_has(
        &home.run(&["fit"]).stdout,
        &["clawscope fit --accept-offers --apply"],
    );
    assert_eq!(home.run(&["fit", "--accept-offers", "--apply"]).code, 0);
    assert_eq!(
        home.run(&[
            "check",
            "--strict",
            "--only",
            "file-cut",
            "--only",
            "file-near-limit"
        ])
        .code,
        0
    );
    plan
}

#[test]
fn dated_topics_are_offered_oldest_first_and_their_rules_stay() {
    let topic = |name: &str, day| format!("## {name} (2026-03-{day:02})\n\n{}\n", prose(name, 80));
    let topics = [
        ("Fence", 20),
        ("Pond", 2),
        ("Shed", 25),
        ("Roof", 1),
        ("Gate", 28),
        ("Path", 12),
    ];
    let text = String::from_iter(topics.map(|(name, day)| topic(name, day)));
    let home = home_with(
        "MEMORY.md",
        &text.replace(
            "- A plain note on Pond, which is number 7 of them.",
            "- Never drain it.",
        ),
    );
    let mut headings = Vec::from_iter(
        each(&accept(&home)["offers"], "heading")
            .into_iter()
            .map(str::to_owned),
    );
    headings.dedup();
    assert_eq!(
        headings,
        [
            "Pond (2026-03-02)",
            "Roof (2026-03-01)",
            "Path (2026-03-12)"
        ][..headings.len()]
    );
    assert_has(
        &home.read("MEMORY.md"),
        &["Never drain it.", "note on Fence"],
    );
    assert!(!home.read("MEMORY.md").contains("note on Roof"));
}

#[test]
fn the_first_subsections_of_one_long_section_and_the_start_of_a_long_list_are_offered() {
    let parts = ["Safety", "Compost", "Pruning", "Seeds", "Ponds"]
        .map(|name| format!("### {name}\n\n{}\n", prose(name, 85)));
    let home = home_with(
        "MEMORY.md",
        &format!("# Memory\n\n## Lessons\n\n{}", parts.concat()),
    );
    assert_eq!(
        each(&accept(&home)["offers"], "heading"),
        ["Compost", "Pruning"]
    );

    let home = home_with("MEMORY.md", &prose("things", 450));
    assert_eq!(accept(&home)["offers"][0]["first_line"], 1);
    assert_has(&home.read("MEMORY.md"), &["number 449 "]);
    assert_eq!(
        items(&plan(&home_with("SOUL.md", &prose("things", 450)))["offers"]).count(),
        0
    );
}

#[test]
fn a_section_of_the_user_file_is_offered_to_a_file_with_room() {
    let text = ["Name", "Work", "Food", "Travel"]
        .map(|name| format!("## {name}\n\n{}\n", prose(name, 22)));
    let home = home_with("USER.md", &text.concat());
    home.write("AGENTS.md", "Be kind.\n");
    assert_has(
        &home.run(&["fit"]).stdout,
        &["USER.md → AGENTS.md", "newly sent to sub-agents"],
    );
    home.write("MEMORY.md", "The shed is green.\n");
    assert_eq!(accept(&home)["offers"][0]["to"], "MEMORY.md");
}

#[test]
fn every_output_gives_the_same_steps_and_the_raise_counts_on_the_archive() {
    let days = String::from_iter((1..=28).map(|day| {
        format!(
            "## 2026-02-{day:02}\n\n{}\n",
            prose(&format!("day {day}"), 20)
        )
    }));
    let home = home_with(
        "MEMORY.md",
        &format!("## Facts\n\n{}\n{days}", prose("facts", 420)),
    );
    home.write("TOOLS.md", "The printer is upstairs.\n")
        .write("USER.md", prose("me", 100));
    // The facts and two days are about 24,900 characters, and 15% is to be left free.
    let steps = [
        "openclaw doctor --fix",
        "clawscope fit --apply",
        "bootstrapMaxChars 30000",
        "limit of 4,000 for USER.md",
    ];
    let said = [["fit"], ["check"], ["explain"]].map(|command| home.run(&command).stdout);
    for text in said.iter().chain([&home.report("why.md", &[])]) {
        let text = Vec::from_iter(text.split_whitespace())
            .join(" ")
            .replace('\\', "");
        let mut rest = &text[..];
        for step in steps {
            rest = rest
                .split_once(step)
                .unwrap_or_else(|| panic!("no {step} in its turn: {text}"))
                .1;
        }
    }
    assert_has(
        &said[0],
        &["2026-02-01 · 2026-02-02 ·", "2026-02-25 · 2026-02-26"],
    );
}

#[test]
fn a_report_quotes_the_lost_lines_alone_and_counts_retired_files_apart() {
    let home = home_with("MEMORY.md", &prose("things", 450));
    home.write("TOOLS.md", prose("tools", 300))
        .write("USER.md", "A private word.\n");
    let lost = &home.findings("file-cut", &[])[0]["line"].as_u64().unwrap();
    let report = home.report("why.md", &["--with-lost"]);
    assert_has(&report, &[&format!("number {} of", lost + 1)]);
    assert!(
        ["private word", "number 0 of", "note on tools"]
            .iter()
            .all(|words| !report.contains(words))
    );
    assert!(
        !report
            .lines()
            .find(|line| line.starts_with("# "))
            .unwrap()
            .contains("TOOLS")
    );
}

#[test]
fn an_archived_line_is_sent_back_to_the_file_that_it_came_from() {
    let text = format!(
        "# Agents\n\n## Deploys\n\nDeploys go out on Tuesdays.\n\n## Garden\n\n{}",
        prose("beds", 10)
    );
    let home = home_with("AGENTS.md", &text);
    home.write("MEMORY.md", "The shed is green.\n");
    assert_eq!(home.run(&["fit", "--move", "Deploys", "--apply"]).code, 0);
    let answer = home.run(&["explain", "go out on Tuesdays"]).stdout;
    assert_has(&answer, &["moved it out of AGENTS.md"]);
}

#[test]
fn a_cut_by_the_total_is_offered_dated_memory_and_then_the_user_file_in_one_plan() {
    let sections = |titles: &[&str], lines| {
        String::from_iter(
            titles
                .iter()
                .map(|name| format!("## {name}\n\n{}\n", prose(name, lines))),
        )
    };
    let dated = Vec::from_iter((1..=8).map(|day| format!("Plot {day} (2026-03-0{day})")));
    let home = home_with(
        "MEMORY.md",
        &sections(&Vec::from_iter(dated.iter().map(String::as_str)), 30),
    );
    let instructions = sections(&["Mail", "Bills", "Trips", "Shopping"], 40);
    home.write(
        "AGENTS.md",
        format!("# Agents\n\n{instructions}# Tools\n\nUse the shell.\n"),
    )
    .write("SOUL.md", "Be kind.\n")
    .write("USER.md", sections(&["Name", "Work", "Food", "Travel"], 22))
    .config_of(
        "2026.9.6",
        "agents: {defaults: {skipBootstrap: true, bootstrapTotalMaxChars: 28000}}",
    );
    let mut givers = each(&accept(&home)["offers"], "file").join(" ");
    givers = givers.replace("MEMORY.md", "").replace("USER.md", "");
    assert_eq!(givers.trim(), "");
}

#[test]
fn a_user_file_that_is_nearly_full_has_its_sections_listed() {
    let text = ["Name", "Work", "Food"].map(|name| format!("## {name}\n\n{}\n", prose(name, 23)));
    let home = home_with("USER.md", &text.concat());
    assert_has(
        &home.run(&["fit"]).stdout,
        &["Nothing needs to move", "--move", "USER.md:Food"],
    );
}
