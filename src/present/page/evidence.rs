//! What a report has after its first screen, folded.

use super::{Bar, Block, Passage, Quoting, Report, Table, TableCell};
use crate::analysis::Subject;
use crate::analysis::assessment::Explanation;
use crate::analysis::audit::{Audit, AuditRow, Cell, RowKind};
use crate::analysis::cost::{Cost, Part};
use crate::engine::bootstrap::{InjectedFile, OutlineEntry};
use crate::engine::prompt::Secrets;
use crate::model::Session;
use crate::present::text::explain::indented_title;
use crate::present::wording::{
    Count, Message, Say, cell_label, cost_caveats, list, msg, sentences_of, window_share,
    window_source,
};
use crate::present::{Tone, Toned, WordedFinding, alike, gauge};
use crate::text::{Chars, LineRange};

/// Longer runs of sections that fare alike end in a row for the rest.
const MOST_OF_A_RUN: usize = 20;
const MOST_FINDINGS: usize = 30;
const MOST_NAMES: usize = 40;

impl Report<'_> {
    pub(super) fn evidence(&self, findings: &[WordedFinding]) -> Vec<Block> {
        let mut files = self.assessment.injection.given_a_turn();
        files.retain(|file| file.raw_chars > Chars::ZERO && file.held_back.is_none());
        let (losing, whole): (Vec<&InjectedFile>, Vec<_>) = files
            .into_iter()
            .partition(|file| self.assessment.loss(file).is_some());

        let mut folds = Vec::new();
        for file in &losing {
            let summary = msg!("report-outline-of", file = file.relative);
            folds.push(self.folded(summary, self.story(file)));
            folds.extend(self.text_of(file, true));
        }
        folds.push(self.folded(msg!("report-all-files"), self.sizes(&whole)));
        if let Some(cost) = &self.cost {
            folds.push(self.folded(msg!("report-window"), self.window(cost)));
        }
        folds.push(self.folded(msg!("report-who-gets-what"), self.audit()));
        let summary = msg!("report-findings", findings = Count(findings.len()));
        folds.push(self.folded(summary, self.findings(findings)));
        let caveats = self.assessment.caveats_for(Subject::Everything);
        let caveats = caveats
            .iter()
            .map(|caveat| self.paragraph(Tone::Plain, caveat));
        folds.push(self.folded(msg!("report-caveats"), caveats.collect()));
        folds.extend(whole.iter().filter_map(|file| self.text_of(file, false)));
        folds.extend((self.quoting == Quoting::Everything).then(|| self.whole_prompt()));
        folds.retain(|fold| !matches!(fold, Block::Folded { inside, .. } if inside.is_empty()));
        folds
    }

    fn folded(&self, summary: impl Say, inside: Vec<Block>) -> Block {
        Block::Folded {
            summary: self.say(summary),
            is_open: false,
            inside,
        }
    }

    fn table<const N: usize>(
        &self,
        head: [Message; N],
        rows: impl Iterator<Item = [TableCell; N]>,
    ) -> Block {
        Block::Table(Table {
            head: head.map(|column| self.say(column)).into(),
            rows: rows.map(Vec::from).collect(),
        })
    }

    fn story(&self, file: &InjectedFile) -> Vec<Block> {
        // The outline names the sections.
        let explanation = Explanation {
            loss: None,
            ..self.assessment.explanation(file)
        };
        let sentences = sentences_of(&explanation, self.language);
        vec![
            Block::Paragraph(Tone::Plain, sentences.join(" ")),
            self.outline(file),
        ]
    }

    fn outline(&self, file: &InjectedFile) -> Block {
        let row = |first: &OutlineEntry, title: String, chars: Chars| {
            [
                TableCell::figure(first.line),
                TableCell::plain(title),
                TableCell::figure(chars),
                TableCell::Text(first.survival.tone(), self.say(first.survival)),
            ]
        };
        let mut rows = Vec::new();
        for run in file.outline().chunk_by(|a, b| a.survival == b.survival) {
            let (shown, rest) = run.split_at(run.len().min(MOST_OF_A_RUN));
            for section in shown {
                // Both formats would collapse an indent of plain spaces.
                let title = indented_title(section, self.language).replace("  ", "\u{2003}");
                rows.push(row(section, title, section.chars));
            }
            if let Some(first) = rest.first() {
                let chars = rest.iter().map(|section| section.chars).sum();
                let more = msg!("budget-more-sections", sections = rest.len());
                rows.push(row(first, self.say(more), chars));
            }
        }
        let head = [
            msg!("report-column-line"),
            msg!("report-column-section"),
            msg!("report-column-characters"),
            msg!("report-column-reach"),
        ];
        self.table(head, rows.into_iter())
    }

    fn text_of(&self, file: &InjectedFile, is_open: bool) -> Option<Block> {
        let summary = match self.quoting {
            Quoting::Everything => msg!("report-text-of", file = file.relative),
            Quoting::LostLines if file.is_over() => {
                msg!("report-lost-text-of", file = file.relative)
            }
            Quoting::LostLines | Quoting::Nothing => return None,
        };
        let mut passages = Passage::all_of(file, self.language);
        passages.retain(|passage| passage.is_lost || self.quoting == Quoting::Everything);
        Some(Block::Folded {
            summary: self.say(summary),
            is_open,
            inside: vec![Block::Text(passages)],
        })
    }

    fn whole_prompt(&self) -> Block {
        let text = self.assessment.text(Secrets::Masked);
        let lines = LineRange {
            first_line: 1,
            last_line: text.lines().count(),
        };
        let passages = vec![Passage::new(lines, false, text, self.language)];
        self.folded(msg!("report-whole-prompt"), vec![Block::Text(passages)])
    }

    /// The headings of a file that loses nothing explain no cut, and may be private.
    fn sizes(&self, whole: &[&InjectedFile]) -> Vec<Block> {
        let injection = &self.assessment.injection;
        let limit = self.assessment.limits.total.value;
        let row = |file: &InjectedFile| {
            [
                TableCell::plain(&file.relative),
                TableCell::Bar(Bar::gauge(file)),
                TableCell::figure(gauge::figures(file)),
                TableCell::Text(file.fill().tone(), self.say(file.state())),
            ]
        };
        let tone = self.assessment.total_fill().tone();
        let total = [
            TableCell::Text(Tone::Strong, self.say(msg!("report-total"))),
            TableCell::Bar(Bar::stretch(0, injection.spent.0, limit.0, tone)),
            TableCell::figure(format!("{} / {limit}", injection.spent)),
            TableCell::plain(""),
        ];
        let head = [
            msg!("report-column-file"),
            msg!("report-column-gauge"),
            msg!("report-column-characters"),
            msg!("report-column-state"),
        ];
        let mut blocks = vec![self.table(head, injection.files.iter().map(row).chain([total]))];
        for file in whole.iter().filter(|_| self.quoting == Quoting::Everything) {
            blocks.extend([Block::Heading(file.relative.clone()), self.outline(file)]);
        }
        blocks
    }

    fn window(&self, cost: &Cost) -> Vec<Block> {
        let mut before = 0;
        let row = |part: &Part| {
            let bar = Bar::stretch(before, part.tokens, cost.tokens(), Tone::Accent);
            before += part.tokens;
            [
                TableCell::plain(part.kind.say(self.language)),
                TableCell::Bar(bar),
                TableCell::figure(Count(part.tokens)),
            ]
        };
        let answer = window_share(cost).followed_by([window_source(&cost.model)]);
        let head = [
            msg!("report-column-part"),
            msg!("report-column-share"),
            msg!("report-column-tokens"),
        ];
        vec![
            self.paragraph(Tone::Plain, answer),
            self.table(head, cost.parts.iter().map(row)),
            self.paragraph(Tone::Dim, cost_caveats(cost)),
        ]
    }

    fn findings(&self, findings: &[WordedFinding]) -> Vec<Block> {
        let point = |finding: &WordedFinding| {
            let (message, advice) = (&finding.message, &finding.advice);
            let (place, id) = (finding.place(), finding.id);
            Block::Point {
                label: self.say(finding.severity),
                text: vec![format!("{message} {advice} ({place}, {id})")],
            }
        };
        let mut blocks = Vec::from_iter(findings.iter().take(MOST_FINDINGS).map(point));
        if findings.len() > MOST_FINDINGS {
            let more = Count(findings.len() - MOST_FINDINGS);
            blocks.push(self.paragraph(Tone::Dim, msg!("report-more", more)));
        }
        blocks
    }

    fn audit(&self) -> Vec<Block> {
        let audit = Audit::of(&self.assessment.snapshot, &self.assessment.view);
        let mut blocks = Vec::new();
        for kind in audit.kinds().filter(|kind| *kind != RowKind::Section) {
            let mut head = vec![self.say(kind)];
            head.extend(Session::ALL.map(|session| session.to_string()));
            blocks.push(Block::Table(Table {
                head,
                rows: self.audit_rows(audit.rows_of(kind)),
            }));
            if kind == RowKind::File {
                blocks.push(self.paragraph(Tone::Dim, msg!("audit-legend")));
            }
        }
        blocks
    }

    /// Names whose cells are alike share a row.
    fn audit_rows<'a>(&self, rows: impl Iterator<Item = &'a AuditRow>) -> Vec<Vec<TableCell>> {
        let groups = alike(rows, |row| row.cells.each_ref().map(Cell::state));
        let shared = |rows: Vec<&AuditRow>| {
            let names = list(rows.iter().map(|row| &row.name), MOST_NAMES);
            let cell = |cell: &Cell| TableCell::Figure(cell.tone(), self.say(cell_label(cell)));
            std::iter::once(TableCell::plain(self.say(names)))
                .chain(rows[0].cells.iter().map(cell))
                .collect()
        };
        groups.into_iter().map(shared).collect()
    }
}
