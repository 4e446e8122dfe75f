//! Why the selection is as it is: a few rows about it, and about nothing else.

use super::rows::file_key;
use super::scene::Scene;
use super::tree::{Content, HeadingRow, Link, Tree};
use crate::analysis::assessment::{Fate, Margin};
use crate::analysis::audit::Cell;
use crate::analysis::fit::Advice;
use crate::engine::bootstrap::{InjectedFile, Survival};
use crate::engine::prompt::TextSource;
use crate::model::SectionId;
use crate::present::wording::{
    Count, Label, MarkText, Say, by_variant, cell_label, label, line_ranges, msg, section_title,
};
use crate::present::{Styled, Tone, Toned};
use crate::text::Chars;

#[derive(Default)]
pub struct Card {
    pub title: String,
    pub rows: Vec<(Label, Tone, String)>,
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
    fn row(&mut self, label: Label, tone: Tone, value: &impl Say) {
        self.card
            .rows
            .push((label, tone, value.say(self.scene.language)));
    }

    fn plain(&mut self, label: Label, value: &impl Say) {
        self.row(label, Tone::Plain, value);
    }

    fn tokens(&mut self, tokens: Option<usize>) {
        if let Some(tokens) = tokens {
            self.card.rows.push((
                label!("card-tokens-label"),
                Tone::Plain,
                format!("≈{}", Count(tokens)),
            ));
        }
    }

    fn file(&mut self, index: usize, file: &InjectedFile) {
        let inspection = &self.scene.inspection;
        let explanation = inspection.explanation(file);
        self.card.title = file.relative.clone();
        if file.document.is_some() {
            self.plain(
                label!("card-size-label"),
                &msg!("card-characters", chars = file.raw_chars),
            );
        }
        if file.is_stale_copy {
            self.row(
                label!("card-place-label"),
                Tone::Warn,
                &msg!("card-stale-copy"),
            );
        }
        match (&file.cause, &explanation.outcome.fate) {
            (Some(cause), _) => {
                self.row(label!("card-state-label"), Tone::Warn, &file.state());
                self.plain(label!("card-why-label"), cause);
            }
            (None, Fate::Fits(room)) => self.margin(label!("card-room-label"), Tone::Plain, room),
            (None, Fate::Cut(excess)) => self.margin(label!("card-over-label"), Tone::Bad, excess),
            (None, _) => self.row(label!("card-why-label"), Tone::Bad, &explanation.outcome),
        }
        if let Some(shape) = &explanation.shape {
            self.plain(
                label!("card-sent-label"),
                &match shape.tail {
                    Some(tail) => msg!("card-both-ends", head = shape.head, tail),
                    None => msg!("card-head", head = shape.head),
                },
            );
            if shape.digest.is_some() {
                self.row(
                    label!("card-digest-label"),
                    Tone::Digest,
                    &msg!("card-digest"),
                );
            }
        }
        if let Some(loss) = &explanation.loss {
            self.row(
                label!("card-lost-label"),
                Tone::Bad,
                &msg!("card-lost", lines = Count(loss.lines), chars = loss.chars),
            );
            self.places(file);
        }
        if file.spending_rank.is_some() {
            self.plain(
                label!("card-total-label"),
                &msg!(
                    "card-spends",
                    spent = file.injected_chars,
                    total = inspection.limits.total.value
                ),
            );
        }
        self.tokens(
            self.scene
                .tokens
                .as_ref()
                .and_then(|tokens| tokens.files.get(index).copied()),
        );
        if let Some(advice) = Advice::on_file(inspection.plan(), file) {
            self.row(label!("card-fix-label"), Tone::Accent, &advice);
        }
    }

