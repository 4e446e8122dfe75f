//! Every output gives the same room, losses and caveats, and none shows a key.

use proptest::prelude::*;
use proptest::sample::select;
use regex::Regex;
use serde_json::json;

use crate::home::{Home, assert_has, each, items, made_up_key, numbered};
use crate::plugin::ask;

const NAMES: [&str; 4] = ["AGENTS.md", "SOUL.md", "IDENTITY.md", "MEMORY.md"];

fn flat(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The number that the pattern's group finds.
#[track_caller]
fn number(text: &str, pattern: &str) -> usize {
    let found = Regex::new(pattern).unwrap().captures(text);
    let found = found.unwrap_or_else(|| panic!("no `{pattern}` in:\n{text}"));
    found[1].replace(',', "").parse().unwrap()
}

fn home_of(release: &str, lines: &[usize], total: usize) -> Home {
    let home = Home::new();
    let key = made_up_key();
    let defaults = format!(
        "skipBootstrap: true, bootstrapMaxChars: 3000, bootstrapTotalMaxChars: {total}, sandbox: {{mode: 'non-main', docker: {{binds: ['/srv/{key}:/data']}}}}"
    );
    home.config_of(release, &format!("agents: {{defaults: {{{defaults}}}}}"));
    for (name, lines) in NAMES.iter().zip(lines) {
        let half = numbered(lines / 2);
        home.write(name, format!("# Top\n{half}\n## Key {key}\n{half}\n"));
    }
    home
}

/// With the header, and the card of the file that is selected at the start.
#[cfg(unix)]
fn inspector(home: &Home) -> String {
    let mut terminal = crate::terminal::Terminal::start(
        &[crate::home::BINARY],
        home.path(),
        home.variables(),
        (220, 50),
    );
    terminal.wait_for("q quit").press("i").wait_for("size ");
    flat(&terminal.text())
}

fn assert_outputs_agree(home: &Home) {
    let said = |words: &[&str]| {
        let run = home.run(words);
        flat(&(run.stdout + &run.stderr))
    };
    let check = home.parsed(&["check", "--format", "json"]);
    let (explain, room, fit, history) = (
        said(&["explain"]),
        said(&["room"]),
        said(&["fit"]),
        said(&["history", "--json"]),
    );
    let report = flat(&home.report("why.md", &["--with-text"]).replace('\\', ""));
    let request = json!({"ask": "command", "phrase": "", "is_owner": true, "session": {"key": "agent:main:main"}});
    let chat = flat(ask(home, &request)["text"].as_str().unwrap());

    for caveat in each(&check["doubts"], "message") {
        for text in [&explain, &room, &fit, &report, &chat] {
            assert_has(&text.replace('`', "'"), &[&caveat.replace('`', "'")]);
        }
    }

    let is_loss = |finding: &&serde_json::Value| {
        finding["id"] == "file-cut" || finding["id"] == "file-starved"
    };
    let losing = Vec::from_iter(
        items(&check["findings"])
            .filter(is_loss)
            .map(|finding| finding["path"].as_str().unwrap()),
    );
    let mut least_room = usize::MAX;
    for name in NAMES {
        let left = number(&room, &format!(r"{name} (\d[\d,]*) (characters? )?left"));
        let is_cut = room.contains(&format!("{name} 0 left: it is cut"));
        assert_eq!(is_cut, losing.contains(&name), "{room}");
        if is_cut {
            assert_has(&explain, &[&format!("{name} ")]);
            continue;
        }
        least_room = least_room.min(left);
        assert_eq!(
            number(&said(&["explain", name]), r"room for (\d[\d,]*) more"),
            left
        );
        assert_eq!(
            number(&history, &format!(r"{name} fits, with (\d[\d,]*)")),
            left
        );
        for (text, pattern) in [
            (
                &report,
                format!(r"{name} has (\d[\d,]*) characters? of room"),
            ),
            (&chat, format!(r"{name}` has room for only (\d[\d,]*)")),
        ] {
            if Regex::new(&pattern).unwrap().is_match(text) {
                assert_eq!(number(text, &pattern), left);
            }
        }
    }
    assert_eq!(explain.contains("Everything fits"), losing.is_empty());
    assert_eq!(report.contains("never sees"), !losing.is_empty());
    let plan = home.parsed(&["fit", "--format", "json"]);
    let has_work = items(&plan["moves"]).next().is_some() || plan["fits"] == false;
    assert!(has_work || losing.is_empty(), "{fit}");
    if losing.is_empty() {
        assert_eq!(number(&chat, r"room\D{1,20}?(\d[\d,]*)"), least_room);
    }

    let mut all = vec![
        check.to_string(),
        explain,
        room,
        fit,
        history,
        chat,
        said(&["audit", "--json"]),
        said(&["json"]),
    ];
    #[cfg(unix)]
    {
        let screen = inspector(home);
        match losing.len() {
            0 => assert_eq!(number(&screen, r"least room: (\d[\d,]*)"), least_room),
            _ => assert_eq!(
                number(&screen, r"(\d[\d,]*) lines? never"),
                number(&report, r"never sees (\d[\d,]*) line")
            ),
        }
        all.push(screen);
    }
    all.push(report);
    assert!(all.iter().all(|text| !text.contains(&made_up_key()[20..])));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 10,
        max_shrink_iters: 8,
        rng_seed: proptest::test_runner::RngSeed::Fixed(2027),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn all_outputs_agree(
        release in select(&["2026.5.28", "2026.9.6", "2027.3.1"]),
        lines in prop::collection::vec(prop_oneof![2..90usize, 110..130usize, 2..170usize], 4),
        total in 7000..14_000usize,
    ) {
        assert_outputs_agree(&home_of(release, &lines, total));
    }
}

#[test]
fn an_agent_that_cannot_be_loaded_is_named_and_the_others_are_answered_for() {
    let home = Home::new();
    let agents = "entries: {main: {default: true, workspace: '~/.openclaw/workspace'}, family: {workspace: '~/family'}}";
    let config = |keys: &str| {
        format!("{{meta: {{lastTouchedVersion: '2026.9.6'}}, agents: {{{agents}, {keys}}}}}")
    };
    home.write("AGENTS.md", numbered(100)).config(&config(""));
    let diff = |keys: &str| {
        home.write(home.state().join("new.json"), config(keys));
        home.run(&["diff", "--against-config", ".openclaw/new.json"])
    };
    assert_eq!(
        (diff("").code, home.run(&["check", "--all-agents"]).code),
        (0, 0)
    );
    assert_has(
        &diff("defaults: {bootstrapMaxChars: 1000}").stdout,
        &["AGENTS.md", "Agent family cannot be loaded"],
    );
    let refused = diff("defaults: {bootstrapMaxCharz: 1000}");
    assert_eq!(refused.code, 1);
    assert_has(&refused.stdout, &["config-invalid"]);

    home.write(home.path().join("family/clawscope.toml"), "release = ");
    for run in [diff(""), home.run(&["check", "--all-agents"])] {
        assert_eq!(run.code, 1);
        assert_has(
            &flat(&run.stdout),
            &["Agent family cannot be loaded", "clawscope.toml"],
        );
    }
}

#[test]
fn a_report_keeps_the_setting_that_mends_one_of_two_files() {
    let home = Home::new();
    home.config_of("2026.9.6", "")
        .write("AGENTS.md", numbered(1300))
        .write("USER.md", numbered(300));
    let report = home.report("why.md", &[]);
    assert_has(
        report.split("<details").next().unwrap(),
        &["bootstrapMaxChars", "USER.md"],
    );
}

#[test]
fn a_move_of_a_whole_file_has_its_title() {
    let home = Home::new();
    home.config_of("2026.9.6", "")
        .write("MEMORY.md", format!("# Notes\n{}", numbered(1300)));
    let plan = home.parsed(&["fit", "--format", "json", "--move", "Notes"]);
    assert_eq!(each(&plan["moves"], "heading"), ["Notes"]);
}

/// The agents `main` and `family`, each with a MEMORY.md that archiving mends.
fn two_agents() -> Home {
    let home = Home::new();
    let agents = "{main: {default: true, workspace: '~/.openclaw/workspace'}, family: {workspace: '~/family'}}";
    home.config(&format!(
        "{{meta: {{lastTouchedVersion: '2026.9.6'}}, agents: {{entries: {agents}}}}}"
    ));
    let day = |day| {
        format!(
            "## 2026-01-{day:02}\n{}\n",
            format!("Day {day} went by. ").repeat(60)
        )
    };
    let log = String::from_iter((1..=28).map(day));
    home.write("MEMORY.md", &log)
        .write(home.path().join("family/MEMORY.md"), &log);
    home
}

#[test]
fn the_commands_that_are_printed_for_one_agent_leave_the_other_alone() {
    let home = two_agents();
    let advice = home.run(&["check", "--all-agents"]).stdout;
    assert_has(&flat(&advice), &["`clawscope fit --agent family --apply`"]);
    home.run(&["fit", "--apply"]);
    let shortened = home.read("MEMORY.md");
    let applied = home.run(&["fit", "--apply", "--agent", "family"]).stdout;
    let undo = applied
        .lines()
        .find(|line| line.contains("--undo"))
        .unwrap();
    let words = shlex::split(undo).unwrap();
    home.run(&Vec::from_iter(words[1..].iter().map(String::as_str)));
    assert_eq!(home.read("MEMORY.md"), shortened);
    assert_eq!(home.run(&["check", "--agent", "family"]).code, 1);
}

#[test]
fn a_default_agent_that_cannot_be_loaded_does_not_stop_the_answer_for_the_others() {
    let home = two_agents();
    home.write("clawscope.toml", "bogus = 3");
    let check = home.run(&["check", "--all-agents"]);
    assert_has(
        &flat(&check.stdout),
        &["Agent main cannot be loaded", "file-cut"],
    );
    let audit = home.run(&["audit", "--all-agents"]).stdout;
    assert_has(&audit, &["clawscope.toml", "family"]);
    assert_eq!(home.run(&["sessions"]).code, 0);
    std::fs::remove_dir_all(home.workspace()).unwrap();
    let only = home.run(&["check", "--all-agents", "--strict", "--only", "no-files"]);
    assert_eq!(only.code, 1);
    assert_has(&only.stdout, &["input-unread"]);
}

#[test]
fn pin_masks_the_config_and_keeps_a_rule_that_forbids_a_key() {
    let (home, key) = (Home::new(), made_up_key());
    home.config_of(
        "2026.9.6",
        &format!("agents: {{defaults: {{model: 'a/{key}'}}}}"),
    );
    home.write("AGENTS.md", "Be kind.");
    let pinned = home.run(&["pin"]).stdout;
    assert!(pinned.contains("model =") && !pinned.contains(&key));
    home.write("clawscope.toml", format!("[[forbid]]\ntext = '{key}'\n"));
    assert_eq!(home.run(&["pin"]).stdout.matches(&key).count(), 1);
}

#[test]
fn advice_says_what_else_it_would_bring_into_the_prompt() {
    let home = Home::new();
    let half = numbered(700);
    home.config_of(
        "2026.9.6",
        "agents: {defaults: {bootstrapTotalMaxChars: 21000}}",
    )
    .write(
        "MEMORY.md",
        format!("{}\n{}\n{half}", numbered(1100), made_up_key()),
    )
    .write("soul.MD", "Be kind.");
    assert_has(&flat(&home.run(&["fit"]).stdout), &["Move the secret in"]);
    if !crate::home::disk_ignores_case() {
        assert_has(
            &flat(&home.run(&["check"]).stdout),
            &["first raise bootstrapTotalMaxChars"],
        );
    }
}

#[test]
fn the_window_counts_the_skills_as_their_budget_does() {
    let home = Home::new();
    let parts = &home.parsed(&["cost", "--demo", "--json"])["parts"];
    let skills = &crate::home::named(parts, "Skills")["chars"];
    assert_eq!(*skills, home.json(&["--demo"])["skills"]["spent"]);
}
