//! What one session gets of one thing, and why.

use std::ops::Range;
use std::path::Path;

use super::Reach;
use super::reach::{Purpose, tools_that_reach, tools_that_reach_chat};
use crate::analysis::Assessment;
use crate::analysis::assessment::{FileOutcome, PassageFate};
use crate::engine::access::{ToolRule, ToolStatus};
use crate::engine::bootstrap::{FileState, InjectedFile, Status};
use crate::engine::occasional::Occasion;
use crate::engine::prompt::Size;
use crate::engine::skills::{SkillCause, SkillEntry, SkillState};
use crate::model::{BySession, ChatMatch, Mode, SectionId, Session};
use crate::text::Chars;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Gets {
    All,
    Part,
    None,
}

/// One session's share of one file, section, skill, tool or passage.
#[derive(Debug, Clone)]
pub struct Cell {
    pub session: Session,
    pub gets: Gets,
    pub chars: Option<Chars>,
    pub reason: CellReason,
    /// For a file's text that is not all injected: the tools that could still get at it.
    pub reaching: Option<Vec<String>>,
}

#[derive(Debug, Clone, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum CellReason {
    NotInPrompt,
    File {
        state: FileState,
        outcome: FileOutcome,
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
    /// The report of its last turn shows otherwise than the config does.
    LastTurn {
        had_it: bool,
    },
    /// This and the rest are about text that was searched for.
    InSection,
    Passage(PassageFate),
    SentOn(Occasion),
    /// It is past the limit of what is sent then.
    CutFrom(Occasion),
    OtherFile,
    InChat,
}

/// A cell at a glance, by which rows are grouped.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum CellState {
    CanOpen,
    File(FileState),
    Skill(SkillState),
    Tool(ToolStatus),
    Other(Gets),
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

    pub(super) fn of_file(assessment: &Assessment, file: &InjectedFile) -> Self {
        let gets = match file.status {
            Status::Whole => Gets::All,
            Status::Cut => Gets::Part,
            _ => Gets::None,
        };
        let reason = CellReason::File {
            state: file.state(),
            outcome: assessment.outcome(file),
            is_stale_copy: file.is_stale_copy,
        };
        Self {
            chars: (gets != Gets::None).then(|| file.sent_chars()),
            ..Self::in_file(assessment, file, gets, reason)
        }
    }

    pub(super) fn of_passage(
        assessment: &Assessment,
        file: &InjectedFile,
        bytes: &Range<usize>,
    ) -> Self {
        if !file.is_printed() {
            return Self::of_file(assessment, file);
        }
        let fate = PassageFate::of(file, bytes);
        let gets = match fate {
            _ if fate.is_seen() => Gets::All,
            _ if fate.is_partly_seen() => Gets::Part,
            _ => Gets::None,
        };
        Self::in_file(assessment, file, gets, CellReason::Passage(fate))
    }

    fn in_file(
        assessment: &Assessment,
        file: &InjectedFile,
        gets: Gets,
        reason: CellReason,
    ) -> Self {
        let path = assessment.snapshot.workspace().join(&file.relative);
        Self {
            reaching: (gets != Gets::All)
                .then(|| tools_that_reach(assessment, &path, Purpose::Read)),
            ..Self::new(assessment.session, gets, reason)
        }
    }

    /// For text in a file that is not in the prompt.
    pub(super) fn outside_prompt(assessment: &Assessment, path: &Path, reason: CellReason) -> Self {
        Self {
            reaching: Some(tools_that_reach(assessment, path, Purpose::Read)),
            ..Self::new(assessment.session, Gets::None, reason)
        }
    }

    pub(super) fn of_chat(assessment: &Assessment, chat: &ChatMatch) -> Self {
        Self {
            reaching: Some(tools_that_reach_chat(assessment, &chat.agent, &chat.store)),
            ..Self::new(assessment.session, Gets::None, CellReason::InChat)
        }
    }

    pub fn state(&self) -> CellState {
        match &self.reason {
            CellReason::File {
                state: FileState::Is(Status::Withheld),
                ..
            } if !self.reachable_by().is_empty() => CellState::CanOpen,
            CellReason::File { .. } if self.gets != Gets::None => CellState::Other(self.gets),
            CellReason::File { state, .. } => CellState::File(*state),
            CellReason::Skill { state, .. } => CellState::Skill(*state),
            CellReason::Tool(rule) => CellState::Tool(rule.status()),
            _ => CellState::Other(self.gets),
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

    pub(super) fn of_section(assessment: &Assessment, id: SectionId) -> Option<Self> {
        let sections = assessment
            .prompt()
            .sections
            .iter()
            .zip(&assessment.weight().sections);
        let alike = sections.filter(|(section, _)| section.id == id);
        if alike
            .clone()
            .all(|(section, _)| section.printed_chars == Chars::ZERO)
        {
            return None;
        }
        let size: Size = alike.map(|(_, size)| *size).sum();
        let reason = CellReason::Section {
            size,
            mode: assessment.mode,
        };
        Some(Self {
            chars: Some(size.chars),
            ..Self::new(assessment.session, Gets::All, reason)
        })
    }

    pub(super) fn of_skill(assessment: &Assessment, skill: &SkillEntry) -> Self {
        let session = assessment.session;
        if let Some(last) = assessment.last_real_turn()
            && last.lacked_skill(&skill.name)
        {
            return Self::new(session, Gets::None, CellReason::LastTurn { had_it: false });
        }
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

    /// A report lists only the tools that were sent with a schema, and the main session's may be of a heartbeat.
    pub(super) fn of_tool(
        assessment: &Assessment,
        name: &str,
        rule: ToolRule,
        may_be_deferred: bool,
    ) -> Self {
        let session = assessment.session;
        let may_be_unlisted = may_be_deferred
            || (session == Session::Main && assessment.rules.access.heartbeat_lacks.has(name));
        let had_it = assessment.had_tool(name);
        let (gets, reason) = match (rule.status(), had_it) {
            (ToolStatus::Offered, Some(false)) if !may_be_unlisted => {
                (Gets::None, CellReason::LastTurn { had_it: false })
            }
            (ToolStatus::Offered, _) => (Gets::All, CellReason::Tool(rule)),
            (_, Some(true)) => (Gets::All, CellReason::LastTurn { had_it: true }),
            (ToolStatus::IfPresent, _) => (Gets::Part, CellReason::Tool(rule)),
            (ToolStatus::Denied | ToolStatus::Absent, _) => (Gets::None, CellReason::Tool(rule)),
        };
        Self::new(session, gets, reason)
    }
}
