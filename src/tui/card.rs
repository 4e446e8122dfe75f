//! Why the selection is as it is: a few rows about it, and about nothing else.

use super::rows::file_key;
use super::scene::Scene;
use super::tree::{Content, HeadingRow, Link, Tree};
use crate::analysis::audit::Cell;
use crate::analysis::explanation::{Explanation, FileLimit};
use crate::analysis::fit::{Advice, Plan};
use crate::engine::bootstrap::{InjectedFile, Status, Survival};
use crate::engine::prompt::TextSource;
use crate::model::SectionId;
use crate::present::wording::{CardLabel, CardValue, CellLabel, MarkText, Say, SectionTitle};
use crate::present::{Styled, Tone, Toned};
use crate::text::{Chars, mask};

#[derive(Default)]
pub struct Card {
    pub title: String,
    pub rows: Vec<(CardLabel, Tone, String)>,
    /// The headings that lose text, each with what becomes of it.
    pub places: Vec<(Styled, Styled, Link)>,
    pub cursor: usize,
}

struct CardMaker<'a> {
    scene: &'a Scene,
    card: Card,
}

impl Card {
    /// `column` is the selected cell, in a row that has cells. `None` if there is nothing to say.
    pub fn of(scene: &Scene, tree: &Tree, node: usize, column: usize) -> Option<Self> {
        let node = match (&tree.nodes[node].content, tree.nodes[node].parent) {
            (Content::Text(_), Some(parent)) => &tree.nodes[parent],
            _ => &tree.nodes[node],
        };
        let subject = &node.subject;
        let file = subject
            .file
            .map(|index| (index, &scene.inspection.injection.files[index]));
        let mut maker = CardMaker {
            scene,
            card: Self::default(),
        };
        match (
            &node.content,
            file,
            subject.skill,
            subject.tool,
            subject.section,
        ) {
            (Content::Cells { name, cells }, ..) => maker.cell(name, &cells[column]),
            (Content::Heading(heading), Some((index, file)), ..) => {
                maker.heading(index, file, heading)
            }
            (_, Some((index, file)), ..) => maker.file(index, file),
            (_, _, Some(skill), ..) => maker.skill(skill),
            (_, _, _, Some(tool), _) => maker.tool(tool),
            (.., Some(section)) => maker.section(section),
            _ => return None,
        }
        Some(maker.card)
    }
}

