//! The Sessions view.

use serde_json::json;

use super::journey::Journey;
use crate::present::wording::TabName;

fn with_a_child(size: (u16, u16)) -> Journey {
    let mut journey = Journey::on_gateway("2026.7.35", size);
    let workspace = &journey.workspace;
    let report = json!({"generatedAt": 1, "workspaceDir": workspace, "injectedWorkspaceFiles":
        [{"name": "AGENTS.md", "path": workspace.join("AGENTS.md"), "rawChars": 77, "injectedChars": 77}]});
    let sessions = json!({
        "agent:main:main": {"systemPromptReport": report},
        "agent:main:subagent:1": {"sessionId": "one", "label": "digger", "spawnedBy": "agent:main:main",
            "inheritedToolDeny": ["exec"], "systemPromptReport": report},
    });
    let trace = json!({"sessionId": "one", "system": "Words that were sent.\nAnd more."});
    for (path, content) in [
        ("agents/main/sessions/sessions.json", sessions),
        ("logs/cache-trace.jsonl", trace),
    ] {
        let path = workspace.with_file_name(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content.to_string()).unwrap();
    }
    journey.open(TabName::Sessions).waits_for("digger");
    journey
}

#[test]
fn a_session_is_read_and_then_inspected_as_itself() {
    let mut journey = with_a_child((140, 40));
    journey
        .selects("main:main")
        .press("j")
        .waits_for("Words that were sent.")
        .shows("a denial of exec");
    assert!(journey.row("edited").contains("77"));
    journey
        .press("\r")
        .shows("agent:main:subagent:1, a child of agent:main:main")
        .open(TabName::Audit)
        .waits_for("agent:main:subagent:1 ")
        .press("\x1b0")
        .hides("a child of")
        .shows("s main");
}

#[test]
fn with_no_reader_a_session_unfolds() {
    with_a_child((80, 40))
        .press("jj ")
        .waits_for("Words that were sent.");
}
