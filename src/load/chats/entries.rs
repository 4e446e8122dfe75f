//! The accounts of a channel, and the groups and people that each lets in.

use indexmap::{IndexMap, IndexSet};

use super::Id;
use super::routing::Router;
use crate::load::config::{Config, Key};
use crate::model::{ANY, Address, DEFAULT_ACCOUNT, Senders, Session};

const CREDENTIALS: [&str; 4] = ["botToken", "token", "tokenFile", "account"];
/// On these, a list of groups shuts out the rest, whatever the policy.
const LISTS_SHUT_OUT: [&str; 3] = ["telegram", "whatsapp", "imessage"];

/// One login on one channel.
pub struct Account<'a> {
    channel: &'a str,
    name: String,
    pub own: Key<'a>,
    pub shared: Key<'a>,
    is_only_one: bool,
    default_policy: Key<'a>,
}

/// A chat as the config has it, before it is routed.
pub struct Entry<'a> {
    pub address: Address,
    /// As a message has it, where the config gives it by a variable.
    pub id: String,
    pub senders: Senders,
    /// Its own block, which may be unset, and then those whose tool policy it falls back on.
    pub policies: Vec<Key<'a>>,
    /// The blocks that give its skills and its prompt, the outermost first.
    pub blocks: Vec<Key<'a>>,
}

/// Whether OpenClaw calls its groups channels.
pub fn has_channels(channel: &str) -> bool {
    ["discord", "slack", "msteams", "matrix", "mattermost"].contains(&channel)
}

fn is_off(block: &Key) -> bool {
    let lets_nobody_in = |policy| block.at(policy).text() == Some("disabled");
    block.is_disabled()
        || block.at("allow").is_false()
        || lets_nobody_in("groupPolicy")
        || lets_nobody_in("dmPolicy")
}

fn ids_in(list: &Key, channel: &str) -> Vec<Id> {
    list.items()
        .iter()
        .filter_map(Id::of)
        .map(|id| id.without_prefix(channel))
        .collect()
}

impl<'a> Account<'a> {
    pub fn all_of(config: &'a Config, channel: &'a str) -> Vec<Self> {
        let shared = config.at("channels").child(channel);
        let mut blocks = Vec::from_iter(shared.at("accounts").entries());
        let is_only_one = blocks.len() <= 1;
        // Credentials on the channel itself make an account of their own.
        let has_own = blocks.is_empty() || CREDENTIALS.iter().any(|name| shared.at(name).is_set());
        let is_default = |(name, _): &(&str, Key)| name.eq_ignore_ascii_case(DEFAULT_ACCOUNT);
        if has_own && !blocks.iter().any(is_default) {
            blocks.insert(0, (DEFAULT_ACCOUNT, Key::UNSET));
        }
        blocks.retain(|(_, own)| !own.is_disabled() && !shared.is_disabled());
        let account = |(name, own): (&str, Key<'a>)| Self {
            channel,
            name: name.trim().to_lowercase(),
            own,
            shared: shared.clone(),
            is_only_one,
            default_policy: config.at("channels.defaults.groupPolicy"),
        };
        blocks.into_iter().map(account).collect()
    }

