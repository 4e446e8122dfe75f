//! Which sessions are sandboxed, and how.

use std::path::PathBuf;

use strum::{Display, EnumString};

use crate::model::source::{Choice, Sourced};

#[derive(Debug, Clone)]
pub struct SandboxSettings {
    pub mode: Choice<SandboxMode>,
    pub backend: Choice<SandboxBackend>,
    pub scope: Choice<SandboxScope>,
    pub network: Sourced<String>,
    pub access: Sourced<WorkspaceAccess>,
    pub binds: Vec<String>,
    /// The folder on the host that holds each sandbox's own.
    pub root: PathBuf,
    /// The working folder inside a container.
    pub container_workdir: String,
    /// The folder on an ssh host that holds each sandbox's own.
    pub remote_root: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum SandboxMode {
    Off,
    NonMain,
    All,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum SandboxBackend {
    Docker,
    Podman,
    Ssh,
}

/// Who shares a sandbox.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum SandboxScope {
    Session,
    Agent,
    Shared,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum WorkspaceAccess {
    None,
    #[strum(serialize = "ro")]
    ReadOnly,
    #[strum(serialize = "rw")]
    ReadWrite,
}

impl SandboxSettings {
    pub fn is_off(&self) -> bool {
        self.mode.is(SandboxMode::Off)
    }

    /// The network setting belongs to containers, and confines nothing else.
    pub fn network_applies(&self) -> bool {
        self.backend.is(SandboxBackend::Docker) || self.backend.is(SandboxBackend::Podman)
    }
}
