//! A picker, a box or a typed line, and what actions do while it has the keys.

use super::action::{Action, Effect, Erasure, Question};
use super::card::Card;
use super::layout::Layout;
use super::loader::Change;
use super::scene::Scene;
use super::tree::Link;
use crate::model::ReleaseName;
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
        let dismisses = matches!(
            action,
            Action::Back | Action::Choose | Action::Help | Action::Explain | Action::Click(_)
        );
        match self {
            Self::Input { question, text } => match (action, question) {
                (Action::Choose, &mut question) => {
                    let text = text.clone();
                    return Some(Closing::Answer { question, text });
                }
                (Action::NextTab(_), Question::ReportPath { quoting }) => {
                    *quoting = match quoting {
                        Quoting::Nothing => Quoting::LostLines,
                        Quoting::LostLines => Quoting::Everything,
                        Quoting::Everything => Quoting::Nothing,
                    }
                }
                (Action::Move(_), Question::Search | Question::Find) => {
                    recall(text, past_searches, rows)
                }
                (Action::Type(more), _) => text.push_str(&more),
                (Action::Erase(erasure), _) => erase(text, erasure),
                _ => {}
            },
            Self::Confirm { effect, scroll, .. } => match action {
                // These are the actions of the keys n and y.
                Action::NextMatch(1) => return Some(Closing::Dismissed),
                Action::Choose | Action::Copy => return Some(Closing::Effect(effect.clone())),
                _ => *scroll = scroll.saturating_add_signed(rows),
            },
            Self::Card(card) => match (action, card.places.get(card.cursor)) {
                (Action::Choose, Some((.., link))) => return Some(Closing::GoTo(link.clone())),
                _ => step(&mut card.cursor, rows, card.places.len()),
            },
            Self::Picker {
                choices, cursor, ..
            } => match action {
                Action::Choose | Action::Toggle => {
                    return Some(Closing::of_choice(choices.get(*cursor)));
                }
                Action::Click(at) if area.contains(at) => {
                    let row = layout.overlay_top + usize::from(at.y - area.y);
                    return Some(Closing::of_choice(choices.get(row)));
                }
                _ => step(cursor, rows, choices.len()),
            },
            Self::Help { scroll } => *scroll = scroll.saturating_add_signed(rows),
        }
        dismisses.then_some(Closing::Dismissed)
    }

    /// `None` when there is no other agent to pick.
    pub fn agent_picker(scene: &Scene) -> Option<Self> {
        let setup = scene.inspection.setup();
        let agent_ids = &setup.agent_ids;
        let cursor = agent_ids.iter().position(|id| *id == setup.agent.id)?;
        let choice = |id: &String| (id.clone(), Change::Agent(id.clone()));
        (agent_ids.len() > 1).then(|| Self::Picker {
            title: scene.say(msg!("overlay-agent")),
            choices: agent_ids.iter().map(choice).collect(),
            cursor,
        })
    }

    pub fn release_picker(scene: &Scene) -> Self {
        let mut names = vec![ReleaseName::Standalone];
        let newest_first = known_releases().into_iter().rev();
        names.extend(newest_first.map(ReleaseName::OpenClaw));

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

/// Moves a cursor within a list of this length.
fn step(cursor: &mut usize, rows: isize, length: usize) {
    *cursor = cursor
        .saturating_add_signed(rows)
        .min(length.saturating_sub(1));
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
