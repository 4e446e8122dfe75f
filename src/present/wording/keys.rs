//! What each key does: in full for the help, and in a word for the footer.

use super::Say;

#[derive(Clone, Copy)]
pub enum KeyHelp {
    Move,
    MovePage,
    MoveHalfPage,
    Ends,
    Sideways,
    Toggle,
    Choose,
    NextTab,
    FoldAll,
    NextCut,
    AskCommand,
    Edit,
    Explain,
    Search,
    NextMatch,
    Modes,
    NextSession,
    PickAgent,
    PickRelease,
    TryFileLimit,
    TryTotalLimit,
    EndTrial,
    Tokens,
    Copy,
    Report,
    Reveal,
    Mouse,
    Reload,
    Back,
    Suspend,
    Help,
    Quit,
}

impl Say for KeyHelp {
    fn english(&self) -> String {
        let words = match self {
            Self::Move => "move",
            Self::MovePage => "move a page",
            Self::MoveHalfPage => "move half a page",
            Self::Ends => "top, bottom",
            Self::Sideways => "fold, unfold; pick a column",
            Self::Toggle => "fold or unfold",
            Self::Choose => "the same, or go to the place",
            Self::NextTab => "next, previous view",
            Self::FoldAll => "fold all, unfold all",
            Self::NextCut => "next cut",
            Self::AskCommand => "would this command run?",
            Self::Edit => "edit at this line",
            Self::Explain => "explain this file",
            Self::Search => "search; in Audit, who gets it",
            Self::NextMatch => "next, previous match",
            Self::Modes => "full, minimal, none",
            Self::NextSession => "next session",
            Self::PickAgent => "pick the agent",
            Self::PickRelease => "pick the release",
            Self::TryFileLimit => "try the per-file limit",
            Self::TryTotalLimit => "try the total limit",
            Self::EndTrial => "back to the real limits",
            Self::Tokens => "estimate tokens",
            Self::Copy => "copy",
            Self::Report => "write a report",
            Self::Reveal => "reveal or mask secrets",
            Self::Mouse => "mouse off, to select text",
            Self::Reload => "reload now",
            Self::Back => "close, or end the search",
            Self::Suspend => "suspend",
            Self::Help => "this help",
            Self::Quit => "quit",
        };
        words.into()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeyHint {
    Session,
    Fold,
    GoThere,
    View,
    NextCut,
    TryACommand,
    Edit,
    Explain,
    Search,
    Release,
    WhatIf,
    Tokens,
    Copy,
    Report,
    Help,
    Quit,
    Move,
    Scroll,
    Choose,
    Close,
}

impl Say for KeyHint {
    fn english(&self) -> String {
        let words = match self {
            Self::Session => "session",
            Self::Fold => "fold",
            Self::GoThere => "go there",
            Self::View => "view",
            Self::NextCut => "next cut",
            Self::TryACommand => "try a command",
            Self::Edit => "edit",
            Self::Explain => "explain",
            Self::Search => "search",
            Self::Release => "release",
            Self::WhatIf => "what if",
            Self::Tokens => "tokens",
            Self::Copy => "copy",
            Self::Report => "report",
            Self::Help => "help",
            Self::Quit => "quit",
            Self::Move => "move",
            Self::Scroll => "scroll",
            Self::Choose => "choose",
            Self::Close => "close",
        };
        words.into()
    }
}
