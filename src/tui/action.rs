//! What the user can ask for, and what the state can ask of the outside in return.

use std::ops::Range;
use std::path::PathBuf;

use ratatui::layout::Position;

use super::loader::Change;
use crate::model::{LimitKind, Mode, Session};
use crate::present::Quoting;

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
    AcceptOffers,
    MoveToTop,
    Undo,
    /// Moves the line between the list and the reader, by so many columns.
    MoveSplit(i16),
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
        quoting: Quoting,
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
        quoting: Quoting,
    },
    Edit {
        path: PathBuf,
        line: usize,
    },
    /// Takes OpenClaw's own text for the session that is shown, in the background.
    Record,
    /// About the open plan, or else about moving this section of a file to its top.
    AskToApply(Option<(String, Range<usize>)>),
    Undo,
    /// Applies the plan that was asked about.
    Apply,
    Copy(String),
    Mouse(bool),
    Suspend,
    Quit,
}
