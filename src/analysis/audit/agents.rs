//! Every agent's sessions side by side: what each can run, and whose private files and chats it can see.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indexmap::IndexSet;

use super::reach::{ChatReach, Purpose, tools_that_reach};
use super::turns::{ChatTurn, commands_of, every_turn, turns_by_chat};
use crate::analysis::{Assessment, Subject};
use crate::engine::access::Commands;
use crate::model::{
    Address, AgentSet, BySession, Caveat, Chat, Session, Setup, Snapshot, Unloaded, View,
};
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
    pub sessions: BySession<SessionReach>,
    pub chats: Vec<ChatReachRow>,
    /// The chats in which others than the owner speak, and that have the main session's key.
    pub in_main_chat: Vec<Address>,
}

/// Real chats that come to the same.
pub struct ChatReachRow {
    pub chats: Vec<Arc<Chat>>,
    pub reach: SessionReach,
}

#[derive(Clone, PartialEq)]
pub struct SessionReach {
    pub session: Session,
    pub commands: Commands,
    /// Whose private files are in its prompt.
    pub is_sent: AgentSet,
    pub can_open: AgentSet,
    pub reads_chats: AgentSet,
}

/// Who each private file belongs to, by its path on the gateway.
#[derive(Default)]
pub struct Owners(BTreeMap<PathBuf, Vec<(String, PathBuf)>>);

impl AllAgents {
    pub fn of(loaded: impl Iterator<Item = Result<Arc<Snapshot>, Unloaded>>) -> Self {
        let (mut snapshots, mut unloaded) = (Vec::new(), Vec::new());
        for agent in loaded {
            match agent {
                Ok(snapshot) => snapshots.push(snapshot),
                Err(cause) => unloaded.push(cause),
            }
        }
        let owners = Owners::of(snapshots.iter().map(|snapshot| &snapshot.setup));
        let mut caveats = IndexSet::new();
        let reach = |snapshot| AgentReach::of(snapshot, &owners, &mut caveats);
        Self {
            agents: snapshots.iter().map(reach).collect(),
            unloaded,
            caveats,
        }
    }

    pub fn sessions(&self) -> impl Iterator<Item = &SessionReach> {
        self.agents.iter().flat_map(|agent| &agent.sessions)
    }
}

impl AgentReach {
    fn of(snapshot: &Arc<Snapshot>, owners: &Owners, caveats: &mut IndexSet<Caveat>) -> Self {
        let (setup, mut rows) = (&snapshot.setup, Vec::<ChatReachRow>::new());
        let mut add_row = |ChatTurn { chats, turn }| {
            if !chats.is_empty() {
                let reach = SessionReach::of(std::slice::from_ref(&turn), owners);
                match rows.iter_mut().find(|row| row.reach == reach) {
                    Some(row) => row.chats.extend(chats),
                    None => rows.push(ChatReachRow { chats, reach }),
                }
            }
            turn
        };
        let mut reach_of = |session| {
            let view = View::default().of(session);
            let turns = match session {
                Session::Subagent => every_turn(snapshot, &view),
                _ => Vec::from_iter(turns_by_chat(snapshot, &view).into_iter().map(&mut add_row)),
            };
            caveats.extend(turns[0].caveats_for(Subject::Access));
            SessionReach::of(&turns, owners)
        };
        let sessions = Session::ALL.map(&mut reach_of);
        if setup.chats_of(Session::Direct).next().is_some() {
            reach_of(Session::Direct);
        }
        let main = setup.usual_key(Session::Main);
        let in_main = setup
            .chats_of(Session::Direct)
            .chain(setup.chats_of(Session::Group))
            .filter(|chat| chat.key == main);
        Self {
            id: setup.agent.id.clone(),
            is_default: setup.agent.is_default,
            in_main_chat: in_main.map(|chat| chat.address.clone()).collect(),
            sessions,
            chats: rows,
        }
    }
}

impl SessionReach {
    pub(super) fn of(turns: &[Assessment], owners: &Owners) -> Self {
        let widest = |of_turn: &dyn Fn(&Assessment) -> AgentSet| {
            turns.iter().map(of_turn).fold(AgentSet::NONE, either)
        };
        Self {
            session: turns[0].session,
            commands: commands_of(turns),
            is_sent: widest(&|turn| owners.sent_to(turn)),
            can_open: widest(&|turn| owners.opened_by(turn)),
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
    let unique: IndexSet<&str> = ids.collect();
    AgentSet::Only(unique.into_iter().map(str::to_owned).collect())
}

impl Owners {
    pub fn of<'a>(setups: impl Iterator<Item = &'a Setup>) -> Self {
        let mut owners = Self::default();
        for setup in setups {
            for path in PRIVATE.map(|name| setup.workspace.join(name)) {
                let of_file = owners.0.entry(setup.places.on_gateway(&path)).or_default();
                of_file.push((setup.agent.id.clone(), path));
            }
        }
        owners
    }

    fn sent_to(&self, turn: &Assessment) -> AgentSet {
        let files = turn.sent_files();
        let private =
            files.filter_map(|file| self.0.get(&turn.setup().places.on_gateway(&file.path)));
        only(private.flatten().map(|(agent, _)| &**agent))
    }

    /// Outside its workspace, its memory's folders and its sandbox's mounts, one path is as open as another, so only one is tried.
    pub(super) fn opened_by(&self, turn: &Assessment) -> AgentSet {
        let setup = turn.setup();
        if reaches(turn, &setup.places.state.join("agents")) {
            return AgentSet::Any;
        }
        let binds = setup.settings.sandbox.binds.iter();
        let mounts = binds
            .map(|bind| PathBuf::from(bind.split_once(":/").map_or(&**bind, |(source, _)| source)));
        let indexed = &setup.settings.tools.memory_paths;
        let own = indexed.iter().chain([&setup.workspace]);
        let folders =
            BTreeSet::from_iter(mounts.chain(own.map(|folder| setup.places.on_gateway(folder))));
        let near = folders.iter().flat_map(|folder| {
            self.0
                .range(folder.clone()..)
                .take_while(move |(path, _)| path.starts_with(folder))
        });
        only(
            near.flat_map(|(_, owners)| owners)
                .filter(|(_, path)| reaches(turn, path))
                .map(|(agent, _)| &**agent),
        )
    }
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
