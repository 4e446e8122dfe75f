//! What the OpenClaw plugin asks: one JSON request on stdin, and one answer on stdout. The plugin and the binary come in one
//! package, so this form may change with any release.

use std::collections::BTreeSet;
use std::io::Read;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::explain::look_up;
use super::{Command, Job, Run};
use crate::analysis::alerts::{Baseline, Listener};
use crate::analysis::audit::Audit;
use crate::analysis::{Assessment, assess};
use crate::cli::answer::{Answer, Body};
use crate::cli::context::Context;
use crate::engine::{Inspection, inspect};
use crate::load::{load, load_alone, load_for_recording, other_markdown, package_running};
use crate::model::{
    Quoted, RecordError, Result, SETTINGS_FILE, Session, SessionKey, Snapshot, Target, UsageError,
    View,
};
use crate::present::wording::{
    Message, Say, agent_note, label, msg, owner_notice, phrase_reply, status_reply,
};
use crate::record::LiveTurn;
use crate::rules::BOOTSTRAP_NAMES;
use crate::store::{Told, store_recording};
use crate::text::{is_blank, mask, trim};

const MOST_REQUEST_BYTES: u64 = 64 << 20;

#[derive(Deserialize)]
struct Request {
    /// `None` is the default one.
    agent: Option<String>,
    /// The script that the gateway was started with, which tells its release.
    launcher: Option<PathBuf>,
    #[serde(flatten)]
    question: Question,
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case")]
enum Question {
    Look,
    /// A tool call of this session changed a file, and its next turn is about to start.
    Note {
        before: Baseline,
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
    },
    Record {
        session: Chat,
        turn: LiveTurn,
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
    /// The files whose change is worth another look.
    watch: Vec<String>,
    baseline: Baseline,
    is_urgent: bool,
    text: Option<String>,
    /// The gateway's method and its parameters, which deliver a message to the owner.
    call: Option<(&'static str, Value)>,
    /// What the owner knew before that message.
    known: Option<Baseline>,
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
        let said = |message: Message| mask(&message.say(context.language)).into_owned();
        let request: Request = serde_json::from_reader(
            std::io::stdin().lock().take(MOST_REQUEST_BYTES),
        )
        .map_err(|cause| UsageError::PluginRequest {
            cause: Quoted::of(cause),
        })?;
        let target = Target {
            agent: request.agent,
            openclaw: request.launcher.as_deref().and_then(package_running),
            only_agents_workspace: true,
            ignore_recordings: true,
            ..context.target.clone()
        };
        let main = assess(&load_alone(&target)?, &View::default());
        let baseline = Baseline::of(&main);
        let told = || Told::of(main.setup(), &target.environment);
        let mut answer = Reply {
            agents: main.setup().agent_ids.to_vec(),
            watch: watched(&main.snapshot),
            baseline: baseline.clone(),
            is_urgent: baseline.is_urgent(),
            ..Reply::default()
        };
        match request.question {
            Question::Look => {}
            Question::Note { before, session } => {
                let mut alerts = baseline.alerts_since(&before, &main, Listener::Agent);
                if !alerts.is_empty() {
                    let snapshot = load_alone(&session.target(&target))?;
                    let session = inspect(&snapshot, &session.view_in(&snapshot));
                    alerts.retain(|alert| alert.is_for(&session));
                }
                let is_owners_chat = session.kind() == Session::Main;
                answer.text =
                    (!alerts.is_empty()).then(|| said(agent_note(&alerts, is_owners_chat)));
            }
            Question::Owner => {
                let told = told()?;
                let before = told.read();
                let alerts = baseline.alerts_since(&before, &main, Listener::Owner);
                // It counts as told before it is sent, since a message that seems to fail may have arrived.
                if baseline != before {
                    told.write(baseline)?;
                }
                answer.known = Some(before);
                answer.call = (!alerts.is_empty())
                    .then(|| to_owner(&main, said(owner_notice(&alerts, &main))));
            }
            Question::Told { baseline } => told()?.write(baseline)?,
            Question::Command {
                phrase,
                session,
                is_owner,
            } => {
                let reply = if is_owner && session.kind() == Session::Main {
                    reply(trim(&phrase), &baseline, &main, &target)?
                } else {
                    msg!("chat-only-for-owner")
                };
                answer.text = Some(said(reply));
            }
            Question::Record { session, turn } => record(&session, &turn, &target)?,
        }
        // A message for a chat has its caveats in it.
        Ok(Answer::new(Body::Exact(format!("{}\n", json!(answer))), []))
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

    /// The state knows how a child was spawned, which decides its files.
    fn view_in(&self, snapshot: &Snapshot) -> View {
        let session = Some(self.kind()).filter(|kind| *kind != Session::Main);
        View {
            session,
            ..View::default()
        }
        .as_asked_in(&snapshot.setup)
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
    let paths = names
        .map(|name| workspace.join(name))
        .chain(files)
        .chain(snapshot.setup.places.config.clone());
    let paths = BTreeSet::from_iter(paths.map(|path| path.display().to_string()));
    Vec::from_iter(paths)
}

/// With no owner named on a channel, it goes to the web chat, which only the gateway's operator sees.
fn to_owner(main: &Inspection, message: String) -> (&'static str, Value) {
    let setup = main.setup();
    match &setup.settings.sessions.owner {
        Some(owner) => (
            "send",
            json!({"channel": owner.channel, "to": owner.to, "agentId": setup.agent.id, "message": message}),
        ),
        None => (
            "chat.inject",
            json!({"sessionKey": setup.usual_key(Session::Main).to_string(), "message": message}),
        ),
    }
}

fn reply(phrase: &str, baseline: &Baseline, main: &Assessment, target: &Target) -> Result<Message> {
    if is_blank(phrase) {
        return Ok(status_reply(
            &baseline.alerts_since(&Baseline::default(), main, Listener::Agent),
            main,
        ));
    }
    let main = assess(
        &load(&Target {
            ignore_recordings: false,
            ..target.clone()
        })?,
        &main.view,
    );
    let answer = look_up(phrase, &Audit::of(&main.snapshot, &main.view), &main)?;
    Ok(phrase_reply(phrase, &answer, &main))
}

fn record(session: &Chat, turn: &LiveTurn, target: &Target) -> Result<()> {
    let (snapshot, configs) = load_for_recording(&session.target(target))?;
    let real = inspect(&snapshot, &session.view_in(&snapshot));
    if !turn.is_usual_for(&real) {
        return Ok(());
    }
    let capture = turn
        .capture(&real, &other_markdown(&snapshot)?)
        .map_err(RecordError::NotAPrompt)?;
    let left_out = capture.left_out.iter().map(Say::english).collect();
    store_recording(
        capture,
        left_out,
        &real,
        &configs[&real.session],
        &target.environment,
    )
    .map(drop)
}
