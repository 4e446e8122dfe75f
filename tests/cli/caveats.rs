//! What is said in place of `ok` when the files cannot tell, or tell of a cause.

use rusqlite::Connection;
use serde_json::json;

use crate::home::{Home, assert_has, each, named, numbered, sha256, symlink};

const NEW: &str = "2026.9.6";
const CHECK: [&str; 3] = ["check", "--format", "json"];
const SKILL: &str = "---\nname: sheets\ndescription: Sums.\n---\n";

fn on(release: &str, keys: &str) -> Home {
    let home = Home::new();
    home.write("AGENTS.md", "Be brief.")
        .config_of(release, keys);
    home
}

fn only(home: &Home, id: &str, flags: &[&str]) -> String {
    let findings = home.findings(id, flags);
    assert_eq!(findings.len(), 1, "{id}: {findings:?}");
    findings[0].to_string()
}

#[test]
fn check_says_ok_only_with_nothing_to_doubt() {
    assert!(on(NEW, "").run(&["check"]).stdout.starts_with("ok:"));
    let home = on(NEW, "hooks: {internal: {entries: {mine: {enabled: true}}}}");
    let run = home.run(&["check", "--strict"]);
    assert_eq!(run.code, 0);
    assert_has(&run.stdout, &["caveat: Custom hooks (mine)"]);
    assert!(
        run.stdout
            .lines()
            .last()
            .unwrap()
            .starts_with("no findings, 1 caveat:")
    );
    assert_has(
        &home.run(&["check", "--format", "github"]).stdout,
        &["::notice title=hooks::"],
    );
}

#[test]
fn each_output_has_the_doubts_that_touch_it_and_no_others() {
    let home = on(
        NEW,
        "plugins: {entries: {mine: {}}}, hooks: {internal: {entries: {mine: {}}}}",
    );
    assert_eq!(home.doubts(&CHECK), ["hooks"]);
    assert_eq!(home.doubts(&["can", "--json", "date"]), ["session-is-new"]);
    assert_eq!(
        home.doubts(&["audit", "--json", "--find", "brief"]),
        ["hooks"]
    );
    let json = home.json(&[]);
    assert_eq!(
        each(&json["doubts"], "code"),
        ["no-package", "plugins", "hooks", "will-seed"]
    );
}

#[test]
fn a_doubt_about_a_budget_counts_when_the_budget_is_close() {
    let home = on(NEW, "agents: {defaults: {bootstrapTotalMaxChars: 9000}}");
    assert_eq!(home.doubts(&CHECK), ["will-seed"]);
    let plain = Home::new();
    assert!(
        plain
            .write("AGENTS.md", numbered(500))
            .doubts(&CHECK)
            .is_empty()
    );
    // Some releases cut at 12,000.
    assert_eq!(
        plain.write("AGENTS.md", numbered(700)).doubts(&CHECK),
        ["release-unknown"]
    );
}

#[test]
fn a_search_says_what_it_did_not_see() {
    let home = on(NEW, "");
    let absent = home.run(&["audit", "--find", "nonesuch"]).stdout;
    assert_has(
        &absent,
        &["what is known of the prompts", "clawscope record"],
    );
    for (lines, doubts) in [(200, vec![]), (201, vec!["search-stopped"])] {
        home.write("MEMORY.md", numbered(lines));
        assert_eq!(
            home.doubts(&["audit", "--json", "--find", "of notes"]),
            doubts
        );
    }
}

#[test]
fn another_runtime_decides_no_command() {
    assert_eq!(
        on(NEW, "agents: {defaults: {model: 'claude-cli/opus'}}").verdict(&[]),
        "unknown"
    );
}

#[test]
fn tz_may_be_a_path_and_a_posix_rule_is_a_doubt() {
    let mut home = on(NEW, "");
    home.set("TZ", ":/usr/share/zoneinfo/Asia/Seoul");
    assert_has(&home.run(&["print"]).stdout, &["Asia/Seoul"]);
    assert!(!home.doubts(&["json"]).contains(&"time-zone-unknown".into()));
    assert!(
        home.set("TZ", "KST-9")
            .doubts(&["json"])
            .contains(&"time-zone-unknown".into())
    );
}

#[test]
fn a_folder_with_no_file_fails_and_points_below() {
    let home = Home::new();
    home.write("agent/SOUL.md", "s");
    assert_has(&only(&home, "no-files", &[]), &["\"error\"", "`agent`"]);
}

#[test]
fn an_absent_workspace_is_a_finding() {
    let home = on(NEW, "agents: {entries: {main: {default: true}, ops: {}}}");
    assert_has(
        &only(&home, "input-unread", &["--all-agents"]),
        &["agent ops", "workspace-ops"],
    );
    let run = home.run(&["check", "--all-agents"]);
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    assert!(run.stdout.lines().last().unwrap().starts_with("1 warning"));
}

#[test]
fn an_approvals_file_that_cannot_be_read_decides_nothing() {
    let home = on("2026.5.28", "");
    std::fs::create_dir(home.state().join("exec-approvals.json")).unwrap();
    assert_has(&only(&home, "input-unread", &[]), &["exec-approvals.json"]);
    assert_eq!(home.verdict(&[]), "unknown");
}

