//! The views: a file each, behind one trait. The tab bar is their list.

mod access;
mod audit;
mod findings;
mod history;
mod prompt;
mod sessions;
mod window;

use super::action::{Action, Question};
use super::pane::Pane;
use super::scene::Scene;
use super::tree::Tree;
use crate::present::Styled;
use crate::present::wording::{Label, TabName};

/// The view that opens first, and that links lead into.
pub const PROMPT_VIEW: usize = 0;
pub const HISTORY_VIEW: usize = 3;

pub fn all_views() -> Vec<Box<dyn TabView>> {
    vec![
        Box::new(prompt::PromptView),
        Box::new(audit::AuditView::default()),
        Box::new(window::WindowView),
        Box::new(history::HistoryView),
        Box::new(sessions::SessionsView),
        Box::new(findings::FindingsView),
    ]
}

/// A view builds a tree. Folding, scrolling, searching and drawing it are the same for all.
pub trait TabView {
    fn name(&self) -> TabName;

    fn tree(&self, scene: &Scene, columns: usize) -> Tree;

    /// A view with nothing to show is not offered.
    fn has_anything(&self, _scene: &Scene) -> bool {
        true
    }

    /// The footer's hints, beside those that every view has.
    fn hints(&self) -> &'static [Label];

    /// What follows its name in the tab bar.
    fn badge(&self, _scene: &Scene) -> Styled {
        Styled::default()
    }

    /// What an action means here, where that is not what it means elsewhere.
    fn interpret(&self, action: Action, _pane: &Pane) -> Action {
        action
    }

    /// Takes a typed line if the question is its own, and returns whether it did. The reply goes at the top.
    fn answer(&mut self, _question: Question, _text: &str) -> bool {
        false
    }

    fn forget_answer(&mut self) {}

    fn panel_place(&self) -> Option<PanelPlace> {
        None
    }

    /// What there is to say about the selection, in a panel below the list.
    fn panel(&self, _scene: &Scene, _pane: &Pane, _size: PanelSize) -> Panel {
        Panel::default()
    }

    fn waits_for(&self) -> Option<Slow> {
        None
    }

    /// Whether the clock is on screen, and so has to tick.
    fn shows_clock(&self, _pane: &Pane) -> bool {
        false
    }
}

/// What is worked out on another thread, and only while a view shows it.
#[derive(Clone, PartialEq, Eq)]
pub enum Slow {
    /// Which sessions get this text.
    Search(String),
    Agents,
    History,
    Cost,
    Sessions,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PanelPlace {
    /// The reader, beside the list where there is room.
    Reader,
    Below,
    /// The same, with the height for a picture.
    Chart,
}

#[derive(Default)]
pub struct Panel {
    pub title: String,
    pub lines: Vec<Styled>,
}

/// Inside its frame.
#[derive(Clone, Copy)]
pub struct PanelSize {
    pub columns: usize,
    pub rows: usize,
}
