//! What would make a request smaller, and by how much. Each is worked out by itself.

use std::cmp::Reverse;

use super::schedule::tokens_of_run;
use super::{Part, PartKind, Usage};
use crate::analysis::Assessment;
use crate::analysis::audit::permitted_tools;
use crate::engine::access::Names;
use crate::engine::{Inspection, Weight};
use crate::model::{RootKind, Session};
use crate::text::Chars;

/// Less is not worth a change.
const LEAST_TOKENS: usize = 50;
const MOST_TOOL_GROUPS: usize = 3;
/// No agent works without the first, and the second holds nearly all the others.
const KEPT_GROUPS: [&str; 2] = ["fs", "openclaw"];

#[derive(Debug, Clone)]
pub struct Saving {
    pub kind: SavingKind,
    pub tokens: usize,
}

#[derive(Debug, Clone, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum SavingKind {
    /// There may be more, in a package that was not found.
    OutsideSkills {
        listed: usize,
    },
    ToolGroup {
        name: &'static str,
        tools: Vec<&'static str>,
        /// The state has a record of calls, and none is to these.
        is_unused: bool,
    },
    MoveText,
    /// It saves on heartbeats alone.
    LightHeartbeat,
}

impl Saving {
    pub(super) fn all(inspection: &Assessment, parts: &[Part], usage: &Usage) -> Vec<Self> {
        let mut groups = tool_groups(inspection, parts, usage);
        groups.sort_by_key(|saving| Reverse(saving.tokens));
        groups.truncate(MOST_TOOL_GROUPS);
        let mut savings = vec![
            outside_skills(inspection, parts),
            move_text(inspection, parts),
        ];
        savings.extend(groups);
        if !usage.is_heartbeat_a_job {
            savings.extend(light_heartbeat(inspection));
        }
        savings.retain(|saving| saving.tokens >= LEAST_TOKENS);
        savings.sort_by_key(|saving| Reverse(saving.tokens));
        savings
    }
}

/// At the rate of the parts that the characters are taken from.
fn in_tokens(chars: Chars, parts: &[Part], is_source: impl Fn(&PartKind) -> bool) -> usize {
    let sources = parts.iter().filter(|part| is_source(&part.kind));
    let (all_chars, tokens) = sources.fold((0, 0), |(chars, tokens), part| {
        (chars + part.size.chars.0, tokens + part.tokens)
    });
    (chars.0 as f64 * tokens as f64 / all_chars.max(1) as f64).round() as usize
}

fn outside_skills(inspection: &Inspection, parts: &[Part]) -> Saving {
    let without = inspection.what_if(|snapshot| {
        snapshot
            .files
            .skills
            .retain(|skill| skill.root == RootKind::Workspace);
        snapshot.setup.settings.skills.takes_bundled = false;
    });
    let outside = inspection
        .skills
        .listed()
        .filter(|skill| skill.root != RootKind::Workspace);
    let saved = Weight::of(inspection, |_| true).chars() - Weight::of(&without, |_| true).chars();
    Saving {
        kind: SavingKind::OutsideSkills {
            listed: outside.count(),
        },
        tokens: in_tokens(saved, parts, |kind| *kind == PartKind::Skills),
    }
}

fn tool_groups(inspection: &Inspection, parts: &[Part], usage: &Usage) -> Vec<Saving> {
    let rules = inspection.rules.access;
    let with_all = Weight::of(inspection, |_| true).chars();
    let mut savings = Vec::new();
    let names = rules.groups.keys();
    for name in names.filter(|name| !KEPT_GROUPS.contains(&name.as_str())) {
        let members = Names::of([format!("group:{name}").as_str()], rules);
        let mut called = usage.calls.iter().flatten();
        if called.any(|(tool, _)| members.covers(tool)) {
            continue;
        }
        let permitted = permitted_tools(inspection);
        let saved = with_all - Weight::of(inspection, |tool| !members.covers(tool)).chars();
        savings.push(Saving {
            kind: SavingKind::ToolGroup {
                name,
                tools: permitted.filter(|tool| members.covers(tool)).collect(),
                is_unused: usage.calls.is_some(),
            },
            tokens: in_tokens(saved, parts, |kind| *kind == PartKind::Schemas),
        });
    }
    savings
}

fn move_text(inspection: &Assessment, parts: &[Part]) -> Saving {
    let saved = inspection.injection.spent - inspection.plan().outcome.injection.spent;
    Saving {
        kind: SavingKind::MoveText,
        tokens: in_tokens(saved, parts, |kind| matches!(kind, PartKind::File { .. })),
    }
}

fn light_heartbeat(inspection: &Inspection) -> Option<Saving> {
    let heartbeat = inspection.snapshot.settings().schedule.heartbeat.as_ref()?;
    if heartbeat.is_light {
        return None;
    }
    let [usual, light] =
        [false, true].map(|light| tokens_of_run(inspection, Session::Heartbeat, light, None));
    Some(Saving {
        kind: SavingKind::LightHeartbeat,
        tokens: usual.saturating_sub(light),
    })
}
