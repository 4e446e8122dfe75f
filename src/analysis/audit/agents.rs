//! Every agent's sessions side by side: what each can run, and whose private files and chats it can see.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indexmap::IndexSet;

use super::reach::{ChatReach, Purpose, tools_that_reach};
use super::turns::{commands_of, every_turn};
use crate::analysis::{Assessment, Subject};
use crate::engine::access::Commands;
use crate::model::{AgentSet, BySession, Caveat, Session, Snapshot, Unloaded, View};
use crate::rules::{MEMORY, USER};

/// What an agent keeps about its people, whether or not it has written any yet.
const PRIVATE: [&str; 3] = [MEMORY, USER, "memory/notes.md"];

/// The answer of `audit --all-agents`.
pub struct AllAgents {
    pub agents: Vec<AgentReach>,
    pub unloaded: Vec<Unloaded>,
    pub caveats: IndexSet<Caveat>,
}

pub struct AgentReach {
    pub id: String,
    /// It gets the chats that no binding sends elsewhere.
    pub is_default: bool,
    pub bound_chats: Vec<String>,
    pub sessions: BySession<SessionReach>,
}

pub struct SessionReach {
    pub session: Session,
    pub commands: Commands,
    /// Whose private files are in its prompt.
    pub is_sent: AgentSet,
    pub can_open: AgentSet,
    pub reads_chats: AgentSet,
}

/// Who each private file belongs to, by its path on the gateway.
type Owners<'a> = BTreeMap<PathBuf, Vec<(&'a str, PathBuf)>>;

impl AllAgents {
    pub fn of(loaded: impl Iterator<Item = Result<Arc<Snapshot>, Unloaded>>) -> Self {
        let (mut snapshots, mut unloaded) = (Vec::new(), Vec::new());
        for agent in loaded {
            match agent {
                Ok(snapshot) => snapshots.push(snapshot),
                Err(cause) => unloaded.push(cause),
            }
        }
        let mut owners = Owners::new();
        for Snapshot { setup, .. } in snapshots.iter().map(Arc::as_ref) {
            for path in PRIVATE.map(|name| setup.workspace.join(name)) {
                owners
                    .entry(setup.places.on_gateway(&path))
                    .or_default()
                    .push((&setup.agent.id, path));
            }
        }
        let mut caveats = IndexSet::new();
        let mut agents = Vec::new();
        for snapshot in &snapshots {
            let sessions = Session::ALL.map(|session| {
                let turns = every_turn(snapshot, &View::default().of(session));
                caveats.extend(turns[0].caveats_for(Subject::Access));
                SessionReach::of(&turns, &owners)
            });
            agents.push(AgentReach {
                id: snapshot.setup.agent.id.clone(),
                is_default: snapshot.setup.agent.is_default,
                bound_chats: snapshot.settings().sessions.bound_chats.clone(),
                sessions,
            });
        }
        Self {
            agents,
            unloaded,
            caveats,
        }
    }

    pub fn sessions(&self) -> impl Iterator<Item = &SessionReach> {
        self.agents.iter().flat_map(|agent| &agent.sessions)
    }
}

impl SessionReach {
    fn of(turns: &[Assessment], owners: &Owners) -> Self {
        let widest = |of_turn: &dyn Fn(&Assessment) -> AgentSet| {
            turns.iter().map(of_turn).fold(AgentSet::NONE, either)
        };
        Self {
            session: turns[0].session,
            commands: commands_of(turns),
            is_sent: widest(&|turn| sent(turn, owners)),
            can_open: widest(&|turn| opened(turn, owners)),
            reads_chats: widest(&chats),
        }
    }
}

fn either(first: AgentSet, second: AgentSet) -> AgentSet {
    match (first, second) {
        (AgentSet::Only(first), AgentSet::Only(second)) => {
            only(first.iter().chain(&second).map(String::as_str))
        }
        _ => AgentSet::Any,
    }
}

fn only<'a>(ids: impl Iterator<Item = &'a str>) -> AgentSet {
    AgentSet::Only(
        IndexSet::<&str>::from_iter(ids)
            .into_iter()
            .map(str::to_owned)
            .collect(),
    )
}

fn sent(turn: &Assessment, owners: &Owners) -> AgentSet {
    let files = turn
        .injection
        .files
        .iter()
        .filter(|file| file.reaches_model());
    let private = files.filter_map(|file| owners.get(&turn.setup().places.on_gateway(&file.path)));
    only(private.flatten().map(|(agent, _)| *agent))
}

/// Outside its workspace and its sandbox's mounts, one path is as open as another, so only one is tried.
fn opened(turn: &Assessment, owners: &Owners) -> AgentSet {
    let setup = turn.setup();
    if reaches(turn, &setup.places.state.join("agents")) {
        return AgentSet::Any;
    }
    let mounts = setup
        .settings
        .sandbox
        .binds
        .iter()
        .map(|bind| PathBuf::from(bind.split_once(":/").map_or(&**bind, |(source, _)| source)));
    let folders = BTreeSet::from_iter(mounts.chain([setup.places.on_gateway(&setup.workspace)]));
    let near = folders.iter().flat_map(|folder| {
        owners
            .range(folder.clone()..)
            .take_while(move |(path, _)| path.starts_with(folder))
    });
    only(
        near.flat_map(|(_, owners)| owners)
            .filter(|(_, path)| reaches(turn, path))
            .map(|(agent, _)| *agent),
    )
}

/// OpenClaw keeps chats in files, so whoever can open those has no need of the tools for chats.
fn chats(turn: &Assessment) -> AgentSet {
    let setup = turn.setup();
    match ChatReach::of(turn) {
        _ if reaches(turn, &setup.places.state.join("agents")) => AgentSet::Any,
        Some(chats) => either(
            AgentSet::Only(vec![setup.agent.id.clone()]),
            chats.other_agents,
        ),
        None => AgentSet::NONE,
    }
}

fn reaches(turn: &Assessment, path: &Path) -> bool {
    !tools_that_reach(turn, path, Purpose::Read).is_empty()
}
