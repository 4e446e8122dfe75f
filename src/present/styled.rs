//! A line of text in tones, shared by the commands and the inspector. Nothing in it can act on a
//! terminal, and secrets are masked as they come in, before a wrap or a clip could make them hard to know.

use std::fmt::Write;

use super::tone::Tone;
use crate::text::{clip, mask, visible, width, wrap, wrap_around_commands};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Styled {
    parts: Vec<(Tone, String)>,
}

impl<T: AsRef<str>> FromIterator<(Tone, T)> for Styled {
    fn from_iter<I: IntoIterator<Item = (Tone, T)>>(parts: I) -> Self {
        let add = |line: Self, (tone, text)| line.and(tone, text);
        parts.into_iter().fold(Self::default(), add)
    }
}

impl Styled {
    pub fn new(tone: Tone, text: impl AsRef<str>) -> Self {
        Self::default().and(tone, text)
    }

    pub fn and(self, tone: Tone, text: impl AsRef<str>) -> Self {
        self.and_as_it_is(tone, &mask(text.as_ref()))
    }

    /// For a part of a page, which was masked as a whole unless the user has asked to see its secrets.
    pub fn and_as_it_is(mut self, tone: Tone, text: &str) -> Self {
        self.parts.push((tone, visible(text).into_owned()));
        self
    }

    pub fn then(mut self, more: Self) -> Self {
        self.parts.extend(more.parts);
        self
    }

    pub fn parts(&self) -> &[(Tone, String)] {
        &self.parts
    }

    pub fn width(&self) -> usize {
        self.parts.iter().map(|(_, text)| width(text)).sum()
    }

    pub fn plain(&self) -> String {
        self.parts.iter().map(|(_, text)| text.as_str()).collect()
    }

    /// At most `columns` wide, ending in `…` if something had to go.
    pub fn clipped(mut self, columns: usize) -> Self {
        if self.width() > columns {
            let mut left = columns;
            self.parts.retain_mut(|(_, text)| {
                let had = left;
                let needs = width(text);
                if needs >= had {
                    *text = clip(&format!("{text}  "), had).into_owned();
                }
                left = had.saturating_sub(needs);
                had > 0
            });
        }
        self
    }

    /// Exactly `columns` wide.
    pub fn padded(self, columns: usize) -> Self {
        let clipped = self.clipped(columns);
        match columns.saturating_sub(clipped.width()) {
            0 => clipped,
            gap => clipped.and(Tone::Plain, " ".repeat(gap)),
        }
    }

    /// Exactly `columns` wide, and ending in at least one space.
    pub fn in_column(self, columns: usize) -> Self {
        self.clipped(columns.saturating_sub(1)).padded(columns)
    }

    /// Exactly `columns` wide, with `right` at the far end. It is this side that gives way.
    pub fn against(self, right: Self, columns: usize) -> Self {
        let right = right.clipped(columns);
        let room = columns - right.width();
        self.clipped(room.saturating_sub(usize::from(right.width() > 0)))
            .padded(room)
            .then(right)
    }

    /// Prose in lines of at most `columns`, each after `indent`.
    pub fn paragraph(tone: Tone, text: &str, indent: &str, columns: usize) -> Vec<Self> {
        let text = mask(text);
        let text = visible(&text);
        let rows = wrap_around_commands(&text, columns.saturating_sub(width(indent)).max(8));
        rows.into_iter()
            .map(|row| Self::new(Tone::Dim, indent).and_as_it_is(tone, text[row].trim_end()))
            .collect()
    }

    /// The same for a pane, where a command that is wider than a row has to be broken after all.
    pub fn paragraph_in_pane(tone: Tone, text: &str, indent: &str, columns: usize) -> Vec<Self> {
        let text = mask(text);
        let text = visible(&text);
        let columns = columns.saturating_sub(width(indent)).max(8);
        let rows = wrap_around_commands(&text, columns)
            .into_iter()
            .map(|row| text[row].trim_end());
        rows.flat_map(|row| wrap(row, columns).map(|part| row[part].trim_end()))
            .map(|row| Self::new(Tone::Dim, indent).and_as_it_is(tone, row))
            .collect()
    }

    /// The same, after a label. Later lines start below the first word.
    pub fn hanging_in_pane(label: Self, tone: Tone, text: &str, columns: usize) -> Vec<Self> {
        let lines = Self::paragraph_in_pane(tone, text, &" ".repeat(label.width()), columns);
        label.in_indent_of(lines)
    }

    pub(super) fn in_indent_of(self, mut lines: Vec<Self>) -> Vec<Self> {
        if let Some(first) = lines.first_mut() {
            first.parts.splice(..1, self.parts);
        }
        lines
    }

    pub fn joined(parts: impl IntoIterator<Item = Self>, gap: &str) -> Self {
        parts
            .into_iter()
            .reduce(|line, part| line.and(Tone::Plain, gap).then(part))
            .unwrap_or_default()
    }

    pub fn render(lines: &[Self], has_color: bool) -> String {
        let mut text = String::new();
        for line in lines {
            let end = line
                .parts
                .iter()
                .rposition(|(_, part)| !part.trim_end().is_empty())
                .map_or(0, |last| last + 1);
            for (index, (tone, part)) in line.parts[..end].iter().enumerate() {
                let part = if index + 1 == end {
                    part.trim_end()
                } else {
                    part
                };
                if has_color {
                    let style = tone.ansi();
                    _ = write!(text, "{style}{part}{style:#}");
                } else {
                    text.push_str(part);
                }
            }
            text.push('\n');
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #![proptest_config(crate::text::seeded())]

        #[test]
        fn a_fitted_line_has_exactly_its_width(
            parts in proptest::collection::vec("[a한😀\t ]{0,9}", 3),
            columns in 0usize..40
        ) {
            let left = Styled::new(Tone::Plain, &parts[0]).and(Tone::Bad, &parts[1]);
            assert_eq!(left.against(Styled::new(Tone::Dim, &parts[2]), columns).width(), columns);
        }
    }
}
