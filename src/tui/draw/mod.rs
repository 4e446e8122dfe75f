//! Drawing one frame.

mod canvas;
mod footer;
mod header;
mod list;
mod overlay;
mod panel;
mod switches;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};

use super::app::App;
use super::views::PanelPlace;
use canvas::Canvas;
#[cfg(test)]
pub use list::row_line;

/// Narrower than this, there is no side panel, and `i` shows the same.
const WIDE: u16 = 100;

pub fn draw(frame: &mut Frame, app: &mut App) {
    let area = frame.area();
    let columns = usize::from(area.width);
    app.layout = Default::default();
    app.pane_mut();
    let above = header::lines(app, columns);
    let below = footer::lines(app, columns);
    let [top, body, bottom] = Layout::vertical([
        Constraint::Length(above.len() as u16),
        Constraint::Fill(1),
        Constraint::Length(below.len() as u16),
    ])
    .areas(area);
    let panel = app.tabs.view().panel_place();
    let side_width = if panel == Some(PanelPlace::Beside) && area.width >= WIDE {
        (area.width / 3).clamp(34, 60)
    } else {
        0
    };
    let why_height = if panel == Some(PanelPlace::Below) && body.height > 10 {
        4 + u16::from(area.width < WIDE)
    } else {
        0
    };
    let [main, side] =
        Layout::horizontal([Constraint::Fill(1), Constraint::Length(side_width)]).areas(body);
    let [main, why] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(why_height)]).areas(main);

    let mut canvas = Canvas {
        buffer: frame.buffer_mut(),
        theme: app.theme,
    };
    canvas.lines(top, &above);
    canvas.lines(bottom, &below);
    switches::mark_buttons(app, &mut canvas, top);
    list::draw(app, &mut canvas, main);
    panel::beside(app, &mut canvas, side);
    panel::below(app, &mut canvas, why);
    overlay::draw(
        app,
        &mut canvas,
        Rect {
            height: top.height + body.height,
            ..area
        },
    );
    if !bottom.is_empty()
        && let Some(column) = footer::caret(app, columns)
    {
        frame.set_cursor_position((column, bottom.bottom() - 1));
    }
}
