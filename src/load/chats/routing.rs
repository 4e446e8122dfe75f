//! Which agent a message goes to, and under which session key.

use std::collections::HashMap;

use indexmap::IndexMap;

use super::Id;
use super::entries::{Entry, has_channels};
use crate::load::config::{Config, Key};
use crate::load::roster::normalise_id;
use crate::model::{ANY, Address, DEFAULT_ACCOUNT, IgnoredSetting, SessionKey};

pub struct Router<'a> {
    config: &'a Config,
    /// By channel, the most specific first.
    bindings: HashMap<String, Vec<Binding<'a>>>,
    /// The one name of a person, by each of their ids.
    identities: IndexMap<String, &'a str>,
    agents: &'a [String],
    default_agent: Option<&'a str>,
}

struct Binding<'a> {
    key: Key<'a>,
    matches: Match,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Match {
    account: String,
    /// With whether it is a direct chat.
    peer: Option<(bool, Id)>,
    guild: Option<String>,
    team: Option<String>,
    roles: Vec<String>,
}

impl Match {
    fn of(key: &Key) -> Self {
        let is_direct = matches!(key.at("peer.kind").text(), Some("direct" | "dm"));
        let id = |path| Some(Id::of(&key.at(path))?.real);
        Self {
            account: key
                .at("accountId")
                .text()
                .unwrap_or(DEFAULT_ACCOUNT)
                .to_lowercase(),
            peer: Id::of(&key.at("peer.id")).map(|id| (is_direct, id)),
            guild: id("guildId"),
            team: id("teamId"),
            roles: key.at("roles").owned_texts(),
        }
    }

    /// The lower wins.
    fn rank(&self) -> u8 {
        match &self.peer {
            Some((_, id)) if id.real.contains(":topic:") => 0,
            Some((_, id)) if id.real != ANY => 1,
            Some(_) => 2,
            None if self.guild.is_some() && !self.roles.is_empty() => 3,
            None if self.guild.is_some() => 4,
            None if self.team.is_some() => 5,
            None if self.account != ANY => 6,
            None => 7,
        }
    }

    fn is_for(&self, account: &str) -> bool {
        self.account == ANY || self.account == account
    }

    /// `None` if it does not match, and false if that depends on what the config does not tell.
    fn surely_takes(&self, address: &Address, id: &str) -> Option<bool> {
        let is_its_peer = self.peer.as_ref().is_none_or(|(is_direct, peer)| {
            let (group, topic) = peer.real.split_once(":topic:").unzip();
            let peer = group.unwrap_or(&peer.real);
            *is_direct == address.is_direct()
                && (peer == ANY || peer == id)
                && (topic.is_none() || topic == address.topic.as_deref())
        });
        let space = self.guild.as_ref().or(self.team.as_ref());
        let is_its_space = space.is_none() || space == address.space.as_ref();
        // A server may be listed by its name, or not at all.
        let is_other_space = address
            .space
            .as_ref()
            .is_some_and(|own| own.parse::<u64>().is_ok())
            && !is_its_space;
        let is_outside_guilds = self.guild.is_some() && address.is_direct();
        (is_its_peer && self.is_for(&address.account) && !is_other_space && !is_outside_guilds)
            .then_some(is_its_space && self.roles.is_empty())
    }
}

impl<'a> Router<'a> {
    pub fn of(
        config: &'a Config,
        agents: &'a [String],
        default_agent: Option<&'a str>,
        ignored: &mut Vec<IgnoredSetting>,
    ) -> Self {
        let mut bindings: HashMap<String, Vec<Binding>> = HashMap::new();
        let mut first = HashMap::new();
        for key in config.at("bindings").items() {
            let Some(channel) = key
                .at("match.channel")
                .text()
                .filter(|_| key.at("type").text() != Some("acp"))
            else {
                continue;
            };
            let (channel, matches) = (channel.to_lowercase(), Match::of(&key.at("match")));
            let earlier = first
                .entry((channel.clone(), matches.clone()))
                .or_insert_with(|| key.clone());
            if earlier.at("agentId").text() != key.at("agentId").text() {
                ignored.extend(key.ignored_for(earlier));
            }
            bindings
                .entry(channel)
                .or_default()
                .push(Binding { key, matches });
        }
        for of_channel in bindings.values_mut() {
            of_channel.sort_by_key(|binding| binding.matches.rank());
        }
        let mut identities = IndexMap::new();
        for (name, ids) in config.at("session.identityLinks").entries() {
            for id in ids.texts() {
                identities.entry(id.to_lowercase()).or_insert(name);
            }
        }
        Self {
            config,
            bindings,
            identities,
            agents,
            default_agent,
        }
    }

