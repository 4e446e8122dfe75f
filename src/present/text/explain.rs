//! `explain`.

use super::Typesetting;
use crate::analysis::Assessment;
use crate::analysis::Tokens;
use crate::analysis::fit::Advice;
use crate::engine::Inspection;
use crate::engine::bootstrap::{InjectedFile, OutlineEntry, Status};
use crate::present::gauge;
use crate::present::styled::Styled;
use crate::present::tone::{Tone, Toned};
use crate::present::wording::{
    Language, Message, Say, at_revision, background, msg, release_and_runtime, section_title,
    sentences_of, workspace_outcome,
};
use crate::text::{Chars, flush_left, width};

/// A file with more headings than this has runs that fare alike folded together.
const LONG_OUTLINE: usize = 30;
const SHOWN_OF_A_RUN: usize = 12;

/// Which workspace, session and release an answer is about.
pub fn subject(inspection: &Inspection, language: Language) -> String {
    let setup = inspection.setup();
    let session = msg!("command-session", session = inspection.session.to_string()).say(language);
    let revision = inspection.snapshot.revision.as_deref();
    let at = revision.map(|name| format!(" · {}", at_revision(name).say(language)));
    format!(
        "{}{} · {session} · {}",
        setup.places.abbreviate(&setup.workspace),
        at.unwrap_or_default(),
        release_and_runtime(inspection).say(language)
    )
}

/// With no file named: the summary, every file that loses something, and the total.
pub fn explain(
    assessment: &Assessment,
    named: Option<&InjectedFile>,
    tokens: Option<&Tokens>,
    setting: Typesetting,
) -> Vec<Styled> {
    let mut opening = vec![background(assessment)];
    let mut files = Vec::from_iter(named);
    if named.is_none() {
        opening.push(workspace_outcome(assessment));
        files = assessment.injection.given_a_turn();
        files.retain(|file| loses_text(file));
        files.extend(
            assessment
                .injection
                .files
                .iter()
                .filter(|file| file.is_not_loaded()),
        );
    }
    let mut blocks = vec![
        vec![Styled::new(
            Tone::Dim,
            subject(assessment, setting.language),
        )],
        setting.paragraph(Tone::Plain, &Message::joined(opening, " ")),
    ];
    for file in files {
        blocks.push(file_story(assessment, file, setting));
        blocks.push(outline(file, setting));
    }
    blocks.push(waterfall(assessment, setting));
    blocks.extend(tokens.map(|tokens| setting.paragraph(Tone::Plain, tokens)));
    Styled::spaced(blocks)
}

fn loses_text(file: &InjectedFile) -> bool {
    file.is_over() || !file.map.lost.is_empty()
}

/// The bar, and the sentences.
fn file_story(assessment: &Assessment, file: &InjectedFile, setting: Typesetting) -> Vec<Styled> {
    let Typesetting { columns, language } = setting;
    let state = Styled::new(Tone::Plain, gauge::figures(file)).and(
        file.fill().tone(),
        format!(" {}", file.state().say(language)),
    );
    let mut lines = vec![Styled::new(Tone::Strong, &file.relative).against(state, columns)];
    if loses_text(file) {
        let legend = if file.map.digest.is_empty() {
            msg!("budget-legend")
        } else {
            msg!("budget-legend-with-digest")
        };
        lines.push(gauge::file_bar(file, columns));
        lines.push(Styled::new(Tone::Dim, legend.say(language)).clipped(columns));
    } else if file.status == Status::Whole {
        lines.push(gauge::file_gauge(file, columns, file.fill().tone()));
    }

    let mut sentences = sentences_of(&assessment.explanation(file), language);
    sentences.extend(Advice::on_file(assessment.plan(), file).map(|advice| advice.say(language)));
    for sentence in sentences {
        lines.push(Styled::default());
        lines.extend(Styled::paragraph(Tone::Plain, &sentence, "", columns));
    }
    lines
}

pub fn indented_title(section: &OutlineEntry, language: Language) -> String {
    let indent = "  ".repeat(usize::from(section.heading.level.saturating_sub(1)));
    indent + &section_title(section.heading.named()).say(language)
}

fn outline(file: &InjectedFile, setting: Typesetting) -> Vec<Styled> {
    let Typesetting { columns, language } = setting;
    let sections = file.outline();
    if sections.is_empty() {
        return Vec::new();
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

    let mut lines = vec![setting.title(msg!("budget-outline"))];
    for run in sections.chunk_by(|a, b| a.survival == b.survival) {
        let is_folded = sections.len() > LONG_OUTLINE && run.len() > SHOWN_OF_A_RUN + 1;
        let (shown, rest) = run.split_at(if is_folded { SHOWN_OF_A_RUN } else { run.len() });
        for section in shown {
            let name = Styled::new(Tone::Plain, indented_title(section, language));
            lines.push(row(section, name, section.chars));
        }
        if let Some(first) = rest.first() {
            let name = Styled::new(
                Tone::Dim,
                msg!("budget-more-sections", sections = rest.len()).say(language),
            );
            lines.push(row(
                first,
                name,
                rest.iter().map(|section| section.chars).sum(),
            ));
        }
    }
    lines
}

/// The total, as each file takes its share in turn.
pub fn waterfall(inspection: &Inspection, setting: Typesetting) -> Vec<Styled> {
    let columns = setting.columns;
    let files = inspection.injection.in_spending_order();
    let total = inspection.limits.total.value;
    let figure_width = total.to_string().len() + 1;
    let longest_name = files.iter().map(|file| width(&file.relative) + 1).max();
    let name_width = longest_name.unwrap_or(0).min(columns * 2 / 5);
    let cells = columns.saturating_sub(name_width + figure_width);

    let title = if columns < 48 {
        msg!("budget-spending-order-short")
    } else {
        msg!("budget-spending-order")
    };
    let figures = Styled::new(
        Tone::Plain,
        format!("{} / {total}", inspection.injection.spent),
    );
    let mut lines = vec![setting.title(title).against(figures, columns)];
    let mut spent = Chars::ZERO;
    for file in files {
        let bar = gauge::stretch(
            spent.0,
            file.injected_chars.0,
            total.0,
            cells,
            file.fill().tone(),
        );
        let name = Styled::new(Tone::Plain, &file.relative).in_column(name_width);
        lines.push(name.then(bar).and(
            Tone::Plain,
            format!("{:>figure_width$}", file.injected_chars),
        ));
        spent += file.injected_chars;
    }
    lines
}
