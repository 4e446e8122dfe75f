//! What each action does to the state.

use ratatui::layout::Position;

use super::action::{Action, Effect, Motion};
use super::app::{App, Overlay, Question, Tab};
use super::search::Search;
use super::tree::{Content, Link};
use crate::engine::prompt::Secrets;
use crate::load::LimitKind;
use crate::model::view::{Session, View};
use crate::present::Tone;
use crate::present::audit::CELL_WIDTH;
use crate::text::{Chars, count};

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
        let view = self.inspection.view;
        let is_on_cells = self.pane().selected().is_some_and(|(_, node)| matches!(node.content, Content::Cells { .. }));
        match action {
            Action::Move(Motion::Rows(step)) if self.tab == Tab::Findings => self.pane_mut().go_by_heads(step),
            Action::Move(motion) => self.pane_mut().go(motion),
            Action::Choose => return self.choose(),
            Action::Toggle => self.pane_mut().toggle(),
            Action::Left if is_on_cells && self.column > 0 => self.column -= 1,
            Action::Right if is_on_cells => self.column = (self.column + 1).min(Session::ALL.len() - 1),
            Action::Left => self.pane_mut().fold_or_leave(),
            Action::Right => self.pane_mut().unfold_or_enter(),
            Action::FoldAll | Action::UnfoldAll => self.pane_mut().set_all_open(action == Action::UnfoldAll),
            Action::NextCut => self.next_cut(),
            Action::NextTab(step) => self.set_tab(Tab::ALL[(self.tab as isize + step).rem_euclid(4).cast_unsigned()]),
            Action::SetMode(mode) if mode == self.inspection.mode => {}
            Action::SetMode(mode) => {
                let session = self.last_sessions.get(&mode).copied().filter(|_| mode != crate::model::view::Mode::None);
                self.set_view(View { mode: Some(mode), session, ..view });
            }
            Action::NextSession => {
                self.set_view(view.of(Session::ALL[(self.inspection.session as usize + 1) % Session::ALL.len()]))
            }
            Action::PickAgent => self.pick_agent(),
            Action::PickRelease => self.pick_release(),
            Action::Try(kind, step) => self.try_limit(kind, step),
            Action::EndTrial => self.set_view(View { max_file_chars: None, max_total_chars: None, ..view }),
            Action::Search => {
                self.overlay = Some(Overlay::Input(
                    if self.tab == Tab::Audit { Question::Find } else { Question::Search },
                    String::new(),
                ))
            }
            Action::NextMatch(_) if self.search.query.is_empty() => self.say(Tone::Plain, "Press / to search first."),
            Action::NextMatch(direction) => self.step_search(direction),
            Action::Explain => self.overlay = Some(Overlay::Explanation { scroll: 0 }),
            Action::Help => self.overlay = Some(Overlay::Help { scroll: 0 }),
            Action::AskCommand => self.overlay = Some(Overlay::Input(Question::Command, String::new())),
            Action::Edit => return self.edit(),
            Action::Copy => return self.copy(),
            Action::Report => return Some(Effect::AskReportPath),
            Action::Tokens => {
                (self.wants_tokens, self.tokens) = (!self.wants_tokens, None);
                self.invalidate();
            }
            Action::Reveal => {
                self.secrets = if self.secrets == Secrets::Masked { Secrets::Shown } else { Secrets::Masked };
                self.invalidate();
            }
            Action::Mouse => {
                self.has_mouse = !self.has_mouse;
                self.say(
                    Tone::Plain,
                    if self.has_mouse {
                        "The mouse is on."
                    } else {
                        "The mouse is the terminal's, for selecting text. Press m to take it back."
                    },
                );
                return Some(Effect::Mouse(self.has_mouse));
            }
            Action::Reload => return Some(Effect::Reload),
            Action::Back => {
                (self.search, self.sought, self.command) = (Search::default(), String::new(), None);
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

    fn choose(&mut self) -> Option<Effect> {
        let subject = self.pane().selected()?.1.subject.clone();
        match (&subject.link, self.tab) {
            (Some(spot), Tab::Audit) => {
                self.set_view(self.inspection.view.of(Session::ALL[self.column]));
                self.jump(spot);
            }
            (Some(spot), _) => self.jump(spot),
            // A line of a config has no place in the prompt.
            (None, Tab::Findings) => return self.edit(),
            (None, _) => self.pane_mut().toggle(),
        }
        None
    }

    fn jump(&mut self, spot: &Link) {
        self.set_tab(Tab::Prompt);
        if !self.pane_mut().go_to(spot) {
            self.say(Tone::Plain, "It is not in this session's prompt.");
        }
    }

    fn next_cut(&mut self) {
        self.set_tab(Tab::Prompt);
        let pane = self.pane_mut();
        let (here, nodes) = (pane.selected().map_or(0, |(row, _)| row.node), &pane.tree.nodes);
        match (1..=nodes.len()).map(|ahead| (here + ahead) % nodes.len()).find(|node| nodes[*node].is_cut) {
            Some(node) => pane.reveal(node, 0),
            None => self.say(Tone::Good, "Nothing is cut."),
        }
    }

    fn try_limit(&mut self, kind: LimitKind, direction: isize) {
        let (inspection, mut view) = (&self.inspection, self.inspection.view);
        let (now, real) = (inspection.limits.get(kind).value.0, inspection.snapshot.limits.get(kind).value.0);
        let step = if kind == LimitKind::Total && now > 5000 { 5000 } else { 1000 };
        let next = if direction > 0 {
            (now / step).saturating_add(1).saturating_mul(step)
        } else {
            ((now - 1) / step * step).max(now.min(1000))
        };
        *(if kind == LimitKind::File { &mut view.max_file_chars } else { &mut view.max_total_chars }) =
            (next != real).then_some(next);
        self.set_view(view);
    }

    fn edit(&mut self) -> Option<Effect> {
        let (row, node) = self.pane().selected()?;
        let is_numbered = matches!(&node.content, Content::Text(text) if text.numbering.is_some());
        let effect = node
            .subject
            .editable
            .clone()
            .map(|(path, line)| Effect::Edit(path, if is_numbered { row.line } else { line }));
        if effect.is_none() {
            self.say(Tone::Plain, "Select a file, a skill or a finding to edit it.");
        }
        effect
    }

    /// A section or file is copied as the model gets it, and anything else as it is shown.
    fn copy(&mut self) -> Option<Effect> {
        let (pane, inspection) = (self.pane(), &self.inspection);
        let (row, node) = pane.selected()?;
        let head =
            Some(row.node).filter(|_| !matches!(node.content, Content::Text(_))).or(node.parent).unwrap_or(row.node);
        let (top, file) = (&pane.tree.nodes[head], self.selected_file().filter(|file| file.is_printed()));
        let text = match (top.depth, top.subject.section, file) {
            (0, Some(section), _) => inspection.text(self.secrets, |index| index == section),
            (1, _, Some(file)) if self.secrets == Secrets::Masked => file.masked_text()?,
            (1, _, Some(file)) => file.body.as_ref()?.text().to_owned(),
            _ => {
                let nodes = &pane.tree.nodes[pane.tree.subtree(head)];
                let skipped = usize::from(top.subject.file.is_some() && nodes.len() > 1);
                nodes[skipped..].iter().map(|node| node.words().0).collect::<Vec<_>>().join("\n")
            }
        };
        self.say(Tone::Plain, format!("Sent {} to the terminal's clipboard.", count(Chars::of(&text).0, "character")));
        Some(Effect::Copy(text))
    }

    fn click(&mut self, at: Position) -> Option<Effect> {
        if let Some((_, action)) = self.layout.buttons.iter().find(|(area, _)| area.contains(at)) {
            return self.update_view(action.clone());
        }
        let list = self.layout.list;
        let pane = self.pane_mut();
        let row = Some(pane.top + usize::from(at.y.checked_sub(list.y)?))
            .filter(|row| list.contains(at) && *row < pane.rows.len())?;
        pane.cursor = row;
        if pane.tree.can_fold(pane.rows[row].node) {
            pane.toggle();
        }
        let cells_from_right = usize::from(list.right() - at.x).saturating_sub(2) / CELL_WIDTH;
        self.column = (Session::ALL.len() - 1)
            .checked_sub(cells_from_right)
            .filter(|_| self.tab == Tab::Audit)
            .unwrap_or(self.column);
        None
    }
}
