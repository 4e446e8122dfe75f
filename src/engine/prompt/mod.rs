//! The assembled prompt: its sections, and the pieces of text in each.

mod built_in;
mod recorded;
mod section;

use std::sync::Arc;

use super::access::Toolset;
use super::bootstrap::{InjectedFile, Injection};
use super::skills::Listing;
use crate::model::{Doubt, Mode, Recording, Role, SectionId, Session, Snapshot};
use crate::rules::{Rules, RuntimeRules};
use crate::text::{Chars, Document, mask};

pub use section::{Section, Size, TextSource};

/// What a prompt is made from.
#[derive(Clone, Copy)]
pub struct PromptInputs<'a> {
    pub snapshot: &'a Snapshot,
    pub rules: Rules,
    pub runtime: &'static RuntimeRules,
    pub role: Role,
    pub session: Session,
    pub mode: Mode,
    pub injection: &'a Injection,
    pub skills: &'a Listing,
    pub tools: &'a Toolset,
}

impl<'a> PromptInputs<'a> {
    /// A recording is of its session's usual mode, and says nothing of another.
    pub fn recording(&self) -> Option<&'a Recording> {
        let session = self
            .recorded_session()
            .filter(|session| self.mode == self.rules.era.mode_for(*session))?;
        self.snapshot.state.recordings.of(session)
    }

    /// The session whose recording has this one's wording. Only the built-in runtime is recorded.
    pub fn recorded_session(&self) -> Option<Session> {
        let session = match self.role.prompted_as() {
            Session::Heartbeat => Session::Main,
            own => own,
        };
        self.runtime.is_built_in.then_some(session)
    }

    fn tells_of_cuts(&self) -> bool {
        self.runtime.builds_usual_prompt
            && self.snapshot.settings().bootstrap.truncation_notice
            && !self.injection.truncated().is_empty()
    }
}

/// A stretch of the prompt, with the line feeds that go before it.
#[derive(Debug, Clone)]
pub struct Piece {
    pub section: usize,
    pub text: String,
    /// The file whose body follows, when `text` is its heading.
    pub file: Option<usize>,
}

/// A section's pieces need not be together: OpenClaw prints extra files in among the root files.
#[derive(Debug, Clone, Default)]
pub struct Prompt {
    pub sections: Vec<Section>,
    pub pieces: Vec<Piece>,
    /// The first section below the cache boundary.
    pub cache_boundary: Option<usize>,
    pub is_recorded: bool,
    /// Where the recording fell short.
    pub doubts: Vec<Doubt>,
}

impl Prompt {
    pub fn assemble(inputs: PromptInputs) -> Self {
        let injection = inputs.injection;
        let mut prompt = match inputs.recording() {
            Some(recording) => recorded::assemble(inputs, recording),
            None => built_in::assemble(inputs),
        };
        if let Some(first) = prompt.pieces.first_mut() {
            first.text = first.text.trim_start_matches('\n').to_owned();
        }
        for piece in &prompt.pieces {
            let body = piece
                .file
                .and_then(|file| injection.files[file].body.as_ref());
            prompt.sections[piece.section].chars +=
                Chars::of(&piece.text) + body.map_or(Chars::ZERO, |body| body.chars());
        }
        prompt
    }

    fn open(&mut self, id: SectionId, title: &str, source: TextSource) -> usize {
        self.sections.push(Section {
            id,
            title: title.to_owned(),
            chars: Chars::ZERO,
            source,
        });
        self.sections.len() - 1
    }

    /// Adds text on a new line.
    fn line(&mut self, section: usize, text: &str) {
        match self
            .pieces
            .last_mut()
            .filter(|last| last.section == section && last.file.is_none())
        {
            Some(last) => last.text.extend(["\n", text]),
            None => self.pieces.push(Piece {
                section,
                text: ["\n", text].concat(),
                file: None,
            }),
        }
    }

    fn file(&mut self, section: usize, gap: &str, index: usize, file: &InjectedFile) {
        let is_empty = file.body.as_ref().is_none_or(|body| body.text().is_empty());
        let text = format!(
            "{gap}## {}{}",
            file.heading,
            if is_empty { "" } else { "\n" }
        );
        self.pieces.push(Piece {
            section,
            text,
            file: Some(index),
        });
    }

    pub fn chars(&self) -> Chars {
        self.sections.iter().map(|section| section.chars).sum()
    }

    /// The text of the sections that `is_wanted` picks by index.
    pub fn text(
        &self,
        injection: &Injection,
        secrets: Secrets,
        is_wanted: impl Fn(usize) -> bool,
    ) -> String {
        let mut text = String::new();
        for piece in self.pieces.iter().filter(|piece| is_wanted(piece.section)) {
            let file = piece.file.map(|file| &injection.files[file]);
            match secrets {
                Secrets::Shown => text.extend([
                    piece.text.as_str(),
                    file.and_then(|file| file.body.as_ref())
                        .map_or("", |body| body.text()),
                ]),
                Secrets::Masked => text.extend([
                    mask(&piece.text).into_owned(),
                    file.and_then(InjectedFile::masked_text).unwrap_or_default(),
                ]),
            }
        }
        text.drain(..text.len() - text.trim_start_matches('\n').len());
        text
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Secrets {
    Masked,
    Shown,
}

impl Secrets {
    pub fn as_written(self, document: &Document) -> &Arc<str> {
        match self {
            Self::Masked => document.masked(),
            Self::Shown => document.text(),
        }
    }

    /// `None` for a file of which nothing is sent.
    pub fn as_sent(self, file: &InjectedFile) -> Option<String> {
        match self {
            Self::Masked => file.masked_text(),
            Self::Shown => Some(file.body.as_ref()?.text().to_owned()),
        }
    }
}
