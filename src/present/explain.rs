//! `explain`, and the inspector's side panel: the same parts, at any width.

use super::{Styled, Tone, gauge};
use crate::analysis::tokens::Tokens;
use crate::engine::bootstrap::{InjectedFile, OutlineEntry, Status};
use crate::engine::inspection::Inspection;
use crate::text::{Chars, listing, width};

/// A file with more headings than this has runs of one fate folded together.
const LONG_OUTLINE: usize = 30;

pub fn title(text: &str) -> Styled {
    Styled::new(Tone::Strong, text)
}

/// Which workspace, session and release an answer is about.
pub fn subject(inspection: &Inspection) -> String {
    let (setup, release) = (&inspection.snapshot.setup, &inspection.snapshot.release);
    format!("{} · session {} · {release}", setup.places.abbreviate(&setup.workspace), inspection.session)
}

/// With no file named: the summary, every file that loses something, and the total.
pub fn explain(
    inspection: &Inspection,
    named: Option<&InjectedFile>,
    tokens: Option<&Tokens>,
    columns: usize,
) -> Vec<Styled> {
    let blank = Styled::default;
    let mut lines = vec![Styled::new(Tone::Dim, subject(inspection)), blank()];
    let summary = inspection.summary();
    lines.extend(Styled::paragraph(
        Tone::Plain,
        &summary[..if named.is_some() { 1 } else { 2 }].join(" "),
        "",
        columns,
    ));
    let mut losers = inspection.injection.in_spending_order();
    losers.retain(|file| file.is_over() || !file.map.lost.is_empty());
    for file in named.map_or(losers, |file| vec![file]) {
        lines.push(blank());
        lines.extend(file_story(inspection, file, columns));
        lines.push(blank());
        lines.extend(outline(file, columns));
    }
    lines.push(blank());
    lines.extend(waterfall(inspection, columns));
    if let Some(tokens) = tokens {
        lines.push(blank());
        lines.extend(Styled::paragraph(Tone::Plain, &tokens.sentence(), "", columns));
    }
    lines.dedup_by(|next, last| next.parts().is_empty() && last.parts().is_empty());
    lines
}

/// The bar, and the sentences.
pub fn file_story(inspection: &Inspection, file: &InjectedFile, columns: usize) -> Vec<Styled> {
    let state = Styled::new(Tone::Plain, gauge::figures(file)).and(file.fill().tone(), format!(" {}", file.label()));
    let mut lines = vec![title(&file.relative).against(state, columns)];
    if file.is_over() || !file.map.lost.is_empty() {
        let digest = if file.map.digest.is_empty() { "" } else { "▒ digest only  " };
        lines.extend([
            gauge::file_bar(file, columns),
            Styled::new(Tone::Dim, format!("█ kept  {digest}╳ lost")).clipped(columns),
        ]);
    } else if file.status == Status::Whole {
        lines.push(gauge::file_gauge(file, columns));
    }
    let largest =
        largest_sections(file).map(|sections| format!("The largest sections, as candidates to move out: {sections}."));
    for sentence in inspection.explain(file).sentences().into_iter().chain(largest) {
        lines.push(Styled::default());
        lines.extend(Styled::paragraph(Tone::Plain, &sentence, "", columns));
    }
    lines
}

pub fn largest_sections(file: &InjectedFile) -> Option<String> {
    let mut sections = file.outline();
    sections.retain(|section| section.heading.level > 0);
    sections.sort_by_key(|section| std::cmp::Reverse(section.chars));
    let named = sections
        .iter()
        .take(3)
        .map(|section| format!("“{}” ({})", crate::text::clip(&section.heading.title, 48), section.chars));
    (sections.len() > 1 && file.spending_rank.is_some()).then(|| listing(named, 3))
}

pub fn indented_title(section: &OutlineEntry) -> String {
    format!("{}{}", "  ".repeat(usize::from(section.heading.level.saturating_sub(1))), section.heading.title)
}

pub fn outline(file: &InjectedFile, columns: usize) -> Vec<Styled> {
    let sections = file.outline();
    let row = |line: usize, name: Styled, chars: Chars, section: &OutlineEntry| {
        let fate = Styled::new(Tone::Plain, format!("{chars} "))
            .and(section.survival.tone(), format!("{:<6}", section.survival.label()));
        let fate_width = if file.map.digest.is_empty() { 0 } else { chars.to_string().len() + 12 };
        Styled::new(Tone::Dim, format!("{line:>4} "))
            .then(name)
            .against(fate.clone().padded(fate.width().max(fate_width)), columns)
    };
    let whole = |section: &OutlineEntry| {
        row(section.line, Styled::new(Tone::Plain, indented_title(section)), section.chars, section)
    };
    let mut lines = Vec::from_iter((!sections.is_empty()).then(|| title("Outline")));
    for run in sections.chunk_by(|a, b| a.survival == b.survival) {
        let shown = if sections.len() > LONG_OUTLINE && run.len() > 13 { 12 } else { run.len() };
        lines.extend(run[..shown].iter().map(whole));
        if let [first, ..] = &run[shown..] {
            let name = Styled::new(Tone::Dim, format!("… {} more", run.len() - shown));
            lines.push(row(first.line, name, run[shown..].iter().map(|section| section.chars).sum(), first));
        }
    }
    lines
}

/// The total, as each file takes its share in turn.
pub fn waterfall(inspection: &Inspection, columns: usize) -> Vec<Styled> {
    let (files, total) = (inspection.injection.in_spending_order(), inspection.limits.total.value);
    let figure_width = total.to_string().len() + 1;
    let name_width = files.iter().map(|file| width(&file.relative) + 1).max().unwrap_or(0).min(columns * 2 / 5);
    let cells = columns.saturating_sub(name_width + figure_width);
    let figures = Styled::new(Tone::Plain, format!("{} / {total}", inspection.injection.spent));
    let mut lines = vec![
        title(if columns < 48 { "In spending order" } else { "The total, in spending order" })
            .against(figures, columns),
    ];
    let mut spent = Chars::ZERO;
    for file in files {
        let bar = gauge::stretch(spent, file.injected_chars, total, cells, file.fill().tone());
        let name = Styled::new(Tone::Plain, &file.relative).clipped(name_width.saturating_sub(1)).padded(name_width);
        lines.push(name.then(bar).and(Tone::Plain, format!("{:>figure_width$}", file.injected_chars)));
        spent += file.injected_chars;
    }
    lines
}
