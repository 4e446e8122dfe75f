//! What one session gets of one thing, and why.

use std::ops::Range;
use std::path::Path;

use super::Reach;
use super::reach::{Purpose, tools_that_reach, tools_that_reach_chat};
use crate::analysis::explanation::Headline;
use crate::engine::Inspection;
use crate::engine::access::{Tool, ToolRule, ToolStatus};
use crate::engine::bootstrap::{FileState, InjectedFile, Status, Survival};
use crate::engine::occasional::Occasion;
use crate::engine::prompt::Size;
use crate::engine::skills::{SkillCause, SkillEntry, SkillState};
use crate::model::{BySession, ChatMatch, Mode, SectionId, Session};
use crate::text::{Chars, Document};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gets {
    All,
    Part,
    None,
}

#[derive(Debug, Clone)]
pub struct Cell {
    pub session: Session,
    pub gets: Gets,
    pub chars: Option<Chars>,
    pub reason: CellReason,
    /// For a file's text that is not all injected: the tools that could still get at it.
    pub reaching: Option<Vec<String>>,
}

#[derive(Debug, Clone)]
pub enum CellReason {
    NotInPrompt,
    File {
        state: FileState,
        headline: Headline,
        is_stale_copy: bool,
    },
    Section {
        size: Size,
        mode: Mode,
    },
    Skill {
        state: SkillState,
        cause: Option<SkillCause>,
    },
    Tool(ToolRule),
    /// This and the rest are about text that was searched for.
    InSection,
    Kept,
    InDigest,
    Rewritten,
    Cut,
    PartlyCut,
    SentOn(Occasion),
    /// It is past the limit of what is sent then.
    CutFrom(Occasion),
    OtherFile,
    InChat,
}

impl Cell {
    pub(super) fn new(session: Session, gets: Gets, reason: CellReason) -> Self {
        Self {
            session,
            gets,
            chars: None,
            reason,
            reaching: None,
        }
    }

    pub(super) fn empty_row() -> BySession<Self> {
        Session::ALL.map(|session| Self::new(session, Gets::None, CellReason::NotInPrompt))
    }

    pub fn reachable_by(&self) -> &[String] {
        self.reaching.as_deref().unwrap_or_default()
    }

    pub(super) fn of_file(inspection: &Inspection, file: &InjectedFile) -> Self {
        let gets = match file.status {
            Status::Whole => Gets::All,
            Status::Cut => Gets::Part,
            _ => Gets::None,
        };
        let reason = CellReason::File {
            state: file.state(),
            headline: Headline::of(inspection, file),
            is_stale_copy: file.is_stale_copy,
        };
        Self {
            chars: (gets != Gets::None).then(|| file.sent_chars()),
            ..Self::in_file(inspection, file, gets, reason)
        }
    }

    pub(super) fn of_passage(
        inspection: &Inspection,
        file: &InjectedFile,
        bytes: &Range<usize>,
    ) -> Self {
        if !file.is_printed() {
            return Self::of_file(inspection, file);
        }
        let is_all_seen = |document: &Document| file.map.unseen_in(document, bytes).is_empty();
        let is_cut = file
            .document
            .as_deref()
            .is_some_and(|document| file.map.cuts_into(document, bytes));
        let (gets, reason) = match file.survival(bytes) {
            Survival::Kept => (Gets::All, CellReason::Kept),
            _ if file.document.as_deref().is_some_and(is_all_seen) => {
                (Gets::All, CellReason::InDigest)
            }
            Survival::Lost if !is_cut => (Gets::None, CellReason::Rewritten),
            Survival::Partly if !is_cut => (Gets::Part, CellReason::Rewritten),
            Survival::Lost => (Gets::None, CellReason::Cut),
            Survival::Partly | Survival::DigestOnly => (Gets::Part, CellReason::PartlyCut),
        };
        Self::in_file(inspection, file, gets, reason)
    }

    fn in_file(
        inspection: &Inspection,
        file: &InjectedFile,
        gets: Gets,
        reason: CellReason,
    ) -> Self {
        Self {
            reaching: (gets != Gets::All).then(|| {
                tools_that_reach(
                    inspection,
                    &inspection.snapshot.workspace().join(&file.relative),
                    Purpose::Read,
                )
            }),
            ..Self::new(inspection.session, gets, reason)
        }
    }

    /// For text in a file that is not in the prompt.
    pub(super) fn outside_prompt(inspection: &Inspection, path: &Path, reason: CellReason) -> Self {
        Self {
            reaching: Some(tools_that_reach(inspection, path, Purpose::Read)),
            ..Self::new(inspection.session, Gets::None, reason)
        }
    }

    pub(super) fn of_chat(inspection: &Inspection, chat: &ChatMatch) -> Self {
        Self {
            reaching: Some(tools_that_reach_chat(inspection, &chat.agent, &chat.store)),
            ..Self::new(inspection.session, Gets::None, CellReason::InChat)
        }
    }

    pub fn reach(&self) -> Reach {
        match self.reason {
            CellReason::SentOn(_) => Reach::SomeTurns,
            _ if self.gets != Gets::None => Reach::Prompt,
            _ if self.reachable_by().is_empty() => Reach::None,
            _ => Reach::Tool,
        }
    }

    pub(super) fn of_section(inspection: &Inspection, id: SectionId) -> Option<Self> {
        let sections = inspection
            .prompt()
            .sections
            .iter()
            .zip(&inspection.weight().sections);
        let alike = sections.filter(|(section, _)| section.id == id);
        if alike
            .clone()
            .all(|(section, _)| section.printed_chars == Chars::ZERO)
        {
            return None;
        }
        let size: Size = alike.map(|(_, weight)| weight.size).sum();
        let reason = CellReason::Section {
            size,
            mode: inspection.mode,
        };
        Some(Self {
            chars: Some(size.chars),
            ..Self::new(inspection.session, Gets::All, reason)
        })
    }

    pub(super) fn of_skill(session: Session, skill: &SkillEntry) -> Self {
        let gets = match skill.state {
            SkillState::Full => Gets::All,
            state if state.is_listed() => Gets::Part,
            _ => Gets::None,
        };

        let reason = CellReason::Skill {
            state: skill.state,
            cause: skill.cause.clone(),
        };
        Self {
            chars: skill.state.is_listed().then(|| skill.chars()),
            ..Self::new(session, gets, reason)
        }
    }

    pub(super) fn of_tool(session: Session, tool: &Tool) -> Self {
        let gets = match tool.status() {
            ToolStatus::Offered => Gets::All,
            ToolStatus::IfPresent => Gets::Part,
            ToolStatus::Denied | ToolStatus::Absent => Gets::None,
        };
        Self::new(session, gets, CellReason::Tool(tool.rule.clone()))
    }
}
