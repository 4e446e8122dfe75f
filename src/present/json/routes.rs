//! What a session can come to see or do beyond its prompt.

use serde_json::{Value, json};

use super::{each, edits, in_english, joined, name_of};
use crate::analysis::audit::{Hardening, Route, SessionAnswer};
use crate::analysis::config_change::ConfigChange;
use crate::model::{AgentSet, SpawnPermit};
use crate::present::wording::{Say, after_hardening, how_to_close};

pub fn session_answer(answer: &SessionAnswer) -> Value {
    json!({
        "answer": answer.english(),
        "can_spawn": answer.barred.is_none(),
        "commands": name_of(answer.commands),
        "files": answer.files,
        "withheld": answer.withheld,
        "chats": in_english(&answer.chats),
        "routes": each(&answer.routes, |one| route(one, &answer.fix)),
        "fix": joined(commands(&answer.fix), json!({
            "steps": in_english(answer.fix.steps.iter().map(|step| &step.measure)),
            "afterwards": in_english(after_hardening(&answer.fix)),
        })),
    })
}

fn commands(fix: &Hardening) -> Value {
    let changes = fix.steps.iter().flat_map(|step| &step.changes);
    let own = changes.clone().map(ConfigChange::command);
    let others = fix.steps.iter().flat_map(|step| &step.commands);
    let lines: Option<Vec<&str>> = own.chain(others.map(|line| Some(&**line))).collect();
    json!({
        "command": lines.map(|lines| lines.join(" && ")).filter(|line| !line.is_empty()),
        "edits": edits(changes),
    })
}

fn route(route: &Route, fix: &Hardening) -> Value {
    let own = match route {
        Route::Opens { files, tools } => json!({"route": "open", "files": files, "tools": tools}),
        Route::Writes { files, tools } => json!({"route": "write", "files": files, "tools": tools}),
        Route::History { tools, .. } => json!({"route": "history", "tools": tools}),
        Route::Visible { files, tools } => {
            json!({"route": "visible", "files": files, "tools": tools})
        }
        Route::Crosses { agents, .. } => {
            json!({"route": "other-agents-files", "agents": ids_of(agents)})
        }
        Route::Delegates { agents, tools } => {
            json!({"route": "delegate", "agents": agents, "tools": tools})
        }
        Route::Folders(folders) => json!({"route": "folders", "files": folders}),
        Route::Fork => json!({"route": "fork"}),
        Route::AsAgents { agents, tools, .. } => {
            json!({"route": "other-agent", "agents": agents, "tools": tools})
        }
    };
    let shared = json!({
        "route": null,
        "files": [],
        "tools": [],
        "agents": [],
        "message": route.english(),
        "closed_by": how_to_close(route, fix).english(),
    });
    let closing = if fix.closes(route) {
        commands(fix)
    } else {
        commands(&Hardening::default())
    };
    joined(joined(shared, closing), own)
}

pub fn permit(permit: &SpawnPermit) -> Value {
    json!({
        "agent": permit.agent,
        "targets": ids_of(&permit.targets.value),
        "source": permit.targets.source.english(),
    })
}

pub fn ids_of(agents: &AgentSet) -> Value {
    match agents {
        AgentSet::Any => json!(["*"]),
        AgentSet::Only(ids) => json!(ids),
    }
}
