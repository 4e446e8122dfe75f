//! Who gets what.

use super::Say;
use super::grammar::{count, listing};
use crate::analysis::audit::{Cell, CellReason, Gets, MatchPlace, RowKind};
use crate::model::Session;
use crate::text::mask;

#[derive(Clone, Copy)]
pub enum AuditText<'a> {
    Legend,
    SubagentLacks,
    StillReachable,
    CanStillReach {
        session: Session,
        file: &'a str,
        tools: &'a [&'a str],
    },
    ExecApprovalsFor(Session),
    SandboxFor(Session),
    Assumed,
    NotFound {
        text: &'a str,
        is_sure: bool,
    },
    WhoGets(&'a str),
    Main,
    Subagent,
    Lacks(usize),
    InCommon(RowKind, usize),
    ButReachedBy(&'a str),
    Why,
    SelectACell,
}

impl Say for AuditText<'_> {
    fn english(&self) -> String {
        match *self {
            Self::Legend => "* not in the prompt, or not all of it, but the session could still \
                             read the file"
                .into(),
            Self::SubagentLacks => "What a sub-agent lacks, beside main".into(),
            Self::StillReachable => "Not injected, but not out of reach".into(),
            Self::CanStillReach {
                session,
                file,
                tools,
            } => {
                format!(
                    "{session} can still reach {file} with {}.",
                    listing(tools, 4)
                )
            }
            Self::ExecApprovalsFor(session) => format!("Exec approvals, for session {session}"),
            Self::SandboxFor(session) => format!("Sandbox, for session {session}"),
            Self::Assumed => "Assumed".into(),
            Self::NotFound {
                text,
                is_sure: false,
            } => {
                format!("“{text}” is in no bootstrap file, nor in what is known of the prompts.")
            }
            Self::NotFound {
                text,
                is_sure: true,
            } => {
                format!("“{text}” is in no bootstrap file and no session's prompt.")
            }
            Self::WhoGets(text) => format!("Who gets “{text}”"),
            Self::Main => "Main".into(),
            Self::Subagent => "Sub-agent".into(),
            Self::Lacks(things) => format!("lacks {}", count(things, "thing")),
            Self::InCommon(kind, rows) => format!("{}: {rows} in common", kind.english()),
            Self::ButReachedBy(tool) => format!(", but {tool} reaches it"),
            Self::Why => "Why".into(),
            Self::SelectACell => {
                format!("Select a cell for its reason. {}.", Self::Legend.english())
            }
        }
    }
}

impl Say for RowKind {
    fn english(&self) -> String {
        let words = match self {
            Self::File => "Files",
            Self::Section => "Sections",
            Self::Skill => "Skills",
            Self::Tool => "Tools",
        };
        words.into()
    }
}

impl Say for MatchPlace {
    fn english(&self) -> String {
        match self {
            Self::File { path, line } => format!("{path}:{line}"),
            Self::Section(id) => format!("section {}", id.title()),
        }
    }
}

/// A cell's size or state, in a word or two.
pub struct CellLabel<'a>(pub &'a Cell);

impl Say for CellLabel<'_> {
    fn english(&self) -> String {
        let cell = self.0;
        match &cell.reason {
            CellReason::NotInPrompt => "-".into(),
            CellReason::File { state, .. } => match cell.chars {
                Some(chars) if cell.gets == Gets::All => chars.to_string(),
                Some(chars) => format!("{chars} cut"),
                None => state.english().to_lowercase(),
            },
            CellReason::Section { size, .. } => size.to_string(),
            CellReason::Skill { state, .. } => state.english(),
            CellReason::Tool(rule) => rule.status().english(),
            CellReason::InSection | CellReason::Kept => "gets it".into(),
            CellReason::InDigest => "in digest".into(),
            CellReason::Rewritten => "rewritten".into(),
            CellReason::Cut => "cut".into(),
            CellReason::PartlyCut => "partly cut".into(),
        }
    }
}

/// Why the session gets what it does, with secrets masked.
impl Say for Cell {
    fn english(&self) -> String {
        let reason = self.reason.english();
        let reason = mask(&reason);
        match self.reach.as_deref() {
            None => reason.into(),
            Some([]) => format!("{reason} It has no file, exec or memory tool that reaches it."),
            Some(tools) => format!(
                "{reason} It could still reach the file with {}.",
                listing(tools, 4)
            ),
        }
    }
}

impl Say for CellReason {
    fn english(&self) -> String {
        match self {
            Self::NotInPrompt => "It is not in this session's prompt.".into(),
            Self::File {
                headline,
                is_stale_copy: true,
                ..
            } => {
                format!("{} It is the sandbox's stale copy.", headline.english())
            }
            Self::File { headline, .. } => headline.english(),
            Self::Section { size, mode } => format!("It has {size} characters in mode {mode}."),
            Self::Skill { cause: None, .. } => "It is listed with its description.".into(),
            Self::Skill {
                state,
                cause: Some(cause),
            } => format!("It is {}: {}.", state.english(), cause.english()),
            Self::Tool(rule) => format!("It is {} ({}).", rule.status().english(), rule.english()),
            Self::InSection => "It is in this section.".into(),
            Self::Kept => "It is in the prompt.".into(),
            Self::InDigest => "That part is cut, but the line is copied into the digest.".into(),
            Self::Rewritten => "A rewrite deletes it.".into(),
            Self::Cut => "It is in the part of the file that is cut.".into(),
            Self::PartlyCut => "The cut goes through it.".into(),
        }
    }
}
