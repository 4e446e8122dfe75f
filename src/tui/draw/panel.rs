//! A view's panel, beside its list or below it.

use ratatui::layout::Rect;

use super::canvas::Canvas;
use crate::tui::app::{App, Side, SideKey};

/// Its border and its margin.
const FRAME_WIDTH: u16 = 4;

pub fn beside(app: &mut App, canvas: &mut Canvas, area: Rect) {
    if area.is_empty() {
        return;
    }
    let key = SideKey {
        tab: app.tabs.current(),
        file: app.pane().selected_file(),
        columns: area.width.saturating_sub(FRAME_WIDTH).into(),
    };
    if app.side.made_for != Some(key) {
        // After a reload it is about the same thing, so it keeps its place.
        if app.side.made_for.is_some() {
            app.side.scroll = 0;
        }
        app.side.panel = app.tabs.view().panel(&app.scene, app.pane(), key.columns);
        app.side.made_for = Some(key);
    }
    app.layout.side = area;
    let Side { panel, scroll, .. } = &mut app.side;
    canvas.scrolling(area, &panel.title, &panel.lines, scroll);
}

pub fn below(app: &App, canvas: &mut Canvas, area: Rect) {
    if area.is_empty() {
        return;
    }
    let columns = area.width.saturating_sub(FRAME_WIDTH).into();
    let panel = app.tabs.view().panel(&app.scene, app.pane(), columns);
    canvas.scrolling(area, &panel.title, &panel.lines, &mut 0);
}
