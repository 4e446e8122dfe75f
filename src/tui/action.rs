//! What the user can ask for, and what the state can ask of the outside in return.

use std::path::PathBuf;

use ratatui::layout::Position;

use crate::load::LimitKind;
use crate::model::view::Mode;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Rows(isize),
    HalfPages(isize),
    Top,
    Bottom,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    Move(Motion),
    /// Follows a link, or folds.
    Choose,
    Toggle,
    Left,
    Right,
    FoldAll,
    UnfoldAll,
    NextCut,
    NextTab(isize),
    SetMode(Mode),
    NextSession,
    PickAgent,
    PickRelease,
    /// Steps a trial limit up or down.
    Try(LimitKind, isize),
    EndTrial,
    Search,
    NextMatch(isize),
    Explain,
    AskCommand,
    Edit,
    Copy,
    Report,
    Tokens,
    Reveal,
    Mouse,
    Reload,
    Help,
    /// Closes one layer.
    Back,
    Suspend,
    Quit,
    Type(String),
    Erase(Erasure),
    Click(Position),
    Wheel(Position, isize),
    Redraw,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Erasure {
    Letter,
    Word,
    Line,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Effect {
    Reload,
    SwitchAgent(String),
    /// `None` goes back to finding the release.
    SwitchRelease(Option<String>),
    AskReportPath,
    WriteReport {
        path: String,
        with_text: bool,
    },
    Edit(PathBuf, usize),
    Copy(String),
    Mouse(bool),
    Suspend,
    Quit,
}
