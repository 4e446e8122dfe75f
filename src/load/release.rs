//! Which release applies, and how that is known.

use std::path::Path;

use super::Sourced;
use super::disk::Disk;
use super::settings::Settings;
use super::setup::{Machine, Setup};
use crate::model::error::Result;
use crate::rules::{ReleaseName, Rules, Version, newest};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Evidence {
    Flag,
    Settings,
    Installed,
    Stamp,
    /// OpenClaw is in use, in a release that nothing names.
    Assumed,
    /// No sign of OpenClaw.
    Nothing,
}

impl Evidence {
    pub fn label(self) -> &'static str {
        match self {
            Self::Flag => "chosen",
            Self::Settings => "pinned",
            Self::Installed => "installed",
            Self::Stamp => "config stamp",
            Self::Assumed => "assumed",
            Self::Nothing => "no OpenClaw found",
        }
    }

    pub fn sentence(self) -> &'static str {
        match self {
            Self::Flag => "chosen with the --release flag",
            Self::Settings => "pinned by the settings in clawscope.toml",
            Self::Installed => "read from the installed package",
            Self::Stamp => "read from the config's version stamp, which lags after an upgrade",
            Self::Assumed => "assumed: OpenClaw is in use, but nothing names its release",
            Self::Nothing => "no OpenClaw found, so the standalone rules apply",
        }
    }

    pub fn is_known(self) -> bool {
        !matches!(self, Self::Assumed | Self::Nothing)
    }
}

#[derive(Debug, Clone)]
pub struct Release {
    pub name: ReleaseName,
    pub evidence: Evidence,
    /// What `clawscope.toml` pins, even if a flag overrides it.
    pub pinned: Option<Sourced<ReleaseName>>,
    /// What this machine shows, even if something overrides it.
    pub found: Option<(Version, Evidence)>,
}

impl Release {
    pub fn choose(
        disk: &Disk,
        flag: Option<&ReleaseName>,
        settings: &Settings,
        installed: Option<&Version>,
        setup: &Setup,
        folder: &Path,
    ) -> Result<Self> {
        let written = &settings.written.release;
        let at = written.as_ref().map_or(0, |release| release.span().start);
        let parse = |text: Sourced<String>| match text.value.parse() {
            Ok(name) => Ok(Sourced::new(name, text.source)),
            Err::<_, String>(cause) => Err(settings.error_at(at, &format!("unknown release; {cause}"))),
        };
        let pinned: Option<Sourced<ReleaseName>> = settings.sourced("release", written).map(parse).transpose()?;
        let stamped = || Machine::stamp(&setup.config).map(|version| (version, Evidence::Stamp));
        let found = installed.map(|version| (version.clone(), Evidence::Installed)).or_else(stamped);
        let has_state =
            || Rules::of(&newest()).era.setup_state_files.iter().any(|file| disk.exists(&folder.join(file)));
        let (name, evidence) = match (flag, &pinned, &found) {
            (Some(name), ..) => (name.clone(), Evidence::Flag),
            (_, Some(pinned), _) => (pinned.value.clone(), Evidence::Settings),
            (.., Some((version, evidence))) => (ReleaseName::OpenClaw(version.clone()), *evidence),
            _ if setup.places.config.is_some() || has_state() => (newest(), Evidence::Assumed),
            _ => (ReleaseName::Standalone, Evidence::Nothing),
        };
        Ok(Self { name, evidence, pinned, found })
    }
}

impl std::fmt::Display for Release {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let product = if self.name == ReleaseName::Standalone { "" } else { "OpenClaw " };
        let stand_in =
            Rules::of(&self.name).stand_in.map_or(String::new(), |nearest| format!(", by the rules of {nearest}"));
        write!(f, "{product}{} ({}{stand_in})", self.name, self.evidence.label())
    }
}
