//! What closes each route. A change is offered only after the engine has shown that it does.

use std::borrow::Cow;
use std::cell::LazyCell;
use std::collections::HashMap;
use std::mem::discriminant;
use std::sync::Arc;

use indexmap::IndexSet;
use serde_json::{Value, json};

use super::routes::{Route, Stakes, open_routes};
use super::turns::{SPAWN_TOOL, channels_with_any_group, every_turn, group_key, roles_of};
use crate::analysis::assess;
use crate::analysis::config_change::ConfigChange;
use crate::engine::access::{Toolset, entries};
use crate::model::{
    AgentSet, GroupEntry, Session, SessionAccess, Setup, Snapshot, Source, Sourced, ToolList,
    ToolLists, View, Visibility,
};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Advice {
    pub change: Change,
    /// None where the change cannot be made by setting keys.
    pub settings: Vec<ConfigChange>,
    /// The agent that it would leave with a chat that has no tool. Then it is not advised.
    pub disarms: Option<String>,
    /// The most that a session loses.
    pub lost_skills: usize,
    pub lost_tools: usize,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Change {
    DenyToSubagents {
        tools: Vec<String>,
    },
    DenyInGroups {
        tools: Vec<String>,
    },
    /// A cron job has only a list of what it may use.
    LimitJobs {
        kept: Vec<String>,
    },
    DenySpawning,
    SeeOnlyOwnChats,
    SpawnOnlyAsItself,
}

pub(super) fn advise(snapshot: &Arc<Snapshot>, stakes: &Stakes) -> Vec<(Route, Option<Advice>)> {
    let routes = open_routes(snapshot, stakes);
    let on_files = closing_files(snapshot, &stakes.view, &routes);
    let has_now = LazyCell::new(|| tools_and_skills(snapshot));
    // Several routes may share a change, which is then tried once.
    let mut trials = HashMap::new();
    let try_change = |change: &Change| {
        let after = snapshot.with(|copy| change.make(&mut copy.setup));
        let advice = Advice::of(change, snapshot, &has_now, &tools_and_skills(&after));
        (open_routes(&after, stakes), advice)
    };
    let with_advice = |route: Route| {
        let change = match route {
            Route::Opens { .. } | Route::Writes { .. } => on_files.clone(),
            Route::History { .. } => Change::SeeOnlyOwnChats,
            Route::Visible { .. } | Route::Fork => Change::DenySpawning,
            Route::AsAgents { .. } => Change::SpawnOnlyAsItself,
        };
        let (still_open, advice) = trials.entry(change).or_insert_with_key(try_change);
        let is_closed = still_open
            .iter()
            .all(|left| discriminant(left) != discriminant(&route));
        (route, is_closed.then(|| advice.clone()))
    };
    routes.into_iter().map(with_advice).collect()
}

/// For each kind of session, the most tools and skills that a usual turn has.
fn tools_and_skills(snapshot: &Arc<Snapshot>) -> Vec<(usize, usize)> {
    let most = |session| {
        let turns = every_turn(snapshot, &View::default().of(session));
        let usual = turns.iter().filter(|turn| turn.spawn == turns[0].spawn);
        usual
            .map(|turn| (turn.tools.offered().count(), turn.skills.listed().count()))
            .max()
            .unwrap_or_default()
    };
    Session::ALL.into_iter().map(most).collect()
}

/// One change closes reading and writing, since a second value for its key would undo the first.
fn closing_files(snapshot: &Arc<Snapshot>, view: &View, routes: &[Route]) -> Change {
    let mut reaching = IndexSet::new();
    for route in routes {
        if let Route::Opens { tools, .. } | Route::Writes { tools, .. } = route {
            reaching.extend(tools.iter().cloned());
        }
    }
    match view.session() {
        Session::Cron => {
            let job = assess(snapshot, view);
            let offered = job.tools.offered().map(|tool| tool.name.to_owned());
            Change::LimitJobs {
                kept: offered.filter(|tool| !reaching.contains(tool)).collect(),
            }
        }
        Session::Group => Change::DenyInGroups {
            tools: Vec::from_iter(reaching),
        },
        _ => Change::DenyToSubagents {
            tools: Vec::from_iter(reaching),
        },
    }
}

impl Advice {
    fn of(
        change: &Change,
        snapshot: &Snapshot,
        before: &[(usize, usize)],
        after: &[(usize, usize)],
    ) -> Self {
        let (mut lost_skills, mut lost_tools) = (0, 0);
        for (&(tools, skills), &(tools_left, skills_left)) in before.iter().zip(after) {
            lost_tools = tools.saturating_sub(tools_left).max(lost_tools);
            lost_skills = skills.saturating_sub(skills_left).max(lost_skills);
        }
        let setup = &snapshot.setup;
        let others = snapshot
            .other_agents
            .iter()
            .flat_map(|others| &others.setups);
        let mut reached = [setup]
            .into_iter()
            .chain(others.filter(|_| change.is_for_every_agent()));
        let disarms = reached.find(|setup| change.disarms(setup));
        let settings = change
            .settings(setup)
            .into_iter()
            .filter(|_| disarms.is_none());
        Self {
            settings: settings
                .map(|(key, value)| ConfigChange::of(setup, key, &value))
                .collect(),
            disarms: disarms.map(|setup| setup.agent.id.clone()),
            change: change.clone(),
            lost_skills,
            lost_tools,
        }
    }
}

impl Change {
    fn is_for_every_agent(&self) -> bool {
        matches!(
            self,
            Self::DenyToSubagents { .. } | Self::DenyInGroups { .. }
        )
    }

    /// Whether it takes the last tool that some chat of this agent is sure to have.
    fn disarms(&self, setup: &Setup) -> bool {
        let has_a_tool = |setup: &Setup, role| Toolset::of(setup, role).offered().next().is_some();
        // The advice on groups is for those that a config will have, too.
        let any_group = matches!(self, Self::DenyInGroups { .. })
            .then(|| (Cow::Borrowed(setup), Session::Group.into()));
        roles_of(setup)
            .into_iter()
            .chain(any_group)
            .any(|(before, role)| {
                let mut after = Setup::clone(&before);
                self.make(&mut after);
                !has_a_tool(&after, role) && has_a_tool(&before, role)
            })
    }

    fn make(&self, setup: &mut Setup) {
        if let Some(next) = &mut setup.as_next_release {
            self.make(next);
        }
        let deny = |list: &mut ToolList, tools: &[String]| {
            *list = Some(Sourced::new(with(list, tools), Source::Trial))
        };
        match self {
            Self::DenyToSubagents { tools } => deny(&mut setup.settings.tools.subagent.deny, tools),
            Self::DenyInGroups { tools } => {
                let mut groups = groups_after(setup, tools);
                let usual = setup.key_for(Session::Group);
                for channel in
                    channels_with_any_group(setup).chain(usual.group().map(|(channel, _)| channel))
                {
                    let mut lists = ToolLists::default();
                    deny(&mut lists.deny, tools);
                    groups.push(GroupEntry {
                        channel: channel.into(),
                        id: "*".into(),
                        lists: Some(lists),
                        deny_key: String::new(),
                    });
                }
                setup.settings.tools.groups = groups;
            }
            Self::LimitJobs { kept } => {
                setup.set_access(
                    Session::Cron,
                    &SessionAccess {
                        job_tools: Some(kept.clone()),
                        permission_mode: None,
                    },
                );
            }
            Self::DenySpawning => match &mut setup.parent {
                Some(parent) => self.make(Arc::make_mut(parent)),
                None => deny(
                    &mut setup.settings.tools.agent.general.lists.deny,
                    &[SPAWN_TOOL.into()],
                ),
            },
            Self::SeeOnlyOwnChats => setup.settings.spawning.visibility.value = Visibility::Tree,
            Self::SpawnOnlyAsItself => setup.settings.spawning.targets.value = AgentSet::NONE,
        }
    }

    /// The keys to set, each with its whole new value.
    fn settings(&self, setup: &Setup) -> Vec<(String, Value)> {
        let tools = &setup.settings.tools;
        let agent = setup.settings.agent_key.as_ref();
        match self {
            Self::DenyToSubagents { tools: more } => vec![(
                "tools.subagents.tools.deny".into(),
                json!(with(&tools.subagent.deny, more)),
            )],
            // An entry for "*" would also let every group in, so none is made for the user.
            Self::DenyInGroups { .. } if channels_with_any_group(setup).next().is_some() => {
                Vec::new()
            }
            Self::DenyInGroups { tools: more } => {
                let changed = tools.groups.iter().zip(groups_after(setup, more));
                changed
                    .filter_map(|(before, after)| {
                        Some((before.deny_key.clone(), json!(after.lists?.deny?.value)))
                    })
                    .collect()
            }
            Self::LimitJobs { .. } => Vec::new(),
            Self::DenySpawning => {
                let (key, scope) = match (&setup.parent, agent) {
                    (Some(parent), _) => return self.settings(parent),
                    (None, Some(agent)) => (format!("{agent}.tools.deny"), &tools.agent),
                    (None, None) => ("tools.deny".into(), &tools.global),
                };
                vec![(
                    key,
                    json!(with(&scope.general.lists.deny, &[SPAWN_TOOL.into()])),
                )]
            }
            Self::SeeOnlyOwnChats => vec![("tools.sessions.visibility".into(), json!("tree"))],
            Self::SpawnOnlyAsItself => Vec::from_iter(
                agent.map(|agent| (format!("{agent}.subagents.allowAgents"), json!([]))),
            ),
        }
    }
}

/// A group that follows its channel's policy for "*" keeps doing so, since a list of its own would replace that whole policy.
fn groups_after(setup: &Setup, denied: &[String]) -> Vec<GroupEntry> {
    let tools = &setup.settings.tools;
    let mut groups = tools.groups.clone();
    for group in &mut groups {
        let key = group_key(setup, &group.channel, &group.id);
        if group.lists.is_some() || tools.group_policy(&key).is_none() {
            let lists = group.lists.get_or_insert_default();
            lists.deny = Some(Sourced::new(with(&lists.deny, denied), Source::Trial));
        }
    }
    groups
}

fn with(list: &ToolList, more: &[String]) -> Vec<String> {
    let all: IndexSet<String> = entries(list)
        .map(str::to_owned)
        .chain(more.iter().cloned())
        .collect();
    Vec::from_iter(all)
}