    /// An account's value replaces the channel's whole. Only the one account's empty list does not.
    pub fn at(&self, path: &str) -> Key<'a> {
        let own = self.own.at(path);
        let is_left_out = self.is_only_one && own.is_map() && !own.has_entries();
        if is_left_out {
            self.shared.at(path)
        } else {
            own.or(self.shared.at(path))
        }
    }

    fn address(&self, kind: Session, id: &Id) -> Address {
        Address {
            channel: self.channel.into(),
            account: self.name.clone(),
            ..Address::of(kind, &id.shown)
        }
    }

    pub fn groups(&self, router: &Router) -> Vec<Entry<'a>> {
        let policy = self
            .at("groupPolicy")
            .or(self.default_policy.clone())
            .text();
        if policy == Some("disabled") {
            return Vec::new();
        }
        let is_open = policy == Some("open");
        let lets_all_in = is_open && !LISTS_SHUT_OUT.contains(&self.channel);
        let bound = Vec::from_iter(router.peers(self.channel, &self.name, false));
        let spaces = match self.channel {
            "discord" => self.at("guilds"),
            "msteams" => self.at("teams"),
            _ => Key::UNSET,
        };
        let mut lists = Vec::new();
        for (name, space) in spaces.entries().filter(|(_, space)| !is_off(space)) {
            let list = space.at("channels");
            lists.push((Some(name), !list.has_entries(), list, space));
        }
        let plain = match self.channel {
            "slack" => self.at("channels"),
            "discord" | "msteams" => Key::UNSET,
            _ => self.at("groups").or(self.at("rooms")),
        };
        let is_unlisted = !plain.has_entries() && lists.is_empty();
        let is_shut = policy == Some("allowlist") && ["discord", "slack"].contains(&self.channel);
        lists.push((
            None,
            lets_all_in || (is_unlisted && !is_shut),
            plain,
            Key::UNSET,
        ));

        let mut entries = Vec::new();
        for (name, takes_others, list, space) in lists {
            let any = list.child(ANY);
            let takes_others = takes_others || any.is_set();
            // Each with the topics that a binding names.
            let mut groups: IndexMap<Id, Vec<&str>> = list
                .entries()
                .map(|(id, _)| (Id::plain(id), Vec::new()))
                .collect();
            for peer in &bound {
                let (id, topic) = peer.real.split_once(":topic:").unzip();
                let id = id.map_or_else(|| Id::clone(peer), Id::plain);
                if takes_others || groups.contains_key(&id) {
                    groups.entry(id).or_default().extend(topic);
                }
            }
            if takes_others {
                groups.entry(Id::plain(ANY)).or_default();
            }
            for (id, topics) in groups {
                let own = list.child(&id.real);
                let block = own.clone().or(any.clone());
                let entry = Entry {
                    address: Address {
                        space: name.map(str::to_owned),
                        ..self.address(Session::Group, &id)
                    },
                    id: id.real,
                    senders: self.senders_in(&block, &space, is_open),
                    policies: vec![own, any.clone(), space.clone()],
                    blocks: vec![block],
                };
                entries.extend(entry.with_topics(topics));
            }
        }
        entries
    }

    /// Who may write in a group, from its own block and that of its server or team.
    fn senders_in(&self, block: &Key<'a>, space: &Key<'a>, is_open: bool) -> Senders {
        let own = block.at("allowFrom").or(block.at("users"));
        let mut listed = own.or(space.at("users"));
        if !is_open {
            listed = listed.or(self.at("groupAllowFrom").or(self.at("allowFrom")));
        }
        let senders = ids_in(&listed, self.channel);
        let is_anyone = senders.is_empty()
            || senders.iter().any(|id| id.real == ANY)
            || block.at("groupPolicy").text() == Some("open");
        if is_anyone {
            Senders::Anyone
        } else {
            Senders::Listed(senders.into_iter().map(|id| id.shown).collect())
        }
    }

    /// `owners` is the config's list of them.
    pub fn direct_chats(&self, router: &Router, owners: &Key) -> Vec<Entry<'a>> {
        let policy = self.at("dmPolicy").or(self.at("dm.policy")).text();
        if policy == Some("disabled") || self.at("dm.enabled").is_false() {
            return Vec::new();
        }
        let allowed = ids_in(
            &self.at("allowFrom").or(self.at("dm.allowFrom")),
            self.channel,
        );
        let others = match policy {
            _ if policy == Some("open") || allowed.iter().any(|id| id.real == ANY) => {
                Some(Senders::Anyone)
            }
            Some("allowlist") => None,
            _ => Some(Senders::Paired),
        };
        let owners = match (&allowed[..], ids_in(owners, self.channel)) {
            ([only], owners) if owners.is_empty() => vec![only.clone()],
            (_, owners) => owners,
        };
        let list = self.at("direct").or(self.at("dms"));
        let mut people = IndexSet::<Id>::from_iter(allowed);
        if others.is_some() {
            people.extend(list.entries().map(|(id, _)| Id::plain(id)));
            people.extend(router.peers(self.channel, &self.name, true).cloned());
            people.extend(router.linked_people(self.channel));
            people.insert(Id::plain(ANY));
        }
        let entry = |id: Id| {
            let is_named = id.real != ANY;
            let kind = if is_named && owners.contains(&id) {
                Session::Main
            } else {
                Session::Direct
            };
            let block = list.child(&id.real).or(list.child(ANY));
            Entry {
                address: self.address(kind, &id),
                senders: others
                    .clone()
                    .filter(|_| !is_named)
                    .unwrap_or(Senders::Listed(vec![id.shown])),
                id: id.real,
                policies: vec![block.clone()],
                blocks: vec![block],
            }
        };
        people
            .into_iter()
            .flat_map(|id| entry(id).with_topics(Vec::new()))
            .collect()
    }
}

impl<'a> Entry<'a> {
    /// Itself and its topics, less those that are switched off.
    fn with_topics(self, bound: Vec<&str>) -> Vec<Self> {
        let Some(block) = self.blocks.first().filter(|block| !is_off(block)) else {
            return Vec::new();
        };
        let list = block.at("topics");
        let names: IndexSet<&str> = list.entries().map(|(name, _)| name).chain(bound).collect();
        let topic = |name: &str| {
            let own = list.child(name);
            (!is_off(&own)).then(|| Self {
                address: Address {
                    topic: Some(name.into()),
                    ..self.address.clone()
                },
                id: self.id.clone(),
                senders: self.senders.clone(),
                policies: self.policies.clone(),
                blocks: vec![block.clone(), list.child(ANY), own],
            })
        };
        let topics = Vec::from_iter(names.into_iter().filter_map(topic));
        [self].into_iter().chain(topics).collect()
    }

    /// The innermost block's value.
    pub fn at(&self, path: &str) -> Key<'a> {
        self.blocks
            .iter()
            .fold(Key::UNSET, |outer, block| block.at(path).or(outer))
    }
}
