//! Which of a session's tools can get at a file or a chat. A way is open until it is known to be closed.

use std::path::Path;

use crate::engine::Inspection;
use crate::engine::access::{ExecPolicy, ToolRule, outside_tools};
use crate::model::{AgentSet, Session, Spawn, Visibility, WorkspaceAccess, slashed};
use crate::rules::{MEMORY, TOOL_REACH, USER};
use crate::text::mask_setting;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Read,
    Write,
}

/// The tools that are known to, and then those that may. `path` is absolute.
pub fn tools_that_reach(inspection: &Inspection, path: &Path, purpose: Purpose) -> Vec<String> {
    let ways = Ways::to(inspection, path, purpose);
    let known = permitted_tools(inspection).filter(|tool| ways.is_open_to(tool));
    let runtime = inspection.runtime_with_own_tools();
    let unknown = permitted_tools(inspection).filter(|tool| !TOOL_REACH.knows(tool));
    known
        .chain(runtime.map(|runtime| runtime.id.as_str()))
        .chain(unknown)
        .map(str::to_owned)
        .chain(tools_from_outside(inspection))
        .collect()
}

pub fn permitted_tools(inspection: &Inspection) -> impl Iterator<Item = &'static str> {
    let all = inspection.tools.tools.iter();
    all.filter(|tool| tool.is_permitted()).map(|tool| tool.name)
}

/// The tools that MCP servers and plugins add, and that no policy removes.
pub fn tools_from_outside(inspection: &Inspection) -> Vec<String> {
    outside_tools(inspection.setup(), inspection.role())
        .into_iter()
        .filter(|(_, rule)| *rule == ToolRule::FromOutside)
        .map(|(tool, _)| tool.policy_name())
        .collect()
}

/// Whether the model can be counted on to open a file of its workspace when it is told to.
pub fn can_open(inspection: &Inspection, relative: &str) -> bool {
    let path = inspection.snapshot.workspace().join(relative);
    let ways = Ways::to(inspection, &path, Purpose::Read);
    let opens = |tool: &str| ways.is_open_to(tool) && !TOOL_REACH.writes_files.has(tool);
    inspection.tools.offered().any(|tool| opens(tool.name))
        || inspection.runtime_with_own_tools().is_some()
}

/// What the tools that read chats let a session see, beyond itself and its own children.
pub struct ChatReach {
    pub tools: Vec<&'static str>,
    pub other_agents: AgentSet,
}

impl ChatReach {
    /// `None` if it cannot even read the other chats of its own agent.
    pub fn of(inspection: &Inspection) -> Option<Self> {
        let (sees_own_agent, mut other_agents) = in_view(inspection);
        let mut tools = Vec::from_iter(TOOL_REACH.reads_chats.iter());
        tools.retain(|tool| sees_own_agent && inspection.tools.offers(tool));
        if tools.is_empty() {
            other_agents = AgentSet::NONE;
        }
        let remembers = inspection.setup().settings.tools.remembers_chats;
        if remembers && inspection.tools.offers("memory_search") {
            tools.push("memory_search");
        }
        (!tools.is_empty()).then_some(Self {
            tools,
            other_agents,
        })
    }
}

/// Whether the tools for sessions see the agent's other chats, and which other agents' they see.
fn in_view(inspection: &Inspection) -> (bool, AgentSet) {
    let setup = inspection.setup();
    let settings = &setup.settings.spawning;
    match settings.visibility.value {
        _ if settings.sandbox_sees_tree && inspection.is_sandboxed() => (false, AgentSet::NONE),
        Visibility::Own => (false, AgentSet::NONE),
        Visibility::Tree => (inspection.session == Session::Main, AgentSet::NONE),
        Visibility::All if setup.agent_ids.len() > 1 => (true, settings.crosses_to.clone()),
        Visibility::Agent | Visibility::All => (true, AgentSet::NONE),
    }
}

/// The other agents that a session can hand work to, which they then do with their own tools.
pub fn delegates_to(inspection: &Inspection) -> AgentSet {
    match inspection.tools.offers("sessions_send") {
        true => in_view(inspection).1,
        false => AgentSet::NONE,
    }
}

