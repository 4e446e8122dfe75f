//! The verdict on a command, and what decided it.

use std::path::PathBuf;

use crate::engine::access::tool_rule::ToolRule;
use crate::model::{ConfigProblem, Source, StoreFault, Unseen, Version};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Run,
    Ask,
    /// A model decides whether to run it or to ask.
    Review,
    Refuse,
    Unknown,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Ruling {
    pub verdict: Verdict,
    pub rule: ExecRule,
}

impl Verdict {
    pub fn because(self, rule: ExecRule) -> Ruling {
        Ruling {
            verdict: self,
            rule,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ExecRule {
    NoExecTool(ToolRule),
    OnWindows,
    /// The release is older than any whose approvals were run.
    NeverRun,
    /// The real chats of this kind get different verdicts.
    DependsOnChat,
    /// The release was not run, and those on each side of it disagree.
    BetweenReleases(Box<[(Version, Ruling); 2]>),
    /// It needs approval for this reason, and a model may give that before anyone is asked.
    MayBeReviewed(Box<ExecRule>),
    ConfigRefused(ConfigProblem),
    UnclearSetting(Source),
    OtherRuntime(String),
    InputUnread(Unseen),
    NoSandbox(Source),
    InSandbox,
    PairedNode(Source),
    Store(StoreFault),
    Forbidden(Control),
    SecurityDeny(Source),
    SecurityFull(Source),
    AskAlways(Source),
    InlineCode(Source),
    Obfuscated(Obfuscation),
    /// The known rules do not say how this syntax is treated.
    Uncovered(Construct),
    Segment(SegmentRule),
    EverySegmentAllowed,
    NeedsApproval(Concern),
    /// With where `ask` is set, when that alone decides.
    AskOff {
        concern: Concern,
        source: Option<Source>,
    },
    AskOnMiss {
        concern: Concern,
        source: Source,
    },
    AllowedAlways,
    AllowedAlwaysButChangeable,
    /// In the older releases an allow-always entry stops the question, and still does not admit the
    /// command.
    AllowedAlwaysInVain(Concern),
    Unbindable(Unbound),
}

/// Why the allowlist alone does not let a command run.
#[derive(Debug, Clone, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Concern {
    Opaque(Construct),
    Segment(SegmentRule),
    Heredoc,
    Expansion,
    InlineShell,
}

/// How one segment stands with the allowlist. A name is the program's.
#[derive(Debug, Clone, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum SegmentRule {
    Listed { pattern: String },
    BuiltIn,
    SafeBin,
    NotListed(PathBuf),
    NotOnPath(String),
    SetsVariable,
    BlockedWrapper(String),
    RunsOthers(String),
    InlineShell,
    NoSafeProfile(String),
    UnsafeArguments,
    UnknownWrapper(String),
    OtherSafeProfile(String),
    GrantForFolder,
    ForeignRegex,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AllowlistMatch {
    Satisfied,
    Miss,
    Unknown,
}

impl SegmentRule {
    pub fn outcome(&self) -> AllowlistMatch {
        match self {
            Self::Listed { .. } | Self::BuiltIn | Self::SafeBin => AllowlistMatch::Satisfied,
            Self::NotListed(_)
            | Self::NotOnPath(_)
            | Self::SetsVariable
            | Self::BlockedWrapper(_)
            | Self::RunsOthers(_)
            | Self::InlineShell
            | Self::NoSafeProfile(_)
            | Self::UnsafeArguments => AllowlistMatch::Miss,
            Self::UnknownWrapper(_)
            | Self::OtherSafeProfile(_)
            | Self::GrantForFolder
            | Self::ForeignRegex => AllowlistMatch::Unknown,
        }
    }
}

/// Why an approval could not be tied to fixed files. A name is the program's.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Unbound {
    Syntax(Construct),
    Source,
    ReadsInput(String),
    ChangesFolder,
    NotOnPath(String),
    NoScript(String),
    HiddenFiles(String),
}

/// What no host lets a command do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Control {
    Approve,
    LogIn,
    OpenState,
}

/// A piece of shell syntax.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Construct {
    Redirection,
    Background,
    Subshell,
    HereString,
    HeredocSubstitution,
    UnclosedHeredoc,
    LineContinuation,
    TrailingBackslash,
    Substitution,
    DollarString,
    UnclosedQuote,
    DanglingOperator,
    DoubleOperator,
    Keyword,
    WildcardProgram,
    Variable,
    Heredoc,
    Compound,
    LooseSeparator,
    NoCommand,
    Unset,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Obfuscation {
    PipesIntoShell,
    PipesDecoded,
    PipesDownload,
    ShellHeredoc,
    ShellDecoded,
    ShellDownload,
    EvaluatesDecoded,
    InlineDecoder,
    Escapes,
    BuiltFromVariables,
    TooLong,
}
