//! The one table of keys. It drives dispatch, the footer and the help.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::action::Action::{self, *};
use super::action::Motion::*;
use super::action::Question;
use crate::model::{LimitKind, Mode};
use crate::present::wording::{Label, label};

pub struct Binding {
    /// Each action, with the names of the keys that ask for it.
    pub keys: &'static [(&'static str, Action)],
    pub help: Label,
    /// The keys and the word that stand for it in the footer.
    hint: Option<(&'static str, Label)>,
}

const fn bind(keys: &'static [(&'static str, Action)], help: Label) -> Binding {
    Binding {
        keys,
        help,
        hint: None,
    }
}

impl Binding {
    const fn hinted(self, key: &'static str, word: Label) -> Self {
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
        &[("↑ k", Move(Rows(-1))), ("↓ j", Move(Rows(1)))],
        label!("key-move"),
    ),
    bind(
        &[("PgUp", Move(HalfPages(-2))), ("PgDn", Move(HalfPages(2)))],
        label!("key-move-page"),
    ),
    bind(
        &[("^U", Move(HalfPages(-1))), ("^D", Move(HalfPages(1)))],
        label!("key-move-half-page"),
    ),
    bind(
        &[("g Home", Move(Top)), ("G End", Move(Bottom))],
        label!("key-ends"),
    ),
    bind(&[("← h", Left), ("→ l", Right)], label!("key-sideways"))
        .hinted("←→", label!("hint-session")),
    bind(&[("Space", Toggle)], label!("key-toggle")).hinted("Space", label!("hint-fold")),
    bind(&[("Enter", Choose)], label!("key-choose")).hinted("Enter", label!("hint-go-there")),
    bind(
        &[("Tab", NextTab(1)), ("⇧Tab", NextTab(-1))],
        label!("key-next-tab"),
    )
    .hinted("Tab", label!("hint-view")),
    bind(&[("z", FoldAll), ("Z", UnfoldAll)], label!("key-fold-all")),
    bind(&[("x", NextCut)], label!("key-next-cut")).hinted("x", label!("hint-next-cut")),
    bind(&[("f", Fit)], label!("key-fit")).hinted("f", label!("hint-fit")),
    bind(&[("A", AcceptOffers)], label!("key-accept-offers")),
    bind(&[("T", MoveToTop)], label!("key-to-top")),
    bind(&[("u", Undo)], label!("key-undo")),
    bind(
        &[("<", MoveSplit(-6)), (">", MoveSplit(6))],
        label!("key-move-split"),
    ),
    bind(
        &[("{", NextHeading(-1)), ("}", NextHeading(1))],
        label!("key-next-heading"),
    ),
    bind(&[("c", Ask(Question::Command))], label!("key-ask-command"))
        .hinted("c", label!("hint-try-a-command")),
    bind(&[("e", Edit)], label!("key-edit")).hinted("e", label!("hint-edit")),
    bind(&[("i", Explain)], label!("key-explain")).hinted("i", label!("hint-explain")),
    bind(&[("/", Ask(Question::Search))], label!("key-search")).hinted("/", label!("hint-search")),
    bind(
        &[("n", NextMatch(1)), ("N", NextMatch(-1))],
        label!("key-next-match"),
    ),
    bind(&[("o", Sort)], label!("key-sort")).hinted("o", label!("hint-sort")),
    bind(&[("p", SwitchForm)], label!("key-as-sent")).hinted("p", label!("hint-as-sent")),
    bind(&[("S", Saves)], label!("key-saves")),
    bind(
        &[
            ("1", SetMode(Mode::Full)),
            ("2", SetMode(Mode::Minimal)),
            ("3", SetMode(Mode::None)),
        ],
        label!("key-modes"),
    ),
    bind(&[("s", NextSession)], label!("key-next-session")),
    bind(&[("a", PickAgent)], label!("key-pick-agent")),
    bind(&[("r", PickRelease)], label!("key-pick-release")).hinted("r", label!("hint-release")),
    bind(
        &[
            ("-", Try(LimitKind::File, -1)),
            ("+ =", Try(LimitKind::File, 1)),
        ],
        label!("key-try-file-limit"),
    )
    .hinted("+-", label!("hint-what-if")),
    bind(
        &[
            ("[", Try(LimitKind::Total, -1)),
            ("]", Try(LimitKind::Total, 1)),
        ],
        label!("key-try-total-limit"),
    ),
    bind(&[("0", EndTrial)], label!("key-end-trial")),
    bind(&[("t", Tokens)], label!("key-tokens")).hinted("t", label!("hint-tokens")),
    bind(&[("y", Copy)], label!("key-copy")).hinted("y", label!("hint-copy")),
    bind(&[("w", Report)], label!("key-report")).hinted("w", label!("hint-report")),
    bind(&[("v", Reveal)], label!("key-reveal")),
    bind(&[("m", Mouse)], label!("key-mouse")),
    bind(&[("R F5", Reload)], label!("key-reload")),
    bind(&[("Esc", Back)], label!("key-back")),
    bind(&[("^Z", Suspend)], label!("key-suspend")),
    bind(&[("?", Help)], label!("key-help")).hinted("?", label!("hint-help")),
    bind(&[("q ^C", Quit)], label!("key-quit")).hinted("q", label!("hint-quit")),
];

/// What the help shows first, by each binding's first key.
const MAIN_KEYS: [&str; 12] = [
    "↑", "Enter", "Tab", "1", "s", "/", "x", "i", "f", "e", "w", "q",
];

/// The bindings that matter most, and then the rest.
pub fn main_and_other() -> (Vec<&'static Binding>, Vec<&'static Binding>) {
    let rank = |binding: &Binding| {
        MAIN_KEYS
            .iter()
            .position(|key| binding.names().split(' ').next() == Some(key))
    };
    let (mut main, other): (Vec<_>, Vec<_>) =
        BINDINGS.iter().partition(|binding| rank(binding).is_some());
    main.sort_by_key(|binding| rank(binding));
    (main, other)
}

const HINTS_OF_EVERY_VIEW: [Label; 7] = [
    label!("hint-view"),
    label!("hint-search"),
    label!("hint-release"),
    label!("hint-copy"),
    label!("hint-report"),
    label!("hint-help"),
    label!("hint-quit"),
];

/// The footer's hints for a view that has these of its own, in the table's order.
pub fn hints_with(own: &[Label]) -> Vec<(&'static str, Label)> {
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
        let manual = include_str!("../../docs/inspector.md");
        for binding in BINDINGS {
            let keys = binding
                .names()
                .split(' ')
                .map(|name| format!("`{name}`"))
                .collect::<Vec<_>>()
                .join(" ");
            assert!(
                manual.contains(&format!("| {keys} |")),
                "docs/inspector.md lacks {keys}"
            );
        }
    }
}
