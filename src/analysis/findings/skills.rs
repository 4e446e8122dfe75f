//! Skills that the model never hears of, when nobody chose that.

use super::Finding;
use super::problem::Problem;
use crate::engine::Inspection;
use crate::engine::skills::{SkillCause, SkillEntry, SkillState};

pub fn invalid(inspection: &Inspection) -> Vec<Finding> {
    let finding = |skill: &SkillEntry| match &skill.cause {
        Some(SkillCause::Invalid(fault)) if !skill.root.is_shipped() => {
            let problem = Problem::SkillInvalid {
                skill: skill.name.clone(),
                fault: fault.clone(),
            };
            Some(problem.at(&skill.path, skill.line))
        }
        _ => None,
    };
    inspection
        .skills
        .skills
        .iter()
        .filter_map(finding)
        .collect()
}

/// One finding for all the skills that have the same cause.
pub fn dropped(inspection: &Inspection) -> Vec<Finding> {
    let mut groups: Vec<(&SkillCause, Vec<&SkillEntry>)> = Vec::new();
    for skill in inspection
        .skills
        .skills
        .iter()
        .filter(|skill| skill.state == SkillState::Dropped)
    {
        let Some(cause) = &skill.cause else { continue };
        match groups.iter_mut().find(|(known, _)| *known == cause) {
            Some((_, skills)) => skills.push(skill),
            None => groups.push((cause, vec![skill])),
        }
    }
    let finding = |(cause, skills): (&SkillCause, Vec<&SkillEntry>)| {
        let editable = skills
            .iter()
            .find(|skill| !skill.root.is_shipped())
            .unwrap_or(&skills[0]);
        let problem = Problem::SkillsDropped {
            skills: skills.iter().map(|skill| skill.name.clone()).collect(),
            cause: cause.clone(),
        };
        problem.at(&editable.path, 1)
    };
    groups.into_iter().map(finding).collect()
}
