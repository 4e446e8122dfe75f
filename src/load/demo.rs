//! The built-in example: a personal assistant whose memory has outgrown its limit.

use tempfile::TempDir;

use crate::load::{Environment, Target, scratch_folder};
use crate::model::error::{Error, Result};

macro_rules! embed {
    ($($path:literal),* $(,)?) => { [$(($path, include_str!(concat!("../../assets/demo/", $path)))),*] };
}

const FILES: [(&str, &str); 13] = embed![
    "openclaw.json",
    "workspace/clawscope.toml",
    "workspace/AGENTS.md",
    "workspace/SOUL.md",
    "workspace/MEMORY.md",
    "workspace/IDENTITY.md",
    "workspace/USER.md",
    "workspace/memory/2026-03-31.md",
    "workspace/projects/garden/AGENTS.md",
    "workspace/skills/calendar/SKILL.md",
    "workspace/skills/receipts/SKILL.md",
    "workspace/skills/subway/SKILL.md",
    "workspace/skills/translate/SKILL.md",
];

/// An editable copy, which is deleted when this is dropped.
pub struct Demo(TempDir);

impl Demo {
    pub fn unpack() -> Result<Self> {
        let unpack = || {
            let folder = scratch_folder()?;
            for (name, text) in FILES {
                let path = folder.path().join(name);
                std::fs::create_dir_all(path.with_file_name(""))?;
                std::fs::write(path, text)?;
            }
            Ok(Self(folder))
        };
        unpack().map_err(|cause| Error::io("unpack the demo in", &std::env::temp_dir(), &cause))
    }

    /// Points a target at the copy, and away from this machine's own OpenClaw.
    pub fn aim(&self, target: &mut Target) {
        let mut environment =
            Environment { cwd: target.environment.cwd.clone(), ..Environment::bare(&self.0.path().join("home")) };
        environment.variables.extend(target.environment.variables.remove_entry("PATH"));
        target.environment = environment;
        target.workspace = Some(self.0.path().join("workspace"));
        target.config.get_or_insert_with(|| self.0.path().join("openclaw.json"));
        target.ignore_install = true;
    }
}
