//! A picker, a box or a typed line, and what actions do while it has the keys.

use super::action::{Action, Effect, Erasure, Question};
use super::card::Card;
use super::layout::Layout;
use super::loader::Change;
use super::scene::Scene;
use super::tree::Link;
use crate::model::{ReleaseName, Setup};
use crate::present::Quoting;
use crate::present::wording::msg;
use crate::rules::{Rules, known_releases};

/// What has the keys for now.
pub enum Overlay {
    Help {
        scroll: usize,
    },
    Card(Card),
    Picker {
        title: String,
        choices: Vec<(String, Change)>,
        cursor: usize,
    },
    Input {
        question: Question,
        text: String,
    },
    /// A yes has the effect.
    Confirm {
        title: String,
        text: String,
        effect: Effect,
        scroll: usize,
    },
}

/// What follows when an overlay closes.
pub enum Closing {
    Dismissed,
    Effect(Effect),
    Answer { question: Question, text: String },
    GoTo(Link),
}

impl Overlay {
    /// `None` while it stays open.
    pub fn update(
        &mut self,
        action: Action,
        layout: &Layout,
        past_searches: &[String],
    ) -> Option<Closing> {
        let area = layout.overlay;
        let rows = match action {
            Action::Move(motion) => motion.rows(area.height.into()),
            Action::Wheel { rows, .. } => rows,
            _ => 0,
        };
        match (self, action) {
            (Self::Input { question, text }, Action::Choose) => {
                return Some(Closing::Answer {
                    question: *question,
                    text: text.clone(),
                });
            }
            (
                Self::Input {
                    question: Question::ReportPath { quoting },
                    ..
                },
                Action::NextTab(_),
            ) => {
                *quoting = match quoting {
                    Quoting::Nothing => Quoting::LostLines,
                    Quoting::LostLines => Quoting::Everything,
                    Quoting::Everything => Quoting::Nothing,
                }
            }
            (
                Self::Input {
                    question: Question::Search | Question::Find,
                    text,
                },
                Action::Move(_),
            ) => recall(text, past_searches, rows),
            // These are the actions of the keys n and y.
            (Self::Confirm { .. }, Action::NextMatch(1)) => return Some(Closing::Dismissed),
            (Self::Confirm { effect, .. }, Action::Choose | Action::Copy) => {
                return Some(Closing::Effect(effect.clone()));
            }
            (Self::Card(card), Action::Choose) => {
                let place = card.places.get(card.cursor);
                return Some(
                    place.map_or(Closing::Dismissed, |(.., link)| Closing::GoTo(link.clone())),
                );
            }
            (Self::Input { text, .. }, Action::Type(more)) => text.push_str(&more),
            (Self::Input { text, .. }, Action::Erase(erasure)) => erase(text, erasure),
            (
                Self::Picker {
                    choices, cursor, ..
                },
                Action::Choose | Action::Toggle,
            ) => {
                return Some(Closing::of_choice(choices.get(*cursor)));
            }
            (Self::Picker { choices, .. }, Action::Click(at)) if area.contains(at) => {
                return Some(Closing::of_choice(
                    choices.get(layout.overlay_top + usize::from(at.y - area.y)),
                ));
            }
            (
                _,
                Action::Back | Action::Choose | Action::Help | Action::Explain | Action::Click(_),
            ) => return Some(Closing::Dismissed),
            (
                Self::Picker {
                    choices, cursor, ..
                },
                _,
            ) => *cursor = cursor.saturating_add_signed(rows).min(choices.len() - 1),
            (Self::Card(card), _) => {
                card.cursor = card
                    .cursor
                    .saturating_add_signed(rows)
                    .min(card.places.len().saturating_sub(1))
            }
            (Self::Help { scroll } | Self::Confirm { scroll, .. }, _) => {
                *scroll = scroll.saturating_add_signed(rows)
            }
            (Self::Input { .. }, _) => {}
        }
        None
    }

    /// `None` when there is no other agent to pick.
    pub fn agent_picker(scene: &Scene) -> Option<Self> {
        let Setup {
            agent, agent_ids, ..
        } = scene.inspection.setup();
        let cursor = agent_ids.iter().position(|id| *id == agent.id)?;
        let choice = |id: &String| (id.clone(), Change::Agent(id.clone()));
        (agent_ids.len() > 1).then(|| Self::Picker {
            title: scene.say(msg!("overlay-agent")),
            choices: agent_ids.iter().map(choice).collect(),
            cursor,
        })
    }

    pub fn release_picker(scene: &Scene) -> Self {
        let mut names = vec![ReleaseName::Standalone];
        names.extend(
            known_releases()
                .into_iter()
                .rev()
                .map(ReleaseName::OpenClaw),
        );

        let mut choices = vec![(
            format!("  {}", scene.say(msg!("overlay-find-release"))),
            Change::Release(None),
        )];
        let mut cursor = 0;
        for name in names {
            let mut mark = ' ';
            if name == scene.inspection.snapshot.release().name {
                mark = '●';
                cursor = choices.len();
            }
            let era = Rules::named(&name).era;
            let limits = scene.say(msg!(
                "overlay-limits",
                file = format!("{:>7}", era.file_limit),
                total = format!("{:>7}", era.total_limit)
            ));
            let name = name.to_string();
            choices.push((
                format!("{mark} {name:<12}{limits}"),
                Change::Release(Some(name)),
            ));
        }
        Self::Picker {
            title: scene.say(msg!("overlay-release")),
            choices,
            cursor,
        }
    }
}

impl Closing {
    fn of_choice(choice: Option<&(String, Change)>) -> Self {
        choice.map_or(Self::Dismissed, |(_, change)| {
            Self::Effect(Effect::Load(change.clone()))
        })
    }
}

fn erase(text: &mut String, erasure: Erasure) {
    let kept = match erasure {
        Erasure::Letter => text.char_indices().next_back().map_or(0, |(last, _)| last),
        Erasure::Word => text
            .trim_end_matches([' ', '/'])
            .rfind([' ', '/'])
            .map_or(0, |gap| gap + 1),
        Erasure::Line => 0,
    };
    text.truncate(kept);
}

/// Replaces the line with an earlier search, or a later one. Past the latest it is empty.
fn recall(text: &mut String, past: &[String], step: isize) {
    let here = past
        .iter()
        .position(|earlier| earlier == text)
        .unwrap_or(past.len());
    *text = past
        .get(here.saturating_add_signed(step))
        .cloned()
        .unwrap_or_default();
}
