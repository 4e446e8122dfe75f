//! The rules for skills.

use serde::Deserialize;

use super::{Version, Words};
use crate::text::Chars;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SkillRules {
    pub release: Version,
    /// The catalog's default budget.
    pub budget: Chars,
    /// Skills are found several folders deep, with the link rules that came with that.
    pub nested: bool,
    /// The catalog is sorted by name, rather than by root.
    pub sorted: bool,
    pub accepts_bom: bool,
    /// A YAML error drops the skill, rather than falling back to reading lines.
    pub strict_yaml: bool,
    /// The keys of `metadata` that hold gates.
    pub metadata_keys: Words,
    /// `agents.defaults.skills` and an agent's `skillsLimits` are read.
    pub agent_defaults: bool,
    /// Plugin skills are shown under `<state>/plugin-skills`.
    pub plugin_links: bool,
    /// There are custodian and workshop roots, and a key may come from a skill's origin file.
    pub agent_roots: bool,
    /// A moved config moves the managed root, and a moved state folder hides the personal one.
    pub follows_state: bool,
    /// Descriptions are shortened before they are left out.
    pub shortens: bool,
    pub needs_read_tool: bool,
    pub sandbox_paths: SandboxPaths,
    pub lead_in: LeadIn,
    /// Folders that this release adds behind `PATH`, besides those that all releases add.
    pub path_behind: Words,
}

/// What a catalog costs before its first skill, by the form of its descriptions.
#[derive(Debug, Deserialize)]
pub struct LeadIn {
    pub full: Chars,
    pub shortened: Chars,
    pub names: Chars,
}

/// The locations that a sandboxed session is given.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SandboxPaths {
    Host,
    /// The host's path to the sandbox's copy.
    Copy,
    Container,
}
