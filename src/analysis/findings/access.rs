//! Findings about who gets what: private files in groups, and mistakes in tool policy.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};

use super::problem::{GroupRemedy, Problem};
use super::{Check, Finding};
use crate::analysis::Assessment;
use crate::analysis::audit::roles_of;
use crate::engine::access::{
    ExecRule, Layer, Names, Removal, Tool, ToolRule, Toolset, exec_fault, outside_tools,
    unmet_allowlist,
};
use crate::engine::bootstrap::{InjectedFile, Injection, Status};
use crate::model::{
    APPROVALS_FILE, Chat, OutsideTool, Place, Session, Source, StoreFault, ToolSettings,
};
use crate::rules::{AGENTS, AccessRules, BOOTSTRAP_NAMES, MEMORY, Rules, is_template_text, newest};
use crate::text::{Chars, Document, is_blank};

pub const CHECKS: &[Check] = &[
    memory_in_group,
    discarded_allowlists,
    no_tools_left,
    unknown_tools,
    hidden_servers,
    hidden_by_sandbox,
    no_owner,
    ignored_approvals,
    exec_blocked,
    withheld_file_named,
];

const READING_VERBS: [&str; 6] = ["read", "load", "open", "consult", "읽", "读"];
const NEGATIONS: [&str; 4] = ["not", "never", "don't", "don’t"];
const MOST_WORDS_FROM_VERB: usize = 4;

const SCOPE_WORDS: [&str; 6] = [
    "main session",
    "main chat",
    "sub-agent",
    "subagent",
    "메인 세션",
    "서브 에이전트",
];

fn memory_in_group(assessment: &Assessment) -> Vec<Finding> {
    let settings = assessment.snapshot.settings();
    let groups = || assessment.setup().chats_of(Session::Group);
    let in_main = |chat: &&Arc<Chat>| chat.key.session() == Session::Main;
    let Some(widest) = groups().find(in_main).or(groups().next()) else {
        return Vec::new();
    };
    let exposed = groups().filter(|chat| in_main(chat) == in_main(&widest));
    let channels: IndexSet<&String> = exposed.map(|chat| &chat.address.channel).collect();
    let finding = |file: &InjectedFile| {
        let remedy = match &settings.bootstrap.extra_patterns {
            _ if in_main(&widest) => GroupRemedy::OwnSession,
            Some(patterns) if file.is_extra => GroupRemedy::DropExtra(patterns.source.clone()),
            _ if Rules::named(&newest()).era.group_withholds.has(MEMORY) => {
                GroupRemedy::Upgrade(newest())
            }
            _ => GroupRemedy::OwnAgent,
        };
        let problem = Problem::MemoryInGroup {
            file: file.relative.clone(),
            channels: channels.iter().copied().cloned().collect(),
            remedy,
        };
        problem.at(&file.path, 1)
    };
    let turn = if in_main(&widest) {
        Session::Main
    } else {
        Session::Group
    };
    let group = Injection::of(assessment.usual_turn(turn));
    let is_exposed =
        |file: &&InjectedFile| file.name.eq_ignore_ascii_case(MEMORY) && file.reaches_model();
    group.files.iter().filter(is_exposed).map(finding).collect()
}

fn discarded_allowlists(assessment: &Assessment) -> Vec<Finding> {
    let setup = assessment.setup();
    let mut lists = assessment.tools.discarded.clone();
    if assessment.session != Session::Group && setup.settings.sessions.has_channels {
        let in_groups = Toolset::of(setup, Session::Group.into()).discarded;
        let is_new = |list: &Source| !assessment.tools.discarded.contains(list);
        lists.extend(in_groups.into_iter().filter(is_new));
    }
    let finding = |list| match list {
        Source::Config { key, place } => Some(Problem::AllowlistIgnored { key }.at_place(&place)),
        _ => None,
    };
    lists.into_iter().filter_map(finding).collect()
}

