//! The report's content, apart from its format.

use std::ops::Range;

use super::{Tone, audit as audit_text, explain, gauge};
use crate::analysis::audit::{Audit, RowKind};
use crate::analysis::tokens::Tokens;
use crate::engine::bootstrap::{InjectedFile, SpanKind, Survival};
use crate::engine::inspection::Inspection;
use crate::model::view::Session;
use crate::text::{Chars, LineRange, is_blank};

const BAR_SLICES: usize = 200;

pub enum Cell {
    Text(Tone, String),
    Figure(Tone, String),
    /// Stretches of a bar, each with its share of the whole.
    Bar(Vec<(Tone, f64)>),
}

/// A stretch of a file's text, with secrets masked.
pub struct Passage {
    pub lines: LineRange,
    pub is_lost: bool,
    pub text: String,
}

pub enum Block {
    Title(String),
    Heading(String),
    Paragraph(Tone, String),
    Table { head: Vec<String>, rows: Vec<Vec<Cell>> },
    Folded { summary: String, inside: Vec<Block> },
    Text(Vec<Passage>),
}

fn plain(text: impl Into<String>) -> Cell {
    Cell::Text(Tone::Plain, text.into())
}

fn figure(value: impl ToString) -> Cell {
    Cell::Figure(Tone::Plain, value.to_string())
}

fn table<const N: usize>(head: [&str; N], rows: impl Iterator<Item = [Cell; N]>) -> Block {
    Block::Table { head: head.map(str::to_owned).into(), rows: rows.map(Vec::from).collect() }
}

fn stretch(start: Chars, used: Chars, limit: Chars, tone: Tone) -> Cell {
    let share = |Chars(part): Chars| (part as f64 / limit.0.max(1) as f64).min(1.0);
    Cell::Bar(vec![(Tone::Dim, share(start)), (tone, share(used)), (Tone::Dim, 1.0 - share(start + used))])
}

fn file_bar(file: &InjectedFile) -> Cell {
    if !file.is_over() {
        return stretch(
            Chars::ZERO,
            if file.reaches_model() { file.raw_chars } else { Chars::ZERO },
            file.ceiling,
            file.fill().tone(),
        );
    }
    let tones: Vec<Tone> = gauge::slices(file, BAR_SLICES)
        .into_iter()
        .map(|slice| if slice == Survival::Partly { Tone::Bad } else { slice.tone() })
        .collect();
    Cell::Bar(tones.chunk_by(|a, b| a == b).map(|run| (run[0], run.len() as f64 / BAR_SLICES as f64)).collect())
}

pub fn page(inspection: &Inspection, tokens: Option<&Tokens>, with_text: bool) -> Vec<Block> {
    let (snapshot, files) = (&inspection.snapshot, &inspection.injection.files);
    let paragraph = |text: String| Block::Paragraph(Tone::Plain, text);
    let day = snapshot.local_time().date_naive();
    let mut blocks = vec![
        Block::Title(format!("What {} gets from its workspace", snapshot.agent_name.value)),
        Block::Paragraph(Tone::Dim, format!("{} · {day}", explain::subject(inspection))),
        paragraph(inspection.summary().join(" ")),
    ];
    blocks.extend(
        files
            .iter()
            .filter(|file| file.is_over())
            .map(|file| paragraph(inspection.explain(file).sentences().join(" "))),
    );
    let (spent, total, fill) = (inspection.injection.spent, inspection.limits.total.value, inspection.total_fill());
    let gauges = files.iter().map(|file| {
        [
            plain(&file.relative),
            file_bar(file),
            figure(gauge::figures(file)),
            Cell::Text(file.fill().tone(), file.label().into()),
        ]
    });
    let all = [
        Cell::Text(Tone::Strong, "Total".into()),
        stretch(Chars::ZERO, spent, total, fill.tone()),
        figure(format!("{spent} / {total}")),
        plain(""),
    ];
    blocks.push(table(["File", "Gauge", "Characters", "State"], gauges.chain([all])));
    blocks.extend(tokens.map(|tokens| paragraph(tokens.sentence())));

    let mut outlined: Vec<&InjectedFile> = inspection.injection.in_spending_order();
    outlined.retain(|file| file.raw_chars > Chars::ZERO && file.held_back.is_none());
    outlined.sort_by_key(|file| file.map.lost.is_empty());
    blocks.extend(outlined.into_iter().flat_map(|file| file_blocks(file, with_text)));
    blocks.extend(
        waterfall(inspection)
            .into_iter()
            .chain(findings(inspection))
            .chain(audit(inspection))
            .chain(sections(inspection, with_text)),
    );
    if let assumptions @ [_, ..] = inspection.assumptions().as_slice() {
        blocks.push(Block::Heading("What the files could not tell".into()));
        blocks.extend(assumptions.iter().cloned().map(paragraph));
    }
    blocks
}

