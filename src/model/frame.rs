//! A frame: OpenClaw's prompt with the user's files and skills taken out. This is stored, so its
//! form is fixed.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    pub lines: Vec<FrameLine>,
    pub skill_intros: Vec<SkillIntro>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct FrameLine {
    pub part: FramePart,
    /// It is there when all of these hold.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub when: Vec<Condition>,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FramePart {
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
    pub form: Option<CatalogForm>,
    pub text: String,
}

impl Frame {
    /// The lines in OpenClaw's own words.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().filter_map(|line| match &line.part {
            FramePart::Text(text) => Some(text.as_str()),
            _ => None,
        })
    }

    pub fn map_text(&mut self, change: impl Fn(&str) -> String) {
        for line in &mut self.lines {
            if let FramePart::Text(text) = &mut line.part {
                *text = change(text);
            }
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CatalogDetail {
    Full,
    Shortened,
    Names,
}

/// What decides OpenClaw's wording above the catalog.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct CatalogForm {
    pub detail: CatalogDetail,
    pub leaves_some_out: bool,
}
