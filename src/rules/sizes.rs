//! The measured sizes of OpenClaw's own text and tool schemas, from `assets/sizes/`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::model::Mode;
use crate::text::Chars;

#[derive(Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Sizes {
    pub release: String,
    /// Characters to a token, in the prompt's own text.
    pub prose_density: f64,
    pub schema_density: f64,
    /// The catalog of the skills that come with the package, on a machine with few programs.
    pub bundled_skills: usize,
    pub requests: Vec<MeasuredRequest>,
}

/// How tools are put before the model.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Surface {
    Direct,
    Search,
    Code,
}

#[derive(Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct MeasuredRequest {
    pub surface: Surface,
    pub mode: Mode,
    /// How many tools the larger of its two turns had.
    pub tools: usize,
    /// The lines above the skills catalog.
    pub skills_intro: usize,
    pub sections: Vec<MeasuredPiece>,
    /// Only for full mode, whose turn has every tool.
    pub schemas: Vec<MeasuredPiece>,
}

/// A section or a schema, whose size depends on the tools that the session has.
#[derive(Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct MeasuredPiece {
    pub name: String,
    #[serde(skip_serializing_if = "is_zero")]
    pub fixed: usize,
    /// What comes with tools, and names none.
    #[serde(skip_serializing_if = "is_zero")]
    pub shared: usize,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub by_tool: BTreeMap<String, usize>,
}

fn is_zero(number: &usize) -> bool {
    *number == 0
}

impl Sizes {
    /// A surface that the measured release lacks is taken as direct.
    pub fn request(&self, surface: Surface, mode: Mode) -> Option<&MeasuredRequest> {
        let find = |surface| {
            let mut requests = self.requests.iter();
            requests.find(|request| (request.surface, request.mode) == (surface, mode))
        };
        find(surface).or_else(|| find(Surface::Direct))
    }
}

impl MeasuredRequest {
    pub fn chars_of(&self, piece: &MeasuredPiece, tools: &[&str]) -> Chars {
        let own: usize = tools
            .iter()
            .filter_map(|tool| piece.by_tool.get(*tool))
            .sum();
        let share = piece.shared * tools.len().min(self.tools) / self.tools.max(1);
        Chars(piece.fixed + share + own)
    }
}
