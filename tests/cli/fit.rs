//! `fit`.

use serde_json::{Value, json};

use crate::home::{Home, assert_has, contents, each, items, made_up_key, named, numbered};

/// With 4,000 characters a file, so that a plan aims below 3,400.
pub fn home() -> Home {
    let home = Home::new();
    home.config_of(
        "2026.9.6",
        "agents: {defaults: {skipBootstrap: true, bootstrapMaxChars: 4000}}",
    );
    home
}

/// A section of about 1,000 characters, unlike any other.
pub fn section(title: &str) -> String {
    let id = title.bytes().map(usize::from).sum::<usize>() % 1000;
    format!(
        "## {title}\n\n{}\n",
        numbered(49).replace("notes", &format!("n{id:04}"))
    )
}

pub fn sections(titles: &[&str]) -> String {
    titles.iter().map(|title| section(title)).collect()
}

fn plan(home: &Home, flags: &[&str]) -> Value {
    home.parsed(&[&["fit", "--format", "json"], flags].concat())
}

fn moved(home: &Home, flags: &[&str]) -> Vec<String> {
    each(&plan(home, flags)["moves"], "heading")
        .into_iter()
        .map(str::to_owned)
        .collect()
}

fn apply(home: &Home, flags: &[&str]) {
    let run = home.run(&[&["fit", "--apply"], flags].concat());
    assert_eq!(run.code, 0, "{run:?}");
}

pub const DAYS: [&str; 4] = ["2026-02-01", "2026-02-02", "2026-02-03", "2026-02-04"];

#[test]
fn repeats_go_first_then_the_oldest_of_a_log_and_nothing_else() {
    let home = home();
    home.write(
        "AGENTS.md",
        sections(&["Cooking", "Cooking", "Work log"]) + &sections(&DAYS),
    );
    // Each step down in the limit leaves room for one section fewer.
    let at = |limit: &str| moved(&home, &["--max-file-chars", limit]);
    assert_eq!(at("7500"), ["Cooking"]);
    assert_eq!(at("6300"), ["Cooking", DAYS[0]]);
    assert_eq!(at("5200"), ["Cooking", DAYS[0], DAYS[1]]);
    assert_eq!(at("1000"), at("5200"));
    let first = &plan(&home, &["--max-file-chars", "7500"])["moves"][0];
    assert_eq!(
        (&first["first_line"], &first["why"]),
        (&json!(53), &json!("it repeats line 1"))
    );
    // Four sections fit in 4,300, if not with the headroom.
    assert_eq!(home.run(&["fit", "--max-file-chars", "4300"]).code, 0);
}

#[test]
fn an_entry_that_is_a_rule_a_task_or_under_rules_stays() {
    let home = home();
    let entry = |day: usize, words: &str| {
        format!("- 2026-01-{day:02} {words} {}\n", "and so on ".repeat(30))
    };
    let words = [
        "Ann said never deploy on Friday",
        "절대 삭제하지 마세요",
        "严禁删除文件",
        "Paddle <!-- trigger: paddle -->",
        "Went out",
    ];
    let log: String = words
        .iter()
        .chain(&["Stayed in"; 2])
        .enumerate()
        .map(|(day, words)| entry(day + 1, words))
        .collect();
    let rules: String = (11..16)
        .map(|day| entry(day, "Deploy by the pipeline"))
        .collect();
    let tasks: String = (21..26)
        .map(|day| entry(day, "Pay").replace("- ", "- [ ] "))
        .collect();
    home.write(
        "MEMORY.md",
        format!("## Family\n- 2019-01-01 Ann\n- 2020-01-01 Bo\n- 2021-01-01 Cy\n## Hard rules\n{rules}\n## Diary\n{log}\n## Chores\n{tasks}"),
    );
    let run = home.run(&["fit", "--apply"]);
    assert_eq!(run.code, 1);
    assert_eq!(
        home.read("memory/archive.md"),
        format!("# From MEMORY.md\n\n## Diary\n\n{}", entry(5, "Went out"))
    );
}

#[test]
fn where_archiving_is_not_enough_the_first_advice_is_the_limit_that_is_set() {
    let home = Home::new();
    home.config_of(
        "2026.9.6",
        "agents: {entries: {main: {bootstrapMaxChars: 4000}}}",
    )
    .write("AGENTS.md", sections(&["A", "B", "C", "D", "E"]));
    for command in ["fit", "check", "explain"] {
        assert_has(
            &home.run(&[command]).stdout,
            &[
                "Raise the limit, which adds",
                "openclaw config set agents.entries.main.bootstrapMaxChars 6000",
            ],
        );
    }
    home.write(
        "USER.md",
        sections(&["Name", "Tables", "Charts", "Letters", "Longest of all"]),
    );
    let run = home.run(&["fit", "USER.md"]);
    assert_eq!(run.code, 1);
    assert_has(
        &run.stdout,
        &[
            "characters must go from USER.md",
            "No setting lifts",
            "USER.md:Longest of all",
        ],
    );
}

