//! What holds for every file under every cut.

use clawscope::{Target, View};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::Value;

use crate::home::{Home, items, named};

/// The standalone rules, and one release for each cut: loose, fitted, and the two digests.
const RELEASES: [&str; 5] = [
    "standalone",
    "2026.4.1",
    "2026.4.20",
    "2026.5.28",
    "2026.9.6",
];
const NAMES: [&str; 3] = ["AGENTS.md", "USER.md", "MEMORY.md"];

/// Through the library, since there are hundreds of cases.
fn inspected(home: &Home, release: &str, (file, total): (usize, usize)) -> Value {
    let mut target = Target::default();
    target.workspace = Some(home.workspace());
    target.release = Some(release.into());
    target.config = Some(home.config("{}").state().join("openclaw.json"));
    let mut view = View::default();
    (view.max_file_chars, view.max_total_chars) = (Some(file), Some(total));
    let inspection = clawscope::inspect(&clawscope::load(&target).unwrap(), &view);
    serde_json::from_str(&inspection.to_json()).unwrap()
}

/// Each line starts and ends with its own number, so a part of one cannot pass for the whole.
fn lines() -> impl Strategy<Value = Vec<String>> {
    let line = (
        "(|- |# |1\\. )",
        "(never |한글 |😀|plain  |words ){0,9}",
        prop::bool::weighted(0.9),
    );
    prop::collection::vec(line, 1..200).prop_map(|lines| {
        let text = |(index, (opener, words, is_used))| {
            if is_used {
                format!("{opener}<{index} {words}{index}>")
            } else {
                String::new()
            }
        };
        lines.into_iter().enumerate().map(text).collect()
    })
}

fn limits() -> impl Strategy<Value = (usize, usize)> {
    (
        prop_oneof![5..200usize, 200..6000usize],
        prop_oneof![1..600usize, 600..12_000usize],
    )
}

fn flat(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn assert_lost_lines_are_the_absent_ones(
    lines: &[String],
    name: &str,
    release: &str,
    limits: (usize, usize),
) {
    let home = Home::new();
    let json = inspected(home.write(name, lines.join("\n")), release, limits);
    let prompt = flat(json["prompt"].as_str().unwrap());
    let absent: Vec<u64> = (1..)
        .zip(lines)
        .filter(|(_, line)| !prompt.contains(&flat(line)))
        .map(|(number, _)| number)
        .collect();
    let lost = items(&named(&json["files"], name)["lost"]).flat_map(|range| {
        range["first_line"].as_u64().unwrap()..=range["last_line"].as_u64().unwrap()
    });
    assert_eq!(lost.collect::<Vec<_>>(), absent);
}

fn assert_within_limits(texts: &[Vec<String>], release: &str, limits: (usize, usize)) {
    let home = Home::new();
    for (name, lines) in NAMES.iter().zip(texts) {
        home.write(name, lines.join("\n"));
    }
    let json = inspected(&home, release, limits);
    let length = |file: &Value| {
        file["budgeted"]
            .as_str()
            .unwrap_or_default()
            .encode_utf16()
            .count()
    };
    assert!(items(&json["files"]).map(length).sum::<usize>() <= limits.1);
    // The loose cut puts its marker on top of the limit, and a missing file's marker is exempt.
    for file in
        items(&json["files"]).filter(|file| release != "2026.4.1" && file["status"] != "missing")
    {
        assert!(length(file) <= limits.0);
    }
}

fn assert_advice_works(lines: &[String], name: &str, release: &str, limits: (usize, usize)) {
    let home = Home::new();
    // Letters only, so that the file can be trimmed by any number of units.
    let text = lines
        .join("\n")
        .replace('😀', "ab")
        .replace(' ', "_")
        .replace('\n', ".");
    home.write(name, &text);
    let before = inspected(&home, release, limits);
    let advice = items(&before["findings"])
        .find(|finding| finding["path"] == name && finding["severity"] == "error");
    let advice = advice.map_or("", |finding| finding["advice"].as_str().unwrap());
    let raised = |key: &str, now: usize| {
        // It is in a command, or in an edit where no command would reach this config.
        let value = regex::Regex::new(&format!(r"{key}\D+(\d+)")).unwrap();
        value
            .captures(advice)
            .map_or(now, |value| value[1].parse().unwrap())
    };
    let higher = (
        raised("bootstrapMaxChars", limits.0),
        raised("bootstrapTotalMaxChars", limits.1),
    );
    let status = &named(&inspected(&home, release, higher)["files"], name)["status"].clone();
    assert!(
        status == "whole" || (name == "USER.md" && text.encode_utf16().count() > 4000),
        "{status} after {advice}"
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: proptest::test_runner::RngSeed::Fixed(2026),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn lost_names_exactly_the_lines_that_are_absent(
        lines in lines(), name in select(&NAMES), release in select(&RELEASES), limits in limits()
    ) {
        assert_lost_lines_are_the_absent_ones(&lines, name, release, limits);
    }

    #[test]
    fn no_limit_is_passed(
        texts in prop::collection::vec(lines(), 3), release in select(&RELEASES), limits in limits()
    ) {
        assert_within_limits(&texts, release, limits);
    }

    #[test]
    fn the_advised_limits_make_the_file_whole(
        lines in lines(), name in select(&NAMES), release in select(&RELEASES), limits in limits()
    ) {
        assert_advice_works(&lines, name, release, limits);
    }
}
