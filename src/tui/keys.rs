//! The one table of keys. It drives dispatch, the footer and the help.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::action::{Action, Motion, Question};
use crate::model::{LimitKind, Mode};
use crate::present::wording::{KeyHelp, KeyHint};

pub struct Binding {
    /// Each action, with the names of the keys that ask for it.
    pub keys: &'static [(&'static str, Action)],
    pub help: KeyHelp,
    /// The keys and the word that stand for it in the footer.
    hint: Option<(&'static str, KeyHint)>,
}

const fn bind(keys: &'static [(&'static str, Action)], help: KeyHelp) -> Binding {
    Binding {
        keys,
        help,
        hint: None,
    }
}

impl Binding {
    const fn hinted(self, key: &'static str, word: KeyHint) -> Self {
        Self {
            hint: Some((key, word)),
            ..self
        }
    }

    pub fn names(&self) -> String {
        self.keys
            .iter()
            .map(|(names, _)| *names)
            .collect::<Vec<_>>()
            .join(" ")
    }
}

/// The footer drops hints from the end, but keeps the last two.
pub const BINDINGS: &[Binding] = &[
    bind(
        &[
            ("↑ k", Action::Move(Motion::Rows(-1))),
            ("↓ j", Action::Move(Motion::Rows(1))),
        ],
        KeyHelp::Move,
    ),
    bind(
        &[
            ("PgUp", Action::Move(Motion::HalfPages(-2))),
            ("PgDn", Action::Move(Motion::HalfPages(2))),
        ],
        KeyHelp::MovePage,
    ),
    bind(
        &[
            ("^U", Action::Move(Motion::HalfPages(-1))),
            ("^D", Action::Move(Motion::HalfPages(1))),
        ],
        KeyHelp::MoveHalfPage,
    ),
    bind(
        &[
            ("g Home", Action::Move(Motion::Top)),
            ("G End", Action::Move(Motion::Bottom)),
        ],
        KeyHelp::Ends,
    ),
    bind(
        &[("← h", Action::Left), ("→ l", Action::Right)],
        KeyHelp::Sideways,
    )
    .hinted("←→", KeyHint::Session),
    bind(&[("Space", Action::Toggle)], KeyHelp::Toggle).hinted("Space", KeyHint::Fold),
    bind(&[("Enter", Action::Choose)], KeyHelp::Choose).hinted("Enter", KeyHint::GoThere),
    bind(
        &[("Tab", Action::NextTab(1)), ("⇧Tab", Action::NextTab(-1))],
        KeyHelp::NextTab,
    )
    .hinted("Tab", KeyHint::View),
    bind(
        &[("z", Action::FoldAll), ("Z", Action::UnfoldAll)],
        KeyHelp::FoldAll,
    ),
    bind(&[("x", Action::NextCut)], KeyHelp::NextCut).hinted("x", KeyHint::NextCut),
    bind(&[("f", Action::Fit)], KeyHelp::Fit).hinted("f", KeyHint::Fit),
    bind(
        &[
            ("{", Action::NextHeading(-1)),
            ("}", Action::NextHeading(1)),
        ],
        KeyHelp::NextHeading,
    ),
    bind(
        &[("c", Action::Ask(Question::Command))],
        KeyHelp::AskCommand,
    )
    .hinted("c", KeyHint::TryACommand),
    bind(&[("e", Action::Edit)], KeyHelp::Edit).hinted("e", KeyHint::Edit),
    bind(&[("i", Action::Explain)], KeyHelp::Explain).hinted("i", KeyHint::Explain),
    bind(&[("/", Action::Ask(Question::Search))], KeyHelp::Search).hinted("/", KeyHint::Search),
    bind(
        &[("n", Action::NextMatch(1)), ("N", Action::NextMatch(-1))],
        KeyHelp::NextMatch,
    ),
    bind(&[("o", Action::Sort)], KeyHelp::Sort).hinted("o", KeyHint::Sort),
    bind(&[("p", Action::SwitchForm)], KeyHelp::AsSent).hinted("p", KeyHint::AsSent),
    bind(&[("S", Action::Saves)], KeyHelp::Saves),
    bind(
        &[
            ("1", Action::SetMode(Mode::Full)),
            ("2", Action::SetMode(Mode::Minimal)),
            ("3", Action::SetMode(Mode::None)),
        ],
        KeyHelp::Modes,
    ),
    bind(&[("s", Action::NextSession)], KeyHelp::NextSession),
    bind(&[("a", Action::PickAgent)], KeyHelp::PickAgent),
    bind(&[("r", Action::PickRelease)], KeyHelp::PickRelease).hinted("r", KeyHint::Release),
    bind(
        &[
            ("-", Action::Try(LimitKind::File, -1)),
            ("+ =", Action::Try(LimitKind::File, 1)),
        ],
        KeyHelp::TryFileLimit,
    )
    .hinted("+-", KeyHint::WhatIf),
    bind(
        &[
            ("[", Action::Try(LimitKind::Total, -1)),
            ("]", Action::Try(LimitKind::Total, 1)),
        ],
        KeyHelp::TryTotalLimit,
    ),
    bind(&[("0", Action::EndTrial)], KeyHelp::EndTrial),
    bind(&[("t", Action::Tokens)], KeyHelp::Tokens).hinted("t", KeyHint::Tokens),
    bind(&[("y", Action::Copy)], KeyHelp::Copy).hinted("y", KeyHint::Copy),
    bind(&[("w", Action::Report)], KeyHelp::Report).hinted("w", KeyHint::Report),
    bind(&[("v", Action::Reveal)], KeyHelp::Reveal),
    bind(&[("m", Action::Mouse)], KeyHelp::Mouse),
    bind(&[("R F5", Action::Reload)], KeyHelp::Reload),
    bind(&[("Esc", Action::Back)], KeyHelp::Back),
    bind(&[("^Z", Action::Suspend)], KeyHelp::Suspend),
    bind(&[("?", Action::Help)], KeyHelp::Help).hinted("?", KeyHint::Help),
    bind(&[("q ^C", Action::Quit)], KeyHelp::Quit).hinted("q", KeyHint::Quit),
];

