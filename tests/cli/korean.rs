//! Which language is spoken, and what is never translated.

use crate::home::{Home, assert_has, numbered};

fn with_a_cut() -> Home {
    let home = Home::new();
    home.config_of("2026.9.6", "");
    home.write(
        "MEMORY.md",
        format!("# Old\n{}\n# New\n{}", numbered(900), numbered(600)),
    );
    home
}

fn has_hangul(text: &str) -> bool {
    text.contains(|letter| ('가'..='힣').contains(&letter))
}

#[test]
fn the_flag_goes_before_the_variable_and_that_before_the_locale() {
    let mut home = with_a_cut();
    let is_korean =
        |home: &Home, flags: &[&str]| has_hangul(&home.run(&[&["room"], flags].concat()).stdout);
    assert!(!is_korean(&home, &[]) && is_korean(&home, &["--lang", "ko"]));
    assert!(is_korean(home.set("LANG", "ko_KR.UTF-8"), &[]));
    assert!(!is_korean(home.set("LC_ALL", "fr_FR.UTF-8"), &[]));
    assert!(is_korean(home.set("LANGUAGE", "fr:ko:en"), &[]));
    assert!(!is_korean(home.set("LC_ALL", "C"), &[]));
    assert!(is_korean(home.set("CLAWSCOPE_LANG", "ko"), &[]));
    assert!(!is_korean(&home, &["--lang=en"]));
    home.set("CLAWSCOPE_LANG", "tlh")
        .run(&["room"])
        .assert_refused(&["CLAWSCOPE_LANG", "tlh", "ko"]);
}

#[test]
fn what_a_program_reads_is_the_same_in_every_language() {
    let home = with_a_cut();
    for command in [
        "print",
        "json",
        "check --format json",
        "fit --format patch --move MEMORY.md:1",
        "fit --format json",
        "cost --json",
        "sessions --json",
        "audit --json",
        "can --json date",
    ] {
        let [english, korean] = ["en", "ko"].map(|language| {
            let line = format!("--lang {language} --now 2026-10-01T00:00:00Z {command}");
            home.run(&Vec::from_iter(line.split(' '))).stdout
        });
        assert!(!english.is_empty(), "{command}");
        assert_eq!(english, korean, "{command}");
    }
    assert_has(
        &home.run(&["check", "--lang", "ko"]).stdout,
        &["MEMORY.md:747: error[file-cut]: ", "한도"],
    );
}

#[test]
fn no_english_sentence_is_left_in_what_a_person_reads() {
    let mut home = with_a_cut();
    home.set("CLAWSCOPE_LANG", "ko");
    let english =
        regex::Regex::new(r"(?i)\b(the|is|are|of|and|not|for|usage|print help) ").unwrap();
    let commands = [
        "check",
        "explain",
        "fit",
        "room",
        "history",
        "cost",
        "sessions",
        "audit",
        "can date",
        "diff --against-release 2026.4.1",
        "--help",
        "fit --help",
        "report -h",
        "--bogus",
        "--mode x",
        "explain absent.md",
        "--release 1",
    ];
    let said = commands.map(|command| {
        let run = home.run(&Vec::from_iter(command.split(' ')));
        run.stdout + &run.stderr
    });
    for text in said.into_iter().chain([home.report("why.md", &[])]) {
        assert!(has_hangul(&text), "{text}");
        // A bar sets off the prompt's own lines.
        let mut ours = text.lines().filter(|line| !line.contains(['│', '╳']));
        assert_eq!(ours.find(|line| english.is_match(line)), None);
    }
    assert_has(&home.report("why.html", &[]), &[r#"<html lang="ko""#]);
}
