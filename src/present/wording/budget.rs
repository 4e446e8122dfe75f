//! What a file loses to the limits, and why.

use super::{Count, Language, Message, Say, line_ranges, list, list_if_any, msg, quoted};
use crate::analysis::assessment::{
    CutPart, CutShape, DigestUse, Explanation, Fate, FileLimit, FileOutcome, Loss, Margin,
};
use crate::analysis::{Assessment, Tokens};
use crate::engine::Inspection;
use crate::engine::bootstrap::FileCause;

/// An explanation's sentences, in reading order.
pub fn sentences_of(explanation: &Explanation, language: Language) -> Vec<String> {
    let (outcome, marker_chars) = (&explanation.outcome, explanation.marker_chars);
    let file = &outcome.file;
    let sentences = [
        Some(outcome.message()),
        outcome
            .is_at_risk
            .then(|| msg!("finding-memory-drops-gist", file)),
        explanation.is_stale_copy.then(|| msg!("budget-stale-copy")),
        marker_chars.map(|chars| msg!("budget-marker-spends", chars)),
        explanation.shape.as_ref().map(Say::message),
        explanation.loss.as_ref().map(Say::message),
    ];
    Vec::from_iter(sentences.iter().flatten().map(|text| text.say(language)))
}

impl Say for FileOutcome {
    fn message(&self) -> Message {
        let Self { file, chars, .. } = self;
        match &self.fate {
            Fate::Fits(margin) | Fate::Cut(margin) => {
                let (limit, size) = (&margin.limit, Count(margin.bytes.unwrap_or(margin.chars.0)));
                let used = match limit {
                    FileLimit::OfRuntime { used, .. } => margin.bytes.and(Some(Count(*used))),
                    _ => None,
                };
                match (used, self.fate.is_over()) {
                    (None, false) => msg!("budget-fits", file, chars, room = size, limit),
                    (None, true) => msg!("budget-cut", file, chars, excess = size, limit),
                    (used, false) => msg!("budget-fits-bytes", file, used, room = size, limit),
                    (used, true) => msg!("budget-cut-bytes", file, used, excess = size, limit),
                }
            }
            Fate::Starved { total, spenders } if spenders.is_empty() => {
                msg!("budget-total-too-small", file, total)
            }
            Fate::Starved { total, spenders } => {
                let each = spenders
                    .iter()
                    .map(|(file, chars)| msg!("budget-spender", file, chars));
                msg!("budget-starved", file, total, spenders = list(each, 6))
            }
            Fate::Missing(cause) => msg!("budget-missing", file, cause),
            Fate::NotLoaded(cause) => msg!("budget-not-loaded", file, cause),
            Fate::Withheld(cause) => msg!("budget-withheld", file, cause),
        }
    }
}

/// How much can be added to a file, to follow its name.
pub fn room_left(outcome: &FileOutcome) -> Message {
    match &outcome.fate {
        _ if outcome.is_at_risk => {
            msg!("room-not-loaded", cause = FileCause::ChangedSinceAgentWrote)
        }
        Fate::Fits(room @ Margin { chars, .. }) => match room.bytes.map(Count) {
            Some(bytes) if bytes.0 == chars.0 => msg!("room-bytes-left", bytes),
            Some(bytes) => msg!("room-wide-bytes-left", bytes, chars),
            None if room.is_of_total() => msg!("room-left-of-total", chars),
            None => msg!("room-left", chars),
        },
        Fate::Cut(Margin {
            bytes: Some(bytes), ..
        }) => msg!("room-bytes-over", bytes = Count(*bytes)),
        Fate::Cut(excess) => msg!("room-over", chars = excess.chars),
        Fate::Starved { .. } => msg!("room-over", chars = outcome.chars),
        Fate::Missing(cause) | Fate::NotLoaded(cause) => msg!("room-not-loaded", cause),
        Fate::Withheld(cause) => msg!("room-withheld", cause),
    }
}

impl Say for FileLimit {
    fn message(&self) -> Message {
        match self {
            Self::Seen { chars } => msg!("budget-limit-seen", chars),
            Self::Fixed { chars, name } => msg!("budget-limit-fixed", chars, name),
            Self::OfRuntime { title, limit, .. } => msg!(
                "budget-limit-of-runtime",
                runtime = title,
                bytes = Count(*limit)
            ),
            Self::PerFile(limit) => msg!("budget-limit-per-file", limit),
            Self::LeftOfTotal { left, total } => msg!("budget-limit-left-of-total", left, total),
        }
    }
}

impl Say for CutShape {
    fn message(&self) -> Message {
        let cut = match self.tail {
            Some(tail) => msg!("budget-middle-is-cut", head = self.head, tail),
            None => msg!("budget-end-is-cut", head = self.head),
        };
        let digest = |DigestUse { used, allowed }| msg!("budget-digest", used, allowed);
        cut.followed_by(self.digest.map(digest))
    }
}

impl Say for CutPart {
    fn message(&self) -> Message {
        msg!("budget-lost", lines = lost_lines(self)).followed_by(lost_sections(self))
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
    outcomes.into_iter().filter_map(|(label, titles)| {
        let titles = list_if_any(titles.iter().map(|title| quoted(title)), 6)?;
        Some(msg!("budget-sections", label, titles))
    })
}

/// The limits, for someone who has never heard of them.
pub fn background(inspection: &Inspection) -> Message {
    let runtime = &inspection.runtime.title;
    if !inspection.runtime.sends_prompt {
        return msg!("budget-no-prompt", runtime);
    }
    let (file_limit, total_limit) = (inspection.limits.file.value, inspection.limits.total.value);
    let limits = if inspection.rules.assembler.has_gateway {
        msg!("budget-background", file_limit, total_limit)
    } else {
        msg!("budget-background-standalone", file_limit, total_limit)
    };
    let own_file = inspection.runtime.own_file.as_ref();
    let bytes = own_file.map(|own| Count(own.byte_limit));
    limits.followed_by(bytes.map(|bytes| msg!("budget-runtime-reads", runtime, bytes)))
}

/// Whether the files fit, and then whatever else is lost.
pub fn workspace_outcome(assessment: &Assessment) -> Message {
    let (over, others): (Vec<Loss>, Vec<Loss>) = assessment
        .losses()
        .into_iter()
        .partition(|loss| loss.outcome.fate.is_over());
    let verdict = assessment.verdict();
    let (spent, total) = (assessment.injection.spent, assessment.limits.total.value);
    let mut sentences = vec![match over.as_slice() {
        [] if assessment.injection.in_spending_order().is_empty() => msg!("budget-no-files"),
        [] if others.is_empty() && verdict.at_risk.is_empty() && verdict.skills.is_none() => {
            msg!("budget-all-fits", spent, total)
        }
        [] => msg!("budget-within-limits", spent, total),
        [one] => msg!("budget-one-over", file = one.file()),
        several => msg!(
            "budget-several-over",
            files = list(several.iter().map(Loss::file), 6)
        ),
    }];
    sentences.extend(list_if_any(&others, 6).map(|losses| msg!("budget-other-losses", losses)));
    let at_risk = verdict.at_risk.iter();
    sentences.extend(at_risk.map(|file| msg!("finding-memory-drops-gist", file)));
    sentences.extend(verdict.skills.map(|loss| loss.message()));
    sentences.extend((sentences.len() > 1).then(|| msg!("budget-see-check")));
    Message::joined(sentences, " ")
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
