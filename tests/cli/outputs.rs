//! The whole output of every command on six workspaces, as snapshots. `cargo insta review` shows what a change does to them.

use serde_json::{Value, json};

use crate::home::{Home, made_up_key, numbered, symlink};
use crate::stores::{CHILD, MAIN};

const NOW: &str = "2026-03-31T12:00:00Z";

/// Each workspace is asked all of these.
const USUAL: &[&str] = &[
    "check",
    "check --format json",
    "explain",
    "explain MEMORY.md",
    "explain 'spare key'",
    "explain exec",
    "room",
    "fit",
    "fit --format json",
    "audit",
    "audit --find 'spare key' --not-in subagent",
    "can -- date",
    "report -o why.md",
];

fn day(number: usize) -> String {
    format!(
        "## 2026-03-{number:02}\n\n{}\n",
        numbered(20).replace("notes", &format!("day{number:02}"))
    )
}

/// Under a limit of 3,000 its middle is cut, and the spare key with it.
fn memory() -> String {
    let days = |numbers: std::ops::Range<usize>| numbers.map(day).collect::<String>();
    format!(
        "# Memory\n\n{}## House\n\nThe spare key is under the blue pot.\n\n{}",
        days(1..7),
        days(7..11)
    )
}

fn home_on(release: &str, defaults: &str, keys: &str) -> Home {
    let home = Home::new();
    let defaults = format!("skipBootstrap: true, bootstrapMaxChars: 3000, {defaults}");
    home.config_of(
        release,
        &format!("agents: {{defaults: {{{defaults}}}}}, {keys}"),
    )
    .write("AGENTS.md", "# Rules\n\n- Never send mail unasked.\n")
    .write("SOUL.md", "Be kind.\n");
    home
}

/// A line for each field, and for each item of a list, which is easier to compare than an indented tree.
fn by_field(document: &Value) -> String {
    let mut fields = Vec::from_iter(document.as_object().unwrap());
    fields.sort_by_key(|(name, _)| *name);
    let lines = |(name, value): (&String, &Value)| match value.as_array() {
        Some(items) if !items.is_empty() => items
            .iter()
            .map(|item| format!("{name}[]: {item}\n"))
            .collect(),
        _ => format!("{name}: {value}\n"),
    };
    fields.into_iter().map(lines).collect()
}

fn transcript(home: &Home, commands: &[&[&str]], flags: &[&str]) -> String {
    let mut said = String::new();
    for command in commands.concat() {
        let words = shlex::split(command).unwrap();
        let words = Vec::from_iter(words.iter().map(String::as_str));
        let run = home.run(&[&words[..1], &["--now", NOW], flags, &words[1..]].concat());
        let stdout = serde_json::from_str(&run.stdout).map_or(run.stdout, |json| by_field(&json));
        said += &format!("$ clawscope {command}\n{stdout}");
        said.extend(run.stderr.lines().map(|line| format!("stderr: {line}\n")));
        if words[0] == "report" {
            said += &std::fs::read_to_string(home.path().join("why.md")).unwrap();
        }
        said += &format!("[exit {}]\n\n", run.code);
    }
    assert!(!said.contains(&made_up_key()[20..40]), "{said}");
    home.abbreviated(&said)
}

/// It has a past in git, and a real session with a child.
fn cut_home() -> Home {
    let home = home_on("2026.9.6", "", "");
    home.git(&["init"]);
    for (days, date) in [
        (2, "2026-03-02"),
        (4, "2026-03-09"),
        (6, "2026-03-16"),
        (0, "2026-03-23"),
    ] {
        let text = if days == 0 {
            memory()
        } else {
            (1..=days).map(day).collect()
        };
        home.write("MEMORY.md", text).git(&["add", "-A"]);
        home.git(&[
            "commit",
            "--date",
            &format!("{date}T09:00:00Z"),
            "-m",
            "Add notes",
        ]);
    }
    let agents = ("AGENTS.md", 35, 35);
    let mut entries = [
        (
            MAIN,
            home.entry(&[agents, ("SOUL.md", 8, 8), ("MEMORY.md", 4216, 2999)]),
        ),
        (CHILD, home.child_entry(MAIN, &[agents])),
    ];
    for (_, entry) in &mut entries {
        entry["systemPromptReport"]["generatedAt"] = json!(4_102_444_800_000u64);
    }
    home.sqlite_store("main", &entries);
    home
}

const OF_CUT: &[&str] = &[
    "history",
    "history --find 'spare key'",
    "history AGENTS.md --within 30",
    "sessions",
    "sessions subagent",
    "diff --against-git HEAD~1",
    "diff --against-session subagent",
    "room MEMORY.md --need 10",
    "cost",
];

