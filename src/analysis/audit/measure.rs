//! The changes to the config that keep a session from more. None of them touches another agent.

use std::sync::Arc;

use serde_json::{Value, json};

use super::turns::turns_by_chat;
use crate::analysis::Assessment;
use crate::engine::access::entries;
use crate::model::{
    AgentSet, Ask, Chat, SandboxMode, Security, Session, Settings, Source, Sourced, ToolLists,
    Visibility, WorkspaceAccess,
};

/// What a short allowlist keeps, of the tools that a session has. None of them gives a file's text.
const HARMLESS: [&str; 4] = [
    "web_search",
    "web_fetch",
    "session_status",
    "sessions_yield",
];
const FOR_FILES: [&str; 4] = ["read", "write", "edit", "apply_patch"];
const FOR_COMMANDS: [&str; 2] = ["exec", "process"];
const FOR_MEMORY: [&str; 2] = ["memory_search", "memory_get"];

#[derive(Debug, Clone, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Measure {
    WorkspaceOnly,
    Approvals,
    SpawnOnlyAsItself,
    Sandbox,
    /// OpenClaw adds its tool for images to any such list, so that one is denied.
    SandboxTools {
        allowed: Vec<String>,
        denied: Vec<String>,
    },
    SubagentTools(Vec<String>),
    /// By the key of each policy.
    ChatTools(Vec<(String, Vec<String>)>),
    /// By the id of each job.
    JobTools(Vec<(String, Vec<String>)>),
    AgentTools(Vec<String>),
    SeeOnlyOwnChats,
}

fn kept(turn: &Assessment, more: &[&[&str]]) -> Vec<String> {
    let wanted = more.iter().flat_map(|tools| tools.iter()).chain(&HARMLESS);
    wanted
        .filter(|tool| turn.tools.offers(tool))
        .map(ToString::to_string)
        .collect()
}

fn trial<T>(value: T) -> Option<Sourced<T>> {
    Some(Sourced::new(value, Source::Trial))
}

fn allowing(tools: &[String]) -> ToolLists {
    ToolLists {
        allow: trial(tools.to_vec()),
        ..ToolLists::default()
    }
}

impl Measure {
    /// Those that might help this session, the mildest first.
    pub(super) fn all_for(usual: &Assessment) -> Vec<Self> {
        let setup = usual.setup();
        let (settings, is_alone) = (&setup.settings, setup.agent_ids.len() == 1);
        let by_chat = |name: fn(&Chat) -> Option<&String>, more: &[&[&str]]| {
            let mut lists = indexmap::IndexMap::new();
            for class in turns_by_chat(&usual.snapshot, &usual.view) {
                for name in class.chats.iter().filter_map(|chat| name(chat)) {
                    // Chats that share a policy keep only what they all have.
                    let own = kept(&class.turn, more);
                    let (list, is_needed) =
                        lists.entry(name.clone()).or_insert((own.clone(), false));
                    list.retain(|tool| own.contains(tool));
                    *is_needed |= class.turn.tools.offered().count() > own.len();
                }
            }
            let needed = lists.into_iter().filter(|(_, (_, is_needed))| *is_needed);
            Vec::from_iter(needed.map(|(name, (list, _))| (name, list)))
        };
        let image = &usual.rules.access.image_tool;
        let denied = entries(&settings.tools.sandbox.deny)
            .filter(|tool| tool != image)
            .chain([&**image]);
        let mut all = Vec::new();
        all.extend((!settings.tools.is_workspace_only).then_some(Self::WorkspaceOnly));
        all.push(Self::Approvals);
        let spawns_as_others =
            settings.spawning.targets.value != AgentSet::NONE && settings.agent_key.is_some();
        if spawns_as_others && usual.session == Session::Subagent {
            all.push(Self::SpawnOnlyAsItself);
        }
        if usual.session != Session::Main {
            all.push(Self::Sandbox);
            all.push(Self::SandboxTools {
                allowed: kept(usual, &[&FOR_FILES, &FOR_COMMANDS]),
                denied: denied.map(str::to_owned).collect(),
            });
        }
        all.extend(match usual.session {
            Session::Subagent if is_alone => Some(Self::SubagentTools(kept(usual, &[&FOR_FILES]))),
            Session::Group | Session::Direct => Some(Self::ChatTools(by_chat(
                |chat| chat.tools_key.as_ref(),
                &[],
            ))),
            Session::Cron => Some(Self::JobTools(by_chat(
                |chat| Some(&chat.address.id),
                &[&FOR_FILES],
            ))),
            _ => None,
        });
        // A job that was set up to run commands keeps them. The owner's own agent is not made to give up its tools.
        let mut of_jobs = setup
            .chats_of(Session::Cron)
            .flat_map(|job| job.job_tools.iter().flatten());
        let for_jobs: &[&str] = if of_jobs.any(|tool| tool == "exec") {
            &FOR_COMMANDS
        } else {
            &[]
        };
        if !setup.agent.is_first_agent() {
            let allowed = kept(usual, &[&FOR_FILES, &FOR_MEMORY, for_jobs]);
            all.push(Self::AgentTools(allowed));
        }
        if is_alone && settings.spawning.visibility.value > Visibility::Tree {
            all.push(Self::SeeOnlyOwnChats);
        }
        all
    }

