//! The one table of keys. It drives dispatch, the footer and the help.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::action::{Action, Motion};
use super::app::Tab;
use crate::load::LimitKind;
use crate::model::view::Mode;

pub struct Binding {
    /// Each action, with the names of the keys that ask for it.
    pub keys: &'static [(&'static str, Action)],
    pub help: &'static str,
    /// Its hint in the footer, and the views that show it.
    pub hint: Option<(&'static str, &'static str, &'static [Tab])>,
}

const fn bind(keys: &'static [(&'static str, Action)], help: &'static str) -> Binding {
    Binding { keys, help, hint: None }
}

impl Binding {
    const fn hinted(self, key: &'static str, word: &'static str, tabs: &'static [Tab]) -> Self {
        Self { hint: Some((key, word, tabs)), ..self }
    }

    pub fn names(&self) -> String {
        self.keys.iter().map(|(names, _)| *names).collect::<Vec<_>>().join(" ")
    }
}

/// The footer drops hints from the end, but keeps the last two.
pub const BINDINGS: &[Binding] = &[
    bind(&[("↑ k", Action::Move(Motion::Rows(-1))), ("↓ j", Action::Move(Motion::Rows(1)))], "move"),
    bind(&[("PgUp", Action::Move(Motion::HalfPages(-2))), ("PgDn", Action::Move(Motion::HalfPages(2)))], "move a page"),
    bind(
        &[("^U", Action::Move(Motion::HalfPages(-1))), ("^D", Action::Move(Motion::HalfPages(1)))],
        "move half a page",
    ),
    bind(&[("g Home", Action::Move(Motion::Top)), ("G End", Action::Move(Motion::Bottom))], "top, bottom"),
    bind(&[("← h", Action::Left), ("→ l", Action::Right)], "fold, unfold; pick a column").hinted(
        "←→",
        "session",
        &[Tab::Audit],
    ),
    bind(&[("Space", Action::Toggle)], "fold or unfold").hinted("Space", "fold", &[Tab::Prompt, Tab::Access]),
    bind(&[("Enter", Action::Choose)], "the same, or go to the place").hinted(
        "Enter",
        "go there",
        &[Tab::Audit, Tab::Findings],
    ),
    bind(&[("Tab", Action::NextTab(1)), ("⇧Tab", Action::NextTab(-1))], "next, previous view").hinted(
        "Tab",
        "view",
        &Tab::ALL,
    ),
    bind(&[("z", Action::FoldAll), ("Z", Action::UnfoldAll)], "fold all, unfold all"),
    bind(&[("x", Action::NextCut)], "next cut").hinted("x", "next cut", &[Tab::Prompt]),
    bind(&[("c", Action::AskCommand)], "would this command run?").hinted("c", "try a command", &[Tab::Access]),
    bind(&[("e", Action::Edit)], "edit at this line").hinted("e", "edit", &[Tab::Prompt, Tab::Findings]),
    bind(&[("i", Action::Explain)], "explain this file").hinted("i", "explain", &[Tab::Prompt]),
    bind(&[("/", Action::Search)], "search; in Audit, who gets it").hinted("/", "search", &Tab::ALL),
    bind(&[("n", Action::NextMatch(1)), ("N", Action::NextMatch(-1))], "next, previous match"),
    bind(
        &[
            ("1", Action::SetMode(Mode::Full)),
            ("2", Action::SetMode(Mode::Minimal)),
            ("3", Action::SetMode(Mode::None)),
        ],
        "full, minimal, none",
    ),
    bind(&[("s", Action::NextSession)], "next session"),
    bind(&[("a", Action::PickAgent)], "pick the agent"),
    bind(&[("r", Action::PickRelease)], "pick the release").hinted("r", "release", &Tab::ALL),
    bind(
        &[("-", Action::Try(LimitKind::File, -1)), ("+ =", Action::Try(LimitKind::File, 1))],
        "try the per-file limit",
    )
    .hinted("+-", "what if", &[Tab::Prompt]),
    bind(&[("[", Action::Try(LimitKind::Total, -1)), ("]", Action::Try(LimitKind::Total, 1))], "try the total limit"),
    bind(&[("0", Action::EndTrial)], "back to the real limits"),
    bind(&[("t", Action::Tokens)], "estimate tokens").hinted("t", "tokens", &[Tab::Prompt]),
    bind(&[("y", Action::Copy)], "copy").hinted("y", "copy", &Tab::ALL),
    bind(&[("w", Action::Report)], "write a report").hinted("w", "report", &Tab::ALL),
    bind(&[("v", Action::Reveal)], "reveal or mask secrets"),
    bind(&[("m", Action::Mouse)], "mouse off, to select text"),
    bind(&[("R F5", Action::Reload)], "reload now"),
    bind(&[("Esc", Action::Back)], "close, or end the search"),
    bind(&[("^Z", Action::Suspend)], "suspend"),
    bind(&[("?", Action::Help)], "this help").hinted("?", "help", &Tab::ALL),
    bind(&[("q ^C", Action::Quit)], "quit").hinted("q", "quit", &Tab::ALL),
];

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
    keys.find(|(names, _)| names.split(' ').any(|known| known == name)).map(|(_, action)| action.clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_is_bound_twice() {
        let all = BINDINGS.iter().map(Binding::names).collect::<Vec<_>>().join(" ");
        let names: Vec<&str> = all.split(' ').collect();
        assert_eq!(names.iter().collect::<std::collections::HashSet<_>>().len(), names.len());
    }

    #[test]
    fn the_manual_lists_every_binding() {
        let manual = include_str!("../../docs/using.md");
        for binding in BINDINGS {
            let keys = binding.names().split(' ').map(|name| format!("`{name}`")).collect::<Vec<_>>().join(" ");
            assert!(manual.contains(&format!("| {keys} |")), "docs/using.md lacks {keys}");
        }
    }
}
