//! Drawing one frame.

mod canvas;
mod counters;
mod footer;
mod header;
mod list;
mod overlay;
mod page;
mod reader;
mod switches;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};

use super::app::App;
use super::views::{PanelPlace, PanelSize};
use canvas::Canvas;
#[cfg(test)]
pub use list::row_line;

/// In fewer columns there is no reader, and text unfolds in the list.
const ROOM_FOR_READER: u16 = 110;
const NARROWEST_LIST: u16 = 46;
const NARROWEST_READER: u16 = 26;
/// A box's border and its margin.
const FRAME_WIDTH: u16 = 4;

pub fn draw(frame: &mut Frame, app: &mut App) {
    let area = frame.area();
    let columns = usize::from(area.width);
    let is_first = app.tabs.is_unbuilt();
    app.layout = Default::default();
    let is_wide = area.width >= ROOM_FOR_READER;
    if app.scene.has_room_for_reader != is_wide {
        app.scene.has_room_for_reader = is_wide;
    }
    let panel = app.tabs.view().panel_place();
    let list_width = if is_wide && panel == Some(PanelPlace::Reader) {
        // A plan is marked by its headings, so they need the room more than the text does.
        let usual = if app.is_planning() {
            (area.width / 3 * 2).min(110)
        } else {
            (area.width / 2 - 2).clamp(58, 84)
        };
        let width = usual
            .saturating_add_signed(app.split_shift)
            .clamp(NARROWEST_LIST, area.width - NARROWEST_READER);
        app.split_shift = width.cast_signed() - usual.cast_signed();
        width
    } else {
        area.width
    };
    app.tabs.width = list_width.saturating_sub(2).into();
    app.pane_mut();

    let above = header::lines(app, columns);
    let below = footer::lines(app, columns);
    let [top, body, bottom] = Layout::vertical([
        Constraint::Length(above.len() as u16),
        Constraint::Fill(1),
        Constraint::Length(below.len() as u16),
    ])
    .areas(area);
    if is_first {
        app.open_on_worst_file(body.height.saturating_sub(2).into());
    }
    let why_height = match panel {
        Some(PanelPlace::Below) if body.height > 10 => 4 + u16::from(!is_wide),
        Some(PanelPlace::Chart) if body.height > 14 && app.scene.known_history().is_some() => {
            (body.height * 2 / 5).clamp(7, 14)
        }
        _ => 0,
    };
    let [main, side] =
        Layout::horizontal([Constraint::Length(list_width), Constraint::Fill(1)]).areas(body);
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
    if app.pane().has_reader() {
        reader::draw(app, &mut canvas, side);
    }
    if !why.is_empty() {
        let size = PanelSize {
            columns: why.width.saturating_sub(FRAME_WIDTH).into(),
            rows: why.height.saturating_sub(2).into(),
        };
        let panel = app.tabs.view().panel(&app.scene, app.pane(), size);
        canvas.scrolling(why, &panel.title, &panel.lines, &mut 0);
    }
    let height = top.height + body.height;
    overlay::draw(app, &mut canvas, Rect { height, ..area });
    if !bottom.is_empty()
        && let Some(column) = footer::caret(app, columns)
    {
        frame.set_cursor_position((column, bottom.bottom() - 1));
    }
}
