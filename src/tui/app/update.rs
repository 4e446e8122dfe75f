//! What each action does to the state.

use ratatui::layout::Position;
use strum::VariantArray;

use super::App;
use crate::analysis::audit::CellReason;
use crate::analysis::history::Happening;
use crate::tui::action::{Action, Effect, Motion, Question};
use crate::tui::card::Card;
use crate::tui::copying::text_to_copy;
use crate::tui::loader::Change;
use crate::tui::marking::{mark, part_under_cursor, reveal_first_moves, section_to_lift};
use crate::tui::overlays::{Closing, Overlay};
use crate::tui::reader::Reader;
use crate::tui::rows::file_link;
use crate::tui::search::Search;
use crate::tui::tree::Link;
use crate::tui::views::{HISTORY_VIEW, PROMPT_VIEW};

use crate::engine::bootstrap::memory_record;
use crate::engine::prompt::Secrets;
use crate::model::{LimitKind, MemoryRecord, Mode, Session, StoredSession, View};
use crate::present::Tone;
use crate::present::wording::msg;
use crate::text::Chars;

impl App {
    pub fn update(&mut self, action: Action) -> Option<Effect> {
        self.open_reader();
        if !matches!(action, Action::Redraw | Action::Wheel { .. }) {
            self.status = None;
        }
        match action {
            Action::Quit => Some(Effect::Quit),
            Action::Suspend => Some(Effect::Suspend),
            _ if self.overlay.is_some() => self.update_overlay(action),
            Action::Choose if self.selected_session().is_some() => self.inspect_session(),
            _ if self.is_planning() => self.update_plan(action),
            _ => self.update_panes(action),
        }
    }

    fn update_overlay(&mut self, action: Action) -> Option<Effect> {
        let overlay = self.overlay.as_mut()?;
        let closing = overlay.update(action, &self.layout, &self.past_searches);
        if let Overlay::Input {
            question: Question::Search,
            text: query,
        } = overlay
        {
            let is_given_up = matches!(closing, Some(Closing::Dismissed));
            self.search = Search::new(if is_given_up { "" } else { query }, &self.tabs.pane().tree);
        }
        let closing = closing?;
        self.overlay = None;
        match closing {
            Closing::Dismissed => {}
            Closing::Effect(effect) => return Some(effect),
            Closing::Answer { question, text } => return self.answer(question, &text),
            Closing::GoTo(link) => self.go_to(&link),
        }
        None
    }

    fn answer(&mut self, question: Question, text: &str) -> Option<Effect> {
        if matches!(question, Question::Search | Question::Find) && !text.is_empty() {
            self.past_searches.retain(|past| past != text);
            self.past_searches.push(text.to_owned());
        }
        match question {
            Question::Search => self.step_search(1),
            Question::ReportPath { quoting } => {
                let path = text.trim().to_owned();
                return (!path.is_empty()).then_some(Effect::WriteReport { path, quoting });
            }
            _ => {
                let tab = self.tabs.answer(question, text)?;
                self.set_tab(tab);
                self.pane_mut().go(Motion::Top);
            }
        }
        None
    }

    /// The actions that mean something else while a plan is open.
    fn update_plan(&mut self, action: Action) -> Option<Effect> {
        match (&action, part_under_cursor(self.pane(), &self.reader)) {
            (Action::Toggle, Some((file, byte, part))) => {
                if let Some((tone, notice)) = mark(&mut self.scene, file, byte, part) {
                    self.say(tone, &notice);
                }
            }
            (Action::Report, _) if self.scene.is_past() => {
                self.note(msg!("notice-not-in-the-past"))
            }
            (Action::Report, _) if self.scene.plan()?.moves.is_empty() => {
                self.note(msg!("planning-nothing-marked"))
            }
            (Action::Report, _) => return Some(Effect::AskToApply(None)),
            (Action::Back, _) if !self.is_reading() && self.search.query.is_empty() => {
                self.scene.plan = None
            }
            (Action::AcceptOffers, _)
                if self.scene.offered.is_some() || self.scene.marks.accepts_offers =>
            {
                self.scene.marks.accepts_offers ^= true;
                self.scene.make_plan();
            }
            (Action::Fit, _) => self.scene.plan = None,
            _ => return self.update_panes(action),
        }
        None
    }

