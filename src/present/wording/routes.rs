//! What a sub-agent gets, what else it can come to see or do, and how to close each route.

use super::English;
use super::grammar::{count, listing};
use crate::analysis::audit::{Route, SubagentAnswer};
use crate::model::{Source, Spawn, SpawnPermit, SpawnTargets};

impl English for SubagentAnswer {
    fn english(&self) -> String {
        let Self {
            agent,
            parent,
            spawn,
            ..
        } = self;
        let kind = if *spawn == Spawn::Plain {
            "A sub-agent".into()
        } else {
            format!("A {spawn} sub-agent")
        };
        let role = if agent == parent {
            String::new()
        } else {
            format!(", spawned as {agent},")
        };
        let files = if self.files.is_empty() {
            vec!["no file".into()]
        } else {
            self.files.clone()
        };
        let given = files
            .into_iter()
            .take(8)
            .chain((self.files.len() > 8).then(|| count(self.files.len() - 8, "more file")))
            .chain([count(self.skills, "skill"), count(self.tools, "tool")]);
        let given = listing(given, usize::MAX);
        if let Some(rule) = &self.barred {
            return format!(
                "The main session of {parent} cannot spawn a sub-agent: it has no sessions_spawn \
                 ({}). One would get {given}.",
                rule.english()
            );
        }
        let mut text = format!("{kind} of {parent}{role} gets {given}.");
        if !self.withheld.is_empty() {
            text += &format!(" Its prompt lacks {}.", listing(&self.withheld, 6));
        }
        text
    }
}

impl English for Route {
    fn english(&self) -> String {
        match self {
            Self::Visible { files, tools } => {
                let tools = (!tools.is_empty()).then(|| {
                    format!(
                        "{} ({})",
                        count(tools.len(), "more tool"),
                        listing(tools, 3)
                    )
                });
                let files = (!files.is_empty()).then(|| listing(files, 6));
                format!(
                    "Get {}, if it is spawned with visible: true.",
                    Vec::from_iter(files.into_iter().chain(tools)).join(", and ")
                )
            }
            Self::Fork => {
                "Get its parent's conversation, if it is spawned with context: \"fork\".".into()
            }
            Self::History {
                tools,
                crosses_agents,
                ..
            } => {
                let others = if *crosses_agents {
                    "of every agent"
                } else {
                    "of its agent"
                };
                format!(
                    "Read the main chat and the other chats {others}, with {}.",
                    listing(tools, 2)
                )
            }
            Self::Opens { files, tools } => format!(
                "Open {} itself, with {}.",
                listing(files, 6),
                listing(tools, 5)
            ),
            Self::AsAgents {
                agents,
                tools,
                leaves_sandbox,
                ..
            } => {
                let mut gains = vec!["get that agent's files".to_owned()];
                gains.extend((!tools.is_empty()).then(|| format!("use {}", listing(tools, 5))));
                gains.extend(leaves_sandbox.then(|| "leave the sandbox".to_owned()));
                format!(
                    "Be spawned as {}, and so {}.",
                    listing(agents, 4).replace(" and ", " or "),
                    gains.join(", and ")
                )
            }
        }
    }
}

/// The setting that closes a route.
pub struct ClosedBy<'a>(pub &'a Route);

impl English for ClosedBy<'_> {
    fn english(&self) -> String {
        match self.0 {
            Route::Visible { .. } | Route::Fork => {
                "deny the parent sessions_spawn; nothing narrower does it".into()
            }
            Route::History {
                visibility: Source::Config { key, place },
                ..
            } => format!("set {key} to \"tree\" at {place}"),
            Route::History { .. } => "set tools.sessions.visibility to \"tree\"".into(),
            Route::Opens { tools, .. } => {
                format!("add {} to tools.subagents.tools.deny", listing(tools, 5))
            }
            Route::AsAgents { setting, .. } => format!("narrow {}", setting.english()),
        }
    }
}

impl English for SpawnPermit {
    fn english(&self) -> String {
        let targets = match &self.targets.value {
            SpawnTargets::Any => "any agent".into(),
            SpawnTargets::Only(ids) => listing(ids, 6),
        };
        format!(
            "{} may spawn as {targets} ({})",
            self.agent,
            self.targets.source.english()
        )
    }
}
