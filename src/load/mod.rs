//! Reading a target into a snapshot. The raw config becomes typed settings here, and goes no
//! further.

mod approvals;
mod config;
mod demo;
mod doubts;
mod extras;
mod files;
mod first_run;
mod glob;
mod install;
mod machine;
mod places;
mod portable;
mod programs;
mod project;
mod recordings;
mod release;
mod roster;
mod settings;
mod settings_file;
mod skills;
mod tree;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use portable::{PortableConfig, agent_in};
pub use recordings::{recording_name, recordings_folder};
#[cfg(any(test, fuzzing))]
pub use skills::read_requirements;

use crate::engine::access::Sandbox;
use crate::host::{
    Disk, Files, PLATFORM, ReadPaths, Revision, StateRows, WatchedDisk, now, read_database,
};
use crate::model::{
    FileTree, Release, Result, Session, Setup, Snapshot, SourceFile, State, Target, WorkspaceFiles,
};
use crate::rules::Rules;
use approvals::read_approvals;
use config::Config;
pub use demo::Demo;
use doubts::doubts_about;
use extras::extra_files;
use files::{Folder, misplaced_files};
use first_run::first_run_state;
use machine::GatewayConfig;
use project::project_key;
use recordings::read_recordings;
use release::Finder;
use settings::resolve_settings;
use settings_file::Pins;
use skills::{find_skills, skill_roots};
use tree::file_tree;

/// Reads a workspace, and the OpenClaw setup that it belongs to. Nothing in either is written.
pub fn load(target: &Target) -> Result<Arc<Snapshot>> {
    let (snapshot, _) = read(&Disk, target)?;
    Ok(Arc::new(snapshot))
}

/// Also gives the paths that were read, which is what to watch even after a failure.
pub fn load_watched(target: &Target) -> (Result<Arc<Snapshot>>, ReadPaths) {
    let disk = WatchedDisk::default();
    let loaded = read(&disk, target).map(|(snapshot, _)| Arc::new(snapshot));
    (loaded, disk.into_read_paths())
}

/// Also gives as much of the config as a throwaway OpenClaw may have, for each session.
pub fn load_for_recording(
    target: &Target,
) -> Result<(Arc<Snapshot>, BTreeMap<Session, PortableConfig>)> {
    let (snapshot, gateway) = read(&Disk, target)?;
    let portable = Session::ALL.map(|session| {
        (
            session,
            PortableConfig::of(&gateway, &snapshot.setup, session),
        )
    });
    Ok((Arc::new(snapshot), portable.into()))
}

fn read(disk: &dyn Files, target: &Target) -> Result<(Snapshot, GatewayConfig)> {
    let mut finder = Finder::start(disk, target)?;
    let revision = match &target.revision {
        Some(revision) => Some(Revision::open(finder.workspace(), revision)?),
        None => None,
    };
    let files: &dyn Files = match &revision {
        Some(revision) => revision,
        None => disk,
    };
    let folder = Folder::open(files, finder.workspace());
    let pins = if target.ignore_settings_file {
        Pins::none()
    } else {
        Pins::read(&folder)?
    };
    let release = finder.release(&pins, &folder)?;
    let rules = Rules::named(&release.name);
    finder.settle_under(rules)?;
    let mut gateway = finder.into_gateway();
    pins.overlay(&mut gateway.config);

    let inputs = Inputs {
        disk,
        target,
        rules,
        gateway: &gateway,
        pins: &pins,
        folder: &folder.at(&gateway.workspace),
    };
    let snapshot = inputs.snapshot(release)?;
    if let Some(revision) = revision {
        revision.close()?;
    }
    Ok((snapshot, gateway))
}

/// What a snapshot is made from, once the release, the agent and the workspace are known.
pub struct Inputs<'a> {
    pub disk: &'a dyn Files,
    pub target: &'a Target,
    pub rules: Rules,
    pub gateway: &'a GatewayConfig,
    pub pins: &'a Pins,
    pub folder: &'a Folder<'a>,
}

impl Inputs<'_> {
    fn snapshot(&self, release: Release) -> Result<Snapshot> {
        let root = self.folder.root_files(self.rules.era);
        let setup = self.setup(release, &root)?;
        let files = self.files(&setup, root)?;
        let state = self.state(&setup, &files);
        let doubts = doubts_about(self, &setup, &files, &state);
        Ok(Snapshot {
            setup,
            files,
            state,
            doubts,
            now: self.target.now.unwrap_or_else(now),
        })
    }

    fn setup(&self, release: Release, root: &[SourceFile]) -> Result<Setup> {
        let gateway = self.gateway;
        let pinned_root = self.pins.gateway().workspace.map(PathBuf::from);
        Ok(Setup {
            release,
            platform: PLATFORM,
            places: gateway.places.clone(),
            agent: gateway.agent.clone(),
            agent_ids: gateway.agent_ids.clone(),
            workspace: gateway.workspace.clone(),
            prompt_root: pinned_root.unwrap_or_else(|| gateway.workspace.clone()),
            is_on_gateway: gateway.is_on_gateway,
            settings: resolve_settings(self, root)?,
        })
    }

    fn files(&self, setup: &Setup, root: Vec<SourceFile>) -> Result<WorkspaceFiles> {
        let mut misplaced = misplaced_files(self, &root);
        let extra = extra_files(self, setup, &mut misplaced)?;
        let skill_roots = skill_roots(self, setup);
        let pinned = self.pins.gateway();
        let project = pinned.project.or_else(|| project_key(&setup.workspace));
        let follows_link = self.rules.era.linked_workspace_follows && pinned.workspace.is_none();
        let real_workspace = follows_link.then(|| self.disk.real(&setup.workspace));
        Ok(WorkspaceFiles {
            root,
            extra,
            misplaced,
            skills: find_skills(self, &skill_roots),
            skill_roots,
            tree: if self.target.skip_tree {
                FileTree::default()
            } else {
                file_tree(self.folder)
            },
            project: project.filter(|key| !key.is_empty()),
            linked_from: real_workspace.filter(|real| *real != setup.workspace),
        })
    }

    fn state(&self, setup: &Setup, files: &WorkspaceFiles) -> State {
        let has_database = self.rules.era.state_database && setup.is_on_gateway;
        let rows = if has_database {
            read_database(&setup.places.state)
        } else {
            Ok(StateRows::default())
        };
        let setups = rows.as_ref().map_or(&[][..], |rows| &rows.setups);
        State {
            first_run: first_run_state(self, setup, &files.root, setups),
            approvals: read_approvals(self, rows.map(|rows| rows.approvals)),
            sandbox_copies: self.sandbox_copies(setup),
            recordings: read_recordings(self, setup),
        }
    }

    fn sandbox_copies(&self, setup: &Setup) -> BTreeMap<PathBuf, Vec<SourceFile>> {
        let mut copies = BTreeMap::new();
        if !self.rules.era.sandbox_reads_copy || !setup.is_on_gateway {
            return copies;
        }
        for session in Session::ALL {
            if let Some(path) = Sandbox::of(setup, session).private_folder {
                let read =
                    |path: &PathBuf| Folder::unlisted(self.disk, path).root_files(self.rules.era);
                copies.entry(path).or_insert_with_key(read);
            }
        }
        copies
    }

    pub fn config(&self) -> &Config {
        &self.gateway.config
    }

    /// The installed package, if its skills and templates apply.
    pub fn package<'s>(&self, setup: &'s Setup) -> Option<&'s Path> {
        let install = setup.release.install.as_ref()?;
        self.rules.assembler.has_gateway.then_some(&install.package)
    }
}
