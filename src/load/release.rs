//! Finding the release, the config and the workspace, each of which depends on the others.

use std::path::{Path, PathBuf};

use super::config::ConfigFiles;
use super::files::Folder;
use super::install::find_install;
use super::machine::{GatewayConfig, Machine};
use super::settings_file::Pins;
use crate::host::Files;
use crate::model::{
    Evidence, Install, NotARelease, Release, ReleaseName, Result, SetupError, Target,
};
use crate::rules::{Rules, newest};

/// The release says where the workspace is, and the workspace may pin the release, so this starts
/// from a guess.
pub struct Finder<'a> {
    disk: &'a dyn Files,
    target: &'a Target,
    configs: ConfigFiles,
    flag: Option<ReleaseName>,
    install: Option<Install>,
    /// The rules that `gateway` was found by.
    guess: Rules,
    /// The workspace as it was given or found, which the config may spell another way.
    folder: PathBuf,
    gateway: GatewayConfig,
}

impl<'a> Finder<'a> {
    pub fn start(disk: &'a dyn Files, target: &'a Target) -> Result<Self> {
        let parse = |text: &String| {
            text.parse()
                .map_err(|NotARelease| SetupError::UnknownRelease(text.clone()))
        };
        let flag: Option<ReleaseName> = target.release.as_ref().map(parse).transpose()?;
        let install = find_install(disk, target)?;
        let installed = install
            .as_ref()
            .map(|install| ReleaseName::OpenClaw(install.version.clone()));
        let named = flag.clone().or(installed);

        let mut configs = ConfigFiles::default();
        let mut guess = Rules::named(&named.clone().unwrap_or_else(newest));
        let mut machine = Machine::read(disk, &mut configs, target, guess)?;
        if named.is_none()
            && let Some(stamp) = machine.config.stamp()
        {
            guess = Rules::named(&ReleaseName::OpenClaw(stamp));
            machine = Machine::read(disk, &mut configs, target, guess)?;
        }
        let folder = machine.workspace(disk, target)?;
        let gateway = machine.settle(target, &folder, guess)?;
        Ok(Self {
            disk,
            target,
            configs,
            flag,
            install,
            guess,
            folder,
            gateway,
        })
    }

    pub fn workspace(&self) -> &Path {
        &self.gateway.workspace
    }

    pub fn release(&self, pins: &Pins, folder: &Folder) -> Result<Release> {
        let pinned = pins.release()?;
        let found = match &self.install {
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
            install: self.install.clone(),
        })
    }

    /// Finds the config and the agent again, if the release that applies does that differently from
    /// the guess.
    pub fn settle_under(&mut self, rules: Rules) -> Result<()> {
        if rules.assembler.has_gateway && rules.setup.release != self.guess.setup.release {
            let machine = Machine::read(self.disk, &mut self.configs, self.target, rules)?;
            self.gateway = machine.settle(self.target, &self.folder, rules)?;
        }
        Ok(())
    }

    pub fn into_gateway(self) -> GatewayConfig {
        self.gateway
    }
}

fn has_openclaw_state(folder: &Folder) -> bool {
    let mut names = Rules::named(&newest()).era.setup_state_files.iter();
    names.any(|name| folder.files.exists(&folder.path.join(name)))
}
