//! Files that look meant for the prompt, and lie where no release looks.

use std::path::Path;

use super::files::Folder;
use super::inputs::Inputs;
use super::machine::GatewayConfig;
use crate::host::{FileKind, FolderEntry};
use crate::model::{MisplacedFile, Misplacement, SourceFile};
use crate::rules::{AGENTS, BOOTSTRAP_NAMES, Era, LOWER_CASE_MEMORY, SOUL};

/// `root` is in the order of [`BOOTSTRAP_NAMES`].
pub fn misplaced_files(inputs: &Inputs, root: &[SourceFile]) -> Vec<MisplacedFile> {
    let entries = inputs.folder.entries.iter();
    let mut misplaced: Vec<_> = entries
        .filter_map(|entry| misnamed(&entry.name.to_string_lossy(), root, inputs.rules.era))
        .collect();
    if inputs.gateway.is_on_gateway {
        misplaced.extend(in_agent_folder(inputs));
        misplaced.extend(above_workspace(inputs, root));
    }
    misplaced
}

fn misnamed(name: &str, root: &[SourceFile], era: &Era) -> Option<MisplacedFile> {
    if BOOTSTRAP_NAMES.contains(&name) {
        return None;
    }
    let meant = BOOTSTRAP_NAMES
        .iter()
        .position(|known| known.eq_ignore_ascii_case(name.trim()))?;
    let right = BOOTSTRAP_NAMES[meant];
    // A disk that ignores case gives it under the right name, unless the release looks at the listing.
    let needs_entry = era.exact_names && era.optional_files.has(right);
    let is_read = root[meant].is_spelled_otherwise() && era.files.has(right) && !needs_entry;
    (!is_read).then(|| MisplacedFile {
        path: name.to_owned(),
        cause: Misplacement::Misnamed(right),
    })
}

fn in_agent_folder(inputs: &Inputs) -> Vec<MisplacedFile> {
    let disk = inputs.disk;
    let own = &inputs.gateway.agent.folder;
    // The usual one is `agents/<id>/agent`, and people put files in either of the last two folders.
    let levels = if own.ends_with("agent") { 2 } else { 1 };
    let mut misplaced = Vec::new();
    for folder in own.ancestors().take(levels) {
        if !disk.exists(folder) || disk.real(folder) == inputs.folder.real {
            continue;
        }
        for name in BOOTSTRAP_NAMES
            .iter()
            .filter(|name| **name != LOWER_CASE_MEMORY)
        {
            let path = folder.join(name);
            if disk.exists(&path) {
                misplaced.push(MisplacedFile {
                    path: path.display().to_string(),
                    cause: Misplacement::InAgentFolder,
                });
            }
        }
    }
    misplaced
}

/// Some releases give the main agent a folder of its own below the one that it used to have.
fn above_workspace(inputs: &Inputs, root: &[SourceFile]) -> Vec<MisplacedFile> {
    let GatewayConfig {
        agent,
        workspace,
        roster,
        ..
    } = inputs.gateway;
    let was_moved = agent.is_first_agent() && workspace.ends_with(&agent.id);
    let is_nobodys = |above: &&Path| roster.iter().all(|entry| entry.workspace != *above);
    let Some(above) = workspace.parent().filter(|_| was_moved).filter(is_nobodys) else {
        return Vec::new();
    };
    let above = Folder::unlisted(inputs.disk, above);
    let left_behind = |own: &SourceFile| {
        let old = above.read_plainly(&own.relative);
        let text = old.document()?.text();
        let is_copied = own
            .document()
            .is_some_and(|own| own.text().contains(&**text));
        (!is_copied).then(|| MisplacedFile {
            path: old.path.display().to_string(),
            cause: Misplacement::AboveWorkspace,
        })
    };
    let is_read = |own: &&SourceFile| inputs.rules.era.files.has(&own.relative);
    root.iter()
        .filter(is_read)
        .filter_map(left_behind)
        .collect()
}

/// When `root` has no file, the first folder just below that looks like a workspace.
pub fn workspace_below(folder: &Folder, root: &[SourceFile]) -> Option<String> {
    if root.iter().any(SourceFile::is_present) {
        return None;
    }
    let holds_one = |entry: &&FolderEntry| {
        let paths = [AGENTS, SOUL].map(|name| folder.path.join(&entry.name).join(name));
        paths.iter().any(|path| folder.files.follow(path).is_ok())
    };
    let mut below = folder
        .entries
        .iter()
        .filter(|entry| entry.kind == FileKind::Folder)
        .take(200);
    Some(below.find(holds_one)?.name.to_string_lossy().into_owned())
}