impl CardMaker<'_> {
    fn row(&mut self, label: CardLabel, tone: Tone, value: &impl Say) {
        self.card.rows.push((
            label,
            tone,
            mask(&value.say(self.scene.language)).into_owned(),
        ));
    }

    fn plain(&mut self, label: CardLabel, value: &impl Say) {
        self.row(label, Tone::Plain, value);
    }

    fn tokens(&mut self, tokens: Option<usize>) {
        if let Some(tokens) = tokens {
            self.card.rows.push((
                CardLabel::Tokens,
                Tone::Plain,
                format!("≈{}", Chars(tokens)),
            ));
        }
    }

    fn file(&mut self, index: usize, file: &InjectedFile) {
        let inspection = &self.scene.inspection;
        let explanation = Explanation::of(inspection, file);
        self.card.title = file.relative.clone();
        if file.document.is_some() {
            self.plain(CardLabel::Size, &CardValue::Characters(file.raw_chars));
        }
        if file.is_stale_copy {
            self.row(CardLabel::Place, Tone::Warn, &CardValue::StaleCopy);
        }
        match (&file.cause, file.status) {
            (Some(cause), _) => {
                self.row(CardLabel::State, Tone::Warn, &file.state());
                self.plain(CardLabel::Why, cause);
            }
            (None, Status::Starved) => self.row(CardLabel::Why, Tone::Bad, &explanation.headline),
            (None, _) => self.against_limit(file),
        }
        if let Some(shape) = &explanation.shape {
            self.plain(
                CardLabel::Sent,
                &CardValue::Ends {
                    head: shape.head,
                    tail: shape.tail,
                },
            );
            if shape.digest.is_some() {
                self.row(CardLabel::Digest, Tone::Digest, &CardValue::Digest);
            }
        }
        if let Some(loss) = &explanation.loss {
            self.row(
                CardLabel::Lost,
                Tone::Bad,
                &CardValue::Lost {
                    lines: loss.lines,
                    chars: loss.chars,
                },
            );
            self.places(file);
        }
        if file.spending_rank.is_some() {
            self.plain(
                CardLabel::Total,
                &CardValue::Spends {
                    spent: file.injected_chars,
                    total: inspection.limits.total.value,
                },
            );
        }
        self.tokens(
            self.scene
                .tokens
                .as_ref()
                .and_then(|tokens| tokens.files.get(index).copied()),
        );
        if let Some(advice) = Advice::on_file(&Plan::usual(inspection), file) {
            self.row(CardLabel::Fix, Tone::Accent, &advice);
        }
    }

    fn against_limit(&mut self, file: &InjectedFile) {
        self.plain(
            CardLabel::Limit,
            &FileLimit::of(&self.scene.inspection, file),
        );
        let gap = match file.byte_limit() {
            Some(bytes) => CardValue::Bytes(bytes.used.abs_diff(bytes.limit)),
            None => CardValue::Characters(Chars(file.raw_chars.0.abs_diff(file.limit().0))),
        };
        if file.is_over() {
            self.row(CardLabel::Over, Tone::Bad, &gap)
        } else {
            self.plain(CardLabel::Room, &gap)
        }
    }

    fn places(&mut self, file: &InjectedFile) {
        for entry in file
            .outline()
            .iter()
            .filter(|entry| entry.survival != Survival::Kept && entry.heading.level > 0)
        {
            let state = Styled::new(Tone::Plain, format!("{} ", entry.chars)).then(
                self.scene
                    .styled(entry.survival.tone(), entry.survival)
                    .padded(11),
            );
            let link = Link {
                key: file_key(&file.relative),
                line: Some(entry.line),
            };
            self.card
                .places
                .push((Styled::new(Tone::Plain, &entry.heading.title), state, link));
        }
    }

    fn heading(&mut self, index: usize, file: &InjectedFile, heading: &HeadingRow) {
        let bytes = &heading.text.bytes;
        let document = &heading.text.page.document;
        self.card.title = self.scene.say(SectionTitle(heading.title()));
        let lines = document
            .worded_lines(bytes)
            .unwrap_or(document.lines_of(bytes));
        self.plain(
            CardLabel::Place,
            &CardValue::Place {
                file: &file.relative,
                lines,
            },
        );
        self.plain(
            CardLabel::Size,
            &CardValue::Characters(document.chars_in(bytes)),
        );
        let lost = file
            .map
            .unseen_in(document, bytes)
            .iter()
            .map(|gap| document.chars_in(gap))
            .sum();
        match file.survival(bytes) {
            Survival::Kept => return self.plain(CardLabel::Sent, &CardValue::AllOfIt),
            Survival::Lost => self.row(CardLabel::Sent, Tone::Bad, &CardValue::NoneOfIt),
            Survival::Partly | Survival::DigestOnly => {
                self.row(CardLabel::Sent, Tone::Warn, &CardValue::PartOfIt { lost })
            }
        }
        if !file.map.digest_in(bytes).is_empty() {
            self.row(CardLabel::Digest, Tone::Digest, &CardValue::Digest);
        }
        match (&file.cause, self.scene.shortfall_of(index)) {
            (Some(cause), _) => self.plain(CardLabel::Why, cause),
            (None, Some(shortfall)) => self.plain(CardLabel::Why, shortfall),
            (None, None) => self.plain(CardLabel::Why, &MarkText::Deleted),
        }
    }

    fn section(&mut self, index: usize) {
        let inspection = &self.scene.inspection;
        let section = &inspection.prompt().sections[index];
        self.card.title = section.title.clone();
        self.plain(
            CardLabel::Size,
            &CardValue::Size(inspection.weight().sections[index].size),
        );
        self.plain(CardLabel::Words, &CardValue::Words(section.source));
        self.tokens(
            self.scene
                .tokens
                .as_ref()
                .and_then(|tokens| tokens.sections.get(index).copied()),
        );
        match (section.id, section.source) {
            (SectionId::Skills, TextSource::Workspace) => {
                self.plain(CardLabel::Limit, &inspection.skills.budget)
            }
            (SectionId::Docs | SectionId::InjectedFiles, TextSource::Workspace) => {
                self.plain(CardLabel::Limit, &inspection.limits.total);
                self.plain(
                    CardLabel::Total,
                    &CardValue::Spends {
                        spent: inspection.injection.spent,
                        total: inspection.limits.total.value,
                    },
                );
            }
            _ => {}
        }
    }

    fn skill(&mut self, index: usize) {
        let inspection = &self.scene.inspection;
        let skill = &inspection.skills.skills[index];
        self.card.title = mask(&skill.name).into_owned();
        self.row(CardLabel::State, skill.state.tone(), &skill.state);
        if let Some(cause) = &skill.cause {
            self.plain(CardLabel::Why, cause);
        }
        self.plain(CardLabel::Size, &CardValue::Characters(skill.chars()));
        self.card.rows.push((
            CardLabel::Place,
            Tone::Plain,
            inspection.setup().short_path(&skill.path),
        ));
    }

    fn tool(&mut self, index: usize) {
        let inspection = &self.scene.inspection;
        let tool = &inspection.tools.tools[index];
        self.card.title = tool.name.into();
        self.row(CardLabel::State, tool.status().tone(), &tool.status());
        self.plain(CardLabel::Why, &tool.rule);
        if let Some(schema) = inspection.schemas().find(|schema| schema.name == tool.name) {
            self.plain(
                CardLabel::Schema,
                &CardValue::Characters(Chars::of(&schema.json)),
            );
        }
    }

    fn cell(&mut self, name: &Styled, cell: &Cell) {
        self.card.title = format!("{} · {}", name.plain(), cell.session);
        self.row(CardLabel::State, cell.tone(), &CellLabel(cell));
        self.plain(CardLabel::Why, cell);
    }
}
