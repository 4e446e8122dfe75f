//! Whether the files fit, whether a line reaches the model, and what a save did.

use super::{Count, Message, Say, line_ranges, list, list_if_any, msg, quoted};
use crate::analysis::assessment::{BudgetVerdict, Fate, FileOutcome, Loss, PassageFate, SkillLoss};
use crate::analysis::changes::FileChange;
use crate::model::SETTINGS_FILE;
use crate::text::clip;

/// How much of a verdict there is room for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Length {
    Long,
    Medium,
    Short,
}

pub fn verdict_line(verdict: &BudgetVerdict, length: Length) -> Message {
    if let Some(files) = list_if_any(&verdict.at_risk, 2) {
        return match length {
            Length::Long => msg!("verdict-at-risk-long", files),
            Length::Medium => msg!("verdict-at-risk-medium", files),
            Length::Short => msg!("verdict-at-risk-short", files),
        };
    }
    if !verdict.losses.is_empty() {
        return loss(verdict, length);
    }
    let caveats = Count(verdict.caveats);
    let retired = list(verdict.retired.iter().map(Loss::file), 2);
    let opening = match (verdict.skills, verdict.caveats) {
        (Some(SkillLoss::Dropped(skills)), _) if length == Length::Short => {
            msg!("verdict-skills-short", skills)
        }
        (Some(SkillLoss::Dropped(skills)), _) => msg!("verdict-skills-long", skills),
        (Some(SkillLoss::Undescribed(_)), _) => return msg!("verdict-skills-undescribed"),
        _ if !verdict.retired.is_empty() => return msg!("verdict-only-retired", retired),
        (_, 0) if !verdict.allowed.is_empty() => {
            msg!("verdict-only-allowed", file = SETTINGS_FILE)
        }
        (_, 0) if verdict.tightest.is_none() => msg!("verdict-no-files"),
        (_, 0) => msg!("verdict-fits"),
        _ if verdict.tightest.is_none() => msg!("verdict-no-files-in-caveat", caveats),
        _ if length == Length::Long => msg!("verdict-in-caveat-long", caveats),
        _ => msg!("verdict-in-caveat-short", caveats),
    };
    let least_room = match &verdict.tightest {
        None => return opening,
        Some(_) if length == Length::Short => return opening,
        Some(_) if !verdict.withheld.is_empty() => {
            let most = if length == Length::Long { 4 } else { 1 };
            msg!("verdict-withheld", files = list(&verdict.withheld, most))
        }
        Some((file, room)) if length == Length::Long => {
            msg!("verdict-least-room-long", file, room)
        }
        Some((file, room)) => msg!("verdict-least-room-short", file, room),
    };
    Message::joined([opening, least_room], " ")
}

fn loss(verdict: &BudgetVerdict, length: Length) -> Message {
    let losses = &verdict.losses;
    let names = losses.iter().map(|loss| loss.file().message());
    let loss = match (verdict.lost_lines(), length) {
        (0, Length::Short) => msg!("verdict-text-lost"),
        (0, _) => msg!("verdict-text-unreached"),
        (lines, Length::Short) => msg!("verdict-lines-lost", lines = Count(lines)),
        (lines, _) => msg!("verdict-lines-unreached", lines = Count(lines)),
    };
    match (length, losses.as_slice()) {
        (Length::Long, _) => msg!("verdict-loss-long", loss, losses = list(losses, 3)),
        (Length::Medium, _) => msg!("verdict-loss-medium", loss, files = list(names, 3)),
        (Length::Short, [first, second, _, ..]) => msg!(
            "verdict-loss-short-of-many",
            loss,
            first = first.file(),
            second = second.file(),
            after_first = Count(losses.len() - 1),
            after_second = losses.len() - 2
        ),
        (Length::Short, _) => msg!(
            "verdict-loss-short",
            loss,
            files = Message::joined(names, ", ")
        ),
    }
}

impl Say for SkillLoss {
    fn message(&self) -> Message {
        match self {
            Self::Dropped(skills) => msg!("budget-skills-lost", skills),
            Self::Undescribed(skills) => msg!("budget-skills-undescribed", skills),
        }
    }
}

impl Say for Loss {
    fn message(&self) -> Message {
        Message::joined([self.file().message(), cause_of_loss(&self.outcome)], " ")
    }
}

/// It follows the file's name.
fn cause_of_loss(outcome: &FileOutcome) -> Message {
    match &outcome.fate {
        Fate::Cut(margin) => match margin.bytes.map(Count) {
            Some(excess) => msg!("loss-over-in-bytes", excess),
            None => msg!("loss-over", excess = margin.chars),
        },
        Fate::Starved { .. } => msg!("loss-no-room"),
        Fate::Fits(_) => msg!("loss-filtered"),
        _ => msg!("loss-not-loaded"),
    }
}

/// Whether a passage that starts on this line reaches the model.
pub fn passage_verdict(fate: PassageFate, outcome: &FileOutcome, line: usize) -> Message {
    let file = &outcome.file;
    let cause = match fate {
        PassageFate::Reaches => return msg!("passage-reaches", line, file),
        PassageFate::InDigest => return msg!("passage-in-digest", line, file),
        PassageFate::Deleted { .. } => return msg!("passage-boilerplate", line, file),
        PassageFate::NotSent if !matches!(outcome.fate, Fate::NotLoaded(_)) => {
            return msg!("passage-withheld", line, file);
        }
        PassageFate::Filtered { .. } => msg!("loss-filtered"),
        PassageFate::Cut { .. } | PassageFate::NotSent => cause_of_loss(outcome),
    };
    if fate.is_partly_seen() {
        msg!("passage-partly-lost", line, file, cause)
    } else {
        msg!("passage-lost", line, file, cause)
    }
}

impl Say for FileChange {
    fn message(&self) -> Message {
        let titles = |titles: &[String]| list(titles.iter().map(|title| quoted(title)), 3);
        let mut effects = Vec::new();
        if self.is_gone {
            effects.push(msg!("save-file-gone"));
        } else if !self.deleted.is_empty() {
            let (titles, sections) = (titles(&self.deleted), self.deleted.len());
            effects.push(msg!("save-deleted", titles, sections));
        }
        if !self.left.is_empty() {
            effects.push(msg!("save-left", titles = titles(&self.left)));
        }
        if let Some(pushed) = &self.pushed_out {
            let (lines, start) = (line_ranges(&pushed.lines), clip(&pushed.first_line, 32));
            effects.push(msg!("save-pushed-out", lines, start));
        }
        if !self.returned.is_empty() {
            effects.push(msg!("save-returned", titles = titles(&self.returned)));
        }
        let file = match self.resize {
            Some(resize) => format!("{} {resize}", self.file),
            None => self.file.clone(),
        };
        let both = |first: Message, second: Message| msg!("save-two-effects", first, second);
        match effects.into_iter().reduce(both) {
            Some(effects) => msg!("save-effects", file, effects),
            None => msg!("save-no-effect", file),
        }
    }
}
