//! The turns that one kind of session stands for. What any of them can do, the session can.

use std::borrow::Cow;
use std::sync::Arc;

use indexmap::IndexMap;

use crate::analysis::{Assessment, assess};
use crate::engine::access::{Commands, Toolset};
use crate::model::{Role, Session, SessionKey, Setup, Snapshot, Spawn, ToolLists, View};

pub const SPAWN_TOOL: &str = "sessions_spawn";

/// Those beside the usual one, unless the view or the key asks about a particular one.
pub fn other_turns(usual: &Assessment) -> Vec<Assessment> {
    match usual.session {
        Session::Subagent => other_spawns(usual),
        Session::Group => group_keys(usual.setup())
            .iter()
            .map(|key| Assessment::of(usual.what_if(|snapshot| snapshot.setup.ask_about(key))))
            .collect(),
        Session::Main | Session::Cron | Session::Heartbeat => Vec::new(),
    }
}

/// All that can happen. The usual group is only a stand-in for a config that has none.
pub fn every_turn(snapshot: &Arc<Snapshot>, view: &View) -> Vec<Assessment> {
    let usual = assess(snapshot, view);
    let mut turns = other_turns(&usual);
    if turns.is_empty() || usual.session != Session::Group {
        turns.insert(0, usual);
    }
    turns
}

/// Each kind of turn that the agent can have, with the setup that its tool policy is read from.
pub fn roles_of(setup: &Setup) -> Vec<(Cow<'_, Setup>, Role)> {
    let mut sessions = vec![Session::Main];
    sessions.extend(
        Toolset::of(setup, Session::Main.into())
            .offers(SPAWN_TOOL)
            .then_some(Session::Subagent),
    );
    sessions.extend(setup.settings.schedule.runs_jobs.then_some(Session::Cron));
    let asked = setup.settings.sessions.asked_key.iter();
    let asked = asked.filter(|key| key.session() == Session::Group).cloned();
    let in_group = |key| {
        let mut setup = setup.clone();
        setup.ask_about(&key);
        (Cow::Owned(setup), Session::Group.into())
    };
    let usual = sessions
        .into_iter()
        .map(|session| (Cow::Borrowed(setup), session.into()));
    usual
        .chain(asked.chain(group_keys(setup)).map(in_group))
        .collect()
}

/// The most that any of them can run.
pub fn commands_of(turns: &[Assessment]) -> Commands {
    let of_turn = |turn: &Assessment| Commands::of(&turn.snapshot, turn.role());
    turns.iter().map(of_turn).min().unwrap_or(Commands::Unknown)
}

/// The parent's model picks how to spawn.
fn other_spawns(plain: &Assessment) -> Vec<Assessment> {
    let is_other = |spawn: &&Spawn| plain.view.spawn.is_none() && **spawn != plain.spawn;
    let spawned = |spawn: &Spawn| {
        assess(
            &plain.snapshot,
            &View {
                spawn: Some(*spawn),
                ..plain.view
            },
        )
    };
    plain
        .rules
        .sessions
        .spawns
        .iter()
        .filter(is_other)
        .map(spawned)
        .collect()
}

/// A group for each tool policy that groups have.
fn group_keys(setup: &Setup) -> Vec<SessionKey> {
    let (sessions, tools) = (&setup.settings.sessions, &setup.settings.tools);
    if sessions
        .asked_key
        .as_ref()
        .is_some_and(|key| key.session() == Session::Group)
    {
        return Vec::new();
    }
    let listed = tools
        .groups
        .iter()
        .map(|group| (group.channel.as_str(), group.id.as_str()));
    let listed =
        listed.filter(|(channel, _)| sessions.group_channels.iter().any(|open| open == channel));
    let mut by_policy = IndexMap::new();
    for (channel, id) in listed.chain(channels_with_any_group(setup).map(|channel| (channel, "*")))
    {
        let key = group_key(setup, channel, id);
        let policy = tools.group_policy(&key).map(ToolLists::entries);
        by_policy.entry(policy).or_insert(key);
    }
    by_policy.into_values().collect()
}

pub fn group_key(setup: &Setup, channel: &str, id: &str) -> SessionKey {
    SessionKey::parse(&format!("{channel}:group:{id}"), &setup.agent.id)
}

/// Those that list no groups. A channel that lists some lets no others in.
pub fn channels_with_any_group(setup: &Setup) -> impl Iterator<Item = &str> {
    let listed = &setup.settings.tools.groups;
    let channels = setup
        .settings
        .sessions
        .group_channels
        .iter()
        .map(String::as_str);
    channels.filter(|channel| listed.iter().all(|group| group.channel != *channel))
}
