//! The role that a state plays on screen.

use anstyle::{AnsiColor, Style};

use crate::analysis::audit::{Cell, Gets, Reach};
use crate::analysis::fit::AfterPlan;
use crate::engine::access::{ToolStatus, Verdict};
use crate::engine::bootstrap::{Fill, Survival};
use crate::engine::occasional::OccasionalText;
use crate::engine::skills::SkillState;
use crate::model::Severity;

/// A role, which each output turns into its own colours.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Strong,
    Dim,
    Accent,
    Good,
    Warn,
    Bad,
    /// This and the rest are for the text of a file.
    Heading,
    Emphasis,
    Digest,
    Lost,
}

impl Tone {
    /// Plain unless it applies.
    pub fn when(self, applies: bool) -> Self {
        if applies { self } else { Self::Plain }
    }

    pub fn dim_unless(is_plain: bool) -> Self {
        if is_plain { Self::Plain } else { Self::Dim }
    }

    pub(super) fn ansi(self) -> Style {
        match self {
            Self::Plain => Style::new(),
            Self::Strong => Style::new().bold(),
            Self::Dim => Style::new().dimmed(),
            Self::Accent => AnsiColor::Cyan.on_default(),
            Self::Good => AnsiColor::Green.on_default(),
            Self::Warn => AnsiColor::Yellow.on_default().bold(),
            Self::Bad => AnsiColor::Red.on_default().bold(),
            Self::Heading => AnsiColor::Cyan.on_default().bold(),
            Self::Emphasis => Style::new().italic(),
            Self::Digest => AnsiColor::Yellow.on_default(),
            Self::Lost => AnsiColor::Red.on_default(),
        }
    }
}

pub trait Toned {
    fn tone(&self) -> Tone;
}

impl Toned for Fill {
    fn tone(&self) -> Tone {
        match self {
            Self::Fits => Tone::Good,
            Self::Near => Tone::Warn,
            Self::Over => Tone::Bad,
            Self::Out => Tone::Dim,
        }
    }
}

impl Toned for Survival {
    fn tone(&self) -> Tone {
        match self {
            Self::Kept => Tone::Good,
            Self::Partly | Self::DigestOnly => Tone::Warn,
            Self::Lost => Tone::Bad,
        }
    }
}

impl Toned for Severity {
    fn tone(&self) -> Tone {
        match self {
            Self::Error => Tone::Bad,
            Self::Warning => Tone::Warn,
            Self::Note => Tone::Accent,
        }
    }
}

impl Toned for Verdict {
    fn tone(&self) -> Tone {
        match self {
            Self::Run => Tone::Good,
            Self::Ask | Self::Review => Tone::Warn,
            Self::Refuse => Tone::Bad,
            Self::Unknown => Tone::Accent,
        }
    }
}

impl Toned for SkillState {
    fn tone(&self) -> Tone {
        match self {
            Self::Full => Tone::Good,
            Self::Shortened | Self::NameOnly => Tone::Warn,
            Self::Dropped | Self::Invalid => Tone::Bad,
            Self::Gated | Self::Shadowed => Tone::Dim,
        }
    }
}

impl Toned for ToolStatus {
    fn tone(&self) -> Tone {
        match self {
            Self::Offered => Tone::Good,
            Self::IfPresent => Tone::Plain,
            Self::Denied => Tone::Bad,
            Self::Absent => Tone::Dim,
        }
    }
}

impl Toned for Cell {
    fn tone(&self) -> Tone {
        match self.gets {
            Gets::All => Tone::Plain,
            Gets::Part if self.chars.is_some() || self.reach() == Reach::SomeTurns => Tone::Warn,
            Gets::None if !self.reachable_by().is_empty() => Tone::Accent,
            Gets::Part | Gets::None => Tone::Dim,
        }
    }
}

impl Toned for OccasionalText {
    fn tone(&self) -> Tone {
        Tone::Warn.when(self.is_cut())
    }
}

impl Toned for AfterPlan {
    fn tone(&self) -> Tone {
        match self {
            Self::Stays => Tone::Dim,
            Self::ComesBack => Tone::Good,
            Self::StillLost => Tone::Bad,
            Self::StillPartly => Tone::Warn,
            Self::Moves | Self::Splits => Tone::Accent,
        }
    }
}
