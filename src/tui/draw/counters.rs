//! The counters that stay on screen however the list is scrolled.

use crate::engine::bootstrap::{Fill, InjectedFile};
use crate::present::wording::{Count, msg};
use crate::present::{Styled, Tone, Toned, gauge};
use crate::tui::rows::{meter_tone, state_of, state_tone};
use crate::tui::scene::Scene;

/// The least that a file's name, figures and state take.
const COUNTER_WIDTH: usize = 28;

/// The files against the total, with a gauge of so many cells.
pub fn total(scene: &Scene, cells: usize) -> Styled {
    let inspection = &scene.inspection;
    let spent = scene.counted().spent;
    let limit = inspection.limits.total.value;
    let fill = scene.counted().fill(limit);
    let mut parts = vec![scene.styled(Tone::Dim, msg!("header-total"))];
    parts.extend(
        (cells > 0).then(|| gauge::stretch(0, spent.0, limit.0, cells, meter_tone(scene, fill))),
    );
    parts.push(Styled::new(Tone::Plain, format!("{spent} / {limit}")));
    match fill {
        Fill::Over => parts.push(scene.styled(fill.tone(), msg!("header-spent"))),
        Fill::Near => parts.push(scene.styled(fill.tone(), msg!("header-near"))),
        Fill::Fits | Fill::Out => {}
    }
    Styled::joined(parts, " ")
}

pub fn whole_prompt(scene: &Scene) -> Styled {
    let prompt = scene.inspection.prompt();
    let size = scene.inspection.weight().prompt().to_string();
    let text = match &scene.tokens {
        Some(tokens) => msg!(
            "header-tokens",
            total = Count(tokens.total),
            percent = format!("{:.1}", tokens.percent_of_window())
        ),
        None if scene.wants_tokens => msg!("header-counting-tokens"),
        None if prompt.is_recorded => msg!("header-recorded-prompt", size),
        None => msg!("header-prompt", size),
    };
    scene.styled(Tone::Dim, text)
}

/// Each file against its limit, side by side in at most so many rows. The fullest come first.
pub fn files(scene: &Scene, columns: usize, most_rows: usize) -> Vec<Styled> {
    let all = 0..scene.inspection.injection.files.len();
    let all = all.map(|index| (index, scene.counted_file(index)));
    let mut files = Vec::from_iter(all.filter(|(_, file)| file.is_given()));
    files.sort_by_key(|(_, file)| (!file.is_over(), file.fill() != Fill::Near));
    let abreast = (columns / COUNTER_WIDTH).clamp(1, 3);
    let width = columns / abreast;
    let counter = |(index, file): &(usize, &InjectedFile)| {
        let mut figures = Styled::new(state_tone(file.fill()), gauge::figures(file));
        let state = state_of(scene, *index).padded(4);
        if width >= COUNTER_WIDTH + 4 + state.width() {
            figures = figures.and(Tone::Plain, " ").then(state);
        }
        Styled::new(Tone::Dim, format!(" {}", file.relative))
            .against(figures.and(Tone::Plain, " "), width)
    };
    files
        .chunks(abreast)
        .take(most_rows)
        .map(|row| Styled::joined(row.iter().map(counter), ""))
        .collect()
}
