//! What each action does to the state.

use std::borrow::Cow;

use ratatui::layout::Position;

use super::action::{Action, Effect};
use super::app::{App, Overlay};
use super::loader::Change;
use super::search::Search;
use super::tree::Content;
use super::views::PROMPT_VIEW;
use crate::engine::prompt::Secrets;
use crate::model::{LimitKind, Mode, Session, View};
use crate::present::Tone;
use crate::present::wording::News;
use crate::text::Chars;
use clap::ValueEnum;

impl App {
    pub fn update(&mut self, action: Action) -> Option<Effect> {
        self.pane_mut();
        if !matches!(action, Action::Redraw | Action::Wheel(..)) {
            self.status = None;
        }
        match (action, self.overlay.take()) {
            (Action::Quit, _) => Some(Effect::Quit),
            (action, Some(overlay)) => self.update_overlay(action, overlay),
            (action, None) => self.update_view(action),
        }
    }

    fn update_view(&mut self, action: Action) -> Option<Effect> {
        let view = self.scene.inspection.view;
        match self.tabs.view().interpret(action, self.pane()) {
            Action::Move(motion) => self.pane_mut().go(motion),
            Action::MoveByHeads(step) => self.pane_mut().go_by_heads(step),
            Action::Choose => self.choose(None),
            Action::ChooseAs(session) => self.choose(Some(session)),
            Action::Toggle => self.pane_mut().toggle(),
            Action::Left => self.pane_mut().go_left(),
            Action::Right => self.pane_mut().go_right(),
            Action::FoldAll => self.pane_mut().set_all_open(false),
            Action::UnfoldAll => self.pane_mut().set_all_open(true),
            Action::NextCut => self.next_cut(),
            Action::NextTab(steps) => self.set_tab(self.tabs.after(steps)),
            Action::SetMode(mode) => self.set_mode(mode),
            Action::NextSession => {
                let sessions = Session::value_variants();
                let next = (self.scene.inspection.session as usize + 1) % sessions.len();
                self.set_view(view.of(sessions[next]));
            }
            Action::PickAgent => self.pick_agent(),
            Action::PickRelease => self.pick_release(),
            Action::Try(kind, direction) => self.try_limit(kind, direction),
            Action::EndTrial => self.set_view(View {
                max_file_chars: None,
                max_total_chars: None,
                ..view
            }),
            Action::Ask(question) => self.overlay = Some(Overlay::Input(question, String::new())),
            Action::NextMatch(_) if self.search.query.is_empty() => {
                self.say(Tone::Plain, &News::SearchFirst)
            }
            Action::NextMatch(direction) => self.step_search(direction),
            Action::Explain => self.overlay = Some(Overlay::Explanation { scroll: 0 }),
            Action::Help => self.overlay = Some(Overlay::Help { scroll: 0 }),
            Action::Edit => return self.edit(),
            Action::Copy => return self.copy(),
            Action::Report => return Some(Effect::AskReportPath),
            Action::Tokens => {
                self.scene.wants_tokens = !self.scene.wants_tokens;
                self.scene.tokens = None;
                self.invalidate();
            }
            Action::Reveal => {
                self.scene.secrets = match self.scene.secrets {
                    Secrets::Masked => Secrets::Shown,
                    Secrets::Shown => Secrets::Masked,
                };
                self.invalidate();
            }
            Action::Mouse => {
                self.has_mouse = !self.has_mouse;
                let news = if self.has_mouse {
                    News::MouseOn
                } else {
                    News::MouseOff
                };
                self.say(Tone::Plain, &news);
                return Some(Effect::Mouse(self.has_mouse));
            }
            Action::Reload => return Some(Effect::Load(Change::Reload)),
            Action::Back => {
                self.search = Search::default();
                self.tabs.forget_answers();
                self.invalidate();
            }
            Action::Suspend => return Some(Effect::Suspend),
            Action::Click(at) => return self.click(at),
            Action::Wheel(at, rows) if self.layout.side.contains(at) => {
                self.side.scroll = self.side.scroll.saturating_add_signed(rows)
            }
            Action::Wheel(_, rows) => self.pane_mut().scroll(rows),
            Action::Quit | Action::Type(_) | Action::Erase(_) | Action::Redraw => {}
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
        self.set_tab(PROMPT_VIEW);
        if !self.pane_mut().go_to(&link) {
            self.say(Tone::Plain, &News::NotInPrompt);
        }
    }

    fn next_cut(&mut self) {
        self.set_tab(PROMPT_VIEW);
        let pane = self.pane_mut();
        let here = pane.selected().map_or(0, |(row, _)| row.node);
        let nodes = &pane.tree.nodes;
        let mut ahead = (1..=nodes.len()).map(|steps| (here + steps) % nodes.len());
        match ahead.find(|node| nodes[*node].is_cut) {
            Some(node) => pane.reveal(node, 0),
            None => self.say(Tone::Good, &News::NothingIsCut),
        }
    }

    /// Steps to the next round number. The real limit ends the trial.
    fn try_limit(&mut self, kind: LimitKind, direction: isize) {
        let inspection = &self.scene.inspection;
        let Chars(now) = inspection.limits.get(kind).value;
        let Chars(real) = inspection
            .snapshot
            .settings()
            .bootstrap
            .limits
            .get(kind)
            .value;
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

    fn edit(&mut self) -> Option<Effect> {
        let (row, node) = self.pane().selected()?;
        let Some((path, line)) = &node.subject.editable else {
            self.say(Tone::Plain, &News::NothingToEdit);
            return None;
        };
        let is_numbered = matches!(&node.content, Content::Text(text) if text.numbering.is_some());
        Some(Effect::Edit(
            path.clone(),
            if is_numbered { row.line } else { *line },
        ))
    }

    fn copy(&mut self) -> Option<Effect> {
        let text = self.selected_text()?;
        self.say(Tone::Plain, &News::Copied(Chars::of(&text)));
        Some(Effect::Copy(text))
    }

    /// A section or file as the model gets it, and anything else as it is shown.
    fn selected_text(&self) -> Option<String> {
        let tree = &self.pane().tree;
        let (row, node) = self.pane().selected()?;
        let head = match (&node.content, node.parent) {
            (Content::Text(_), Some(parent)) => parent,
            _ => row.node,
        };
        let top = &tree.nodes[head];
        let secrets = self.scene.secrets;
        if top.depth == 0
            && let Some(section) = top.subject.section
        {
            return Some(
                self.scene
                    .inspection
                    .text_of(secrets, |index| index == section),
            );
        }
        if top.depth == 1
            && let Some(file) = self.selected_file()
            && file.is_printed()
        {
            return match secrets {
                Secrets::Masked => file.masked_text(),
                Secrets::Shown => Some(file.body.as_ref()?.text().to_owned()),
            };
        }
        let nodes = &tree.nodes[tree.subtree(head)];
        let skips_label = top.subject.file.is_some() && nodes.len() > 1;
        let lines: Vec<Cow<str>> = nodes
            .iter()
            .skip(usize::from(skips_label))
            .map(|node| node.words().0)
            .collect();
        Some(lines.join("\n"))
    }

    fn click(&mut self, at: Position) -> Option<Effect> {
        if let Some((_, action)) = self
            .layout
            .buttons
            .iter()
            .find(|(area, _)| area.contains(at))
        {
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
