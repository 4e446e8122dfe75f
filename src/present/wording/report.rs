//! A report's title, sentences and captions. Its first screen needs no knowledge of OpenClaw.

use super::{Count, Message, background, list, list_if_any, msg, workspace_outcome};
use crate::analysis::Assessment;
use crate::analysis::assessment::{BudgetVerdict, Fate, Loss, SkillLoss};
use crate::engine::bootstrap::InjectedFile;
use crate::model::Session;

/// `problems` counts the errors and losses that are not about size.
pub fn report_title(
    agent: &str,
    session: Session,
    verdict: &BudgetVerdict,
    problems: usize,
) -> Message {
    let who = match session {
        Session::Main => msg!("report-who-main", agent),
        Session::Subagent => msg!("report-who-subagent", agent),
        _ => msg!("report-who-in-session", session, agent),
    };
    if let Some(files) = list_if_any(verdict.losses.iter().map(Loss::file), 2) {
        let lines = Count(verdict.lost_lines());
        return if verdict.losses.iter().all(|loss| loss.lines > 0) {
            msg!("report-title-lost-lines", who, lines, files)
        } else {
            msg!("report-title-lost-text", who, files)
        };
    }
    let retired = list_if_any(verdict.retired.iter().map(Loss::file), 2);
    match verdict.skills {
        Some(SkillLoss::Dropped(skills)) => msg!("report-title-lost-skills", who, skills),
        Some(SkillLoss::Undescribed(_)) => msg!("report-title-undescribed", who),
        None if let Some(files) = retired => msg!("report-title-lost-text", who, files),
        None if problems > 0 => msg!("report-title-problems", who, problems),
        None if verdict.tightest.is_none() => msg!("report-title-no-files", who),
        None if verdict.caveats > 0 => msg!("report-title-seems-whole", who),
        None => msg!("report-title-whole", who),
    }
}

pub fn size_and_room(file: &InjectedFile) -> Message {
    let chars = file.raw_chars;
    match file.byte_limit() {
        Some(bytes) => msg!(
            "report-size-in-bytes",
            bytes = Count(bytes.used),
            limit = Count(bytes.limit)
        ),
        None if file.is_over() => msg!("report-size-over", chars, limit = file.limit()),
        None => msg!("report-size", chars),
    }
}

pub fn report_reason(assessment: &Assessment) -> Message {
    if !assessment.runtime.sends_prompt {
        return background(assessment);
    }
    let outcome = match assessment.verdict().losses.as_slice() {
        [] => workspace_outcome(assessment),
        losses => causes(losses),
    };
    let (file_limit, total_limit) = (assessment.limits.file.value, assessment.limits.total.value);
    msg!("report-because", file_limit, total_limit, outcome)
}

/// A catalog takes them as a list, or as a chain where its language joins clauses unlike nouns.
fn causes(losses: &[Loss]) -> Message {
    const MOST: usize = 3;
    let each = losses.iter().map(cause);
    let listed = list(each.clone(), MOST);
    let files = losses.len().saturating_sub(MOST);
    let more = (files > 0).then(|| msg!("report-more-causes", files));
    let chained = each
        .take(MOST)
        .chain(more)
        .reduce(|first, next| msg!("report-cause-chain", first, next));
    msg!("report-causes", listed, chained)
}

fn cause(loss: &Loss) -> Message {
    let file = loss.file();
    match &loss.outcome.fate {
        Fate::Cut(margin) => match margin.bytes.map(Count) {
            Some(excess) => msg!("report-cause-over-in-bytes", file, excess),
            None => msg!("report-cause-over", file, excess = margin.chars),
        },
        Fate::Starved { .. } => msg!("report-cause-no-room", file),
        Fate::Fits(_) => msg!("report-cause-filtered", file),
        _ => msg!("report-cause-not-loaded", file),
    }
}
