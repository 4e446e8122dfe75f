//! Turning a terminal event into an action. While a line is being typed, letters are text.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::action::{Action, Erasure};
use super::hangul::latin_keys;
use super::keys::{action_named, name_of};

const WHEEL_ROWS: isize = 3;

/// The keys that were pressed, where an input method has made a letter of them.
pub fn keys_behind(event: Event, is_typing: bool) -> Vec<Event> {
    if let Event::Key(key) = event
        && let Some(keys) = key.code.as_char().and_then(latin_keys)
        && !is_typing
    {
        let press = |letter| {
            Event::Key(KeyEvent {
                code: KeyCode::Char(letter),
                ..key
            })
        };
        return keys.chars().map(press).collect();
    }
    vec![event]
}

/// `None` for an event that changes nothing, such as the mouse moving.
pub fn action_for(event: &Event, is_typing: bool) -> Option<Action> {
    match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => {
            let name = name_of(key)?;
            match (is_typing, name.as_str(), key.code) {
                (false, ..) | (_, "^C" | "^Z" | "Enter" | "Esc" | "Tab" | "↑" | "↓", _) => {
                    action_named(&name)
                }
                (_, "Backspace" | "^H", _) => Some(Action::Erase(Erasure::Letter)),
                (_, "^W", _) => Some(Action::Erase(Erasure::Word)),
                (_, "^U", _) => Some(Action::Erase(Erasure::Line)),
                (_, _, KeyCode::Char(letter)) if letter == '^' || !name.starts_with('^') => {
                    Some(Action::Type(letter.into()))
                }
                _ => None,
            }
        }
        Event::Paste(text) if is_typing => Some(Action::Type(text.trim_end().replace('\r', "\n"))),
        Event::Mouse(mouse) => {
            let at = Position::new(mouse.column, mouse.row);
            let wheel = |rows| Some(Action::Wheel { at, rows });
            match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Some(Action::Click(at)),
                MouseEventKind::ScrollUp => wheel(-WHEEL_ROWS),
                MouseEventKind::ScrollDown => wheel(WHEEL_ROWS),
                _ => None,
            }
        }
        Event::Resize(..) => Some(Action::Redraw),
        _ => None,
    }
}
