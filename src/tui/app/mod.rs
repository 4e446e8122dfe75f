//! The inspector's state. It knows nothing of the terminal or the disk.

mod update;

use std::collections::HashMap;
use std::sync::Arc;

use super::action::{Effect, Question};
use super::layout::Layout;
use super::loader::Update;
use super::options::Options;
use super::overlays::Overlay;
use super::pane::Pane;
use super::reader::Reader;
use super::rows::file_key;
use super::scene::Scene;
use super::search::{Search, verdict_on_match};
use super::tabs::Tabs;
use super::theme::ThemeName;
use super::tracked::Tracked;
use super::tree::Link;
use super::views::PROMPT_VIEW;
use crate::analysis::changes::FileChange;

use crate::model::{Error, Mode, Session, SessionKey, Snapshot, View};
use crate::present::Tone;
use crate::present::wording::{Message, Say};

pub struct App {
    pub scene: Tracked<Scene>,
    pub tabs: Tabs,
    pub search: Search,
    pub overlay: Option<Overlay>,
    pub status: Option<(Tone, String)>,
    /// How far a recording has come, while one is being made.
    pub recording: Option<String>,
    pub is_polling: bool,
    /// Why the last reload failed, while the view before it is still shown.
    pub stale: Option<Error>,
    has_mouse: bool,
    pub theme: ThemeName,
    pub layout: Layout,
    pub reader: Reader,
    /// How many columns the user has given the list, from the reader.
    pub split_shift: i16,
    pub past_searches: Vec<String>,
    /// How many losses have been gone to, in turn.
    losses_seen: usize,
    last_sessions: HashMap<Mode, Session>,
}

impl App {
    pub fn new(scene: Scene, options: &Options) -> Self {
        Self {
            status: options
                .greeting
                .map(|greeting| (Tone::Accent, scene.say(greeting))),
            scene: Tracked::new(scene),
            tabs: Tabs::new(),
            search: Search::default(),
            overlay: None,
            recording: None,

            is_polling: options.poll,
            stale: None,
            has_mouse: options.mouse,
            theme: options.theme,
            layout: Layout::default(),
            reader: Reader::default(),
            split_shift: 0,
            past_searches: Vec::new(),
            losses_seen: 0,
            last_sessions: HashMap::new(),
        }
    }

    pub fn say(&mut self, tone: Tone, message: &impl Say) {
        self.status = Some((tone, message.say(self.scene.language)));
    }

    /// Says something that is neither good nor bad.
    pub fn note(&mut self, message: impl Say) {
        self.say(Tone::Plain, &message);
    }

    /// Asks a question, to which a yes has the effect.
    pub fn confirm(&mut self, question: Message, text: impl Say, effect: Effect) {
        self.overlay = Some(Overlay::Confirm {
            title: self.scene.say(question),
            text: self.scene.say(text),
            effect,
            scroll: 0,
        });
    }

    pub fn ask(&mut self, question: Question, text: String) {
        self.overlay = Some(Overlay::Input { question, text });
    }

    pub fn show(&mut self, snapshot: &Arc<Snapshot>, view: View) {
        self.scene.show(snapshot, view);
        self.losses_seen = 0;
    }

    pub fn set_view(&mut self, view: View) {
        let before = self.scene.inspection.clone();
        self.last_sessions.insert(before.mode, before.session);
        self.show(&before.snapshot, view);
    }

    pub fn take(&mut self, update: Update) {
        match update {
            Update::Reloaded(Ok(snapshot)) => self.reloaded(&snapshot),
            Update::Reloaded(Err(error)) => self.stale = Some(error),
            Update::Switched(Ok(snapshot)) => {
                self.scene.resizes.clear();
                self.stale = None;
                self.show(&snapshot, self.view_for(&snapshot));
            }
            Update::Switched(Err(error)) | Update::NotKept(error) => self.say(Tone::Bad, &error),
            Update::Kept => {}
            Update::FellBackToPolling => self.is_polling = true,
        }
    }

    /// A real session is shown as what it is, and the main one once that is left.
    fn view_for(&self, snapshot: &Snapshot) -> View {
        let before = &self.scene.inspection;
        let key = &snapshot.settings().sessions.asked_key;
        if *key == before.snapshot.settings().sessions.asked_key {
            return before.view;
        }
        let session = key.as_ref().map_or(Session::Main, SessionKey::session);
        View {
            spawn: None,
            ..before.view.of(session)
        }
        .as_asked_in(&snapshot.setup)
    }

    /// Shows the same workspace, read again, and says what that changed.
    fn reloaded(&mut self, snapshot: &Arc<Snapshot>) {
        let before = self.scene.inspection.clone();
        self.show(snapshot, before.view);
        self.stale = None;
        let changes = FileChange::all_between(&before, &self.scene.inspection);
        self.scene.resizes.extend(
            changes
                .iter()
                .filter_map(|change| Some((change.file.clone(), change.resize?))),
        );
        let mut saves = std::mem::take(&mut self.scene.saves);
        if let Some(save) = saves.add(changes, &before, &self.scene) {
            self.status = Some((save.tone, save.notice.clone()));
        }
        self.scene.saves = saves;
    }

    /// Selects the file that loses most, or else has the least room. It is unfolded only if that leaves every row in sight.
    pub fn open_on_worst_file(&mut self, height: usize) {
        let keys: Vec<String> = self.scene.verdict().worst_files().map(file_key).collect();
        let pane = self.pane_mut();
        pane.set_height(height);
        if keys.into_iter().any(|key| pane.go_to(&Link::to(key))) && pane.has_headings_below() {
            pane.unfold_selected();
            if pane.rows.len() > height {
                pane.toggle();
            }
        }
        pane.scroll_to_top();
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
        let Some((node, bytes)) = self.search.step(self.tabs.pane_mut(), direction) else {
            return;
        };
        if self.tabs.current() == PROMPT_VIEW {
            let (tone, verdict) =
                verdict_on_match(&self.scene, &self.pane().tree.nodes[node], &bytes);
            self.say(tone, &verdict);
        }
    }

    pub fn is_typing(&self) -> bool {
        matches!(self.overlay, Some(Overlay::Input { .. }))
    }

    pub fn is_planning(&self) -> bool {
        self.scene.plan.is_some() && self.tabs.current() == PROMPT_VIEW
    }

    pub fn is_reading(&self) -> bool {
        self.reader.is_in_use(self.pane())
    }

    /// Gives the reader the text of the selection.
    pub fn open_reader(&mut self) {
        self.pane_mut();
        self.reader.follow_list(self.tabs.pane_mut(), &self.scene);
    }
}
