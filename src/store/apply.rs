//! Holding a plan against the disk and git, and carrying it out.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::analysis::fit::{
    Edit, Plan, PlanOptions, file_patch, is_own_pointer, is_pointer, lost_lines,
};
use crate::engine::Inspection;
use crate::engine::bootstrap::memory_record;
use crate::host::{
    Disk, FileKind, Files, Git, Readers, acl_of, can_write, readers_of, repository_root,
};
use crate::model::{Exposure, FitError, Snapshot, Unread};
use crate::text::{Document, clip, mask};

/// Both programs skip what comes before the first file.
const PATCH_OPENING: &str = "# clawscope fit: git apply -p1, or patch -p1, from the workspace\n";
const MOST_DESTINATION_BYTES: u64 = 64 << 20;

/// What a plan does to one file.
pub struct FileEdit {
    /// As the plan names it.
    pub(super) name: String,
    /// From the workspace, past every symlink.
    pub path: String,
    pub edit: Edit,
    pub is_new: bool,
    /// The file that it gains text from, whose mode it gets if it is new.
    pub giver: Option<String>,
    /// The agent wrote it, so the agent has to change it.
    pub is_for_agent: bool,
}

/// The plan, and its edits with those that gain text first. A usual destination that would expose
/// the text gives way to the next.
pub fn prepare(
    inspection: &Inspection,
    mut options: PlanOptions,
) -> Result<(Plan, Vec<FileEdit>), FitError> {
    let workspace = Disk.real(inspection.snapshot.workspace());
    let mut refusal = None;
    loop {
        let plan = Plan::of(inspection, &options);
        let is_left_out =
            |(file, _): &(String, String)| plan.routes().all(|(from, _)| from != file);
        if let Some(refusal) = refusal
            .clone()
            .filter(|_| options.unfit.iter().any(is_left_out))
        {
            return Err(refusal);
        }
        let Some((from, to, how)) = first_exposure(&plan, &workspace)? else {
            let edits = edits_of(&plan, &inspection.snapshot)?;
            match first_lost_line(&edits) {
                None => return Ok((plan, edits)),
                Some(line) if is_pointer(&line) && !options.edited_pointers.contains(&line) => {
                    options.edited_pointers.push(line);
                    continue;
                }
                Some(line) => return Err(FitError::WouldLose(clip(&mask(&line), 60).into())),
            }
        };
        options.unfit.push((from.clone(), to.clone()));
        let refusal = refusal.get_or_insert(FitError::Exposed { from, to, how });
        if options.to.is_some() {
            return Err(refusal.clone());
        }
    }
}

/// Whatever the planner believes, every line has to be in some file afterwards. Only its own pointer may go.
fn first_lost_line(edits: &[FileEdit]) -> Option<String> {
    let new = Vec::from_iter(edits.iter().map(|file| file.edit.new_text()));
    let archive_at = |name: &str| {
        let archive = edits.iter().find(|file| file.name == name)?;
        Some(Document::of(&archive.edit.old))
    };
    let old = edits.iter().map(|file| file.edit.old.as_str());
    let mut lost = lost_lines(old, new.iter().map(String::as_str)).into_iter();
    lost.find(|line| !is_own_pointer(line, archive_at))
        .map(str::to_owned)
}

fn first_exposure(
    plan: &Plan,
    workspace: &Path,
) -> Result<Option<(String, String, Exposure)>, FitError> {
    for (from, to) in plan.routes() {
        if let Some(how) = exposure(workspace, from, to)? {
            return Ok(Some((from.into(), to.into(), how)));
        }
    }
    Ok(None)
}

fn exposure(workspace: &Path, from: &str, to: &str) -> Result<Option<Exposure>, FitError> {
    let located = [locate(workspace, from)?, locate(workspace, to)?];
    let paths = located.each_ref().map(Path::new);
    let [source, destination] = paths.map(|path| readers_of(&workspace.join(path)));
    let [source_acl, destination_acl] = paths.map(|path| acl_of(&workspace.join(path)));
    let has_other_acl =
        destination.is_some() && source < Some(Readers::Everyone) && source_acl != destination_acl;
    if destination > source || has_other_acl {
        return Ok(Some(Exposure::Mode));
    }
    let Some(root) = repository_root(workspace) else {
        return Ok(None);
    };
    let git = Git::at(workspace);
    let has_rules = [workspace, root]
        .iter()
        .any(|folder| Disk.exists(&folder.join(".gitignore")));
    match git.are_ignored(&paths).as_deref() {
        Some([true, false]) => Ok(Some(Exposure::ToTracked)),
        Some([false, true]) => Ok(Some(Exposure::ToIgnored)),
        None if has_rules => Err(FitError::GitUnsure),
        _ => Ok((git.are_filtered(&paths) == [true, false]).then_some(Exposure::Filter)),
    }
}

