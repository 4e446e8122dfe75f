//! The header's row of buttons: the modes and the session on the left, and the tab bar on the
//! right.

use ratatui::layout::Rect;

use super::canvas::Canvas;
use crate::model::{Mode, Spawn};
use crate::present::wording::msg;
use crate::present::{Styled, Tone};
use crate::tui::action::Action;
use crate::tui::app::App;
use crate::tui::scene::Scene;
use crate::tui::views::TabView;

const SWITCH_ROW: usize = 2;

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
        Styled::new(Tone::Accent, " s ").and(Tone::Strong, inspection.session.to_string());
    if inspection.spawn != Spawn::Plain {
        label = label.and(Tone::Plain, format!(" {}", inspection.spawn));
    } else if inspection.turn().light {
        label = label.then(scene.styled(Tone::Plain, msg!("header-light")));
    }
    buttons.push(Button {
        label,
        action: Action::NextSession,
        is_current: false,
    });
    buttons
}

fn tab_buttons(app: &App) -> Vec<Button> {
    let button = |(index, view): (usize, &dyn TabView)| {
        let name = Styled::new(Tone::Plain, format!(" {} ", app.scene.say(view.name())));
        Button {
            label: name.then(view.badge(&app.scene)),
            action: Action::ShowTab(index),
            is_current: index == app.tabs.current(),
        }
    };
    app.tabs.offered(&app.scene).map(button).collect()
}

fn width(buttons: &[Button]) -> usize {
    buttons.iter().map(|button| button.label.width()).sum()
}

/// The tabs that fit. Those farthest from the current one give way first, and the number of views takes their place. The
/// last tab, which counts the findings, is the last to go.
fn fitted(mut tabs: Vec<Button>, room: usize, scene: &Scene) -> Vec<Button> {
    if width(&tabs) <= room {
        return tabs;
    }
    let hint = Button {
        label: scene.styled(Tone::Dim, msg!("header-views", views = tabs.len())),
        action: Action::NextTab(1),
        is_current: false,
    };
    while tabs.len() > 1 && width(&tabs) + hint.label.width() > room {
        let current = tabs.iter().position(|tab| tab.is_current).unwrap_or(0);
        let last = tabs.len() - 1;
        let others = (0..last).filter(|index| *index != current);
        let farthest = others.max_by_key(|index| index.abs_diff(current));
        tabs.remove(farthest.unwrap_or(last));
    }
    if width(&tabs) + hint.label.width() <= room {
        tabs.insert(0, hint);
    }
    tabs.retain(|tab| tab.label.width() <= room);
    tabs
}

fn buttons(app: &App, columns: usize) -> [Vec<Button>; 2] {
    let switches = mode_buttons(&app.scene);
    let room = columns.saturating_sub(width(&switches) + 1);
    [switches, fitted(tab_buttons(app), room, &app.scene)]
}

pub fn switch_line(app: &App, columns: usize) -> Styled {
    let [switches, tabs] = buttons(app, columns)
        .map(|buttons| Styled::joined(buttons.into_iter().map(|button| button.label), ""));
    switches.against(tabs, columns)
}

/// Highlights the current switches, and tells the mouse where they all are.
pub fn mark_buttons(app: &mut App, canvas: &mut Canvas, area: Rect) {
    let columns = usize::from(area.width);
    let [switches, tabs] = buttons(app, columns);
    let tabs_start = columns.saturating_sub(width(&tabs));
    for (buttons, room) in [(switches, 0..tabs_start), (tabs, tabs_start..columns)] {
        let mut start = room.start;
        for button in buttons {
            let end = (start + button.label.width()).min(room.end);
            if button.is_current {
                canvas.select(area, SWITCH_ROW, start..end);
            }
            let place = Rect::new(start as u16, SWITCH_ROW as u16, (end - start) as u16, 1);
            app.layout.buttons.push((place, button.action));
            start = end;
        }
    }
}