/// The tools for chats, and those that can open the file in which OpenClaw keeps them.
pub fn tools_that_reach_chat(inspection: &Inspection, agent: &str, store: &Path) -> Vec<String> {
    let is_in_view =
        |chats: &ChatReach| agent == inspection.setup().agent.id || chats.other_agents.has(agent);
    let direct = ChatReach::of(inspection)
        .filter(is_in_view)
        .into_iter()
        .flat_map(|chats| chats.tools);
    direct
        .map(str::to_owned)
        .chain(tools_that_reach(inspection, store, Purpose::Read))
        .collect()
}

/// Which kinds of tool get through to one file.
struct Ways {
    purpose: Purpose,
    by_path: bool,
    by_command: bool,
    as_memory: bool,
}

impl Ways {
    fn to(inspection: &Inspection, path: &Path, purpose: Purpose) -> Self {
        let setup = inspection.setup();
        let settings = &setup.settings;
        let era = inspection.rules.era;
        let own = path.strip_prefix(&setup.workspace).ok().map(slashed);
        let is_sandboxed = inspection.is_sandboxed();
        let is_mounted = |relative: &String| match (settings.sandbox.access.value, purpose) {
            (WorkspaceAccess::ReadWrite, _) | (WorkspaceAccess::ReadOnly, Purpose::Read) => true,
            (_, Purpose::Write) => false,
            // Even so, the sandbox has its own copy of the skills and the root files, bar memory.
            (WorkspaceAccess::None, Purpose::Read) => {
                (era.files.has(relative) && !relative.eq_ignore_ascii_case(MEMORY))
                    || relative.starts_with("skills/")
            }
        };
        let on_gateway = setup.places.on_gateway(path);
        let is_bound = |bind: &String| {
            let (source, rest) = bind.split_once(":/").unwrap_or((bind, ""));
            on_gateway.starts_with(source) && (purpose == Purpose::Read || !rest.ends_with(":ro"))
        };
        let is_in_view = !is_sandboxed
            || own.as_ref().is_some_and(is_mounted)
            || settings.sandbox.binds.iter().any(is_bound);
        let runs_on_host = !is_sandboxed || !settings.exec.prefers_sandbox();
        let is_memory = |relative: &String| {
            relative.eq_ignore_ascii_case(MEMORY)
                || (relative == USER && era.personal_user_file)
                || relative.starts_with("memory/")
        };
        let starts_anywhere = inspection.spawn == Spawn::Cwd && !is_sandboxed;
        let indexed = &settings.tools.memory_paths;
        let is_indexed = indexed.iter().any(|folder| path.starts_with(folder));
        Self {
            purpose,
            by_path: is_in_view
                && (own.is_some() || !settings.tools.is_workspace_only || starts_anywhere),
            by_command: if runs_on_host {
                ExecPolicy::of(&inspection.snapshot, inspection.session).runs_anything()
            } else {
                is_in_view
            },
            as_memory: purpose == Purpose::Read
                && (is_indexed || own.as_ref().is_some_and(is_memory)),
        }
    }

    fn is_open_to(&self, tool: &str) -> bool {
        let file_tools = match self.purpose {
            Purpose::Read => &TOOL_REACH.reads_files,
            Purpose::Write => &TOOL_REACH.writes_files,
        };
        (self.by_path && file_tools.has(tool))
            || (self.by_command && TOOL_REACH.runs_commands.has(tool))
            || (self.as_memory && TOOL_REACH.reads_memory.has(tool))
    }
}

/// The folders outside its workspace that the config opens to a session, for memory search or in its sandbox.
pub fn outer_folders(inspection: &Inspection) -> Vec<String> {
    let setup = inspection.setup();
    let indexed = setup.settings.tools.memory_paths.iter();
    let indexed = indexed.filter(|folder| {
        inspection.tools.offers("memory_search") && !folder.starts_with(&setup.workspace)
    });
    let mut folders = Vec::from_iter(indexed.map(|folder| setup.places.abbreviate(folder)));
    if inspection.is_sandboxed() {
        let binds = &setup.settings.sandbox.binds;
        folders.extend(binds.iter().map(|bind| mask_setting(bind)));
    }
    folders
}
