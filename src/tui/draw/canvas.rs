//! Putting styled lines, boxes and highlights into a frame.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::{
    Block, BorderType, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget,
};

use crate::present::{Styled, Tone};
use crate::tui::theme::ThemeName;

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
                x = self
                    .buffer
                    .set_stringn(
                        x,
                        y,
                        text,
                        usize::from(area.right() - x),
                        self.theme.style(*tone),
                    )
                    .0;
            }
        }
    }

    pub fn lines(&mut self, area: Rect, lines: &[Styled]) {
        for (row, line) in lines.iter().take(area.height.into()).enumerate() {
            self.line(area, row, line);
        }
    }

    /// Draws a box, and returns the room inside it.
    pub fn frame(&mut self, area: Rect, title: &str) -> Rect {
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.theme.style(Tone::Dim));
        let inner = block.inner(area).intersection(area);
        block.render(area, self.buffer);
        if !title.is_empty() {
            self.line(
                area.inner(Margin::new(1, 0)),
                0,
                &Styled::new(Tone::Strong, format!(" {title} ")),
            );
        }
        inner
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
        let inner = self.frame(area, title).inner(Margin::new(1, 0));
        *scroll = (*scroll).min(lines.len().saturating_sub(inner.height.into()));
        self.lines(inner, &lines[*scroll..]);
        self.scrollbar(area, *scroll, lines.len());
        inner
    }

    /// Restyles some columns of a row.
    pub fn paint(
        &mut self,
        area: Rect,
        row: usize,
        columns: std::ops::Range<usize>,
        style: ratatui::style::Style,
    ) {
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
