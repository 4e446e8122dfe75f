//! The calls that the plugin holds or fills in, and the repairs in a chat. `packaging/test` runs them on a real gateway.

use serde_json::{Value, json};

use crate::home::{Home, assert_has};
use crate::journal::{MAIN, look};
use crate::plugin::{ask, ask_at, home_with};

fn guard(home: &Home, more: Value) -> Value {
    let mut call = json!({"ask": "guard", "session": {"key": MAIN}, "tool": "edit", "path": "MEMORY.md", "is_owner": true, "earlier_tools": [], "may_hold": true});
    call.as_object_mut()
        .unwrap()
        .extend(more.as_object().unwrap().clone());
    ask(home, &call)
}

fn command(phrase: &str, proposal: &Value) -> Value {
    json!({"ask": "command", "phrase": phrase, "session": {"key": MAIN}, "is_owner": true, "proposal": proposal})
}

fn edited_by_hand(added: &str) -> Home {
    let home = home_with("");
    home.write("MEMORY.md", "Tea.\n")
        .written_by_agent("MEMORY.md", "Tea.\n", "agent");
    look(&home);
    home.write("MEMORY.md", format!("Tea.\n{added}"));
    home
}

#[test]
fn only_a_call_that_is_known_to_drop_a_file_is_held() {
    let home = edited_by_hand("");
    let patch = |head: &str| json!({"is_owner": false, "tool": "apply_patch", "path": null, "patch": format!("*** Begin Patch\n*** {head}: USER.md\n")});
    for (call, is_held) in [
        (json!({}), false),
        (json!({"is_owner": null}), false),
        (json!({"earlier_tools": ["read", "exec"]}), false),
        (json!({"is_owner": false}), true),
        (json!({"is_owner": false, "may_hold": false}), false),
        (
            json!({"is_owner": false, "path": "memory/MEMORY.md"}),
            false,
        ),
        (
            json!({"is_owner": false, "path": "memory/../MEMORY.md"}),
            true,
        ),
        (json!({"earlier_tools": ["web_fetch"]}), true),
        (json!({"earlier_tools": ["diary__today"]}), true),
        (patch("Update File"), true),
        (patch("Delete File"), false),
    ] {
        let answer = guard(&home, call.clone());
        assert!(answer["watch"].is_array());
        assert_eq!(
            answer["text"]
                .as_str()
                .is_some_and(|reason| reason.contains("memory/2")),
            is_held,
            "{call}"
        );
    }
    let is_held = || guard(&home, json!({"is_owner": false}))["text"].is_string();
    for (release, keys) in [
        ("2026.4.1", ""),
        ("2026.9.6", "plugins: {slots: {memory: 'none'}}"),
    ] {
        home.config_of(release, keys);
        assert!(!is_held(), "{release}");
    }
    home.config_of("2026.9.6", "")
        .written_by_agent("MEMORY.md", "Tea.\n", "untrusted");
    assert!(!is_held());
}

#[test]
fn a_yes_covers_one_text_that_was_shown_whole_and_only_for_a_while() {
    let home = edited_by_hand(&String::from_iter(
        (0..15).map(|number| format!("Line {number}.\n")),
    ));
    let first = ask(&home, &command("keep", &Value::Null));
    let second = ask(&home, &command("yes", &first["proposal"]));
    assert!(second["approval"].is_null());
    assert_has(second["text"].as_str().unwrap(), &["Line 14."]);

    let yes = command("yes", &second["proposal"]);
    assert!(ask_at(&home, "2099-01-01T00:00:00Z", &yes)["approval"].is_null());
    let mut of_guest = yes.clone();
    of_guest["is_owner"] = false.into();
    assert!(ask(&home, &of_guest)["approval"].is_null());
    assert!(ask(&home, &yes)["approval"].is_object());
    home.write("MEMORY.md", home.read("MEMORY.md") + "Slipped in.");
    assert!(ask(&home, &yes)["approval"].is_null());
}

#[test]
fn an_approval_fills_only_the_owners_own_call_and_a_call_that_fails_loses_nothing() {
    let home = edited_by_hand("Scones.\n");
    let proposal = &ask(&home, &command("KEEP", &Value::Null))["proposal"];
    let approval = &ask(&home, &command("yes", proposal))["approval"];
    for other in [
        json!({"approval": approval, "is_owner": false}),
        json!({"approval": approval, "earlier_tools": ["web_search"]}),
    ] {
        assert!(guard(&home, other)["params"].is_null());
    }
    let filled = guard(&home, json!({"approval": approval, "path": "elsewhere.md"}));
    assert_eq!(
        filled["params"],
        json!({"path": "MEMORY.md", "edits": [{"oldText": "Tea.\n", "newText": "Tea.\nScones.\n"}]})
    );
    assert_eq!(home.read("MEMORY.md"), "Tea.\n");
    assert_has(
        &ask(
            &home,
            &json!({"ask": "finish", "approval": approval, "was_called": true}),
        )["call"]
            .to_string(),
        &["nothing is lost"],
    );
    assert_eq!(home.read("MEMORY.md"), "Tea.\nScones.\n");
}

#[test]
fn a_repairs_word_in_quotes_is_a_phrase() {
    let home = home_with("");
    home.write("SOUL.md", "Keep calm.");
    assert_has(
        ask(&home, &command("\"keep\"", &Value::Null))["text"]
            .as_str()
            .unwrap(),
        &["Yes, the model sees"],
    );
}

#[test]
fn fit_starts_with_the_larger_loss_and_says_who_newly_gets_a_section() {
    let section = |title: String, lines| {
        let lines =
            (0..lines).map(|line| format!("- A plain note, number {line} under {title}.\n"));
        format!("## {title}\n\n{}\n", String::from_iter(lines))
    };
    let user = String::from_iter(
        ["Name", "Work", "Food", "Travel"].map(|title| section(title.into(), 30)),
    );
    let memory = String::from_iter((1..=28).map(|day| section(format!("2026-03-{day:02}"), 20)));
    let home = home_with("");
    for (file, text) in [("USER.md", &user), ("MEMORY.md", &memory)] {
        home.write(file, text).written_by_agent(file, text, "agent");
    }
    let offer = || ask(&home, &command("fit", &Value::Null));
    assert_has(
        offer()["text"].as_str().unwrap(),
        &["of `MEMORY.md` move", "fit again"],
    );

    home.write("MEMORY.md", "Tea.\n")
        .written_by_agent("MEMORY.md", "Tea.\n", "agent");
    assert_has(
        offer()["text"].as_str().unwrap(),
        &["newly sent to sub-agents"],
    );
    // The agent never makes its edit, so the second plan finds the text in both files.
    for _ in 0..2 {
        assert!(ask(&home, &command("yes", &offer()["proposal"]))["approval"].is_object());
    }
    assert_eq!(
        home.read("AGENTS.md")
            .matches("number 3 under Travel.")
            .count(),
        1
    );
}

#[test]
fn an_archive_is_watched() {
    let home = home_with("");
    home.write("MEMORY.md", crate::journal::facts(60));
    home.run(&["fit", "--move", "Topic 20", "--apply"]);
    assert_has(
        &ask(&home, &json!({"ask": "look"}))["watch"].to_string(),
        &["archive.md"],
    );
}
