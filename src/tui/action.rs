//! What the user can ask for, and what the state can ask of the outside in return.

use std::path::PathBuf;

use ratatui::layout::Position;

use super::loader::Change;
use crate::model::{LimitKind, Mode, Session};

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
    /// To the next or previous top-level row.
    MoveByHeads(isize),
    /// Follows a link, or folds.
    Choose,
    /// The same, where a link leads into this session's prompt.
    ChooseAs(Session),
    Toggle,
    Left,
    Right,
    FoldAll,
    UnfoldAll,
    NextCut,
    /// Opens or closes the plan.
    Fit,
    NextHeading(isize),
    Sort,
    SwitchForm,
    Saves,

    NextTab(isize),
    ShowTab(usize),
    SetMode(Mode),
    NextSession,
    PickAgent,
    PickRelease,
    /// Steps a trial limit up or down.
    Try(LimitKind, isize),
    EndTrial,
    Ask(Question),
    NextMatch(isize),
    Explain,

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
    Wheel {
        at: Position,
        rows: isize,
    },
    Redraw,
}

/// What a typed line is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Search,
    /// Which sessions get a text.
    Find,
    Command,
    ReportPath {
        with_text: bool,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Erasure {
    Letter,
    Word,
    Line,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Effect {
    Load(Change),
    AskReportPath,
    WriteReport {
        path: String,
        with_text: bool,
    },
    Edit {
        path: PathBuf,
        line: usize,
    },
    /// Takes OpenClaw's own text for the session that is shown, in the background.
    Record,
    AskToApply,
    /// Applies the plan that was asked about.
    Apply,
    Copy(String),
    Mouse(bool),
    Suspend,
    Quit,
}
