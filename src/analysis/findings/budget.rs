//! Files that pass, or come near, a limit.

use super::problem::Problem;
use super::{Check, Finding};
use crate::analysis::Assessment;
use crate::analysis::assessment::SourceLine;
use crate::analysis::promotion::Promotion;
use crate::engine::bootstrap::{Fill, InjectedFile, Status};

pub const CHECKS: &[Check] = &[
    over_limit,
    near_limit,
    total_near_limit,
    promotion_stops,
    super::window::too_small,
];

fn over_limit(assessment: &Assessment) -> Vec<Finding> {
    let finding = |file: &InjectedFile| {
        let problem = match file.status {
            _ if file.is_shortened() => return None,
            Status::Cut => {
                Problem::FileCut(assessment.explanation(file), SourceLine::around_cut(file))
            }
            Status::Starved => Problem::FileStarved(assessment.explanation(file)),
            _ => return None,
        };
        Some(problem.at(&file.path, file.first_lost_line()))
    };
    let files = assessment.injection.given_a_turn();
    files.into_iter().filter_map(finding).collect()
}

fn near_limit(assessment: &Assessment) -> Vec<Finding> {
    let mut findings = Vec::new();
    for file in &assessment.injection.files {
        if file.fill() == Fill::Near
            && let Some(room) = assessment.room_in(file)
        {
            let problem = Problem::FileNearLimit {
                file: file.relative.clone(),
                room,
            };
            findings.push(problem.at(&file.path, 1));
        }
    }
    findings
}

fn total_near_limit(assessment: &Assessment) -> Vec<Finding> {
    if assessment.total_fill() != Fill::Near {
        return Vec::new();
    }
    let spenders = assessment.injection.in_spending_order();
    let largest = spenders.iter().max_by_key(|file| file.injected_chars);
    let last = spenders.iter().rfind(|file| file.document.is_some());
    let Some((largest, last)) = largest.zip(last) else {
        return Vec::new();
    };
    let problem = Problem::TotalNearLimit {
        spent: assessment.injection.spent,
        total: assessment.limits.total.clone(),
        last: last.relative.clone(),
        largest: (largest.relative.clone(), largest.injected_chars),
    };
    vec![problem.at(&largest.path, 1)]
}

fn promotion_stops(assessment: &Assessment) -> Vec<Finding> {
    let finding =
        |Promotion { path, chars, limit }| Problem::PromotionStops { chars, limit }.at(path, 1);
    Vec::from_iter(Promotion::stopped_in(&assessment.snapshot).map(finding))
}
