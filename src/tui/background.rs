//! Slow work, on other threads: tokens, the audit, a search, the history, the cost and the sessions.

use std::sync::{Arc, Weak};
use std::thread::JoinHandle;

use chrono::{DateTime, Utc};

use super::action::Motion;
use super::app::App;
use super::tree::Link;
use super::views::Slow;
use crate::analysis::audit::{AllAgents, Audit, Found, SessionAnswer};
use crate::analysis::cost::Cost;
use crate::analysis::history::History;
use crate::analysis::sessions::Sessions;
use crate::analysis::{Assessment, Tokens, assess};
use crate::load::{
    SessionDetail, load_all_agents, load_history, load_sessions, load_timeline, load_usage,
    markdown_holding, search_chats, sessions_changed_at,
};
use crate::model::{Result, Session, Target};
use crate::text::Phrase;

/// As much as the main thread has, so that what the commands can load, this can too.
pub const STACK_BYTES: usize = 8 << 20;

/// One piece of work at a time.
pub struct Worker<T>(pub Option<JoinHandle<T>>);

impl<T> Default for Worker<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Worker<T> {
    fn is_idle(&self) -> bool {
        self.0.is_none()
    }

    pub fn start(&mut self, work: impl FnOnce() -> T + Send + 'static) {
        self.0 = std::thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn(work)
            .ok();
    }

    pub fn finished(&mut self) -> Option<T> {
        self.0.take_if(|thread| thread.is_finished())?.join().ok()
    }
}

#[derive(Default)]
pub struct Background {
    tokens: Worker<(Arc<Assessment>, Tokens)>,
    history: Worker<Result<History>>,
    /// The journal is written only after a save is on screen.
    pub is_history_stale: bool,
    cost: Worker<Cost>,
    audit: Worker<(Audit, SessionAnswer)>,
    /// The assessment that the last audit was started for.
    audited: Weak<Assessment>,
    agents: Worker<AllAgents>,
    search: Worker<(String, Result<Found>)>,
    sessions: Worker<Sessions>,
    detail: Worker<(String, SessionDetail)>,
    /// A gateway writes to its stores all the time, so they are looked at only while they are shown.
    stores_changed_at: Option<DateTime<Utc>>,
    /// The inspection, and the visit to a view, that work was last started for.
    started_for: Option<(Weak<Assessment>, usize)>,
}

impl Background {
    /// Takes in what has finished, and starts what is due. Returns whether the screen has changed.
    pub fn catch_up(&mut self, app: &mut App, target: &Target) -> bool {
        let revision = app.scene.revision();
        self.take_results(app);
        self.take_matches(app);
        select_session(app);
        self.count_tokens(app);
        let slow = app.tabs.view().waits_for();
        if matches!(slow, Some(Slow::Search(_) | Slow::Agents)) {
            self.work_out_audit(app);
        }
        match slow {
            Some(Slow::Search(text)) => self.search(app, text),
            Some(Slow::Agents) => self.read_agents(app, target),
            Some(Slow::History) => self.read_history(app),
            Some(Slow::Cost) => self.work_out_cost(app),
            Some(Slow::Sessions) => {
                self.read_sessions(app, target);
                self.read_detail(app);
            }
            None => {}
        }
        app.scene.revision() != revision
    }

    fn take_results(&mut self, App { scene, .. }: &mut App) {
        if let Some((counted, tokens)) = self.tokens.finished()
            && scene.wants_tokens
            && Arc::ptr_eq(&counted, &scene.inspection)
        {
            scene.tokens = Some(tokens);
        }
        if let Some(history) = self.history.finished() {
            scene.history = Some(history);
        }
        if let Some(audit) = self.audit.finished() {
            scene.audit = Some(audit);
        }
        if let Some(all) = self.agents.finished() {
            scene.all_agents = Some(all);
        }
        if let Some(cost) = self.cost.finished() {
            scene.cost = Some(cost);
        }
        if let Some((key, detail)) = self.detail.finished() {
            scene.sessions.add_detail(key, detail);
        }
        if let Some(sessions) = self.sessions.finished() {
            scene.sessions.replace(sessions);
        }
    }

    /// Whether the view's slow work has to be done again. A commit changes no file that is watched, so
    /// coming back to a view counts as well as a new inspection.
    fn take_turn(&mut self, app: &App) -> bool {
        let (inspection, visit) = (&app.scene.inspection, app.tabs.visits());
        let earlier = self
            .started_for
            .replace((Arc::downgrade(inspection), visit));
        earlier.is_none_or(|(earlier, earlier_visit)| {
            earlier.as_ptr() != Arc::as_ptr(inspection) || earlier_visit != visit
        })
    }

