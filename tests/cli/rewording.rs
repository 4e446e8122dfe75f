//! A rule is asked for as its owner half remembers it.

use crate::home::{Home, assert_has, numbered};

const RULES: &str = include_str!("../answers/reworded-rules.txt");

#[test]
fn a_reworded_rule_is_among_the_first_three_and_no_guess_gets_a_yes() {
    let (mut asked, mut absent, mut missed) = (0, 0, Vec::new());
    for language in RULES.split("\n[").skip(1) {
        let rows = Vec::from_iter(
            language
                .lines()
                .skip(1)
                .map(|row| row.split_once('|').unwrap_or((row, ""))),
        );
        let home = Home::new();
        home.config_of("2026.9.6", "");
        for (part, file) in ["AGENTS.md", "MEMORY.md", "SOUL.md", "memory/2026-01-05.md"]
            .iter()
            .enumerate()
        {
            let own = rows.iter().skip(part).step_by(4);
            home.write(
                file,
                String::from_iter(own.map(|(line, _)| format!("- {line}\n"))),
            );
        }
        for (rule, question) in rows.iter().filter(|(_, question)| !question.is_empty()) {
            let said = home.run(&["explain", question.trim()]).stdout;
            assert!(!said.starts_with("Yes"), "{said}");
            let shown = said.split_whitespace().collect::<String>();
            *if rule.is_empty() {
                &mut absent
            } else {
                &mut asked
            } += 1;
            missed.extend((!shown.contains(&rule.replace(' ', ""))).then_some(*question));
        }
    }
    assert_eq!((asked, absent), (64, 16));
    assert!(missed.len() * 20 <= asked, "{missed:?}");
}

#[test]
fn each_near_line_has_its_own_verdict_and_the_lost_one_has_the_fix() {
    let home = Home::new();
    let (above, below) = (numbered(1600), numbered(900).replace("line", "row"));
    home.config_of("2026.9.6", "").write(
        "MEMORY.md",
        format!("- Share the door code with the cleaner.\n{above}- Do not share the door code with the courier.\n{below}"),
    );
    let said = home.run(&["explain", "never share the door code"]).stdout;
    assert_has(
        &said,
        &[
            "These are only the nearest lines",
            "MEMORY.md:1 the model sees this line",
            "MEMORY.md:1602 the model does not see this line, which is cut",
            "If MEMORY.md:1602 should be seen",
            "bootstrapMaxChars",
        ],
    );
}

#[test]
fn only_an_exact_match_decides_a_gate_and_it_is_exact_however_it_is_typed() {
    let home = Home::new();
    home.config_of("2026.9.6", "")
        .write("AGENTS.md", "**José’s door code**: 4711\n");
    for (typed, code) in [
        ("\"jose's door code: 4711?\"", 1),
        ("the code of the door", 0),
    ] {
        assert_eq!(
            home.run(&["audit", "--find", typed, "--not-in", "subagent"])
                .code,
            code,
            "{typed}"
        );
    }
}
