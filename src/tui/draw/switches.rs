//! The header's row of buttons: the modes and the session on the left, and the tab bar on the
//! right.

use ratatui::layout::Rect;

use super::canvas::Canvas;
use crate::model::{Mode, Spawn};
use crate::present::wording::HeaderText;
use crate::present::{Styled, Tone};
use crate::tui::action::Action;
use crate::tui::app::App;
use crate::tui::scene::Scene;
use crate::tui::views::TabView;

const SWITCH_ROW: usize = 1;

struct Button {
    label: Styled,
    action: Action,
    is_current: bool,
}

fn mode_buttons(scene: &Scene) -> Vec<Button> {
    let inspection = &scene.inspection;
    let mut buttons = Vec::new();
    for (key, mode) in [('1', Mode::Full), ('2', Mode::Minimal), ('3', Mode::None)] {
        buttons.push(Button {
            label: Styled::new(Tone::Accent, format!(" {key} "))
                .and(Tone::Plain, format!("{mode} ")),
            action: Action::SetMode(mode),
            is_current: inspection.mode == mode,
        });
    }
    let mut label =
        Styled::new(Tone::Accent, "  s ").and(Tone::Strong, inspection.session.to_string());
    if inspection.spawn != Spawn::Plain {
        label = label.and(Tone::Plain, format!(" {}", inspection.spawn));
    } else if inspection.turn().light {
        label = label.then(scene.styled(Tone::Plain, HeaderText::Light));
    }
    buttons.push(Button {
        label,
        action: Action::NextSession,
        is_current: false,
    });
    buttons
}

fn tab_buttons(app: &App) -> Vec<Button> {
    let current = app.tabs.current();
    let button = |(index, view): (usize, &dyn TabView)| {
        let name = Styled::new(Tone::Plain, format!(" {} ", app.scene.say(view.name())));
        Button {
            label: name.then(view.badge(&app.scene)),
            action: Action::NextTab(index.cast_signed() - current.cast_signed()),
            is_current: index == current,
        }
    };
    app.tabs.views().enumerate().map(button).collect()
}

pub fn switch_line(app: &App, columns: usize) -> Styled {
    let joined = |buttons: Vec<Button>| {
        buttons
            .into_iter()
            .map(|button| button.label)
            .fold(Styled::default(), Styled::then)
    };
    joined(mode_buttons(&app.scene)).against(joined(tab_buttons(app)), columns)
}

/// Highlights the current switches, and tells the mouse where they all are.
pub fn mark_buttons(app: &mut App, canvas: &mut Canvas, area: Rect) {
    let tabs = tab_buttons(app);
    let columns = usize::from(area.width);
    let tabs_start = columns.saturating_sub(tabs.iter().map(|button| button.label.width()).sum());
    for (buttons, room) in [
        (mode_buttons(&app.scene), 0..tabs_start),
        (tabs, tabs_start..columns),
    ] {
        let mut start = room.start;
        for button in buttons {
            let end = (start + button.label.width()).min(room.end);
            if button.is_current {
                canvas.paint(area, SWITCH_ROW, start..end, canvas.theme.selection());
            }
            let place = Rect::new(start as u16, SWITCH_ROW as u16, (end - start) as u16, 1);
            app.layout.buttons.push((place, button.action));
            start = end;
        }
    }
}
