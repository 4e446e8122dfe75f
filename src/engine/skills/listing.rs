//! What one session hears of each skill, and why.

use std::borrow::Cow;
use std::path::PathBuf;

use super::catalog::{Catalog, CatalogEntry, CatalogLimits, escaped_alike};
use super::location::Locator;
use crate::model::{
    Eligibility, Gate, Mode, RootKind, SearchLimit, Session, Skill, SkillFault, Snapshot, Sourced,
};
use crate::rules::{Rules, RuntimeRules, SkillsGiven};
use crate::text::{Chars, collapse, mask};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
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
}

/// Why a skill is not listed in full.
#[derive(Debug, Clone, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum SkillCause {
    Gated(Gate),
    Shadowed {
        winner: String,
    },
    PassedOver(SearchLimit),
    Invalid(SkillFault),
    ModeNone,
    NotSentBy {
        runtime: &'static str,
    },
    NoReadTool,
    JobHasOwnTools,
    OverCount(usize),
    OverBudget {
        wanted: Chars,
        budget: Sourced<Chars>,
    },
    SmallWindow {
        tokens: usize,
    },
    NamesOnly,
}

#[derive(Debug, Clone)]
pub struct SkillEntry {
    pub name: String,
    pub path: PathBuf,
    pub line: usize,
    pub root: RootKind,
    pub state: SkillState,
    /// Why it is not listed in full.
    pub cause: Option<SkillCause>,
    /// As the model gets it.
    pub description: Option<String>,
    /// The same with its secrets masked, if it has any. The catalog may keep too little of one to
    /// know it by.
    pub masked_description: Option<String>,
}

#[derive(Debug, Clone)]
pub struct Listing {
    pub catalog: Catalog,
    pub budget: Sourced<Chars>,
    /// Listed skills first, in order.
    pub skills: Vec<SkillEntry>,
    /// The skills are named in a line, with no catalog.
    pub is_names_only: bool,
    /// The session is told of skills at all.
    pub has_section: bool,
}

impl Listing {
    /// `text` with the secrets of the catalog in it masked, at equal length.
    pub fn masked(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for skill in &self.skills {
            if let (Some(sent), Some(masked)) = (&skill.description, &skill.masked_description) {
                let (sent, masked) = escaped_alike(sent, masked);
                text = text.replace(&sent, &masked);
            }
        }
        text
    }

    pub fn of(snapshot: &Snapshot, session: Session, mode: Mode, has_read_tool: bool) -> Self {
        let rules = Rules::of(&snapshot.setup);
        let settings = snapshot.settings();
        let runtime = RuntimeRules::of(snapshot.setup.runtime(session));
        let chat = snapshot.setup.chat_for(session);
        let job_tools = chat.and_then(|chat| chat.job_tools.as_ref());
        let no_section = if mode == Mode::None {
            Some(SkillCause::ModeNone)
        } else if runtime.skills == SkillsGiven::None {
            Some(SkillCause::NotSentBy {
                runtime: &runtime.title,
            })
        } else if job_tools.is_some_and(|tools| !tools.iter().any(|tool| tool == "*")) {
            Some(SkillCause::JobHasOwnTools)
        } else if runtime.is_built_in && rules.skills.needs_read_tool && !has_read_tool {
            Some(SkillCause::NoReadTool)
        } else {
            None
        };
        let has_section = no_section.is_none();
        let found = match chat.and_then(|chat| chat.skills.as_ref()) {
            Some(list) => &narrowed(&snapshot.files.skills, list),
            None => &snapshot.files.skills,
        };
        let eligible: Vec<&Skill> = found
            .iter()
            .filter(|skill| skill.eligibility == Eligibility::Eligible && no_section.is_none())
            .collect();

        let mut locator = Locator::new(&snapshot.setup, rules.skills, session);
        let (names, locations): (Vec<String>, Vec<String>) =
            eligible.iter().map(|skill| locator.locate(skill)).unzip();
        let mut entries = Vec::new();
        for ((skill, name), location) in eligible.iter().zip(&names).zip(locations) {
            entries.push(CatalogEntry {
                name,
                description: &skill.description,
                location,
                version: &skill.version,
            });
        }
        let is_folder = runtime.skills == SkillsGiven::Folder;
        let mut limits = CatalogLimits {
            budget: settings.skills.budget.value,
            most_skills: settings.skills.most_listed,
            context_tokens: settings.models.of(session).context_window.value,
        };
        if is_folder {
            limits.budget = Chars(usize::MAX);
            limits.context_tokens = usize::MAX;
        }
        let mut catalog = Catalog::fit(&entries, limits, rules.skills);
        let is_names_only = rules.assembler.minimal_names_skills && mode == Mode::Minimal;
        if is_names_only || is_folder {
            catalog.text = None;
        }

        let fitted = Fitted {
            snapshot,
            catalog: &catalog,
            limits,
            no_section,
            is_names_only,
        };
        let entry = |(index, skill): (usize, &Skill)| {
            fitted.entry(index, skill, names.get(index).unwrap_or(&skill.name))
        };
        let skills = found.iter().enumerate().map(entry).collect();
        Self {
            catalog,
            budget: settings.skills.budget.clone(),
            skills,
            is_names_only,
            has_section,
        }
    }

