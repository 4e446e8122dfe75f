//! Whether a workspace's first-run setup is over, which decides the fate of BOOTSTRAP.md.

use std::path::Path;

use super::database::StateRows;
use super::disk::{Disk, real};
use super::files::{Folder, SourceFile};
use crate::rules::{BOOTSTRAP, MEMORY};
use crate::text::{sha256, trim, trim_end, trim_start};

#[derive(Debug, Clone, Copy, Default)]
pub struct SetupState {
    /// OpenClaw has seen a BOOTSTRAP.md here.
    pub began: bool,
    pub complete: bool,
}

impl SetupState {
    pub fn stored(folder: &Folder, workspace: &Path, rows: &StateRows) -> Self {
        if folder.era.state_database && !rows.setups.is_empty() {
            let path = real(workspace).to_string_lossy().into_owned();
            let path = icu_normalizer::ComposingNormalizerBorrowed::new_nfc().normalize(&path);
            let key = sha256(&if cfg!(windows) { path.to_lowercase() } else { path.into_owned() });
            if let Some((_, began, complete)) = rows.setups.iter().find(|(known, ..)| *known == key) {
                return Self { began: *began, complete: *complete };
            }
        }
        // A release with a database imports these files before it will run.
        let states = folder.era.setup_state_files.iter().map(|file| folder.disk.read_json(&folder.path.join(file)));
        let stored = states.flatten().find(|state| state.is_object() || state.is_array());
        stored.map_or_else(Self::default, |state| {
            let completed = state["setupCompletedAt"].as_str().or(state["onboardingCompletedAt"].as_str());
            Self {
                began: state["bootstrapSeededAt"].is_string(),
                complete: completed.is_some_and(|at| !trim(at).is_empty()),
            }
        })
    }

    /// Whether seeding, which comes before the files are read, will find setup over.
    pub fn ends_on_seeding(self, folder: &Folder, root: &[SourceFile], package: Option<&Path>) -> bool {
        let file = |name: &str| root.iter().find(|file| file.relative == name && file.is_reachable());
        let has_memory = file(MEMORY).is_some() || folder.disk.exists(&folder.path.join("memory"));
        let has_skill = || {
            let skills = folder.path.join("skills");
            let entries = folder.disk.list(&skills, 300);
            entries.iter().any(|entry| entry.kind.is_dir() && skills.join(&entry.name).join("SKILL.md").exists())
        };
        let profile = || folder.era.profile_files.iter().filter_map(file);
        let is_used = |edited_if_unknown: bool| {
            has_memory
                || profile().any(|file| differs_from_template(file, package).unwrap_or(edited_if_unknown))
                || (folder.era.skills_show_use && has_skill())
        };
        match file(BOOTSTRAP) {
            None => self.began || is_used(true) || folder.path.join(".git").exists(),
            Some(_) => folder.era.use_ends_setup && is_used(false),
        }
    }
}

/// `None` without the package, which is the only place that templates are to be had.
fn differs_from_template(file: &SourceFile, package: Option<&Path>) -> Option<bool> {
    let template =
        Disk::default().read(&package?.join("docs/reference/templates").join(&file.relative), 1 << 20).ok()?;
    let template = String::from_utf8_lossy(&template);
    let body =
        template.strip_prefix("---").and_then(|rest| rest.split_once("\n---")).map_or(&*template, |(_, body)| body);
    // One more line feed at the end is already an edit.
    let (body, text) = (trim_start(body), file.content.as_ref().ok()?.text());
    Some(file.bytes != body.len() as u64 || trim_end(body) != trim_end(text))
}
