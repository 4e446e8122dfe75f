//! The inspector's state. It knows nothing of the terminal or the disk.

use std::collections::HashMap;
use std::sync::Arc;

use ratatui::layout::Rect;

use super::action::{Action, Question};
use super::loader::{Change, Update};
use super::options::Options;
use super::pane::Pane;
use super::scene::Scene;
use super::search::Search;
use super::tabs::Tabs;
use super::theme::ThemeName;
use super::views::Panel;
use crate::analysis::{pushed_out, resized};
use crate::engine::Inspection;
use crate::engine::bootstrap::InjectedFile;
use crate::model::{Error, Mode, Session, Snapshot, View};
use crate::present::Tone;
use crate::present::wording::{News, Say};
use crate::text::Chars;

/// What has the keys for now.
#[derive(Debug, Clone)]
pub enum Overlay {
    Help {
        scroll: usize,
    },
    Explanation {
        scroll: usize,
    },
    Picker {
        title: String,
        choices: Vec<(String, Change)>,
        cursor: usize,
    },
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

/// The panel beside the list, which is kept while the selection stays in one file.
#[derive(Default)]
pub struct Side {
    pub made_for: Option<SideKey>,
    pub panel: Panel,
    pub scroll: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SideKey {
    pub tab: usize,
    pub file: Option<usize>,
    pub columns: usize,
}

/// Whether the screen keeps up with the disk.
pub struct Liveness {
    pub is_polling: bool,
    /// Why the last reload failed, while the view before it is still shown.
    pub stale: Option<Error>,
}

pub struct App {
    pub scene: Scene,
    pub tabs: Tabs,
    pub search: Search,
    pub overlay: Option<Overlay>,
    pub status: Option<(Tone, String)>,
    pub liveness: Liveness,
    pub has_mouse: bool,
    pub theme: ThemeName,
    pub layout: Layout,
    pub side: Side,
    pub last_sessions: HashMap<Mode, Session>,
}

impl App {
    pub fn new(scene: Scene, options: &Options) -> Self {
        Self {
            status: options
                .greeting
                .map(|greeting| (Tone::Accent, scene.say(greeting))),
            scene,
            tabs: Tabs::new(),
            search: Search::default(),
            overlay: None,
            liveness: Liveness {
                is_polling: options.poll,
                stale: None,
            },
            has_mouse: options.mouse,
            theme: options.theme,
            layout: Layout::default(),
            side: Side::default(),
            last_sessions: HashMap::new(),
        }
    }

    pub fn say(&mut self, tone: Tone, message: &impl Say) {
        self.status = Some((tone, message.say(self.scene.language)));
    }

    pub fn invalidate(&mut self) {
        self.tabs.invalidate();
        self.side.made_for = None;
    }

    pub fn show(&mut self, snapshot: &Arc<Snapshot>, view: View) {
        self.scene.show(snapshot, view);
        self.invalidate();
    }

    pub fn set_view(&mut self, view: View) {
        let before = self.scene.inspection.clone();
        self.last_sessions.insert(before.mode, before.session);
        self.show(&before.snapshot, view);
    }

    pub fn take(&mut self, update: Update) {
        match update {
            Update::Reloaded(Ok(snapshot)) => self.reloaded(&snapshot),
            Update::Reloaded(Err(error)) => self.liveness.stale = Some(error),
            Update::Switched(Ok(snapshot)) => {
                self.scene.resizes.clear();
                self.liveness.stale = None;
                self.show(&snapshot, self.scene.inspection.view);
            }
            Update::Switched(Err(error)) => self.say(Tone::Bad, &error),
            Update::FellBackToPolling => self.liveness.is_polling = true,
        }
    }

    /// Shows the same workspace, read again, and says what that changed.
    fn reloaded(&mut self, snapshot: &Arc<Snapshot>) {
        let before = self.scene.inspection.clone();
        self.show(snapshot, before.view);
        let after = self.scene.inspection.clone();
        self.liveness.stale = None;
        self.scene.resizes.extend(resized(&before, &after));

        let lost = |inspection: &Inspection| -> Chars {
            inspection
                .injection
                .files
                .iter()
                .map(|file| file.map.lost_chars)
                .sum()
        };
        let pushed_out = pushed_out(&before, &after);
        if !pushed_out.is_empty() {
            self.say(Tone::Bad, &News::PushedOut(&pushed_out));
        } else if lost(&before) > Chars::ZERO && lost(&after) == Chars::ZERO {
            self.say(Tone::Good, &News::FitsNow);
        } else if lost(&before) != lost(&after) {
            self.status = None;
        }
    }

    /// The current view's pane, up to date.
    pub fn pane_mut(&mut self) -> &mut Pane {
        if self.tabs.refresh(&self.scene) {
            self.search_again();
        }
        self.tabs.pane_mut()
    }

    /// The current view's pane, as it was last brought up to date.
    pub fn pane(&self) -> &Pane {
        self.tabs.pane()
    }

    pub fn set_tab(&mut self, index: usize) {
        self.tabs.select(index);
        self.tabs.refresh(&self.scene);
        self.search_again();
    }

    fn search_again(&mut self) {
        self.search = Search::new(&self.search.query, &self.pane().tree);
    }

    pub fn step_search(&mut self, direction: isize) {
        self.search.step(self.tabs.pane_mut(), direction);
    }

    pub fn selected_file(&self) -> Option<&InjectedFile> {
        self.scene
            .inspection
            .injection
            .files
            .get(self.pane().selected_file()?)
    }
}
