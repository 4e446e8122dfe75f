//! The turns that one kind of session stands for. What any of them can do, the session can.

use std::borrow::Cow;
use std::sync::Arc;

use indexmap::IndexMap;

use crate::analysis::{Assessment, assess};
use crate::engine::access::{Commands, Toolset};
use crate::model::{Chat, Role, Session, Setup, Snapshot, Spawn, View};

pub const SPAWN_TOOL: &str = "sessions_spawn";

/// One turn that stands for several real chats. With none, it is the main chat, a sub-agent, or made up.
pub struct ChatTurn {
    pub chats: Vec<Arc<Chat>>,
    pub turn: Assessment,
}

/// The real chats of a kind, those that are alike together. There are none where one in particular is asked about.
pub fn chat_classes(setup: &Setup, kind: Session) -> Vec<Vec<Arc<Chat>>> {
    let chosen = setup.settings.sessions.chosen_chat.as_ref();
    if setup.asked_key(kind).is_some() || chosen.is_some_and(|chat| chat.address.kind == kind) {
        return Vec::new();
    }
    let main = setup.usual_key(Session::Main);
    let mut classes: IndexMap<_, Vec<Arc<Chat>>> = IndexMap::new();
    for chat in setup.chats_of(kind) {
        let alike = classes.entry(chat.class(&main)).or_default();
        alike.push(chat.clone());
    }
    classes.into_values().collect()
}

/// The session that a view asks about, as it is in each of its real chats.
pub fn turns_by_chat(snapshot: &Arc<Snapshot>, view: &View) -> Vec<ChatTurn> {
    let session = view.session();
    let classes = chat_classes(&snapshot.setup, session);
    let usual = (classes.is_empty() || session == Session::Main).then(|| ChatTurn {
        chats: Vec::from_iter(snapshot.setup.chat_for(session).cloned()),
        turn: assess(snapshot, view),
    });
    let in_class = |chats: Vec<Arc<Chat>>| ChatTurn {
        turn: turn_in(&chats[0], snapshot, view),
        chats,
    };
    usual
        .into_iter()
        .chain(classes.into_iter().map(in_class))
        .collect()
}

pub fn turn_in(chat: &Arc<Chat>, snapshot: &Snapshot, view: &View) -> Assessment {
    assess(&snapshot.with(|copy| copy.setup.choose(chat)), view)
}

/// Those beside the usual one, unless the view or the key asks about a particular one.
pub fn other_turns(usual: &Assessment) -> Vec<Assessment> {
    if usual.session == Session::Subagent {
        return other_spawns(usual);
    }
    let classes = chat_classes(usual.setup(), usual.session);
    let others = classes.iter().skip(usize::from(usual.chat().is_some()));
    others
        .map(|chats| turn_in(&chats[0], &usual.snapshot, &usual.view))
        .collect()
}

/// All that can happen, the usual one first.
pub fn every_turn(snapshot: &Arc<Snapshot>, view: &View) -> Vec<Assessment> {
    let usual = assess(snapshot, view);
    let mut turns = other_turns(&usual);
    turns.insert(0, usual);
    turns
}

/// Each kind of turn that the agent can have, with the setup that its tool policy is read from.
pub fn roles_of(setup: &Setup) -> Vec<(Cow<'_, Setup>, Role)> {
    let sessions = [
        (Session::Main, true),
        (Session::Subagent, can_spawn(setup)),
        (Session::Cron, setup.settings.schedule.runs_jobs),
        (Session::Group, setup.asked_key(Session::Group).is_some()),
    ];
    let usual = sessions.into_iter().filter(|(_, is_possible)| *is_possible);
    let mut roles =
        Vec::from_iter(usual.map(|(session, _)| (Cow::Borrowed(setup), session.into())));
    for kind in [
        Session::Main,
        Session::Direct,
        Session::Group,
        Session::Cron,
    ] {
        for chats in chat_classes(setup, kind) {
            let mut setup = setup.clone();
            setup.choose(&chats[0]);
            roles.push((Cow::Owned(setup), kind.into()));
        }
    }
    roles
}

/// The most that any of them can run.
pub fn commands_of(turns: &[Assessment]) -> Commands {
    let of_turn = |turn: &Assessment| Commands::of(&turn.snapshot, turn.role());
    turns.iter().map(of_turn).min().unwrap_or(Commands::Unknown)
}

/// Those of the main session that spawns this agent's sub-agents.
pub fn parents_tools(setup: &Setup) -> Toolset {
    let parent = setup.parent.as_deref().unwrap_or(setup);
    Toolset::of(parent, Session::Main.into())
}

fn can_spawn(setup: &Setup) -> bool {
    parents_tools(setup).offers(SPAWN_TOOL)
}

/// The parent's model picks how to spawn. Another folder changes something only for tools that are held to theirs.
fn other_spawns(plain: &Assessment) -> Vec<Assessment> {
    let setup = plain.setup();
    let is_other = |spawn: &&Spawn| {
        let matters =
            **spawn != Spawn::Cwd || (setup.settings.tools.is_workspace_only && can_spawn(setup));
        plain.view.spawn.is_none() && **spawn != plain.spawn && matters
    };
    let spawned = |spawn: &Spawn| {
        let mut view = plain.view;
        view.spawn = Some(*spawn);
        assess(&plain.snapshot, &view)
    };
    let spawns = &plain.rules.sessions.spawns;
    spawns.iter().filter(is_other).map(spawned).collect()
}