/// In any session, since it is mostly a group or a sub-agent that several lists meet in.
fn no_tools_left(assessment: &Assessment) -> Vec<Finding> {
    let mut failing: IndexMap<(Source, bool), IndexSet<Session>> = IndexMap::new();
    for (setup, role) in roles_of(assessment.setup()) {
        if let Some(cause) = unmet_allowlist(&setup, role) {
            failing.entry(cause).or_default().insert(role.session);
        }
    }
    let finding = |((allowlist, is_sure), sessions): ((Source, _), _)| {
        let problem = Problem::NoToolsLeft {
            sessions: Vec::from_iter(sessions),
            allowlist: allowlist.clone(),
            is_sure,
        };
        problem.at_source(&allowlist, &assessment.setup().places.state)
    };
    failing.into_iter().map(finding).collect()
}

fn unknown_tools(assessment: &Assessment) -> Vec<Finding> {
    let unknown = assessment.snapshot.settings().tools.unknown_names.iter();
    unknown
        .filter(|_| !assessment.rules.is_past_table)
        .map(|tool| Problem::UnknownTool(tool.clone()).at_place(&tool.place))
        .collect()
}

fn withheld_file_named(assessment: &Assessment) -> Vec<Finding> {
    let Some(agents) = assessment.injection.file(AGENTS) else {
        return Vec::new();
    };
    let Some(document) = &agents.document else {
        return Vec::new();
    };
    let others = BOOTSTRAP_NAMES.into_iter().filter(|name| *name != AGENTS);
    let mut asked: Vec<_> = others
        .filter_map(|name| Some((name, line_that_asks_for(name, document)?)))
        .collect();
    if asked.is_empty() {
        return Vec::new();
    }
    let subagent = Injection::of(assessment.usual_turn(Session::Subagent));
    let is_withheld =
        |file: &InjectedFile| file.status == Status::Withheld && file.raw_chars > Chars::ZERO;
    asked.retain(|(name, _)| subagent.file(name).is_some_and(is_withheld));
    let can_read = Toolset::of(assessment.setup(), Session::Subagent.into()).offers("read")
        || assessment.usual_turn(Session::Subagent).runtime.is_cli();
    let finding =
        |(name, line)| Problem::WithheldFileNamed { name, can_read }.at(&agents.path, line);
    asked.into_iter().map(finding).collect()
}

/// The first line that tells the agent to read the file: a verb of reading stands just before the name, or in the
/// line that leads into its list. Korean puts the verb after the name.
fn line_that_asks_for(name: &str, document: &Document) -> Option<usize> {
    let words = |text: &'_ str| {
        let words = text.split(|letter: char| !letter.is_alphanumeric() && !"'’.".contains(letter));
        Vec::from_iter(
            words
                .filter(|word| word.contains(char::is_alphabetic) && !word.contains(".md"))
                .map(str::to_lowercase),
        )
    };
    let is_verb = |word: &String| {
        READING_VERBS
            .iter()
            .any(|verb| word == verb || (!verb.is_ascii() && word.contains(verb)))
    };
    let has_verb = |line: &str| {
        let (before, after) = line.split_once(name).unwrap_or((line, ""));
        let (before, after) = (words(before), words(after));
        let near = before.iter().rev().take(MOST_WORDS_FROM_VERB);
        let is_refused = before.iter().any(|word| NEGATIONS.contains(&&**word));
        !is_refused
            && near
                .chain(after.iter().filter(|word| word.contains('읽')))
                .any(is_verb)
    };
    let text = |line: usize| document.line_text(line);
    let lead_in = |line: usize| {
        (1..line)
            .rev()
            .take(12)
            .map(text)
            .find(|above| !is_blank(above) && !above.contains(".md"))
            .filter(|above| above.trim_end().ends_with(':'))
    };
    let mut lines = memchr::memmem::find_iter(document.text().as_bytes(), name)
        .take(100)
        .map(|at| document.line_at(at));
    // Nothing is left to say where OpenClaw wrote the line itself, or where the line already says who it is for.
    let is_settled = |line: &str| {
        is_template_text(line)
            || SCOPE_WORDS
                .iter()
                .any(|words| line.to_lowercase().contains(words))
    };
    lines.find(|line| {
        let with_lead_in = || std::iter::once(text(*line)).chain(lead_in(*line));
        with_lead_in().any(has_verb) && !with_lead_in().any(is_settled)
    })
}

