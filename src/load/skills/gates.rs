//! Holding what a skill needs against the config and this machine.

use std::cell::OnceCell;
use std::path::PathBuf;

use crate::host::{Disk, FileKind, Files, PLATFORM};
use crate::load::config::Key;
use crate::load::machine::GatewayConfig;
use crate::load::programs::widened_path;
use crate::model::{Gate, ProgramFiles, Requirements, RootKind, Skill};
use crate::rules::SkillRules;

/// Settings that count as on when unset.
const ON_BY_DEFAULT: [&str; 2] = ["browser.enabled", "browser.evaluateEnabled"];

pub struct Gates<'a> {
    gateway: &'a GatewayConfig,
    rules: &'a SkillRules,
    /// The agent's list of the only skills that it gets.
    chosen: Key<'a>,
    program_folders: OnceCell<Vec<PathBuf>>,
}

impl<'a> Gates<'a> {
    pub fn new(gateway: &'a GatewayConfig, rules: &'a SkillRules) -> Self {
        let config = &gateway.config;
        let chosen = if rules.agent_defaults {
            config.agent_or_default("skills")
        } else {
            config.agent().at("skills")
        };
        Self {
            gateway,
            rules,
            chosen,
            program_folders: OnceCell::new(),
        }
    }

    pub fn first_closed(&self, skill: &Skill) -> Option<Gate> {
        let config = &self.gateway.config;
        let requirements = &skill.requirements;
        let name = skill.name.as_str();
        let key = requirements.key.as_deref().unwrap_or(name);
        let entry = config.at("skills.entries").child(key);
        if let Some(source) = entry.at("enabled").if_false() {
            return Some(Gate::SwitchedOff(source));
        }
        if skill.root == RootKind::Bundled {
            let bundled = config.at("skills.allowBundled");
            let allowed = bundled.texts();
            if !allowed.is_empty() && !allowed.contains(&key) && !allowed.contains(&name) {
                return Some(Gate::NotInList(bundled.source()));
            }
        }
        let systems = &requirements.systems;
        if self.chosen.is_set() && !self.chosen.texts().contains(&name) {
            Some(Gate::NotInList(self.chosen.source()))
        } else if !systems.is_empty() && !systems.iter().any(|system| system == node_system_name())
        {
            Some(Gate::OtherSystems(systems.clone()))
        } else if requirements.hidden_from_model {
            Some(Gate::HiddenFromModel)
        } else if requirements.always {
            None
        } else {
            self.first_unmet(requirements, &entry)
        }
    }

    fn first_unmet(&self, requirements: &Requirements, entry: &Key) -> Option<Gate> {
        let programs = &requirements.programs;
        if let Some(name) = programs.iter().find(|name| !self.has_program(name)) {
            return Some(Gate::Program(name.clone()));
        }
        let any_program = &requirements.any_program;
        if !any_program.is_empty() && !any_program.iter().any(|name| self.has_program(name)) {
            return Some(Gate::AnyProgram(any_program.clone()));
        }
        let has_variable = |name: &String| {
            self.gateway.environment.get(name).is_some()
                || entry.at("env").child(name).is_truthy()
                || (requirements.primary_variable.as_ref() == Some(name)
                    && entry.at("apiKey").is_truthy())
        };
        let variables = &requirements.variables;
        if let Some(name) = variables.iter().find(|name| !has_variable(name)) {
            return Some(Gate::Variable(name.clone()));
        }
        let path = requirements
            .settings
            .iter()
            .find(|path| !self.has_setting(path))?;
        Some(Gate::Setting(path.clone()))
    }

    fn has_program(&self, name: &str) -> bool {
        let folders = self.program_folders.get_or_init(|| {
            let mut folders = widened_path(&self.gateway.environment, self.rules);
            folders.retain(|folder| Disk.leads_to(folder, FileKind::Folder));
            folders
        });
        Disk.find_program(folders, name).is_some()
    }

    fn has_setting(&self, path: &str) -> bool {
        let setting = self.gateway.config.at(path);
        setting.is_truthy() || (setting.value().is_none() && ON_BY_DEFAULT.contains(&path))
    }
}

fn node_system_name() -> &'static str {
    match PLATFORM.system {
        "macos" => "darwin",
        "windows" => "win32",
        other => other,
    }
}
