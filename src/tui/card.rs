//! Why the selection is as it is: a few rows about it, and about nothing else.

use super::pane::Pane;
use super::rows::file_link;
use super::scene::Scene;
use super::tree::{Content, HeadingRow, Link};
use crate::analysis::assessment::{Fate, Margin};
use crate::analysis::audit::Cell;
use crate::engine::bootstrap::{InjectedFile, Survival};
use crate::engine::prompt::TextSource;
use crate::model::SectionId;
use crate::present::wording::{
    Count, MarkText, Say, by_variant, cell_label, line_ranges, msg, section_title,
};
use crate::present::{Styled, Tone, Toned};
use crate::text::Chars;

use Row::*;

/// What a row tells of, which is its label.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Row {
    Digest,
    Fix,
    Limit,
    Lost,
    Over,
    Place,
    Room,
    Schema,
    Sent,
    Size,
    State,
    Tokens,
    Total,
    Why,
    Words,
}

by_variant!("card-label", Row);

#[derive(Default)]
pub struct Card {
    pub title: String,
    pub rows: Vec<(Row, Tone, String)>,
    /// The headings that lose text, each with what becomes of it.
    pub places: Vec<(Styled, Styled, Link)>,
    pub cursor: usize,
}

struct CardMaker<'a> {
    scene: &'a Scene,
    card: Card,
}

impl Card {
    /// For the selection. `None` if there is nothing to say.
    pub fn of(scene: &Scene, pane: &Pane) -> Option<Self> {
        let node = &pane.tree.nodes[pane.selected_head()?];
        let subject = &node.subject;
        let mut maker = CardMaker {
            scene,
            card: Self::default(),
        };
        match (&node.content, subject.file) {
            (Content::Cells { name, cells }, _) => maker.cell(name, &cells[pane.column]),
            (Content::Heading(heading), Some(file)) => maker.heading(file, heading),
            (_, Some(file)) => maker.file(file),
            _ if let Some(skill) = subject.skill => maker.skill(skill),
            _ if let Some(tool) = subject.tool => maker.tool(tool),
            _ => maker.section(subject.section?),
        }
        Some(maker.card)
    }
}