    pub fn channels(&self) -> impl Iterator<Item = &str> {
        self.bindings.keys().map(String::as_str)
    }

    /// The people, or else the groups and topics, that a binding names.
    pub fn peers(
        &self,
        channel: &str,
        account: &str,
        are_direct: bool,
    ) -> impl Iterator<Item = &Id> {
        let bindings = self.bindings.get(channel).into_iter().flatten();
        let peers = bindings
            .filter(move |binding| binding.matches.is_for(account))
            .filter_map(|binding| binding.matches.peer.as_ref());
        peers
            .filter(move |(is_direct, id)| *is_direct == are_direct && id.real != ANY)
            .map(|(_, id)| id)
    }

    /// The people on a channel whose sessions go by another name.
    pub fn linked_people(&self, channel: &str) -> Vec<Id> {
        let ids = self
            .identities
            .keys()
            .map(|id| Id::plain(id).without_prefix(channel));
        ids.filter(|id| !id.real.contains(':')).collect()
    }

    /// Each agent that may get a chat's messages, with their key. The chat's own entry may name one.
    pub fn routes(&self, entry: &Entry) -> Vec<(String, SessionKey)> {
        let address = &entry.address;
        let own_agent = entry.at("agentId").text();
        let mut chosen = Vec::new();
        let mut is_settled = false;
        for binding in self.bindings.get(&address.channel).into_iter().flatten() {
            if let Some(is_sure) = binding.matches.surely_takes(address, &entry.id) {
                chosen.push(binding.key.clone());
                is_settled = is_sure;
            }
            if is_settled {
                break;
            }
        }
        chosen.extend((!is_settled).then_some(Key::UNSET));
        let route = |binding: &Key| {
            let named = own_agent.or(binding.at("agentId").text()).map(normalise_id);
            let agent = named
                .filter(|id| self.agents.contains(id))
                .or(self.default_agent.map(str::to_owned))?;
            let key = SessionKey::parse(&self.key_of(address, binding), &agent);
            Some((agent, key))
        };
        let mut routes = Vec::from_iter(chosen.iter().filter_map(route));
        routes.dedup();
        routes
    }

    /// The part after the agent's id.
    fn key_of(&self, address: &Address, binding: &Key) -> String {
        let (channel, account, id) = (&address.channel, &address.account, &address.id);
        let scope = |path| binding.at(path).or(self.config.at(path)).text();
        let main = || self.config.at("session.mainKey").shown_or("main").value;
        if address.is_direct() {
            let ids = [id.to_lowercase(), format!("{channel}:{id}").to_lowercase()];
            let id = ids
                .iter()
                .find_map(|id| self.identities.get(id).copied())
                .unwrap_or(id);
            return match scope("session.dmScope") {
                Some("per-peer") => format!("direct:{id}"),
                Some("per-channel-peer") => format!("{channel}:direct:{id}"),
                Some("per-account-channel-peer") => format!("{channel}:{account}:direct:{id}"),
                _ => main(),
            };
        }
        let kind = if has_channels(channel) {
            "channel"
        } else {
            "group"
        };
        match &address.topic {
            _ if scope("session.groupScope") == Some("main") => main(),
            Some(topic) => format!("{channel}:{kind}:{id}:topic:{topic}"),
            None => format!("{channel}:{kind}:{id}"),
        }
    }
}