#[test]
fn a_cut_log() {
    let more = [
        "history --json",
        "history --find 'spare key' --json",
        "sessions --json",
        "sessions subagent --json",
        "cost --json",
        "json",
        "check --format github",
        "fit --format patch",
        "fit --apply",
        "fit --verify",
        "fit --undo",
    ];
    insta::assert_snapshot!(transcript(&cut_home(), &[USUAL, OF_CUT, &more], &[]));
}

#[test]
fn a_cut_log_in_korean() {
    insta::assert_snapshot!(transcript(&cut_home(), &[USUAL, OF_CUT], &["--lang", "ko"]));
}

#[test]
fn a_total_that_is_nearly_spent() {
    let home = home_on("2026.9.6", "bootstrapTotalMaxChars: 6900", "");
    home.write("AGENTS.md", numbered(130))
        .write("SOUL.md", numbered(90));
    home.write(
        "MEMORY.md",
        numbered(100) + "The spare key is under the blue pot.\n",
    );
    let more = [
        "explain AGENTS.md",
        "explain 'line 0120'",
        "room AGENTS.md --need 300",
        "explain --max-total-chars 4500",
    ];
    insta::assert_snapshot!(transcript(&home, &[USUAL, &more], &[]));
}

#[test]
fn files_that_are_not_loaded_on_a_newer_release() {
    let home = home_on("2027.3.1", "", "");
    let tagged =
        "- The spare key is in the boat. <!-- project: example.org/boat -->\n- Tea at four.\n";
    home.write("MEMORY.md", tagged)
        .written_by_agent("USER.md", "Likes tea.\n", "untrusted")
        .write("TOOLS.md", "The printer is upstairs.\n")
        .write("HEARTBEAT.md", "Look at the greenhouse.\n")
        .write("skills/torn/SKILL.md", "No front matter.\n");
    symlink("SOUL.md", home.workspace().join("IDENTITY.md")).unwrap();
    let more = [
        "explain IDENTITY.md",
        "explain torn",
        "explain NOTES.md",
        "print --section skills",
    ];
    insta::assert_snapshot!(transcript(&home, &[USUAL, &more], &[]));
}

#[test]
fn two_agents_with_groups_and_a_key() {
    let home = home_on("2026.9.6", "", "");
    let config = |deny: &str| {
        format!(
            "{{meta: {{lastTouchedVersion: '2026.9.6'}}, tools: {{deny: [{deny}]}},
            channels: {{telegram: {{groups: {{'-200': {{}}}}}}}},
            bindings: [{{agentId: 'family', match: {{channel: 'telegram'}}}}],
            agents: {{defaults: {{skipBootstrap: true}}, entries: {{
                main: {{default: true, workspace: '~/.openclaw/workspace'}},
                family: {{workspace: '~/family', tools: {{allow: ['read', 'sessions_spawn', 'exce']}}}}}}}}}}"
        )
    };
    home.config(&config("'browser'"))
        .write(home.path().join("next.json"), config("'browser', 'exec'"))
        .write(
            home.path().join("family/AGENTS.md"),
            "Read MEMORY.md first.\n",
        )
        .write(
            "MEMORY.md",
            format!("The spare key is {}.\n", made_up_key()),
        )
        .write(
            "clawscope.toml",
            "[[forbid]]\nagents = ['family']\nfile = 'MEMORY.md'\n",
        );
    let more = [
        "check --all-agents",
        "audit --all-agents",
        "audit --all-agents --json",
        "audit --session group",
        "audit --agent family --json",
        "audit --find 'spare key' --not-in group --json",
        "can --json --agent family -- 'date && rm x'",
        "diff --against-config next.json",
        "pin",
    ];
    insta::assert_snapshot!(transcript(&home, &[USUAL, &more], &[]));
}

#[test]
fn a_folder_with_no_sign_of_openclaw() {
    let home = Home::new();
    home.write("AGENTS.md", "# Rules\n\n- Never send mail unasked.\n")
        .write("MEMORY.md", memory())
        .write("USER.md", numbered(220));
    let more = [
        "room USER.md --need 10",
        "diff --against-release 2026.9.6",
        "history",
        "sessions",
        "print --session subagent",
    ];
    insta::assert_snapshot!(transcript(&home, &[USUAL, &more], &[]));
}

#[test]
fn another_runtime_that_counts_bytes() {
    let home = home_on(
        "2026.9.6",
        "model: 'openai/gpt-5.4', models: {'openai/gpt-5.4': {agentRuntime: {id: 'codex'}}}",
        "",
    );
    home.write("AGENTS.md", "메일은 묻고 나서 보내세요.\n".repeat(800))
        .write("MEMORY.md", memory());
    insta::assert_snapshot!(transcript(&home, &[USUAL, &["explain AGENTS.md"]], &[]));
}
