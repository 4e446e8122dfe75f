//! `explain`.

use super::Sheet;
use super::fit::steps;
use crate::analysis::{Assessment, Tokens};
use crate::engine::Inspection;
use crate::engine::bootstrap::{InjectedFile, OutlineEntry, Status};
use crate::present::wording::{
    Language, Message, Say, at_revision, background, msg, release_and_runtime, section_title,
    sentences_of, workspace_outcome,
};
use crate::present::{Styled, Tone, Toned, gauge};
use crate::text::{Chars, flush_left, width};

/// A file with more headings than this has runs that fare alike folded together.
const LONG_OUTLINE: usize = 30;
const SHOWN_OF_A_RUN: usize = 12;

/// Which workspace, session and release an answer is about.
pub fn subject(inspection: &Inspection) -> Message {
    let (setup, session) = (inspection.setup(), inspection.session.to_string());
    let parts = [
        Some(setup.places.abbreviate(&setup.workspace).message()),
        inspection.snapshot.revision.as_deref().map(at_revision),
        Some(msg!("command-session", session)),
        Some(release_and_runtime(inspection)),
    ];
    Message::joined(parts.into_iter().flatten(), " · ")
}

/// With no file named: the summary, every file that loses something, and the total.
pub fn explain(
    out: &mut Sheet,
    assessment: &Assessment,
    named: Option<&InjectedFile>,
    tokens: Option<&Tokens>,
) {
    let mut opening = vec![background(assessment)];
    let mut files = Vec::from_iter(named);
    if named.is_none() {
        let injection = &assessment.injection;
        opening.push(workspace_outcome(assessment));
        files = injection.given_a_turn();
        files.retain(|file| loses_text(file));
        let not_loaded = injection.files.iter().filter(|file| file.is_not_loaded());
        files.extend(not_loaded.filter(|file| assessment.loss(file).is_some()));
    }
    out.line(Tone::Dim, subject(assessment));
    out.gap().say(Tone::Plain, Message::joined(opening, " "));
    for file in &files {
        file_story(out.gap(), assessment, file);
        outline(out.gap(), file);
    }
    if files.iter().any(|file| assessment.is_advised_on(file)) {
        out.gap().say(Tone::Strong, msg!("budget-what-to-do"));
        steps(out, assessment.advice(), |_| true);
    }
    waterfall(out.gap(), assessment);
    if let Some(tokens) = tokens {
        out.gap().say(Tone::Plain, tokens);
    }
}

fn loses_text(file: &InjectedFile) -> bool {
    file.is_over() || !file.map.lost.is_empty()
}

/// The bar, and the sentences.
fn file_story(out: &mut Sheet, assessment: &Assessment, file: &InjectedFile) {
    let (columns, tone) = (out.columns, file.fill().tone());
    let figures = Styled::new(Tone::Plain, gauge::figures(file));
    let state = figures.and(tone, format!(" {}", file.state().say(out.language)));
    out.push(Styled::new(Tone::Strong, &file.relative).against(state, columns));
    if loses_text(file) {
        let legend = if file.map.digest.is_empty() {
            msg!("budget-legend")
        } else {
            msg!("budget-legend-with-digest")
        };
        out.push(gauge::file_bar(file, columns));
        out.push(out.styled(Tone::Dim, legend).clipped(columns));
    } else if file.status == Status::Whole {
        out.push(gauge::file_gauge(file, columns, tone));
    }
    for sentence in sentences_of(&assessment.explanation(file), out.language) {
        out.gap().say(Tone::Plain, sentence);
    }
}

pub fn indented_title(section: &OutlineEntry, language: Language) -> String {
    let indent = "  ".repeat(usize::from(section.heading.level.saturating_sub(1)));
    indent + &section_title(section.heading.named()).say(language)
}

fn outline(out: &mut Sheet, file: &InjectedFile) {
    let (columns, language) = (out.columns, out.language);
    let sections = file.outline();
    if sections.is_empty() {
        return;
    }
    let row = |section: &OutlineEntry, name: Styled, chars: Chars| {
        let survival = flush_left(&section.survival.say(language), 6);
        let outcome =
            Styled::new(Tone::Plain, format!("{chars} ")).and(section.survival.tone(), survival);
        // The words for a section in the digest are longer, and the column makes room for them.
        let least_width = if file.map.digest.is_empty() {
            0
        } else {
            chars.to_string().len() + 12
        };
        let outcome_width = outcome.width().max(least_width);
        let left = Styled::new(Tone::Dim, format!("{:>4} ", section.line)).then(name);
        left.against(outcome.padded(outcome_width), columns)
    };

    out.line(Tone::Strong, msg!("budget-outline"));
    for run in sections.chunk_by(|a, b| a.survival == b.survival) {
        let is_folded = sections.len() > LONG_OUTLINE && run.len() > SHOWN_OF_A_RUN + 1;
        let (shown, rest) = run.split_at(if is_folded { SHOWN_OF_A_RUN } else { run.len() });
        for section in shown {
            let name = Styled::new(Tone::Plain, indented_title(section, language));
            out.push(row(section, name, section.chars));
        }
        if let Some(first) = rest.first() {
            let more = msg!("budget-more-sections", sections = rest.len());
            let chars = rest.iter().map(|section| section.chars).sum();
            out.push(row(first, out.styled(Tone::Dim, more), chars));
        }
    }
}

/// The total, as each file takes its share in turn.
pub fn waterfall(out: &mut Sheet, inspection: &Inspection) {
    let columns = out.columns;
    let files = inspection.injection.in_spending_order();
    let total = inspection.limits.total.value;
    let figure_width = total.to_string().len() + 1;
    let longest_name = files.iter().map(|file| width(&file.relative) + 1).max();
    let name_width = longest_name.unwrap_or(0).min(columns * 2 / 5);
    let cells = columns.saturating_sub(name_width + figure_width);

    let title = match columns {
        ..48 => msg!("budget-spending-order-short"),
        _ => msg!("budget-spending-order"),
    };
    let figures = format!("{} / {total}", inspection.injection.spent);
    let title = out.styled(Tone::Strong, title);
    out.push(title.against(Styled::new(Tone::Plain, figures), columns));
    let mut spent = Chars::ZERO;
    for file in files {
        let share = file.injected_chars;
        let bar = gauge::stretch(spent.0, share.0, total.0, cells, file.fill().tone());
        let name = Styled::new(Tone::Plain, &file.relative).in_column(name_width);
        let figure = format!("{share:>figure_width$}");
        out.push(name.then(bar).and(Tone::Plain, figure));
        spent += share;
    }
}
