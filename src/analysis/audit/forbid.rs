//! The `[[forbid]]` rules of `clawscope.toml`. A rule holds only if it can be shown to.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indexmap::IndexSet;

use super::find::{Sent, all_words, first_sent};
use super::reach::{Purpose, delegates_to, tools_that_reach};
use super::routes::barred;
use super::turns::every_turn;
use crate::analysis::Assessment;
use crate::analysis::findings::{Finding, Problem, unaccepted};
use crate::engine::access::{Absence, Names, ToolRule, Toolset, outside_tools};
use crate::engine::occasional::OccasionalText;
use crate::model::{
    Address, Bearing, ForbidRule, OtherMarkdown, SETTINGS_FILE, Session, Setup, Snapshot,
    SourceFile, Spawn, View, normalise,
};
use crate::text::{Phrase, path_glob};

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
    /// No file holds the text, so the rule guards nothing yet.
    TextNowhere {
        text: String,
    },
    /// With the keys of the settings that might break it.
    Unread {
        keys: Vec<String>,
    },
    /// It can ask an agent that has the tool.
    Delegates {
        who: Who,
        tool: String,
        to: String,
    },
    Sent {
        who: Who,
        what: String,
    },
    Reaches {
        who: Who,
        file: String,
        tools: Vec<String>,
        spawn: Spawn,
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
    /// Those that lead a command to that agent.
    pub flags: String,
    pub session: Session,
    /// The real chat in which the rule breaks.
    pub chat: Option<Box<Address>>,
}

impl Who {
    fn at(&self, turn: &Assessment) -> Self {
        Self {
            chat: turn.chat().map(|chat| chat.address.clone().into()),
            ..self.clone()
        }
    }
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
    /// The first turn that opens a file outside its workspace, and its tools. One such file is as open as another, unless
    /// the config names some.
    outward_tools: OnceCell<Option<(usize, Vec<String>)>>,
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
        for rule in &own.settings().preferences.forbidden {
            let line = rule.source.place().map_or(1, |place| place.line);
            let breaches = self.breaches(&rule.value, own, markdown);
            for breach in breaches.unwrap_or_else(|fault| vec![fault]) {
                findings.push(Problem::Forbidden { breach }.at(&file, line));
            }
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
        let (mut breaches, mut unread) = (Vec::new(), IndexSet::new());
        for id in rule.agents.as_deref().unwrap_or(&own.setup.agent_ids) {
            let Some(agent) = self.agents.get(&id.to_lowercase()) else {
                breaches.push(Breach::UnknownAgent { id: id.clone() });
                continue;
            };
            let is_own = agent.setup.agent.id == own.setup.agent.id;
            let setup = &agent.setup;
            let main = setup.usual_key(Session::Main);
            let mut usual = Session::ALL[usize::from(is_own)..].to_vec();
            if setup.chats_of(Session::Direct).any(|chat| chat.key != main) {
                usual.push(Session::Direct);
            }
            // Where the config tells of chats, an agent that is given none of a kind has none.
            let has_none = |session: Session| match session {
                Session::Group | Session::Direct => {
                    setup.settings.sessions.has_channels && setup.chats_of(session).next().is_none()
                }
                Session::Subagent => !can_be_spawned(setup, &self.agents),
                _ => false,
            };
            let sessions = rule.sessions.as_deref().unwrap_or(&usual);
            let sessions = Vec::from_iter(sessions.iter().filter(|session| !has_none(**session)));
            let before = breaches.len();
            for session in sessions {
                let who = Who {
                    agent: id.clone(),
                    flags: setup.flags.clone(),
                    session: *session,
                    chat: None,
                };
                let watched = self.sessions.entry(who.clone());
                let watched = watched.or_insert_with(|| Watched::of(agent, *session));
                let in_files = || files.iter().find_map(|path| watched.with_file(path, &who));
                let breach = match (&rule.tool, rule.text.as_ref().zip(phrase)) {
                    (Some(tool), _) => {
                        let turns = || watched.turns.iter();
                        let own = turns().find_map(|turn| with_tool(turn, tool, &who));
                        own.or_else(|| {
                            turns().find_map(|turn| by_asking(turn, tool, &who, &self.agents))
                        })
                    }
                    (_, Some((text, phrase))) => {
                        let sent = watched.first_sent(phrase).map(|sent| Breach::Sent {
                            who: Who {
                                chat: sent.chat.map(Box::new),
                                ..who.clone()
                            },
                            what: text.clone(),
                        });
                        sent.or_else(in_files)
                    }
                    _ => in_files(),
                };
                match breach {
                    Some(unknown @ Breach::UnknownTool { .. }) => return Err(unknown),
                    breach => breaches.extend(breach),
                }
            }
            if breaches.len() == before {
                let open = unaccepted(setup, &own.setup)
                    .filter(|setting| setting.bearing != Bearing::OtherTurns);
                unread.extend(open.map(|setting| setting.key.clone()));
            }
        }
        if !unread.is_empty() {
            let keys = Vec::from_iter(unread);
            breaches.push(Breach::Unread { keys });
        }
        if files.is_empty() && breaches.is_empty() {
            breaches.extend(rule.text.clone().map(|text| Breach::TextNowhere { text }));
        }
        Ok(breaches)
    }
}

