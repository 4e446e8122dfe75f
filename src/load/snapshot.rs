//! Putting a snapshot together from its parts.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use chrono::{DateTime, Utc};

use super::Agents;
use super::caveats::caveats_about;
use super::config::Config;
use super::config_layout::config_layout;
use super::extras::extra_files;
use super::inputs::Inputs;
use super::misplaced::{misplaced_files, workspace_below};
use super::notes::{NOTES, boot_file, daily_notes};
use super::project::{needs_project, project_key};
use super::runtime::runtime_file;
use super::sessions::Listed;
use super::settings::resolve_settings;
use super::skills::{find_skills, skill_roots};
use super::state::read_state;
use super::tree::file_tree;
use super::validity::Validity;
use crate::analysis::config_change::{shell_path, target_flags};
use crate::host::{Disk, PLATFORM, now};
use crate::model::{
    Caveat, FileTree, Release, Result, Setup, Snapshot, SourceFile, WorkspaceFiles,
};

impl Inputs<'_> {
    /// `caveats` are those that came of finding the setup.
    pub fn snapshot(
        &self,
        release: Release,
        mut caveats: Vec<Caveat>,
        agents: Agents,
    ) -> Result<Snapshot> {
        let root = self.folder.root_files(self.rules.era);
        let validity = Validity::of(self, &release);
        let mut setup = self.setup(release, &root, &validity)?;
        let listed = Listed::new();
        let stored = self.look_up_session(&mut setup, &listed, &mut caveats);
        if let Some(parent) = self.parent(&setup, &validity)? {
            setup = setup.under(&parent);
        }
        let now = self.target.now.unwrap_or_else(now);
        let files = self.files(&setup, root, now)?;
        let state = read_state(self, &setup, &files, listed);
        caveats.extend(validity.caveats.iter().cloned());
        let mut snapshot = Snapshot {
            other_agents: (agents == Agents::One).then(|| self.other_agents(&setup, &validity)),
            sharing_limits: self.sharing_limits(&setup),
            setup,
            files,
            state,
            caveats,
            now,
            revision: self.target.revision.clone(),
        };
        snapshot.caveats.extend(caveats_about(self, &snapshot));
        if let Some(stored) = stored {
            self.take_in_last_turn(&mut snapshot, &stored);
        }
        Ok(snapshot)
    }

    pub fn setup(
        &self,
        release: Release,
        root: &[SourceFile],
        validity: &Validity,
    ) -> Result<Setup> {
        let gateway = self.gateway;
        let pinned_root = self.pins.gateway().workspace.map(PathBuf::from);
        let mut setup = Setup {
            settings: resolve_settings(self, &release, root, validity)?,
            config_layout: gateway
                .facts
                .layout
                .get_or_init(|| config_layout(self).into())
                .clone(),
            flags: self.flags(),
            parent: None,
            access_as: None,
            as_next_release: None,
            release,
            platform: PLATFORM,
            places: gateway.places.clone(),
            agent: gateway.agent.clone(),
            agent_ids: gateway.facts.agent_ids.clone(),
            workspace: gateway.workspace.clone(),
            prompt_root: pinned_root.unwrap_or_else(|| gateway.prompt_root.clone()),
            is_on_gateway: gateway.is_on_gateway,
        };
        if let Some((inputs, next)) = self.as_next_release() {
            let later = Setup {
                access_as: Some(next.clone()),
                settings: resolve_settings(&inputs, &setup.release, root, validity)?,
                ..setup.clone()
            };
            // A name that either release knows may well be a tool in this one.
            let unknown_later = later.settings.tools.unknown_names.iter();
            let unknown_later: HashSet<&String> = unknown_later.map(|tool| &tool.name).collect();
            let unknown = &mut setup.settings.tools.unknown_names;
            unknown.retain(|tool| unknown_later.contains(&tool.name));
            setup.as_next_release = Some(Box::new(later));
        }
        Ok(setup)
    }

    fn flags(&self) -> String {
        let (target, gateway) = (self.target, self.gateway);
        let agent = (gateway.facts.agent_ids.len() > 1).then_some(&*gateway.agent.id);
        let profile = gateway
            .places
            .profile()
            .filter(|_| target.workspace.is_none());
        let path = |path: &Path| shell_path(&target.environment.absolute(path), &gateway.places);
        target_flags(target, [profile, agent], path)
    }

    fn files(
        &self,
        setup: &Setup,
        root: Vec<SourceFile>,
        now: DateTime<Utc>,
    ) -> Result<WorkspaceFiles> {
        let mut misplaced = misplaced_files(self, &root);
        let extras = extra_files(self, setup)?;
        misplaced.extend(extras.misplaced);
        let skill_roots = skill_roots(self, setup);
        let pinned = self.pins.gateway();
        let is_tagged = root.iter().chain(&extras.files).any(needs_project);
        let has_asked_for_project = is_tagged || pinned.project.is_some();
        let project = pinned
            .project
            .or_else(|| is_tagged.then(|| project_key(&setup.workspace)).flatten());
        let follows_link = self.rules.era.linked_workspace_follows
            && pinned.workspace.is_none()
            && setup.places.mount.is_none();
        let real_workspace = follows_link.then(|| self.disk.real(&setup.workspace));
        let notes = setup.workspace.join(NOTES);
        let folders = skill_roots.iter().map(|root| &root.path).chain([&notes]);
        Ok(WorkspaceFiles {
            closed_folders: folders.filter_map(|folder| Disk.closed(folder)).collect(),
            workspace_below: workspace_below(self.folder, &root),
            root,
            extra: extras.files,
            daily_notes: daily_notes(self, setup, now),
            boot: boot_file(self, setup),
            runtime_file: runtime_file(self.folder, setup),
            unmatched_patterns: extras.unmatched,
            garbled_settings: self.pins.garbled.clone(),
            misplaced,
            skills: find_skills(self, &skill_roots),
            skill_roots,
            tree: if self.rules.assembler.has_own_wording {
                FileTree::default()
            } else {
                file_tree(self.folder)
            },
            has_asked_for_project,
            project: project.filter(|key| !key.is_empty()),
            linked_from: real_workspace.filter(|real| *real != setup.workspace),
        })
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
