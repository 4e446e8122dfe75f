//! The built-in example: a personal assistant whose memory has outgrown its limit.

use crate::host::{Item, ScratchFolder, create, path_error, temporary_folder};
use crate::model::{Environment, PathAction, Result, Target};

macro_rules! embed {
    ($($path:literal),* $(,)?) => {
        [$(($path, include_str!(concat!("../../assets/demo/", $path)))),*]
    };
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
pub struct Demo(ScratchFolder);

impl Demo {
    pub fn unpack() -> Result<Self> {
        let unpack = || {
            let folder = ScratchFolder::new()?;
            for (name, text) in FILES {
                create(&folder.path().join(name), Item::File(text.as_bytes()))?;
            }
            Ok(Self(folder))
        };
        unpack().map_err(|cause| path_error(PathAction::UnpackDemo, &temporary_folder(), &cause))
    }

    /// Points a target at the copy, and away from this machine's own OpenClaw.
    pub fn aim(&self, target: &mut Target) {
        let mut environment = Environment {
            cwd: target.environment.cwd.clone(),
            ..Environment::bare(&self.0.path().join("home"))
        };
        environment
            .variables
            .extend(target.environment.variables.remove_entry("PATH"));
        target.environment = environment;
        target.workspace = Some(self.0.path().join("workspace"));
        target
            .config
            .get_or_insert_with(|| self.0.path().join("openclaw.json"));
        target.ignore_install = true;
        target.is_demo = true;
    }
}
