//! One row of a page: its number, a sign for what becomes of it, and its text.

use std::ops::Range;

use crate::analysis::fit::{self, Plan};
use crate::engine::bootstrap::{InjectedFile, Origin, SpanKind, Status};
use crate::present::wording::{MarkText, Message, Say, msg};
use crate::present::{Styled, Tone};
use crate::text::{Markup, markup_of, trim_start, width};
use crate::tui::page::{Mark, Page, PageKind, PageRow};
use crate::tui::scene::Scene;

/// What becomes of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
enum RowMark {
    Kept,
    Digest,
    Lost,
    /// The file is not for this session.
    Unsent,
    /// OpenClaw puts it there.
    Added,
    /// These two are by the open plan.
    Moves,
    ComesBack,
}

impl RowMark {
    fn sign(self) -> (Tone, &'static str) {
        match self {
            Self::Kept => (Tone::Dim, "│"),
            Self::Unsent => (Tone::Warn, "┊"),
            Self::Digest => (Tone::Warn, "▒"),
            Self::Lost => (Tone::Bad, "╳"),
            Self::Added => (Tone::Accent, "+"),
            Self::Moves => (Tone::Accent, "→"),
            Self::ComesBack => (Tone::Good, "+"),
        }
    }
}

/// `turn` is how many rows of the same line come before it.
pub fn page_row(scene: &Scene, page: &Page, row: &PageRow, turn: usize, columns: usize) -> Styled {
    let (Some(index), Some(digits)) = (page.file(), page.digits()) else {
        return match &page.kind {
            PageKind::Prose(Tone::Plain) => with_markup(page, &row.bytes),
            PageKind::Prose(tone) => Styled::new(*tone, &page.source[row.bytes.clone()]),
            PageKind::Styled(tones) => in_tones(page, tones, &row.bytes),
            _ => Styled::default(),
        }
        .clipped(columns);
    };
    if let Some(mark) = row.mark {
        return mark_row(scene, scene.file(index), mark, columns);
    }
    let row_mark = mark_of(scene, page, index, &row.bytes);
    let number = page
        .file_line(row.bytes.start)
        .filter(|_| page.is_numbered(row, turn))
        .map(|line| line.to_string());
    let (tone, sign) = row_mark.sign();
    let number = number.unwrap_or_default();
    let gutter = Styled::new(Tone::Dim, format!("{number:>digits$} "))
        .and(tone, sign)
        .and(Tone::Plain, " ");
    let all_in = |tone| Styled::default().and_as_it_is(tone, &page.source[row.bytes.clone()]);
    let text = match row_mark {
        RowMark::Kept => with_markup(page, &row.bytes),
        RowMark::Digest => all_in(Tone::Digest),
        RowMark::Lost if page.document.starts_heading(row.bytes.start) => all_in(Tone::Bad),
        RowMark::Lost => all_in(Tone::Lost),
        RowMark::Unsent | RowMark::Moves => all_in(Tone::Dim),
        RowMark::Added => all_in(Tone::Accent),
        RowMark::ComesBack => all_in(Tone::Good),
    };
    gutter.then(text).clipped(columns)
}

fn mark_of(scene: &Scene, page: &Page, index: usize, bytes: &Range<usize>) -> RowMark {
    if page.is_as_sent() {
        return match page.run_at(bytes.start).map(|run| run.origin) {
            Some(Origin::DigestCopy(_)) => RowMark::Digest,
            Some(Origin::Synthetic) if !bytes.is_empty() => RowMark::Added,
            _ => RowMark::Kept,
        };
    }
    let file = scene.file(index);
    if let Some(plan) = scene.plan().filter(|_| file.is_given()) {
        return planned_mark(plan, file, page, bytes);
    }
    if !file.is_printed() {
        return if scene.loss_of(index).is_some() {
            RowMark::Lost
        } else {
            RowMark::Unsent
        };
    }
    // A row never straddles a cut, so its first word tells.
    let words = &page.source[bytes.clone()];
    let first = if words.trim().is_empty() {
        bytes.start
    } else {
        bytes.end - words.trim_start().len()
    };
    match file.map.span_at(first).map(|span| span.kind) {
        None | Some(SpanKind::Kept) => RowMark::Kept,
        Some(SpanKind::Rewritten(_)) if words.trim().is_empty() => RowMark::Kept,
        Some(_) if file.map.digest_in(bytes).is_empty() => RowMark::Lost,
        Some(_) => RowMark::Digest,
    }
}

