//! The rows and panels of the inspector's Prompt and Findings views.

use super::Say;
use super::grammar::{count, lines};
use crate::engine::bootstrap::FileState;
use crate::text::{Chars, LineRange};

#[derive(Clone, Copy)]
pub enum PaneText {
    CacheBoundary,
    LinesAboveFiles,
    ModeNoneIsAll,
    Tokens(usize),
    PatternsMatchNothing,
    NoExtraFiles,
    NoFiles,
    NoSkills,
    Catalog,
    ToolSchemas,
    StaleCopy,
    StandIn(Chars),
    ThisFile,
    Budget,
    FileTokens(usize),
    NoFindings,
    AllReachesModel,
}

impl Say for PaneText {
    fn english(&self) -> String {
        match *self {
            Self::CacheBoundary => "cache boundary: all above is cached".into(),
            Self::LinesAboveFiles => "OpenClaw's lines above the files".into(),
            Self::ModeNoneIsAll => "Mode none has no other section.".into(),
            Self::Tokens(tokens) => format!("≈{} tok", Chars(tokens)),
            Self::PatternsMatchNothing => "The patterns for extra files match nothing.".into(),
            Self::NoExtraFiles => "No extra files are named, by extra_files in clawscope.toml or \
                                   by the bootstrap-extra-files hook."
                .into(),
            Self::NoFiles => "This session gets no files.".into(),
            Self::NoSkills => {
                "No SKILL.md was found. A skill is a folder with one, under skills/.".into()
            }
            Self::Catalog => "as the model reads it".into(),
            Self::ToolSchemas => "Tool schemas".into(),
            Self::StaleCopy => ", stale copy".into(),
            Self::StandIn(chars) => format!("what the model reads there instead ({chars})"),
            Self::ThisFile => "This file".into(),
            Self::Budget => "Budget".into(),
            Self::FileTokens(tokens) => format!(
                "About {} tokens reach the model (an estimate).",
                Chars(tokens)
            ),
            Self::NoFindings => "No findings.".into(),
            Self::AllReachesModel => "Everything that is meant for the model reaches it.".into(),
        }
    }
}

/// What stands beside a section's title.
#[derive(Clone, Copy)]
pub enum SectionNote<'a> {
    None,
    Files(usize),
    FilesThatAre(FileState, usize),
    Tools(usize),
    DefaultTools(usize),
    PathAndTree,
    PathOnly,
    SandboxOff,
    Sandboxed { backend: &'a str, network: &'a str },
    OthersSandboxed { backend: &'a str },
    SkillsByName(usize),
    SkillsListed { listed: usize, found: usize },
    Schemas(usize),
}

impl Say for SectionNote<'_> {
    fn english(&self) -> String {
        match *self {
            Self::None => "none".into(),
            Self::Files(files) => count(files, "file"),
            Self::FilesThatAre(state, files) => {
                format!("{files} {}", state.english().to_lowercase())
            }
            Self::Tools(tools) => count(tools, "tool"),
            Self::DefaultTools(tools) => format!("{}, by default", count(tools, "tool")),
            Self::PathAndTree => "path and file tree".into(),
            Self::PathOnly => "path only".into(),
            Self::SandboxOff => "off".into(),
            Self::Sandboxed { backend, network } => format!("{backend}, network {network}"),
            Self::OthersSandboxed { backend } => format!("{backend} for other sessions"),
            Self::SkillsByName(listed) => format!("{listed} by name"),
            Self::SkillsListed { listed, found } => format!("{listed} of {found}"),
            Self::Schemas(schemas) => format!("{schemas}, outside the file budget"),
        }
    }
}

/// The row that stands where a file loses text.
#[derive(Clone, Copy)]
pub enum BandText {
    Rewritten(LineRange, Chars),
    Lost(LineRange, Chars),
    Cut(LineRange, Chars),
    InDigest(usize),
}

impl Say for BandText {
    fn english(&self) -> String {
        match *self {
            Self::Rewritten(range, chars) => {
                format!("a rewrite deletes {} ({chars})", lines(&[range]))
            }
            Self::Lost(range, chars) => {
                let verb = if range.first_line == range.last_line {
                    "reaches"
                } else {
                    "reach"
                };
                format!("{} never {verb} the model ({chars})", lines(&[range]))
            }
            Self::Cut(range, chars) => {
                let verb = if range.first_line == range.last_line {
                    "is"
                } else {
                    "are"
                };
                format!("{} {verb} cut ({chars} lost)", lines(&[range]))
            }
            Self::InDigest(copied) => format!("{} in the digest", count(copied, "line")),
        }
    }
}

/// The pane that says where each value came from.
#[derive(Clone, Copy)]
pub enum BasisText {
    Title,
    NothingAssumed,
    Assumptions(usize),
    Release,
    Package,
    Config,
    Wording,
    Recorded,
    BuiltIn,
    FromInstall,
    OurOwn,
    StandsIn,
    SkillsBudget,
    AgentName,
    Model,
    Runtime,
    MaxTokens,
    ContextWindow,
    TimeZone,
}

impl Say for BasisText {
    fn english(&self) -> String {
        match *self {
            Self::Title => "About this view".into(),
            Self::NothingAssumed => "where each value is from".into(),
            Self::Assumptions(doubts) => count(doubts, "assumption"),
            Self::Release => "release".into(),
            Self::Package => "package".into(),
            Self::Config => "config".into(),
            Self::Wording => "wording".into(),
            Self::Recorded => "recorded".into(),
            Self::BuiltIn => "built in".into(),
            Self::FromInstall => "OpenClaw's own, from your install".into(),
            Self::OurOwn => "clawscope's own".into(),
            Self::StandsIn => "≈ marks a stand-in; `clawscope record` gets OpenClaw's own".into(),
            Self::SkillsBudget => "skills budget".into(),
            Self::AgentName => "agent's name".into(),
            Self::Model => "model".into(),
            Self::Runtime => "Runtime".into(),
            Self::MaxTokens => "maxTokens".into(),
            Self::ContextWindow => "context window".into(),
            Self::TimeZone => "time zone".into(),
        }
    }
}
