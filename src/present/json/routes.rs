//! What a session gets by default, its routes to more, and who may spawn as whom.

use serde::Serialize;

use super::EditJson;
use crate::analysis::audit::{Advice, Route, SessionAnswer};
use crate::analysis::config_change::ConfigChange;
use crate::engine::access::Commands;
use crate::model::{AgentSet, SpawnPermit};
use crate::present::wording::{Say, how_to_close};

#[derive(Serialize)]
pub struct AnswerJson {
    answer: String,
    can_spawn: bool,
    commands: &'static str,
    files: Vec<String>,
    withheld: Vec<String>,
    routes: Vec<RouteJson>,
}

#[derive(Serialize, Default)]
struct RouteJson {
    route: &'static str,
    files: Vec<String>,
    tools: Vec<String>,
    agents: Vec<String>,
    message: String,
    closed_by: String,
    command: Option<String>,
    edits: Vec<EditJson>,
}

#[derive(Serialize)]
pub struct PermitJson {
    agent: String,
    targets: Vec<String>,
    source: String,
}

impl AnswerJson {
    pub fn of(answer: SessionAnswer) -> Self {
        Self {
            answer: answer.english(),
            can_spawn: answer.barred.is_none(),
            commands: commands_name(answer.commands),
            files: answer.files,
            withheld: answer.withheld,
            routes: answer.routes.into_iter().map(RouteJson::of).collect(),
        }
    }
}

impl RouteJson {
    fn of((route, advice): (Route, Option<Advice>)) -> Self {
        let changes = advice.iter().flat_map(|advice| &advice.settings);
        let commands: Option<Vec<&str>> = changes.clone().map(ConfigChange::command).collect();
        let worded = Self {
            message: route.english(),
            closed_by: how_to_close(advice.as_ref()).english(),
            command: commands
                .map(|commands| commands.join(" && "))
                .filter(|line| !line.is_empty()),
            edits: changes.filter_map(EditJson::of).collect(),
            ..Self::default()
        };
        let owned = |tools: Vec<&str>| tools.into_iter().map(str::to_owned).collect();
        match route {
            Route::Visible { files, tools } => Self {
                route: "visible",
                files,
                tools: owned(tools),
                ..worded
            },
            Route::Fork => Self {
                route: "fork",
                ..worded
            },
            Route::History { tools, .. } => Self {
                route: "history",
                tools: owned(tools),
                ..worded
            },
            Route::Opens { files, tools } => Self {
                route: "open",
                files,
                tools,
                ..worded
            },
            Route::Writes { files, tools } => Self {
                route: "write",
                files,
                tools,
                ..worded
            },
            Route::AsAgents { agents, tools, .. } => Self {
                route: "other-agent",
                agents,
                tools: owned(tools),
                ..worded
            },
        }
    }
}

impl PermitJson {
    pub fn of(permit: &SpawnPermit) -> Self {
        Self {
            agent: permit.agent.clone(),
            targets: ids_of(&permit.targets.value),
            source: permit.targets.source.english(),
        }
    }
}

pub fn ids_of(agents: &AgentSet) -> Vec<String> {
    match agents {
        AgentSet::Any => vec!["*".into()],
        AgentSet::Only(ids) => ids.clone(),
    }
}

pub fn commands_name(commands: Commands) -> &'static str {
    match commands {
        Commands::Unasked => "unasked",
        Commands::Unknown => "unknown",
        Commands::ListedOrApproved => "approved",
        Commands::InSandbox => "sandbox",
        Commands::None => "none",
    }
}