fn planned_mark(plan: &Plan, file: &InjectedFile, page: &Page, bytes: &Range<usize>) -> RowMark {
    let start = bytes.start..bytes.start + 1;
    if plan.moves_in(&file.relative, &start).next().is_some() {
        return RowMark::Moves;
    }
    // A blank row goes with the words below it.
    let first = page.source.len() - trim_start(&page.source[bytes.start..]).len();
    let end = bytes.end.max(page.source.ceil_char_boundary(first + 1));
    match plan.effect_on(file, &(first..end)) {
        fit::AfterPlan::ComesBack => RowMark::ComesBack,
        fit::AfterPlan::StillLost | fit::AfterPlan::StillPartly => RowMark::Lost,
        fit::AfterPlan::Stays | fit::AfterPlan::Moves | fit::AfterPlan::Splits => RowMark::Kept,
    }
}

/// Every character stays as it is written.
fn with_markup(page: &Page, bytes: &Range<usize>) -> Styled {
    let document = &page.document;
    let words = &page.source[bytes.clone()];
    if document.is_in_code_block(bytes.start) {
        return Styled::default().and_as_it_is(Tone::Accent, words);
    }
    let line = document.line(document.line_at(bytes.start));
    let Some(markup) = markup_of(&page.source[line.clone()]) else {
        return Styled::default().and_as_it_is(Tone::Plain, words);
    };
    let mut styled = Styled::default();
    let mut done = bytes.start;
    for run in markup[bytes.start - line.start..bytes.end - line.start].chunk_by(|a, b| a == b) {
        let tone = match run[0] {
            Markup::Plain => Tone::Plain,
            Markup::Heading => Tone::Heading,
            Markup::Strong => Tone::Strong,
            Markup::Emphasis => Tone::Emphasis,
            Markup::Code => Tone::Accent,
            Markup::Mark => Tone::Dim,
        };
        styled = styled.and_as_it_is(tone, &page.source[done..done + run.len()]);
        done += run.len();
    }
    styled
}

fn mark_row(scene: &Scene, file: &InjectedFile, mark: Mark, columns: usize) -> Styled {
    let (tone, rule, text) = match mark {
        Mark::NotSent => {
            let cause = scene.say(&file.cause);
            return Styled::new(Tone::Warn, format!("{}: {cause}", scene.say(file.state())))
                .clipped(columns);
        }
        Mark::Edge(text @ MarkText::Resumes) => (Tone::Heading, "─", text),
        Mark::Edge(text) => (Tone::Bad, "╳", text),
    };
    let words = format!(" {} ", scene.say(text));
    let room = columns.saturating_sub(width(&words));
    let line = [rule.repeat(room / 2), words, rule.repeat(room - room / 2)].concat();
    Styled::new(tone, line).clipped(columns)
}

/// The signs that a file's rows can have, as many of their words as there is room for.
pub fn legend(scene: &Scene, index: usize, is_as_sent: bool, columns: usize) -> Styled {
    let file = scene.file(index);
    let entry = |row_mark: RowMark, word: Message| {
        let (tone, sign) = row_mark.sign();
        Styled::new(tone, format!("{sign} ")).and(Tone::Dim, scene.say(word))
    };
    let mut entries = Vec::new();
    if scene.plan().is_some() && !is_as_sent {
        let signs = [
            (RowMark::Kept, fit::AfterPlan::Stays),
            (RowMark::Moves, fit::AfterPlan::Moves),
            (RowMark::ComesBack, fit::AfterPlan::ComesBack),
            (RowMark::Lost, fit::AfterPlan::StillLost),
        ];
        entries.extend(signs.map(|(sign, word)| entry(sign, word.message())));
    } else if file.status == Status::Withheld {
        entries.push(entry(RowMark::Unsent, msg!("pane-unsent")));
    } else if file.map.lost.is_empty() && file.map.digest.is_empty() {
        return Styled::default();
    } else {
        entries.push(entry(RowMark::Kept, msg!("pane-kept")));
        if !file.map.digest.is_empty() {
            entries.push(entry(RowMark::Digest, msg!("pane-digest")));
        }
        entries.push(if is_as_sent {
            entry(RowMark::Added, msg!("pane-added"))
        } else {
            entry(RowMark::Lost, msg!("pane-lost"))
        });
    }
    let whole = Styled::joined(entries.clone(), "  ");
    if whole.width() <= columns {
        whole
    } else {
        Styled::joined(entries.split_off(1), "  ")
    }
}

fn in_tones(page: &Page, tones: &[(Range<usize>, Tone)], bytes: &Range<usize>) -> Styled {
    let from_here = &tones[tones.partition_point(|(part, _)| part.end <= bytes.start)..];
    if from_here.is_empty() {
        return with_markup(page, bytes);
    }
    let parts = from_here
        .iter()
        .take_while(|(part, _)| part.start < bytes.end);
    parts.fold(Styled::default(), |row, (part, tone)| {
        let shown = part.start.max(bytes.start)..part.end.min(bytes.end);
        row.and_as_it_is(*tone, &page.source[shown])
    })
}
