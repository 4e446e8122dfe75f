//! The one list of a config's chats. Each is resolved once, as OpenClaw does it for a message.

mod entries;
mod routing;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use indexmap::IndexSet;

use super::config::{Config, Key, Value};
use super::roster::agent_blocks;
use super::settings::tool_lists;
use crate::model::{ANY, Address, Chat, ChatPrompt, IgnoredSetting, Senders, Session};
use crate::text::Document;
use entries::{Account, Entry};
use routing::Router;

const SENDER_KINDS: [&str; 5] = ["id:", "channel:", "e164:", "username:", "name:"];

#[derive(Default)]
pub struct Chats {
    pub by_agent: HashMap<String, Vec<Arc<Chat>>>,
    pub ignored: Arc<[IgnoredSetting]>,
}

/// The id of a person or a group.
#[derive(Clone)]
struct Id {
    real: String,
    /// A variable stays a reference.
    shown: String,
}

impl PartialEq for Id {
    fn eq(&self, other: &Self) -> bool {
        self.real == other.real
    }
}

impl Eq for Id {}

impl std::hash::Hash for Id {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.real.hash(state);
    }
}

impl Id {
    fn plain(id: &str) -> Self {
        Self {
            real: id.into(),
            shown: id.into(),
        }
    }

    fn of(key: &Key) -> Option<Self> {
        match key.value()? {
            Value::Number(number) => Some(Self::plain(&number.to_string())),
            _ => Some(Self {
                real: key.text()?.into(),
                shown: key.shown()?.into(),
            }),
        }
    }

    fn without_prefix(self, channel: &str) -> Self {
        let bare = |id: String| match id.split_once(':') {
            Some((prefix, rest)) if [channel, "tg", "user"].contains(&&*prefix.to_lowercase()) => {
                rest.to_owned()
            }
            _ => id,
        };
        Self {
            real: bare(self.real),
            shown: bare(self.shown),
        }
    }
}

impl Chats {
    pub fn of(config: &Config, agents: &[String], default_agent: Option<&str>) -> Self {
        let mut ignored = Vec::new();
        let router = Router::of(config, agents, default_agent, &mut ignored);
        let by_sender = |block: &Key<'_>| block.at("tools.toolsBySender").is_set();
        let blocks: HashMap<String, Key> = agent_blocks(config)
            .into_iter()
            .filter(|(_, block)| by_sender(block))
            .collect();
        // A channel that only a binding names may have its token in a variable.
        let channels: BTreeSet<&str> = config
            .channels()
            .into_iter()
            .chain(router.channels())
            .collect();
        let root = config.root();
        let owners = config.at("commands.ownerAllowFrom");
        let mut chats = Vec::new();
        for channel in channels {
            let accounts = Account::all_of(config, channel);
            ignored.extend(replaced_by_accounts(&accounts));
            for account in &accounts {
                let mut entries = account.groups(&router);
                entries.extend(account.direct_chats(&router, &owners));
                for entry in entries {
                    for (agent, key) in router.routes(&entry) {
                        let block = blocks.get(&agent).unwrap_or(&root);
                        let of_agent = block.at("tools.toolsBySender");
                        let plain = Chat {
                            senders: entry.senders.clone(),
                            skills: entry.at("skills").list(),
                            prompts: prompts_of(&entry),
                            ..Chat::plain(entry.address.clone(), key)
                        };
                        let each = for_each_sender(&plain, &entry, &of_agent, config, &mut ignored);
                        chats.extend(
                            each.into_iter()
                                .map(|(chat, in_force)| (agent.clone(), chat, in_force)),
                        );
                    }
                }
            }
        }
        Self {
            by_agent: by_agent(chats),
            ignored: IndexSet::<_>::from_iter(ignored).into_iter().collect(),
        }
    }
}

/// Each chat comes with its agent, and with the keys whose policy it follows or would follow.
fn by_agent(mut chats: Vec<(String, Chat, Vec<String>)>) -> HashMap<String, Vec<Arc<Chat>>> {
    let mut followers: HashMap<String, HashSet<String>> = HashMap::new();
    for (agent, _, keys) in &mut chats {
        for key in keys.drain(..) {
            followers.entry(key).or_default().insert(agent.clone());
        }
    }
    chats.sort_by_key(|(_, chat, _)| chat.address.id == ANY);
    let mut by_agent: HashMap<String, Vec<Arc<Chat>>> = HashMap::new();
    for (agent, mut chat, _) in chats {
        chat.tools_key
            .take_if(|key| followers.get(key).is_some_and(|agents| agents.len() > 1));
        by_agent.entry(agent).or_default().push(Arc::new(chat));
    }
    by_agent
}

