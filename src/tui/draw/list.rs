//! The rows of the current view. Only those on screen are looked at.

use std::ops::Range;

use ratatui::layout::Rect;

use super::canvas::{Canvas, Edge};
use super::counters;
use super::page::{legend, page_row};
use crate::present::wording::msg;
use crate::present::{Styled, Tone};
use crate::text::width;
use crate::tui::app::App;
use crate::tui::page::PageRow;
use crate::tui::pane::{CELLS_INDENT, Row};
use crate::tui::rows::heading_row;
use crate::tui::tree::{Content, Node};
use crate::tui::views::PROMPT_VIEW;

pub fn draw(app: &mut App, canvas: &mut Canvas, area: Rect) {
    let mut inner = canvas.border(area, Tone::Dim);
    let columns = usize::from(inner.width);
    let height = usize::from(inner.height);
    // Each file's counter stays in sight when its row does not.
    let files = app.scene.inspection.injection.files.len();
    if app.tabs.current() == PROMPT_VIEW
        && app.pane().rows.len() > height
        && !app.pane().shows_every_file(height, files)
    {
        let mut pinned = counters::files(&app.scene, columns, height / 5);
        if !pinned.is_empty() {
            pinned.insert(0, Styled::new(Tone::Dim, "╌".repeat(columns)));
            inner.height -= pinned.len() as u16;
            let foot = Rect {
                y: inner.bottom(),
                height: pinned.len() as u16,
                ..inner
            };
            canvas.lines(foot, &pinned);
        }
    }
    app.layout.list = inner;
    app.pane_mut().set_height(inner.height.into());

    let pane = app.pane();
    let visible = pane.rows.iter().skip(pane.top).take(inner.height.into());
    for (offset, row) in visible.enumerate() {
        canvas.line(inner, offset, &row_line(app, row, columns));
        if pane.top + offset == pane.cursor {
            for columns in selected_columns(app, &pane.tree.nodes[row.node], columns) {
                canvas.select(inner, offset, columns);
            }
        }
        for (columns, is_current) in found_columns(app, row) {
            canvas.paint(inner, offset, columns, canvas.theme.found(is_current));
        }
    }
    draw_captions(app, canvas, area);
    let height = area.height.min(inner.height + 2);
    canvas.scrollbar(Rect { height, ..area }, pane.top, pane.rows.len());
}

fn draw_captions(app: &App, canvas: &mut Canvas, area: Rect) {
    let pane = app.pane();
    let scene = &app.scene;
    // What the top row is in stays named when its own row has scrolled away: a section, or a member of one.
    let top = pane.rows.get(pane.top).into_iter();
    let mut above = top
        .flat_map(|row| pane.tree.ancestors(row.node))
        .map(|node| &pane.tree.nodes[node]);
    let title = match above.find(|node| node.depth <= 1) {
        Some(node) => Styled::new(Tone::Strong, node.name()),
        None => scene.styled(Tone::Strong, app.tabs.view().name()),
    };
    let cells = usize::from(area.width)
        .saturating_sub(title.width() + 42)
        .min(12);
    let total = counters::total(scene, if cells < 4 { 0 } else { cells });
    canvas.captions(area, Edge::Top, title, total);

    let room = usize::from(area.width).saturating_sub(4);
    let file = pane.selected_node().and_then(|node| node.subject.file);
    let signs = match (file, app.reader.place_in_text(pane)) {
        _ if app.pane().has_reader() || app.tabs.current() != PROMPT_VIEW => Styled::default(),
        (Some(file), None) if scene.plan.is_none() && scene.counted_file(file).is_over() => {
            scene.styled(Tone::Dim, msg!("pane-gauge-legend"))
        }
        (Some(file), place) => {
            let is_as_sent = place.is_some_and(|(page, _)| page.is_as_sent());
            legend(scene, file, is_as_sent, room)
        }
        (None, _) => Styled::default(),
    };
    let whole = counters::whole_prompt(scene);
    let has_room = scene.wants_tokens || signs.width() + whole.width() + 3 <= room;
    let whole = if has_room { whole } else { Styled::default() };
    canvas.captions(area, Edge::Bottom, signs, whole);
}

fn found_columns(app: &App, row: &Row) -> Vec<(Range<usize>, bool)> {
    if app.search.query.is_empty() {
        return Vec::new();
    }
    let node = &app.pane().tree.nodes[row.node];
    let (words, start) = node.words();
    let bytes = if node.text().is_some() {
        row.bytes.clone()
    } else {
        0..words.len()
    };
    let column = |byte: usize| node.indent() + width(&words[bytes.start - start..byte - start]);
    let found = app.search.within(row.node, bytes.clone());
    found
        .map(|(found, is_current)| (column(found.start)..column(found.end), is_current))
        .collect()
}

/// Reversed, a gauge would read backwards, so the selection stops short of a row's right side.
fn selected_columns(app: &App, node: &Node, columns: usize) -> Vec<Range<usize>> {
    let pane = app.pane();
    let end = match &node.content {
        Content::Cells { .. } => {
            let first = CELLS_INDENT + pane.tree.columns.name;
            let cell = |index: usize| first + index * pane.tree.columns.cell;
            return vec![
                0..first.saturating_sub(1),
                cell(pane.column)..cell(pane.column + 1),
            ];
        }
        Content::Text(_) => columns,
        _ => columns.saturating_sub(sides(app, node, columns).1.width() + 2),
    };
    // While the reader has the keys, only a sliver shows where the list stands.
    let selected = 0..if app.is_reading() { 1 } else { end };
    vec![selected]
}

/// The left and the right of a row that has both.
fn sides(app: &App, node: &Node, columns: usize) -> (Styled, Styled) {
    match (&node.content, node.subject.file) {
        (Content::Line { left, right }, _) => (left.clone(), right.clone()),
        (Content::Heading(heading), Some(file)) => {
            let size = node.size.unwrap_or_default();
            let (name, measure) = heading_row(&app.scene, app.scene.file(file), heading, size);
            (name, measure.laid_out(&app.scene, columns))
        }
        _ => Default::default(),
    }
}

pub fn row_line(app: &App, row: &Row, columns: usize) -> Styled {
    let pane = app.pane();
    let node = &pane.tree.nodes[row.node];
    let arrow = match (pane.tree.can_fold(row.node), pane.is_open(row.node)) {
        (false, _) => "",
        (true, true) => "▾ ",
        (true, false) => "▸ ",
    };
    let margin = |columns: usize| Styled::new(Tone::Dim, format!("{arrow:>columns$}"));
    match &node.content {
        Content::Line { .. } | Content::Heading(_) => {
            let (left, right) = sides(app, node, columns);
            margin(node.indent())
                .then(left)
                .against(right, columns.saturating_sub(1))
        }
        Content::Cells { name, cells } => {
            let table = pane.tree.columns;
            let name = margin(node.indent())
                .then(name.clone())
                .in_column(CELLS_INDENT + table.name);
            name.then(table.cells(cells, app.scene.language))
                .clipped(columns)
        }
        Content::Text(text) => {
            let indent = node.indent() - text.page.gutter_width();
            let part = PageRow {
                bytes: row.bytes.clone(),
                mark: row.mark,
            };

            let room = columns.saturating_sub(indent + 1);
            let words = page_row(&app.scene, &text.page, &part, row.turn, room);
            margin(indent).then(words).clipped(columns)
        }
    }
}