fn file_blocks(file: &InjectedFile, with_text: bool) -> Vec<Block> {
    let outline = file.outline();
    let rows = outline.iter().map(|section| {
        let fate = Cell::Text(section.survival.tone(), section.survival.label().into());
        [
            figure(section.line),
            plain(explain::indented_title(section).replace("  ", "\u{2003}")),
            figure(section.chars),
            fate,
        ]
    });
    let mut blocks =
        vec![Block::Heading(file.relative.clone()), table(["Line", "Section", "Characters", "Fate"], rows)];
    let largest = explain::largest_sections(file).filter(|_| file.is_over());
    blocks.extend(largest.map(|sections| {
        Block::Paragraph(Tone::Plain, format!("The largest sections, as candidates to move out: {sections}."))
    }));
    blocks.extend(with_text.then(|| Block::Folded {
        summary: format!("The text of {}", file.relative),
        inside: vec![Block::Text(passages(file))],
    }));
    blocks
}

fn passages(file: &InjectedFile) -> Vec<Passage> {
    let Some(document) = &file.document else { return Vec::new() };
    let lost = file
        .map
        .spans
        .iter()
        .filter(|span| span.kind != SpanKind::Kept)
        .flat_map(|span| file.map.unseen_in(document, &span.bytes));
    let edges: Vec<usize> = std::iter::once(0)
        .chain(lost.flat_map(|bytes| [bytes.start, bytes.end]))
        .chain([document.text().len()])
        .collect();
    let passage = |(index, bytes): (usize, Range<usize>)| {
        let text = &document.masked()[bytes.clone()];
        let start = bytes.end - text.trim_start_matches(['\r', '\n']).len();
        let text = document.masked()[start..bytes.end].trim_end();
        (!is_blank(text)).then(|| Passage {
            lines: document.lines_of(&(start..start + text.len())),
            is_lost: index % 2 == 1,
            text: text.replace("\r\n", "\n"),
        })
    };
    edges.windows(2).map(|pair| pair[0]..pair[1]).enumerate().filter_map(passage).collect()
}

fn waterfall(inspection: &Inspection) -> [Block; 2] {
    let (total, mut spent) = (inspection.limits.total.value, Chars::ZERO);
    let rows = inspection.injection.in_spending_order().into_iter().map(|file| {
        let bar = stretch(spent, file.injected_chars, total, file.fill().tone());
        spent += file.injected_chars;
        [plain(&file.relative), bar, figure(file.injected_chars), figure(total - spent)]
    });
    [Block::Heading("The total, in spending order".into()), table(["File", "Share", "Spends", "Leaves"], rows)]
}

fn findings(inspection: &Inspection) -> Vec<Block> {
    let rows = inspection.findings().iter().map(|finding| {
        let kind = Cell::Text(finding.severity.tone(), finding.severity.to_string());
        [
            kind,
            plain(format!("{}:{}", finding.path, finding.line)),
            plain(format!("{} {} ({})", finding.message, finding.advice, finding.id)),
        ]
    });
    if inspection.findings().is_empty() {
        Vec::new()
    } else {
        vec![Block::Heading("Findings".into()), table(["Kind", "Where", "What"], rows)]
    }
}

fn audit(inspection: &Inspection) -> Vec<Block> {
    let audit = Audit::of(&inspection.snapshot, &inspection.view);
    let mut blocks = vec![Block::Heading("Who gets what".into())];
    for (kind, title) in RowKind::ALL.into_iter().filter(|(kind, _)| audit.rows_of(*kind).next().is_some()) {
        let head = std::iter::once(title.to_owned()).chain(Session::ALL.map(|session| session.to_string())).collect();
        let cells = |row: &crate::analysis::audit::Row| {
            row.cells.each_ref().map(|cell| Cell::Figure(cell.tone(), cell.text().trim_end().into()))
        };
        let rows =
            audit.rows_of(kind).map(|row| std::iter::once(plain(&row.name)).chain(cells(row)).collect()).collect();
        match kind {
            RowKind::File => {
                blocks.extend([Block::Table { head, rows }, Block::Paragraph(Tone::Dim, audit_text::LEGEND.into())])
            }
            _ => blocks.push(Block::Folded { summary: title.into(), inside: vec![Block::Table { head, rows }] }),
        }
    }
    let lacks = audit_text::subagent_lacks(&audit)
        .into_iter()
        .map(|(kind, names)| format!("{kind} that a sub-agent lacks: {names}."));
    blocks.extend(lacks.map(|sentence| Block::Paragraph(Tone::Plain, sentence)));
    blocks
}

/// The prompt's sections in order. The text of those that hold no file goes in with the files' own.
fn sections(inspection: &Inspection, with_text: bool) -> Vec<Block> {
    let prompt = inspection.assembled();
    let rows = prompt.sections.iter().map(|section| [plain(&section.title), figure(inspection.size_of(section))]);
    let mut blocks = vec![Block::Heading("The prompt's sections".into()), table(["Section", "Characters"], rows)];
    blocks.extend(with_text.then(|| {
        let text = inspection.text(crate::engine::prompt::Secrets::Masked, |_| true);
        let lines = LineRange { first_line: 1, last_line: text.lines().count() };
        Block::Folded {
            summary: "The whole prompt".into(),
            inside: vec![Block::Text(vec![Passage { lines, is_lost: false, text }])],
        }
    }));
    blocks
}