#[test]
fn moved_text_keeps_its_headings_and_links_and_one_pointer_is_kept_up() {
    let home = home();
    home.write(
        "MEMORY.md",
        "# Memory\n\n## Trips\n\n### Busan\n\nBy [train](docs/ktx.md), see [map].\n\n[rail]: rail.md\n\n### Jeju\n\nNo [rail].\n\n\
         ## Home\n\n- A flat.\n- The key. <!-- trigger: key -->\n\n[map]: https://example.org/map\n",
    )
    .write("memory/archive.md", "Older notes.");
    apply(&home, &["--move", "busa"]);
    assert_eq!(
        home.read("memory/archive.md"),
        "Older notes.\n\n# Memory\n\n## Trips\n\n### Busan\n\nBy [train](../docs/ktx.md), see [map].\n\n[rail]: ../rail.md\n\n[map]: https://example.org/map\n"
    );
    assert_has(
        &home.read("MEMORY.md"),
        &["(Busan): read it when", "\n[rail]: rail.md\n"],
    );

    home.write("clawscope.toml", "[fit]\nmove = ['Home', 'Busan']");
    apply(&home, &[]);
    let memory = home.read("MEMORY.md");
    assert_has(
        &memory,
        &["(Busan; Home): read it when", "## Home\n\n- The key."],
    );
    assert!(
        memory.matches("More in").count() == 1 && !memory.contains("A flat"),
        "{memory}"
    );
}

#[test]
fn each_move_says_whether_the_model_has_it_today() {
    let home = home();
    home.write("MEMORY.md", sections(&["A", "B", "C", "D", "E", "F", "G"]));
    // The first 2,900 and the last 970 are kept.
    let moves = &plan(&home, &["--move", "A", "--move", "E"])["moves"];
    let reaches = |title| {
        &items(moves)
            .find(|moved| moved["heading"] == title)
            .unwrap()["reaches_model_now"]
    };
    assert_eq!([reaches("A"), reaches("E")], [true, false]);
}

#[test]
fn what_is_kept_stays_by_a_flag_or_by_the_settings() {
    let home = home();
    home.write("AGENTS.md", sections(&DAYS));
    assert_eq!(moved(&home, &[]), [DAYS[0]]);
    assert_eq!(moved(&home, &["--keep", "02-01"]), [DAYS[1]]);
    home.write("clawscope.toml", "[fit]\nkeep = ['02-01']");
    assert_eq!(moved(&home, &[]), [DAYS[1]]);
    home.write("clawscope.toml", "[fit]\nkeep = ['Typo']");
    home.run(&["fit"]).assert_refused(&["[fit]", "Typo"]);
}

#[test]
fn the_plan_says_which_sessions_cannot_open_the_destination() {
    let home = Home::new();
    home.config_of(
        "2026.9.6",
        "agents: {defaults: {sandbox: {mode: 'non-main'}}}",
    )
    .write("AGENTS.md", sections(&["A", "B"]));
    let sessions = &plan(&home, &["--move", "B"])["sessions"][0];
    assert_eq!(
        sessions["lose"],
        json!(["main", "group", "subagent", "cron"])
    );
    assert_eq!(
        sessions["cannot_open"],
        json!(["group", "subagent", "cron"])
    );
}

#[test]
fn memory_becomes_short_enough_for_the_nightly_job_only_to_end_a_cut() {
    let home = Home::new();
    let days = Vec::from_iter((1..=14).map(|day| format!("2026-02-{day:02}")));
    home.config_of("2026.9.6", "").write(
        "MEMORY.md",
        sections(&Vec::from_iter(days.iter().map(String::as_str))),
    );
    assert_eq!(
        home.findings("memory-promotion-stops", &[])[0]["severity"],
        "note"
    );
    assert!(moved(&home, &[]).is_empty());
    // Each day has 997 characters, and the job adds to a file of up to 9,700.
    home.write("SOUL.md", numbered(800));
    assert_eq!(moved(&home, &["--max-total-chars", "29000"]), days[..4]);
    let risk = "the agent's next edit then drops all of it";
    assert_has(
        &home.run(&["fit", "--max-total-chars", "24000"]).stdout,
        &["under 10,000", risk],
    );
}

#[test]
fn a_bootstrap_file_as_destination_says_who_gains_and_must_have_room() {
    let home = home();
    home.write("MEMORY.md", sections(&["A", "B", "C", "D"]))
        .write("AGENTS.md", "Be brief.\n");
    let flags = ["--to", "agents.md", "--move", "D"];
    assert_eq!(
        plan(&home, &flags)["sessions"],
        json!([{"from": "MEMORY.md", "to": "AGENTS.md", "gain": ["group", "subagent", "cron"], "lose": [], "cannot_open": []}])
    );
    home.write("AGENTS.md", sections(&["W", "X", "Y", "Z"]));
    let run = home.run(&["fit", "--to", "AGENTS.md", "--move", "D"]);
    assert_eq!(run.code, 1);
    assert_has(
        &run.stdout,
        &["must go from AGENTS.md", "room to take the text"],
    );
}

