//! The rules for skills.

use serde::Deserialize;

use super::words::Words;
use crate::model::Version;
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
    /// A fence is a line of `---` and white space, rather than any line that starts so.
    pub exact_fences: bool,
    yaml_errors: YamlErrors,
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
    /// Each entry has a `<version>`, from a hash of its file.
    pub versions: bool,
    /// The notice that the catalog was squeezed counts against its budget.
    pub counts_notice: bool,
    /// Descriptions are shortened before they are left out.
    pub shortens: bool,
    pub needs_read_tool: bool,
    pub sandbox_paths: SandboxPaths,
    pub lead_in: LeadIn,
    /// Folders that this release adds behind `PATH`, besides those that all releases add.
    pub path_behind: Words,
}

/// What becomes of a skill whose front matter is not valid YAML.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum YamlErrors {
    /// It is read line by line instead.
    ReadLines,
    /// It is dropped, unless taking its description literally is enough.
    MendDescription,
    /// The same for any line of free text, but only where the error shows on that line.
    MendFreeText,
}

impl SkillRules {
    /// A YAML error can drop the skill.
    pub fn is_yaml_strict(&self) -> bool {
        self.yaml_errors != YamlErrors::ReadLines
    }

    pub fn mends_free_text(&self) -> bool {
        self.yaml_errors == YamlErrors::MendFreeText
    }
}

/// What a catalog costs before its first skill, by the form of its descriptions.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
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
