//! How large a real request is, where our own wording only stands in for OpenClaw's.

use super::Inspection;
use super::access::{Tool, ToolStatus};
use super::prompt::{Section, Size, TextSource};
use crate::model::{Mode, SectionId};
use crate::rules::{MeasuredRequest, Sizes, Surface, sizes_for};
use crate::text::Chars;

/// The sizes of a request's parts. What was not recorded is estimated from measured sizes.
#[derive(Debug, Clone)]
pub struct Weight {
    /// One for each section of the prompt.
    pub sections: Vec<SectionWeight>,
    /// OpenClaw's sections that have no stand-in.
    pub other_sections: Chars,
    /// The skills that come with a package that was not found.
    pub unseen_skills: Chars,
    pub schemas: Vec<(String, Size)>,
    /// What the estimates rest on, if there are any.
    pub measured: Option<&'static Sizes>,
}

#[derive(Debug, Clone, Copy)]
pub struct SectionWeight {
    pub size: Size,
    /// The size is of OpenClaw's text, which is not the text that we have.
    pub is_measured: bool,
}

impl Weight {
    /// As it would be were only the tools that `is_kept` picks left to the session.
    pub fn of(inspection: &Inspection, is_kept: impl Fn(&str) -> bool) -> Self {
        let prompt = inspection.prompt();
        let as_it_is = |section: &Section| SectionWeight {
            size: inspection.size(section.chars, section.source),
            is_measured: false,
        };
        let recorded = inspection.schemas().filter(|schema| is_kept(&schema.name));
        let mut weight = Self {
            sections: prompt.sections.iter().map(as_it_is).collect(),
            other_sections: Chars::ZERO,
            unseen_skills: Chars::ZERO,
            schemas: recorded
                .map(|schema| (schema.name.clone(), Size::exact(Chars::of(&schema.json))))
                .collect(),
            measured: None,
        };
        if prompt.is_recorded
            || inspection.mode == Mode::None
            || !inspection.runtime.builds_usual_prompt
        {
            return weight;
        }
        let sent = |tool: &&Tool| is_likely_sent(tool, inspection) && is_kept(tool.name);
        let tools: Vec<&Tool> = inspection.tools.tools.iter().filter(sent).collect();
        let surface = if inspection.model().code_mode.is_some() {
            Surface::Code
        } else if inspection.snapshot.settings().tools.defers {
            Surface::Search
        } else {
            Surface::Direct
        };
        // With no tools, there is nothing to search or to script.
        let surface = if tools.is_empty() {
            Surface::Direct
        } else {
            surface
        };
        let sizes = sizes_for(&inspection.snapshot.release().name);
        if let Some((sizes, request)) =
            sizes.and_then(|sizes| Some((sizes, sizes.request(surface, inspection.mode)?)))
        {
            let names: Vec<&str> = tools.iter().map(|tool| tool.name).collect();
            weight.measured = Some(sizes);
            weight.estimate_sections(inspection, request, &names);
            weight.estimate_skills(inspection, sizes, request);
            // The turn in full mode has every tool, and a schema is the same in either.
            if let Some(full) = sizes.request(surface, Mode::Full)
                && inspection.runtime.is_built_in
                && !names.is_empty()
            {
                weight.estimate_schemas(full, &names);
            }
        }
        weight
    }

    fn estimate_sections(
        &mut self,
        inspection: &Inspection,
        request: &MeasuredRequest,
        tools: &[&str],
    ) {
        let ours = &inspection.prompt().sections;
        for (order, piece) in request.sections.iter().enumerate() {
            let id = if order == 0 {
                SectionId::Identity
            } else {
                SectionId::nearest_to(&piece.name)
            };
            let chars = request.chars_of(piece, tools);
            let stands_in =
                |section: &Section| section.id == id && section.source == TextSource::BuiltIn;
            let Some(index) = ours.iter().position(stands_in) else {
                self.other_sections += chars;
                continue;
            };
            let section = &mut self.sections[index];
            let so_far = if section.is_measured {
                section.size.chars
            } else {
                Chars::ZERO
            };
            *section = SectionWeight {
                size: Size::about(so_far + chars),
                is_measured: true,
            };
        }
    }

    fn estimate_skills(
        &mut self,
        inspection: &Inspection,
        sizes: &Sizes,
        request: &MeasuredRequest,
    ) {
        let skills = &inspection.skills;
        let listed = skills
            .catalog
            .text
            .as_deref()
            .map_or(Chars::ZERO, Chars::of);
        if skills.has_section
            && inspection.snapshot.release().install.is_none()
            && inspection.snapshot.settings().skills.takes_bundled
        {
            self.unseen_skills = Chars(sizes.bundled_skills).min(skills.budget.value - listed);
        }
        if listed + self.unseen_skills > Chars::ZERO {
            self.other_sections += Chars(request.skills_intro);
        }
    }

    fn estimate_schemas(&mut self, request: &MeasuredRequest, tools: &[&str]) {
        for piece in &request.schemas {
            let chars = request.chars_of(piece, tools);
            if chars > Chars::ZERO {
                self.schemas.push((piece.name.clone(), Size::about(chars)));
            }
        }
    }

    /// The system prompt.
    pub fn prompt(&self) -> Size {
        let unseen = self.other_sections + self.unseen_skills;
        let sections = self.sections.iter().map(|section| section.size);
        sections
            .chain((unseen > Chars::ZERO).then_some(Size::about(unseen)))
            .sum()
    }

    pub fn all_schemas(&self) -> Size {
        self.schemas.iter().map(|(_, size)| *size).sum()
    }

    pub fn chars(&self) -> Chars {
        self.prompt().chars + self.all_schemas().chars
    }
}

/// The tools that files cannot tell of were there, when measured, for a model that takes images.
fn is_likely_sent(tool: &Tool, inspection: &Inspection) -> bool {
    match tool.status() {
        ToolStatus::Offered => true,
        ToolStatus::IfPresent => inspection.model().takes_images,
        ToolStatus::Denied | ToolStatus::Absent => false,
    }
}
