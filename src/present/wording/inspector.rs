//! What the inspector says around its views: the header, the news and the questions.

use super::Say;
use super::grammar::{count, lines};
use crate::analysis::PushedOut;
use crate::analysis::audit::CellReason;
use crate::analysis::explanation::LimitChange;
use crate::engine::prompt::Size;
use crate::model::{Error, Mode, Session};
use crate::text::{Chars, clip};

#[derive(Clone, Copy)]
pub enum TabName {
    Prompt,
    Audit,
    Access,
    Findings,
}

impl Say for TabName {
    fn english(&self) -> String {
        let words = match self {
            Self::Prompt => "Prompt",
            Self::Audit => "Audit",
            Self::Access => "Access",
            Self::Findings => "Findings",
        };
        words.into()
    }
}

#[derive(Clone, Copy)]
pub enum HeaderText {
    Stale,
    Polling,
    Live,
    Light,
    Total,
    Spent,
    Near,
    Tokens { total: usize, percent: f64 },
    CountingTokens,
    Prompt(Size),
    RecordedPrompt(Size),
}

impl Say for HeaderText {
    fn english(&self) -> String {
        match *self {
            Self::Stale => "stale".into(),
            Self::Polling => "polling".into(),
            Self::Live => "live".into(),
            Self::Light => ", light".into(),
            Self::Total => "Total".into(),
            Self::Spent => "SPENT".into(),
            Self::Near => "near".into(),
            Self::Tokens { total, percent } => {
                format!("≈{} tokens, {percent:.1}% of window", Chars(total))
            }
            Self::CountingTokens => "estimating tokens…".into(),
            Self::Prompt(size) => format!("prompt {size}"),
            Self::RecordedPrompt(size) => format!("recorded prompt {size}"),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Banner<'a> {
    Stale(&'a Error),
    TrialLimits(&'a [LimitChange]),
    UnusualMode(Session, Mode),
    SecretsRevealed,
}

impl Say for Banner<'_> {
    fn english(&self) -> String {
        match *self {
            Self::Stale(cause) => format!("STALE, showing the last good view. {}", cause.english()),
            Self::TrialLimits(changes) => {
                let changes: Vec<String> = changes.iter().map(Say::english).collect();
                format!("TRIAL, 0 resets. To make it real: {}", changes.join("; "))
            }
            Self::UnusualMode(session, mode) => {
                format!(
                    "TRIAL: OpenClaw never runs {} in mode {mode}.",
                    session.english()
                )
            }
            Self::SecretsRevealed => {
                "Secrets are revealed, on screen and in copies. Press v to mask them.".into()
            }
        }
    }
}

#[derive(Clone, Copy)]
pub enum News<'a> {
    Demo,
    DemoForWantOfWorkspace,
    PushedOut(&'a [PushedOut]),
    FitsNow,
    SearchFirst,
    MouseOn,
    MouseOff,
    NotInPrompt,
    NothingIsCut,
    NothingToEdit,
    Copied(Chars),
    OnlyAgent(&'a str),
}

impl Say for News<'_> {
    fn english(&self) -> String {
        match *self {
            Self::Demo => {
                "This is the demo. Edit a file in the folder above, or press e, and watch.".into()
            }
            Self::DemoForWantOfWorkspace => {
                "No workspace found, so this is the demo. Press e to edit a file, and watch.".into()
            }
            Self::PushedOut(files) => {
                let files: Vec<String> = files.iter().map(Say::english).collect();
                format!("Pushed out of the prompt: {}", files.join("; "))
            }
            Self::FitsNow => "Everything fits now.".into(),
            Self::SearchFirst => "Press / to search first.".into(),
            Self::MouseOn => "The mouse is on.".into(),
            Self::MouseOff => {
                "The mouse is the terminal's, for selecting text. Press m to take it back.".into()
            }
            Self::NotInPrompt => CellReason::NotInPrompt.english(),
            Self::NothingIsCut => "Nothing is cut.".into(),
            Self::NothingToEdit => "Select a file, a skill or a finding to edit it.".into(),
            Self::Copied(chars) => format!(
                "Sent {} to the terminal's clipboard.",
                count(chars.0, "character")
            ),
            Self::OnlyAgent(id) => format!("There is only one agent here: {id}."),
        }
    }
}

impl Say for PushedOut {
    fn english(&self) -> String {
        format!(
            "{} {} (“{}”)",
            self.file,
            lines(&self.lines),
            clip(&self.first_line, 32)
        )
    }
}

#[derive(Clone, Copy)]
pub enum OverlayText {
    Keys,
    KeysLegend,
    Explanation,
    Agent,
    Release,
    FindRelease,
    Limits { file: Chars, total: Chars },
    WhoGets,
    WouldItRun,
    NeverExecuted,
    WriteTo,
    WithText,
    WithoutText,
}

impl Say for OverlayText {
    fn english(&self) -> String {
        match *self {
            Self::Keys => "Keys".into(),
            Self::KeysLegend => {
                "█ kept   ▒ only in the digest   ╳ lost   ≈ an estimate   ^ Ctrl".into()
            }
            Self::Explanation => "Explanation".into(),
            Self::Agent => "Agent".into(),
            Self::Release => "Release".into(),
            Self::FindRelease => "Find it automatically".into(),
            Self::Limits { file, total } => format!("{file:>7} a file, {total:>7} in all"),
            Self::WhoGets => "Who gets: ".into(),
            Self::WouldItRun => "Would it run? $ ".into(),
            Self::NeverExecuted => "never executed".into(),
            Self::WriteTo => "Write to: ".into(),
            Self::WithText => "Tab: WITH the files' text".into(),
            Self::WithoutText => "Tab: without text".into(),
        }
    }
}

/// A `total` ends in `+` if the search stopped there.
#[derive(Clone, Copy)]
pub enum SearchText<'a> {
    NoMatch,
    Current { number: usize, total: &'a str },
    Found { total: &'a str },
}

impl Say for SearchText<'_> {
    fn english(&self) -> String {
        match *self {
            Self::NoMatch => "no match".into(),
            Self::Current { number, total } => format!("{number} of {total}"),
            Self::Found { total } => format!("{total} found"),
        }
    }
}