impl CardMaker<'_> {
    fn row(&mut self, label: Row, tone: Tone, value: impl Say) {
        self.card.rows.push((label, tone, self.scene.say(value)));
    }

    fn plain(&mut self, label: Row, value: impl Say) {
        self.row(label, Tone::Plain, value);
    }

    fn characters(&mut self, label: Row, chars: Chars) {
        self.plain(label, msg!("card-characters", chars));
    }

    fn tokens(&mut self, tokens: Option<usize>) {
        if let Some(tokens) = tokens {
            self.plain(Tokens, format!("≈{}", Count(tokens)));
        }
    }

    fn file(&mut self, index: usize) {
        let file = self.scene.file(index);
        let inspection = &self.scene.inspection;
        let explanation = inspection.explanation(file);
        self.card.title = file.relative.clone();
        if file.document.is_some() {
            self.characters(Size, file.raw_chars);
        }
        if file.is_stale_copy {
            self.row(Place, Tone::Warn, msg!("card-stale-copy"));
        }
        match (&file.cause, &explanation.outcome.fate) {
            (Some(cause), _) => {
                self.row(State, Tone::Warn, file.state());
                self.plain(Why, cause);
            }
            (None, Fate::Fits(room)) => self.margin(Room, Tone::Plain, room),
            (None, Fate::Cut(excess)) => self.margin(Over, Tone::Bad, excess),
            (None, _) => self.row(Why, Tone::Bad, &explanation.outcome),
        }
        if let Some(shape) = &explanation.shape {
            let sent = match shape.tail {
                Some(tail) => msg!("card-both-ends", head = shape.head, tail),
                None => msg!("card-head", head = shape.head),
            };
            self.plain(Sent, sent);
            if shape.digest.is_some() {
                self.row(Digest, Tone::Digest, msg!("card-digest"));
            }
        }
        if let Some(loss) = &explanation.loss {
            let lost = msg!("card-lost", lines = Count(loss.lines), chars = loss.chars);
            self.row(Lost, Tone::Bad, lost);
            self.places(file);
        }
        if file.spending_rank.is_some() {
            self.spends(file.injected_chars);
        }
        self.tokens(self.scene.tokens_of_file(index));
        if inspection.is_advised_on(file) {
            self.row(Fix, Tone::Accent, inspection.advice());
        }
    }

    fn spends(&mut self, spent: Chars) {
        let total = self.scene.inspection.limits.total.value;
        self.plain(Total, msg!("card-spends", spent, total));
    }

    fn margin(&mut self, label: Row, tone: Tone, margin: &Margin) {
        self.plain(Limit, &margin.limit);
        let size = match margin.bytes {
            Some(bytes) => msg!("card-bytes", bytes = Count(bytes)),
            None => msg!("card-characters", chars = margin.chars),
        };
        self.row(label, tone, &size);
    }

    fn places(&mut self, file: &InjectedFile) {
        for entry in file.outline() {
            if entry.survival == Survival::Kept || entry.heading.level == 0 {
                continue;
            }
            let title = Styled::new(Tone::Plain, &entry.heading.title);
            let survival = self.scene.styled(entry.survival.tone(), entry.survival);
            let state =
                Styled::new(Tone::Plain, format!("{} ", entry.chars)).then(survival.padded(11));
            let link = file_link(&file.relative, entry.line);
            self.card.places.push((title, state, link));
        }
    }

    fn heading(&mut self, index: usize, heading: &HeadingRow) {
        let file = self.scene.file(index);
        let bytes = &heading.text.bytes;
        let document = &heading.text.page.document;
        self.card.title = self.scene.say(section_title(heading.title()));
        let lines = document
            .worded_lines(bytes)
            .unwrap_or(document.lines_of(bytes));
        let lines = line_ranges(&[lines]);
        self.plain(Place, msg!("card-place", file = file.relative, lines));
        self.characters(Size, document.chars_in(bytes));
        let gaps = file.map.unseen_in(document, bytes);
        let lost: Chars = gaps.iter().map(|gap| document.chars_in(gap)).sum();
        match file.survival(bytes) {
            Survival::Kept => return self.plain(Sent, msg!("card-all")),
            Survival::Lost => self.row(Sent, Tone::Bad, msg!("card-none")),
            Survival::Partly | Survival::DigestOnly => {
                self.row(Sent, Tone::Warn, msg!("card-part", lost))
            }
        }
        if !file.map.digest_in(bytes).is_empty() {
            self.row(Digest, Tone::Digest, msg!("card-digest"));
        }
        match (&file.cause, self.scene.loss_of(index)) {
            (Some(cause), _) => self.plain(Why, cause),
            (None, Some(loss)) => self.plain(Why, loss),
            (None, None) => self.plain(Why, MarkText::Deleted),
        }
    }

    fn section(&mut self, index: usize) {
        let inspection = &self.scene.inspection;
        let section = &inspection.prompt().sections[index];
        self.card.title = section.title.clone();
        let size = inspection.weight().sections[index];
        self.plain(Size, msg!("card-size", size));
        self.plain(Words, by_variant!("card-words", TextSource, section.source));
        self.tokens(self.scene.tokens_of_section(index));
        match (section.id, section.source) {
            (SectionId::Skills, TextSource::Workspace) => {
                self.plain(Limit, &inspection.skills.budget)
            }
            (SectionId::Docs | SectionId::InjectedFiles, TextSource::Workspace) => {
                self.plain(Limit, &inspection.limits.total);
                self.spends(inspection.injection.spent);
            }
            _ => {}
        }
    }

    fn skill(&mut self, index: usize) {
        let inspection = &self.scene.inspection;
        let skill = &inspection.skills.skills[index];
        self.card.title = skill.name.clone();
        self.row(State, skill.state.tone(), skill.state);
        if let Some(cause) = &skill.cause {
            self.plain(Why, cause);
        }
        self.characters(Size, skill.chars());
        self.plain(Place, inspection.setup().short_path(&skill.path));
    }

    fn tool(&mut self, index: usize) {
        let inspection = &self.scene.inspection;
        let tool = &inspection.tools.tools[index];
        self.card.title = tool.name.into();
        self.row(State, tool.status().tone(), tool.status());
        self.plain(Why, &tool.rule);
        if let Some(schema) = inspection.schemas().find(|schema| schema.name == tool.name) {
            self.characters(Schema, Chars::of(&schema.json));
        }
    }

    fn cell(&mut self, name: &Styled, cell: &Cell) {
        self.card.title = format!("{} · {}", name.plain(), cell.session);
        self.row(State, cell.tone(), cell_label(cell));
        self.plain(Why, cell);
    }
}
