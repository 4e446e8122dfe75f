//! The assembled prompt: its sections, and the pieces of text in each.

mod measurement;
mod recorded;
mod section;
mod standalone;
mod unrecorded;

use std::sync::Arc;

use super::Inspection;
use super::bootstrap::{Body, InjectedFile};
use super::skills::Listing;
use crate::model::{Caveat, Recording, SectionId, Session};
use crate::text::{Chars, Document, mask, visible};

pub use measurement::Measurement;
pub use section::{Section, Size, TextSource};

/// It starts a line that is ours, and is not sent.
pub const GAP_MARK: &str = "[clawscope: ";

impl Inspection {
    /// The recording that the prompt is set in. It is of its session's usual mode, and says nothing of another.
    pub fn recording(&self) -> Option<&Recording> {
        let session = self
            .recorded_session()
            .filter(|session| self.mode == self.rules.era.mode_for(*session))?;
        self.snapshot.state.recordings.of(session)
    }

    /// The session whose recording has this one's wording. Only the built-in runtime is recorded.
    pub(super) fn recorded_session(&self) -> Option<Session> {
        let session = match self.prompted_as() {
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
#[derive(Debug, Clone, Default)]
pub struct Piece {
    pub section: usize,
    pub text: String,
    /// The file whose body follows, when `text` is its heading.
    pub file: Option<usize>,
    /// When `text` is only our label for words that we have not seen: what they are known to name.
    pub gap: Option<Vec<String>>,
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
    pub caveats: Vec<Caveat>,
}

impl Prompt {
    pub fn assemble(inspection: &Inspection) -> Self {
        let injection = &inspection.injection;
        let mut prompt = match inspection.recording() {
            Some(recording) => recorded::assemble(inspection, recording),
            None if inspection.rules.assembler.has_own_wording => unrecorded::assemble(inspection),
            None => standalone::assemble(inspection),
        };
        if let Some(first) = prompt.pieces.first_mut() {
            first.text = first.text.trim_start_matches('\n').to_owned();
        }
        for piece in &prompt.pieces {
            let body = piece
                .file
                .and_then(|file| injection.files[file].body.as_ref());
            let chars = Chars::of(&piece.text) + body.map_or(Chars::ZERO, |body| body.chars());
            let section = &mut prompt.sections[piece.section];
            section.printed_chars += chars;
            if piece.gap.is_none() {
                section.chars += chars;
            }
        }
        prompt
    }

    fn open(&mut self, id: SectionId, title: &str, source: TextSource) -> usize {
        self.sections.push(Section {
            id,
            title: title.to_owned(),
            chars: Chars::ZERO,
            printed_chars: Chars::ZERO,
            source,
        });
        self.sections.len() - 1
    }

    /// Opens one of the nine sections. Those that are not the user's text come from `source`.
    fn open_usual(&mut self, id: SectionId, source: TextSource) -> usize {
        match id {
            SectionId::Docs | SectionId::InjectedFiles | SectionId::Skills => {
                self.open(id, id.title(), TextSource::Workspace)
            }
            _ => self.open(id, id.title(), source),
        }
    }

    /// Adds one labelled line where OpenClaw has words of its own.
    fn gap(&mut self, section: usize, label: &str, names: Vec<String>) {
        self.pieces.push(Piece {
            section,
            text: format!("\n{GAP_MARK}{}]", visible(label)),
            file: None,
            gap: Some(names),
        });
    }

    /// Adds text on a new line.
    fn line(&mut self, section: usize, text: &str) {
        match self
            .pieces
            .last_mut()
            .filter(|last| last.section == section && last.file.is_none() && last.gap.is_none())
        {
            Some(last) => last.text.extend(["\n", text]),
            None => self.pieces.push(Piece {
                section,
                text: ["\n", text].concat(),
                ..Piece::default()
            }),
        }
    }

    fn file(&mut self, section: usize, gap: &str, index: usize, file: &InjectedFile) {
        let is_empty = file.body.as_ref().is_none_or(|body| body.text().is_empty());
        let ending = if is_empty { "" } else { "\n" };
        self.pieces.push(Piece {
            section,
            text: format!("{gap}## {}{ending}", file.heading),
            file: Some(index),
            gap: None,
        });
    }

    /// The text of the pieces that `is_wanted` picks.
    pub fn text(
        &self,
        inspection: &Inspection,
        secrets: Secrets,
        is_wanted: impl Fn(&Piece) -> bool,
    ) -> String {
        let mut text = String::new();
        for piece in self.pieces.iter().filter(|piece| is_wanted(piece)) {
            text += &secrets.beside_files(&piece.text, &inspection.skills);
            text.extend(
                piece
                    .file
                    .and_then(|file| secrets.as_sent(&inspection.injection.files[file])),
            );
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
        Some(self.in_body(file, file.body.as_ref()?))
    }

    /// A cut may leave too little of a secret to know it by, so it is masked in the whole file.
    pub fn in_body(self, file: &InjectedFile, body: &Body) -> String {
        match (self, &file.document) {
            (Self::Masked, Some(document)) => body.text_from(document.masked()),
            _ => body.text().to_owned(),
        }
    }

    /// Any other text of the prompt, which may hold the skills catalog.
    pub fn beside_files(self, text: &str, skills: &Listing) -> String {
        match self {
            Self::Masked => mask(&skills.masked(text)).into_owned(),
            Self::Shown => text.to_owned(),
        }
    }
}
