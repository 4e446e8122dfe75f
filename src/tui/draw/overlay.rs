//! The boxes that open over the view: help, the explanation in full, and pickers.

use ratatui::layout::{Constraint, Rect};
use ratatui::widgets::{Clear, Widget};

use super::Canvas;
use crate::present::{Styled, Tone, explain};
use crate::text::width;
use crate::tui::app::{App, Overlay};
use crate::tui::keys::BINDINGS;

pub fn draw(app: &mut App, canvas: &mut Canvas, area: Rect) {
    let Some(mut overlay) = app.overlay.take() else { return };
    let columns = usize::from(area.width.saturating_sub(4)).min(96);
    let mut open = |title: &str, lines: &[Styled], scroll: &mut usize| {
        let (wide, high) =
            (lines.iter().map(Styled::width).max().unwrap_or(0).min(columns), lines.len().min(area.height.into()));
        // A box that nearly fills the screen takes all of it, rather than leave slivers of the view showing.
        let is_large = high + 6 > area.height.into() && wide + 8 > area.width.into();
        let place = if is_large {
            area
        } else {
            area.centered(Constraint::Length(wide as u16 + 4), Constraint::Length((high as u16).saturating_add(2)))
        };
        Clear.render(place, canvas.buffer);
        canvas.scrolling(place, title, lines, scroll)
    };
    match &mut overlay {
        Overlay::Help { scroll } => app.layout.overlay = open("Keys", &help(columns), scroll),
        Overlay::Explanation { scroll } => {
            let lines = explain::explain(&app.inspection, app.selected_file(), app.tokens.as_ref(), columns);
            app.layout.overlay = open("Explanation", &lines, scroll);
        }
        Overlay::Picker { title, choices, cursor } => {
            let lines: Vec<Styled> =
                choices.iter().map(|(label, _)| Styled::new(Tone::Plain, format!(" {label:<20} "))).collect();
            let mut top = cursor.saturating_sub(usize::from(area.height) / 2);
            let inner = open(title, &lines, &mut top);
            canvas.paint(inner, *cursor - top, 0..inner.width.into(), canvas.theme.selection());
            (app.layout.overlay, app.layout.overlay_top) = (inner, top);
        }
        Overlay::Input(..) => {}
    }
    app.overlay = Some(overlay);
}

/// In two columns where they fit.
fn help(columns: usize) -> Vec<Styled> {
    let column = |bindings: &[crate::tui::keys::Binding]| -> Vec<Styled> {
        let keys = bindings.iter().map(|binding| width(&binding.names())).max().unwrap_or(0) + 1;
        bindings
            .iter()
            .map(|binding| Styled::new(Tone::Accent, binding.names()).padded(keys).and(Tone::Plain, binding.help))
            .collect()
    };
    let (first, second) = BINDINGS.split_at(BINDINGS.len().div_ceil(2));
    let (left, right) = (column(first), column(second));
    let [left_width, right_width] = [&left, &right].map(|lines| lines.iter().map(Styled::width).max().unwrap_or(0));
    let mut lines = match left_width + 1 + right_width <= columns {
        true => left
            .into_iter()
            .enumerate()
            .map(|(row, line)| {
                line.padded(columns.min(82) - right_width).then(right.get(row).cloned().unwrap_or_default())
            })
            .collect(),
        false => column(BINDINGS),
    };
    lines.extend([
        Styled::default(),
        Styled::new(Tone::Dim, "█ kept   ▒ only in the digest   ╳ lost   ≈ an estimate   ^ Ctrl"),
    ]);
    lines
}
