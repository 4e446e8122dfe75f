//! Advice that depends on the cause of a finding.

use super::{Message, Say, by_variant, list, msg};
use crate::analysis::findings::{GroupRemedy, Remedy};
use crate::engine::skills::SkillCause;
use crate::model::{ConfigProblem, Misplacement, SearchLimit, SkillFault, Unread};
use crate::rules::Words;

pub(super) fn not_loaded_fix(remedy: &Remedy) -> Message {
    match remedy {
        Remedy::CarryOver => msg!("finding-size-advice"),
        Remedy::MoveToOneOf(names) => msg!("remedy-move-to-one-of", names = list(names, 12)),
        Remedy::RemoveOther { read_instead: file } => msg!("remedy-remove-other", file),
        Remedy::Restore => msg!("remedy-dropped"),
        _ => by_variant!("remedy", Remedy, remedy),
    }
}

impl Say for GroupRemedy {
    fn message(&self) -> Message {
        match self {
            Self::DropExtra(setting) => msg!("remedy-group-drop-extra", setting),
            Self::Upgrade(release) => msg!("remedy-group-upgrade", release),
            Self::OwnSession => msg!("remedy-group-own-session"),
            Self::OwnAgent => msg!("remedy-group-own-agent"),
        }
    }
}

pub(super) fn misplaced_fix(cause: &Misplacement, workspace: &str, names: &Words) -> Message {
    match cause {
        Misplacement::Misnamed(name) => msg!("remedy-rename", name),
        Misplacement::InAgentFolder => msg!("remedy-move-to-workspace", workspace),
        Misplacement::AboveWorkspace => msg!("remedy-move-down", workspace),
        Misplacement::NameRejected => msg!("remedy-own-folder", names),
        Misplacement::OutsideWorkspace => msg!("remedy-copy-in"),
    }
}

pub(super) fn config_fix(problem: &ConfigProblem, doctor: &str) -> Message {
    match problem {
        ConfigProblem::EntriesUnknown => msg!("remedy-config-use-list"),
        ConfigProblem::Both { .. } => msg!("remedy-config-keep-one"),
        ConfigProblem::SeveralDefaultAgents => msg!("remedy-config-leave-default"),
        ConfigProblem::NoDefaultAgent => msg!("remedy-config-put-default"),
        ConfigProblem::AgentIdNotNormalised => msg!("remedy-config-agent-id"),
        ConfigProblem::UnknownKey { since, nearest, .. } => match (since, nearest) {
            (Some(release), _) => msg!("remedy-config-later-key", release),
            (None, Some(name)) => msg!("remedy-config-misspelt-key", name),
            (None, None) => msg!("remedy-config-unknown-key"),
        },
        ConfigProblem::RetiredKey(_) => msg!("remedy-config-retired-key", doctor),
        ConfigProblem::WrongValue { choices, kinds, .. } => {
            let values = choices
                .iter()
                .map(|choice| Message::Text(format!("\"{choice}\"")))
                .chain(kinds.iter().map(Say::message))
                .reduce(|rest, last| msg!("remedy-config-or", rest, last));
            msg!("remedy-config-values", values)
        }
    }
}

pub(super) fn skills_fix(cause: &SkillCause) -> Message {
    match cause {
        SkillCause::OverBudget { .. } => msg!("remedy-skills-over-budget"),
        SkillCause::SmallWindow { .. } => msg!("remedy-skills-small-window"),
        SkillCause::PassedOver(
            SearchLimit::InnerRoot
            | SearchLimit::RootIsSkill
            | SearchLimit::OneLevel
            | SearchLimit::Depth,
        ) => msg!("remedy-skills-too-deep"),
        _ => msg!("remedy-skills-too-many"),
    }
}

pub(super) fn invalid_skill_fix(fault: &SkillFault) -> Message {
    match fault {
        SkillFault::Symlink | SkillFault::SymlinkLeavesFolder | SkillFault::HardLinked => {
            msg!("remedy-skill-link")
        }
        SkillFault::Unread(Unread::TooLarge { .. }) => msg!("remedy-skill-too-large"),
        SkillFault::Unread(_) => msg!("remedy-skill-unread"),
        SkillFault::ByteOrderMark | SkillFault::Utf16 => msg!("remedy-skill-encoding"),
        SkillFault::NoOpeningFence | SkillFault::Unfenced => msg!("remedy-skill-unfenced"),
        _ => by_variant!("remedy-skill", SkillFault, fault),
    }
}
