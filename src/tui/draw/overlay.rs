//! The boxes that open over the view: help, the card, and pickers.

use crate::text::flush_left;
use ratatui::layout::{Constraint, Rect};

use super::canvas::Canvas;
use crate::present::wording::msg;
use crate::present::{Styled, Tone};
use crate::text::width;
use crate::tui::app::App;
use crate::tui::card::Card;
use crate::tui::keys::{BINDINGS, Binding, main_and_other};
use crate::tui::overlays::Overlay;
use crate::tui::scene::Scene;

const CARD_WIDTH: usize = 72;
const LABEL_WIDTH: usize = 9;
const MOST_PLACES: usize = 10;

pub fn draw(app: &mut App, canvas: &mut Canvas, area: Rect) {
    let Some(overlay) = &mut app.overlay else {
        return;
    };
    let scene = &app.scene;
    let columns = usize::from(area.width.saturating_sub(4)).min(96);
    let mut open = |title: &str, lines: &[Styled], scroll: &mut usize| {
        let wide = widest(lines).max(width(title)).min(columns);
        let place = place_for(wide, lines.len(), area);
        canvas.clear(place);
        canvas.scrolling(place, title, lines, scroll)
    };
    app.layout.overlay = match overlay {
        Overlay::Help { scroll } => open(&scene.say(msg!("overlay-keys")), &help(scene), scroll),
        Overlay::Card(card) => {
            let height = area.height.saturating_sub(2).into();
            let (lines, selected) = card_lines(scene, card, columns.min(CARD_WIDTH), height);
            let inner = open(&card.title, &lines, &mut 0);
            if let Some(row) = selected {
                canvas.select(inner, row, 0..inner.width.into());
            }
            inner
        }
        Overlay::Picker {
            title,
            choices,
            cursor,
        } => {
            let line = |(label, _): &(String, _)| {
                Styled::new(Tone::Plain, format!(" {} ", flush_left(label, 20)))
            };
            let lines: Vec<Styled> = choices.iter().map(line).collect();
            let mut top = cursor.saturating_sub(usize::from(area.height) / 2);
            let inner = open(title, &lines, &mut top);
            canvas.select(inner, *cursor - top, 0..inner.width.into());
            app.layout.overlay_top = top;
            inner
        }
        Overlay::Confirm {
            title,
            text,
            scroll,
            ..
        } => {
            let paragraph = |line| match line {
                "" => vec![Styled::default()],
                line => Styled::paragraph_in_pane(Tone::Plain, line, "", columns.min(CARD_WIDTH)),
            };
            let lines = Vec::from_iter(text.lines().flat_map(paragraph));
            open(title, &lines, scroll)
        }
        Overlay::Input { .. } => return,
    };
}

/// With the row of the selected place. Only the places scroll.
fn card_lines(
    scene: &Scene,
    card: &Card,
    columns: usize,
    height: usize,
) -> (Vec<Styled>, Option<usize>) {
    let mut lines = Vec::new();
    for (label, tone, value) in &card.rows {
        let label = scene.styled(Tone::Dim, *label).padded(LABEL_WIDTH);
        lines.extend(Styled::hanging_in_pane(label, *tone, value, columns));
    }
    if card.places.is_empty() {
        return (lines, None);
    }
    let position = format!("{} / {}", card.cursor + 1, card.places.len());
    let title = scene.styled(Tone::Strong, msg!("card-lost-headings"));
    lines.push(Styled::default());
    lines.push(title.against(Styled::new(Tone::Dim, position), columns));
    let room = height.saturating_sub(lines.len()).clamp(1, MOST_PLACES);
    let first = card
        .cursor
        .saturating_sub(room / 2)
        .min(card.places.len().saturating_sub(room));
    let selected = lines.len() + card.cursor - first;
    for (title, state, _) in card.places.iter().skip(first).take(room) {
        lines.push(title.clone().against(state.clone(), columns));
    }
    (lines, Some(selected))
}

fn widest(lines: &[Styled]) -> usize {
    lines.iter().map(Styled::width).max().unwrap_or(0)
}

/// A box that nearly fills the screen takes all of it, rather than leave slivers of the view
/// showing.
fn place_for(wide: usize, lines: usize, area: Rect) -> Rect {
    let high = lines.min(area.height.into());
    if high + 6 > area.height.into() && wide + 8 > area.width.into() {
        return area;
    }
    area.centered(
        Constraint::Length(wide as u16 + 4),
        Constraint::Length((high as u16).saturating_add(2)),
    )
}

fn help(scene: &Scene) -> Vec<Styled> {
    let (main, other) = main_and_other();
    scene.typesetting(usize::MAX).sheet(|out| {
        out.extend(help_rows(scene, &main));
        out.gap().line(Tone::Dim, msg!("overlay-keys-legend"));
        out.gap().line(Tone::Strong, msg!("overlay-more-keys"));
        out.extend(help_rows(scene, &other));
    })
}

fn help_rows(scene: &Scene, bindings: &[&Binding]) -> Vec<Styled> {
    let longest = BINDINGS.iter().map(|binding| width(&binding.names())).max();
    let keys_width = longest.unwrap_or(0) + 1;
    let line = |binding: &&Binding| {
        Styled::new(Tone::Accent, binding.names())
            .padded(keys_width)
            .then(scene.styled(Tone::Plain, binding.help))
    };
    bindings.iter().map(line).collect()
}
