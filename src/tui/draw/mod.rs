//! Drawing one frame.

mod footer;
mod header;
mod list;
mod overlay;
mod side;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::widgets::{Block, BorderType, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget};

#[cfg(test)]
pub use list::row_line;

use super::ThemeName;
use super::app::{App, Tab};
use crate::present::{Styled, Tone};

/// Narrower than this, there is no side panel, and `i` shows the same.
const WIDE: u16 = 100;

pub fn draw(frame: &mut Frame, app: &mut App) {
    let (area, theme) = (frame.area(), app.theme);
    let columns = usize::from(area.width);
    app.layout = Default::default();
    app.pane_mut();
    let (above, below) = (header::lines(app, columns), footer::lines(app, columns));
    let [top, body, bottom] = Layout::vertical([
        Constraint::Length(above.len() as u16),
        Constraint::Fill(1),
        Constraint::Length(below.len() as u16),
    ])
    .areas(area);
    let side_width = if app.tab == Tab::Prompt && area.width >= WIDE { (area.width / 3).clamp(34, 60) } else { 0 };
    let why_height = if app.tab == Tab::Audit && body.height > 10 { 4 + u16::from(area.width < WIDE) } else { 0 };
    let [main, side] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(side_width)]).areas(body);
    let [main, why] = Layout::vertical([Constraint::Fill(1), Constraint::Length(why_height)]).areas(main);

    let mut canvas = Canvas { buffer: frame.buffer_mut(), theme };
    canvas.lines(top, &above);
    canvas.lines(bottom, &below);
    header::mark_buttons(app, &mut canvas, top);
    list::draw(app, &mut canvas, main);
    side::explanation(app, &mut canvas, side);
    side::cell(app, &mut canvas, why);
    overlay::draw(app, &mut canvas, Rect { height: top.height + body.height, ..area });
    if let Some(column) = footer::caret(app, columns).filter(|_| !bottom.is_empty()) {
        frame.set_cursor_position((column, bottom.bottom() - 1));
    }
}

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    theme: ThemeName,
}

impl Canvas<'_> {
    fn line(&mut self, area: Rect, row: usize, line: &Styled) {
        let (mut x, y) = (area.x, area.y.saturating_add(row as u16));
        if row < area.height.into() {
            for (tone, text) in line.parts() {
                x = self.buffer.set_stringn(x, y, text, usize::from(area.right() - x), self.theme.style(*tone)).0;
            }
        }
    }

    fn lines(&mut self, area: Rect, lines: &[Styled]) {
        lines.iter().take(area.height.into()).enumerate().for_each(|(row, line)| self.line(area, row, line));
    }

    /// Draws a box, and returns the room inside it.
    fn frame(&mut self, area: Rect, title: &str) -> Rect {
        let block = Block::bordered().border_type(BorderType::Rounded).border_style(self.theme.style(Tone::Dim));
        let inner = block.inner(area).intersection(area);
        block.render(area, self.buffer);
        if !title.is_empty() {
            self.line(area.inner(Margin::new(1, 0)), 0, &Styled::new(Tone::Strong, format!(" {title} ")));
        }
        inner
    }

    /// On the right edge of a box, when there is more than fits.
    fn scrollbar(&mut self, area: Rect, top: usize, rows: usize) {
        let track = area.inner(Margin::new(0, 1));
        if !track.is_empty() && rows > track.height.into() {
            let mut state = ScrollbarState::new(rows - usize::from(track.height) + 1).position(top);
            let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .begin_symbol(None)
                .end_symbol(None)
                .track_symbol(None);
            bar.thumb_symbol("┃").thumb_style(self.theme.style(Tone::Accent)).render(track, self.buffer, &mut state);
        }
    }

    /// A box of lines from `scroll` on, which is kept within bounds.
    fn scrolling(&mut self, area: Rect, title: &str, lines: &[Styled], scroll: &mut usize) -> Rect {
        let inner = self.frame(area, title).inner(Margin::new(1, 0));
        *scroll = (*scroll).min(lines.len().saturating_sub(inner.height.into()));
        self.lines(inner, &lines[*scroll..]);
        self.scrollbar(area, *scroll, lines.len());
        inner
    }

    /// Restyles some columns of a row.
    fn paint(&mut self, area: Rect, row: usize, columns: std::ops::Range<usize>, style: ratatui::style::Style) {
        let at = |offset: usize| u16::try_from(offset).unwrap_or(u16::MAX);
        let cells =
            Rect::new(area.x.saturating_add(at(columns.start)), area.y.saturating_add(at(row)), at(columns.len()), 1);
        self.buffer.set_style(cells.intersection(area), style);
    }
}
