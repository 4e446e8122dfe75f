//! The `[[forbid]]` rules of `clawscope.toml`. A rule holds only if it can be shown to.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Audit;
use super::reach::{Purpose, tools_that_reach};
use super::turns::every_turn;
use crate::engine::Inspection;
use crate::engine::access::{Absence, Names, ToolRule, outside_tools};
use crate::model::{ForbidRule, OtherMarkdown, Session, Snapshot, View, normalise};
use crate::text::{mask, searcher};

#[derive(Debug, Clone)]
pub enum Breach {
    /// The rule has none of `file`, `tool` and `text`, or several, or an empty list.
    Malformed,
    UnknownAgent {
        id: String,
    },
    UnknownFile {
        file: String,
    },
    UnknownTool {
        tool: String,
    },
    /// The files that might hold the text were not all read.
    NotAllRead,
    Sent {
        who: Who,
        what: String,
    },
    Reaches {
        who: Who,
        file: String,
        tools: Vec<String>,
    },
    Has {
        who: Who,
        tool: String,
    },
}

#[derive(Debug, Clone)]
pub struct Who {
    pub agent: String,
    pub session: Session,
}

/// `own` is the workspace that has the rule, and `markdown` is all that it holds. `agents` are those of the
/// config that could be loaded, `own` among them.
pub fn breaches(
    rule: &ForbidRule,
    own: &Snapshot,
    markdown: &OtherMarkdown,
    agents: &[Arc<Snapshot>],
) -> Vec<Breach> {
    let mut breaches = Vec::new();
    let files = match forbidden_files(rule, own, markdown) {
        Ok(files) => files,
        Err(fault) => return vec![fault],
    };
    for id in rule.agents.as_deref().unwrap_or(&own.setup.agent_ids) {
        let Some(snapshot) = agents
            .iter()
            .find(|agent| agent.setup.agent.id.eq_ignore_ascii_case(id))
        else {
            breaches.push(Breach::UnknownAgent { id: id.clone() });
            continue;
        };
        let audit = Audit::of(snapshot, &View::default());
        let is_own = snapshot.setup.agent.id == own.setup.agent.id;
        let usual = Vec::from_iter(
            Session::ALL
                .into_iter()
                .filter(|session| !is_own || *session != Session::Main),
        );
        for session in rule.sessions.as_ref().unwrap_or(&usual) {
            let who = Who {
                agent: id.clone(),
                session: *session,
            };
            let turns = every_turn(snapshot, &View::default().of(*session));
            let mut turns = turns.iter();
            let sent_text = rule
                .text
                .as_ref()
                .filter(|text| audit.assert_absent(text, *session).breach.is_some());
            let breach = match (&rule.tool, sent_text) {
                (Some(tool), _) => turns.find_map(|turn| with_tool(turn, tool, &who)),
                (_, Some(text)) => Some(Breach::Sent {
                    who,
                    what: mask(text).into(),
                }),
                _ => {
                    turns.find_map(|turn| files.iter().find_map(|path| with_file(turn, path, &who)))
                }
            };
            if matches!(breach, Some(Breach::UnknownTool { .. })) {
                return Vec::from_iter(breach);
            }
            breaches.extend(breach);
        }
    }
    breaches
}

fn forbidden_files(
    rule: &ForbidRule,
    own: &Snapshot,
    markdown: &OtherMarkdown,
) -> Result<Vec<PathBuf>, Breach> {
    if rule.agents.as_ref().is_some_and(Vec::is_empty)
        || rule.sessions.as_ref().is_some_and(Vec::is_empty)
    {
        return Err(Breach::Malformed);
    }
    let mut all = markdown
        .files
        .iter()
        .chain(own.files.injected().filter(|file| file.content.is_ok()));
    match (&rule.file, &rule.tool, &rule.text) {
        (None, Some(_), None) => Ok(Vec::new()),
        (Some(file), None, None) => {
            let path = normalise(&own.workspace().join(file));
            let found = all.find(|known| known.path == path);
            found
                .map(|_| vec![path])
                .ok_or_else(|| Breach::UnknownFile { file: file.clone() })
        }
        (None, None, Some(_)) if markdown.has_stopped || !markdown.unseen.is_empty() => {
            Err(Breach::NotAllRead)
        }
        (None, None, Some(text)) => {
            let pattern = searcher(text, false).ok_or(Breach::Malformed)?;
            let holding = all.filter(|file| {
                file.content
                    .as_ref()
                    .is_ok_and(|document| pattern.is_match(document.text()))
            });
            Ok(holding.map(|file| file.path.clone()).collect())
        }
        _ => Err(Breach::Malformed),
    }
}

fn with_file(turn: &Inspection, path: &Path, who: &Who) -> Option<Breach> {
    let (who, file) = (who.clone(), turn.setup().short_path(path));
    if turn
        .injection
        .files
        .iter()
        .any(|sent| sent.path == *path && sent.reaches_model())
    {
        return Some(Breach::Sent { who, what: file });
    }
    let tools = tools_that_reach(turn, path, Purpose::Read);
    (!tools.is_empty()).then_some(Breach::Reaches { who, file, tools })
}

fn with_tool(turn: &Inspection, tool: &str, who: &Who) -> Option<Breach> {
    let names = Names::of([tool], turn.rules.access);
    let outside = outside_tools(turn.setup(), turn.role())
        .into_iter()
        .map(|(tool, layer)| (tool.policy_name(), layer.is_none()));
    // A CLI may have its own version of any tool.
    let own = turn.tools.tools.iter().map(|tool| {
        (
            tool.name.to_owned(),
            tool.is_permitted()
                || turn.runtime.is_cli()
                || matches!(
                    tool.rule,
                    ToolRule::Absent(Absence::RuntimeHasItsOwn { .. })
                ),
        )
    });
    let named = Vec::from_iter(own.chain(outside).filter(|(name, _)| names.covers(name)));
    if named.is_empty() {
        return Some(Breach::UnknownTool {
            tool: tool.to_owned(),
        });
    }
    let (tool, _) = named.into_iter().find(|(_, is_given)| *is_given)?;
    Some(Breach::Has {
        who: who.clone(),
        tool,
    })
}
