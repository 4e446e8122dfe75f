//! Skills that the model never hears of, or cannot use, when nobody chose that.

use indexmap::IndexMap;

use super::problem::Problem;
use super::{Check, Finding, SkillObstacle};
use crate::analysis::Assessment;
use crate::engine::skills::{SkillCause, SkillEntry, SkillState};
use crate::model::{RootKind, WorkspaceAccess};
use crate::rules::SandboxPaths;

pub const CHECKS: &[Check] = &[invalid, dropped, shortened, unusable];

fn invalid(assessment: &Assessment) -> Vec<Finding> {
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
    let skills = &assessment.skills.skills;
    skills.iter().filter_map(finding).collect()
}

fn dropped(assessment: &Assessment) -> Vec<Finding> {
    by_cause(assessment, &[SkillState::Dropped], |skills, cause| {
        Problem::SkillsDropped { skills, cause }
    })
}

fn shortened(assessment: &Assessment) -> Vec<Finding> {
    if assessment.skills.is_names_only {
        return Vec::new();
    }
    by_cause(
        assessment,
        &[SkillState::Shortened, SkillState::NameOnly],
        |skills, cause| Problem::SkillsShortened {
            are_all_bare: assessment.undescribed_skills() > 0,
            skills,
            cause,
        },
    )
}

/// One finding for all the skills in these states that have the same cause.
fn by_cause(
    assessment: &Assessment,
    states: &[SkillState],
    problem: impl Fn(Vec<String>, SkillCause) -> Problem,
) -> Vec<Finding> {
    let mut groups: IndexMap<&SkillCause, Vec<&SkillEntry>> = IndexMap::new();
    for skill in &assessment.skills.skills {
        if let Some(cause) = &skill.cause
            && states.contains(&skill.state)
        {
            groups.entry(cause).or_default().push(skill);
        }
    }
    let finding = |(cause, skills): (&SkillCause, Vec<&SkillEntry>)| {
        let editable = skills
            .iter()
            .find(|skill| !skill.root.is_shipped())
            .unwrap_or(&skills[0]);
        problem(names(&skills), cause.clone()).at(&editable.path, 1)
    };
    groups.into_iter().map(finding).collect()
}

fn names(skills: &[&SkillEntry]) -> Vec<String> {
    skills.iter().map(|skill| skill.name.clone()).collect()
}

/// A catalog gives only where each skill is, so a session needs `read` to use one.
fn unusable(assessment: &Assessment) -> Vec<Finding> {
    let (rules, session) = (assessment.rules, assessment.session);
    // Another runtime opens files with tools of its own.
    if !assessment.runtime.is_built_in {
        return Vec::new();
    }
    let is_in_sandbox = rules.assembler.has_sandbox_folders && assessment.is_sandboxed();
    let obstacle = match assessment.tools.get("read") {
        Some(read) if !read.is_permitted() => SkillObstacle::NoReadTool {
            rule: read.rule.clone(),
        },
        _ if is_in_sandbox && rules.skills.sandbox_paths == SandboxPaths::Host => {
            SkillObstacle::OutsideSandbox
        }
        _ => return Vec::new(),
    };
    // A workspace that is mounted for writing is the sandbox's root, so its skills are in reach.
    let reaches_workspace = matches!(obstacle, SkillObstacle::OutsideSandbox)
        && assessment.snapshot.settings().sandbox.access.value == WorkspaceAccess::ReadWrite;
    let is_out_of_reach = |skill: &&SkillEntry| match &skill.cause {
        // Where the release drops the catalog instead, only the user's own skills are missed.
        Some(SkillCause::NoReadTool) => !skill.root.is_shipped(),
        _ => skill.state.is_listed() && !(reaches_workspace && skill.root == RootKind::Workspace),
    };
    let skills = Vec::from_iter(assessment.skills.skills.iter().filter(is_out_of_reach));
    let Some(shown) = skills.iter().min_by_key(|skill| skill.root.is_shipped()) else {
        return Vec::new();
    };
    let problem = Problem::SkillsUnusable {
        skills: names(&skills),
        session,
        obstacle,
    };
    vec![problem.at(&shown.path, 1)]
}
