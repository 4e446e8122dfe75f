//! Bootstrap files as they are on disk. What a release makes of them is for `bootstrap` to say.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::disk::{Disk, Unread, is_hard_linked, read_probed, real};
use crate::rules::{BOOTSTRAP_NAMES, Era, Reads};
use crate::text::Document;

/// The most that OpenClaw's guarded reads take.
pub const GUARDED_BYTES: u64 = 2 << 20;
/// The most that we take where the rules set no limit.
const OWN_BYTES: u64 = 16 << 20;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Symlink {
    /// With the target's path from the workspace.
    Inside(PathBuf),
    Outside,
    Dangling,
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

impl SourceFile {
    pub fn name(&self) -> &str {
        self.relative.rsplit('/').next().unwrap_or_default()
    }

    pub fn is_reachable(&self) -> bool {
        !matches!(self.content, Err(Unread::Absent)) && self.symlink != Some(Symlink::Dangling)
    }
}

/// A folder that bootstrap files are read from.
pub struct Folder<'a> {
    pub disk: &'a Disk,
    pub path: &'a Path,
    pub real: PathBuf,
    pub era: &'a Era,
}

impl<'a> Folder<'a> {
    pub fn new(disk: &'a Disk, path: &'a Path, era: &'a Era) -> Self {
        Self { disk, path, real: real(path), era }
    }

    /// Every name that some release reads, present or not.
    pub fn root_files(&self, names: &[String]) -> Vec<SourceFile> {
        let file = |name: &&str| SourceFile { listed: names.iter().any(|listed| listed == name), ..self.read(name) };
        BOOTSTRAP_NAMES.iter().map(file).collect()
    }

    pub fn read(&self, relative: &str) -> SourceFile {
        let path = self.path.join(relative);
        let found = self.disk.probe(&path);
        let symlink = found.as_ref().is_ok_and(|found| found.is_symlink()).then(|| match path.canonicalize() {
            Ok(target) => target.strip_prefix(&self.real).map_or(Symlink::Outside, |rest| Symlink::Inside(rest.into())),
            Err(_) => Symlink::Dangling,
        });
        let found = if symlink.is_some() { path.metadata().map_err(Unread::from) } else { found };
        let is_plain = self.era.reads == Reads::Plain;
        let content = found.as_ref().map_err(Clone::clone).and_then(|found| {
            if symlink == Some(Symlink::Outside) && !is_plain {
                return Err(Unread::Failed("it is a symlink that leaves the workspace".into()));
            }
            let bytes = read_probed(&path, found, if is_plain { OWN_BYTES } else { GUARDED_BYTES })?;
            Ok(Arc::new(Document::decode(&bytes)))
        });
        SourceFile {
            relative: relative.to_owned(),
            listed: true,
            hard_linked: found.as_ref().is_ok_and(is_hard_linked),
            bytes: found.map_or(0, |found| found.len()),
            path,
            symlink,
            content,
        }
    }
}

/// A file that looks meant for the prompt, but is not where any release looks.
#[derive(Debug, Clone)]
pub struct MisplacedFile {
    /// From the workspace, or absolute.
    pub path: String,
    pub cause: Misplacement,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Misplacement {
    /// It differs from this name by letter case or stray spaces.
    Misnamed(&'static str),
    InAgentFolder,
    /// The hook takes only bootstrap names.
    NameRejected,
    OutsideWorkspace,
}

pub fn misplaced(
    disk: &Disk,
    names: &[String],
    root: &[SourceFile],
    agent_folder: Option<&Path>,
) -> Vec<MisplacedFile> {
    let misnamed = names.iter().filter(|name| !BOOTSTRAP_NAMES.contains(&name.as_str())).filter_map(|name| {
        let meant = BOOTSTRAP_NAMES.iter().position(|known| known.eq_ignore_ascii_case(name.trim()))?;
        // A disk that ignores case has already given it under the right name.
        let is_read = root[meant].is_reachable() && !root[meant].listed;
        (!is_read).then(|| MisplacedFile { path: name.clone(), cause: Misplacement::Misnamed(BOOTSTRAP_NAMES[meant]) })
    });
    let folders = agent_folder
        .into_iter()
        .flat_map(|folder| folder.ancestors().take(if folder.ends_with("agent") { 2 } else { 1 }));
    let is_workspace = |folder: &Path| root[0].path.parent().is_some_and(|workspace| real(workspace) == real(folder));
    let misplaced = folders
        .filter(|folder| disk.exists(folder) && !is_workspace(folder))
        .flat_map(|folder| BOOTSTRAP_NAMES[..8].iter().map(move |name| folder.join(name)))
        .filter(|path| disk.exists(path))
        .map(|path| MisplacedFile { path: path.display().to_string(), cause: Misplacement::InAgentFolder });
    misnamed.chain(misplaced).collect()
}
