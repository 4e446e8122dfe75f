//! How a skill is listed, and why not in full.

use super::{Count, Message, Say, by_variant, list, msg};
use crate::engine::bootstrap::Refusal;
use crate::engine::skills::{SkillCause, SkillState};
use crate::model::{Gate, SearchLimit, SkillFault, YamlFault};

by_variant!("skill-state", SkillState);

impl Say for SkillCause {
    fn message(&self) -> Message {
        match self {
            Self::Gated(gate) => gate.message(),
            Self::Shadowed { winner } => msg!("skill-cause-shadowed", winner),
            Self::PassedOver(limit) => limit.message(),
            Self::Invalid(fault) => fault.message(),
            Self::NotSentBy { runtime } => msg!("skill-cause-not-sent-by", runtime),
            Self::OverCount(most) => msg!("skill-cause-over-count", most),
            Self::OverBudget { wanted, budget } => msg!("skill-cause-over-budget", wanted, budget),
            Self::SmallWindow { tokens } => {
                msg!("skill-cause-small-window", tokens = Count(*tokens))
            }
            _ => by_variant!("skill-cause", SkillCause, self),
        }
    }
}

impl Say for Gate {
    fn message(&self) -> Message {
        match self {
            Self::SwitchedOff(setting) => msg!("skill-gate-switched-off", setting),
            Self::NotInList(setting) => msg!("skill-gate-not-in-list", setting),
            Self::OtherSystems(systems) => {
                msg!("skill-gate-other-systems", systems = list(systems, 3))
            }
            Self::HiddenFromModel => msg!("skill-gate-hidden-from-model"),
            Self::Program(name) => msg!("skill-gate-program", name),
            Self::AnyProgram(names) => msg!("skill-gate-any-program", names = names.join(", ")),
            Self::Variable(name) => msg!("skill-gate-variable", name),
            Self::Setting(path) => msg!("skill-gate-setting", path),
        }
    }
}

impl Say for SearchLimit {
    fn message(&self) -> Message {
        match self {
            Self::FoldersPerRoot(most) => msg!("skill-search-folders-per-root", most),
            Self::FoldersPerFolder(most) => msg!("skill-search-folders-per-folder", most),
            Self::Listings { opened } => msg!("skill-search-listings", opened),
            Self::SkillsPerRoot(most) => msg!("skill-search-skills-per-root", most),
            _ => by_variant!("skill-search", SearchLimit, self),
        }
    }
}

impl Say for SkillFault {
    fn message(&self) -> Message {
        match self {
            Self::Symlink => Refusal::Symlink.message(),
            Self::DanglingSymlink => Refusal::DanglingSymlink.message(),
            Self::HardLinked => Refusal::HardLinked.message(),
            Self::Unread(cause) => cause.message(),
            Self::Yaml { fault, .. } => msg!("skill-fault-yaml", fault),
            _ => by_variant!("skill-fault", SkillFault, self),
        }
    }
}

impl Say for YamlFault {
    fn message(&self) -> Message {
        match self {
            Self::Syntax(cause) => Message::text(cause),
            _ => by_variant!("skill-yaml", YamlFault, self),
        }
    }
}
