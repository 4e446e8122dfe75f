//! `audit --all-agents --json`.

use serde::Serialize;

use super::routes::{commands_name, ids_of};
use super::{DoubtsJson, document};
use crate::analysis::audit::{AgentReach, AllAgents, SessionReach};
use crate::model::Session;
use crate::present::wording::Say;

#[derive(Serialize)]
struct AllAgentsJson<'a> {
    agents: Vec<AgentJson<'a>>,
    not_loaded: Vec<UnloadedJson<'a>>,
    #[serde(flatten)]
    doubts: DoubtsJson,
}

#[derive(Serialize)]
struct AgentJson<'a> {
    agent: &'a str,
    default: bool,
    chats: &'a [String],
    sessions: Vec<SessionJson>,
}

#[derive(Serialize)]
struct SessionJson {
    session: Session,
    commands: &'static str,
    sent_files_of: Vec<String>,
    opens_files_of: Vec<String>,
    reads_chats_of: Vec<String>,
}

#[derive(Serialize)]
struct UnloadedJson<'a> {
    agent: &'a str,
    error: String,
}

pub fn all_agents(all: &AllAgents) -> String {
    let unloaded = all.unloaded.iter().map(|(agent, error)| UnloadedJson {
        agent,
        error: error.english(),
    });
    document(AllAgentsJson {
        agents: all.agents.iter().map(AgentJson::of).collect(),
        not_loaded: unloaded.collect(),
        doubts: DoubtsJson::of(&all.doubts),
    })
}

impl<'a> AgentJson<'a> {
    fn of(agent: &'a AgentReach) -> Self {
        let session = |reach: &SessionReach| SessionJson {
            session: reach.session,
            commands: commands_name(reach.commands),
            sent_files_of: ids_of(&reach.is_sent),
            opens_files_of: ids_of(&reach.can_open),
            reads_chats_of: ids_of(&reach.reads_chats),
        };
        Self {
            agent: &agent.id,
            default: agent.is_default,
            chats: &agent.bound_chats,
            sessions: agent.sessions.iter().map(session).collect(),
        }
    }
}
