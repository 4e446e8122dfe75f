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
    assessment
        .injection
        .given_a_turn()
        .into_iter()
        .filter_map(finding)
        .collect()
}

fn near_limit(assessment: &Assessment) -> Vec<Finding> {
    let finding = |file: &InjectedFile| {
        let room = assessment.outcome(file).room()?.clone();
        Some(
            Problem::FileNearLimit {
                file: file.relative.clone(),
                room,
            }
            .at(&file.path, 1),
        )
    };
    assessment
        .injection
        .files
        .iter()
        .filter(|file| file.fill() == Fill::Near)
        .filter_map(finding)
        .collect()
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
