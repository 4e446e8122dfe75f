//! What actions do while a picker, a box or a typed line has the keys.

use super::action::{Action, Effect, Erasure, Motion};
use super::app::{App, Overlay, Question, Tab};
use super::search::Search;
use crate::present::Tone;
use crate::rules::{ReleaseName, Rules, known_releases};

impl App {
    /// The overlay has been taken, and stays closed unless it is put back.
    pub(super) fn update_overlay(&mut self, action: Action, mut overlay: Overlay) -> Option<Effect> {
        let (area, mut effect) = (self.layout.overlay, None);
        let rows = match action {
            Action::Move(motion) => motion.rows(area.height.into()),
            Action::Wheel(_, rows) => rows,
            _ => 0,
        };
        match (&mut overlay, action) {
            (_, Action::Suspend) => effect = Some(Effect::Suspend),
            (Overlay::Input(Question::Search, _), Action::Back) => {
                self.search = Search::default();
                return None;
            }
            (Overlay::Input(question, text), Action::Choose) => return self.answer(*question, text),
            (Overlay::Input(Question::ReportPath { with_text }, _), Action::NextTab(_)) => *with_text = !*with_text,
            (Overlay::Input(_, text), Action::Type(more)) => text.push_str(&more),
            (Overlay::Input(_, text), Action::Erase(erasure)) => erase(text, erasure),
            (Overlay::Picker { choices, cursor, .. }, Action::Choose | Action::Toggle) => {
                return Some(choices.swap_remove(*cursor).1);
            }
            (Overlay::Picker { choices, .. }, Action::Click(at)) if area.contains(at) => {
                return choices
                    .get(self.layout.overlay_top + usize::from(at.y - area.y))
                    .map(|(_, effect)| effect.clone());
            }
            (_, Action::Back | Action::Choose | Action::Help | Action::Explain | Action::Click(_)) => return None,
            (Overlay::Picker { choices, cursor, .. }, _) => {
                *cursor = cursor.saturating_add_signed(rows).min(choices.len() - 1)
            }
            (Overlay::Help { scroll } | Overlay::Explanation { scroll }, _) => {
                *scroll = scroll.saturating_add_signed(rows)
            }
            (Overlay::Input(..), _) => {}
        }
        if let Overlay::Input(Question::Search, query) = &overlay {
            self.search = Search::new(query, &self.pane().tree);
        }
        self.overlay = Some(overlay);
        effect
    }

    fn answer(&mut self, question: Question, text: &str) -> Option<Effect> {
        match question {
            Question::Search => self.step_search(1),
            Question::Find => {
                self.sought = text.to_owned();
                self.invalidate();
                self.pane_mut().go(Motion::Top);
                self.pane_mut().go(Motion::Rows(1));
            }
            _ if text.trim().is_empty() => {}
            Question::Command => {
                self.command = Some((text.to_owned(), None));
                self.invalidate();
                self.set_tab(Tab::Access);
                self.pane_mut().go(Motion::Top);
            }
            Question::ReportPath { with_text } => {
                return Some(Effect::WriteReport { path: text.trim().to_owned(), with_text });
            }
        }
        None
    }

    pub(super) fn pick_agent(&mut self) {
        let setup = &self.inspection.snapshot.setup;
        let choices = setup.agent_ids.iter().map(|id| (id.clone(), Effect::SwitchAgent(id.clone()))).collect();
        match setup.agent_ids.iter().position(|id| *id == setup.agent.id).filter(|_| setup.agent_ids.len() > 1) {
            Some(cursor) => self.overlay = Some(Overlay::Picker { title: "Agent", choices, cursor }),
            None => self.say(Tone::Plain, format!("There is only one agent here: {}.", setup.agent.id)),
        }
    }

    pub(super) fn pick_release(&mut self) {
        let release = &self.inspection.snapshot.release;
        let names: Vec<ReleaseName> = std::iter::once(ReleaseName::Standalone)
            .chain(known_releases().into_iter().rev().map(ReleaseName::OpenClaw))
            .collect();
        let choice = |name: &ReleaseName| {
            let era = Rules::of(name).era;
            (
                format!(
                    "{} {:<12}{:>7} a file, {:>7} in all",
                    if *name == release.name { "●" } else { " " },
                    name.to_string(),
                    era.file_limit,
                    era.total_limit
                ),
                Effect::SwitchRelease(Some(name.to_string())),
            )
        };
        let choices = std::iter::once(("  Find it automatically".into(), Effect::SwitchRelease(None)))
            .chain(names.iter().map(choice))
            .collect();
        let cursor = names.iter().position(|name| *name == release.name).map_or(0, |index| index + 1);
        self.overlay = Some(Overlay::Picker { title: "Release", choices, cursor });
    }
}

fn erase(text: &mut String, erasure: Erasure) {
    let kept = match erasure {
        Erasure::Letter => text.char_indices().next_back().map_or(0, |(last, _)| last),
        Erasure::Word => text.trim_end_matches([' ', '/']).rfind([' ', '/']).map_or(0, |gap| gap + 1),
        Erasure::Line => 0,
    };
    text.truncate(kept);
}