#[test]
fn an_extra_path_or_glob_that_matches_nothing_is_named() {
    let home = Home::new();
    home.write("projects/a/AGENTS.md", "a").write(
        "clawscope.toml",
        "extra_files = ['projects/*/AGENTS.md', 'projetcs/*/AGENTS.md', 'notes.md']",
    );
    let findings = json!(home.findings("extra-matches-nothing", &[]));
    assert_eq!(each(&findings, "path"), ["clawscope.toml"; 2]);
    assert_has(
        &findings.to_string(),
        &["`projetcs/*/AGENTS.md`", "`notes.md`"],
    );
}

#[test]
fn a_stale_sandbox_copy_is_a_finding_from_any_session() {
    let home = on(
        "2026.4.1",
        "agents: {defaults: {sandbox: {mode: 'non-main', scope: 'shared'}}}",
    );
    home.write(home.state().join("sandboxes/AGENTS.md"), "Be long.");
    assert_has(
        &only(&home, "file-not-loaded", &[]),
        &["sandboxes/AGENTS.md", "sub-agents", "Delete this copy"],
    );
}

#[test]
fn a_skill_that_cannot_be_opened_is_named() {
    for release in ["2026.4.1", NEW] {
        let home = on(release, "tools: {profile: 'messaging'}");
        home.write("skills/sheets/SKILL.md", SKILL);
        assert_has(
            &only(&home, "skill-unusable", &[]),
            &["sheets", "tools.profile"],
        );
        assert!(
            home.config_of(release, "")
                .findings("skill-unusable", &[])
                .is_empty()
        );
    }
}

#[test]
fn a_shortened_description_is_a_note() {
    let home = on(NEW, "skills: {limits: {maxSkillsPromptChars: 900}}");
    home.write(
        "skills/sheets/SKILL.md",
        SKILL.replace("Sums.", &"Sums. ".repeat(150)),
    );
    assert_has(
        &only(&home, "skill-shortened", &[]),
        &["\"note\"", "sheets"],
    );
}

#[test]
#[cfg_attr(windows, ignore = "needs symlinks")]
fn advice_fits_the_cause() {
    let home = on(NEW, "tools: {deny: ['raed', 'spreadsheets']}");
    home.write(home.path().join("elsewhere/SKILL.md"), SKILL)
        .write("skills/.keep", "");
    symlink(
        home.path().join("elsewhere"),
        home.workspace().join("skills/sheets"),
    )
    .unwrap();
    let linked = only(&home, "skill-invalid", &[]);
    assert!(
        linked.contains("extraDirs") && !linked.contains("---"),
        "{linked}"
    );
    let unknown = json!(home.findings("unknown-tool", &[]));
    let advice = each(&unknown, "advice");
    assert!(
        advice[0].contains("Did you mean `read`") && !advice[1].contains("Did you mean"),
        "{advice:?}"
    );
}

#[test]
fn a_skill_or_a_setting_in_another_encoding_is_found_and_still_opens() {
    // "달이" in CP949.
    let name = b"\xb4\xde\xc0\xcc";
    let home = on(NEW, "");
    home.write(
        "clawscope.toml",
        [b"format = 1\nagent_name = '", &name[..], b"'"].concat(),
    );
    home.write(
        "skills/a/SKILL.md",
        [b"---\nname: a\ndescription: ", &name[..], b"\n---\n"].concat(),
    );
    let findings = home.findings("file-encoding", &[]);
    let places: Vec<_> = findings
        .iter()
        .map(|finding| {
            (
                finding["path"].as_str().unwrap(),
                finding["line"].as_u64().unwrap(),
            )
        })
        .collect();
    assert_eq!(places, [("skills/a/SKILL.md", 3), ("clawscope.toml", 2)]);
}

#[test]
fn a_memory_file_is_left_out_as_its_record_of_origin_says() {
    for (release, origin, recorded_text, status) in [
        (NEW, "untrusted", "m\n", "ignored"),
        (NEW, "agent", "older", "whole"),
        ("2026.7.35", "agent", "older", "ignored"),
        ("2026.7.35", "agent", "m\n", "whole"),
    ] {
        let home = on(release, "");
        home.write("MEMORY.md", "m\n")
            .write(home.state().join("state/.keep"), "");
        let database = Connection::open(home.state().join("state/openclaw.sqlite")).unwrap();
        database
            .execute_batch(
                "create table plugin_state_entries (plugin_id, namespace, entry_key, value_json)",
            )
            .unwrap();
        let key = format!("{}:{}", home.workspace_key(), sha256("MEMORY.md"));
        let record = json!({"relativePath": "MEMORY.md", "originClass": origin, "fileHash": sha256(recorded_text)});
        database
            .execute(
                "insert into plugin_state_entries values ('core:memory-artifact-provenance', \
                 'workspace-files', ?, ?)",
                [key, record.to_string()],
            )
            .unwrap();
        assert_eq!(
            named(&home.json(&[])["files"], "MEMORY.md")["status"],
            status,
            "{origin} on {release}"
        );
    }
}
