//! Which sessions are sandboxed, and how.

use std::fmt;
use std::path::PathBuf;

use clap::ValueEnum;

use crate::model::source::{Choice, Sourced};
use crate::model::view::write_name;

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

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum SandboxMode {
    Off,
    NonMain,
    All,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum SandboxBackend {
    Docker,
    Podman,
    Ssh,
}

/// Who shares a sandbox.
#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum SandboxScope {
    Session,
    Agent,
    Shared,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum WorkspaceAccess {
    None,
    #[value(name = "ro")]
    ReadOnly,
    #[value(name = "rw")]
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

impl fmt::Display for WorkspaceAccess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_name(self, f)
    }
}
