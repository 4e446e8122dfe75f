//! Skills: real turns' catalogs, and the cause given for each state.

use serde_json::Value;

use crate::answers::{digest, holds_on_this_disk, lay_out, rows};
use crate::home::{Home, items, named, symlink};

fn skill(description: &str) -> String {
    format!("---\ndescription: {description}\n---\n")
}

fn skills(home: &Home, release: &str) -> Value {
    home.json(&["--release", release])["skills"].take()
}

#[track_caller]
fn assert_outcome(skills: &Value, name: &str, state: &str, cause: &str) {
    let entry = named(&skills["entries"], name);
    assert_eq!(entry["state"], state, "{entry}");
    assert!(entry["reason"].as_str().unwrap().contains(cause), "{entry}");
}

/// Front matter, metadata, links, depth, budgets and sandboxes.
#[test]
fn catalogs_are_those_of_real_turns() {
    let states: Value = serde_json::from_str(include_str!("../answers/workspaces.json")).unwrap();
    for (line, turn) in (1..).zip(rows(include_str!("../answers/turns.jsonl"))) {
        let home = Home::new();
        let sets =
            Vec::from_iter(items(&turn["skills"]).map(|name| &states[name.as_str().unwrap()]));
        if !sets.iter().all(|files| holds_on_this_disk(files)) {
            continue;
        }
        for files in sets {
            lay_out(&home, files);
        }
        home.config(&turn["config"].to_string());
        let skills = skills(&home, turn["release"].as_str().unwrap());
        let listed = items(&skills["entries"]).filter(|entry| entry["listed"] == true);
        let names: Vec<_> = listed
            .map(|entry| entry["name"].as_str().unwrap())
            .collect();
        assert_eq!(names.join(","), turn["names"], "line {line}");
        assert_eq!(
            digest(skills["catalog"].as_str().unwrap()),
            turn["catalog"],
            "line {line}"
        );
    }
}

#[test]
fn a_shrinking_budget_shortens_then_strips_then_drops() {
    let home = Home::new();
    home.write("skills/a/SKILL.md", skill("Brief"))
        .write("skills/b/SKILL.md", skill(&"word ".repeat(200)));
    let within = |budget: usize| {
        home.config(&format!(
            "{{skills: {{limits: {{maxSkillsPromptChars: {budget}}}}}}}"
        ));
        skills(&home, "2026.9.6")
    };
    // An entry is 65 units, its name and its location; a description adds 32 and itself.
    let entries = 2 * (65 + 1 + "~/.openclaw/workspace/skills/a/SKILL.md".len());
    let full = 370 + entries + 2 * 32 + 5 + 999;
    let names_only = 363 + 101 + entries;
    assert_outcome(&within(full), "b", "full", "full");
    assert_outcome(&within(full - 1), "a", "full", "full");
    assert_outcome(
        &within(full - 1),
        "b",
        "shortened",
        "needs 1,648 characters",
    );
    assert_outcome(
        &within(names_only),
        "b",
        "name-only",
        "skills.limits.maxSkillsPromptChars",
    );
    assert_outcome(
        &within(names_only - 1),
        "b",
        "dropped",
        &format!("its budget is {}", names_only - 1),
    );
}

#[test]
fn a_count_or_a_small_window_is_named_as_the_cause() {
    let home = Home::new();
    home.write("skills/a/SKILL.md", skill(&"word ".repeat(400)))
        .write("skills/b/SKILL.md", skill("Brief"));
    home.write("clawscope.toml", "context_window = 8000")
        .config("{skills: {limits: {maxSkillsInPrompt: 1}}}");
    let skills = skills(&home, "2026.9.6");
    assert_outcome(&skills, "a", "shortened", "8,000-token window");
    assert_outcome(&skills, "b", "dropped", "maxSkillsInPrompt");
}

