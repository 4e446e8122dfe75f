//! The report's content, apart from its format.

mod bar;
mod blocks;
mod evidence;
mod opening;

use super::finding::WordedFinding;
use super::tone::Tone;
use super::wording::{Language, Say};
use super::{html, markdown};
use crate::analysis::Assessment;
use crate::analysis::cost::Cost;
use crate::analysis::findings::Advised;
use crate::analysis::history::History;
use crate::model::ReportFormat;

pub use bar::{Bar, Ink};
pub use blocks::{Block, Passage, Picture, Table, TableCell, code_and_words};

/// How much of the files' text a report holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Quoting {
    Nothing,
    LostLines,
    Everything,
}

/// One page that explains a workspace to someone else.
pub struct Report<'a> {
    pub assessment: &'a Assessment,
    /// Only if a file is cut, and git has its past.
    pub history: Option<History>,
    /// Only if tokens are asked for, since counting them takes longer than all the rest.
    pub cost: Option<Cost>,
    pub quoting: Quoting,
    pub language: Language,
}

impl Report<'_> {
    pub fn render(&self, format: ReportFormat) -> String {
        let word = |mut advised: Advised| {
            if self.quoting != Quoting::Everything {
                advised.finding.problem.hide_other_headings();
            }
            WordedFinding::of(&advised, self.assessment.setup(), self.language)
        };
        let findings = Vec::from_iter(self.assessment.advised_findings().map(word));
        let mut blocks = self.opening(&findings);
        blocks.extend(self.evidence(&findings));
        match format {
            ReportFormat::Html => html::render(&blocks, self.language),
            ReportFormat::Markdown => markdown::render(&blocks),
        }
    }

    fn say(&self, text: impl Say) -> String {
        text.say(self.language)
    }

    fn paragraph(&self, tone: Tone, text: impl Say) -> Block {
        Block::Paragraph(tone, self.say(text))
    }
}