/// By itself, or by another agent. One that could not be loaded may.
fn can_be_spawned(child: &Setup, agents: &HashMap<String, Arc<Snapshot>>) -> bool {
    let spawns_it = |parent: &Setup| {
        let may = parent.agent.id == child.agent.id
            || parent.settings.spawning.targets.value.has(&child.agent.id);
        may && barred(parent, Session::Subagent).is_none()
    };
    let mut parents = child
        .agent_ids
        .iter()
        .map(|id| agents.get(&id.to_lowercase()));
    parents.any(|parent| parent.is_none_or(|parent| spawns_it(&parent.setup)))
}

/// Only where the config turns such calls on by name. By default a newer release allows them all.
fn by_asking(
    turn: &Assessment,
    tool: &str,
    who: &Who,
    agents: &HashMap<String, Arc<Snapshot>>,
) -> Option<Breach> {
    let setup = turn.setup();
    if !setup.settings.spawning.crosses_on_purpose {
        return None;
    }
    let targets = delegates_to(turn);
    let names = Names::of([tool], turn.rules.access);
    let has_it = |id: &&String| {
        let theirs = agents
            .get(*id)
            .map(|other| Toolset::of(&other.setup, Session::Main.into()));
        theirs.is_some_and(|tools| tools.offered().any(|tool| names.covers(tool.name)))
    };
    let is_target = |id: &&String| **id != setup.agent.id && targets.has(id);
    let mut others = setup.agent_ids.iter().filter(is_target);
    Some(Breach::Delegates {
        to: others.find(has_it)?.clone(),
        who: who.at(turn),
        tool: tool.into(),
    })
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

    fn first_sent(&self, phrase: &Phrase) -> Option<Sent> {
        let mut turns = self.turns.iter();
        let of_all = || {
            turns
                .clone()
                .map(|turn| all_words(turn, &self.occasional) + "\n")
                .collect()
        };
        let may_be_sent = phrase.is_in_folded(self.words.get_or_init(of_all));
        may_be_sent.then(|| turns.find_map(|turn| first_sent(turn, phrase, &self.occasional)))?
    }

    fn with_file(&self, path: &Path, who: &Who) -> Option<Breach> {
        let setup = self.turns.first()?.setup();
        let file = setup.short_path(path);
        let is_inside = path.starts_with(&setup.workspace);
        let is_sent = |turn: &&Assessment| turn.sent_files().any(|sent| sent.path == *path);
        if let Some(turn) = self.turns.iter().filter(|_| is_inside).find(is_sent) {
            return Some(Breach::Sent {
                who: who.at(turn),
                what: file,
            });
        }
        let reaching = || {
            let tools_of = |turn: &Assessment| tools_that_reach(turn, path, Purpose::Read);
            let mut of_turns = self.turns.iter().map(tools_of).enumerate();
            of_turns.find(|(_, tools)| !tools.is_empty())
        };
        let settings = &setup.settings;
        let (index, tools) = if is_inside
            || !settings.sandbox.binds.is_empty()
            || !settings.tools.memory_paths.is_empty()
        {
            reaching()?
        } else {
            self.outward_tools.get_or_init(reaching).clone()?
        };
        let turn = &self.turns[index];
        Some(Breach::Reaches {
            who: who.at(turn),
            file,
            tools,
            spawn: turn.spawn,
        })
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
    let all = markdown
        .files
        .iter()
        .chain(own.files.injected().filter(|file| file.content.is_ok()));
    match (&rule.file, &rule.tool, &rule.text) {
        (None, Some(_), None) => Ok(Vec::new()),
        (Some(file), None, None) => {
            let path = normalise(&own.workspace().join(file));
            let glob = path_glob(file);
            let is_meant = |known: &&SourceFile| {
                known.path.starts_with(&path)
                    || glob.iter().any(|glob| glob.is_match(&known.relative))
            };
            let found: IndexSet<PathBuf> = all
                .filter(is_meant)
                .map(|known| known.path.clone())
                .collect();
            match found.is_empty() {
                true => Err(Breach::UnknownFile { file: file.clone() }),
                false => Ok(Vec::from_iter(found)),
            }
        }
        (None, None, Some(_)) if markdown.has_stopped || !markdown.unseen.is_empty() => {
            Err(Breach::NotAllRead)
        }
        (None, None, Some(_)) => {
            let phrase = phrase.ok_or(Breach::Malformed)?;
            let holding = all.filter(|file| file.has_phrase(phrase));
            Ok(holding.map(|file| file.path.clone()).collect())
        }
        _ => Err(Breach::Malformed),
    }
}

fn with_tool(turn: &Assessment, tool: &str, who: &Who) -> Option<Breach> {
    let names = Names::of([tool], turn.rules.access);
    let outside = outside_tools(turn.setup(), turn.role())
        .into_iter()
        .map(|(tool, rule)| (tool.policy_name(), rule == ToolRule::FromOutside));
    // A CLI may have its own version of any tool.
    let own = turn.tools.tools.iter().map(|tool| {
        let is_given = tool.is_permitted()
            || turn.had_tool(tool.name) == Some(true)
            || turn.runtime.is_cli()
            || matches!(
                tool.rule,
                ToolRule::Absent(Absence::RuntimeHasItsOwn { .. })
            );
        (tool.name.to_owned(), is_given)
    });
    let named = Vec::from_iter(own.chain(outside).filter(|(name, _)| names.covers(name)));
    if named.is_empty() {
        return Some(Breach::UnknownTool {
            tool: tool.to_owned(),
        });
    }
    let (tool, _) = named.into_iter().find(|(_, is_given)| *is_given)?;
    Some(Breach::Has {
        who: who.at(turn),
        tool,
    })
}
