//! The rows of the current view. Only those on screen are looked at.

use ratatui::layout::{Margin, Rect};

use super::Canvas;
use crate::present::audit::{CELL_WIDTH, cells};
use crate::present::{Styled, Tone};
use crate::text::{is_blank, width};
use crate::tui::app::App;
use crate::tui::pane::Row;
use crate::tui::tree::{Content, Node};

pub fn draw(app: &mut App, canvas: &mut Canvas, area: Rect) {
    let inner = canvas.frame(area, "");
    app.layout.list = inner;
    app.resize_pane(inner.width.into(), inner.height.into());
    let (pane, columns) = (app.pane(), usize::from(inner.width));
    for (offset, row) in pane.rows.iter().skip(pane.top).take(inner.height.into()).enumerate() {
        let node = &pane.tree.nodes[row.node];
        canvas.line(inner, offset, &row_line(app, row, columns));
        if pane.top + offset == pane.cursor {
            for columns in selected_columns(app, node, columns) {
                canvas.paint(inner, offset, columns, canvas.theme.selection());
            }
        }
        let (words, start) = if app.search.query.is_empty() { continue } else { node.words() };
        let bytes = if matches!(node.content, Content::Text(_)) { row.bytes.clone() } else { 0..words.len() };
        for (found, is_current) in app.search.within(row.node, bytes.clone()) {
            let column = |byte: usize| node.indent() + width(&words[bytes.start - start..byte - start]);
            canvas.paint(inner, offset, column(found.start)..column(found.end), canvas.theme.found(is_current));
        }
    }
    // The pane that the top row is in stays named when its header has scrolled away.
    let above = pane.rows.get(pane.top).into_iter().flat_map(|row| pane.tree.ancestors(row.node));
    if let Some(Content::Line { left, .. }) =
        above.map(|node| &pane.tree.nodes[node]).find(|node| node.depth <= 1).map(|node| &node.content)
    {
        let title =
            Styled::new(Tone::Plain, " ").then(left.clone().clipped(columns.saturating_sub(6))).and(Tone::Plain, " ");
        canvas.line(area.inner(Margin::new(2, 0)), 0, &title);
    }
    canvas.scrollbar(area, pane.top, pane.rows.len());
}

/// Reversed, a gauge would read backwards, so the selection stops short of one.
fn selected_columns(app: &App, node: &Node, columns: usize) -> Vec<std::ops::Range<usize>> {
    let whole_row = 0..columns;
    match &node.content {
        Content::Line { left, .. } => {
            let is_gauge = |text: &str| text.starts_with(['█', '░', '·']) || ["╳", "▒"].contains(&text);
            let before: Vec<_> = left.parts().iter().take_while(|(_, text)| !is_gauge(text)).collect();
            let name = 0..node.indent() + before.iter().map(|(_, text)| width(text)).sum::<usize>().saturating_sub(1);
            vec![if before.len() < left.parts().len() { name } else { whole_row }]
        }
        Content::Cells { cells, .. } => {
            let first = columns.saturating_sub(1 + cells.len() * CELL_WIDTH);
            vec![0..first.saturating_sub(1), first + app.column * CELL_WIDTH..first + (app.column + 1) * CELL_WIDTH]
        }
        Content::Text(_) => vec![whole_row],
    }
}

pub fn row_line(app: &App, row: &Row, columns: usize) -> Styled {
    let (pane, node) = (app.pane(), &app.pane().tree.nodes[row.node]);
    let arrow = match (pane.tree.can_fold(row.node), pane.is_open(row.node)) {
        (false, _) => "",
        (true, true) => "▾ ",
        (true, false) => "▸ ",
    };
    let margin = Styled::new(Tone::Dim, format!("{arrow:>0$}", node.indent()));
    match &node.content {
        Content::Line { left, right } => margin.then(left.clone()).against(right.clone(), columns.saturating_sub(1)),
        Content::Cells { name, cells: four } => {
            margin.then(name.clone()).against(cells(four), columns.saturating_sub(1))
        }
        Content::Text(text) => {
            let words = &text.source[row.bytes.clone()];
            let gutter = text.numbering.map_or(margin, |(_, digits)| {
                let number = if row.turn == 0 { row.line.to_string() } else { String::new() };
                let is_in_band = node.parent.is_some_and(|parent| pane.tree.nodes[parent].is_cut);
                let is_lost =
                    || node.subject.file.is_some_and(|file| app.inspection.injection.files[file].map.is_lost(row.line));
                let (tone, mark) = match () {
                    _ if !is_in_band => (Tone::Dim, " │ "),
                    _ if is_blank(words) || is_lost() => (Tone::Bad, " ╳ "),
                    _ => (Tone::Warn, " ▒ "),
                };
                Styled::new(Tone::Dim, format!("   {number:>digits$}")).and(tone, mark)
            });
            gutter.and(text.tone, words).clipped(columns)
        }
    }
}
