//! The sections of a prompt.

use std::fmt;

use crate::model::SectionId;
use crate::text::Chars;

/// Whose words a section is in, and so how far it can be trusted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum TextSource {
    Workspace,
    Recorded,
    /// Those of the standalone rules.
    BuiltIn,
    /// They are OpenClaw's, and we have not seen them.
    Unrecorded,
}

#[derive(Debug, Clone)]
pub struct Section {
    pub id: SectionId,
    pub title: String,
    /// Of the text that we know to be sent.
    pub chars: Chars,
    /// The same, with the labels of its gaps.
    pub printed_chars: Chars,
    pub source: TextSource,
}

impl Section {
    /// Whether OpenClaw sends words here that we have not seen.
    pub fn is_unrecorded(&self) -> bool {
        self.source == TextSource::Unrecorded && self.printed_chars > Chars::ZERO
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Size {
    pub chars: Chars,
    pub is_estimate: bool,
}

impl Size {
    pub fn exact(chars: Chars) -> Self {
        Self {
            chars,
            is_estimate: false,
        }
    }

    pub fn about(chars: Chars) -> Self {
        Self {
            chars,
            is_estimate: true,
        }
    }
}

impl std::iter::Sum for Size {
    fn sum<I: Iterator<Item = Self>>(sizes: I) -> Self {
        sizes.fold(Self::exact(Chars::ZERO), |sum, size| Self {
            chars: sum.chars + size.chars,
            is_estimate: sum.is_estimate || size.is_estimate,
        })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = if self.is_estimate { "≈" } else { "" };
        f.pad(&format!("{mark}{}", self.chars))
    }
}
