//! Putting a snapshot together from its parts.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::approvals::read_approvals;
use super::config::Config;
use super::doubts::doubts_about;
use super::extras::extra_files;
use super::files::Folder;
use super::first_run::first_run_state;
use super::inputs::Inputs;
use super::misplaced::misplaced_files;
use super::project::project_key;
use super::recordings::read_recordings;
use super::settings::resolve_settings;
use super::skills::{find_skills, skill_roots};
use super::tree::file_tree;
use crate::engine::access::Sandbox;
use crate::host::{DatabaseReading, PLATFORM, StateRows, now};
use crate::model::{
    FileTree, Release, Result, Session, Setup, Snapshot, SourceFile, State, WorkspaceFiles,
};

impl Inputs<'_> {
    pub fn snapshot(&self, release: Release) -> Result<Snapshot> {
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
            let reading = DatabaseReading::of(&setup.places.state);
            self.disk.watch_database(&reading);
            reading.rows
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
