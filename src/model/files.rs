//! A workspace's files as they were read. What a release makes of them is for the engine to say.

use std::path::PathBuf;
use std::sync::Arc;

use super::{KeptMatch, Quoted, Skill, SkillRoot, Unseen};
use crate::model::Place;
use crate::text::{Document, Phrase};

#[derive(Debug, Clone)]
pub struct WorkspaceFiles {
    /// Every name that some release reads, present or not.
    pub root: Vec<SourceFile>,
    pub extra: Vec<SourceFile>,
    /// The file that a runtime reads for itself, if the agent runs on such a one.
    pub runtime_file: Option<SourceFile>,
    /// The notes that a reset would send today, in order.
    pub daily_notes: Vec<SourceFile>,
    pub boot: Option<SourceFile>,
    pub misplaced: Vec<MisplacedFile>,
    /// The folders of notes and skills that cannot be listed, and so look empty.
    pub closed_folders: Vec<Unseen>,
    /// The patterns for extra files that match nothing.
    pub unmatched_patterns: Vec<String>,
    /// When the folder holds no bootstrap file, one just below it that does.
    pub workspace_below: Option<String>,
    /// `clawscope.toml`, if it is not UTF-8.
    pub garbled_settings: Option<Place>,
    pub skill_roots: Vec<SkillRoot>,
    /// Every SKILL.md found: the eligible ones first, in catalog order.
    pub skills: Vec<Skill>,
    pub tree: FileTree,
    /// The key that memory entries are filtered by.
    pub project: Option<String>,
    /// If not, no file has a tag, and `project` is not known.
    pub has_asked_for_project: bool,
    /// Where the workspace really is, if a symlink leads there and that changes how this release
    /// reads.
    pub linked_from: Option<PathBuf>,
}

#[derive(Debug, Clone)]
pub struct SourceFile {
    /// From the workspace, with `/` between folders.
    pub relative: String,
    pub path: PathBuf,
    /// Its folder has an entry of exactly this name.
    pub listed: bool,
    pub symlink: Option<Symlink>,
    pub hard_linked: bool,
    pub bytes: u64,
    pub content: Result<Arc<Document>, Unread>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Symlink {
    Inside { target: PathBuf },
    Outside,
    Dangling,
}

impl WorkspaceFiles {
    /// The root files and the extra ones, and any that a runtime reads for itself.
    pub fn injected(&self) -> impl Iterator<Item = &SourceFile> {
        self.root
            .iter()
            .chain(&self.extra)
            .chain(&self.runtime_file)
    }

    /// The first of those with this path from the workspace.
    pub fn named(&self, relative: &str) -> Option<&SourceFile> {
        self.injected().find(|file| file.relative == relative)
    }

    pub fn injected_mut(&mut self) -> impl Iterator<Item = &mut SourceFile> {
        self.root
            .iter_mut()
            .chain(&mut self.extra)
            .chain(&mut self.runtime_file)
    }
}

impl SourceFile {
    /// `None` if it could not be read.
    pub fn document(&self) -> Option<&Document> {
        self.content.as_deref().ok()
    }

    /// Makes it as it would be with this text, or with no file there.
    pub fn hold(&mut self, document: Option<Arc<Document>>) {
        self.listed = document.is_some();
        self.bytes = document.as_ref().map_or(0, |document| {
            (document.text().len() + document.ending().len()) as u64
        });
        self.content = document.ok_or(Unread::Absent);
    }

    /// The path from the workspace that holds its text, which is the same for two names of one
    /// file.
    pub fn target(&self) -> PathBuf {
        match &self.symlink {
            Some(Symlink::Inside { target }) => target.clone(),
            _ => self.relative.clone().into(),
        }
    }

    pub fn name(&self) -> &str {
        self.relative.rsplit('/').next().unwrap_or_default()
    }

    /// Whether it could be read, and has the phrase.
    pub fn has_phrase(&self, phrase: &Phrase) -> bool {
        self.document()
            .is_some_and(|document| phrase.is_in(document))
    }

    /// It is there only because the disk ignores case.
    pub fn is_spelled_otherwise(&self) -> bool {
        self.is_reachable() && !self.listed
    }

    /// Something has its name, even if that cannot be read.
    pub fn is_present(&self) -> bool {
        self.symlink.is_some() || self.is_reachable()
    }

    pub fn is_reachable(&self) -> bool {
        !matches!(self.content, Err(Unread::Absent)) && self.symlink != Some(Symlink::Dangling)
    }
}

/// A file that looks meant for the prompt, but is not where any release looks.
#[derive(Debug, Clone)]
pub struct MisplacedFile {
    /// From the workspace, or absolute.
    pub path: String,
    pub cause: Misplacement,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Misplacement {
    /// It differs from this name by letter case or stray spaces.
    Misnamed(&'static str),
    InAgentFolder,
    AboveWorkspace,
    /// The hook takes only bootstrap names.
    NameRejected,
    OutsideWorkspace,
}

/// Why a file gave no bytes.
#[derive(Debug, Clone, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Unread {
    Absent,
    TooLarge {
        most_bytes: u64,
    },
    Directory,
    /// A FIFO, socket or device.
    Special,
    /// It is a symlink that leaves the workspace, which was not followed.
    Outside,

    Failed(Quoted),
}

/// The first entries of a folder, hidden ones aside.
#[derive(Debug, Clone, Default)]
pub struct FileTree {
    pub entries: Vec<TreeEntry>,
    /// How many more it has.
    pub more: usize,
}

#[derive(Debug, Clone)]
pub struct TreeEntry {
    pub name: String,
    pub is_folder: bool,
    pub below: FileTree,
}

/// Every Markdown file in a workspace, for a search.
#[derive(Debug, Clone, Default)]
pub struct OtherMarkdown {
    pub unseen: Vec<Unseen>,
    pub files: Vec<SourceFile>,
    /// Each is named by its path from the home folder. A tool may reach these, and no prompt has them.
    pub of_other_agents: Vec<SourceFile>,
    pub unseen_of_other_agents: Vec<Unseen>,
    /// Where the journal has the text that was sought.
    pub in_journal: Option<KeptMatch>,
    /// A limit on their number or size ended the walk.
    pub has_stopped: bool,
}
