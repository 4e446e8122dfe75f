//! The sizes of a real request, for what is not recorded.

use crate::engine::Inspection;
use crate::engine::access::{Tool, ToolStatus};
use crate::model::{Mode, Model, SectionId};
use crate::rules::{MeasuredRequest, Sizes, Surface, sizes_for};
use crate::text::Chars;

/// The measured request that is most like a session's.
pub struct Measurement {
    pub sizes: &'static Sizes,
    pub surface: Surface,
    pub request: &'static MeasuredRequest,
    pub tools: Vec<&'static str>,
}

impl Measurement {
    /// As it would be were only the tools that `is_kept` picks left to the session.
    pub fn of(inspection: &Inspection, is_kept: impl Fn(&str) -> bool) -> Option<Self> {
        if !inspection.runtime.builds_usual_prompt {
            return None;
        }
        let model = inspection.model();
        let sent = |tool: &&Tool| is_likely_sent(tool, model) && is_kept(tool.name);
        let all = inspection.tools.tools.iter();
        let tools = Vec::from_iter(all.filter(sent).map(|tool| tool.name));
        // With no tools, there is nothing to search or to script.
        let surface = if tools.is_empty() {
            Surface::Direct
        } else if model.code_mode.is_some() {
            Surface::Code
        } else if inspection.snapshot.settings().tools.defers {
            Surface::Search
        } else {
            Surface::Direct
        };
        // Mode none was not measured, and has only the first section of any other.
        let mode = match inspection.mode {
            Mode::None => Mode::Minimal,
            other => other,
        };
        let sizes = sizes_for(&inspection.snapshot.release().name)?;
        Some(Self {
            sizes,
            surface,
            request: sizes.request(surface, mode)?,
            tools,
        })
    }

    /// Each of OpenClaw's sections, under the nearest of ours.
    pub fn sections(&self) -> impl Iterator<Item = (SectionId, Chars)> {
        self.request
            .sections
            .iter()
            .enumerate()
            .map(|(order, piece)| {
                let id = if order == 0 {
                    SectionId::Identity
                } else {
                    SectionId::nearest_to(&piece.name)
                };
                (id, self.request.chars_of(piece, &self.tools))
            })
    }

    /// `None` if the measured request had nothing like it.
    pub fn section(&self, id: SectionId) -> Option<Chars> {
        let alike = self.sections().filter(|(nearest, _)| *nearest == id);
        alike
            .map(|(_, chars)| chars)
            .reduce(|sum, chars| sum + chars)
    }
}

/// The tools that files cannot tell of were there, when measured, for a model that takes images.
fn is_likely_sent(tool: &Tool, model: &Model) -> bool {
    match tool.status() {
        ToolStatus::Offered => true,
        ToolStatus::IfPresent => model.takes_images,
        ToolStatus::Denied | ToolStatus::Absent => false,
    }
}