    pub(super) fn make(&self, settings: &mut Settings) {
        let (tools, exec) = (&mut settings.tools, &mut settings.exec);
        let sessions = &mut settings.sessions;
        let mut in_chats = |change: &dyn Fn(&mut Chat)| {
            let changed = |chat: &Arc<Chat>| {
                let mut chat = Chat::clone(chat);
                change(&mut chat);
                Arc::new(chat)
            };
            sessions.chats = sessions.chats.iter().map(changed).collect();
            sessions.chosen_chat = sessions.chosen_chat.as_ref().map(changed);
        };
        let list_for = |lists: &[(String, Vec<String>)], name: Option<&String>| {
            Some(lists.iter().find(|(own, _)| Some(own) == name)?.1.clone())
        };
        match self {
            Self::WorkspaceOnly => {
                (tools.is_workspace_only, tools.agent.general.has_fs_section) = (true, true)
            }
            Self::Approvals if exec.security.iter().any(|set| set.value == Security::Deny) => {}
            Self::Approvals => {
                (exec.security, exec.ask) = (trial(Security::Allowlist), trial(Ask::OnMiss));
                tools.agent.general.has_exec_section = true;
            }
            Self::SpawnOnlyAsItself => settings.spawning.targets.value = AgentSet::NONE,
            Self::Sandbox => {
                let sandbox = &mut settings.sandbox;
                if sandbox.is_off() {
                    sandbox.mode.meaning = Some(SandboxMode::NonMain);
                }
                sandbox.access.value = WorkspaceAccess::None;
            }
            Self::SandboxTools { allowed, denied } => {
                tools.sandbox = ToolLists {
                    deny: trial(denied.clone()),
                    ..allowing(allowed)
                }
            }
            Self::SubagentTools(allowed) => {
                tools.subagent = ToolLists {
                    deny: tools.subagent.deny.take(),
                    ..allowing(allowed)
                }
            }
            Self::ChatTools(lists) => in_chats(&|chat| {
                chat.tools = list_for(lists, chat.tools_key.as_ref())
                    .map(|list| allowing(&list))
                    .or(chat.tools.take());
            }),
            Self::JobTools(lists) => in_chats(&|chat| {
                let id = (chat.address.kind == Session::Cron).then_some(&chat.address.id);
                chat.job_tools = list_for(lists, id).or(chat.job_tools.take());
            }),
            Self::AgentTools(allowed) => {
                let own = &mut tools.agent.general.lists;
                own.allow = trial(allowed.clone());
                own.also_allow
                    .iter_mut()
                    .for_each(|list| list.value.clear());
            }
            Self::SeeOnlyOwnChats => settings.spawning.visibility.value = Visibility::Tree,
        }
    }

    /// The keys to set, in order, each with its whole new value. An agent with no block of its own is the only one.
    pub(super) fn keys(&self, settings: &Settings) -> Vec<(String, Value)> {
        let agent = settings.agent_key.as_deref();
        let in_tools = |path: &str| {
            agent.map_or(format!("tools.{path}"), |agent| {
                format!("{agent}.tools.{path}")
            })
        };
        let in_agent = |path: &str| format!("{}.{path}", agent.unwrap_or("agents.defaults"));
        // OpenClaw refuses an `allow` beside an `alsoAllow` that has entries.
        let allow = |block: String, now: &ToolLists, allowed: &[String]| {
            let mut keys = Vec::new();
            if entries(&now.also_allow).next().is_some() {
                keys.push((format!("{block}alsoAllow"), json!([])));
            }
            keys.push((format!("{block}allow"), json!(allowed)));
            keys
        };
        let (tools, exec, sandbox) = (&settings.tools, &settings.exec, &settings.sandbox);
        let is_by_mode = |source: &Source| matches!(source, Source::Config { key, .. } if key.ends_with(".mode"));
        match self {
            Self::WorkspaceOnly => vec![(in_tools("fs"), json!({"workspaceOnly": true}))],
            Self::Approvals if exec.security.iter().any(|set| is_by_mode(&set.source)) => {
                vec![(in_tools("exec.mode"), json!("ask"))]
            }
            Self::Approvals => vec![
                (in_tools("exec.security"), json!("allowlist")),
                (in_tools("exec.ask"), json!("on-miss")),
            ],
            Self::SpawnOnlyAsItself => vec![(in_agent("subagents.allowAgents"), json!([]))],
            Self::Sandbox => {
                let mode = sandbox
                    .is_off()
                    .then(|| (in_agent("sandbox.mode"), json!("non-main")));
                let access = (sandbox.access.value != WorkspaceAccess::None)
                    .then(|| (in_agent("sandbox.workspaceAccess"), json!("none")));
                access.into_iter().chain(mode).collect()
            }
            Self::SandboxTools { allowed, denied } => {
                let mut keys = allow(in_tools("sandbox.tools."), &tools.sandbox, allowed);
                keys.push((in_tools("sandbox.tools.deny"), json!(denied)));
                keys
            }
            Self::SubagentTools(allowed) => {
                allow("tools.subagents.tools.".into(), &tools.subagent, allowed)
            }
            Self::ChatTools(lists) => lists
                .iter()
                .map(|(key, allowed)| (key.clone(), json!({"allow": allowed})))
                .collect(),
            Self::JobTools(_) => Vec::new(),
            Self::AgentTools(allowed) => allow(in_tools(""), &tools.agent.general.lists, allowed),
            Self::SeeOnlyOwnChats => vec![("tools.sessions.visibility".into(), json!("tree"))],
        }
    }
}
