//! The reader, with a map of the whole file along its foot. Beside the text, a map would seem to mark the lines next to it.

use ratatui::layout::{Margin, Rect};

use super::canvas::{Canvas, Edge};
use super::page::{legend, page_row};
use crate::present::wording::msg;
use crate::present::{Styled, Tone, gauge};
use crate::text::width;
use crate::tui::app::App;
use crate::tui::page::Page;
use crate::tui::rows::state_of;
use crate::tui::tree::Node;

const MAP_CELLS: usize = 20;

pub fn draw(app: &mut App, canvas: &mut Canvas, area: Rect) {
    let tone = if app.reader.has_keys {
        Tone::Accent
    } else {
        Tone::Dim
    };
    let inner = canvas.border(area, tone);
    let text = Rect {
        width: inner.width.saturating_sub(2),
        x: inner.x + 1,
        ..inner
    }
    .intersection(inner);
    app.layout.reader = inner;
    app.reader.set_size(text.width.into(), text.height.into());
    app.open_reader();
    let reader = &app.reader;
    let Some(page) = &reader.page else { return };

    let found = app.search.on_page(&app.pane().tree, page);
    let mut last_byte = 0;

    for (offset, spot) in reader.visible().enumerate() {
        let row = reader.row_at(spot);

        let line = page_row(&app.scene, page, &row, spot.turn, text.width.into());
        canvas.line(text, offset, &line);
        if reader.has_keys && spot == reader.cursor {
            let gutter = page.digits().map_or(1, |digits| digits + 2);
            canvas.select(inner, offset, 0..gutter);
        }
        let column = |byte: usize| {
            page.gutter_width()
                + width(&page.source[row.bytes.start..byte.clamp(row.bytes.start, row.bytes.end)])
        };
        for (bytes, is_current) in found
            .iter()
            .filter(|(bytes, _)| bytes.start < row.bytes.end && row.bytes.start < bytes.end)
        {
            let columns = column(bytes.start)..column(bytes.end);
            canvas.paint(text, offset, columns, canvas.theme.found(*is_current));
        }
        last_byte = row.bytes.end;
    }

    let (title, aside) = titles(app, page);
    canvas.captions(area, Edge::Top, title, aside);
    if let Some(file) = page.file() {
        let is_as_sent = page.is_as_sent();
        let room = area.width.saturating_sub(4).into();
        let signs = legend(&app.scene, file, is_as_sent, room);
        let file = app.scene.file(file);
        let map = app
            .scene
            .styled(Tone::Dim, msg!("pane-whole-file"))
            .and(Tone::Plain, " ")
            .then(gauge::part_gauge(file, file.all_bytes(), MAP_CELLS));
        let has_map = file.is_over() && !is_as_sent && map.width() + signs.width() + 3 <= room;
        let map = if has_map { map } else { Styled::default() };
        canvas.captions(area, Edge::Bottom, map, signs);
    }
    let shown = reader.row_at(reader.top).bytes.start..last_byte;
    draw_window(canvas, area, shown, page.source.len());
}

fn titles(app: &App, page: &Page) -> (Styled, Styled) {
    let scene = &app.scene;
    let Some(index) = page.file() else {
        let name = app.pane().selected_node().map_or("", Node::name);
        return (Styled::new(Tone::Strong, name), Styled::default());
    };
    let file = scene.file(index);
    let mut title = Styled::new(Tone::Strong, &file.relative);
    let byte = page.file_byte(app.reader.cursor_byte());
    if let Some((document, byte)) = file.document.as_ref().zip(byte)
        && let Some(heading) = document.title_at(byte)
    {
        title = title.and(Tone::Dim, " › ").and(Tone::Plain, heading);
    }
    let aside = if page.is_as_sent() {
        scene.styled(Tone::Heading, msg!("pane-as-sent"))
    } else {
        let figures = gauge::figures(scene.counted_file(index));
        Styled::new(Tone::Plain, format!("{figures} ")).then(state_of(scene, index))
    };
    (title, aside)
}

/// A scroll bar, on the border.
fn draw_window(canvas: &mut Canvas, area: Rect, shown: std::ops::Range<usize>, length: usize) {
    let track = Rect {
        x: area.right().saturating_sub(1),
        width: 1,
        ..area.inner(Margin::new(0, 1))
    }
    .intersection(area);
    let height = usize::from(track.height);
    if shown.len() >= length {
        return;
    }
    let first = shown.start * height / length;
    for row in first..(shown.end * height).div_ceil(length).max(first + 1) {
        canvas.line(track, row, &Styled::new(Tone::Accent, "┃"));
    }
}
