//! What holds for every file under every cut.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::Value;

use crate::home::{Home, items, named};

/// One for each cut: our own, loose, fitted, and the two digests.
const RELEASES: [&str; 5] = [
    "standalone",
    "2026.4.1",
    "2026.4.20",
    "2026.5.28",
    "2026.9.6",
];
const NAMES: [&str; 3] = ["AGENTS.md", "USER.md", "MEMORY.md"];

fn inspected(home: &Home, release: &str, (file, total): (usize, usize)) -> Value {
    home.json(&[
        "--release",
        release,
        "--max-file-chars",
        &file.to_string(),
        "--max-total-chars",
        &total.to_string(),
    ])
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
    let json = inspected(home.write(name, &text), release, limits);
    let Some(finding) = items(&json["findings"]).find(|finding| finding["id"] == "file-cut") else {
        return;
    };
    let advice = finding["advice"].as_str().unwrap();
    let status = |json: Value| named(&json["files"], name)["status"].clone();
    let raised = |keys: [&str; 2]| {
        keys.iter()
            .find_map(|key| advice.split(key).nth(1)?.split(' ').next()?.parse().ok())
    };
    let file_limit = raised(["bootstrapMaxChars: ", "max_file_chars = "]);
    let total_limit = raised(["bootstrapTotalMaxChars: ", "max_total_chars = "]);
    if file_limit.is_some() || total_limit.is_some() {
        let higher = (
            file_limit.unwrap_or(limits.0),
            total_limit.unwrap_or(limits.1),
        );
        assert_eq!(status(inspected(&home, release, higher)), "whole");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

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
