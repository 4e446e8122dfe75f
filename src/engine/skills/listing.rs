//! What one session hears of each skill, and why.

use std::collections::HashMap;
use std::path::PathBuf;

use serde::Serialize;

use super::{Catalog, CatalogEntry, CatalogLimits, Eligibility, RootKind, Skill};
use crate::engine::access::{Sandbox, WorkspaceAccess};
use crate::load::{Snapshot, Sourced};
use crate::model::view::{Mode, Session};
use crate::rules::SandboxPaths;
use crate::text::{Chars, collapse};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum SkillState {
    Full,
    Shortened,
    NameOnly,
    Dropped,
    Gated,
    Shadowed,
    Invalid,
}

impl SkillState {
    pub fn is_listed(self) -> bool {
        matches!(self, Self::Full | Self::Shortened | Self::NameOnly)
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Shortened => "shortened",
            Self::NameOnly => "name only",
            Self::Dropped => "dropped",
            Self::Gated => "gated",
            Self::Shadowed => "shadowed",
            Self::Invalid => "invalid",
        }
    }
}

#[derive(Debug, Clone)]
pub struct SkillEntry {
    pub name: String,
    pub path: PathBuf,
    pub line: usize,
    pub root: RootKind,
    pub state: SkillState,
    /// Why it is not listed in full.
    pub cause: Option<String>,
    /// As the model gets it.
    pub description: Option<String>,
}

#[derive(Debug, Clone)]
pub struct Listing {
    pub catalog: Catalog,
    pub budget: Sourced<Chars>,
    /// Listed skills first, in order.
    pub skills: Vec<SkillEntry>,
    /// The skills are named in a line, with no catalog.
    pub is_names_only: bool,
}

impl Listing {
    pub fn of(snapshot: &Snapshot, session: Session, mode: Mode, has_read_tool: bool) -> Self {
        let (config, rules) = (snapshot.config(), snapshot.rules.skills);
        let shared = config.at("skills.limits.maxSkillsPromptChars");
        let key = if rules.agent_defaults {
            config.agent().at("skillsLimits.maxSkillsPromptChars").or(shared)
        } else {
            shared
        };
        let budget = key.count().map_or(Sourced::by_default(rules.budget), |budget| key.sourced(Chars(budget)));
        let most_skills = config.at("skills.limits.maxSkillsInPrompt").count().unwrap_or(150);
        let context_tokens = snapshot.model_for(session).context_window.value;
        let no_section = match mode {
            Mode::None => Some("mode none has no skills"),
            _ => (rules.needs_read_tool && !has_read_tool)
                .then_some("this session has no read tool, so it gets no skills"),
        };
        let eligible =
            snapshot.skills.iter().filter(|skill| skill.eligibility == Eligibility::Eligible && no_section.is_none());
        let mut locator = Locator { snapshot, sandbox: Sandbox::of(snapshot, session), taken: HashMap::new() };
        let versions: Vec<_> = eligible.clone().map(|skill| skill.version.as_str()).collect();
        let (names, locations): (Vec<_>, Vec<_>) = eligible.clone().map(|skill| locator.locate(skill)).unzip();
        let entries: Vec<_> = (eligible.zip(&names).zip(locations))
            .map(|((skill, name), location)| CatalogEntry { name, description: &skill.description, location })
            .collect();
        let limits = CatalogLimits { budget: budget.value, most_skills, context_tokens };
        let mut catalog = Catalog::fit_with_versions(&entries, &versions, limits, rules);
        let is_names_only = snapshot.rules.is_standalone() && mode == Mode::Minimal;
        catalog.text.take_if(|_| is_names_only);

        let over_budget = format!(
            "the catalog needs {} characters, and its budget is {} ({})",
            catalog.wanted, budget.value, budget.source
        );
        let squeezed = match catalog.is_cut_for_window {
            true => format!("the catalog may take a fifth of the model's {}-token window", Chars(context_tokens)),
            false => over_budget.clone(),
        };
        let fate = |(index, skill): (usize, &Skill)| {
            let description =
                catalog.description(&skill.description).filter(|_| index < catalog.listed && !is_names_only);
            let (state, cause) = match (&skill.eligibility, &description) {
                (Eligibility::Gated(cause), _) => (SkillState::Gated, Some(cause.clone())),
                (Eligibility::Shadowed, _) => (SkillState::Shadowed, Some(shadow(snapshot, skill))),
                (Eligibility::PassedOver(cause), _) => (SkillState::Dropped, Some(cause.clone())),
                (Eligibility::Invalid { cause, .. }, _) => (SkillState::Invalid, Some(cause.clone())),
                _ if no_section.is_some() => (SkillState::Gated, no_section.map(str::to_owned)),
                _ if index >= most_skills => (
                    SkillState::Dropped,
                    Some(format!("only {most_skills} skills are listed (skills.limits.maxSkillsInPrompt)")),
                ),
                _ if index >= catalog.listed => (SkillState::Dropped, Some(over_budget.clone())),
                _ if is_names_only => (SkillState::NameOnly, Some("minimal mode gives names only".into())),
                (_, None) => (SkillState::NameOnly, Some(over_budget.clone())),
                (_, Some(given)) if catalog.cap.is_some() && *given != collapse(&skill.description) => {
                    (SkillState::Shortened, Some(squeezed.clone()))
                }
                (_, Some(_)) => (SkillState::Full, None),
            };
            let line = if let Eligibility::Invalid { line, .. } = skill.eligibility { line } else { 1 };
            SkillEntry {
                name: names.get(index).unwrap_or(&skill.name).clone(),
                path: skill.path.clone(),
                line,
                root: skill.root,
                state,
                cause,
                description,
            }
        };
        let skills = snapshot.skills.iter().enumerate().map(fate).collect();
        Self { catalog, budget, skills, is_names_only }
    }

