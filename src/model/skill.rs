//! A SKILL.md that was found, and how far it gets before the catalog's budget.

use std::path::PathBuf;

use super::{Quoted, Source, Unread};

#[derive(Debug, Clone)]
pub struct Skill {
    pub name: String,
    /// It gives no `name`, so a sandbox's copy under another folder name is renamed too.
    pub is_named_by_folder: bool,
    pub description: String,
    pub path: PathBuf,
    /// Its path as the model is told it, before `~` and any sandbox.
    pub location: PathBuf,
    /// Empty unless the release lists one.
    pub version: String,
    /// The first line that is not UTF-8.
    pub garbled_line: Option<usize>,
    pub root: RootKind,
    pub requirements: Requirements,
    pub eligibility: Eligibility,
}

/// A folder that skills come from.
#[derive(Debug, Clone)]
pub struct SkillRoot {
    pub kind: RootKind,
    pub path: PathBuf,
    /// What locations start with, when that is not `path`.
    pub shown_as: Option<PathBuf>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RootKind {
    Extra,
    Plugin,
    Bundled,
    Workshop,
    Managed,
    Personal,
    Workspace,
}

impl RootKind {
    /// It comes with OpenClaw or a plugin, so the user does not edit it.
    pub fn is_shipped(self) -> bool {
        matches!(self, Self::Bundled | Self::Plugin)
    }
}

/// What a skill's front matter asks for before it is listed.
#[derive(Debug, Clone, Default)]
pub struct Requirements {
    /// Its name under `skills.entries`, when that is not its own name.
    pub key: Option<String>,
    pub hidden_from_model: bool,
    /// Waives programs, variables and settings.
    pub always: bool,
    pub systems: Vec<String>,
    pub programs: Vec<String>,
    pub any_program: Vec<String>,
    pub variables: Vec<String>,
    pub primary_variable: Option<String>,
    pub settings: Vec<String>,
}

impl Requirements {
    /// Whether the answer depends on this machine's programs or variables.
    pub fn probe_machine(&self) -> bool {
        let lists = [&self.programs, &self.any_program, &self.variables];
        !self.always && lists.iter().any(|names| !names.is_empty())
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Eligibility {
    Eligible,
    Gated(Gate),
    /// A stronger root, or a later folder, has a skill of the same name.
    Shadowed,
    /// The search never opens it.
    PassedOver(SearchLimit),
    Invalid(SkillFault),
}

/// A setting or a requirement that keeps a skill out.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Gate {
    SwitchedOff(Source),
    NotInList(Source),
    OtherSystems(Vec<String>),
    HiddenFromModel,
    Program(String),
    AnyProgram(Vec<String>),
    Variable(String),
    Setting(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum SearchLimit {
    /// A folder `skills` inside the root takes the root's place.
    InnerRoot,
    /// The root is itself a skill.
    RootIsSkill,
    OneLevel,
    Depth,
    FoldersPerRoot(usize),
    FoldersPerFolder(usize),
    Listings {
        opened: usize,
    },
    SkillsPerRoot(usize),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum SkillFault {
    Misnamed,
    FolderLeavesRoot,
    Symlink,
    SymlinkLeavesFolder,
    DanglingSymlink,
    HardLinked,
    Unread(Unread),
    ByteOrderMark,
    Utf16,
    NoOpeningFence,
    Unfenced,
    Yaml { fault: YamlFault, line: usize },
    NoDescription,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum YamlFault {
    Syntax(Quoted),
    SecondDocument,
    NotAMap,
    EndsEarly,
    TooLarge,
    Unindented,
    DuplicateKey,
}
