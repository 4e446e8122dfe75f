//! The kinds of section in a prompt. Flags, `clawscope.toml` and JSON all use these names.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, Display, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum SectionId {
    Identity,
    Tooling,
    Safety,
    Skills,
    Workspace,
    Docs,
    InjectedFiles,
    Sandbox,
    DateTime,
    Runtime,
    /// A recorded section that is like none of the others
    Other,
}

impl SectionId {
    /// Its heading in our own prompt.
    pub fn title(self) -> &'static str {
        match self {
            Self::Identity => "Identity",
            Self::Tooling => "Tooling",
            Self::Safety => "Safety",
            Self::Skills => "Skills",
            Self::Workspace => "Workspace",
            Self::Docs => "Docs",
            Self::InjectedFiles => "Injected Files",
            Self::Sandbox => "Sandbox",
            Self::DateTime => "Date/Time",
            Self::Runtime => "Runtime Specs",
            Self::Other => "Other",
        }
    }

    /// The nearest of our sections to one of OpenClaw's.
    pub fn nearest_to(heading: &str) -> Self {
        let heading = heading.to_lowercase();
        let expected = [
            ("project context", Self::Docs),
            ("bootstrap", Self::Docs),
            ("(injected)", Self::Docs),
            ("tool", Self::Tooling),
            ("safety", Self::Safety),
            ("skills", Self::Skills),
            ("workspace", Self::Workspace),
            ("sandbox", Self::Sandbox),
            ("date &", Self::DateTime),
            ("temporal", Self::DateTime),
            ("runtime", Self::Runtime),
        ];
        expected
            .into_iter()
            .find(|(clue, _)| heading.contains(clue))
            .map_or(Self::Other, |(_, id)| id)
    }
}
