//! What another config would change for each of an agent's chats.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};

use super::agents::{Owners, SessionReach};
use super::reach::outer_folders;
use super::turns::{ChatTurn, every_turn, turns_by_chat};
use crate::analysis::diff::Diff;
use crate::engine::access::ExecPolicy;
use crate::model::{ANY, Address, Ask, Chat, Security, Senders, Session, Snapshot, View};

/// One change, which is the same for all of these chats.
pub struct ChatChange {
    pub session: Session,
    /// None for the main chat, a sub-agent, or a session that is made up.
    pub chats: Vec<Address>,
    pub change: Change,
}

pub enum Change {
    Added,
    Removed,
    Altered(Box<(Diff, [Standing; 2])>),
}

/// What holds for a chat beside its prompt and its tools.
#[derive(Clone, PartialEq)]
pub struct Standing {
    pub reach: SessionReach,
    pub approvals: (Security, Ask),
    pub is_sandboxed: bool,
    pub is_workspace_only: bool,
    pub folders: Vec<String>,
    pub entry: Door,
}

/// Who may speak in a chat, where their words land, and what is added to them.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Door {
    pub senders: Option<Senders>,
    pub key: Option<String>,
    pub prompts: Vec<Arc<str>>,
}

/// One config's side of one kind of session.
struct Side<'a> {
    turns: Vec<ChatTurn>,
    /// Each with its place in `turns`.
    chats: IndexMap<Address, (usize, Arc<Chat>)>,
    owners: &'a Owners,
}

impl<'a> Side<'a> {
    fn of(snapshot: &Arc<Snapshot>, view: &View, owners: &'a Owners) -> Self {
        let turns = turns_by_chat(snapshot, view);
        let mut chats = IndexMap::new();
        for (index, class) in turns.iter().enumerate() {
            for chat in &class.chats {
                chats.insert(chat.address.clone(), (index, chat.clone()));
            }
        }
        Self {
            turns,
            chats,
            owners,
        }
    }

    /// The chat itself, or the wider one that takes its messages where it is not named.
    fn taking(&self, address: &Address) -> Option<&(usize, Arc<Chat>)> {
        let of_anyone = Address {
            sender: None,
            ..address.clone()
        };
        let whole = Address {
            topic: None,
            ..of_anyone.clone()
        };
        let any = Address {
            id: ANY.into(),
            ..whole.clone()
        };
        [address, &of_anyone, &whole, &any]
            .into_iter()
            .find_map(|address| self.chats.get(address))
    }

    fn standing(&self, class: usize, entry: Door) -> Standing {
        let turn = &self.turns[class].turn;
        let spawned =
            (turn.session == Session::Subagent).then(|| every_turn(&turn.snapshot, &turn.view));
        let policy = ExecPolicy::of(&turn.snapshot, turn.session);
        Standing {
            reach: SessionReach::of(
                spawned.as_deref().unwrap_or(std::slice::from_ref(turn)),
                self.owners,
            ),
            approvals: (policy.security.value, policy.ask.value),
            is_sandboxed: turn.is_sandboxed(),
            is_workspace_only: turn.snapshot.settings().tools.is_workspace_only,
            folders: outer_folders(turn),
            entry,
        }
    }
}

/// Each part is left out unless the two differ in it.
fn doors([before, after]: [&Chat; 2]) -> [Door; 2] {
    let is_same_chat =
        before.address.id == after.address.id && before.address.topic == after.address.topic;
    let texts =
        |chat: &Chat| Vec::from_iter(chat.prompts.iter().map(|prompt| prompt.text.text().clone()));
    [before, after].map(|chat| Door {
        senders: (before.senders != after.senders).then(|| chat.senders.clone()),
        key: (is_same_chat && before.key != after.key).then(|| chat.key.to_string()),
        prompts: if texts(before) == texts(after) {
            Vec::new()
        } else {
            texts(chat)
        },
    })
}

/// `sides` are one agent under two configs, and `owners` says whose files are whose under each.
pub fn chat_changes(
    sides: [&Arc<Snapshot>; 2],
    owners: &[Owners; 2],
    view: &View,
) -> Vec<ChatChange> {
    let mut changes = Vec::new();
    for session in Session::ALL.into_iter().chain([Session::Direct]) {
        let [before, after] =
            [0, 1].map(|side| Side::of(sides[side], &view.of(session), &owners[side]));
        let mut pairs: IndexMap<([usize; 2], [Door; 2]), Vec<Address>> = IndexMap::new();
        // A made-up session stands in only where the config tells of no chats.
        let may_be_made_up = session != Session::Direct
            && (session != Session::Group || !sides[0].settings().sessions.has_channels);
        if may_be_made_up && before.turns[0].chats.is_empty() && after.turns[0].chats.is_empty() {
            pairs.entry(Default::default()).or_default();
        }
        let (mut added, mut removed) = (Vec::new(), Vec::new());
        for address in
            IndexSet::<&Address>::from_iter(before.chats.keys().chain(after.chats.keys()))
        {
            match (before.taking(address), after.taking(address)) {
                (Some((first, was)), Some((second, is))) => {
                    let pair = ([*first, *second], doors([was, is]));
                    pairs.entry(pair).or_default().push(address.clone());
                }
                (None, _) => added.push(address.clone()),
                (_, None) => removed.push(address.clone()),
            }
        }
        for (chats, change) in [(removed, Change::Removed), (added, Change::Added)] {
            changes.extend((!chats.is_empty()).then_some(ChatChange {
                session,
                chats,
                change,
            }));
        }
        for (([first, second], [was, is]), chats) in pairs {
            let diff = Diff::between(&before.turns[first].turn, &after.turns[second].turn);
            let standings = [before.standing(first, was), after.standing(second, is)];
            if !diff.is_empty() || standings[0] != standings[1] {
                changes.push(ChatChange {
                    session,
                    chats,
                    change: Change::Altered(Box::new((diff, standings))),
                });
            }
        }
    }
    changes
}