#[test]
fn a_gated_skill_names_its_gate() {
    let gates = [
        (
            "program",
            r#"{"requires": {"bins": ["sh", "no-such-program"]}}"#,
            "the program no-such-program",
        ),
        (
            "variable",
            r#"{"requires": {"env": ["NO_SUCH"]}}"#,
            "the variable NO_SUCH",
        ),
        (
            "setting",
            r#"{"requires": {"config": ["no.such"]}}"#,
            "the setting no.such",
        ),
        (
            "system",
            r#"{"always": true, "os": ["plan9"]}"#,
            "only on plan9",
        ),
        (
            "keyed",
            r#"{"skillKey": "off"}"#,
            "skills.entries.off.enabled",
        ),
    ];
    let home = Home::new();
    home.config("{skills: {entries: {off: {enabled: false}}}}");
    for (name, gate, _) in gates {
        home.write(
            format!("skills/{name}/SKILL.md"),
            skill(&format!("Gated\nmetadata: {{\"openclaw\": {gate}}}")),
        );
    }
    let skills = skills(&home, "2026.9.6");
    for (name, _, cause) in gates.iter() {
        assert_outcome(&skills, name, "gated", cause);
    }
    assert!(skills["catalog"].is_null());
}

#[test]
fn a_shadowed_skill_names_the_winner_even_if_that_is_gated() {
    let home = Home::new();
    home.write("../skills/twin/SKILL.md", skill("Managed"))
        .config("{}");
    home.write(
        "skills/twin/SKILL.md",
        skill("Mine\ndisable-model-invocation: true"),
    );
    let skills = skills(&home, "2026.9.6");
    let reasons: Vec<_> = items(&skills["entries"])
        .map(|entry| &entry["reason"])
        .collect();
    assert_eq!(
        reasons,
        [
            "inactive: it sets disable-model-invocation",
            "replaced: skills/twin/SKILL.md has the same name, and wins"
        ]
    );
}

#[test]
fn an_invalid_skill_says_what_is_wrong() {
    let home = Home::new();
    home.config("{}")
        .write("skills/bare/SKILL.md", "---\nname: bare\n---\n");
    home.write("skills/twice/SKILL.md", skill("One\ndescription: Two"));
    home.write(
        "skills/marked/SKILL.md",
        format!("\u{FEFF}{}", skill("Marked")),
    );
    home.write("skills/lower/skill.md", skill("Lower"))
        .write("skills/huge/SKILL.md", skill(&"x".repeat(256_000)));
    let old = skills(&home, "2026.4.1");
    let new = skills(&home, "2026.9.6");
    assert_outcome(&new, "bare", "invalid", "no `description`");
    assert_outcome(&new, "twice", "invalid", "given twice");
    assert_outcome(&new, "huge", "invalid", "over 256000 bytes");
    assert_outcome(&old, "marked", "invalid", "BOM");
    if !home.workspace().join("skills/lower/SKILL.md").exists() {
        assert_outcome(&new, "lower", "invalid", "named exactly SKILL.md");
    }
}

#[test]
fn a_skill_file_in_the_root_hides_the_folders_beside_it() {
    let home = Home::new();
    home.config("{}")
        .write("skills/SKILL.md", "No front matter")
        .write("skills/a/SKILL.md", skill("Hidden"));
    assert_outcome(
        &skills(&home, "2026.9.6"),
        "a",
        "dropped",
        "a SKILL.md of its own",
    );
    assert_outcome(&skills(&home, "2026.4.1"), "a", "full", "full");
}

#[test]
fn an_alias_bomb_is_refused_rather_than_expanded() {
    let level = |n: usize| {
        format!(
            "\nl{n}: &l{n} [{}]",
            vec![format!("*l{}", n - 1); 9].join(", ")
        )
    };
    let home = Home::new();
    home.config("{}");
    home.write(
        "skills/bomb/SKILL.md",
        skill(&format!(
            "Bomb\nl0: &l0 x{}",
            (1..30).map(level).collect::<String>()
        )),
    );
    assert_outcome(
        &skills(&home, "2026.9.6"),
        "bomb",
        "invalid",
        "aliases expand too far",
    );
    assert_outcome(&skills(&home, "2026.4.1"), "bomb", "full", "full");
}

#[test]
fn a_knot_of_symlink_loops_ends_with_each_skill_listed_once() {
    let home = Home::new();
    home.config("{}").write("skills/a/SKILL.md", skill("Once"));
    for number in 0..30 {
        symlink(".", home.workspace().join(format!("skills/loop-{number}"))).unwrap();
    }
    for release in ["2026.4.1", "2026.9.6"] {
        let skills = skills(&home, release);
        assert_eq!(
            skills["catalog"]
                .as_str()
                .unwrap()
                .matches("<name>a</name>")
                .count(),
            1
        );
    }
}
