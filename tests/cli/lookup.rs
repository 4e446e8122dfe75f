//! `explain` for a phrase, a tool or a skill.

use crate::home::{Home, assert_has, made_up_key, numbered};

const RULE: &str = "Ask before you book a flight.";

/// Of 30,000 characters, OpenClaw keeps about the first 15,000 and the last 5,000.
fn with_a_rule_at(line: usize) -> Home {
    let home = Home::new();
    home.config_of("2026.9.6", "")
        .write("AGENTS.md", "Be brief.")
        .write(
            "SOUL.md",
            format!(
                "{}## Travel\n{RULE}\n## Other\n{}",
                numbered(line),
                numbered(1500 - line)
            ),
        );
    home
}

#[test]
fn a_cut_phrase_gets_its_place_the_reason_and_a_fix_in_a_few_lines() {
    let run = with_a_rule_at(1000).run(&["explain", "book", "a", "flight"]);
    assert_eq!(run.code, 0);
    assert_has(
        &run.stdout,
        &[
            "No, the model does not see “book a flight”.",
            "SOUL.md:1002, under “Travel”",
            RULE,
            "cuts the middle",
            "openclaw config set agents.defaults.bootstrapMaxChars",
        ],
    );
    assert!(run.stdout.lines().count() <= 24, "{}", run.stdout);
}

#[test]
fn a_rule_that_is_half_remembered_is_found_by_its_nearest_line() {
    assert_has(
        &with_a_rule_at(1000)
            .run(&["explain", "never book the flight unasked"])
            .stdout,
        &[
            "only the nearest lines",
            "the model does not see this line",
            RULE,
        ],
    );
}

#[test]
fn a_yes_names_the_sessions_that_lack_the_text_and_a_cut_that_is_close() {
    let home = with_a_rule_at(10);
    home.write("SOUL.md", format!("{RULE}\n{}", "x".repeat(19_000)));
    let room = 20_000 - 19_001 - RULE.len();
    assert_has(
        &home.run(&["explain", RULE]).stdout,
        &[
            "Yes",
            "It is not given to sub-agents.",
            &format!("room for only {room} more"),
        ],
    );
}

#[test]
fn the_limit_that_it_advises_brings_the_phrase_back() {
    let home = with_a_rule_at(1000);
    let said = home.run(&["explain", RULE]).stdout;
    let words = said.split_whitespace();
    let limit: String = words
        .skip_while(|word| !word.ends_with("bootstrapMaxChars"))
        .nth(1)
        .unwrap()
        .chars()
        .take_while(char::is_ascii_digit)
        .collect();
    assert_has(
        &home
            .run(&["explain", RULE, "--max-file-chars", &limit])
            .stdout,
        &["Yes, the model sees"],
    );
}

#[test]
fn the_answer_is_for_the_session_that_was_asked_about() {
    let home = with_a_rule_at(10);
    let main = home.run(&["explain", "BOOK A FLIGHT"]).stdout;
    assert_has(&main, &["Yes, the model sees"]);
    assert!(!main.contains("Why"), "{main}");
    assert_has(
        &home
            .run(&["explain", "book a flight", "--session", "subagent"])
            .stdout,
        &[
            "It is not in the prompt, but a sub-agent can open a file that holds",
            "clawscope audit --session subagent",
            "only AGENTS.md",
            "Put it in AGENTS.md",
        ],
    );
}

#[test]
fn a_phrase_outside_the_prompt_files_is_found_there_or_nowhere() {
    let home = with_a_rule_at(10);
    home.write("notes/boat.md", "The mooring is number 12.");
    assert_has(
        &home.run(&["explain", "mooring"]).stdout,
        &["No, the model does not see", "notes/boat.md:1"],
    );
    assert_has(
        &home.run(&["explain", "submarine"]).stdout,
        &["found in no Markdown file"],
    );
}

#[test]
fn a_line_is_shown_masked_and_without_its_escapes() {
    let (home, key) = (with_a_rule_at(10), made_up_key());
    home.write("USER.md", format!("The harbour key \x1b[2J is {key}"));
    let said = home.run(&["explain", "harbour"]).stdout;
    assert_has(&said, &["USER.md:1", "The harbour key"]);
    assert!(!said.contains(&key) && !said.contains('\x1b'), "{said}");
}

