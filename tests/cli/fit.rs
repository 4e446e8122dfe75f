//! `fit`.

use serde_json::{Value, json};

use crate::home::{Home, assert_has, contents, each, items, made_up_key, named, numbered};

/// With 4,000 characters a file, so that a plan aims below 3,400.
fn home() -> Home {
    let home = Home::new();
    home.config_of(
        "2026.9.6",
        "agents: {defaults: {skipBootstrap: true, bootstrapMaxChars: 4000}}",
    );
    home
}

/// A section of about 1,000 characters, unlike any other.
fn section(title: &str) -> String {
    let id = title.bytes().map(usize::from).sum::<usize>() % 1000;
    format!(
        "## {title}\n\n{}\n",
        numbered(49).replace("notes", &format!("n{id:04}"))
    )
}

fn sections(titles: &[&str]) -> String {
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
    let run = home.run(&[&["fit", "--format", "patch"], flags].concat());
    home.apply(&["git", "apply"], &run.stdout);
}

#[test]
fn repeats_go_first_then_the_oldest_dated_then_logs_then_the_rest() {
    let home = home();
    let titles = [
        "Hard rules",
        "Cooking",
        "Cooking",
        "Work log",
        "2026-02-01",
        "2025-06-01",
    ];
    home.write("AGENTS.md", sections(&titles));
    // Each step down in the limit leaves room for one section fewer.
    let order = [
        (6500, "Cooking"),
        (5300, "2025-06-01"),
        (4100, "2026-02-01"),
        (2900, "Work log"),
        (1700, "Cooking"),
    ];
    for (count, (limit, _)) in order.iter().enumerate() {
        let mut expected: Vec<&str> = order[..=count].iter().map(|(_, title)| *title).collect();
        let mut found = moved(&home, &["--max-file-chars", &limit.to_string()]);
        expected.sort();
        found.sort();
        assert_eq!(found, expected, "at {limit}");
    }
    let first = &plan(&home, &["--max-file-chars", "6500"])["moves"][0];
    assert_eq!(
        (&first["first_line"], &first["why"]),
        (&json!(105), &json!("it repeats AGENTS.md:53"))
    );
}

#[test]
fn rules_go_last_in_three_languages_and_the_plan_says_so_first() {
    for rules in [
        ["Core Rules", "Safety", "Who you are"],
        ["핵심 규칙", "안전", "정체성"],
        ["核心规则", "安全", "身份"],
    ] {
        let home = home();
        home.write(
            "AGENTS.md",
            sections(&["Trips", rules[0], rules[1], "Books", rules[2]]),
        );
        assert_eq!(moved(&home, &[]), ["Trips", "Books"]);
        assert!(home.run(&["fit"]).stdout.starts_with("After 2 moves"));
        let text = home.run(&["fit", "--max-file-chars", "3000"]).stdout;
        assert!(
            text.starts_with("This plan moves rules, identity or safety text"),
            "{text}"
        );
    }
}

#[test]
#[cfg_attr(wine, ignore = "needs git")]
fn a_section_goes_with_its_subsections_and_one_pointer_stays() {
    let home = home();
    let trips = "## Trips\n\nWhere we went.\n\n### Busan\n\nBy train.\n\n";
    home.write(
        "MEMORY.md",
        format!("# Memory\n\n{trips}## Home\n\nA flat.\n"),
    )
    .write("memory/archive.md", "Older notes.");
    apply(&home, &["--move", "trips"]);
    assert_eq!(
        home.read("memory/archive.md"),
        format!("Older notes.\n\n{}\n", trips.trim_end())
    );
    let pointer = "More in `memory/archive.md` (Trips; …): read it when you need it.";
    assert_eq!(
        home.read("MEMORY.md"),
        format!("# Memory\n\n{pointer}\n\n## Home\n\nA flat.\n")
    );
    apply(&home, &["--move", "MEMORY.md:6"]);
    assert_eq!(
        home.read("MEMORY.md").trim_end(),
        format!("# Memory\n\n{pointer}")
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
fn what_is_kept_stays_even_if_then_no_plan_fits() {
    let home = home();
    home.write("AGENTS.md", sections(&["Work log", "A", "B", "C", "D"]));
    assert!(moved(&home, &[]).contains(&"Work log".into()));
    assert!(!moved(&home, &["--keep", "work log"]).contains(&"Work log".into()));

    let all = [
        "fit", "--keep", "Work log", "--keep", "A", "--keep", "B", "--keep", "C", "--keep", "D",
    ];
    let over = sections(&["Work log", "A", "B", "C", "D"]).trim_end().len() - 4000;
    let run = home.run(&all);
    assert_eq!(run.code, 1);
    assert_has(
        &run.stdout,
        &[
            "No plan fits.",
            &format!("AGENTS.md is left {over} characters over: the rest is to be kept"),
        ],
    );
    let run = home.run(&[&all[..], &["--format", "patch"]].concat());
    assert_eq!((run.code, run.stdout.as_str()), (1, ""));
}

#[test]
fn a_bootstrap_file_as_destination_says_who_gains_and_must_have_room() {
    let home = home();
    home.write("MEMORY.md", sections(&["A", "B", "C", "D"]))
        .write("AGENTS.md", "Be brief.\n");
    let flags = ["--to", "agents.md"];
    assert_eq!(
        plan(&home, &flags)["sessions"],
        json!([{"from": "MEMORY.md", "to": "AGENTS.md", "gain": ["group", "subagent", "cron"], "lose": []}])
    );
    home.write("AGENTS.md", sections(&["X", "Y", "Z"]));
    let run = home.run(&["fit", "--to", "AGENTS.md"]);
    assert_eq!(run.code, 1);
    assert_has(&run.stdout, &["No plan fits.", "AGENTS.md lacks"]);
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
#[cfg_attr(wine, ignore = "needs git")]
fn codexs_own_file_is_fitted_in_bytes() {
    let home = Home::new();
    home.config_of("2026.9.6", "")
        .write("AGENTS.md", "- 가나다라마바사아자차카타파하\n".repeat(3500));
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
        format!(
            "## Log {key}\n\n{key}\n\n{}",
            sections(&["A", "B", "C", "D"])
        ),
    );
    let before = contents(home.path());
    let text = home.run(&["fit", "--keep", "MEMORY.md:A"]).stdout;
    assert!(!text.contains(&key) && !plan(&home, &[]).to_string().contains(&key));
    assert_eq!(contents(home.path()), before);

    let command = text.lines().find(|line| line.contains("| git")).unwrap();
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
    let refusals: [(&[&str], &str); 7] = [
        (&["--move", "Cookng"], "did you mean `Cooking`"),
        (&["--move", "Notes"], "MEMORY.md:53 and MEMORY.md:105"),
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
    home.write("SOUL.md", [b"caf\xE9\n", numbered(300).as_bytes()].concat());
    home.run(&["fit"]).assert_refused(&["SOUL.md is not UTF-8"]);
}