#[test]
fn the_other_way_out_fits_everything_and_adds_what_it_says() {
    let home = home();
    home.write("MEMORY.md", numbered(500))
        .write("SOUL.md", numbered(280));
    let raise = &plan(&home, &["--max-total-chars", "7000"])["or_raise"];
    let [file, total] = ["bootstrapMaxChars", "bootstrapTotalMaxChars"]
        .map(|key| raise["settings"][key].to_string());
    // 9,999 is 85% of 11,764, and the two files are 85% of 18,351. Markers add a little.
    assert_eq!([&*file, &*total], ["12000", "19000"]);
    let before = plan(&home, &["--max-total-chars", "7000"])["total"]["before"]
        .as_u64()
        .unwrap();
    let raised = plan(
        &home,
        &["--max-file-chars", &file, "--max-total-chars", &total],
    );
    assert_eq!(raised["moves"], json!([]));
    assert_eq!(
        raise["adds_chars"],
        raised["total"]["before"].as_u64().unwrap() - before
    );
}

#[test]
fn codexs_own_file_is_fitted_in_bytes() {
    let home = Home::new();
    home.config_of("2026.9.6", "").write(
        "AGENTS.md",
        (0..2500)
            .map(|entry| format!("- 2026-01-01 가나다라마바사아자차카타파하 {entry}\n"))
            .collect::<String>(),
    );
    let flags = ["--runtime", "codex"];
    assert_eq!(home.findings("file-cut", &flags).len(), 1);
    apply(&home, &flags);
    // 85% of 128 KiB.
    assert!((100_000..111_412).contains(&home.read("AGENTS.md").len()));
}

#[test]
#[cfg_attr(windows, ignore = "needs a Unix shell")]
fn the_printed_command_applies_the_plan_and_fit_itself_writes_nothing() {
    let home = home();
    let key = made_up_key();
    home.write(
        "MEMORY.md",
        format!("## Log {key}\n\n{key}\n\n{}", sections(&["A", "B", "C"])),
    );
    let before = contents(home.path());
    let text = home.run(&["fit", "--move", "MEMORY.md:Log"]).stdout;
    assert!(!text.contains(&key) && !plan(&home, &["--move", "Log"]).to_string().contains(&key));
    assert_eq!(contents(home.path()), before);

    let command = text.lines().find(|line| line.ends_with("--apply")).unwrap();
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &command.replacen("clawscope", crate::home::BINARY, 1)]);
    assert!(
        shell
            .env_clear()
            .envs(home.variables())
            .status()
            .unwrap()
            .success()
    );
    assert!(home.read("MEMORY.md").contains("## A\n"));
    assert!(
        home.read("memory/archive.md")
            .contains(&format!("\n{key}\n"))
    );
    assert!(named(&plan(&home, &[])["files"], "MEMORY.md")["before"].as_u64() < Some(3400));
}

#[test]
fn what_cannot_be_planned_is_refused_by_name() {
    let home = home();
    home.write(
        "MEMORY.md",
        sections(&["Cooking", "Notes", "Notes", "D", "E"]),
    );
    let refusals: [(&[&str], &str); 9] = [
        (&["--move", "Cookng"], "did you mean `Cooking`"),
        (&["--move", "Notes"], "MEMORY.md:53 and MEMORY.md:105"),
        (&["--keep", "o"], "several headings match"),
        (&["--undo"], "no copy of a plan"),
        (&["--move", "MEMORY.md:999"], "no text at MEMORY.md:999"),
        (&["--move", "D", "--keep", "D"], "both --keep and --move"),
        (&["--to", "../out.md"], "../out.md is not among"),
        (&["--headroom", "100"], "--headroom"),
        (&["--format", "patch", "--at", "HEAD"], "--at"),
    ];
    for (flags, cause) in refusals {
        home.run(&[&["fit"], flags].concat())
            .assert_refused(&[cause]);
    }
    home.write("memory/archive.md", b"caf\xE9\n");
    home.run(&["fit"])
        .assert_refused(&["memory/archive.md is not UTF-8"]);
    home.write("memory/archive.md", "")
        .write("USER.md", "# a\n".repeat(20_001));
    home.run(&["fit"])
        .assert_refused(&["USER.md has over 20,000 headings"]);
    home.write("SOUL.md", [b"caf\xE9\n", numbered(300).as_bytes()].concat());
    home.run(&["fit"]).assert_refused(&["SOUL.md is not UTF-8"]);
}
