//! How large a real request is, with the parts of which we have not seen the text.

use super::Inspection;
use super::prompt::{Measurement, Section, Size};
use crate::model::Mode;
use crate::rules::{MeasuredRequest, Sizes};
use crate::text::Chars;

/// The sizes of a request's parts. What was not recorded is estimated from measured sizes.
#[derive(Debug, Clone, Default)]
pub struct Weight {
    /// One for each section of the prompt. It is an estimate where the text is unrecorded.
    pub sections: Vec<Size>,
    /// OpenClaw's text that belongs to none of the unrecorded sections.
    pub other_sections: Chars,
    /// The skills that come with a package that was not found.
    pub unseen_skills: Chars,
    pub schemas: Vec<(String, Size)>,
    /// What the estimates rest on, if there are any.
    pub measured: Option<&'static Sizes>,
    /// The estimates were fitted to the report of a real turn.
    pub is_seen: bool,
}

impl Weight {
    /// As it would be were only the tools that `is_kept` picks left to the session.
    pub fn of(inspection: &Inspection, is_kept: impl Fn(&str) -> bool) -> Self {
        let prompt = inspection.prompt();
        let measurement = Measurement::of(inspection, &is_kept).filter(|_| !prompt.is_recorded);
        let weigh = |section: &Section| {
            if section.is_unrecorded() {
                let chars = measurement
                    .as_ref()
                    .and_then(|measured| measured.section(section.id));
                Size::about(chars.unwrap_or_default())
            } else {
                Size::exact(section.chars)
            }
        };
        let recorded = inspection.schemas().filter(|schema| is_kept(&schema.name));
        let mut weight = Self {
            sections: prompt.sections.iter().map(weigh).collect(),
            schemas: recorded
                .map(|schema| (schema.name.clone(), Size::exact(Chars::of(&schema.json))))
                .collect(),
            ..Self::default()
        };
        let Some(measured) = measurement.filter(|_| inspection.mode != Mode::None) else {
            return weight;
        };
        let in_gaps = weight.sections.iter().filter(|size| size.is_estimate);
        weight.other_sections = measured.sections().map(|(_, chars)| chars).sum::<Chars>()
            - in_gaps.map(|size| size.chars).sum();
        weight.measured = Some(measured.sizes);
        weight.estimate_skills(inspection, measured.sizes, measured.request);
        // The turn in full mode has every tool, and a schema is the same in either.
        if let Some(full) = measured.sizes.request(measured.surface, Mode::Full)
            && inspection.runtime.is_built_in
            && !measured.tools.is_empty()
        {
            weight.estimate_schemas(full, &measured.tools);
        }
        weight
    }

    /// With the sizes that the last real turn reported, in place of those that were measured elsewhere.
    pub(super) fn fitted_to_last_turn(mut self, inspection: &Inspection) -> Self {
        let is_usual = inspection.mode == inspection.rules.era.mode_for(inspection.prompted_as());
        let last_turn = inspection.turn().last_real();
        let seen = last_turn.and_then(|turn| turn.sizes.as_ref());
        let Some(seen) = seen.filter(|_| is_usual && self.measured.is_some()) else {
            return self;
        };
        let listed = inspection.skills.catalog.chars();
        let mut known = Chars::ZERO;
        let mut parts = vec![&mut self.other_sections];
        for size in &mut self.sections {
            if size.is_estimate {
                parts.push(&mut size.chars);
            } else {
                known += size.chars;
            }
        }
        let unknown = seen.own_text - (known - inspection.injection.spent - listed);
        let estimated: Chars = parts.iter().map(|chars| **chars).sum();
        for chars in &mut parts {
            **chars = chars.share(unknown.0 as f64 / estimated.0.max(1) as f64);
        }
        self.unseen_skills = seen.catalog - listed;
        if !seen.schemas.is_empty() {
            // A heartbeat's report takes the place of the chat's, and lacks some of its tools.
            let is_seen = |name: &String| seen.schemas.iter().any(|(tool, _)| tool == name);
            self.schemas.retain(|(name, _)| {
                inspection.rules.access.heartbeat_lacks.has(name) && !is_seen(name)
            });
            self.schemas.extend(
                seen.schemas
                    .iter()
                    .map(|(name, chars)| (name.clone(), Size::about(*chars))),
            );
        }
        Self {
            is_seen: true,
            ..self
        }
    }

    fn estimate_skills(
        &mut self,
        inspection: &Inspection,
        sizes: &Sizes,
        request: &MeasuredRequest,
    ) {
        let skills = &inspection.skills;
        let listed = skills.catalog.chars();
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
        let sections = self.sections.iter().copied();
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
