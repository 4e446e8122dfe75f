//! How a skill is listed, and why not in full.

use super::English;
use super::grammar::listing;
use crate::engine::bootstrap::Refusal;
use crate::engine::skills::{SkillCause, SkillState};
use crate::model::{Gate, SearchLimit, SkillFault, YamlFault};
use crate::text::Chars;

impl English for SkillState {
    fn english(&self) -> String {
        let words = match self {
            Self::Full => "full",
            Self::Shortened => "shortened",
            Self::NameOnly => "name only",
            Self::Dropped => "dropped",
            Self::Gated => "gated",
            Self::Shadowed => "shadowed",
            Self::Invalid => "invalid",
        };
        words.into()
    }
}

impl English for SkillCause {
    fn english(&self) -> String {
        match self {
            Self::Gated(gate) => gate.english(),
            Self::Shadowed(winner) => format!("{winner} has the same name, and wins"),
            Self::PassedOver(limit) => limit.english(),
            Self::Invalid(fault) => fault.english(),
            Self::ModeNone => "mode none has no skills".into(),
            Self::NotSentBy(runtime) => format!("{runtime} is sent no skills"),
            Self::NoReadTool => "this session has no read tool, so it gets no skills".into(),
            Self::OverCount(most) => {
                format!("only {most} skills are listed (skills.limits.maxSkillsInPrompt)")
            }
            Self::OverBudget { wanted, budget } => {
                format!(
                    "the catalog needs {wanted} characters, and its budget is {}",
                    budget.english()
                )
            }
            Self::SmallWindow(tokens) => {
                format!(
                    "the catalog may take a fifth of the model's {}-token window",
                    Chars(*tokens)
                )
            }
            Self::NamesOnly => "minimal mode gives names only".into(),
        }
    }
}

impl English for Gate {
    fn english(&self) -> String {
        match self {
            Self::SwitchedOff(setting) => format!("it is switched off by {}", setting.english()),
            Self::NotInList(setting) => format!("it is not in {}", setting.english()),
            Self::OtherSystems(systems) => format!("it runs only on {}", listing(systems, 3)),
            Self::HiddenFromModel => "it sets disable-model-invocation".into(),
            Self::Program(name) => format!("it needs the program {name}, which is not on PATH"),
            Self::AnyProgram(names) => format!("it needs one of {} on PATH", names.join(", ")),
            Self::Variable(name) => format!("it needs the variable {name}"),
            Self::Setting(path) => format!("it needs the setting {path}"),
        }
    }
}

impl English for SearchLimit {
    fn english(&self) -> String {
        match self {
            Self::InnerRoot => "the folder `skills` inside this root replaces it".into(),
            Self::RootIsSkill => "its root has a SKILL.md of its own".into(),
            Self::OneLevel => "this release looks only one folder deep".into(),
            Self::Depth => "it lies deeper than this release looks".into(),
            Self::FoldersPerRoot(most) => {
                format!(
                    "only {most} folders of a root are opened \
                     (skills.limits.maxSkillsLoadedPerSource)"
                )
            }
            Self::FoldersPerFolder(most) => {
                format!(
                    "only {most} folders of a folder are opened \
                     (skills.limits.maxCandidatesPerRoot)"
                )
            }
            Self::Listings(opened) => {
                format!(
                    "the search stops after {opened} folders, before this one \
                     (skills.limits.maxCandidatesPerRoot)"
                )
            }
            Self::SkillsPerRoot(most) => {
                format!(
                    "only {most} skills of a root load (skills.limits.maxSkillsLoadedPerSource)"
                )
            }
        }
    }
}

impl English for SkillFault {
    fn english(&self) -> String {
        match self {
            Self::Misnamed => "the file must be named exactly SKILL.md".into(),
            Self::FolderLeavesRoot => "its folder is a symlink that leaves the skills root".into(),
            Self::Symlink => Refusal::Symlink.english(),
            Self::SymlinkLeavesFolder => "it is a symlink that leaves the skill's folder".into(),
            Self::DanglingSymlink => Refusal::DanglingSymlink.english(),
            Self::HardLinked => Refusal::HardLinked.english(),
            Self::Unread(cause) => cause.english(),
            Self::ByteOrderMark => "it starts with a BOM, which this release does not skip".into(),
            Self::Utf16 => "it is UTF-16, not UTF-8".into(),
            Self::NoOpeningFence => "its first line is not `---`".into(),
            Self::Unfenced => "its front matter is not fenced by two `---` lines".into(),
            Self::Yaml(fault, _) => {
                format!("its front matter is not valid YAML: {}", fault.english())
            }
            Self::NoDescription => "its front matter has no `description`".into(),
        }
    }
}

impl English for YamlFault {
    fn english(&self) -> String {
        match self {
            Self::Syntax(cause) => cause.to_string(),
            Self::SecondDocument => "it goes on after `...`".into(),
            Self::NotAMap => "it is not a list of `key: value` lines".into(),
            Self::EndsEarly => "it ends early".into(),
            Self::TooLarge => "it nests too deep, or its aliases expand too far".into(),
            Self::Unindented => "a value goes on without being indented".into(),
            Self::DuplicateKey => "a key is given twice".into(),
        }
    }
}