    fn open_plan(&mut self) {
        self.scene.make_plan();
        self.scene.is_as_sent = false;
        self.set_tab(PROMPT_VIEW);
        self.reader.has_keys = false;
        reveal_first_moves(self.tabs.pane_mut(), &self.scene);
        self.note(match &self.scene.offered {
            Some(offered) => msg!(
                "planning-offers",
                chars = offered.offers().map(|moved| moved.chars).sum::<Chars>()
            ),
            None => msg!("planning-opened"),
        });
    }

    /// The reader comes first, and the list gets what it leaves.
    fn update_panes(&mut self, action: Action) -> Option<Effect> {
        let ends_search = action == Action::Back && !self.search.query.is_empty();
        let pane = self.tabs.pane_mut();
        if !ends_search
            && self
                .reader
                .update(&action, pane, &self.scene, self.layout.reader)
        {
            return None;
        }
        self.update_view(action)
    }

    /// Switches between the files as written and as sent, and stays at the same place in the file.
    fn switch_form(&mut self) {
        let place = self.reader.place_in_file(self.pane(), &self.scene);
        self.scene.is_as_sent = !self.scene.is_as_sent;
        if let Some((file, byte)) = place {
            Reader::return_to(self.pane_mut(), file, byte);
        }
    }

    fn update_view(&mut self, action: Action) -> Option<Effect> {
        let view = self.scene.inspection.view;
        match self.tabs.view().interpret(action, self.pane()) {
            Action::Move(motion) => self.pane_mut().go(motion),
            Action::MoveByHeads(step) => self.pane_mut().go_to_next(step, |node| node.depth == 0),
            Action::NextHeading(step) => self
                .pane_mut()
                .go_to_next(step, |node| node.text().is_none()),
            Action::Sort => {
                self.scene.is_sorted = !self.scene.is_sorted;
                self.note(if self.scene.is_sorted {
                    msg!("notice-by-size")
                } else {
                    msg!("notice-in-prompt-order")
                });
            }
            Action::SwitchForm => {
                self.switch_form();
                self.note(if self.scene.is_as_sent {
                    msg!("notice-as-sent")
                } else {
                    msg!("notice-as-written")
                });
            }
            Action::Saves => self.set_tab(HISTORY_VIEW),
            Action::Choose if self.selected_moment().is_some() => return self.show_moment(),
            Action::Choose if self.is_on_recordable_row() => return Some(Effect::Record),
            Action::Choose => self.choose(None),
            Action::ChooseAs(session) => self.choose(Some(session)),
            Action::Toggle => self.pane_mut().toggle(),
            Action::Left => self.pane_mut().go_left(),
            Action::Right => self.pane_mut().go_right(),
            Action::FoldAll => self.pane_mut().set_all_open(false),
            Action::UnfoldAll => self.pane_mut().set_all_open(true),
            Action::NextCut => self.next_cut(),
            Action::Fit if self.scene.plan.is_some() => self.set_tab(PROMPT_VIEW),
            Action::Fit => self.open_plan(),
            Action::NextTab(steps) => self.set_tab(self.tabs.after(steps, &self.scene)),
            Action::ShowTab(index) => self.set_tab(index),
            Action::SetMode(mode) => self.set_mode(mode),
            Action::NextSession => {
                let sessions = Session::VARIANTS;
                let next = (self.scene.inspection.session as usize + 1) % sessions.len();
                self.set_view(view.of(sessions[next]));
            }
            Action::PickAgent => match Overlay::agent_picker(&self.scene) {
                None => {
                    let agent = &self.scene.inspection.setup().agent.id;
                    self.note(msg!("notice-only-agent", agent));
                }
                picker => self.overlay = picker,
            },
            Action::PickRelease => self.overlay = Some(Overlay::release_picker(&self.scene)),
            Action::Try(kind, direction) => self.try_limit(kind, direction),
            Action::EndTrial => {
                self.set_view(View {
                    max_file_chars: None,
                    max_total_chars: None,
                    ..view
                });
                if self.scene.is_past() {
                    return Some(Effect::Load(Change::Revision(None)));
                }
                let is_trial = view != self.scene.inspection.view;
                let asked = &self.scene.inspection.snapshot.settings().sessions.asked_key;
                return (asked.is_some() && !is_trial)
                    .then_some(Effect::Load(Change::LeaveSession));
            }
            Action::Ask(question) => self.ask(question, String::new()),
            Action::NextMatch(_) if self.search.query.is_empty() => {
                self.note(msg!("notice-search-first"))
            }
            Action::NextMatch(direction) => self.step_search(direction),
            Action::Explain => self.explain(),
            Action::Help => self.overlay = Some(Overlay::Help { scroll: 0 }),
            Action::Edit | Action::MoveToTop | Action::Undo if self.scene.is_past() => {
                self.note(msg!("notice-not-in-the-past"))
            }
            Action::AcceptOffers if self.is_planning() => self.note(msg!("planning-no-offers")),
            Action::AcceptOffers => self.open_plan(),
            Action::MoveToTop => return self.move_to_top(),
            Action::Undo => {
                let text = msg!("planning-undo-effect");
                self.confirm(msg!("planning-undo-question"), text, Effect::Undo);
            }
            Action::MoveSplit(columns) => {
                self.split_shift = self.split_shift.saturating_add(columns)
            }
            Action::Edit => return self.edit(),
            Action::Copy => return self.copy(),
            Action::Report => return Some(Effect::AskReportPath),
            Action::Tokens => {
                self.scene.wants_tokens = !self.scene.wants_tokens;
                self.scene.tokens = None;
            }
            Action::Reveal => {
                self.scene.secrets = match self.scene.secrets {
                    Secrets::Masked => Secrets::Shown,
                    Secrets::Shown => Secrets::Masked,
                };
            }
            Action::Mouse => {
                self.has_mouse = !self.has_mouse;
                self.note(if self.has_mouse {
                    msg!("notice-mouse-on")
                } else {
                    msg!("notice-mouse-off")
                });
                return Some(Effect::Mouse(self.has_mouse));
            }
            Action::Reload => return Some(Effect::Load(Change::Reload)),
            Action::Back => {
                self.search = Search::default();
                self.tabs.forget_answers();
            }
            Action::Click(at) => return self.click(at),

            Action::Wheel { rows, .. } => self.pane_mut().scroll(rows),
            Action::Quit
            | Action::Suspend
            | Action::Type(_)
            | Action::Erase(_)
            | Action::Redraw => {}
        }
        None
    }

