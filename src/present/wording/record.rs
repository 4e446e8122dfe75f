//! Making a recording, checking against a real turn, and what can be wrong with either.

use super::English;
use super::grammar::{count, listing};
use crate::model::{
    PromptFault, RecordError, RecordingFault, RecordingProblem, ReleaseName, Session,
};
use crate::record::{Omission, Probe};

#[derive(Clone, Copy)]
pub enum RecordText<'a> {
    Running {
        turn: usize,
        turns: usize,
        session: Session,
        probe: Option<Probe>,
    },
    Elapsed {
        seconds: u64,
    },
    Recorded {
        session: Session,
        release: &'a ReleaseName,
        schemas: usize,
        path: &'a str,
    },
    Ok,
    Agrees {
        installed: &'a str,
        session: Session,
        files: usize,
        skills: usize,
    },
    Differs,
    Difference {
        lines: usize,
        release: &'a ReleaseName,
        installed: &'a str,
    },
    ExtrasLeftOut,
}

impl English for RecordText<'_> {
    fn english(&self) -> String {
        match *self {
            Self::Running {
                turn,
                turns,
                session,
                probe,
            } => {
                let files = probe.map_or("the real files".into(), |probe| probe.english());
                format!("Running OpenClaw, turn {turn} of {turns} ({session}, {files})")
            }
            Self::Elapsed { seconds } => format!(": {seconds} s, Ctrl-C stops"),
            Self::Recorded {
                session,
                release,
                schemas,
                path,
            } => {
                format!(
                    "Recorded session {session} of {release}, with {}, in {path}",
                    count(schemas, "tool schema")
                )
            }
            Self::Ok => "ok".into(),
            Self::Agrees {
                installed,
                session,
                files,
                skills,
            } => format!(
                "OpenClaw {installed} agrees with the prediction for session {session}: {}, {}",
                count(files, "file"),
                count(skills, "skill")
            ),
            Self::Differs => "differs".into(),
            Self::Difference {
                lines,
                release,
                installed,
            } => format!(
                "{} between the prediction for {release} (-) and OpenClaw {installed} (+)",
                count(lines, "line")
            ),
            Self::ExtrasLeftOut => {
                "extra files are left out, since their hook does not run in such a turn".into()
            }
        }
    }
}

impl English for Probe {
    fn english(&self) -> String {
        let words = match self {
            Self::Everything => "every file",
            Self::CutOnly => "a cut file",
            Self::FirstRunOnly => "a first run",
        };
        words.into()
    }
}

/// A recording keeps its omissions as English sentences.
pub(super) fn stored_omission(sentence: &str) -> Option<Omission> {
    Omission::ALL
        .into_iter()
        .find(|omission| omission.english() == sentence)
}

impl English for Omission {
    fn english(&self) -> String {
        let words = match self {
            Self::Extensions => {
                "It was made without channels, MCP servers, hooks, added plugins or credentials, \
                 so their text and tools are not in it."
            }
            Self::OtherApi => {
                "It was made through Chat Completions; this provider's own API may arrange the \
                 prompt and schemas differently."
            }
            Self::OwnersTurn => {
                "It is a local turn, not a real spawn or job, so the tools that only the owner has \
                 are left out when it is shown."
            }
            Self::NoContainer => "No container was started.",
            Self::FixedLines => {
                "It was imported, so the lines that come and go with the files stay as they were."
            }
        };
        words.into()
    }
}

impl English for RecordingProblem {
    fn english(&self) -> String {
        let problem = match self {
            Self::SettingsChanged(keys) => format!(
                "The recording is stale: {}.",
                ChangedSettings(keys).english()
            ),
            Self::OtherRelease { recorded, now } => {
                format!(
                    "The recording is stale, and not used: it is of {recorded}, and the release \
                     is now {now}."
                )
            }
            Self::Unusable { path, fault } => {
                format!("The recording {path} is ignored: {}.", fault.english())
            }
        };
        format!("{problem} Run `clawscope record` again.")
    }
}

/// The keys that make a recording stale.
pub struct ChangedSettings<'a>(pub &'a [String]);

impl English for ChangedSettings<'_> {
    fn english(&self) -> String {
        format!("{} changed since it was made", listing(self.0, 4))
    }
}

impl English for RecordingFault {
    fn english(&self) -> String {
        match self {
            Self::Unread(cause) => cause.english(),
            Self::Damaged => "it is damaged".into(),
            Self::NewerFormat(format) => {
                format!("it is in format {format}, from a newer clawscope")
            }
        }
    }
}

impl English for RecordError {
    fn english(&self) -> String {
        match self {
            Self::TrialSettings => "record runs OpenClaw with its real settings; leave out \
                                    --light, --spawn and trial limits"
                .into(),
            Self::NoRelease => "a recording belongs to an OpenClaw release, and none is known \
                                here; give --release, or pin one in clawscope.toml"
                .into(),
            Self::NotInstalled => "OpenClaw is not installed here; put it on PATH, give \
                                   --openclaw, or import a prompt with --from"
                .into(),
            Self::OtherRuntime(name) => format!(
                "this agent runs on the {name} runtime, which cannot be recorded; only OpenClaw's \
                 built-in runtime sends its prompt to a model"
            ),
            Self::Heartbeat => "a heartbeat is a turn of the main session, and uses its \
                                recording; give --session main"
                .into(),
            Self::NoNode => "node is not on PATH; add it, or give --node".into(),
            Self::Interrupted => "interrupted".into(),
            Self::Ended { status, last_words } => {
                let said = last_words
                    .as_ref()
                    .map_or("it said nothing", |words| &words.0);
                format!("OpenClaw ended ({status}) before it asked a model anything: {said}")
            }
            Self::TimedOut(limit) => format!(
                "OpenClaw asked no model within {} seconds; allow longer with --timeout",
                limit.as_secs()
            ),
            Self::NotAPrompt(fault) => fault.english(),
            Self::Import(file, fault) => {
                format!("cannot import {}: {}", file.display(), fault.english())
            }
            Self::StoreInside(path, folder) => format!(
                "{} is inside {}, which clawscope never writes to; set XDG_STATE_HOME to another \
                 place",
                path.display(),
                folder.english()
            ),
        }
    }
}

impl English for PromptFault {
    fn english(&self) -> String {
        match self {
            Self::Unread(cause) => cause.english(),
            Self::NotJson { line, column } => {
                format!("it is not valid JSON at line {line}, column {column}")
            }
            Self::NoSystemPrompt => "the request has no system prompt".into(),
            Self::NoRuntimeSection => "it has no `## Runtime` section, so it is not a whole \
                                       system prompt of OpenClaw's"
                .into(),
            Self::EndOfFilesUnknown => "the end of its files cannot be found".into(),
        }
    }
}
