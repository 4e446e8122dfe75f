//! What a session can come to see or do beyond its prompt.

use serde_json::{Value, json};

use super::{each, edits, joined, name_of};
use crate::analysis::audit::{Advice, Route, SessionAnswer};
use crate::analysis::config_change::ConfigChange;
use crate::model::{AgentSet, SpawnPermit};
use crate::present::wording::{Say, how_to_close};

pub fn session_answer(answer: &SessionAnswer) -> Value {
    json!({
        "answer": answer.english(),
        "can_spawn": answer.barred.is_none(),
        "commands": name_of(answer.commands),
        "files": answer.files,
        "withheld": answer.withheld,
        "routes": each(&answer.routes, route),
    })
}

fn route((route, advice): &(Route, Option<Advice>)) -> Value {
    let changes = advice.iter().flat_map(|advice| &advice.settings);
    let commands: Option<Vec<&str>> = changes.clone().map(ConfigChange::command).collect();
    let own = match route {
        Route::Opens { files, tools } => json!({"route": "open", "files": files, "tools": tools}),
        Route::Writes { files, tools } => json!({"route": "write", "files": files, "tools": tools}),
        Route::History { tools, .. } => json!({"route": "history", "tools": tools}),
        Route::Visible { files, tools } => {
            json!({"route": "visible", "files": files, "tools": tools})
        }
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
        "closed_by": how_to_close(advice.as_ref()).english(),
        "command": commands.map(|commands| commands.join(" && ")).filter(|line| !line.is_empty()),
        "edits": edits(changes),
    });
    joined(shared, own)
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
