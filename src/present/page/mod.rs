//! The report's content, apart from its format.

mod bar;
mod blocks;
mod evidence;
mod opening;

use super::finding::WordedFinding;
use super::tone::Tone;
use super::wording::{Language, Say};
use crate::analysis::findings::findings_of;
use crate::engine::Inspection;

pub use bar::{Bar, Ink};
pub use blocks::{Block, Passage, Picture, Table, TableCell, code_and_words};

/// It starts the line below the title, by which a report is known again.
pub const BYLINE: &str = "clawscope · ";

pub struct Report<'a> {
    pub inspection: &'a Inspection,
    pub with_text: bool,
    pub language: Language,
}

impl Report<'_> {
    pub fn blocks(&self) -> Vec<Block> {
        let mut findings = findings_of(self.inspection);
        for finding in findings.iter_mut().filter(|_| !self.with_text) {
            finding.problem.hide_other_headings();
        }
        let findings = WordedFinding::all(findings, self.inspection, self.language);
        let mut blocks = self.opening(&findings);
        blocks.extend(self.evidence(&findings));
        blocks
    }

    fn say(&self, text: impl Say) -> String {
        text.say(self.language)
    }

    fn paragraph(&self, tone: Tone, text: &impl Say) -> Block {
        Block::Paragraph(tone, text.say(self.language))
    }
}
