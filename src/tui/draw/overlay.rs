//! The boxes that open over the view: help, the explanation in full, and pickers.

use ratatui::layout::{Constraint, Rect};
use ratatui::widgets::{Clear, Widget};

use super::canvas::Canvas;
use crate::present::text::explain::explain;
use crate::present::wording::OverlayText;
use crate::present::{Styled, Tone};
use crate::text::width;
use crate::tui::app::{App, Overlay};
use crate::tui::keys::{BINDINGS, Binding};
use crate::tui::scene::Scene;

pub fn draw(app: &mut App, canvas: &mut Canvas, area: Rect) {
    let Some(mut overlay) = app.overlay.take() else {
        return;
    };
    let scene = &app.scene;
    let columns = usize::from(area.width.saturating_sub(4)).min(96);
    let mut open = |title: &str, lines: &[Styled], scroll: &mut usize| {
        let place = place_for(lines, columns, area);
        Clear.render(place, canvas.buffer);
        canvas.scrolling(place, title, lines, scroll)
    };
    match &mut overlay {
        Overlay::Help { scroll } => {
            app.layout.overlay = open(&scene.say(OverlayText::Keys), &help(scene, columns), scroll)
        }
        Overlay::Explanation { scroll } => {
            let lines = explain(
                &scene.inspection,
                app.selected_file(),
                scene.tokens.as_ref(),
                scene.typesetting(columns),
            );
            app.layout.overlay = open(&scene.say(OverlayText::Explanation), &lines, scroll);
        }
        Overlay::Picker {
            title,
            choices,
            cursor,
        } => {
            let line =
                |(label, _): &(String, _)| Styled::new(Tone::Plain, format!(" {label:<20} "));
            let lines: Vec<Styled> = choices.iter().map(line).collect();
            let mut top = cursor.saturating_sub(usize::from(area.height) / 2);
            let inner = open(title, &lines, &mut top);
            canvas.paint(
                inner,
                *cursor - top,
                0..inner.width.into(),
                canvas.theme.selection(),
            );
            app.layout.overlay = inner;
            app.layout.overlay_top = top;
        }
        Overlay::Input(..) => {}
    }
    app.overlay = Some(overlay);
}

fn widest(lines: &[Styled]) -> usize {
    lines.iter().map(Styled::width).max().unwrap_or(0)
}

/// A box that nearly fills the screen takes all of it, rather than leave slivers of the view
/// showing.
fn place_for(lines: &[Styled], columns: usize, area: Rect) -> Rect {
    let wide = widest(lines).min(columns);
    let high = lines.len().min(area.height.into());
    if high + 6 > area.height.into() && wide + 8 > area.width.into() {
        return area;
    }
    area.centered(
        Constraint::Length(wide as u16 + 4),
        Constraint::Length((high as u16).saturating_add(2)),
    )
}

/// In two columns where they fit.
fn help(scene: &Scene, columns: usize) -> Vec<Styled> {
    let (first, second) = BINDINGS.split_at(BINDINGS.len().div_ceil(2));
    let left = help_column(scene, first);
    let right = help_column(scene, second);
    let mut lines = if widest(&left) + 1 + widest(&right) <= columns {
        let left_width = columns.min(82) - widest(&right);
        let right = right
            .into_iter()
            .chain(std::iter::repeat(Styled::default()));
        left.into_iter()
            .zip(right)
            .map(|(left, right)| left.padded(left_width).then(right))
            .collect()
    } else {
        help_column(scene, BINDINGS)
    };
    lines.push(Styled::default());
    lines.push(scene.styled(Tone::Dim, OverlayText::KeysLegend));
    lines
}

fn help_column(scene: &Scene, bindings: &[Binding]) -> Vec<Styled> {
    let longest = bindings.iter().map(|binding| width(&binding.names())).max();
    let keys_width = longest.unwrap_or(0) + 1;
    let line = |binding: &Binding| {
        Styled::new(Tone::Accent, binding.names())
            .padded(keys_width)
            .then(scene.styled(Tone::Plain, binding.help))
    };
    bindings.iter().map(line).collect()
}