#[test]
fn a_tool_is_answered_with_the_setting_that_takes_it_away() {
    let home = with_a_rule_at(10);
    assert_has(
        &home.run(&["explain", "exec"]).stdout,
        &["Yes, the model has the tool exec."],
    );
    home.config_of("2026.9.6", "tools: {deny: ['exec']}");
    assert_has(
        &home.run(&["explain", "exec"]).stdout,
        &["No, the model does not have the tool exec.", "tools.deny"],
    );
}

#[test]
fn a_skill_is_answered_with_what_it_lacks() {
    let home = with_a_rule_at(10);
    let skill = |name: &str, more: &str| {
        home.write(
            format!("skills/{name}/SKILL.md"),
            format!("---\nname: {name}\ndescription: Tells the {name}.\n{more}---\n"),
        );
        home.run(&["explain", name]).stdout
    };
    assert_has(
        &skill("tides", ""),
        &["Yes, the model is told of the skill tides"],
    );
    assert_has(
        &skill("winds", "disable-model-invocation: true\n"),
        &[
            "No, the model is not told of the skill winds",
            "disable-model-invocation",
        ],
    );
}

#[test]
fn the_words_that_come_to_mind_lead_to_explain() {
    let home = with_a_rule_at(10);
    for word in ["why", "find", "search"] {
        home.run(&[word, "flight"])
            .assert_refused(&["did you mean `explain`?"]);
    }
}

#[test]
fn a_phrase_that_is_nowhere_points_to_the_sections_that_are_lost() {
    let said = |line| with_a_rule_at(line).run(&["explain", "aeroplane"]).stdout;
    assert_has(
        &said(1000),
        &[
            "in the part of SOUL.md that is cut",
            "Sections lost: “Travel”",
        ],
    );
    assert!(!said(10).contains("Travel"));
}

#[test]
fn the_copy_of_a_heading_does_not_make_its_section_partly_seen() {
    let home = with_a_rule_at(10);
    let (before, after) = (numbered(600), numbered(600));
    home.write(
        "AGENTS.md",
        format!("{before}\n## Refunds\n\nA refund goes to the shop first.\n\n## Other\n{after}"),
    );
    assert_has(
        &home.run(&["explain", "refund"]).stdout,
        &["No, the model does not see “refund”."],
    );
}

#[test]
fn another_agents_text_is_said_to_be_within_reach_until_the_advice_is_followed() {
    let home = with_a_rule_at(10);
    let said = |tools: &str| {
        let agents = format!(
            "agents: {{entries: {{main: {{default: true, workspace: '~/.openclaw/workspace'}},
                family: {{workspace: '~/.openclaw/workspace-family', tools: {{{tools}}}}}}}}}"
        );
        home.config_of("2026.9.6", &agents)
            .write("../workspace-family/MEMORY.md", "Plan meals.");
        home.run(&["explain", "book a flight", "--agent", "family"])
            .stdout
    };
    let open = said("");
    assert_has(
        &open,
        &["the model can open a file", "audit --session main"],
    );
    assert!(!open.contains("put it in"), "{open}");
    let closed = said(
        "allow: ['read', 'write', 'edit', 'memory_search', 'memory_get'], fs: {workspaceOnly: true}",
    );
    assert_has(&closed, &["No, the model does not see"]);
    assert!(!closed.contains("can open"), "{closed}");
}

#[test]
fn a_line_that_is_rewritten_away_is_not_blamed_on_the_cut() {
    let home = Home::new();
    let tagged = "# Boats\n- Oars are in the loft. <!-- project: example.org/boat -->\n# Notes\n";
    let with_top = |top: &str| {
        home.config_of("2026.9.6", "")
            .write("MEMORY.md", top.to_owned() + &crate::home::numbered(1100))
    };
    let said = with_top(tagged)
        .run(&["explain", "oars are in the loft"])
        .stdout;
    assert!(
        said.starts_with("No") && !said.contains("too long") && !said.contains("middle"),
        "{said}"
    );
    let cut = &home.findings("file-cut", &[])[0]["message"];
    assert!(!cut.as_str().unwrap().contains("lines 2"), "{cut}");
}