    /// The cursor goes to the first match of a new search.
    fn take_matches(&mut self, app: &mut App) {
        let has_table = app.scene.audit.is_some();
        let Some((text, found)) = has_table.then(|| self.search.finished()).flatten() else {
            return;
        };
        let is_new = is_new_search(app, &text);
        let is_shown = app.tabs.view().waits_for() == Some(Slow::Search(text.clone()));
        app.scene.found = Some((text, found));
        if is_new && is_shown {
            app.pane_mut().go(Motion::Top);
            app.pane_mut().go(Motion::Rows(2));
        }
    }

    fn search(&mut self, app: &App, text: String) {
        let scene = &app.scene;
        if self.search.is_idle() && (self.take_turn(app) || is_new_search(app, &text)) {
            let (snapshot, view) = (scene.inspection.snapshot.clone(), scene.inspection.view);
            self.search.start(move || {
                let found = Phrase::of(&text).map_or(Ok(Found::default()), |phrase| {
                    let chats = search_chats(&snapshot.setup, &phrase);
                    let others = markdown_holding(&phrase, &snapshot)?;
                    Ok(Audit::of(&snapshot, &view).find(&phrase, &others, &chats))
                });
                (text, found)
            });
        }
    }

    fn count_tokens(&mut self, app: &App) {
        let scene = &app.scene;
        if scene.wants_tokens && scene.tokens.is_none() && self.tokens.is_idle() {
            let inspection = scene.inspection.clone();
            self.tokens.start(move || {
                let tokens = Tokens::of(&inspection);
                (inspection, tokens)
            });
        }
    }

    fn read_history(&mut self, app: &mut App) {
        if app.scene.history.is_none() && self.history.is_idle() && !app.scene.is_past() {
            app.scene.history = load_timeline(&app.scene.inspection).map(Ok);
        }
        let scene = &app.scene;
        if self.history.is_idle()
            && (self.take_turn(app) | std::mem::take(&mut self.is_history_stale))
        {
            let (snapshot, view) = (scene.latest.clone(), scene.inspection.view);
            self.history
                .start(move || load_history(&assess(&snapshot, &view), None));
        }
    }

    fn work_out_cost(&mut self, app: &App) {
        let scene = &app.scene;
        if self.cost.is_idle() && self.take_turn(app) {
            let inspection = scene.inspection.clone();
            self.cost
                .start(move || Cost::of(&inspection, load_usage(inspection.setup())));
        }
    }

    fn work_out_audit(&mut self, app: &App) {
        let shown = app.scene.inspection.clone();
        if self.audit.is_idle() && !self.audited.ptr_eq(&Arc::downgrade(&shown)) {
            self.audited = Arc::downgrade(&shown);
            self.audit.start(move || {
                let audit = Audit::of(&shown.snapshot, &shown.view);
                // The inspector opens on the main session, and the usual question is what a sub-agent lacks.
                let is_main = matches!(shown.session, Session::Main | Session::Heartbeat);
                let opening = audit.answer(if is_main {
                    Session::Subagent
                } else {
                    shown.session
                });
                (audit, opening)
            });
        }
    }

    fn read_agents(&mut self, app: &App, target: &Target) {
        let own = &app.scene.latest;
        if own.setup.agent_ids.len() > 1 && self.agents.is_idle() && self.take_turn(app) {
            let (target, own) = (target.clone(), own.clone());
            self.agents.start(move || load_all_agents(&target, &own));
        }
    }

    fn read_sessions(&mut self, app: &App, target: &Target) {
        let scene = &app.scene;
        if !self.sessions.is_idle() {
            return;
        }
        let changed_at = scene.sessions.list.as_deref().and_then(sessions_changed_at);
        let has_changed = std::mem::replace(&mut self.stores_changed_at, changed_at) != changed_at;
        if self.take_turn(app) || has_changed {
            let (target, own) = (target.clone(), scene.latest.clone());
            self.sessions.start(move || load_sessions(&target, &own));
        }
    }

    fn read_detail(&mut self, app: &App) {
        let scene = &app.scene;
        if self.detail.is_idle()
            && let Some((sessions, index)) = scene.sessions.lacking_detail()
        {
            let state = scene.latest.setup.places.state.clone();
            self.detail.start(move || {
                let row = &sessions.rows[index];
                let detail = SessionDetail::of(&row.stored, &state, sessions.snapshot_for(row));
                (row.stored.key.clone(), detail)
            });
        }
    }
}

fn is_new_search(app: &App, text: &str) -> bool {
    !matches!(&app.scene.found, Some((earlier, _)) if earlier == text)
}

fn select_session(app: &mut App) {
    if app.tabs.view().waits_for() != Some(Slow::Sessions) {
        return;
    }
    if let Some(first) = app.scene.sessions.first_to_select() {
        app.pane_mut().go_to(&Link::to(first));
    }
    let selected = app.pane().selected_node();
    let key = selected.and_then(|node| node.subject.session.clone());
    if let Some(key) = key.filter(|key| !app.scene.sessions.is_selected(key)) {
        app.scene.sessions.select(&key);
    }
}
