//! What the OpenClaw plugin asks: one JSON request on stdin, and one answer on stdout. The plugin and the binary come in one
//! package, so this form may change with any release.

mod guard;
mod owner;
mod repair;
mod turns;

use std::collections::BTreeSet;
use std::io::Read;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::explain::look_up;
use super::{Command, Job, Run};
use crate::analysis::alerts::{Baseline, Listener};
use crate::analysis::audit::Audit;
use crate::analysis::fit::pointers_in;
use crate::analysis::{Assessment, assess};
use crate::cli::answer::{Answer, Body};
use crate::cli::context::Context;
use crate::engine::inspect;
use crate::load::{load, load_alone};
use crate::model::{
    Quoted, Result, SETTINGS_FILE, Session, SessionKey, Snapshot, SourceFile, Target, UsageError,
    View, set_own_flags,
};
use crate::present::wording::{
    Language, Message, Say, agent_note, label, msg, phrase_reply, status_reply,
};
use crate::rules::{BOOTSTRAP_NAMES, MEMORY, TOOL_REACH, USER};
use crate::store::{Keeper, Told, ToolCall};
use crate::text::{is_blank, mask, trim};
use guard::Write;
use repair::{Approval, Proposal};
use turns::SeenTurn;

const MOST_REQUEST_BYTES: u64 = 64 << 20;

#[derive(Deserialize)]
struct Request {
    /// `None` is the default one.
    agent: Option<String>,
    /// These two are for the journal, which every request brings up to date.
    call: Option<ToolCall>,
    #[serde(default)]
    turns: Vec<SeenTurn>,
    #[serde(flatten)]
    question: Question,
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case")]
enum Question {
    Look,
    /// The files have changed since this session last heard of them, and its next turn is about to start.
    Note {
        before: Option<Baseline>,
        session: Chat,
    },
    Owner,
    /// What the owner is taken to know from now on.
    Told {
        baseline: Baseline,
    },
    Command {
        phrase: String,
        session: Chat,
        is_owner: bool,
        /// The repair that this chat was last shown.
        proposal: Option<Proposal>,
        /// Why the last message to the owner is still waiting.
        undelivered: Option<String>,
    },
    /// A call is about to be made that may change a memory file.
    Guard(Write),
    /// The approved call has been made, or its time is up.
    Finish {
        approval: Approval,
        was_called: bool,
    },
}

#[derive(Deserialize)]
struct Chat {
    key: String,
    /// A group may be routed into a session whose key does not show it.
    #[serde(default)]
    is_group: bool,
}

#[derive(Serialize, Default)]
struct Reply {
    agents: Vec<String>,
    main_key: String,
    /// The files whose change is worth another look.
    watch: Vec<String>,
    /// Only a call of one of these tools, that has one of these names in it, is worth a question.
    guarded_tools: Vec<&'static str>,
    guarded_names: Vec<&'static str>,
    baseline: Baseline,
    is_urgent: bool,
    /// For a chat, or as the reason for which a call is held.
    text: Option<String>,
    /// For the gateway's log.
    warning: Option<String>,
    /// The gateway's method and its parameters, which deliver a message to the owner.
    call: Option<(&'static str, Value)>,
    /// What the owner knew before that message.
    known: Option<Baseline>,
    proposal: Option<Proposal>,
    approval: Option<Approval>,
    /// What the turn that an approval starts is asked to do.
    request: Option<String>,
    /// For the owner, where the gateway lets the plugin add nothing to a turn.
    by_hand: Option<String>,
    /// What its call is told if it cannot be filled in.
    refusal: Option<String>,
    /// The arguments that take the place of a call's own.
    params: Option<Value>,
}

/// The agent that a request is about.
struct Asked {
    main: Assessment,
    target: Target,
    language: Language,
}

/// It is for the plugin alone, so the help does not show it.
pub const COMMAND: Command = Command::of::<Arguments>(
    "plugin",
    Job::Hidden,
    label!("help-about"),
    label!("help-about"),
);

#[derive(clap::Args)]
struct Arguments {}

impl Run for Arguments {
    fn run(self, context: &mut Context) -> Result<Answer> {
        let input = std::io::stdin().lock().take(MOST_REQUEST_BYTES);
        let request: Request =
            serde_json::from_reader(input).map_err(|cause| UsageError::PluginRequest {
                cause: Quoted::of(cause),
            })?;
        let target = Target {
            agent: request.agent,
            only_agents_workspace: true,
            ignore_recordings: true,
            ..context.target.clone()
        };
        let mut asked = Asked::load(target, context.language)?;
        set_own_flags(asked.main.setup().flags.clone());
        let has_news = asked.keep(request.call.as_ref(), request.turns);
        let warning = has_news.as_ref().err().map(|error| asked.said(error));
        if matches!(has_news, Ok(true)) {
            asked = asked.again()?;
        }
        let (snapshot, baseline) = (&asked.main.snapshot, Baseline::of(&asked.main));
        let reply = Reply {
            agents: snapshot.setup.agent_ids.to_vec(),
            main_key: snapshot.setup.usual_key(Session::Main).to_string(),
            watch: watched(snapshot),
            guarded_tools: TOOL_REACH.writes_files.iter().collect(),
            guarded_names: vec![MEMORY, USER],
            is_urgent: baseline.is_urgent(),
            warning,
            baseline: baseline.clone(),
            ..asked.answer(request.question, &baseline)?
        };
        // A message for a chat has its caveats in it.
        Ok(Answer::new(Body::Exact(format!("{}\n", json!(reply))), []))
    }
}

impl Asked {
    fn load(target: Target, language: Language) -> Result<Self> {
        Ok(Self {
            main: assess(&load_alone(&target)?, &View::default()),
            target,
            language,
        })
    }