    pub fn listed(&self) -> impl Iterator<Item = &SkillEntry> {
        self.skills.iter().filter(|skill| skill.state.is_listed())
    }
}

/// As they are under a chat's own list, the eligible ones still first.
fn narrowed(skills: &[Skill], list: &Sourced<Vec<String>>) -> Vec<Skill> {
    let mut skills = skills.to_vec();
    for skill in &mut skills {
        if skill.eligibility == Eligibility::Eligible && !list.value.contains(&skill.name) {
            skill.eligibility = Eligibility::Gated(Gate::NotInList(list.source.clone()));
        }
    }
    skills.sort_by_key(|skill| skill.eligibility != Eligibility::Eligible);
    skills
}

/// A catalog that has been fitted to its limits, to say what that did to each skill.
struct Fitted<'a> {
    snapshot: &'a Snapshot,
    catalog: &'a Catalog,
    limits: CatalogLimits,
    no_section: Option<SkillCause>,
    is_names_only: bool,
}

impl Fitted<'_> {
    fn entry(&self, index: usize, skill: &Skill, name: &str) -> SkillEntry {
        let is_described = index < self.catalog.listed && !self.is_names_only;
        let description = if is_described {
            self.catalog.description(&skill.description)
        } else {
            None
        };
        let (state, cause) = self.loss(index, skill, description.as_deref()).unzip();
        let line = match skill.eligibility {
            Eligibility::Invalid(SkillFault::Yaml { line, .. }) => line,
            _ => 1,
        };
        SkillEntry {
            name: name.to_owned(),
            path: skill.path.clone(),
            line,
            root: skill.root,
            state: state.unwrap_or(SkillState::Full),
            cause,
            masked_description: match mask(&skill.description) {
                Cow::Owned(masked) if is_described => self.catalog.description(&masked),
                _ => None,
            },
            description,
        }
    }

    /// `None` for a skill that is listed in full.
    fn loss(
        &self,
        index: usize,
        skill: &Skill,
        given: Option<&str>,
    ) -> Option<(SkillState, SkillCause)> {
        let over_budget = || SkillCause::OverBudget {
            wanted: self.catalog.wanted,
            budget: self.snapshot.settings().skills.budget.clone(),
        };
        let is_shortened =
            |given: &str| self.catalog.cap.is_some() && given != collapse(&skill.description);
        let most = self.limits.most_skills;
        let tokens = self.limits.context_tokens;
        Some(match &skill.eligibility {
            Eligibility::Gated(gate) => (SkillState::Gated, SkillCause::Gated(gate.clone())),
            Eligibility::Shadowed => {
                let winner = self.winner_over(skill);
                (SkillState::Shadowed, SkillCause::Shadowed { winner })
            }
            Eligibility::PassedOver(limit) => (SkillState::Dropped, SkillCause::PassedOver(*limit)),
            Eligibility::Invalid(fault) => {
                (SkillState::Invalid, SkillCause::Invalid(fault.clone()))
            }
            Eligibility::Eligible => match given {
                _ if let Some(cause) = &self.no_section => (SkillState::Gated, cause.clone()),
                _ if index >= most => (SkillState::Dropped, SkillCause::OverCount(most)),
                _ if index >= self.catalog.listed => (SkillState::Dropped, over_budget()),
                _ if self.is_names_only => (SkillState::NameOnly, SkillCause::NamesOnly),
                None => (SkillState::NameOnly, over_budget()),
                Some(given) if !is_shortened(given) => return None,
                Some(_) if self.catalog.is_cut_for_window => {
                    (SkillState::Shortened, SkillCause::SmallWindow { tokens })
                }
                Some(_) => (SkillState::Shortened, over_budget()),
            },
        })
    }

    fn winner_over(&self, skill: &Skill) -> String {
        let is_winner = |other: &&Skill| {
            other.name == skill.name
                && matches!(
                    other.eligibility,
                    Eligibility::Eligible | Eligibility::Gated(_)
                )
        };
        let winner = self.snapshot.files.skills.iter().find(is_winner);
        winner
            .map(|winner| self.snapshot.setup.short_path(&winner.path))
            .unwrap_or_default()
    }
}

impl SkillEntry {
    /// What the model gets of its name and its description.
    pub fn chars(&self) -> Chars {
        if self.state.is_listed() {
            Chars::of(&self.name) + Chars::of(self.description.as_deref().unwrap_or_default())
        } else {
            Chars::ZERO
        }
    }
}
