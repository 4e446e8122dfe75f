//! The `[[forbid]]` rules of `clawscope.toml`. A rule holds only if it can be shown to.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::find::{all_words, first_sent};
use super::reach::{Purpose, tools_that_reach};
use super::turns::every_turn;
use crate::analysis::Assessment;
use crate::analysis::findings::{Finding, Problem};
use crate::engine::access::{Absence, Names, ToolRule, outside_tools};
use crate::engine::occasional::OccasionalText;
use crate::model::{
    ForbidRule, OtherMarkdown, SETTINGS_FILE, Session, Snapshot, Sourced, View, normalise,
};
use crate::text::Phrase;

/// Why a rule does not hold.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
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

/// One kind of session of one agent.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Who {
    pub agent: String,
    pub session: Session,
}

/// Holds rules against the agents of a config. Each session is looked at once, however many rules there are.
pub struct ForbidCheck {
    /// By their ids in lower case.
    agents: HashMap<String, Arc<Snapshot>>,
    sessions: HashMap<Who, Watched>,
}

/// What is known of one kind of session of one agent.
struct Watched {
    turns: Vec<Assessment>,
    occasional: Vec<OccasionalText>,
    /// All that its turns are sent, folded.
    words: OnceCell<String>,
    /// The tools that open a file outside its workspace. One such file is as open as another, unless a sandbox has binds.
    outward_tools: OnceCell<Vec<String>>,
}

impl ForbidCheck {
    /// `agents` are those that could be loaded.
    pub fn new(agents: &[Arc<Snapshot>]) -> Self {
        Self {
            agents: agents
                .iter()
                .map(|agent| (agent.setup.agent.id.to_lowercase(), agent.clone()))
                .collect(),
            sessions: HashMap::new(),
        }
    }

    /// `own` is the workspace that has the rules, and `markdown` is all that it holds.
    pub fn findings(&mut self, own: &Snapshot, markdown: &OtherMarkdown) -> Vec<Finding> {
        let file = own.workspace().join(SETTINGS_FILE);
        let mut findings = Vec::new();
        for Sourced {
            value: rule,
            source,
        } in &own.settings().preferences.forbidden
        {
            let line = source.place().map_or(1, |place| place.line);
            let breaches = self
                .breaches(rule, own, markdown)
                .unwrap_or_else(|fault| vec![fault]);
            findings.extend(
                breaches
                    .into_iter()
                    .map(|breach| Problem::Forbidden { breach }.at(&file, line)),
            );
        }
        findings
    }

    /// The error is a fault in the rule itself.
    fn breaches(
        &mut self,
        rule: &ForbidRule,
        own: &Snapshot,
        markdown: &OtherMarkdown,
    ) -> Result<Vec<Breach>, Breach> {
        let phrase = rule.text.as_deref().and_then(Phrase::of);
        let phrase = phrase.as_ref();
        let files = forbidden_files(rule, phrase, own, markdown)?;
        let mut breaches = Vec::new();
        for id in rule.agents.as_deref().unwrap_or(&own.setup.agent_ids) {
            let Some(agent) = self.agents.get(&id.to_lowercase()) else {
                breaches.push(Breach::UnknownAgent { id: id.clone() });
                continue;
            };
            let is_own = agent.setup.agent.id == own.setup.agent.id;
            let usual = &Session::ALL[usize::from(is_own)..];
            for session in rule.sessions.as_deref().unwrap_or(usual) {
                let who = Who {
                    agent: id.clone(),
                    session: *session,
                };
                let watched = self.sessions.entry(who.clone());
                let watched = watched.or_insert_with(|| Watched::of(agent, *session));
                let breach = match (&rule.tool, rule.text.as_ref().zip(phrase)) {
                    (Some(tool), _) => watched
                        .turns
                        .iter()
                        .find_map(|turn| with_tool(turn, tool, &who)),
                    (_, Some((text, phrase))) if watched.is_sent(phrase) => Some(Breach::Sent {
                        who,
                        what: text.clone(),
                    }),
                    _ => files.iter().find_map(|path| watched.with_file(path, &who)),
                };
                match breach {
                    Some(unknown @ Breach::UnknownTool { .. }) => return Err(unknown),
                    breach => breaches.extend(breach),
                }
            }
        }
        Ok(breaches)
    }
}

impl Watched {
    fn of(agent: &Arc<Snapshot>, session: Session) -> Self {
        Self {
            turns: every_turn(agent, &View::default().of(session)),
            occasional: OccasionalText::all_of(agent),
            words: OnceCell::new(),
            outward_tools: OnceCell::new(),
        }
    }

    fn is_sent(&self, phrase: &Phrase) -> bool {
        let mut turns = self.turns.iter();
        let of_all = || {
            turns
                .clone()
                .map(|turn| all_words(turn, &self.occasional) + "\n")
                .collect()
        };
        phrase.is_in_folded(self.words.get_or_init(of_all))
            && turns.any(|turn| first_sent(turn, phrase, &self.occasional).is_some())
    }

    fn with_file(&self, path: &Path, who: &Who) -> Option<Breach> {
        let setup = self.turns.first()?.setup();
        let (who, file) = (who.clone(), setup.short_path(path));
        let mut in_prompts = self.turns.iter().flat_map(|turn| &turn.injection.files);
        let is_inside = path.starts_with(&setup.workspace);
        if is_inside && in_prompts.any(|sent| sent.path == *path && sent.reaches_model()) {
            return Some(Breach::Sent { who, what: file });
        }
        let reaching = || {
            let mut of_turns = self
                .turns
                .iter()
                .map(|turn| tools_that_reach(turn, path, Purpose::Read));
            of_turns.find(|tools| !tools.is_empty()).unwrap_or_default()
        };
        let tools = if is_inside || !setup.settings.sandbox.binds.is_empty() {
            reaching()
        } else {
            self.outward_tools.get_or_init(reaching).clone()
        };
        (!tools.is_empty()).then_some(Breach::Reaches { who, file, tools })
    }
}

fn forbidden_files(
    rule: &ForbidRule,
    phrase: Option<&Phrase>,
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
        (None, None, Some(_)) => {
            let phrase = phrase.ok_or(Breach::Malformed)?;
            let holding = all.filter(|file| {
                file.content
                    .as_ref()
                    .is_ok_and(|document| phrase.is_in(document))
            });
            Ok(holding.map(|file| file.path.clone()).collect())
        }
        _ => Err(Breach::Malformed),
    }
}

fn with_tool(turn: &Assessment, tool: &str, who: &Who) -> Option<Breach> {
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
