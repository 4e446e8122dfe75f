//! A report's title, sentences and captions. Its first screen needs no knowledge of OpenClaw.

use super::{Count, Message, background, list, msg, workspace_outcome};
use crate::analysis::Assessment;
use crate::analysis::assessment::{BudgetVerdict, Fate, Loss, Margin, SkillLoss};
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
    let losses = &verdict.losses;
    let files = list(losses.iter().map(Loss::file), 2);
    let are_counted = losses.iter().all(|loss| loss.lines > 0);
    if losses.is_empty() {
        let files = list(verdict.retired.iter().map(Loss::file), 2);
        match verdict.skills {
            Some(SkillLoss::Dropped(skills)) => {
                return msg!("report-title-lost-skills", who, skills);
            }
            Some(SkillLoss::Undescribed(_)) => return msg!("report-title-undescribed", who),
            None if !verdict.retired.is_empty() => {
                return msg!("report-title-lost-text", who, files);
            }
            None => {}
        }
    }
    match losses.len() {
        1.. if are_counted => msg!(
            "report-title-lost-lines",
            who,
            lines = Count(verdict.lost_lines()),
            files
        ),
        1.. => msg!("report-title-lost-text", who, files),
        0 if problems > 0 => msg!("report-title-problems", who, problems),
        0 if verdict.tightest.is_none() => msg!("report-title-no-files", who),
        0 if verdict.caveats > 0 => msg!("report-title-seems-whole", who),
        0 => msg!("report-title-whole", who),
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
    let limits = &assessment.limits;
    msg!(
        "report-because",
        file_limit = limits.file.value,
        total_limit = limits.total.value,
        outcome
    )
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
        Fate::Cut(Margin {
            bytes: Some(bytes), ..
        }) => msg!("report-cause-over-in-bytes", file, excess = Count(*bytes)),
        Fate::Cut(excess) => msg!("report-cause-over", file, excess = excess.chars),
        Fate::Starved { .. } => msg!("report-cause-no-room", file),
        Fate::Fits(_) => msg!("report-cause-filtered", file),
        _ => msg!("report-cause-not-loaded", file),
    }
}
