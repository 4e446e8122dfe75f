//! The report's content, apart from its format.

mod blocks;

use super::finding::WordedFinding;
use super::gauge;
use super::text::audit::cell_text;
use super::text::explain::{indented_title, subject};
use super::tone::{Tone, Toned};
use super::wording::{AuditText, BudgetText, Column, Language, ReportText, Say, sentences_of};
use crate::analysis::Tokens;
use crate::analysis::audit::{Audit, AuditRow, RowKind};
use crate::analysis::explanation::{Explanation, Summary};
use crate::analysis::fit::{Advice, Plan};
use crate::engine::Inspection;
use crate::engine::SectionWeight;
use crate::engine::bootstrap::{InjectedFile, OutlineEntry};
use crate::engine::prompt::{Secrets, Section};
use crate::model::Session;
use crate::text::{Chars, LineRange};

pub use blocks::{Block, Passage, Table, TableCell};

pub struct Report<'a> {
    pub inspection: &'a Inspection,
    pub tokens: Option<&'a Tokens>,
    pub with_text: bool,
    pub language: Language,
}

impl Report<'_> {
    pub fn blocks(&self) -> Vec<Block> {
        let mut blocks = self.opening();
        blocks.push(self.gauges());
        blocks.extend(self.tokens.map(|tokens| self.paragraph(tokens)));

        let mut outlined = self.inspection.injection.in_spending_order();
        outlined.retain(|file| file.raw_chars > Chars::ZERO && file.held_back.is_none());
        outlined.sort_by_key(|file| file.map.lost.is_empty());
        blocks.extend(outlined.into_iter().flat_map(|file| self.outline(file)));

        blocks.extend(self.waterfall());
        blocks.extend(self.findings());
        blocks.extend(self.audit());
        blocks.extend(self.sections());
        let doubts = self.inspection.doubts();
        if !doubts.is_empty() {
            blocks.push(self.heading(ReportText::Doubts));
            blocks.extend(doubts.iter().map(|doubt| self.paragraph(doubt)));
        }
        blocks
    }

    fn heading(&self, text: impl Say) -> Block {
        Block::Heading(text.say(self.language))
    }

    fn paragraph(&self, text: &impl Say) -> Block {
        Block::Paragraph(Tone::Plain, text.say(self.language))
    }

    fn table<const N: usize>(
        &self,
        head: [Column; N],
        rows: impl Iterator<Item = [TableCell; N]>,
    ) -> Block {
        Block::Table(Table {
            head: head.map(|column| column.say(self.language)).into(),
            rows: rows.map(Vec::from).collect(),
        })
    }

    fn opening(&self) -> Vec<Block> {
        let Self {
            inspection,
            language,
            ..
        } = *self;
        let agent = &inspection.snapshot.settings().agent_name.value;
        let day = inspection.snapshot.local_time().date_naive();
        let mut blocks = vec![
            Block::Title(ReportText::Title { agent }.say(language)),
            Block::Paragraph(
                Tone::Dim,
                format!("{} · {day}", subject(inspection, language)),
            ),
            self.paragraph(&Summary::of(inspection)),
        ];
        let plan = Plan::usual(inspection);
        for file in inspection
            .injection
            .files
            .iter()
            .filter(|file| file.is_over())
        {
            let mut sentences = sentences_of(&Explanation::of(inspection, file), language);
            sentences.extend(Advice::on_file(&plan, file).map(|advice| advice.say(language)));
            blocks.push(Block::Paragraph(Tone::Plain, sentences.join(" ")));
        }
        blocks
    }

    fn gauges(&self) -> Block {
        let injection = &self.inspection.injection;
        let limit = self.inspection.limits.total.value;
        let row = |file: &InjectedFile| {
            [
                TableCell::plain(&file.relative),
                TableCell::gauge(file),
                TableCell::figure(gauge::figures(file)),
                TableCell::Text(file.fill().tone(), file.state().say(self.language)),
            ]
        };
        let total = [
            TableCell::Text(Tone::Strong, ReportText::Total.say(self.language)),
            TableCell::stretch(
                Chars::ZERO,
                injection.spent,
                limit,
                self.inspection.total_fill().tone(),
            ),
            TableCell::figure(format!("{} / {limit}", injection.spent)),
            TableCell::plain(""),
        ];
        self.table(
            [
                Column::File,
                Column::Gauge,
                Column::Characters,
                Column::State,
            ],
            injection.files.iter().map(row).chain([total]),
        )
    }

    fn outline(&self, file: &InjectedFile) -> Vec<Block> {
        // Both formats would collapse an indent of plain spaces.
        let row = |section: &OutlineEntry| {
            [
                TableCell::figure(section.line),
                TableCell::plain(indented_title(section, self.language).replace("  ", "\u{2003}")),
                TableCell::figure(section.chars),
                TableCell::Text(section.survival.tone(), section.survival.say(self.language)),
            ]
        };
        let mut blocks = vec![
            Block::Heading(file.relative.clone()),
            self.table(
                [
                    Column::Line,
                    Column::Section,
                    Column::Characters,
                    Column::Fate,
                ],
                file.outline().iter().map(row),
            ),
        ];

        if self.with_text {
            blocks.push(Block::Folded {
                summary: ReportText::TextOf(&file.relative).say(self.language),
                inside: vec![Block::Text(Passage::all_of(file))],
            });
        }
        blocks
    }

    fn waterfall(&self) -> [Block; 2] {
        let total = self.inspection.limits.total.value;
        let mut spent = Chars::ZERO;
        let row = |file: &InjectedFile| {
            let bar = TableCell::stretch(spent, file.injected_chars, total, file.fill().tone());
            spent += file.injected_chars;
            [
                TableCell::plain(&file.relative),
                bar,
                TableCell::figure(file.injected_chars),
                TableCell::figure(total - spent),
            ]
        };
        let files = self.inspection.injection.in_spending_order();
        [
            self.heading(BudgetText::SpendingOrder),
            self.table(
                [Column::File, Column::Share, Column::Spends, Column::Leaves],
                files.into_iter().map(row),
            ),
        ]
    }

    fn findings(&self) -> Vec<Block> {
        let findings = WordedFinding::all_of(self.inspection, self.language);
        if findings.is_empty() {
            return Vec::new();
        }
        let row = |finding: &WordedFinding| {
            [
                TableCell::Text(finding.severity.tone(), finding.severity.say(self.language)),
                TableCell::plain(finding.place()),
                TableCell::plain(format!(
                    "{} {} ({})",
                    finding.message, finding.advice, finding.id
                )),
            ]
        };
        vec![
            self.heading(ReportText::Findings),
            self.table(
                [Column::Kind, Column::Where, Column::What],
                findings.iter().map(row),
            ),
        ]
    }

    fn audit(&self) -> Vec<Block> {
        let audit = Audit::of(&self.inspection.snapshot, &self.inspection.view);
        let mut blocks = vec![self.heading(ReportText::WhoGetsWhat)];
        for kind in audit.kinds() {
            let title = kind.say(self.language);
            let mut head = vec![title.clone()];
            head.extend(Session::ALL.map(|session| session.to_string()));
            let rows = audit.rows_of(kind).map(|row| self.audit_row(row)).collect();
            let table = Block::Table(Table { head, rows });
            if kind == RowKind::File {
                blocks.push(table);
                blocks.push(Block::Paragraph(
                    Tone::Dim,
                    AuditText::Legend.say(self.language),
                ));
            } else {
                blocks.push(Block::Folded {
                    summary: title,
                    inside: vec![table],
                });
            }
        }
        for (kind, names) in audit.subagent_lacks() {
            blocks.push(self.paragraph(&ReportText::SubagentLacks(kind, &names)));
        }
        blocks
    }

    fn audit_row(&self, row: &AuditRow) -> Vec<TableCell> {
        let mut cells = vec![TableCell::plain(&row.name)];
        for cell in &row.cells {
            cells.push(TableCell::Figure(
                cell.tone(),
                cell_text(cell, self.language).trim_end().into(),
            ));
        }
        cells
    }

    /// The prompt's sections in order. The text of those that hold no file goes in with the files'
    /// own.
    fn sections(&self) -> Vec<Block> {
        let inspection = self.inspection;
        let row = |(section, weight): (&Section, &SectionWeight)| {
            [
                TableCell::plain(&section.title),
                TableCell::figure(weight.size),
            ]
        };
        let mut blocks = vec![
            self.heading(ReportText::Sections),
            self.table(
                [Column::Section, Column::Characters],
                inspection
                    .prompt()
                    .sections
                    .iter()
                    .zip(&inspection.weight().sections)
                    .map(row),
            ),
        ];
        if self.with_text {
            let text = inspection.text(Secrets::Masked);
            let lines = LineRange {
                first_line: 1,
                last_line: text.lines().count(),
            };
            blocks.push(Block::Folded {
                summary: ReportText::WholePrompt.say(self.language),
                inside: vec![Block::Text(vec![Passage {
                    lines,
                    is_lost: false,
                    text,
                }])],
            });
        }
        blocks
    }
}