fn ignored_approvals(assessment: &Assessment) -> Vec<Finding> {
    let ignored = assessment.snapshot.state.approvals.ignored.iter();
    ignored
        .map(|place| Problem::ApprovalsIgnored.at_place(place))
        .collect()
}

fn exec_blocked(assessment: &Assessment) -> Vec<Finding> {
    let state = &assessment.setup().places.state;
    let finding = |rule: ExecRule| {
        let problem = Problem::ExecBlocked(rule.clone());
        Some(match &rule {
            ExecRule::NoSandbox(setting) => problem.at_place(setting.place()?),
            ExecRule::Store(StoreFault::NotImported) => problem.at(&state.join(APPROVALS_FILE), 1),
            _ => problem.at(state, 1),
        })
    };
    Vec::from_iter(exec_fault(&assessment.snapshot, assessment.role()).and_then(finding))
}

fn hidden_servers(assessment: &Assessment) -> Vec<Finding> {
    // One that the sandbox's own list denies is hidden on purpose.
    if assessment.snapshot.settings().tools.sandbox.deny.is_some() {
        return Vec::new();
    }
    let mut findings = Vec::new();
    for (tool, rule) in outside_tools(assessment.setup(), assessment.role()) {
        if let OutsideTool::Server { name, source } = tool
            && matches!(rule, ToolRule::Removed { layer, .. } if layer == Layer::Sandbox)
            && let Some(place) = source.place()
        {
            findings.push(Problem::ServerHidden { name: name.clone() }.at_place(place));
        }
    }
    findings
}

/// Where the config allows a tool by its own name, or by choosing the profile for messaging.
fn asking_for<'a>(
    settings: &'a ToolSettings,
    tool: &str,
    rules: &AccessRules,
) -> Option<&'a Place> {
    let blocks = [&settings.agent.general, &settings.global.general];
    let lists = blocks
        .iter()
        .flat_map(|block| [&block.lists.allow, &block.lists.also_allow])
        .flatten();
    let naming = lists.filter(|list| Names::outside_groups(&list.value, rules).names(tool));
    let profile = blocks.iter().find_map(|block| block.profile.as_ref());
    let messaging = profile.filter(|profile| tool == "message" && profile.value == "messaging");
    naming
        .map(|list| &list.source)
        .chain(messaging.map(|profile| &profile.source))
        .find_map(Source::place)
}

fn hidden_by_sandbox(assessment: &Assessment) -> Vec<Finding> {
    let settings = &assessment.snapshot.settings().tools;
    let is_hidden = |tool: &&Tool| {
        matches!(
            tool.rule,
            ToolRule::Removed {
                layer: Layer::Sandbox,
                removal: Removal::DeniedByDefault | Removal::NotAllowedByDefault
            }
        )
    };
    let (mut tools, mut first_place) = (Vec::new(), None);
    for tool in assessment.tools.tools.iter().filter(is_hidden) {
        if let Some(place) = asking_for(settings, tool.name, assessment.rules.access) {
            tools.push(tool.name);
            first_place.get_or_insert(place);
        }
    }
    Vec::from_iter(first_place.map(|place| Problem::HiddenBySandbox { tools }.at_place(place)))
}

fn no_owner(assessment: &Assessment) -> Vec<Finding> {
    let settings = &assessment.snapshot.settings().tools;
    let rules = assessment.rules.access;
    let is_for_owners = |tool: &&Tool| tool.rule == ToolRule::PermittedForOwners;
    let for_owners = assessment.tools.tools.iter().filter(is_for_owners);
    let mut tools = Vec::from_iter(for_owners.map(|tool| tool.name));
    let channels = match &settings.channels_without_owner {
        Some(channels) if rules.owner_must_be_named && !tools.is_empty() => channels,
        _ => return Vec::new(),
    };
    tools.sort_by_key(|tool| (asking_for(settings, tool, rules).is_none(), *tool));
    let asked = asking_for(settings, tools[0], rules);
    let problem = Problem::NoOwner {
        tools,
        is_asked_for: asked.is_some(),
    };
    vec![problem.at_place(asked.unwrap_or(channels))]
}
