//! Carrying out a plan: the request to the agent, its verification, and every refusal.

use super::{Count, Message, Say, by_variant, list, msg};
use crate::analysis::fit::{Landmark, Plan, Spot, Step};
use crate::model::{Exposure, FitError, MOST_HEADINGS, MOST_LINES, SETTINGS_FILE};
use crate::store::{FileEdit, Verification};

/// What the owner sends the agent: each file that it has to change, with the archive and the steps.
pub struct Request(Vec<(String, String, Vec<Step>)>);

impl Request {
    /// `None` if the agent has no part in the plan.
    pub fn of(edits: &[FileEdit], plan: &Plan) -> Option<Self> {
        let part = |file: &FileEdit| {
            let (from, to) = plan.routes().find(|(from, _)| *from == file.path)?;
            Some((from.into(), to.into(), file.edit.steps()))
        };
        let for_agent = edits.iter().filter(|file| file.is_for_agent);
        let parts = Vec::from_iter(for_agent.filter_map(part));
        (!parts.is_empty()).then_some(Self(parts))
    }
}

impl Say for Request {
    fn message(&self) -> Message {
        let mut lines = Vec::new();
        for (file, archive, steps) in &self.0 {
            lines.push(msg!("request-shorten", file, archive));
            lines.push(msg!("request-use-edit-tool", file, archive));
            lines.extend(steps.iter().map(|step| match step {
                Step::Delete {
                    first,
                    last,
                    opening,
                } => {
                    let step = if first == last {
                        msg!("request-delete-line", first)
                    } else {
                        msg!("request-delete", first, last)
                    };
                    step.followed_by(opening.iter().map(|words| msg!("request-it-starts", words)))
                }
                Step::Insert { below: None, text } => msg!("request-add-at-top", text),
                Step::Insert { below, text } => msg!("request-add-below", below, text),
            }));
        }
        Message::joined(lines, "\n")
    }
}

impl Say for Spot {
    fn message(&self) -> Message {
        let landmark = match &self.landmark {
            Landmark::FirstLine => msg!("request-first-line"),
            Landmark::LastLine => msg!("request-last-line"),
            Landmark::Words(words) => msg!("request-line-with", words),
        };
        let lines = Count(self.distance.unsigned_abs());
        match self.distance {
            0 => landmark,
            1.. => msg!("request-line-below", lines, landmark),
            ..0 => msg!("request-line-above", lines, landmark),
        }
    }
}

impl Say for Verification {
    fn message(&self) -> Message {
        let mut sentences = Vec::new();
        for (file, left) in &self.waiting {
            sentences.push(msg!("applied-waiting", file, lines = Count(*left)));
        }
        for (file, line) in &self.unpointed {
            sentences.push(msg!("applied-no-pointer", file, line));
        }
        sentences.extend(self.passes().then(|| msg!("applied-in-full")));
        for file in &self.distrusted {
            sentences.push(msg!("applied-distrusted", file));
        }
        for file in &self.changed {
            sentences.push(msg!("applied-changed", file));
        }
        if !self.missing.is_empty() {
            let lines = Count(self.missing.len());
            sentences.push(msg!("applied-lines-missing", lines, copy = self.copy));
        }
        Message::joined(sentences, " ")
    }
}

impl Say for FitError {
    fn message(&self) -> Message {
        match self {
            Self::NoSuchHeading { name, nearest } => match nearest {
                Some(nearest) => msg!("fit-error-misspelt-heading", name, nearest),
                None => msg!("fit-error-no-heading", name),
            },
            Self::NoSuchLine(name) => msg!("fit-error-no-line", name),
            Self::SeveralHeadings { name, places } => {
                msg!("fit-error-several-headings", name, places = list(places, 6))
            }
            Self::WrittenByAgent(file) => msg!("fit-error-written-by-agent", file),
            Self::ChangedByHand(file) => msg!("fit-error-changed-by-hand", file),
            Self::TooLong(file) => msg!(
                "fit-error-too-long",
                file,
                headings = Count(MOST_HEADINGS),
                lines = Count(MOST_LINES)
            ),
            Self::InSettings(fault) => {
                msg!("fit-error-in-settings", settings = SETTINGS_FILE, fault)
            }
            Self::KeptAndMoved(name) => msg!("fit-error-kept-and-moved", name),
            Self::NotUtf8(file) => msg!("fit-error-not-utf8", file),
            Self::NotInWorkspace(file) => msg!("fit-error-not-in-workspace", file),
            Self::DestinationOutside(file) => msg!("fit-error-to-outside", file),
            Self::DestinationNotAFile(file) => msg!("fit-error-to-not-a-file", file),
            Self::DestinationIsDeleted(file) => msg!("fit-error-to-deleted", file),
            Self::DestinationIsExtra(file) => msg!("fit-error-to-extra", file),
            Self::DestinationUnread { file, cause } => msg!("fit-error-to-unread", file, cause),
            Self::Exposed { from, to, how } => match how {
                Exposure::ToTracked => msg!("fit-error-to-tracked", from, to),
                Exposure::ToIgnored => msg!("fit-error-to-ignored", from, to),
                Exposure::Filter => msg!("fit-error-to-unfiltered", from, to),
                Exposure::Mode => msg!("fit-error-to-wider-mode", from, to),
            },
            Self::NotWritable(file) => msg!("fit-error-not-writable", file),
            Self::Converted(file) => msg!("fit-error-converted", file),
            Self::ChangedMeanwhile(file) => msg!("fit-error-changed-meanwhile", file),
            Self::HalfDone { file, copy } => msg!("fit-error-half-done", file, copy),
            Self::WouldLose(line) => msg!("fit-error-would-lose", line),
            Self::CopiesInWorkspace(folder) => msg!("fit-error-copies-in-workspace", folder),
            Self::ChangedSinceApply { file, copy } => msg!("fit-error-changed-since", file, copy),
            Self::AgentMustUndo { file, archives } => msg!(
                "fit-error-agent-must-undo",
                file,
                archives = list(archives, 4)
            ),
            Self::CopyUnread { path: copy, format } => match format {
                Some(format) => msg!("fit-error-copy-format", copy, format),
                None => msg!("fit-error-copy-damaged", copy),
            },
            _ => by_variant!("fit-error", FitError, self),
        }
    }
}
