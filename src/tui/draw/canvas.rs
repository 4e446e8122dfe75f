//! Putting styled lines, boxes and highlights into a frame.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{
    Block, BorderType, Clear, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget,
    Widget,
};

use crate::present::{Styled, Tone};
use crate::text::{simple_width, width};
use crate::tui::theme::ThemeName;

#[derive(Clone, Copy)]
pub enum Edge {
    Top,
    Bottom,
}

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: ThemeName,
}

impl Canvas<'_> {
    pub fn line(&mut self, area: Rect, row: usize, line: &Styled) {
        let mut x = area.x;
        let y = area.y.saturating_add(row as u16);
        if row < area.height.into() {
            for (tone, text) in line.parts() {
                x = self.words(x..area.right(), y, text, self.theme.style(*tone));
            }
        }
    }

    /// Returns the column after them.
    fn words(&mut self, columns: Range<u16>, y: u16, text: &str, style: Style) -> u16 {
        if !text.chars().all(|letter| simple_width(letter) == Some(1)) {
            return self
                .buffer
                .set_stringn(columns.start, y, text, columns.len(), style)
                .0;
        }
        let mut end = columns.start;
        for (x, letter) in columns.zip(text.chars()) {
            if let Some(cell) = self.buffer.cell_mut((x, y)) {
                cell.set_char(letter).set_style(style);
            }
            end = x + 1;
        }
        end
    }

    pub fn lines(&mut self, area: Rect, lines: &[Styled]) {
        for (row, line) in lines.iter().take(area.height.into()).enumerate() {
            self.line(area, row, line);
        }
    }

    /// Draws a box, and returns the room inside it.
    pub fn border(&mut self, area: Rect, tone: Tone) -> Rect {
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.theme.style(tone));
        let inner = block.inner(area).intersection(area);
        block.render(area, self.buffer);
        inner
    }

    /// Words at each end of a box's top or bottom border. The left ones give way.
    pub fn captions(&mut self, area: Rect, edge: Edge, left: Styled, right: Styled) {
        let area = area.inner(Margin::new(1, 0));
        let row = match edge {
            Edge::Top => 0,
            Edge::Bottom => usize::from(area.height).saturating_sub(1),
        };
        let spaced = |words: Styled, columns: usize| match words.width() {
            0 => words,
            _ => Styled::new(Tone::Plain, " ")
                .then(words.clipped(columns.saturating_sub(2)))
                .and(Tone::Plain, " ")
                .clipped(columns),
        };
        let right = spaced(right, area.width.into());
        let room = area.width - right.width() as u16;
        let left = spaced(left, usize::from(room).saturating_sub(1));
        let rest = Rect {
            x: area.x + room,
            width: area.width - room,
            ..area
        };
        self.line(area, row, &left);
        self.line(rest, row, &right);
    }

    /// Empties an area. A wide character just to its left would cover its first column.
    pub fn clear(&mut self, area: Rect) {
        Clear.render(area, self.buffer);
        for y in area.top()..area.bottom() {
            if let Some(cell) = area
                .x
                .checked_sub(1)
                .and_then(|x| self.buffer.cell_mut((x, y)))
                && width(cell.symbol()) > 1
            {
                cell.set_symbol(" ");
            }
        }
    }

    /// On the right edge of a box, when there is more than fits.
    pub fn scrollbar(&mut self, area: Rect, top: usize, rows: usize) {
        let track = area.inner(Margin::new(0, 1));
        if !track.is_empty() && rows > track.height.into() {
            let mut state = ScrollbarState::new(rows - usize::from(track.height) + 1).position(top);
            let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .begin_symbol(None)
                .end_symbol(None)
                .track_symbol(None);
            bar.thumb_symbol("┃")
                .thumb_style(self.theme.style(Tone::Accent))
                .render(track, self.buffer, &mut state);
        }
    }

    /// A box of lines from `scroll` on, which is kept within bounds.
    pub fn scrolling(
        &mut self,
        area: Rect,
        title: &str,
        lines: &[Styled],
        scroll: &mut usize,
    ) -> Rect {
        let inner = self.border(area, Tone::Dim).inner(Margin::new(1, 0));
        let title = Styled::new(Tone::Strong, title);
        self.captions(area, Edge::Top, title, Styled::default());
        *scroll = (*scroll).min(lines.len().saturating_sub(inner.height.into()));
        self.lines(inner, &lines[*scroll..]);
        self.scrollbar(area, *scroll, lines.len());
        inner
    }

    /// Shows some columns of a row as selected.
    pub fn select(&mut self, area: Rect, row: usize, columns: Range<usize>) {
        self.paint(area, row, columns, self.theme.selection());
    }

    /// Restyles some columns of a row.
    pub fn paint(&mut self, area: Rect, row: usize, columns: Range<usize>, style: Style) {
        let at = |offset: usize| u16::try_from(offset).unwrap_or(u16::MAX);
        let cells = Rect::new(
            area.x.saturating_add(at(columns.start)),
            area.y.saturating_add(at(row)),
            at(columns.len()),
            1,
        );
        self.buffer.set_style(cells.intersection(area), style);
    }
}