    /// A mode that has sessions comes back with the one that it last showed.
    fn set_mode(&mut self, mode: Mode) {
        let inspection = &self.scene.inspection;
        if mode == inspection.mode {
            return;
        }
        let session = if mode == Mode::None {
            None
        } else {
            self.last_sessions.get(&mode).copied()
        };
        self.set_view(View {
            mode: Some(mode),
            session,
            ..inspection.view
        });
    }

    fn choose(&mut self, session: Option<Session>) {
        let Some(link) = self.pane().selected_link().cloned() else {
            return self.pane_mut().toggle();
        };
        if let Some(session) = session {
            self.set_view(self.scene.inspection.view.of(session));
        }
        self.go_to(&link);
    }

    fn is_on_recordable_row(&self) -> bool {
        let selected = self.pane().selected_node();
        selected.is_some_and(|node| node.is_unrecorded)
            && self.scene.can_record()
            && !self.is_reading()
    }

    /// What shows the prompt as it was at the selected change, turn or commit.
    fn selected_moment(&self) -> Option<Change> {
        let subject = &self.pane().selected_node()?.subject;
        let history = self.scene.known_history()?;
        if let Some(entry) = subject.entry.and_then(|index| history.timeline.get(index)) {
            return Some(match &entry.what {
                Happening::Turn { session, .. } => Change::Turn {
                    key: session.clone(),
                    time: entry.moment(),
                },
                Happening::Change { .. } => Change::Revision(Some(entry.moment())),
            });
        }
        let track = history.tracks().nth(subject.track?)?;
        let commit = track.points.get(subject.point?)?.commit.as_ref();
        Some(Change::Revision(commit.map(|commit| commit.id.clone())))
    }

    fn show_moment(&mut self) -> Option<Effect> {
        let change = self.selected_moment()?;
        match self.pane().selected_link().cloned() {
            Some(link) => self.go_to(&link),
            None => self.set_tab(PROMPT_VIEW),
        }
        Some(Effect::Load(change))
    }

    fn selected_session(&self) -> Option<&StoredSession> {
        let key = self.pane().selected_node()?.subject.session.as_deref()?;
        let rows = self.scene.sessions.list.as_ref()?.rows.iter();
        rows.map(|row| &row.stored).find(|stored| stored.key == key)
    }

    fn inspect_session(&mut self) -> Option<Effect> {
        let StoredSession { agent, key, .. } = self.selected_session()?.clone();
        self.set_tab(PROMPT_VIEW);
        Some(Effect::Load(Change::Session { agent, key }))
    }