    fn margin(&mut self, label: Label, tone: Tone, margin: &Margin) {
        self.plain(label!("card-limit-label"), &margin.limit);
        let size = match margin.bytes {
            Some(bytes) => msg!("card-bytes", bytes = Count(bytes)),
            None => msg!("card-characters", chars = margin.chars),
        };
        self.row(label, tone, &size);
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
        self.card.title = self.scene.say(section_title(heading.title()));
        let lines = document
            .worded_lines(bytes)
            .unwrap_or(document.lines_of(bytes));
        self.plain(
            label!("card-place-label"),
            &msg!(
                "card-place",
                file = file.relative,
                lines = line_ranges(&[lines])
            ),
        );
        self.plain(
            label!("card-size-label"),
            &msg!("card-characters", chars = document.chars_in(bytes)),
        );
        let lost: Chars = file
            .map
            .unseen_in(document, bytes)
            .iter()
            .map(|gap| document.chars_in(gap))
            .sum();
        match file.survival(bytes) {
            Survival::Kept => return self.plain(label!("card-sent-label"), &msg!("card-all")),
            Survival::Lost => self.row(label!("card-sent-label"), Tone::Bad, &msg!("card-none")),
            Survival::Partly | Survival::DigestOnly => self.row(
                label!("card-sent-label"),
                Tone::Warn,
                &msg!("card-part", lost),
            ),
        }
        if !file.map.digest_in(bytes).is_empty() {
            self.row(
                label!("card-digest-label"),
                Tone::Digest,
                &msg!("card-digest"),
            );
        }
        match (&file.cause, self.scene.loss_of(index)) {
            (Some(cause), _) => self.plain(label!("card-why-label"), cause),
            (None, Some(loss)) => self.plain(label!("card-why-label"), loss),
            (None, None) => self.plain(label!("card-why-label"), &MarkText::Deleted),
        }
    }

    fn section(&mut self, index: usize) {
        let inspection = &self.scene.inspection;
        let section = &inspection.prompt().sections[index];
        self.card.title = section.title.clone();
        self.plain(
            label!("card-size-label"),
            &msg!(
                "card-size",
                size = inspection.weight().sections[index].size.to_string()
            ),
        );
        self.plain(
            label!("card-words-label"),
            &by_variant!("card-words", TextSource, section.source),
        );
        self.tokens(
            self.scene
                .tokens
                .as_ref()
                .and_then(|tokens| tokens.sections.get(index).copied()),
        );
        match (section.id, section.source) {
            (SectionId::Skills, TextSource::Workspace) => {
                self.plain(label!("card-limit-label"), &inspection.skills.budget)
            }
            (SectionId::Docs | SectionId::InjectedFiles, TextSource::Workspace) => {
                self.plain(label!("card-limit-label"), &inspection.limits.total);
                self.plain(
                    label!("card-total-label"),
                    &msg!(
                        "card-spends",
                        spent = inspection.injection.spent,
                        total = inspection.limits.total.value
                    ),
                );
            }
            _ => {}
        }
    }

    fn skill(&mut self, index: usize) {
        let inspection = &self.scene.inspection;
        let skill = &inspection.skills.skills[index];
        self.card.title = skill.name.clone();
        self.row(label!("card-state-label"), skill.state.tone(), &skill.state);
        if let Some(cause) = &skill.cause {
            self.plain(label!("card-why-label"), cause);
        }
        self.plain(
            label!("card-size-label"),
            &msg!("card-characters", chars = skill.chars()),
        );
        self.card.rows.push((
            label!("card-place-label"),
            Tone::Plain,
            inspection.setup().short_path(&skill.path),
        ));
    }

    fn tool(&mut self, index: usize) {
        let inspection = &self.scene.inspection;
        let tool = &inspection.tools.tools[index];
        self.card.title = tool.name.into();
        self.row(
            label!("card-state-label"),
            tool.status().tone(),
            &tool.status(),
        );
        self.plain(label!("card-why-label"), &tool.rule);
        if let Some(schema) = inspection.schemas().find(|schema| schema.name == tool.name) {
            self.plain(
                label!("card-schema-label"),
                &msg!("card-characters", chars = Chars::of(&schema.json)),
            );
        }
    }

    fn cell(&mut self, name: &Styled, cell: &Cell) {
        self.card.title = format!("{} · {}", name.plain(), cell.session);
        self.row(label!("card-state-label"), cell.tone(), &cell_label(cell));
        self.plain(label!("card-why-label"), cell);
    }
}
