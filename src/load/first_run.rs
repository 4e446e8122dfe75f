//! Whether a workspace's first-run setup is over.

use std::path::Path;

use super::files::Folder;
use super::inputs::Inputs;
use crate::host::{Disk, FileKind, Files, FolderEntry, StoredSetup};
use crate::model::{FirstRunState, Setup, SourceFile};
use crate::rules::{BOOTSTRAP, MEMORY};
use crate::text::{trim, trim_end, trim_start};

pub fn first_run_state(
    inputs: &Inputs,
    setup: &Setup,
    root: &[SourceFile],
    in_database: Option<StoredSetup>,
) -> FirstRunState {
    let stored = in_database.unwrap_or_else(|| in_workspace(inputs));
    let pinned = inputs.pins.gateway().setup_complete;
    if pinned.unwrap_or(stored.complete) {
        FirstRunState::Complete
    } else if setup.settings.bootstrap.seeds_files && ends_on_seeding(inputs, setup, root, stored) {
        FirstRunState::EndsNextTurn
    } else {
        FirstRunState::Pending
    }
}

/// A release with a database imports these files before it will run.
fn in_workspace(inputs: &Inputs) -> StoredSetup {
    let folder = inputs.folder;
    let names = inputs.rules.era.setup_state_files.iter();
    let mut states = names.filter_map(|name| folder.files.read_json(&folder.path.join(name)));
    // To JavaScript an array is an object too.
    let Some(state) = states.find(|state| state.is_object() || state.is_array()) else {
        return StoredSetup::default();
    };
    let completed = state["setupCompletedAt"]
        .as_str()
        .or(state["onboardingCompletedAt"].as_str());
    StoredSetup {
        began: state["bootstrapSeededAt"].is_string(),
        complete: completed.is_some_and(|at| !trim(at).is_empty()),
    }
}

/// Whether seeding, which comes before the files are read, will find setup over.
fn ends_on_seeding(
    inputs: &Inputs,
    setup: &Setup,
    root: &[SourceFile],
    stored: StoredSetup,
) -> bool {
    let Folder { files, path, .. } = inputs.folder;
    let era = inputs.rules.era;
    let file = |name: &str| {
        root.iter()
            .find(|file| file.relative == name && file.is_reachable())
    };
    let has_memory = file(MEMORY).is_some() || files.exists(&path.join("memory"));
    let has_skill = || {
        let skills = path.join("skills");
        let is_skill = |entry: &FolderEntry| {
            entry.kind == FileKind::Folder
                && files
                    .follow(&skills.join(&entry.name).join("SKILL.md"))
                    .is_ok()
        };
        files.list(&skills, 300).iter().any(is_skill)
    };
    let is_used = |edited_if_unknown: bool| {
        let is_edited =
            |file| differs_from_template(file, inputs.package(setup)).unwrap_or(edited_if_unknown);
        has_memory
            || era.profile_files.iter().filter_map(file).any(is_edited)
            || (era.skills_show_use && has_skill())
    };
    match file(BOOTSTRAP) {
        None => stored.began || is_used(true) || files.follow(&path.join(".git")).is_ok(),
        Some(_) => era.use_ends_setup && is_used(false),
    }
}

/// `None` without the package, which is the only place that templates are to be had.
fn differs_from_template(file: &SourceFile, package: Option<&Path>) -> Option<bool> {
    let templates = package?.join("docs/reference/templates");
    let template = Disk.read(&templates.join(&file.relative), 1 << 20).ok()?;
    let template = String::from_utf8_lossy(&template);
    let body = template
        .strip_prefix("---")
        .and_then(|rest| rest.split_once("\n---"))
        .map_or(&*template, |(_, body)| body);
    // One more line feed at the end is already an edit.
    let body = trim_start(body);
    let text = file.document()?.text();
    Some(file.bytes != body.len() as u64 || trim_end(body) != trim_end(text))
}