    /// The largest loss first, and then round the rest.
    fn next_cut(&mut self) {
        self.set_tab(PROMPT_VIEW);
        let verdict = self.scene.verdict();
        let losses = Vec::from_iter(verdict.with_retired().chain(&verdict.allowed));
        let Some(loss) = losses.get(self.losses_seen % losses.len().max(1)) else {
            return self.note(msg!("notice-nothing-is-cut"));
        };
        // A file with a wrong name, or in a wrong place, has no row to go to.
        let is_listed = self.scene.inspection.injection.file(loss.file()).is_some();
        if is_listed {
            self.go_to(&file_link(loss.file(), loss.first_line));
        } else {
            self.say(Tone::Bad, &msg!("notice-unlisted", loss));
        }
        self.losses_seen += 1;
    }

    /// Into the Prompt view. A line of a file is read in the reader, if there is one.
    fn go_to(&mut self, link: &Link) {
        self.set_tab(PROMPT_VIEW);
        if !self.pane_mut().go_to(link) {
            self.note(CellReason::NotInPrompt);
        }
        self.reader.has_keys = self.pane().sought.is_some();
    }

    fn explain(&mut self) {
        match Card::of(&self.scene, self.pane()) {
            Some(card) => self.overlay = Some(Overlay::Card(card)),
            None => self.note(msg!("notice-nothing-to-explain")),
        }
    }

    /// Steps to the next round number. The real limit ends the trial.
    fn try_limit(&mut self, kind: LimitKind, direction: isize) {
        let inspection = &self.scene.inspection;
        let Chars(now) = inspection.limits.get(kind).value;
        let real_limits = &inspection.snapshot.settings().bootstrap.limits;
        let Chars(real) = real_limits.get(kind).value;
        let step = if kind == LimitKind::Total && now > 5000 {
            5000
        } else {
            1000
        };
        let next = if direction > 0 {
            (now / step).saturating_add(1).saturating_mul(step)
        } else {
            ((now - 1) / step * step).max(now.min(1000))
        };
        let trial = (next != real).then_some(next);
        let mut view = inspection.view;
        match kind {
            LimitKind::File => view.max_file_chars = trial,
            LimitKind::Total => view.max_total_chars = trial,
        }
        self.set_view(view);
    }

    fn move_to_top(&mut self) -> Option<Effect> {
        let selected =
            part_under_cursor(self.pane(), &self.reader).ok_or(msg!("planning-select-section"));
        match selected.and_then(|(file, byte, _)| section_to_lift(&self.scene, file, byte)) {
            Ok(section) => return Some(Effect::AskToApply(Some(section))),
            Err(refusal) => self.note(refusal),
        }
        None
    }

    fn edit(&mut self) -> Option<Effect> {
        let node = self.pane().selected_node()?;
        let Some((path, line)) = &node.subject.editable else {
            self.note(msg!("notice-nothing-to-edit"));
            return None;
        };
        let in_text = self
            .reader
            .place_in_text(self.pane())
            .filter(|(page, _)| page.file() == node.subject.file)
            .and_then(|(page, byte)| page.file_line(byte));
        let effect = Effect::Edit {
            path: path.clone(),
            line: in_text.unwrap_or(*line),
        };
        let snapshot = &self.scene.inspection.snapshot;
        let file = snapshot.setup.short_path(path);
        if memory_record(snapshot, &file) != Some(MemoryRecord::Matches) {
            return Some(effect);
        }
        let text = if snapshot.settings().has_plugin {
            msg!("hand-edit-then-keep")
        } else {
            msg!("hand-edit-risk")
        };
        self.confirm(msg!("hand-edit-question", file), text, effect);
        None
    }

    fn copy(&mut self) -> Option<Effect> {
        let text = text_to_copy(&self.scene, self.pane(), &self.reader)?;
        self.note(msg!("notice-copied", chars = Chars::of(&text)));
        Some(Effect::Copy(text))
    }

    fn click(&mut self, at: Position) -> Option<Effect> {
        let mut buttons = self.layout.buttons.iter();
        if let Some((_, action)) = buttons.find(|(area, _)| area.contains(at)) {
            return self.update_view(action.clone());
        }
        let list = self.layout.list;
        if list.contains(at) {
            self.pane_mut()
                .click(usize::from(at.y - list.y), usize::from(at.x - list.x));
        }
        None
    }
}
