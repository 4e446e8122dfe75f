//! The inspector's state. It knows nothing of the terminal or the disk.

use std::collections::HashMap;
use std::sync::Arc;

use ratatui::layout::Rect;

use super::action::{Action, Effect};
use super::changes::{Deltas, pushed_out};
use super::pane::Pane;
use super::search::Search;
use super::{Options, ThemeName, views};
use crate::analysis::tokens::Tokens;
use crate::engine::access::Answer;
use crate::engine::bootstrap::InjectedFile;
use crate::engine::inspection::{Inspection, inspect};
use crate::engine::prompt::Secrets;
use crate::load::Snapshot;
use crate::model::view::{Mode, Session, View};
use crate::present::{Styled, Tone};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Prompt,
    Audit,
    Access,
    Findings,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Prompt, Self::Audit, Self::Access, Self::Findings];
}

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

/// What has the keys for now.
#[derive(Debug, Clone)]
pub enum Overlay {
    Help { scroll: usize },
    Explanation { scroll: usize },
    Picker { title: &'static str, choices: Vec<(String, Effect)>, cursor: usize },
    Input(Question, String),
}

/// Where the last frame put things, for the mouse.
#[derive(Default)]
pub struct Layout {
    pub list: Rect,
    pub side: Rect,
    pub overlay: Rect,
    /// The first row shown in a picker.
    pub overlay_top: usize,
    pub buttons: Vec<(Rect, Action)>,
}

/// The side panel's lines, which are kept while the selection stays in one file.
#[derive(Default)]
pub struct Side {
    pub made_for: Option<(Option<usize>, usize)>,
    pub lines: Vec<Styled>,
    pub scroll: usize,
}

pub struct App {
    pub inspection: Arc<Inspection>,
    pub tab: Tab,
    pub overlay: Option<Overlay>,
    pub status: Option<(Tone, String)>,
    /// Why the last reload failed, while the view before it is still shown.
    pub stale: Option<String>,
    pub is_polling: bool,
    pub has_mouse: bool,
    pub theme: ThemeName,
    pub secrets: Secrets,
    pub deltas: Deltas,
    pub search: Search,
    pub wants_tokens: bool,
    /// They belong to the current inspection.
    pub tokens: Option<Tokens>,
    /// The audit's selected column, and the text that it is asked about.
    pub column: usize,
    pub sought: String,
    /// The command that the access view is asked about.
    pub command: Option<(String, Option<Answer>)>,
    pub layout: Layout,
    pub side: Side,
    pub(super) last_sessions: HashMap<Mode, Session>,
    panes: [Pane; 4],
    /// The width that each pane's tree was built for, unless it is out of date.
    built_for: [Option<usize>; 4],
    width: usize,
}

impl App {
    pub fn new(snapshot: &Arc<Snapshot>, view: View, options: &Options) -> Self {
        Self {
            inspection: Arc::new(inspect(snapshot, &view)),
            tab: Tab::Prompt,
            overlay: None,
            status: options.greeting.map(|greeting| (Tone::Accent, greeting.to_owned())),
            stale: None,
            is_polling: options.poll,
            has_mouse: options.mouse,
            theme: options.theme,
            secrets: Secrets::Masked,
            deltas: Deltas::default(),
            search: Search::default(),
            wants_tokens: options.tokens || snapshot.settings.written.tokens == Some(true),
            tokens: None,
            column: 0,
            sought: String::new(),
            command: None,
            layout: Layout::default(),
            side: Side::default(),
            last_sessions: HashMap::new(),
            panes: Default::default(),
            built_for: [None; 4],
            width: 78,
        }
    }

    pub fn say(&mut self, tone: Tone, message: impl Into<String>) {
        self.status = Some((tone, message.into()));
    }

    /// The trees are built again when they are next shown.
    pub fn invalidate(&mut self) {
        (self.built_for, self.side.made_for) = ([None; 4], None);
    }

    pub fn show(&mut self, snapshot: &Arc<Snapshot>, view: View) {
        self.inspection = Arc::new(inspect(snapshot, &view));
        self.tokens = None;
        self.command.iter_mut().for_each(|(_, answer)| *answer = None);
        self.invalidate();
    }

    pub fn set_view(&mut self, view: View) {
        self.last_sessions.insert(self.inspection.mode, self.inspection.session);
        self.show(&self.inspection.snapshot.clone(), view);
    }

    /// Shows the same workspace, read again.
    pub fn reloaded(&mut self, snapshot: &Arc<Snapshot>) {
        let before = self.inspection.clone();
        self.show(snapshot, before.view);
        self.stale = None;
        self.deltas.note(&before, &self.inspection);
        let lost = |inspection: &Inspection| {
            inspection.injection.files.iter().map(|file| file.map.lost_chars.0).sum::<usize>()
        };
        match pushed_out(&before, &self.inspection) {
            Some(news) => self.say(Tone::Bad, news),
            None if lost(&before) > 0 && lost(&self.inspection) == 0 => self.say(Tone::Good, "Everything fits now."),
            None if lost(&before) != lost(&self.inspection) => self.status = None,
            None => {}
        }
    }

    pub fn resize_pane(&mut self, width: usize, height: usize) {
        self.width = width;
        self.pane_mut().set_height(height);
    }

    /// The current view's pane, up to date.
    pub fn pane_mut(&mut self) -> &mut Pane {
        let at = self.tab as usize;
        if self.built_for[at].replace(self.width) != Some(self.width) {
            let tree = views::build(self, self.width);
            self.search = Search::new(&self.search.query, &tree);
            self.panes[at].set_tree(tree, self.width);
        }
        &mut self.panes[at]
    }

    /// The current view's pane, as it was last brought up to date.
    pub fn pane(&self) -> &Pane {
        &self.panes[self.tab as usize]
    }

    pub fn set_tab(&mut self, tab: Tab) {
        self.tab = tab;
        self.pane_mut();
        self.search = Search::new(&self.search.query, &self.pane().tree);
    }

    pub fn step_search(&mut self, direction: isize) {
        self.search.step(&mut self.panes[self.tab as usize], direction);
    }

    pub fn selected_file(&self) -> Option<&InjectedFile> {
        self.inspection.injection.files.get(self.pane().selected()?.1.subject.file?)
    }

    /// Whether the clock is on screen, and so has to tick.
    pub fn shows_clock(&self) -> bool {
        let pane = &self.panes[Tab::Prompt as usize];
        self.tab == Tab::Prompt
            && pane
                .tree
                .nodes
                .iter()
                .position(|node| node.key == views::section_key("Date/Time"))
                .is_some_and(|node| pane.is_open(node))
    }
}