const HINTS_OF_EVERY_VIEW: [KeyHint; 7] = [
    KeyHint::View,
    KeyHint::Search,
    KeyHint::Release,
    KeyHint::Copy,
    KeyHint::Report,
    KeyHint::Help,
    KeyHint::Quit,
];

/// The footer's hints for a view that has these of its own, in the table's order.
pub fn hints_with(own: &[KeyHint]) -> Vec<(&'static str, KeyHint)> {
    let all = BINDINGS.iter().filter_map(|binding| binding.hint);
    all.filter(|(_, hint)| own.contains(hint) || HINTS_OF_EVERY_VIEW.contains(hint))
        .collect()
}

/// A key as the table spells it.
pub fn name_of(key: &KeyEvent) -> Option<String> {
    let name = match key.code {
        _ if key.modifiers.contains(KeyModifiers::ALT) => return None,
        KeyCode::Char(letter) if key.modifiers.contains(KeyModifiers::CONTROL) => {
            return Some(format!("^{}", letter.to_ascii_uppercase()));
        }
        KeyCode::Char(' ') => "Space",
        KeyCode::Char(letter) => return Some(letter.into()),
        KeyCode::F(number) => return Some(format!("F{number}")),
        KeyCode::Up => "↑",
        KeyCode::Down => "↓",
        KeyCode::Left => "←",
        KeyCode::Right => "→",
        KeyCode::PageUp => "PgUp",
        KeyCode::PageDown => "PgDn",
        KeyCode::Home => "Home",
        KeyCode::End => "End",
        KeyCode::Enter => "Enter",
        KeyCode::Tab => "Tab",
        KeyCode::BackTab => "⇧Tab",
        KeyCode::Esc => "Esc",
        KeyCode::Backspace => "Backspace",
        _ => return None,
    };
    Some(name.into())
}

pub fn action_named(name: &str) -> Option<Action> {
    let mut keys = BINDINGS.iter().flat_map(|binding| binding.keys);
    keys.find(|(names, _)| names.split(' ').any(|known| known == name))
        .map(|(_, action)| action.clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_is_bound_twice() {
        let all = BINDINGS
            .iter()
            .map(Binding::names)
            .collect::<Vec<_>>()
            .join(" ");
        let names: Vec<&str> = all.split(' ').collect();
        assert_eq!(
            names.iter().collect::<std::collections::HashSet<_>>().len(),
            names.len()
        );
    }

    #[test]
    fn the_manual_lists_every_binding() {
        let manual = include_str!("../../docs/using.md");
        for binding in BINDINGS {
            let keys = binding
                .names()
                .split(' ')
                .map(|name| format!("`{name}`"))
                .collect::<Vec<_>>()
                .join(" ");
            assert!(
                manual.contains(&format!("| {keys} |")),
                "docs/using.md lacks {keys}"
            );
        }
    }
}
