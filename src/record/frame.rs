//! A frame: OpenClaw's prompt with the user's files and skills taken out. This is stored, so its form is fixed.

use serde::{Deserialize, Serialize};

use crate::engine::bootstrap::IDENTITY_LABEL;
use crate::engine::skills::{Catalog, Form};

const COUNTS: &str = "{listed} of {eligible}";

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    pub lines: Vec<Line>,
    pub skill_intros: Vec<SkillIntro>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub part: Part,
    /// It is there when all of these hold.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub when: Vec<Condition>,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Part {
    Text(String),
    Files,
    DynamicFiles,
    /// The whole skills section.
    Skills,
    /// The list of cut files in the oldest form of the notice.
    CutDetails,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Condition {
    /// A file of this name is printed.
    Printed(String),
    AnyFile,
    AnyDynamicFile,
    Truncated,
    /// BOOTSTRAP.md is there, and in use.
    FirstRun,
    Not(Box<Condition>),
}

/// The skills section from its heading to the catalog.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SkillIntro {
    /// `None` if it was imported, and so stands for any form.
    pub form: Option<Form>,
    pub text: String,
}

fn counts(catalog: &Catalog) -> String {
    format!("{} of {}", catalog.listed, catalog.eligible)
}

impl Frame {
    pub fn identity_line(&self) -> Option<&str> {
        self.lines.iter().find_map(|line| match &line.part {
            Part::Text(text) if text.starts_with(IDENTITY_LABEL) => Some(text.as_str()),
            _ => None,
        })
    }

    pub fn skills_intro(&self, catalog: &Catalog) -> Option<String> {
        let intro = self.skill_intros.iter().find(|intro| intro.form.is_none_or(|form| form == catalog.form))?;
        Some(intro.text.replace(COUNTS, &counts(catalog)))
    }

    /// Notes that the intro was seen above this catalog, so that it can serve others of the same form.
    pub fn generalise_skills(&mut self, seen: &Catalog) {
        for intro in &mut self.skill_intros {
            *intro = SkillIntro { form: Some(seen.form), text: intro.text.replace(&counts(seen), COUNTS) };
        }
    }

    pub fn map_text(&mut self, change: impl Fn(&str) -> String) {
        for line in &mut self.lines {
            if let Part::Text(text) = &mut line.part {
                *text = change(text);
            }
        }
    }
}
