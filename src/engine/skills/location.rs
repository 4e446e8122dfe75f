//! Where the model is told that each skill is.

use std::collections::HashMap;

use crate::engine::access::Sandbox;
use crate::model::{Session, Setup, Skill, WorkspaceAccess};
use crate::rules::{SandboxPaths, SkillRules};

pub struct Locator<'a> {
    setup: &'a Setup,
    rules: &'a SkillRules,
    sandbox: Sandbox,
    /// How often each folder name has been used in the sandbox, where nesting is flattened.
    taken: HashMap<String, usize>,
}

impl<'a> Locator<'a> {
    pub fn new(setup: &'a Setup, rules: &'a SkillRules, session: Session) -> Self {
        Self {
            setup,
            rules,
            sandbox: Sandbox::of(setup, session),
            taken: HashMap::new(),
        }
    }

    /// The name and location that the model is given.
    pub fn locate(&mut self, skill: &Skill) -> (String, String) {
        let sandbox = &self.sandbox;
        let places = &self.setup.places;
        let folder = match (self.rules.sandbox_paths, &sandbox.private_folder) {
            (SandboxPaths::Copy, Some(folder)) => places.as_told(folder),
            (SandboxPaths::Container, _) if sandbox.is_active => {
                match self.setup.settings.sandbox.access.value {
                    WorkspaceAccess::ReadWrite => {
                        format!("{}/.openclaw/sandbox-skills", sandbox.workdir)
                    }
                    _ => sandbox.workdir.clone(),
                }
            }
            _ => return (skill.name.clone(), places.as_told(&skill.location)),
        };
        let name = skill
            .path
            .parent()
            .and_then(|folder| folder.file_name())
            .unwrap_or_default()
            .to_string_lossy();
        let uses = self.taken.entry(name.to_string()).or_default();
        *uses += 1;
        let copy = match *uses {
            1 => name.into_owned(),
            uses => format!("{name}-{uses}"),
        };
        let location = format!("{folder}/skills/{copy}/SKILL.md");
        if skill.is_named_by_folder {
            (copy, location)
        } else {
            (skill.name.clone(), location)
        }
    }
}