    pub fn listed(&self) -> impl Iterator<Item = &SkillEntry> {
        self.skills.iter().filter(|skill| skill.state.is_listed())
    }
}

fn shadow(snapshot: &Snapshot, skill: &Skill) -> String {
    let is_winner = |other: &&Skill| {
        other.name == skill.name && matches!(other.eligibility, Eligibility::Eligible | Eligibility::Gated(_))
    };
    let winner = snapshot.skills.iter().find(is_winner).map(|winner| snapshot.short_path(&winner.path));
    format!("{} has the same name, and wins", winner.unwrap_or_default())
}

/// Works out where the model is told that each skill is.
struct Locator<'a> {
    snapshot: &'a Snapshot,
    sandbox: Sandbox,
    /// How often each folder name has been used in the sandbox, where nesting is flattened.
    taken: HashMap<String, usize>,
}

impl Locator<'_> {
    /// The name and location that the model is given.
    fn locate(&mut self, skill: &Skill) -> (String, String) {
        let (sandbox, places) = (&self.sandbox, &self.snapshot.setup.places);
        let folder = match (self.snapshot.rules.skills.sandbox_paths, &sandbox.private_folder) {
            (SandboxPaths::Copy, Some(folder)) => places.abbreviate(folder),
            (SandboxPaths::Container, _) if sandbox.is_active => match sandbox.access.value {
                WorkspaceAccess::ReadWrite => format!("{}/.openclaw/sandbox-skills", sandbox.workdir),
                _ => sandbox.workdir.clone(),
            },
            _ => return (skill.name.clone(), places.abbreviate(&skill.location)),
        };
        let name = skill.path.parent().and_then(|folder| folder.file_name()).unwrap_or_default().to_string_lossy();
        let uses = *self.taken.entry(name.to_string()).and_modify(|uses| *uses += 1).or_insert(1);
        let copy = if uses > 1 { format!("{name}-{uses}") } else { name.into_owned() };
        let location = format!("{folder}/skills/{copy}/SKILL.md");
        (if skill.is_named_by_folder { copy } else { skill.name.clone() }, location)
    }
}