/// For lines that are to go from one file to another.
pub(super) fn refuse_exposure(snapshot: &Snapshot, from: &str, to: &str) -> Result<(), FitError> {
    match exposure(&Disk.real(snapshot.workspace()), from, to)? {
        None | Some(Exposure::ToIgnored) => Ok(()),
        Some(how) => Err(FitError::Exposed {
            from: from.into(),
            to: to.into(),
            how,
        }),
    }
}

/// `edit` is given the file's text on disk.
pub fn edit_of(
    snapshot: &Snapshot,
    name: &str,
    is_for_agent: bool,
    edit: &dyn Fn(String) -> Edit,
) -> Result<FileEdit, FitError> {
    let workspace = Disk.real(snapshot.workspace());
    let path = locate(&workspace, name)?;
    let old = text_of(name, &workspace.join(&path))?;
    if !is_for_agent && !can_write(&workspace.join(&path)) {
        return Err(FitError::NotWritable(name.into()));
    }
    Ok(FileEdit {
        name: name.into(),
        is_new: old.is_none(),
        edit: edit(old.unwrap_or_default()),
        giver: None,
        path,
        is_for_agent,
    })
}

fn edits_of(plan: &Plan, snapshot: &Snapshot) -> Result<Vec<FileEdit>, FitError> {
    let injected: HashSet<PathBuf> = snapshot
        .files
        .injected()
        .map(|file| file.target())
        .collect();
    let file_edit = |name: &str, edit: &dyn Fn(String) -> Edit| {
        let route = plan.routes().find(|(_, to)| *to == name);
        let giver = route.map(|(from, _)| from.into());
        let is_for_agent = memory_record(snapshot, name).is_some();
        edit_of(snapshot, name, is_for_agent, edit).map(|edit| FileEdit { giver, ..edit })
    };
    let mut edits = Vec::new();
    for (name, text) in &plan.outcome.additions {
        let edit = file_edit(name, &|old| Edit::archiving(old, text))?;
        if injected.contains(Path::new(&edit.path)) {
            return Err(FitError::DestinationIsExtra(name.clone()));
        }
        edits.push(edit);
    }
    for (name, edit) in &plan.outcome.edits {
        edits.push(file_edit(name, &|_| edit.clone())?);
    }
    // Its givers would lose their text before the agent had put it there.
    if let Some(edit) = edits
        .iter()
        .find(|edit| edit.is_for_agent && edit.giver.is_some())
    {
        return Err(FitError::WrittenByAgent(edit.path.clone()));
    }
    edits.sort_by_key(|edit| edit.giver.is_none());
    Ok(edits)
}

/// It is refused where `git apply` would do more, or less, than the plan says.
pub fn patch_of(edits: &[FileEdit], snapshot: &Snapshot) -> Result<String, FitError> {
    let workspace = Disk.real(snapshot.workspace());
    let git = repository_root(&workspace).map(|_| Git::at(&workspace));
    let mut patch = String::from(PATCH_OPENING);
    for file in edits.iter().filter(|file| file.edit.changes_anything()) {
        let path = &file.path;
        if file.is_for_agent {
            return Err(FitError::WrittenByAgent(path.clone()));
        }
        let is_converted = |git: &Git| {
            git.are_filtered(&[Path::new(path)]) == [true]
                || git.rewrites_line_ends(Path::new(path))
        };
        let is_private =
            readers_of(&workspace.join(path)).is_some_and(|readers| readers < Readers::Everyone);
        if is_private || git.as_ref().is_some_and(is_converted) {
            return Err(FitError::Converted(path.clone()));
        }
        patch += &file_patch(path, &file.edit, file.is_new);
    }
    Ok(patch)
}

/// `None` for a file that is not there.
pub(super) fn text_of(name: &str, path: &Path) -> Result<Option<String>, FitError> {
    match Disk
        .read(path, MOST_DESTINATION_BYTES)
        .map(|bytes| Document::decode(&bytes))
    {
        Ok(document) if document.garbled_line.is_some() => Err(FitError::NotUtf8(name.into())),
        Ok(document) => Ok(Some(document.exact())),
        Err(Unread::Absent) => Ok(None),
        Err(cause) => Err(FitError::DestinationUnread {
            file: name.into(),
            cause,
        }),
    }
}

/// The path past every symlink, which must stay in the workspace.
pub(super) fn locate(workspace: &Path, name: &str) -> Result<String, FitError> {
    let path = workspace.join(name);
    let existing = path
        .ancestors()
        .find(|above| Disk.probe(above).is_ok())
        .unwrap_or(workspace);
    let mut real = Disk.resolve(existing).ok_or(FitError::DestinationUnread {
        file: name.into(),
        cause: Unread::Absent,
    })?;
    if existing != path {
        if !Disk.leads_to(&real, FileKind::Folder) {
            return Err(FitError::DestinationNotAFile(name.into()));
        }
        real.extend(path.strip_prefix(existing));
    }
    let inside = real.strip_prefix(workspace).ok().and_then(Path::to_str);
    let inside = inside.ok_or_else(|| FitError::DestinationOutside(name.into()))?;
    Ok(inside.replace(std::path::MAIN_SEPARATOR, "/"))
}