fn replaced_by_accounts(accounts: &[Account]) -> Vec<IgnoredSetting> {
    let replaced = |list: &str| {
        let shared = accounts.first()?.shared.at(list);
        let is_replaced = accounts
            .iter()
            .all(|account| account.at(list).path() != shared.path());
        shared
            .ignored_for(&accounts[0].own.at(list))
            .filter(|_| is_replaced && shared.has_entries())
    };
    ["groups", "direct", "guilds", "channels"]
        .into_iter()
        .filter_map(replaced)
        .collect()
}

/// A topic's prompt follows its group's.
fn prompts_of(entry: &Entry) -> Vec<ChatPrompt> {
    let prompt = |key: Key| {
        Some(ChatPrompt {
            key: key.path().into(),
            place: key.place()?.clone(),
            text: Arc::new(Document::of(key.shown()?)),
        })
    };
    let mut keys = entry.blocks.iter().map(|block| block.at("systemPrompt"));
    let of_group = keys.next();
    let of_topic = keys.rfind(Key::is_set);
    let both = of_group.into_iter().chain(of_topic);
    both.filter_map(prompt).collect()
}

/// One form for the ways to write a key of `toolsBySender`.
fn sender_name(key: &str, channel: &str) -> String {
    let key = key.trim().to_lowercase();
    match key.strip_prefix(&format!("channel:{channel}:")) {
        Some(id) => format!("id:{id}"),
        None if key == ANY || SENDER_KINDS.iter().any(|kind| key.starts_with(kind)) => key,
        None => format!("id:{}", key.trim_start_matches('@')),
    }
}

/// The entry of a `toolsBySender` that names this sender.
fn naming<'a>(list: &Key<'a>, sender: Option<&str>, channel: &str) -> Key<'a> {
    let named = list
        .entries()
        .filter(|(key, _)| Some(&*sender_name(key, channel)) == sender);
    let first = named.min_by_key(|(key, _)| !key.starts_with("channel:"));
    first.map_or(Key::UNSET, |(_, entry)| entry)
}

/// The chat as it is for each sender, with the keys whose policy that one follows. The first policy that is found is the only one.
fn for_each_sender(
    plain: &Chat,
    entry: &Entry,
    of_agent: &Key,
    config: &Config,
    ignored: &mut Vec<IgnoredSetting>,
) -> Vec<(Chat, Vec<String>)> {
    let channel = &entry.address.channel;
    let lists = entry
        .policies
        .iter()
        .map(|block| block.at("toolsBySender"))
        .chain([of_agent.clone()]);
    let named = lists
        .flat_map(|list| list.entries())
        .map(|(key, _)| sender_name(key, channel));
    let mut named: IndexSet<String> = named
        .filter(|name| name != ANY && !name.starts_with("channel:"))
        .collect();
    let mut has_others = true;
    if let Senders::Listed(ids) = &entry.senders {
        let ids = HashSet::<String>::from_iter(ids.iter().map(|id| sender_name(id, channel)));
        let are_all_numbers = ids
            .iter()
            .all(|id| id.trim_start_matches("id:").parse::<u64>().is_ok());
        named.retain(|name| !are_all_numbers || !name.starts_with("id:") || ids.contains(name));
        has_others = !ids.iter().all(|id| named.contains(id));
    }
    for block in &entry.policies {
        let for_all = block.at("toolsBySender").child(ANY);
        if for_all.is_set() {
            ignored.extend(block.at("tools").ignored_for(&for_all));
        }
    }
    // OpenClaw finds a group's policy by its session's key.
    let has_own_key = plain.address.kind != Session::Group || plain.key.session() == Session::Group;
    let senders = has_others
        .then_some(None)
        .into_iter()
        .chain(named.into_iter().map(Some));
    let chat = |sender: Option<String>| {
        let mut candidates = Vec::new();
        for block in &entry.policies {
            let list = block.at("toolsBySender");
            let policy = naming(&list, sender.as_deref(), channel)
                .or(list.child(ANY))
                .or(block.at("tools"));
            if block.is_set() && candidates.last().is_none_or(|last: &Key| !last.is_set()) {
                candidates.push(policy);
            }
        }
        let policy = candidates.last().filter(|policy| policy.is_set());
        if !has_own_key && let Some(policy) = policy {
            ignored.extend(policy.ignored_for(&config.at("session.groupScope")));
        }
        let of_sender = naming(of_agent, sender.as_deref(), channel);
        let has_own_block = entry.policies.first().is_some_and(Key::is_set);
        let chat = Chat {
            tools: policy.filter(|_| has_own_key).map(tool_lists),
            tools_key: candidates
                .first()
                .filter(|_| has_own_key && has_own_block)
                .map(Key::settable_path),
            sender_tools: of_sender.is_set().then(|| tool_lists(&of_sender)),
            address: Address {
                sender,
                ..plain.address.clone()
            },
            ..plain.clone()
        };
        (chat, candidates.iter().map(Key::settable_path).collect())
    };
    senders.map(chat).collect()
}