    fn again(&self) -> Result<Self> {
        Self::load(self.target.clone(), self.language)
    }

    fn said(&self, message: impl Say) -> String {
        mask(&message.say(self.language)).into_owned()
    }

    fn saying(&self, message: impl Say) -> Reply {
        Reply {
            text: Some(self.said(message)),
            ..Reply::default()
        }
    }

    fn told(&self) -> Result<Told> {
        Told::of(self.main.setup(), &self.target.environment)
    }

    /// Returns whether the journal now tells more of a loss. A prompt that cannot be taken apart is an error only after
    /// the rest has been kept.
    fn keep(&self, call: Option<&ToolCall>, turns: Vec<SeenTurn>) -> Result<bool> {
        let (mut outcome, mut has_news) = (Ok(()), false);
        let frames = Vec::from_iter(turns.iter().map(|turn| {
            turn.frame(&self.target)
                .map_err(|error| outcome = Err(error))
        }));
        if let Some(keeper) = Keeper::open(&self.main.snapshot, &self.target.environment)? {
            has_news = keeper.keep_files()?;
            call.map(|call| keeper.credit(call)).transpose()?;
            for (turn, frame) in turns.into_iter().zip(frames) {
                keeper.keep_turn(turn.session.key, turn.time, frame.unwrap_or_default())?;
            }
            keeper.finish()?;
        }
        let has_author = call.is_some() && !self.main.snapshot.state.journal.vanished.is_empty();
        outcome.map(|()| has_news || has_author)
    }

    fn answer(&self, question: Question, baseline: &Baseline) -> Result<Reply> {
        match question {
            Question::Look => Ok(Reply::default()),
            Question::Note { before, session } => {
                self.note(&before.unwrap_or_default(), &session, baseline)
            }
            Question::Owner => self.tell_owner(baseline),
            Question::Told { baseline } => self.told()?.write(baseline).map(|()| Reply::default()),
            Question::Command {
                session, is_owner, ..
            } if !is_owner || session.kind() != Session::Main => {
                Ok(self.saying(msg!("chat-only-for-owner")))
            }
            Question::Command {
                phrase,
                proposal,
                undelivered,
                ..
            } => {
                let reply = match self.repair(trim(&phrase), proposal) {
                    Some(reply) => reply,
                    None => self
                        .about(trim(&phrase), baseline, undelivered)
                        .map(|text| self.saying(text)),
                };
                Ok(reply.unwrap_or_else(|error| self.saying(msg!("chat-refused", error).inert())))
            }
            Question::Guard(write) => self.guard(write),
            Question::Finish {
                approval,
                was_called,
            } => self.finish(&approval, was_called),
        }
    }

    fn note(&self, before: &Baseline, session: &Chat, baseline: &Baseline) -> Result<Reply> {
        let mut alerts = baseline.alerts_since(before, &self.main, Listener::Agent);
        if !alerts.is_empty() {
            let snapshot = load_alone(&session.target(&self.target))?;
            let session = inspect(&snapshot, &View::of_chat(session.kind(), &snapshot.setup));
            alerts.retain(|alert| alert.is_for(&session));
        }
        Ok(match alerts.is_empty() {
            true => Reply::default(),
            false => self.saying(agent_note(&alerts, session.kind() == Session::Main)),
        })
    }

    /// How things stand, or whether the model sees a phrase.
    fn about(
        &self,
        phrase: &str,
        baseline: &Baseline,
        undelivered: Option<String>,
    ) -> Result<Message> {
        if is_blank(phrase) {
            let alerts = baseline.alerts_since(&Baseline::default(), &self.main, Listener::Agent);
            return Ok(status_reply(&alerts, &self.main, undelivered.as_deref()));
        }
        let target = Target {
            ignore_recordings: false,
            ..self.target.clone()
        };
        let main = assess(&load(&target)?, &self.main.view);
        let answer = look_up(phrase, &Audit::of(&main.snapshot, &main.view), &main)?;
        Ok(phrase_reply(phrase, &answer, &main))
    }
}

impl Chat {
    fn kind(&self) -> Session {
        if self.is_group {
            Session::Group
        } else {
            SessionKey::parse(&self.key, "").session()
        }
    }

    fn target(&self, agent: &Target) -> Target {
        Target {
            session_key: Some(self.key.clone()),
            ..agent.clone()
        }
    }
}

fn watched(snapshot: &Snapshot) -> Vec<String> {
    let workspace = snapshot.workspace();
    let names = BOOTSTRAP_NAMES.iter().chain([&SETTINGS_FILE]);
    let files = snapshot
        .files
        .injected()
        .chain(&snapshot.files.runtime_file)
        .map(|file| file.path.clone());
    let documents = snapshot.files.injected().filter_map(SourceFile::document);
    let archives = documents.flat_map(|document| pointers_in(document.text()));
    let paths = names
        .copied()
        .chain(archives.map(|(_, archive)| archive))
        .map(|name| workspace.join(name))
        .chain(files)
        .chain(snapshot.setup.places.config.clone());
    let paths = BTreeSet::from_iter(paths.map(|path| path.display().to_string()));
    Vec::from_iter(paths)
}
