//! What the commands say around their answers.

use std::path::Path;

use super::grammar::{count, listing};
use super::{English, ReleaseAndRuntime};
use crate::model::short_revision;
use crate::model::{Evidence, FindingId, SectionId, Session, Severity};
use crate::text::Chars;

#[derive(Clone, Copy)]
pub enum CommandText<'a> {
    Session(Session),
    At(&'a str),
    Wrote(&'a Path),
    NoSuchSection(SectionId),
    /// What decided a verdict, and the sentences that put it in doubt.
    InDoubt {
        reason: &'a str,
        doubts: &'a str,
    },
    Doubt(&'a str),
    ReleaseIsAGuess(Evidence),
    PinHeader,
}

impl English for CommandText<'_> {
    fn english(&self) -> String {
        match *self {
            Self::At(revision) => format!("at {}", short_revision(revision)),
            Self::Session(session) => format!("session {session}"),
            Self::Wrote(path) => format!("Wrote {}", path.display()),
            Self::NoSuchSection(id) => format!("this prompt has no {id} section"),
            Self::InDoubt { reason, doubts } => format!("(in doubt) {reason}. {doubts}"),
            Self::Doubt(doubt) => format!("doubt: {doubt}"),
            Self::ReleaseIsAGuess(evidence) => {
                format!(
                    "the release is {}; check it, or give --release",
                    evidence.english()
                )
            }
            Self::PinHeader => "Written by `clawscope pin` on the gateway. Pin again after an \
                                upgrade or a change of config."
                .into(),
        }
    }
}

#[derive(Clone, Copy)]
pub enum CheckText<'a> {
    Help,
    Ok,
    MoreAlike(usize),
    Fails,
    InDoubt,
    Tally {
        /// How many findings there are of each severity that has any.
        findings: &'a [(Severity, usize)],
        doubts: usize,
    },
    OneAgent {
        files: usize,
        spent: Chars,
        total: Chars,
        release: ReleaseAndRuntime<'a>,
    },
    Agents(usize),
    Only(&'a [FindingId]),
}

impl English for CheckText<'_> {
    fn english(&self) -> String {
        match *self {
            Self::Help => "help".into(),
            Self::Ok => "ok".into(),
            Self::MoreAlike(findings) => format!(
                "… and {} more like these; --format json lists them all",
                Chars(findings)
            ),
            Self::Fails => "fails".into(),
            Self::InDoubt => "in doubt".into(),
            Self::Tally {
                findings: [],
                doubts,
            } => format!("no findings, {}", count(doubts, "doubt")),
            Self::Tally { findings, doubts } => {
                let counted =
                    |(severity, number): &(Severity, usize)| count(*number, &severity.english());
                let doubts = (doubts > 0).then(|| count(doubts, "doubt"));
                listing(findings.iter().map(counted).chain(doubts), 4)
            }
            Self::OneAgent {
                files,
                spent,
                total,
                release,
            } => {
                format!(
                    "{}, {spent} / {total} characters, {}",
                    count(files, "file"),
                    release.english()
                )
            }
            Self::Only(ids) => format!(
                "; checked only for {}",
                listing(ids.iter().map(FindingId::to_string), 4)
            ),
            Self::Agents(agents) => count(agents, "agent"),
        }
    }
}

impl English for Severity {
    fn english(&self) -> String {
        let words = match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Note => "note",
        };
        words.into()
    }
}

#[derive(Clone, Copy)]
pub enum DiffText<'a> {
    FilesOnDisk,
    NoDifference { before: &'a str, after: &'a str },
    Heading { before: &'a str, after: &'a str },
    Lines(usize),
    Absent,
    Lost,
    Gained,
    DescribedDifferently,
}

impl English for DiffText<'_> {
    fn english(&self) -> String {
        match *self {
            Self::FilesOnDisk => "the files on disk".into(),
            Self::NoDifference { before, after } => {
                format!("No difference between {before} and {after}.")
            }
            Self::Heading { before, after } => {
                format!("From {before} to {after}, the model loses (-) and gains (+):")
            }
            Self::Lines(lines) => count(lines, "line"),
            Self::Absent => "absent".into(),
            Self::Lost => "lost".into(),
            Self::Gained => "gained".into(),
            Self::DescribedDifferently => "described differently".into(),
        }
    }
}
