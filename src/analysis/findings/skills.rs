//! Skills that the model never hears of, when nobody chose that.

use indexmap::IndexMap;

use super::{Finding, FindingId, Severity};
use crate::engine::inspection::Inspection;
use crate::engine::skills::{SkillEntry, SkillState};
use crate::text::{count, listing};

pub fn unheard_of(inspection: &Inspection) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut dropped: IndexMap<&str, Vec<&SkillEntry>> = IndexMap::new();
    for skill in &inspection.skills.skills {
        let cause = skill.cause.as_deref().unwrap_or_default();
        match skill.state {
            SkillState::Dropped => dropped.entry(cause).or_default().push(skill),
            SkillState::Invalid if !skill.root.is_shipped() => {
                findings.push(Finding::new(FindingId::SkillInvalid, Severity::Warning, &skill.path, skill.line).saying(
                    format!("The model never hears of the skill {}: {cause}.", skill.name),
                    "Make it a regular UTF-8 file named SKILL.md that starts with `---`, a `name`, a quoted `description` and `---`.",
                ));
            }
            _ => {}
        }
    }
    for (cause, skills) in dropped {
        let (first, names) = (
            skills.iter().find(|skill| !skill.root.is_shipped()).unwrap_or(&skills[0]),
            skills.iter().map(|skill| &skill.name),
        );
        let advice = match () {
            _ if cause.contains("budget") => {
                "Switch off skills that are not used, or raise skills.limits.maxSkillsPromptChars."
            }
            _ if cause.contains("skills.limits") => "Remove skills that are not used, or raise that limit.",
            _ => "Move each skill's folder directly under the skills root.",
        };
        let message =
            format!("The model never hears of {} ({}): {cause}.", count(skills.len(), "skill"), listing(names, 8));
        findings.push(Finding::new(FindingId::SkillDropped, Severity::Warning, &first.path, 1).saying(message, advice));
    }
    findings
}
