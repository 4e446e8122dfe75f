//! Finding the release, the config and the workspace, each of which depends on the others.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files::Folder;
use super::install::{Installation, find_install};
use super::machine::{ConfigCache, GatewayConfig};
use super::settings_file::Pins;
use crate::host::{Disk, Files};
use crate::model::{
    Caveat, Evidence, NotARelease, Release, ReleaseName, Result, SetupError, Target,
};
use crate::rules::{Rules, newest};

/// The release says where the workspace is, and the workspace may pin the release, so this starts
/// from a guess.
pub struct Finder<'a> {
    disk: &'a dyn Files,
    target: &'a Target,
    cache: &'a mut ConfigCache,
    flag: Option<ReleaseName>,
    installation: Installation,
    /// The release that `gateway` was found by.
    guess: ReleaseName,
    /// The workspace as it was given or found, which the config may spell another way.
    folder: PathBuf,
    pub gateway: GatewayConfig,
}

/// The release that was asked for, the install, and the release to read the config by.
fn first_guess(
    disk: &dyn Files,
    target: &Target,
    cache: &mut ConfigCache,
) -> Result<(Option<ReleaseName>, Installation, ReleaseName)> {
    let parse = |text: &String| {
        text.parse()
            .map_err(|NotARelease| SetupError::UnknownRelease(text.clone()))
    };
    let flag: Option<ReleaseName> = target.release.as_ref().map(parse).transpose()?;
    let installation = find_install(disk, target)?;
    let installed = installation
        .package()
        .map(|install| install.version.clone());
    let guess = match flag.clone().or(installed.map(ReleaseName::OpenClaw)) {
        Some(named) => named,
        None => (cache.get(disk, target, &newest())?.config.stamp())
            .map_or_else(newest, ReleaseName::OpenClaw),
    };
    Ok((flag, installation, guess))
}

/// From the config alone.
pub fn agent_ids(target: &Target) -> Result<Arc<[String]>> {
    let cache = &mut ConfigCache::default();
    let (.., guess) = first_guess(&Disk, target, cache)?;
    Ok(cache.get(&Disk, target, &guess)?.facts.agent_ids.clone())
}

impl<'a> Finder<'a> {
    pub fn start(
        disk: &'a dyn Files,
        target: &'a Target,
        cache: &'a mut ConfigCache,
    ) -> Result<Self> {
        let (flag, installation, guess) = first_guess(disk, target, cache)?;
        let machine = cache.get(disk, target, &guess)?;
        let folder = machine.workspace(disk, target)?;
        let gateway = machine.settle(target, &folder, &guess)?;
        Ok(Self {
            disk,
            target,
            cache,
            flag,
            installation,
            guess,
            folder,
            gateway,
        })
    }

    pub fn release(&self, pins: &Pins, folder: &Folder) -> Result<Release> {
        let pinned = pins.release()?;
        let found = match self.installation.package() {
            Some(install) => Some((install.version.clone(), Evidence::Installed)),
            None => self
                .gateway
                .config
                .stamp()
                .map(|version| (version, Evidence::Stamp)),
        };
        let (name, evidence) = if let Some(name) = &self.flag {
            (name.clone(), Evidence::Flag)
        } else if let Some(pinned) = &pinned {
            (pinned.value.clone(), Evidence::Settings)
        } else if let Some((version, evidence)) = &found {
            (ReleaseName::OpenClaw(version.clone()), *evidence)
        } else if self.gateway.places.config.is_some() || has_openclaw_state(folder) {
            (newest(), Evidence::Assumed)
        } else {
            (ReleaseName::Standalone, Evidence::Nothing)
        };
        Ok(Release {
            name,
            evidence,
            pinned,
            found,
            install: self.installation.package().cloned(),
        })
    }

    /// Finds the config and the agent again, if the release that applies is not the guess.
    pub fn settle_under(&mut self, release: &ReleaseName) -> Result<()> {
        if Rules::named(release).assembler.has_gateway && *release != self.guess {
            let machine = self.cache.get(self.disk, self.target, release)?;
            self.gateway = machine.settle(self.target, &self.folder, release)?;
        }
        Ok(())
    }

    /// What is unsure about which setup this is.
    pub fn caveats(&mut self, release: &Release, pins: &Pins) -> Vec<Caveat> {
        let GatewayConfig {
            places,
            workspace,
            prompt_root,
            agent,
            ..
        } = &self.gateway;
        let mut caveats = Vec::new();
        if prompt_root != workspace && pins.gateway().workspace.is_none() {
            caveats.push(Caveat::Mounted {
                on_gateway: prompt_root.clone(),
                here: places.abbreviate(workspace),
            });
        }
        if let Some(config) = self.unused_config() {
            caveats.push(Caveat::ConfigUnused(places.abbreviate(&config)));
        }
        if let Installation::NotFollowed(launcher) = &self.installation
            && !matches!(release.evidence, Evidence::Flag | Evidence::Settings)
        {
            caveats.push(Caveat::LauncherNotFollowed(places.abbreviate(launcher)));
        }
        if self.gateway.is_on_gateway
            && let Some(next) = Rules::named(&release.name).next_setup
            && let Ok(machine) =
                self.cache
                    .get(self.disk, self.target, &ReleaseName::OpenClaw(next.clone()))
            && let Some(other) = machine.workspace_of(&agent.id)
            && other != workspace
        {
            caveats.push(Caveat::OtherWorkspace {
                release: next.clone(),
                workspace: places.abbreviate(other),
            });
        }
        caveats
    }

    /// One in the folder or the one above it, or that of the state folder that holds it.
    fn unused_config(&self) -> Option<PathBuf> {
        let GatewayConfig {
            places, workspace, ..
        } = &self.gateway;
        if self.target.config.is_some() {
            return None;
        }
        let state = workspace
            .starts_with(&places.state)
            .then_some(places.state.as_path());
        let is_used = |config: &Path| {
            places
                .config
                .as_ref()
                .is_some_and(|used| used == config || Disk.real(used) == Disk.real(config))
        };
        let mut configs = workspace
            .ancestors()
            .take(2)
            .chain(state)
            .map(|folder| folder.join("openclaw.json"));
        configs.find(|config| Disk.exists(config) && !is_used(config))
    }
}

fn has_openclaw_state(folder: &Folder) -> bool {
    let mut names = Rules::named(&newest()).era.setup_state_files.iter();
    names.any(|name| folder.files.exists(&folder.path.join(name)))
}
