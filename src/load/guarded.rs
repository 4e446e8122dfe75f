//! The folders that clawscope never writes to: every agent's workspace, and every state folder.

use std::path::{Path, PathBuf};

use super::config::ConfigFiles;
use super::machine::Machine;
use crate::host::{Disk, Files};
use crate::model::{Environment, GuardedFolder, Setup, Target};
use crate::rules::{BOOT, BOOTSTRAP_NAMES, newest};

const MOST_HOME_ENTRIES: usize = 10_000;
/// OpenClaw reads the first two, and the runtimes that it can start read the others.
const OTHER_LOADED_NAMES: [&str; 5] = [
    BOOT,
    "SKILL.md",
    "AGENTS.override.md",
    "CLAUDE.md",
    "GEMINI.md",
];

pub struct GuardedFolders(Vec<(PathBuf, GuardedFolder)>);

impl GuardedFolders {
    /// Those of the inspected setup, and of each profile that the user has. A config that cannot be
    /// read names none.
    pub fn around(setup: &Setup, own: &Environment) -> Self {
        let usual = Target::new(own.clone());
        let mut targets = vec![Target {
            config: setup.places.config.clone(),
            ..usual.clone()
        }];
        for entry in Disk.list(&own.home(), MOST_HOME_ENTRIES) {
            let name = entry.name.to_str().unwrap_or_default();
            if let Some(profile) = name.strip_prefix(".openclaw-") {
                targets.push(Target {
                    profile: Some(profile.to_owned()),
                    ..usual.clone()
                });
            }
        }
        targets.push(usual);

        let mut workspaces = vec![setup.workspace.clone()];
        let mut states = vec![setup.places.state.clone(), own.home().join(".openclaw")];
        let mut configs = ConfigFiles::default();
        for target in &targets {
            // Releases differ on where an agent's workspace is.
            for release in [&setup.release.name, &newest()] {
                if let Ok(machine) = Machine::read(&Disk, &mut configs, target, release) {
                    workspaces.extend(machine.workspaces().map(Path::to_owned));
                    states.push(machine.state().to_owned());
                }
            }
        }
        let workspaces = workspaces
            .iter()
            .map(|folder| (Disk.real(folder), GuardedFolder::Workspace));
        let states = states
            .iter()
            .map(|folder| (Disk.real(folder), GuardedFolder::State));
        Self(workspaces.chain(states).collect())
    }

    /// Which kind of them `folder` lies in.
    pub fn holding(&self, folder: &Path) -> Option<GuardedFolder> {
        let folder = Disk.real(folder);
        let (_, kind) = self
            .0
            .iter()
            .find(|(guarded, _)| folder.starts_with(guarded))?;
        Some(*kind)
    }
}

/// Whether an agent would load a Markdown file at this path, were it in a workspace that no
/// readable config names.
pub fn could_be_loaded(path: &Path) -> bool {
    let is_called = |path: &Path, name: &str| {
        path.file_name()
            .is_some_and(|own| own.eq_ignore_ascii_case(name))
    };
    let has_files = |folder: &Path| {
        BOOTSTRAP_NAMES
            .iter()
            .any(|name| Disk.exists(&folder.join(name)))
    };
    let holds_notes =
        |folder: &Path| is_called(folder, "memory") && folder.parent().is_some_and(has_files);
    let mut names = BOOTSTRAP_NAMES.iter().chain(&OTHER_LOADED_NAMES);
    names.any(|name| is_called(path, name)) || Disk.real(path).ancestors().skip(1).any(holds_notes)
}
