//! What a file loses to the limits, and why.

use super::{Count, Language, Message, Say, line_ranges, list, list_of, msg, quoted};
use crate::analysis::Tokens;
use crate::analysis::explanation::{
    Background, CutPart, CutShape, DigestUse, Explanation, FileLimit, FileOutcome, Headline,
    Summary, WorkspaceOutcome,
};

/// An explanation's sentences, in reading order.
pub fn sentences_of(explanation: &Explanation, language: Language) -> Vec<String> {
    let sentences = [
        Some(explanation.headline.message()),
        explanation.is_stale_copy.then(|| msg!("budget-stale-copy")),
        explanation
            .marker_chars
            .map(|chars| msg!("budget-marker-spends", chars)),
        explanation.shape.as_ref().map(Say::message),
        explanation.loss.as_ref().map(Say::message),
    ];
    Vec::from_iter(sentences.iter().flatten().map(|text| text.say(language)))
}

impl Say for Headline {
    fn message(&self) -> Message {
        let file = &self.file;
        match &self.outcome {
            FileOutcome::Fits {
                limit: limit @ FileLimit::OfRuntime { limit: bytes, .. },
                ..
            } => {
                let (used, room) = (Count(bytes.used), Count(bytes.limit - bytes.used));
                msg!("budget-fits-bytes", file, used, room, limit)
            }
            FileOutcome::Cut {
                limit: limit @ FileLimit::OfRuntime { limit: bytes, .. },
                ..
            } => {
                let (used, excess) = (Count(bytes.used), Count(bytes.excess()));
                msg!("budget-cut-bytes", file, used, excess, limit)
            }
            FileOutcome::Fits { chars, room, limit } => {
                msg!("budget-fits", file, chars, room, limit)
            }
            FileOutcome::Cut {
                chars,
                excess,
                limit,
            } => msg!("budget-cut", file, chars, excess, limit),
            FileOutcome::TotalTooSmall(total) => msg!("budget-total-too-small", file, total),
            FileOutcome::Starved { total, spenders } => {
                let each = spenders
                    .iter()
                    .map(|(file, chars)| msg!("budget-spender", file, chars));
                msg!("budget-starved", file, total, spenders = list_of(each, 6))
            }
            FileOutcome::Missing(cause) => msg!("budget-missing", file, cause),
            FileOutcome::NotLoaded(cause) => msg!("budget-not-loaded", file, cause),
            FileOutcome::Withheld(cause) => msg!("budget-withheld", file, cause),
        }
    }
}

impl Say for FileLimit {
    fn message(&self) -> Message {
        match self {
            Self::Seen { chars } => msg!("budget-limit-seen", chars),
            Self::Fixed { chars, name } => msg!("budget-limit-fixed", chars, name),
            Self::OfRuntime {
                title: runtime,
                limit: bytes,
            } => msg!(
                "budget-limit-of-runtime",
                runtime,
                bytes = Count(bytes.limit)
            ),
            Self::PerFile(limit) => msg!("budget-limit-per-file", limit),
            Self::LeftOfTotal { left, total } => msg!("budget-limit-left-of-total", left, total),
        }
    }
}

impl Say for CutShape {
    fn message(&self) -> Message {
        let mut sentences = vec![match self.tail {
            Some(tail) => msg!("budget-middle-is-cut", head = self.head, tail),
            None => msg!("budget-end-is-cut", head = self.head),
        }];
        if let Some(DigestUse { used, allowed }) = self.digest {
            sentences.push(msg!("budget-digest", used, allowed));
        }
        Message::joined(sentences, " ")
    }
}

impl Say for CutPart {
    fn message(&self) -> Message {
        let lines = msg!("budget-lost", lines = lost_lines(self));
        Message::joined([lines].into_iter().chain(lost_sections(self)), " ")
    }
}

pub(super) fn lost_lines(cut: &CutPart) -> Message {
    let lines = match cut.stretches.as_slice() {
        [first, _, _, .., last] => msg!(
            "budget-lines-within",
            lines = Count(cut.lines),
            first = first.first_line,
            last = last.last_line
        ),
        few => line_ranges(few),
    };
    msg!("budget-lines-and-size", lines, chars = cut.chars)
}

/// A sentence for each outcome that a section has.
pub(super) fn lost_sections(cut: &CutPart) -> impl Iterator<Item = Message> {
    let outcomes = [
        (msg!("budget-sections-lost"), &cut.sections_lost),
        (msg!("budget-sections-in-digest"), &cut.sections_in_digest),
        (
            msg!("budget-sections-partly-lost"),
            &cut.sections_partly_lost,
        ),
    ];
    outcomes
        .into_iter()
        .filter(|(_, titles)| !titles.is_empty())
        .map(|(label, titles)| {
            msg!(
                "budget-sections",
                label,
                titles = list_of(titles.iter().map(|title| quoted(title)), 6)
            )
        })
}

impl Say for Summary {
    fn message(&self) -> Message {
        Message::joined([self.background.message(), self.outcome.message()], " ")
    }
}

impl Say for Background {
    fn message(&self) -> Message {
        let runtime = &self.runtime.title;
        if !self.runtime.sends_prompt {
            return msg!("budget-no-prompt", runtime);
        }
        let (file_limit, total_limit) = (self.file_limit, self.total_limit);
        let mut sentences = vec![if self.is_standalone {
            msg!("budget-background-standalone", file_limit, total_limit)
        } else {
            msg!("budget-background", file_limit, total_limit)
        }];
        if let Some(own) = &self.runtime.own_file {
            let bytes = Count(own.byte_limit);
            sentences.push(msg!("budget-runtime-reads", runtime, bytes));
        }
        Message::joined(sentences, " ")
    }
}

impl Say for WorkspaceOutcome {
    fn message(&self) -> Message {
        match self {
            Self::NoFiles => msg!("budget-no-files"),
            Self::Fits { spent, total } => msg!("budget-all-fits", spent, total),
            Self::Over(files) if files.len() == 1 => msg!("budget-one-over", file = files[0]),
            Self::Over(files) => msg!("budget-several-over", files = list(files, 6)),
        }
    }
}

impl Say for Tokens {
    fn message(&self) -> Message {
        msg!(
            "budget-tokens",
            tokens = Count(self.total),
            vocabulary = self.vocabulary,
            percent = format!("{:.1}", self.percent_of_window()),
            window = Count(self.context_window)
        )
    }
}
