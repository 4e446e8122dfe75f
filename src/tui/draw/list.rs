//! The rows of the current view. Only those on screen are looked at.

use ratatui::layout::{Margin, Rect};

use super::canvas::Canvas;
use crate::present::text::audit::{CELL_WIDTH, cells_line};
use crate::present::{Styled, Tone};
use crate::text::{is_blank, width};
use crate::tui::app::App;
use crate::tui::pane::{Pane, Row};
use crate::tui::tree::{Content, Node};

pub fn draw(app: &mut App, canvas: &mut Canvas, area: Rect) {
    let inner = canvas.frame(area, "");
    app.layout.list = inner;
    let columns = usize::from(inner.width);
    app.tabs.width = columns;
    app.pane_mut().set_height(inner.height.into());
    let pane = app.pane();
    for (offset, row) in pane
        .rows
        .iter()
        .skip(pane.top)
        .take(inner.height.into())
        .enumerate()
    {
        let node = &pane.tree.nodes[row.node];
        canvas.line(inner, offset, &row_line(app, row, columns));
        if pane.top + offset == pane.cursor {
            for columns in selected_columns(node, pane, columns) {
                canvas.paint(inner, offset, columns, canvas.theme.selection());
            }
        }
        if app.search.query.is_empty() {
            continue;
        }
        let (words, start) = node.words();
        let bytes = if matches!(node.content, Content::Text(_)) {
            row.bytes.clone()
        } else {
            0..words.len()
        };
        for (found, is_current) in app.search.within(row.node, bytes.clone()) {
            let column =
                |byte: usize| node.indent() + width(&words[bytes.start - start..byte - start]);
            canvas.paint(
                inner,
                offset,
                column(found.start)..column(found.end),
                canvas.theme.found(is_current),
            );
        }
    }
    // The pane that the top row is in stays named when its header has scrolled away.
    let above = pane
        .rows
        .get(pane.top)
        .into_iter()
        .flat_map(|row| pane.tree.ancestors(row.node));
    if let Some(Content::Line { left, .. }) = above
        .map(|node| &pane.tree.nodes[node])
        .find(|node| node.depth <= 1)
        .map(|node| &node.content)
    {
        let title = Styled::new(Tone::Plain, " ")
            .then(left.clone().clipped(columns.saturating_sub(6)))
            .and(Tone::Plain, " ");
        canvas.line(area.inner(Margin::new(2, 0)), 0, &title);
    }
    canvas.scrollbar(area, pane.top, pane.rows.len());
}

/// Reversed, a gauge would read backwards, so the selection stops short of one.
fn selected_columns(node: &Node, pane: &Pane, columns: usize) -> Vec<std::ops::Range<usize>> {
    let whole_row = 0..columns;
    match &node.content {
        Content::Line { left, .. } => {
            let is_gauge =
                |text: &str| text.starts_with(['█', '░', '·']) || ["╳", "▒"].contains(&text);
            let before: Vec<_> = left
                .parts()
                .iter()
                .take_while(|(_, text)| !is_gauge(text))
                .collect();
            let name = 0..node.indent()
                + before
                    .iter()
                    .map(|(_, text)| width(text))
                    .sum::<usize>()
                    .saturating_sub(1);
            vec![if before.len() < left.parts().len() {
                name
            } else {
                whole_row
            }]
        }
        Content::Cells { .. } => {
            let first = pane.tree.cells_start;
            let cell = pane.column;
            vec![
                0..first.saturating_sub(1),
                first + cell * CELL_WIDTH..first + (cell + 1) * CELL_WIDTH,
            ]
        }
        Content::Text(_) => vec![whole_row],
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
    let margin = Styled::new(Tone::Dim, format!("{arrow:>0$}", node.indent()));
    match &node.content {
        Content::Line { left, right } => margin
            .then(left.clone())
            .against(right.clone(), columns.saturating_sub(1)),
        Content::Cells { name, cells } => margin
            .then(name.clone())
            .in_column(pane.tree.cells_start)
            .then(cells_line(cells, app.scene.language))
            .clipped(columns),
        Content::Text(text) => {
            let words = &text.source[row.bytes.clone()];
            let gutter = match text.numbering {
                Some((_, digits)) => {
                    let number = if row.turn == 0 {
                        row.line.to_string()
                    } else {
                        String::new()
                    };
                    Styled::new(Tone::Dim, format!("   {number:>digits$}"))
                        .then(fate_mark(app, row, words))
                }
                None => margin,
            };
            gutter.and(text.tone, words).clipped(columns)
        }
    }
}

/// What becomes of a line of a file.
fn fate_mark(app: &App, row: &Row, words: &str) -> Styled {
    let nodes = &app.pane().tree.nodes;
    let node = &nodes[row.node];
    let files = &app.scene.inspection.injection.files;
    let is_in_band = node.parent.is_some_and(|parent| nodes[parent].is_cut);
    if !is_in_band {
        Styled::new(Tone::Dim, " │ ")
    } else if is_blank(words)
        || node
            .subject
            .file
            .is_some_and(|file| files[file].map.is_lost(row.line))
    {
        Styled::new(Tone::Bad, " ╳ ")
    } else {
        Styled::new(Tone::Warn, " ▒ ")
    }
}
